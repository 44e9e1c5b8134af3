//! Walking paths with limited acceleration.

use fighttree_nav::{Crowd, Navigator, PathFollower, PathSearch, Steering, Walker};
use glam::DVec3;

use crate::levels::{DT, Random, assert_near, at, clearance, drawn, navigator, rectangle, scattered};

pub(crate) fn plan(navigator: &Navigator, walker: &Walker, goal: DVec3) -> PathFollower {
    let mut follower = PathFollower::default();
    follower.plan(navigator.mesh(walker.radius), walker.position, goal, &mut PathSearch::default()).unwrap();
    follower
}

/// The walker on every tick until it arrives.
pub(crate) fn walk(navigator: &Navigator, mut walker: Walker, mut follower: PathFollower, speed: f64) -> Vec<Walker> {
    let (mut crowd, mut trail) = (Crowd::default(), vec![walker]);
    loop {
        match follower.steer(navigator.mesh(walker.radius), &walker, speed, DT) {
            Steering::Go(wanted) if trail.len() < 10_000 => walker.wanted = wanted,
            Steering::Arrived => return trail,
            other => panic!("{other:?} after {} ticks, for {walker:?} on {follower:?}", trail.len()),
        }
        walker.velocity = crowd.step(navigator, &[walker], DT)[0].velocity;
        walker.position += walker.velocity * DT;
        walker.position.y = navigator.mesh(walker.radius).floor_height(walker.position).unwrap_or(walker.position.y);
        trail.push(walker);
    }
}

#[test]
fn walkers_arrive_in_good_time_without_touching_walls() {
    for seed in 0..40 {
        let (level, mut random) = (scattered(seed, 24), Random(seed));
        let navigator = navigator(&level);
        for (speed, acceleration) in [(1.5, 40.0), (6.0, 40.0), (6.0, 40.0), (30.0, 2000.0), (50.0, f64::INFINITY)] {
            let radius = [0.0, 0.3, 0.4][seed as usize % 3];
            let [position, goal] = [(); 2].map(|()| navigator.mesh(radius).random_point(|| random.unit()).unwrap());
            let walker = Walker { position, radius, acceleration, ..Walker::default() };
            let follower = plan(&navigator, &walker, goal);
            let (length, corners) = (follower.distance_left(position), follower.corners().len() as f64);
            let trail = walk(&navigator, walker, follower, speed);

            let case = format!("seed {seed} at {speed} m/s");
            let seconds = trail.len() as f64 * DT;
            assert!(seconds < 1.2 * length / speed + corners * DT + 0.3, "{case}: {seconds} s for {length} m");
            assert!(trail[trail.len() - 1].position.distance(goal) <= 0.02, "{case}");
            for step in trail.windows(2) {
                assert!(clearance(&level, step[1].position) > radius - 1e-3, "{case}: {:?}", step[1]);
                assert!(step[1].velocity.length() < speed + 1e-6, "{case}: {:?}", step[1]);
            }
        }
    }
}

#[test]
fn a_walker_brakes_for_its_goal_and_never_passes_it() {
    let navigator = Navigator::default();
    for (speed, acceleration) in [(1.0, 40.0), (6.0, 40.0), (40.0, 40.0), (6.0, 2.0)] {
        let walker = Walker { acceleration, ..Walker::default() };
        let trail = walk(&navigator, walker, plan(&navigator, &walker, at(30.0, 0.0)), speed);
        for step in trail.windows(2) {
            assert!(step[1].position.x <= 30.0 + 1e-9, "{:?}", step[1]);
            assert!(step[0].velocity.distance(step[1].velocity) <= acceleration * DT + 1e-9);
        }
    }
}

#[test]
fn a_pushed_walker_finds_its_path_again_or_says_that_it_is_lost() {
    let navigator = navigator(&drawn(&[".......", "######.", ".......", ".######", "......."]));
    let mut walker = Walker { position: at(0.5, 0.5), ..Walker::default() };
    let (mesh, mut follower) = (navigator.mesh(walker.radius), plan(&navigator, &walker, at(6.5, 4.5)));
    let whole = follower.distance_left(walker.position);
    for position in [at(6.55, 0.5), at(6.55, 1.5), at(6.55, 2.5), at(6.45, 1.2), at(3.0, 0.9)] {
        walker.position = position;
        assert!(matches!(follower.steer(mesh, &walker, 3.0, DT), Steering::Go(_)), "{position}");
    }
    assert_near(follower.distance_left(walker.position), whole - 2.5, 0.05);
    walker.position = at(3.0, 4.5);
    assert_eq!(follower.steer(mesh, &walker, 3.0, DT), Steering::Lost);
    assert_eq!(PathFollower::default().steer(mesh, &walker, 3.0, DT), Steering::Lost);
}

#[test]
fn a_walker_off_the_mesh_is_led_back_onto_it() {
    let navigator = navigator(&drawn(&["......", "#####.", "#####."]));
    let walker = Walker { position: at(1.0, 0.95), ..Walker::default() };
    let trail = walk(&navigator, walker, plan(&navigator, &walker, at(5.5, 2.5)), 3.0);
    assert!(trail[30..].iter().all(|walker| navigator.mesh(0.4).walkable(walker.position)));
}

#[test]
fn a_new_wall_across_the_path_loses_the_walker() {
    let (mut navigator, walker) = (Navigator::default(), Walker::default());
    let mut follower = plan(&navigator, &walker, at(10.0, 0.0));
    navigator.add_wall(&rectangle(4.0, -1.0, 1.0, 2.0)).unwrap();
    assert_eq!(follower.steer(navigator.mesh(walker.radius), &walker, 3.0, DT), Steering::Lost);
}

#[test]
fn the_goal_moves_without_a_search_while_it_is_in_view() {
    let (mut navigator, walker) = (Navigator::default(), Walker::default());
    navigator.add_wall(&rectangle(4.0, 2.0, 1.0, 4.0)).unwrap();
    let (mesh, mut follower) = (navigator.mesh(walker.radius), plan(&navigator, &walker, at(10.0, 0.0)));
    assert!(follower.move_goal(mesh, at(10.0, 1.0)));
    assert!(!follower.move_goal(mesh, at(10.0, 8.0)));
    assert_eq!(follower.goal(), Some(at(10.0, 1.0)));
}
