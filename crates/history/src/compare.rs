//! Where two versions of a game first play differently.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use fighttree_program::{BranchId, Program};
use fighttree_runtime::Datum;

use crate::Timeline;
use crate::glimpse::{Figure, Glimpse, Topic};

/// More differences than this in one tick are only counted.
const MOST_LISTED: usize = 8;
/// Numbers that agree this far are shown in full.
const MOST_DECIMALS: usize = 12;

/// The first tick at which a play differs from an earlier one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The tick.
    pub tick: u64,
    /// Who differs, as in `Guard#3` or `the game`, and how. What is likeliest to be the cause comes first.
    pub ways: Vec<(String, String)>,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the play first differs at tick {}", self.tick)?;
        self.ways.iter().take(MOST_LISTED).try_for_each(|(who, how)| write!(f, "\n  {who} {how}"))?;
        match self.ways.len().saturating_sub(MOST_LISTED) {
            0 => Ok(()),
            more => write!(f, "\n  and {more} more"),
        }
    }
}

impl Timeline {
    /// Plays this and `other` side by side from where they are, until they differ or this one's past is at its end.
    ///
    /// What is compared is what runs, the variables that both have, events, logs, cues, poses and the outcome.
    pub fn first_difference(&mut self, other: &mut Self) -> Option<Difference> {
        let step = |timeline: &mut Self| {
            let mut seen = None;
            _ = timeline.step_and(None, |game| seen = Some((Glimpse::of(game), Arc::clone(game.runtime().program()))));
            seen.expect("a step looks")
        };
        (self.tick()..*self.span().end()).find_map(|tick| {
            let ((old, old_program), (new, new_program)) = (step(self), step(other));
            let ways = ways([&old, &new], [&old_program, &new_program]);
            (!ways.is_empty()).then_some(Difference { tick, ways })
        })
    }
}

fn ways([old, new]: [&Glimpse; 2], programs: [&Program; 2]) -> Vec<(String, String)> {
    let (mut ways, nobody) = (Vec::new(), Figure::default());
    for &number in old.0.keys().chain(new.0.keys()).collect::<BTreeSet<_>>() {
        let [was, is] = [old, new].map(|glimpse| glimpse.0.get(&number).unwrap_or(&nobody));
        let who = || old.name(number).or(new.name(number)).unwrap_or_else(|| "the game".into());
        if was.ty.is_empty() != is.ty.is_empty() {
            let how = if is.ty.is_empty() { "is not there, and was before" } else { "is there, and was not before" };
            ways.push((None, who(), how.into()));
            continue;
        } else if was.ty != is.ty
            && !is_renamed(programs, &was.ty, &is.ty, |program, ty| program.actor_type(ty).is_some())
        {
            ways.push((None, who(), format!("is a {}", is.ty)));
            continue;
        }
        for topic in was.facts.keys().chain(is.facts.keys()).collect::<BTreeSet<_>>() {
            let [before, now] = [was, is].map(|figure| figure.facts.get(topic).map_or(&[][..], Vec::as_slice));
            let is_same = match topic {
                // A variable that only one version has is no difference in the play.
                Topic::Variable(_) => before.is_empty() || now.is_empty() || before == now,
                Topic::Runs => before == now || are_renamed_nodes(programs, [was, is], [before, now]),
                _ => before == now,
            };
            ways.extend((!is_same).then(|| (Some(topic.clone()), who(), describe(topic, before, now))));
        }
    }
    ways.sort_by_key(|(topic, ..)| {
        topic.clone().map(|topic| if let Topic::Variable(_) = topic { Topic::Variable(String::new()) } else { topic })
    });
    ways.into_iter().map(|(_, who, how)| (who, how)).collect()
}

/// Two names are one thing renamed if each program has only its own.
fn is_renamed([old, new]: [&Program; 2], was: &str, is: &str, has: impl Fn(&Program, &str) -> bool) -> bool {
    !has(new, was) && !has(old, is)
}

fn are_renamed_nodes(programs: [&Program; 2], figures: [&Figure; 2], [before, now]: [&[Datum]; 2]) -> bool {
    let has = |program: &Program, path: &str| {
        let ty = figures.iter().find_map(|figure| program.actor_type(&figure.ty));
        program.branch_at(ty.map_or(BranchId::GAME, |ty| program.actor_types[ty].branch), path).is_some()
    };
    let is_same = |pair| match pair {
        (Datum::Text(was), Datum::Text(is)) => was == is || is_renamed(programs, &was, &is, has),
        _ => false,
    };
    before.len() == now.len() && before.iter().cloned().zip(now.iter().cloned()).all(is_same)
}

fn describe(topic: &Topic, before: &[Datum], now: &[Datum]) -> String {
    // What both have says nothing.
    let only = |these: &[Datum], those: &[Datum]| {
        these.iter().filter(|fact| !those.contains(fact)).cloned().collect::<Vec<_>>()
    };
    let (mut was, mut is) = (only(before, now), only(now, before));
    if was.is_empty() && is.is_empty() {
        (was, is) = (before.into(), now.into());
    }
    let is_quoted = matches!(topic, Topic::Variable(_) | Topic::Logs | Topic::Shows);
    let list = |facts: &[Datum], decimals| match facts {
        [] => "nothing".to_owned(),
        _ => Vec::from_iter(facts.iter().take(MOST_LISTED).map(|fact| show(fact, is_quoted, decimals))).join(" and "),
    };
    // The last digit may be all that differs.
    let decimals = (2..MOST_DECIMALS).find(|&decimals| list(&was, Some(decimals)) != list(&is, Some(decimals)));
    let [was, is] = [was, is].map(|facts| list(&facts, decimals));
    match topic {
        Topic::Runs => format!("runs {is}, and before ran {was}"),
        Topic::Variable(name) => format!("has {name} = {is}, and before had {was}"),
        Topic::Sends => format!("sends {is}, and before sent {was}"),
        Topic::Logs => format!("logs {is}, and before logged {was}"),
        Topic::Shows => format!("shows {is}, and before showed {was}"),
        Topic::Position => format!("is at {is}, and before was at {was}"),
        Topic::Facing => format!("faces {is}, and before faced {was}"),
        Topic::Outcome => {
            format!("is {}, and before was {}", is.replace("nothing", "undecided"), was.replace("nothing", "undecided"))
        }
    }
}

/// Numbers are rounded to so many decimals, or given in full.
fn show(fact: &Datum, is_quoted: bool, decimals: Option<usize>) -> String {
    let round = |num: f64| decimals.and_then(|decimals| format!("{num:.decimals$}").parse().ok()).unwrap_or(num) + 0.0;
    match fact {
        Datum::None => "none".into(),
        Datum::Bool(flag) => flag.to_string(),
        Datum::Num(num) => round(*num).to_string(),
        Datum::Text(text) if is_quoted => format!("{text:?}"),
        Datum::Vec([x, y, z]) => format!("({}, {}, {})", round(*x), round(*y), round(*z)),
        Datum::Actor(number) => format!("actor #{number}"),
        Datum::Text(name) | Datum::Enum(name) | Datum::Input(name) | Datum::ActorType(name) => name.clone(),
    }
}

#[test]
fn numbers_have_as_many_decimals_as_tell_them_apart() {
    let said = |was: f64, is: f64| describe(&Topic::Variable("x".into()), &[Datum::Num(was)], &[Datum::Num(is)]);
    assert_eq!(said(1.0 / 3.0, 2.0), "has x = 2, and before had 0.33");
    assert_eq!(said(59.671_980_734, 59.671_994_084), "has x = 59.67199, and before had 59.67198");
    assert_eq!(said(0.3, 0.1 + 0.2), "has x = 0.30000000000000004, and before had 0.3");
}
