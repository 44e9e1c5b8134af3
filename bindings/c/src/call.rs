//! One call of a host's word.

use std::cell::Cell;
use std::mem::MaybeUninit;

use bumpalo::Bump;
use fighttree::{Call, Failure, Progress};

use crate::memory::{collect, ft_string, list, out};
use crate::status::{Refusal, ft_status, guard};
use crate::value::{ft_actor, ft_field, ft_value, number, receivers};

/// One call of an extern word. It lasts until the word's function returns.
#[repr(C)]
pub struct ft_call {
    /// The word's position among the host's.
    word: usize,
    /// In the order declared.
    arguments: *const ft_value,
    argument_count: usize,
    /// A number that this run of a track has on each of its ticks, and no other run has; otherwise 0.
    run: u64,
    /// FT_NOBODY for a scenario.
    caller: ft_actor,
    /// Whether this is a track's first tick. After a restore or a load, a run goes on without one.
    is_first: bool,
}

/// What the functions below act on.
struct Active<'a, 'b, 'g> {
    shown: *const ft_call,
    call: &'a mut Call<'b, 'g>,
    arena: &'a Bump,
    outcome: Result<Progress, Failure>,
}

thread_local! {
    /// The innermost `Active` on this thread's stack, or null.
    static ACTIVE: Cell<*mut ()> = const { Cell::new(std::ptr::null_mut()) };
}

/// Has `function` see a call and act on it.
pub(crate) fn lend(call: &mut Call, arena: &Bump, function: impl FnOnce(&ft_call)) -> Result<Progress, Failure> {
    let arguments = collect(call.arguments().map(|value| ft_value::new(value, arena)), arena);
    let shown = ft_call {
        word: call.index(),
        arguments: arguments.as_ptr(),
        argument_count: arguments.len(),
        run: call.run(),
        caller: number(call.caller()),
        is_first: call.is_first(),
    };
    let mut active = Active { shown: &shown, call, arena, outcome: Ok(Progress::Running) };
    let outer = ACTIVE.replace((&raw mut active).cast());
    function(&shown);
    ACTIVE.set(outer);
    active.outcome
}

/// A refusal also fails the word, so that it shows as a fault though its status is not looked at.
fn with_call(call: *const ft_call, body: impl FnOnce(&mut Active) -> Result<(), Refusal>) -> ft_status {
    guard(|| {
        // SAFETY: `lend` keeps it alive and untouched while it is set, and C cannot unwind past `lend`. Nothing that
        // `body` does calls back into C, so this is the only reference.
        let active = unsafe { ACTIVE.get().cast::<Active>().as_mut() }.filter(|active| active.shown == call);
        let stale = || Refusal(ft_status::FT_ERROR_HANDLE, "the call is not the one that this thread is in".into());
        let active = active.ok_or_else(stale)?;
        body(active).inspect_err(|Refusal(_, message)| active.outcome = Err(message.clone().into()))
    })
}

fn misfit(failure: Failure) -> Refusal {
    Refusal(ft_status::FT_ERROR_VALUE, failure.to_string())
}

/// Gives a query its value, or a set one more member. If an ft_call function fails, so does the word.
#[unsafe(no_mangle)]
pub extern "C" fn ft_call_answer(call: *const ft_call, value: ft_value) -> ft_status {
    with_call(call, |active| active.call.answer(value.read()?).map_err(misfit))
}

/// Says that a track is done, so that what follows it starts on this same tick. Without this it goes on.
#[unsafe(no_mangle)]
pub extern "C" fn ft_call_finish(call: *const ft_call) -> ft_status {
    with_call(call, |active| {
        active.outcome.iter_mut().for_each(|progress| *progress = Progress::Done);
        Ok(())
    })
}

/// Has the word fail. The tree handles that if it can, and otherwise it is a fault with this reason.
#[unsafe(no_mangle)]
pub extern "C" fn ft_call_fail(call: *const ft_call, reason: ft_string) -> ft_status {
    with_call(call, |active| {
        active.outcome = Err(reason.read("reason")?.to_owned().into());
        Ok(())
    })
}

/// Sends an event from the caller, as ft_game_send does. A query must not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ft_call_send(
    call: *const ft_call,
    event: ft_string,
    to: ft_actor,
    fields: *const ft_field,
    field_count: usize,
) -> ft_status {
    with_call(call, |active| {
        // SAFETY: the caller's pointer and count.
        let fields = ft_field::read_all(unsafe { list(fields, field_count, "fields") }?, active.arena)?;
        active.call.send(event.read("event")?, receivers(to), fields).map_err(misfit)
    })
}

/// Draws from the caller's seeded stream: from 0 up to but not including 1.
#[unsafe(no_mangle)]
pub extern "C" fn ft_call_random(call: *const ft_call, number: Option<&mut MaybeUninit<f64>>) -> ft_status {
    with_call(call, |active| {
        out(number, "number")?.write(active.call.random());
        Ok(())
    })
}
