//! Reading an actor's buttons and sticks, and working them.

use fighttree_program::InputId;
use fighttree_program::math::ticks;
use fighttree_runtime::Failure;
use fighttree_runtime::Progress::Running;

use super::Context;
use crate::input::{Sitter, as_stick};
use crate::skill::Wish;
use crate::table::AnyRuns;
use crate::vocabulary::PRESS;

fn seat_number(seat: f64) -> Result<u32, Failure> {
    let number = seat as u32;
    if number > 0 && f64::from(number) == seat { Ok(number) } else { Err("a seat is a whole number from 1 up".into()) }
}

impl Context<'_, '_> {
    /// If the caller is a bot under a skill, it only asks its hands for an input.
    fn wish(&mut self, input: InputId) -> Option<&mut Wish> {
        self.kit.human.as_mut()?.wish(input)
    }
}

words! {
    cx;

    /// Gives this actor's inputs to the person or the bot in a seat. The latest actor to start this has the seat, and
    /// the one before gets it back afterwards.
    actor track controlled(seat: num = 1) {
        if cx.starting {
            let sitter = Sitter { run: cx.run()?, seat: seat_number(seat)? };
            cx.state().sitters.push(sitter);
        }
        Running
    }

    /// The actor that has a seat, or `none`.
    query seated(seat: num = 1) -> actor { cx.kit.state.seated(seat_number(seat)?) }

    /// Whether a button went down on this tick, or at most `within` ago. A press that has started a node is used up.
    /// An actor's own tracks run before its trees, so they see what those press on the next tick.
    actor query pressed(b: button, within: time = 0) -> bool {
        let within = ticks(within, cx.kit.tick_rate).unwrap_or(u64::MAX);
        let press = cx.kit.state.control(cx.actor()?, b).ticks_since_press(cx.call.is_in_tree());
        let is_pressed = press.is_some_and(|ago| u64::from(ago) <= within);
        if is_pressed {
            cx.call.use_up_if_it_starts_a_node(PRESS | u64::from(b.raw()));
        }
        is_pressed
    }

    /// Whether a button is down.
    actor query held(b: button) -> bool { cx.kit.state.is_held(cx.actor()?, b) }

    /// Whether a button came up on this tick.
    actor query released(b: button) -> bool {
        let (state, actor) = (&cx.kit.state, cx.actor()?);
        state.control(actor, b).was_down(cx.call.is_in_tree()) && !state.is_held(actor, b)
    }

    /// How a stick is tilted: a `vec` on x and z, of length at most 1.
    actor query stick(s: stick) -> vec { cx.kit.state.stick(cx.actor()?, s) }

    /// Taps one of this actor's buttons: it is down for this tick, and released on the next.
    actor bot action press(b: button) {
        let (actor, in_tree) = (cx.actor()?, cx.call.is_in_tree());
        if let Some(wish) = cx.wish(b) {
            wish.tapped = true;
        } else {
            let control = cx.state().control_mut(actor, b);
            control.strike(in_tree);
            control.down = true;
        }
    }

    /// Presses one of this actor's buttons, and keeps it down.
    actor bot track hold(b: button) {
        let (run, in_tree, starting) = (cx.run()?, cx.call.is_in_tree(), cx.starting);
        if let Some(wish) = cx.wish(b) {
            if starting { wish.gripped = true } else { wish.kept = true }
            // A save may have been made without a skill.
            cx.state().holds.stop(run);
        } else {
            if starting && !cx.kit.state.is_held(run.actor, b) {
                cx.state().control_mut(run.actor, b).strike(in_tree);
            }
            cx.state().holds.set(run, b);
        }
        Running
    }

    /// Keeps one of this actor's sticks tilted by the x and z of `v`, cut to length 1. The latest counts.
    actor bot track tilt(s: stick, live v: vec) {
        let run = cx.run()?;
        if let Some(wish) = cx.wish(s) {
            wish.tilt(run.ticket, as_stick(v));
            cx.state().tilts.stop(run);
        } else {
            cx.state().tilts.set(run, (s, as_stick(v)));
        }
        Running
    }
}
