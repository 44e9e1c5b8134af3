//! All that decides how a game goes on, as plain data. Whatever is not in here can be thrown away between ticks.

use fighttree_program::{BotId, BranchId, Cell, Program, Region, Setting, SiteId, Slot, TestId};
use serde::{Deserialize, Serialize};

use crate::actors::Actors;
use crate::agenda::Agenda;
use crate::copying::clone_by_field;
use crate::lists::Lists;
use crate::mail::Mail;
use crate::perception::Perception;
use crate::texts::Texts;
use crate::value::Cells;
use crate::{Actor, Error, Setup, Stage};

const CELLS_IN_A_CACHE_LINE: usize = 8;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) tick: u64,
    pub(crate) seed: u64,
    pub(crate) bot: Option<BotId>,
    pub(crate) test: Option<TestRun>,
    /// Params that were set from outside, sorted by owner.
    settings: Vec<(BranchId, Given)>,
    /// The contents of [`Region::Global`].
    pub(crate) globals: Vec<Cell>,
    pub(crate) actors: Actors,
    /// One for each scenario.
    pub(crate) missions: Vec<Missions>,
    /// To arrive on the next tick.
    pub(crate) sent: Mail,
    /// The lists that code names.
    pub(crate) lists: Lists,
    /// The branches that were put aside, and the events held during a `freeze`. No op can reach these.
    pub(crate) shelf: Lists,
    pub(crate) texts: Texts,
    /// It decides nothing, but is worth keeping across a rollback.
    #[serde(skip)]
    pub(crate) agenda: Agenda,
}

clone_by_field!(State {
    tick,
    seed,
    bot,
    test,
    settings,
    globals,
    actors,
    missions,
    sent,
    lists,
    shelf,
    texts,
    agenda
});

/// A value in place of a starting value: the variable's position in its branch, and the cells.
pub(crate) type Given = (usize, Cells);

/// The running copies of one scenario's missions, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Missions {
    pub(crate) started: u64,
    /// Each copy's branch and number.
    pub(crate) copies: Vec<(BranchId, u64)>,
    /// Each copy's row.
    pub(crate) rows: Vec<Cell>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TestRun {
    pub(crate) test: TestId,
    pub(crate) verdict: Option<Verdict>,
}

/// How a test came out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// Its steps ran to their end.
    Passed,
    /// An `expect` was missed, or there was a fault anywhere in the game.
    Failed {
        /// Where.
        site: SiteId,
        /// What was expected, and on further lines the values that were compared.
        message: String,
        /// When.
        tick: u64,
    },
}

/// A game between two ticks. It belongs to the program that the game runs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot(pub(crate) State, pub(crate) Option<Perception>);

impl State {
    pub(crate) fn new(program: &Program, setup: &Setup) -> Result<Self, Error> {
        let test = setup.test.map(|test| program.tests.get(test).ok_or(Error::NotInProgram("test"))).transpose()?;
        if setup.bot.is_some_and(|bot| program.bots.get(bot).is_none()) {
            return Err(Error::NotInProgram("bot"));
        }
        let mut state = Self {
            tick: 0,
            seed: test.and_then(|test| test.seed).unwrap_or(setup.seed),
            bot: test.and_then(|test| test.bot).or(setup.bot),
            test: setup.test.map(|test| TestRun { test, verdict: None }),
            settings: Vec::new(),
            globals: vec![Cell::ZERO; global_cells(program, setup.test)],
            actors: Actors::new(program),
            missions: vec![Missions::default(); program.branches[BranchId::GAME].children.len()],
            sent: Mail::default(),
            lists: Lists::default(),
            shelf: Lists::default(),
            texts: Texts::default(),
            agenda: Agenda::default(),
        };
        for setting in setup.settings.iter().chain(test.iter().flat_map(|test| &test.settings)) {
            state.add_setting(program, setting)?;
        }
        Ok(state)
    }

    pub(crate) fn add_setting(
        &mut self,
        program: &Program,
        &Setting { owner, variable, ref value }: &Setting,
    ) -> Result<(), Error> {
        let declared = program.branches.get(owner).and_then(|owner| owner.variables.get(variable));
        let declared = declared.ok_or(Error::NotInProgram("param"))?;
        let mut stage = Stage { program, state: self };
        let value = stage.value(value);
        let cells = stage.storable(&declared.name, declared.ty, value)?;
        self.set(owner, (variable, cells));
        Ok(())
    }

    /// Gives a param of the game or of an actor type a value from outside.
    pub(crate) fn set(&mut self, owner: BranchId, given: Given) {
        match self.settings.binary_search_by_key(&(owner, given.0), |&(owner, (variable, _))| (owner, variable)) {
            Ok(earlier) => self.settings[earlier] = (owner, given),
            Err(gap) => self.settings.insert(gap, (owner, given)),
        }
    }

    pub(crate) fn all_settings(&self) -> impl Iterator<Item = (BranchId, Given)> {
        self.settings.iter().copied()
    }

    /// What was set from outside for the game or an actor type.
    pub(crate) fn settings(&self, of: BranchId) -> impl Iterator<Item = Given> {
        self.settings.iter().filter(move |(owner, _)| *owner == of).map(|&(_, given)| given)
    }

    /// Fills `actors` with the members that are summoned, of which there are `count`, in spawn order.
    pub(crate) fn list_summoned(&self, count: usize, actors: &mut Vec<Actor>) {
        actors.clear();
        for ty in self.agenda.pages.indices().take_while(|_| count > 0) {
            let (cells, width) = self.actors.table(ty);
            for (first, roll) in self.agenda.due(ty, self.tick) {
                for row in roll.summoned.iter().map(|row| &cells[(first + usize::from(row)) * width..][..width]) {
                    actors.extend(Actor::from_cell(row[Slot::SELF.index()]));
                    // Here many rows can be on their way to the cache at once. A turn would wait for each.
                    std::hint::black_box(
                        row.iter().rev().step_by(CELLS_IN_A_CACHE_LINE).fold(0, |all, cell| all | cell.0),
                    );
                }
            }
        }
        actors.sort_unstable();
    }

    pub(crate) fn has_shape_of(&self, program: &Program) -> bool {
        let test = self.test.as_ref().map(|run| run.test);
        test.is_none_or(|test| program.tests.get(test).is_some())
            && self.globals.len() == global_cells(program, test)
            && self.missions.len() == program.branches[BranchId::GAME].children.len()
            && self.actors.has_shape_of(program)
    }
}

/// A test's cells follow the game's.
fn global_cells(program: &Program, test: Option<TestId>) -> usize {
    test.map_or(program.global_cells, |test| {
        program.branches[program.tests[test].branch].frame.end.index() - Region::Global.start().index()
    })
}
