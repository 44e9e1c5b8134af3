//! Standard output, for results, and standard error, for all else.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
pub(crate) use fighttree_playtest::wording::counted;
use fighttree_project::{Opened, Problem, Project};
use fighttree_runtime::Loss;
use serde::Serialize;

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

/// Why a command did not succeed.
pub(crate) enum Failure {
    /// The reasons have been printed.
    Reported,
    /// Something is wrong with the game or a file.
    Error(String),
    /// The command line is wrong.
    Usage(String),
}

impl Failure {
    pub(crate) fn unwritable(path: &Path, error: impl Display) -> Self {
        Self::Error(format!("{} cannot be written: {error}", path.display()))
    }

    /// Fails if `failed`, for reasons that have been printed.
    pub(crate) fn reported_if(failed: bool) -> Result<(), Self> {
        if failed { Err(Self::Reported) } else { Ok(()) }
    }
}

pub(crate) struct Terminal {
    out: BufWriter<io::Stdout>,
    /// The first error in writing to `out`, after which nothing more is written.
    out_error: Option<io::Error>,
    /// Whether a person is reading `out`, who should not wait for its buffer to fill.
    is_watched: bool,
    colours_out: bool,
    colours_err: bool,
}

impl Terminal {
    pub(crate) fn new() -> Self {
        Self {
            out: BufWriter::with_capacity(1 << 16, io::stdout()),
            out_error: None,
            is_watched: io::stdout().is_terminal(),
            // Making the stream is what turns escape codes on in a Windows console.
            colours_out: AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi,
            colours_err: AutoStream::auto(io::stderr()).current_choice() == ColorChoice::AlwaysAnsi,
        }
    }

    /// A line of the result.
    pub(crate) fn print(&mut self, line: impl Display) {
        if self.out_error.is_none() {
            self.out_error = writeln!(self.out, "{line}").err();
        }
        if self.is_watched {
            self.flush();
        }
    }

    pub(crate) fn print_json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        self.print(serde_json::to_string(value).map_err(|error| Failure::Error(error.to_string()))?);
        Ok(())
    }

    pub(crate) fn print_problem(&mut self, problem: &Problem) {
        self.print(format_args!("{}\n", problem.render(self.colours_out)));
    }

    /// The style to print with, which is none unless there is a terminal to show it.
    pub(crate) fn style(&self, style: Style) -> Style {
        if self.colours_out { style } else { Style::new() }
    }

    pub(crate) fn flush(&mut self) {
        if self.out_error.is_none() {
            self.out_error = self.out.flush().err();
        }
    }

    /// Whether the result no longer reaches anyone.
    pub(crate) fn is_closed(&self) -> bool {
        self.out_error.is_some()
    }

    /// A line on standard error, after all of the result so far.
    pub(crate) fn say(&mut self, line: impl Display) {
        self.flush();
        // There is nowhere left to say that this failed.
        _ = io::stderr().write_all(format!("{line}\n").as_bytes());
    }

    /// Says errors in full, and warnings in a line each.
    pub(crate) fn say_problems(&mut self, problems: &[Problem]) {
        for problem in problems {
            if problem.is_error() {
                self.say(format_args!("{}\n", problem.render(self.colours_err)));
            } else {
                self.say(problem);
            }
        }
    }

    /// Says the problems of a game that has been opened, and gives the game unless it has errors.
    pub(crate) fn accept(&mut self, Opened { project, problems }: Opened) -> Result<Project, Failure> {
        self.say_problems(&problems);
        project.ok_or(Failure::Reported)
    }

    /// Says why the command fails.
    pub(crate) fn fail(&mut self, problems: &[Problem]) -> Failure {
        self.say_problems(problems);
        Failure::Reported
    }

    pub(crate) fn say_losses(&mut self, losses: &[Loss]) {
        losses.iter().for_each(|loss| self.say(format_args!("not kept: {loss}")));
    }

    pub(crate) fn error(&mut self, message: &str) {
        let style = if self.colours_err { BAD } else { Style::new() };
        self.say(format_args!("{style}error{style:#}: {message}"));
    }

    /// Writes out the rest of the result. It is no error if its reader has gone.
    pub(crate) fn finish(&mut self) -> Result<(), Failure> {
        self.flush();
        match &self.out_error {
            Some(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::Error(format!("standard output cannot be written: {error}")))
            }
            _ => Ok(()),
        }
    }
}
