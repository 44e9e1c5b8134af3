//! Adding, renaming, moving, copying and deleting.

use fighttree_ide::{Edit, New, Spot, Value};

use crate::support::{BRUTE, changes, code, edited, moves, refuses, word, workspace};

const HOOK: &str = "      /// The finisher.\n      node Hook {\n        at 0t..30t: animation(\"hook\")\n      }\n";

fn node(name: &str) -> New {
    New::Node { name: name.into(), on: None }
}

fn rename(id: &str, name: &str) -> Edit {
    Edit::Rename { id: id.into(), name: name.into() }
}

#[test]
fn a_new_item_goes_after_the_others_of_its_sort() {
    let add = |to, item| Edit::Add { to, item };
    let (file, actor) = (|| Spot::File("a.fight".into()), || Spot::Inside("actor Brute".into()));
    changes(
        BRUTE,
        add(file(), New::Input { name: "Move".into(), is_stick: true }),
        &[("input Punch\n", "input Punch\ninput Move: vec\n")],
    );
    changes(BRUTE, add(file(), New::Event { name: "Won".into() }), &[("num)\n", "num)\nevent Won\n")]);
    changes(
        BRUTE,
        add(file(), New::Scenario { name: "City".into() }),
        &[("\n  }\n}\n", "\n  }\n}\n\nscenario City {}\n")],
    );
    changes(
        BRUTE,
        add(actor(), New::Var { name: "rage".into(), value: code("1+1") }),
        &[("= 100\n", "= 100\n  var rage = 1 + 1\n")],
    );
    let param = New::Param { name: "speed".into(), value: code("2"), range: Some((code("1"), code("4"))) };
    changes(BRUTE, add(actor(), param), &[("250ms\n", "250ms\n  param speed = 2 in 1..4\n")]);
    changes(BRUTE, add(actor(), New::Ai { name: "Brain".into() }), &[("\n  }\n}\n", "\n  }\n\n  ai Brain {}\n}\n")]);
    changes(
        BRUTE,
        add(Spot::Before(moves("/Attacks/Hook")), node("Kick")),
        &[("      /// The", "      node Kick {}\n\n      /// The")],
    );
    changes(
        BRUTE,
        add(Spot::Inside(moves("/Attacks/Hook")), node("Kick")),
        &[("\"hook\")\n", "\"hook\")\n\n        node Kick {}\n")],
    );
    let track =
        New::Track { action: word("sound", &[("name", Value::Text("a\"{b".into()))]), start: Some(3), end: Some(7) };
    changes(
        BRUTE,
        add(Spot::Inside(moves("/Attacks/Hook")), track),
        &[("\"hook\")\n", "\"hook\")\n        at 3t..7t: sound(\"a\\\"\\{b\")\n")],
    );
}

#[test]
fn braces_on_one_line_open_up() {
    let finish = || New::Track { action: code("finish"), start: None, end: None };
    let opened = "{\n      opportunity(Attacks.Hook)\n      finish\n    }";
    changes(
        BRUTE,
        Edit::Add { to: Spot::Inside(moves("/Idle")), item: finish() },
        &[("{ opportunity(Attacks.Hook) }", opened)],
    );
    let text = "actor A {\n  ai B {}\n}\n";
    changes(
        text,
        Edit::Add { to: Spot::Inside("actor A/B".into()), item: node("C") },
        &[("{}", "{\n    node C {}\n  }")],
    );
    for (old, new) in [("", "event E\n"), ("// Notes.\n", "// Notes.\n\nevent E\n")] {
        let edit = Edit::Add { to: Spot::File("a.fight".into()), item: New::Event { name: "E".into() } };
        assert_eq!(edited(&workspace(&[old]), &edit).unwrap()[0].text, new);
    }
}

#[test]
fn a_new_branch_does_not_capture_a_path() {
    let edit = Edit::Add { to: Spot::After(moves("/Attacks/Hook")), item: node("Idle") };
    changes(BRUTE, edit, &[("then Idle", "then Moves.Idle"), (HOOK, &format!("{HOOK}\n      node Idle {{}}\n"))]);
}

#[test]
fn a_rename_reaches_every_use_in_every_file_and_nothing_else() {
    let texts = [
        "part Guarding { node Watch when runs(Watch) < 2 { goto Rest } }\nevent Seen\ninput Go",
        "actor A { param speed = 1; ai Brain { use Guarding; node Rest when pressed(Go) { send Seen } } }",
        "actor B: A { param speed = 2; on Seen: log(\"{speed} Rest\") }\nactor C { ai Brain { node Rest then Rest {} } }",
        "test \"t\" (B.speed: 3) { var a = spawn A(speed: 2); expect active(a.Brain.Rest) and count(A) > a.speed; expect Seen }",
    ];
    let renamed = |id, name| edited(&workspace(&texts), &rename(id, name)).unwrap().into_iter().map(|file| file.text);
    let count = |id, name| renamed(id, name).map(|text| text.matches(name).count()).collect::<Vec<_>>();
    assert_eq!(count("actor A/Brain/Rest", "Nap"), [1, 1, 0, 1]);
    assert_eq!(count("part Guarding/Watch", "Look"), [2, 0, 0, 0]);
    assert_eq!(count("actor A/Brain", "Mind"), [0, 1, 0, 1]);
    assert_eq!(count("actor A/param speed", "pace"), [0, 1, 2, 3]);
    assert_eq!(count("actor A", "Ant"), [0, 1, 1, 2]);
    assert_eq!(count("event Seen", "Spotted"), [1, 1, 1, 1]);
    assert_eq!(count("input Go", "Start2"), [1, 1, 0, 0]);
    assert_eq!(count("part Guarding", "Sentry"), [1, 1, 0, 0]);
}

#[test]
fn a_rename_never_changes_what_the_game_means() {
    changes(
        BRUTE,
        rename(&moves("/Attacks/Hook"), "Idle"),
        &[("then Idle", "then Moves.Idle"), ("y(Hook", "y(Idle"), ("node Hook", "node Idle"), ("s.Hook", "s.Idle")],
    );
    refuses(BRUTE, rename(&moves("/Attacks/Hook"), "Jab"), "there is a `Jab` there already, at a.fight:15:12");
    refuses(BRUTE, rename("actor Brute/var health", "grabbed"), "already means something else");
    refuses("scenario S { var n = 0; lua `n = 1` }", rename("scenario S/var n", "m"), "some Lua names `n`");
    for name in ["", "A {} node B", "A // b", "1st", "A.B", "A\nB"] {
        refuses(BRUTE, rename(&moves("/Idle"), name), "name");
    }
}

#[test]
fn a_move_takes_comments_along_and_mends_paths() {
    let hook = |to| Edit::Move { id: moves("/Attacks/Hook"), to };
    let cut = format!("\n{HOOK}");
    changes(
        BRUTE,
        hook(Spot::Before(moves("/Attacks/Jab"))),
        &[(&cut, ""), ("      // The opener", &format!("{HOOK}\n      // The opener"))],
    );
    changes(BRUTE, hook(Spot::After(moves("/Attacks/Jab"))), &[]);
    let deeper: String = HOOK.lines().map(|line| format!("  {line}\n")).collect();
    let pairs = [(&*cut, ""), ("y(Hook)\n", &format!("y(Hook)\n\n{deeper}")), ("Attacks.Hook", "Attacks.Jab.Hook")];
    changes(BRUTE, hook(Spot::Inside(moves("/Attacks/Jab"))), &pairs);
    let moved = workspace(&[BRUTE]).edit(&hook(Spot::Inside(moves("")))).unwrap();
    assert_eq!(moved.id, Some(moves("/Hook")));
    assert!(moved.files[0].text.contains("node Idle { opportunity(Hook) }\n\n    /// The finisher."));

    let track = Edit::Move { id: moves("/Attacks/Jab/track#2"), to: Spot::Before(moves("/Attacks/Jab/track#1")) };
    let line = "        at 100ms..200ms: collision(reach, 10, \"blow\", knockback: 2) // Light.\n";
    changes(BRUTE, track, &[(line, ""), ("Idle {\n", &format!("Idle {{\n{line}"))]);
}

#[test]
fn a_move_that_would_break_the_game_is_refused() {
    let relocate = |id: &str, to: &str| Edit::Move { id: id.into(), to: Spot::Inside(to.into()) };
    refuses(BRUTE, relocate(&moves("/Attacks"), &moves("/Attacks/Jab")), "inside itself");
    refuses(BRUTE, relocate(&moves("/Idle"), "actor Brute"), "belongs in a tree");
    let text = "actor A { ai T { bank B { var n = 0; node C when n > 0 {} }; node D then E {}; node E {} } }\nactor Z { ai T {} }";
    refuses(text, relocate("actor A/T/B/C", "actor A/T"), "nothing called `n`");
    refuses(text, relocate("actor A/T/E", "actor Z/T"), "`D` names `E`, and could no longer reach it");
}

#[test]
fn a_copy_has_a_free_name_and_names_itself() {
    let copy = Edit::Copy { id: moves("/Attacks/Hook"), to: None };
    changes(BRUTE, copy, &[(HOOK, &format!("{HOOK}\n{}", HOOK.replace("Hook", "Hook2")))]);
    let text = "actor A {\n  ai T {\n    node N2 when runs(N2) < 1 {}\n    bank B {}\n  }\n}\n";
    let copy = Edit::Copy { id: "actor A/T/N2".into(), to: Some(Spot::Inside("actor A/T/B".into())) };
    changes(text, copy, &[("B {}", "B {\n      node N3 when runs(N3) < 1 {}\n    }")]);
}

#[test]
fn a_deletion_takes_its_comments_and_the_ways_into_it() {
    let delete = |id| Edit::Delete { id };
    let pairs = [
        (&*format!("\n{HOOK}"), ""),
        ("        at 0.25s..0.5s: opportunity(Hook)\n", ""),
        ("{ opportunity(Attacks.Hook) }", "{}"),
    ];
    changes(BRUTE, delete(moves("/Attacks/Hook")), &pairs);
    changes(
        BRUTE,
        delete(moves("/Idle")),
        &[(" then Idle", ""), ("\n    node Idle { opportunity(Attacks.Hook) }\n", "")],
    );
    changes(BRUTE, delete("actor Brute/param reach".into()), &[("  param reach = 1.5 in 1..3 // Metres.\n", "")]);
    changes(BRUTE, delete("input Punch".into()), &[("input Punch\n\n", "")]);
    let flat = "actor A { win(); lose(); finish }\n";
    changes(flat, delete("actor A/track#2".into()), &[("lose(); ", "")]);
    changes(flat, delete("actor A/track#3".into()), &[("; finish", "")]);
}

#[test]
fn a_file_with_a_syntax_error_is_left_alone() {
    refuses(
        "actor A {\n  ai T { node N {}\n",
        Edit::Delete { id: "actor A/T/N".into() },
        "first mend the text at a.fight:",
    );
    refuses(BRUTE, Edit::Delete { id: "actor Nobody".into() }, "no longer in the game");
}
