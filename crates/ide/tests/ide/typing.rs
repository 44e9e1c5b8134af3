//! Completion and hover. `|` marks the cursor.

use crate::support::{BRUTE, workspace};

/// Whether all of `wanted` and none of `unwanted` are offered in a second file beside the brute's.
#[track_caller]
fn offers(text: &str, wanted: &[&str], unwanted: &[&str]) {
    let found = workspace(&[BRUTE, &text.replace('|', "")]).complete("b.fight", text.find('|').unwrap());
    let has = |label: &&str| found.items.iter().any(|item| item.label == *label);
    let labels: Vec<_> = found.items.iter().map(|item| &item.label).take(30).collect();
    assert!(wanted.iter().all(has) && !unwanted.iter().any(has), "{text} offers {labels:?}");
}

#[test]
fn completion_offers_what_fits_in_half_typed_text() {
    offers("ac|", &["actor", "scenario"], &["node", "collision"]);
    offers("actor É: Brute {\n  ai T {\n    node N {\n      col|", &["collision", "at", "health"], &["actor", "sees"]);
    offers("actor A: Brute { ai T { node N when |", &["health", "sees", "not"], &["collision"]);
    offers("actor A { ai T { node N wh| {} } }", &["when", "while"], &["sees"]);
    offers("actor A { at 1s: | }", &["collision", "goto"], &["node", "sees"]);
    offers("actor A { when pressed(|", &["Punch", "within: "], &[]);
    offers("actor A { collision(2, dam|) }", &["damage: "], &["reach: "]);
    offers("actor A { look(shape: |) }", &["Capsule"], &["colour: "]);
    offers("actor A { on | }", &["Hit", "Damaged"], &["Punch"]);
    offers("actor A { on Hit: log(\"é {event.|}\") }", &["damage", "sender"], &["kind"]);
    offers("actor A: | {}", &["Brute"], &["Hit"]);
    offers("actor A { ai T { bank B { node C {} }; node N then B.| {} } }", &["C"], &["N"]);
    offers("actor A { ai T { bank B { node C {} }; node N { goto | } } }", &["B.C", "N"], &["Jab"]);
    offers("actor A {\n  var foe = pick(Brute)\n  when foe.|\n}", &["health", "position"], &["sees"]);
    offers("actor A { when count(Brute where it.| ) > 0: win() }", &["health"], &[]);
    offers("actor A { for n in 0..3 { var m = 1; log(\"{|}\") } }", &["n", "m"], &[]);
    offers("actor A { log(\"|\") }", &[], &["sees", "collision"]);
    offers("// |", &[], &["actor"]);
    offers("actor A { var | }", &[], &["sees", "collision"]);
}

#[test]
fn hover_gives_the_declaration_and_its_doc() {
    let hover =
        |text: &str| workspace(&[BRUTE, &text.replace('|', "")]).hover("b.fight", text.find('|').unwrap()).unwrap();
    let field = hover("scenario S { log(\"{pick(Brute).rea|ch}\") }");
    assert_eq!(
        (&*field.signature, &*field.declared.unwrap().to_string()),
        ("param reach = 1.5 in 1..3", "a.fight:6:9")
    );
    assert_eq!(hover("actor A: Brute { when active(Moves.Attacks.H|ook): win() }").doc, "The finisher.");
    assert_eq!(hover("actor A { ju|mp(").signature, "jump(height: num = 1)");
    assert_eq!(hover("actor A { fire(spr|ead: ").signature, "fire(spread: angle = 0)");
    assert_eq!(hover("actor A { on Dam|aged").signature.split('(').next(), Some("event Damaged"));
}

#[test]
fn hover_explains_units_keywords_and_enum_values() {
    for (text, doc) in [
        ("actor A: Brute { wait(pau|se) }", "in seconds"),
        ("actor A { eyes(9, ang|le: 90deg) }", "in degrees"),
        ("actor A { wait(25|0ms) }", "`0.25s`, which is `15t` at 60 ticks a second."),
        ("actor A { ai T { node N wh|ile true {} } }", "the branch is broken off"),
        ("actor A { wh|ile true: win() }", "Keeps the action running"),
        ("actor A { ai T { node N { go|to N } } }", "Leaves the running node"),
        ("actor A { look(shape: Sph|ere) }", "A ball."),
        ("enum M {\n/// At ease.\nCalm }\nvar m = M.Ca|lm", "At ease."),
    ] {
        let found = workspace(&[BRUTE, &text.replace('|', "")]).hover("b.fight", text.find('|').unwrap());
        assert!(found.as_ref().is_some_and(|found| found.doc.contains(doc)), "{text} gives {found:?}");
    }
}

#[test]
fn a_signature_marks_the_argument_in_hand() {
    for (text, expected) in [
        ("actor A { collision(|", Some("reach: num")),
        ("actor A { collision(max(1, 2), |\n}", Some("damage: num")),
        ("actor A { collision((1 + |2), 3) }", Some("reach: num")),
        ("actor A { collision(1, knockback: |) }", Some("knockback: num = 0")),
        ("actor A { collision(1, kind: \"é,(\", |) }", Some("damage: num")),
        ("actor A { collision(1, max(2, |)) }", Some("b: num")),
        ("actor A { eyes(1, 2deg, |) }", Some("kind: type")),
        ("actor A { send Hit(|) }", Some("damage: num")),
        ("actor A { spawn Brute(health: |) }", Some("health: num = as declared")),
        ("actor A { collision(1, 2)| }", None),
        ("let jump(|) = 1", None),
    ] {
        let found = workspace(&[BRUTE, &text.replace('|', "")]).signatures("b.fight", text.find('|').unwrap());
        let marked = found.first().map(|first| &first.label[first.parameters[first.active.unwrap()].clone()]);
        assert_eq!(marked, expected, "{text}");
    }
}

#[test]
fn no_place_in_any_beginning_of_a_text_causes_a_panic() {
    let text = format!("// é😀\n{BRUTE}");
    for end in (0..=text.len()).step_by(7).filter(|&end| text.is_char_boundary(end)) {
        let workspace = workspace(&[&text[..end]]);
        for offset in [4, end / 2, end, end + 1] {
            assert!(workspace.complete("a.fight", offset).range.end == offset);
            assert!(workspace.hover("a.fight", offset).is_none_or(|hover| hover.range.end <= end));
            let mentions = [workspace.definitions("a.fight", offset), workspace.references("a.fight", offset)];
            assert!(mentions.concat().iter().all(|mention| mention.range.end <= end));
            assert!(workspace.signatures("a.fight", offset).iter().all(|it| it.active < Some(it.parameters.len())));
            assert!(workspace.rename_at("a.fight", offset, "é").iter().flatten().all(|file| file.text.contains('é')));
        }
        assert!(workspace.colours("a.fight").is_sorted_by(|a, b| a.range.end <= b.range.start));
        for entry in crate::reading::flat(workspace.outline()) {
            assert!(workspace.details(&entry.id).is_some(), "{}", entry.id);
        }
    }
}
