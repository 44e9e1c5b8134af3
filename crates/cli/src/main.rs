//! The `fight` command.

mod build;
mod check;
mod completions;
mod crew;
mod export;
mod fmt;
mod gym;
mod level;
mod lsp;
mod new;
mod options;
mod playtest;
mod profile;
mod replay;
mod run;
mod show;
mod terminal;
mod test;
mod tune;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::terminal::{Failure, Terminal};

/// Checks, plays and tests games that are written as fight trees.
#[derive(Parser)]
#[command(name = "fight", version, max_term_width = 110)]
#[command(after_help = "Examples:\n  fight new my-game\n  fight run my-game --seconds 60 --picture run.png\n\n\
    Exit status: 0 for success, 1 for errors in the game or its files or a failed test or goal, 2 for a wrong command line.")]
struct Fight {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    New(new::New),
    Check(check::Check),
    Fmt(fmt::Fmt),
    Run(run::Run),
    Test(test::Test),
    Level(level::Level),
    Replay(replay::Replay),
    Why(replay::Why),
    Playtest(playtest::Playtest),
    Tune(tune::Tune),
    Gym(gym::Gym),
    Build(build::Build),
    Export(export::Export),
    Lsp(lsp::Lsp),
    Completions(completions::Completions),
}

fn main() -> ExitCode {
    let command = Fight::parse().command;
    let mut terminal = Terminal::new();
    let result = match command {
        Command::New(new) => new.execute(&mut terminal),
        Command::Check(check) => check.execute(&mut terminal),
        Command::Fmt(fmt) => fmt.execute(&mut terminal),
        Command::Run(run) => run.execute(&mut terminal),
        Command::Test(test) => test.execute(&mut terminal),
        Command::Level(level) => level.execute(&mut terminal),
        Command::Replay(replay) => replay.execute(&mut terminal),
        Command::Why(why) => why.execute(&mut terminal),
        Command::Playtest(playtest) => playtest.execute(&mut terminal),
        Command::Tune(tune) => tune.execute(&mut terminal),
        Command::Gym(gym) => gym.execute(&mut terminal),
        Command::Build(build) => build.execute(&mut terminal),
        Command::Export(export) => export.execute(&mut terminal),
        Command::Lsp(lsp) => lsp.execute(),
        Command::Completions(completions) => completions.execute(Fight::command(), &mut terminal),
    };
    let (status, message) = match terminal.finish().and(result) {
        Ok(()) => (0, None),
        Err(Failure::Reported) => (1, None),
        Err(Failure::Error(message)) => (1, Some(message)),
        Err(Failure::Usage(message)) => (2, Some(message)),
    };
    if let Some(message) = message {
        terminal.error(&message);
    }
    ExitCode::from(status)
}
