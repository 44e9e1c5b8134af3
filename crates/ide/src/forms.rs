//! A call or an action as a form: its word, and where each argument is written.

use std::collections::BTreeMap;

use fighttree_syntax::ast::{self, Action, AssignOp, Expr};
use fighttree_syntax::{SyntaxKind, SyntaxNode};
use serde::Serialize;
use ts_rs::TS;

use crate::Workspace;
use crate::text::{Literal, code, with_lf};
use crate::words::{Shape, Word};

/// A use of a word.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Form {
    /// The word's key in the palette of the same place.
    pub word: String,
    /// The arguments that are given, by name.
    pub arguments: BTreeMap<String, Written>,
}

/// A value as it is written.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(optional_fields)]
pub struct Written {
    /// Its text; of Lua, that between the backticks.
    pub code: String,
    /// In seconds or degrees, if it is a plain number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<f64>,
    /// That number's unit: `s`, `ms`, `t` or `deg`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    /// What it says, if it is a text that [`Value::Message`](crate::Value::Message) would write in the same way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// A use of a word in the tree.
pub(crate) struct Use<'a> {
    pub(crate) word: &'a Word,
    pub(crate) node: SyntaxNode,
    /// The value of each argument that is given, by the name of its parameter.
    pub(crate) given: Vec<(&'a str, SyntaxNode)>,
}

impl<'a> Use<'a> {
    pub(crate) fn of_action(action: &Action, words: &'a [Word]) -> Option<Self> {
        let node = action.syntax();
        let form = |name: &str, values: &[Option<SyntaxNode>]| {
            let word = words.iter().find(|word| word.shape == Shape::Language && word.acts() && word.name == name)?;
            let given = word.parameters.iter().zip(values).filter_map(|(p, value)| Some((&*p.name, value.clone()?)));
            Some(Self { word, node: node.clone(), given: given.collect() })
        };
        let expr = |expr: Option<Expr>| expr.map(|expr| expr.syntax().clone());
        let path = |path: Option<ast::Path>| path.map(|path| path.syntax().clone());
        let named = |keyword: &str, name: Option<ast::Name>, args| {
            Self::of_call(node, &format!("{keyword} {}", name?.text()), args, words)
        };
        let known = match action {
            Action::Call(call) => Self::of_expr(&Expr::Call(call.clone()), words),
            Action::SendEvent(send) => named("send", send.event(), send.args()).map(|mut found| {
                let to = node.children().find(|part| part.kind() == SyntaxKind::Clause);
                let is_free = found.word.parameters.last().is_some_and(|last| last.ty == "receiver");
                found.given.extend(to.filter(|_| is_free).map(|to| ("to", to)));
                found
            }),
            Action::Spawn(spawn) => named("spawn", spawn.ty(), spawn.args()),
            Action::Opportunity(action) => form("opportunity", &[path(action.path())]),
            Action::Goto(action) => form("goto", &[path(action.path())]),
            Action::Finish(_) => form("finish", &[]),
            Action::Despawn(action) if action.actor().is_none() => form("despawn", &[]),
            Action::WaitUntil(action) => form("wait until", &[expr(action.condition())]),
            Action::Lua(_) => form("lua", &[Some(node.clone())]),
            Action::Keep(keep) => form("keep", &[expr(keep.target()), expr(keep.value())]),
            Action::Assign(assign) => {
                let forms = [(AssignOp::Set, "set"), (AssignOp::Add, "add"), (AssignOp::Subtract, "subtract")];
                let name = forms.into_iter().find(|(op, _)| *op == assign.op());
                name.and_then(|(_, name)| form(name, &[expr(assign.target()), expr(assign.value())]))
            }
            _ => None,
        };
        known.or_else(|| form("steps", &[Some(node.clone())]))
    }

    pub(crate) fn of_expr(expr: &Expr, words: &'a [Word]) -> Option<Self> {
        let node = expr.syntax();
        match expr {
            Expr::Call(call) if call.where_().is_none() && call.by().is_none() && call.when().is_none() => {
                Self::of_call(node, &call.callee()?.syntax().text().to_string(), call.args(), words)
            }
            Expr::Name(_) | Expr::Field(_) => Self::of_call(node, &node.text().to_string(), Vec::new(), words),
            Expr::Lua(_) => {
                let word =
                    words.iter().find(|word| word.shape == Shape::Language && word.name == "lua" && !word.acts());
                Some(Self { word: word?, node: node.clone(), given: vec![("code", node.clone())] })
            }
            _ => None,
        }
    }

    pub(crate) fn of_part(used: &ast::Use, words: &'a [Word]) -> Option<Self> {
        Self::of_call(used.syntax(), &format!("use {}", used.name()?.text()), used.args(), words)
    }

    /// Nothing, unless every argument is one that the word takes.
    fn of_call(node: &SyntaxNode, name: &str, args: Vec<ast::Arg>, words: &'a [Word]) -> Option<Self> {
        let word = overload(words, name, args.len())?;
        let bind = |(position, arg): (usize, &ast::Arg)| {
            let parameter = match arg.name() {
                Some(label) => word.parameters.iter().find(|parameter| parameter.name == label.text()),
                None => word.parameters.get(position),
            };
            Some((parameter?.name.as_str(), arg.value()?.syntax().clone()))
        };
        Some(Self { word, node: node.clone(), given: args.iter().enumerate().map(bind).collect::<Option<_>>()? })
    }
}

/// The word that a call with so many arguments means.
pub(crate) fn overload<'a>(words: &'a [Word], name: &str, count: usize) -> Option<&'a Word> {
    let mut named = words.iter().filter(|word| word.name == name && !(word.shape == Shape::Language && word.acts()));
    named.clone().find(|word| word.takes(count)).or_else(|| named.next())
}

impl Workspace {
    pub(crate) fn form(&self, found: &Use) -> Form {
        let argument = |(name, node): &(&str, SyntaxNode)| {
            let is = |ty: &str| found.word.parameters.iter().any(|each| each.name == *name && each.ty == ty);
            let plain = |code| Written { code, number: None, unit: None, text: None };
            let written = match Expr::cast(node.clone()) {
                Some(Expr::Lua(lua)) if is("lua") => plain(with_lf(&lua.code().unwrap_or_default().0)),
                _ if is("receiver") => plain(code(node).trim_start_matches("to").trim_start().into()),
                Some(expr) if !is("code") => self.written(&expr),
                _ => plain(code(node)),
            };
            (String::from(*name), written)
        };
        Form { word: found.word.key.clone(), arguments: found.given.iter().map(argument).collect() }
    }

    pub(crate) fn written(&self, expr: &Expr) -> Written {
        let (code, literal) = (code(expr.syntax()), Literal::of(expr));
        let text = match expr {
            Expr::Text(text) => {
                let piece = |piece| match piece {
                    ast::Piece::Plain(plain) => plain,
                    ast::Piece::Hole(hole) => hole.syntax().text().to_string(),
                };
                Some(text.pieces().into_iter().map(piece).collect::<String>())
            }
            _ => None,
        };
        Written {
            number: literal.map(|literal| literal.scaled(self.input.tick_rate)).filter(|number| number.is_finite()),
            unit: literal.and_then(|literal| literal.unit).map(|unit| unit.as_str().into()),
            text: text.filter(|text| crate::edit::message(text) == code),
            code,
        }
    }
}
