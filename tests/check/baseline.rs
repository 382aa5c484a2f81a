//! `--baseline`

use bstr::ByteSlice;

use crate::common::{Run, Sandbox, testdata};
use crate::kernel;

/// llvm-mc drops the low bits of this literal, which is one warning each time.
const FAULT: &str = "v_sqrt_f64 v[0:1], 1.1";
const OPTIONS: [&str; 3] = ["--baseline=known.json", "--allow=all", "--deny=ignored-operand,unallocated-register"];

fn source(code: &str) -> String {
    kernel("gfx900", &format!("\n{code}\ns_endpgm"), "", "")
}

fn check(sandbox: &Sandbox, arguments: &[&str]) -> Run {
    sandbox.amdhsa(&[&["check"], &OPTIONS[..], arguments].concat())
}

fn recorded(code: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    check(sandbox.write("k.s", source(code)), &["--update-baseline"]).succeeds();
    sandbox
}

/// The lines of the new findings, where the code starts on line 1.
fn new_lines(sandbox: &Sandbox, code: &str) -> Vec<u64> {
    let findings = sandbox.write("k.s", source(code)).findings(&OPTIONS);
    findings.iter().map(|finding| finding["line"].as_u64().unwrap() - 4).collect()
}

#[test]
fn the_first_run_records_and_hides_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", source(FAULT));
    check(&sandbox, &["--diff"]).says("was not written");
    check(&sandbox, &[]).exits(1).says("created the baseline `known.json` with 1 finding");
    assert_eq!(check(&sandbox, &["--format=json"]).succeeds().says("hid 1 finding").text(), "[]\n");
}

#[test]
fn lines_may_move_and_change_their_layout() {
    let sandbox = recorded(FAULT);
    let before = sandbox.text("known.json");
    let moved = source("s_nop 0\n\n\t v_sqrt_f64  v[0:1],/* x */1.1 // root").replace('\n', "\r\n");
    check(sandbox.write("k.s", format!("\u{feff}{moved}")), &[]).succeeds().says("hid 1 finding");
    check(&sandbox, &["--update-baseline"]).succeeds();
    assert_eq!(sandbox.text("known.json"), before);
    assert_eq!(new_lines(&sandbox, &format!("{FAULT}\ns_nop 3")), [0; 0]);
}

#[test]
fn a_second_copy_is_reported_where_it_is() {
    let sandbox = recorded(&format!("{FAULT}\ns_nop 1"));
    assert_eq!(new_lines(&sandbox, &format!("{FAULT}\ns_nop 0\n{FAULT}\ns_nop 1")), [1]);
    assert_eq!(new_lines(&sandbox, &format!("{FAULT}\ns_nop 1\n{FAULT}\ns_nop 0")), [3]);
    assert_eq!(new_lines(&sandbox, "v_sqrt_f64 v[2:3], 1.1\ns_nop 1"), [1]);
}

#[test]
fn a_further_call_or_round_is_new() {
    let calls = |count| format!(".macro root\n{FAULT}\n.endm\n{}", "root\n".repeat(count));
    let sandbox = recorded(&calls(2));
    assert_eq!(new_lines(&sandbox, &calls(2)), [0; 0]);
    assert_eq!(new_lines(&sandbox, &calls(3)), [2]);

    // That is more than the findings that one rule reports.
    let rounds = |count| format!(".rept {count}\n{FAULT}\n.endr");
    let sandbox = recorded(&rounds(600));
    check(&sandbox, &[]).succeeds().says("hid 600 findings");
    assert_eq!(new_lines(&sandbox, &rounds(601)), [2]);
}

#[test]
fn a_finding_in_another_kernel_is_new() {
    let sandbox = recorded(FAULT);
    let renamed = source(FAULT).replace("k:", "j:").replace(" k\n", " j\n");
    check(sandbox.write("k.s", renamed), &[]).exits(1).says("drops the 1 that this run did not find");
}

#[test]
fn hard_errors_are_never_hidden_and_keep_the_old_record() {
    let sandbox = recorded(FAULT);
    let before = sandbox.text("known.json");
    sandbox.write("k.s", source("v_nonsense v0"));
    for arguments in [&["--update-baseline"][..], &[]] {
        assert!(check(&sandbox, arguments).exits(1).text().contains("error[unknown-instruction]"));
    }
    assert_eq!(sandbox.text("known.json"), before);
}

#[test]
fn a_binary_may_be_rebuilt() {
    let sandbox = Sandbox::new();
    let build = |code| sandbox.write("k.s", source(code)).amdhsa(&["assemble", "k.s", "--allow=all", "-o", "k.co"]);
    build("v_mov_b32 v100, 0").succeeds();
    check(&sandbox, &["k.co", "--update-baseline"]).succeeds();
    assert!(sandbox.text("known.json").contains(r#""code": "v_mov_b32_e32 v100, 0""#));
    build("s_nop 0\nv_mov_b32 v100, 0").succeeds();
    check(&sandbox, &["k.co"]).succeeds().says("hid 1 finding");
    build("v_mov_b32 v100, 1").succeeds();
    check(&sandbox, &["k.co"]).exits(1);
}

#[test]
fn each_member_of_a_bundle_has_its_own_record() {
    let sandbox = Sandbox::new();
    let bundle = std::fs::read(testdata("objects/built/plain.bundle")).unwrap();
    let [end, no_instruction] = [0xbf81_0000, 0xbfff_0000].map(u32::to_le_bytes);
    sandbox.write("all.co", bundle.replace(end, no_instruction));
    let check = || sandbox.amdhsa(&["check", "all.co", "--baseline=known.json", "--format=json"]);
    assert_ne!(check().text(), "[]\n");
    assert!(sandbox.text("known.json").contains(r#""member": "(gfx"#));
    assert_eq!(check().text(), "[]\n");
}

#[test]
fn an_update_keeps_other_files_and_drops_deleted_ones() {
    let sandbox = recorded(FAULT);
    sandbox.write("src/a.s", source(FAULT)).write("src/b.s", source(FAULT));
    check(&sandbox, &["src", "--update-baseline"]).succeeds().says("now hides 3 findings");
    std::fs::remove_file(sandbox.path("src/b.s")).unwrap();
    check(sandbox.write("k.s", source("")), &["k.s", "--update-baseline"]).succeeds().says("now hides 1 finding");
    check(&sandbox, &[sandbox.path("src/../src/a.s").to_str().unwrap()]).succeeds().says("hid 1 finding");

    let before = sandbox.text("known.json");
    check(sandbox.write("k.s", source(FAULT)), &["k.s", "absent.s", "--update-baseline"]).exits(2).says("not written");
    assert_eq!(sandbox.text("known.json"), before);
}

#[test]
fn paths_start_at_the_baseline() {
    let sandbox = Sandbox::new();
    sandbox.write("src/k.s", source(FAULT)).write("ci/run", "");
    sandbox.amdhsa(&["check", "--baseline=ci/known.json", "--update-baseline"]).succeeds();
    assert!(sandbox.text("ci/known.json").contains(r#""path": "../src/k.s""#));
}

#[test]
fn a_file_that_is_no_baseline_is_left_alone() {
    let sandbox = recorded(FAULT);
    for (text, cause) in [("s_endpgm", "line 1 column 1"), (r#"{"format": 2}"#, "it has format 2"), ("{}", "`format`")]
    {
        check(sandbox.write("known.json", text), &["--update-baseline"]).exits(2).says(cause);
        assert_eq!(sandbox.text("known.json"), text);
    }
}

#[test]
fn only_new_findings_are_fixed() {
    let sandbox = recorded("v_mov_b32 v100, 0");
    check(&sandbox, &["--fix", "--unsafe-fixes"]).succeeds().says("hid 1 finding");
    assert_eq!(sandbox.text("k.s"), source("v_mov_b32 v100, 0"));
    check(sandbox.write("k.s", source("v_mov_b32 v120, 0")), &["--fix", "--unsafe-fixes"]).succeeds();
    assert!(sandbox.text("k.s").contains(".amdhsa_next_free_vgpr 121"));
}
