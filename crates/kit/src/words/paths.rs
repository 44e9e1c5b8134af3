//! Questions to the navigation mesh, answered at once.

use fighttree_runtime::{Failure, Place, Value};
use glam::DVec3;

use super::Context;
use crate::space::{flat, size};
use crate::world::{footing, near_mesh};

/// The most points that one call draws.
const MOST_POINTS: f64 = 10_000.0;

impl Context<'_, '_> {
    /// The end of a path for a body of some radius.
    fn end(&self, place: Option<Place>, radius: f64) -> Result<DVec3, Failure> {
        let point = footing(&self.kit.layout, self.mesh(radius), self.position(place)?);
        Ok(near_mesh(&self.kit.layout, self.mesh(radius), point, radius).unwrap_or(point))
    }

    /// The length of a path, whose points are left in the scratch space.
    fn find_path(&mut self, from: Option<Place>, to: Option<Place>, radius: f64) -> Result<f64, Failure> {
        let (from, to, scratch) = (self.end(from, radius)?, self.end(to, radius)?, &mut self.kit.scratch);
        let mesh = self.kit.navigator.mesh(radius.max(0.0));
        mesh.path(from, to, &mut scratch.search, &mut scratch.points).map_err(crate::world::explain)
    }
}

words! {
    cx;

    /// Whether a body of this radius can stand at a place, clear of the walls.
    query walkable(p: place, radius: num = body_radius) -> bool { cx.mesh(radius).walkable(cx.position(p)?) }

    /// The nearest point to a place at which a body of this radius can stand. It fails if there is none in the level.
    query nearest_walkable(p: place, radius: num = body_radius) -> vec {
        cx.mesh(radius).nearest_walkable(cx.position(p)?).ok_or("nowhere is walkable at that radius")?
    }

    /// A point drawn evenly from the largest island on which a body of this radius can walk. On the open plane it is
    /// between `level_min` and `level_max`.
    random query random_point(radius: num = body_radius) -> vec {
        let mesh = cx.kit.navigator.mesh(radius.max(0.0));
        mesh.random_point(|| cx.call.random()).ok_or("nowhere is walkable at that radius")?
    }

    /// Up to `count` points (at most 10,000), drawn afresh and evenly from the walkable ground that is between
    /// `min_radius` and `radius` metres from a place and on its island. `clearance` is the radius of the body that is
    /// to stand there.
    random query points(
        around: place, radius: num, count: num = 16, min_radius: num = 0, clearance: num = body_radius
    ) -> set vec {
        let mesh = cx.kit.navigator.mesh(clearance.max(0.0));
        let centre = cx.end(around, clearance)?;
        // A small body in a gap, or a point in a wall, still has ground around it.
        let is_off = mesh.island(centre).is_none();
        let home = if is_off { mesh.nearest_walkable(centre).unwrap_or(centre) } else { centre };
        let asked = cx.position(around)?;
        let (inner, outer, shift) = (size(min_radius), radius.min(size(radius)), flat(home - asked).length());
        let (scratch, count) = (&mut cx.kit.scratch, count.clamp(0.0, MOST_POINTS) as usize);
        let ring = if shift == 0.0 { (inner, outer) } else { (inner - shift, outer + shift) };
        // The ring about `home` that holds the one asked for may be mostly outside it.
        for _ in 0..16 {
            let wanted = count - scratch.members.len();
            mesh.random_points_in_ring(home, ring.0, ring.1, wanted, || cx.call.random(), &mut scratch.points);
            let fits = |point: &&DVec3| shift == 0.0 || (inner..=outer).contains(&flat(**point - asked).length());
            scratch.members.extend(scratch.points.iter().filter(fits).map(|point| Value::Vec(point.to_array())));
            if shift == 0.0 || scratch.members.len() == count {
                break;
            }
        }
    }

    /// Whether a body of this radius can walk to `p`, from the caller or from `from`. It takes no search.
    query reachable(p: place, from: place = none, radius: num = body_radius) -> bool {
        let from = from.or(cx.call.caller().map(Place::Actor)).ok_or("outside an actor it needs `from`")?;
        cx.mesh(radius).reachable(cx.end(Some(from), radius)?, cx.end(p, radius)?)
    }

    /// Metres along the shortest path for a body of this radius. It fails if there is none. Each call is a whole
    /// search.
    query path_length(from: place, to: place, radius: num = body_radius) -> num { cx.find_path(from, to, radius)? }

    /// The way, level and of length 1, in which this actor's shortest path to a place sets off; zero if it is there. It
    /// fails if there is no path. Each call is a whole search.
    actor query path_direction(to: place, radius: num = body_radius) -> vec {
        let own = cx.body()?;
        cx.find_path(Some(Place::Actor(own.actor)), to, radius)?;
        // A corner that it is already brushing past says nothing about the way on.
        let ways = || cx.kit.scratch.points.iter().skip(1).map(|&corner| flat(corner - own.pose.position));
        ways().find(|way| way.length() > 0.1).or(ways().next_back()).unwrap_or_default().normalize_or_zero()
    }
}
