use std::process::Stdio;

use crate::support::{Desk, assert_has};

/// The commands that `fight --help` lists.
fn commands(desk: &Desk) -> Vec<String> {
    let help = desk.fight("--help", 0).out;
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = lines.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<_> = names.filter(|name| !["", "help"].contains(name)).map(str::to_owned).collect();
    assert!(names.len() >= 14, "{names:?}");
    names
}

#[test]
fn every_help_has_an_example_whose_flags_exist() {
    let desk = Desk::with(&[]);
    for command in commands(&desk).into_iter().chain([String::new()]) {
        for flag in ["-h", "--help"] {
            let help = desk.fight(&format!("{command} {flag}"), 0).out;
            let examples = help.split_once("\nExample").unwrap_or_else(|| panic!("no example in:\n{help}")).1;
            assert_has(examples, &[&format!("\n  fight {command}")]);
            for example in examples.lines().filter_map(|line| line.strip_prefix("  fight ")) {
                let usage = desk.fight(&format!("{} --help", example.split(' ').next().unwrap()), 0).out;
                let flags: Vec<_> = example.split(' ').filter(|word| word.starts_with('-')).collect();
                assert_has(usage.split("\nExample").next().unwrap(), &flags);
            }
        }
    }
}

#[test]
fn each_shell_gets_completions_for_every_command() {
    let desk = Desk::with(&[]);
    let commands = commands(&desk);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = desk.fight(&format!("completions {shell}"), 0).out;
        assert_has(&script, &commands.iter().map(String::as_str).chain(["deny-warnings"]).collect::<Vec<_>>());
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_the_name_of_an_example() {
    let desk = Desk::with(&[]);
    desk.write("fight.bash", desk.fight("completions bash", 0).out);
    let typed = "source fight.bash; COMP_WORDS=(fight new --from bra); COMP_CWORD=3; _fight fight bra --from";
    let mut bash = std::process::Command::new("bash");
    bash.args(["-c", &format!("{typed}; echo ${{COMPREPLY[@]}}")]).current_dir(desk.path(""));
    assert_eq!(crate::support::Said::by(bash, 0).out, "brawler\n");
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
        ("new copy --from brawlr", "'brawler'"),
        ("completions csh", "zsh"),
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
    for (line, status) in [
        (endless.as_str(), 0),
        ("run --ticks 5000 --hashes h.txt", 0),
        ("test", 1),
        ("--help", 0),
        ("completions zsh", 0),
    ] {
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
