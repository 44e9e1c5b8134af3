use crate::support::{Desk, SPLIT_MAP, assert_has};

const GAME: &str = r#"
actor Guard {
  param patience = 10t
  ai Brain reactive {
    node Leave when now >= patience { log("bye"); wait() }
    node Stay { log("{random(0, 1):.3}"); wait() }
  }
}
scenario Main { spawn Guard }
"#;

fn recorded() -> Desk {
    let desk = Desk::with(&[("game/main.fight", GAME), ("far/split.map", SPLIT_MAP)]);
    let said = desk.fight("run game --seed 4 --level far/split.map --ticks 40 --record r.fightrec --hashes run", 0);
    desk.write("logs", said.out);
    std::fs::remove_dir_all(desk.path("far")).unwrap();
    desk
}

#[test]
fn a_replay_needs_nothing_but_its_recording() {
    let desk = recorded();
    std::fs::remove_dir_all(desk.path("game")).unwrap();
    let said = desk.fight("replay r.fightrec --hashes replay --picture p.png", 0);
    assert_eq!((said.out, desk.read("replay")), (desk.read("logs"), desk.read("run")));
    assert_has(&said.err, &["40 ticks"]);
}

#[test]
fn a_replay_on_edited_trees_names_the_first_difference() {
    let desk = recorded();
    desk.write("game/main.fight", format!("// A comment.\n{GAME}"));
    assert_eq!(desk.fight("replay r.fightrec --game game", 0).out, "the play is the same for all 40 ticks\n");
    desk.write("game/main.fight", GAME.replace("10t", "20t"));
    let expected = "the play first differs at tick 10\n  Guard#1 runs Brain.Stay, and before ran Brain.Leave\n  \
        Guard#1 logs nothing, and before logged \"bye\"\n";
    assert_eq!(desk.fight("replay r.fightrec --game game", 1).out, expected);
    assert_eq!(desk.fight("replay r.fightrec --set Guard.patience=20t", 1).out, expected);
    assert_has(&desk.fight("replay r.fightrec --seed 5", 1).out, &["tick 1\n  Guard#1 logs"]);
    desk.write("game/main.fight", "actor {");
    assert_has(&desk.fight("replay r.fightrec --game game", 1).err, &["main.fight:1"]);
    desk.fight("replay r.fightrec --set Guard.nothing=1", 2);
}

#[test]
fn why_answers_for_a_recorded_tick() {
    let desk = recorded();
    let expected = "Guard#1 did not run `Brain.Leave` on tick 6: its `when` did not hold.
  `Brain.Leave` did not pass (game/main.fight:5:10)
    when now >= patience is false
      now = 0.1
      patience = 0.167
";
    assert_eq!(desk.fight("why r.fightrec Guard#1 Brain.Leave --at 6", 0).out, expected);
    assert_eq!(desk.fight("why r.fightrec Guard#1 Brain.Leave --at 0.1s", 0).out, expected);
    assert_has(&desk.fight("why r.fightrec Guard#1 Brain.Leave --at soon", 2).err, &["or a time, as in 8.5s"]);
    assert_has(&desk.fight("why r.fightrec Guard#1 Brain.Leave --at 40", 2).err, &["they run from 0 to 39"]);
    assert_has(&desk.fight("why logs Guard#1 Brain.Leave --at 4", 1).err, &["this is not a recording"]);
}
