//! A safe fix is safe for every build of the file, and no fix rests on a misreading.

use std::fs;

use serde_json::Value;

use crate::common::{Sandbox, testdata};
use crate::{TARGET, kernel};

fn with_fault(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, fs::read(testdata(&format!("faults/{name}"))).unwrap());
    sandbox
}

fn built(sandbox: &Sandbox, arguments: &[&str]) -> Value {
    sandbox.amdhsa(&[&["assemble", "--emit=json", "-o-"], arguments].concat()).succeeds().json()
}

/// The fix of the one finding of a rule.
fn fix_of(sandbox: &Sandbox, rule: &str, arguments: &[&str]) -> Value {
    let findings = sandbox.findings(&[&["k.s"], arguments].concat());
    findings.iter().find(|finding| finding["rule"] == rule).unwrap_or_else(|| panic!("{findings:#?}"))["fix"].clone()
}

#[test]
fn a_file_for_the_preprocessor_gets_no_fix() {
    let sandbox = with_fault("preprocessed.S");
    let source = sandbox.read("preprocessed.S");
    for level in ["--deny=preprocessor-line", "--allow=preprocessor-line"] {
        let findings = sandbox.findings(&["preprocessed.S", "-mcpu=gfx1100", "--fix", "--unsafe-fixes", level]);
        assert!(!findings.is_empty() && findings.iter().all(|finding| finding["fix"].is_null()), "{findings:#?}");
        assert_eq!(sandbox.read("preprocessed.S"), source);
    }
}

#[test]
fn a_symbol_that_a_build_may_define_keeps_its_effect() {
    let sandbox = with_fault("tile-from-defsym.s");
    sandbox.findings(&["tile-from-defsym.s", "--fix"]);
    let module = built(&sandbox, &["tile-from-defsym.s", "--defsym", "TILE=8"]);
    let entry = &module["metadata"]["amdhsa.kernels"][0];
    assert_eq!(entry[".reqd_workgroup_size"], serde_json::json!([8, 8, 1]));
    assert_eq!(entry[".max_flat_workgroup_size"], 64);
}

#[test]
fn a_fix_for_one_target_leaves_the_build_for_another_alone() {
    let sandbox = with_fault("no-target.s");
    let before = built(&sandbox, &["no-target.s", "-mcpu=gfx1100"]);
    for processor in ["-mcpu=gfx1200", "-mcpu=gfx900"] {
        sandbox.findings(&["no-target.s", processor, "--fix"]);
        assert_eq!(built(&sandbox, &["no-target.s", "-mcpu=gfx1100"]), before);
    }
}

#[test]
fn completion_is_safe_only_where_the_file_settles_every_value() {
    let (sandbox, source) = (Sandbox::new(), kernel("gfx1100", "s_endpgm", ".amdhsa_group_segment_fixed_size LDS", ""));
    sandbox.write("lds.inc", "LDS = 64\n");
    for (header, arguments, is_safe) in [
        ("LDS = 64", &[][..], true),
        ("LDS = 64", &["--defsym=UNUSED=1", "-mcpu=gfx1100"], true),
        ("", &["--defsym=LDS=64"], false),
        (".IFNDEF LDS\nLDS = 64\n.endif", &[], false),
        (".include \"lds.inc\"", &[], false),
        ("LDS = 64", &["-mattr=+wavefrontsize64"], false),
        ("LDS = 64", &["--amdhsa-code-object-version=4"], false),
    ] {
        sandbox.write("k.s", format!("{header}\n{source}"));
        assert_eq!(fix_of(&sandbox, "incomplete-metadata", arguments)["safe"], is_safe, "{header} {arguments:?}");
    }
}

#[test]
fn replacing_an_expression_or_removing_a_directive_is_unsafe() {
    let sandbox = Sandbox::new();
    for (directive, key, rule, is_safe) in [
        ("", ".max_flat_workgroup_size: 8 * 8", "nonportable-metadata", false),
        ("", ".workgroup_processor_mode: true", "nonportable-metadata", true),
        (".amdhsa_tg_split 0", "", "unavailable-directive", false),
        (".amdhsa_system_sgpr_private_segment_wavefront_offset 0", "", "unavailable-directive", true),
    ] {
        sandbox.write("k.s", kernel("gfx1100", "s_endpgm", directive, key));
        assert_eq!(fix_of(&sandbox, rule, &[])["safe"], is_safe, "{directive}{key}");
    }
}

#[test]
fn no_fix_follows_an_error_that_hides_source() {
    let (sandbox, source) = (Sandbox::new(), kernel("gfx900", "v_mov_b32 v9, 0", "", ""));
    assert!(!fix_of(sandbox.write("k.s", &source), "unallocated-register", &[]).is_null());
    sandbox.write("k.s", format!(".include \"missing.inc\"\n{source}"));
    assert!(fix_of(&sandbox, "unallocated-register", &[]).is_null());
}

#[test]
fn a_notes_fix_is_applied_only_if_its_rule_is_named() {
    let sandbox = Sandbox::new();
    let all = sandbox.write("k.s", kernel("gfx900", "v_add_f32 v0, v0, v0\ns_endpgm", "", "")).brief(&[
        "k.s",
        "--fix",
        "--unsafe-fixes",
    ]);
    assert_eq!(all, ["k.s:8 note flushed-denormals"]);
    assert!(sandbox.findings(&["k.s", "--fix", "--unsafe-fixes", "--warn=flushed-denormals"]).is_empty());
    assert!(sandbox.text("k.s").contains(".amdhsa_float_denorm_mode_32 3"));
}

#[test]
fn a_fix_says_when_it_costs_occupancy() {
    let sandbox = Sandbox::new();
    for (register, title) in [
        (9, "write `.amdhsa_next_free_vgpr 10`"),
        (64, "write `.amdhsa_next_free_vgpr 65`, which lowers occupancy from 10 to 3 waves per SIMD"),
    ] {
        let code = format!("v_mov_b32 v{register}, 0");
        sandbox.write("k.s", kernel("gfx900", &code, "", ".max_flat_workgroup_size: 256"));
        assert_eq!(fix_of(&sandbox, "unallocated-register", &[])["title"], title);
    }
}

#[test]
fn an_xnack_reserve_that_contradicts_the_target_suggests_the_target_id() {
    let sandbox = Sandbox::new();
    let source = kernel("gfx900", "s_endpgm", ".amdhsa_reserve_xnack_mask 0", "");
    assert!(sandbox.write("k.s", &source).findings(&["k.s", "--fix", "--unsafe-fixes"]).is_empty());
    assert!(sandbox.text("k.s").contains("--gfx900:xnack-\"\n") && sandbox.text("k.s").contains("xnack_mask 0"));

    let findings = sandbox.write("k.s", source.replace(TARGET, "")).findings(&["k.s", "-mcpu=gfx900"]);
    assert!(findings[0]["help"][0].as_str().unwrap().contains("gfx900:xnack-"), "{findings:#?}");
}
