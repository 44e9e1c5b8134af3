//! Walkers among each other. The scene checks on every tick that none is in a wall.

use std::f64::consts::TAU;

use fighttree_nav::{Crowd, Navigator, Walker};
use glam::{DVec2, DVec3, dvec3};

use crate::levels::{DT, Random, assert_near, at, drawn, room};
use crate::scene::Scene;

#[track_caller]
fn assert_all_arrive(scene: &mut Scene, seconds: f64) {
    assert!(scene.run(seconds).is_some(), "{} are late", scene.errands.iter().filter(|errand| !errand.done).count());
    assert!(scene.deepest_overlap < 0.03, "an overlap of {} m", scene.deepest_overlap);
    assert!(scene.longest_stall < 30, "one stood for {} ticks, and not for others", scene.longest_stall);
}

#[test]
fn two_hundred_pass_a_doorway_from_ranks_and_stand_beyond_it() {
    assert_all_arrive(&mut Scene::doorway(0, 1.5), 180.0);
}

#[test]
fn two_hundred_pass_a_doorway_from_all_over() {
    assert_all_arrive(&mut Scene::doorway(1, 4.0), 180.0);
}

#[test]
fn two_hundred_pass_a_doorway_from_a_tight_pack() {
    assert_all_arrive(&mut Scene::doorway(6, 3.0), 180.0);
}

#[test]
fn two_hundred_pass_a_deep_doorway_with_one_goal_for_each_side() {
    assert_all_arrive(&mut Scene::doorway(11, 2.5), 180.0);
}

#[test]
fn two_that_meet_head_on_pass_on_the_right_and_hardly_slow() {
    for speed in [1.5, 4.0, 10.0] {
        let mut scene = Scene::new(room(30, 10));
        scene.send(at(5.0, 5.0), at(25.0, 5.0), speed);
        scene.send(at(25.0, 5.0), at(5.0, 5.0), speed);
        while scene.walkers[0].position.x < 15.0 {
            scene.tick();
            assert!(scene.waits < 20);
        }
        assert!(scene.walkers[0].position.z > 5.2 && scene.walkers[1].position.z < 4.8, "{:?}", scene.walkers);
        assert!(scene.walkers.iter().all(|walker| walker.velocity.length() > 0.8 * speed), "{:?}", scene.walkers);
        assert_all_arrive(&mut scene, 11.0 / speed + 0.5);
    }
}

#[test]
fn a_ring_crosses_to_the_far_side() {
    for (count, speed) in [(4, 1.5), (12, 4.0), (40, 3.0)] {
        let mut scene = Scene::new(room(30, 30));
        for index in 0..count {
            let out = DVec2::from_angle(f64::from(index) / f64::from(count) * TAU) * 10.0;
            scene.send(at(15.0 + out.x, 15.0 + out.y), at(15.0 - out.x, 15.0 - out.y), speed);
        }
        assert_all_arrive(&mut scene, 20.0 / speed * 2.0 + 5.0);
    }
}

#[test]
fn a_squad_in_close_order_keeps_its_pace() {
    let mut scene = Scene::new(room(50, 10));
    for index in 0..9 {
        let start = at(2.0 + f64::from(index % 3), 4.0 + f64::from(index / 3));
        scene.send(start, start + at(40.0, 0.0), 5.0);
    }
    assert_all_arrive(&mut scene, 8.5);
}

fn passage() -> Scene {
    let sides = "......########......";
    Scene::new(drawn(&[sides, sides, "....................", sides, sides]))
}

#[test]
fn in_a_passage_for_one_a_side_backs_out() {
    for (each_side, speed) in [(1, 1.5), (1, 4.0), (3, 1.5), (3, 4.0), (5, 3.0)] {
        let mut scene = passage();
        scene.leaves = true;
        for place in (0..each_side).map(f64::from) {
            scene.send(at(9.0 - place, 2.5), at(19.0, 0.5 + place), speed);
            scene.send(at(11.0 + place, 2.5), at(1.0, 0.5 + place), speed);
        }
        assert_all_arrive(&mut scene, 45.0);
        assert!(scene.waits > 60);
    }
}

#[test]
fn the_higher_priority_goes_first() {
    for first in 0..2 {
        let mut scene = passage();
        scene.send(at(8.0, 2.5), at(19.0, 0.5), 2.0);
        scene.send(at(12.0, 2.5), at(1.0, 0.5), 2.0);
        scene.walkers[first].priority = 1;
        scene.run(9.0);
        assert!(scene.errands[first].done && !scene.errands[1 - first].done);
        assert_all_arrive(&mut scene, 15.0);
    }
}

#[test]
fn one_that_stands_is_walked_around_or_else_moved_aside() {
    let mut open = Scene::new(room(20, 10));
    open.stand(at(10.0, 5.0));
    open.send(at(2.0, 5.0), at(18.0, 5.0), 3.0);
    assert_all_arrive(&mut open, 6.0);
    assert_near(open.walkers[0].position.distance(at(10.0, 5.0)), 0.0, 0.05);

    let mut narrow = passage();
    narrow.stand(at(10.0, 2.5));
    narrow.send(at(2.0, 2.5), at(19.0, 0.5), 3.0);
    assert_all_arrive(&mut narrow, 15.0);
}

#[test]
fn a_body_that_does_not_avoid_is_an_obstacle_and_no_reason_to_wait() {
    let mut open = Scene::new(room(20, 10));
    *open.stand(at(10.0, 5.0)) = Walker { position: at(10.0, 5.0), radius: 2.0, avoids: false, ..Walker::default() };
    open.send(at(2.0, 5.0), at(18.0, 5.0), 3.0);
    assert_all_arrive(&mut open, 7.0);
    assert_eq!(open.walkers[0].position, at(10.0, 5.0));

    let mut narrow = passage();
    narrow.stand(at(10.0, 2.5)).avoids = false;
    narrow.send(at(2.0, 2.5), at(19.0, 2.5), 3.0);
    assert_eq!(narrow.run(10.0), None);
    assert!(narrow.waits == 0 && narrow.longest_stall > 120 && narrow.deepest_overlap < 0.01);
}

#[test]
fn one_that_stands_does_not_dodge_a_charge() {
    let charger = Walker { position: at(-2.0, 0.0), velocity: at(6.0, 0.0), avoids: false, ..Walker::default() };
    let strides = Crowd::default().step(&Navigator::default(), &[Walker::default(), charger], DT).to_vec();
    assert_eq!([strides[0].velocity, strides[1].velocity], [DVec3::ZERO, charger.velocity]);
}

#[test]
fn walkers_on_one_point_ease_apart() {
    let mut scene = Scene::new(room(10, 10));
    for _ in 0..20 {
        scene.stand(at(1.0, 1.0));
    }
    for _ in 0..180 {
        scene.tick();
        assert!(scene.walkers.iter().all(|walker| walker.velocity.length() < 10.0), "{:?}", scene.walkers);
    }
    assert!(scene.overlap() < 0.01 && scene.walkers.iter().all(|walker| walker.velocity.length() < 0.01));
}

#[test]
fn walkers_on_different_floors_ignore_each_other() {
    let below = Walker { velocity: at(2.0, 0.0), wanted: at(2.0, 0.0), ..Walker::default() };
    let velocity = |height: f64| {
        let other = Walker { position: dvec3(0.9, height, 0.0), ..Walker::default() };
        Crowd::default().step(&Navigator::default(), &[below, other], DT)[0].velocity
    };
    assert_eq!(velocity(2.0), below.wanted);
    assert_ne!(velocity(1.0), below.wanted);
}

#[test]
fn a_used_crowd_and_a_fresh_one_agree_whatever_the_input() {
    let (navigator, mut used, mut random) = (Navigator::default(), Crowd::default(), Random(5));
    for round in 0..200 {
        let mut number = |usual: f64| {
            let odd = [0.0, -1.0, 1e300, f64::INFINITY, f64::NAN];
            odd.get((random.unit() * 200.0) as usize).copied().unwrap_or(random.unit() * usual)
        };
        let walker = |_| Walker {
            position: at(number(6.0), number(6.0)),
            velocity: at(number(4.0) - 2.0, number(4.0) - 2.0),
            wanted: at(number(4.0) - 2.0, number(4.0) - 2.0),
            radius: number(0.6),
            height: number(2.0),
            acceleration: number(50.0),
            priority: number(2.0) as i32,
            avoids: number(1.0) > 0.1,
        };
        let walkers: Vec<Walker> = (0..round % 40).map(walker).collect();
        let dt = number(0.1);
        let strides = used.step(&navigator, &walkers, dt);
        assert!(strides.iter().all(|stride| stride.velocity.is_finite()), "round {round}");
        assert_eq!(strides, Crowd::default().step(&navigator, &walkers, dt));
    }
}
