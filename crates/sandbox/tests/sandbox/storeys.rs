//! Levels of triangles, with floors above floors.

use glam::{DVec3, dvec3};

use crate::support::{DT, HOUSE, bodies, game, run};

fn play(body: &str, at: &str, steps: &str, seconds: u32) -> Vec<fighttree_kit::Body> {
    let text = format!(
        "actor Walker {{ body({body}); {{ {steps}; log(\"done\") }} }}\nscenario Stage {{ spawn Walker(at: {at}) }}"
    );
    let (mut game, mut trail) = (game(&text, &HOUSE), Vec::new());
    while run(&mut game, 1).is_empty() {
        trail.push(bodies(&game, "Walker")[0]);
        assert!(trail.len() < seconds as usize * 60, "{steps} is not done: {:?}", trail.last());
    }
    trail
}

#[test]
fn a_walker_goes_to_the_floor_right_above_it_and_back_by_ramp_and_by_stairs() {
    for (x, z, speed, hover) in
        [(8, 5, 4.0, 0.0), (2, 9, 4.0, 0.0), (8, 5, 15.0, 0.0), (2, 9, 15.0, 0.0), (8, 5, 4.0, 0.5)]
    {
        let (below, above) = (format!("vec({x}, 0, {z})"), format!("vec({x}, 4, {z})"));
        let steps = format!("move_to({above}, {speed}); move_to({below}, {speed})");
        let trail = play(&format!("hover: {hover}"), &below, &steps, 20);
        let upstairs = dvec3(x.into(), 4.0 + hover, z.into());
        assert!(trail.iter().any(|body| body.pose.position.distance(upstairs) < 0.05), "{steps}");
        assert!((trail.last().unwrap().pose.position.y - hover).abs() < 1e-9);
        for pair in trail[2..].windows(2) {
            let step = pair[1].pose.position - pair[0].pose.position;
            assert!(
                pair[1].grounded && step.y.abs() < 0.45 && step.with_y(0.0).length() < 1.01 * speed * DT,
                "{pair:?}"
            );
        }
    }
}

#[test]
fn no_path_starts_or_ends_where_a_body_has_fallen_out_of_the_level() {
    let text = r#"actor Faller { body(); move_to(vec(20, 0, 20), 4) else log("lost") }
        actor Chaser { var quarry: Faller; body(); follow(quarry, 4) }
        scenario Stage {
            { var lost = spawn Faller(at: vec(-5, -9, 20)); spawn Chaser(at: vec(20, 0, 20), quarry: lost) }
        }"#;
    let mut game = game(text, &HOUSE);
    assert_eq!(run(&mut game, 30), ["lost"]);
    assert!(bodies(&game, "Chaser")[0].pose.position.distance(dvec3(20.0, 0.0, 20.0)) < 1e-9);
}

#[test]
fn a_ledge_higher_than_a_step_takes_a_jump() {
    let end = |jump: &str| {
        let text = format!(
            "actor Walker {{ body(); steer(vec(1, 0, 0), 2); {jump} }}
            scenario Stage {{ spawn Walker(at: vec(23, 0, 20)) }}"
        );
        let mut game = game(&text, &HOUSE);
        run(&mut game, 180);
        bodies(&game, "Walker")[0].pose.position
    };
    let (walked, jumped) = (end(""), end("at 1.5s: jump(1)"));
    assert!(walked.x < 24.7 && walked.y.abs() < 1e-9, "{walked}");
    assert!(jumped.x > 26.0 && (jumped.y - 0.7).abs() < 1e-9, "{jumped}");
}

#[test]
fn no_speed_takes_a_body_through_a_floor_or_a_ceiling() {
    for drive in ["wait()", "tumble()"] {
        for (from, speed, low, high) in
            [(9, -900, 3.9, 40.0), (9, -30, 3.9, 40.0), (0, 900, -0.1, 3.9), (0, 30, -0.1, 3.9)]
        {
            let text = format!(
                "actor Ball {{ body(); {drive}; at 2t: impulse(vec(0, {speed}, 0)) }}
                scenario Stage {{ spawn Ball(at: vec(5, {from}, 5)) }}"
            );
            let mut game = game(&text, &HOUSE);
            for _ in 0..20 {
                run(&mut game, 1);
                let centre = bodies(&game, "Ball")[0].centre();
                assert!(centre.y > low && (centre.y < high || speed < 0), "{drive} at {speed} m/s: {centre}");
            }
        }
    }
}

#[test]
fn a_tumbling_body_comes_to_rest_on_the_upper_floor() {
    let text = "actor Crate { body(radius: 0.5, height: 0.7); tumble(); spin(200deg, vec(1, 0, 2)) }
        scenario Stage { spawn Crate(at: vec(5, 6, 5)) }";
    let mut game = game(text, &HOUSE);
    run(&mut game, 300);
    let body = bodies(&game, "Crate")[0];
    assert!(body.grounded && body.velocity == DVec3::ZERO && (body.pose.position.y - 4.0).abs() < 0.02, "{body:?}");
}

#[test]
fn a_floor_hides_what_is_above_it() {
    let text = r#"scenario Stage {
        log("{line_of_sight(vec(5, 0, 5), vec(6, 4, 5))} {line_of_sight(vec(20, 0, 8), vec(9.9, 4, 8))}")
    }"#;
    assert_eq!(run(&mut game(text, &HOUSE), 1), ["false true"]);
}
