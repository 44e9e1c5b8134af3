//! The loop that runs ops.

use fighttree_program::math::{self, Binary};
use fighttree_program::{Audience, Cell, Event, EventId, Op, Pc, Record, Slot};

use super::failure::Problem;
use super::{Machine, Outcome};
use crate::random::Stream;
use crate::registers::Registers;
use crate::{Actor, limits};

/// What an op says to do next.
pub(super) type Flow = Result<Option<Pc>, Problem>;

/// Goes on with the next op.
pub(super) const NEXT: Flow = Ok(None);

pub(super) fn jump_if(test: bool, target: Pc) -> Flow {
    Ok(test.then_some(target))
}

/// Runs the ops that need nothing but the registers, which fill hot code, and gives the first that needs more or fails.
/// `None` if it reaches [`Op::Done`].
#[inline(never)]
fn run_arithmetic(code: &[Op], mut r: Registers, start: Pc) -> Option<Pc> {
    let mut ops = code[start.index()..].iter();
    while let Some(op) = ops.next() {
        let mut branch = |test: bool, target: Pc| {
            if test {
                ops = code.get(target.index()..).unwrap_or_default().iter();
            }
        };
        let (stores, to, result) = match *op {
            Op::Add { stores, to, a, b } => (stores, to, r.num(a) + r.num(b)),
            Op::Subtract { stores, to, a, b } => (stores, to, r.num(a) - r.num(b)),
            Op::Multiply { stores, to, a, b } => (stores, to, r.num(a) * r.num(b)),
            Op::Remainder { stores, to, a, b } => (stores, to, Binary::Remainder.apply(r.num(a), r.num(b))),
            Op::Store { to, from } => (true, to, r.num(from)),
            Op::Done => break,
            _ => {
                match *op {
                    Op::Copy { to, from } => r[to] = r[from],
                    Op::Jump { target } => branch(true, target),
                    Op::JumpLess { when, a, b, target } => branch((r.num(a) < r.num(b)) == when, target),
                    Op::JumpAtMost { when, a, b, target } => branch((r.num(a) <= r.num(b)) == when, target),
                    Op::JumpEqual { when, a, b, target } => branch((r.num(a) == r.num(b)) == when, target),
                    Op::JumpSame { when, a, b, target } => branch((r[a] == r[b]) == when, target),
                    _ => return Some(Pc::from_usize_unchecked(code.len() - ops.len() - 1)),
                }
                continue;
            }
        };
        if stores && !result.is_finite() {
            return Some(Pc::from_usize_unchecked(code.len() - ops.len() - 1));
        }
        r.set_num(to, result);
    }
    None
}

impl Machine<'_> {
    /// Runs from `start` until the code ends, fails or is suspended.
    #[inline(always)]
    pub(crate) fn run(&mut self, start: Pc) -> Outcome {
        let code = self.program.code.as_raw_slice();
        run_arithmetic(code, self.registers.reborrow(), start).map_or(Outcome::Done, |at| self.run_on(at))
    }

    #[inline(never)]
    fn run_on(&mut self, mut at: Pc) -> Outcome {
        let code = self.program.code.as_raw_slice();
        self.meter.begin();
        loop {
            let next = match code[at.index()] {
                Op::No => return Outcome::No,
                Op::Wait { deadline, .. } if self.registers[deadline].0 <= self.age && self.lap(at) => at + 1,
                Op::Wait { .. } | Op::Suspend { .. } => return Outcome::Suspended(at),
                _ => match self.step_or_rescue(at) {
                    Some(next) => next,
                    None => return Outcome::Failed,
                },
            };
            let Some(onward) = run_arithmetic(code, self.registers.reborrow(), next) else { return Outcome::Done };
            at = onward;
        }
    }

    /// Runs one op, and gives the next; `None` if a failure gets out.
    #[inline]
    fn step_or_rescue(&mut self, at: Pc) -> Option<Pc> {
        if self.strays(Some(at)) {
            return None;
        }
        let problem = match self.step(at) {
            Ok(jump) => return Some(jump.unwrap_or(at + 1)),
            Err(problem) => problem,
        };
        let rescue = self.program.rescues[at];
        if let Some(site) = rescue.site {
            (self.problem, self.failed_at) = (problem, site);
        }
        rescue.target
    }

    #[inline]
    fn step(&mut self, at: Pc) -> Flow {
        let (program, tick, op) = (self.program, self.state.tick, self.program.code[at]);
        let seconds = |ticks: u64| ticks as f64 / f64::from(program.tick_rate);
        let r = &mut self.registers;
        match op {
            Op::Fail { reason } => return Err(Problem::Of(reason)),
            // Its rescue has no site, so the failure on record stays.
            Op::FailAgain => return Err(Problem::NotFinite),
            Op::Store { .. } | Op::Add { .. } | Op::Subtract { .. } | Op::Multiply { .. } | Op::Remainder { .. } => {
                return Err(Problem::NotFinite);
            }

            Op::Binary { function, to, a, b } => r.set_num(to, function.apply(r.num(a), r.num(b))),
            Op::Unary { function, to, x } => r.set_num(to, function.apply(r.num(x))),
            Op::Random { to } => self.registers[to] = Cell::from_num(self.draw(Stream::uniform)),
            Op::Elapsed { to, entered } => r.set_num(to, seconds(tick.saturating_sub(r[entered].0))),
            Op::Since { to, record } => self.registers[to] = Cell::from_num(self.since(record)),
            Op::Field { to, actor, cell, name } => {
                self.registers[to] = self.field(self.registers[actor], cell).ok_or(Problem::FieldOfNone(name))?;
            }
            Op::Tried { to, branch, offset } => {
                let offset = usize::from(offset);
                r[to] = match self.scratch.trial.iter().find(|(tried, _)| *tried == branch) {
                    Some(&(_, letter)) => self.scratch.post.arrived.cells(letter)[offset],
                    None => program.branches[branch].on.map_or(Cell::ZERO, |on| r[on.kept.plus(offset)]),
                };
            }
            Op::Heard { to, event } => {
                let arrived = &self.scratch.post.arrived;
                if arrived.event(self.heard) == event {
                    r.write(to, arrived.cells(self.heard));
                }
            }
            Op::Format { to, template } => self.registers[to] = self.format(template)?,

            Op::JumpSameActor { when, a, b, target } => {
                let actors = &self.state.actors;
                return jump_if((actors.existing(r[a]) == actors.existing(r[b])) == when, target);
            }
            Op::JumpIs { when, actor, ty, target } => {
                let is = self.state.actors.existing(r[actor]).is_some_and(|actor| program.derives(actor.ty(), ty));
                return jump_if(is == when, target);
            }
            Op::JumpActive { when, branch, target } => return jump_if(self.is_active(branch) == when, target),
            Op::JumpSettled { when, bank, target } => {
                let is_tried = self.scratch.trial.iter().any(|&(tried, _)| program.branches[tried].holds(bank));
                return jump_if((self.is_active(bank) && !is_tried) == when, target);
            }

            Op::NextActor { to, cursor, ty, target } => {
                let Some(&member) = self.state.actors.members(ty).get(r[cursor].0 as usize) else {
                    return Ok(Some(target));
                };
                r[to] = Actor::cell(Some(member));
                r[cursor].0 = r[cursor].0.wrapping_add(1);
                return jump_if(!self.lap(at), target);
            }
            Op::NextItem { to, cursor, list, width, target } => {
                let rest = self.state.lists.read(r[list]).get(r[cursor].0 as usize..).unwrap_or_default();
                let Some(item) = rest.get(..width.into()) else { return Ok(Some(target)) };
                r[cursor].0 = r[cursor].0.wrapping_add(width.into());
                r.write(to, item);
                return jump_if(!self.lap(at), target);
            }
            Op::NewList { to } => {
                self.registers[to] = if self.has_room_in_lists(at) { self.state.lists.create() } else { Cell::ZERO };
            }
            Op::Append { list, from } => {
                if self.has_room_in_lists(at) {
                    self.state.lists.edit(self.registers[list], |cells| cells.push(self.registers[from]));
                }
            }
            Op::FreeList { list } => self.state.lists.free(r.take(list)),
            Op::Round if self.rounds == limits::ROUNDS => return Err(Problem::TooManyRounds),
            Op::Round => self.rounds += 1,

            Op::Deadline { to, seconds } => self.registers[to] = Cell(self.age + self.ticks(seconds)?),
            Op::JumpDue { deadline, target } => return jump_if(r[deadline].0 <= self.age, target),

            Op::Ask { call } => self.ask(call, at)?,
            Op::Act { call } => self.act(call)?,
            Op::CarryOn { call, target } => return self.carry_on(call, target),
            Op::Stop { call } => self.stop_word(call),
            Op::Keep { kept, from, ticket } => {
                if r[ticket] == Cell::ZERO && self.has_room_in_lists(at) {
                    self.keep(program.kept[kept], from, ticket);
                }
            }
            Op::Release { kept, ticket } => self.release(program.kept[kept], ticket),
            Op::Script { script } => self.run_script(script)?,
            Op::Log { text } => {
                if self.has_room_in_log(at) {
                    self.log(text);
                }
            }
            Op::Send { audience, cells, event } => self.send(event, audience, cells)?,
            Op::Spawn { to, spawn } => self.registers[to] = Actor::cell(Some(self.spawn(&program.spawns[spawn])?)),
            Op::Despawn { actor } => {
                let actor = self.state.actors.existing(r[actor]).ok_or(Problem::NoActor("despawn"))?;
                self.state.actors.doom(actor);
            }
            Op::Freeze { seconds } => {
                let ticks = Cell(self.ticks(seconds)?);
                if let Some(frozen) = self.actor.and_then(|actor| program.actor_types[actor.ty()].frozen) {
                    self.registers[frozen] = self.registers[frozen].max(ticks);
                }
            }
            Op::Request { to, from } if r[to] == Cell::ZERO => {
                r[to] = r[from];
                self.use_up_tokens();
            }
            Op::Request { .. } => {}

            _ => return self.step_of_test(at),
        }
        NEXT
    }

    fn ticks(&self, seconds: Slot) -> Result<u64, Problem> {
        math::ticks(self.registers.num(seconds), self.program.tick_rate).ok_or(Problem::NotFinite)
    }

    fn since(&self, record: Record) -> f64 {
        let r = &self.registers;
        if r.num(record.copies()) > 0.0 {
            0.0
        } else if r.num(record.runs()) == 0.0 {
            f64::INFINITY
        } else {
            self.state.tick.saturating_sub(r[record.left()].0) as f64 / f64::from(self.program.tick_rate)
        }
    }

    fn send(&mut self, event: EventId, audience: Audience, cells: Slot) -> Result<(), Problem> {
        let receiver = self.registers[cells.plus(Event::RECEIVER)];
        if audience == Audience::Receiver && self.state.actors.existing(receiver).is_none() {
            return Err(Problem::NoActor("send to"));
        }
        self.registers[cells.plus(Event::SENDER)] = Actor::cell(self.actor);
        let cells = self.registers.read(cells, self.program.events[event].width());
        self.state.sent.post(event, audience, cells.iter().copied()).map_err(Problem::from)
    }
}
