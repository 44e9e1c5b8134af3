//! Distances, directions, rays, and the named places of the level.

use fighttree_runtime::{Actor, Failure, Place, Value};
use glam::DVec3;

use super::Context;
use super::context::{Phrase, given};
use crate::space::{bearing, size};

/// How far the open plane is said to reach along x and z, in metres: as far as `random_point` draws.
const PLANE: DVec3 = DVec3::new(50.0, 0.0, 50.0);

impl Context<'_, '_> {
    /// The first body that a ray from the caller hits, if the level does not come first, and how far the ray gets.
    fn cast(&mut self, direction: DVec3, range: f64) -> Result<(Option<Actor>, f64), Failure> {
        let own = self.body()?;
        let direction = direction.try_normalize().ok_or("the direction is zero")?;
        let from = own.chest();
        let range =
            self.host.cast(from, from + direction * size(range)).map_or(size(range), |hit| hit.point.distance(from));
        let state = &self.kit.state;
        let others = state.bodies.iter().map(|(_, body)| body);
        let hits = others
            .filter(|body| body.actor != own.actor && body.build.is_tangible())
            .filter_map(|body| Some((body.actor, body.crossed_by(from, direction * range, 0.0)?)))
            .filter(|&(actor, _)| state.prop_holder(actor) != Some(own.actor));
        Ok(hits.min_by(|a, b| a.1.total_cmp(&b.1)).map_or((None, range), |(actor, share)| (Some(actor), share * range)))
    }

    fn is_in_zone(&self, name: Phrase, position: DVec3) -> bool {
        self.kit.layout.zones_at(position).any(|zone| zone == self.text(name))
    }

    fn gather_nearby(&mut self, kind: fighttree_program::ActorTypeId, radius: f64, centre: DVec3) {
        let (state, caller) = (&self.kit.state, self.call.caller());
        let is_near =
            |&&actor: &&Actor| Some(actor) != caller && state.position(Place::Actor(actor)).distance(centre) <= radius;
        self.kit
            .scratch
            .members
            .extend(self.call.stage.members(kind).iter().filter(is_near).map(|&actor| Value::from(actor)));
    }
}

words! {
    cx;

    /// Metres from this actor's position to a place, in a straight line.
    actor query distance(to: place) -> num { cx.way_to(to)?.length() }

    /// Metres between two places, in a straight line.
    query distance(a: place, b: place) -> num { cx.position(a)?.distance(cx.position(b)?) }

    /// Where a place is, as a `vec`. A test needs it to look into a word's argument: `position_of(event.goal).x`.
    query position_of(p: place) -> vec { cx.position(p)? }

    /// The way from this actor to a place, of length 1; zero if it is there.
    actor query direction(to: place) -> vec { cx.way_to(to)?.normalize_or_zero() }

    /// How far this actor would have to turn to face a place, as seen from above: 0° to 180°.
    actor query angle_to(to: place) -> angle { bearing(cx.body()?.pose.heading(), cx.way_to(to)?).abs().to_degrees() }

    /// As `angle_to`, but negative for a place to the left.
    actor query bearing(to: place) -> angle { bearing(cx.body()?.pose.heading(), cx.way_to(to)?).to_degrees() }

    /// Whether nothing of the level lies between two places. Bodies hide nothing. The line meets an actor at its
    /// middle, and a `vec` at the height of the caller's middle above it.
    query line_of_sight(a: place, b: place) -> bool {
        let (state, caller) = (&cx.kit.state, cx.call.caller());
        cx.host.cast(state.aim(given(a)?, caller), state.aim(given(b)?, caller)).is_none()
    }

    /// The first actor whose body a ray from this actor's middle hits within `range` metres; `none` if there is none,
    /// or the level comes first.
    actor query raycast(direction: vec, range: num) -> actor { cx.cast(direction, range)?.0 }

    /// Metres from this actor's middle to the first body or part of the level along a ray; `range` if there is none.
    actor query ray_length(direction: vec, range: num) -> num { cx.cast(direction, range)?.1 }

    /// Whether this actor is in a zone of that name.
    actor query in_zone(name: zone_name) -> bool { cx.is_in_zone(name, cx.body()?.pose.position) }

    /// Whether a place is in a zone of that name.
    query in_zone(name: zone_name, who: place) -> bool { cx.is_in_zone(name, cx.position(who)?) }

    /// Where the marker of that name is. It fails if the level has none.
    query marker(name: marker_name) -> vec {
        let name = cx.text(name);
        cx.kit.layout.marker(name).ok_or_else(|| format!("the level has no marker \"{name}\""))?
    }

    /// Where the markers of a group are, in the order of the level's file.
    query markers(group: marker_group) -> set vec {
        let points = cx.kit.layout.group(group.read(cx.call));
        cx.kit.scratch.members.extend(points.iter().map(|point| Value::Vec(point.to_array())));
    }

    /// The least corner of the box around the level; (-50, 0, -50) on the open plane.
    query level_min -> vec { cx.kit.layout.bounds().map_or(DVec3::ZERO - PLANE, |(min, _)| min) }

    /// The greatest corner of the box around the level; (50, 0, 50) on the open plane.
    query level_max -> vec { cx.kit.layout.bounds().map_or(PLANE, |(_, max)| max) }

    /// The other actors of a type within `radius` metres of this one, in spawn order.
    actor query nearby(kind: type, radius: num) -> set actor {
        cx.gather_nearby(kind, radius, cx.body()?.pose.position);
    }

    /// The actors of a type within `radius` metres of a place, in spawn order. The caller is not among them.
    query nearby(kind: type, radius: num, around: place) -> set actor {
        cx.gather_nearby(kind, radius, cx.position(around)?);
    }
}
