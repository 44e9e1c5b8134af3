//! Planted faults are found, and sound trees are left alone.

use fighttree_playtest::FindingKind::{self, Fault, Flicker, NeverRan, Stuck};

use crate::support::{Made, glance};

/// Two rooms with no door between them.
const ROOMS: &str = "type octile\nheight 3\nwidth 9\nmap\n....@....\n....@....\n....@....\n";

/// Those of one `Subject` in the left room: each one's kind, line and message.
#[track_caller]
fn findings(source: &str) -> Vec<(FindingKind, u32, String)> {
    let source = format!("{source}\nscenario Stage {{ on Start: spawn Subject(at: vec(1.5, 0, 1.5)) }}");
    let game = Made::of(&[("main.fight", &source), ("fight.toml", "level = \"rooms.map\""), ("rooms.map", ROOMS)]);
    let found = glance(&game, 2, 12.0).findings;
    assert!(found.iter().all(|it| it.runs == 2 && it.example.seed == 0 && it.spot.file.ends_with("main.fight")));
    found.into_iter().map(|finding| (finding.kind, finding.spot.line, finding.message)).collect()
}

#[track_caller]
fn kinds(source: &str) -> Vec<FindingKind> {
    findings(source).into_iter().map(|(kind, ..)| kind).collect()
}

#[test]
fn what_never_ran_is_named_once_at_its_outermost() {
    let found = findings(
        "actor Base { ai Habits reactive {
           node Dead when now > 99s { }
           node Blink when now > 1s and runs(Blink) == 0 { log(\"one tick\") }
           bank Unused when now > 99s { node A when now > 100s { }; node B { } }
           node Idle { }
         } }
         actor Subject: Base { }
         actor Cousin: Base { }
         actor Dummy { ai Brain { node Stand { } } }
         test \"uses it\" { spawn Dummy() }",
    );
    let wanted = [
        (2, "`Subject.Habits.Dead` never ran"),
        (4, "nothing in `Subject.Habits.Unused` ever ran"),
        (8, "no `Cousin` ever appeared"),
    ];
    assert_eq!(found, wanted.map(|(line, message)| (NeverRan, line, message.into())));
}

#[test]
fn two_nodes_that_flicker_are_one_finding() {
    let found = findings(
        "actor Subject {
           body()
           ai Brain reactive {
             node Near when position.x > 2 while position.x > 2 { steer(vec(-1, 0, 0), 1) }
             node Far { steer(vec(1, 0, 0), 1) }
           }
         }",
    );
    assert_eq!(
        found[1],
        (Flicker, 4, "Subject#1 flickers between `Subject.Brain.Near` and `Subject.Brain.Far`".into())
    );
    // Dithering on the spot, it gets nowhere too.
    assert_eq!((found[0].0, found.len()), (Stuck, 2));
}

#[test]
fn other_flickers_are_found_too() {
    let toggling = "var lit = false; every 0.1s: lit = not lit";
    assert_eq!(kinds(&format!("actor Subject {{ {toggling}; ai Brain {{ node On while lit {{ }} }} }}")), [Flicker]);
    let brain = "ai Brain reactive { node On when lit { }; node Off { } }";
    assert_eq!(kinds(&format!("actor Subject {{ {toggling}; {brain} }}")), [Flicker]);
    assert_eq!(kinds("actor Subject { ai Brain { node A { goto B }; node B { goto A } } }"), [Flicker]);
}

#[test]
fn a_loop_a_rapid_gun_and_a_slow_change_are_no_flicker() {
    for body in [
        "ai Brain { node Again { log(\"each tick\") } }",
        "ai Gun { node Shoot when since(Shoot) > 0.03s { log(\"bang\") } }",
        "ai Gun reactive { node Shoot when since(Shoot) > 0.15s { log(\"bang\") }; node Rest { wait() } }",
        "ai Gun reactive { node Shoot when since(Shoot) > 0.05s { wait(0.1s) }; node Rest { wait() } }",
        "var lit = false; every 0.5s: lit = not lit; ai Brain reactive { node On while lit { }; node Off { } }",
    ] {
        assert_eq!(findings(&format!("actor Subject {{ {body} }}")), [], "{body}");
    }
}

#[test]
fn a_walker_that_gets_nowhere_is_stuck() {
    let found = findings("actor Subject {\n body()\n ai Brain { node Go {\n steer(vec(1, 0, 0), 3) } } }");
    assert_eq!(found, [(Stuck, 4, "Subject#1 is stuck in `Subject.Brain.Go` for 5 s or more, at x 3.6, z 1.5".into())]);
    for drive in
        ["follow(vec(8, 0, 1.5), 3)", "push(vec(9, 0, 0))", "repeat { move_to(vec(8, 0, 1.5), 3) else wait(1s) }"]
    {
        assert_eq!(kinds(&format!("actor Subject {{ body(); {drive} }}")), [Stuck], "{drive}");
    }
    assert_eq!(kinds("actor Subject { body(); ai Brain { node Go { move_to(vec(8, 0, 1.5), 3) } } }"), [Fault, Stuck]);
}

#[test]
fn one_that_rests_arrives_paces_or_gives_up_is_not_stuck() {
    for drive in [
        "steer(vec(0, 0, 0), 3)",
        "follow(vec(3, 0, 1.5), 3)",
        "repeat { move_to(vec(3, 0, 1.5), 2); move_to(vec(1, 0, 1.5), 2) }",
        "move_to(vec(8, 0, 1.5), 3) else log(\"never mind\")",
    ] {
        assert_eq!(findings(&format!("actor Subject {{ body(); {drive} }}")), [], "{drive}");
    }
}

#[test]
fn a_fault_names_the_first_seed_that_has_it() {
    let source =
        "var zero = 0\nvar x = 0\nscenario S {\n at 1s: if random(0, 1) < 0.2 { metric(\"hit\", 1); x = 1 / zero } }";
    let game = Made::new(source, "");
    let found = glance(&game, 30, 2.0);
    let (fault, seed) = (&found.findings[0], found.findings[0].example.seed);
    assert_eq!((fault.kind, fault.spot.line, fault.tick), (Fault, 4, Some(60)));
    assert_eq!(fault.runs, found.skills[0].metrics["hit"].runs);
    assert!(seed > 0 && glance(&game, seed as u32, 2.0).findings.is_empty());
    assert_eq!(glance(&game, seed as u32 + 1, 2.0).findings[0].runs, 1);
}

#[test]
fn time_in_nodes_counts_every_actor_and_not_what_is_put_aside() {
    let source = "event Poke
        actor Cat { ai Life reactive { node Jump interrupts on Poke { wait(1s) }; node Sleep { } } }
        scenario S { on Start: { spawn Cat(); spawn Cat() }; at 2s: send Poke to all }";
    let nodes = glance(&Made::new(source, ""), 1, 10.0).nodes;
    let rounded: Vec<_> =
        nodes.iter().map(|it| (&*it.tree, &*it.node, it.seconds.round(), (it.share * 100.0).round())).collect();
    assert_eq!(rounded, [("Cat.Life", "Jump", 2.0, 10.0), ("Cat.Life", "Sleep", 18.0, 90.0)]);
}
