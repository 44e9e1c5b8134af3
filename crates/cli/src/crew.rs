//! Long work on many threads: its progress bar, and Ctrl-C.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};

use fighttree_playtest::{Crew, Error, Progress};
use indicatif::{ProgressBar, ProgressStyle};

use crate::options::Play;
use crate::terminal::{Failure, Terminal};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C stops the crew, and only a second one the command.
pub(crate) fn catch_ctrl_c() {
    // Where it cannot be caught, it ends the command as it always does.
    _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(1);
        }
    });
}

/// Lets a crew work again after a Ctrl-C, until the next.
pub(crate) fn carry_on() {
    INTERRUPTED.store(false, Ordering::Relaxed);
}

/// The bar is drawn only if standard error is a terminal.
pub(crate) fn with_crew<T>(play: &Play, work: impl FnOnce(&Crew) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} runs, {elapsed}");
    let bar = ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let progress = |Progress { stage, done, wanted }: Progress| {
        bar.set_length(wanted as u64);
        bar.set_position(done as u64);
        bar.set_message(stage.to_owned());
    };
    let threads = play.threads.and_then(|threads| NonZeroUsize::try_from(threads).ok());
    let result = work(&Crew { threads, stop: &INTERRUPTED, progress: &progress });
    bar.finish_and_clear();
    result
}

pub(crate) fn failure(error: Error, terminal: &mut Terminal) -> Failure {
    match error {
        Error::Choice(message) => Failure::Usage(message),
        Error::Game(problem) => terminal.fail(&[problem]),
        other => Failure::Error(other.to_string()),
    }
}
