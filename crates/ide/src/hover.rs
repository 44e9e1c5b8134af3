//! What the name under the pointer is.

use std::ops::Range;

use fighttree_compiler::Stretch;
use fighttree_syntax::ast::{self, Item};
use fighttree_syntax::{SyntaxKind, SyntaxNode, TextSize};

use crate::forms::overload;
use crate::outline::summary;
use crate::text::one_line;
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
    /// Says what the name at a byte of a file means.
    pub fn hover(&self, file: &str, offset: usize) -> Option<Hover> {
        let (file, offset) = (self.file(file)?, TextSize::try_from(offset).ok()?);
        let root = Some(self.parses[file].syntax()).filter(|root| root.text_range().contains_inclusive(offset))?;
        let name = root.token_at_offset(offset).find_map(|token| ast::Name::cast(token.parent()?))?;
        let (at, item) = (Stretch { file, range: name.range() }, self.item_at(file, offset));

        let is_declaration =
            item.is_some_and(|item| self.items[item].name_at() == at && self.items[item].kind != Kind::Use);
        let used = self.index().references.iter().find(|(used, _)| *used == at).map(|(_, declared)| *declared);
        let declared = if is_declaration { Some(at) } else { used };
        let (signature, doc) = match declared {
            Some(declared) => self.describe(declared, at)?,
            None => self.describe_word(&name, item)?,
        };
        let declared = declared.map(|at| self.place(at.file, at.range.start()));
        Some(Hover { range: name.range().into(), signature, doc, declared })
    }

    fn describe(&self, declared: Stretch, used: Stretch) -> Option<(String, String)> {
        let declaration = self.covering(declared).parent()?;
        let Some(item) = Item::cast(declaration.clone()) else {
            let name = &self.files()[used.file].text[used.range];
            let ty = self.index().types.iter().find(|(at, _)| *at == used).map(|(_, ty)| format!("{name}: {ty}"));
            let parameter = ast::Parameter::cast(declaration).map(|parameter| one_line(parameter.syntax()));
            return Some((parameter.or(ty)?, String::new()));
        };
        Some(described(&item))
    }

    /// For what the game does not declare, or the checker did not come to.
    fn describe_word(&self, name: &ast::Name, item: Option<usize>) -> Option<(String, String)> {
        let (parent, words) = (name.syntax().parent()?, self.words(item));
        let of_word = |word: &Word| (word.signature(), word.doc.clone());
        if parent.kind() == SyntaxKind::Label {
            let word = called(&parent.ancestors().find(|node| node.kind() == SyntaxKind::List)?, &words)?;
            let parameters =
                word.parameters.iter().filter(|parameter| parameter.name == name.text()).cloned().collect();
            return Some(of_word(&Word { parameters, ..word.clone() }));
        }
        if let Some(field) = parent.parent().and_then(ast::Field::cast).filter(|_| parent.kind() == SyntaxKind::Clause)
        {
            let of_event = words.iter().find(|word| field.syntax().text() == word.name.as_str()).map(of_word);
            let mut fields = self.library_items().filter(is_field);
            let is_named = |field: &Item| name_of(field.syntax()).is_some_and(|own| own.text() == name.text());
            return of_event.or_else(|| Word::declared(&fields.find(is_named)?, "").as_ref().map(of_word));
        }
        let count = ast::Call::cast(parent).map_or(0, |call| call.args().len());
        overload(&words, name.text(), count).map(of_word).or_else(|| {
            let kinds = [Kind::Event, Kind::Input, Kind::Actor, Kind::Enum, Kind::Part];
            let mut globals = kinds.into_iter().flat_map(|kind| self.globals(kind));
            globals.find(|(known, _)| known == name.text()).map(|(_, item)| described(&item))
        })
    }
}

fn described(item: &Item) -> (String, String) {
    let (name, rest) = (name_of(item.syntax()).map(|name| name.text().to_owned()), summary(item));
    let space = if rest.is_empty() || rest.starts_with(['(', ':']) { "" } else { " " };
    let signature = format!("{} {}{space}{rest}", Kind::of(item).keyword(), name.unwrap_or_default());
    (signature, docs_of(item).unwrap_or_default())
}

/// The word whose arguments a list holds.
pub(crate) fn called<'a>(list: &SyntaxNode, words: &'a [Word]) -> Option<&'a Word> {
    let call = list.parent()?;
    let keyword = match call.kind() {
        SyntaxKind::SendEvent => "send ",
        SyntaxKind::Spawn => "spawn ",
        SyntaxKind::Use => "use ",
        _ => "",
    };
    let count = list.children().filter(|arg| arg.kind() == SyntaxKind::Arg).count();
    overload(words, &format!("{keyword}{}", name_of(&call)?.text()), count)
}
