//! Whatever happens while a file is being replaced, the old one or the new one is there afterwards.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::support::{Desk, assert_has};

const KILLS: usize = 200;
/// The unit of `ulimit -f`, in bytes.
const BLOCK: usize = 512;

/// A command of `fight` that replaces one file.
struct Writer {
    desk: Desk,
    line: &'static str,
    file: PathBuf,
    old: Vec<u8>,
    new: Vec<u8>,
}

#[derive(Debug, PartialEq)]
enum Left {
    /// The old file, and a draft of so many bytes if the writing had begun.
    Old {
        draft: Option<u64>,
    },
    New,
    Neither,
}

impl Writer {
    fn new(desk: Desk, line: &'static str, file: &str) -> Self {
        let (file, read) = (desk.path(file), |file: &PathBuf| fs::read(file).unwrap());
        let old = read(&file);
        desk.fight(line, 0);
        let new = read(&file);
        assert!(new != old && new.len() > 2 * BLOCK);
        Self { desk, line, file, old, new }
    }

    fn fmt() -> Self {
        let text = "var  _a=1\n".to_owned() + &format!("// {}\n", "a".repeat(1000)).repeat(200);
        Self::new(Desk::game(&text), "fmt", "main.fight")
    }

    /// An earlier save of a game whose state does not compress well is replaced by a later one.
    fn save() -> Self {
        let desk = Desk::game("actor A { var _luck = random(0, 1) }\nscenario S { for i in 0..300 { spawn A } }");
        desk.fight("run --ticks 0 --save a.save", 0);
        Self::new(desk, "run --ticks 1 --save a.save", "a.save")
    }

    fn drafts(&self) -> Vec<PathBuf> {
        let all = self.desk.path("").read_dir().unwrap().map(|entry| entry.unwrap().path());
        all.filter(|path| path.file_name().unwrap().as_encoded_bytes().starts_with(b".")).collect()
    }

    /// What is left by something that is done to the old file.
    fn after(&self, deed: impl FnOnce()) -> Left {
        self.drafts().into_iter().for_each(|draft| fs::remove_file(draft).unwrap());
        fs::write(&self.file, &self.old).unwrap();
        deed();
        match fs::read(&self.file).unwrap() {
            now if now == self.old => Left::Old { draft: self.drafts().first().map(|it| it.metadata().unwrap().len()) },
            now if now == self.new => Left::New,
            _ => Left::Neither,
        }
    }

    /// Has the system kill a command as it writes the first byte past so many blocks.
    fn killed_at(&self, blocks: usize, command: &Command) -> Left {
        self.after(|| {
            let ended = self.desk.under(&format!("ulimit -c 0; ulimit -f {blocks}"), command).output().unwrap();
            assert!(ended.status.signal().is_some(), "{ended:?}");
        })
    }

    /// Kills the command from outside, some looks after the first sign that it is writing.
    fn killed_after(&self, looks: usize) -> Left {
        self.after(|| {
            let is_untouched =
                || self.drafts().is_empty() && self.file.metadata().unwrap().len() == self.old.len() as u64;
            let mut child = self.desk.command(self.line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            while is_untouched() && child.try_wait().unwrap().is_none() {
                std::thread::yield_now();
            }
            (0..looks).for_each(|_| drop(self.drafts()));
            child.kill().unwrap();
            child.wait().unwrap();
        })
    }

    fn assert_survives_kills(&self) {
        // How many of these come in time is up to the scheduler.
        let left: Vec<_> = (0..KILLS).map(|round| self.killed_after(round % 20 * (round % 3))).collect();
        assert!(!left.contains(&Left::Neither));
        println!("{} came in time", left.iter().filter(|left| matches!(left, Left::Old { draft: Some(_) })).count());
        // These all come in the middle of the writing.
        for round in 0..KILLS {
            let blocks = round * (self.new.len() - 1) / BLOCK / KILLS;
            let left = self.killed_at(blocks, &self.desk.command(self.line));
            assert_eq!(left, Left::Old { draft: Some((blocks * BLOCK) as u64) });
        }
        // The last one's draft is no part of the game, and is in nobody's way.
        self.desk.fight("check --deny-warnings", 0);
        self.desk.fight(self.line, 0);
        assert!(fs::read(&self.file).unwrap() == self.new);
    }

    fn assert_survives_a_full_disk(&self) {
        let left = self.after(|| {
            let said = self.desk.fight_under("trap '' XFSZ; ulimit -f 1", self.line, 1);
            assert_has(&said.err, &[self.file.file_name().unwrap().to_str().unwrap(), "cannot be written"]);
        });
        assert_eq!(left, Left::Old { draft: None }, "{}", self.line);
    }
}

#[test]
fn a_kill_during_fmt_leaves_the_old_file_or_the_new() {
    Writer::fmt().assert_survives_kills();
}

#[test]
fn a_kill_during_a_save_leaves_the_old_file_or_the_new() {
    Writer::save().assert_survives_kills();
}

#[test]
fn such_a_kill_would_tear_a_file_that_is_written_in_place() {
    let writer = Writer::fmt();
    writer.desk.write("new", &writer.new);
    assert_eq!(writer.killed_at(9, Command::new("cp").args(["new", "main.fight"])), Left::Neither);
}

#[test]
fn a_full_disk_is_an_error_and_keeps_the_old_file() {
    Writer::fmt().assert_survives_a_full_disk();
    Writer::save().assert_survives_a_full_disk();
    for line in ["level --picture a.png", "run --ticks 9 --picture a.png", "run --ticks 900 --record a.rec"] {
        let file = line.rsplit(' ').next().unwrap();
        let game = "actor A { var _luck = 0; every tick: _luck = random(0, 1); body() }\nscenario S { spawn A }";
        Writer::new(Desk::with(&[("main.fight", game), (file, "old")]), line, file).assert_survives_a_full_disk();
    }
}
