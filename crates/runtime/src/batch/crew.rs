//! Shares a tick's pages among threads. Which thread takes which page makes no difference to any result.

use std::sync::Mutex;

use fighttree_program::{ActorTypeId, Cell, Program};
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::Context;
use super::alone::Alone;
use super::pass::Pass;
use crate::Observer;
use crate::agenda::Page;
use crate::rows::PAGE;
use crate::state::State;

/// With fewer pages due than this, waking a thread takes longer than the work that it would take over.
const WORTH_SHARING: usize = 32;
/// How many pages a thread takes at a time.
const HELPING: usize = 4;
/// More would only wait for one another.
const MOST_THREADS: usize = 64;

pub(super) struct Crew {
    threads: usize,
    /// The first is for the thread that ticks.
    workers: Vec<Worker>,
    /// The other threads, from the first tick that has work for them.
    pool: Option<ThreadPool>,
}

struct Worker {
    pass: Pass,
    alone: Option<Box<Alone>>,
    summoned: usize,
}

/// Pages of one type, and their rows.
type Job<'a> = (ActorTypeId, &'a mut [Page], &'a mut [Cell]);

impl Crew {
    pub(super) fn new(program: &Program, threads: usize) -> Self {
        Self { threads: threads.min(MOST_THREADS), workers: vec![Worker::new(program)], pool: None }
    }

    /// Passes over each page that is due, and gives how many actors are summoned after that. Turns that are not calm are
    /// tried on the threads too, if they may go `unseen`.
    pub(super) fn run(
        &mut self,
        context: &Context,
        state: &mut State,
        unseen: bool,
        observer: &mut (impl Observer + ?Sized),
    ) -> usize {
        let due = || state.agenda.pages.iter().flatten().filter(|page| page.due <= context.tick).count();
        let shares = self.threads > 1 && due() >= WORTH_SHARING && self.hire(context.program);
        let tables = state.agenda.pages.iter_mut_enumerated().zip(state.actors.tables_mut());
        let jobs = tables.map(|((ty, pages), cells)| (ty, pages.as_mut_slice(), cells));
        let (first, others) = self.workers.split_first_mut().expect("there is always one");
        match self.pool.as_ref().filter(|_| shares) {
            None => jobs.for_each(|job| first.run(context, job, false, observer)),
            Some(pool) => {
                let helpings = Mutex::new(jobs.flat_map(|(ty, pages, cells)| {
                    let rows = cells.chunks_mut(HELPING * PAGE * context.program.actor_types[ty].cells.max(1));
                    pages.chunks_mut(HELPING).zip(rows).map(move |(pages, cells)| (ty, pages, cells))
                }));
                let next = || helpings.lock().ok()?.next();
                pool.in_place_scope(|scope| {
                    others.iter_mut().for_each(|worker| scope.spawn(|_| worker.share(context, next, unseen, &mut ())));
                    first.share(context, next, unseen, observer);
                });
            }
        }
        self.workers.iter_mut().map(|worker| std::mem::take(&mut worker.summoned)).sum()
    }

    /// Starts the threads, and says whether there are any. A platform may have none to give.
    fn hire(&mut self, program: &Program) -> bool {
        if self.pool.is_none() {
            let builder = ThreadPoolBuilder::new().num_threads(self.threads - 1).stack_size(8 << 20);
            self.pool = builder.thread_name(|_| "fighttree".into()).build().ok();
            self.threads = if self.pool.is_some() { self.threads } else { 1 };
            self.workers.resize_with(self.threads, || Worker::new(program));
        }
        self.pool.is_some()
    }
}

impl Worker {
    fn new(program: &Program) -> Self {
        Self { pass: Pass::new(program), alone: None, summoned: 0 }
    }

    /// Takes jobs until none is left.
    fn share<'a>(
        &mut self,
        context: &Context,
        next: impl Fn() -> Option<Job<'a>>,
        tries_alone: bool,
        observer: &mut (impl Observer + ?Sized),
    ) {
        self.alone.get_or_insert_with(|| Alone::new(context.program).into()).catch_up(context);
        std::iter::from_fn(next).for_each(|job| self.run(context, job, tries_alone, observer));
    }

    fn run(
        &mut self,
        context: &Context,
        (id, pages, cells): Job,
        tries_alone: bool,
        observer: &mut (impl Observer + ?Sized),
    ) {
        let ty = &context.program.actor_types[id];
        let mut alone = self.alone.as_deref_mut().filter(|_| tries_alone && !context.plans.types[id].interrupts);
        for (at, page) in pages.iter_mut().enumerate().filter(|(_, page)| page.due <= context.tick) {
            let up = page.open(context.level, context.tick);
            if !up.is_empty() {
                let (roll, cells) = (&mut *page.roll, &mut cells[at * PAGE * ty.cells..]);
                self.pass.run(context, ty, roll, cells, observer);
                if let Some(alone) = &mut alone {
                    alone.run(context.program, up & roll.summoned, roll, cells, ty.cells);
                }
            }
            self.summoned += page.roll.summoned.len();
            page.close();
        }
    }
}
