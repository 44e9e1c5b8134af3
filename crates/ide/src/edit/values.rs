//! A [`Value`] as text. Nothing that a user typed leaves here unless it parses as just what its place takes.

use std::collections::BTreeMap;

use fighttree_syntax::ast::{self, BinaryOp, Expr, Item, Unit};
use fighttree_syntax::{SyntaxNode, format, parse};

use super::{Outcome, Value, refuse};
use crate::Workspace;
use crate::text::{Literal, quoted, with_lf};
use crate::words::{Parameter, Shape, Word, WordKind};

/// What a value is written for.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot<'a> {
    /// The item whose palette its words are of.
    pub(super) item: Option<usize>,
    /// As in [`Parameter::ty`], or `name`. Any other is an expression.
    pub(super) ty: &'a str,
    /// What it replaces, or failing that stands beside, whose unit it keeps.
    pub(super) like: Option<Literal>,
}

impl<'a> Slot<'a> {
    pub(super) fn new(item: usize, ty: &'a str, old: Option<&Expr>) -> Self {
        Self { item: Some(item), ty, like: old.and_then(Literal::of) }
    }
}

impl Workspace {
    pub(super) fn write(&self, value: &Value, slot: Slot) -> Outcome<String> {
        let rate = self.input.tick_rate;
        let unit = slot.like.and_then(|like| like.unit).or(match slot.ty {
            "time" => Some(Unit::Seconds),
            "angle" => Some(Unit::Degrees),
            _ => None,
        });
        let inner = Slot { ty: "any", like: None, ..slot };
        let code = match value {
            Value::Code(code) if slot.ty == "lua" => lua(code)?,
            Value::Lua(code) => lua(code)?,
            Value::Code(code) => with_lf(code.trim()),
            Value::Text(text) => quoted(text),
            Value::Message(text) => message(text),
            Value::Number(number) if !number.is_finite() => return refuse(format!("{number} cannot be written")),
            Value::Number(number) => Literal::for_value(*number, unit, rate).to_string(),
            Value::Ticks(ticks) => Literal::for_ticks(*ticks, unit.unwrap_or(Unit::Seconds), rate).to_string(),
            Value::Word { key, arguments } => {
                let words = self.words(slot.item);
                let Some(word) = words.iter().find(|word| word.key == *key) else {
                    return refuse(format!("there is no word `{key}` here"));
                };
                self.write_word(word, arguments, slot.item)?
            }
            Value::Comparison(left, op, right) => {
                if !["==", "!=", "<", "<=", ">", ">="].contains(&op.as_str()) {
                    return refuse(format!("`{op}` is not a comparison"));
                }
                let [left, right] = [left, right].map(|side| self.write(side, inner));
                format!("{} {op} {}", bracketed(left?, Binding::Sum), bracketed(right?, Binding::Sum))
            }
            Value::Not(condition) => format!("not {}", bracketed(self.write(condition, inner)?, Binding::Not)),
        };
        if code.contains('\0') {
            return refuse("a zero byte is not text");
        }
        match slot.ty {
            "code" => action(&code),
            "branch" => Ok(code.split('.').map(name).collect::<Outcome<Vec<_>>>()?.join(".")),
            "name" | "variable" => name(&code),
            _ => expression(&code),
        }
    }

    fn write_word(&self, word: &Word, arguments: &BTreeMap<String, Value>, item: Option<usize>) -> Outcome<String> {
        if let Some(unknown) = arguments.keys().find(|name| word.parameters.iter().all(|known| known.name != **name)) {
            return refuse(format!("`{}` has no argument `{unknown}`", word.name));
        }
        let mut given = Vec::new();
        for parameter in &word.parameters {
            let slot = Slot { item, ty: &parameter.ty, like: None };
            match (arguments.get(&parameter.name), &parameter.default) {
                (Some(value), _) => given.push((parameter, self.write(value, slot)?)),
                (None, Some(default)) if word.shape == Shape::Language => given.push((parameter, default.clone())),
                (None, Some(_)) => {}
                (None, None) => return refuse(format!("`{}` needs its `{}`", word.name, parameter.name)),
            }
        }
        if word.shape == Shape::Language {
            let values: Vec<_> = given.into_iter().map(|(_, value)| value).collect();
            return Ok(match (word.name.as_str(), values.as_slice()) {
                ("lua" | "steps", [code]) => code.clone(),
                ("set", [variable, value]) => format!("{variable} = {value}"),
                ("add", [variable, value]) => format!("{variable} += {value}"),
                ("subtract", [variable, value]) => format!("{variable} -= {value}"),
                ("keep", [variable, value]) => format!("keep {variable} = {value}"),
                (name @ ("goto" | "wait until"), [value]) => format!("{name} {value}"),
                (name, []) => name.into(),
                (name, values) => format!("{name}({})", values.join(", ")),
            });
        }
        let to = given.pop_if(|(parameter, _)| parameter.ty == "receiver").map(|(_, to)| format!(" to {to}"));
        let list = given.iter().map(|(parameter, value)| match goes_unnamed(word, parameter) {
            true => value.clone(),
            false => format!("{}: {value}", parameter.name),
        });
        let list = list.collect::<Vec<_>>().join(", ");
        let is_bare = list.is_empty() && !(word.shape == Shape::Call && word.acts() || word.kind == WordKind::Set);
        let call = if is_bare { word.name.clone() } else { format!("{}({list})", word.name) };
        Ok(call + &to.unwrap_or_default())
    }
}

/// A word's first argument says what it is about, as in `animation("jab")`, unless it is one number among several.
pub(super) fn goes_unnamed(word: &Word, parameter: &Parameter) -> bool {
    let is_first = word.parameters.first() == Some(parameter) && parameter.default.is_none();
    word.shape == Shape::Call && is_first && (parameter.ty != "num" || word.parameters.len() == 1)
}

/// The literal for a text whose `{…}` are filled in. If one of them is no expression, all stand for themselves.
pub(crate) fn message(text: &str) -> String {
    let (mut literal, mut depth) = (String::from('"'), 0_usize);
    for character in with_lf(text).chars() {
        match (character, depth) {
            ('{', _) => depth += 1,
            ('}', 1..) => depth -= 1,
            ('"' | '\\', 0) => literal.push('\\'),
            ('\n', 0) => {
                literal += "\\n";
                continue;
            }
            _ => {}
        }
        literal.push(character);
    }
    literal.push('"');
    let is_one_text = parsed_expression(&literal).is_ok_and(|expr| matches!(expr, Expr::Text(_)));
    if is_one_text { literal } else { quoted(text) }
}

fn lua(code: &str) -> Outcome<String> {
    if code.contains('`') {
        return refuse("Lua cannot hold a backtick: in a string, write `\\96`");
    }
    Ok(format!("lua `{}`", with_lf(code)))
}

pub(super) fn name(text: &str) -> Outcome<String> {
    let text = text.trim();
    let parsed = parse(&format!("event {text}"));
    match parsed.file().items().as_slice() {
        [Item::Event(event)] if parsed.errors().is_empty() && event.name().is_some_and(|name| name.text() == text) => {
            Ok(text.into())
        }
        _ if text.is_empty() => refuse("a name is needed here"),
        _ => refuse(format!("`{text}` is not a name: use letters, digits and `_`, and start with a letter")),
    }
}

/// The part that `pick` finds in the one item of `{before}{code}`, if that part is all of `code`.
fn whole(before: &str, code: &str, pick: fn(&Item) -> Option<SyntaxNode>, what: &str) -> Outcome<SyntaxNode> {
    if code.is_empty() {
        return refuse(format!("{what} is needed here"));
    }
    let parsed = parse(&format!("{before}{code}"));
    if let Some(error) = parsed.errors().first() {
        let help = error.help.as_ref().map(|help| format!(": {help}")).unwrap_or_default();
        return refuse(format!("{error}{help}"));
    }
    let found = parsed.file().items().first().and_then(pick);
    let is_all = |node: &SyntaxNode| usize::from(node.text_range().len()) == code.len();
    found.filter(is_all).map_or_else(|| refuse(format!("`{code}` is not just {what}")), Ok)
}

fn parsed_expression(code: &str) -> Outcome<Expr> {
    let value = |item: &Item| Some(ast::Var::cast(item.syntax().clone())?.value()?.syntax().clone());
    Expr::cast(whole("var x = ", code, value, "one value")?).map_or_else(|| refuse("this is no value"), Ok)
}

fn expression(code: &str) -> Outcome<String> {
    parsed_expression(code)?;
    Ok(tidied("var x = ", code))
}

/// One action, or a `use`.
fn action(code: &str) -> Outcome<String> {
    let action = |item: &Item| match item {
        Item::Track(track) => Some(track.action()?.syntax().clone()),
        Item::Use(used) => Some(used.syntax().clone()),
        _ => None,
    };
    whole("", code, action, "one action; put several in `{ }`")?;
    Ok(tidied("", code))
}

/// With the spaces that the formatter would give it. Several lines are left as their writer laid them out.
fn tidied(before: &str, code: &str) -> String {
    let tidy = (!code.contains('\n')).then(|| format(&format!("{before}{code}")).ok()).flatten();
    tidy.as_deref().and_then(|tidy| tidy.strip_prefix(before)).map_or(code, str::trim_end).into()
}

/// How tightly an expression holds together.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Binding {
    Or,
    And,
    Not,
    Comparison,
    Sum,
}

/// An expression in brackets if it binds more loosely than its place needs.
pub(super) fn bracketed(code: String, needed: Binding) -> String {
    if parsed_expression(&code).is_ok_and(|expr| binding(&expr) < needed) { format!("({code})") } else { code }
}

pub(super) fn binding(expr: &Expr) -> Binding {
    use BinaryOp::{Add, And, Divide, Multiply, Or, Remainder, Subtract};
    match expr {
        Expr::Binary(binary) => match binary.op() {
            Some(Or) => Binding::Or,
            Some(And) => Binding::And,
            Some(Add | Subtract | Multiply | Divide | Remainder) => Binding::Sum,
            _ => Binding::Comparison,
        },
        Expr::Is(_) => Binding::Comparison,
        Expr::Unary(unary) if unary.op() == Some(ast::UnaryOp::Not) => Binding::Not,
        _ => Binding::Sum,
    }
}
