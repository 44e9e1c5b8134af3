//! Makes a [`Routine`] by going through one part of a turn with columns in the place of values.
//!
//! At each test the [`Path`] forks, and where ways meet again they are joined. A path that comes to anything that is
//! not calm is simply dropped: its actors are not among those that reach the end, and get turns of their own. So
//! leaving a case out here is never wrong, only slower.

mod code;
mod paths;
mod rules;

use std::collections::{BTreeMap, HashMap};

use fighttree_program::math::Binary;
use fighttree_program::{ActorType, BranchId, BranchKind, Op, Pc, Program, Slot};

use self::paths::Path;
use super::routine::{Edge, Id, Routine, STEPS, Step, Work};

/// How many steps, ops and branches one routine may go through while it is made.
const EFFORT: usize = 8 * STEPS;

/// How the cells that all actors share change. Constants that are not listed never do, and other globals do at any time.
pub(super) struct Shared(BTreeMap<Slot, Change>);

#[derive(Clone, Copy, PartialEq)]
enum Change {
    /// Only the host changes it, and that wakes everyone.
    ByHost,
    AnyTime,
}

impl Shared {
    pub(super) fn new(program: &Program) -> Self {
        let params =
            program.branches[BranchId::GAME].variables.iter().filter(|each| each.is_param && each.kept.is_none());
        let cells = params.flat_map(|param| (0..param.ty.width()).map(|cell| (param.slot.plus(cell), Change::ByHost)));
        let mut shared = Self(cells.chain([(Slot::NOW, Change::AnyTime)]).collect());
        for op in &program.code[program.shared_values.unwrap_or(Pc::NOTHING)..] {
            let (to, operands) = match (arithmetic(*op), *op) {
                (Some((_, _, to, a, b)), _) => (to, [a, b]),
                (_, Op::Unary { to, x, .. }) => (to, [x, x]),
                _ => break,
            };
            let is_steady = operands.iter().all(|&operand| shared.change(operand) != Some(Change::AnyTime));
            shared.0.insert(to, if is_steady { Change::ByHost } else { Change::AnyTime });
        }
        shared
    }

    fn change(&self, slot: Slot) -> Option<Change> {
        self.0.get(&slot).copied().or((slot < Slot::NOW).then_some(Change::AnyTime))
    }
}

/// For an op on two numbers: its function, whether it stores, and where its result and its operands are.
fn arithmetic(op: Op) -> Option<(Binary, bool, Slot, Slot, Slot)> {
    Some(match op {
        Op::Add { stores, to, a, b } => (Binary::Add, stores, to, a, b),
        Op::Subtract { stores, to, a, b } => (Binary::Subtract, stores, to, a, b),
        Op::Multiply { stores, to, a, b } => (Binary::Multiply, stores, to, a, b),
        Op::Remainder { stores, to, a, b } => (Binary::Remainder, stores, to, a, b),
        Op::Binary { function, to, a, b } => (function, false, to, a, b),
        _ => return None,
    })
}

struct Planner<'a> {
    program: &'a Program,
    shared: &'a Shared,
    /// The cells in a row.
    width: usize,
    /// For a tree: what the actor's own tracks write in a calm turn.
    own_stores: &'a [(Slot, Id)],
    /// From step 1 on.
    steps: Vec<Step>,
    /// No step is made twice.
    ids: HashMap<Step, Id>,
    edges: Vec<Edge>,
    effort: usize,
    /// False where the order in which branches are tried differs from lane to lane, and so would that of their draws.
    may_draw: bool,
}

/// The routine for an actor type's own tracks.
pub(super) fn own_tracks(program: &Program, shared: &Shared, ty: &ActorType) -> Routine {
    let mut planner = Planner::new(program, shared, ty, &[]);
    let end = planner.tracks(Path::EVERYONE, &program.branches[ty.branch]);
    planner.finish(end)
}

/// The routine for a tree in which this is the innermost active branch. `own` is the one for its actor's own tracks.
pub(super) fn tree(program: &Program, shared: &Shared, ty: &ActorType, own: &Routine, innermost: BranchId) -> Routine {
    if !matches!(program.branches[innermost].kind, BranchKind::Node | BranchKind::Ai | BranchKind::Motion) {
        return Routine::NEVER_CALM;
    }
    let mut planner = Planner::new(program, shared, ty, &own.stores);
    let end = planner.tree(Path::EVERYONE, innermost);
    planner.finish(end)
}

impl<'a> Planner<'a> {
    fn new(program: &'a Program, shared: &'a Shared, ty: &ActorType, own_stores: &'a [(Slot, Id)]) -> Self {
        let (steps, ids, edges) = Default::default();
        Self { program, shared, width: ty.cells, own_stores, steps, ids, edges, effort: 0, may_draw: true }
    }

    /// Counts one more piece of work, and says whether this path is worth it.
    fn goes_on(&mut self, path: &Path) -> bool {
        self.effort += 1;
        !path.is_dropped() && self.effort + self.steps.len() < EFFORT
    }

    /// Keeps the steps that the end depends on.
    fn finish(mut self, end: Path) -> Routine {
        if !self.goes_on(&end) {
            return Routine::NEVER_CALM;
        }
        let stores = end.cells.iter().filter(|(slot, _)| slot.index() < self.width).copied().collect();
        let edges = if end.restless == Id::EVERYONE { Vec::new() } else { self.edges };
        let Path { mask: calm, restless, reliant, .. } = end;
        let mut routine = Routine { calm, restless, reliant, stores, edges, ..Routine::NEVER_CALM };

        let mut is_needed = vec![false; 1 + self.steps.len()];
        results(&mut routine).for_each(|id| is_needed[id.index()] = true);
        for (before, step) in self.steps.iter_mut().enumerate().rev() {
            if is_needed[1 + before] {
                step.inputs().for_each(|id| is_needed[id.index()] = true);
            }
        }
        let (mut places, mut kept) = (vec![0], 0);
        for (mut step, &is_needed) in self.steps.into_iter().zip(&is_needed[1..]) {
            kept += usize::from(is_needed);
            places.push(kept);
            step.inputs().for_each(|id| *id = id.moved_to(places[id.index()]));
            match step.work {
                _ if !is_needed => {}
                Work::Load(slot) => routine.loads.push((Id::of(kept), slot)),
                Work::Uniform(uniform) => routine.uniforms.push((Id::of(kept), uniform)),
                _ => routine.steps.push((Id::of(kept), step)),
            }
        }
        results(&mut routine).for_each(|id| *id = id.moved_to(places[id.index()]));
        if kept < STEPS { routine } else { Routine::NEVER_CALM }
    }
}

fn results(routine: &mut Routine) -> impl Iterator<Item = &mut Id> {
    let Routine { calm, restless, reliant, stores, edges, .. } = routine;
    let edges = edges.iter_mut().flat_map(|edge| [&mut edge.within, &mut edge.age, &mut edge.limit]);
    stores.iter_mut().map(|(_, id)| id).chain(edges).chain([calm, restless, reliant])
}
