//! Threads, shards and interruptions.

use std::sync::atomic::{AtomicBool, Ordering};

use fighttree_playtest::{Crew, Error, Options, Playtest, Progress, Results, Shard, Version};

use crate::support::{COIN, GOAL, Made, casual, crew, results, summary};

/// Its runs differ in length, so that threads finish them out of order.
const SLOW_COIN: &str = r#"
param odds = 0.47
scenario Toss { at random(0, 1) * random(0, 1) * 5s: if random(0, 1) < odds { win() } else { lose() } }
"#;

fn shard(game: &Version, options: &Options, share: &str) -> (String, Shard) {
    let played = Playtest::new(game, options).unwrap().play_shard(share.parse().unwrap(), &crew(2)).unwrap();
    (format!("file{share}"), Shard::from_bytes(&played.to_bytes().unwrap()).unwrap())
}

#[test]
fn any_number_of_threads_gives_the_same_results() {
    let game = Made::new(SLOW_COIN, GOAL);
    let playtest = Playtest::new(&game.version, &Options::default()).unwrap();
    let [one, two, many] = [1, 2, 7].map(|threads| playtest.play(&crew(threads)).unwrap());
    assert!(one.summary().skills[1].runs > 60);
    assert_eq!((one.summary(), one.report()), (two.summary(), two.report()));
    assert_eq!((one.summary(), one.report()), (many.summary(), many.report()));
}

#[test]
fn merged_shards_equal_one_whole_playtest() {
    let game = Made::new(COIN, GOAL);
    let against = Options { against: Some(game.with(0, &[("burn", "1")])), ..casual() };
    for options in [Options::default(), Options { runs: Some(2), ..casual() }, against] {
        let shards = ["3/3", "1/3", "2/3"].map(|share| shard(&game.version, &options, share));
        let (merged, whole) = (Results::merge(shards.into()).unwrap(), results(&game.version, &options));
        assert!(whole.summary().skills.iter().all(|skill| skill.runs < 400) || options.against.is_some());
        assert_eq!((merged.summary(), merged.report()), (whole.summary(), whole.report()));
    }
}

#[test]
fn shards_may_come_from_checkouts_in_different_places() {
    let (here, there) = (Made::new(COIN, ""), Made::new(COIN, ""));
    let shards = vec![shard(&here.version, &casual(), "1/2"), shard(&there.version, &casual(), "2/2")];
    assert_eq!(
        Results::merge(shards).unwrap().summary().skills[0].wins,
        summary(&here.version, &casual()).skills[0].wins
    );
}

#[test]
fn a_missing_repeated_or_mismatched_shard_is_refused() {
    let (game, options) = (Made::new(COIN, ""), Options { runs: Some(4), ..casual() });
    let refusal = |others: &[(String, Shard)]| {
        let shards = [shard(&game.version, &options, "1/2")].into_iter().chain(others.iter().cloned());
        Results::merge(shards.collect()).unwrap_err().to_string()
    };
    let own = |share| shard(&game.version, &options, share);
    assert_eq!(refusal(&[]), "shard 2/2 is missing");
    assert_eq!(refusal(&[own("2/2"), own("1/2")]), "shard 1/2 is there twice, as file1/2 and as file1/2");

    let of_game = |version: &Version| shard(version, &options, "2/2");
    let of_options = |options: Options| shard(&game.version, &options, "2/2");
    for (other, what) in [
        (own("2/3"), "the number of shards"),
        (of_game(&Made::new(&COIN.replace("0.55", "0.56"), "").version), "the game, its level or its skills"),
        (of_game(&Made::new(COIN, "markers.a = [1, 1]").version), "the game, its level or its skills"),
        (of_game(&Made::new(COIN, "skills.casual.reaction = 1").version), "the game, its level or its skills"),
        (of_game(&Made::new(COIN, GOAL).version), "the goals"),
        (of_game(&game.with(1, &[])), "`--seed`"),
        (of_game(&game.with(0, &[("odds", "1")])), "`--preset` or `--set`"),
        (of_options(Options { runs: Some(5), ..casual() }), "`--runs`"),
        (of_options(Options { seconds: 9.0, ..options.clone() }), "`--seconds`"),
        (of_options(Options { skills: Vec::new(), ..options.clone() }), "`--skill`"),
        (of_options(Options { against: Some(game.version.clone()), ..options.clone() }), "`--against`"),
    ] {
        let refusal = refusal(&[other]);
        assert!(refusal.ends_with(&format!("are not of one playtest: they differ in {what}")), "{refusal}");
    }

    let bytes = own("1/2").1.to_bytes().unwrap();
    let cut = Shard::from_bytes(&bytes[..bytes.len() - 1]).unwrap_err();
    assert_eq!(cut.to_string(), "this shard is damaged or cut short: its checksum is wrong");
}

#[test]
fn stopping_gives_the_first_runs_of_every_skill_and_no_pass() {
    let (game, stop) = (Made::new(SLOW_COIN, ""), AtomicBool::new(false));
    let progress = |progress: Progress| stop.store(progress.done >= 40, Ordering::Relaxed);
    let playtest = Playtest::new(&game.version, &Options::default()).unwrap();
    let stopped = playtest.play(&Crew { stop: &stop, progress: &progress, ..crew(1) }).unwrap().summary();
    assert!(stopped.interrupted && !stopped.ok);
    assert_eq!(stopped.skills, summary(&game.version, &Options { runs: Some(10), ..Options::default() }).skills);

    let stopped = Crew { stop: &stop, ..crew(2) };
    assert!(playtest.play(&stopped).unwrap().report().contains("Interrupted after 0 runs"));
    assert_eq!(playtest.play_shard("1/2".parse().unwrap(), &stopped).unwrap_err(), Error::Interrupted);
}

#[test]
fn a_game_that_never_ends_is_a_time_out() {
    let game = Made::new("scenario Forever { every 1s: metric(\"at\", now) }", GOAL);
    let found = summary(&game.version, &Options { seconds: 3.0, ..casual() });
    let skill = &found.skills[0];
    assert_eq!([skill.timeouts, skill.losses, skill.time].map(|found| found.unwrap().value), [1.0, 0.0, 3.0]);
    assert_eq!(found.clues, ["100% of the casual runs had not ended after 3 s, as with seed 0."]);
}
