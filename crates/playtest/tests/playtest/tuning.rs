//! The tuner, on games of one tick whose chances are known.

use std::sync::atomic::{AtomicBool, Ordering};

use fighttree_playtest::{Crew, Error, Options, Progress, Tuning, Version, tune};

use crate::support::{COIN, GOAL, Made, crew, open, summary};

fn tuned(game: &Version, params: &[&str]) -> Result<Tuning, Error> {
    tune(game, &params.iter().map(|&name| name.into()).collect::<Vec<_>>(), 60.0, &crew(1))
}

fn changes(tuning: &Tuning) -> Vec<(&str, f64)> {
    tuning.changes.iter().map(|change| (change.param.as_str(), change.to)).collect()
}

/// Among forty params that do next to nothing, `speed` matters much and `armour` somewhat. As it is given, no run is won,
/// but a run lasts longer the nearer it comes.
fn haystack() -> String {
    let straws: String = (0..40).map(|n| format!("param straw{n} = 5 in 0..10\n")).collect();
    let sum: String = (0..40).map(|n| format!(" + straw{n}")).collect();
    format!(
        "{straws}param speed = 11 in 3..14\nparam armour = 100 in 50..200
         scenario S {{
           var margin = 7 - speed + (armour - 100) / 50 + (-200{sum}) / 50 + random(-1.5, 1.5)
           at clamp(10 + margin, 0, 10) * 2t: if margin > 0 {{ win() }} else {{ lose() }}
         }}"
    )
}

#[test]
fn the_one_param_that_matters_is_found_among_many_and_moved_no_further_than_it_must() {
    let game = Made::new(&haystack(), GOAL);
    let mut runs = 0;
    for seed in 0..12 {
        let tuning = tuned(&game.with(seed, &[]), &[]).unwrap();
        // From 6.5 to 7.15 the chance is from 67% to 45%.
        assert!(tuning.ok && matches!(changes(&tuning)[..], [("speed", 6.5..=7.15)]), "{seed}: {tuning:#?}");
        assert_eq!((&*tuning.influences[0].param, tuning.influences[0].raise), ("speed", false));
        runs += tuning.runs;
    }
    assert!(runs / 12 < 1000, "{} runs on average", runs / 12);
}

#[test]
fn threads_do_not_change_a_tuning() {
    let game = Made::new(COIN, GOAL);
    let [one, many] = [1, 3].map(|threads| tune(&game.with(0, &[("odds", "0.1")]), &[], 1.0, &crew(threads)).unwrap());
    assert!(one.ok);
    assert_eq!(one, many);
}

#[test]
fn stopping_gives_what_was_found_so_far_and_no_pass() {
    let game = Made::new(COIN, GOAL).with(0, &[("odds", "0.1")]);
    let stopped_in = |stage: &str| {
        let stop = AtomicBool::new(false);
        let progress = |progress: Progress| stop.store(progress.stage.starts_with(stage), Ordering::Relaxed);
        tune(&game, &[], 1.0, &Crew { stop: &stop, progress: &progress, ..crew(1) })
    };
    assert_eq!(stopped_in("playing"), Err(Error::Interrupted));
    let [sifting, racing, confirming] = ["sifting", "racing", "confirming"].map(|stage| stopped_in(stage).unwrap());
    for tuning in [&sifting, &racing, &confirming] {
        assert!(tuning.interrupted && !tuning.ok && tuning.after.is_empty() && tuning.before.len() == 1, "{tuning:#?}");
    }
    assert_eq!(sifting.headline, "Interrupted after 61 runs, with no change confirmed.");
    assert_eq!((changes(&racing), &*racing.influences[0].param), (vec![], "odds"));
    assert!(matches!(changes(&confirming)[..], [("odds", 0.4..=0.7)]), "{confirming:#?}");
}

#[test]
fn goals_that_need_different_params_are_all_met() {
    let source = "param odds = 0.05 in 0..1\nparam prize = 10 in 0..100\nparam other = 1 in 0..2
        scenario S { on Start: { metric(\"gold\", prize + random(-5, 5) * other); if random(0, 1) < odds { win() } } }";
    let game = Made::new(source, &format!("tick_rate = 1\n{GOAL}[goals.expert]\nmetrics.gold = \"80..90\""));
    let tuning = tune(&game.version, &[], 1.0, &crew(1)).unwrap();
    assert!(
        tuning.ok && matches!(changes(&tuning)[..], [("odds", 0.44..=0.66), ("prize", 80.0..=86.0)]),
        "{tuning:#?}"
    );
}

#[test]
fn a_cliff_is_found_in_a_game_without_luck() {
    let source = "param guards = 9 in 1..12\nscenario S { on Start: if guards <= 4 { win() } else { lose() } }";
    let game = Made::new(source, "[goals.casual]\nwins = \"90%..\"");
    assert_eq!(changes(&tuned(&game.version, &[]).unwrap()), [("guards", 4.0)]);
}

#[test]
fn it_says_when_nothing_meets_the_goals_and_when_nothing_is_needed() {
    let game = Made::new(&COIN.replace("0.55 in 0..1", "0.05 in 0..0.25"), GOAL);
    let tuning = tuned(&game.version, &[]).unwrap();
    assert_eq!(
        tuning.headline,
        "No setting was found that meets the goals, within the ranges of 1 param. One that only just does may have been missed."
    );
    assert!(!tuning.ok && matches!(changes(&tuning)[..], [("odds", 0.1..=0.25)]), "{tuning:#?}");

    let game = Made::new(COIN, GOAL);
    let tuning = tuned(&game.version, &[]).unwrap();
    assert!(tuning.ok && tuning.changes.is_empty() && tuning.runs <= 400);
}

#[test]
fn a_bots_own_param_is_tuned_only_if_it_is_named() {
    let game = Made::new(
        "input Fire
         param nerve = 0 in 0..1
         let dares = random(0, 1) < nerve
         actor Hero {
           param decor = 1 in 0..2
           controlled()
           when pressed(Fire): win()
           at 1.5s: { metric(\"decor\", decor); lose() }
         }
         bot Gambler for Hero { node Play { at 0.5s: if dares { press(Fire) }; wait(9s) } }
         scenario S { on Start: spawn Hero() }",
        &format!("tick_rate = 10\n{GOAL}"),
    );
    let unasked = tuned(&game.version, &[]).unwrap();
    assert_eq!((unasked.ok, unasked.searched), (false, vec!["Hero.decor".into()]));
    assert!(tuned(&game.version, &["nerve"]).unwrap().ok);
}

#[test]
fn what_cannot_be_tuned_is_refused_with_the_reason() {
    let (game, aimless) = (Made::new(COIN, GOAL), Made::new(COIN, ""));
    let refusal = |game: &Made, names| tuned(&game.version, names).unwrap_err().to_string();
    assert_eq!(refusal(&game, &["ods"]), "there is no param `ods`: did you mean `odds`?");
    assert!(refusal(&game, &["burn"]).starts_with("`burn` has no range to search"));
    assert!(refusal(&aimless, &[]).starts_with("the game has no goals"));
    assert!(refusal(&Made::new("scenario S { win() }", GOAL), &[]).starts_with("there is nothing to tune"));
}

const PATIENT: &str = "\u{feff}part Waiting {\r\n  param   patience = 100ms in 0s..1s // As   written.\r\n}\r
param luck = 1 in 0.9..1.1\r
actor Cat { use Waiting }\r
actor Dog { use Waiting }\r
scenario S {\r
  var cat: Cat; var dog: Dog\r
  on Start: { cat = spawn Cat(); dog = spawn Dog() }\r
  at 2t: if random(0, 2) * luck < cat.patience + dog.patience { win() } else { lose() }\r
}\r\n";

#[test]
fn writing_changes_only_the_value_in_the_text_and_other_seeds_then_pass() {
    let game = Made::new(PATIENT, GOAL);
    let tuning = tuned(&game.version, &[]).unwrap();
    let [change] = &tuning.changes[..] else { panic!("{tuning:#?}") };
    assert_eq!((&*change.param, &change.also), ("Cat.patience", &vec!["Dog.patience".to_owned()]));
    assert_eq!(tuning.write(&game.version.project).unwrap(), [game.folder.path().join("main.fight")]);
    assert_eq!(game.read("main.fight"), PATIENT.replace("100ms", &format!("{}ms", (change.to * 1000.0).round())));

    let mut again = open(&game.folder);
    again.choices.seed = 1;
    assert!(summary(&again, &Options::default()).ok);
}

#[test]
fn a_preset_is_mended_in_the_preset() {
    let config = format!(
        "{GOAL}\r\n[presets.hard] # Ouch.\r\nCat.patience   =  \"0.01s\" # Short.\r\n\"Dog.patience\" = \"0.5s\"\r\n"
    );
    let game = Made::new(PATIENT, &config);
    let tuning = tuned(&game.preset("hard"), &["Cat.patience"]).unwrap();
    tuning.write(&game.version.project).unwrap();
    assert_eq!(game.read("fight.toml"), config.replace("0.01s", &format!("{}s", tuning.changes[0].to)));
    assert_eq!(game.read("main.fight"), PATIENT);

    assert_eq!(tuned(&game.preset("hard"), &[]).unwrap().searched, ["Cat.patience", "Dog.patience"]);
    std::fs::write(game.folder.path().join("fight.toml"), GOAL).unwrap();
    let refusal = tuning.write(&game.version.project).unwrap_err().to_string();
    assert_eq!(refusal, "`Cat.patience` cannot be written: it is no longer in its preset");
}
