//! Runs a routine for up to 64 actors, with the widest vector instructions that the processor has.
//!
//! Nothing is fused or reordered, so all instructions give the same bits as [`Machine`](crate::machine::Machine) does.

use fearless_simd::{dispatch, f64x8, mask64x8, prelude::*, u64x8};
use fighttree_program::math::{Binary, NEVER, Unary};
use fighttree_program::{BranchId, Cell, Slot};

use super::Context;
use super::routine::{Id, Routine, STEPS, Test, Uniform, Work};
use crate::Actor;
use crate::random::Stream;
use crate::rows::bits;

/// The most actors that a routine runs for at once: as many as a mask has bits.
pub(super) const LANES: usize = u64::BITS as usize;
/// The lanes in a vector.
const VECTOR: usize = 8;
const VECTORS: usize = LANES / VECTOR;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Column([[u64; VECTOR]; VECTORS]);

/// Some rows of one page, each of which is a lane.
pub(super) struct Lanes<'a> {
    pub(super) cells: &'a mut [Cell],
    pub(super) width: usize,
    pub(super) rows: &'a [u8],
}

/// What each step has given.
#[repr(C)]
pub(super) struct Columns {
    columns: [Column; STEPS],
    masks: [u64; 2 * STEPS],
}

impl Columns {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self { columns: [Column([[0; _]; _]); _], masks: [0; _] })
    }

    /// Runs a routine, and writes its results to the rows for which it is calm.
    pub(super) fn run(&mut self, context: &Context, routine: &Routine, lanes: Lanes) {
        let vectors = lanes.rows.len().div_ceil(VECTOR).min(VECTORS);
        dispatch!(context.level, simd => Run { simd, results: self, vectors }.routine(context, routine, lanes));
    }

    #[inline(always)]
    pub(super) fn mask(&self, id: Id) -> u64 {
        self.masks[usize::from(id.0) % (2 * STEPS)]
    }

    #[inline(always)]
    fn column(&self, id: Id) -> &[[u64; VECTOR]; VECTORS] {
        &self.columns[id.index() % STEPS].0
    }

    #[inline(always)]
    fn column_mut(&mut self, id: Id) -> &mut [[u64; VECTOR]; VECTORS] {
        &mut self.columns[id.index() % STEPS].0
    }

    #[inline(always)]
    fn cell(&self, id: Id, lane: usize) -> Cell {
        Cell(self.column(id).as_flattened()[lane % LANES])
    }

    /// After a run: the first tick on which the time makes a difference to a lane.
    #[inline]
    pub(super) fn alarm(&self, routine: &Routine, lane: usize, tick: u64) -> u64 {
        let ahead = routine.edges.iter().map(|edge| {
            let (flips, age) = (self.cell(edge.limit, lane).0.saturating_add(edge.lag), self.cell(edge.age, lane).0);
            if (self.mask(edge.within) >> lane & 1 != 0) & (flips > age) { flips - age } else { NEVER }
        });
        tick.saturating_add(ahead.fold(NEVER, u64::min))
    }
}

/// One run of a routine. All here is inlined, so that it is compiled for the instructions of `S`.
struct Run<'a, S> {
    simd: S,
    results: &'a mut Columns,
    /// How many vectors of each column are in use.
    vectors: usize,
}

/// Goes through the vectors of some columns. A closure would not be compiled for the chosen instructions.
macro_rules! for_vectors {
    ($run:ident, $vector:ident, $($column:ident: $ty:ident),* => $body:expr) => {
        for $vector in 0..$run.vectors.min(VECTORS) {
            $(let $column: $ty<S> = u64x8::load_array_ref($run.simd, &$run.results.column($column)[$vector]).bitcast();)*
            $body;
        }
    };
}

/// Fills the column `to`.
macro_rules! map {
    ($run:ident, $to:ident, $($column:ident: $ty:ident),* => $result:expr) => {
        for_vectors!($run, vector, $($column: $ty),* => {
            $result.bitcast::<u64x8<S>>().store_array(&mut $run.results.column_mut($to)[vector])
        })
    };
}

/// Gives the lanes that pass.
macro_rules! filter {
    ($run:ident, $($column:ident: $ty:ident),* => $test:expr) => {{
        let mut passed = 0;
        for_vectors!($run, vector, $($column: $ty),* => passed |= $test.to_bitmask() << (vector * VECTOR));
        passed
    }};
}

impl<S: Simd> Run<'_, S> {
    #[inline(always)]
    fn routine(mut self, context: &Context, routine: &Routine, Lanes { cells, width, rows }: Lanes) {
        // Spare lanes read the first row of the page, and are in no mask.
        let mut starts = [0; LANES];
        starts.iter_mut().zip(rows).for_each(|(start, &row)| *start = u32::from(row) * width as u32);
        let everyone = u64::MAX >> (LANES - rows.len());
        self.set_masks(Id::EVERYONE, everyone, everyone);

        for &(to, slot) in &routine.loads {
            self.load(to, &cells[slot.index()..], &starts);
        }
        for &(to, uniform) in &routine.uniforms {
            let Cell(cell) = match uniform {
                Uniform::Constant(cell) => cell,
                Uniform::Shared(slot) => context.registers[slot.index()],
            };
            map!(self, to, => u64x8::splat(self.simd, cell));
        }
        for &(to, step) in &routine.steps {
            let within = self.results.mask(step.within);
            let passed = if within == 0 { 0 } else { self.work(context, to, within, step.work) };
            self.set_masks(to, within, passed);
        }

        let changed = self.results.mask(routine.calm) & self.results.mask(routine.restless);
        for &(slot, from) in &routine.stores {
            let (column, cells) = (self.results.column(from).as_flattened(), &mut cells[slot.index()..]);
            if changed == everyone {
                starts[..rows.len()].iter().zip(column).for_each(|(&start, &cell)| cells[start as usize] = Cell(cell));
            } else {
                bits(changed).for_each(|lane| cells[starts[lane] as usize] = Cell(column[lane]));
            }
        }
    }

    #[inline(always)]
    fn set_masks(&mut self, id: Id, within: u64, passed: u64) {
        self.results.masks.as_chunks_mut().0[id.index() % STEPS] = [within & passed, within & !passed];
    }

    #[inline(always)]
    fn load(&mut self, to: Id, cells: &[Cell], starts: &[u32; LANES]) {
        let vectors = self.results.column_mut(to).iter_mut().zip(starts.as_chunks::<VECTOR>().0);
        for (vector, starts) in vectors.take(self.vectors) {
            vector.iter_mut().zip(starts).for_each(|(cell, &start)| *cell = cells[start as usize].0);
        }
    }

    /// Gives the lanes that pass, if the step is a test.
    #[inline(always)]
    fn work(&mut self, context: &Context, to: Id, within: u64, work: Work) -> u64 {
        let Context { program, tick, published, .. } = *context;
        match work {
            Work::Load(_) | Work::Uniform(_) => {}
            Work::Unary(function, x) => self.unary(to, within, function, x),
            Work::Binary(function, a, b) => self.binary(to, within, function, a, b),
            Work::Age(since) => map!(self, to, since: u64x8 => u64x8::splat(self.simd, tick).saturating_sub(since)),
            Work::Seconds(ticks) => {
                map!(self, to, ticks: u64x8 => ticks.to_float::<f64x8<S>>() / f64::from(program.tick_rate));
            }
            Work::Draw(stream) => {
                self.each(to, within, [stream], |[stream]| Cell::from_num(Stream(stream.0).uniform()))
            }
            Work::Drawn(stream) => self.each(to, within, [stream], |[Cell(stream)]| {
                let mut stream = Stream(stream);
                stream.uniform();
                Cell(stream.0)
            }),
            Work::Existing(actor) => {
                self.each(to, within, [actor], |[actor]| published.row(actor).map_or(Cell::ZERO, |_| actor));
            }
            Work::Field(actor, Slot(cell)) => self.each(to, within, [actor], |[actor]| {
                published.row(actor).and_then(|row| row.get(usize::from(cell)).copied()).unwrap_or_default()
            }),
            Work::Select(mask, a, b) => for_vectors!(self, vector, a: u64x8, b: u64x8 => {
                let mask = mask64x8::from_bitmask(self.simd, self.results.mask(mask) >> (vector * VECTOR));
                mask.select(a, b).store_array(&mut self.results.column_mut(to)[vector])
            }),
            Work::Test(test, a, b) => return self.test(context, within, test, a, b),
            Work::Either(a, b) => return self.results.mask(a) | self.results.mask(b),
        }
        0
    }

    #[inline(always)]
    fn unary(&mut self, to: Id, within: u64, function: Unary, x: Id) {
        match function {
            Unary::Abs => map!(self, to, x: f64x8 => x.abs()),
            Unary::Floor => map!(self, to, x: f64x8 => x.floor()),
            Unary::Sqrt => map!(self, to, x: f64x8 => x.sqrt()),
            _ => self.each(to, within, [x], |[x]| Cell::from_num(function.apply(x.num()))),
        }
    }

    #[inline(always)]
    fn binary(&mut self, to: Id, within: u64, function: Binary, a: Id, b: Id) {
        match function {
            Binary::Add => map!(self, to, a: f64x8, b: f64x8 => a + b),
            Binary::Subtract => map!(self, to, a: f64x8, b: f64x8 => a - b),
            Binary::Multiply => map!(self, to, a: f64x8, b: f64x8 => a * b),
            Binary::Divide => map!(self, to, a: f64x8, b: f64x8 => a / b),
            Binary::Remainder => map!(self, to, a: f64x8, b: f64x8 => a - b * (a / b).floor()),
            Binary::Min => map!(self, to, a: f64x8, b: f64x8 => (b.simd_lt(a) | b.is_nan()).select(b, a)),
            Binary::Max => map!(self, to, a: f64x8, b: f64x8 => (b.simd_gt(a) | b.is_nan()).select(b, a)),
            _ => self.each(to, within, [a, b], |[a, b]| Cell::from_num(function.apply(a.num(), b.num()))),
        }
    }

    #[inline(always)]
    fn test(&self, Context { program, .. }: &Context, within: u64, test: Test, a: Id, b: Id) -> u64 {
        match test {
            Test::Less => filter!(self, a: f64x8, b: f64x8 => a.simd_lt(b)),
            Test::AtMost => filter!(self, a: f64x8, b: f64x8 => a.simd_le(b)),
            Test::Equal => filter!(self, a: f64x8, b: f64x8 => a.simd_eq(b)),
            Test::Same => filter!(self, a: u64x8, b: u64x8 => a.simd_eq(b)),
            Test::Reaches => filter!(self, a: u64x8, b: u64x8 => a.simd_ge(b)),
            Test::Finite => filter!(self, a: f64x8 => a.is_finite()),
            Test::Is(ty) => self.filter_each(within, a, |actor| {
                Actor::from_cell(actor).is_some_and(|actor| program.derives(actor.ty(), ty))
            }),
            Test::Active(branch) => {
                self.filter_each(within, a, |position| program.is_active(branch, BranchId::from_raw(position.0 as u32)))
            }
        }
    }

    /// For work that is done lane by lane, and so only where it is needed.
    #[inline(always)]
    fn each<const N: usize>(&mut self, to: Id, within: u64, from: [Id; N], function: impl Fn([Cell; N]) -> Cell) {
        for lane in bits(within) {
            let Cell(result) = function(from.map(|id| self.results.cell(id, lane)));
            self.results.column_mut(to).as_flattened_mut()[lane] = result;
        }
    }

    #[inline(always)]
    fn filter_each(&self, within: u64, column: Id, test: impl Fn(Cell) -> bool) -> u64 {
        bits(within).fold(0, |passed, lane| passed | u64::from(test(self.results.cell(column, lane))) << lane)
    }
}
