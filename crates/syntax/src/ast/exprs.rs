use rowan::NodeOrToken;

use super::{Spawn, Spelling, find};
use crate::SyntaxKind::{Characters, Decimals, Label, List, LuaCode};
use crate::lexer::{split_number, unescape};
use crate::{SyntaxToken, TextRange, TextSize};

choice! {
    /// A value. `self`, `none`, `event` and `now` are plain names.
    Expr { Number, Bool, Text, Name, Paren, Unary, Binary, Is, As, Field, Call, Lua, Spawn }
}

nodes! {
    /// A word that is declared or looked up.
    Name {
        text: &str = text();
    }

    /// `1_000`, `0.5s`. A minus sign before it is a [`Unary`].
    Number {}

    /// `true` or `false`
    Bool {}

    /// `"hit for {event.damage}"`
    Text {}

    /// `{value}` or `{value:.decimals}` in a text.
    Hole {
        value: Option<Expr> = child();
    }

    /// `(inner)`
    Paren {
        inner: Option<Expr> = child();
    }

    /// `op operand`
    Unary {
        op: Option<UnaryOp> = spelt();
        operand: Option<Expr> = child();
    }

    /// `left op right`
    Binary {
        left: Option<Expr> = nth(0);
        op: Option<BinaryOp> = spelt();
        right: Option<Expr> = nth(1);
    }

    /// `value is ty`
    Is {
        value: Option<Expr> = nth(0);
        ty: Option<Name> = nth(1);
    }

    /// `value as ty`
    As {
        value: Option<Expr> = child();
        ty: Option<Name> = after("as");
    }

    /// `base.name`
    Field {
        base: Option<Expr> = child();
        name: Option<Name> = after(".");
    }

    /// `callee(args [where where_] [by by] [when when])`. The callee is a `Name` or a `Field`.
    Call {
        callee: Option<Expr> = child();
        args: Vec<Arg> = all_in(List);
        where_: Option<Expr> = after_args("where");
        by: Option<Expr> = after_args("by");
        when: Option<Expr> = after_args("when");
    }

    /// `[name:] value`. The parser refuses one without a name after one with a name.
    Arg {
        name: Option<Name> = one_in(Label);
        value: Option<Expr> = child();
    }

    /// ``lua `code` ``
    Lua {}
}

spellings! {
    /// What scales a [`Number`].
    Unit { Seconds = "s", Milliseconds = "ms", Ticks = "t", Degrees = "deg" }

    /// The operator of a [`Unary`].
    UnaryOp { Negate = "-", Not = "not" }

    /// The operator of a [`Binary`].
    BinaryOp {
        Or = "or", And = "and",
        Equal = "==", NotEqual = "!=", Less = "<", LessOrEqual = "<=", Greater = ">", GreaterOrEqual = ">=",
        Add = "+", Subtract = "-", Multiply = "*", Divide = "/", Remainder = "%",
    }
}

/// A stretch of a [`Text`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// Never empty; its escapes are decoded.
    Plain(String),
    /// A value to print.
    Hole(Hole),
}

impl Number {
    /// As written, not scaled by its unit: 250 for `250ms`.
    pub fn value(&self) -> f64 {
        let digits = split_number(find::text(&self.0)).0;
        digits.parse().or_else(|_| digits.replace('_', "").parse()).unwrap_or(0.0)
    }

    /// Its unit, if it has one.
    pub fn unit(&self) -> Option<Unit> {
        Unit::from_text(split_number(find::text(&self.0)).1)
    }
}

impl Bool {
    /// Which of the two it is.
    pub fn value(&self) -> bool {
        find::text(&self.0) == "true"
    }
}

impl Text {
    /// Its stretches in order; none for `""`.
    pub fn pieces(&self) -> Vec<Piece> {
        let piece = |element| match element {
            NodeOrToken::<_, SyntaxToken>::Token(token) => {
                (token.kind() == Characters).then(|| Piece::Plain(unescape(token.text())))
            }
            NodeOrToken::Node(node) => Hole::cast(node).map(Piece::Hole),
        };
        self.0.children_with_tokens().filter_map(piece).collect()
    }

    /// What it says, unless it has holes.
    pub fn plain(&self) -> Option<String> {
        let plain = |piece| if let Piece::Plain(plain) = piece { Some(plain) } else { None };
        self.pieces().into_iter().map(plain).collect()
    }
}

impl Hole {
    /// How many decimals it fixes.
    pub fn decimals(&self) -> Option<u8> {
        find::tokens(&self.0).find(|token| token.kind() == Decimals)?.text()[":.".len()..].parse().ok()
    }
}

impl Lua {
    /// What stands between the backticks, byte for byte, and its place in the file.
    pub fn code(&self) -> Option<(String, TextRange)> {
        let token = find::tokens(&self.0).find(|token| token.kind() == LuaCode)?;
        let code = token.text().trim_matches('`');
        Some((code.to_owned(), TextRange::at(token.text_range().start() + TextSize::of('`'), TextSize::of(code))))
    }
}
