//! Starts a game from a save: its actors, variables, settings and mail.

use std::collections::BTreeMap;
use std::sync::Arc;

use fighttree_program::{ActorTypeId, BranchId, Cell, Program, Region, Slot};

use super::frames::Filler;
use super::losses::{Loss, Losses, dotted};
use super::{Fate, Save, SavedActor, SavedScenario, SavedVariable};
use crate::machine::Machine;
use crate::state::State;
use crate::turn::Turn;
use crate::{Actor, Error, Runtime, Setup, Stage, Stream, Vocabulary, limits};

/// No game runs for so many ticks, and sums of numbers below this do not overflow.
pub(super) const LARGEST_COUNT: u64 = 1 << 52;

impl Runtime {
    /// The game by name, for a file or for another program.
    ///
    /// # Errors
    ///
    /// A game that runs a test cannot be saved.
    pub fn save(&mut self, vocabulary: &mut dyn Vocabulary) -> Result<Save, Error> {
        if self.state.test.is_some() {
            return Err(Error::InTest);
        }
        let mut save = super::export(&self.program, &self.state);
        // Working a starting value out may keep a text or take a list, which the game must not notice.
        let untouched = self.state.clone();
        self.with_machine(vocabulary, |mut machine| {
            mark_followers(&mut machine, BranchId::GAME, &mut save.variables);
            for (actor, saved) in machine.state.actors.all().into_iter().zip(&mut save.actors) {
                machine.take_up(actor);
                machine.stream = Slot::STREAM;
                let life = machine.program.actor_types[actor.ty()].branch;
                mark_followers(&mut machine, life, &mut saved.life.variables);
            }
        });
        self.state = untouched;
        Ok(save)
    }

    /// Starts a game from a save of this program or of another version of it, and says what could not be kept.
    ///
    /// The save's seed counts, and the setup's bot. The setup's settings go on top of the save's.
    pub fn load(
        program: Arc<Program>,
        save: &Save,
        setup: &Setup,
        vocabulary: &mut dyn Vocabulary,
    ) -> Result<(Self, Vec<Loss>), Error> {
        Ok(Loader::new(program, save, setup)?.finish(vocabulary))
    }

    /// Takes up a changed program between two ticks, and says what could not be kept. An error changes nothing.
    ///
    /// Handles and ids belong to a program, so a host must look its own up again: see [`Vocabulary::reloaded`].
    pub fn reload(
        &mut self,
        program: Arc<Program>,
        setup: &Setup,
        vocabulary: &mut dyn Vocabulary,
    ) -> Result<Vec<Loss>, Error> {
        Loader::new(Arc::clone(&program), &self.save(vocabulary)?, setup)?;
        let mut losses = self.make_way(&program, vocabulary);
        let save = self.save(vocabulary)?;
        let loader = Loader::new(Arc::clone(&program), &save, setup)?;
        vocabulary.reloaded(&program);
        let (runtime, more) = loader.finish(vocabulary);
        *self = runtime;
        losses.extend(more);
        Ok(losses)
    }
}

fn mark_followers(machine: &mut Machine, owner: BranchId, saved: &mut [SavedVariable]) {
    let variables = machine.program.branches[owner].variables.iter().zip(saved).enumerate();
    for (position, (variable, saved)) in variables.filter(|(_, (variable, _))| variable.is_param) {
        let (slot, width) = (variable.slot, variable.ty.width());
        let own = machine.registers.read(slot, width).to_vec();
        saved.follows = machine.start_again(owner, position) && machine.registers.read(slot, width) == own;
        machine.registers.write(slot, &own);
    }
}

/// A load that has made the game's actors, and waits for a vocabulary with state of its own to load that.
pub struct Loader<'s> {
    runtime: Runtime,
    save: &'s Save,
    /// The handle of each actor that has been named, by its number.
    handles: BTreeMap<u32, Actor>,
    losses: Losses,
}

impl<'s> Loader<'s> {
    /// Does all of [`Runtime::load`] that can fail.
    pub fn new(program: Arc<Program>, save: &'s Save, setup: &Setup) -> Result<Self, Error> {
        if setup.test.is_some() {
            return Err(Error::InTest);
        }
        check(save).map_err(Error::BadSave)?;
        let mut state = State::new(&program, &Setup { seed: save.seed, settings: Vec::new(), ..setup.clone() })?;
        state.tick = save.tick;
        for text in &save.texts {
            state.texts.keep(&program, text);
        }
        let mut loader = Self {
            runtime: Runtime::of(program, state, setup)?,
            save,
            handles: BTreeMap::new(),
            losses: Losses::default(),
        };
        if save.tick_rate != loader.runtime.program.tick_rate {
            loader
                .lose(format!("the tick rate was {}, and what is under way keeps its count of ticks", save.tick_rate));
        }
        if let Some(bot) = save.bot.as_ref().filter(|bot| !loader.runtime.program.bots.raw.contains(bot)) {
            loader.lose(format!("the bot `{bot}` is gone"));
        }
        loader.make_actors()?;
        loader.take_settings(setup)?;
        Ok(loader)
    }

    fn make_actors(&mut self) -> Result<(), Error> {
        let program = Arc::clone(&self.runtime.program);
        let types: BTreeMap<_, _> =
            program.actor_types.iter_enumerated().skip(1).map(|(id, ty)| (&ty.name, id)).collect();
        let mut actors = Vec::new();
        for saved in &self.save.actors {
            let actor = self.actor(saved.number, types.get(&saved.life.path).copied(), saved.row as usize)?;
            if actor.ty() != ActorTypeId::ANY {
                actors.push((actor, saved.fate == Fate::Departed));
            } else if saved.fate != Fate::Departed {
                self.lose(format!("the actor type `{}` is gone, and its actor with it", saved.life.path));
            }
        }
        self.runtime.state.actors.recreate(&program, self.save.spawned, &actors)
    }

    fn take_settings(&mut self, setup: &Setup) -> Result<(), Error> {
        let program = Arc::clone(&self.runtime.program);
        for saved in &self.save.settings {
            let owner = saved
                .owner
                .as_ref()
                .map_or(Some(BranchId::GAME), |name| program.actor_type(name).map(|ty| program.actor_types[ty].branch));
            let found = owner.and_then(|owner| {
                let variables = &program.branches[owner].variables;
                let position =
                    variables.iter().position(|variable| variable.is_param && variable.name == saved.name)?;
                Some((owner, (position, self.stage().value_of(variables[position].ty, &saved.value)?.cells())))
            });
            match found {
                Some((owner, given)) => self.runtime.state.set(owner, given),
                None => {
                    let name = dotted(saved.owner.as_deref().unwrap_or_default(), &saved.name);
                    self.lose(format!("`{name}` was set from outside, and is gone or has another type"));
                }
            }
        }
        setup.settings.iter().try_for_each(|setting| self.runtime.state.add_setting(&program, setting))
    }

    /// The program that it loads into.
    pub fn program(&self) -> &Arc<Program> {
        &self.runtime.program
    }

    /// The game so far, to keep texts in and to ask which actors exist.
    pub fn stage(&mut self) -> Stage<'_> {
        self.runtime.stage()
    }

    /// The handle here of an actor of the saved game, which may be long gone. `ty` is `None` if its type is.
    pub fn actor(&mut self, number: u32, ty: Option<ActorTypeId>, row: usize) -> Result<Actor, Error> {
        // The actors without a type share that of `actor`, so they must not share rows.
        let (ty, row) = ty.map_or((ActorTypeId::ANY, self.handles.len() % limits::ACTORS), |ty| (ty, row));
        let actor =
            Actor::new(number, ty, row).filter(|_| (1..=self.save.spawned).contains(&number) && row < limits::ACTORS);
        Ok(*self.handles.entry(number).or_insert(actor.ok_or(Error::BadSave("an actor was never spawned"))?))
    }

    /// Adds to what could not be kept.
    pub fn lose(&mut self, message: String) {
        self.losses.add(message);
    }

    /// Puts the rest of the save in. Lasting words that it has no place for are [abandoned](Vocabulary::abandon).
    pub fn finish(self, vocabulary: &mut dyn Vocabulary) -> (Runtime, Vec<Loss>) {
        let Self { mut runtime, save, handles, mut losses } = self;
        runtime.with_machine(vocabulary, |machine| {
            let mut observer = ();
            let mut filler = Filler::new(Turn::new(machine, &mut observer), &mut losses);
            let actors = save.actors.iter().map(|saved| (handles[&saved.number], saved));
            let (actors, typeless): (Vec<_>, Vec<_>) = actors.partition(|(actor, _)| actor.ty() != ActorTypeId::ANY);
            for (actor, saved) in typeless {
                filler.drop_actor(actor, saved);
            }
            filler.game(save, &actors);
        });
        (runtime, losses.finish())
    }
}

/// What no game could have saved, and would do harm.
fn check(save: &Save) -> Result<(), &'static str> {
    let is_sane =
        |scenario: &SavedScenario| scenario.started < LARGEST_COUNT && scenario.missions.len() <= limits::MISSIONS;
    if save.tick >= LARGEST_COUNT {
        Err("it is past the last tick")
    } else if !save.actors.is_sorted_by(|a, b| a.number < b.number) {
        Err("its actors are out of order")
    } else if !save.scenarios.iter().all(is_sane) || save.mail.len() > limits::EVENTS {
        Err("it has too many missions or events")
    } else {
        Ok(())
    }
}

impl Filler<'_, '_> {
    /// Values go in before any code runs, as a starting value may read any of them.
    fn game(&mut self, save: &Save, actors: &[(Actor, &SavedActor)]) {
        let program = self.turn.machine.program;
        let life = |actor: Actor| program.actor_types[actor.ty()].branch;
        self.take_stream(BranchId::GAME, save.stream);
        let new_globals = self.variables(BranchId::GAME, "", &save.variables);
        let mut new_variables = Vec::new();
        for &(actor, saved) in actors {
            self.turn.begin_turn(actor);
            self.turn.machine.registers[Slot::STREAM] = Cell(saved.stream);
            self.turn.machine.registers[Slot::FIRST_TICK] = Cell(save.tick.saturating_sub(saved.life.age));
            new_variables.push(self.variables(life(actor), &saved.life.path, &saved.life.variables));
            self.turn.machine.put_back();
        }

        let start = |filler: &mut Self, which: fn(&super::frames::Unstarted) -> &[usize]| {
            filler.turn.machine.stream = program.branches[BranchId::GAME].stream.unwrap_or(Slot::STREAM);
            filler.start(BranchId::GAME, which(&new_globals));
            for (&(actor, _), unstarted) in actors.iter().zip(&new_variables) {
                filler.turn.begin_turn(actor);
                filler.start(life(actor), which(unstarted));
                filler.turn.machine.put_back();
            }
        };
        start(self, |unstarted| &unstarted.new);
        save.scenarios.iter().for_each(|scenario| self.scenario(scenario));
        self.turn.machine.work_out_shared_values();
        for &(actor, saved) in actors.iter().filter(|(_, saved)| saved.fate != Fate::Departed) {
            self.actor(actor, saved);
        }
        // A param was found to follow the program with all else in place, so only then does it come out the same.
        start(self, |unstarted| &unstarted.following);

        for (audience, saved) in &save.mail {
            let Some((event, cells)) = self.event_on_its_way(saved) else { continue };
            self.turn.machine.state.sent.add(event, *audience, cells);
        }
    }

    fn take_stream(&mut self, owner: BranchId, saved: u64) {
        if let Some(stream) = self.turn.machine.program.branches[owner].stream {
            self.turn.machine.registers[stream] = Cell(saved);
            self.turn.machine.stream = stream;
        }
    }

    fn scenario(&mut self, saved: &SavedScenario) {
        let program = self.turn.machine.program;
        let scenarios = &program.branches[BranchId::GAME].children;
        let position = scenarios.iter().position(|&id| program.branches[id].name == saved.life.path);
        let is_free =
            |position: &usize| self.turn.machine.innermost(program.branches[scenarios[*position]].position).is_none();
        let Some(position) = position.filter(is_free) else {
            self.losses.add_branch("", &saved.life.path);
            return std::iter::once(&saved.life)
                .chain(saved.missions.iter().flat_map(|(_, frames)| frames))
                .for_each(|frame| self.drop_frame(frame));
        };
        self.take_stream(scenarios[position], saved.stream);
        self.frame(scenarios[position], "", &saved.life);
        self.turn.machine.state.missions[position].started = saved.started;
        for (copy, frames) in &saved.missions {
            self.turn.machine.registers.clear(Region::Row.start(), program.mission_cells);
            let Some(root) = self.chain(BranchId::GAME, "", frames) else { continue };
            let machine = &mut self.turn.machine;
            let missions = &mut machine.state.missions[position];
            missions.copies.push((root, *copy));
            missions.rows.extend(machine.registers.read(Region::Row.start(), program.mission_cells));
        }
        self.records(BranchId::GAME, &saved.records);
    }

    fn actor(&mut self, actor: Actor, saved: &SavedActor) {
        let (ty, program) = (self.turn.begin_turn(actor), self.turn.machine.program);
        self.caller = Some(actor);
        for bot in program.branches[ty.branch].children[..ty.bots].iter().map(|&bot| &program.branches[bot]) {
            let stream = saved.bots.iter().find(|(name, _)| *name == bot.name).map(|&(_, stream)| stream);
            if let Some(slot) = bot.stream {
                self.turn.machine.registers[slot] =
                    Cell(stream.unwrap_or(Stream::named(saved.stream, bot.name.as_bytes()).0));
            }
        }
        self.times_and_tracks(ty.branch, &ty.name, &saved.life);
        for frames in &saved.trees {
            self.chain(ty.branch, &ty.name, frames);
        }
        self.records(ty.branch, &saved.records);
        if let Some(frozen) = ty.frozen {
            self.turn.machine.registers[frozen] = Cell(saved.frozen);
            for held in &saved.held {
                let Some((event, cells)) = self.event_on_its_way(held) else { continue };
                let machine = &mut self.turn.machine;
                let hold = |list: &mut _| crate::mail::hold(list, event, &cells);
                machine.state.shelf.edit_or_create(&mut machine.registers[frozen.plus(1)], hold);
            }
        } else if saved.frozen > 0 || !saved.held.is_empty() {
            self.losses.add(format!("`{}` was frozen, and has no `freeze` any more", ty.name));
        }
        if saved.fate == Fate::Doomed {
            self.turn.machine.state.actors.doom(actor);
        }
        self.turn.machine.put_back();
    }

    fn drop_actor(&mut self, actor: Actor, saved: &SavedActor) {
        self.caller = Some(actor);
        saved.trees.iter().flatten().chain([&saved.life]).for_each(|frame| self.drop_frame(frame));
        self.caller = None;
        if saved.fate != Fate::Departed {
            self.turn.machine.vocabulary.left(actor);
        }
        self.turn.machine.vocabulary.gone(actor);
    }
}
