//! What the user asks of a play, and looking that up in the game.

use fighttree_program::{BotId, TestId};
use fighttree_runtime::{Setup, Skill};
use serde::{Deserialize, Serialize};

use crate::Project;
use crate::spelling::{hint, with_help};

/// What the user asks of a play, by name. A recording holds one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// Seeds every random stream.
    pub seed: u64,
    /// Presets of `fight.toml`. Where they differ, the later counts.
    pub presets: Vec<String>,
    /// Params and their values, as written. They count over the presets.
    pub params: Vec<(String, String)>,
    /// A bot's name, or `none`. The default is the game's first.
    pub bot: Option<String>,
    /// One of [`Project::skills`], for the bot to play under. By default it has no limits.
    pub skill: Option<String>,
    /// The whole name of a test to run. A test has no bot unless it or `bot` names one.
    pub test: Option<String>,
    /// The most threads that a tick may use; 0 counts as 1. No result depends on this, so no file keeps it.
    #[serde(skip)]
    pub threads: usize,
}

impl Project {
    /// Looks up what the user has asked for. The error says which name or value is wrong, and what may have been meant.
    pub fn setup(&self, choices: &Choices) -> Result<Setup, String> {
        let mut settings = Vec::new();
        for name in &choices.presets {
            let preset = self.presets.iter().find(|(known, _)| known == name);
            let known = self.presets.iter().map(|(known, _)| known.as_str());
            settings.extend_from_slice(&preset.ok_or_else(|| unknown("preset", name, known))?.1);
        }
        for (name, value) in &choices.params {
            settings
                .extend(fighttree_compiler::settings(&self.program, name, value).map_err(|error| error.to_string())?);
        }
        let skill = choices.skill.as_deref().map(|name| self.skill(name)).transpose()?;
        let test = choices.test.as_deref().map(|name| self.test(name)).transpose()?;
        let bot = self.bot(choices.bot.as_deref().or(test.map(|_| "none")))?;
        Ok(Setup { seed: choices.seed, settings, bot, skill, test, threads: choices.threads, ..Setup::default() })
    }

    fn test(&self, name: &str) -> Result<TestId, String> {
        let tests = &self.program.tests;
        let known = tests.iter().map(|test| test.name.as_str());
        tests.position(|test| test.name == name).ok_or_else(|| unknown("test", name, known))
    }

    fn skill(&self, name: &str) -> Result<Skill, String> {
        let known = self.skills().iter().map(|(known, _)| known.as_str());
        let found = self.skills().iter().find(|(known, _)| known == name);
        found.map(|&(_, skill)| skill).ok_or_else(|| unknown("skill", name, known))
    }

    fn bot(&self, name: Option<&str>) -> Result<Option<BotId>, String> {
        let bots = &self.program.bots;
        match name {
            None => Ok(bots.indices().next()),
            Some("none") => Ok(None),
            Some(name) => match bots.position(|bot| bot == name) {
                None => Err(unknown("bot", name, bots.iter().map(String::as_str))),
                found => Ok(found),
            },
        }
    }
}

fn unknown<'a>(noun: &str, name: &str, known: impl Iterator<Item = &'a str>) -> String {
    with_help(format!("the game has no {noun} `{name}`"), hint(name, &format!("{noun}s"), known))
}
