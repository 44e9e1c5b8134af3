//! What a vocabulary is told, and when.

use fighttree_runtime::{Actor, Call, Failure, Progress, Runtime, Setup, Ticket, Value, Vocabulary};

use crate::support::{play, program, setup};

const WORDS: &str = "
    extern track glow(name: text, live power: num = 1, lasts: num = 1000)
    extern query tapped -> bool
    extern query lamps -> set vec
    extern query broken -> num
    extern action beep(name: text)
";

/// Writes down each call. `glow` is done after `lasts` ticks, and fails at a power below 0.
#[derive(Default)]
struct Recorder {
    heard: Vec<String>,
    ages: Vec<f64>,
    is_tapped: bool,
    has_seat: bool,
}

impl Recorder {
    fn note(&mut self, call: &Call, what: &str) {
        self.heard.push(format!("{} {what} {}", call.stage.tick(), call.text(0)));
    }
}

impl Vocabulary for Recorder {
    fn ask(&mut self, call: &mut Call) -> Result<Value, Failure> {
        call.use_up_if_it_starts_a_node(7);
        Ok(self.is_tapped.into())
    }

    fn gather(&mut self, _: &mut Call, members: &mut Vec<Value>) -> Result<(), Failure> {
        members.extend([[1.0, 0.0, 0.0], [5.0, 0.0, 2.0], [3.0, 0.0, 0.0]].map(Value::Vec));
        Ok(())
    }

    fn act(&mut self, call: &mut Call) -> Result<(), Failure> {
        self.note(call, "beep");
        Ok(())
    }

    fn start(&mut self, call: &mut Call) -> Result<Ticket, Failure> {
        self.note(call, "start");
        self.ages.push(0.0);
        Ok(Ticket::new(self.ages.len() as u64).unwrap())
    }

    fn carry_on(&mut self, call: &mut Call, ticket: Ticket) -> Result<Progress, Failure> {
        let [power, lasts] = [1, 2].map(|position| f64::try_from(call.argument(position)).unwrap());
        if power != 1.0 {
            self.note(call, &format!("power {power} of"));
        }
        let age = &mut self.ages[ticket.get() as usize - 1];
        *age += 1.0;
        match () {
            () if power < 0.0 => Err("it is out of power".into()),
            () if *age > lasts => Ok(Progress::Done),
            () => Ok(Progress::Running),
        }
    }

    fn stop(&mut self, call: &mut Call, _: Ticket) {
        self.note(call, "stop");
    }

    fn is_played_by_bot(&self, _: Actor) -> bool {
        self.has_seat
    }

    fn used_up(&mut self, _: Actor, token: u64) {
        self.heard.push(format!("used up {token}"));
        self.is_tapped = false;
    }
}

fn start(actor: &str, recorder: &mut Recorder) -> Runtime {
    let program =
        program(&format!("{WORDS}\nevent Hit\n{actor}\nscenario Main {{ spawn Lamp; at 2t: send Hit to all }}"));
    let bot = program.bots.indices().next();
    Runtime::new(program, &Setup { bot, ..setup() }, recorder).unwrap()
}

/// The calls that an actor with this body makes. It first runs on tick 1, and is hit on tick 3.
fn calls(body: &str) -> Vec<String> {
    let mut recorder = Recorder::default();
    let mut game = start(&format!("actor Lamp {{ {body} }}"), &mut recorder);
    assert_eq!(play(&mut game, 8, &mut recorder).1, []);
    recorder.heard
}

#[test]
fn a_lasting_word_is_stopped_once_however_it_ends() {
    let ways = [
        r#"glow("a", lasts: 2)"#,
        r#"at 0..2t: glow("a")"#,
        r#"while elapsed < 2t: glow("a")"#,
        r#"glow("a"); at 2t: despawn"#,
        r#"ai Brain { node On then Off { glow("a"); at 1t: finish }; node Off { wait() } }"#,
        r#"ai Brain reactive { node Off on Hit { wait() }; node On { for lamp in lamps { repeat { glow("a") } } } }"#,
        r#"glow("a", 1 / choose(elapsed < 2t, 1, 0)) else {}"#,
    ];
    for way in ways {
        assert_eq!(calls(way), ["1 start a", "3 stop a"], "{way}");
    }
    assert_eq!(calls(r#"glow("a", -1) else beep("b")"#), ["1 start a", "1 power -1 of a", "1 stop a", "1 beep b"]);
}

#[test]
fn the_old_run_stops_before_the_new_one_starts() {
    assert_eq!(
        calls(r#"at 0..5t every 3t: glow("{elapsed / dt:.0}")"#),
        ["1 start 0", "4 stop 0", "4 start 3", "6 stop 3"]
    );
}

#[test]
fn only_live_arguments_are_read_again() {
    let heard = calls(r#"var level = 2; at 0..2t: glow("{level}", level); every tick: level += 1"#);
    assert_eq!(heard, ["1 start 2", "1 power 2 of 2", "2 power 3 of 2", "3 stop 2"]);
}

#[test]
fn a_word_that_is_put_aside_stops_and_starts_afresh() {
    let heard =
        calls(r#"ai Brain { opportunity(Stun); node Stun interrupts on Hit { wait(2t) }; node On { glow("a") } }"#);
    assert_eq!(heard, ["1 start a", "3 stop a", "5 start a"]);
}

#[test]
fn a_set_from_a_word_can_be_counted_picked_from_and_gone_through() {
    let heard = calls(
        r#"beep("{count(lamps where it.x > 2)} {pick(lamps by it.z)}"); for p in lamps where p.z == 0 { beep("{p.x}"); wait(1t) }"#,
    );
    assert_eq!(heard, ["1 beep 2 (5, 0, 2)", "1 beep 1", "2 beep 3"]);
}

#[test]
fn an_answer_of_the_wrong_type_is_a_fault() {
    let mut recorder = Recorder::default();
    let (_, faults) = play(&mut start(r#"actor Lamp { log("{broken}") }"#, &mut recorder), 2, &mut recorder);
    assert_eq!(faults[0].1, "`broken` failed: its host gave a value of the wrong type, in Lamp#1");
}

#[test]
fn only_a_query_that_starts_a_node_is_used_up() {
    let used = |tree: &str| {
        let mut recorder = Recorder { is_tapped: true, ..Recorder::default() };
        play(&mut start(&format!("actor Lamp {{ ai Brain {{ {tree} }} }}"), &mut recorder), 4, &mut recorder);
        recorder.heard.len()
    };
    assert_eq!(used("node On when tapped { wait() }"), 1);
    assert_eq!(used("node Off { when tapped: goto On }; node On { wait() }"), 1);
    assert_eq!(used("node On when tapped and false { wait() }; node Off { wait() }"), 0);
    assert_eq!(used("bank On when tapped { node Never when false {} }; node Off { wait() }"), 0);
    assert_eq!(used(r#"node Off { when tapped: log("seen"); wait(1t) }"#), 0);
}

#[test]
fn a_bot_runs_before_the_other_trees_while_it_has_the_seat() {
    let text = r#"
        actor Lamp { ai Brain { node Think { every tick: log("thinks") } } }
        bot Eager for Lamp { node Play { every tick: log("plays"); exit: log("gets up") } }"#;
    let mut recorder = Recorder { has_seat: true, ..Recorder::default() };
    let mut game = start(text, &mut recorder);
    assert_eq!(play(&mut game, 2, &mut recorder).0, "1 plays\n1 thinks\n");
    recorder.has_seat = false;
    assert_eq!(play(&mut game, 2, &mut recorder).0, "2 gets up\n2 thinks\n3 thinks\n");
}

#[test]
fn a_bots_draws_leave_its_actors_stream_alone() {
    let text = r#"
        actor Lamp { every tick: log("{random(0, 1)}") }
        bot Eager for Lamp { var whim = 0; node Play { every tick: whim = random(0, 1) } }"#;
    let [with, without] = [true, false].map(|has_seat| {
        let mut recorder = Recorder { has_seat, ..Recorder::default() };
        play(&mut start(text, &mut recorder), 5, &mut recorder).0
    });
    assert_eq!(with, without);
}
