//! `fight lsp`.

use crate::terminal::Failure;

/// Serves an editor with errors, completion, renaming and more, by the Language Server Protocol
///
/// An editor starts it, and speaks to it on standard input and output.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  fight lsp    # the command to put in an editor's settings")]
pub(crate) struct Lsp {
    /// Some editors add this. There is no other way to speak to it
    #[arg(long, hide = true)]
    stdio: bool,
}

impl Lsp {
    pub(crate) fn execute(self) -> Result<(), Failure> {
        fighttree_lsp::serve().map_err(|error| Failure::Error(error.to_string()))
    }
}
