//! Props and grapples: one actor carrying another.

use fighttree_runtime::Progress::Running;

use super::context::given;
use crate::space::{pace, radians, within_world};
use crate::world::{Grab, Grip, Harm, Request, Throw};

words! {
    cx;

    /// Picks up another actor as a prop when the world next moves, however far away it is, and carries it until `drop`
    /// or `throw`. The prop is sent `PickedUp`. `offset` is where it is carried, in metres: x to the right, y up and z
    /// ahead. It fails if this actor holds a prop already, or the other is held. Of two who reach for one on a tick,
    /// the first gets it.
    actor action pick_up(x: actor, offset: vec = vec(0, 1, 0.8)) {
        let (holder, prop) = (cx.actor()?, given(x)?);
        if cx.kit.state.load(holder, Grip::is_prop).is_some() {
            return Err("it holds a prop already".into());
        }
        cx.kit.state.can_carry(holder, prop).map_err(|refusal| refusal.reason())?;
        cx.request(Request::PickUp { holder, prop, offset: within_world(offset) });
    }

    /// Lets go of this actor's prop, which is sent `Dropped`. Without one it does nothing.
    actor action drop() { cx.request(Request::Drop { holder: cx.actor()? }) }

    /// Throws this actor's prop, or else the actor that it is grabbing, at `speed` m/s. That is sent `Dropped`, and no
    /// drive but `tumble` moves it until it lands. On its way it hits each body once as a `collision` does. It fails if
    /// nothing is held.
    ///
    /// It flies on the low arc that comes down `at` a place, or as far towards that as it can. Without one it goes
    /// ahead, `pitch` above the level.
    actor action throw(
        speed: num = 15, damage: num = 0, kind: text = "", at: place = none, pitch: angle = 15deg, knockback: num = 0
    ) {
        let holder = cx.actor()?;
        let state = &cx.kit.state;
        let load = state.load(holder, Grip::is_prop).or(state.load(holder, Grip::is_grab)).ok_or("it holds nothing")?;
        let at = at.map(|at| state.position(at));
        let harm = Harm { by: Some(holder), amount: damage, kind: cx.keep(kind), knockback: pace(knockback) };
        let pitch = radians(pitch.abs().min(90.0)).copysign(pitch);
        cx.request(Request::Throw(Throw { holder, load, speed: pace(speed), at, pitch, harm }));
    }

    /// The prop that this actor holds, or `none`.
    actor query holding -> actor { cx.kit.state.load(cx.actor()?, Grip::is_prop) }

    /// The prop that it holds, or `none`.
    field holding -> actor {
        let owner = cx.owner()?;
        cx.kit.state.load(owner, Grip::is_prop)
    }

    /// Who holds this actor, as a prop or in a grab; `none` if nobody does.
    actor query holder -> actor { cx.kit.state.carried.get(cx.actor()?).map(|carry| carry.holder) }

    /// Who holds it, as a prop or in a grab; `none` if nobody does.
    field holder -> actor {
        let owner = cx.owner()?;
        cx.kit.state.carried.get(owner).map(|carry| carry.holder)
    }

    /// Takes hold of another actor when the world next moves, and carries it face to face at `offset`, which is as for
    /// `pick_up`. The other is sent `Grabbed`. It fails if the other is held or invulnerable, calls `break_free()` or
    /// is despawned, and is done when this actor throws it.
    actor track grab(x: actor, live offset: vec = vec(0, 0, 1)) {
        let (run, target) = (cx.run()?, given(x)?);
        let grab = cx.state().grabs.get_or(run, || Grab { target, offset, ended: None });
        grab.offset = within_world(offset);
        match grab.ended {
            None => Running,
            Some(ended) => ended.map(|()| fighttree_runtime::Progress::Done).map_err(|refusal| refusal.reason())?,
        }
    }

    /// Whether this actor has another in its `grab`.
    actor query grabbing -> bool { cx.kit.state.load(cx.actor()?, Grip::is_grab).is_some() }

    /// Whether another actor has this one in its `grab`. It holds on the same ticks as that one's `grabbing`.
    actor query grabbed -> bool { cx.kit.state.carried.get(cx.actor()?).is_some_and(|carry| carry.grip.is_grab()) }

    /// Gets this actor out of a grab, or out of the hands that hold it as a prop, when the world next moves.
    actor action break_free() { cx.request(Request::BreakFree { actor: cx.actor()? }) }

    /// Makes `signalled(name)` hold on the next tick for this actor and for the other in its grab, so that their trees
    /// move in step.
    actor action signal(name: text) {
        let request = Request::Signal { actor: cx.actor()?, name: cx.keep(name) };
        cx.request(request);
    }

    /// Whether this actor, or the other in its grab, gave this signal on the last tick.
    actor query signalled(name: text) -> bool {
        let actor = cx.actor()?;
        cx.kit.state.signals.iter().any(|signal| signal.to == actor && cx.call.stage.text(signal.name) == cx.text(name))
    }
}
