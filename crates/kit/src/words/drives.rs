//! The words that move a body. One drive owns it at a time: the latest to start.

use fighttree_runtime::Progress::Running;
use fighttree_runtime::{Failure, Progress};

use super::Context;
use super::context::given;
use crate::input::as_stick;
use crate::space::{EDGE, TOP_SPEED, pace, radians, size};
use crate::world::{Drive, Face, Order, Request};

impl Context<'_, '_> {
    /// Keeps a drive's order up to date, and says how step 5 has found it going.
    pub(super) fn drive(&mut self, order: Order) -> Result<Progress, Failure> {
        let run = self.run()?;
        if self.starting {
            self.state().mover(run.actor);
        }
        let drive = self.state().drives.get_or(run, || Drive::new(order));
        drive.order = order;
        drive.progress()
    }
}

words! {
    cx;

    /// Walks a path to a goal at `speed` m/s, round walls and other bodies. It is done on arrival, at a standstill, or
    /// as soon as no more than `within` metres are left, without slowing. A `vec` is read once; an actor is kept up
    /// with, and reached on touching it.
    ///
    /// It fails if the goal is out of reach, or if it gets nowhere for 2 s. Waiting behind other walkers is not that.
    actor drive track move_to(goal: place, live speed: num, within: num = 0) {
        cx.drive(Order::MoveTo { goal: given(goal)?, speed: pace(speed), within: size(within) })?
    }

    /// Walks to each marker of a group in turn at `speed` m/s, and is sent `Waypoint` at each. It is done at the last,
    /// unless it is `looping`. With `from_nearest` it starts at the nearest marker, which takes up a route that was
    /// left. It fails as `move_to` does.
    actor drive track walk_route(
        group: marker_group, live speed: num, looping: bool = false, from_nearest: bool = false
    ) {
        if cx.starting && cx.kit.layout.group(cx.text(group)).is_empty() {
            return Err(format!("the level has no markers in the group \"{}\"", cx.text(group)).into());
        }
        let group = cx.keep(group);
        cx.drive(Order::WalkRoute { group, speed: pace(speed), looping, from_nearest })?
    }

    /// Keeps walking paths to a target at up to `speed` m/s, and stops `keep` metres short of it. It gets as near as it
    /// can to one that stands where it cannot, and waits while no path leads there. It fails only if the target is
    /// gone.
    actor endless drive track follow(live target: place, live speed: num, live keep: num = 0) {
        cx.drive(Order::Follow { target: given(target)?, speed: pace(speed), keep: size(keep) })?
    }

    /// Keeps running from a place at `speed` m/s, by the most open way.
    actor endless drive track flee(live from: place, live speed: num) {
        cx.drive(Order::Flee { from: given(from)?, speed: pace(speed) })?
    }

    /// Circles a place at `radius` metres and `speed` m/s: counter-clockwise from above, or clockwise if that is
    /// negative. It takes a path round any wall in the way, and goes slower on a circle too tight for its body's
    /// acceleration. Where it cannot get on, it backs off and goes the other way round.
    actor endless drive track orbit(live around: place, live radius: num, live speed: num) {
        let speed = speed.clamp(-TOP_SPEED, TOP_SPEED);
        cx.drive(Order::Orbit { around: given(around)?, radius: size(radius), speed })?
    }

    /// Goes where a stick points, in world space, at up to `speed` m/s: `steer(stick(Move), 5)`. It avoids nothing, and
    /// slides along what it meets.
    actor endless drive track steer(live stick: vec, live speed: num) {
        cx.drive(Order::Steer { velocity: as_stick(stick) * pace(speed) })?
    }

    /// Turns toward a place by at most `turn` a second, and pushes along its own nose with `force` m/s², backwards if
    /// that is negative. Its top speed is `force` over its body's `drag`. It searches no path and avoids nothing.
    actor endless drive track thrust(live toward: place, live force: num, live turn: angle) {
        cx.drive(Order::Thrust { toward: given(toward)?, force: force.clamp(-EDGE, EDGE), turn: radians(turn) })?
    }

    /// Pushes with a steady `force` in m/s², against its body's `drag`, and faces the way it goes.
    actor endless drive track push(live force: vec) { cx.drive(Order::Push { force: force.clamp_length_max(EDGE) })? }

    /// Makes this actor a free body in three dimensions: it falls, also from a hover, bounces, topples and comes to
    /// rest. It keeps its velocity and its `spin`, and rights itself afterwards.
    actor endless drive track tumble() { cx.drive(Order::Tumble)? }

    /// Turns this actor to face a place by at most `turn` a second, whichever way a drive takes it. The latest counts.
    actor track face(live place: place, live turn: angle = 720deg) {
        let (run, place) = (cx.run()?, given(place)?);
        cx.state().mover(run.actor);
        cx.state().faces.set(run, Face { place, turn: radians(turn) });
        Running
    }

    /// Leaps `height` metres up under its body's gravity, with any drive. It works in the air too: test `grounded`
    /// first.
    actor action jump(height: num = 1) {
        cx.request(Request::Jump { actor: cx.actor()?, height: size(height) });
    }
}
