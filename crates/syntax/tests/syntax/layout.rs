//! What the formatter makes of untidy text.

use expect_test::{Expect, expect};
use fighttree_syntax::{format, parse};

use crate::TOUR;

#[track_caller]
fn check(source: &str, expected: Expect) {
    let formatted = format(source).unwrap();
    expected.assert_eq(&formatted);
    assert_eq!(format(&formatted).unwrap(), formatted);
}

#[test]
fn the_proper_layout_is_left_alone() {
    assert_eq!(format(TOUR).unwrap(), TOUR);
}

#[test]
fn line_ends_become_lf_and_a_byte_order_mark_goes() {
    assert_eq!(format(&format!("\u{feff}{}", TOUR.trim_end().replace('\n', "\r\n"))).unwrap(), TOUR);
    assert_eq!(format(" \n\n").unwrap(), "");
}

#[test]
fn a_file_with_errors_is_refused() {
    assert_eq!(format("var x =").unwrap_err(), parse("var x =").errors());
}

#[test]
fn spaces() {
    check(
        "param  x:num=- 1 in 0 .. 3\nactor A:B{at 0s .. 1s:f ( a , b : not( c ) ) ;x . y-=2*-( 1+z );}
         extern query f( )->set T\ntest\"t\"(a:1){log(\"  { a+1 :.2} \")}",
        expect![[r#"
            param x: num = -1 in 0..3
            actor A: B { at 0s..1s: f(a, b: not (c)); x.y -= 2 * -(1 + z) }
            extern query f() -> set T
            test "t" (a: 1) { log("  {a + 1:.2} ") }
        "#]],
    );
}

#[test]
fn braces_are_on_one_line_or_hold_one_item_a_line() {
    check(
        "var a; var b\nactor A\n{ node B { f() } node C { g(); h()\n}\nnode D {\n\n} }\nenum E { A B, }\nenum F { A,\nB }
         on Hit:\n{ if a {\nf() }\nelse { g() } }",
        expect![[r#"
            var a
            var b
            actor A {
              node B { f() }
              node C {
                g()
                h()
              }
              node D {}
            }
            enum E { A, B }
            enum F {
              A,
              B,
            }
            on Hit: {
              if a {
                f()
              } else { g() }
            }
        "#]],
    );
}

#[test]
fn comments_and_blank_lines() {
    check(
        "\n\n// top  \n\n\n\nactor A {   // opener\n\n\n/// doc\nvar x;   // after\n\n\n// last\n\n}\nnode B // header\n{\n\n// only\n}
         f(1, // one\n// two\n2\n// three\n)\n\n\n// end",
        expect![[r#"
            // top

            actor A { // opener

              /// doc
              var x // after

              // last
            }
            node B // header
            {
              // only
            }
            f(1, // one
              // two
              2
              // three
            )

            // end
        "#]],
    );
}

#[test]
fn line_breaks_inside_an_item_stay() {
    check(
        "node A on Hit\nwhen (a or\nb)\nthen B {\nx = 1 +\n2 *\n3\nf(\na: g(1,\n2),\nb: 1 +\n2\n)
         when a and\nb: {\nf()\n}\nwhen a and\nb:\nif c {\nf()\n}\nf()\nelse {\ng()\n}\nelse\nh()\n}",
        expect![[r#"
            node A on Hit
                when (a or
                  b)
                then B {
              x = 1 +
                2 *
                3
              f(
                a: g(1,
                  2),
                b: 1 +
                  2
              )
              when a and
                  b: {
                f()
              }
              when a and
                  b:
                if c {
                  f()
                }
              f()
                else {
                  g()
                } else
                  h()
            }
        "#]],
    );
}
