//! The command line: arguments, files and rendering.

mod assemble;
mod batch;
mod check;
mod diff;
mod disassemble;
mod discover;
mod explain;
mod extract;
mod files;
mod human;
mod in_place;
mod input;
mod inspect;
mod kernels;
mod lsp;
mod manual;
mod outputs;
mod parts;
mod patch;
mod progress;
mod source_args;

use std::ffi::OsString;
use std::io::Write;

use clap::{Parser, Subcommand};

/// Assembles, links, checks and disassembles AMDGPU kernels
#[derive(Parser)]
#[command(name = "amdhsa", version, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Turn source into descriptor bytes and the matching note, or into a code object
    Assemble(assemble::Arguments),
    /// Find the mistakes that LLVM lets through, and fix them
    Check(check::Arguments),
    /// Describe a rule, directive, instruction, metadata key or processor
    Explain(explain::Arguments),
    /// Run the language server on standard input and output
    Lsp(lsp::Arguments),
    /// Show the kernels in a source, code object, bundle or raw descriptor
    Inspect(inspect::Arguments),
    /// Print a code object as source that assembles to the same code, descriptors and note
    Disassemble(disassemble::Arguments),
    /// Write the code objects in a bundle, archive or host library to files
    Extract(extract::Arguments),
    /// Show what changed for each kernel between two sources, binaries or directories
    Diff(diff::Arguments),
    /// Change descriptors and note together in a code object
    Patch(patch::Arguments),
    /// Print the script that completes this command in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

/// How a command that ran to its end went.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Done = 0,
    InputHasErrors = 1,
}

/// Wrong usage, or a failure to read or write.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Failure(String);

impl Failure {
    /// Fails if there are any. The last is left for `main` to report.
    fn end_with(mut failures: Vec<Self>) -> Outcome<()> {
        let last = failures.pop();
        failures.iter().for_each(Self::report);
        last.map_or(Ok(()), Err)
    }

    fn report(&self) {
        _ = writeln!(progress::clear(), "error: {}", human::printable(&self.0));
    }
}

type Outcome<T = Verdict> = Result<T, Failure>;

/// Runs the command that the process's arguments name, and gives its exit status.
pub fn main() -> u8 {
    let outcome = match Cli::try_parse_from(with_two_dashes(std::env::args_os())) {
        Ok(cli) => run(cli.command),
        Err(mistake) if mistake.use_stderr() => mistake.exit(),
        Err(help) => outputs::print_with(|| help.print()).map(|()| Verdict::Done),
    };
    outcome.map(|verdict| verdict as u8).unwrap_or_else(|failure| {
        failure.report();
        2
    })
}

fn run(command: Command) -> Outcome {
    match command {
        Command::Assemble(arguments) => assemble::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Lsp(_) => lsp::run(),
        Command::Inspect(arguments) => inspect::run(&arguments),
        Command::Disassemble(arguments) => disassemble::run(&arguments),
        Command::Extract(arguments) => extract::run(&arguments),
        Command::Diff(arguments) => diff::run(&arguments),
        Command::Patch(arguments) => patch::run(&arguments),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::man_page(),
    }
}

/// llvm-mc takes its long options with one dash too. After `--` there are only file names.
fn with_two_dashes(arguments: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    const LLVM_OPTIONS: [&str; 5] = ["-mcpu", "-mattr", "-triple", "-defsym", "-amdhsa-code-object-version"];
    let mut are_options = true;
    arguments.map(move |argument| {
        are_options &= argument != "--";
        match argument.to_str().filter(|_| are_options) {
            Some(text) if text.split('=').next().is_some_and(|name| LLVM_OPTIONS.contains(&name)) => {
                format!("-{text}").into()
            }
            _ => argument,
        }
    })
}
