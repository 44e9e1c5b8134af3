//! Running a game's tests.

use std::sync::Arc;

use fighttree_program::{Test, TestId, TestLevel};
use fighttree_runtime::{Setup, Verdict};
use serde::Serialize;

use crate::config::LevelName;
use crate::levels::Role;
use crate::spelling::with_help;
use crate::{Place, Problem, Project, ReadyLevel, TIME_LIMIT};

/// How many of its last logs a test keeps.
const LOGS_KEPT: usize = 20;

/// How one test came out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TestResult {
    /// As written.
    pub name: String,
    /// How many ticks it ran for.
    pub ticks: u64,
    /// Why it failed, if it did.
    pub failure: Option<TestFailure>,
    /// The last 20 things that the game logged, each with its tick.
    pub logs: Vec<(u64, String)>,
}

/// Why a test failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TestFailure {
    /// What went wrong; for an `expect`, with the values that were compared on further lines.
    pub message: String,
    /// Where.
    #[serde(flatten)]
    pub place: Place,
}

impl Project {
    /// The tests whose names contain `filter`, in the order written.
    pub fn tests(&self, filter: &str) -> Vec<TestId> {
        self.program()
            .tests
            .iter_enumerated()
            .filter(|(_, test)| test.name.contains(filter))
            .map(|(id, _)| id)
            .collect()
    }

    /// Runs one of [`tests`](Self::tests) in a fresh game. What the test sets for itself counts over `setup`.
    ///
    /// It goes on after `win()` or `lose()`. A fault fails it, and so does reaching [`TIME_LIMIT`].
    pub fn run_test(&self, id: TestId, setup: &Setup) -> TestResult {
        let name = self.program().tests[id].name.clone();
        let mut result = TestResult { name, ticks: 0, failure: None, logs: Vec::new() };
        let failure = self.play_test(id, setup, &mut result).err();
        result.failure = failure
            .map(|problem| TestFailure { message: with_help(problem.message, problem.help), place: *problem.place });
        result
    }

    fn play_test(&self, id: TestId, setup: &Setup, result: &mut TestResult) -> Result<(), Problem> {
        let failed = |message| Problem::error(self.place_of(&self.program().tests[id]), message);
        let mut game = self.start(&Setup { test: Some(id), ..setup.clone() })?;
        // The tick at the limit is run too, so that a test may wait for all of it.
        for tick in 0..=u64::from(TIME_LIMIT) * u64::from(self.program().tick_rate) {
            let ticked = game.tick();
            result.ticks += 1;
            result.logs.extend(game.runtime().logs().map(|text| (tick, text.into())));
            result.logs.drain(..result.logs.len().saturating_sub(LOGS_KEPT));
            ticked.map_err(|error| failed(format!("{error}")))?;
            match game.runtime().verdict() {
                None => {}
                Some(Verdict::Passed) => return Ok(()),
                Some(Verdict::Failed { site, message, .. }) => return Err(self.problem_at(*site, message)),
            }
        }
        Err(failed(format!("the test has not ended after {} minutes of game time", TIME_LIMIT / 60)))
    }

    /// `None` for `level: none`.
    pub(crate) fn level_of(&self, test: &Test) -> Result<Option<Arc<ReadyLevel>>, Problem> {
        match &test.level {
            TestLevel::None => Ok(None),
            TestLevel::Game => Ok(Some(Arc::clone(&self.start))),
            TestLevel::File(name) => {
                self.levels.find(&LevelName { name: name.clone(), place: self.place_of(test) }, Role::Start).map(Some)
            }
        }
    }

    fn place_of(&self, test: &Test) -> Place {
        self.place(self.program().branches[test.branch].site)
    }
}
