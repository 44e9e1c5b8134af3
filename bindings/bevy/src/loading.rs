//! From assets to a running game, and again whenever they change.

use std::collections::BTreeMap;

use bevy::asset::LoadState;
use bevy::prelude::*;
use fighttree::{Compiler, Error, Game, Program, Setup};

use crate::host::with_host;
use crate::roster::Roster;
use crate::{Fight, FightFile, FightReloaded, messages};

/// The files of the game to run. It is reloaded when they change, or this list does.
///
/// They are compiled at the rate of `Time<Fixed>`, rounded to whole ticks a second.
#[derive(Resource, Clone, Debug)]
#[non_exhaustive]
pub struct FightFiles {
    /// In any order. The game waits for them all.
    pub files: Vec<Handle<FightFile>>,
    /// The seed, the params and the level. It is read when a game starts.
    pub setup: Setup,
}

impl FightFiles {
    /// With [`Setup::new`].
    pub fn new(files: impl IntoIterator<Item = Handle<FightFile>>) -> Self {
        Self { files: files.into_iter().collect(), setup: Setup::new() }
    }

    /// With another setup.
    #[must_use]
    pub fn with_setup(self, setup: Setup) -> Self {
        Self { setup, ..self }
    }
}

/// What was last tried, so that nothing is compiled or reported twice.
#[derive(Default)]
pub(crate) struct Tried {
    /// Each file's text, or why it has none.
    texts: Option<Vec<Result<String, String>>>,
    tick_rate: u32,
    was_running: bool,
}

pub(crate) fn take_up_files(world: &mut World, mut tried: Local<Tried>) {
    let is_running = world.contains_resource::<Fight>();
    let Some(files) = world.get_resource_ref::<FightFiles>() else { return };
    let was_running = std::mem::replace(&mut tried.was_running, is_running);
    if !is_running && (was_running || files.is_changed()) {
        tried.texts = None;
    }
    let Some(texts) = files.files.iter().map(|file| text(world, file)).collect::<Option<Vec<_>>>() else { return };
    let tick_rate = world.resource::<Time<Fixed>>().timestep().as_secs_f64().recip().round() as u32;
    let is_same = |old: &Vec<Result<String, String>>| {
        old.iter().map(|text| text.as_deref()).eq(texts.iter().map(|text| text.as_ref().copied()))
    };
    if tick_rate == tried.tick_rate && tried.texts.as_ref().is_some_and(is_same) {
        return;
    }
    let program = compile(&files.files, &texts, tick_rate);
    let setup = files.setup.clone();
    tried.texts = Some(texts.into_iter().map(|text| text.map(String::from)).collect());
    tried.tick_rate = tick_rate;

    let result = program.and_then(|program| {
        program.warnings().iter().for_each(|warning| tracing::warn!("{warning}"));
        if is_running { reload(world, &program) } else { start(world, &program, &setup) }
    });
    result.unwrap_or_else(|error| messages::report(world, error));
    tried.was_running = world.contains_resource::<Fight>();
}

/// `None` while it loads.
fn text<'w>(world: &'w World, file: &Handle<FightFile>) -> Option<Result<&'w str, String>> {
    if let Some(loaded) = world.resource::<Assets<FightFile>>().get(file) {
        return Some(Ok(&loaded.text));
    }
    match world.resource::<AssetServer>().load_state(file) {
        LoadState::Failed(error) => Some(Err(error.to_string())),
        _ => None,
    }
}

fn compile(files: &[Handle<FightFile>], texts: &[Result<&str, String>], tick_rate: u32) -> Result<Program, Error> {
    let mut compiler = Compiler::new().tick_rate(tick_rate);
    for (number, (file, text)) in (1..).zip(files.iter().zip(texts)) {
        let name = file.path().map_or_else(|| format!("file {number}"), ToString::to_string);
        compiler = compiler.file(name, text.clone().map_err(Error::File)?);
    }
    compiler.compile()
}

fn start(world: &mut World, program: &Program, setup: &Setup) -> Result<(), Error> {
    let mut roster = Roster::default();
    let game = with_host(world, &mut roster, program.clone(), |host| Game::new(program, setup, host));
    let game = game.inspect_err(|_| roster.members.values().for_each(|member| _ = world.try_despawn(member.entity)))?;
    world.insert_resource(Fight { game, roster, lasting: BTreeMap::new() });
    Ok(())
}

fn reload(world: &mut World, program: &Program) -> Result<(), Error> {
    world.resource_scope(|world, fight: Mut<Fight>| {
        let Fight { game, roster, .. } = fight.into_inner();
        let lost = with_host(world, roster, program.clone(), |host| game.reload(program, host))?;
        roster.refused.clear();
        lost.iter().for_each(|loss| tracing::warn!("not kept: {loss}"));
        world.write_message(FightReloaded { lost });
        Ok(())
    })
}
