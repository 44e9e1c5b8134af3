//! The tables by which a save reads a suspended action and a load puts it back, and the parts of conditions.

use super::tables::{known_type, value};
use super::{Checked, ensure, entry, known, readable};
use crate::{
    Branch, Clause, Effect, Form, Held, HeldId, HeldKind, IndexVec, Op, Outline, Pc, Program, Slot, Term, WordKind,
};

pub(super) fn held(program: &Program, id: HeldId, held: &Held) -> Checked {
    ensure(held.outer.is_none_or(|outer| outer < id), "is held before what lies around it")?;
    match held.kind {
        HeldKind::Value(ty) | HeldKind::Members { ty, .. } => known_type(program, ty),
        HeldKind::Event(event) => known(&program.events, [event]),
        HeldKind::Deadline => Ok(()),
    }
}

/// What a branch's outlines and terms name.
pub(super) fn of_branch(program: &Program, branch: &Branch) -> Checked {
    for outline in &branch.outlines {
        known(&program.sites, [outline.site])?;
        for at in suspensions(outline) {
            let is_one = matches!(entry(&program.code, at)?, Op::Wait { .. } | Op::Suspend { .. });
            ensure(is_one, "resumes a track where none is suspended")?;
        }
        for step in &outline.steps {
            known(&program.held, step.around.into_iter().chain(step.own))?;
            match step.effect {
                Effect::None => {}
                Effect::Keep { kept, from, .. } => readable(from, entry(&program.kept, kept)?.width.into())?,
                Effect::Word(call) => {
                    let word = &program.words[entry(&program.calls, call)?.word];
                    ensure(word.kind == WordKind::Track, "keeps up a word that does not last")?;
                }
            }
        }
    }
    branch.terms.iter().try_for_each(|(clause, whole)| {
        let has_clause = !matches!(*clause, Clause::Opportunity(position) if position >= branch.opportunities.len());
        ensure(has_clause, "explains an opportunity that it does not have").and(term(program, whole, 1))
    })
}

fn term(program: &Program, whole: &Term, depth: usize) -> Checked {
    ensure(depth <= Term::DEPTH, "has a condition whose parts lie too deep")?;
    if let Form::Value { code, ty, .. } = whole.form {
        value(program, ty, code.result)?;
    }
    whole.parts.iter().try_for_each(|part| term(program, part, depth + 1))
}

/// The ops at which a load may leave a track suspended.
pub(super) fn suspensions(outline: &Outline) -> impl Iterator<Item = Pc> {
    outline.start.into_iter().chain(outline.steps.iter().flat_map(|step| [step.before, step.within]))
}

/// The code of each value in a branch's terms.
pub(super) fn values(branch: &Branch) -> Vec<Pc> {
    let (mut waiting, mut found): (Vec<_>, _) = (branch.terms.iter().map(|(_, term)| term).collect(), Vec::new());
    while let Some(term) = waiting.pop() {
        waiting.extend(&term.parts);
        if let Form::Value { code, .. } = term.form {
            found.push(code.code);
        }
    }
    found
}

/// For each thing held, the first op of the track that has been found to hold it.
pub(super) struct Holders(IndexVec<HeldId, Option<Pc>>);

impl Holders {
    pub(super) fn new(program: &Program) -> Self {
        Self(program.held.iter().map(|_| None).collect())
    }

    /// Checks each run of cells that an outline holds. What its steps share is checked once.
    pub(super) fn cells(
        &mut self,
        program: &Program,
        outline: &Outline,
        check: impl Fn(Slot, usize) -> Checked,
    ) -> Checked {
        // No two branches share an op, so an op stands for its branch.
        let Some(holder) = outline.steps.first().map(|step| step.within) else { return Ok(()) };
        for step in &outline.steps {
            match step.effect {
                Effect::None => {}
                Effect::Word(call) => check(program.calls[call].result, 1)?,
                Effect::Keep { ticket, .. } => check(ticket, 1)?,
            }
            for innermost in [step.around, step.own] {
                for id in std::iter::successors(innermost, |&id| program.held[id].outer) {
                    if let Some(earlier) = self.0[id].replace(holder) {
                        ensure(earlier == holder, "holds what another track does")?;
                        break;
                    }
                    let held = &program.held[id];
                    match held.kind {
                        HeldKind::Value(ty) => check(held.slot, ty.width()),
                        HeldKind::Event(event) => check(held.slot, program.events[event].width()),
                        HeldKind::Deadline => check(held.slot, 1),
                        HeldKind::Members { cursor, .. } => check(held.slot, 1).and(check(cursor, 1)),
                    }?;
                }
            }
        }
        Ok(())
    }
}
