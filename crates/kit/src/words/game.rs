//! The game as a whole: its end, its measures and its levels.

use fighttree_program::ActorTypeId;
use fighttree_runtime::Progress::Running;
use glam::{DVec2, Vec3Swizzles};

use crate::world::Request;
use crate::{Incident, Outcome};

words! {
    cx;

    /// Ends the game as won, unless it has ended already.
    action win() { cx.state().outcome.get_or_insert(Outcome::Won); }

    /// Ends the game as lost, unless it has ended already.
    action lose() {
        if cx.kit.state.outcome.is_none() {
            cx.state().outcome = Some(Outcome::Lost);
            cx.kit.scratch.incidents.push(Incident::Lost(cx.call.origin()));
        }
    }

    /// Records a number for playtests. The last value given to a name counts.
    action metric(name: text, value: num) {
        let (name, metrics) = (name.read(cx.call), &mut cx.kit.state.metrics);
        match metrics.get_mut(name) {
            Some(known) => *known = value,
            None => _ = metrics.insert(name.into(), value),
        }
    }

    /// Changes to another level at the end of this tick, and sends `LevelLoaded` to all. Scenarios and top-level
    /// variables stay. Every actor is despawned but `keep`, those that are `persistent()` and those spawned on this
    /// tick; they stay where they are. It fails if there is no such level.
    action load_level(name: text, keep: actor = none) {
        let name = cx.text(name).to_owned();
        cx.host.prepare_level(&name).map_err(|error| error.to_string())?;
        cx.state().next_level = Some(name);
        for actor in cx.call.stage.members(ActorTypeId::ANY).to_vec() {
            if Some(actor) != keep && cx.kit.state.stayers.latest(actor).is_none() {
                cx.call.stage.despawn(actor);
            }
        }
    }

    /// Keeps this actor through `load_level`.
    actor track persistent() {
        let run = cx.run()?;
        cx.state().stayers.set(run, ());
        Running
    }

    /// Puts up a wall of any height between two points, `thickness` metres thick. Bodies, rays, shots and paths all
    /// meet it from this moment on.
    test action wall(from: vec, to: vec, thickness: num = 0.5) {
        if thickness < 0.01 {
            return Err("a wall must be at least 0.01 m thick".into());
        }
        let (from, to) = (from.xz(), to.xz());
        let along: DVec2 = (to - from).try_normalize().ok_or("its two ends are the same, as seen from above")?;
        let side = along.perp() * (thickness / 2.0);
        let outline = vec![from - side, to - side, to + side, from + side];
        cx.kit.navigator.add_wall(&outline).map_err(|error| error.to_string())?;
        cx.state().walls.push(outline);
        cx.host.set_walls(&cx.kit.state.walls);
        cx.request(Request::Replan);
    }
}
