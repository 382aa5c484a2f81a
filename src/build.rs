//! The build script. A small kernel takes less time to assemble than shared libraries take to load, so on Linux the
//! command is linked statically where the C library allows it. `+crt-static` would do that, but a package cannot
//! ask for it.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const TARGET: &str = "x86_64-unknown-linux-gnu";
/// What Rust's standard library links to.
const SHARED: [&str; 7] = ["c", "m", "dl", "pthread", "rt", "util", "gcc_s"];
const ARCHIVES: &str = "GROUP(libc.a libm.a libdl.a libpthread.a librt.a libutil.a libgcc_eh.a libgcc.a)";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/build.rs");
    let is_native = ["HOST", "TARGET"].iter().all(|name| env::var(name).is_ok_and(|triple| triple == TARGET));
    // Some distributions keep the archive in a package of its own. Without it, this prints only the name.
    let archive = Command::new(env::var("RUSTC_LINKER").unwrap_or("cc".into())).arg("-print-file-name=libc.a").output();
    if let (true, Ok(directory)) =
        (is_native && archive.is_ok_and(|it| it.stdout.starts_with(b"/")), env::var("OUT_DIR"))
    {
        // The linker finds these scripts before the shared libraries of the same names.
        for name in SHARED {
            fs::write(Path::new(&directory).join(format!("lib{name}.so")), ARCHIVES)?;
        }
        for argument in ["-no-pie", "-static", &format!("-L{directory}")] {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}
