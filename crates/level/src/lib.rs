//! Level files to one plain [`Level`].

mod level;

pub use level::{Floorplan, Ground, Level, Marker, Mesh, Object, Property, Rail, Zone};
