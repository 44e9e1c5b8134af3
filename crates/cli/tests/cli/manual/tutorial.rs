//! Does what the tutorial tells its reader to, in an empty folder.
//!
//! A `fight` block is a whole file, named in its first line. A `diff` block is a change to the file after its `@@`. In a
//! `console` block, the lines under a command must be among those that it prints, with `…` for any text.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use super::Page;
use crate::support::{Desk, Said, assert_has, repository};

struct Reader {
    desk: Desk,
    /// Where `cd` has led, with a `/` after it.
    folder: String,
    commands: Vec<String>,
}

impl Reader {
    fn fight(&self, arguments: &str) -> Command {
        let mut command = self.desk.command(arguments);
        // Nothing else has to be installed.
        command.current_dir(self.desk.path(&self.folder)).env("PATH", "");
        command
    }

    fn write(&self, code: &str) {
        let name = code.lines().next().unwrap().strip_prefix("// ").unwrap();
        self.desk.write(&format!("{}{name}", self.folder), code);
        Said::by(self.fight("fmt --check"), 0);
        Said::by(self.fight("check --deny-warnings"), 0);
    }

    fn patch(&self, diff: &str) {
        let name = self.folder.clone() + diff.lines().next().unwrap().strip_prefix("@@ ").unwrap();
        let [old, new] = ['+', '-'].map(|sign| {
            let kept = diff.lines().skip(1).filter(|line| !line.starts_with(sign));
            kept.map(|line| format!("{}\n", &line[1..])).collect::<String>()
        });
        let text = self.desk.read(&name);
        assert_eq!(text.matches(&old).count(), 1, "{name} does not have:\n{old}");
        self.desk.write(&name, text.replace(&old, &new));
    }

    fn type_in(&mut self, command: &str, shown: &str) {
        match command.split_once(' ') {
            Some(("cd", folder)) => self.folder += &format!("{folder}/"),
            Some(("fight", "gym")) => self.open_the_gym(),
            Some(("fight", arguments)) => {
                let Said { out, err } = Said::by(self.fight(arguments), shown.contains("MISSED").into());
                let said = out + &err;
                for line in shown.lines() {
                    assert!(said.lines().any(|real| fits(line, real)), "{command} did not print\n{line}\nbut\n{said}");
                }
            }
            _ => panic!("the test cannot type `{command}`"),
        }
        self.commands.push(command.into());
    }

    fn open_the_gym(&self) {
        let mut gym = self.fight("gym --no-open").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(gym.stdout.take().unwrap()).lines().next();
        let page = address.and_then(|address| fetch(&address.ok()?));
        gym.kill().unwrap();
        gym.wait().unwrap();
        assert_has(&page.unwrap(), &["200 OK", "<html"]);
    }
}

fn fetch(address: &str) -> Option<String> {
    let (host, path) = address.strip_prefix("http://")?.split_once('/')?;
    let (mut stream, mut page) = (TcpStream::connect(host).ok()?, String::new());
    write!(stream, "GET /{path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").ok()?;
    stream.read_to_string(&mut page).ok().map(|_| page)
}

fn fits(shown: &str, real: &str) -> bool {
    match shown.split_once('…') {
        None => shown == real,
        Some((start, rest)) => real.strip_prefix(start).is_some_and(|after| {
            (0..=after.len()).any(|skipped| after.get(skipped..).is_some_and(|after| fits(rest, after)))
        }),
    }
}

#[test]
fn its_steps_work_and_print_what_it_shows() {
    let mut reader = Reader { desk: Desk::with(&[]), folder: String::new(), commands: Vec::new() };
    for block in Page::read(&repository().join("docs/tutorial.md")).blocks() {
        match &*block.language {
            "fight" => reader.write(&block.code),
            "diff" => reader.patch(&block.code),
            "console" => {
                for step in format!("\n{}", block.code).split("\n$ ").skip(1) {
                    let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
                    reader.type_in(command, shown);
                }
            }
            other => panic!("{}: the test cannot follow a `{other}` block", block.place),
        }
    }
    assert_has(&reader.commands.join("\n"), &["fight new", "fight gym", "fight test", "fight tune", "fight playtest"]);
}
