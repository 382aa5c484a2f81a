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
    // Whoever chooses a linker or its flags gets what they chose. mold, for one, reads no such scripts.
    let is_chosen = !variable("RUSTC_LINKER").is_empty() || variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if variable("HOST") != TARGET || variable("TARGET") != TARGET || is_chosen {
        return Ok(());
    }
    // Cargo keeps these arguments when the source moves, so they name only files in its own directory.
    let directory = variable("OUT_DIR");
    let write = |name: &str, text| fs::write(Path::new(&directory).join(name), text);
    write("empty.rs", "fn main() {}")?;
    write("startup.ld", include_str!("startup.ld"))?;
    // Despite its name, the first argument has LLD 22 write the file in one call. The file cache then holds it in large
    // pieces, as it does a copy, and those are quicker to map. It also rules out GNU ld, which would take minutes to
    // follow the order.
    let order = format!("-T{directory}/startup.ld");
    if offer(&["-Wl,--mmap-output-file", &order, "-no-pie", "-Wl,--wrap=_dl_get_origin"])? {
        println!("cargo::rustc-cfg=ordered_startup");
    }
    // A package cannot ask for `+crt-static`, but the linker finds these before the shared libraries.
    SHARED.iter().try_for_each(|name| write(&format!("lib{name}.so"), ARCHIVES))?;
    offer(&["-no-pie", "-static", &format!("-L{directory}")]).map(drop)
}

/// Links the command with these arguments if an empty program links with them. Not every distribution has LLD, or the
/// static C library.
fn offer(arguments: &[&str]) -> io::Result<bool> {
    let directory = variable("OUT_DIR");
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.args([&format!("{directory}/empty.rs"), "--out-dir", &directory]);
    let links = rustc.args(arguments.iter().map(|it| format!("-Clink-arg={it}"))).output()?.status.success();
    if links {
        arguments.iter().for_each(|argument| println!("cargo::rustc-link-arg-bins={argument}"));
    }
    Ok(links)
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
