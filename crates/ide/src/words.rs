//! Words as data, made from their declarations.
//!
//! The language's own forms are declared like words in `language.fight`, so that one kind of form serves for all.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use fighttree_syntax::ast::{self, ExternKind, Item};
use fighttree_syntax::{Parse, SyntaxKind, SyntaxNode};
use serde::Serialize;
use ts_rs::TS;

use crate::text::one_line;
use crate::workspace::{Kind, Workspace, docs_of, name_of};

static LANGUAGE: LazyLock<Parse> = LazyLock::new(|| fighttree_syntax::parse(include_str!("language.fight")));

/// Something that a condition can ask or a track can do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Word {
    /// What [`Value::Word`](crate::Value::Word) calls it. No two in a palette have the same.
    pub key: String,
    /// `collision`, `send Hit`, `event.damage`.
    pub name: String,
    /// The heading that it is listed under.
    pub group: String,
    /// What it does.
    pub doc: String,
    /// Where it can stand.
    pub kind: WordKind,
    /// The type of its value, if it has one and that is known.
    pub gives: Option<String>,
    /// In the order declared.
    pub parameters: Vec<Parameter>,
    #[serde(skip)]
    pub(crate) shape: Shape,
}

/// Where a [`Word`] can stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WordKind {
    /// A variable or a param, which gives a value.
    Variable,
    /// It gives a value.
    Query,
    /// It gives members, for `count`, `pick` and `for`.
    Set,
    /// It is done at once.
    Action,
    /// It lasts.
    Track,
    /// A part, which `use` pastes in.
    Part,
}

/// An argument that a [`Word`] takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Parameter {
    /// Its name.
    pub name: String,
    /// A type of the language, which says the unit too, or one of `branch`, `variable`, `lua`, `code`, `receiver` and
    /// `any`. [`Palette::choices`](crate::Palette::choices) lists the values of those that have few.
    pub ty: String,
    /// What it is when it is left out. Without this it must be given.
    pub default: Option<String>,
    /// Whether it is read on every tick.
    pub is_live: bool,
}

/// How a word is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// `name(arguments)`, or for a value without arguments the bare name.
    Call,
    /// One of `language.fight`, which has a syntax of its own or takes no names.
    Language,
    Send,
    Spawn,
    Use,
}

impl Word {
    pub(crate) fn acts(&self) -> bool {
        matches!(self.kind, WordKind::Action | WordKind::Track)
    }

    /// Its declaration, for a hover or a list.
    pub(crate) fn signature(&self) -> String {
        self.signature_in_parts().0
    }

    /// The same, and the bytes of each parameter in it.
    pub(crate) fn signature_in_parts(&self) -> (String, Vec<Range<usize>>) {
        let (mut signature, mut parts) = (self.name.clone(), Vec::new());
        if self.acts() || !self.parameters.is_empty() {
            signature.push('(');
            for Parameter { name, ty, default, .. } in &self.parameters {
                signature += if parts.is_empty() { "" } else { ", " };
                let start = signature.len();
                signature += &format!("{name}: {ty}");
                signature.extend(default.iter().map(|default| format!(" = {default}")));
                parts.push(start..signature.len());
            }
            signature.push(')');
        }
        signature.extend(self.gives.iter().map(|ty| format!(" -> {ty}")));
        (signature, parts)
    }

    pub(crate) fn takes(&self, count: usize) -> bool {
        let required = self.parameters.iter().filter(|parameter| parameter.default.is_none()).count();
        (required..=self.parameters.len()).contains(&count)
    }

    fn new(name: String, group: &str, kind: WordKind, shape: Shape) -> Self {
        let (key, group, doc) = (name.clone(), group.into(), String::new());
        Self { key, name, group, doc, kind, gives: None, parameters: Vec::new(), shape }
    }

    /// The word that an `extern`, a formula, a named action, a variable, an event or a part declares.
    pub(crate) fn declared(item: &Item, group: &str) -> Option<Self> {
        let name = name_of(item.syntax())?.text().to_owned();
        let text = |ty: Option<ast::Name>| ty.map(|ty| ty.text().to_owned());
        let (name, kind, shape, gives) = match item {
            Item::Extern(word) => {
                let kind = match word.kind()? {
                    ExternKind::Query if word.gives_set() => WordKind::Set,
                    ExternKind::Query | ExternKind::Field => WordKind::Query,
                    ExternKind::Action => WordKind::Action,
                    ExternKind::Track => WordKind::Track,
                };
                (name, kind, Shape::Call, text(word.result()))
            }
            Item::Let(formula) => {
                (name, WordKind::Query, Shape::Call, text(formula.ty()).or_else(|| evident_type(&formula.value()?)))
            }
            Item::Var(var) => {
                (name, WordKind::Variable, Shape::Call, text(var.ty()).or_else(|| evident_type(&var.value()?)))
            }
            Item::Param(param) => {
                (name, WordKind::Variable, Shape::Call, text(param.ty()).or_else(|| evident_type(&param.value()?)))
            }
            Item::NamedAction(_) => (name, WordKind::Action, Shape::Call, None),
            Item::Event(_) => (format!("send {name}"), WordKind::Action, Shape::Send, None),
            Item::Part(_) => (format!("use {name}"), WordKind::Part, Shape::Use, None),
            _ => return None,
        };
        let mut parameters = parameters_of(item.syntax());
        if shape == Shape::Send && parameters.iter().all(|field| field.name != "to") {
            parameters.push(Parameter::optional("to", "receiver", "nobody"));
        }
        Some(Self { doc: docs_of(item).unwrap_or_default(), gives, parameters, ..Self::new(name, group, kind, shape) })
    }
}

impl Parameter {
    fn optional(name: &str, ty: &str, default: &str) -> Self {
        Self { name: name.into(), ty: ty.into(), default: Some(default.into()), is_live: false }
    }
}

pub(crate) fn parameters_of(declaration: &SyntaxNode) -> Vec<Parameter> {
    let list = declaration.children().filter(|part| part.kind() == SyntaxKind::List);
    let parameter = |written: ast::Parameter| {
        let ty = written.ty().map(|ty| ty.text().into()).or_else(|| evident_type(&written.default()?));
        Some(Parameter {
            name: written.name()?.text().into(),
            ty: ty.unwrap_or_else(|| "any".into()),
            default: written.default().map(|default| one_line(default.syntax())),
            is_live: written.is_live(),
        })
    };
    list.flat_map(|list| list.children()).filter_map(ast::Parameter::cast).filter_map(parameter).collect()
}

/// The type of an expression, where its form shows that.
fn evident_type(expr: &ast::Expr) -> Option<String> {
    use ast::BinaryOp::{Add, Divide, Multiply, Remainder, Subtract};
    let ty = match expr {
        ast::Expr::Number(number) => match number.unit() {
            None => "num",
            Some(ast::Unit::Degrees) => "angle",
            Some(_) => "time",
        },
        ast::Expr::Text(_) => "text",
        ast::Expr::Bool(_) | ast::Expr::Is(_) => "bool",
        ast::Expr::Binary(binary) if !matches!(binary.op()?, Add | Subtract | Multiply | Divide | Remainder) => "bool",
        ast::Expr::Unary(unary) if unary.op()? == ast::UnaryOp::Not => "bool",
        ast::Expr::Unary(unary) => return evident_type(&unary.operand()?),
        ast::Expr::Paren(paren) => return evident_type(&paren.inner()?),
        ast::Expr::Call(call) if call.callee()?.syntax().text() == "vec" => "vec",
        _ => return None,
    };
    Some(ty.into())
}

/// A library's items, each with the `//` comment that heads its group.
fn grouped(library: &Parse, first: &str) -> Vec<(String, Item)> {
    let (mut group, mut items) = (first.to_owned(), Vec::new());
    for element in library.syntax().children_with_tokens() {
        match element.as_token() {
            Some(token) if token.kind() == SyntaxKind::Comment && !token.text().ends_with('.') => {
                group = token.text().trim_start_matches('/').trim().into();
            }
            Some(_) => {}
            None => items.extend(element.into_node().and_then(Item::cast).map(|item| (group.clone(), item))),
        }
    }
    items
}

/// The names of the language's own forms that give a value, such as `count` and `self`.
pub(crate) fn language_values() -> impl Iterator<Item = String> {
    let forms = LANGUAGE.file().items().into_iter().filter_map(|item| Word::declared(&item, ""));
    forms.filter(|form| !form.acts()).map(|form| form.name)
}

/// The doc of one of the language's own forms.
pub(crate) fn language_doc(name: &str) -> Option<String> {
    let is_named = |item: &Item| name_of(item.syntax()).is_some_and(|own| own.text() == name);
    docs_of(&LANGUAGE.file().items().into_iter().find(is_named)?)
}

pub(crate) fn has_trait(item: &Item, name: &str) -> bool {
    matches!(item, Item::Extern(word) if word.traits().iter().any(|each| each.text() == name))
}

pub(crate) fn is_field(item: &Item) -> bool {
    matches!(item, Item::Extern(word) if word.kind() == Some(ExternKind::Field))
}

impl Workspace {
    /// All that can be asked or done in an item, the nearest first, without what is hidden there.
    pub(crate) fn words(&self, item: Option<usize>) -> Vec<Word> {
        let mut layers = vec![self.event_words(item), self.argument_words(item)];
        layers.extend(self.in_scope(item).into_iter().filter_map(|item| Some(vec![self.own_word(item)?])));

        let is_in_actor = self.is_in_actor(item);
        let is_in_test = self.surroundings(item).iter().any(|&item| self.items[item].kind == Kind::Test);
        let fits = |item: &Item| {
            let is_barred = has_trait(item, "actor") && !is_in_actor || has_trait(item, "test") && !is_in_test;
            !is_barred && !is_field(item) && name_of(item.syntax()).is_some_and(|name| name.text() != "spawn")
        };
        for library in self.libraries.iter().rev() {
            let items = grouped(library, "Built in").into_iter().filter(|(_, item)| fits(item));
            layers.push(items.filter_map(|(group, item)| Word::declared(&item, &group)).collect());
        }

        let (mut words, mut hidden) = (Vec::new(), BTreeSet::new());
        for layer in layers {
            let layer: Vec<_> = layer.into_iter().filter(|word| !hidden.contains(&word.name)).collect();
            hidden.extend(layer.iter().map(|word| word.name.clone()));
            words.extend(layer);
        }
        for (group, item) in grouped(&LANGUAGE, "") {
            let form = Word::declared(&item, &group).filter(|form| form.acts() || !hidden.contains(&form.name));
            words.extend(form.map(|form| Word { name: form.name.replace('_', " "), shape: Shape::Language, ..form }));
        }
        let mut keys = BTreeSet::new();
        for word in &mut words {
            while !keys.insert(word.key.clone()) {
                word.key.push('\'');
            }
        }
        words
    }

    fn own_word(&self, item: usize) -> Option<Word> {
        let group = match self.items[item].kind {
            Kind::Actor => return Some(self.spawn_word(item)),
            Kind::Var | Kind::Param => "Variables",
            Kind::Event => "Events",
            Kind::Part => "Parts",
            Kind::Let | Kind::Action | Kind::Extern => "This game",
            _ => return None,
        };
        Word::declared(&Item::cast(self.syntax(item))?, group)
    }

    /// `spawn` takes a type's variables, and the arguments of the library's word of that name.
    fn spawn_word(&self, actor: usize) -> Word {
        let placing = self.library_items().find(|item| name_of(item.syntax()).is_some_and(|n| n.text() == "spawn"));
        let mut parameters = placing.map(|item| parameters_of(item.syntax())).unwrap_or_default();
        for member in self.members(actor).into_iter().filter(|&m| matches!(self.items[m].kind, Kind::Var | Kind::Param))
        {
            let Some(Word { name, gives, .. }) = self.own_word(member) else { continue };
            if parameters.iter().all(|known| known.name != name) {
                parameters.push(Parameter::optional(&name, gives.as_deref().unwrap_or("any"), "as declared"));
            }
        }
        let name = &self.items[actor].name;
        let doc = format!("Puts a new `{name}` into the game. It first runs on the next tick.");
        Word { doc, parameters, ..Word::new(format!("spawn {name}"), "Actors", WordKind::Action, Shape::Spawn) }
    }

    /// The fields of the event that an item hears.
    fn event_words(&self, item: Option<usize>) -> Vec<Word> {
        let Some(event) = self.heard_in(item) else { return Vec::new() };
        let mut fields = parameters_of(event.syntax());
        fields.extend(["sender", "receiver"].map(|name| Parameter::optional(name, "actor", "none")));
        let word = |field: Parameter| Word {
            doc: event.docs().unwrap_or_default(),
            gives: Some(field.ty),
            ..Word::new(format!("event.{}", field.name), "This event", WordKind::Variable, Shape::Call)
        };
        fields.into_iter().map(word).collect()
    }

    /// The arguments of the part, formula or named action that an item is or is in.
    fn argument_words(&self, item: Option<usize>) -> Vec<Word> {
        let holders = item.into_iter().flat_map(|item| self.outwards(item));
        let holders = holders.filter(|&item| matches!(self.items[item].kind, Kind::Part | Kind::Let | Kind::Action));
        let word = |Parameter { name, ty, .. }| Word {
            gives: Some(ty),
            ..Word::new(name, "Arguments", WordKind::Variable, Shape::Call)
        };
        holders.flat_map(|holder| parameters_of(&self.syntax(holder))).map(word).collect()
    }
}
