//! The shape of what is parsed.

use expect_test::{Expect, expect};
use fighttree_syntax::{SyntaxKind, SyntaxNode, parse};

fn shape(node: &SyntaxNode) -> String {
    let parts = node.children_with_tokens().filter(|part| !part.kind().is_trivia());
    let parts: Vec<_> = parts.map(|part| part.as_node().map_or_else(|| part.to_string(), shape)).collect();
    match node.kind() {
        SyntaxKind::Name | SyntaxKind::Number | SyntaxKind::Clause | SyntaxKind::List | SyntaxKind::Arg => {
            parts.join(" ")
        }
        kind => format!("{kind:?}[{}]", parts.join(" ")),
    }
}

fn items(source: &str) -> String {
    parse(source).syntax().children().map(|item| shape(&item) + "\n").collect()
}

#[track_caller]
fn check(source: &str, expected: Expect) {
    assert_eq!(parse(source).errors(), []);
    expected.assert_eq(&items(source));
}

#[test]
fn operators_bind_as_the_manual_says() {
    check(
        "let a = p or q and not r == 1 + 2 * -s.t as U
         let b = 1 - 2 - 3 / 4 % 5
         let c = not x is T and (y < 1) == z
         let d = x.f(1).g",
        expect![[r#"
            Let[let a = Binary[p or Binary[q and Unary[not Binary[r == Binary[1 + Binary[2 * Unary[- As[Field[s . t] as U]]]]]]]]]
            Let[let b = Binary[Binary[1 - 2] - Binary[Binary[3 / 4] % 5]]]
            Let[let c = Binary[Unary[not Is[x is T]] and Binary[Paren[( Binary[y < 1] )] == z]]]
            Let[let d = Field[Call[Field[x . f] ( 1 )] . g]]
        "#]],
    );
}

#[test]
fn a_line_goes_on_only_where_it_cannot_end() {
    check(
        "x = 1 +\n 2
         f(1\n + 2,\n to: 3,\n)
         on Hit:\n g()\n\n else h()
         node A\n when x\n and y\n{ a() }  node B {}
         despawn\n x = y\n (z).w = 1",
        expect![[r#"
            Track[Assign[x = Binary[1 + 2]]]
            Track[Call[f ( Binary[1 + 2] , Label[to :] 3 , )]]
            Track[Trigger[on Hit] : Fallback[Call[g ( )] else Call[h ( )]]]
            Branch[node A when Binary[x and y] Body[{ Track[Call[a ( )]] }]]
            Branch[node B Body[{ }]]
            Track[Despawn[despawn]]
            Track[Assign[x = y]]
            Track[Assign[Field[Paren[( z )] . w] = 1]]
        "#]],
    );
}

#[test]
fn an_else_after_an_if_block_belongs_to_the_if() {
    check(
        "if a { } else if b { } else c() else d()\na() else b() else c()",
        expect![[r#"
        Track[Fallback[If[if a Block[{ }] else If[if b Block[{ }] else Call[c ( )]]] else Call[d ( )]]]
        Track[Fallback[Call[a ( )] else Fallback[Call[b ( )] else Call[c ( )]]]]
    "#]],
    );
}

#[test]
fn keywords_are_names_where_nothing_else_could_start() {
    check(
        "at = 1; node += 1; else = 2; not = 3; event.x = 1
         f(at: 1, to: x.when, keep: 2)
         keep(1); with(x); expect(x) else meanwhile(); lua(); input(); test(); bot(); spawn(1); not(1)
         x = lua + keep + spawn
         send E to all.first
         every tick * 2: f()
         extern track query action(live: num, live live) -> set",
        expect![[r#"
            Track[Assign[at = 1]]
            Track[Assign[node += 1]]
            Track[Assign[else = 2]]
            Track[Assign[not = 3]]
            Track[Assign[Field[event . x] = 1]]
            Track[Call[f ( Label[at :] 1 , Label[to :] Field[x . when] , Label[keep :] 2 )]]
            Track[Call[keep ( 1 )]]
            Track[Call[with ( x )]]
            Track[Fallback[Call[expect ( x )] else Call[meanwhile ( )]]]
            Track[Call[lua ( )]]
            Track[Call[input ( )]]
            Track[Call[test ( )]]
            Track[Call[bot ( )]]
            Track[Call[spawn ( 1 )]]
            Track[Call[not ( 1 )]]
            Track[Assign[x = Binary[Binary[lua + keep] + spawn]]]
            Track[SendEvent[send E to Field[all . first]]]
            Track[Trigger[every Binary[tick * 2]] : Call[f ( )]]
            Extern[extern Trait[track] query action ( Parameter[live : num] , Parameter[live live] ) -> set]
        "#]],
    );
}

#[test]
fn test_steps() {
    check(
        "expect no Hit when x for 1s
         expect no within 1s
         expect (a or b)
         expect(a) == b
         with (x) { keep self.y = 1 }
         test \"t\" (A.b: 1) { meanwhile { } }",
        expect![[r#"
            Track[Expect[expect no Hit when x for 1s]]
            Track[Expect[expect no within 1s]]
            Track[Expect[expect Paren[( Binary[a or b] )]]]
            Track[Expect[expect Binary[Paren[( a )] == b]]]
            Track[With[with Paren[( x )] Block[{ Keep[keep Field[self . y] = 1] }]]]
            Test[test Text[" t "] ( TestOption[Path[A . b] : 1] ) Block[{ Meanwhile[meanwhile Block[{ }]] }]]
        "#]],
    );
}

#[test]
fn holes_are_trees_and_text_nests_in_them() {
    check(
        r#"log("a {f("b {x:.2}") + 1} }")"#,
        expect![[r#"
        Track[Call[log ( Text[" a  Hole[{ Binary[Call[f ( Text[" b  Hole[{ x :.2 }] "] )] + 1] }]  } "] )]]
    "#]],
    );
}

#[test]
fn what_follows_a_mistake_is_still_read() {
    let source = "actor A {\n  var x =\n  node B when x. {\n    f(1\n    g()\n  node C { }\n}\nvar y = 1";
    expect![[r#"
        Branch[actor A Body[{ Var[var x =] Branch[node B when Field[x .] Body[{ Track[Call[f ( 1]] Track[Call[g ( )]]]] Branch[node C Body[{ }]] }]]
        Var[var y = 1]
    "#]]
    .assert_eq(&items(source));
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let windows = format!("\u{feff}{}", crate::TOUR.replace('\n', "\r\n"));
    assert_eq!(parse(&windows).errors(), []);
    assert_eq!(items(&windows).replace('\r', ""), items(crate::TOUR));
}
