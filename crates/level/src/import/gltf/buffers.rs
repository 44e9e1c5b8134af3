//! The binary side of glTF: the GLB container, buffers, and the numbers in them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

use super::document::{Document, item};
use crate::import::Import;
use crate::import::error::Cause;
use crate::import::source::{Source, base64, quoted};

/// A file's JSON, and its binary chunk if it is a GLB that has one.
pub(super) fn split(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>), Cause> {
    if !bytes.starts_with(b"glTF") {
        return Ok((bytes, None));
    }
    let cut_off = || "the GLB stops short; the file may have been cut off".to_owned();
    let word = |bytes: &[u8], at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let version = word(bytes, 4).ok_or_else(cut_off)?;
    if version != 2 {
        return Err(format!("GLB version {version} is not supported; export it as glTF 2.0"));
    }
    let mut rest = word(bytes, 8).and_then(|length| bytes.get(12..length)).ok_or_else(cut_off)?;
    let (mut json, mut binary) = (None, None);
    while !rest.is_empty() {
        let chunk = word(rest, 0).and_then(|length| rest.get(8..)?.split_at_checked(length));
        let (chunk, after) = chunk.ok_or_else(cut_off)?;
        match &rest[4..8] {
            b"JSON" => json = json.or(Some(chunk)),
            b"BIN\0" => binary = binary.or(Some(chunk)),
            _ => {}
        }
        rest = after;
    }
    let mut json = json.ok_or("the GLB has no JSON chunk")?;
    // Some exporters pad it with zeros and not with spaces.
    while let [text @ .., 0] = json {
        json = text;
    }
    Ok((json, binary))
}

/// How one number is stored.
#[derive(Clone, Copy)]
struct Component {
    size: usize,
    read: fn(&[u8]) -> f64,
    /// What stands for 1 when it is normalised; none for a float.
    full: Option<f64>,
}

impl Component {
    fn of(code: u32) -> Result<Self, Cause> {
        let component = |size, read, full| Ok(Self { size, read, full });
        match code {
            5120 => component(1, |b| f64::from(b[0].cast_signed()), Some(127.0)),
            5121 => component(1, |b| f64::from(b[0]), Some(255.0)),
            5122 => component(2, |b| f64::from(i16::from_le_bytes([b[0], b[1]])), Some(32767.0)),
            5123 => component(2, |b| f64::from(u16::from_le_bytes([b[0], b[1]])), Some(65535.0)),
            5125 => component(4, |b| f64::from(u32::from_le_bytes([b[0], b[1], b[2], b[3]])), Some(u32::MAX.into())),
            5126 => component(4, |b| f64::from(f32::from_le_bytes([b[0], b[1], b[2], b[3]])), None),
            _ => Err(format!("{code} is not a component type")),
        }
    }
}

/// Fetches a buffer only when a shape needs it, so one that holds only images may be missing.
pub(super) struct Buffers<'a> {
    source: &'a Source,
    document: &'a Document,
    fetched: BTreeMap<usize, Cow<'a, [u8]>>,
}

impl<'a> Buffers<'a> {
    pub(super) fn new(source: &'a Source, document: &'a Document, binary_chunk: Option<&'a [u8]>) -> Self {
        let first_is_chunk = document.buffers.first().is_some_and(|buffer| buffer.uri.is_none());
        let fetched = binary_chunk.filter(|_| first_is_chunk).map(|chunk| (0, chunk.into())).into_iter().collect();
        Self { source, document, fetched }
    }

    /// The elements of an accessor of `N` numbers each.
    pub(super) fn read<const N: usize>(&mut self, index: usize, import: &mut Import) -> Result<Vec<[f64; N]>, Cause> {
        let accessor = item(&self.document.accessors, index, "accessor")?;
        let kind = if N == 1 { "SCALAR" } else { "VEC3" };
        if accessor.kind != kind {
            return Err(format!("accessor {index} must be a {kind}, not {}", quoted(&accessor.kind)));
        }
        import.budget.elements.spend(accessor.count)?;
        let component = Component::of(accessor.component_type)?;
        let mut elements = match (accessor.buffer_view, &accessor.sparse) {
            (Some(view), _) => self.elements(view, accessor.byte_offset, accessor.count, component, import)?,
            (None, Some(_)) => vec![[0.0; N]; accessor.count],
            (None, None) => return Err(format!("accessor {index} has no data, or only compressed data")),
        };
        if let Some(sparse) = &accessor.sparse {
            import.budget.elements.spend(sparse.count)?;
            let (indices, values) = (&sparse.indices, &sparse.values);
            let index_component = Component::of(indices.component_type.unwrap_or(0))?;
            let indices =
                self.elements(indices.buffer_view, indices.byte_offset, sparse.count, index_component, import)?;
            let values = self.elements(values.buffer_view, values.byte_offset, sparse.count, component, import)?;
            for ([at], value) in indices.into_iter().zip(values) {
                *elements.get_mut(at as usize).ok_or_else(|| format!("accessor {index} has no element {at}"))? = value;
            }
        }
        if let (true, Some(full)) = (accessor.normalized, component.full) {
            elements.as_flattened_mut().iter_mut().for_each(|number| *number = (*number / full).max(-1.0));
        }
        Ok(elements)
    }

    fn elements<const N: usize>(
        &mut self,
        view_index: usize,
        offset: usize,
        count: usize,
        component: Component,
        import: &mut Import,
    ) -> Result<Vec<[f64; N]>, Cause> {
        let view = item(&self.document.buffer_views, view_index, "buffer view")?;
        let buffer = self.buffer(view.buffer, import)?;
        let bytes =
            buffer.get(view.byte_offset..).and_then(|bytes| bytes.get(..view.byte_length)).ok_or_else(|| {
                format!("buffer view {view_index} runs past the end of its buffer, which has {} bytes", buffer.len())
            })?;
        let size = N * component.size;
        let stride = view.byte_stride.filter(|&stride| stride != 0).unwrap_or(size);
        let elements = bytes.get(offset..).unwrap_or_default().chunks(stride).take(count);
        let elements: Vec<[f64; N]> = elements
            .map_while(|element| element.get(..size))
            .map(|element| std::array::from_fn(|axis| (component.read)(&element[axis * component.size..])))
            .collect();
        if elements.len() < count {
            return Err(format!("buffer view {view_index} is too short for its {count} elements"));
        }
        Ok(elements)
    }

    fn buffer(&mut self, index: usize, import: &mut Import) -> Result<&[u8], Cause> {
        if !self.fetched.contains_key(&index) {
            let uri = item(&self.document.buffers, index, "buffer")?.uri.as_deref();
            let bytes = self.fetch(uri.ok_or_else(|| format!("buffer {index} has no data"))?, import)?;
            self.fetched.insert(index, bytes.into());
        }
        Ok(&self.fetched[&index])
    }

    fn fetch(&self, uri: &str, import: &mut Import) -> Result<Vec<u8>, Cause> {
        if uri.starts_with("data:") {
            return base64(uri.split_once(";base64,").ok_or("an embedded buffer must be in base64")?.1);
        }
        if uri.contains("://") {
            return Err(format!("the buffer {} must be a file beside the level, not an address", quoted(uri)));
        }
        let path = self.source.resolve(&percent_decode_str(uri).decode_utf8_lossy());
        import.bytes(&path).map_err(|cause| format!("the buffer {} {cause}", path.display()))
    }
}
