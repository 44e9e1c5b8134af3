//! Where ops lead, and that code comes to an end.
//!
//! A way from one op to another is *metered* if the runtime counts it against a limit, or takes it only in a later run.
//! The other ways must form no loop. Then a run takes at most one pass through the code for each way that it may count.

use super::{Blame, Flaw};
use crate::{Op, Pc, Program};

/// A way on from an op.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub(super) to: Pc,
    is_metered: bool,
}

/// Every op that can run because this one has: next, in its place if it fails, or to clean up after it.
///
/// No arm is a wildcard, so a new op does not compile until it has its place here.
pub(super) fn ways(program: &Program, at: Pc) -> impl Iterator<Item = Way> {
    let free = |to| Some(Way { to, is_metered: false });
    let metered = |to| Some(Way { to, is_metered: true });
    let (op, next, rescue) = (program.code[at], at + 1, program.rescues[at].target.and_then(free));
    let onward = match op {
        Op::Done | Op::No => [None; 3],
        Op::Fail { .. } | Op::FailAgain => [rescue, None, None],
        Op::Jump { target } => [free(target), None, None],
        Op::JumpLess { target, .. }
        | Op::JumpAtMost { target, .. }
        | Op::JumpEqual { target, .. }
        | Op::JumpSame { target, .. }
        | Op::JumpSameActor { target, .. }
        | Op::JumpIs { target, .. }
        | Op::JumpActive { target, .. }
        | Op::JumpSettled { target, .. }
        | Op::JumpDue { target, .. } => [free(next), free(target), None],
        Op::CarryOn { target, .. } => [free(next), free(target), rescue],

        Op::Round => [metered(next), rescue, None],
        Op::NextActor { target, .. } | Op::NextItem { target, .. } | Op::NextEvent { target, .. } => {
            [metered(next), free(target), None]
        }
        Op::Wait { on_stop, .. } => [metered(next), metered(on_stop), None],
        Op::Suspend { on_stop, on_pause } => [metered(next), metered(on_stop), metered(on_pause)],
        Op::Fork { head, .. } => [free(next), metered(head), None],

        Op::Add { stores, .. }
        | Op::Subtract { stores, .. }
        | Op::Multiply { stores, .. }
        | Op::Remainder { stores, .. } => [free(next), rescue.filter(|_| stores), None],
        Op::Store { .. }
        | Op::Field { .. }
        | Op::Format { .. }
        | Op::Deadline { .. }
        | Op::Ask { .. }
        | Op::Act { .. }
        | Op::Script { .. }
        | Op::Send { .. }
        | Op::Spawn { .. }
        | Op::Despawn { .. }
        | Op::Freeze { .. }
        | Op::ActAs { .. } => [free(next), rescue, None],

        // These cannot fail. Those that clean up have a rescue that leads back to them.
        Op::Copy { .. }
        | Op::Binary { .. }
        | Op::Unary { .. }
        | Op::Random { .. }
        | Op::Elapsed { .. }
        | Op::Since { .. }
        | Op::Tried { .. }
        | Op::Heard { .. }
        | Op::NewList { .. }
        | Op::Append { .. }
        | Op::FreeList { .. }
        | Op::Stop { .. }
        | Op::Keep { .. }
        | Op::Release { .. }
        | Op::Log { .. }
        | Op::Request { .. }
        | Op::ActAsTest
        | Op::Join { .. }
        | Op::Note { .. }
        | Op::ForgetNotes { .. }
        | Op::Miss { .. } => [free(next), None, None],
    };
    let script = if let Op::Script { script } = op { Some(&program.scripts[script]) } else { None };
    let thunks = script.into_iter().flat_map(|script| script.thunks());
    let from_lua = thunks.flat_map(|thunk| thunk.parameters.iter().filter_map(|each| each.default).chain([thunk.code]));
    onward.into_iter().chain(from_lua.map(free)).flatten()
}

/// Strikes out each op that no free way from a remaining one leads to. Only loops, and what follows them, withstand that.
pub(super) fn verify(program: &Program) -> Result<(), Flaw> {
    let free_ways = |at| ways(program, at).filter(|way| !way.is_metered).map(|way| way.to);
    let mut ways_in = vec![0_usize; program.code.len()];
    program.code.indices().flat_map(free_ways).for_each(|to| ways_in[to.index()] += 1);
    let mut struck: Vec<_> = program.code.indices().filter(|at| ways_in[at.index()] == 0).collect();
    while let Some(at) = struck.pop() {
        for to in free_ways(at) {
            ways_in[to.index()] -= 1;
            struck.extend((ways_in[to.index()] == 0).then_some(to));
        }
    }
    match ways_in.iter().position(|&count| count > 0) {
        Some(at) => Err("lies in or after a loop that might never end").of("op", at),
        None => Ok(()),
    }
}
