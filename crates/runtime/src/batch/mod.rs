//! The turns in which nothing happens, for many actors at once.
//!
//! On most ticks an actor does some arithmetic, finds that its conditions stand as they did, and stays where it is.
//! Such a turn is *calm*: no event arrives, no branch is entered or left, nothing that lasts starts or stops, no word
//! is called, and only the actor's own row is written. Calm turns can be taken in any order, and so in columns and on
//! threads.
//!
//! A turn has *parts*: the actor's own tracks, and then each tree. [`plan`] makes a routine for each part from the
//! program's tables, and [`pass`] runs these over a page of rows. An actor for which a part is not calm is summoned on the
//! [agenda](crate::agenda), and takes the rest of its turn by itself, in spawn order. One that wrote nothing, and read
//! nothing that changes, sleeps until the time would make a difference; so can its trees alone.

mod alone;
mod columns;
mod crew;
mod groups;
mod instructions;
mod pass;
mod plan;
mod routine;

use std::sync::OnceLock;

use fearless_simd::Level;
use fighttree_program::{
    ActorType, ActorTypeId, BranchId, BranchKind, Cell, EventId, IndexVec, Program, Slot, Trigger,
};

use self::crew::Crew;
pub use self::instructions::Instructions;
use self::plan::Shared;
use self::routine::Routine;
use crate::machine::Machine;
use crate::published::Published;
use crate::{Observer, Setup};

/// How much an observer must be told of actors' turns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scrutiny {
    None,
    /// Of those in which something happens.
    Changes,
    Everything,
}

pub(crate) struct Batch {
    plans: Plans,
    crew: Crew,
    /// The vector instructions in use.
    level: Level,
}

/// What follows from the program.
struct Plans {
    shared: Shared,
    types: IndexVec<ActorTypeId, Traits>,
    /// Each is made when an actor first needs it.
    routines: IndexVec<BranchId, OnceLock<Box<Routine>>>,
}

struct Traits {
    /// The kinds of event that anything in it listens for.
    hears: Vec<EventId>,
    /// What `interrupts` puts aside is kept outside the row.
    interrupts: bool,
}

/// All that a pass reads besides its own page.
struct Context<'a> {
    program: &'a Program,
    plans: &'a Plans,
    level: Level,
    tick: u64,
    registers: &'a [Cell; Slot::COUNT],
    published: &'a Published,
}

impl Batch {
    pub(crate) fn new(program: &Program, setup: &Setup) -> Self {
        let types = program.actor_types.iter().map(|ty| Traits::of(program, ty)).collect();
        let routines = program.branches.iter().map(|_| OnceLock::new()).collect();
        Self {
            plans: Plans { shared: Shared::new(program), types, routines },
            crew: Crew::new(program, setup.threads),
            level: setup.instructions.0,
        }
    }

    /// Takes the calm turns of this tick, and gives how many actors are summoned after that.
    pub(crate) fn run(
        &mut self,
        machine: &mut Machine,
        scrutiny: Scrutiny,
        observer: &mut (impl Observer + ?Sized),
    ) -> usize {
        let (program, state, post) = (machine.program, &mut *machine.state, &machine.scratch.post);
        for receiver in post.receivers().filter_map(|receiver| state.actors.existing(receiver)) {
            state.agenda.summon(receiver);
        }
        for (id, ty) in program.actor_types.iter_enumerated().filter(|&(id, _)| id != ActorTypeId::ANY) {
            let (bots, trees) = program.branches[ty.branch].children.split_at(ty.bots);
            let is_played = |&bot: &BranchId| state.bot.map(BranchKind::Bot) == Some(program.branches[bot].kind);
            if scrutiny == Scrutiny::Everything
                || trees.len() >= usize::from(u8::MAX)
                || bots.iter().any(is_played)
                || post.for_all().any(|event| self.plans.types[id].hears.binary_search(&event).is_ok())
            {
                state.agenda.summon_all(id);
            }
        }
        let (registers, published) = (machine.registers.all(), &machine.scratch.published);
        let context =
            Context { program, plans: &self.plans, level: self.level, tick: state.tick, registers, published };
        self.crew.run(&context, state, scrutiny == Scrutiny::None, observer)
    }
}

impl Plans {
    #[inline]
    fn own_routine(&self, program: &Program, ty: &ActorType) -> &Routine {
        self.routines[ty.branch].get_or_init(|| plan::own_tracks(program, &self.shared, ty).into())
    }

    #[inline]
    fn tree_routine(&self, program: &Program, ty: &ActorType, innermost: BranchId) -> &Routine {
        let own = self.own_routine(program, ty);
        self.routines[innermost].get_or_init(|| plan::tree(program, &self.shared, ty, own, innermost).into())
    }
}

impl Traits {
    fn of(program: &Program, ty: &ActorType) -> Self {
        let family = &program.branches[program.branches[ty.branch].family.clone()];
        let tracks = family.iter().flat_map(|branch| &branch.tracks);
        let by_tracks =
            tracks.filter_map(|track| if let Trigger::On(event, _) = track.trigger { Some(event) } else { None });
        let mut hears: Vec<_> = family.iter().filter_map(|branch| Some(branch.on?.event)).chain(by_tracks).collect();
        hears.sort();
        hears.dedup();
        Self { hears, interrupts: family.iter().any(|branch| branch.aside.is_some()) }
    }
}
