use std::process::Stdio;

use crate::support::{Desk, assert_has};

#[test]
fn every_help_has_an_example() {
    for command in ["", "check", "fmt", "run", "test", "level"] {
        assert_has(
            &Desk::with(&[]).fight(&format!("{command} --help"), 0).out,
            &[&format!("Example:\n  fight {command}")],
        );
    }
}

#[test]
fn a_wrong_command_line_is_status_2_and_names_the_cause() {
    let desk = Desk::with(&[("main.fight", "param speed = 1"), ("fight.toml", "[presets.easy]")]);
    for (line, expected) in [
        ("", "Usage"),
        ("chek", "'check'"),
        ("run --ticks -1", "--ticks"),
        ("run --seconds nan", "0 or more"),
        ("run --ticks 1 --seconds 1", "cannot be used with"),
        ("run --threads 0", "--threads"),
        ("run --picture main.fight", "must end in .png"),
        ("run --set speed", "`=`"),
        ("run --set sped=2", "did you mean `speed`?"),
        ("run --set speed=fast", "is a number"),
        ("test --preset esay", "did you mean `easy`?"),
        ("check --format xml", "json"),
    ] {
        assert_has(&desk.fight(line, 2).err, &[expected]);
    }
}

#[test]
fn a_closed_pipe_changes_no_status_and_cuts_no_file_short() {
    let desk = Desk::game(
        "scenario Main { every 1t: log(\"a line that fills the buffer soon\") }\ntest \"t\" { expect false }",
    );
    let endless = format!("run --ticks {}", u64::MAX);
    for (line, status) in [(endless.as_str(), 0), ("run --ticks 5000 --hashes h.txt", 0), ("test", 1), ("--help", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = desk.command(line);
        command.stdin(Stdio::null()).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(status), "{line}");
    }
    assert_eq!(desk.read("h.txt").lines().count(), 5000);
}

#[test]
fn there_is_no_colour_in_a_pipe_unless_it_is_forced() {
    let desk = Desk::game("var a = b");
    assert!(!desk.fight("check", 1).out.contains('\x1b'));
    assert!(desk.command("check").env("CLICOLOR_FORCE", "1").output().unwrap().stdout.contains(&0x1b));
}
