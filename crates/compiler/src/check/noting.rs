//! Notes what names turn out to mean, while an [`Index`] is being made. Otherwise none of this does anything.

use std::collections::HashMap;

use fighttree_program::{BranchId, BranchKind, EnumId, Origin, Type};
use fighttree_syntax::{TextRange, ast};

use super::Checker;
use super::context::{Context, Entity};
use crate::source::Span;
use crate::{Index, IndexedBranch, IndexedPath, Stretch};

#[derive(Default)]
pub(super) struct Notes {
    pub(super) index: Index,
    /// Where each type, event, input and part is declared.
    declared: HashMap<(&'static str, String), Span>,
    /// Where each enum's values are.
    values: HashMap<(EnumId, String), Span>,
}

impl Checker<'_> {
    fn stretch(&self, span: Span) -> Option<Stretch> {
        let first = self.sources.all.position(|source| source.origin == Origin::Game)?;
        (first..self.sources.lua_names_file)
            .contains(&span.file)
            .then(|| Stretch { file: span.file.index() - first.index(), range: span.range })
    }

    pub(super) fn note_claim(&mut self, sort: &'static str, name: &str, span: Span) {
        if let Some(notes) = &mut self.notes {
            notes.declared.insert((sort, name.into()), span);
        }
    }

    pub(super) fn note_use(&mut self, at: &Context, name: &ast::Name, declared: Span) -> Option<()> {
        self.notes.as_ref()?;
        let (used, declared) = (self.stretch(at.span(name.range())), self.stretch(declared)?);
        let index = &mut self.notes.as_mut()?.index;
        match used {
            Some(used) => index.references.push((used, declared)),
            None if at.file == self.sources.lua_names_file => index.named_in_lua.push(declared),
            None => {}
        }
        Some(())
    }

    /// For a type, an event, an input or a part.
    pub(super) fn note_global(&mut self, at: &Context, sort: &'static str, name: &ast::Name) -> Option<()> {
        let declared = *self.notes.as_ref()?.declared.get(&(sort, name.text().into()))?;
        self.note_use(at, name, declared)
    }

    pub(super) fn note_values(&mut self, at: &Context, id: EnumId, values: &[ast::EnumValue]) {
        if let Some(notes) = &mut self.notes {
            let names = values.iter().filter_map(ast::EnumValue::name);
            notes.values.extend(names.map(|name| ((id, name.text().into()), at.span(name.range()))));
        }
    }

    pub(super) fn note_value(&mut self, at: &Context, id: EnumId, name: &ast::Name) -> Option<()> {
        let declared = *self.notes.as_ref()?.values.get(&(id, name.text().into()))?;
        self.note_use(at, name, declared)
    }

    pub(super) fn note_entity(&mut self, at: &Context, name: &ast::Name, entity: Option<&Entity>) -> Option<()> {
        self.notes.as_ref()?;
        match entity? {
            Entity::Words(_) => self.note_global(at, "word", name),
            entity => self.note_use(at, name, self.declaration(entity)?),
        }
    }

    /// As [`Self::find`], for a name that is written in the text.
    pub(super) fn look_up(&mut self, at: &Context, name: &ast::Name) -> Option<Entity> {
        let found = self.find(at, name.text());
        self.note_entity(at, name, found.as_ref());
        found
    }

    pub(super) fn note_type(&mut self, span: Span, ty: Type) -> Option<()> {
        self.notes.as_ref()?;
        let typed = (self.stretch(span)?, self.game.type_name(ty).into());
        self.notes.as_mut()?.index.types.push(typed);
        Some(())
    }

    pub(super) fn note_path(&mut self, at: &Context, from: BranchId, names: &[ast::Name]) -> Option<()> {
        self.notes.as_ref()?;
        for (count, name) in (1..).zip(names) {
            if let Some(branch) = self.find_path(from, &names[..count]) {
                self.note_use(at, name, self.game.branches[branch].span);
            }
        }
        let range = TextRange::cover(names.first()?.range(), names.last()?.range());
        let to = self.find_path(from, names).map(BranchId::index);
        let path = IndexedPath { at: self.stretch(at.span(range))?, from: from.index(), to };
        self.notes.as_mut()?.index.paths.push(path);
        Some(())
    }

    /// Once all is checked, and while the branches of unused parts are still there.
    pub(super) fn note_declarations(&mut self) -> Option<()> {
        self.notes.as_ref()?;
        for id in self.game.variables.indices() {
            self.note_type(self.names.variables[id].name_span(), self.game.variables[id].ty);
        }
        let branches = self.game.branches.iter().map(|branch| IndexedBranch {
            name: branch.name.clone(),
            at: self.stretch(branch.span).filter(|at| !at.range.is_empty()),
            parent: branch.parent.map(BranchId::index),
            children: branch.children.iter().map(|child| child.index()).collect(),
            outer: branch.parent.or((branch.kind == BranchKind::Test).then_some(BranchId::GAME)).map(BranchId::index),
        });
        let branches = branches.collect();
        self.notes.as_mut()?.index.branches = branches;
        Some(())
    }
}
