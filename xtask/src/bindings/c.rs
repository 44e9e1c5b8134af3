//! What `cargo xtask test` leaves out of the C library's checks: its header, and its builds with fewer features.

use std::env;
use std::process::Command;

use crate::tools::{folder, run};

const CBINDGEN: &str = "0.29.4";

pub(super) fn test() -> Result<(), String> {
    header()?;
    // These are also all the ways in which the Rust API's own code differs with its features.
    ["", "compiler", "kit"].into_iter().try_for_each(|features| {
        let mut clippy = Command::new(crate::cargo());
        clippy.args([
            "clippy",
            "--locked",
            "--package",
            "fighttree-c",
            "--no-default-features",
            "--features",
            features,
        ]);
        run(clippy.args(["--", "-D", "warnings"]).current_dir(crate::root()))
    })
}

/// Fails unless the header is what the sources give. With `BLESS=1` it is written.
fn header() -> Result<(), String> {
    let root = folder("cbindgen")?;
    let mut install = Command::new(crate::cargo());
    run(install
        .args(["install", "--quiet", "--debug", "--locked", "cbindgen", "--version", CBINDGEN, "--root"])
        .arg(&root))?;
    let mut cbindgen = Command::new(root.join("bin/cbindgen"));
    cbindgen.args(["--quiet", "--config", "cbindgen.toml", "--output", "include/fighttree.h", "src/lib.rs"]);
    cbindgen.args(env::var_os("BLESS").is_none().then_some("--verify"));
    run(cbindgen.current_dir(crate::root().join("bindings/c")))
}
