//! The report: one HTML file, with no script and nothing to fetch.

mod charts;
mod html;
mod map;

use std::collections::BTreeMap;

use self::charts::COLOURS;
use self::html::{Html, all, html, prose};
use self::map::Mark;
use crate::run::{Ending, Run};
use crate::watch::SPELL;
use crate::wording::{self, amount, counted, number, percent, title};
use crate::{Cause, Comparison, Example, FindingKind, Results, Summary, Verdict};

/// The most points on a line over time.
const SURVIVAL_POINTS: u32 = 240;
const DAMAGE_POINTS: usize = 16;
/// With fewer runs still going than this, a rate is noise.
const FEWEST_GOING: f64 = 5.0;

impl Results {
    /// The report, as the text of an HTML file.
    pub fn report(&self) -> String {
        let page = Page { results: self, summary: self.summary() };
        let sections = [
            Some(page.verdict()),
            page.summary.comparison.as_ref().map(comparison),
            Some(page.by_skill()),
            page.over_time(),
            page.losses(),
            Some(page.findings()),
            page.nodes(),
        ];
        let page = html!(
            r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Playtest of {0}</title>
<style>
{1}</style>
<main>
<header><h1><small>Playtest</small> {0}</h1><p>{2}</p></header>
{3}
<footer>Bots are for comparing versions, and do not replace people. Ranges are 95% confidence intervals.
To see a run, give its flags to <code>fight run</code>.</footer>
</main>
</html>
"#,
            self.plan.game.name,
            Html(include_str!("style.css").into()),
            page.circumstances(),
            all(sections.into_iter().flatten()),
        );
        page.0
    }
}

struct Page<'a> {
    results: &'a Results,
    summary: Summary,
}

fn section(heading: &str, lead: &str, body: Html) -> Html {
    html!("<section><h2>{}</h2><p class=\"lead\">{}</p>{}</section>\n", heading, prose(lead), body)
}

fn table(heading: Html, rows: impl IntoIterator<Item = Html>) -> Html {
    html!(r#"<div class="scroll"><table><thead><tr>{}</tr></thead><tbody>{}</tbody></table></div>"#, heading, all(rows))
}

fn key(class: &str, label: &str) -> Html {
    html!(r#"<span class="key"><i class="{}"></i>{}</span>"#, class, label)
}

fn flags(example: &Example) -> Html {
    html!(r#"<code class="flags">--skill {} --seed {}</code>"#, example.skill, example.seed)
}

impl Page<'_> {
    fn circumstances(&self) -> Html {
        let plan = &self.results.plan;
        let bot = plan.game.bot.as_ref().map_or("no bot".into(), |bot| format!("the bot `{bot}`"));
        let runs = counted(self.results.runs().count(), "run");
        let mut text = format!("{runs} of up to {} s by {bot}, with `--seed {}`", number(plan.seconds), plan.seed);
        text.extend(plan.game.presets.iter().map(|preset| format!(", the preset `{preset}`")));
        text.extend(plan.game.settings.iter().map(|(param, value)| format!(", `{param} = {value}`")));
        prose(&text)
    }

    fn verdict(&self) -> Html {
        let Summary { ok, goals, clues, headline, .. } = &self.summary;
        let mood = match ok {
            true if goals.is_empty() => "plain",
            true => "met",
            false if goals.iter().any(|judged| judged.verdict == Verdict::Missed) => "missed",
            false => "unclear",
        };
        let advice = self.results.plan.goals.is_empty().then(|| {
            html!("<p>{}</p>", prose("To set one, add `[goals.casual]` and `wins = \"40%..70%\"` to `fight.toml`."))
        });
        let goals = goals.iter().map(|judged| {
            let word = match judged.verdict {
                Verdict::Met => "met",
                Verdict::Missed => "missed",
                Verdict::Unclear => "unclear",
            };
            html!(
                r#"<div class="goal"><span class="badge {0}">{0}</span><div><b>{1}</b><br>Found {2}</div>{3}</div>"#,
                word,
                wording::goal(&judged.goal),
                judged.finding(),
                charts::gauge(judged),
            )
        });
        let clues = (!clues.is_empty()).then(|| {
            html!("<h3>Likely causes</h3><ul>{}</ul>", all(clues.iter().map(|clue| html!("<li>{}</li>", prose(clue)))))
        });
        html!("<section class=\"verdict {}\"><h2>{}</h2>{}{}{}</section>\n", mood, headline, advice, all(goals), clues)
    }

    fn skill_headings(&self) -> Html {
        all(self.summary.skills.iter().map(|skill| html!("<th>{}</th>", skill.name)))
    }

    fn by_skill(&self) -> Html {
        let keys = [("won", "won"), ("timeout", "timed out"), ("lost", "lost"), ("aim", "the goal for wins")];
        let keys = all(keys.map(|(class, label)| key(class, label)));
        let runs = all(self.summary.skills.iter().map(|skill| html!("<td>{}</td>", skill.runs)));
        let figures = self.summary.figures().into_iter().map(|(figure, found)| {
            let cells = found.iter().map(|found| {
                let Some(found) = found else { return html!("<td>–</td>") };
                let interval = wording::interval(&figure, found).map(|interval| html!("({})", interval));
                html!("<td>{} <small>{}</small></td>", amount(&figure, found.value), interval)
            });
            html!("<tr><th>{}</th>{}</tr>", title(&figure), all(cells))
        });
        let rows = [html!("<tr><th>runs</th>{}</tr>", runs)].into_iter().chain(figures);
        let figures = table(html!("<td></td>{}", self.skill_headings()), rows);
        let body = html!(r#"{}<p class="keys">{}</p>{}"#, charts::outcomes(&self.summary), keys, figures);
        section("Difficulty by skill", "How the runs ended. The whiskers show where the true win rate lies.", body)
    }

    fn over_time(&self) -> Option<Html> {
        // Time-outs would squeeze all the play into a corner.
        let runs = || self.results.runs().map(|(_, run)| run);
        let last_event = |run: &Run| match run.ending {
            Ending::TimedOut => (run.damage.len() as f64 * SPELL).min(run.seconds),
            _ => run.seconds,
        };
        let end = runs().map(last_event).reduce(f64::max).filter(|&end| end > 0.0)?;
        let lanes = || (0..self.summary.skills.len()).map(|lane| self.results.runs_of(lane).collect::<Vec<_>>());
        let alive: Vec<_> = lanes().map(|runs| survival(&runs, end)).collect();
        let figure = |caption: &str, plot| html!("<figure><figcaption>{}</figcaption>{}</figure>", caption, plot);
        let damage = runs().any(|run| !run.damage.is_empty()).then(|| {
            let lines: Vec<_> = lanes().map(|runs| damage(&runs, end)).collect();
            figure("Damage taken a minute, by those still playing", charts::over_time(&lines, end, None, number))
        });
        let skills = self.summary.skills.iter().enumerate();
        let keys = all(skills.map(|(n, skill)| key(&format!("skill{}", n % COLOURS), &skill.name)));
        let alive = figure("Runs not yet lost", charts::over_time(&alive, end, Some(1.0), percent));
        let body = html!(r#"<div class="pair">{}{}</div><p class="keys">{}</p>"#, alive, damage, keys);
        Some(section("Difficulty over time", "A steep fall, or a peak of damage, is a spike in difficulty.", body))
    }

    fn losses(&self) -> Option<Html> {
        let causes = Some(self.summary.causes()).filter(|causes| !causes.is_empty())?;
        let colour = |rank: usize| rank.min(COLOURS - 1);
        let mut levels = BTreeMap::<&str, Vec<Mark>>::new();
        for (skill, run) in self.results.runs() {
            let Ending::Lost(loss) = &run.ending else { continue };
            let Some((level, at)) = &loss.place else { continue };
            let label = Cause::of(loss, Example::of(skill, run)).label();
            let rank = causes.iter().position(|(cause, _)| cause.label() == label).unwrap_or(0);
            let title = format!("{label}, after {} s: --skill {skill} --seed {}", number(run.seconds), run.seed);
            levels.entry(level).or_default().push(Mark { at: (*at).into(), colour: colour(rank), title });
        }
        let maps = levels.iter().filter_map(|(&level, marks)| {
            let name = (!level.is_empty()).then(|| html!("<figcaption>{}</figcaption>", level));
            Some(html!("<figure>{}{}</figure>", name, map::draw(self.results.sketches.get(level)?, marks)))
        });
        let rows = causes.iter().enumerate().map(|(rank, (cause, counts))| {
            let cells = counts.iter().zip(&self.summary.skills).map(|(&count, skill)| match count {
                0 => html!("<td>–</td>"),
                _ => html!(
                    "<td>{} <small>({})</small></td>",
                    percent(count as f64 / skill.runs as f64),
                    counted(count, "run")
                ),
            });
            let name = key(&format!("cause{}", colour(rank)), &cause.label());
            html!("<tr><th>{}</th>{}<td>{}</td></tr>", name, all(cells), flags(&cause.example))
        });
        let causes = table(html!("<th>lost to</th>{}<th>example</th>", self.skill_headings()), rows);
        let lead = "Where the player was when each run was lost, seen from above. Point at a mark for its seed.";
        Some(section("Where players died", lead, html!("{}{}", all(maps), causes)))
    }

    fn findings(&self) -> Html {
        let (findings, total) = (&self.summary.findings, self.results.runs().count());
        if findings.is_empty() {
            return section("Findings", "No fault, stuck actor, flicker or node that never ran.", Html::default());
        }
        let rows = findings.iter().map(|finding| {
            let mood = match finding.kind {
                FindingKind::Fault => "missed",
                FindingKind::Stuck | FindingKind::Flicker => "unclear",
                FindingKind::NeverRan => "plain",
            };
            let when = finding.tick.map(|tick| html!("<br><small>tick {}</small>", tick));
            html!(
                r#"<tr><td><span class="badge {}">{}</span></td><td class="wide">{}<br><small>{}</small></td><td>{} <small>of {}</small></td><td>{}{}</td></tr>"#,
                mood,
                finding.kind.label(),
                prose(&finding.message),
                finding.spot.to_string(),
                finding.runs,
                total,
                flags(&finding.example),
                when,
            )
        });
        let body = table(html!("<td></td><th>what and where</th><th>runs</th><th>example</th>"), rows);
        section("Findings", "What a tester would notice. None of it fails the playtest.", body)
    }

    fn nodes(&self) -> Option<Html> {
        let trees = self.summary.nodes.chunk_by(|a, b| a.tree == b.tree).map(|nodes| {
            let rows = nodes.iter().map(|node| {
                html!(
                    r#"<tr title="{} s a run"><th>{}</th><td class="bar"><i style="width:{}%"></i></td><td>{}</td></tr>"#,
                    number(node.seconds),
                    all(node.node.split_inclusive('.').map(|name| html!("{}<wbr>", name))),
                    node.share.min(1.0) * 100.0,
                    percent(node.share),
                )
            });
            html!(r#"<table class="tree"><caption>{}</caption>{}</table>"#, nodes[0].tree, all(rows))
        });
        let lead = "Each node's share of the time that its tree ran, over all skills.";
        let body = html!(r#"<div class="trees">{}</div>"#, all(trees));
        (!self.summary.nodes.is_empty()).then(|| section("Time in each node", lead, body))
    }
}

fn comparison(comparison: &Comparison) -> Html {
    let rows = |real: bool| {
        let changes = comparison.changes.iter().filter(|change| change.real == real);
        let rows = changes.map(|change| {
            html!(
                "<tr><td>{}</td><th>{}</th><td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>",
                change.skill,
                title(&change.figure),
                amount(&change.figure, change.before),
                amount(&change.figure, change.after),
                wording::change(change),
                charts::shift(change),
            )
        });
        table(html!("<th>skill</th><td></td><th>before</th><th>after</th><th>change</th><td></td>"), rows)
    };
    let open = if comparison.real { "" } else { "open" };
    let body = html!(
        "{}<details {}><summary>Within the noise</summary>{}</details>",
        comparison.real.then(|| rows(true)),
        open,
        rows(false)
    );
    let lead = "Both versions played the same seeds. Of two that are alike, 5 playtests in 100 call some change real.";
    section(&comparison.headline(), lead, body)
}

fn survival(runs: &[&Run], end: f64) -> Vec<(f64, f64)> {
    let times = (0..=SURVIVAL_POINTS).map(|point| end * f64::from(point) / f64::from(SURVIVAL_POINTS));
    let lost_by = |time| runs.iter().filter(|run| matches!(run.ending, Ending::Lost(_)) && run.seconds <= time).count();
    times.filter(|_| !runs.is_empty()).map(|time| (time, 1.0 - lost_by(time) as f64 / runs.len() as f64)).collect()
}

fn damage(runs: &[&Run], end: f64) -> Vec<(f64, f64)> {
    let spells = ((end / SPELL).ceil() as usize).div_ceil(DAMAGE_POINTS).max(1);
    let span = spells as f64 * SPELL;
    let points = (0..DAMAGE_POINTS).map_while(|point| {
        let start = point as f64 * span;
        let played: f64 = runs.iter().map(|run| (run.seconds - start).clamp(0.0, span)).sum();
        let taken: f64 = runs.iter().flat_map(|run| run.damage.iter().skip(point * spells).take(spells)).sum();
        let is_known = start < end && played > 0.0 && (point == 0 || played >= FEWEST_GOING * span);
        is_known.then(|| (start + span / 2.0, 60.0 * taken / played))
    });
    points.collect()
}
