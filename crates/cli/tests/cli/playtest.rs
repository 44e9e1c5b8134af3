use crate::support::{Desk, assert_has};

const COIN: &str = "param odds = 0.55 in 0..1 // The chance.
scenario Toss {
  on Start: { log(\"{random(0, 1)}\"); if random(0, 1) < odds { win() } else { lose() } }
}
";
const CONFIG: &str = "[goals.casual]\nwins = \"40%..70%\"\n\n[presets.hard]\nodds = 0.05\n";

fn coin() -> Desk {
    Desk::with(&[("game/main.fight", COIN), ("game/fight.toml", CONFIG)])
}

#[test]
fn only_goals_that_are_met_pass() {
    let desk = coin();
    let met = desk.fight("playtest game", 0);
    assert_has(&met.out, &["Met the goal.\n  met     casual: wins 40% to 70%; found ", "novice", "lose() in Toss"]);
    assert_eq!(met.err, "note: the game has no bot, so nobody plays it and all skills fare alike\n");
    let missed = desk.fight("playtest game --preset hard", 1).out;
    assert_has(&missed, &["MISSED ", "too low", "The preset `hard` changes `odds` from 0.55 to 0.05."]);
    assert_has(&desk.fight("playtest game --runs 8", 1).out, &["UNCLEAR ", "too few runs to tell"]);
    assert_has(
        &desk.fight("playtest game --preset hard --skill expert", 0).out,
        &["No goal is for a skill that played."],
    );
}

#[test]
fn the_json_has_the_fields_of_the_manual() {
    let desk = coin();
    let json = desk.fight("playtest game --skill casual --against game --preset hard --format json", 1).json();
    let tuned = desk.fight("tune game --preset hard --format json", 0).json();
    assert_eq!((&json["ok"], &json["goals"][0]["verdict"]), (&false.into(), &"missed".into()));
    assert_eq!(
        (&json["comparison"]["real"], &json["comparison"]["changes"][0]["figure"]),
        (&true.into(), &"wins".into())
    );
    let (skill, manual) = (&json["skills"][0], include_str!("../../../../docs/commands.md"));
    let of_playtest =
        [&json, &json["goals"][0], skill, &skill["wins"], &skill["causes"][0], &json["comparison"]["changes"][0]];
    for object in of_playtest.into_iter().chain([&tuned, &tuned["changes"][0], &tuned["influences"][0]]) {
        object.as_object().unwrap().keys().for_each(|key| assert_has(manual, &[&format!("`{key}`")]));
    }

    desk.write("game/main.fight", "scenario {");
    let broken = desk.fight("playtest game --format json", 1).json();
    assert_eq!((&broken["ok"], &broken["problems"][0]["line"]), (&false.into(), &1.into()));
}

#[test]
fn shards_merge_into_the_whole_with_or_without_the_game() {
    let desk = coin();
    let whole = desk.fight("playtest game --seed 3 --threads 1 --report whole.html", 0).out;
    (1..=2).for_each(|n| assert_eq!(desk.fight(&format!("playtest game --seed 3 --shard {n}/2 -o {n}"), 0).out, ""));
    assert_eq!(desk.fight("playtest --merge 2 1 --report merged.html", 0).out, whole);
    assert_eq!(desk.fight("playtest game --seed 3 --merge 1 2", 0).out, whole);
    assert_eq!(desk.read("merged.html"), desk.read("whole.html"));

    assert_has(&desk.fight("playtest --merge 1", 1).err, &["shard 2/2 is missing"]);
    assert_has(&desk.fight("playtest --merge 1 game/main.fight", 1).err, &["game/main.fight: this is not a shard"]);
    assert_has(&desk.fight("playtest --seed 4 --merge 1 2", 1).err, &["differ from this command in `--seed`"]);
    desk.write("game/main.fight", COIN.replace("0.55", "0.5"));
    assert_has(&desk.fight("playtest game --merge 1 2", 1).err, &["differ from this command in the game"]);
}

#[test]
fn a_seed_that_is_named_shows_the_same_in_a_run_and_in_its_recording() {
    let desk = coin();
    let json = desk.fight("playtest game --seed 2 --skill casual --recordings kept --format json", 0).json();
    for (example, outcome) in [(&json["skills"][0]["causes"][0], "lost"), (&json["skills"][0]["first_win"], "won")] {
        let seed = example["seed"].as_u64().unwrap();
        assert!((2_000_000..2_000_060).contains(&seed));
        let run = desk.fight(&format!("run game --skill casual --seed {seed}"), 0);
        let replay = desk.fight(&format!("replay kept/casual-{seed}.fightrec"), 0);
        assert!(run.err.starts_with(outcome) && replay.err.contains(outcome), "{}{}", run.err, replay.err);
        assert_eq!(run.out, replay.out);
    }
}

#[test]
fn wrong_command_lines_are_refused_before_anything_is_played() {
    let desk = coin();
    for (line, status, said) in [
        ("playtest game --skill casul", 2, "did you mean `casual`?"),
        ("playtest game --runs 0", 2, "--runs"),
        ("playtest game --shard 3/2 -o x", 2, "as in 2/4"),
        ("playtest game --shard 1/2", 2, "--output"),
        ("playtest game --report game/main.fight", 2, "must end in .html"),
        ("playtest game --report no/such.html", 1, "there is no such folder"),
        ("playtest game --against nowhere", 1, "no such file or folder"),
        ("tune game --param ods", 2, "did you mean `odds`?"),
    ] {
        let refused = desk.fight(line, status);
        assert_eq!(refused.out, "");
        assert_has(&refused.err, &[said]);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_results_so_far() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let desk = Desk::game("scenario Forever { }");
    let mut command = desk.command("playtest --seconds 1e12 --report so-far.html");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // Its note that the game has no bot comes once it is listening.
    let mut said = BufReader::new(child.stderr.take().unwrap());
    said.read_line(&mut String::new()).unwrap();
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_has(&String::from_utf8(output.stdout).unwrap(), &["Interrupted after 0 runs.", "expert"]);
    assert_has(&desk.read("so-far.html"), &["Interrupted after 0 runs."]);
}

#[test]
fn tune_writes_only_when_it_is_asked_to_and_has_succeeded() {
    let desk = coin();
    assert_has(
        &desk.fight("tune game --preset hard", 0).out,
        &["odds   0.05 -> 0.", "in the preset hard", "higher helps"],
    );
    assert_eq!(desk.read("game/fight.toml"), CONFIG);
    assert_has(&desk.fight("tune game --preset hard --write", 0).err, &["fight.toml"]);
    desk.fight("playtest game --preset hard --seed 1", 0);
    assert_eq!(desk.read("game/main.fight"), COIN);

    let hopeless = COIN.replace("0.55 in 0..1", "0.1 in 0..0.2");
    desk.write("game/main.fight", &hopeless);
    assert_has(&desk.fight("tune game --write", 1).out, &["No setting was found that meets the goals"]);
    assert_eq!(desk.read("game/main.fight"), hopeless);
}
