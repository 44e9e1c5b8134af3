//! Assets that load, fail to, and change.

use std::fs;

use bevy::prelude::*;
use fighttree_bevy::{Fight, FightFile, FightFiles, FightProblem, FightReloaded, Fighter};

use crate::{Stage, assert_one};

fn counter(step: u32) -> String {
    format!("actor Imp {{ var total = 0; var step = 0; every 1t: {{ total += 1; step = {step} }} }}")
}

fn edit(stage: &mut Stage, text: &str) {
    let file = stage.world().resource::<FightFiles>().files[0].id();
    stage.world_mut().resource_mut::<Assets<FightFile>>().insert(file, FightFile { text: text.into() }).unwrap();
}

#[test]
fn a_saved_file_is_taken_up_and_a_wrong_one_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("imp.fight");
    fs::write(&file, counter(1)).unwrap();
    let mut stage = Stage::reading(folder.path(), &["imp.fight"], true);
    let imp = stage.spawn(Fighter::new("Imp").with("total", 1e6), Vec3::ZERO);
    stage.wait_for_start();

    fs::write(&file, "\nactor Imp { wait(3) }").unwrap();
    let FightProblem(problem) = stage.wait_for(|stage| stage.take().pop());
    assert!(problem.starts_with("imp.fight:2:18: error: "), "{problem}");
    assert_eq!((stage.play(2).len(), stage.fight().get(imp, "step")), (0, Ok(1.0)));

    fs::write(&file, counter(2)).unwrap();
    stage.wait_for(|stage| stage.take::<FightReloaded>().pop());
    stage.play(2);
    assert_eq!(stage.fight().get(imp, "step"), Ok(2.0));
    assert!(stage.fight().get::<f64>(imp, "total").unwrap() > 1e6);
}

#[test]
fn a_file_that_is_missing_or_not_text_is_named_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("binary.fight"), [0xff]).unwrap();
    for name in ["missing.fight", "binary.fight"] {
        let mut stage = Stage::reading(folder.path(), &[name], false);
        let FightProblem(problem) = stage.wait_for(|stage| stage.take().pop());
        assert!(problem.contains(name), "{problem}");
        assert_eq!((stage.play(3).len(), stage.world().contains_resource::<Fight>()), (0, false));
    }
}

#[test]
fn an_edit_takes_away_the_actors_that_it_has_no_type_for_and_admits_those_that_it_has() {
    let mut stage = Stage::of("actor Imp {}");
    let [imp, ogre] = ["Imp", "Ogre"].map(|name| stage.spawn(Fighter::new(name), Vec3::ZERO));
    assert_one(&stage.play(3), &[&ogre.to_string(), "no actor type `Ogre`"]);

    edit(&mut stage, r#"actor Ogre { log("here") }"#);
    assert_eq!(stage.play(3), ["here"]);
    assert_one(&stage.take::<FightReloaded>()[0].lost, &["Imp"]);
    assert!(stage.world().get_entity(imp).is_err());
}

#[test]
fn removing_the_game_starts_it_afresh() {
    let mut stage = Stage::of(r#"actor Imp { log("{self} wakes") }"#);
    stage.spawn(Fighter::new("Imp"), Vec3::ZERO);
    assert_eq!(stage.play(3), ["Imp#1 wakes"]);
    stage.world_mut().remove_resource::<Fight>();
    assert_eq!(stage.play(3), ["Imp#1 wakes"]);
}

#[test]
fn a_second_is_as_many_ticks_as_the_fixed_step_makes_it() {
    let mut stage = Stage::of(r#"scenario S { at 1s: log("now") }"#);
    stage.insert_resource(Time::<Fixed>::from_hz(20.0));
    assert_eq!([stage.play(20).len(), stage.play(1).len()], [0, 1]);
}
