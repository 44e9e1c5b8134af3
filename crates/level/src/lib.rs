//! Level files to one plain [`Level`].
//!
//! The plain types and [`decode_text`] are always there. The feature `import` adds `load`, which reads Tiled, LDtk,
//! Moving AI, OBJ and glTF files.

mod geometry;
#[cfg(feature = "import")]
mod import;
mod level;
mod text;

#[cfg(feature = "import")]
pub use import::{Disk, Files, Format, LevelError, Loaded, Options, Report, load};
pub use level::{Floorplan, Ground, Level, Marker, Mesh, Object, Property, Rail, Zone};
pub use text::{TextError, decode_text, with_plain_line_ends};
