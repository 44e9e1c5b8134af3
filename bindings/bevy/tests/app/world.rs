//! The standard vocabulary, over transforms and an app's own physics.

use bevy::prelude::*;
use fighttree_bevy::fighttree::{Bump, Hit, LevelBuilder, Setup};
use fighttree_bevy::{FightAppExt, FightFiles, Fighter, Moves};

use crate::Stage;

/// Across the world, at this x.
#[derive(Resource)]
struct Wall(f64);

fn cast(In((from, to)): In<(Vec3, Vec3)>, wall: Res<Wall>) -> Option<Hit> {
    let share = (wall.0 as f32 - from.x) / (to.x - from.x);
    let point = from.lerp(to, share).as_dvec3().into();
    (0.0..=1.0).contains(&share).then_some(Hit { point, normal: [(f64::from(from.x) - wall.0).signum(), 0.0, 0.0] })
}

fn slide(InMut(moves): InMut<Moves>, wall: Res<Wall>) {
    for (_, body) in &mut moves.bodies {
        (body.velocity[1], body.grounded) = (0.0, true);
        body.position[0] += body.velocity[0] * moves.dt;
        if (wall.0 - body.radius..wall.0).contains(&body.position[0]) {
            let (point, speed) = ([wall.0, 0.0, body.position[2]], body.velocity[0]);
            moves.bumps.push(Bump { actor: body.actor, other: None, point, normal: [-1.0, 0.0, 0.0], speed });
            (body.position[0], body.velocity[0]) = (wall.0 - body.radius, 0.0);
        }
    }
}

#[test]
fn a_walker_takes_its_transform_round_the_levels_wall() {
    let mut stage = Stage::of(r#"actor Guard { body(); move_to(marker("gate"), 5) }"#);
    let mut level = LevelBuilder::new();
    level.tiles([0.0, 0.0], 10.0, 1, &[false]).wall(&[[4.0, 0.0], [5.0, 0.0], [5.0, 7.0], [4.0, 7.0]]);
    let level = level.marker("gate", "", [8.0, 0.0, 1.0]).build().unwrap();
    stage.world_mut().resource_mut::<FightFiles>().setup = Setup::new().level(level);
    let guard = stage.spawn(Fighter::new("Guard"), Vec3::new(1.0, 0.0, 1.0));

    let mut furthest: f32 = 0.0;
    for _ in 0..300 {
        assert_eq!(stage.play(1), [""; 0]);
        furthest = furthest.max(stage.transform(guard).translation.z);
    }
    let end = *stage.transform(guard);
    assert!(furthest > 7.0 && end.translation.distance(Vec3::new(8.0, 0.0, 1.0)) < 0.1, "{furthest} {end:?}");
    assert!(end.forward().z < -0.8, "it faces the way that it came");
}

#[test]
fn eyes_and_bodies_meet_the_apps_wall() {
    let text = r#"
        input Move: vec
        actor Hero { body(); controlled(); steer(stick(Move), 4); on Bumped: log("bumped at {event.point.x}") }
        actor Guard { eyes(30, 360deg); var sees_hero = false; every tick: sees_hero = sees(seated) }"#;
    let mut stage = Stage::of(text);
    stage.insert_resource(Wall(5.0)).set_fight_cast(cast).set_fight_mover(slide);
    let hero = stage.spawn(Fighter::new("Hero"), Vec3::ZERO);
    let guard = stage.spawn(Fighter::new("Guard"), Vec3::X * 8.0);
    stage.play(1);
    stage.fight().game_mut().set_stick(1, "Move", [1.0, 0.0]).unwrap();
    assert_eq!(stage.play(120), ["bumped at 5"]);
    assert_eq!(stage.transform(hero).translation, Vec3::X * 4.6);
    assert_eq!(stage.fight().get(guard, "sees_hero"), Ok(false));

    stage.transform(guard).translation.x = 2.0;
    stage.play(2);
    assert_eq!(stage.fight().get(guard, "sees_hero"), Ok(true));
}

#[cfg(feature = "sandbox")]
#[test]
fn the_sandboxs_physics_stops_a_body_at_the_levels_wall() {
    let mut stage = Stage::of("actor Hero { body(); steer(vec(1, 0, 0), 4) }");
    let level = LevelBuilder::new().tiles([0.0, 0.0], 4.0, 2, &[false, true]).build_sandbox().unwrap();
    stage.world_mut().resource_mut::<FightFiles>().setup = Setup::new().level(level);
    let hero = stage.spawn(Fighter::new("Hero"), Vec3::new(1.0, 0.0, 2.0));
    assert_eq!(stage.play(90), [""; 0]);
    assert!(stage.transform(hero).translation.abs_diff_eq(Vec3::new(3.6, 0.0, 2.0), 0.05));
}

#[test]
fn an_animation_ends_with_its_clip() {
    let mut stage = Stage::of(r#"actor Imp { { animation("slash"); log("done"); animation("idle"); log("never") } }"#);
    stage.set_fight_clip_length(|In((_, clip)): In<(Entity, String)>| (clip == "slash").then_some(0.5));
    stage.spawn(Fighter::new("Imp"), Vec3::ZERO);
    assert_eq!(stage.play(28), [""; 0]);
    assert_eq!(stage.play(90), ["done"]);
}
