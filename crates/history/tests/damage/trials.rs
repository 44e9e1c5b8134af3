//! Sound saves and recordings, and all that is done with one that may not be. The fuzz targets use this file too.

use std::path::Path;
use std::sync::Arc;

use fighttree_archive::Format;
use fighttree_history::{Deed, Recording, Timeline};
use fighttree_project::{Choices, Project};
use fighttree_runtime::Datum;
use fighttree_sandbox::Save;

pub fn open(game: &Path) -> Arc<Project> {
    let opened = Project::open(game, None);
    opened.project.unwrap_or_else(|| panic!("{:#?}", opened.problems)).into()
}

fn choices() -> Choices {
    Choices { skill: Some("shaky".into()), ..Choices::default() }
}

/// The CBOR of a game's saves at some ticks.
pub fn saves(project: &Arc<Project>, ticks: &[u64]) -> Vec<Vec<u8>> {
    let mut timeline = Timeline::start(Arc::clone(project), &choices()).unwrap();
    let save = |&tick| {
        (timeline.tick()..tick).for_each(|_| timeline.step().unwrap());
        Format::SAVE.unwrap(&Format::SAVE.seal(&timeline.save().unwrap()).unwrap()).unwrap()
    };
    ticks.iter().map(save).collect()
}

/// Loads a save, plays on and saves again. Says whether it was let in.
pub fn try_save(project: &Project, cbor: &[u8]) -> bool {
    let Ok(save) = Format::SAVE.open::<Save>(&Format::SAVE.wrap(cbor)) else { return false };
    let setup = project.setup(&choices()).unwrap();
    let Ok((mut game, _)) = project.load(&save, &setup) else { return false };
    (0..12).for_each(|_| drop(game.tick()));
    game.hash();
    drop(project.reload(&mut game, &setup));
    drop(game.tick());
    true
}

/// The CBOR of two short recordings of `fixtures/format-1/yard`, with every kind of entry. One starts from a save.
pub fn recordings(project: &Arc<Project>) -> Vec<Vec<u8>> {
    let choices = Choices { presets: vec!["brisk".into()], params: vec![("pace".into(), "4".into())], ..choices() };
    let play = |mut timeline: Timeline| {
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
        timeline.reload(Arc::clone(project)).unwrap();
        (0..3).for_each(|_| timeline.step().unwrap());
        (Format::RECORDING.unwrap(&timeline.recording().to_bytes().unwrap()).unwrap(), timeline.save().unwrap())
    };
    let (first, save) = play(Timeline::start(Arc::clone(project), &choices).unwrap());
    vec![first, play(Timeline::load(Arc::clone(project), save, &choices).unwrap().0).0]
}

/// Opens a recording, seeks in it, asks why, and plays it on another version. Says whether it was let in.
pub fn try_recording(other: &Arc<Project>, cbor: &[u8]) -> bool {
    let Ok(recording) = Recording::from_bytes(&Format::RECORDING.wrap(cbor)) else { return false };
    let Ok(mut timeline) = Timeline::cue(&recording) else { return false };
    // A long recording is slow by right.
    let start = *timeline.span().start();
    let end = *timeline.span().end().min(&(start + 12));
    for tick in [end, start + 2, end.saturating_sub(1), start] {
        timeline.seek(tick);
    }
    drop(timeline.drift().map(ToString::to_string));
    for (subject, path) in [("Hero#1", "Moves.Jab"), ("Story", "Alert")] {
        drop(timeline.why(subject, path, start + 6).map(|explanation| explanation.to_string()));
    }
    if end == *timeline.span().end()
        && let Ok((mut again, _)) = Timeline::retry(&recording, Arc::clone(other), recording.choices())
    {
        drop(timeline.fork().first_difference(&mut again));
    }
    timeline.recording().to_bytes().unwrap();
    true
}
