//! `fight completions`.

use clap_complete::Shell;

use crate::terminal::{Failure, Terminal};

/// Prints a script with which a shell completes fight's commands and flags
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    fight completions bash > ~/.local/share/bash-completion/completions/fight\n  \
    fight completions zsh > ~/.zfunc/_fight\n  \
    fight completions fish > ~/.config/fish/completions/fight.fish\n  \
    fight completions powershell >> $PROFILE")]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(crate) fn execute(self, mut fight: clap::Command, terminal: &mut Terminal) -> Result<(), Failure> {
        // The generator panics if it cannot write, so it is kept from the pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut fight, "fight", &mut script);
        terminal.print(String::from_utf8_lossy(&script).trim_end());
        Ok(())
    }
}
