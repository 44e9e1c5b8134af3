//! Blows, shots and damage. Health is the game's own variable: a hit only sends `Damaged`.

use fighttree_runtime::Progress::Running;
use fighttree_runtime::{Place, To, Value};
use glam::DVec3;

use super::context::given;
use crate::events::Event;
use crate::space::{cone, pace, radians, size};
use crate::world::{Harm, Request, Strike};
use crate::{Incident, Shot};

/// A direction drawn evenly from a cone around another, of a whole angle in radians.
fn scatter(direction: DVec3, angle: f64, [off, round]: [f64; 2]) -> DVec3 {
    let ahead = 1.0 - off * (1.0 - libm::cos(angle.min(std::f64::consts::TAU) / 2.0));
    let ((sin, cos), (a, b)) = (libm::sincos(round * std::f64::consts::TAU), direction.any_orthonormal_pair());
    direction * ahead + (a * cos + b * sin) * (1.0 - ahead * ahead).max(0.0).sqrt()
}

words! {
    cx;

    /// A blow: while it runs, it hits each other body once that comes within `reach` metres of this one's side and
    /// within a cone of the whole `angle` around its heading. It hits no teammate, nothing behind a wall and no prop
    /// that this actor holds. The target is sent `Damaged` and knocked away at `knockback` m/s; this actor is sent
    /// `Landed`.
    actor track collision(live reach: num, damage: num, kind: text = "", angle: angle = 120deg, knockback: num = 0) {
        let run = cx.run()?;
        let harm = Harm { by: Some(run.actor), amount: damage, kind: cx.keep(kind), knockback: pace(knockback) };
        let strike = cx.state().strikes.get_or(run, || Strike { reach, cone: cone(angle), harm, struck: Vec::new() });
        strike.reach = size(reach);
        cx.kit.scratch.incidents.extend(cx.starting.then_some(Incident::Attack(run.actor)));
        Running
    }

    /// Fires a shot from this actor's middle at `speed` m/s: at another actor's middle, or at a `vec` as if this actor
    /// stood there, so that `position + facing` is straight ahead. It passes teammates, and ends after `range` metres
    /// or at the first body or part of the level that it hits. Then this actor is sent `ShotHit`; a target is sent
    /// `Damaged` and knocked away at `knockback` m/s.
    ///
    /// `radius` is its own, in metres. `spread` is the whole cone within which its aim strays at random. It homes in on
    /// its target by `turn` a second, and falls by `gravity` m/s². Where it hits, it also damages all within `blast`
    /// metres that no wall shelters. `colour` is as for `look`.
    actor action fire(
        at: place, speed: num, damage: num, kind: text = "", range: num = 200, radius: num = 0.1, spread: angle = 0,
        turn: angle = 0, gravity: num = 0, blast: num = 0, knockback: num = 0, colour: text = ""
    ) {
        let (own, at) = (cx.body()?, given(at)?);
        if speed <= 0.0 {
            return Err("a shot's speed must be above 0".into());
        }
        let aim = cx.kit.state.aim(at, Some(own.actor));
        let mut direction = (aim - own.chest()).normalize_or(own.pose.facing);
        if spread > 0.0 {
            direction = scatter(direction, radians(spread), [cx.call.random(), cx.call.random()]);
        }
        let shot = Shot {
            position: own.chest(),
            velocity: direction * speed.min(1e5),
            radius: size(radius),
            colour: cx.keep(colour),
            harm: Harm { by: Some(own.actor), amount: damage, kind: cx.keep(kind), knockback: pace(knockback) },
            team: None,
            target: if matches!(at, Place::Actor(_)) { at } else { Place::Point(aim.into()) },
            range: size(range),
            turn: radians(turn),
            gravity: size(gravity),
            blast: size(blast),
            ticks: 0,
        };
        cx.state().shots.push(shot);
        cx.kit.scratch.incidents.push(Incident::Attack(own.actor));
    }

    /// Where the shots now are that would hit this actor `within` some time, or miss it by at most `margin` metres, if
    /// it and they kept their velocity. Its own, its teammates' and those that a wall will stop are left out.
    actor query incoming(within: time = 1s, margin: num = 0) -> set vec {
        let (own, state) = (cx.sensing_body()?, &cx.kit.state);
        for shot in &state.shots {
            let meeting = shot.meets(&own, state, size(within), size(margin));
            if meeting.is_some_and(|point| cx.host.cast(shot.position, point).is_none()) {
                cx.kit.scratch.members.push(Value::Vec(shot.position.to_array()));
            }
        }
    }

    /// Sends `Damaged` to an actor, wherever it is and whatever its team, unless it is invulnerable.
    action damage(x: actor, amount: num, kind: text = "", knockback: num = 0) {
        let harm = Harm { by: cx.call.caller(), amount, kind: cx.keep(kind), knockback: pace(knockback) };
        cx.request(Request::Damage { target: given(x)?, harm });
    }

    /// Sends this actor `Destroyed`, with `by` as the sender, the first time that it calls this. It does not despawn.
    actor action destroy(kind: text = "", by: actor = none) {
        let actor = cx.actor()?;
        if !cx.kit.state.destroyed.has(actor) {
            cx.state().destroyed.get_or(actor, || ());
            cx.kit.scratch.incidents.push(Incident::Destroyed(actor));
            let event = Event::Destroyed { kind: cx.keep(kind) };
            cx.kit.post.send(&mut cx.call.stage, by, To::Actor(actor), event);
        }
    }

    /// Keeps this actor from being damaged or grabbed. Its body still stops shots.
    actor track invulnerable() {
        let run = cx.run()?;
        cx.state().shields.set(run, ());
        Running
    }

    /// Puts this actor in a team, whose members' blows, shots and throws pass each other by. The latest counts.
    actor track team(name: text) {
        if cx.starting {
            let (run, name) = (cx.run()?, cx.keep(name));
            cx.state().teams.set(run, name);
        }
        Running
    }
}
