//! The rail builder, which lines a rail with floor and wall pieces.

use fighttree_nav::Spline;
use fighttree_runtime::{Stream, hash_of};
use glam::{DQuat, DVec3};
use serde::{Deserialize, Serialize};

use crate::{Error, Pose};

/// The most pieces that one rail is lined with.
const MOST_PIECES: f64 = 300_000.0;
/// The longest that any measure of a lining may be, in metres.
const LONGEST: f64 = 10_000.0;

/// Metres by which neighbours overlap, so that no ray slips between them.
const SEAM: f64 = 0.01;

/// How one rail is lined. All lengths are in metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lining {
    /// The rail's name. A level that has no such rail is left as it is, so one list can serve all of a game's levels.
    pub rail: String,
    /// From wall to wall, before roughness.
    pub width: f64,
    /// From the rail down to the floor, before roughness.
    pub depth: f64,
    /// From the floor to the top of the walls; 0 for a floor alone.
    pub height: f64,
    /// The side of a piece.
    pub piece: f64,
    /// The most that a piece stands out from its wall or floor, or back from it.
    pub roughness: f64,
    /// Seeds the offsets. A piece keeps its own when a point of the rail moves.
    pub seed: u64,
}

impl Default for Lining {
    fn default() -> Self {
        Self { rail: String::new(), width: 30.0, depth: 10.0, height: 30.0, piece: 10.0, roughness: 2.0, seed: 0 }
    }
}

/// A solid box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    /// Its middle.
    pub centre: DVec3,
    /// Takes +z to the way that the rail runs.
    pub rotation: DQuat,
    /// Half its sides, before it is turned.
    pub half_size: DVec3,
}

impl Lining {
    pub(crate) fn build(&self, spline: &Spline) -> Result<Vec<Block>, Error> {
        let Self { width, depth, height, piece, roughness, .. } = *self;
        let refuse = |problem| Err(Error::Rail { rail: self.rail.clone(), problem });
        let measures = [
            ("width", width, 0.1),
            ("depth", depth, 0.0),
            ("height", height, 0.0),
            ("piece", piece, 0.1),
            ("roughness", roughness, 0.0),
        ];
        for (name, value, least) in measures {
            if !(least..=LONGEST).contains(&value) {
                return refuse(format!("cannot be lined: `{name}` must be from {least} to {LONGEST} m, not {value}"));
            }
        }
        let [rings, columns, rows] =
            [spline.length(), width + 2.0 * roughness, height].map(|span| (span / piece).ceil());
        let pieces = (rings + 1.0) * (columns + 2.0 * rows);
        if pieces > MOST_PIECES {
            return refuse(format!("would take {pieces} pieces, and the most is {MOST_PIECES}: make `piece` larger"));
        }

        // Thick enough that neighbours overlap however they are offset, and that walls reach under the floor.
        let thickness = piece + 2.0 * roughness;
        let mut blocks = Vec::new();
        for ring in 0..=rings as u64 {
            let distance = ring as f64 * piece;
            let [before, frame, after] = [-piece, 0.0, piece].map(|ahead| spline.frame(distance + ahead));
            let rotation = Pose { position: frame.position, facing: frame.forward, up: frame.up }.rotation();
            let bend = frame.forward.distance(before.forward).max(frame.forward.distance(after.forward));
            let mut stream = Stream::new(hash_of(&(self.seed, ring)));
            let mut rough = || (2.0 * stream.uniform() - 1.0) * roughness;
            let mut add = |right: f64, up: f64, wide: f64, tall: f64| {
                // Pieces on the outside of a bend are further apart.
                let long = piece + bend * (right.abs() + up.abs() + thickness);
                let centre = frame.position + frame.right * right + frame.up * up;
                blocks.push(Block { centre, rotation, half_size: (DVec3::new(wide, tall, long) + SEAM) / 2.0 });
            };
            for column in 0..columns as u32 {
                let right = (f64::from(column) + 0.5 - columns / 2.0) * piece;
                add(right, rough() - depth - thickness / 2.0, piece, thickness);
            }
            for row in 0..rows as u32 {
                let sunk = if row == 0 { roughness } else { 0.0 };
                let up = (f64::from(row) + 0.5) * piece - depth - sunk / 2.0;
                for side in [-1.0, 1.0] {
                    add(side * (rough() + (width + thickness) / 2.0), up, thickness, piece + sunk);
                }
            }
        }
        Ok(blocks)
    }
}
