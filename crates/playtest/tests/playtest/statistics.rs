//! The default playtest, with its stopping, is as often right as it says. Every seed is fixed.

use fighttree_playtest::{Estimate, Options, Verdict};
use fighttree_project::Figure;

use crate::support::{COIN, GOAL, Made, casual, summary};

fn holds(estimate: Estimate, truth: f64) -> bool {
    estimate.low.unwrap() <= truth && truth <= estimate.high.unwrap()
}

#[test]
fn the_intervals_hold_the_truth_about_95_times_in_100() {
    let game = Made::new(COIN, GOAL);
    let (mut wins, mut means, mut lengths) = (0, 0, std::collections::BTreeSet::new());
    for (seed, odds) in (0..600).zip([0.25, 0.42, 0.55].into_iter().cycle()) {
        let skill = summary(&game.with(seed, &[("odds", &odds.to_string())]), &casual()).skills.remove(0);
        wins += u32::from(holds(skill.wins.unwrap(), odds));
        means += u32::from(holds(skill.metrics["even"], 5.0));
        lengths.insert(skill.runs);
    }
    assert!(lengths.len() > 4, "it stopped only after {lengths:?} runs");
    assert!((555..=585).contains(&wins) && (555..=585).contains(&means), "{wins} and {means} of 600");
}

/// Of so many comparisons with the game as written, how many call something real, and how many the wins.
fn called_real(params: &[(&str, &str)], times: u64) -> (u32, u32) {
    let game = Made::new(COIN, GOAL);
    let (mut any, mut wins) = (0, 0);
    for seed in 0..times {
        let options = Options { against: Some(game.with(seed, &[])), ..casual() };
        let found = summary(&game.with(seed, params), &options).comparison.unwrap();
        assert_eq!(found.changes.len(), 7);
        for change in &found.changes {
            assert_eq!(change.real, (change.after - change.before).abs() > change.margin.unwrap(), "{change:?}");
        }
        any += u32::from(found.real);
        wins += u32::from(found.changes.iter().any(|change| change.real && change.figure == Figure::Wins));
    }
    (any, wins)
}

#[test]
fn a_reshuffle_is_called_real_about_5_times_in_100() {
    let (any, _) = called_real(&[("burn", "7")], 300);
    assert!((7..=24).contains(&any), "{any} of 300");
}

#[test]
fn a_change_of_15_points_is_found_even_through_a_reshuffle() {
    let (_, wins) = called_real(&[("burn", "7"), ("odds", "0.4")], 50);
    assert!(wins >= 44, "{wins} of 50");
    assert_eq!(called_real(&[("odds", "0.4")], 20).1, 20);
}

#[test]
fn a_game_does_not_differ_from_itself_and_that_is_soon_clear() {
    let game = Made::new(COIN, "");
    let found = summary(&game.version, &Options { against: Some(game.version.clone()), ..casual() });
    assert_eq!((found.comparison.unwrap().real, found.skills[0].runs), (false, 60));
}

#[test]
fn too_few_runs_to_tell_do_not_pass() {
    let game = Made::new(COIN, "[goals.casual]\nwins = \"10%..\"\n");
    let few = summary(&game.with(0, &[("odds", "1")]), &Options { runs: Some(5), ..casual() });
    assert_eq!((few.ok, few.goals[0].verdict), (false, Verdict::Unclear));
    assert_eq!(few.headline, "Too few runs to tell of the goal.");
    assert!(summary(&game.with(0, &[("odds", "1")]), &casual()).ok);
}

#[test]
fn every_kind_of_goal_is_judged() {
    let goals = r#"
        [goals.casual]
        losses = "..10%"
        timeouts = "..10%"
        time = "1s.."
        metrics = { even = "3..7", unknown = "1.." }
        [goals.expert]
        wins = "1%.."
    "#;
    let found = summary(&Made::new(COIN, goals).version, &casual());
    let verdicts: Vec<_> = found.goals.iter().map(|judged| judged.verdict).collect();
    assert_eq!(verdicts, [Verdict::Missed, Verdict::Met, Verdict::Missed, Verdict::Met, Verdict::Unclear]);
    assert_eq!(found.headline, "Missed 2 of 5 goals, leaving out 1 goal of other skills.");
}
