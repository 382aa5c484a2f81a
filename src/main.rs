//! The `amdhsa` command.

#![cfg_attr(all(ordered_startup, not(test)), no_main)]

cfg_select! {
    all(ordered_startup, not(test)) => {
        mod start;
    }
    _ => {
        fn main() -> std::process::ExitCode {
            amdhsa::cli::main().into()
        }
    }
}
