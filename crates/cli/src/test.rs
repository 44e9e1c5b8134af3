//! `fight test`.

use std::path::PathBuf;

use fighttree_project::{Choices, Opened, Project, TestResult};
use serde_json::json;

use crate::options::{Format, Play, threads};
use crate::terminal::{BAD, Failure, GOOD, Terminal};

/// Runs a game's tests, each in a fresh game
///
/// A fault fails a test, and so does not ending within ten minutes of game time. It is a failure if no test is run.
/// A test's own seed, level, bot and params count over those given here.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fight test my-game \"opens the door\"")]
pub(crate) struct Test {
    /// A folder, one .fight file, or a compiled program
    #[arg(default_value = ".")]
    game: PathBuf,
    /// Runs only the tests whose names contain this
    filter: Option<String>,
    /// How to print the result
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    play: Play,
}

impl Test {
    pub(crate) fn execute(self, terminal: &mut Terminal) -> Result<(), Failure> {
        let Opened { project, problems } = Project::open(&self.game, self.play.level.as_deref());
        if self.format == Format::Text {
            terminal.say_problems(&problems);
        }
        let results = project.as_ref().map_or(Ok(Vec::new()), |project| self.run_tests(project, terminal))?;
        let failed = results.iter().filter(|result| result.failure.is_some()).count();
        let ok = failed == 0 && !results.is_empty();
        if self.format == Format::Json {
            terminal.print_json(&json!({ "ok": ok, "tests": results, "problems": problems }))?;
        }
        match (project, &self.filter) {
            (None, _) => {}
            _ if !results.is_empty() => {
                terminal.say(format_args!("{} passed, {failed} failed", results.len() - failed))
            }
            (_, Some(filter)) => terminal.error(&format!("no test has \"{filter}\" in its name")),
            (_, None) => terminal.error("the game has no tests"),
        }
        Failure::reported_if(!ok)
    }

    fn run_tests(&self, project: &Project, terminal: &mut Terminal) -> Result<Vec<TestResult>, Failure> {
        let mut choices = Choices { threads: threads(self.play.threads), ..self.play.choices() };
        choices.bot.get_or_insert_with(|| "none".into());
        let setup = project.setup(&choices).map_err(Failure::Usage)?;
        let results = project.tests(self.filter.as_deref().unwrap_or_default()).into_iter().map(|test| {
            let result = project.run_test(test, &setup);
            if self.format == Format::Text {
                show(&result, terminal);
            }
            result
        });
        Ok(results.collect())
    }
}

fn show(result: &TestResult, terminal: &mut Terminal) {
    let (word, style) = if result.failure.is_none() { ("ok", GOOD) } else { ("FAILED", BAD) };
    let style = terminal.style(style);
    terminal.print(format_args!("{style}{word}{style:#} {}", result.name.replace('\n', "\\n")));
    terminal.flush();
    let Some(failure) = &result.failure else { return };
    let mut lines = failure.message.lines();
    let tick = result.ticks.checked_sub(1).map(|tick| format!(" (tick {tick})")).unwrap_or_default();
    terminal.say(format_args!("  {}: {}{tick}", failure.place, lines.next().unwrap_or_default()));
    lines.for_each(|line| terminal.say(format_args!("    {line}")));
    result.logs.iter().for_each(|(tick, text)| terminal.say(format_args!("  log: {tick} {text}")));
}
