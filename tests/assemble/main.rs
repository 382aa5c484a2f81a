//! `amdhsa assemble` and the library behind it. Every random test has a fixed seed.

mod command;
#[path = "../common/mod.rs"]
mod common;
mod differential;
mod ebnf;
mod generate;
mod grammar;
mod instructions;
mod limits;
mod metadata;
mod preprocessor;
mod properties;
mod repetition;
mod settings;
mod symbols;

use amdhsa::{Analysis, Memory, MetadataMode, Options};

/// Analyses a source that includes nothing, without lints.
fn analyze(source: &str, metadata: MetadataMode) -> Analysis {
    let mut options = Options::default();
    options.metadata = metadata;
    options.levels.allow_all();
    amdhsa::analyze("test.s", source, &options, &Memory::default())
}

fn target_line(id: &str) -> String {
    format!(".amdgcn_target \"amdgcn-amd-amdhsa--{id}\"\n")
}

/// A block for a processor that needs no `.amdhsa_accum_offset`.
fn kernel(name: &str, directives: &str) -> String {
    format!(
        ".amdhsa_kernel {name}\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n{directives}\n.end_amdhsa_kernel\n"
    )
}

fn metadata_block(yaml: &str) -> String {
    format!(".amdgpu_metadata\n{yaml}\n.end_amdgpu_metadata\n")
}
