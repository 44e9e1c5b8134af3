use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

/// Five tiles by three, cut in two by a wall.
pub(crate) const SPLIT_MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n...@.\n...@.\n...@.\n";

/// A folder in which `fight` runs.
pub(crate) struct Desk(TempDir);

pub(crate) struct Said {
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Desk {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    pub(crate) fn game(source: &str) -> Self {
        Self::with(&[("main.fight", source)])
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `line` is split at spaces.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fight"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    #[track_caller]
    pub(crate) fn fight(&self, line: &str, status: i32) -> Said {
        Said::by(self.command(line), status)
    }

    /// A command that starts in this folder, once a shell has run `caps`, such as `ulimit -f 1`.
    #[cfg(unix)]
    pub(crate) fn under(&self, caps: &str, command: &Command) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-ec", &format!("{caps}; exec \"$@\""), "sh"]).arg(command.get_program()).args(command.get_args());
        shell.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        shell
    }

    #[cfg(unix)]
    #[track_caller]
    pub(crate) fn fight_under(&self, caps: &str, line: &str, status: i32) -> Said {
        Said::by(self.under(caps, &self.command(line)), status)
    }
}

/// A desk with a copy of a folder of the repository, as `game`.
pub(crate) fn copy_of(folder: &str) -> Desk {
    fn copy(desk: &Desk, from: &Path, to: &str) {
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            let to = format!("{to}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                copy(desk, &entry.path(), &to)
            } else {
                desk.write(&to, std::fs::read(entry.path()).unwrap())
            }
        }
    }
    let desk = Desk::with(&[]);
    copy(&desk, &Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder), "game");
    desk
}

impl Said {
    #[track_caller]
    pub(crate) fn by(mut command: Command, status: i32) -> Self {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "{command:?} ended with {}\n{out}{err}", output.status);
        Self { out, err }
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

#[track_caller]
pub(crate) fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

pub(crate) fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

/// In order of path.
pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries.into_iter().flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}
