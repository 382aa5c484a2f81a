//! The build script. A small kernel takes less time to assemble than the command takes to start, so on Linux the
//! command is linked to start sooner: with no relocations to apply, and no libgcc_s to load.

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target == "x86_64-unknown-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
        println!("cargo::rustc-link-arg-bins=-Wl,--push-state,--whole-archive,-l:libgcc_eh.a,--pop-state");
    }
}
