use std::collections::BTreeSet;

use crate::support::{Desk, SPLIT_MAP, assert_has, copy_of};

#[test]
fn logs_are_the_result_and_the_summary_is_not() {
    let source = "scenario Main {\n log(\"first\")\n at 30t: { log(\"last\"); metric(\"gold\", 2.5); lose() }
        at 31t: log(\"late\")\n}";
    let said = Desk::game(source).fight("run", 0);
    assert_eq!(said.out, "0 first\n30 last\n");
    assert_has(&said.err, &["lost after 0.52 s of game time: 31 ticks", "times real time, 0 faults", "gold = 2.5"]);
}

#[test]
fn the_summary_rounds_metrics() {
    let source = r#"scenario Main {
        metric("a", 36.799999999999194); metric("b", 2 / 3); metric("c", 12345678); metric("d", -0.0000001)
    }"#;
    let said = Desk::game(source).fight("run --ticks 1", 0);
    assert_has(&said.err, &["a = 36.8\n", "b = 0.6667\n", "c = 12345678\n", "d = 0\n"]);
}

#[test]
fn the_limit_is_in_ticks_or_seconds_and_else_ten_minutes() {
    let desk = Desk::with(&[("main.fight", ""), ("fight.toml", "tick_rate = 10")]);
    for (flags, ticks) in [("--ticks 7", 7), ("--seconds 2.5", 25), ("--ticks 0", 0), ("", 6000)] {
        assert_has(&desk.fight(&format!("run {flags}"), 0).err, &["undecided", &format!(": {ticks} ticks")]);
    }
}

#[test]
fn a_fault_is_reported_and_the_game_goes_on() {
    let source = "scenario Main {\n  at 2t: log(\"{marker(name)}\")\n  at 3t: log(\"on\")\n}";
    let desk = Desk::with(&[("game/main.fight", source), ("game/a.fight", "var name = \"x\"")]);
    let said = desk.fight("run game --ticks 5", 0);
    let fault = said.err.lines().next().unwrap();
    assert!(fault.starts_with("fault: game/main.fight:2:10: ") && fault.ends_with(" (tick 2)"), "{fault}");
    assert_eq!(said.out, "3 on\n");
}

#[test]
fn set_counts_over_presets_and_a_later_preset_over_an_earlier() {
    let source = "param a = 0\nparam b = 0\nparam c = 0s\nscenario Main { log(\"{a} {b} {c}\") }";
    let config = "[presets.one]\na = 1\nb = 1\nc = \"1s\"\n[presets.two]\nb = 2";
    let desk = Desk::with(&[("main.fight", source), ("fight.toml", config)]);
    assert_eq!(desk.fight("run --ticks 1 --set c=250ms --preset one --preset two --threads 8", 0).out, "0 1 2 0.25\n");
}

#[test]
fn the_first_bot_plays_unless_another_or_none_is_named() {
    let source = "actor Hero { controlled() }\nscenario Main { spawn Hero() }\n\
        bot Keen for Hero { node Play { log(\"keen\"); wait(9s) } }
        bot Lazy for Hero { node Play { log(\"lazy\"); wait(9s) } }";
    let desk = Desk::game(source);
    for (flags, logged) in [("", Some("keen")), ("--bot Lazy", Some("lazy")), ("--bot none", None)] {
        assert_eq!(desk.fight(&format!("run --ticks 5 {flags}"), 0).out.split_whitespace().nth(1), logged);
    }
    assert_has(&desk.fight("run --bot lazy", 2).err, &["no bot `lazy`", "did you mean `Lazy`?"]);
}

#[test]
fn a_skill_has_the_bot_react_late() {
    let source = "var go = false\nactor Hero { controlled() }\nscenario Main { spawn Hero(); at 9t: go = true }
        bot Keen for Hero { node Play when go { log(\"off\"); wait(9s) } }";
    let desk = Desk::with(&[("main.fight", source), ("fight.toml", "skills.dozy.reaction = 1")]);
    for (flags, said) in [("", "9 off\n"), ("--skill expert", "21 off\n"), ("--skill dozy", "69 off\n")] {
        assert_eq!(desk.fight(&format!("run --ticks 99 {flags}"), 0).out, said);
    }
    assert_has(&desk.fight("run --skill novise", 2).err, &["no skill `novise`", "did you mean `novice`?"]);
}

#[test]
fn level_is_relative_to_the_current_folder_and_the_configs_to_the_game() {
    let desk = Desk::with(&[
        ("game/main.fight", "scenario Main { log(\"{level_max.x}\") }"),
        ("game/fight.toml", "level = 'maps\\hall.map'\ntile_size = 2"),
        ("game/maps/hall.map", SPLIT_MAP),
        ("maps/hall.map", "height 1\nwidth 1\nmap\n.\n"),
    ]);
    assert_eq!(desk.fight("run game --ticks 1", 0).out, "0 10\n");
    assert_eq!(desk.fight("run game --ticks 1 --level maps/hall.map", 0).out, "0 2\n");
    assert_has(&desk.fight("run game --level absent.map", 1).err, &["absent.map"]);
}

#[test]
fn hashes_follow_the_seed_and_a_picture_does_not_change_them() {
    let desk = Desk::game(
        "actor Rover { body(); ai Brain { node Roam { move_to(random_point(), 5) } } }
        scenario Main { spawn Rover() }",
    );
    let hashes = |flags: &str| {
        desk.fight(&format!("run --ticks 20 --hashes h.txt {flags}"), 0);
        desk.read("h.txt")
    };
    let first = hashes("--seed 1");
    let (ticks, values): (Vec<_>, BTreeSet<_>) = first.lines().map(|line| line.split_once(' ').unwrap()).unzip();
    assert!(ticks.into_iter().eq((0..20).map(|tick| tick.to_string())));
    assert_eq!(values.len(), 20);
    assert_eq!(hashes("--seed 1 --picture p.png"), first);
    assert_ne!(hashes("--seed 2"), first);
}

#[test]
fn a_file_that_cannot_be_written_is_found_before_the_run() {
    let desk = Desk::game("scenario Main { log(\"ran\") }");
    for flags in ["--hashes absent/h.txt", "--picture absent/p.png"] {
        let said = desk.fight(&format!("run {flags}"), 1);
        assert_has(&said.err, &["absent/", "cannot be written"]);
        assert_eq!(said.out, "");
    }
}

#[test]
fn a_profile_names_what_ran_and_changes_nothing() {
    let desk = Desk::game(
        "actor Rover { body(); ai Brain { node Idle when false {}\n node Roam { move_to(random_point(), 5) } } }
        scenario Main { for i in 0..3 { spawn Rover() }; every tick: log(\"{random(0, 1)}\") }",
    );
    let plain = desk.fight("run --ticks 200 --hashes plain.txt", 0);
    for flags in ["", "--record run.fightrec"] {
        let said = desk.fight(&format!("run --ticks 200 --hashes profiled.txt --profile {flags}"), 0);
        assert_eq!((&said.out, desk.read("profiled.txt")), (&plain.out, desk.read("plain.txt")));
        let [_, parts, trees, nodes, words] = said.err.split("µs a tick  share").collect::<Vec<_>>()[..] else {
            panic!("{}", said.err)
        };
        assert_has(parts, &["trees", "world", "engine"]);
        assert_has(trees, &["Rover.Brain ", "Main "]);
        assert_has(nodes, &["Rover.Brain.Roam ", "main.fight:2:"]);
        assert_has(words, &["move_to ", "calls a tick"]);
    }
    assert_has(&desk.fight("run --ticks 0 --profile", 0).err, &["profile: 0.00 µs a tick over 0 ticks"]);
}

#[test]
fn the_examples_have_the_same_hashes_on_any_number_of_threads() {
    for name in ["brawler", "haunt", "hunter", "moths", "rails"] {
        let desk = copy_of(&format!("examples/{name}"));
        let [one, two, eight] = [1, 2, 8].map(|threads| {
            desk.fight(&format!("run game --ticks 300 --threads {threads} --hashes hashes.txt"), 0);
            desk.read("hashes.txt")
        });
        assert!(one.lines().count() == 300 && one == two && one == eight, "{name}");
    }
}
