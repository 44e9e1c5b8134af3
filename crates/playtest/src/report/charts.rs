//! The plots, as SVG. Colours come from the style sheet, by class.

use fighttree_project::Figure;

use super::html::{Html, all, html};
use crate::wording::{self, amount, number, percent, round_step};
use crate::{Change, Judgement, Summary};

/// How many colours the style sheet has for skills, and for causes.
pub(super) const COLOURS: usize = 7;

/// From values to pixels.
#[derive(Clone, Copy)]
struct Scale {
    values: (f64, f64),
    pixels: (f64, f64),
}

impl Scale {
    fn at(self, value: f64) -> f64 {
        let share = (value - self.values.0) / (self.values.1 - self.values.0);
        self.pixels.0 + (self.pixels.1 - self.pixels.0) * share.clamp(0.0, 1.0)
    }

    /// Round values, at most so many steps apart from first to last.
    fn ticks(self, steps: u32) -> impl Iterator<Item = f64> {
        let step = round_step((self.values.1 - self.values.0) / f64::from(steps));
        let first = (self.values.0 / step).ceil();
        (0..=steps).map(move |n| (first + f64::from(n)) * step).filter(move |&tick| tick <= self.values.1 + step * 1e-9)
    }
}

fn whisker(from: f64, at: f64, to: f64, y: f64) -> Html {
    let line = html!(r#"<path class="whisker" d="M{} {}v10m0-5H{}m0-5v10"/>"#, from, y - 5.0, to);
    html!(r#"{}<circle class="dot" cx="{}" cy="{}" r="4.5"/>"#, line, at, y)
}

/// A goal's range as a band, and what was found as a dot with its interval.
pub(super) fn gauge(judged: &Judgement) -> Option<Html> {
    let (goal, found) = (&judged.goal, judged.found?);
    let known = [goal.least, goal.most, found.low, found.high, Some(found.value)].into_iter().flatten();
    let (least, most) =
        known.fold((found.value, found.value), |(least, most), value| (least.min(value), most.max(value)));
    let room = (most - least).max(most.abs() / 10.0).max(1e-6) / 4.0;
    let values = if goal.figure.is_share() { (0.0, 1.0) } else { (least - room, most + room) };
    let x = Scale { values, pixels: (20.0, 380.0) };
    let (from, to) = (x.at(goal.least.unwrap_or(values.0)), x.at(goal.most.unwrap_or(values.1)));
    let ticks =
        x.ticks(5).map(|tick| html!(r#"<text x="{}" y="44">{}</text>"#, x.at(tick), amount(&goal.figure, tick)));
    let [low, high] = [found.low, found.high].map(|end| x.at(end.unwrap_or(found.value)));
    Some(html!(
        r#"<svg class="gauge" viewBox="0 0 400 48" role="img" aria-label="{}"><rect class="track" x="20" y="4" width="360" height="24" rx="4"/><rect class="band" x="{}" y="4" width="{}" height="24"/>{}<g class="middle">{}</g></svg>"#,
        judged.finding(),
        from,
        to - from,
        whisker(low, x.at(found.value), high, 16.0),
        all(ticks),
    ))
}

/// A bar for each skill: won, timed out and lost, with the interval of the wins and their goal.
pub(super) fn outcomes(summary: &Summary) -> Html {
    const ROW: f64 = 46.0;
    let (x, bottom) = (Scale { values: (0.0, 1.0), pixels: (120.0, 850.0) }, summary.skills.len() as f64 * ROW + 4.0);
    let rows = summary.skills.iter().enumerate().map(|(row, skill)| {
        let (top, mut start) = (row as f64 * ROW + 12.0, 0.0);
        let parts = [("won", skill.wins), ("timeout", skill.timeouts), ("lost", skill.losses)];
        let bars = all(parts.into_iter().filter_map(|(class, share)| {
            let (from, share) = (x.at(start), share?.value);
            start += share;
            let (width, title) = (x.at(start) - from, percent(share));
            Some(html!(
                r#"<rect class="{0}" x="{1}" y="{2}" width="{3}" height="26"><title>{0}: {4}</title></rect>"#,
                class,
                from,
                top,
                width,
                title
            ))
        }));
        let goal =
            summary.goals.iter().find(|it| it.goal.skill == skill.name && it.goal.figure == Figure::Wins).map(|it| {
                let (from, to) = (x.at(it.goal.least.unwrap_or(0.0)), x.at(it.goal.most.unwrap_or(1.0)));
                html!(r#"<rect class="aim" x="{}" y="{}" width="{}" height="38" rx="5"/>"#, from, top - 6.0, to - from)
            });
        let wins = skill.wins.map(|wins| {
            let [low, high] = [wins.low, wins.high].map(|end| x.at(end.unwrap_or(wins.value)));
            let mark = whisker(low, x.at(wins.value), high, top + 13.0);
            html!(r#"{}<text class="name" x="864" y="{}">{} won</text>"#, mark, top + 18.0, percent(wins.value))
        });
        html!(r#"<text class="name end" x="108" y="{}">{}</text>{}{}{}"#, top + 18.0, skill.name, bars, goal, wins)
    });
    let ticks =
        x.ticks(5).map(|tick| html!(r#"<text x="{}" y="{}">{}</text>"#, x.at(tick), bottom + 16.0, percent(tick)));
    html!(
        r#"<svg viewBox="0 0 960 {}" role="img" aria-label="The outcomes of each skill">{}<g class="middle">{}</g></svg>"#,
        bottom + 22.0,
        all(rows),
        all(ticks)
    )
}

/// A line for each skill, through points (seconds, value). Without `top` the highest value sets the scale.
pub(super) fn over_time(lines: &[Vec<(f64, f64)>], end: f64, top: Option<f64>, show: fn(f64) -> String) -> Html {
    let highest = lines.iter().flatten().map(|point| point.1).fold(1e-6, f64::max);
    let step = round_step(highest / 5.0);
    let x = Scale { values: (0.0, end), pixels: (48.0, 456.0) };
    let y = Scale { values: (0.0, top.unwrap_or((highest / step).ceil() * step)), pixels: (226.0, 12.0) };
    let levels = y.ticks(5).map(|tick| {
        let (at, label) = (y.at(tick), show(tick));
        html!(r#"<path class="grid" d="M48 {}H456"/><text class="end" x="42" y="{}">{}</text>"#, at, at + 4.0, label)
    });
    let times =
        x.ticks(7).map(|tick| html!(r#"<text class="middle" x="{}" y="246">{} s</text>"#, x.at(tick), number(tick)));
    let lines = lines.iter().enumerate().map(|(skill, points)| {
        let points = all(points.iter().map(|&(time, value)| html!("{},{} ", x.at(time), y.at(value))));
        html!(r#"<polyline class="line skill{}" points="{}"/>"#, skill % COLOURS, points)
    });
    html!(
        r#"<svg viewBox="0 0 476 252" role="img" aria-label="A plot over time">{}{}{}</svg>"#,
        all(levels),
        all(times),
        all(lines)
    )
}

/// A change and its margin, beside the line of no change.
pub(super) fn shift(change: &Change) -> Option<Html> {
    let (by, margin) = (change.after - change.before, change.margin?);
    let least = if change.figure.is_share() { 0.3 } else { change.before.abs().max(1e-6) * 0.3 };
    let reach = (by.abs() + margin).max(least);
    let x = Scale { values: (-reach, reach), pixels: (6.0, 154.0) };
    Some(html!(
        r#"<svg class="shift" viewBox="0 0 160 20" role="img" aria-label="{}"><path class="zero" d="M80 0v20"/>{}</svg>"#,
        wording::change(change),
        whisker(x.at(by - margin), x.at(by), x.at(by + margin), 10.0)
    ))
}
