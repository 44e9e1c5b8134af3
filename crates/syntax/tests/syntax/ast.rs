//! Each accessor finds its own part.

use fighttree_syntax::ast::*;
use fighttree_syntax::{SyntaxNode, parse};

#[track_caller]
fn first<T>(source: &str, cast: fn(SyntaxNode) -> Option<T>) -> T {
    let parsed = parse(source);
    assert_eq!(parsed.errors(), []);
    parsed.syntax().descendants().find_map(cast).unwrap()
}

/// Checks the text that each accessor gives; the parts of a list are joined by `|`.
macro_rules! parts {
    ($type:ident $source:literal: $($part:ident $text:literal),*) => {{
        let node = first($source, $type::cast);
        $(let found: Vec<_> = node.$part().into_iter().map(|part| &$source[part.range()]).collect();
        assert_eq!(found.join("|"), $text, stringify!($part));)*
        node
    }};
}

#[test]
fn declarations() {
    parts!(Var "var a: T = b // c": name "a", ty "T", value "b");
    parts!(Var "var a = b": ty "", value "b");
    parts!(Param "param a: T = b in c..d": name "a", ty "T", value "b", limits "c..d");
    parts!(Range "at c..d: f()": start "c", end "d");
    parts!(Range "at c: f()": start "c", end "");
    parts!(Let "let f(a: A, b): T = c": name "f", parameters "a: A|b", ty "T", value "c");
    assert!(parts!(Parameter "event E(live a: T = b)": name "a", ty "T", default "b").is_live());
    assert!(!parts!(Parameter "event E(live: T)": name "live").is_live());
    parts!(Enum "enum E { A, B }": name "E", values "A|B");
    parts!(Event "event E(a, b)": name "E", parameters "a|b");
    parts!(Input "input I: vec": name "I", ty "vec");
    parts!(Part "part P(a) { f(); use Q }": name "P", parameters "a", items "f()|use Q");
    parts!(Use "use P(a, b: c)": name "P", args "a|b: c");
    parts!(NamedAction "action A(a) { }": name "A", parameters "a", body "{ }");
    parts!(Test "test \"t\" (a: 1, B.c: 2) { }": name "\"t\"", options "a: 1|B.c: 2", body "{ }");
    parts!(TestOption "test \"t\" (B.c: d) { }": path "B.c", value "d");
    let word =
        parts!(Extern "extern a query field f(b) -> set T": traits "a|query", name "f", parameters "b", result "T");
    assert_eq!((word.kind(), word.gives_set()), (Some(ExternKind::Field), true));
    assert!(!parts!(Extern "extern query f -> set": result "set").gives_set());
}

#[test]
fn branches_and_tracks() {
    let flags = |branch: &Branch| [branch.interrupts(), branch.is_reactive(), branch.is_best(), branch.is_random()];
    let bank = parts!(Branch "bank A reactive best on E when a while b weight c then P.Q else R { f() }":
        name "A", on "E", when "a", while_ "b", weight "c", then "P.Q", else_ "R", items "f()");
    assert_eq!((bank.kind(), flags(&bank)), (BranchKind::Bank, [false, true, true, false]));
    assert_eq!(bank.clause_range("on").map(std::ops::Range::<usize>::from), Some(21..25));
    let bot = parts!(Branch "bot A: B for C interrupts random { }": base "B", bot_for "C");
    assert_eq!((bot.kind(), flags(&bot)), (BranchKind::Bot, [true, false, false, true]));

    parts!(Track "at a..b every c(): d()": window "a..b", trigger "every c()", action "d()");
    parts!(Path "goto A.B": names "A|B");
    let triggers = [
        parts!(Trigger "every a: f()": period "a"),
        parts!(Trigger "every tick: f()": period ""),
        parts!(Trigger "when a: f()": when "a", while_ ""),
        parts!(Trigger "while a: f()": when "", while_ "a"),
        parts!(Trigger "on E when a: f()": event "E", when "a"),
        parts!(Trigger "exit: f()": event ""),
    ];
    use TriggerKind::*;
    assert_eq!(triggers.map(|trigger| trigger.kind()), [Every, EveryTick, When, While, On, Exit]);
}

#[test]
fn actions() {
    assert_eq!(parts!(Assign "a.b *= c": target "a.b", value "c").op(), AssignOp::Multiply);
    parts!(Assign "a = spawn T": value "spawn T");
    parts!(Keep "keep a = b": target "a", value "b");
    parts!(Block "{ var a; f(); lua `b`; break; finish }": steps "var a|f()|lua `b`|break|finish");
    parts!(If "if a() { b() } else c()": condition "a()", then "{ b() }", otherwise "c()");
    parts!(Fallback "a() else b() else c()": first "a()", otherwise "b() else c()");
    parts!(WaitUntil "wait until a": condition "a");
    parts!(Repeat "repeat { }": body "{ }");
    parts!(For "for i in a..b { }": variable "i", numbers "a..b", set "", body "{ }");
    parts!(For "for i in f(a) where b { }": numbers "", set "f(a)", where_ "b");
    assert!(!parts!(SendEvent "send E(a) to b": event "E", args "a", receiver "b").is_to_all());
    assert!(parts!(SendEvent "send E to all": receiver "").is_to_all());
    parts!(Spawn "spawn T(a: b)": ty "T", args "a: b");
    parts!(Despawn "despawn a": actor "a");
    parts!(Goto "goto A.B": path "A.B");
    parts!(Opportunity "opportunity(A.B)": path "A.B");
    assert!(parts!(Expect "expect no E when a for b": subject "E", when "a", within "", for_ "b").is_negated());
    assert!(!parts!(Expect "expect no within b": subject "no", within "b").is_negated());
    parts!(With "with a { }": actor "a", body "{ }");
    parts!(Meanwhile "meanwhile { }": body "{ }");
}

#[test]
fn expressions() {
    assert_eq!(parts!(Binary "x = a <= (b)": left "a", right "(b)").op(), Some(BinaryOp::LessOrEqual));
    assert_eq!(parts!(Unary "x = not a": operand "a").op(), Some(UnaryOp::Not));
    parts!(Paren "x = ( a )": inner "a");
    parts!(Is "x = a is T": value "a", ty "T");
    parts!(As "x = a as T": value "a", ty "T");
    parts!(Field "x = a.b.c": base "a.b", name "c");
    parts!(Call "a.f(b, c where d by e when g)": callee "a.f", args "b|c", where_ "d", by "e", when "g");
    parts!(Arg "f(a: b)": name "a", value "b");
    parts!(Arg "f(a)": name "", value "a");
}

#[test]
fn literals_are_decoded() {
    let numbers = ["1_000", "0.5s", "250ms", "12t", "90deg"].map(|text| first(&format!("x = {text}"), Number::cast));
    assert_eq!(numbers.each_ref().map(Number::value), [1000.0, 0.5, 250.0, 12.0, 90.0]);
    let units = [None, Some(Unit::Seconds), Some(Unit::Milliseconds), Some(Unit::Ticks), Some(Unit::Degrees)];
    assert_eq!(numbers.each_ref().map(Number::unit), units);
    assert_eq!(["x = true", "x = false"].map(|source| first(source, Bool::cast).value()), [true, false]);
    assert_eq!(first(r#"x = "\"\\\n\{}//""#, Text::cast).plain().unwrap(), "\"\\\n{}//");

    let text = first(r#"x = "a{b:.2}{c}""#, Text::cast);
    let [Piece::Plain(a), Piece::Hole(b), Piece::Hole(c)] = &text.pieces()[..] else { panic!("{:?}", text.pieces()) };
    assert_eq!((a.as_str(), b.decimals(), c.decimals(), text.plain()), ("a", Some(2), None, None));
    assert!(matches!(b.value(), Some(Expr::Name(name)) if name.text() == "b"));

    let source = "lua ` a\n\"b `";
    let (code, range) = first(source, Lua::cast).code().unwrap();
    assert_eq!([&code, &source[range]], [" a\n\"b "; 2]);
}

#[test]
fn docs_are_the_lines_before() {
    let docs = |source| first(source, Var::cast).docs();
    assert_eq!(docs("/// One.\r\n///\r\n// not this\r\n///  Two.\r\nvar a").unwrap(), "One.\n\n Two.");
    assert_eq!(docs("/// Its own.\nevent E /// Trailing.\n//// Ruled off.\nvar a"), None);
    assert_eq!(first("event E(\n/// Metres.\nlive a)", Parameter::cast).docs().unwrap(), "Metres.");
    assert_eq!(first("enum E {\n/// First.\nA }", EnumValue::cast).docs().unwrap(), "First.");
}
