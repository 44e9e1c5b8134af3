//! Hit rates, and what a loss is put down to.

use fighttree_playtest::Options;

use crate::support::{GOAL, Made, casual, glance, summary};

/// The archer hits with every second arrow, the boxer with every blow, and the lava cannot miss.
const ARENA: &str = r#"
param lava_at = 99s
param clock = 99s
actor Hero {
  /// How much it can take.
  param health = 6
  var lost = 0
  body()
  controlled()
  on Damaged: { lost += event.amount; if lost >= health { destroy() } }
}
actor Archer {
  body()
  repeat {
    fire(seated, speed: 60, damage: 1, kind: "arrow")
    wait(0.5s)
    fire(position + vec(0, 0, 9), speed: 60, damage: 1, kind: "arrow")
    wait(0.5s)
  }
}
actor Boxer { body(); ai Fists { node Jab { at 0.9s..1s: collision(reach: 2, damage: 0.01, angle: 360deg) } } }
scenario Story {
  on Start: { spawn Hero(at: vec(3, 0, 4)); spawn Archer(at: vec(9, 0, 4)); spawn Boxer(at: vec(2, 0, 4)) }
  at lava_at: damage(seated, 50, kind: "lava")
  node Death on Destroyed { { wait(8s); lose() } }
  node Deadline on Start { at clock: lose() }
}
"#;

#[test]
fn hit_rates_count_shots_and_blows_while_the_player_lives() {
    let skill = glance(&Made::new(ARENA, ""), 1, 30.0).skills.remove(0);
    let rates: Vec<_> =
        skill.enemies.iter().map(|(name, it)| (&**name, it.attacks, it.hit_rate.unwrap().value)).collect();
    assert_eq!(rates, [("Archer", 11.0, 6.0 / 11.0), ("Boxer", 5.0, 1.0)]);
    assert_eq!(skill.enemies["Archer"].damage, 6.0);
}

#[test]
fn a_loss_is_put_down_to_the_fatal_hit_or_else_to_the_rule() {
    let game = Made::new(ARENA, "");
    for (params, label, node) in [
        (&[][..], "Archer (arrow)", "Story.Death"),
        (&[("lava_at", "1.7s")], "a scenario (lava)", "Story.Death"),
        (&[("clock", "2.2s")], "lose() in Story.Deadline", "Story.Deadline"),
    ] {
        let causes = summary(&game.with(0, params), &Options { runs: Some(1), ..casual() }).skills.remove(0).causes;
        assert_eq!((&*causes[0].label(), &*causes[0].node), (label, node));
    }
}

#[test]
fn a_player_that_never_calls_destroy_dies_of_a_recent_hit() {
    let source = |wait| {
        format!(
            "actor Hero {{ body(); controlled(); on Damaged: {{ wait({wait}s); lose() }} }}
             actor Trap {{ at 1s: damage(seated, 1, kind: \"spikes\") }}
             scenario S {{ on Start: {{ spawn Hero(); spawn Trap() }} }}"
        )
    };
    let label = |wait| glance(&Made::new(&source(wait), ""), 1, 30.0).skills[0].causes[0].label();
    assert_eq!([label(1), label(9)], ["Trap (spikes)", "lose() in Hero"]);
}

#[test]
fn a_missed_goal_points_at_the_killer_its_aim_and_the_preset() {
    let game = Made::new(ARENA, &format!("{GOAL}[presets.frail]\nHero.health = 1\n"));
    let clues = summary(&game.preset("frail"), &casual()).clues;
    assert_eq!(
        clues,
        [
            "100% of the casual losses are deaths to Archer (arrow), as with seed 0.",
            "Archer's accuracy: 100% of its attacks hit casual players, for 1 damage a run.",
            "The preset `frail` changes `Hero.health` from 6 to 1. (How much it can take.)",
        ]
    );
}
