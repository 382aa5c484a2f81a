//! The rule `hazard`, on files that mark each finding with `//~ level`. What other rules find in them does not count.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::common::{Sandbox, testdata};
use crate::fixtures;

/// A sandbox with the source as `k.s`.
fn sandbox(source: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("case.inc", fs::read(testdata("rules/hazards/case.inc")).unwrap()).write("k.s", source);
    sandbox
}

fn options(source: &str) -> Vec<&str> {
    source.lines().filter_map(|line| line.strip_prefix("// options: ")).collect()
}

fn hazards(sandbox: &Sandbox, arguments: &[&str]) -> Vec<Value> {
    sandbox.findings(arguments).into_iter().filter(|finding| finding["rule"] == "hazard").collect()
}

fn each_file(test: impl Fn(&Path, &str, &Sandbox)) {
    for path in fixtures("rules/hazards") {
        let source = fs::read_to_string(&path).unwrap();
        test(&path, &source, &sandbox(&source));
    }
}

fn marks(source: &str) -> Vec<(u64, &str)> {
    source.lines().zip(1..).filter_map(|(line, number)| Some((number, line.split_once("//~ ")?.1))).collect()
}

fn places(findings: &[Value]) -> Vec<(u64, &str)> {
    findings.iter().map(|it| (it["line"].as_u64().unwrap(), it["severity"].as_str().unwrap())).collect()
}

fn source(processor: &str, code: &str) -> String {
    format!(".amdgcn_target \"amdgcn-amd-amdhsa--{processor}\"\n.include \"case.inc\"\ncase\n{code}\ns_endpgm\n")
}

#[test]
fn findings_are_exactly_those_marked() {
    each_file(|path, source, sandbox| {
        let found = hazards(sandbox, &[&["k.s"], &options(source)[..]].concat());
        assert_eq!(places(&found), marks(source), "{path:?}");
    });
}

#[test]
fn a_binary_has_the_findings_of_its_source() {
    each_file(|path, source, sandbox| {
        let assemble = ["assemble", "k.s", "--allow=all", "--emit=object", "-o", "k.o"];
        sandbox.amdhsa(&[&assemble, &options(source)[..]].concat()).succeeds();
        assert_eq!(hazards(sandbox, &["k.o"]).len(), marks(source).len(), "{path:?}");
    });
}

#[test]
fn fixes_cure_every_warning() {
    each_file(|path, source, sandbox| {
        let fix = ["k.s", "--allow=all", "--warn=hazard", "--fix", "--unsafe-fixes"];
        sandbox.findings(&[&fix, &options(source)[..]].concat());
        let left = hazards(sandbox, &[&["k.s"], &options(source)[..]].concat());
        assert!(left.iter().all(|finding| finding["severity"] == "note"), "{path:?} still has {left:#?}");
    });
}

#[test]
fn a_port_to_gfx950_shows_the_wait_state_that_it_lacks() {
    let code = "v_mfma_f32_16x16x16_f16 a[0:3], v[2:3], v[2:3], 0\ns_nop 6\nv_accvgpr_read_b32 v1, a0";
    assert!(hazards(&sandbox(&source("gfx942", code)), &["k.s"]).is_empty());

    let sandbox = sandbox(&source("gfx950", code));
    let [finding] = &hazards(&sandbox, &["k.s"])[..] else { panic!("not one finding") };
    assert_eq!(finding["message"], "an MFMA's result is used; gfx950 needs 8 wait states between them");
    let labels = finding["related"].as_array().unwrap().iter().map(|it| format!("{} {}", it["line"], it["message"]));
    assert_eq!(
        labels.collect::<Vec<_>>(),
        [
            r#"4 "a[0:3] is written here, in 4 passes; the path is 1 wait state short""#,
            r#"5 "this gives 7 wait states""#
        ]
    );
    sandbox.findings(&["k.s", "--allow=all", "--warn=hazard", "--fix", "--unsafe-fixes"]);
    assert_eq!(sandbox.text("k.s"), source("gfx950", &code.replace("s_nop 6", "s_nop 6\ns_nop 0")));
}

#[test]
fn what_llvm_overlooks_is_a_note_in_its_output() {
    let code = "v_rcp_f32 v1, v0\nv_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v3, 0";
    let compiled = source("gfx1250", code) + ".section .AMDGPU.csdata\n";
    assert_eq!(places(&hazards(&sandbox(&compiled), &["k.s"])), [(5, "note")]);
}

#[test]
fn no_fix_moves_an_instruction_away_from_its_getpc() {
    let code = "v_mov_b32 v1, s4\ns_getpc_b64 s[4:5]\ns_add_co_u32 s4, s4, 16";
    let [finding] = &hazards(&sandbox(&source("gfx1200", code)), &["k.s"])[..] else { panic!("not one finding") };
    assert!(finding["fix"].is_null());
}

#[test]
fn a_long_chain_of_branches_is_searched_once() {
    let code = "v_mov_b32 v1, s4\ns_mov_b32 s4, 0\n.rept 60\ns_cbranch_scc0 1f\ns_nop 0\n1:\n.endr\ns_mov_b32 s6, s4";
    assert_eq!(hazards(&sandbox(&source("gfx1200", code)), &["k.s"]).len(), 1);
}
