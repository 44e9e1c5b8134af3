//! The crate as its users see it.

mod crowd;
mod floors;
mod follower;
mod levels;
mod paths;
mod queries;
mod scene;
mod spline;
