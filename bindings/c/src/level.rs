//! Levels.

use std::mem::MaybeUninit;
use std::sync::Mutex;

use fighttree::{Error, Level, LevelBuilder};

use crate::handles::{Handles, lock};
use crate::host::ft_level;
use crate::memory::{ft_string, list, out};
use crate::status::{Refusal, ft_status, guard};
use crate::value::ft_vec3;

/// Describes a level: its ground is triangles, or tiles with walls on them, or else an open plane. What makes no sense
/// is reported by ft_level_build. Levels need the feature `kit`.
pub struct ft_level_builder(Mutex<LevelBuilder>);

/// A point on the ground.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ft_vec2 {
    pub(crate) x: f64,
    pub(crate) z: f64,
}

pub(crate) static LEVELS: Handles<ft_level> = Handles::new("level");
static BUILDERS: Handles<ft_level_builder> = Handles::new("level builder");

fn with_builder(
    builder: *const ft_level_builder,
    body: impl FnOnce(&mut LevelBuilder) -> Result<&mut LevelBuilder, Refusal>,
) -> ft_status {
    guard(|| body(&mut *lock(&BUILDERS.get(builder)?.0)?).map(drop))
}

fn flat(outline: &[ft_vec2]) -> Vec<[f64; 2]> {
    outline.iter().map(|corner| [corner.x, corner.z]).collect()
}

fn solid(points: &[ft_vec3]) -> Vec<[f64; 3]> {
    points.iter().map(|&point| point.into()).collect()
}

fn read(path: &str) -> Result<LevelBuilder, Error> {
    #[cfg(feature = "import")]
    return LevelBuilder::read(path);
    #[cfg(not(feature = "import"))]
    Err(Error::Feature { feature: "import", what: format!("reading {path}") })
}

fn build(builder: &LevelBuilder, sandbox: bool) -> Result<Level, Error> {
    match sandbox {
        false => builder.build(),
        #[cfg(feature = "sandbox")]
        true => builder.build_sandbox(),
        #[cfg(not(feature = "sandbox"))]
        true => Err(Error::Feature { feature: "sandbox", what: "the built-in physics".into() }),
    }
}

/// Starts a level: empty if `path` is null, and otherwise from that Tiled, LDtk, Moving AI, OBJ or glTF file, which needs
/// the feature `import`.
#[unsafe(no_mangle)]
pub extern "C" fn ft_level_builder_new(
    path: ft_string,
    builder: Option<&mut MaybeUninit<*mut ft_level_builder>>,
) -> ft_status {
    guard(|| {
        let started = path.optional("path")?.map(read).transpose()?.unwrap_or_default();
        out(builder, "builder")?.write(BUILDERS.add(ft_level_builder(started.into())));
        Ok(())
    })
}

/// Adds to the ground. Each three `indices` into `vertices` are a triangle, counter-clockwise as seen from its front.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ft_level_builder_triangles(
    builder: *mut ft_level_builder,
    vertices: *const ft_vec3,
    vertex_count: usize,
    indices: *const u32,
    index_count: usize,
) -> ft_status {
    with_builder(builder, |builder| {
        // SAFETY: the caller's pointers and counts.
        let (vertices, indices) =
            unsafe { (list(vertices, vertex_count, "vertices")?, list(indices, index_count, "indices")?) };
        match indices.as_chunks() {
            (triangles, []) => Ok(builder.triangles(&solid(vertices), triangles)),
            _ => Err(Refusal::argument("index_count", "is no multiple of 3")),
        }
    })
}

/// Says which triangles can be walked: the steepest slope, the highest step and the least headroom. They are 45, 0.4 and
/// 1.8 unless this says otherwise.
#[unsafe(no_mangle)]
pub extern "C" fn ft_level_builder_walkable(
    builder: *mut ft_level_builder,
    slope: f64,
    step: f64,
    height: f64,
) -> ft_status {
    with_builder(builder, |builder| Ok(builder.walkable(slope, step, height)))
}

/// Makes the ground a floor at y = 0, of square tiles from `origin` on. Row by row, a tile that is not 0 is a wall, and so
/// is all that lies outside.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ft_level_builder_tiles(
    builder: *mut ft_level_builder,
    origin: ft_vec2,
    tile_size: f64,
    columns: usize,
    tiles: *const u8,
    tile_count: usize,
) -> ft_status {
    with_builder(builder, |builder| {
        // SAFETY: the caller's pointer and count.
        let walls: Vec<_> = unsafe { list(tiles, tile_count, "tiles") }?.iter().map(|&tile| tile != 0).collect();
        Ok(builder.tiles([origin.x, origin.z], tile_size, columns, &walls))
    })
}

/// Stands a wall of any outline on the tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ft_level_builder_wall(
    builder: *mut ft_level_builder,
    outline: *const ft_vec2,
    corner_count: usize,
) -> ft_status {
    // SAFETY: the caller's pointer and count.
    with_builder(builder, |builder| Ok(builder.wall(&flat(unsafe { list(outline, corner_count, "outline") }?))))
}

/// Adds a point, for marker(name), and for markers(group) and walk_route(group) in the order added.
#[unsafe(no_mangle)]
pub extern "C" fn ft_level_builder_marker(
    builder: *mut ft_level_builder,
    name: ft_string,
    group: ft_string,
    position: ft_vec3,
) -> ft_status {
    with_builder(builder, |builder| Ok(builder.marker(name.read("name")?, group.read("group")?, position.into())))
}

/// Adds a region of any height, for in_zone(name), Entered and Left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ft_level_builder_zone(
    builder: *mut ft_level_builder,
    name: ft_string,
    outline: *const ft_vec2,
    corner_count: usize,
) -> ft_status {
    with_builder(builder, |builder| {
        // SAFETY: the caller's pointer and count.
        Ok(builder.zone(name.read("name")?, &flat(unsafe { list(outline, corner_count, "outline") }?)))
    })
}

/// Adds a spline through these points, for `ride`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ft_level_builder_rail(
    builder: *mut ft_level_builder,
    name: ft_string,
    points: *const ft_vec3,
    point_count: usize,
) -> ft_status {
    with_builder(builder, |builder| {
        // SAFETY: the caller's pointer and count.
        Ok(builder.rail(name.read("name")?, &solid(unsafe { list(points, point_count, "points") }?)))
    })
}

/// Makes the level. With `sandbox`, which needs that feature, the physics that `fight` plays in takes the place of the
/// host's cast, move_bodies and reach.
#[unsafe(no_mangle)]
pub extern "C" fn ft_level_build(
    builder: *const ft_level_builder,
    sandbox: bool,
    level: Option<&mut MaybeUninit<*mut ft_level>>,
) -> ft_status {
    with_builder(builder, |builder| {
        out(level, "level")?.write(LEVELS.add(ft_level { level: build(builder, sandbox)? }));
        Ok(builder)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn ft_level_builder_free(builder: *mut ft_level_builder) -> ft_status {
    guard(|| BUILDERS.free(builder))
}

#[unsafe(no_mangle)]
pub extern "C" fn ft_level_free(level: *mut ft_level) -> ft_status {
    guard(|| LEVELS.free(level))
}
