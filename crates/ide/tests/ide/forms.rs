//! The edits that forms make.

use fighttree_ide::{Clause, Condition, Edit, Trigger, Value};

use crate::support::{BRUTE, changes, code, moves, refuses, word, workspace};

fn jab(track: usize) -> String {
    moves(&format!("/Attacks/Jab/track#{track}"))
}

#[test]
fn clauses_are_set_in_their_order_and_cleared() {
    let set = |id, clause, value: Option<&str>| Edit::SetClause { id: moves(id), clause, value: value.map(code) };
    changes(BRUTE, set("/Attacks/Jab", Clause::While, Some("health>1")), &[(" then", " while health > 1 then")]);
    changes(BRUTE, set("/Attacks/Jab", Clause::On, Some("Hit")), &[("Jab when", "Jab on Hit when")]);
    changes(BRUTE, set("/Attacks/Jab", Clause::Interrupts, Some("")), &[("Jab when", "Jab interrupts when")]);
    changes(
        BRUTE,
        set("/Attacks/Jab", Clause::Else, Some("Attacks.Hook")),
        &[("then Idle", "then Idle else Attacks.Hook")],
    );
    changes(BRUTE, set("/Attacks/Jab", Clause::Then, Some("Hook")), &[("then Idle", "then Hook")]);
    changes(BRUTE, set("/Attacks/Jab", Clause::When, None), &[(" when pressed(Punch)", "")]);
    changes(BRUTE, set("/Attacks/Hook", Clause::Weight, Some("2")), &[("Hook {", "Hook weight 2 {")]);
    let base = Edit::SetClause { id: "actor Brute".into(), clause: Clause::Base, value: Some(code("Thug")) };
    changes(BRUTE, base, &[("Brute {", "Brute: Thug {")]);
    changes(
        "actor Brute {\n  motion Moves reactive best {}\n}\n",
        set("", Clause::Random, Some("")),
        &[("reactive best", "random")],
    );
}

#[test]
fn typed_text_cannot_change_the_structure() {
    for typed in
        ["true {} node Evil", "true // x", "true\nvar x = 1", "a while b", "", "(", "\"a", "true }", "lua `a` `b`"]
    {
        let edit = Edit::SetClause { id: moves("/Idle"), clause: Clause::When, value: Some(code(typed)) };
        assert!(workspace(&[BRUTE]).edit(&edit).is_err(), "{typed}");
    }
    for typed in ["win(); lose()", "win() }", "node X {}", "at 1s: win()", "win() // x", "use Part"] {
        assert!(workspace(&[BRUTE]).edit(&Edit::SetAction { id: jab(1), action: code(typed) }).is_err(), "{typed}");
    }
    refuses(BRUTE, Edit::SetAction { id: jab(1), action: Value::Lua("a` } `".into()) }, "backtick");
    let name = |value| Edit::SetArgument { id: jab(1), term: None, name: "name".into(), value: Some(value) };
    changes(BRUTE, name(Value::Text("\") }\n{x}\\".into())), &[("\"jab\"", r#""\") }\n\{x}\\""#)]);
    changes(BRUTE, name(Value::Message("a \"{health:.1}\"".into())), &[("\"jab\"", r#""a \"{health:.1}\"""#)]);
    changes(BRUTE, name(Value::Message("{\") win(".into())), &[("\"jab\"", r#""\{\") win(""#)]);
    let doc = Edit::SetDoc { id: moves("/Attacks/Hook"), doc: "One.\r\n\n} Two.".into() };
    changes(BRUTE, doc, &[("The finisher.", "One.\n      ///\n      /// } Two.")]);
}

#[test]
fn a_doc_is_added_and_removed() {
    changes(BRUTE, Edit::SetDoc { id: moves("/Attacks/Hook"), doc: " ".into() }, &[("      /// The finisher.\n", "")]);
    changes(
        BRUTE,
        Edit::SetDoc { id: moves("/Attacks/Jab"), doc: "Quick.".into() },
        &[("opener.\n", "opener.\n      /// Quick.\n")],
    );
}

#[test]
fn conditions_are_changed_term_by_term() {
    let set = |id, index, value| Edit::SetTerm { id, of: Condition::When, index, value };
    let held = || Some(word("held", &[("b", code("Punch"))]));
    changes(BRUTE, set(moves("/Attacks"), 2, held()), &[("grabbed", "grabbed and held(Punch)")]);
    changes(BRUTE, set(moves("/Attacks"), 0, None), &[("health > 0 and ", "")]);
    changes(BRUTE, set(moves("/Attacks"), 1, None), &[(" and not grabbed", "")]);
    changes(
        BRUTE,
        set(moves("/Attacks"), 1, Some(code("grounded or grabbed"))),
        &[("not grabbed", "(grounded or grabbed)")],
    );
    changes(BRUTE, set(moves("/Attacks/Hook"), 0, held()), &[("Hook {", "Hook when held(Punch) {")]);
    let compared = Value::Comparison(word("event.damage", &[]).into(), ">=".into(), Value::Number(3.0).into());
    changes(
        BRUTE,
        set("actor Brute/track#1".into(), 0, Some(compared)),
        &[("on Hit:", "on Hit when event.damage >= 3:")],
    );
    let text = "actor A {\n  when grounded or grabbed: win()\n}\n";
    changes(
        text,
        set("actor A/track#1".into(), 1, Some(Value::Not(code("true and true").into()))),
        &[("grounded or grabbed", "(grounded or grabbed) and not (true and true)")],
    );
    changes(text, set("actor A/track#1".into(), 0, None), &[("when grounded or grabbed: ", "")]);
}

#[test]
fn a_value_keeps_its_unit() {
    let set = |name, number| Edit::SetValue {
        id: workspace(&[BRUTE]).param(name).unwrap().into(),
        value: Value::Number(number),
    };
    changes(BRUTE, set("Brute.reach", 2.25), &[("= 1.5", "= 2.25")]);
    changes(BRUTE, set("Brute.reach", -0.0), &[("= 1.5", "= 0")]);
    changes(BRUTE, set("Brute.pause", 1.001), &[("250ms", "1001ms")]);
    refuses(BRUTE, set("Brute.reach", f64::NAN), "NaN cannot be written");
    let text = "param wait_for = 0 in 0s..2s\nparam turn: angle\n";
    changes(text, Edit::SetValue { id: "param wait_for".into(), value: Value::Number(0.5) }, &[("= 0", "= 0.5s")]);
    changes(text, Edit::SetValue { id: "param turn".into(), value: Value::Number(9.0) }, &[("angle", "angle = 9deg")]);
    let range = |id: &str, range| Edit::SetRange { id: format!("actor Brute/param {id}"), range };
    changes(
        BRUTE,
        range("pause", Some((Value::Number(0.1), Value::Number(1.0)))),
        &[("250ms", "250ms in 100ms..1000ms")],
    );
    changes(BRUTE, range("reach", None), &[(" in 1..3", "")]);
}

#[test]
fn a_window_keeps_its_unit_where_that_is_exact() {
    let set = |id, start: Option<u32>, end: Option<u32>| Edit::SetWindow {
        id,
        start: start.map(Value::Ticks),
        end: end.map(Value::Ticks),
    };
    changes(BRUTE, set(jab(1), Some(0), Some(45)), &[("0s..0.5s", "0s..0.75s")]);
    changes(BRUTE, set(jab(1), Some(1), Some(30)), &[("0s..0.5s", "1t..0.5s")]);
    changes(BRUTE, set(jab(2), Some(9), Some(15)), &[("100ms..200ms", "150ms..250ms")]);
    changes(BRUTE, set(jab(2), Some(6), None), &[("100ms..200ms", "100ms")]);
    changes(BRUTE, set(jab(2), None, None), &[("at 100ms..200ms: ", "")]);
    changes(BRUTE, set(moves("/Attacks/Hook/track#1"), Some(0), Some(60)), &[("30t", "60t")]);
    changes(BRUTE, set(moves("/Idle/track#1"), None, Some(6)), &[("{ opp", "{ at 0s..0.1s: opp")]);
    changes(BRUTE, set("actor Brute/track#1".into(), Some(60), None), &[("on Hit", "at 1s on Hit")]);
    let text = "actor A {\n  at 0.12s..13t: win()\n}\n";
    changes(text, set("actor A/track#1".into(), Some(7), Some(15)), &[("13t", "0.25s")]);
}

#[test]
fn triggers_are_set_and_cleared() {
    let set = |id, trigger| Edit::SetTrigger { id, trigger };
    changes(BRUTE, set(jab(1), Some(Trigger::Every(Value::Number(0.1)))), &[("0s..0.5s:", "0s..0.5s every 0.1s:")]);
    changes(BRUTE, set(jab(1), Some(Trigger::Exit)), &[("at 0s..0.5s:", "exit:")]);
    changes(
        BRUTE,
        set(moves("/Idle/track#1"), Some(Trigger::While(code("grounded")))),
        &[("{ opp", "{ while grounded: opp")],
    );
    changes(BRUTE, set("actor Brute/track#1".into(), None), &[("on Hit: ", "")]);
    let text = "actor A {\n  at 1s when grounded: win()\n}\n";
    changes(text, set("actor A/track#1".into(), Some(Trigger::On("Start".into()))), &[("when", "on Start when")]);
    changes(text, set("actor A/track#1".into(), None), &[(" when grounded", "")]);
}

#[test]
fn arguments_are_set_added_and_removed() {
    let set = |id, name: &str, value| Edit::SetArgument { id, term: None, name: name.into(), value };
    changes(BRUTE, set(jab(2), "damage", Some(Value::Number(12.0))), &[(", 10,", ", 12,")]);
    changes(BRUTE, set(jab(2), "angle", Some(Value::Number(90.0))), &[("knockback: 2", "knockback: 2, angle: 90deg")]);
    changes(BRUTE, set(jab(2), "knockback", None), &[(", knockback: 2", "")]);
    changes(BRUTE, set(jab(3), "to", Some(code("Idle"))), &[("y(Hook)", "y(Idle)")]);
    changes(BRUTE, set("actor Brute/track#1".into(), "value", Some(code("1"))), &[("event.damage", "1")]);
    refuses(BRUTE, set(jab(2), "damage", None), "`collision` needs its `damage`");
    let within = Edit::SetArgument {
        id: moves("/Attacks/Jab"),
        term: Some((Condition::When, 0)),
        name: "within".into(),
        value: Some(Value::Number(0.2)),
    };
    changes(BRUTE, within, &[("(Punch)", "(Punch, within: 0.2s)")]);

    let text = "event E(n: num = 1)\n\nactor A {\n  sound(\"a\", 0.5, 2)\n  send E\n  lua `x()`\n}\n";
    changes(text, set("actor A/track#1".into(), "volume", None), &[("0.5, ", "pitch: ")]);
    changes(text, set("actor A/track#2".into(), "n", Some(code("2"))), &[("send E", "send E(n: 2)")]);
    changes(text, set("actor A/track#2".into(), "to", Some(code("all"))), &[("send E", "send E to all")]);
    changes(text, set("actor A/track#3".into(), "code", Some(code("y(\"}\")"))), &[("x()", "y(\"}\")")]);
}

#[test]
fn words_are_written_as_a_person_would() {
    for (value, written) in [
        (word("collision", &[("damage", code("5")), ("reach", code("2"))]), "collision(reach: 2, damage: 5)"),
        (word("wait", &[("duration", Value::Number(1.0))]), "wait(1s)"),
        (word("drop", &[]), "drop()"),
        (word("goto", &[("to", code("Idle"))]), "goto Idle"),
        (word("add", &[("variable", code("health"))]), "health += 1"),
        (word("send Hit", &[("damage", code("1")), ("to", code("self"))]), "send Hit(damage: 1) to self"),
        (word("spawn Brute", &[("health", code("1"))]), "spawn Brute(health: 1)"),
        (word("lua", &[("code", code("win()"))]), "lua `win()`"),
    ] {
        changes(BRUTE, Edit::SetAction { id: jab(1), action: value }, &[("animation(\"jab\")", written)]);
    }
}
