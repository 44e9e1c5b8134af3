use ciborium::Value;
use fighttree_archive::Format;
use fighttree_history::{Recording, Timeline};
use fighttree_project::Choices;

use crate::support::{YARD, folder, hashes, play, project, walked};

fn reopened(timeline: &Timeline) -> Timeline {
    Timeline::open(&Recording::from_bytes(&timeline.recording().to_bytes().unwrap()).unwrap()).unwrap()
}

#[test]
fn a_recording_holds_its_files_its_levels_its_deeds_and_its_edits() {
    let map = "type octile\nheight 2\nwidth 9\nmap\n........@\n........@\n";
    let text = format!("{YARD}\nscenario Move {{ at 220t: load_level(\"b.map\"); at 230t: lua `log(shout())` }}")
        .replace("scenario Move", "scenario Later");
    let files = [
        ("main.fight", &*text),
        ("fight.toml", "level = \"a.map\""),
        ("a.map", map),
        ("b.map", map),
        ("x.lua", "function shout() return 'hey' end"),
    ];
    let (game, files) = folder(&files);
    let mut timeline = walked(game);
    std::fs::write(files.path().join("main.fight"), text.replace("speed = 2", "speed = 1")).unwrap();
    timeline.reload(timeline.project().reopen().project.unwrap().into()).unwrap();
    play(&mut timeline, 50);
    assert_eq!(timeline.game().kit().level_name(), Some("b.map"));
    files.close().unwrap();

    let mut again = reopened(&timeline);
    assert_eq!((again.tick(), again.span(), again.drift()), (0, 0..=250, None));
    assert_eq!(hashes(&mut again), hashes(&mut timeline));
    assert_eq!(again.recording(), timeline.recording());
}

#[test]
fn a_recording_may_start_from_a_save() {
    let mut first = walked(project(YARD));
    let (mut loaded, losses) = Timeline::load(project(YARD), first.save().unwrap(), &Choices::default()).unwrap();
    assert_eq!((play(&mut loaded, 50), losses), (play(&mut first, 50), Vec::new()));
    assert_eq!(hashes(&mut reopened(&loaded)), hashes(&mut first)[200..]);
}

fn field<'a>(value: &'a mut Value, name: &str) -> &'a mut Value {
    &mut value.as_map_mut().unwrap().iter_mut().find(|(key, _)| key.as_text() == Some(name)).unwrap().1
}

/// Another release is played here by another text under the same digests.
#[test]
fn a_recording_that_no_longer_plays_the_same_says_where() {
    let mut file: Value = Format::RECORDING.open(&walked(project(YARD)).recording().to_bytes().unwrap()).unwrap();
    *field(&mut file, "release") = "0.0.7".into();
    *field(&mut file, "contents") = vec![Value::from(YARD.replace("more = 1", "more = 2").into_bytes())].into();
    let timeline = Timeline::open(&Recording::from_bytes(&Format::RECORDING.seal(&file).unwrap()).unwrap()).unwrap();
    let expected = format!(
        "this recording was made by release 0.0.7, and release {} plays it differently from tick 70 on, beginning with Walker#1",
        env!("CARGO_PKG_VERSION")
    );
    assert_eq!(timeline.drift().unwrap().to_string(), expected);
}

#[test]
fn a_recording_that_lacks_a_file_is_refused() {
    let mut file: Value = Format::RECORDING.open(&walked(project(YARD)).recording().to_bytes().unwrap()).unwrap();
    *field(&mut file, "contents") = Value::Array(Vec::new());
    let error = Recording::from_bytes(&Format::RECORDING.seal(&file).unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "this recording is malformed: it lacks a file that it names");
}
