use std::sync::Arc;

use fighttree_history::{Deed, Timeline};
use fighttree_project::{Choices, Project};
use tempfile::TempDir;

/// A walker that a person steers, and a dog that barks at it when it is near.
pub(crate) const YARD: &str = r#"
    input Move: vec
    input Wave
    actor Walker {
      param speed = 2
      var waves = 0
      body(); controlled(); steer(stick(Move), speed)
      when pressed(Wave): { var more = 1; waves += more }
    }
    actor Dog {
      param reach = 3
      var mood = 0
      every 10t: mood = random(0, 1)
      ai Brain reactive {
        node Bark while count(Walker where distance(it) < reach) > 0 { log("woof"); wait() }
        node Doze { wait() }
      }
    }
    scenario Yard { spawn Walker; spawn Dog(at: vec(5, 0, 0)) }"#;

/// The game, and its folder.
pub(crate) fn folder(files: &[(&str, &str)]) -> (Arc<Project>, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let opened = Project::open(folder.path(), None);
    (opened.project.unwrap_or_else(|| panic!("{:#?}", opened.problems)).into(), folder)
}

pub(crate) fn project(text: &str) -> Arc<Project> {
    folder(&[("main.fight", text)]).0
}

/// The hash after each tick.
pub(crate) fn play(timeline: &mut Timeline, ticks: u64) -> Vec<u64> {
    (0..ticks).map(|_| timeline.step().map(|()| timeline.game().hash()).unwrap()).collect()
}

pub(crate) fn played(text: &str, ticks: u64) -> Timeline {
    let mut timeline = Timeline::start(project(text), &Choices::default()).unwrap();
    play(&mut timeline, ticks);
    timeline
}

/// 200 ticks of [`YARD`] or the like, in which a person sets off towards the dog on tick 40, and waves on tick 70.
pub(crate) fn walked(project: Arc<Project>) -> Timeline {
    let mut timeline = Timeline::start(project, &Choices::default()).unwrap();
    play(&mut timeline, 40);
    timeline.give(Deed::Stick { seat: 1, input: "Move".into(), tilt: [1.0, 0.0] }).unwrap();
    play(&mut timeline, 30);
    timeline.give(Deed::Button { seat: 1, input: "Wave".into(), down: true }).unwrap();
    play(&mut timeline, 130);
    timeline
}

/// The hash at every tick, from the start.
pub(crate) fn hashes(timeline: &mut Timeline) -> Vec<u64> {
    let (start, end) = timeline.span().into_inner();
    timeline.seek(start);
    [vec![timeline.game().hash()], play(timeline, end - start)].concat()
}
