//! One mistake gives one error, which names it and offers the fix.

use expect_test::{Expect, expect};
use fighttree_syntax::parse;

/// Shows the line of each source's only error, with «» around its range.
#[track_caller]
fn check(sources: &[&str], expected: Expect) {
    let mut shown = String::new();
    for source in sources {
        let parsed = parse(source);
        let [error] = parsed.errors() else { panic!("{source:?} gave {:#?}", parsed.errors()) };
        let before = source[..error.range.start().into()].rsplit('\n').next().unwrap_or("").trim_start();
        let after = source[error.range.end().into()..].lines().next().unwrap_or("");
        shown += &format!("{before}«{}»{after}\n  {error}\n", &source[error.range]);
        shown.extend(error.help.iter().map(|help| format!("  help: {help}\n")));
    }
    expected.assert_eq(&shown);
}

#[test]
fn habits_from_other_languages() {
    check(
        &[
            "when a && b: f()",
            "when a || b: f()",
            "when !a: f()",
            "node A when ammo = 0 { }",
            "when 25 < health < 50: f()",
            "when a => 1: f()",
            "when a === 1: f()",
            "when a is not none: f()",
            "# it's a note\nvar x = 1",
            "var x = 1 # a note",
            "/* two\nlines */ var x = 1",
            "x++",
            "x == 1",
            "f(reach = 1)",
            "x = a ? b : c",
            "x = [1, 2]",
            "x = (1, 2, 3)",
            "fn f(a) {\n  return a\n}",
            "if a { }\nelif b {\n  f()\n}",
            "{ while x { f() } }",
        ],
        expect![[r#"
            when a «&&» b: f()
              `&&` is not an operator
              help: write `and`
            when a «||» b: f()
              `||` is not an operator
              help: write `or`
            when «!»a: f()
              `!` is not an operator
              help: write `not`
            node A when ammo «=» 0 { }
              `=` sets a variable, and cannot compare
              help: write `==`
            when 25 < health «<» 50: f()
              comparisons do not chain
              help: join two comparisons with `and`: `a < b and b < c`
            when a «=»> 1: f()
              `=>` is not an operator
              help: write `>=`
            when a ==«=» 1: f()
              expected a value, found `=`
              help: write `==` alone
            when a is «not» none: f()
              `not` cannot follow `is`
              help: write `not x is Type`, or `x != none`
            «#» it's a note
              `#` does not start a comment
              help: write `//`
            var x = 1 «#» a note
              `#` does not start a comment
              help: write `//`
            «/*» two
              `/* */` does not make a comment
              help: start each line of the comment with `//`
            x+«+»
              expected a value, found `+`
              help: to count up, write `x += 1`
            «x == 1»
              `x == 1` is not an action or a declaration
              help: to set a variable, write `=`
            f(reach «=» 1)
              `=` does not name an argument
              help: write `reach: …`, or `reach == …` to compare
            x = a «?» b : c
              `?` has no meaning here
              help: to choose between two values, write `choose(condition, a, b)`
            x = «[»1, 2]
              `[` has no meaning here
              help: values are grouped with `( )`, and steps with `{ }`
            x = (1«,» 2, 3)
              expected `)`, found `,`
              help: a vector is written `vec(x, y, z)`
            «fn» f(a) {
              `fn` is not an action or a declaration
              help: declare steps with `action`, and a formula with `let`
            «elif» b {
              `elif` is not an action or a declaration
              help: write `else if`
            { «while» x { f() } }
              `while` cannot stand among the steps of a block
              help: to loop, write `repeat { … }` with a `break`; to wait, `wait until …`
        "#]],
    );
}

#[test]
fn texts_and_lua() {
    check(
        &[
            "node A { log(“it’s here”) }",
            "node A { log(\"here”) }",
            "log('here')",
            "node A { log(well met\"); wait() }",
            "log(\"{a and {b}\")",
            "node A { log(\"well {met}) } // note\nvar x = 1",
            "node A when x == \"a {\n  f()\n}",
            "node A { log(\"a {x\") }",
            "log(\"two\nlines\")",
            r#"log("C:\games\new")"#,
            r#"log("{}")"#,
            r#"log("{{x}}")"#,
            r#"log("{x:2}")"#,
            r#"log("{x:.999}")"#,
            r#"log("{a b}")"#,
            "node A {\n  lua `x = 1\n}",
            "node A {\n  lua `x = 1\n  lua `y = 2`\n}",
            "x = `1`",
        ],
        expect![[r#"
            node A { log(«“it’s here”») }
              curly quotes do not make a text
              help: write straight double quotes: `"…"`
            node A { log(«"here”») }
              curly quotes do not make a text
              help: write straight double quotes: `"…"`
            log(«'here'»)
              single quotes do not make a text
              help: write straight double quotes: `"…"`
            node A { log(well met«"»); wait() }
              this text is not closed on its line
              help: add the closing `"`; for a line break inside a text, write `\n`
            log("{a and «{»b}")
              this `{` is inside another that is still open
              help: add the missing `}`, or write `\{` for a plain brace
            node A { log(«"well {met}») } // note
              this text is not closed on its line
              help: add the closing `"`; for a line break inside a text, write `\n`
            node A when x == «"a» {
              a `{` in this text is not closed
              help: add the missing `}`, or write `\{` for a plain brace
            node A { log(«"a {x")» }
              a `{` in this text is not closed
              help: add the missing `}`, or write `\{` for a plain brace
            log(«"two
            lines"»)
              this text is not closed on its line
              help: add the closing `"`; for a line break inside a text, write `\n`
            log("C:«\g»ames\new")
              unknown escape `\g`
              help: the escapes are `\"`, `\\`, `\n` and `\{`; for a backslash, write `\\`
            log("{«}»")
              expected a value, found `}`
              help: for a plain brace, write `\{`
            log("{«{»x}}")
              this `{` is inside another that is still open
              help: add the missing `}`, or write `\{` for a plain brace
            log("{x«:»2}")
              expected `}`, found `:`
              help: decimals are fixed like this: `{x:.2}`
            log("{x«:.999»}")
              these are too many decimals
              help: ask for 255 at most
            log("{a «b»}")
              expected `}`, found `b`
            lua «`»x = 1
              this Lua is not closed
              help: add a backtick where it ends
            lua «`»x = 1
              this Lua is not closed
              help: add a backtick where it ends
            x = «`1`»
              expected a value, found a backtick
              help: Lua starts with the word `lua`, and a text stands in double quotes
        "#]],
    );
}

#[test]
fn numbers_and_values() {
    check(
        &[
            "wait(2sec)",
            "x = 3m",
            "x = 1e5",
            "wait(2 s)",
            "at 2 s: f()",
            "x = .5",
            "x =\u{a0}1",
            "x = a as T.health",
            "x = a == not b",
            "f(a: 1, 2)",
            "f(a b)",
            "f(spawn T())",
            "x = pick(T by 1 where a)",
            "when a\n  and b: f()",
            "x = a\n  + b\n  + c",
            "var x =\nvar y = 2",
        ],
        expect![[r#"
            wait(«2sec»)
              unknown unit `sec`
              help: write `2s`
            x = «3m»
              unknown unit `m`
              help: lengths are in metres and take no unit: write `3`
            x = «1e5»
              unknown unit `e5`
              help: the units are `s`, `ms`, `t` (ticks) and `deg`; other numbers take none
            wait(2 «s»)
              expected `,` or `)`, found `s`
              help: a unit touches its number: `2s`
            at 2 «s»: f()
              expected `:`, found `s`
              help: a unit touches its number: `2s`
            x = «.»5
              expected a value, found `.`
              help: a number starts with a digit: `0.5`
            x =« »1
              there is an invisible character here (U+00A0)
              help: delete it, or put a plain space in its place
            x = a as T«.»health
              `as` needs brackets before a `.`
              help: write `(a as T).…`
            x = a == «not» b
              `not` needs brackets here
              help: write `(not …)`
            f(a: 1, «2»)
              an argument without a name follows a named one
              help: give it its name, or move it before the named ones
            f(a «b»)
              expected `,` or `)`, found `b`
              help: put a comma between two arguments
            f(spawn «T»())
              expected `,` or `)`, found `T`
              help: `spawn` stands by itself or after `=`: `var x = spawn Type()`
            x = pick(T by 1 «where» a)
              `where` must come before `by`
              help: the order is `where`, `by`, `when`
            «and» b: f()
              a line cannot start with `and`
              help: move it to the end of the line before, or put brackets around the whole value
            «+» b
              a line cannot start with `+`
              help: move it to the end of the line before, or put brackets around the whole value
            var x =«»
              expected a value, found the end of the line
        "#]],
    );
}

#[test]
fn headers_and_tracks() {
    check(
        &[
            "node A while a when b on Hit { }",
            "bank A best reactive { }",
            "bank A best random { }",
            "node A when a when b { }",
            "node A whn a\n    then B {\n  f()\n}",
            "node A if a { }",
            "node { }",
            "node Big Hit { }",
            "on Hit {\n  f()\n}",
            "every 1s f()",
            "when a while b: f()",
            "every 1s at 2s: f()",
            "node A {\n  on Hit:\n}",
            "on Hit(damage): f()",
            "f() when a",
        ],
        expect![[r#"
            node A while a «when» b on Hit { }
              `when` must come before `while`
              help: the order is `interrupts`, `reactive`, `best` or `random`, `on`, `when`, `while`, `weight`, `then`, `else`
            bank A best «reactive» { }
              `reactive` must come before `best`
              help: the order is `interrupts`, `reactive`, `best` or `random`, `on`, `when`, `while`, `weight`, `then`, `else`
            bank A best «random» { }
              `random` cannot go with `best`
              help: keep one of them
            node A when a «when» b { }
              `when` is given twice
              help: join the conditions with `and`
            node A «whn» a
              expected `{`, found `whn`
              help: did you mean `when`?
            node A «if» a { }
              expected `{`, found `if`
              help: a branch's condition starts with `when`
            node «{» }
              expected a name, found `{`
            node Big «Hit» { }
              expected `{`, found `Hit`
            on Hit «{»
              expected `:`, found `{`
              help: a `:` stands between a track's timing and its action
            every 1s «f»()
              expected `:`, found `f`
              help: a `:` stands between a track's timing and its action
            when a «while» b: f()
              expected `:`, found `while`
              help: a track has one trigger; test the rest in its action, with `if`
            every 1s «at» 2s: f()
              expected `:`, found `at`
              help: `at` comes first: `at 1s..2s every 0.1s: action`
            on Hit:«»
              expected an action, found the end of the line
            on Hit«(»damage): f()
              expected `:`, found `(`
              help: an event's fields need no list: read them as `event.name`
            f() «when» a
              expected the end of the line, found `when`
              help: a condition comes first: `when C: action`, or `if C { steps }`
        "#]],
    );
}

#[test]
fn declarations_and_actions() {
    check(
        &[
            "actr A {\n  var x = 1\n}",
            "enum A { }",
            "enum A { B = 1, C }",
            "action Go { }",
            "let f(a: num)",
            "param x = 1 in 3",
            "extern thing f()",
            "test lands { }",
            "{ let x = 1 }",
            "for x of T { }",
            "for (x in T) {\n  f()\n}",
            "if a f()",
            "f(); else g()",
            "move_to foe\nelse g()",
            "f() g()",
            "finish()",
            "wait 1s",
            "keep x += 1",
            "expect a within 1s for 2s",
            "send E to\nf()",
        ],
        expect![[r#"
            «actr» A {
              `actr` is not an action or a declaration
              help: did you mean `actor`?
            enum A «{ }»
              an enum needs at least one value
              help: list them in the braces: `{ Cannon, Missile }`
            enum A { B «=» 1, C }
              expected a name, found `=`
              help: an enum's values are plain names, with commas or line breaks between them
            action «Go» { }
              an action needs brackets after its name
              help: write `Go()`
            let f(a: num)«»
              expected `=`, found the end of the file
              help: a formula is written `let name = value` or `let name(a: num) = value`
            param x = 1 in 3«»
              expected `..`, found the end of the file
              help: a range is written `in 1..10`
            extern «thing» f()
              expected `query`, `action`, `track` or `field`, found `thing`
              help: it stands just before the name
            test «lands» { }
              expected the test's name in quotes, found `lands`
              help: write `test "what it shows" { … }`
            { «let» x = 1 }
              `let` cannot stand among the steps of a block
              help: write `var` for a value that these steps need, or move the formula out of the block
            for x «of» T { }
              expected `in`, found `of`
              help: write `for i in 0..3 { … }` or `for x in Type { … }`
            for «(»x in T) {
              expected a name, found `(`
            if a «f»()
              expected `{`, found `f`
            f(); «else» g()
              this `else` follows no action
              help: put it straight after an `if` block or an action that may fail, with no `;`
            «move_to» foe
              `move_to` is not an action or a declaration
              help: to call it, write `move_to(…)`; to set it, `move_to = …`
            f() «g»()
              expected the end of the line, found `g`
              help: put a line break or `;` between two items
            finish«(»)
              expected the end of the line, found `(`
              help: delete the brackets
            «wait» 1s
              `wait` is not an action or a declaration
              help: write `wait(1s)` or `wait until …`
            keep x «+=» 1
              expected `=`, found `+=`
              help: write `keep name = value`
            expect a within 1s «for» 2s
              `for` cannot go with `within`
              help: keep one of them
            send E to«»
              expected a value, found the end of the line
        "#]],
    );
}

#[test]
fn brackets() {
    check(
        &[
            "actor A {\n  node B {\n    f()\n  node C { }\n}\nactor D { }",
            "actor A {\n  node B {\n    f()\n}\nactor D { }",
            "actor A {\n  node B { f()\n  node C { }\n}",
            "actor A {\nnode B {\nf()\n}",
            "actor A {\n  node B when x\n    f()\n  }\n}",
            "actor A {\n  f() }\n}",
            "actor A {\n  f(g(1)\n  h()\n}",
            "actor A {\n  f(\n    a: 1,\n    b: 2\n  h()\n}",
            "actor A {\n  f(\n    a: 1\n    b: 2\n  )\n}",
            "node A when (a or b {\n  f()\n}",
            "f(1))",
            "if a\n{\n  f()\n}",
        ],
        expect![[r#"
            node B «{»
              this `{` is never closed
              help: add a `}` where it should end
            node B «{»
              this `{` is never closed
              help: add a `}` where it should end
            node B «{» f()
              this `{` is never closed
              help: add a `}` where it should end
            actor A «{»
              this `{` is never closed
              help: add a `}` where it should end
            node B when x«»
              expected `{`, found the end of the line
              help: add the `{` at the end of this line
            «}»
              this `}` closes nothing
              help: delete it, or add the `{` that it belongs to
            f«(»g(1)
              this `(` is never closed
              help: add the `)`
            f«(»
              this `(` is never closed
              help: add the `)`
            «b»: 2
              expected `,` or `)`, found `b`
              help: put a comma between two arguments
            node A when «(»a or b {
              this `(` is never closed
              help: add the `)`
            f(1)«)»
              expected the end of the line, found `)`
              help: this `)` closes nothing: delete it
            «{»
              this `{` is on a line of its own
              help: move it to the end of the line before
        "#]],
    );
}

#[test]
fn separate_mistakes_are_all_reported_in_order() {
    let source = "actor A {\n  var x = *\n  wait(2sec)\n  when a && b: f(\n}\nenum { B }";
    let parsed = parse(source);
    let places: Vec<_> = parsed.errors().iter().map(|error| &source[error.range]).collect();
    assert_eq!(places, ["*", "2sec", "&&", "(", "{"]);
}
