//! Riding along the level's splines.

use fighttree_nav::Spline;
use fighttree_runtime::{Actor, Failure};
use glam::{DVec2, Vec3Swizzles};

use super::Context;
use super::context::Phrase;
use crate::input::as_stick;
use crate::space::{EDGE, TOP_SPEED, pace, size};
use crate::world::{Order, Ride, Rider};

impl Context<'_, '_> {
    fn rail(&self, name: Phrase) -> Result<&Spline, Failure> {
        let name = self.text(name);
        self.kit.layout.rail(name).ok_or_else(|| format!("the level has no rail \"{name}\"").into())
    }

    fn rider(&self, actor: Actor) -> Rider {
        let rider = match self.past() {
            Some(past) if self.call.caller() != Some(actor) => past.rider(actor),
            _ => self.kit.state.movers.get(actor).and_then(|mover| mover.rider),
        };
        rider.unwrap_or_default()
    }
}

words! {
    cx;

    /// Flies along a rail at `speed` m/s, from the point nearest to this actor, and straight on past its ends. The
    /// stick's x moves it right of the rail and its z up, at `agility` m/s, as far as `limits.x` and `limits.y` metres
    /// either way. What it runs into holds it back or pushes it aside. An actor that has just been placed starts at
    /// full speed.
    actor endless drive track ride(
        rail: rail_name, live speed: num, live stick: vec = vec(0, 0, 0), live limits: vec = vec(0, 0, 0),
        live agility: num = 10
    ) {
        let ride = Ride {
            rail: cx.keep(rail),
            speed: speed.clamp(-TOP_SPEED, TOP_SPEED),
            stick: as_stick(stick).xz(),
            limits: DVec2::new(size(limits.x), size(limits.y)),
            agility: pace(agility),
        };
        if cx.starting {
            // So that `progress` and `offset` are right on its first tick.
            let own = cx.body()?;
            let rider = Rider::at(cx.rail(rail)?, ride.rail, own.pose.position);
            cx.state().mover(own.actor).rider.get_or_insert(rider);
        }
        cx.drive(Order::Ride(ride))?
    }

    /// Metres along its rail that this actor has come, or had when it last rode; 0 if it never has.
    actor query progress -> num { cx.rider(cx.actor()?).progress }

    /// Metres along its rail that it has come, or had when it last rode; 0 if it never has.
    field progress -> num {
        let owner = cx.owner()?;
        cx.rider(owner).progress
    }

    /// Metres that this actor is right of its rail, as x, and above it, as y.
    actor query offset -> vec { cx.rider(cx.actor()?).offset.extend(0.0) }

    /// Metres that it is right of its rail, as x, and above it, as y.
    field offset -> vec {
        let owner = cx.owner()?;
        cx.rider(owner).offset.extend(0.0)
    }

    /// Whether this actor's offset is at one of its limits. A limit of 0 does not count.
    actor query at_limit -> bool { cx.rider(cx.actor()?).at_limit }

    /// Whether its offset is at one of its limits. A limit of 0 does not count.
    field at_limit -> bool {
        let owner = cx.owner()?;
        cx.rider(owner).at_limit
    }

    /// Metres from a rail's first point to its last.
    query rail_length(rail: rail_name) -> num { cx.rail(rail)?.length() }

    /// The point `distance` metres along a rail, also past its ends, and `offset` from there: x right, y up and z
    /// further along.
    query rail_point(rail: rail_name, distance: num, offset: vec = vec(0, 0, 0)) -> vec {
        let frame = cx.rail(rail)?.frame((distance + offset.z).clamp(-EDGE, EDGE));
        frame.position + frame.right * offset.x + frame.up * offset.y
    }
}
