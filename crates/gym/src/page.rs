//! The built page, which is part of the program.

use std::borrow::Cow;

macro_rules! files {
    ($($name:literal: $kind:expr,)*) => {
        &[$(($name, $kind, include_bytes!(concat!("../ui/dist/", $name)))),*]
    };
}

const SCRIPT: &str = "text/javascript; charset=utf-8";
const FONT: &str = "font/woff2";

/// Each file's name, media type and content.
const FILES: &[(&str, &str, &[u8])] = files! {
    "index.html": "text/html; charset=utf-8",
    "icon.svg": "image/svg+xml",
    "licences.txt": "text/plain; charset=utf-8",
    "app.css": "text/css; charset=utf-8",
    "inter-latin-wght-normal.woff2": FONT,
    "jetbrains-mono-latin-wght-normal.woff2": FONT,
    "app.js": SCRIPT,
    "codemirror.js": SCRIPT,
    "three.js": SCRIPT,
};

/// The media type and the content of one of the page's files.
pub(crate) fn file(name: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let &(name, kind, bytes) = FILES.iter().find(|(known, ..)| *known == name)?;
    Some((kind, from_disk(name).map_or(bytes.into(), Cow::Owned)))
}

/// A debug build takes those same files from the folder that `FIGHT_GYM_PAGE` names, so that a change to the page
/// needs no compiler.
fn from_disk(name: &'static str) -> Option<Vec<u8>> {
    let folder = std::env::var_os("FIGHT_GYM_PAGE").filter(|_| cfg!(debug_assertions))?;
    std::fs::read(std::path::Path::new(&folder).join(name)).ok()
}

#[test]
fn every_built_file_is_served() {
    let built = std::fs::read_dir("ui/dist").unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(built.filter(|name| file(name).is_none()).collect::<Vec<_>>(), [""; 0], "add these to `FILES`");
}
