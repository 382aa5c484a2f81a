//! The `amdhsa` command.

#![cfg_attr(all(ordered_startup, not(test)), no_main)]

#[cfg(ordered_startup)]
mod start;

#[cfg(not(ordered_startup))]
fn main() -> std::process::ExitCode {
    amdhsa::cli::main().into()
}
