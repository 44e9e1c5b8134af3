//! Figures in words, the same in the terminal and in the report.

use fighttree_project::{Figure, Goal};
use serde::Serializer;

use crate::{Change, Estimate};

/// What a figure is called.
pub fn title(figure: &Figure) -> String {
    match figure {
        Figure::Wins => "wins".into(),
        Figure::Losses => "losses".into(),
        Figure::Timeouts => "time-outs".into(),
        Figure::Time => "time survived".into(),
        Figure::HitRate(actor_type) => format!("{actor_type} hit rate"),
        Figure::Metric(name) => name.clone(),
    }
}

/// A number to three significant digits, or as a whole one if that has more.
pub fn number(value: f64) -> String {
    if value.abs() >= 1e15 {
        return format!("{value:.2e}");
    }
    let decimals = (2.0 - libm::log10(value.abs()).floor()).clamp(0.0, 6.0) as usize;
    // Adding zero turns -0 into 0.
    (format!("{value:.decimals$}").parse().unwrap_or(value) + 0.0).to_string()
}

/// A share in whole percent, with a decimal where that would be taken for none or all.
pub(crate) fn percent(share: f64) -> String {
    if share > 0.0 && share < 0.0005 {
        return "<0.1%".into();
    }
    let is_extreme = (share > 0.0 && share < 0.01) || (share > 0.99 && share < 1.0);
    format!("{:.*}%", usize::from(is_extreme), share * 100.0)
}

/// A value of a figure, with its unit.
pub fn amount(figure: &Figure, value: f64) -> String {
    match figure {
        Figure::Time => format!("{} s", number(value)),
        Figure::Metric(_) => number(value),
        _ => percent(value),
    }
}

/// As in `43% to 62%`.
pub(crate) fn interval(figure: &Figure, estimate: &Estimate) -> Option<String> {
    Some(format!("{} to {}", amount(figure, estimate.low?), amount(figure, estimate.high?)))
}

/// As in `52% (43% to 62%)`.
pub fn estimate(figure: &Figure, estimate: Option<&Estimate>) -> String {
    let Some(estimate) = estimate else { return "none".into() };
    let value = amount(figure, estimate.value);
    interval(figure, estimate).map_or(value.clone(), |interval| format!("{value} ({interval})"))
}

/// As in `casual: wins 40% to 70%`.
pub fn goal(goal: &Goal) -> String {
    let end = |value| match goal.figure.is_share() {
        true => format!("{}%", number(value * 100.0)),
        false => amount(&goal.figure, value),
    };
    let range = match (goal.least.map(end), goal.most.map(end)) {
        (Some(least), Some(most)) => format!("{least} to {most}"),
        (Some(least), None) => format!("at least {least}"),
        (None, most) => format!("at most {}", most.unwrap_or_default()),
    };
    format!("{}: {} {range}", goal.skill, title(&goal.figure))
}

/// As in `+15 ± 9 points`.
pub fn change(change: &Change) -> String {
    let (scale, unit) = match change.figure {
        Figure::Time => (1.0, " s"),
        Figure::Metric(_) => (1.0, ""),
        _ => (100.0, " points"),
    };
    let show = |value: f64| number(if change.figure.is_share() { (value * 10.0).round() / 10.0 } else { value });
    let by = (change.after - change.before) * scale;
    let margin = change.margin.map(|margin| format!(" ± {}", show(margin * scale))).unwrap_or_default();
    format!("{}{}{margin}{unit}", if by > 0.0 { "+" } else { "" }, show(by))
}

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
pub(crate) fn round_step(least: f64) -> f64 {
    let power = libm::exp10(libm::log10(least).floor());
    [1.0, 2.0, 5.0].into_iter().map(|digit| digit * power).find(|&step| step >= least).unwrap_or(10.0 * power)
}

/// As in `1 run` and `2 runs`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// In JSON a figure is its key in `[goals]`.
pub(crate) fn as_key<S: Serializer>(figure: &Figure, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(figure)
}
