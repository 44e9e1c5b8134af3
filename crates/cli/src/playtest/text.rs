//! A playtest's results, for a terminal.

use fighttree_playtest::wording::{self, amount, title};
use fighttree_playtest::{Comparison, Judgement, Summary, Verdict};

use crate::terminal::{BAD, GOOD, Terminal, counted};

pub(super) fn show(summary: &Summary, terminal: &mut Terminal) {
    let style = terminal.style(if summary.ok { GOOD } else { BAD });
    terminal.print(format_args!("{style}{}{style:#}", summary.headline));
    goals(&summary.goals, terminal);
    if !summary.clues.is_empty() {
        terminal.print("\nLikely causes:");
        summary.clues.iter().for_each(|clue| terminal.print(format_args!("  {}", one_line(clue))));
    }

    let row = |name: &str, cells: Vec<String>| [vec![name.to_owned()], cells].concat();
    let names = || summary.skills.iter().map(|skill| skill.name.clone()).collect();
    let runs = summary.skills.iter().map(|skill| skill.runs.to_string()).collect();
    let figures = summary.figures().into_iter().map(|(figure, found)| {
        row(&title(&figure), found.iter().map(|found| wording::estimate(&figure, found.as_ref())).collect())
    });
    terminal.print("\nFigures, with 95% intervals:");
    table([row("", names()), row("runs", runs)].into_iter().chain(figures).collect(), terminal);

    let causes = summary.causes().into_iter().map(|(first, counts)| {
        let example = format!("--skill {} --seed {}", first.example.skill, first.example.seed);
        row(&first.label(), counts.iter().map(usize::to_string).chain([example]).collect())
    });
    let causes: Vec<_> = causes.collect();
    if !causes.is_empty() {
        terminal.print("\nRuns lost to:");
        table([vec![row("", names())], causes].concat(), terminal);
    }

    if !summary.findings.is_empty() {
        terminal.print("\nFindings:");
    }
    for finding in &summary.findings {
        let (kind, message, example) = (finding.kind.label(), one_line(&finding.message), &finding.example);
        let (runs, tick) = (counted(finding.runs, "run"), finding.tick.map(|tick| format!(", tick {tick}")));
        let seen =
            format!("{runs}, such as --skill {} --seed {}{}", example.skill, example.seed, tick.unwrap_or_default());
        terminal.print(format_args!("  {kind}: {}: {message} ({seen})", finding.spot));
    }
    summary.comparison.iter().for_each(|found| comparison(found, terminal));
}

pub(crate) fn goals(goals: &[Judgement], terminal: &mut Terminal) {
    for judged in goals {
        let (word, style) = match judged.verdict {
            Verdict::Met => ("met    ", GOOD),
            Verdict::Missed => ("MISSED ", BAD),
            Verdict::Unclear => ("UNCLEAR", BAD),
        };
        let (style, goal) = (terminal.style(style), one_line(&wording::goal(&judged.goal)));
        terminal.print(format_args!("  {style}{word}{style:#} {goal}; found {}", judged.finding()));
    }
}

fn comparison(comparison: &Comparison, terminal: &mut Terminal) {
    terminal.print(format_args!("\n{}", one_line(&comparison.headline())));
    let rows = comparison.changes.iter().map(|change| {
        let [before, after] = [change.before, change.after].map(|value| amount(&change.figure, value));
        let verdict = if change.real { "REAL" } else { "" }.into();
        vec![change.skill.clone(), title(&change.figure), before, after, wording::change(change), verdict]
    });
    let heading = ["", "", "before", "after", "change"].map(str::to_owned).into();
    table([heading].into_iter().chain(rows).collect(), terminal);
}

pub(crate) fn table(mut rows: Vec<Vec<String>>, terminal: &mut Terminal) {
    rows.iter_mut().flatten().for_each(|cell| *cell = one_line(cell));
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max();
    let widths: Vec<_> = (0..).map_while(width).collect();
    for row in &rows {
        let line: String = row.iter().zip(&widths).map(|(cell, width)| format!("  {cell:width$} ")).collect();
        terminal.print(line.trim_end());
    }
}

/// A game's own texts may hold line breaks and escape codes.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
