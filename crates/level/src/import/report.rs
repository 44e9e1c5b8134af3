//! What a reader saw and guessed.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

const MAX_WARNINGS: usize = 50;

/// What was seen and guessed in reading a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The kind of file.
    pub format: Format,
    /// Every layer, in the order of the file: `group/layer` in Tiled, `layer` and `layer/value` in LDtk.
    pub layers: Vec<String>,
    /// Those of `layers` that were taken for walls.
    pub wall_layers: Vec<String>,
    /// What the designer may not have meant.
    pub warnings: Vec<String>,
}

impl Report {
    pub(crate) fn new(format: Format) -> Self {
        Self { format, layers: Vec::new(), wall_layers: Vec::new(), warnings: Vec::new() }
    }

    pub(crate) fn warn(&mut self, warning: String) {
        match self.warnings.len().cmp(&MAX_WARNINGS) {
            Ordering::Less if !self.warnings.contains(&warning) => self.warnings.push(warning),
            Ordering::Equal if !self.warnings.contains(&warning) => {
                self.warnings.push("there are more warnings".into())
            }
            _ => {}
        }
    }
}

/// A kind of level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// `.tmx`, `.tmj` or `.json`.
    Tiled,
    /// `.ldtk`.
    Ldtk,
    /// `.map`.
    MovingAi,
    /// `.obj`.
    Obj,
    /// `.gltf` or `.glb`.
    Gltf,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Tiled => "Tiled",
            Self::Ldtk => "LDtk",
            Self::MovingAi => "Moving AI",
            Self::Obj => "OBJ",
            Self::Gltf => "glTF",
        })
    }
}
