//! No speed gets a body into a wall, and no argument does harm.

use std::sync::Arc;

use fighttree_runtime::{Setup, Stream};
use fighttree_sandbox::Game;

use crate::support::{HOUSE, SKY, YARD, bodies, clearance, floorplan, game, program, run, scene};

#[test]
fn no_body_gets_into_or_through_a_wall_at_any_speed() {
    // The diagonal's tiles touch only at their corners.
    let cell = scene(floorplan(24, 24, |x, z| x + z == 23 || (x % 5 == 2 && z % 5 == 2)));
    let text = "
        actor Ball {
          var size = 0.4
          let anyhow = vec(random(-1, 1), random(-0.2, 0.2), random(-1, 1)) * pow(10, random(0, 4))
          body(radius: size, height: 2 * size, mass: pow(10, random(0, 4)), acceleration: 100_000)
          every 7t: impulse(anyhow)
          motion Moves random {
            node Coast { wait(0.3s) }
            node Tumble { at 0..0.3s: tumble(); spin(random(0, 5000), anyhow) }
            node Steer { at 0..0.3s: steer(anyhow, 900) }
            node Walk { at 0..0.3s: follow(anyhow, 900) }
          }
        }
        scenario Stage { for i in 0..12 { spawn Ball(at: vec(4.5, 0, 4.5), size: 0.05 + i * 0.1) } }";
    let mut game = game(text, &cell);
    run(&mut game, 2);
    for _ in 0..1200 {
        run(&mut game, 1);
        for body in bodies(&game, "Ball") {
            let (at, tick) = (body.pose.position, game.runtime().ticks());
            assert!(clearance(&cell, at) > body.build.radius - 0.004, "in a wall on tick {tick}: {body:?}");
            assert!(at.x + at.z < 24.0 && at.y >= 0.0, "through a wall or the floor on tick {tick}: {body:?}");
        }
    }
}

/// Values for an argument of a type. `big` is 1e308, and `small` is its inverse.
fn values(ty: &str) -> &'static [&'static str] {
    match ty {
        "num" | "time" | "angle" => &["0", "-big", "big", "small", "-1 * one", "one", "1000 * one", "0.01 * one"],
        "vec" => &["vec(0, 0, 0)", "vec(big, -big, big)", "vec(0, big, 0)", "vec(small, 0, small)", "vec(9, 0, 9)"],
        "place" => {
            &["vec(0, 0, 0)", "vec(-big, big, big)", "vec(small, 0, 0)", "vec(20.5, 0, 9)", "self", "other", "none"]
        }
        "actor" => &["self", "other", "none"],
        "bool" => &["true", "false"],
        "text" => &["\"\"", "\"sky\""],
        "marker_name" | "marker_group" => &["\"round\"", "\"gate\""],
        "zone_name" => &["\"pond\""],
        "rail_name" => &["\"fence\"", "\"gorge\""],
        "button" => &["Act"],
        "stick" => &["Move"],
        "type" => &["Victim"],
        "Shape" => &["Box"],
        "View" => &["Top"],
        _ => panic!("there are no values for a {ty}"),
    }
}

/// A call of each word that an actor can use, with arguments drawn from the extremes.
fn calls(stream: &mut Stream) -> Vec<String> {
    let library = fighttree_kit::library();
    let words = library.lines().filter(|line| line.starts_with("extern ") && line.contains('('));
    let calls = words.filter(|line| !line.contains("test ") && !line.contains(" spawn(")).map(|line| {
        let name = line.split('(').next().unwrap().rsplit(' ').next().unwrap();
        let types = line.split(": ").skip(1).map(|rest| rest.split([' ', ',', ')']).next().unwrap());
        let mut draw = |values: &[&'static str]| values[(stream.uniform() * values.len() as f64) as usize];
        let call = format!("{name}({})", types.map(|ty| draw(values(ty))).collect::<Vec<_>>().join(", "));
        match line.split_once("-> ") {
            Some((_, gives)) if gives.starts_with("set") => format!("log(\"{{count({call})}}\")"),
            Some(_) => format!("log(\"{{{call}}}\")"),
            None => call,
        }
    });
    calls.collect()
}

#[test]
fn huge_zero_and_negative_arguments_do_no_harm() {
    for seed in 0..12 {
        let calls = calls(&mut Stream::new(seed));
        assert!(calls.len() > 60, "the library was misread");
        let node = |(index, call)| format!("node N{index} {{ at 0..8t: {call} }}\n");
        let nodes: String = calls.iter().enumerate().map(node).collect();
        let text = format!(
            "input Act; input Move: vec
            var one = 1; var big = pow(10, 308); var small = 1 / big; var other: Victim
            actor Victim {{ body(); persistent(); ai One random {{ {nodes} }}; motion Two random {{ {nodes} }} }}
            scenario Stage {{ for i in 0..6 {{ other = spawn Victim(at: vec(18, 0, 9 + i)) }} }}"
        );
        let scene = [&*YARD, &*SKY, &*HOUSE][seed as usize % 3];
        let mut game = Game::new(program(&text), Arc::clone(scene), &Setup { seed, ..Setup::default() }).unwrap();
        for _ in 0..400 {
            game.tick().unwrap();
            for body in game.kit().bodies() {
                let (pose, tick) = (body.pose, game.runtime().ticks());
                let is_square =
                    pose.facing.is_normalized() && pose.up.is_normalized() && pose.facing.dot(pose.up).abs() < 1e-6;
                let is_finite = pose.position.is_finite() && body.velocity.is_finite() && body.spin.is_finite();
                assert!(is_square && is_finite, "seed {seed}, tick {tick}: {body:?}");
            }
            // JSON has no NaN and no infinity, so one anywhere in the world would not read back.
            if game.runtime().ticks().is_multiple_of(8) {
                let saved = serde_json::to_string(&game.snapshot()).unwrap();
                serde_json::from_str::<fighttree_sandbox::Snapshot>(&saved).unwrap();
                // A load refuses a world that the words could not have made, and must refuse no other.
                let (program, no_level) = (Arc::clone(game.runtime().program()), |_: &str| Err("there is none".into()));
                Game::load(program, Arc::clone(scene), no_level, &game.save().unwrap(), &Setup::default()).unwrap();
            }
        }
    }
}
