//! The stored files of `fixtures/format-1/`, which every later release must open.
//!
//! `BLESS=1` makes those that are missing. It replaces none, since a released one never changes.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use fighttree_history::{Deed, Recording, Timeline};
use fighttree_project::read_save;
use fighttree_runtime::Datum;

use crate::support::{Desk, Said, assert_has};

static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/format-1");
    if std::env::var_os("BLESS").is_some() {
        make_what_is_missing(&folder);
    }
    folder
});

/// Runs in the folder, so that no stored path leads out of it.
fn fight_in(folder: &Path, line: &str) -> Said {
    let mut command = Desk::with(&[]).command(line);
    command.current_dir(folder);
    Said::by(command, 0)
}

fn make_what_is_missing(folder: &Path) {
    let (fight, lacks) = (|line: &str| fight_in(folder, line), |name: &str| !folder.join(name).exists());
    if lacks("program.bin") {
        fight("build program.fight -o program.bin");
        fs::write(folder.join("program.log"), fight("run program.fight --ticks 60").out).unwrap();
    }
    if lacks("yard.fightsave") {
        fight("run yard --seed 1 --set pace=4 --ticks 18 --save yard.fightsave");
        fs::write(folder.join("yard.log"), fight("run yard --seed 1 --set pace=4 --ticks 60").out).unwrap();
    }
    if lacks("yard.fightrec") {
        fight("run yard --load yard.fightsave --preset brisk --skill shaky --ticks 7 --record yard.fightrec");
        add_every_kind_of_entry(&folder.join("yard.fightrec"));
    }
}

fn add_every_kind_of_entry(file: &Path) {
    let mut timeline = Timeline::open(&Recording::read(file).unwrap()).unwrap();
    timeline.seek(25);
    for deed in [
        Deed::StandIn { query: "weather".into(), answer: Datum::Num(2.0) },
        Deed::Seat { seat: 1, taken: true },
        Deed::Button { seat: 1, input: "Punch".into(), down: true },
        Deed::Stick { seat: 1, input: "Move".into(), tilt: [0.5, 0.5] },
        Deed::Set { actor: Some(1), variable: "health".into(), value: Datum::Num(50.0) },
    ] {
        timeline.give(deed).unwrap();
        timeline.step().unwrap();
    }
    timeline.reload(Arc::clone(timeline.project())).unwrap();
    (30..60).for_each(|_| timeline.step().unwrap());
    timeline.recording().write(file).unwrap();
}

#[test]
fn a_program_of_format_1_gives_its_exact_log() {
    let log = fs::read_to_string(FOLDER.join("program.log")).unwrap();
    assert_eq!(fight_in(&FOLDER, "run program.bin --ticks 60").out, log);
    assert_eq!(fight_in(&FOLDER, "test program.bin").out, "ok the keeper rests after a blow\n");
}

#[test]
fn a_save_of_format_1_loses_nothing_and_plays_on() {
    let desk = Desk::with(&[]);
    let mut command = desk.command("run yard --load yard.fightsave --ticks 0 --save");
    command.arg(desk.path("again")).current_dir(&*FOLDER);
    assert!(!Said::by(command, 0).err.contains("not kept"));
    assert!(read_save(&desk.path("again")).unwrap() == read_save(&FOLDER.join("yard.fightsave")).unwrap());

    let unbroken = fs::read_to_string(FOLDER.join("yard.log")).unwrap();
    let is_later = |line: &&str| line.split(' ').next().unwrap().parse::<u64>().unwrap() >= 18;
    let (rest, said) =
        (unbroken.lines().filter(is_later), fight_in(&FOLDER, "run yard --load yard.fightsave --ticks 42"));
    assert_eq!(Vec::from_iter(said.out.lines()), Vec::from_iter(rest));
    assert_has(&said.out, &["score"]);
}

#[test]
fn a_recording_of_format_1_plays_as_it_did() {
    let recording = Recording::read(&FOLDER.join("yard.fightrec")).unwrap();
    let timeline = Timeline::open(&recording).unwrap();
    assert_eq!((timeline.span(), Vec::from_iter(timeline.edits()), timeline.drift()), (18..=60, vec![30], None));
    assert_has(&timeline.why("Hero", "Moves.Jab", 27).unwrap().to_string(), &["pressed(Punch) is true"]);
}
