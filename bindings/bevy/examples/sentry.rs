//! A sentry catches an intruder: `cargo run --example sentry`. It needs no window, and prints what happens.
//!
//! Edit `assets/sentry.fight` while it runs, and the sentry takes that up.

use std::time::Duration;

use bevy::app::ScheduleRunnerPlugin;
use bevy::prelude::*;
use fighttree_bevy::fighttree::{LevelBuilder, Setup};
use fighttree_bevy::{
    CuePhase, FightAppExt, FightCue, FightEvent, FightFiles, FightPlugin, FightProblem, FightSystems, FightValue,
    Fighter, WordCall,
};

/// No actor: Bevy moves it, and the sentry learns of it by a word.
#[derive(Component)]
struct Intruder;

fn main() -> AppExit {
    App::new()
        .add_plugins(MinimalPlugins.set(ScheduleRunnerPlugin::run_loop(Duration::from_secs(1) / 60)))
        .add_plugins((AssetPlugin::default(), FightPlugin))
        .insert_resource(Time::<Fixed>::from_hz(60.0))
        .add_fight_query("intruder() -> vec", intruder)
        .add_fight_action("shout(what: text)", shout)
        .add_systems(Startup, set_up)
        .add_systems(FixedUpdate, (sneak.before(FightSystems), narrate.after(FightSystems)))
        .run()
}

fn set_up(mut commands: Commands, assets: Res<AssetServer>) -> Result {
    let level = LevelBuilder::new().marker("", "beat", [-4.0, 0.0, 0.0]).marker("", "beat", [4.0, 0.0, 0.0]).build()?;
    commands.insert_resource(FightFiles::new([assets.load("sentry.fight")]).with_setup(Setup::new().level(level)));
    commands.spawn((Fighter::new("Sentry").with("earshot", 6.0), Name::new("Bernardo")));
    commands.spawn((Intruder, Transform::from_xyz(0.0, 0.0, 12.0)));
    Ok(())
}

fn sneak(mut intruder: Single<&mut Transform, With<Intruder>>, time: Res<Time>, mut exit: MessageWriter<AppExit>) {
    intruder.translation.z -= 1.5 * time.delta_secs();
    if intruder.translation.z < -12.0 {
        println!("The intruder gets away.");
        exit.write(AppExit::error());
    }
}

fn intruder(_: In<WordCall>, intruder: Single<&Transform, With<Intruder>>) -> FightValue {
    intruder.translation.into()
}

fn shout(In(call): In<WordCall>, names: Query<&Name>) -> Result {
    println!("{}: {}", names.get(call.caller()?)?, call.argument::<String>(0)?);
    Ok(())
}

fn narrate(
    mut cues: MessageReader<FightCue>,
    mut events: MessageReader<FightEvent>,
    mut problems: MessageReader<FightProblem>,
    mut exit: MessageWriter<AppExit>,
) {
    for cue in cues.read().filter(|cue| (cue.name, cue.phase) == ("animation", CuePhase::Started)) {
        println!("The sentry starts to {}.", cue.fields.get::<String>("name").unwrap_or_default());
    }
    if events.read().any(|event| event.name == "Caught") {
        println!("The intruder is caught.");
        exit.write(AppExit::Success);
    }
    for FightProblem(problem) in problems.read() {
        eprintln!("{problem}");
        exit.write(AppExit::error());
    }
}
