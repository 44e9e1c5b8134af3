//! Text as forms show it, and numbers and texts as the language writes them.

use fighttree_syntax::ast::{self, Unit};
use fighttree_syntax::{SyntaxKind, SyntaxNode, SyntaxToken};

pub(crate) fn tokens(node: &SyntaxNode) -> impl Iterator<Item = SyntaxToken> + use<> {
    node.descendants_with_tokens().filter_map(|element| element.into_token())
}

/// A node's text on one line and without its comments, for a label.
pub(crate) fn one_line(node: &SyntaxNode) -> String {
    let mut line = String::new();
    let mut is_apart = false;
    for token in tokens(node) {
        if token.kind().is_trivia() {
            is_apart = true;
            continue;
        }
        if std::mem::take(&mut is_apart) && !line.ends_with('(') && token.kind() != SyntaxKind::CloseParen {
            line.push(' ');
        }
        line.extend(token.text().chars().map(|c| if matches!(c, '\n' | '\r') { ' ' } else { c }));
    }
    line
}

/// A node's text with LF for its line ends, as it would be if its item were not indented.
pub(crate) fn code(node: &SyntaxNode) -> String {
    let text = node.text().to_string();
    if !text.contains(['\n', '\r']) {
        return text;
    }
    let item = node.ancestors().find(|node| ast::Item::cast(node.clone()).is_some());
    reindent(&with_lf(&text), &item.map(|item| indent_of(&item)).unwrap_or_default(), "")
}

/// The spaces at the start of the line on which a node starts.
pub(crate) fn indent_of(node: &SyntaxNode) -> String {
    let before = std::iter::successors(node.first_token(), SyntaxToken::prev_token);
    let first = before.take_while(|token| token.kind() != SyntaxKind::LineBreak).last();
    let space = first.filter(|token| token.kind() == SyntaxKind::Space);
    space.map(|token| token.text().replace('\u{feff}', "")).unwrap_or_default()
}

pub(crate) fn with_lf(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Gives each line after the first `new` in place of `old` at its start. Lines inside Lua are left, as a long string
/// there would change.
pub(crate) fn reindent(text: &str, old: &str, new: &str) -> String {
    let lua: Vec<_> = match text.contains('`') {
        true => tokens(&fighttree_syntax::parse(text).syntax())
            .filter(|token| token.kind() == SyntaxKind::LuaCode)
            .map(|token| std::ops::Range::<usize>::from(token.text_range()))
            .collect(),
        false => Vec::new(),
    };
    let (mut moved, mut at) = (String::new(), 0);
    for line in text.split_inclusive('\n') {
        if at == 0 || line.trim().is_empty() || lua.iter().any(|lua| lua.start < at && at < lua.end) {
            moved += line;
        } else {
            moved.extend([new, line.strip_prefix(old).unwrap_or_else(|| line.trim_start_matches([' ', '\t']))]);
        }
        at += line.len();
    }
    moved
}

/// A number as it is written, with its sign.
#[derive(Clone, Copy)]
pub(crate) struct Literal {
    pub(crate) digits: f64,
    pub(crate) unit: Option<Unit>,
}

impl Literal {
    pub(crate) fn of(expr: &ast::Expr) -> Option<Self> {
        match expr {
            ast::Expr::Number(number) => Some(Self { digits: number.value(), unit: number.unit() }),
            ast::Expr::Paren(paren) => Self::of(&paren.inner()?),
            ast::Expr::Unary(unary) if unary.op() == Some(ast::UnaryOp::Negate) => {
                Self::of(&unary.operand()?).map(|literal| Self { digits: -literal.digits, ..literal })
            }
            _ => None,
        }
    }

    /// In seconds or degrees.
    pub(crate) fn scaled(self, tick_rate: u32) -> f64 {
        self.digits / per_unit(self.unit, tick_rate)
    }

    /// The literal in this unit that stands for a value in seconds or degrees.
    pub(crate) fn for_value(value: f64, unit: Option<Unit>, tick_rate: u32) -> Self {
        let exact = Self { digits: value * per_unit(unit, tick_rate), unit };
        // Scaling may have added a rounding error, which nobody wants to read.
        let rounded = (0..12).filter_map(|decimals| format!("{:.decimals$}", exact.digits).parse().ok());
        rounded.map(|digits| Self { digits, unit }).find(|short| short.scaled(tick_rate) == value).unwrap_or(exact)
    }

    /// So many ticks in `unit`, if that takes at most three decimals of a second, and else in ticks.
    pub(crate) fn for_ticks(ticks: u32, unit: Unit, tick_rate: u32) -> Self {
        let (thousandths, rate) = (u64::from(ticks) * 1000, u64::from(tick_rate.max(1)));
        match unit {
            Unit::Seconds if thousandths.is_multiple_of(rate) => {
                Self { digits: (thousandths / rate) as f64 / 1000.0, unit: Some(unit) }
            }
            Unit::Milliseconds if thousandths.is_multiple_of(rate) => {
                Self { digits: (thousandths / rate) as f64, unit: Some(unit) }
            }
            _ => Self { digits: ticks.into(), unit: Some(Unit::Ticks) },
        }
    }

    pub(crate) fn ticks(self, tick_rate: u32) -> Option<u32> {
        fighttree_program::math::ticks(self.scaled(tick_rate), tick_rate)?.try_into().ok()
    }
}

impl std::fmt::Display for Literal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.digits + 0.0, self.unit.map_or("", Unit::as_str))
    }
}

fn per_unit(unit: Option<Unit>, tick_rate: u32) -> f64 {
    match unit {
        Some(Unit::Milliseconds) => 1000.0,
        Some(Unit::Ticks) => tick_rate.max(1).into(),
        _ => 1.0,
    }
}

/// The literal that says exactly `text`.
pub(crate) fn quoted(text: &str) -> String {
    let escaped = with_lf(text).replace('\\', "\\\\").replace('"', "\\\"").replace('{', "\\{").replace('\n', "\\n");
    format!("\"{escaped}\"")
}
