//! What nothing uses is checked too, as far as it can be without a place.

use std::collections::HashSet;

use fighttree_program::{ActorTypeId, BranchKind, Origin};

use super::Checker;
use super::arguments::{Drafts, any_arguments};
use super::context::{Context, FormulaId, RoutineId, Usage};
use crate::diagnostic::complain;

impl Checker<'_> {
    pub(super) fn check_unused(&mut self) {
        for id in self.names.formulas.indices() {
            let formula = &self.names.formulas[id];
            if self.sources.origin(formula.span.file) == Origin::Game {
                self.check_replacement(id);
                if self.names.formulas[id].usage == Usage::Unused {
                    self.formula_type(id);
                }
            }
        }
        self.check_defaults();

        // None of what follows becomes part of the game.
        let (branches, events) = (self.game.branches.len(), self.game.events.len());
        let variables = self.game.variables.len();
        self.is_placeless = true;
        self.check_unused_parts();
        self.check_unused_routines();
        self.note_declarations();
        self.game.branches.truncate(branches);
        self.game.variables.truncate(variables);
        self.game.events.truncate(events);
        for each in &mut self.game.externs {
            each.word.heard_as.take_if(|event| event.index() >= events);
        }
    }

    /// A derived type's formula takes the arguments that the base's does.
    fn check_replacement(&mut self, id: FormulaId) -> Option<()> {
        let formula = &self.names.formulas[id];
        let base = &self.names.formulas[formula.replaces?];
        let signature =
            |of: &super::Formula| of.parameters.iter().map(|each| (each.name.clone(), each.ty)).collect::<Vec<_>>();
        if signature(formula) == signature(base) {
            return Some(());
        }
        let complaint = complain!("`{}` must take the same arguments as in the base", formula.name.text());
        self.refuse(&{ formula.at }, formula.name.range(), complaint.note(base.span, "the base declares it here"))
    }

    /// Checks every default, also those that no call leaves out.
    fn check_defaults(&mut self) {
        let names = &self.names;
        let of_formulas = names.formulas.iter().map(|formula| &formula.parameters);
        let of_routines = names.routines.iter().map(|routine| &routine.parameters);
        let of_externs = names.extern_parameters.iter().flat_map(|parameters| parameters.iter());
        let passed = of_formulas.flatten().chain(of_externs).map(|each| (each.clone(), Drafts::Allowed));
        let stored = of_routines.chain(&names.event_parameters).flatten().map(|each| (each.clone(), Drafts::Refused));
        let is_games = |file| self.sources.origin(file) == Origin::Game;
        let parameters: Vec<_> =
            passed.chain(stored).filter(|(each, _)| is_games(each.at.file) && each.default.is_some()).collect();
        for (parameter, drafts) in parameters {
            let at = Context { actor: parameter.at.actor.or(Some(ActorTypeId::ANY)), ..parameter.at };
            parameter.default.as_ref().and_then(|default| self.argument(&at, &parameter, default, drafts));
        }
    }

    /// A branch that could be anywhere: a bank, run by an actor of any type.
    fn anywhere(&mut self, at: &Context) -> Context {
        let home = self.add_branch(at, "", at.span(Default::default()), BranchKind::Bank, None, None);
        Context { scope: self.names.outlines[home].body, home, actor: at.actor.or(Some(ActorTypeId::ANY)), ..*at }
    }

    fn check_unused_parts(&mut self) {
        let mut unused: Vec<_> =
            self.names.parts.values().filter(|part| part.usage == Usage::Unused).cloned().collect();
        unused.sort_by_key(|part| (part.at.file, part.written.range().start()));
        for part in unused.iter().filter(|part| self.sources.origin(part.at.file) == Origin::Game) {
            let (formulas, at) = (self.names.formulas.len(), self.anywhere(&part.at));
            self.outline_unused_part(part, at.home);
            self.check_branches(at.home);
            for id in self.names.formulas.indices().skip(formulas) {
                self.formula_type(id);
            }
        }
    }

    fn check_unused_routines(&mut self) {
        // A base's action is declared again for each derived type, and is used if any of them uses it.
        let place = |routine: &super::Routine| routine.at.span(routine.name.range());
        let used = self.names.routines.iter().filter(|routine| routine.usage != Usage::Unused);
        let mut checked: HashSet<_> = used.map(place).collect();
        for id in self.names.routines.indices() {
            let span = place(&self.names.routines[id]);
            if self.sources.origin(span.file) == Origin::Game && checked.insert(span) {
                self.check_unused_routine(id);
            }
        }
    }

    fn check_unused_routine(&mut self, id: RoutineId) -> Option<()> {
        let routine = &self.names.routines[id];
        let arguments = any_arguments(&routine.parameters, routine.at.span(routine.name.range()))?;
        let (name, declared) = (routine.name.clone(), routine.at);
        let at = self.anywhere(&declared);
        self.routine_body(&at, &name, id, arguments).map(drop)
    }
}
