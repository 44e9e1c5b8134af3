//! Each op by itself: what it names, and what it writes.

use super::{Blame, Cells, Checked, Flaw, cells_from, each, ensure, entry, flow, known, readable};
use crate::{CallId, Field, Op, Pc, Program, Reason, Slot, WordKind};

pub(super) fn verify(program: &Program) -> Result<(), Flaw> {
    ensure(program.code.get(Pc::NOTHING) == Some(&Op::Done), "lacks the code that does nothing").of_program()?;
    ensure(program.rescues.len() == program.code.len(), "does not say where each op goes if it fails").of_program()?;
    let mut is_run = vec![false; program.scripts.len()];
    each("op", &program.code, |at, &op| {
        operands(program, op)?;
        known(&program.sites, program.rescues[at].site)?;
        // The later passes go through a script's thunks for each op that runs it.
        if let Op::Script { script } = op {
            ensure(!std::mem::replace(&mut is_run[script.index()], true), "runs the script of another op")?;
        }
        ensure(flow::ways(program, at).all(|way| way.to.index() < program.code.len()), "leads out of the code")
    })
}

fn operands(program: &Program, op: Op) -> Checked {
    let calls = |call, is_right: fn(WordKind) -> bool| {
        let word = &program.words[entry(&program.calls, call)?.word];
        ensure(is_right(word.kind), "calls a word of another kind")
    };
    match op {
        Op::Ask { call } => calls(call, |kind| !matches!(kind, WordKind::Action | WordKind::Track)),
        Op::Act { call } => calls(call, |kind| kind == WordKind::Action),
        Op::CarryOn { call, .. } | Op::Stop { call } => calls(call, |kind| kind == WordKind::Track),
        Op::Spawn { spawn, .. } => {
            let placement = entry(&program.spawns, spawn)?.placement;
            placement.map_or(Ok(()), |call| calls(call, |kind| kind == WordKind::Action))
        }
        Op::Tried { branch, offset, .. } => {
            let Some(on) = entry(&program.branches, branch)?.on else { return Ok(()) };
            ensure(usize::from(offset) < entry(&program.events, on.event)?.width(), "reads past the end of an event")
        }
        Op::Keep { kept, from, .. } => readable(from, entry(&program.kept, kept)?.width.into()),
        Op::Release { kept, .. } => known(&program.kept, [kept]),
        Op::Fail { reason: Reason::NotA(ty) } | Op::JumpIs { ty, .. } | Op::NextActor { ty, .. } => {
            known(&program.actor_types, [ty])
        }
        Op::JumpActive { branch, .. } | Op::JumpSettled { bank: branch, .. } => known(&program.branches, [branch]),
        Op::Heard { event, .. } | Op::Send { event, .. } | Op::NextEvent { event, .. } => {
            known(&program.events, [event])
        }
        Op::Field { name, .. } => known(&program.texts, [name]),
        Op::Format { template, .. } => known(&program.templates, [template]),
        Op::Script { script } => known(&program.scripts, [script]),
        Op::Note { probe } => known(&program.probes, [probe]),
        Op::ForgetNotes { site } => known(&program.sites, [site]),
        Op::Miss { site, expected } => known(&program.sites, [site]).and(known(&program.texts, [expected])),
        _ => Ok(()),
    }
}

/// Checks each run of cells in which an op may leave a value of its own choosing.
///
/// No arm is a wildcard, so a new op does not compile until it has its place here.
pub(super) fn writes(program: &Program, op: Op, check: impl Fn(Cells) -> Checked) -> Checked {
    let many = |first: Slot, count: usize| check(cells_from(first, count));
    let one = |cell| many(cell, 1);
    // The runtime replaces the texts with `{…}` among a call's arguments.
    let arguments = |call: CallId| {
        let call = program.calls[call];
        many(call.arguments, Field::width(&program.words[call.word].arguments))
    };
    match op {
        Op::Copy { to, .. }
        | Op::Store { to, .. }
        | Op::Add { to, .. }
        | Op::Subtract { to, .. }
        | Op::Multiply { to, .. }
        | Op::Remainder { to, .. }
        | Op::Binary { to, .. }
        | Op::Unary { to, .. }
        | Op::Random { to }
        | Op::Elapsed { to, .. }
        | Op::Since { to, .. }
        | Op::Field { to, .. }
        | Op::Tried { to, .. }
        | Op::Format { to, .. }
        | Op::NewList { to }
        | Op::FreeList { list: to }
        | Op::Deadline { to, .. }
        | Op::NextEvent { cursor: to, .. } => one(to),
        Op::Heard { to, event } | Op::Send { cells: to, event, .. } => many(to, program.events[event].width()),
        Op::NextActor { to, cursor, .. } => one(to).and(one(cursor)),
        Op::NextItem { to, cursor, width, .. } => many(to, width.into()).and(one(cursor)),
        Op::Ask { call } => {
            let call = program.calls[call];
            match program.words[call.word].kind {
                WordKind::Query(ty) | WordKind::Field(ty) => many(call.result, ty.width()),
                _ => one(call.result),
            }
        }
        Op::Act { call } => arguments(call),
        Op::CarryOn { call, .. } | Op::Stop { call } => arguments(call).and(one(program.calls[call].result)),
        Op::Spawn { to, spawn } => one(to).and(program.spawns[spawn].placement.map_or(Ok(()), arguments)),
        Op::Keep { kept, ticket, .. } | Op::Release { kept, ticket } => {
            let (kept, width) = (program.kept[kept], program.kept[kept].width.into());
            one(ticket).and(one(kept.overrides)).and(many(kept.shown, width)).and(many(kept.beneath, width))
        }
        Op::Script { script } => program.scripts[script].ports().try_for_each(|port| many(port.slot, port.ty.width())),

        // These write the runtime's own cells, by the rules of `code`.
        Op::Request { .. } | Op::Fork { .. } | Op::Join { .. } | Op::ActAs { .. } | Op::ActAsTest => Ok(()),

        Op::Done
        | Op::No
        | Op::Fail { .. }
        | Op::FailAgain
        | Op::Jump { .. }
        | Op::JumpLess { .. }
        | Op::JumpAtMost { .. }
        | Op::JumpEqual { .. }
        | Op::JumpSame { .. }
        | Op::JumpSameActor { .. }
        | Op::JumpIs { .. }
        | Op::JumpActive { .. }
        | Op::JumpSettled { .. }
        | Op::JumpDue { .. }
        | Op::Append { .. }
        | Op::Round
        | Op::Wait { .. }
        | Op::Suspend { .. }
        | Op::Log { .. }
        | Op::Despawn { .. }
        | Op::Freeze { .. }
        | Op::Note { .. }
        | Op::ForgetNotes { .. }
        | Op::Miss { .. } => Ok(()),
    }
}
