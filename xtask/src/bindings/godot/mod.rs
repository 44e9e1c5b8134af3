//! The Godot add-on: its linters, and its tests in headless Godot.

mod engine;

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use self::engine::Godot;
use super::workspace::Workspace;
use crate::tools::{folder, on_path, run};

const GDTOOLKIT: &str = "gdtoolkit==4.5.0";

pub(super) fn test() -> Result<(), String> {
    let (workspace, godot) = (Workspace("bindings/godot"), Godot::find()?);
    let project = workspace.folder().join("project");
    run(workspace.cargo("build").arg("--all-features"))?;
    let library = format!("{DLL_PREFIX}fighttree_godot{DLL_SUFFIX}");
    fill(&project.join("addons/fighttree/bin"), &workspace.target().join("debug"), |name| name == library)?;
    fill(&project.join("demo/trees/demon"), &crate::root().join("examples/haunt/demon"), |_| true)?;

    // Godot 4.6 crashes as it quits if a headless import is the first to find an extension.
    let (cache, extension) = (project.join(".godot"), "res://addons/fighttree/fighttree.gdextension\n");
    let listed = fs::create_dir_all(&cache).and_then(|()| fs::write(cache.join("extension_list.cfg"), extension));
    listed.map_err(|error| format!("{} cannot be written: {error}", cache.display()))?;
    run(godot.headless(&project)?.args(["--import", "--quiet"]))?;
    run(godot.headless(&project)?.args(["--fixed-fps", "60", "--script", "tests/run.gd"]))?;
    lint_scripts(&workspace.folder())?;
    workspace.lint()
}

/// Has a folder hold copies of the chosen files of another, and nothing else.
fn fill(folder: &Path, from: &Path, is_chosen: impl Fn(&str) -> bool) -> Result<(), String> {
    let copy = || -> io::Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder)?;
        for entry in from.read_dir()? {
            let name = entry?.file_name();
            if is_chosen(&name.to_string_lossy()) {
                fs::copy(from.join(&name), folder.join(&name))?;
            }
        }
        Ok(())
    };
    copy().map_err(|error| format!("{} cannot be filled from {}: {error}", folder.display(), from.display()))
}

fn lint_scripts(binding: &Path) -> Result<(), String> {
    let python = on_path(&["python3", "python.exe"]).ok_or("install Python 3 with pip, for GDScript's linter")?;
    let packages = folder(&GDTOOLKIT.replace("==", "-"))?;
    let module = |name| {
        let mut command = Command::new(&python);
        command.args(["-m", name]).env("PYTHONPATH", &packages).current_dir(binding);
        command
    };
    if !packages.join("gdtoolkit").exists() {
        run(module("pip").args(["install", "--quiet", GDTOOLKIT, "--target"]).arg(&packages))?;
    }
    run(module("gdtoolkit.formatter").args(["--check", "project"]))?;
    run(module("gdtoolkit.linter").arg("project"))
}
