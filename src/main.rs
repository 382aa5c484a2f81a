//! The `amdhsa` command.

// It uses huge pages. Under the system's allocator, a large input spends a third of its time in page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    amdhsa::cli::main()
}
