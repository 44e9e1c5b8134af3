//! glTF 2.0 and GLB: the triangles of one scene, and its empty nodes as markers.

mod buffers;
mod document;

use std::path::Path;

use buffers::Buffers;
use document::{Document, Header, Node, Primitive, item};
use glam::{DAffine3, DMat4, DQuat, DVec3, DVec4};
use serde_json::Value;

use super::Import;
use super::error::{Cause, LevelError, Result};
use super::features::{Features, Label, plain_property};
use super::mesh::MeshBuilder;
use super::source::{Source, quoted};
use crate::Level;

/// The file's JSON.
pub(super) fn source(path: &Path, bytes: &[u8]) -> Result<Source> {
    Source::new(path, buffers::split(bytes).map_err(|cause| LevelError::new(path, cause))?.0)
}

pub(super) fn read(source: &Source, bytes: &[u8], import: &mut Import) -> Result<Level> {
    check_support(&source.json("a glTF file")?).map_err(|cause| source.error(cause))?;
    let document = source.json("a glTF file")?;
    read_scene(source, &document, bytes, import).map_err(|cause| source.error(cause))
}

fn check_support(header: &Header) -> Result<(), Cause> {
    if !header.asset.version.starts_with('2') {
        return Err(format!("glTF version {} is not supported; export it as 2.0", quoted(&header.asset.version)));
    }
    const HARMLESS: [&str; 5] = ["_material", "_texture", "_lights", "_technique", "KHR_mesh_quantization"];
    match header.extensions_required.iter().find(|name| !HARMLESS.iter().any(|part| name.contains(part))) {
        Some(name) if name.contains("draco") => Err("Draco meshes are not supported; export it uncompressed".into()),
        Some(name) => Err(format!("it needs the extension {}, which is not supported", quoted(name))),
        None => Ok(()),
    }
}

fn read_scene(source: &Source, document: &Document, bytes: &[u8], import: &mut Import) -> Result<Level, Cause> {
    let mut scene = Scene {
        document,
        buffers: Buffers::new(source, document, buffers::split(bytes)?.1),
        is_empty: empty_nodes(document),
        mesh: MeshBuilder::default(),
        features: Features::new(1.0),
    };
    let mut seen = vec![false; document.nodes.len()];
    let mut placed = vec![DAffine3::IDENTITY; document.nodes.len()];
    let mut waiting: Vec<(usize, Option<usize>)> =
        roots(document)?.into_iter().rev().map(|root| (root, None)).collect();
    while let Some((index, parent)) = waiting.pop() {
        let node = item(&document.nodes, index, "node")?;
        let blame = |cause| match node.name.as_str() {
            "" => format!("node {index}: {cause}"),
            name => format!("node {}: {cause}", quoted(name)),
        };
        if std::mem::replace(&mut seen[index], true) {
            return Err(blame("it is inside itself, or has two parents".into()));
        }
        placed[index] = parent.map_or(DAffine3::IDENTITY, |parent| placed[parent]) * local_transform(node);
        scene.add_node(index, parent, placed[index], import).map_err(blame)?;
        waiting.extend(node.children.iter().rev().map(|&child| (child, Some(index))));
    }
    Ok(scene.features.finish(scene.mesh.finish()?))
}

/// The top nodes of the file's own scene, or of its first, or of all its nodes if it has no scene.
fn roots(document: &Document) -> Result<Vec<usize>, Cause> {
    if !document.scenes.is_empty() {
        return Ok(item(&document.scenes, document.scene.unwrap_or(0), "scene")?.nodes.clone());
    }
    let mut children: Vec<usize> = document.nodes.iter().flat_map(|node| &node.children).copied().collect();
    children.sort_unstable();
    Ok((0..document.nodes.len()).filter(|index| children.binary_search(index).is_err()).collect())
}

/// For each node, whether it is only a place: no mesh, camera, light or bone.
fn empty_nodes(document: &Document) -> Vec<bool> {
    let is_empty = |node: &Node| {
        node.mesh.is_none() && node.camera.is_none() && !node.extensions.contains_key("KHR_lights_punctual")
    };
    let mut empty: Vec<bool> = document.nodes.iter().map(is_empty).collect();
    for &joint in document.skins.iter().flat_map(|skin| &skin.joints) {
        if let Some(empty) = empty.get_mut(joint) {
            *empty = false;
        }
    }
    empty
}

fn local_transform(node: &Node) -> DAffine3 {
    if let Some(matrix) = &node.matrix {
        let matrix = DMat4::from_cols_array(matrix);
        let [x, y, z, w] = [matrix.x_axis, matrix.y_axis, matrix.z_axis, matrix.w_axis].map(DVec4::truncate);
        return DAffine3::from_cols(x, y, z, w);
    }
    let rotation = node.rotation.and_then(|rotation| DVec4::from(rotation).try_normalize());
    DAffine3::from_scale_rotation_translation(
        node.scale.map_or(DVec3::ONE, DVec3::from),
        rotation.map_or(DQuat::IDENTITY, DQuat::from_vec4),
        node.translation.into(),
    )
}

struct Scene<'a> {
    document: &'a Document,
    buffers: Buffers<'a>,
    is_empty: Vec<bool>,
    mesh: MeshBuilder,
    features: Features,
}

impl Scene<'_> {
    fn add_node(
        &mut self,
        index: usize,
        parent: Option<usize>,
        to_world: DAffine3,
        import: &mut Import,
    ) -> Result<(), Cause> {
        let nodes = &self.document.nodes;
        let node = &nodes[index];
        if node.extensions.contains_key("EXT_mesh_gpu_instancing") {
            return Err("GPU instances are not supported; export each as a node".into());
        }
        if let Some(mesh) = node.mesh {
            // A skinned mesh is placed by its bones and not by its node. It is taken as it was modelled.
            let to_world = if node.skin.is_some() { DAffine3::IDENTITY } else { to_world };
            for primitive in &item(&self.document.meshes, mesh, "mesh")?.primitives {
                self.add_primitive(primitive, to_world, import)?;
            }
        }
        if !self.is_empty[index] {
            return Ok(());
        }
        let label = Label {
            name: node.name.trim(),
            class: node.extras.get("class").and_then(Value::as_str).unwrap_or_default().trim(),
            layer: parent.filter(|&parent| self.is_empty[parent]).map_or("", |parent| nodes[parent].name.trim()),
        };
        let is_folder = node.children.iter().any(|&child| self.is_empty.get(child) == Some(&true));
        if !label.class.is_empty() || !(label.name.is_empty() || is_folder) {
            self.features.marker(label, to_world.translation, &mut import.budget)?;
        }
        let extras = node.extras.as_object().into_iter().flatten().filter(|(name, _)| *name != "class");
        let properties = extras.filter_map(|(name, value)| Some((name.clone(), plain_property(value)?))).collect();
        self.features.object(label, to_world.translation, to_world.matrix3.z_axis, properties, &mut import.budget)
    }

    fn add_primitive(&mut self, primitive: &Primitive, to_world: DAffine3, import: &mut Import) -> Result<(), Cause> {
        import.budget.elements.spend(1)?;
        // Which indices make the nth triangle.
        let corners: fn(usize) -> [usize; 3] = match primitive.mode.unwrap_or(4) {
            0..=3 => return Ok(()),
            4 => |n| [3 * n, 3 * n + 1, 3 * n + 2],
            5 => |n| [n, n + 1 + n % 2, n + 2 - n % 2],
            6 => |n| [0, n + 1, n + 2],
            mode => return Err(format!("{mode} is not a mode of drawing")),
        };
        let Some(positions) = primitive.attributes.position else { return Ok(()) };
        let first = self.mesh.vertex_count();
        for position in self.buffers.read::<3>(positions, import)? {
            self.mesh.vertex(to_world.transform_point3(position.into()), &mut import.budget)?;
        }
        let count = self.mesh.vertex_count() - first;
        let vertex = |[index]: [f64; 1]| match (0.0..count as f64).contains(&index) {
            true => Ok(first + index as usize),
            false => Err(format!("a triangle uses vertex {index}, but there are only {count}")),
        };
        let indices: Vec<usize> = match primitive.indices {
            Some(accessor) => self.buffers.read(accessor, import)?.into_iter().map(vertex).collect::<Result<_, _>>()?,
            None => (first..first + count).collect(),
        };
        // A mirror turns a triangle's front to the back.
        let mirrored = to_world.matrix3.determinant() < 0.0;
        for triangle in (0..).map(corners).take_while(|triangle| triangle.iter().all(|&at| at < indices.len())) {
            let [a, b, c] = triangle.map(|at| indices[at]);
            self.mesh.triangle(if mirrored { [a, c, b] } else { [a, b, c] }, &mut import.budget)?;
        }
        Ok(())
    }
}
