use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Desk, assert_has, files_under, repository};

fn contents(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let files = files_under(folder).into_iter().filter(|file| !file.ends_with("README.md"));
    files.map(|file| (file.strip_prefix(folder).unwrap().into(), fs::read(&file).unwrap())).collect()
}

#[test]
fn a_new_game_is_tidy_and_plays_and_passes_its_tests_and_meets_its_goal() {
    let desk = Desk::with(&[]);
    assert_eq!(desk.fight("new games/é", 0).out, "");
    desk.fight("fmt --check games/é", 0);
    desk.fight("check --deny-warnings games/é", 0);
    assert_has(&desk.fight("run games/é", 0).err, &["won after", "0 faults"]);
    assert_has(&desk.fight("test games/é", 0).out, &["ok "]);
    assert_has(&desk.fight("playtest games/é --skill casual", 0).out, &["met "]);
}

#[test]
fn each_example_is_copied_whole_with_a_readme_for_its_new_place() {
    let desk = Desk::with(&[]);
    let examples = repository().join("examples").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for example in examples.filter(|path| path.is_dir()) {
        let name = example.file_name().unwrap().to_str().unwrap();
        desk.fight(&format!("new {name} --from {name}"), 0);
        assert!(contents(&desk.path(name)) == contents(&example), "{name}");
        let readme = desk.read(&format!("{name}/README.md"));
        assert!(readme.contains("\nfight test") && !readme.contains("examples/"), "{readme}");
    }
    assert!(desk.path("brawler").exists());
}

#[test]
fn nothing_is_overwritten_and_only_hidden_files_may_be_there_already() {
    let desk = Desk::with(&[("mine/fight.toml", "# mine"), ("file", "mine"), ("cloned/.git/HEAD", "mine")]);
    assert_has(&desk.fight("new mine", 1).err, &["mine", "not empty", "`fight.toml`"]);
    assert_has(&desk.fight("new file", 1).err, &["file is a file"]);
    assert_has(&desk.fight("new file/game", 1).err, &["file is a file"]);
    assert_eq!((files_under(&desk.path("mine")).len(), desk.read("mine/fight.toml")), (1, "# mine".into()));
    assert_eq!(desk.read("file"), "mine");
    desk.fight("new cloned", 0);
    assert_eq!(desk.read("cloned/.git/HEAD"), "mine");
    Desk::with(&[]).fight("new .", 0);
}

#[cfg(unix)]
#[test]
fn a_copy_that_cannot_be_finished_leaves_nothing_behind() {
    let desk = Desk::with(&[]);
    let said = desk.fight_under("trap '' XFSZ; ulimit -f 16", "new a/b --from hunter", 1);
    assert_has(&said.err, &["a/b", "cannot be written"]);
    assert!(!desk.path("a").exists());
}
