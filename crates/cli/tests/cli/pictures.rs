use std::ops::Range;

use tiny_skia::Pixmap;

use crate::support::{Desk, SPLIT_MAP};

const WALL: u32 = 0x59616E;
/// The first two colours of a type that leads alone.
const BLUE: u32 = 0x5AA9F0;
const ORANGE: u32 = 0xF29400;

/// The columns of the map in which a colour is, or an empty range.
fn columns_of(desk: &Desk, colour: u32, rows: Range<u32>) -> Range<u32> {
    let picture = Pixmap::load_png(desk.path("p.png")).unwrap();
    let is_colour =
        |x, y| picture.pixel(x, y).is_some_and(|it| u32::from_be_bytes([0, it.red(), it.green(), it.blue()]) == colour);
    let columns: Vec<_> = (0..picture.width() - 360).filter(|&x| rows.clone().any(|y| is_colour(x, y))).collect();
    columns.first().zip(columns.last()).map_or(0..0, |(&first, &last)| first..last + 1)
}

/// The rows that a map takes at the least.
const MAP: Range<u32> = 84..504;

#[test]
fn a_level_is_drawn_with_its_walls_where_they_are() {
    let desk = Desk::with(&[("hall.map", SPLIT_MAP)]);
    desk.fight("level hall.map --tile-size 10 --picture p.png", 0);
    let across = columns_of(&desk, WALL, 400..401);
    let picture = Pixmap::load_png(desk.path("p.png")).unwrap();
    let is_wall =
        |tile: u32| picture.pixel(across.start + across.len() as u32 * (2 * tile + 1) / 10, 400).unwrap().red() == 0x59;
    assert_eq!([0, 1, 2, 3, 4].map(is_wall), [false, false, false, true, false]);
}

#[test]
fn a_trail_changes_colour_with_its_node() {
    let desk = Desk::game(
        "actor Rover { body(); ai Brain reactive {
           node Second when position.x > 30 { move_to(vec(40, 0, 0), 5) }
           node First { move_to(vec(40, 0, 0), 5) }
         } }
         scenario Main { spawn Rover() }",
    );
    desk.fight("run --seconds 8 --picture p.png", 0);
    let (first, second) = (columns_of(&desk, BLUE, MAP), columns_of(&desk, ORANGE, MAP));
    assert!(first.end.abs_diff(second.start) < 8, "{first:?} {second:?}");
    assert!((2.5..3.6).contains(&(first.len() as f64 / second.len() as f64)), "{first:?} {second:?}");
}

#[test]
fn a_teleport_leaves_a_gap() {
    let drawn = |how: &str| {
        let desk = Desk::game(&format!(
            "actor Rover {{ body(); controlled(); at 5t: {how} }}\nscenario Main {{ spawn Rover() }}"
        ));
        desk.fight("run --seconds 3 --picture p.png", 0);
        let picture = Pixmap::load_png(desk.path("p.png")).unwrap();
        (200..1200).filter(|&x| MAP.clone().any(|y| picture.pixel(x, y).unwrap().red() == 0x5A)).count() > 500
    };
    assert!(drawn("move_to(vec(20, 0, 0), 9)"));
    assert!(!drawn("teleport(vec(20, 0, 0))"));
}

#[test]
fn a_crowd_behind_a_lead_has_no_strong_colour() {
    let desk = Desk::game(
        "actor Rover { body(); move_to(position + vec(40, 0, 0), 9) }
         actor Extra { body(); move_to(position + vec(40, 0, 0), 9) }
         scenario Main { spawn Rover(); for i in 1..7 { spawn Extra(at: vec(0, 0, i)) } }",
    );
    desk.fight("run --seconds 4 --picture p.png", 0);
    assert!(columns_of(&desk, BLUE, MAP).len() > 1000);
    assert!(columns_of(&desk, ORANGE, MAP).is_empty());
}

#[test]
fn odd_runs_still_give_a_picture() {
    let far = "actor Rover { body(); at 2t: teleport(vec(900000, 0, 0)); at 4t: despawn(self) }
        scenario Main { spawn Rover() }";
    let fleeting = "actor Spark { body(); despawn(self) }\nscenario Main { every 1t: spawn Spark() }";
    for source in ["", far, fleeting] {
        for flags in ["--ticks 0", "--ticks 1", "--ticks 9", "--ticks 9 --level hall.map"] {
            let desk = Desk::with(&[("main.fight", source), ("hall.map", SPLIT_MAP)]);
            desk.fight(&format!("run {flags} --picture p.png"), 0);
            assert!((500..2000).contains(&Pixmap::load_png(desk.path("p.png")).unwrap().width()));
        }
    }
}
