//! Systems as `extern` words.

use bevy::prelude::*;
use fighttree_bevy::fighttree::Progress;
use fighttree_bevy::{Fight, FightAppExt, FightValue, Fighter, SendFightEvent, WordCall};

use crate::{Stage, assert_one};

#[derive(Component)]
struct Stamina(f64);

/// Who has stopped walking.
#[derive(Resource, Default)]
struct Stops(Vec<Entity>);

fn stamina(In(call): In<WordCall>, staminas: Query<&Stamina>) -> Result<FightValue> {
    Ok(staminas.get(call.caller()?).map_err(|_| "it has no stamina")?.0.into())
}

fn walk(In(call): In<WordCall>, mut transforms: Query<&mut Transform>) -> Result<Progress> {
    let x = &mut transforms.get_mut(call.caller()?)?.into_inner().translation.x;
    *x += call.argument::<f32>(0)?;
    Ok(if *x >= 1.0 { Progress::Done } else { Progress::Running })
}

fn with_walking(text: &str) -> Stage {
    let mut stage = Stage::of(&format!("extern track walk(live step: num); extern query stamina() -> num\n{text}"));
    let stop = |In(call): In<WordCall>, mut stops: ResMut<Stops>| stops.0.extend(call.entity);
    stage.init_resource::<Stops>().add_fight_track("walk(step: num)", walk, stop);
    stage.add_fight_query("stamina() -> num", stamina);
    stage
}

#[test]
fn queries_sets_and_actions_are_systems() {
    let text = r#"
        extern query stamina() -> num
        extern query rested() -> set Imp
        extern action ring(times: num)
        event Rung(times: num)
        actor Imp { at 1t: if self == pick(rested by 1) { ring(stamina) } }
        scenario S { on Rung: log("{event.times} by {event.sender}") }"#;
    fn rested(_: In<WordCall>, rested: Query<Entity, With<Stamina>>) -> Vec<FightValue> {
        rested.iter().map(FightValue::from).collect()
    }
    fn ring(In(call): In<WordCall>, mut events: MessageWriter<SendFightEvent>) -> Result {
        events.write(SendFightEvent::new("Rung").with("times", call.argument::<f64>(0)?).by(call.caller()?));
        Ok(())
    }
    let mut stage = Stage::of(text);
    stage.add_fight_query("stamina() -> num", stamina).add_fight_set("rested() -> set Imp", rested);
    stage.add_fight_action("ring(times: num)", ring);
    stage.spawn(Fighter::new("Imp"), Vec3::ZERO);
    stage.world_mut().spawn((Fighter::new("Imp"), Stamina(3.0)));
    assert_eq!(stage.play(3), ["3 by Imp#2"]);
}

#[test]
fn a_track_moves_its_entity_until_it_is_done_and_is_then_stopped() {
    let mut stage = with_walking(r#"actor Imp { { walk(0.25); log("{position.x}") } }"#);
    let imp = stage.spawn(Fighter::new("Imp"), Vec3::ZERO);
    assert_eq!((stage.play(3).len(), stage.world().resource::<Stops>().0.len()), (0, 0));
    assert_eq!(stage.play(3), ["0.75"]);
    assert_eq!(stage.transform(imp).translation, Vec3::X);
    assert_eq!(stage.world().resource::<Stops>().0, [imp]);
}

#[test]
fn a_despawned_entity_has_its_track_stopped_and_no_fault() {
    let mut stage = with_walking("actor Imp { walk(stamina) }");
    let imp = stage.world_mut().spawn((Fighter::new("Imp"), Stamina(0.01))).id();
    stage.play(2);
    stage.world_mut().despawn(imp);
    assert_eq!(stage.play(3), [""; 0]);
    assert_eq!(stage.world().resource::<Stops>().0, [imp]);
}

#[test]
fn an_error_is_the_words_failure() {
    let mut stage = with_walking(r#"actor Imp { log("{stamina}") }"#);
    stage.spawn(Fighter::new("Imp"), Vec3::ZERO);
    assert_one(&stage.play(2), &["file 1:2:", "it has no stamina"]);
}

#[test]
fn a_word_cannot_call_back_into_its_game() {
    let mut stage = Stage::of("extern action meddle(); scenario S { meddle() }");
    stage.add_fight_action("meddle()", |_: In<WordCall>, _: ResMut<Fight>| {});
    assert_one(&stage.play(2), &["meddle", "its system did not run"]);
}

#[test]
fn missing_and_unfit_words_keep_the_game_from_starting() {
    let mut stage = Stage::of("extern action hide(); extern action hum(pitch: num); scenario S { hide(); hum(1) }");
    stage.add_fight_action("hum(pitch: text)", |_: In<WordCall>| {});
    assert_one(
        &stage.play(3),
        &["`action hide()`, and the host does not", "the host supplies `action hum(pitch: text)`"],
    );
    assert!(!stage.world().contains_resource::<Fight>());
}
