//! Warnings. In `conformance/warnings`, the lines that end in `// warning: CODE` or `// error` get that, and no other
//! line gets anything.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fighttree_compiler::{Compiled, Diagnostic, File, Input, LevelNames, Severity, compile};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

fn level() -> LevelNames {
    let names = |names: &[&str]| names.iter().map(|&name| name.into()).collect();
    let mut level = LevelNames::default();
    (level.markers, level.marker_groups) = (names(&["door"]), names(&["patrol"]));
    (level.zones, level.rails, level.properties) = (names(&["yard", "vault"]), names(&["ravine"]), names(&["post"]));
    level
}

fn compile_in(level: Option<LevelNames>, text: &str) -> Compiled {
    let file = |name: &str, text: &str| vec![File { name: name.into(), text: text.into() }];
    let (files, libraries) = (file("game.fight", text), file("library", include_str!("library.fight")));
    compile(&Input { files, libraries, level, ..Input::default() })
}

fn check(text: &str) -> Vec<Diagnostic> {
    compile_in(Some(level()), text).diagnostics
}

fn cases() -> Vec<(String, String)> {
    let files = fs::read_dir(Path::new(ROOT).join("conformance/warnings")).unwrap().map(|entry| entry.unwrap().path());
    files.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())).collect()
}

/// Each code in the manual's table, with its example.
fn manual() -> Vec<(String, String)> {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/warnings.md")).unwrap();
    let row = |line: &str| match line.split('|').map(|cell| cell.trim().trim_matches('`')).collect::<Vec<_>>()[..] {
        ["", code, _, example, ""] if line.starts_with("| `") => Some((code.into(), example.into())),
        _ => None,
    };
    page.lines().filter_map(row).collect()
}

#[test]
fn exactly_the_marked_lines_are_reported() {
    let mut wrong = Vec::new();
    for (path, text) in cases() {
        let mark = |(line, text): (u32, &str)| {
            let comment = text.rsplit_once(" // ")?.1;
            (comment == "error" || comment.starts_with("warning: ")).then(|| (line, comment.to_owned()))
        };
        let mut marks: Vec<_> = (1..).zip(text.lines()).filter_map(mark).collect();
        assert!(!marks.is_empty(), "{path} marks no line");
        let compiled = compile_in(Some(level()), &text);
        assert_eq!(
            compiled.program.is_none(),
            compiled.diagnostics.iter().any(|each| each.severity == Severity::Error)
        );
        for found in compiled.diagnostics {
            let kind = match found.severity {
                Severity::Error => "error".into(),
                Severity::Warning => format!("warning: {}", found.code.unwrap()),
            };
            match marks.iter().position(|mark| *mark == (found.location.line, kind.clone())) {
                Some(position) if found.help.is_some() => drop(marks.remove(position)),
                _ => wrong.push(format!("{path}: unmarked or without a fix: {found}")),
            }
        }
        wrong.extend(marks.iter().map(|(line, mark)| format!("{path}:{line}: no {mark}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_manual_has_a_true_example_of_every_code() {
    for (code, example) in manual() {
        let found = check(&example);
        assert_eq!(found.iter().map(|each| each.code).collect::<Vec<_>>(), [Some(&*code)], "{example}: {found:?}");
    }
    let in_cases = cases().into_iter().flat_map(|(_, text)| check(&text)).filter_map(|found| found.code);
    let in_manual: BTreeSet<_> = manual().into_iter().map(|(code, _)| code).collect();
    assert_eq!(in_manual, in_cases.map(String::from).collect());
}

#[test]
fn a_warning_has_its_place_cause_fix_and_code() {
    let found = check("actor A { ai Brain {\n  node Jab {\n    wait(0.3s)\n    at 0.5s: opportunity(Jab)\n  }\n} }");
    assert_eq!(
        found[0].to_string(),
        "game.fight:4:8: warning: this window never opens: it starts at `0.5s`, and `Jab` is over after 0.3s \
         (open it earlier, or give it an end, as in `at 0.5s..0.5s + 0.2s`, which keeps the node running) [late-window]"
    );
    assert_eq!(found[0].notes[0].location.to_string(), "game.fight:3:5");
}

#[test]
fn the_offered_name_takes_the_place_of_the_literal() {
    let mut text = "part Patrol(route: text) { walk_route(route, 2) }\nactor A { use Patrol(\"partol\") }".to_owned();
    let found = check(&text).remove(0);
    text.replace_range(found.location.bytes, &found.replacement.unwrap());
    assert!(text.ends_with("use Patrol(\"patrol\") }"), "{text}");
    assert_eq!(check(&text), []);
}

#[test]
fn an_unknown_level_may_have_any_name() {
    let text = "actor A { ride(\"anything\", 5) }";
    assert_eq!(compile_in(None, text).diagnostics, []);
    assert_eq!(compile_in(Some(LevelNames::default()), text).diagnostics[0].code, Some("missing-rail"));
}

#[test]
fn a_game_with_an_error_gets_no_warning() {
    let found = check("var unread = 0\nactor A { wait(3) }");
    assert_eq!(found.iter().map(|each| each.severity).collect::<Vec<_>>(), [Severity::Error]);
}
