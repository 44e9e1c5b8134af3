use fighttree_history::{Deed, Timeline};
use fighttree_project::Choices;
use fighttree_runtime::{Datum, Stream, Value, Verdict};

use crate::support::{YARD, folder, hashes, play, played, project, walked};

fn variable(timeline: &Timeline, actor: u32, name: &str) -> Value {
    let runtime = timeline.game().runtime();
    runtime.get(runtime.actor(actor), name).unwrap()
}

#[test]
fn any_seek_gives_the_game_as_it_was_across_deeds_and_edits() {
    let mut timeline = walked(project(YARD));
    timeline
        .reload(project(&format!("actor First {{}}\ninput Extra\n{}", YARD.replace("speed = 2", "speed = 1"))))
        .unwrap();
    let (at_edit, later) = (timeline.game().hash(), play(&mut timeline, 100));
    let whole = hashes(&mut timeline);
    assert_eq!((whole[200], &whole[201..]), (at_edit, &later[..]));
    let mut stream = Stream::new(1);
    for tick in (0..200).map(|_| stream.bits() % 301).chain([0, 32, 33, 200, 199, 300]) {
        timeline.seek(tick);
        assert_eq!((timeline.tick(), timeline.game().hash()), (tick, whole[tick as usize]));
        assert_eq!(timeline.project().program().actor_type("First").is_some(), tick >= 200);
    }
    assert_eq!(timeline.fork().game().hash(), whole[300]);
}

#[test]
fn a_deed_cuts_the_future_off_and_a_refused_one_does_not() {
    let mut timeline = walked(project(YARD));
    timeline.seek(50);
    assert!(timeline.give(Deed::Button { seat: 1, input: "Move".into(), down: true }).is_err());
    assert_eq!(timeline.span(), 0..=200);
    timeline.give(Deed::Set { actor: Some(1), variable: "waves".into(), value: Datum::Num(5.0) }).unwrap();
    assert_eq!(timeline.span(), 0..=50);
    play(&mut timeline, 100);
    timeline.seek(120);
    assert_eq!(variable(&timeline, 1, "waves"), Value::Num(5.0));
}

#[test]
fn an_edit_after_a_rewind_is_played_with_the_same_input() {
    let mut timeline = walked(project(YARD));
    timeline.seek(20);
    let mut ghost = timeline.fork();
    assert_eq!(timeline.reload(project(&YARD.replace("reach = 3", "reach = 4"))), Ok(Vec::new()));
    assert_eq!((timeline.span(), timeline.edits().collect::<Vec<_>>()), (0..=20, vec![20]));
    let difference = ghost.first_difference(&mut timeline).unwrap();
    assert_eq!(difference.ways[0], ("Dog#2".into(), "runs Brain.Bark, and before ran Brain.Doze".into()));
    play(&mut timeline, 100);
    assert_eq!(variable(&timeline, 1, "waves"), Value::Num(1.0));
}

#[test]
fn undoing_an_edit_on_its_tick_brings_back_what_it_lost() {
    let mut timeline = walked(project(YARD));
    let before = timeline.game().hash();
    assert_eq!(timeline.reload(project(&YARD.replace("waves", "hellos"))).unwrap().len(), 1);
    assert_eq!(timeline.reload(project(YARD)), Ok(Vec::new()));
    assert_eq!((timeline.game().hash(), timeline.edits().count()), (before, 1));
}

#[test]
fn an_edit_that_cannot_be_taken_up_leaves_the_old_game_running() {
    let choices = Choices { params: vec![("Dog.reach".into(), "1".into())], ..Choices::default() };
    let (game, files) = folder(&[("main.fight", YARD)]);
    let mut timeline = Timeline::start(game, &choices).unwrap();
    play(&mut timeline, 10);
    let expected = play(&mut timeline.fork(), 50);
    std::fs::write(files.path().join("main.fight"), "actor {").unwrap();
    assert!(timeline.project().reopen().project.is_none());
    assert!(timeline.reload(project(&YARD.replace("reach", "range"))).unwrap_err().message.contains("reach"));
    assert_eq!(play(&mut timeline, 50), expected);
}

#[test]
fn a_test_is_played_again_from_its_start_under_an_edit() {
    let text = "param n = 1\ntest \"counts\" { var seen = n; wait(5t); expect seen == 2 }";
    let mut timeline =
        Timeline::start(project(text), &Choices { test: Some("counts".into()), ..Choices::default() }).unwrap();
    play(&mut timeline, 10);
    assert!(matches!(timeline.game().runtime().verdict(), Some(Verdict::Failed { tick: 5, .. })));
    timeline.reload(project(&text.replace("n = 1", "n = 2"))).unwrap();
    assert_eq!((timeline.tick(), timeline.game().runtime().verdict()), (10, Some(&Verdict::Passed)));
}

#[test]
fn a_fault_comes_again_after_a_rewind() {
    let mut timeline = played("var x = 0\nscenario S { at 50t every tick: x = 1 / x }", 100);
    for (tick, faults) in [(51, 1), (52, 0), (10, 0), (51, 1), (90, 0)] {
        timeline.seek(tick);
        assert_eq!(timeline.game().runtime().faults().len(), faults, "at tick {tick}");
    }
}

#[test]
fn reopening_makes_a_level_ready_again_only_if_it_has_changed() {
    let map = |row: &str| format!("type octile\nheight 1\nwidth 3\nmap\n{row}\n");
    let (game, files) =
        folder(&[("main.fight", "var x = 1"), ("fight.toml", "level = \"a.map\""), ("a.map", &map("..@"))]);
    let scene = |game: &fighttree_project::Project| game.start(&Default::default()).unwrap().scene().clone();
    let is_shared = |name: &str, text: &str| {
        std::fs::write(files.path().join(name), text).unwrap();
        std::sync::Arc::ptr_eq(&scene(&game), &scene(&game.reopen().project.unwrap()))
    };
    assert!(is_shared("main.fight", "var x = 2"));
    assert!(!is_shared("a.map", &map("@..")));
    assert!(is_shared("a.map", &map("..@")));
    assert!(!is_shared("fight.toml", "level = \"a.map\"\ntile_size = 2"));
}
