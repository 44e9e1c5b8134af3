//! Finds Godot, or unpacks Debian's without installing anything on the system.

use std::env::consts::ARCH;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::tools::{folder, on_path, run};

pub(super) enum Godot {
    Installed(PathBuf),
    /// The root that it has been unpacked into, with every library that it needs.
    Unpacked(PathBuf),
}

impl Godot {
    /// The program that `GODOT` names, or one on PATH, or Debian's.
    pub(super) fn find() -> Result<Self, String> {
        match env::var_os("GODOT").map(PathBuf::from).or_else(|| on_path(&["godot", "godot4", "godot.exe"])) {
            Some(program) => Ok(Self::Installed(program)),
            None => unpack()
                .map(Self::Unpacked)
                .map_err(|cause| format!("put Godot 4.6 on PATH, or set GODOT to its program: {cause}")),
        }
    }

    pub(super) fn headless(&self, project: &Path) -> Result<Command, String> {
        let mut godot = match self {
            Self::Installed(program) => Command::new(program),
            // It needs a newer C library than the system's, and so that library's own loader.
            Self::Unpacked(root) => {
                let libraries = root.join(format!("usr/lib/{ARCH}-linux-gnu"));
                let mut loader = Command::new(loader(&libraries)?);
                let path = env::join_paths([libraries.join("pulseaudio"), libraries]);
                loader.arg("--library-path").arg(path.map_err(|error| error.to_string())?);
                loader.arg(root.join("usr/bin/godot"));
                loader
            }
        };
        // The user's own editor settings are neither read nor written.
        let home = folder("godot/home")?;
        godot.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"].map(|variable| (variable, &home)));
        godot.args(["--headless", "--path"]).arg(project).env("GODOT_SILENCE_ROOT_WARNING", "1");
        Ok(godot)
    }
}

fn loader(libraries: &Path) -> Result<PathBuf, String> {
    let found = files(libraries)
        .find(|path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"ld-linux")));
    found.ok_or_else(|| format!("{} has no ld-linux", libraries.display()))
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Only Debian's `sid` has Godot 4.6. It is fetched once, with a private apt state that counts nothing as installed.
fn unpack() -> Result<PathBuf, String> {
    let (root, receipt) = (folder("godot/root")?, folder("godot")?.join("unpacked"));
    if receipt.exists() {
        return Ok(root);
    }
    let apt_get = on_path(&["apt-get"]).ok_or("there is no apt-get to fetch it")?;
    let (state, archives) = (folder("godot/apt")?, folder("godot/apt/archives")?);
    folder("godot/apt/lists/partial")?;
    folder("godot/apt/archives/partial")?;
    let settings = format!(
        r#"Dir::State "{state}"; Dir::State::status "{state}/status"; Dir::Cache "{state}";
Dir::Etc::SourceList "{state}/sources.list"; Dir::Etc::SourceParts "-"; Debug::NoLocking "true";
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear Acquire::IndexTargets::deb::DEP-11;
"#,
        state = state.display()
    );
    write(&state.join("apt.conf"), &settings)?;
    write(&state.join("status"), "")?;
    write(&state.join("sources.list"), &format!("deb {} sid main\n", debian_source(&apt_get)?))?;
    let apt = |arguments: &[&str]| run(Command::new(&apt_get).arg("-qqc").arg(state.join("apt.conf")).args(arguments));
    apt(&["update"])?;
    apt(&["install", "--download-only", "--no-install-recommends", "godot"])?;

    for package in files(&archives).filter(|path| path.extension().is_some_and(|kind| kind == "deb")) {
        run(Command::new("dpkg-deb").arg("--extract").arg(package).arg(&root))?;
    }
    fs::remove_dir_all(&state).map_err(|error| format!("{} cannot be removed: {error}", state.display()))?;
    write(&receipt, "")?;
    Ok(root)
}

/// The address at which the system gets Debian's own packages.
fn debian_source(apt_get: &Path) -> Result<String, String> {
    let listed = Command::new(apt_get).args(["indextargets", "--no-release-info", "--format", "$(REPO_URI)"]).output();
    let listed = listed.map_err(|error| format!("apt-get cannot be started: {error}"))?.stdout;
    let found = String::from_utf8_lossy(&listed).lines().find(|source| source.ends_with("/debian/")).map(String::from);
    found.ok_or_else(|| "apt has no source of Debian's packages".into())
}

fn write(file: &Path, text: &str) -> Result<(), String> {
    fs::write(file, text).map_err(|error| format!("{} cannot be written: {error}", file.display()))
}
