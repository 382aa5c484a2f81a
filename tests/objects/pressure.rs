//! Register pressure in `inspect`, and the note on unused registers. The expected counts are worked out by hand.

use serde_json::{Value, json};

use crate::common::Sandbox;

const LOOP: &str = "v_mov_b32 v1, 0
s_mov_b32 s4, 8
again:
v_add_u32 v2, v0, v0
v_add_u32 v1, v1, v2
s_sub_u32 s4, s4, 1
s_cbranch_scc0 again
ds_write_b32 v0, v1
s_endpgm";

/// A sandbox with `k.s`, whose code starts on line 2.
fn kernel(processor: &str, vgprs: u32, directives: &str, code: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let source = format!(
        ".amdgcn_target \"amdgcn-amd-amdhsa--{processor}\"\nk: {code}\n.globl k\n.rodata\n.amdhsa_kernel k\n\
         .amdhsa_next_free_vgpr {vgprs}\n.amdhsa_next_free_sgpr 16\n{directives}\n.end_amdhsa_kernel\n"
    );
    sandbox.write("k.s", source);
    sandbox
}

fn registers(sandbox: &Sandbox, file: &str) -> Value {
    sandbox.inspected(&format!("{file} --allow=all"))[0]["kernels"][0]["registers"].clone()
}

/// The words of each instruction's line.
fn listing(sandbox: &Sandbox, file: &str) -> Vec<Vec<String>> {
    let run = sandbox.line(&format!("inspect {file} --allow=all --format listing")).succeeds();
    let rows = run.text().lines().filter(|line| line.trim_start().starts_with("0x"));
    rows.map(|row| row.split_whitespace().map(str::to_owned).collect()).collect()
}

fn live_vgprs(code: &str) -> Vec<u32> {
    let rows = listing(&kernel("gfx900", 8, "", code), "k.s");
    rows.iter().map(|row| row[1..].iter().find(|word| word.len() < 8).unwrap().parse().unwrap()).collect()
}

fn notes(sandbox: &Sandbox) -> Vec<Value> {
    let findings = sandbox.line("check k.s --format=json").json();
    findings.as_array().unwrap().iter().filter(|finding| finding["rule"] == "unused-registers").cloned().collect()
}

#[test]
fn a_value_is_live_around_a_loop() {
    assert_eq!(live_vgprs(LOOP), [2, 2, 3, 3, 2, 2, 2, 0]);
}

#[test]
fn a_result_may_take_the_place_of_a_dead_source() {
    assert_eq!(live_vgprs("v_mov_b32 v1, v0\nv_mov_b32 v2, v1\nds_write_b32 v2, v2\ns_endpgm"), [1, 1, 1, 0]);
}

#[test]
fn a_register_is_not_live_before_its_first_write() {
    assert_eq!(live_vgprs("s_nop 0\nv_writelane_b32 v1, 0, 0\nds_write_b32 v1, v1\ns_endpgm"), [0, 1, 1, 0]);
}

#[test]
fn a_write_to_some_lanes_keeps_the_others_live() {
    let code = "v_mov_b32 v1, 1\ns_and_saveexec_b64 s[4:5], vcc\nv_mov_b32 v1, 2\ns_mov_b64 exec, s[4:5]\n\
                ds_write_b32 v1, v1\ns_endpgm";
    assert_eq!(live_vgprs(code), [1, 1, 1, 1, 1, 0]);
    assert_eq!(live_vgprs("v_mov_b32 v1, 1\ns_nop 0\nv_mov_b32 v1, 2\nds_write_b32 v1, v1\ns_endpgm"), [1, 0, 1, 1, 0]);
}

#[test]
fn a_binary_has_the_figures_of_its_source() {
    let sandbox = kernel("gfx900", 64, "", LOOP);
    sandbox.line("assemble k.s --allow=all -o k.hsaco").succeeds();
    for file in ["k.s", "k.hsaco"] {
        let registers = registers(&sandbox, file);
        assert_eq!(registers["allocated"], json!({"vgprs": 64, "agprs": 0, "sgprs": 16}));
        assert_eq!(registers["used"], json!({"vgprs": 3, "agprs": 0, "sgprs": 1}));
        assert_eq!(registers["peak_live"], registers["used"]);
        assert_eq!(registers["unseen"], json!([]));
    }
    assert_eq!(listing(&sandbox, "k.s")[7].join(" "), "0x20 BF810000 0 0 0 s_endpgm // k.s:10: s_endpgm");
    let entry = crate::offset_of(&sandbox.read("k.hsaco"), "k");
    assert_eq!(
        listing(&sandbox, "k.hsaco")[0].join(" "),
        format!("{:#x} 7E020280 2 0 0 v_mov_b32_e32 v1, 0", entry + 0x1000)
    );
}

#[test]
fn the_advice_goes_from_the_least_work_to_the_most() {
    // Of 256 VGPRs, gfx900 gives a wave blocks of 4.
    let moves: String = (1..40).chain([63]).map(|index| format!("v_mov_b32 v{index}, v0\n")).collect();
    let sandbox = kernel("gfx900", 128, "", &(moves + "s_endpgm"));
    assert_eq!(registers(&sandbox, "k.s")["waves_per_simd"], json!({"trimmed": 4, "renumbered": 5, "reused": 10}));
    let run = sandbox.line("inspect k.s").succeeds();
    for text in ["`.amdhsa_next_free_vgpr 64`", "gives 4 waves", "gives up to 5 waves", "VGPRs  |▁▁▁"] {
        assert!(run.text().contains(text), "{}", run.text());
    }
}

#[test]
fn agprs_count_from_the_accum_offset() {
    let sandbox = kernel("gfx90a", 256, ".amdhsa_accum_offset 128", "v_accvgpr_write_b32 a63, v5\ns_endpgm");
    assert_eq!(registers(&sandbox, "k.s")["allocated"], json!({"vgprs": 128, "agprs": 128, "sgprs": 16}));
    let help = notes(&sandbox)[0]["help"][0].to_string();
    assert!(help.contains("`.amdhsa_next_free_vgpr 72`") && help.contains("`.amdhsa_accum_offset 8`"), "{help}");
}

#[test]
fn unused_registers_draw_a_note_only_if_they_cost_waves() {
    assert!(notes(&kernel("gfx900", 24, "", LOOP)).is_empty());
    let sandbox = kernel("gfx900", 128, "", LOOP);
    let [note] = &notes(&sandbox)[..] else { panic!("one note is expected") };
    assert_eq!([&note["severity"], &note["line"]], [&json!("note"), &json!(14)]);
    assert_eq!(note["message"], "`k` never uses 125 of its 128 VGPRs, which lowers its waves per SIMD from 10 to 2");
    assert!(!sandbox.line("assemble k.s -o k.hsaco").succeeds().stderr.contains("never uses"));
    sandbox.line("assemble k.s -o k.hsaco --deny=unused-registers").exits(1).says("never uses");
}

#[test]
fn code_that_is_not_wholly_seen_gets_no_advice() {
    for (code, gap) in [
        (".long 0xbfff0000", "does not decode"),
        ("s_swappc_b64 s[4:5], s[6:7]", "call"),
        ("s_setpc_b64 s[6:7]", "jump"),
        ("s_set_gpr_idx_on s4, gpr_idx(SRC0)", "at run time"),
    ] {
        let sandbox = kernel("gfx900", 128, "", &format!("v_mov_b32 v1, 0\n{code}\ns_endpgm"));
        let registers = registers(&sandbox, "k.s");
        assert!(registers["unseen"][0].as_str().unwrap().contains(gap), "{registers}");
        assert!(registers["waves_per_simd"].is_null() && notes(&sandbox).is_empty(), "{code}");
        for format in ["table", "listing", "dot"] {
            let run = sandbox.line(&format!("inspect k.s --format {format}")).succeeds();
            assert!(run.text().contains("Not wholly seen"), "{}", run.text());
        }
    }
}

#[test]
fn a_line_from_a_macro_names_its_call() {
    let sandbox = kernel("gfx900", 8, "", "\n.macro clear to\nv_mov_b32 \\to, 0\n.endm\nclear v1\ns_endpgm");
    assert!(listing(&sandbox, "k.s")[0].join(" ").ends_with(r"v1, 0 // k.s:4 from k.s:6: v_mov_b32 \to, 0"));
}

fn graph_with_an_odd_name() -> (Sandbox, String) {
    let sandbox = kernel("gfx900", 8, "", LOOP);
    let name = "a\"\\N&lt;\n.s";
    let run = sandbox.write(name, sandbox.read("k.s")).amdhsa(&["inspect", name, "--format=dot"]).succeeds();
    let text = run.text().to_owned();
    (sandbox, text)
}

#[test]
fn dot_has_the_edges_and_escapes_names() {
    let (_, text) = graph_with_an_odd_name();
    let mut edges: Vec<_> = text.lines().filter(|line| line.contains(" -> ")).map(str::trim).collect();
    edges.sort();
    assert_eq!(edges, ["B0 -> B1", "B1 -> B1", "B1 -> B2"]);
    assert!(text.contains("a\\\"\\\\N&amp;lt;\u{fffd}.s"), "{text}");
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_shows_names_as_they_are() {
    let (sandbox, text) = graph_with_an_odd_name();
    let drawn = sandbox.run_with_input("dot", &["-Tsvg"], text.as_bytes()).succeeds();
    assert!(drawn.text().contains("a&quot;\\N&amp;lt;\u{fffd}.s"), "{}", drawn.text());
}

#[test]
fn a_kernel_without_code_says_so() {
    let sandbox = Sandbox::new();
    let source = crate::common::testdata("examples/directives-only.s");
    sandbox.amdhsa(&["inspect", &source, "--format=listing"]).succeeds().says("has no code");
}

#[test]
fn the_manual_shows_what_is_printed() {
    let run = kernel("gfx900", 64, "", LOOP).line("inspect k.s").succeeds();
    let section = run.text().split("\n\n").find(|part| part.starts_with("Registers")).unwrap();
    assert!(include_str!("../../docs/code-objects.md").contains(section), "{section}");
}

#[test]
fn a_peak_that_fills_the_allocation_must_fall() {
    let each = |line: &str| (0..68).map(|index| line.replace('N', &index.to_string())).collect::<String>();
    let code = each("v_mov_b32 vN, 0\n") + &each("ds_write_b32 vN, vN\n") + "s_endpgm";
    let run = kernel("gfx900", 68, "", &code).line("inspect k.s").succeeds();
    assert!(run.text().contains("4 waves need 4 fewer vector registers at the peak."), "{}", run.text());
}

#[test]
fn vgprs_pass_the_accum_offset_in_code_without_agprs() {
    let sandbox = kernel("gfx90a", 64, ".amdhsa_accum_offset 32", "v_mov_b32 v60, 0\ns_endpgm");
    assert_eq!(registers(&sandbox, "k.s")["allocated"], json!({"vgprs": 64, "agprs": 0, "sgprs": 16}));
}
