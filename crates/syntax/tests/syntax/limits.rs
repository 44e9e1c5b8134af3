//! No text overflows a small stack, in the parser or in a pass over its tree.

use fighttree_syntax::{Parse, SyntaxNode, ast::Item, format, parse};

/// Each is a start, what opens a level, the middle, and what closes a level.
const NESTINGS: &[[&str; 4]] = &[
    ["x = ", "(", "1", ")"],
    ["x = ", "f(", "1", ")"],
    ["x = ", "-", "1", ""],
    ["x = ", "not ", "a", ""],
    ["x = ", "\"{", "1", "}\""],
    ["x = ", "a or b and c == d + e * (", "1", ")"],
    ["x = ", "", "1", " + 1"],
    ["x = ", "", "a", ".b"],
    ["x = ", "", "a", ".b()"],
    ["x = ", "", "a", " as T"],
    ["x = ", "(", "1", " + 1 + 1 + 1 + 1)"],
    ["", "{", "", "}"],
    ["", "node A {\n", "", "}\n"],
    ["", "repeat {", "", "}"],
    ["", "f() else ", "g()", ""],
    ["", "if a {} else ", "g()", ""],
];

fn nest([start, open, middle, close]: [&str; 4], levels: usize) -> String {
    format!("{start}{}{middle}{}\nvar after = 1\n", open.repeat(levels), close.repeat(levels))
}

fn height(node: &SyntaxNode) -> usize {
    1 + node.children().map(|child| height(&child)).max().unwrap_or(0)
}

fn on_a_small_stack(test: fn()) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(test).unwrap().join().unwrap();
}

#[test]
fn too_deep_is_one_error_and_the_next_item_is_read() {
    on_a_small_stack(|| {
        for &nesting in NESTINGS {
            for levels in [600, 20_000] {
                let source = nest(nesting, levels);
                let parsed = parse(&source);
                let messages: Vec<_> = parsed.errors().iter().map(|error| &error.message).collect();
                assert_eq!(messages, ["this is nested too deeply, or chained too long"], "{nesting:?}");
                assert!(matches!(parsed.file().items()[..], [Item::Var(_)]), "{nesting:?}");
                assert_eq!(parsed.syntax().to_string(), source);
            }
        }
    });
}

#[test]
fn the_deepest_that_is_accepted_can_be_walked_and_formatted() {
    on_a_small_stack(|| {
        for &nesting in NESTINGS {
            let levels: Vec<usize> = (1..600).collect();
            let deepest = levels.partition_point(|&levels| parse(&nest(nesting, levels)).errors().is_empty());
            let source = nest(nesting, deepest);
            let height = height(&parse(&source).syntax());
            assert!((195..=512).contains(&height), "{nesting:?} stops at a height of {height}");
            assert!(format(&source).is_ok());
        }
    });
}

#[test]
fn a_long_sum_is_fine() {
    assert_eq!(parse(&nest(["x = ", "", "1", " + a.b"], 500)).errors(), []);
}

#[test]
fn a_parse_can_cross_threads() {
    let parsed: Parse = parse("var x = 1");
    let items = std::thread::scope(|scope| scope.spawn(|| parsed.file().items().len()).join().unwrap());
    assert_eq!(items, 1);
    assert_eq!(std::thread::spawn(move || parsed.errors().len()).join().unwrap(), 0);
}
