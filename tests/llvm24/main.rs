//! LLVM 24's targets, and the sizes of code, on which its output depends.

#[path = "../common/mod.rs"]
mod common;
mod encodings;
mod instructions;
mod sizes;
mod targets;

use amdhsa::{Analysis, Options};
use common::Sandbox;

/// A block with nothing but what every processor from gfx10 on requires, and then these directives.
fn block(name: &str, directives: &str) -> String {
    let required = ".amdhsa_next_free_vgpr 256\n.amdhsa_next_free_sgpr 32";
    format!(".rodata\n.p2align 6\n.amdhsa_kernel {name}\n{required}\n{directives}\n.end_amdhsa_kernel\n")
}

fn analyze(source: &str, processor: &str) -> Analysis {
    let mut options = Options::default();
    options.target = Some(processor.parse().unwrap());
    options.levels.allow_all();
    amdhsa::analyze("test.s", source, &options, &amdhsa::Disk)
}

/// The object file that LLVM 24 makes, if it takes the source.
fn with_llvm24(source: &str, processor: &str) -> Option<Vec<u8>> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/llvm24/mc.py");
    let run = Sandbox::new().run_with_input("python3", &[script, processor], source.as_bytes());
    assert!(!run.stderr.contains("Traceback"), "{}", run.stderr);
    (run.status == Some(0)).then_some(run.stdout)
}
