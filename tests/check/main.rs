//! `amdhsa check` and `amdhsa explain`.

#[path = "../common/mod.rs"]
mod common;

mod baseline;
mod budgets;
mod code;
mod command;
mod config;
mod fixes;
mod formats;
mod hazards;
mod launch;
mod rules;
mod safety;
mod waits;

use std::path::PathBuf;

use serde_json::Value;

/// The sources in a directory of `testdata/`, without the expected results that lie beside them.
fn fixtures(directory: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(common::testdata(directory)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|extension| extension == "s")).collect();
    assert!(!paths.is_empty());
    paths.sort();
    paths
}

impl common::Sandbox {
    /// The findings of `check`, whose exit status must fit them.
    fn findings(&self, arguments: &[&str]) -> Vec<Value> {
        let run = self.amdhsa(&[&["check", "--format", "json"], arguments].concat());
        let findings = run.json().as_array().unwrap().clone();
        run.exits(findings.iter().any(|finding| finding["severity"] == "error").into());
        findings
    }

    /// Each finding as `file:line severity rule`.
    fn brief(&self, arguments: &[&str]) -> Vec<String> {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let brief = |found: &Value| {
            format!("{}:{} {} {}", text(&found["file"]), found["line"], text(&found["severity"]), text(&found["rule"]))
        };
        self.findings(arguments).iter().map(brief).collect()
    }
}

/// A kernel with no target, whose LDS size is on line 2.
fn block(lds: &str) -> String {
    format!(
        ".amdhsa_kernel k\n.amdhsa_group_segment_fixed_size {lds}\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n\
         .end_amdhsa_kernel\n// amdhsa: allow-file(incomplete-metadata)\n"
    )
}

const TARGET: &str = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n";

/// A kernel `k` with some code, further directives and further keys.
fn kernel(processor: &str, code: &str, directives: &str, keys: &str) -> String {
    format!(
        ".amdgcn_target \"amdgcn-amd-amdhsa--{processor}\"\n.globl k\n.p2align 8\nk: {code}\n.rodata\n.p2align 6\n\
         .amdhsa_kernel k\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n{directives}\n.end_amdhsa_kernel\n\
         .amdgpu_metadata\namdhsa.kernels:\n  - .name: k\n    {keys}\n.end_amdgpu_metadata\n"
    )
}
