//! Navigation meshes, paths, avoidance and splines.
//!
//! A [`Navigator`] bakes a level into one [`NavMesh`] for each radius. The mesh answers questions and finds paths, a
//! [`PathFollower`] turns a path into wanted velocities, and a [`Crowd`] turns those into velocities that keep walkers
//! apart. Units are metres and seconds, y is up, and a 2D point is (x, z). Every result is the same on every platform.
//!
//! ```
//! use fighttree_level::Level;
//! use fighttree_nav::{BakeSettings, Crowd, Navigator, PathFollower, PathSearch, Steering, Walker};
//! use glam::{dvec2, dvec3};
//!
//! let mut navigator = Navigator::new(&Level::default(), BakeSettings::default())?;
//! navigator.add_wall(&[dvec2(2.0, -1.0), dvec2(3.0, -1.0), dvec2(3.0, 1.0), dvec2(2.0, 1.0)])?;
//!
//! let (goal, dt) = (dvec3(5.0, 0.0, 0.0), 1.0 / 60.0);
//! let (mut walker, mut follower, mut crowd) = (Walker::default(), PathFollower::default(), Crowd::default());
//! let mesh = navigator.mesh(walker.radius);
//! follower.plan(mesh, walker.position, goal, &mut PathSearch::default())?;
//! while let Steering::Go(wanted) = follower.steer(mesh, &walker, 3.0, dt) {
//!     walker.wanted = wanted;
//!     walker.velocity = crowd.step(&navigator, &[walker], dt)[0].velocity;
//!     walker.position += walker.velocity * dt;
//! }
//! assert!(walker.position.distance(goal) < 0.05);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bake;
mod crowd;
mod follower;
mod geometry;
mod grid;
mod mesh;
mod navigator;
mod spline;

pub use bake::{BakeError, BakeSettings};
pub use crowd::{Crowd, Stride, Walker};
pub use follower::{PathFollower, Steering};
pub use grid::Grid;
pub use mesh::{NavMesh, PathError, PathSearch};
pub use navigator::Navigator;
pub use spline::{Frame, Spline};
