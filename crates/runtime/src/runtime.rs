//! A running game, as its host holds it.

use std::sync::Arc;

use fighttree_program::{
    ActorTypeId, BotId, BranchId, BranchKind, Cell, Event, EventId, Program, Region, Setting, SiteId, Slot, TestId,
    Type, Variable,
};

use crate::batch::{Batch, Instructions, Scrutiny};
use crate::machine::{Machine, Scratch};
use crate::perception::Perception;
use crate::registers::RegisterFile;
use crate::state::State;
use crate::turn::Turn;
use crate::{
    Actor, Datum, Error, Fault, Interpreter, Observer, Sent, Skill, Snapshot, Stage, Text, Value, Verdict, Vocabulary,
};

/// How a game starts.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// Seeds every random stream.
    pub seed: u64,
    /// Values for params. Of two for one param the later counts.
    pub settings: Vec<Setting>,
    /// The bot that plays the actors for which [`Vocabulary::is_played_by_bot`] holds.
    pub bot: Option<BotId>,
    /// The limits that the bot plays under.
    pub skill: Option<Skill>,
    /// A test to run. The seed, bot and settings that it names take the place of those above; its level is the host's business.
    pub test: Option<TestId>,
    /// Makes the interpreter for the program's Lua. It is called only if there is some.
    pub lua: Option<MakeInterpreter>,
    /// The most threads that a tick may use, with the one that calls it. No result depends on this. Threads are started only
    /// when thousands of actors are awake, and never call the [`Vocabulary`].
    pub threads: usize,
    /// The vector instructions to use. No result depends on this.
    pub instructions: Instructions,
}

/// Makes the [`Interpreter`] of a program, or says why it cannot.
pub type MakeInterpreter = fn(&Program) -> Result<Box<dyn Interpreter>, String>;

/// One running game: a shared program, and the state that is this game's own.
pub struct Runtime {
    pub(crate) program: Arc<Program>,
    pub(crate) state: State,
    perception: Option<Perception>,
    registers: RegisterFile,
    scratch: Scratch,
    batch: Batch,
    interpreter: Option<Box<dyn Interpreter>>,
}

impl Runtime {
    /// Starts a game, and its top-level variables. Their faults show in [`faults`](Self::faults) after the first tick.
    pub fn new(program: Arc<Program>, setup: &Setup, vocabulary: &mut dyn Vocabulary) -> Result<Self, Error> {
        let state = State::new(&program, setup)?;
        let mut runtime = Self::of(program, state, setup)?;
        runtime.with_machine(vocabulary, |machine| Turn::new(machine, &mut ()).start_game());
        Ok(runtime)
    }

    pub(crate) fn of(program: Arc<Program>, state: State, setup: &Setup) -> Result<Self, Error> {
        let interpreter = match setup.lua {
            _ if program.scripts.is_empty() => None,
            Some(make) => Some(make(&program).map_err(Error::Interpreter)?),
            None => return Err(Error::NoInterpreter),
        };
        let (registers, scratch) = (RegisterFile::new(&program), Scratch::new(&program));
        let perception = state.bot.and(setup.skill).map(|skill| Perception::new(&program, skill));
        let batch = Batch::new(&program, setup);
        Ok(Self { program, state, perception, registers, scratch, batch, interpreter })
    }

    /// The program that it runs.
    pub fn program(&self) -> &Arc<Program> {
        &self.program
    }

    /// How many ticks have run, which is the number of the next one.
    pub fn ticks(&self) -> u64 {
        self.state.tick
    }

    /// Runs steps 1 to 4 of a tick. Step 5, in which the world moves, is the host's, and follows.
    pub fn tick(&mut self, vocabulary: &mut dyn Vocabulary) {
        self.with_batch(vocabulary, |machine, batch| Turn::new(machine, &mut ()).tick(batch, Scrutiny::None));
    }

    /// As [`tick`](Self::tick), telling an observer of each decision. That changes nothing in the game.
    pub fn tick_observed(&mut self, vocabulary: &mut dyn Vocabulary, observer: &mut dyn Observer) {
        let scrutiny = if observer.needs_every_attempt() { Scrutiny::Everything } else { Scrutiny::Changes };
        self.with_batch(vocabulary, |machine, batch| Turn::new(machine, observer).tick(batch, scrutiny));
    }

    /// What the last tick logged.
    pub fn logs(&self) -> impl Iterator<Item = &str> {
        self.logs_by().map(|(_, text)| text)
    }

    /// The same, with the actor that logged each, unless a scenario or a test did.
    pub fn logs_by(&self) -> impl Iterator<Item = (Option<Actor>, &str)> {
        self.scratch.report.logs()
    }

    /// The faults that the last tick was the first to meet at their place.
    pub fn faults(&self) -> &[Fault] {
        self.scratch.report.faults()
    }

    /// How the test has come out; `None` while it runs, or if there is none.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.state.test.as_ref()?.verdict.as_ref()
    }

    /// A place in the text, as `FILE:LINE:COLUMN`.
    pub fn place(&self, site: SiteId) -> String {
        self.program.place(site)
    }

    /// The game, to send it events and read its sets and texts.
    pub fn stage(&mut self) -> Stage<'_> {
        Stage { program: &self.program, state: &mut self.state }
    }

    /// The live actors of a type, derived types too, in spawn order.
    pub fn members(&self, ty: ActorTypeId) -> &[Actor] {
        self.state.actors.members(ty)
    }

    /// The actor that has this [number](Actor::number), unless it is gone. Numbers outlast a load and a reload.
    pub fn actor(&self, number: u32) -> Option<Actor> {
        self.state.actors.numbered(number)
    }

    /// Spawns an actor that first runs on the next tick. `given` replaces starting values, by variables' names.
    /// `place` is called before its variables start, so that they can read where it is.
    pub fn spawn<V: Vocabulary>(
        &mut self,
        ty: ActorTypeId,
        given: &[(&str, Value)],
        vocabulary: &mut V,
        place: impl FnOnce(&mut V, Actor),
    ) -> Result<Actor, Error> {
        let program = Arc::clone(&self.program);
        let declared = program.actor_types.get(ty).filter(|_| ty != ActorTypeId::ANY);
        let owner = declared.ok_or(Error::NotInProgram("actor type"))?.branch;
        let given = given.iter().map(|&(name, value)| {
            let (position, variable) = variable(&program, owner, name)?;
            Ok((position, self.stage().storable(name, variable.ty, value)?))
        });
        let given = given.collect::<Result<Vec<_>, Error>>()?;
        let actor = self.state.actors.create(ty)?;
        vocabulary.spawned(actor);
        place(vocabulary, actor);
        self.with_machine(vocabulary, |mut machine| machine.start_host_actor(actor, given));
        Ok(actor)
    }

    /// Has an actor left at the end of the next tick, as `despawn` does.
    pub fn despawn(&mut self, actor: Actor) -> Result<(), Error> {
        self.state.actors.row(actor).ok_or(Error::Gone)?;
        self.state.actors.doom(actor);
        Ok(())
    }

    /// Reads a variable or param of an actor, or with `None` of the top level.
    pub fn get(&self, of: Option<Actor>, name: &str) -> Result<Value, Error> {
        let (owner, cells, origin) = match of {
            Some(actor) => {
                let row = self.state.actors.row(actor).ok_or(Error::Gone)?;
                (self.program.actor_types[actor.ty()].branch, row, Region::Row.start())
            }
            None => (BranchId::GAME, self.state.globals.as_slice(), Region::Global.start()),
        };
        let (_, variable) = variable(&self.program, owner, name)?;
        let cells = &cells[variable.slot.index() - origin.index()..];
        Ok(Value::read(variable.ty, cells, |handle| self.state.actors.existing(handle)))
    }

    /// Writes a variable or param of an actor, or with `None` of the top level.
    pub fn set(&mut self, of: Option<Actor>, name: &str, value: Value) -> Result<(), Error> {
        let program = Arc::clone(&self.program);
        if of.is_some_and(|actor| self.state.actors.row(actor).is_none()) {
            return Err(Error::Gone);
        }
        let owner = of.map_or(BranchId::GAME, |actor| program.actor_types[actor.ty()].branch);
        let (_, variable) = variable(&program, owner, name)?;
        let value = self.stage().storable(name, variable.ty, value)?;
        let (cells, origin) = match of {
            Some(actor) => (self.state.actors.row_mut(actor), Region::Row.start()),
            None => (self.state.globals.as_mut_slice(), Region::Global.start()),
        };
        let offset = |slot: Slot| slot.index() - origin.index();
        let kept = variable.kept.map(|kept| program.kept[kept]);
        let overridden = kept.filter(|kept| cells[offset(kept.overrides)] != Cell::ZERO);
        let (to, width) = (offset(overridden.map_or(variable.slot, |kept| kept.beneath)), variable.ty.width());
        cells[to..to + width].copy_from_slice(&value[..width]);
        match of {
            Some(actor) => self.state.agenda.wake(actor),
            None if variable.is_param => self.state.agenda.wake_all(),
            None => {}
        }
        Ok(())
    }

    /// The running node of each of an actor's trees that has one, in the order they run.
    pub fn running_nodes(&self, actor: Actor) -> impl Iterator<Item = BranchId> {
        let branches = &self.program.branches;
        self.state.actors.row(actor).into_iter().flat_map(move |row| {
            let trees = &branches[self.program.actor_types[actor.ty()].branch].children;
            let innermost = trees.iter().map(|&tree| BranchId::from_raw(row[branches[tree].position.index()].0 as u32));
            innermost.filter(|&branch| branches[branch].kind == BranchKind::Node)
        })
    }

    /// The variables and params of an actor, or with `None` of the top level and the scenarios, and those of each of
    /// its active branches, outermost first.
    pub fn variables(&self, of: Option<Actor>) -> Vec<(BranchId, &Variable, Value)> {
        let (branches, state) = (&self.program.branches, &self.state);
        let (owner, cells, origin) = match of.map(|actor| (actor, state.actors.row(actor))) {
            Some((actor, Some(row))) => (self.program.actor_types[actor.ty()].branch, row, Region::Row.start()),
            Some((_, None)) => return Vec::new(),
            None => (BranchId::GAME, state.globals.as_slice(), Region::Global.start()),
        };
        let at = |slot: Slot| &cells[slot.index() - origin.index()..];
        let innermost = branches[owner].children.iter().map(|&root| at(branches[root].position)[0].0 as u32);
        let active = innermost.filter(|&id| id != 0).flat_map(|id| &branches[BranchId::from_raw(id)].chain);
        let declared = [&owner]
            .into_iter()
            .chain(active)
            .flat_map(|&id| branches[id].variables.iter().map(move |each| (id, each)));
        let read =
            |variable: &Variable| Value::read(variable.ty, at(variable.slot), |handle| state.actors.existing(handle));
        declared.map(|(id, variable)| (id, variable, read(variable))).collect()
    }

    /// The running copies of missions, scenario by scenario and oldest first: the number of each among its scenario's
    /// starts, and its innermost active branch.
    pub fn missions(&self) -> impl Iterator<Item = (u64, BranchId)> {
        let copies = self.state.missions.iter().flat_map(|missions| {
            missions.copies.iter().zip(missions.rows.chunks_exact(self.program.mission_cells.max(1)))
        });
        copies.map(|(&(root, copy), row)| {
            (copy, BranchId::from_raw(row[self.program.branches[root].position.index()].0 as u32))
        })
    }

    /// The variables of the active branches of the copy at this position among the [`missions`](Self::missions),
    /// outermost first.
    pub fn mission_variables(&self, position: usize) -> Vec<(BranchId, &Variable, Value)> {
        let (branches, state) = (&self.program.branches, &self.state);
        let rows = state.missions.iter().flat_map(|each| each.rows.chunks_exact(self.program.mission_cells.max(1)));
        let Some(((_, innermost), row)) = self.missions().zip(rows).nth(position) else { return Vec::new() };
        let declared =
            branches[innermost].chain.iter().flat_map(|&id| branches[id].variables.iter().map(move |each| (id, each)));
        let read = |variable: &Variable| {
            Value::read(variable.ty, &row[variable.slot.index()..], |handle| state.actors.existing(handle))
        };
        declared.map(|(id, variable)| (id, variable, read(variable))).collect()
    }

    /// The events that will arrive on the next tick, in order.
    pub fn mail(&self) -> impl Iterator<Item = Sent> {
        self.state.sent.all().map(|(_, event, cells)| {
            let [sender, receiver] = [Event::SENDER, Event::RECEIVER].map(|at| self.state.actors.existing(cells[at]));
            Sent { event, sender, receiver, text: crate::show::event(&self.program, &self.state, event, cells) }
        })
    }

    /// The same, each as its kind and its cells, which [`read`](Self::read) makes values of.
    pub fn sent(&self) -> impl Iterator<Item = (EventId, &[Cell])> {
        self.state.sent.all().map(|(_, event, cells)| (event, cells))
    }

    /// The value that these cells of this game start with.
    pub fn read(&self, ty: Type, cells: &[Cell]) -> Value {
        Value::read(ty, cells, |handle| self.state.actors.existing(handle))
    }

    /// What a text reads.
    pub fn text(&self, text: Text) -> &str {
        self.state.texts.get(&self.program, text)
    }

    /// A value of this game, by name.
    pub fn datum(&self, ty: Type, value: Value) -> Datum {
        Datum::of(&self.program, &self.state, ty, value)
    }

    /// A value as `log` would print it.
    pub fn show(&self, ty: Type, value: Value) -> String {
        let mut text = String::new();
        crate::show::value(&mut text, &self.program, &self.state, ty, value, None);
        text
    }

    /// All that decides how the game goes on.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.state.clone(), self.perception.clone())
    }

    /// As [`snapshot`](Self::snapshot), over an old one whose memory it uses. For a host that takes one on every tick.
    pub fn snapshot_into(&self, snapshot: &mut Snapshot) {
        snapshot.0.clone_from(&self.state);
        snapshot.1.clone_from(&self.perception);
    }

    /// Goes back, or forward, to a snapshot of a game of this same program. Nothing is entered or left.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), Error> {
        if !snapshot.0.has_shape_of(&self.program) {
            return Err(Error::ForeignSnapshot);
        }
        self.state.clone_from(&snapshot.0);
        self.perception.clone_from(&snapshot.1);
        self.scratch.published.is_stale = true;
        self.scratch.report.go_back_to(self.state.tick);
        Ok(())
    }

    /// A hash of all that decides how the game goes on, the same on every platform. It is made as a save is, so a load
    /// keeps it.
    pub fn hash(&self) -> u64 {
        let Self { program, state, .. } = self;
        crate::hash_of(&(crate::save::export(program, state), &state.test, &state.globals[program.global_cells..]))
    }

    /// Runs code, with the globals in the register file meanwhile.
    pub(crate) fn with_machine(&mut self, vocabulary: &mut dyn Vocabulary, run: impl FnOnce(Machine)) {
        self.with_batch(vocabulary, |machine, _| run(machine));
    }

    fn with_batch(&mut self, vocabulary: &mut dyn Vocabulary, run: impl FnOnce(Machine, &mut Batch)) {
        let Self { program, state, perception, registers, scratch, batch, interpreter } = self;
        let mut open = registers.open();
        open.write(Region::Global.start(), &state.globals);
        open[Slot::NOW] = Cell::from_num(state.tick as f64 / f64::from(program.tick_rate));
        let mut machine = Machine::new(program, state, open, scratch, vocabulary, interpreter.as_deref());
        machine.perception = perception.as_mut();
        run(machine, batch);
        let count = state.globals.len();
        state.globals.copy_from_slice(registers.open().read(Region::Global.start(), count));
    }
}

fn variable<'a>(program: &'a Program, owner: BranchId, name: &str) -> Result<(usize, &'a Variable), Error> {
    let owner = &program.branches[owner];
    let found = owner.variables.iter().enumerate().find(|(_, variable)| variable.name == name);
    found.ok_or_else(|| Error::NoVariable { owner: owner.name.clone(), name: name.into() })
}
