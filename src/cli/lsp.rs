//! `amdhsa lsp`

use clap::Args;

use super::{Failure, Outcome, Verdict};

#[derive(Args)]
pub struct Arguments {
    /// Changes nothing; some editors pass it to every server
    #[arg(long)]
    stdio: bool,
    /// The editor's process. Changes nothing, since the server ends with its input
    #[arg(long = "clientProcessId", value_name = "ID")]
    client_process_id: Option<u64>,
}

/// The protocol asks for status 1 if the client leaves without a shutdown.
pub fn run() -> Outcome {
    let was_shut_down = crate::lsp::serve().map_err(|error| Failure(format!("cannot write to the editor: {error}")))?;
    Ok(if was_shut_down { Verdict::Done } else { Verdict::InputHasErrors })
}
