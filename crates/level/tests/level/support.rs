use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use fighttree_level::{Floorplan, Ground, Loaded, Mesh, Options, load};
use glam::{DVec2, DVec3, dvec2};

pub(crate) type Memory = BTreeMap<PathBuf, Vec<u8>>;

pub(crate) const SAMPLE_LEVELS: [&str; 6] =
    ["yard.tmx", "yard.tmj", "cellar.ldtk", "hall.map", "ledge.obj", "deck.gltf"];

pub(crate) fn sample_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/level/samples")
}

pub(crate) fn samples() -> Memory {
    let entries = std::fs::read_dir(sample_folder()).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into(), std::fs::read(entry.path()).unwrap())).collect()
}

pub(crate) fn sample(name: &str) -> String {
    std::fs::read_to_string(sample_folder().join(name)).unwrap()
}

/// A sample with one passage changed.
pub(crate) fn edited(name: &str, from: &str, to: &str) -> String {
    let text = sample(name);
    assert!(text.contains(from), "{name} lacks {from}");
    text.replacen(from, to, 1)
}

/// Loads a file that lies among the samples.
pub(crate) fn try_load(name: &str, content: impl AsRef<[u8]>, options: &Options) -> Result<Loaded, String> {
    let mut files = samples();
    files.insert(name.into(), content.as_ref().to_vec());
    load(name, options, &files).map_err(|error| error.to_string())
}

#[track_caller]
pub(crate) fn loaded(name: &str, content: impl AsRef<[u8]>) -> Loaded {
    try_load(name, content, &Options::default()).unwrap()
}

#[track_caller]
pub(crate) fn assert_refused(name: &str, content: impl AsRef<[u8]>, expected: &str) {
    let message = try_load(name, content, &Options::default()).unwrap_err();
    assert!(message.contains(expected), "expected `{expected}` in: {message}");
}

pub(crate) fn with_walls(names: &[&str]) -> Options {
    Options { walls: names.iter().map(|&name| name.into()).collect(), ..Options::default() }
}

pub(crate) fn plan(loaded: &Loaded) -> &Floorplan {
    let Ground::Flat(plan) = &loaded.level.ground else { panic!("not a 2D map") };
    plan
}

pub(crate) fn mesh(loaded: &Loaded) -> &Mesh {
    let Ground::Mesh(mesh) = &loaded.level.ground else { panic!("not a mesh") };
    mesh
}

/// The solid tiles as `#`, with a space between rows.
pub(crate) fn picture(loaded: &Loaded) -> String {
    let row = |row: &[bool]| row.iter().map(|&solid| if solid { '#' } else { '.' }).collect::<String>();
    plan(loaded).solid.chunks(plan(loaded).columns).map(row).collect::<Vec<_>>().join(" ")
}

/// For each triangle, its area along the way that it faces.
pub(crate) fn areas(mesh: &Mesh) -> Vec<DVec3> {
    let corners = mesh.triangles.iter().map(|triangle| triangle.map(|index| mesh.vertices[index as usize]));
    corners.map(|[a, b, c]| (b - a).cross(c - a) / 2.0).collect()
}

#[track_caller]
pub(crate) fn assert_outline(actual: &[DVec2], expected: &[(f64, f64)]) {
    let same = |(actual, &(x, y)): (&DVec2, &(f64, f64))| actual.abs_diff_eq(dvec2(x, y), 1e-9);
    assert!(actual.len() == expected.len() && actual.iter().zip(expected).all(same), "{actual:?} is not {expected:?}");
}

/// A Tiled map of 16-pixel tiles that uses the sample tileset.
pub(crate) fn tmx(columns: u32, rows: u32, layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="{columns}" height="{rows}" tilewidth="16" tileheight="16" infinite="0">
<tileset firstgid="1" source="stone.tsx"/>
{layers}
</map>"#
    )
}

pub(crate) fn tile_layer(name: &str, ids: &str) -> String {
    format!(r#"<layer name="{name}"><data encoding="csv">{ids}</data></layer>"#)
}
