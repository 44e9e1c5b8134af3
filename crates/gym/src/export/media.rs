//! The files that the view of an exported game may ask for.

use std::collections::{BTreeMap, BTreeSet};

use fighttree_project::{Problem, read_whole};
use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::folder::Folder;

/// The sounds, the models among `files`, and the buffers and textures that those name. No other picture is given away.
pub(super) fn read(folder: &Folder, files: BTreeSet<String>) -> Result<BTreeMap<String, Vec<u8>>, Problem> {
    let is_model = |kind: &str| kind.starts_with("model/");
    let models = files.into_iter().filter(|path| folder.media(path).is_some_and(|(_, kind)| is_model(kind)));
    let (mut waiting, mut media) = (models.chain(folder.sounds()).collect::<Vec<_>>(), BTreeMap::new());
    while let Some(path) = waiting.pop() {
        let Some((file, kind)) = folder.media(&path).filter(|_| !media.contains_key(&path)) else { continue };
        let bytes = read_whole(&file)?;
        if is_model(kind) {
            waiting.extend(references(&bytes).iter().map(|reference| resolve(&path, reference)));
        }
        media.insert(path, bytes);
    }
    Ok(media)
}

/// The URLs in a glTF model. One that cannot be read has none, and the page says what is wrong with it.
fn references(model: &[u8]) -> Vec<String> {
    // A `.glb` has its text after a header of 20 bytes, and its own buffer after that.
    let text = if model.starts_with(b"glTF") { model.get(20..).unwrap_or_default() } else { model };
    let mut values =
        serde_json::Deserializer::from_slice(text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(text)).into_iter();
    let root: Value = values.next().and_then(Result::ok).unwrap_or_default();
    let parts = ["buffers", "images"].into_iter().filter_map(|list| root[list].as_array()).flatten();
    parts.filter_map(|part| part["uri"].as_str()).filter(|url| !url.starts_with("data:")).map(String::from).collect()
}

/// The path of a URL that is relative to a model, as a browser works it out.
fn resolve(model: &str, reference: &str) -> String {
    let reference = percent_decode_str(reference).decode_utf8_lossy();
    let mut path: Vec<_> = model.split('/').collect();
    path.pop();
    for part in reference.split(['/', '\\']) {
        match part {
            "." => {}
            ".." => _ = path.pop(),
            _ => path.push(part),
        }
    }
    path.join("/")
}
