//! Lists each folder here as an `Example`, with all the files under it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut table = String::new();
    for game in entries(Path::new("."))?.iter().filter(|game| game.join("fight.toml").is_file()) {
        let name = game.file_name().unwrap_or_default().display();
        table += &format!("Example {{ name: \"{name}\", files: &[");
        for file in files(game)? {
            let within = file.strip_prefix(game).map_err(io::Error::other)?.display().to_string().replace('\\', "/");
            let source = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{name}/\", {within:?})");
            table += &format!("({within:?}, include_bytes!({source})),");
        }
        table += "] },\n";
    }
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("examples.rs"), format!("&[{table}]"))
}

fn files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if path.is_file() {
        return Ok(vec![path.into()]);
    }
    Ok(entries(path)?.iter().map(|entry| files(entry)).collect::<io::Result<Vec<_>>>()?.concat())
}

/// All that is not hidden, in order.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")));
    paths.sort();
    Ok(paths)
}
