//! Wavefront OBJ: only its vertices and faces matter.

use glam::DVec3;

use super::Import;
use super::error::Result;
use super::mesh::MeshBuilder;
use super::source::{Source, quoted};
use crate::Level;

/// Statements that say nothing about a surface's shape.
const IGNORED: &[&str] = &["vt", "vn", "vp", "o", "g", "s", "l", "p", "mg", "mtllib", "usemtl", "maplib", "usemap"];

pub(super) fn read(source: &Source, import: &mut Import) -> Result<Level> {
    let mut mesh = MeshBuilder::default();
    // Vertices are read first, because a face may come before those that it names.
    for mut words in statements(&source.text) {
        match words.next() {
            Some(keyword @ "v") => {
                let mut next = || coordinate(source, keyword, words.next());
                let position = DVec3::new(next()?, next()?, next()?);
                mesh.vertex(position, &mut import.budget).map_err(|cause| source.error_in(keyword, cause))?;
            }
            Some(keyword @ "surf") => {
                return Err(source.error_in(keyword, "free-form surfaces are not supported; export them as polygons"));
            }
            Some(keyword) if keyword != "f" && !IGNORED.contains(&keyword) => {
                import.report.warn(format!("lines that start with {} were left out", quoted(keyword)));
            }
            _ => {}
        }
    }
    let mut vertices_so_far = 0;
    for mut words in statements(&source.text) {
        match words.next() {
            Some("v") => vertices_so_far += 1,
            Some(keyword @ "f") => {
                let corners = words.map(|word| corner(source, word, vertices_so_far, mesh.vertex_count()));
                let corners = corners.collect::<Result<Vec<_>>>()?;
                if corners.len() < 3 {
                    return Err(source.error_in(keyword, "a face needs at least three corners"));
                }
                mesh.face(&corners, &mut import.budget).map_err(|cause| source.error_in(keyword, cause))?;
            }
            _ => {}
        }
    }
    Ok(Level { ground: mesh.finish().map_err(|cause| source.error(cause))?, ..Level::default() })
}

/// The words of each statement, without comments. A line that ends in `\` goes on in the next.
fn statements(mut text: &str) -> impl Iterator<Item = impl Iterator<Item = &str>> {
    fn code(line: &str) -> &str {
        line.split_once('#').map_or(line, |(code, _)| code).trim_end()
    }
    std::iter::from_fn(move || {
        // A material's name or path may end in a backslash of its own.
        let may_go_on = text.trim_start_matches([' ', '\t']).starts_with(['v', 'f', 'l']);
        let mut length = 0;
        for line in text.split_inclusive('\n') {
            length += line.len();
            if !(may_go_on && code(line).ends_with('\\')) {
                break;
            }
        }
        let (statement, rest) = text.split_at(length);
        text = rest;
        (length > 0).then(|| statement.lines().flat_map(|line| code(line).trim_end_matches('\\').split_whitespace()))
    })
}

fn coordinate(source: &Source, keyword: &str, word: Option<&str>) -> Result<f64> {
    let word = word.ok_or_else(|| source.error_in(keyword, "a vertex needs three coordinates"))?;
    word.parse().map_err(|_| {
        let hint = if word.contains(',') { "; write decimals with a point" } else { "" };
        source.error_in(word, format!("{} is not a number{hint}", quoted(word)))
    })
}

/// The index from 0 that `7`, `7/2/1` or `-1` means. A negative one counts back from the last vertex so far.
fn corner(source: &Source, word: &str, so_far: usize, all: usize) -> Result<usize> {
    let number = word.split_once('/').map_or(word, |(vertex, _)| vertex);
    let number: isize =
        number.parse().map_err(|_| source.error_in(word, format!("{} is not a vertex's number", quoted(word))))?;
    let index = if number < 0 { so_far.checked_add_signed(number) } else { number.unsigned_abs().checked_sub(1) };
    index.filter(|&index| index < all).ok_or_else(|| {
        let known =
            if number < 0 { format!("{so_far} come before this face") } else { format!("they run from 1 to {all}") };
        source.error_in(word, format!("there is no vertex {number}: {known}"))
    })
}
