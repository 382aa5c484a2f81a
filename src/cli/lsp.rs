//! `amdhsa lsp`

use clap::Args;

use super::{Failure, Outcome, Verdict};

#[derive(Args)]
pub struct Arguments {
    /// Changes nothing; some editors pass it to every server
    #[arg(long)]
    stdio: bool,
}

/// The protocol asks for status 1 if the client leaves without a shutdown.
pub fn run() -> Outcome {
    let was_shut_down = crate::lsp::serve().map_err(|error| Failure(format!("cannot write to the editor: {error}")))?;
    Ok(if was_shut_down { Verdict::Done } else { Verdict::InputHasErrors })
}
