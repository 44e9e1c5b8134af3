//! What is given to users: the manual as a book, the VS Code extension, and an archive of those and the programs.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX, OS};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use crate::licences;
use crate::npm::Package;
use crate::sources::Crates;
use crate::tools::{conda, on_path, run};

const PACKAGES: [&str; 2] = ["fighttree-cli", "fighttree-c"];

/// Builds the manual into a folder.
pub(crate) fn book(folder: &Path) -> Result<PathBuf, String> {
    let mdbook = match on_path(&["mdbook", "mdbook.exe"]) {
        Some(found) => found,
        None => conda("mdbook", &["mdbook=0.5"])?.join("bin/mdbook"),
    };
    run(Command::new(mdbook).args(["build", "--dest-dir"]).arg(folder).current_dir(crate::root()))?;
    Ok(folder.join("index.html"))
}

pub(crate) fn extension() -> Result<Package, String> {
    Package::install("editors/vscode")
}

/// Packages the extension into a folder.
pub(crate) fn vsix(extension: &Package, folder: &Path) -> Result<PathBuf, String> {
    let file = folder.join("fighttree.vsix");
    extension.run("package", &["--out", &file.to_string_lossy()])?;
    Ok(file)
}

/// Makes the archive for this kind of computer, in `target`.
pub(crate) fn archive(target: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let mut build = Command::new(crate::cargo());
    build.args(["build", "--release", "--locked"]).args(PACKAGES.iter().flat_map(|package| ["--package", package]));
    run(build.current_dir(crate::root()))?;

    let name = format!("fighttree-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let (built, folder) = (target.join("release"), target.join("dist").join(&name));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    copy(&built.join(format!("fight{EXE_SUFFIX}")), &folder.join("bin"))?;
    let linked = if cfg!(windows) { &["fighttree_c.lib", "fighttree_c.dll.lib"][..] } else { &["libfighttree_c.a"] };
    for library in [&[&*format!("{DLL_PREFIX}fighttree_c{DLL_SUFFIX}")], linked].concat() {
        copy(&built.join(library), &folder.join("lib"))?;
    }
    for own in ["bindings/c/include", "LICENSE-APACHE", "LICENSE-MIT"] {
        copy(&crate::root().join(own), &folder)?;
    }
    for game in crate::examples()? {
        copy(&crate::root().join(game), &folder.join("examples"))?;
    }
    fs::write(folder.join("licences.txt"), notices()?)?;
    book(&folder.join("manual"))?;
    vsix(&extension()?, &folder)?;

    let file = folder.with_file_name(format!("{name}.tar.gz"));
    run(Command::new("tar").arg("-czf").arg(&file).arg(name).current_dir(target.join("dist")))?;
    Ok(file)
}

/// Of the libraries that the programs link, and of those in the Gym's page.
fn notices() -> Result<String, Box<dyn Error>> {
    let page = fs::read_to_string(crate::root().join("crates/gym/ui/dist/licences.txt"))?;
    let linked = licences::text("the programs", &Crates::of(&PACKAGES, "host-tuple")?.libraries()?)?;
    Ok(format!("{linked}\n{page}"))
}

/// Copies a file, or a folder without what is hidden in it, into a folder.
fn copy(path: &Path, into: &Path) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default();
    if name.as_encoded_bytes().starts_with(b".") {
        return Ok(());
    }
    if path.is_dir() {
        return path.read_dir()?.try_for_each(|entry| copy(&entry?.path(), &into.join(name)));
    }
    fs::create_dir_all(into)?;
    let named = |error| io::Error::other(format!("{} cannot be copied: {error}", path.display()));
    fs::copy(path, into.join(name)).map(drop).map_err(named)
}
