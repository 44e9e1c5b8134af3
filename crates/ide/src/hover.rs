//! What the name under the pointer is.

use std::ops::Range;

use fighttree_compiler::Stretch;
use fighttree_syntax::ast::{self, Item, Unit};
use fighttree_syntax::{SyntaxKind, SyntaxNode, SyntaxToken};

use crate::forms::overload;
use crate::keywords;
use crate::outline::summary;
use crate::text::{Literal, one_line};
use crate::words::{Word, is_field};
use crate::workspace::{Kind, Place, Workspace, docs_of, name_of};

/// What there is to say of a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hover {
    /// The name's bytes.
    pub range: Range<usize>,
    /// Its declaration, on one line.
    pub signature: String,
    /// Its `///` comment, or nothing.
    pub doc: String,
    /// Where the game declares it, if it does.
    pub declared: Option<Place>,
}

impl Workspace {
    /// Says what the name, the keyword or the time at a byte of a file means.
    pub fn hover(&self, file: &str, offset: usize) -> Option<Hover> {
        let Some((at, name)) = self.name_at(file, offset) else {
            return self.tokens_at(file, offset)?.1.find_map(|token| self.describe_token(&token));
        };
        let declared = self.meanings(at, &name).first().copied();
        let (signature, doc) = match declared {
            Some(declared) => self.describe(declared, at)?,
            None => self.describe_word(&name, self.item_at(at.file, at.range.start()))?,
        };
        let doc = with_units(doc, self.type_at(at).or_else(|| self.type_at(declared?)).unwrap_or_default());
        let declared = declared.map(|at| self.place(at.file, at.range.start()));
        Some(Hover { range: name.range().into(), signature, doc, declared })
    }

    fn describe_token(&self, token: &SyntaxToken) -> Option<Hover> {
        let parent = token.parent()?;
        let doc = if let Some(number) = ast::Number::cast(parent.clone()) {
            let time =
                Literal::of(&ast::Expr::Number(number)).filter(|it| it.unit.is_some_and(|it| it != Unit::Degrees))?;
            let rate = self.input.tick_rate;
            let seconds = (time.scaled(rate) * 1000.0).round() / 1000.0;
            format!("`{seconds}s`, which is `{}t` at {rate} ticks a second.", time.ticks(rate)?)
        } else {
            let is_in_header = parent.parent().is_some_and(|outer| outer.kind() == SyntaxKind::Branch);
            (token.kind() == SyntaxKind::Keyword).then(|| keywords::meaning(token.text(), is_in_header))??
        };
        Some(Hover { range: token.text_range().into(), signature: token.text().into(), doc, declared: None })
    }

    fn describe(&self, declared: Stretch, used: Stretch) -> Option<(String, String)> {
        let declaration = self.covering(declared).parent()?;
        if let Some(item) = Item::cast(declaration.clone()) {
            return Some(described(&item));
        }
        if let Some(value) = ast::EnumValue::cast(declaration.clone()) {
            return described_value(&value);
        }
        if let Some(parameter) = ast::Parameter::cast(declaration.clone()) {
            let doc = parameter.docs().or_else(|| docs_of(&declaration.ancestors().find_map(Item::cast)?));
            return Some((one_line(&declaration), doc.unwrap_or_default()));
        }
        let name = &self.files()[used.file].text[used.range];
        Some((format!("{name}: {}", self.type_at(used)?), String::new()))
    }

    /// The type that the checker found for a declared variable's name, or for an expression.
    pub(crate) fn type_at(&self, at: Stretch) -> Option<&str> {
        self.index().types.iter().find(|(known, _)| *known == at).map(|(_, ty)| ty.as_str())
    }

    /// For what the game does not declare, or the checker did not come to.
    fn describe_word(&self, name: &ast::Name, item: Option<usize>) -> Option<(String, String)> {
        let (parent, words) = (name.syntax().parent()?, self.words(item));
        let of_word = |word: &Word| (word.signature(), word.doc.clone());
        if parent.kind() == SyntaxKind::Label {
            let word = called(&parent.ancestors().find(|node| node.kind() == SyntaxKind::List)?, &words)?;
            let own = word.parameters.iter().find(|parameter| parameter.name == name.text())?;
            let doc = with_units(word.doc.clone(), &own.ty);
            return Some(of_word(&Word { parameters: vec![own.clone()], doc, ..word.clone() }));
        }
        if let Some(field) = parent.parent().and_then(ast::Field::cast).filter(|_| parent.kind() == SyntaxKind::Clause)
        {
            let of_event = words.iter().find(|word| field.syntax().text() == word.name.as_str()).map(of_word);
            let mut fields = self.library_items().filter(is_field);
            let is_named = |field: &Item| name_of(field.syntax()).is_some_and(|own| own.text() == name.text());
            let of_actor = || Word::declared(&fields.find(is_named)?, "").as_ref().map(of_word);
            return of_event.or_else(of_actor).or_else(|| self.describe_value(name));
        }
        let count = ast::Call::cast(parent).map_or(0, |call| call.args().len());
        let of_word = overload(&words, name.text(), count).map(of_word);
        let global = || {
            let kinds = [Kind::Event, Kind::Input, Kind::Actor, Kind::Enum, Kind::Part];
            let mut globals = kinds.into_iter().flat_map(|kind| self.globals(kind));
            globals.find(|(known, _)| known == name.text()).map(|(_, item)| described(&item))
        };
        of_word.or_else(global).or_else(|| self.describe_value(name))
    }

    fn describe_value(&self, name: &ast::Name) -> Option<(String, String)> {
        let enums = self.globals(Kind::Enum).into_iter().filter_map(|(_, item)| ast::Enum::cast(item.syntax().clone()));
        let mut values = enums.flat_map(|declared| declared.values());
        described_value(&values.find(|value| value.name().is_some_and(|own| own.text() == name.text()))?)
    }
}

fn with_units(doc: String, ty: &str) -> String {
    let units = match ty {
        "time" => "A time: in seconds, and written as `2s`, `250ms` or in ticks as `12t`.",
        "angle" => "An angle: in degrees, and written as `90deg`.",
        _ => return doc,
    };
    if doc.is_empty() { units.into() } else { format!("{doc}\n\n{units}") }
}

fn described_value(value: &ast::EnumValue) -> Option<(String, String)> {
    let owner = value.syntax().ancestors().find_map(ast::Enum::cast)?.name()?;
    Some((format!("{}.{}", owner.text(), value.name()?.text()), value.docs().unwrap_or_default()))
}

fn described(item: &Item) -> (String, String) {
    let (name, rest) = (name_of(item.syntax()).map(|name| name.text().to_owned()), summary(item));
    let space = if rest.is_empty() || rest.starts_with(['(', ':']) { "" } else { " " };
    let signature = format!("{} {}{space}{rest}", Kind::of(item).keyword(), name.unwrap_or_default());
    (signature, docs_of(item).unwrap_or_default())
}

/// The word whose arguments a list holds.
pub(crate) fn called<'a>(list: &SyntaxNode, words: &'a [Word]) -> Option<&'a Word> {
    let count = list.children().filter(|arg| arg.kind() == SyntaxKind::Arg).count();
    overload(words, &callee(list)?, count)
}

/// The name of that word.
pub(crate) fn callee(list: &SyntaxNode) -> Option<String> {
    let call = list.parent()?;
    let keyword = match call.kind() {
        SyntaxKind::SendEvent => "send ",
        SyntaxKind::Spawn => "spawn ",
        SyntaxKind::Use => "use ",
        SyntaxKind::Call => "",
        _ => return None,
    };
    Some(format!("{keyword}{}", name_of(&call)?.text()))
}
