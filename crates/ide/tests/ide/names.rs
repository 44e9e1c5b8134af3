//! Definitions, references, renaming and colours. `§` marks each mention of one thing, and `¶` its declaration.

use fighttree_ide::{Colour, Workspace};

use crate::support::workspace;

/// The text without its marks, and each mark's offset in that.
fn marked(text: &str) -> (Workspace, Vec<(usize, bool)>) {
    let plain = |text: &str| text.replace(['§', '¶'], "");
    let marks = text.match_indices(['§', '¶']).map(|(at, mark)| (plain(&text[..at]).len(), mark == "¶"));
    (workspace(&[&plain(text)]), marks.collect())
}

#[test]
fn each_sort_of_name_is_found_and_renamed_from_any_of_its_mentions() {
    for text in [
        "enum ¶old { A }\nvar a = §old.A\nvar b: §old",
        "enum M { ¶old }\nenum N { old }\nvar a = M.§old\nvar b: M = §old\nvar c = N.old",
        "event E(¶old: num)\nevent F(old: num)\nactor A { on E: send E(§old: event.§old); on F: log(\"{event.old}\") }",
        "let f(¶old: num) = §old\nlet g(old: num) = f(§old: old)",
        "part P(¶old: time) { wait(§old) }\nactor A { use P(§old: 1s) }",
        "action Go(¶old: num) { log(\"{§old}\") }\nactor A { Go(§old: 1) }",
        "actor A { { var ¶old = 1; §old += 1 }; { var old = 2 } }",
        "actor A { for ¶old in A where §old != self { despawn §old } }",
        "extern action ¶old()\nactor A { §old() }",
        "actor A { param ¶old = 1 }\nscenario S { spawn A(§old: 2) }\ntest \"t\" (A.§old: 3) { expect pick(A).§old > 0 }",
        "actor A { ai T { node ¶old then §old {}; node N { goto §old } } }",
    ] {
        let (workspace, marks) = marked(text);
        let renamed = text.replace("§old", "né").replace("¶old", "né");
        for &(offset, _) in &marks {
            let found = workspace.references("a.fight", offset);
            assert_eq!(found.iter().map(|it| (it.range.start, it.is_declaration)).collect::<Vec<_>>(), marks, "{text}");
            assert_eq!(workspace.definitions("a.fight", offset)[0].range.start, marks[0].0, "{text}");
            assert_eq!(workspace.rename_at("a.fight", offset, "né").unwrap()[0].text, renamed);
        }
    }
}

#[test]
fn a_definition_is_found_in_half_typed_text() {
    for text in ["actor A {\n  var ¶hits = 0\n  nonsense(§hits", "actor A { var ¶hits = 0; ai T { node N when §hits > "]
    {
        let (workspace, marks) = marked(text);
        assert_eq!(workspace.definitions("a.fight", marks[1].0)[0].range.start, marks[0].0, "{text}");
    }
}

#[test]
fn a_rename_that_could_change_the_meaning_or_miss_a_use_is_refused() {
    for (text, cause) in [
        ("var b = 1\nlet f(¶a: num) = a + b", "already means something else"),
        ("enum M { ¶a, b }", "declared twice"),
        ("actor A { §jump() }", "the game's own names"),
        ("enum M { ¶Calm }\nvar m: M\nscenario S { lua `m = \"Calm\"` }", "some Lua"),
        ("event E(¶a: num)\nactor A { on E: lua `local x = event.a` }", "some Lua"),
        ("actor A { var ¶a = 1; nonsense(a) }", "first mend the text at a.fight:1:22"),
        ("var ¶a = 1\nvar c = (", "first mend the text"),
    ] {
        let (workspace, marks) = marked(text);
        let refusal = workspace.rename_at("a.fight", marks[0].0, "b").unwrap_err().to_string();
        assert!(refusal.contains(cause), "{text}: {refusal}");
    }
}

#[test]
fn a_name_has_the_colour_of_what_it_means_and_a_keyword_only_in_its_place() {
    use Colour::*;
    let text = "input Go\nactor A { param at = 1s // é\n ai T { node N on Start when pressed(Go, within: at) then N {";
    let found = workspace(&[text]).colours("a.fight");
    let named = found.iter().filter(|token| token.colour != Keyword);
    assert_eq!(
        named.map(|token| (&text[token.range.clone()], token.colour, token.is_built_in)).collect::<Vec<_>>(),
        [
            ("Go", Constant, false),
            ("A", Type, false),
            ("at", Param, false),
            ("1s", Number, false),
            ("// é", Comment, false),
            ("T", Branch, false),
            ("N", Branch, false),
            ("Start", Event, true),
            ("pressed", Word, true),
            ("Go", Constant, false),
            ("within", Argument, false),
            ("at", Param, false),
            ("N", Branch, false),
        ]
    );
}
