use std::num::NonZeroUsize;
use std::path::Path;

use fighttree_playtest::{Crew, Options, Playtest, Results, Summary, Version};
use fighttree_project::{Choices, Project};
use tempfile::TempDir;

/// Won with the chance `odds`, on its first tick. `burn` draws are thrown away first, which changes nothing but luck.
pub(crate) const COIN: &str = r#"
param odds = 0.55 in 0..1
param burn = 0

scenario Toss {
  on Start: {
    for n in 0..burn { log("{random(0, 1)}") }
    var luck = random(0, 1)
    metric("even", random(0, 10))
    metric("tied", luck * luck)
    metric("skewed", 1 / (0.02 + random(0, 1)))
    if random(0, 1) < 0.3 { metric("rare", round(random(0, 2))) }
    if luck < odds { win() } else { lose() }
  }
}
"#;

pub(crate) const GOAL: &str = "[goals.casual]\nwins = \"40%..70%\"\n";

/// A game in a folder of its own.
pub(crate) struct Made {
    pub(crate) folder: TempDir,
    pub(crate) version: Version,
}

impl Made {
    #[track_caller]
    pub(crate) fn new(source: &str, config: &str) -> Self {
        Self::of(&[("main.fight", source), ("fight.toml", config)])
    }

    #[track_caller]
    pub(crate) fn of(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
        Self { version: open(&folder), folder }
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    pub(crate) fn with(&self, seed: u64, params: &[(&str, &str)]) -> Version {
        let params = params.iter().map(|&(name, value)| (name.into(), value.into())).collect();
        Version { choices: Choices { seed, params, ..Choices::default() }, ..self.version.clone() }
    }

    pub(crate) fn preset(&self, name: &str) -> Version {
        Version { choices: Choices { presets: vec![name.into()], ..Choices::default() }, ..self.version.clone() }
    }
}

#[track_caller]
pub(crate) fn open(folder: impl AsRef<Path>) -> Version {
    let opened = Project::open(folder.as_ref(), None);
    let project = opened.project.unwrap_or_else(|| panic!("{:#?}", opened.problems));
    Version { name: "game".into(), project: project.into(), choices: Choices::default() }
}

pub(crate) fn crew(threads: usize) -> Crew<'static> {
    Crew { threads: NonZeroUsize::new(threads), ..Crew::default() }
}

pub(crate) fn casual() -> Options {
    Options { skills: vec!["casual".into()], ..Options::default() }
}

pub(crate) fn results(game: &Version, options: &Options) -> Results {
    Playtest::new(game, options).unwrap().play(&crew(1)).unwrap()
}

pub(crate) fn summary(game: &Version, options: &Options) -> Summary {
    results(game, options).summary()
}

/// A few casual runs of at most some seconds.
pub(crate) fn glance(game: &Made, runs: u32, seconds: f64) -> Summary {
    summary(&game.version, &Options { runs: Some(runs), seconds, ..casual() })
}
