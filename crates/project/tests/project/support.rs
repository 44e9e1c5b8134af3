use std::fs;

use fighttree_project::{Choices, Project};
use tempfile::TempDir;

pub(crate) fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

#[track_caller]
pub(crate) fn open(game: impl AsRef<std::path::Path>) -> Project {
    let opened = Project::open(game.as_ref(), None);
    opened.project.unwrap_or_else(|| panic!("{:#?}", opened.problems))
}

/// The logs and faults of a game's first ticks.
pub(crate) fn said(project: &Project, choices: &Choices) -> Vec<String> {
    let mut game = project.start(&project.setup(choices).unwrap()).unwrap();
    let mut said = Vec::new();
    for _ in 0..5 {
        game.tick().unwrap();
        said.extend(game.runtime().logs().map(String::from));
        said.extend(game.runtime().faults().iter().map(|fault| fault.message.clone()));
    }
    said
}
