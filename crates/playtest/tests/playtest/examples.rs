//! The games in `examples/`. To see that they meet their goals takes minutes, so the manual has that.

use std::path::{Path, PathBuf};

use fighttree_playtest::{Options, Summary, Verdict};
use fighttree_project::Figure;

use crate::support::{casual, open, summary};

fn examples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples")
}

/// A few casual runs with a preset that spoils the game, which are enough to miss every goal.
fn spoilt(name: &str, preset: &str) -> Summary {
    let mut game = open(examples().join(name));
    game.choices.presets.push(preset.into());
    let found = summary(&game, &Options { runs: Some(40), ..casual() });
    assert!(!found.ok && found.goals.iter().all(|judged| judged.verdict == Verdict::Missed), "{:#?}", found.goals);
    found
}

#[track_caller]
fn assert_clues(found: &Summary, wanted: &[&str]) {
    for words in wanted {
        assert!(found.clues.iter().any(|clue| clue.contains(words)), "no `{words}` in {:#?}", found.clues);
    }
}

#[test]
fn each_has_a_narrow_goal_for_casual_wins() {
    for folder in ["brawler", "haunt", "hunter", "moths", "rails", "vault"].map(|name| examples().join(name)) {
        let game = open(&folder).project;
        let goal = game.goals().find(|goal| goal.skill == "casual" && goal.figure == Figure::Wins);
        let ends = goal.and_then(|goal| goal.least.zip(goal.most));
        let is_narrow = |(least, most)| least >= 0.1 && most <= 0.9 && most - least < 0.301;
        assert!(ends.is_some_and(is_narrow), "{} has {ends:?}", folder.display());
    }
}

#[test]
fn raiders_that_aim_too_well_are_named() {
    let found = spoilt("rails", "too_accurate");
    assert_clues(&found, &["deaths to Raider", "Raider's accuracy", "`Raider.first_box`", "`Raider.last_box`"]);
}

#[test]
fn a_hunter_that_is_too_fast_is_named() {
    assert_clues(&spoilt("hunter", "too_fast"), &["deaths to Hunter", "`Hunter.speed`"]);
}
