//! From what a bot wants of its inputs to what a person's hands would do.

use std::f64::consts::TAU;

use fighttree_program::InputId;
use fighttree_runtime::{Actor, Skill, Stream, Ticket};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use crate::space::turned;
use crate::state::State;

/// Seconds over which a stick's error wanders. One drawn afresh on each tick would average out and do no harm.
const DRIFT: f64 = 0.5;
/// Larger numbers in a skill count as this, so that sums of ticks stay in range.
const LARGEST: f64 = 1e6;

/// A skill, in ticks and radians.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Limits {
    timing_error: f64,
    /// The least from one press to the next.
    gap: u64,
    stick_error: f64,
    /// The share of a stick's error that is left after a tick.
    stick_memory: f64,
    /// On each attentive tick.
    lapse_chance: f64,
    lapse_length: f64,
}

impl Limits {
    pub(super) fn new(skill: &Skill, tick_rate: u32) -> Self {
        let rate = f64::from(tick_rate);
        let limit = |number: f64| if number > 0.0 { number.min(LARGEST) } else { 0.0 };
        let presses = limit(skill.presses_per_second);
        Self {
            timing_error: limit(skill.timing_error) * rate,
            gap: if presses > 0.0 { limit(rate / presses).ceil() as u64 } else { 0 },
            stick_error: limit(skill.stick_error).to_radians(),
            stick_memory: libm::exp(-1.0 / (DRIFT * rate)),
            lapse_chance: limit(skill.lapses_per_minute) / (60.0 * rate),
            lapse_length: limit(skill.lapse_length) * rate,
        }
    }

    /// Ticks by which a finger is late. It cannot move before the bot has decided, so the error is one-sided: an
    /// exponential draw, whose mean and standard deviation are both `timing_error`.
    fn lateness(&self, stream: &mut Stream) -> u64 {
        (self.timing_error * exponential(stream)).round() as u64
    }

    /// A stick's error, a tick after it was `before`. At any moment it is normally distributed.
    fn drift(&self, before: Option<f64>, stream: &mut Stream) -> f64 {
        let fresh = self.stick_error * (2.0 * exponential(stream)).sqrt() * libm::cos(TAU * stream.uniform());
        let kept = self.stick_memory;
        before.map_or(fresh, |before| kept * before + (1.0 - kept * kept).sqrt() * fresh)
    }
}

fn exponential(stream: &mut Stream) -> f64 {
    -libm::log(1.0 - stream.uniform())
}

/// What a bot's words have asked of one input on this tick.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Wish {
    /// By `press`.
    pub(crate) tapped: bool,
    /// By a `hold` that starts.
    pub(crate) gripped: bool,
    /// By a `hold` that goes on.
    pub(crate) kept: bool,
    tilt: Option<(Ticket, DVec3)>,
}

impl Wish {
    /// The `tilt` that started last counts.
    pub(crate) fn tilt(&mut self, ticket: Ticket, tilt: DVec3) {
        if self.tilt.is_none_or(|(other, _)| other < ticket) {
            self.tilt = Some((ticket, tilt));
        }
    }

    fn is_held(&self) -> bool {
        self.gripped || self.kept
    }
}

/// The hands of the bot that plays one actor.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Hands {
    pub(super) actor: Actor,
    fingers: Vec<Finger>,
    /// The presses on their way, in the order wanted: a place in `fingers`, at most once, and the tick that it is due.
    presses: Vec<(usize, u64)>,
    /// The first tick on which another press can land.
    rested: u64,
    /// The first tick after the latest lapse.
    attentive: u64,
}

/// On one button or stick.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Finger {
    input: u32,
    wish: Wish,
    down: bool,
    /// The tick on which it is to come up. It presses again only after that.
    lifts: Option<u64>,
    tilt: DVec3,
    /// Radians.
    error: Option<f64>,
}

impl Hands {
    pub(super) fn new(actor: Actor) -> Self {
        Self { actor, fingers: Vec::new(), presses: Vec::new(), rested: 0, attentive: 0 }
    }

    pub(super) fn wish(&mut self, input: InputId) -> &mut Wish {
        let place = self.fingers.iter().position(|finger| finger.input == input.raw()).unwrap_or_else(|| {
            self.fingers.push(Finger { input: input.raw(), ..Finger::default() });
            self.fingers.len() - 1
        });
        &mut self.fingers[place].wish
    }

    /// Puts the buttons and sticks where the fingers have them.
    pub(super) fn keep_hold(&self, state: &mut State) {
        for finger in &self.fingers {
            let control = state.control_mut(self.actor, InputId::from_raw(finger.input));
            control.down |= finger.down;
            control.stick = finger.tilt;
        }
    }

    /// Does what it can of this tick's wishes. In a lapse the hands stay as they are, and presses wait.
    pub(super) fn work(&mut self, tick: u64, limits: &Limits, stream: &mut Stream, state: &mut State) {
        self.plan(tick, limits, stream);
        if tick >= self.attentive && stream.uniform() < limits.lapse_chance {
            self.attentive = tick + (limits.lapse_length * (0.5 + stream.uniform())).round() as u64;
        }
        if tick >= self.attentive {
            self.press(tick, limits, state);
            self.lift(tick, state);
            self.fingers.iter_mut().for_each(|finger| finger.steer(limits, stream));
            self.keep_hold(state);
        }
        self.fingers.iter_mut().for_each(|finger| finger.wish = Wish::default());
    }

    fn plan(&mut self, tick: u64, limits: &Limits, stream: &mut Stream) {
        for (place, finger) in self.fingers.iter_mut().enumerate() {
            let wish = finger.wish;
            if finger.down && !wish.is_held() && finger.lifts.is_none() {
                finger.lifts = Some(tick + limits.lateness(stream));
            }
            let wants_press = wish.tapped || if wish.kept { !finger.down } else { wish.gripped };
            if wants_press && self.presses.iter().all(|&(other, _)| other != place) {
                self.presses.push((place, tick + limits.lateness(stream)));
            }
        }
    }

    fn press(&mut self, tick: u64, limits: &Limits, state: &mut State) {
        while let Some(&(place, due)) = self.presses.first()
            && tick >= due.max(self.rested)
            && self.fingers[place].lifts.is_none()
        {
            let finger = &mut self.fingers[place];
            // A hold that was over before it landed is a tap.
            finger.down = finger.wish.is_held();
            let control = state.control_mut(self.actor, InputId::from_raw(finger.input));
            control.strike(true);
            control.down = true;
            self.rested = tick + limits.gap;
            self.presses.remove(0);
        }
    }

    fn lift(&mut self, tick: u64, state: &mut State) {
        for finger in &mut self.fingers {
            if finger.lifts.take_if(|due| *due <= tick).is_some() {
                let control = state.control_mut(self.actor, InputId::from_raw(finger.input));
                (finger.down, control.down, control.tree_released) = (false, false, true);
            }
        }
    }
}

impl Finger {
    fn steer(&mut self, limits: &Limits, stream: &mut Stream) {
        self.error = self.wish.tilt.map(|_| limits.drift(self.error, stream));
        self.tilt = self.wish.tilt.zip(self.error).map_or(DVec3::ZERO, |((_, tilt), error)| turned(tilt, error));
    }
}
