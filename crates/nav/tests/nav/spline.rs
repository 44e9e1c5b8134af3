//! Splines.

use std::f64::consts::{PI, TAU};

use fighttree_nav::Spline;
use glam::{DVec2, DVec3, dvec3};

use crate::levels::{Random, assert_near, at};

/// Points that wander along x, unevenly spaced.
fn wandering(seed: u64) -> Vec<DVec3> {
    let (mut random, mut point) = (Random(seed), DVec3::ZERO);
    let step = |_| {
        point += dvec3(1.0, random.between(-0.7, 0.7), random.between(-1.5, 1.5)) * random.between(1.0, 20.0);
        point
    };
    (0..8).map(step).collect()
}

fn circle(step: u32) -> DVec2 {
    DVec2::from_angle(f64::from(step) / 24.0 * TAU) * 10.0
}

#[test]
fn a_line_has_plain_frames_and_runs_on_past_its_ends() {
    let spline = Spline::new(&[at(0.0, 0.0), at(0.0, -1.0), at(0.0, -1.0), at(0.0, -10.0)]).unwrap();
    assert_near(spline.length(), 10.0, 1e-9);
    for distance in [-5.0, 0.0, 0.5, 7.0, 10.0, 25.0] {
        let frame = spline.frame(distance);
        assert!(frame.position.abs_diff_eq(at(0.0, -distance), 1e-6), "{frame:?}");
        assert_eq!((frame.forward, frame.right, frame.up), (DVec3::NEG_Z, DVec3::X, DVec3::Y));
        assert_near(spline.nearest(dvec3(3.0, 1.0, -distance)), distance, 1e-6);
    }
}

#[test]
fn it_passes_through_its_points_at_an_even_pace_with_a_level_frame() {
    for points in (0..20).map(wandering) {
        let spline = Spline::new(&points).unwrap();
        assert!(points.iter().all(|&point| spline.point(spline.nearest(point)).distance(point) < 1e-6));
        for distance in (-100..(spline.length() * 100.0) as i32 + 100).map(|step| f64::from(step) / 100.0) {
            let (here, next) = (spline.frame(distance), spline.frame(distance + 0.01));
            assert_near(here.position.distance(next.position), 0.01, 1e-5);
            assert!(here.forward.distance(next.forward) < 0.1 && here.right.distance(next.right) < 0.1);
            assert!(here.right.y.abs() < 0.01 && here.up.y > 0.0, "{here:?}");
            assert!(here.forward.cross(here.up).abs_diff_eq(here.right, 1e-9) && here.up.is_normalized());
        }
    }
}

#[test]
fn half_a_circle_is_as_long_as_it_should_be() {
    let points: Vec<DVec3> = (0..=12).map(circle).map(|point| at(point.x, point.y)).collect();
    assert_near(Spline::new(&points).unwrap().length(), 10.0 * PI, 0.02);
}

#[test]
fn a_loop_is_ridden_upside_down_without_a_roll() {
    let points: Vec<DVec3> = (0..=24).map(circle).map(|point| dvec3(point.y, 10.0 - point.x, 0.0)).collect();
    let spline = Spline::new(&points).unwrap();
    assert!((0..630).all(|step| spline.frame(f64::from(step) / 10.0).right.abs_diff_eq(DVec3::Z, 1e-6)));
    assert!(spline.frame(spline.length() / 2.0).up.abs_diff_eq(DVec3::NEG_Y, 1e-6));
}

#[test]
fn the_nearest_place_is_no_further_than_any_other() {
    for seed in 0..20 {
        let (spline, mut random) = (Spline::new(&wandering(seed)).unwrap(), Random(seed));
        for _ in 0..20 {
            let point = spline.point(random.unit() * spline.length()) + random.point(20.0) - 10.0;
            let others = (0..=500).map(|step| spline.point(f64::from(step) / 500.0 * spline.length()).distance(point));
            assert!(spline.point(spline.nearest(point)).distance(point) <= others.fold(f64::MAX, f64::min) + 0.01);
        }
    }
}

#[test]
fn awkward_points_give_no_spline_or_a_finite_one() {
    for points in [&[][..], &[DVec3::X], &[DVec3::X; 3], &[DVec3::X, DVec3::NAN], &[DVec3::X, DVec3::MAX]] {
        assert_eq!(Spline::new(points), None);
    }
    for points in [&[DVec3::ZERO, DVec3::Y][..], &[DVec3::ZERO, DVec3::X, DVec3::ZERO]] {
        let spline = Spline::new(points).unwrap();
        for frame in (-10..40).map(|step| spline.frame(f64::from(step) / 10.0)) {
            assert!(frame.position.is_finite() && frame.right.is_normalized() && frame.up.is_normalized(), "{frame:?}");
        }
    }
}
