//! Recordings of the runs that results name. They are played again, so the other runs pay nothing for them.

use std::collections::BTreeSet;
use std::sync::Arc;

use fighttree_history::{Recording, Timeline};
use fighttree_project::{Choices, Project};

use crate::crew::Work;
use crate::plan::fingerprint;
use crate::{Crew, Error, Example, Results, Summary};

/// A game with a fault on every line would otherwise have all its runs played twice.
const MOST_RECORDINGS: usize = 60;

impl Example {
    /// A name for its recording, such as `casual-17.fightrec`.
    pub fn file_name(&self) -> String {
        let skill = self.skill.replace(|letter: char| !letter.is_alphanumeric(), "_");
        format!("{skill}-{}.fightrec", self.seed)
    }
}

impl Summary {
    /// The runs worth watching: of each finding and each way to lose, and each skill's first time-out and first win.
    pub fn examples(&self) -> Vec<Example> {
        let findings = self.findings.iter().map(|finding| &finding.example);
        let causes = self.causes().into_iter().map(|(cause, _)| &cause.example);
        let others = self.skills.iter().flat_map(|skill| skill.first_timeout.iter().chain(&skill.first_win));
        let mut seen = BTreeSet::new();
        findings
            .chain(causes)
            .chain(others)
            .filter(|&example| seen.insert(example))
            .take(MOST_RECORDINGS)
            .cloned()
            .collect()
    }
}

impl Results {
    /// How one of its runs started, and how many ticks that lasted.
    pub fn replay(&self, Example { skill, seed }: &Example) -> Option<(Choices, u64)> {
        let (_, run) = self.runs().find(|(name, run)| name == skill && run.seed == *seed)?;
        let choices = Choices {
            seed: *seed,
            params: self.plan.game.settings.clone(),
            bot: Some(self.plan.game.bot.clone().unwrap_or_else(|| "none".into())),
            skill: Some(skill.clone()),
            ..Choices::default()
        };
        Some((choices, run.ticks))
    }

    /// Plays some of the runs again, and gives the recordings of as many as were done before the crew was stopped.
    pub fn record(&self, project: &Arc<Project>, examples: &[Example], crew: &Crew) -> Result<Vec<Recording>, Error> {
        if fingerprint(project)? != self.plan.game.fingerprint {
            return Err(Error::Changed);
        }
        Ok(crew.work("recording", &Replays { results: self, project, examples })?.lanes.into_iter().flatten().collect())
    }
}

struct Replays<'a> {
    results: &'a Results,
    project: &'a Arc<Project>,
    examples: &'a [Example],
}

impl Work for Replays<'_> {
    type Result = Recording;

    fn looks(&self) -> Vec<Vec<usize>> {
        vec![vec![self.examples.len()]]
    }

    fn play(&self, _: usize, index: usize, is_unwanted: &dyn Fn() -> bool) -> Result<Option<Recording>, Error> {
        let Example { skill, seed } = &self.examples[index];
        let replay = self.results.replay(&self.examples[index]);
        let (choices, ticks) = replay.ok_or_else(|| Error::Choice(format!("no {skill} run had the seed {seed}")))?;
        let mut timeline = Timeline::start(Arc::clone(self.project), &choices).map_err(Error::Game)?;
        for _ in 0..ticks {
            if is_unwanted() {
                return Ok(None);
            }
            timeline.step().map_err(Error::Game)?;
        }
        Ok(Some(timeline.recording()))
    }
}
