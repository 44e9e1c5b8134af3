//! The keys of each input.

use std::collections::BTreeSet;

use fighttree_program::Program;
use fighttree_project::{Binding, Keys};
use serde::Serialize;
use ts_rs::TS;

/// For the inputs that `[keys]` leaves out, in the order that they are given away.
const SPARE_BUTTONS: [&str; 14] = ["Space", "F", "E", "Q", "R", "C", "X", "Z", "V", "G", "1", "2", "3", "4"];
const SPARE_STICKS: [[&str; 4]; 3] = [["W", "A", "S", "D"], ["Up", "Left", "Down", "Right"], ["I", "J", "K", "L"]];

/// One of a game's inputs and its keys, by the names that `fight.toml` gives them.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Control {
    Button {
        input: String,
        keys: Vec<&'static str>,
    },
    /// The keys for up, left, down and right on the screen.
    Stick {
        input: String,
        ways: [Vec<&'static str>; 4],
    },
}

impl Control {
    /// One for each input, in the order declared. One without keys gets some that are free, so that it can be tried at
    /// once.
    pub(crate) fn all(program: &Program, bindings: &[Binding]) -> Vec<Self> {
        let bound = bindings.iter().flat_map(|binding| match &binding.keys {
            Keys::Button(keys) => keys.clone(),
            Keys::Stick { up, left, down, right } => [up, left, down, right].map(Vec::as_slice).concat(),
        });
        let used: BTreeSet<_> = bound.collect();
        let mut buttons = SPARE_BUTTONS.into_iter().filter(|key| !used.contains(key));
        let mut sticks = SPARE_STICKS.into_iter().filter(|keys| !keys.iter().any(|key| used.contains(key)));
        let controls = program.inputs.iter().map(|declared| {
            let input = declared.name.clone();
            match bindings.iter().find(|binding| binding.input == input).map(|binding| binding.keys.clone()) {
                Some(Keys::Button(keys)) => Self::Button { input, keys },
                Some(Keys::Stick { up, left, down, right }) => Self::Stick { input, ways: [up, left, down, right] },
                None if declared.is_stick => {
                    Self::Stick { input, ways: sticks.next().map(|keys| keys.map(|key| vec![key])).unwrap_or_default() }
                }
                None => Self::Button { input, keys: buttons.next().into_iter().collect() },
            }
        });
        controls.collect()
    }
}
