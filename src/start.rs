//! A quicker way into the command, where `build.rs` has linked it for one.
//!
//! Rust's own start reads `/proc/self/maps` and maps a second stack, only to name a stack overflow. That takes longer
//! than reading a kernel does.

#![expect(unsafe_code, reason = "there is no safe way to be the entry point, or to read the linker's symbols")]

use std::{panic, process};

const PANICKED: u8 = 101;
const CACHE_LINE: usize = 64;

#[cfg_attr(not(test), unsafe(no_mangle))]
#[cfg_attr(test, expect(dead_code, reason = "the test harness has its own"))]
extern "C" fn main() -> libc::c_int {
    fetch_code();
    secure_streams();
    // This also flushes standard output.
    process::exit(panic::catch_unwind(amdhsa::cli::main).unwrap_or(PANICKED).into())
}

/// Most of this code runs only once. One sweep brings it into the cache sooner than a miss at every jump would.
fn fetch_code() {
    unsafe extern "C" {
        static amdhsa_startup_begin: u8;
        static amdhsa_startup_end: u8;
    }
    let code = (&raw const amdhsa_startup_begin).expose_provenance()..(&raw const amdhsa_startup_end).addr();
    for address in code.step_by(CACHE_LINE) {
        // SAFETY: `startup.ld` puts both symbols in one section, which is mapped, readable and never written.
        unsafe { std::ptr::with_exposed_provenance::<u8>(address).read_volatile() };
    }
}

/// The part of Rust's own start that the command relies on.
fn secure_streams() {
    // SAFETY: No other thread runs yet, and the only pointer is to a C string.
    unsafe {
        // A closed pipe is then an error to handle.
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        // An output file must not get the number of a closed stream, and with it that stream's text.
        for stream in [libc::STDIN_FILENO, libc::STDOUT_FILENO, libc::STDERR_FILENO] {
            if libc::fcntl(stream, libc::F_GETFD) == -1 && libc::open(c"/dev/null".as_ptr(), libc::O_RDWR) == -1 {
                process::abort();
            }
        }
    }
}

/// Before `main`, a static glibc reads `/proc/self/exe`, for the `$ORIGIN` of libraries that the command never loads.
/// This stands in for that, with glibc's own answer where there is no `/proc`.
#[unsafe(no_mangle)]
extern "C" fn __wrap__dl_get_origin() -> isize {
    -1
}
