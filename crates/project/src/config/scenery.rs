//! `[scenery]`: how a level is drawn. None of it changes the game.

use super::reader::{Value, all};

/// How a level is drawn. A colour is as in CSS, and empty for the host's choice.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenery {
    /// The sky at the horizon, and the haze.
    pub sky: String,
    /// What faces up.
    pub floor: String,
    /// All else.
    pub walls: String,
    /// The lowest and the highest that a 2D map's walls are drawn, in metres.
    pub wall_height: [f64; 2],
}

impl Default for Scenery {
    fn default() -> Self {
        Self { sky: String::new(), floor: String::new(), walls: String::new(), wall_height: [2.0; 2] }
    }
}

impl Scenery {
    pub(super) fn read(table: Value) -> Self {
        let fields = table.fields(&["sky", "floor", "walls", "wall_height"]);
        let colour = |key| fields.get(key).and_then(|colour| colour.text("a colour")).unwrap_or_default().to_owned();
        let wall_height = fields.get("wall_height").and_then(heights).unwrap_or(Self::default().wall_height);
        Self { sky: colour("sky"), floor: colour("floor"), walls: colour("walls"), wall_height }
    }
}

fn heights(value: Value) -> Option<[f64; 2]> {
    match all(value.one_or_many(), |height| height.number(0.1..=1000.0, "metres"))?[..] {
        [height] => Some([height; 2]),
        [lowest, highest] if lowest <= highest => Some([lowest, highest]),
        _ => value.refuse("a height, or `[lowest, highest]`"),
    }
}
