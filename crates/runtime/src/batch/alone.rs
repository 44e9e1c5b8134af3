//! Whole turns on another thread. One counts only if it turns out to need nothing but its own row.

use fighttree_program::{Cell, Program, Region};

use super::Context;
use crate::agenda::Roll;
use crate::machine::{Machine, Scratch};
use crate::registers::RegisterFile;
use crate::rows::Rows;
use crate::state::State;
use crate::turn::Turn;
use crate::{Setup, StandIns};

/// An empty game for a turn to run in.
pub(super) struct Alone {
    state: State,
    registers: RegisterFile,
    scratch: Scratch,
}

impl Alone {
    pub(super) fn new(program: &Program) -> Self {
        let state = State::new(program, &Setup::default()).expect("that asks for nothing");
        Self { state, registers: RegisterFile::new(program), scratch: Scratch::new(program) }
    }

    /// Takes over this tick's globals and shared values.
    pub(super) fn catch_up(&mut self, context: &Context) {
        self.state.tick = context.tick;
        let Program { global_cells, constants, .. } = context.program;
        for (start, count) in [(Region::Global.start(), *global_cells), (Region::Constant.start(), constants.len())] {
            self.registers.open().write(start, &context.registers[start.index()..][..count]);
        }
    }

    /// Tries the rest of the turn for each of these summoned rows.
    pub(super) fn run(&mut self, program: &Program, rows: Rows, roll: &mut Roll, cells: &mut [Cell], width: usize) {
        let (mut vocabulary, mut observer) = (StandIns, ());
        let Self { state, registers, scratch } = self;
        let machine = Machine::new(program, state, registers.open(), scratch, &mut vocabulary, None);
        let mut turn = Turn::new(machine, &mut observer);
        for row in rows.iter() {
            let parts_done = roll.parts_done[usize::from(row)].into();
            if turn.run_alone(&mut cells[usize::from(row) * width..][..width], parts_done) {
                roll.cross_off(row);
            }
        }
    }
}
