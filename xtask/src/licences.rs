//! The notices that must go wherever a program does.

use std::collections::BTreeMap;
use std::{fs, io};

use crate::sources::Library;

/// fighttree's own licences, and then each other text once, after the libraries that it is of.
pub(crate) fn text(of: &str, libraries: &[Library]) -> io::Result<String> {
    let own = fs::read_to_string(crate::root().join("LICENSE-MIT"))?;
    let apache = fs::read_to_string(crate::root().join("LICENSE-APACHE"))?;
    let mut holders = BTreeMap::<String, Vec<&str>>::new();
    for library in libraries {
        // The Apache licence names no holder, so one copy serves all who offer it.
        let is_apache = library.licence.contains("Apache-2.0") && !library.licence.contains(" AND ");
        let text = if is_apache { apache.clone() } else { notices(library)? };
        holders.entry(text).or_default().push(&library.release);
    }
    let sections = holders.iter().map(|(text, releases)| format!("\n## {}\n\n{}\n", releases.join(", "), text.trim()));
    Ok(format!("# Licences of {of}\n\n## fighttree\n\n{own}{}", sections.collect::<String>()))
}

/// The licence files that a library comes with, or else the name of its licence.
fn notices(library: &Library) -> io::Result<String> {
    let mut texts = BTreeMap::new();
    for entry in library.folder.read_dir()? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if ["LICEN", "COPYING"].iter().any(|start| name.starts_with(start)) && path.is_file() {
            texts.insert(name, fs::read_to_string(&path)?.replace("\r\n", "\n"));
        }
    }
    Ok(if texts.is_empty() { library.licence.clone() } else { Vec::from_iter(texts.into_values()).join("\n") })
}
