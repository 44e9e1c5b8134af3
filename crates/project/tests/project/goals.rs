use fighttree_project::Project;

use crate::support::{folder, open};

const GAME: &str = "actor Guard { }";

#[test]
fn the_manuals_goals_are_read() {
    let blocks = include_str!("../../../../docs/config.md").split("```toml\n").filter_map(|it| it.split("```").next());
    let config = blocks.skip(1).find(|block| block.contains("[goals.")).unwrap();
    let project = open(folder(&[("main.fight", GAME), ("fight.toml", config)]));
    let goals = project.goals().map(|goal| format!("{} {} {:?} {:?}", goal.skill, goal.figure, goal.least, goal.most));
    assert_eq!(
        goals.collect::<Vec<_>>(),
        [
            "casual wins Some(0.4) Some(0.7)",
            "casual timeouts None Some(0.05)",
            "casual time Some(90.0) Some(240.0)",
            "casual hit_rate.Guard None Some(0.25)",
            "casual metrics.keys found Some(2.0) None",
            "expert wins Some(0.8) None",
        ]
    );
}

#[test]
fn a_wrong_goal_is_an_error_at_its_place() {
    for (config, column, said) in [
        ("goals.casual.wins = \"0.4..0.7\"", 21, "such as \"40%..70%\" or \"..5%\", not \"0.4..0.7\""),
        ("goals.casual.wins = [40, 70]", 21, "not a list of 2"),
        ("goals.casual.wins = \"40%..170%\"", 21, "within 0% to 100%"),
        ("goals.casual.wins = \"..\"", 21, "must be a range"),
        ("goals.casual.wins = \"70%..40%\"", 21, "put the lower end first"),
        ("goals.casual.timeouts = \"..0%\"", 25, "no playtest could show"),
        ("goals.casual.time = \"60..90\"", 21, "a range of times"),
        ("goals.casual.metrics.a = \"nan..\"", 26, "must be a range"),
        ("goals.casual.win = \"1%..\"", 14, "did you mean `wins`?"),
        ("goals.casul.wins = \"1%..\"", 7, "did you mean `casual`?"),
        ("goals.casual.hit_rate.Gaurd = \"1%..\"", 23, "did you mean `Guard`?"),
    ] {
        let problems = Project::open(folder(&[("main.fight", GAME), ("fight.toml", config)]).path(), None).problems;
        assert!(problems.len() == 1 && problems[0].to_string().contains(said), "{config}: {problems:?}");
        assert_eq!(problems[0].place.column, Some(column), "{config}");
    }
}
