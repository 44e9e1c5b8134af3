//! Having a body, and what can be read of it.

use fighttree_runtime::Actor;
use fighttree_runtime::Progress::Running;
use glam::DVec3;

use super::Context;
use crate::space::{CLEAR_OF_FLOOR, TOP_SPIN, radians, size, within_world};
use crate::world::Request;
use crate::{Body, Build, Look};

fn lean(body: &Body) -> f64 {
    libm::acos(body.pose.up.y.clamp(-1.0, 1.0)).to_degrees()
}

impl Context<'_, '_> {
    /// Lifts an actor that has just been placed to its hover height, so that its first tick is not spent on the floor.
    fn start_hovering(&mut self, actor: Actor, hover: f64) {
        let body = self.kit.state.body_mut(actor);
        let feet = body.pose.position;
        if body.placed
            && !body.build.is_tangible()
            && let Some(floor) = self.host.cast(feet + DVec3::Y * CLEAR_OF_FLOOR, feet - DVec3::Y * hover)
        {
            body.pose.position.y = floor.point.y + hover;
        }
    }
}

words! {
    cx;

    /// Gives this actor a body: an upright cylinder that walls stop and that rays, shots and blows can hit. Of several,
    /// the latest counts.
    ///
    /// `radius` (0.05 to 100) and `height` are in metres. `mass`, in kg, matters only in collisions. `drag`, per
    /// second, slows it under `thrust` and `push` and after an `impulse`. It floats `hover` metres above the floor,
    /// except while it tumbles; a new actor is at that height as soon as this starts. `gravity` is in m/s²; with 0 it
    /// keeps its height. The drives that have it under control change its velocity by at most `acceleration` m/s², and
    /// turn it by at most `turn` a second. Other bodies pass through one that is not `solid`.
    actor track body(
        radius: num = 0.4, height: num = 1.8, mass: num = 70, live drag: num = 0, live hover: num = 0,
        live gravity: num = 9.81, live acceleration: num = 40, live turn: angle = 720deg, solid: bool = true
    ) {
        let run = cx.run()?;
        let build = Build {
            radius: radius.clamp(0.05, 100.0),
            height: height.clamp(0.05, 200.0),
            mass: mass.clamp(1e-3, 1e12),
            drag: size(drag),
            hover: hover.clamp(0.0, 1000.0),
            gravity: size(gravity),
            acceleration: acceleration.clamp(0.01, 1e6),
            turn: radians(turn),
            solid,
        };
        if cx.starting && build.hover > 0.0 {
            cx.start_hovering(run.actor, build.hover);
        }
        let state = cx.state();
        if state.builds.get(run) != Some(&build) {
            state.builds.set(run, build);
            state.mover(run.actor);
            state.fit_body(run.actor);
        }
        Running
    }

    /// Says how this actor is drawn: as a plain `shape`, or as the glTF file `model`. `colour` is as in CSS, such as
    /// "orange" or "#ff8800". `size` is width, height and length in metres; zero takes the body's. The latest counts.
    actor track look(shape: Shape = Capsule, colour: text = "", size: vec = vec(0, 0, 0), model: text = "") {
        if cx.starting {
            let look = Look { shape, colour: cx.text(colour).into(), size: size.abs(), model: cx.text(model).into() };
            let run = cx.run()?;
            cx.state().body_mut(run.actor);
            cx.state().looks.get_or(run, || look);
        }
        Running
    }

    /// Where a new actor stands, and the way it faces as seen from above. A body that starts in a wall is moved out.
    action spawn(at: vec = vec(0, 0, 0), facing: vec = vec(0, 0, 1)) {
        let actor = cx.actor()?;
        cx.state().place(actor, at, facing);
    }

    /// Puts this actor somewhere else, at rest, when the world next moves. With a zero `facing` it keeps its heading.
    /// A body that lands in a wall is moved out.
    actor action teleport(p: place, facing: vec = vec(0, 0, 0)) {
        let (actor, to) = (cx.actor()?, within_world(cx.position(p)?));
        cx.request(Request::Teleport { actor, to, facing });
    }

    /// Adds `v`, in m/s, to this actor's velocity. A drive that has it under control wins it back; otherwise only its
    /// `drag` slows it.
    actor action impulse(v: vec) {
        cx.request(Request::Impulse { actor: cx.actor()?, by: v });
    }

    /// Sets this actor spinning by a further `rate` a second, counter-clockwise about `axis`. Upright, it spins only
    /// about y, loses seven eighths of that in a second, and cannot turn itself until it is down to 90° a second.
    actor action spin(rate: angle, axis: vec = vec(0, 1, 0)) {
        let by = axis.normalize_or_zero() * rate.to_radians().clamp(-TOP_SPIN, TOP_SPIN);
        cx.request(Request::Spin { actor: cx.actor()?, by });
    }

    /// Where this actor's feet are, as the tick began.
    actor query position -> vec { cx.body()?.pose.position }

    /// Where its feet are, as the tick began.
    field position -> vec { cx.owners_body()?.pose.position }

    /// This actor's velocity in m/s, as the tick began.
    actor query velocity -> vec { cx.body()?.velocity }

    /// Its velocity in m/s, as the tick began.
    field velocity -> vec { cx.owners_body()?.velocity }

    /// The way this actor's nose points, of length 1.
    actor query facing -> vec { cx.body()?.pose.facing }

    /// The way its nose points, of length 1.
    field facing -> vec { cx.owners_body()?.pose.facing }

    /// The way to this actor's right, level and of length 1.
    actor query rightward -> vec { cx.body()?.pose.heading().cross(DVec3::Y) }

    /// The way to its right, level and of length 1.
    field rightward -> vec { cx.owners_body()?.pose.heading().cross(DVec3::Y) }

    /// Whether this actor stands, lies or hovers on a floor.
    actor query grounded -> bool { cx.body()?.grounded }

    /// Whether it stands, lies or hovers on a floor.
    field grounded -> bool { cx.owners_body()?.grounded }

    /// How fast this actor spins, from `spin` or by tumbling, in degrees a second.
    actor query spin_rate -> angle { cx.body()?.spin.length().to_degrees() }

    /// How fast it spins, from `spin` or by tumbling, in degrees a second.
    field spin_rate -> angle { cx.owners_body()?.spin.length().to_degrees() }

    /// How far this actor is from upright: 0° to 180°.
    actor query lean -> angle { lean(&cx.body()?) }

    /// How far it is from upright: 0° to 180°.
    field lean -> angle { lean(&cx.owners_body()?) }

    /// The radius of this actor's body in metres; 0 without one, and outside an actor.
    query body_radius -> num { cx.body().map_or(0.0, |body| body.build.radius) }

    /// The radius of its body in metres; 0 without one.
    field body_radius -> num { cx.owners_body()?.build.radius }
}
