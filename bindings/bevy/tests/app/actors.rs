//! Entities as actors, their variables, and messages both ways.

use bevy::prelude::*;
use fighttree_bevy::{CuePhase, Fight, FightCue, FightEvent, Fighter, SendFightEvent};

use crate::{Stage, assert_one};

#[test]
fn variables_cross_both_ways() {
    let mut stage = Stage::of(r#"actor Imp { var name = ""; var home: vec; var friend: Imp; var facing = 7 }"#);
    let [first, second] = [(); 2].map(|()| stage.world_mut().spawn_empty().id());
    stage.world_mut().entity_mut(first).insert(Fighter::new("Imp").with("friend", second).with("name", "Zoë"));
    stage.world_mut().entity_mut(second).insert(Fighter::new("Imp"));
    assert_eq!(stage.play(1), [""; 0]);

    let mut fight = stage.fight();
    assert_eq!((fight.get(first, "friend"), fight.get(first, "name")), (Ok(second), Ok("Zoë".to_owned())));
    assert_eq!((fight.get(second, "friend"), fight.get(second, "facing")), (Ok(None::<Entity>), Ok(7.0)));
    fight.set(first, "home", Vec3::X).unwrap();
    assert_eq!(fight.get(first, "home"), Ok(Vec3::X));

    let refusals = [
        (fight.get::<bool>(first, "home").unwrap_err(), "cannot be read as `bool`"),
        (fight.get::<bool>(first, "hom").unwrap_err(), "`Imp.hom`"),
        (fight.set(first, "home", Vec3::NAN).unwrap_err(), "`home` is of type `vec`"),
        (fight.set(first, "friend", Entity::PLACEHOLDER).unwrap_err(), "to be an actor"),
    ];
    refusals.iter().for_each(|(error, part)| assert_one(&[error.to_string()], &[part]));
}

#[test]
fn events_are_messages_both_ways() {
    let text = "event Hit(damage: num); event Hurt(by: num)
        actor Imp { on Hit: send Hurt(event.damage * 2) to event.sender }";
    let mut stage = Stage::of(text);
    let [victim, bully] = [(); 2].map(|()| stage.spawn(Fighter::new("Imp"), Vec3::ZERO));
    stage.play(1);
    stage.take::<FightEvent>();
    stage.world_mut().write_message(SendFightEvent::new("Hit").with("damage", 3.0).to(victim).by(bully));
    stage.world_mut().write_message(SendFightEvent::new("Hit"));
    assert_one(&stage.play(1), &["`Hit` was not sent", "`damage` must be given"]);

    let [hurt] = &stage.take::<FightEvent>()[..] else { panic!("there is not one event") };
    assert_eq!((&*hurt.name, hurt.fields.get("by")), ("Hurt", Some(6.0)));
    assert_eq!((hurt.sender, hurt.receiver), (Some(victim), Some(bully)));
}

#[test]
fn a_lasting_cue_starts_changes_and_ends() {
    let text = r#"actor Imp { var glow = 1; at 0t..4t: light(brightness: glow); at 4t: sound("pop") }"#;
    let mut stage = Stage::of(text);
    let imp = stage.spawn(Fighter::new("Imp"), Vec3::ZERO);
    stage.play(2);
    stage.fight().set(imp, "glow", 2.0).unwrap();
    stage.play(4);
    let cues = stage.take::<FightCue>();
    assert!(cues.iter().all(|cue| cue.entity == Some(imp)));
    let told: Vec<_> = cues.iter().map(|cue| (cue.name, cue.phase, cue.fields.get("brightness"))).collect();
    let light = |phase, brightness: f64| ("light", phase, Some(brightness));
    let lit = [light(CuePhase::Started, 1.0), light(CuePhase::Changed, 2.0), light(CuePhase::Ended, 2.0)];
    assert_eq!(told, [&lit[..], &[("sound", CuePhase::Once, None)]].concat());
}

#[test]
fn the_program_spawns_and_despawns_entities() {
    let text = "actor Imp { body(); at 2t: despawn }; scenario S { spawn Imp(at: vec(1, 0, 2), facing: vec(1, 0, 0)) }";
    let mut stage = Stage::of(text);
    let mut fighters = stage.world_mut().query::<(Entity, &Fighter, &Transform)>();
    stage.add_observer(|added: On<Add, Fighter>, fight: Res<Fight>, mut commands: Commands| {
        let number = fight.actor(added.entity).unwrap().number();
        commands.entity(added.entity).insert(Name::new(number.to_string()));
    });
    stage.play(1);
    let (imp, fighter, transform) = fighters.single(stage.world()).unwrap();
    assert_eq!((fighter.actor_type(), transform.translation), ("Imp", Vec3::new(1.0, 0.0, 2.0)));
    assert!(transform.forward().abs_diff_eq(Vec3::X, 1e-6));
    assert_eq!(stage.world().get(imp), Some(&Name::new("1")));
    assert_eq!(stage.play(4), [""; 0]);
    assert!(stage.world().get_entity(imp).is_err() && stage.fight().actor(imp).is_none());
}

#[test]
fn an_entity_that_is_despawned_or_no_longer_a_fighter_takes_its_actor_away() {
    let mut stage = Stage::of("actor Imp {}");
    let [gone, retired, kept] = [(); 3].map(|()| stage.spawn(Fighter::new("Imp"), Vec3::ZERO));
    stage.play(1);
    stage.world_mut().despawn(gone);
    stage.world_mut().entity_mut(retired).remove::<Fighter>();
    assert_eq!(stage.play(2), [""; 0]);
    let fight = stage.fight();
    assert!(fight.game().actors().map(|actor| fight.entity(actor)).eq([Some(kept)]));
    assert!(stage.world().get_entity(retired).is_ok());
}

#[test]
fn a_fighter_that_does_not_fit_is_refused_once() {
    for (fighter, at, cause) in [
        (Fighter::new("Imp").with("helth", 1.0), Vec3::ZERO, "`Imp.helth`"),
        (Fighter::new("Imp").with("health", true), Vec3::ZERO, "`health` is of type `num`"),
        (Fighter::new("Imp"), Vec3::NAN, "`Transform` is not finite"),
    ] {
        let mut stage = Stage::of("actor Imp { var health = 1 }");
        let imp = stage.spawn(fighter, at);
        assert_one(&stage.play(3), &[&format!("entity {imp} cannot be a `Imp`"), cause]);
    }
}
