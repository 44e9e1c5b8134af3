//! Pictures from above, as PNG: [`of_level`] for a level, and [`Trails`] for a run.
//!
//! x runs to the right and z down the page, as in a level editor. The font is built in.

mod canvas;
mod cast;
mod ground;
mod level;
mod map;
mod page;
mod palette;
mod run;
mod timeline;
mod trails;

pub use level::of_level;
pub use trails::Trails;
