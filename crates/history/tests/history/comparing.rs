use fighttree_history::Timeline;

use crate::support::{YARD, project, walked};

/// How the walk through the yard first differs under an edit.
fn difference(old: &str, new: &str) -> Option<String> {
    assert!(YARD.contains(old));
    let recording = walked(project(YARD)).recording();
    let (mut edited, _) = Timeline::retry(&recording, project(&YARD.replace(old, new)), recording.choices()).unwrap();
    Timeline::cue(&recording).unwrap().first_difference(&mut edited).map(|difference| difference.to_string())
}

#[test]
fn an_edit_that_leaves_the_play_alone_is_no_difference() {
    let edits = [
        ("actor Dog {", "// Good boy.\n\nactor Dog { // Woof."),
        ("more", "extra"),
        ("mood", "temper"),
        ("Doze", "Sleep"),
        ("Dog", "Hound"),
        ("input Move", "actor Cat { var lives = 9 }\ninput Jump\ninput Move"),
        ("var waves", "param unused = 4\nvar waves"),
    ];
    for (old, new) in edits {
        assert_eq!(difference(old, new), None, "{old} to {new}");
    }
}

#[test]
fn a_difference_names_its_tick_its_actor_and_what_it_is() {
    let first = |old, new| difference(old, new).unwrap().lines().take(2).collect::<Vec<_>>().join("\n");
    assert_eq!(
        first("more = 1", "more = 2"),
        "the play first differs at tick 70\n  Walker#1 has waves = 2, and before had 1"
    );
    assert!(first("speed = 2", "speed = 3").starts_with("the play first differs at tick 4"));
    assert!(first("speed = 2", "speed = 3").contains("\n  Walker#1 is at (0."));
    assert!(first("\"woof\"", "\"grr\"").ends_with("\n  Dog#2 logs \"grr\", and before logged \"woof\""));
    assert!(
        first("spawn Walker;", "spawn Walker; at 9t: spawn Walker;")
            .ends_with("tick 9\n  Walker#3 is there, and was not before")
    );
    assert!(
        first("spawn Walker;", "spawn Walker; at 9t: win();")
            .ends_with("tick 9\n  the game is won, and before was undecided")
    );
}
