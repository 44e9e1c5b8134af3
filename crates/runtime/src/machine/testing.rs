//! The ops that only tests use.

use fighttree_program::{Cell, Op, Pc, ProbeId, SiteId, Slot};

use super::Machine;
use super::failure::Problem;
use super::ops::{Flow, NEXT, jump_if};
use crate::Verdict;

/// A value that an `expect` compared, as it printed then.
pub(super) type Note = (ProbeId, String);

impl Machine<'_> {
    pub(super) fn step_of_test(&mut self, at: Pc) -> Flow {
        let (program, op) = (self.program, self.program.code[at]);
        match op {
            Op::ActAs { actor } => {
                let actor = self.state.actors.existing(self.registers[actor]);
                self.stop_acting();
                self.take_up(actor.ok_or(Problem::NoActor("act as"))?);
            }
            Op::ActAsTest => self.stop_acting(),
            Op::Fork { run, head } => self.registers[run] = Cell(head.raw().into()),
            Op::Join { run } => {
                if self.meter.can_nest() && self.lap(at) {
                    self.nested(|machine| machine.stop(run));
                }
            }
            Op::NextEvent { cursor, event, target } => {
                // The cursor is a position in the inbox, and the tick for which that counts.
                let tick = self.state.tick << 32;
                let mut next = self.registers[cursor].0.saturating_sub(tick) as usize;
                let letter = self.scratch.post.next(event, &mut next);
                let Some(letter) = letter else { return Ok(Some(target)) };
                self.registers[cursor] = Cell(tick + next as u64);
                self.heard = letter;
                return jump_if(!self.lap(at), target);
            }
            Op::Note { probe } => {
                self.scratch.text.clear();
                self.show(program.probes[probe].slot, program.probes[probe].ty, None);
                let subject = |probe: ProbeId| (program.probes[probe].site, program.probes[probe].label);
                self.scratch.notes.retain(|&(noted, _)| subject(noted) != subject(probe));
                self.scratch.notes.push((probe, self.scratch.text.clone()));
            }
            Op::ForgetNotes { site } => self.scratch.notes.retain(|(probe, _)| program.probes[*probe].site != site),
            Op::Miss { site, expected } => {
                let mut notes = std::mem::take(&mut self.scratch.notes);
                notes.retain(|(probe, _)| program.probes[*probe].site == site);
                self.fail_test(site, || {
                    let label = |probe: &ProbeId| &program.texts[program.probes[*probe].label];
                    let lines = notes.iter().map(|(probe, value)| format!("\n{} was {value}", label(probe)));
                    std::iter::once(program.texts[expected].clone()).chain(lines).collect()
                });
            }
            _ => unreachable!("{op:?} is run by `run` or `step`"),
        }
        NEXT
    }

    /// Puts back the row that a test has taken up, if any: its variables and its `freeze`, which are all that a test may
    /// change. Which type's row that is only shows as it runs, so the verifier cannot hold it to that.
    pub(crate) fn stop_acting(&mut self) {
        let Some(actor) = self.actor.take() else { return };
        self.state.agenda.summon(actor);
        let (program, row) = (self.program, self.state.actors.row_mut(actor));
        let ty = &program.actor_types[actor.ty()];
        let mut put_back =
            |first: Slot, count| row[first.index()..][..count].copy_from_slice(self.registers.read(first, count));
        for variable in &program.branches[ty.branch].variables {
            put_back(variable.slot, variable.ty.width());
            if let Some(kept) = variable.kept.map(|kept| program.kept[kept]) {
                put_back(kept.overrides, 1);
                put_back(kept.beneath, variable.ty.width());
            }
        }
        ty.frozen.into_iter().for_each(|frozen| put_back(frozen, 1));
    }

    /// Settles the test, if one is running, as failed.
    pub(super) fn fail_test(&mut self, site: SiteId, message: impl FnOnce() -> String) {
        if let Some(run) = &mut self.state.test {
            run.verdict.get_or_insert_with(|| Verdict::Failed { site, message: message(), tick: self.state.tick });
        }
    }
}
