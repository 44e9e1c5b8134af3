//! Each case in `conformance/why/` asks by lines `// why: SUBJECT PATH TICK`, and its `.out` file has the answers.

use std::path::Path;

use fighttree_history::{Subject, Timeline, Trace, Verdict};
use fighttree_program::ActorTypeId;
use fighttree_project::{Choices, Project};

use crate::support::{YARD, play, played, project, walked};

#[test]
fn every_question_has_its_answer() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../conformance/why");
    let mut cases: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    cases.retain(|path| path.extension().is_some_and(|extension| extension == "fight"));
    assert!(!cases.is_empty());
    for case in cases {
        let opened = Project::open(&case, None);
        let game = opened.project.unwrap_or_else(|| panic!("{:#?}", opened.problems));
        let mut timeline = Timeline::start(game.into(), &Choices::default()).unwrap();
        play(&mut timeline, 600);
        let text = std::fs::read_to_string(&case).unwrap();
        let answers = text.lines().filter_map(|line| line.strip_prefix("// why: ")).map(|question| {
            let [subject, path, tick] = question.split(' ').collect::<Vec<_>>()[..] else { panic!("{question}") };
            let answer = timeline.why(subject, path, tick.parse().unwrap());
            let answer =
                answer.map_or_else(|error| format!("error: {error}"), |why| format!("[{:?}] {why}", why.verdict));
            format!("> {question}\n{}\n", answer.replace(&format!("{}:", case.display()), ""))
        });
        let (answers, file) = (answers.collect::<Vec<_>>().join("\n"), case.with_extension("out"));
        if std::env::var_os("BLESS").is_some() {
            std::fs::write(&file, &answers).unwrap();
        }
        assert_eq!(answers, std::fs::read_to_string(&file).unwrap(), "{}", case.display());
    }
}

#[test]
fn every_branch_of_every_actor_has_an_answer_that_agrees_with_what_ran() {
    let yard = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/format-1/yard");
    let mut timeline =
        Timeline::start(Project::open(&yard, None).project.unwrap().into(), &Choices::default()).unwrap();
    let (program, mut verdicts) = (timeline.project().program().clone(), Vec::new());
    for tick in [1, 2, 10, 11, 12, 19, 30] {
        (timeline.tick()..=tick).for_each(|_| timeline.step().unwrap());
        let runtime = timeline.game().runtime();
        for &actor in runtime.members(ActorTypeId::ANY) {
            let ty = &program.actor_types[actor.ty()];
            let (who, life) = (format!("{}#{}", ty.name, actor.number()), &program.branches[ty.branch]);
            for branch in program.branches.indices().filter(|&id| id != ty.branch && life.holds(id)) {
                let why = timeline.why(&who, &program.path(branch), tick).unwrap();
                let runs = runtime.running_nodes(actor).any(|node| program.branches[branch].holds(node));
                if why.verdict != Verdict::Still && program.branches[branch].is_node() {
                    assert_eq!(matches!(why.verdict, Verdict::Started | Verdict::Running), runs, "{why}");
                }
                verdicts.push(why.verdict);
            }
        }
    }
    for verdict in [Verdict::Started, Verdict::Running, Verdict::Stopped, Verdict::ConditionFalse, Verdict::NotTried] {
        assert!(verdicts.contains(&verdict), "no {verdict:?}");
    }
}

#[test]
fn reading_every_condition_changes_nothing() {
    let text = YARD.replace(
        "node Doze {",
        "node Scratch when chance(0.1) or pressed(Wave) or chance(0.1) { wait(3t) }\nnode Doze {",
    );
    let (mut timeline, dog) = (walked(project(&text)), Subject::Actor { ty: "Dog".into(), number: 2 });
    let expected = crate::support::hashes(&mut timeline);
    timeline.seek(0);
    for hash in &expected[1..] {
        let mut trace = Trace::new(timeline.project().program().clone(), dog.clone());
        timeline.step_observed(&mut trace).unwrap();
        assert_eq!(timeline.game().hash(), *hash);
        assert!(timeline.tick() == 1 || trace.readings().count() >= 2);
    }
}

#[test]
fn a_random_condition_is_shown_as_it_was_drawn() {
    let text = "actor A { ai B { node Lucky when chance(0.5) and now < 99s or random(0, 1) < 0.3 { wait(1t) }; node Other { wait(1t) } } }
                scenario S { spawn A }";
    let timeline = played(text, 60);
    let answers: Vec<_> = (1..60).map(|tick| timeline.why("A", "B.Lucky", tick).unwrap()).collect();
    let mut seen = [0, 0];
    for why in answers {
        let reason = why.reasons.iter().find(|reason| !reason.readings.is_empty()).unwrap();
        let has_passed = reason.text.contains("` passed");
        assert_eq!(reason.readings[0].1.finding, fighttree_runtime::Finding::Truth(has_passed), "{why}");
        seen[usize::from(has_passed)] += 1;
    }
    assert!(seen.iter().all(|&count| count > 10), "{seen:?}");
}
