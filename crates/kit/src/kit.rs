//! The vocabulary of one running game, as its host holds it.

use std::sync::Arc;

use fighttree_nav::Navigator;
use fighttree_program::{IndexVec, Origin, Program, WordId};
use fighttree_runtime::{Actor, Runtime, Stage, To, Vocabulary, hash_of};
use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};

use crate::events::{Event, Post};
use crate::skill::Human;
use crate::state::State;
use crate::words::{self, Function};
use crate::world::{Order, Request, Scratch, World};
use crate::{Body, Cue, Error, Host, Lasting, Layout, Look, Moment, Outcome, Seat, Shot, Words, objects};

/// Supplies the standard words to one game, and keeps their state.
pub struct Kit {
    pub(crate) state: State,
    /// From the first tick under a skill.
    pub(crate) human: Option<Human>,
    pub(crate) layout: Arc<Layout>,
    /// The layout's, with the walls that tests have added.
    pub(crate) navigator: Navigator,
    /// `None` for the game's own `extern`s.
    pub(crate) functions: IndexVec<WordId, Option<Function>>,
    pub(crate) post: Post,
    pub(crate) tick_rate: u32,
    /// Eyes look at everyone on every tick only if the game can ask what they saw before.
    pub(crate) remembers_sightings: bool,
    pub(crate) moments: Vec<Cue<Moment>>,
    pub(crate) scratch: Scratch,
}

/// All that a [`Kit`] and its runtime remember.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    trees: fighttree_runtime::Snapshot,
    world: State,
    human: Option<Human>,
}

impl Snapshot {
    /// The level that it was taken in, as `load_level` named it; `None` for the one that the game started in.
    pub fn level(&self) -> Option<&str> {
        self.world.level.as_deref()
    }
}

impl Kit {
    /// Matches the words that a program uses to their functions.
    pub fn new(program: &Program, layout: Arc<Layout>) -> Result<Self, Error> {
        let functions = program.words.iter().map(|word| match word.origin {
            Origin::Library => {
                words::find(program, word).map(Some).ok_or_else(|| Error::UnknownWord(word.name.clone()))
            }
            _ => Ok(None),
        });
        Ok(Self {
            state: State::default(),
            human: None,
            navigator: layout.navigator().clone(),
            layout,
            functions: functions.collect::<Result<_, _>>()?,
            post: Post::new(program)?,
            tick_rate: program.tick_rate,
            remembers_sightings: program.words.iter().any(|word| words::MEMORIES.contains(&word.name.as_str())),
            moments: Vec::new(),
            scratch: Scratch::default(),
        })
    }

    /// The vocabulary to give to the runtime. `externs` supplies the words that the game declares itself.
    pub fn words<'a>(&'a mut self, host: &'a mut dyn Host, externs: &'a mut dyn Vocabulary) -> Words<'a> {
        Words::new(self, host, externs)
    }

    /// Spawns the level's objects whose class is an actor type, before the game's first tick.
    pub fn populate(
        &mut self,
        runtime: &mut Runtime,
        host: &mut dyn Host,
        externs: &mut dyn Vocabulary,
    ) -> Result<(), Error> {
        let layout = Arc::clone(&self.layout);
        objects::spawn(&layout.level().objects, runtime, &mut self.words(host, externs))
    }

    /// Comes before the runtime's tick: people's input reaches the actors in their seats.
    pub fn begin_tick(&mut self) {
        self.moments.clear();
        self.scratch.incidents.clear();
        self.scratch.noises.clear();
        if let Some(human) = &mut self.human {
            human.keep_hold(&mut self.state);
        }
        self.state.take_input();
    }

    /// Comes after the runtime's tick, as step 5: the world moves, and its senses look.
    pub fn move_world(&mut self, stage: Stage, host: &mut dyn Host) {
        World::new(self, stage, host).step();
    }

    /// The level that `load_level` has asked for on this tick, and that the host is now to [`enter`](Self::enter).
    pub fn next_level(&self) -> Option<&str> {
        self.state.next_level.as_deref()
    }

    /// Changes to the [`next_level`](Self::next_level), and spawns its objects.
    pub fn enter(
        &mut self,
        layout: Arc<Layout>,
        runtime: &mut Runtime,
        host: &mut dyn Host,
        externs: &mut dyn Vocabulary,
    ) -> Result<(), Error> {
        let Some(name) = self.state.next_level.take() else { return Ok(()) };
        let mut stage = runtime.stage();
        let event = Event::LevelLoaded { name: stage.keep_text(&name) };
        self.post.send(&mut stage, None, To::All, event);
        self.state.level = Some(name);
        self.state.shots.clear();
        self.state.walls.clear();
        self.set_layout(layout, host)?;
        self.populate(runtime, host, externs)
    }

    /// Swaps the level under a running game, as an editor does when a wall or a rail's point has moved. Walkers find
    /// new paths and riders their new place. Nothing is spawned.
    pub fn set_layout(&mut self, layout: Arc<Layout>, host: &mut dyn Host) -> Result<(), Error> {
        let mut navigator = layout.navigator().clone();
        navigator.set_walls(&self.state.walls)?;
        host.set_walls(&self.state.walls);
        (self.layout, self.navigator) = (layout, navigator);
        self.state.requests.push(Request::Replan);
        Ok(())
    }

    /// The level that is being played.
    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    /// The outlines of the walls that a test has added to it.
    pub fn walls(&self) -> &[Vec<DVec2>] {
        &self.state.walls
    }

    /// A seat, counted from 1, to give it a person's input.
    pub fn seat(&mut self, number: u32) -> &mut Seat {
        self.state.seats.entry(number).or_default()
    }

    /// The actor that has a seat.
    pub fn seated(&self, number: u32) -> Option<Actor> {
        self.state.seated(number)
    }

    /// Whether a person sits in a seat, in place of the bot.
    pub fn is_taken(&self, seat: u32) -> bool {
        self.taken_seat(seat).is_some()
    }

    /// A seat, if a person sits in it.
    pub fn taken_seat(&self, seat: u32) -> Option<&Seat> {
        self.state.seats.get(&seat).filter(|seat| seat.taken)
    }

    /// The first `win()` or `lose()`. The game can be ticked on after it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome
    }

    /// The last value given to each `metric`, in the order of their names.
    pub fn metrics(&self) -> impl Iterator<Item = (&str, f64)> {
        self.state.metrics.iter().map(|(name, &value)| (name.as_str(), value))
    }

    /// The cues that the last tick gave, in order.
    pub fn cues(&self) -> &[Cue<Moment>] {
        &self.moments
    }

    /// The lasting cues that are running, oldest first, each with a number that no other has had in this game.
    pub fn lasting_cues(&self) -> impl Iterator<Item = (u64, &Cue<Lasting>)> {
        self.state.cues.iter().map(|(ticket, cue)| (ticket.get(), cue))
    }

    /// Where an actor is, if anything has placed it or given it a body.
    pub fn body(&self, actor: Actor) -> Option<&Body> {
        self.state.bodies.get(actor)
    }

    /// Every [`body`](Self::body). That of a despawned actor stays for one more tick, with no build and no look.
    pub fn bodies(&self) -> impl Iterator<Item = &Body> {
        self.state.bodies.iter().map(|(_, body)| body)
    }

    /// An actor's latest `look`.
    pub fn look(&self, actor: Actor) -> Option<&Look> {
        self.state.looks.latest(actor)
    }

    /// The range in metres, and the whole cone in degrees, of an actor's latest `eyes`.
    pub fn eyes(&self, actor: Actor) -> Option<(f64, f64)> {
        self.state.eyes.latest(actor).map(|eyes| (eyes.range, eyes.angle))
    }

    /// The corners ahead on the path that an actor is walking.
    pub fn path(&self, actor: Actor) -> &[DVec3] {
        self.state.movers.get(actor).map_or(&[], |mover| mover.route.corners())
    }

    /// The reach in metres, and the whole cone in degrees, of each `collision` that an actor is running.
    pub fn blows(&self, actor: Actor) -> impl Iterator<Item = (f64, f64)> {
        self.state.strikes.of(actor).map(|strike| (strike.reach, 2.0 * libm::acos(strike.cone).to_degrees()))
    }

    /// Whether `ride` is the drive that has an actor's body.
    pub fn is_riding(&self, actor: Actor) -> bool {
        self.state.drives.latest(actor).is_some_and(|drive| matches!(drive.order, Order::Ride(_)))
    }

    /// Where the last tick's noises were made, and how many metres each carries.
    pub fn noises(&self) -> &[(DVec3, f64)] {
        &self.scratch.noises
    }

    /// The projectiles in the air.
    pub fn shots(&self) -> &[Shot] {
        &self.state.shots
    }

    /// All that decides how the game goes on.
    pub fn snapshot(&self, runtime: &Runtime) -> Snapshot {
        Snapshot { trees: runtime.snapshot(), world: self.state.clone(), human: self.human.clone() }
    }

    /// Goes to a snapshot. `layout` is that of its [`level`](Snapshot::level). An error changes nothing.
    pub fn restore(
        &mut self,
        snapshot: &Snapshot,
        layout: Arc<Layout>,
        runtime: &mut Runtime,
        host: &mut dyn Host,
    ) -> Result<(), Error> {
        let mut navigator =
            if Arc::ptr_eq(&layout, &self.layout) { &self.navigator } else { layout.navigator() }.clone();
        navigator.set_walls(&snapshot.world.walls)?;
        runtime.restore(&snapshot.trees)?;
        host.set_walls(&snapshot.world.walls);
        (self.layout, self.navigator) = (layout, navigator);
        self.state.clone_from(&snapshot.world);
        self.human.clone_from(&snapshot.human);
        self.moments.clear();
        self.scratch.noises.clear();
        Ok(())
    }

    /// A hash of all that a snapshot holds beside the runtime's state, the same on every platform.
    pub fn hash(&self) -> u64 {
        hash_of(&self.state)
    }
}
