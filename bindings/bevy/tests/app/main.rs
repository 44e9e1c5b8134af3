//! The plugin in a headless Bevy app.

mod actors;
#[cfg(feature = "attach")]
mod attach;
mod conformance;
mod files;
mod words;
mod world;

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::ecs::message::MessageRegistry;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use fighttree_bevy::{Fight, FightFile, FightFiles, FightLog, FightPlugin, FightProblem, Fighter};

/// An app in which each update is one tick.
#[derive(Deref, DerefMut)]
struct Stage(App);

impl Stage {
    fn over(assets: AssetPlugin) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, assets, FightPlugin));
        app.insert_resource(Time::<Fixed>::from_hz(60.0)).insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
        // Messages are kept until a test takes them.
        app.insert_resource(MessageRegistry::default());
        // No time passes in an app's first update.
        app.update();
        Self(app)
    }

    fn of(text: &str) -> Self {
        let mut stage = Self::over(AssetPlugin { watch_for_changes_override: Some(false), ..default() });
        let file = stage.world_mut().add_asset(FightFile { text: text.into() });
        stage.insert_resource(FightFiles::new([file]));
        stage
    }

    fn reading(folder: &Path, names: &[&str], watches: bool) -> Self {
        let file_path = folder.to_str().unwrap().into();
        let mut stage = Self::over(AssetPlugin { file_path, watch_for_changes_override: Some(watches), ..default() });
        let files = FightFiles::new(names.iter().map(|name| stage.world().load_asset(name.to_string())));
        stage.insert_resource(files);
        stage
    }

    fn spawn(&mut self, fighter: Fighter, at: Vec3) -> Entity {
        self.world_mut().spawn((fighter, Transform::from_translation(at))).id()
    }

    /// What is logged meanwhile, and then each problem.
    fn play(&mut self, ticks: u32) -> Vec<String> {
        (0..ticks).for_each(|_| self.update());
        let logs = self.take::<FightLog>().into_iter().map(|log| log.text);
        logs.chain(self.take::<FightProblem>().into_iter().map(|problem| problem.0)).collect()
    }

    /// For what happens on other threads.
    #[expect(clippy::disallowed_methods, reason = "the clock only ends a wait that has failed")]
    fn wait_for<T>(&mut self, mut find: impl FnMut(&mut Self) -> Option<T>) -> T {
        let start = Instant::now();
        loop {
            self.update();
            if let Some(found) = find(self) {
                return found;
            }
            assert!(start.elapsed() < Duration::from_secs(60), "it never came: {:?}", self.take::<FightProblem>());
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Stops after the game's first tick.
    fn wait_for_start(&mut self) {
        self.wait_for(|stage| stage.world().contains_resource::<Fight>().then_some(()));
    }

    fn take<M: Message>(&mut self) -> Vec<M> {
        self.world_mut().resource_mut::<Messages<M>>().drain().collect()
    }

    fn fight(&mut self) -> Mut<'_, Fight> {
        self.world_mut().resource_mut()
    }

    fn transform(&mut self, entity: Entity) -> Mut<'_, Transform> {
        self.world_mut().get_mut(entity).unwrap()
    }
}

#[track_caller]
fn assert_one(lines: &[String], parts: &[&str]) {
    assert!(matches!(lines, [line] if parts.iter().all(|part| line.contains(part))), "{lines:?} lacks {parts:?}");
}
