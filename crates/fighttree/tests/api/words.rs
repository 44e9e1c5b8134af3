//! `extern` words.

use fighttree::{Actor, Call, Error, Failure, Game, Host, Progress, Run, Setup, To};

use crate::{play, program, start};

/// Supplies the words that it is given, and notes all that it hears.
#[derive(Default)]
pub(crate) struct Diary {
    pub(crate) words: Vec<&'static str>,
    pub(crate) heard: Vec<String>,
}

impl Diary {
    pub(crate) fn of(words: &[&'static str]) -> Self {
        Self { words: words.to_vec(), heard: Vec::new() }
    }
}

impl Host for Diary {
    fn words(&self) -> Vec<&str> {
        self.words.clone()
    }

    fn query(&mut self, call: &mut Call) -> Result<(), Failure> {
        match call.name() {
            "double" => call.answer(call.argument::<f64>(0)? * 2.0),
            "primes" => [2.0, 3.0, 5.0].into_iter().try_for_each(|prime| call.answer(prime)),
            "mood" => call.answer("Angry"),
            "mistyped" => call.answer(true),
            "endless" => call.answer(f64::INFINITY),
            "misread" => call.answer(call.argument::<bool>(0)?),
            "meddling" => call.send("Rang", To::All, &[]),
            "broken" => Err("the sensor is off".into()),
            _ => Ok(()),
        }
    }

    fn action(&mut self, call: &mut Call) -> Result<(), Failure> {
        let arguments: Vec<_> = call.arguments().map(|value| value.to_string()).collect();
        self.heard.push(format!("{}#{}({})", call.name(), call.index(), arguments.join(", ")));
        if call.name() == "ring" { call.send("Rang", To::All, &[("times", 3.0.into())]) } else { Ok(()) }
    }

    fn track(&mut self, call: &mut Call) -> Result<Progress, Failure> {
        let level: f64 = call.argument(0)?;
        self.heard.push(format!("{} run {} at {level}", if call.is_first() { "start" } else { "go on" }, call.run()));
        Ok(if level >= 2.0 { Progress::Done } else { Progress::Running })
    }

    fn stop(&mut self, run: Run) {
        self.heard.push(format!("stop {}#{} run {}", run.name, run.index, run.id));
    }

    fn spawned(&mut self, actor: Actor, actor_type: &str) {
        self.heard.push(format!("{actor_type} {} comes", actor.number()));
    }

    fn despawned(&mut self, actor: Actor) {
        self.heard.push(format!("{} goes", actor.number()));
    }
}

#[test]
fn every_mismatch_is_reported_at_load() {
    let program = program(
        "extern query double(x: num) -> num
         extern action boom(size: num)
         extern track hum(live level: num)
         extern action unused()
         scenario S { boom(double(1)); hum(1) }",
    );
    let mut host = Diary::of(&["query double(x: time) -> num", "action hum(level: num)", "spare", "action spare()"]);
    let Err(Error::Words(mut problems)) = Game::new(&program, &Setup::new(), &mut host) else { panic!("it started") };
    problems.sort();
    assert_eq!(
        problems,
        [
            "the host supplies `spare` twice",
            "the program uses `action boom(size: num)`, and the host does not supply it",
            "the program uses `query double(x: num) -> num`, and the host supplies `query double(x: time) -> num`",
            "the program uses `track hum(level: num)`, and the host supplies `action hum(level: num)`",
        ]
    );
    let mut host = Diary::of(&["query double( x:num )->num", "boom", "extern track hum(live level: num)"]);
    assert!(Game::new(&program, &Setup::new(), &mut host).is_ok());
}

#[test]
fn stand_ins_fill_in_only_for_words_that_the_host_lacks() {
    let program = program(
        r#"extern query double(x: num) -> num
           extern query luck() -> num
           scenario S { log("{double(4)} {luck}") }"#,
    );
    let (setup, host) = (Setup::new().stand_ins(true), &mut Diary::of(&["double"]));
    assert_eq!(play(&mut Game::new(&program, &setup, host).unwrap(), 1, host), ["8 0"]);
    assert!(matches!(Game::new(&program, &setup, &mut Diary::of(&["action luck()"])), Err(Error::Words(_))));
}

#[test]
fn arguments_and_answers_of_every_type_cross() {
    let host = &mut Diary::of(&["primes", "query mood() -> Mood", "show"]);
    let text = r#"
        enum Mood { Calm, Angry }
        input Jump
        extern query primes() -> set num
        extern query mood() -> Mood
        extern action show(a: bool, b: time, c: text, d: vec, e: Mood, f: actor, g: place, h: button, i: type)
        actor Imp {
          for prime in primes { log("{prime}") }
          show(true, 250ms, "I am {self}", vec(1, 2, 3), mood, none, self, Jump, Imp)
        }"#;
    let mut game = start(text, host);
    game.spawn("Imp", &[], host).unwrap();
    assert_eq!(play(&mut game, 1, host), ["2", "3", "5"]);
    let shown = r#"show#2(true, 0.25, "I am Imp#1", vec(1, 2, 3), "Angry", none, actor 1, "Jump", "Imp")"#;
    assert_eq!(host.heard, ["Imp 1 comes", shown]);
}

#[test]
fn a_track_is_stopped_once_whether_it_is_done_or_cut_short() {
    let host = &mut Diary::of(&["spare", "hum"]);
    let text = "
        extern track hum(live level: num)
        actor Imp {
          var level = 0
          every tick: level += 1
          { hum(level); hum(0) }
        }";
    let mut game = start(text, host);
    let imp = game.spawn("Imp", &[], host).unwrap();
    play(&mut game, 2, host);
    game.despawn(imp).unwrap();
    play(&mut game, 3, host);
    let first = ["Imp 1 comes", "start run 1 at 1", "go on run 1 at 2", "stop hum#1 run 1"];
    assert_eq!(host.heard, [first, ["start run 2 at 0", "go on run 2 at 0", "stop hum#1 run 2", "1 goes"]].concat());
}

#[test]
fn an_action_sends_events_from_its_caller() {
    let host = &mut Diary::of(&["ring"]);
    let text = r#"
        event Rang(times: num)
        extern action ring()
        actor Bell { ring(); on Rang: log("{event.sender} rang {event.times} times") }"#;
    let mut game = start(text, host);
    game.spawn("Bell", &[], host).unwrap();
    assert_eq!(play(&mut game, 2, host), ["Bell#1 rang 3 times"]);
}

#[test]
fn a_hosts_mistake_is_a_fault_at_the_call() {
    for (word, cause) in [
        ("silent", "its host gave no answer"),
        ("broken", "the sensor is off"),
        ("mistyped", "`mistyped` is of type `num`, and cannot be true"),
        ("endless", "`endless` is of type `num`, and cannot be inf"),
        ("misread", "`x` is 1, which cannot be read as `bool`"),
        ("meddling", "which a query must not"),
    ] {
        let host = &mut Diary::of(&[word]);
        let text = format!("extern query {word}(x: num) -> num\nscenario S {{ log(\"{{{word}(1)}}\") }}");
        let said = play(&mut start(&text, host), 1, host);
        assert!(
            matches!(&said[..], [fault] if fault.starts_with("game.fight:2:") && fault.contains(cause)),
            "{said:?}"
        );
    }
}
