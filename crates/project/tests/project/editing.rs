//! Edits of `fight.toml` change what they are about, and no other byte.

use fighttree_project::{ConfigEdit, ConfigPoint, PointId};

const TOML: &str = r#"# A town.
[markers]
start = [2.0, 3]   # by the gate
patrol = [[1, 1], [9, 1]]
exits = { north = [5, 0], south = [5, 2.5, 8] }

[rails.gorge]
points = [
  [0, 0, 0], # the mouth
  [0, -5, 200],
  [80, -5, 400]
]
lining = { width = 34 }

[levels.cellar]
markers.gate = [3, 1]

[keys]
Jump = "Space" # high
"#;

fn id(keys: &str, index: Option<usize>) -> PointId {
    PointId { keys: keys.split('.').map(String::from).collect(), index }
}

/// The edit turns `old` into `new`, whichever line ends the file has.
#[track_caller]
fn changes(edit: ConfigEdit, old: &str, new: &str) {
    assert_eq!(TOML.matches(old).count(), 1);
    for ends in ["\n", "\r\n"] {
        assert_eq!(edit.apply(&TOML.replace('\n', ends)), Ok(TOML.replace(old, new).replace('\n', ends)));
    }
}

#[test]
fn every_point_is_listed_with_where_it_is_written() {
    let points = ConfigPoint::all_in(TOML);
    let names: Vec<_> = points.iter().map(|point| point.name.as_str()).collect();
    assert_eq!(names, ["start", "patrol", "patrol", "north", "south", "gorge", "gorge", "gorge", "gate"]);
    assert_eq!((&points[6].id, points[6].position), (&id("rails.gorge.points", Some(1)), [0.0, -5.0, 200.0]));
    assert_eq!((&points[8].id, points[8].level.as_deref()), (&id("levels.cellar.markers.gate", None), Some("cellar")));
}

#[test]
fn a_move_changes_only_the_numbers_that_differ() {
    let moving = |keys, index, to| ConfigEdit::MovePoint { point: id(keys, index), to };
    changes(moving("markers.start", None, [2.0, 0.0, 4.5678]), "[2.0, 3]", "[2.0, 4.57]");
    changes(moving("markers.start", None, [2.0, 1.0, 4.0]), "[2.0, 3]", "[2.0, 1, 4]");
    changes(moving("markers.exits.south", None, [-0.001, 2.5, 8.0]), "[5, 2.5", "[0, 2.5");
    changes(moving("rails.gorge.points", Some(1), [7.0, -5.0, 200.0]), "[0, -5, 200]", "[7, -5, 200]");
    changes(moving("levels.cellar.markers.gate", None, [4.0, 0.0, 1.0]), "[3, 1]", "[4, 1]");
}

#[test]
fn an_added_point_is_laid_out_like_its_neighbours() {
    let adding = |keys, index| ConfigEdit::AddPoint { after: id(keys, Some(index)), at: [4.0, 0.0, 5.0] };
    changes(adding("markers.patrol", 0), "[1, 1], ", "[1, 1], [4, 5], ");
    changes(adding("rails.gorge.points", 0), "mouth\n", "mouth\n  [4, 0, 5],\n");
    changes(adding("rails.gorge.points", 2), "400]\n", "400],\n  [4, 0, 5]\n");
    let marker = |name: &str| ConfigEdit::AddMarker { name: name.into(), at: [4.0, 0.0, 5.0] };
    changes(marker("patrol"), "[9, 1]", "[9, 1], [4, 5]");
    changes(marker("a \"b\"\n[c]"), "8] }\n", "8] }\n\"a \\\"b\\\"\\n[c]\" = [4, 5]\n");
    let rail = ConfigEdit::AddRail { name: "tram".into(), from: [0.0; 3], to: [9.0, 0.0, 0.0] };
    changes(rail, "high\n", "high\n\n[rails]\ntram = [[0, 0, 0], [9, 0, 0]]\n");
    for (old, new) in [
        ("", "[markers]\nwell = [4, 5]\n"),
        ("tick_rate = 30", "tick_rate = 30\n\n[markers]\nwell = [4, 5]\n"),
        ("[markers]\n[keys]\n", "[markers]\nwell = [4, 5]\n[keys]\n"),
        ("markers.a = [1, 1]\n", "markers.a = [1, 1]\nmarkers.well = [4, 5]\n"),
        ("markers = { a = [1, 1] }\n", "markers = { a = [1, 1], well = [4, 5] }\n"),
    ] {
        assert_eq!(marker("well").apply(old).as_deref(), Ok(new));
    }
}

#[test]
fn a_deleted_point_takes_its_line_or_its_comma() {
    let deleting = |keys, index| ConfigEdit::DeletePoint { point: id(keys, index) };
    changes(deleting("markers.start", None), "start = [2.0, 3]   # by the gate\n", "");
    changes(deleting("markers.patrol", Some(0)), "[1, 1], ", "");
    changes(deleting("markers.patrol", Some(1)), ", [9, 1]", "");
    changes(deleting("markers.exits.north", None), "north = [5, 0], ", "");
    changes(deleting("rails.gorge.points", Some(1)), "  [0, -5, 200],\n", "");
    changes(deleting("levels.cellar.markers.gate", None), "markers.gate = [3, 1]\n", "");
    let short = "[rails.a]\npoints = [[0, 0], [1, 1]]\nlining = {}\n[keys]\n";
    assert_eq!(deleting("rails.a.points", Some(0)).apply(short).as_deref(), Ok("[keys]\n"));
}

#[test]
fn keys_are_bound_renamed_and_unbound() {
    let bind = |input: &str, keys: &[&str]| ConfigEdit::Bind {
        input: input.into(),
        keys: keys.iter().map(|&key| key.into()).collect(),
    };
    changes(bind("Jump", &["J", "K"]), "\"Space\"", "[\"J\", \"K\"]");
    changes(bind("Punch", &["P"]), "high\n", "high\nPunch = \"P\"\n");
    changes(bind("Jump", &[]), "Jump = \"Space\" # high\n", "");
    changes(ConfigEdit::RenameInput { from: "Jump".into(), to: "Hop".into() }, "Jump", "Hop");
    assert!(bind("Jump", &["Spaec"]).apply(TOML).unwrap_err().contains("Space"));
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    let refusal = |edit: ConfigEdit, text| edit.apply(text).unwrap_err();
    let marker = |name: &str, x| ConfigEdit::AddMarker { name: name.into(), at: [x, 0.0, 0.0] };
    assert_eq!(refusal(marker("start", 0.0), TOML), "there is a marker `start` already");
    assert!(refusal(marker("a", 0.0), "[markers").starts_with("first mend `fight.toml`"));
    refusal(marker("a", f64::NAN), TOML);
    for point in [id("markers.patrol", Some(2)), id("markers.patrol", None), id("keys.Jump", None), id("", None)] {
        assert!(refusal(ConfigEdit::DeletePoint { point }, TOML).contains("no longer"));
    }
}
