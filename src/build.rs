//! The build script. A small kernel takes less time to assemble than the command takes to start, so on Linux the
//! command is linked to start sooner.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const TARGET: &str = "x86_64-unknown-linux-gnu";
/// What Rust's standard library links to.
const SHARED: [&str; 7] = ["c", "m", "dl", "pthread", "rt", "util", "gcc_s"];
const ARCHIVES: &str = "GROUP(libc.a libm.a libdl.a libpthread.a librt.a libutil.a libgcc_eh.a libgcc.a)";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/build.rs");
    let variable = |name| env::var(name).unwrap_or_default();
    // Whoever chooses a linker or its flags gets what they chose. mold, for one, reads no such scripts.
    let is_chosen = !variable("RUSTC_LINKER").is_empty() || variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if variable("HOST") != TARGET || variable("TARGET") != TARGET || is_chosen {
        return Ok(());
    }
    // Cargo keeps these arguments when the source moves, so they name only files in its own directory.
    let directory = variable("OUT_DIR");
    fs::write(Path::new(&directory).join("startup.ld"), include_str!("startup.ld"))?;
    link_with(&format!("-T{directory}/startup.ld"));
    link_with("-no-pie");

    // Some distributions keep the static C library in a package of its own. Without it, this prints only the name.
    if Command::new("cc").arg("-print-file-name=libc.a").output()?.stdout.starts_with(b"/") {
        // A package cannot ask for `+crt-static`, but the linker finds these before the shared libraries.
        for name in SHARED {
            fs::write(Path::new(&directory).join(format!("lib{name}.so")), ARCHIVES)?;
        }
        link_with("-static");
        link_with(&format!("-L{directory}"));
    }
    Ok(())
}

fn link_with(argument: &str) {
    println!("cargo::rustc-link-arg-bins={argument}");
}
