//! A steady tick allocates nothing.

use std::hint::black_box;

use fighttree::{Call, Failure, Game, Host, Progress, To};

use crate::start;

struct Quiet;

impl Host for Quiet {
    fn words(&self) -> Vec<&str> {
        vec!["mood", "say", "hum"]
    }

    fn query(&mut self, call: &mut Call) -> Result<(), Failure> {
        call.answer("Angry")
    }

    fn action(&mut self, call: &mut Call) -> Result<(), Failure> {
        call.argument::<&str>(0).map(drop)
    }

    fn track(&mut self, call: &mut Call) -> Result<Progress, Failure> {
        Ok(if call.is_first() { Progress::Running } else { Progress::Done })
    }
}

const TREES: &str = r#"
    enum Mood { Calm, Angry }
    event Poke(how: Mood)
    extern query mood() -> Mood
    extern action say(what: text)
    extern track hum()
    actor Imp {
      var pokes = 0
      var fear = 0
      on Poke: { pokes += 1; say("{pokes} pokes"); log("ow"); send Poke(how: mood) }
      ai Brain { node Hum then Hum { { hum(); finish } } }
    }"#;

fn allocations(text: &str, mut more: impl FnMut(&mut Game)) -> u64 {
    let mut game = start(text, &mut Quiet);
    let imp = game.spawn("Imp", &[], &mut Quiet).unwrap();
    let mut frames = |count| {
        for _ in 0..count {
            game.send("Poke", None, To::Actor(imp), &[("how", "Calm".into())]).unwrap();
            game.set(imp, "fear", game.get::<f64>(imp, "pokes").unwrap()).unwrap();
            game.tick(&mut Quiet).unwrap();
            assert!(game.events().flat_map(|event| event.fields()).count() > 0 && game.logs().count() > 0);
            black_box((game.nodes(imp).unwrap().count(), game.faults().count()));
            more(&mut game);
        }
    };
    frames(120);
    allocation_counter::measure(|| frames(300)).count_total
}

#[test]
fn with_the_trees_alone_and_a_snapshot_of_every_tick() {
    let mut last = None;
    let keep = |game: &mut Game| game.snapshot_into(last.get_or_insert_with(|| game.snapshot()));
    assert_eq!(allocations(TREES, keep), 0);
}

#[test]
fn with_the_standard_vocabulary() {
    let words = r#"body(); controlled(); eyes(9, 90deg); animation("run"); steer(stick(Move), 3); var fear"#;
    let text = format!("input Move: vec{}", TREES.replace("var fear", words));
    let play = |game: &mut Game| {
        game.set_stick(1, "Move", [1.0, 0.0]).unwrap();
        assert_eq!((game.bodies().count(), game.lasting_cues().flat_map(|cue| cue.fields()).count()), (1, 3));
    };
    assert_eq!(allocations(&text, play), 0);
}
