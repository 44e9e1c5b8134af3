//! Buttons and sticks: each actor's own, and those of the people in the seats.

use fighttree_program::InputId;
use fighttree_runtime::Actor;
use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use crate::state::State;
use crate::table::Run;

/// What a person is doing with a seat's inputs. It counts from the next tick, for whichever actor then has the seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub(crate) taken: bool,
    hands: Vec<(InputId, Hand)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Hand {
    down: bool,
    /// It went down since the last tick, though it may be up again.
    struck: bool,
    stick: DVec3,
}

impl Seat {
    /// Says whether a person sits here. While one does, the game's bot does not play this seat.
    pub fn set_taken(&mut self, taken: bool) {
        self.taken = taken;
    }

    /// Holds a button down, or lets it go. A press and a release between two ticks still count as a press.
    pub fn set_button(&mut self, button: InputId, down: bool) {
        let hand = entry(&mut self.hands, button);
        hand.struck |= down && !hand.down;
        hand.down = down;
    }

    /// Tilts a stick along x and z. It is cut to length 1.
    pub fn set_stick(&mut self, stick: InputId, tilt: DVec2) {
        entry(&mut self.hands, stick).stick = tilted(tilt);
    }

    /// Whether a button is held down.
    pub fn is_down(&self, button: InputId) -> bool {
        self.hand(button).down
    }

    /// Whether a stick is as [`set_stick`](Self::set_stick) would leave it.
    pub fn is_tilted(&self, stick: InputId, tilt: DVec2) -> bool {
        self.hand(stick).stick == tilted(tilt)
    }

    fn hand(&self, input: InputId) -> Hand {
        self.hands.iter().find(|(id, _)| *id == input).map(|&(_, hand)| hand).unwrap_or_default()
    }

    pub(crate) fn rename(&mut self, rename: impl Fn(&mut InputId) -> bool) {
        rename_all(&mut self.hands, rename);
    }
}

fn tilted(tilt: DVec2) -> DVec3 {
    if tilt.is_finite() { as_stick(DVec3::new(tilt.x, 0.0, tilt.y)) } else { DVec3::ZERO }
}

/// On x and z, and of length at most 1.
pub(crate) fn as_stick(tilt: DVec3) -> DVec3 {
    tilt.with_y(0.0).clamp_length_max(1.0)
}

fn entry<T: Default>(list: &mut Vec<(InputId, T)>, input: InputId) -> &mut T {
    let place = list.binary_search_by_key(&input, |(id, _)| *id).unwrap_or_else(|place| {
        list.insert(place, (input, T::default()));
        place
    });
    &mut list[place].1
}

/// Keeps the entries for which `rename` has a new id.
fn rename_all<T>(list: &mut Vec<(InputId, T)>, rename: impl Fn(&mut InputId) -> bool) {
    list.retain_mut(|(id, _)| rename(id));
    list.sort_by_key(|(id, _)| *id);
}

/// The inputs of one actor that have ever been worked.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pad(Vec<(InputId, Control)>);

impl Pad {
    pub(crate) fn rename(&mut self, rename: impl Fn(&mut InputId) -> bool) {
        rename_all(&mut self.0, rename);
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Control {
    /// Ticks since a press that has not been used up.
    press: Option<u32>,
    /// The same for the actor's own tracks. They run before its trees, so they hear of a tree's press a tick later.
    tracks_press: Option<u32>,
    /// What its trees have done on this tick: pressed it, and let it go.
    tree_pressed: bool,
    pub(crate) tree_released: bool,
    /// Its trees let it go on the last tick.
    late_release: bool,
    /// Down for this tick, by `press` or by a person.
    pub(crate) down: bool,
    /// Held as the last tick ended.
    was_held: bool,
    /// The tilt on this tick by a person, or by a bot under a skill.
    pub(crate) stick: DVec3,
}

impl Control {
    pub(crate) fn strike(&mut self, in_tree: bool) {
        self.press = Some(0);
        if in_tree { self.tree_pressed = true } else { self.tracks_press = Some(0) }
    }

    pub(crate) fn use_up(&mut self) {
        (self.press, self.tracks_press) = (None, None);
    }

    pub(crate) fn ticks_since_press(self, in_tree: bool) -> Option<u32> {
        if in_tree { self.press } else { self.tracks_press }
    }

    /// Whether it has just come up, given that it is not held.
    pub(crate) fn was_down(self, in_tree: bool) -> bool {
        self.was_held || (self.late_release && !in_tree)
    }
}

/// A run of `controlled`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Sitter {
    pub(crate) run: Run,
    pub(crate) seat: u32,
}

impl State {
    pub(crate) fn control(&self, actor: Actor, input: InputId) -> Control {
        let found = self.pads.get(actor).and_then(|pad| pad.0.iter().find(|(id, _)| *id == input));
        found.map(|&(_, control)| control).unwrap_or_default()
    }

    pub(crate) fn control_mut(&mut self, actor: Actor, input: InputId) -> &mut Control {
        entry(&mut self.pads.get_or(actor, Pad::default).0, input)
    }

    pub(crate) fn is_held(&self, actor: Actor, button: InputId) -> bool {
        self.control(actor, button).down || self.holds.of(actor).any(|&held| held == button)
    }

    /// The latest `tilt` outranks a person.
    pub(crate) fn stick(&self, actor: Actor, stick: InputId) -> DVec3 {
        let tilted = self.tilts.of(actor).rfind(|(id, _)| *id == stick);
        tilted.map_or_else(|| self.control(actor, stick).stick, |&(_, tilt)| tilt)
    }

    pub(crate) fn seated(&self, seat: u32) -> Option<Actor> {
        self.sitters.iter().rfind(|sitter| sitter.seat == seat).map(|sitter| sitter.run.actor)
    }

    pub(crate) fn is_played_by_bot(&self, actor: Actor) -> bool {
        let is_free = |seat| self.seats.get(&seat).is_none_or(|seat| !seat.taken);
        let mut own = self.sitters.iter().filter(|sitter| sitter.run.actor == actor);
        own.any(|sitter| is_free(sitter.seat) && self.seated(sitter.seat) == Some(actor))
    }

    /// Hands what people are doing to the actors in their seats.
    pub(crate) fn take_input(&mut self) {
        let mut seats = std::mem::take(&mut self.seats);
        for (&number, seat) in &mut seats {
            let actor = self.seated(number);
            for (input, hand) in &mut seat.hands {
                if let Some(actor) = actor {
                    let control = self.control_mut(actor, *input);
                    control.down |= hand.down || hand.struck;
                    if hand.struck {
                        control.strike(false);
                    }
                    control.stick = hand.stick;
                }
                hand.struck = false;
            }
        }
        self.seats = seats;
    }

    /// Lets a tick pass for the buttons. Those of a frozen actor keep its presses and releases for when it moves again.
    pub(crate) fn age_input(&mut self) {
        for (actor, pad) in self.pads.iter_mut() {
            let is_frozen = self.frozen.has(actor);
            for (input, control) in &mut pad.0 {
                let held = control.down || self.holds.of(actor).any(|held| held == input);
                control.was_held = held || (is_frozen && control.was_held);
                control.press = control.press.map(|ticks| ticks.saturating_add(u32::from(!is_frozen)));
                let older = control.tracks_press.map(|ticks| ticks.saturating_add(1));
                control.tracks_press = if std::mem::take(&mut control.tree_pressed) { Some(0) } else { older };
                control.late_release = std::mem::take(&mut control.tree_released);
                (control.down, control.stick) = (false, DVec3::ZERO);
            }
        }
    }
}
