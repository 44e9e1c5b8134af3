//! The pass over one page: each part of the turn, for the rows that are up, in groups that share a routine.

use fighttree_program::math::NEVER;
use fighttree_program::{ActorType, Cell, Program};

use super::Context;
use super::columns::{Columns, LANES, Lanes};
use super::groups::{Groups, List};
use super::routine::{Id, Routine};
use crate::Observer;
use crate::agenda::Roll;
use crate::rows::{PAGE, Rows, bits};

/// Scratch space for passes.
pub(super) struct Pass {
    columns: Box<Columns>,
    groups: Groups,
    list: List,
    group: List,
    /// For the rows that are still: when they must wake.
    alarms: [u64; PAGE],
}

/// One part of the turn, and what it has found so far.
struct Part<'a> {
    /// How many parts come before it.
    number: u8,
    width: usize,
    cells: &'a mut [Cell],
    roll: &'a mut Roll,
    /// The rows that wrote nothing, and read nothing that changes by itself.
    still: Rows,
    /// Of those, the ones that read what the actor's own tracks may write.
    reliant: Rows,
}

impl Pass {
    pub(super) fn new(program: &Program) -> Self {
        let (columns, groups) = (Columns::new(), Groups::new(program));
        Self { columns, groups, list: List::EMPTY, group: List::EMPTY, alarms: [NEVER; _] }
    }

    /// Each row that is up has its turn, or is summoned for the rest of it. Those with nothing to do lie down.
    pub(super) fn run(
        &mut self,
        context: &Context,
        ty: &ActorType,
        roll: &mut Roll,
        cells: &mut [Cell],
        observer: &mut (impl Observer + ?Sized),
    ) {
        observer.attend(ty.branch);
        let Self { columns, groups, list, group, alarms } = self;
        let (awake, dozing) = (roll.awake & !roll.summoned, roll.dozing);
        let mut part = Part { number: 0, width: ty.cells, cells, roll, still: Rows::NONE, reliant: Rows::NONE };
        alarms.fill(NEVER);

        let own = context.plans.own_routine(context.program, ty);
        list.set(context.level, awake | dozing);
        part.run(context, columns, own, list, alarms);
        let idle = part.still;

        let (branches, mut still) = (&context.program.branches, awake & !part.roll.summoned);
        for &tree in &branches[ty.branch].children[ty.bots..] {
            let calm = awake & !part.roll.summoned;
            if calm.is_empty() {
                break;
            }
            (part.number, part.still) = (part.number + 1, Rows::NONE);
            observer.attend(tree);
            list.set(context.level, calm);
            groups.sort(list, &part.cells[branches[tree].position.index()..], ty.cells);
            for (number, &innermost) in groups.branches.iter().enumerate() {
                observer.attend(innermost);
                groups.pick(context.level, list, number, group);
                part.run(context, columns, context.plans.tree_routine(context.program, ty, innermost), group, alarms);
            }
            still = still & part.still;
        }

        // What others may read is only published for those that are awake.
        let may_doze = own.stores.iter().all(|(slot, _)| slot.index() >= ty.published_cells);
        let dozes = if may_doze { still & !idle & !part.reliant } else { Rows::NONE };
        part.roll.settle(dozing & idle, dozes, still & idle, alarms);
    }
}

impl Part<'_> {
    fn run(
        &mut self,
        context: &Context,
        columns: &mut Columns,
        routine: &Routine,
        list: &List,
        alarms: &mut [u64; PAGE],
    ) {
        for rows in list.rows().chunks(LANES) {
            columns.run(context, routine, Lanes { cells: self.cells, width: self.width, rows });
            let calm = columns.mask(routine.calm);
            for lane in bits(columns.mask(Id::EVERYONE) & !calm) {
                self.roll.summoned.insert(rows[lane]);
                self.roll.parts_done[usize::from(rows[lane])] = self.number;
            }
            let still = calm & !columns.mask(routine.restless);
            for lane in bits(still) {
                let alarm = &mut alarms[usize::from(rows[lane])];
                *alarm = columns.alarm(routine, lane, context.tick).min(*alarm);
                self.still.insert(rows[lane]);
            }
            bits(still & columns.mask(routine.reliant)).for_each(|lane| self.reliant.insert(rows[lane]));
        }
    }
}
