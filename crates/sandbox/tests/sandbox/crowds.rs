//! Many walkers at once.

use crate::support::{TOWN, bodies, clearance, floorplan, game, run, scene};

#[test]
fn two_hundred_walkers_pass_a_doorway_from_both_sides() {
    let hall = scene(floorplan(61, 41, |x, z| x == 30 && !(19..22).contains(&z)));
    let text = r#"
        actor Walker {
          var goal = vec(0, 0, 0)
          body(radius: 0.4)
          { move_to(goal, 2); log("arrived"); despawn }
        }
        scenario Crowd {
          for row in 0..10 {
            for column in 0..10 {
              var z = 14 + row * 1.5
              spawn Walker(at: vec(10 + column * 1.5, 0, z), goal: vec(41 + column * 1.5, 0, z))
              spawn Walker(at: vec(51 - column * 1.5, 0, z), goal: vec(20 - column * 1.5, 0, z))
            }
          }
        }"#;
    let (mut game, mut arrived) = (game(text, &hall), 0);
    while arrived < 200 {
        arrived += run(&mut game, 1).len();
        let (tick, walkers) = (game.runtime().ticks(), bodies(&game, "Walker"));
        assert!(tick <= 180 * 60, "only {arrived} have arrived");
        for (index, walker) in walkers.iter().enumerate() {
            let at = walker.pose.position;
            assert!((at.x - 30.5).abs() > 1.0 || clearance(&hall, at) > 0.39, "in the wall on tick {tick}, at {at}");
            let nearest = walkers[..index].iter().map(|other| other.pose.position.distance(at)).fold(1.0, f64::min);
            assert!(nearest >= 0.7, "two are {nearest} m apart on tick {tick}, at {at}");
        }
    }
}

#[test]
fn searches_that_come_all_at_once_are_served_in_order_over_several_ticks() {
    let text = "
        actor Walker { body(); move_to(nearest_walkable(vec(256, 0, 256) - position), 3) }
        scenario Crowd { for i in 0..250 { spawn Walker(at: vec(3 + i, 0, 5)) } }";
    let mut game = game(text, &TOWN);
    let mut served = Vec::new();
    while served.last() != Some(&250) {
        run(&mut game, 1);
        let has_path: Vec<_> =
            bodies(&game, "Walker").iter().map(|body| !game.kit().path(body.actor).is_empty()).collect();
        served.push(has_path.iter().take_while(|&&has| has).count());
        assert!(served.len() < 120, "{served:?}");
    }
    assert!(served.len() > 4 && served.windows(2).all(|pair| pair[1] < pair[0] + 100), "{served:?}");
}

#[test]
fn actors_that_use_no_word_have_no_state_in_the_world() {
    let world = |count| {
        let mut game =
            game(&format!("actor Idler {{}}\nscenario Crowd {{ for i in 0..{count} {{ spawn Idler() }} }}"), &TOWN);
        run(&mut game, 3);
        game.kit().hash()
    };
    assert_eq!(world(0), world(1000));
}
