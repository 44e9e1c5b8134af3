use serde_json::json;

use crate::support::{Desk, SPLIT_MAP, assert_has};

const TESTS: &str = r#"var gold = 1
test "spends" { gold -= 1; expect gold == 0 }
test "starts afresh" { expect gold == 1 }
test "misses" { log("about to"); wait(2t); expect gold == 5 }
"#;

#[test]
fn each_test_has_one_line_and_the_reasons_go_to_standard_error() {
    let said = Desk::game(TESTS).fight("test", 1);
    assert_eq!(said.out, "ok spends\nok starts afresh\nFAILED misses\n");
    assert_has(&said.err, &["main.fight:4:44: ", "(tick 2)", "gold was 1", "log: 0 about to", "2 passed, 1 failed"]);
}

#[test]
fn a_filter_picks_tests_and_running_none_is_a_failure() {
    let desk = Desk::game(TESTS);
    assert_eq!(desk.fight("test . afresh", 0).out, "ok starts afresh\n");
    assert_has(&desk.fight("test . nothing", 1).err, &["no test has \"nothing\""]);
    assert_has(&Desk::game("").fight("test", 1).err, &["the game has no tests"]);
}

#[test]
fn json_has_every_test_or_the_games_errors() {
    let json = Desk::game(TESTS).fight("test --format json", 1).json();
    let [passed, failed] = [&json["tests"][0], &json["tests"][2]];
    assert_eq!(*passed, json!({ "name": "spends", "ticks": 1, "failure": null, "logs": [] }));
    assert_eq!(json!([json["ok"], failed["failure"]["line"], failed["logs"]]), json!([false, 4, [[0, "about to"]]]));
    let broken = Desk::game("test {").fight("test --format json", 1).json();
    assert_eq!(json!([broken["tests"], broken["problems"][0]["severity"]]), json!([[], "error"]));
}

#[test]
fn a_test_outlasts_a_win_but_not_a_fault_or_the_limit() {
    let source = r#"var name = "nowhere"
test "wins" { win(); wait(1s); expect false }
test "faults" { log("{marker(name)}") }
test "takes all the time" { wait(600s) }
test "never ends" { wait(601s) }
"#;
    let said = Desk::with(&[("main.fight", source), ("fight.toml", "tick_rate = 5")]).fight("test", 1);
    assert_eq!(said.out, "FAILED wins\nFAILED faults\nok takes all the time\nFAILED never ends\n");
    assert_has(&said.err, &["(tick 5)", "nowhere", "main.fight:5:", "has not ended after 10 minutes"]);
}

#[test]
fn each_test_has_the_level_that_it_asks_for() {
    let source = r#"
test "the game's" { expect not walkable(vec(3.5, 0, 1), 0) }
test "none" (level: none) { expect walkable(vec(3.5, 0, 1), 0) }
test "a file" (level: "cell.map") { expect level_max.x == 1 }
test "a name" (level: "wide") { expect level_max.x == 3 }
"#;
    let config = "level = \"hall.map\"\nlevels.wide = { file = \"cell.map\", tile_size = 3 }";
    let cell = "height 1\nwidth 1\nmap\n.\n";
    let desk = Desk::with(&[
        ("g/main.fight", source),
        ("g/fight.toml", config),
        ("g/hall.map", SPLIT_MAP),
        ("g/cell.map", cell),
    ]);
    assert_has(&desk.fight("test g", 0).err, &["4 passed"]);
}

#[test]
fn flags_reach_only_what_a_test_leaves_open() {
    let source = r#"param size = 1
input Jump
actor Hero { controlled(); motion Legs { node Leap when pressed(Jump) { sound("hup") } } }
bot Keen for Hero { node Play { every 5t: press(Jump) } }
test "open" { expect size == 2 }
test "own" (size: 3) { expect size == 3 }
test "bot" { spawn Hero(); expect sound within 1s }
"#;
    let desk = Desk::game(source);
    assert_eq!(desk.fight("test", 1).out, "FAILED open\nok own\nFAILED bot\n");
    desk.fight("test --set size=2 --bot Keen", 0);
}
