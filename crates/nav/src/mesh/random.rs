//! Points drawn evenly from the mesh.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3, Vec3Swizzles, dvec2};

use super::{NavMesh, Spot, WORLD_EDGE};
use crate::geometry::{Bounds, lift};

/// How far from the origin a point on the open plane is drawn, along x and z, in metres.
const OPEN_PLANE_REACH: f64 = 50.0;
/// How often a draw may miss before it gives up.
const TRIES: usize = 256;

impl NavMesh {
    /// A point drawn evenly from the largest island, or on the open plane from within 50 m of the origin along x and z.
    /// `random` gives numbers from 0 to below 1. There is none on an empty mesh.
    pub fn random_point(&self, mut random: impl FnMut() -> f64) -> Option<DVec3> {
        let &(_, area) = self.mainland.last()?;
        if area > 3.9 * WORLD_EDGE * WORLD_EDGE {
            let mut draws = (0..TRIES).map(|_| lift((dvec2(random(), random()) * 2.0 - 1.0) * OPEN_PLANE_REACH, 0.0));
            let on_mainland = |point: &DVec3| self.locate(*point).is_some_and(|spot| self.island_of(spot.polygon) == 0);
            if let Some(point) = draws.find(on_mainland) {
                return Some(point);
            }
        }
        Some(self.position(self.draw(&self.mainland, &mut random)?))
    }

    /// Fills `points` with `count` points drawn evenly from the part of the centre's island that is between two
    /// distances from it, measured on the ground. `random` gives numbers from 0 to below 1.
    ///
    /// There are fewer if next to none of the ring is walkable, and none if the centre is over 1 m from the mesh.
    pub fn random_points_in_ring(
        &self,
        centre: DVec3,
        min_radius: f64,
        max_radius: f64,
        count: usize,
        mut random: impl FnMut() -> f64,
        points: &mut Vec<DVec3>,
    ) {
        points.clear();
        let (inner, outer) = (min_radius.max(0.0), max_radius);
        let Some(home) = self.snap(centre).filter(|_| inner <= outer) else { return };
        let (island, centre) = (self.island_of(home.polygon), centre.xz());
        let ring_area = TAU / 2.0 * (outer * outer - inner * inner);

        // Drawing from the smaller of the ring and the island misses least.
        let mut members = Vec::new();
        if ring_area > 4.0 * self.island_areas[island as usize] {
            let (mut area, around) = (0.0, Bounds::around(centre, outer));
            for (index, polygon) in (0..).zip(&self.polygons) {
                if polygon.island == island && polygon.bounds.overlaps(around) {
                    area += self.area(index);
                    members.push((index, area));
                }
            }
        }
        let mut draw = || {
            if members.is_empty() {
                let distance = (inner * inner + random() * (outer * outer - inner * inner)).sqrt();
                let (sin, cos) = libm::sincos(random() * TAU);
                self.any_floor(centre + dvec2(cos, sin) * distance, island, random())
            } else {
                self.draw(&members, &mut random).filter(|spot| (inner..=outer).contains(&spot.point.distance(centre)))
            }
        };
        points.extend((0..count).map_while(|_| (0..TRIES * 4).find_map(|_| draw())).map(|spot| self.position(spot)));
    }

    /// One of an island's floors at a ground point, picked by a number from 0 to below 1.
    fn any_floor(&self, point: DVec2, island: u32, pick: f64) -> Option<Spot> {
        let floors = || self.spots_at(point).filter(|spot| self.island_of(spot.polygon) == island);
        floors().nth((floors().count() as f64 * pick) as usize)
    }

    /// An even draw from polygons, each listed with the area up to and including it.
    fn draw(&self, polygons: &[(u32, f64)], random: &mut impl FnMut() -> f64) -> Option<Spot> {
        let pick = random() * polygons.last()?.1;
        let (polygon, end) = polygons[polygons.partition_point(|&(_, area)| area < pick).min(polygons.len() - 1)];
        let edges = self.edges_of(polygon);
        let (apex, mut rest) = (edges[0].from, end - pick);
        let base = edges[1..].iter().find(|edge| {
            rest -= (edge.from - apex).perp_dot(edge.to - apex) / 2.0;
            rest <= 0.0
        });
        let base = base.unwrap_or(&edges[1]);
        Some(self.clamp(polygon, apex.lerp(base.from.lerp(base.to, random()), random().sqrt())))
    }
}
