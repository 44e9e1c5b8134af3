//! From a path to physics and back, with no jump and no stall.

use std::sync::Arc;

use fighttree_runtime::Value;
use fighttree_sandbox::Scene;

use crate::support::{DT, TOWN, actors, bodies, clearance, game, run};

const RADIUS: f64 = 1.0;
/// Metres by which physics lets a body nearer to a wall than a path does.
const SKIN: f64 = 0.002;
const ACCELERATION: f64 = 40.0;

/// Each spell lasts from one tick to 1.5 s. The thrust, with its drag, is no stronger than the walk's acceleration.
const CAR: &str = r#"
    actor Car {
      var hand_overs = 0
      var goal = vec(0, 0, 0)
      body(radius: 1, height: 1, drag: 1, hover: 1)
      on Bumped: log("bumped")

      motion Moves {
        node Path then Physics {
          hand_overs += 1
          if distance(goal) < 40 or hand_overs == 1 { goal = pick(points(self, 120, min_radius: 60)) }
          move_to(goal, 8)
          at random(1t, 1.5s): finish
        }
        node Physics then Path {
          var toward = position + facing * 20 + rightward * random(-20, 20)
          hand_overs += 1
          thrust(toward, 14, 120deg)
          at random(1t, 1.5s): finish
        }
      }
    }
    scenario Drive { spawn Car(at: vec(134, 0, 134)) }
"#;

fn hands_over_seamlessly(scene: &Arc<Scene>, clearance: impl Fn(glam::DVec3) -> f64) {
    let mut game = game(CAR, scene);
    run(&mut game, 30);
    let (car, mut before) = (actors(&game, "Car")[0], bodies(&game, "Car")[0]);
    let (mut slow_ticks, mut beside_walls, mut ticks) = (0, 0, 0);
    while !matches!(game.runtime().get(Some(car), "hand_overs").unwrap(), Value::Num(1001.0..)) {
        run(&mut game, 1);
        let (body, tick) = (bodies(&game, "Car")[0], game.runtime().ticks());
        let (step, room) = (body.pose.position - before.pose.position, clearance(body.pose.position) - RADIUS);
        assert!(room > -0.01, "in a wall on tick {tick}: {body:?}");
        assert!(
            step.length() <= (before.velocity.length() + ACCELERATION * DT) * DT + SKIN,
            "it jumps on tick {tick}: {body:?}"
        );
        assert!(body.pose.facing.angle_between(before.pose.facing).to_degrees() <= 720.0 * DT + 1e-3, "tick {tick}");

        // A wall that it runs into may stop it short, but nothing else may.
        let is_beside_wall = room < 0.15;
        if !is_beside_wall {
            let change = body.velocity.distance(before.velocity);
            assert!(change <= ACCELERATION * DT + 1e-6, "its velocity jumps by {change} on tick {tick}: {body:?}");
            assert!(step.distance(body.velocity * DT) < 1e-6, "it is off its velocity on tick {tick}: {body:?}");
        }
        // Turning straight back takes it through a standstill, for a few ticks.
        slow_ticks = if body.velocity.length() < 1.0 && !is_beside_wall { slow_ticks + 1 } else { 0 };
        assert!(slow_ticks <= 12, "it stalls on tick {tick}: {body:?}");
        (before, beside_walls, ticks) = (body, beside_walls + u32::from(is_beside_wall), ticks + 1);
    }
    assert!(beside_walls < ticks / 4, "{beside_walls} of {ticks} ticks were spent against walls");
}

#[test]
fn a_thousand_in_the_open_have_no_seam() {
    hands_over_seamlessly(&Arc::default(), |_| f64::INFINITY);
}

#[test]
fn a_thousand_among_walls_have_no_seam() {
    hands_over_seamlessly(&TOWN, |point| clearance(&TOWN, point));
}
