use fighttree_project::Project;

use crate::support::folder;

const CONFIG: &str = "markers.gate = [1, 1]\n[levels.cellar]\nmarkers.cask = [2, 2]\n";

fn warnings(config: &str, steps: &str) -> Vec<String> {
    let text = format!("scenario Story {{ {steps} }}");
    let game = folder(&[("fight.toml", config), ("main.fight", &text), ("attic.map", "")]);
    let problems = Project::open(game.path(), None).problems;
    problems.into_iter().map(|problem| format!("{}: {}", problem.code.unwrap(), problem.help.unwrap())).collect()
}

#[test]
fn a_name_is_missing_only_if_no_level_has_it() {
    let steps = r#"log("{marker("gate")} {marker("cask")} {marker("casc")}"); load_level("cellar")"#;
    assert_eq!(warnings(CONFIG, steps), ["missing-marker: did you mean `\"cask\"`?"]);
}

#[test]
fn the_names_in_the_standard_events_are_checked() {
    let steps = r#"on Entered when event.zone == "a": win(); on Waypoint when event.group == "b": win()"#;
    let found = warnings(CONFIG, steps);
    assert!(found[0].starts_with("missing-zone") && found[1].starts_with("missing-marker"), "{found:?}");
}

#[test]
fn nothing_is_missing_from_levels_that_are_unknown() {
    assert_eq!(warnings("", r#"log("{marker("trunk")}")"#), [""; 0]);
    assert_eq!(warnings(CONFIG, r#"load_level("attic.map"); log("{marker("trunk")}")"#), [""; 0]);
}
