//! Edits of a track's action, and of a word's arguments.

use fighttree_syntax::ast::{self, Expr, Item};
use fighttree_syntax::{SyntaxKind, SyntaxNode, TextRange, TextSize};

use super::draft::Draft;
use super::values::{Slot, goes_unnamed};
use super::{Condition, Outcome, Value, refuse};
use crate::Workspace;
use crate::details::TermParts;
use crate::forms::Use;
use crate::words::{Parameter, Shape};
use crate::workspace::name_of;

impl Workspace {
    pub(super) fn set_action(&self, item: usize, action: &Value) -> Outcome<Draft<'_>> {
        let (track, mut draft) = (self.item_as(item, ast::Track::cast, "a track")?, self.draft_in(item));
        let new = self.write(action, Slot::new(item, "code", None))?;
        draft.replace(track.action().map_or(track.range(), |old| old.range()), &new);
        Ok(draft)
    }

    pub(super) fn set_argument(
        &self,
        item: usize,
        term: Option<(Condition, usize)>,
        name: &str,
        value: Option<&Value>,
    ) -> Outcome<Draft<'_>> {
        let (words, mut draft) = (self.words(Some(item)), self.draft_in(item));
        let found = match (term, Item::cast(self.syntax(item))) {
            (Some((of, index)), _) => {
                self.terms_of(item, of)?.get(index).and_then(|term| Use::of_expr(&TermParts::of(term).subject, &words))
            }
            (None, Some(Item::Track(track))) => track.action().and_then(|action| Use::of_action(&action, &words)),
            (None, Some(Item::Use(used))) => Use::of_part(&used, &words),
            _ => None,
        };
        let Some(found) = found else { return refuse("there is no word there to give an argument to") };
        let Some(parameter) = found.word.parameters.iter().find(|parameter| parameter.name == name) else {
            return refuse(format!("`{}` has no argument `{name}`", found.word.name));
        };
        let old = found.given.iter().find(|(given, _)| *given == name).map(|(_, node)| node);
        let slot = Slot::new(item, &parameter.ty, old.cloned().and_then(Expr::cast).as_ref());
        match (old, value.map(|value| self.write(value, slot)).transpose()?) {
            (old, Some(new)) if parameter.ty == "receiver" => match old {
                Some(old) => draft.replace(old.text_range(), &format!("to {new}")),
                None => draft.insert(found.node.text_range().end(), &format!(" to {new}")),
            },
            (Some(old), Some(new)) => draft.replace(old.text_range(), &new),
            (None, Some(new)) => draft.add_argument(&found, parameter, &new),
            (Some(old), None) => match &parameter.default {
                None => return refuse(format!("`{}` needs its `{name}`", found.word.name)),
                Some(default) if found.word.shape == Shape::Language => draft.replace(old.text_range(), default),
                Some(_) if parameter.ty == "receiver" => draft.remove_after_space(old),
                Some(_) => draft.remove_argument(&found, old),
            },
            (None, None) => {}
        }
        Ok(draft)
    }
}

fn list_of(found: &Use) -> Option<(SyntaxNode, Vec<ast::Arg>)> {
    let list = found.node.children().find(|node| node.kind() == SyntaxKind::List)?;
    let args = list.children().filter_map(ast::Arg::cast).collect();
    Some((list, args))
}

impl Draft<'_> {
    fn add_argument(&mut self, found: &Use, parameter: &Parameter, value: &str) {
        let is_unnamed = found.given.is_empty() && goes_unnamed(found.word, parameter);
        let argument = if is_unnamed { value.into() } else { format!("{}: {value}", parameter.name) };
        match list_of(found) {
            Some((list, args)) => match args.last() {
                Some(last) => self.insert(last.range().end(), &format!(", {argument}")),
                None => self.insert(list.text_range().start() + TextSize::of('('), &argument),
            },
            None => {
                let name = name_of(&found.node).map_or(found.node.text_range(), |name| name.range());
                self.insert(name.end(), &format!("({argument})"));
            }
        }
    }

    fn remove_argument(&mut self, found: &Use, value: &SyntaxNode) {
        let Some((list, args)) = list_of(found) else { return };
        let Some(position) = args.iter().position(|arg| value.parent().as_ref() == Some(arg.syntax())) else { return };
        let own = args[position].range();
        let range = match (position.checked_sub(1), args.get(position + 1)) {
            (_, Some(next)) => TextRange::new(own.start(), next.range().start()),
            (Some(previous), None) => TextRange::new(args[previous].range().end(), own.end()),
            (None, None) if found.word.shape != Shape::Call => list.text_range(),
            (None, None) => TextRange::new(
                list.text_range().start() + TextSize::of('('),
                list.text_range().end() - TextSize::of(')'),
            ),
        };
        self.remove(&list, range);
        // Those after it would move up, and so be taken for others.
        for (arg, (name, _)) in args.iter().zip(&found.given).skip(position + 1).filter(|(arg, _)| arg.name().is_none())
        {
            self.insert(arg.range().start(), &format!("{name}: "));
        }
    }
}
