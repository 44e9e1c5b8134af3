//! What a bot reads late, and what it reads as it is.

use std::sync::Arc;

use fighttree_runtime::Skill;
use fighttree_sandbox::Scene;

use super::{timed, under};
use crate::support::{SKY, YARD};

const LAG: u64 = 18;

fn slow() -> Option<Skill> {
    Some(Skill { reaction: 0.3, ..Skill::default() })
}

/// Everything changes about tick 60. TRACKS stands for the bot's.
const STREET: &str = r#"
    input Act
    event Bell(strokes: num)
    var alarm = 0; var hero: Hero; var rogue: Rogue; var ghost: Ghost; var sack: Sack

    actor Hero {
      var health = 9
      body(); eyes(10, 360deg); controlled()
      at 60t: { health = 1; teleport(vec(6, 0, 5)); pick_up(sack); press(Act) }
      motion Moves { node Stand then Sit { wait(60t) }; node Sit { wait() } }
    }
    actor Rogue {
      var angry = false
      body()
      at 60t: { angry = true; teleport(vec(6, 0, 9)) }
      at 60t: claim("alley")
      at 70t: fire(hero, 1, 1)
      at 90t: teleport(vec(30, 0, 5))
    }
    actor Ghost { var age = 7; body(); at 60t: despawn }
    actor Sack { body() }
    actor Stranger { }
    bot Watcher for Hero { node Watch { TRACKS; wait() } }
    scenario Street {
      hero = spawn Hero(at: vec(5, 0, 5))
      rogue = spawn Rogue(at: vec(30, 0, 5))
      ghost = spawn Ghost(at: vec(12, 0, 5))
      sack = spawn Sack(at: vec(2, 0, 2))
      at 60t: { alarm = 3; spawn Stranger(); send Bell(1) to hero; send Bell(2) to hero }
    }"#;

/// Ticks by which a skill delays the first time that a condition holds.
#[track_caller]
fn delay(text: &str, scene: &Arc<Scene>, condition: &str) -> u64 {
    let text = text.replace("TRACKS", &format!("when {condition}: log(\"seen\")"));
    let first = |skill| timed(&mut under(skill, 0, &text, scene), 150).first().expect(condition).0;
    let prompt = first(None);
    assert!(prompt >= 60, "`{condition}` holds from tick {prompt}");
    first(slow()) - prompt
}

#[test]
fn all_but_itself_and_the_level_is_read_a_reaction_time_late() {
    for condition in [
        "alarm > 0",
        "alarm * 2 + 1 > 5",
        "rogue.angry",
        "rogue.position.z > 8",
        "distance(rogue) < 10",
        "count(nearby(Rogue, 10)) > 0",
        "line_of_sight(self, rogue)",
        "raycast(vec(0, 0, 1), 10) == rogue",
        "count(Stranger) > 0",
        "count(Ghost) == 0",
        "ghost == none",
        "sees(rogue)",
        "not sees(rogue) and unseen_for(rogue) > 5t and unseen_for(rogue) < 1s",
        "count(incoming(10s)) > 0",
        "claimed(\"alley\")",
        "holding != none",
        "sack.holder != none",
        "health < 9",
        "active(Moves.Sit)",
        "runs(Moves.Sit) > 0",
    ] {
        assert_eq!(delay(STREET, &YARD, condition), LAG, "{condition}");
    }
}

#[test]
fn its_own_pose_and_inputs_and_the_level_are_read_as_they_are() {
    for condition in [
        "position.x > 5.5",
        "hero.position.x > 5.5",
        "distance(marker(\"gate\")) > 0.5",
        "ray_length(vec(-1, 0, 0), 9) > 5.5",
        "pressed(Act)",
        "now >= 1s",
    ] {
        assert_eq!(delay(STREET, &YARD, condition), 0, "{condition}");
    }
}

#[test]
fn its_actor_lives_in_the_present_meanwhile() {
    let text = STREET.replace("TRACKS", "wait(0)");
    let text = text.replace("wait(60t)", "wait(9t)").replace("Sit { wait() }", "Sit { LOG; wait() }");
    let text = text.replace("LOG", "every tick: log(\"{health} {alarm * 2} {rogue.angry} {count(Ghost)} {holding}\")");
    let logs = |skill| timed(&mut under(skill, 0, &text, &YARD), 150);
    assert_eq!(logs(slow()), logs(None));
}

#[test]
fn it_knows_where_it_is_on_a_rail_and_where_others_were() {
    let text = r#"
        var rival: Ship
        actor Ship { body(); ride("straight", 10) }
        actor Own: Ship { controlled() }
        bot Pilot for Own { node Watch { TRACKS; wait() } }
        scenario Race { spawn Own(at: vec(0, 10, 0)); rival = spawn Ship(at: vec(0, 10, 20)) }"#;
    assert_eq!(delay(text, &SKY, "progress > 15"), 0);
    assert_eq!(delay(text, &SKY, "rival.progress > 35"), LAG);
}

#[test]
fn events_reach_it_late_and_in_order_and_its_actor_on_time() {
    let text = STREET.replace("TRACKS", "on Bell: log(\"bot {event.strokes}\")");
    let text = text.replace("node Sit { wait() }", "node Sit { on Bell: log(\"tree {event.strokes}\"); wait() }");
    let text = text.replace("wait(60t)", "wait(9t)");
    let heard = [(61, "tree 1"), (61, "tree 2"), (61 + LAG, "bot 1"), (61 + LAG, "bot 2")];
    assert_eq!(timed(&mut under(slow(), 0, &text, &YARD), 150), heard.map(|(tick, log)| (tick, log.into())));
}

#[test]
fn an_actor_that_is_gone_can_be_read_for_as_long_as_it_is_perceived() {
    let text =
        STREET.replace("TRACKS", "every tick: if ghost != none { log(\"{ghost} {ghost.age} {ghost.position.x}\") }");
    let last = |skill| timed(&mut under(skill, 0, &text, &YARD), 150).pop().unwrap();
    assert_eq!(last(slow()), (last(None).0 + LAG, "Ghost#3 7 12".into()));
}

#[test]
fn the_bot_of_a_new_actor_starts_from_that_actors_first_tick() {
    let text = r#"
        var ticks = 0
        actor Hero { var ready = false; controlled(); ready = true }
        bot Watcher for Hero { node Watch { every 9t: log("{ticks} {ready}") } }
        scenario Clock { every tick: ticks += 1; at 99t: spawn Hero() }"#;
    let logs: Vec<_> = timed(&mut under(slow(), 0, text, &YARD), 140).into_iter().map(|(_, log)| log).collect();
    assert_eq!(logs, ["101 true", "101 true", "101 true", "110 true", "119 true"]);
}

#[test]
fn each_seats_bot_hears_its_own_events() {
    let text = r#"
        event Call(number: num)
        actor Twin { param seat = 1; controlled(seat) }
        bot Listener for Twin { node Listen { on Call: log("{self} {event.number}"); wait() } }
        scenario Stage {
          spawn Twin(seat: 1); spawn Twin(seat: 2)
          at 30t: for twin in Twin { send Call(twin.seat * 10) to twin }
        }"#;
    let heard = timed(&mut under(slow(), 0, text, &YARD), 90);
    assert_eq!(heard, [(31 + LAG, "Twin#1 10".into()), (31 + LAG, "Twin#2 20".into())]);
}
