//! The `amdhsa` command.

fn main() -> std::process::ExitCode {
    amdhsa::cli::main().into()
}
