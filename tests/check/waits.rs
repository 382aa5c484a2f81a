//! The rules about waits and SCC, on short kernels. What other rules find in them does not count.

use std::fs;

use crate::common::{Sandbox, testdata};

/// The code starts on line 4.
fn sandbox(processor: &str, code: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let code = code.replace("; ", "\n");
    let source =
        format!(".amdgcn_target \"amdgcn-amd-amdhsa--{processor}\"\n.include \"case.inc\"\ncase\n{code}\ns_endpgm\n");
    sandbox.write("case.inc", fs::read(testdata("rules/hazards/case.inc")).unwrap()).write("k.s", source);
    sandbox
}

/// Each finding's statement, counted from 0, and its level.
fn found(sandbox: &Sandbox, rule: &str, arguments: &[&str]) -> String {
    let findings = sandbox.findings(arguments);
    assert!(findings.iter().all(|it| !it["group"].is_null()), "{findings:#?}");
    let own = findings.iter().filter(|finding| finding["rule"] == rule);
    let places = own.map(|it| format!("{} {}", it["line"].as_i64().unwrap() - 4, it["severity"].as_str().unwrap()));
    places.collect::<Vec<_>>().join(", ")
}

/// The processor, the code, the findings, and the wait that the fix writes.
#[rustfmt::skip]
const WAITS: &[(&str, &str, &str, &str)] = &[
    // Order and capacity
    ("gfx942", "global_load_dword v1, v0, s[0:1]; global_store_dword v0, v0, s[0:1]; v_mov_b32 v2, v1", "2 warning", "s_waitcnt vmcnt(1)"),
    ("gfx1030", "global_load_dword v1, v0, s[0:1]; global_store_dword v0, v0, s[0:1]; s_waitcnt vmcnt(1); v_mov_b32 v2, v1", "3 warning", "s_waitcnt vmcnt(0)"),
    ("gfx942", "s_load_dword s4, s[0:1], 0; s_load_dword s5, s[0:1], 4; s_waitcnt lgkmcnt(1); s_mov_b32 s6, s4", "3 warning", "s_waitcnt lgkmcnt(0)"),
    ("gfx942", "ds_read_b32 v1, v0; s_load_dword s4, s[0:1], 0; ds_read_b32 v2, v0; s_waitcnt lgkmcnt(1); v_mov_b32 v3, v1", "", ""),
    ("gfx942", "ds_read_b32 v1, v0; .rept 15; ds_read_b32 v2, v0; .endr; v_mov_b32 v3, v1", "", ""),
    ("gfx942", "ds_read_b32 v1, v0; .rept 14; ds_read_b32 v2, v0; .endr; v_mov_b32 v3, v1", "4 warning", "s_waitcnt lgkmcnt(14)"),
    ("gfx1200", "ds_load_b32 v1, v0; global_load_b32 v2, v0, s[0:1]; s_wait_loadcnt_dscnt 0x100; v_add_f32 v3, v1, v2", "3 warning", "s_wait_loadcnt 0"),
    // Overwriting
    ("gfx942", "global_load_dword v1, v0, s[0:1]; global_load_dword v1, v0, s[0:1]", "", ""),
    ("gfx942", "global_load_dword v1, v0, s[0:1]; ds_read_b32 v1, v0", "1 warning", "s_waitcnt vmcnt(0)"),
    ("gfx1200", "global_load_b32 v1, v0, s[0:1]; global_load_b32 v1, v0, s[0:1]", "1 warning", "s_wait_loadcnt 0"),
    ("gfx900", "ds_read_u16_d16 v1, v0; global_load_short_d16_hi v1, v0, s[0:1]", "", ""),
    ("gfx1250", "global_store_b32 v0, v1, s[0:1]; v_mov_b32 v0, 0", "1 warning", "s_wait_xcnt 0"),
    ("gfx1200", "s_setreg_imm32_b32 hwreg(26, 0, 2), 2; ds_store_b32 v0, v0; v_mov_b32 v0, 0", "2 warning", "s_wait_alu depctr_vm_vsrc(0)"),
    ("gfx1200", "s_setreg_imm32_b32 hwreg(26, 0, 2), 2; v_mov_b32 v1, 0; ds_store_b32 v0, v1", "2 warning", "s_wait_alu depctr_va_vdst(0)"),
    ("gfx942", "flat_load_dword v1, v[2:3]; s_waitcnt vmcnt(0); v_mov_b32 v2, v1", "2 note", ""),
    // One cause
    ("gfx942", "ds_read_b32 v1, v0; ds_read_b32 v2, v0; v_mov_b32 v3, v1; v_mov_b32 v3, v2", "2 warning", "s_waitcnt lgkmcnt(1)"),
    ("gfx1250", "global_store_b32 v0, v1, s[0:1]; v_mov_b32 v0, 0; global_store_b32 v0, v1, s[0:1]; v_mov_b32 v1, 0", "1 warning", ""),
    // LDS and barriers
    ("gfx942", "ds_write_b32 v0, v0; s_barrier", "1 warning", "s_waitcnt lgkmcnt(0)"),
    ("gfx942", "ds_write_b32 v0, v0; s_barrier; s_waitcnt lgkmcnt(0); s_barrier; ds_read_b32 v1, v0", "1 note", ""),
    ("gfx942", "ds_write_b32 v0, v0; s_barrier; ds_read_b32 v1, v0; s_waitcnt lgkmcnt(0); s_barrier", "1 warning", "s_waitcnt lgkmcnt(0)"),
    ("gfx942", "ds_read_b32 v1, v0; s_barrier", "1 note", ""),
    ("gfx942", "global_load_lds_dword v0, s[0:1]; ds_read_b32 v1, v0", "1 warning", "s_waitcnt vmcnt(0)"),
    ("gfx942", "global_load_lds_dword v0, s[0:1]; global_load_lds_dword v0, s[0:1]; s_waitcnt vmcnt(1); ds_read_b32 v1, v0", "", ""),
    ("gfx942", "global_load_lds_dword v0, s[0:1]; ds_read_b32 v1, v0; global_load_lds_dword v0, s[0:1]; ds_read_b32 v2, v0", "1 warning", "s_waitcnt vmcnt(0)"),
    ("gfx942", "ds_read_b32 v1, v0; s_barrier; global_load_lds_dword v0, s[0:1]", "1 warning", "s_waitcnt lgkmcnt(0)"),
    ("gfx1200", "s_barrier_signal -1", "1 warning", ""),
    // Paths
    ("gfx942", "1: v_mov_b32 v2, v1; ds_read_b32 v1, v0; s_cbranch_scc0 1b", "0 warning", "s_waitcnt lgkmcnt(0)"),
    ("gfx942", "ds_read_b32 v1, v0; s_cmp_eq_u32 s0, 0; s_cbranch_scc1 1f; s_waitcnt lgkmcnt(0); 1: s_cmp_eq_u32 s1, 0; s_cbranch_scc1 2f; v_mov_b32 v2, v1; 2:", "6 warning", "s_waitcnt lgkmcnt(0)"),
    ("gfx942", "ds_read_b32 v1, v0; s_cmp_eq_u32 s0, 0; s_cbranch_scc1 1f; s_waitcnt lgkmcnt(0); 1: s_cmp_lt_u32 s0, 1; s_cbranch_scc1 2f; v_mov_b32 v2, v1; 2:", "6 note", ""),
    ("gfx942", "s_cmp_eq_u32 s0, 1; s_cbranch_scc1 2f; ds_read_b32 v1, v0; s_sub_u32 s0, s0, 1; s_cmp_eq_u32 s0, 0; s_cbranch_scc1 1f; s_waitcnt lgkmcnt(0); 1: v_mov_b32 v2, v1; 2:", "7 note", ""),
    ("gfx942", "ds_read_b32 v1, v0; s_getpc_b64 s[4:5]; 1: s_add_u32 s4, s4, 2f - 1b; s_addc_u32 s5, s5, 0; s_setpc_b64 s[4:5]; s_waitcnt lgkmcnt(0); 2: v_mov_b32 v2, v1", "6 warning", "s_waitcnt lgkmcnt(0)"),
    ("gfx942", "s_call_b64 s[4:5], 1f; v_mov_b32 v2, v1; s_endpgm; 1: ds_read_b32 v1, v0; s_setpc_b64 s[4:5]", "1 warning", "s_waitcnt lgkmcnt(0)"),
    ("gfx942", "ds_read_b32 v1, v0; s_swappc_b64 s[30:31], s[0:1]; v_mov_b32 v2, v1", "", ""),
    // Banks
    ("gfx1250", "ds_load_b32 v1, v0; s_set_vgpr_msb 1; v_mov_b32 v2, v1", "", ""),
];

#[test]
fn a_missing_wait_is_found_and_the_fix_writes_the_weakest() {
    for &(processor, code, expected, wait) in WAITS {
        let sandbox = sandbox(processor, code);
        assert_eq!(found(&sandbox, "missing-wait", &["k.s"]), expected, "{code}");
        if !wait.is_empty() {
            let before = sandbox.text("k.s").matches(wait).count();
            let fix = ["k.s", "--allow=all", "--warn=missing-wait", "--fix", "--unsafe-fixes"];
            assert_eq!(found(&sandbox, "missing-wait", &fix), "", "{code}");
            assert_eq!(sandbox.text("k.s").matches(wait).count(), before + 1, "{}", sandbox.text("k.s"));
        }
    }
}

#[test]
fn a_finding_labels_the_load_the_short_wait_and_the_branch() {
    let code = "ds_read_b32 v1, v0; s_waitcnt lgkmcnt(1); s_cbranch_scc1 1f; s_waitcnt lgkmcnt(0); 1: v_mov_b32 v2, v1";
    let findings = sandbox("gfx942", code).findings(&["k.s", "--allow=all", "--warn=missing-wait"]);
    let labels =
        findings[0]["related"].as_array().unwrap().iter().map(|it| format!("{} {}", it["line"], it["message"]));
    let expected = [r#"4 "loaded here""#, r#"5 "this lets 1 stay in flight""#, r#"6 "on a path through this branch""#];
    assert_eq!(labels.collect::<Vec<_>>(), expected);
}

#[test]
fn no_fix_moves_code_under_a_branch_by_a_number() {
    for (target, has_fix) in [("1f", true), ("2", false)] {
        let code = format!("ds_read_b32 v1, v0; s_cbranch_scc1 {target}; v_mov_b32 v2, v1; s_nop 0; 1:");
        let findings = sandbox("gfx942", &code).findings(&["k.s", "--allow=all", "--warn=missing-wait"]);
        assert_eq!(findings[0]["fix"].is_object(), has_fix, "{code}");
    }
}

#[test]
fn a_weak_wait_just_before_the_use_is_lowered() {
    let sandbox =
        sandbox("gfx942", "ds_read_b32 v1, v0; ds_read_b32 v2, v0; s_waitcnt vmcnt(2) lgkmcnt(2); v_mov_b32 v3, v1");
    let before = sandbox.text("k.s");
    sandbox.amdhsa(&["check", "k.s", "--allow=all", "--warn=missing-wait", "--fix", "--unsafe-fixes"]).succeeds();
    assert_eq!(sandbox.text("k.s"), before.replace("lgkmcnt(2)", "lgkmcnt(1)"));
}

#[test]
fn a_product_with_zero_reads_nothing() {
    for (factor, expected) in [(0, ""), (2, "0 warning")] {
        let sandbox = sandbox("gfx942", &format!("v_mul_lo_u32 v1, {factor}, v7; ds_write_b32 v0, v1"));
        assert_eq!(found(&sandbox, "uninitialized-register", &["k.s"]), expected);
    }
}

#[test]
fn a_function_gets_only_a_few_notes_about_waits() {
    let sandbox = sandbox("gfx942", &"ds_read_b32 v1, v0; s_barrier; ".repeat(12));
    assert_eq!(found(&sandbox, "missing-wait", &["k.s"]).matches("note").count(), 8);
    assert!(sandbox.amdhsa(&["check", "k.s"]).text().contains("4 more notes of this rule"));
}

#[test]
fn scc_must_last_until_its_use() {
    for (code, expected) in [
        ("s_cmp_eq_u32 s0, 0; s_add_u32 s1, s1, 1; s_cselect_b32 s2, 1, 2", "1 warning"),
        ("s_cmp_eq_u32 s0, 0; s_mul_i32 s1, s1, 3; s_cselect_b32 s2, 1, 2", ""),
        ("s_and_b32 s1, s1, 1; s_cselect_b32 s2, 1, 2", ""),
        ("s_add_u32 s0, s0, 4; s_lshl_b32 s2, s2, 1; s_addc_u32 s1, s1, 0", "1 warning"),
        ("s_add_u32 s0, s0, 4; s_add_u32 s4, s4, 1; s_addc_u32 s1, s1, 0", "1 warning"),
        ("s_add_u32 s4, s4, 1; s_lshl2_add_u32 s0, s2, s0; s_addc_u32 s1, s1, 0", ""),
        ("s_add_u32 s4, s4, 1; s_and_b32 s2, s3, 8; s_subb_u32 s2, 0, 0", ""),
        ("s_add_u32 s4, s4, 1; s_add_u32 s0, s0, 4; s_addc_u32 s1, s1, 0", ""),
    ] {
        assert_eq!(found(&sandbox("gfx942", code), "overwritten-scc", &["k.s"]), expected, "{code}");
    }
}

#[test]
fn needless_waits_and_nops_are_shown_on_request() {
    for (code, expected) in [
        ("ds_read_b32 v1, v0; s_waitcnt lgkmcnt(0); s_waitcnt lgkmcnt(0)", "2 warning"),
        ("ds_read_b32 v1, v0; s_waitcnt lgkmcnt(1)", "1 warning"),
        ("global_store_dword v0, v0, s[0:1]; s_waitcnt vmcnt(0)", ""),
        ("v_rcp_f32 v1, v0; s_nop 0; v_add_f32 v2, v1, v1", ""),
        ("v_rcp_f32 v1, v0; s_nop 0; s_nop 0; v_add_f32 v2, v1, v1", "1 warning"),
    ] {
        let sandbox = sandbox("gfx942", code);
        assert_eq!(found(&sandbox, "needless-wait", &["k.s"]), "", "{code}");
        assert_eq!(found(&sandbox, "needless-wait", &["k.s", "--warn=needless-wait"]), expected, "{code}");
    }
}
