//! The words of generated programs, and the accounts that show whether the runtime kept its promises to them.

use std::collections::BTreeSet;

use fighttree_runtime::{Abandoned, Call, Failure, Progress, Ticket, Value, Vocabulary};

/// What a word does depends only on the tick and its argument. Panics if a ticket is used after its stop.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    pub(crate) starts: u64,
    pub(crate) running: BTreeSet<Ticket>,
}

/// From 0 to `sides`, less one.
fn roll(call: &mut Call, sides: u64) -> u64 {
    let argument = f64::try_from(call.argument(0)).unwrap();
    assert!(argument.is_finite());
    (call.stage.tick() + argument.abs().min(100.0) as u64) % sides
}

impl Vocabulary for Ledger {
    fn ask(&mut self, call: &mut Call) -> Result<Value, Failure> {
        if roll(call, 23) == 0 { Err("it is stuck".into()) } else { Ok(((roll(call, 12) / 3) as f64).into()) }
    }

    fn gather(&mut self, call: &mut Call, members: &mut Vec<Value>) -> Result<(), Failure> {
        members.extend((0..call.stage.tick() % 3).map(|x| Value::Vec([x as f64, 0.0, 1.0])));
        Ok(())
    }

    fn act(&mut self, call: &mut Call) -> Result<(), Failure> {
        if call.stage.program().words[call.word()].name == "leave_with" {
            assert_eq!(call.argument(0), 0.0.into(), "an override of `shield` outlived its `keep`");
        }
        if roll(call, 7) == 0 { Err("it is muted".into()) } else { Ok(()) }
    }

    fn start(&mut self, call: &mut Call) -> Result<Ticket, Failure> {
        if roll(call, 17) == 0 {
            return Err("it is cold".into());
        }
        self.starts += 1;
        let ticket = Ticket::new(self.starts).unwrap();
        self.running.insert(ticket);
        Ok(ticket)
    }

    fn carry_on(&mut self, call: &mut Call, ticket: Ticket) -> Result<Progress, Failure> {
        assert!(self.running.contains(&ticket), "word {ticket} was carried on after its stop");
        match roll(call, 14) {
            0 => Err("it has burnt out".into()),
            7 => Ok(Progress::Done),
            _ => Ok(Progress::Running),
        }
    }

    fn stop(&mut self, _: &mut Call, ticket: Ticket) {
        assert!(self.running.remove(&ticket), "word {ticket} was stopped twice");
    }

    fn abandon(&mut self, run: Abandoned) {
        assert!(self.running.remove(&run.ticket), "word {} was stopped twice", run.ticket);
    }
}
