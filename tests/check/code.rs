//! The rules about code read decoded instructions, wherever those come from.

use std::fs;

use amdhsa::{CodeObjectBuilder, Directive, KernelBuilder, Settings};

use crate::common::{Run, Sandbox, testdata};
use crate::kernel;

/// `v_mov_b32 v100, 0` on gfx9, and `s_endpgm`, as llvm-mc encodes them.
const MOVE_TO_V100: u32 = 0x7ec8_0280;
const END: u32 = 0xbf81_0000;
const NO_INSTRUCTION: u32 = 0xbfff_0000;

fn rules(sandbox: &Sandbox, file: &str) -> Vec<String> {
    let findings = sandbox.findings(&[file, "--allow=incomplete-metadata,metadata-register-count"]);
    let mut rules: Vec<_> = findings.iter().map(|finding| finding["rule"].as_str().unwrap().to_owned()).collect();
    rules.sort();
    rules
}

/// A sandbox with `k.s`, and `k.hsaco` built from it whatever its findings are.
fn built(source: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", source).amdhsa(&["assemble", "k.s", "--allow=all", "-o", "k.hsaco"]).succeeds();
    sandbox
}

fn patch(sandbox: &Sandbox, arguments: &[&str]) -> Run {
    sandbox.amdhsa(&[&["patch", "k.hsaco", "-o", "new.hsaco"], arguments].concat())
}

#[test]
fn a_binary_gets_the_findings_of_its_source() {
    for (name, rule) in [
        ("code-uses-unallocated-vgpr", "unallocated-register"),
        ("agpr-beyond-allocation", "unallocated-register"),
        ("vgpr-overlaps-accum-offset", "accum-offset-overlap"),
        ("kernarg-load-past-segment", "kernarg-load-out-of-bounds"),
        ("kernarg-pointer-displaced", "kernarg-pointer"),
        ("workitem-id-z-not-enabled", "workitem-id-not-enabled"),
        ("preload-without-entry-prologue", "preload-prologue"),
        ("inst-prefetch-past-code", "prefetch-past-code"),
    ] {
        let sandbox = Sandbox::new();
        let source = testdata(&format!("lint/{name}.s"));
        sandbox.amdhsa(&["assemble", &source, "--allow=all", "-o", "k.o"]).succeeds();
        assert!(rules(&sandbox, "k.o").contains(&rule.to_owned()), "{name}");

        let repaired = testdata(&format!("lint/{name}-repaired.s"));
        if fs::exists(&repaired).unwrap() {
            sandbox.amdhsa(&["assemble", &repaired, "-o", "k.hsaco"]).succeeds();
            assert_eq!(rules(&sandbox, "k.hsaco"), [""; 0], "{name}");
        }
    }
}

#[test]
fn a_finding_in_a_binary_has_the_offset_of_its_instruction() {
    let sandbox = built(kernel("gfx900", "s_nop 0\nv_mov_b32 v100, 0\ns_endpgm", "", ""));
    let findings = sandbox.findings(&["k.hsaco", "--allow=metadata-register-count"]);
    let offset = findings[0]["offset"].as_u64().unwrap() as usize;
    assert_eq!(sandbox.read("k.hsaco")[offset..][..4], MOVE_TO_V100.to_le_bytes());
}

#[test]
fn the_operand_is_underlined_in_a_macro_too() {
    let sandbox = Sandbox::new();
    let code = ".macro add to, from\nv_add_u32 v[\\to], v[\\from + 1], v0\n.endm\nadd 1, 10 * 4\ns_endpgm";
    let findings = sandbox.write("k.s", kernel("gfx900", code, "", "")).findings(&["k.s"]);
    let place = ["line", "column", "end_column"].map(|key| findings[0][key].as_u64().unwrap());
    assert_eq!(place, [5, 19, 31], "{findings:#?}");
    assert!(findings[0]["related"].to_string().contains("in this call of `add`"), "{findings:#?}");
}

#[test]
fn words_are_decoded_only_where_a_wave_can_get() {
    let word = format!(".long {MOVE_TO_V100:#x}");
    for (code, is_reached) in [
        (format!("{word}\ns_endpgm"), true),
        (format!("s_endpgm\n{word}"), false),
        (format!("s_branch 1f\n{word}\n1: s_endpgm"), false),
        (format!("s_cbranch_execz 1f\n{word}\n1: s_endpgm"), true),
        (format!("s_branch 2f\n1: {word}\ns_endpgm\n2: s_branch 1b"), true),
        (format!("s_setpc_b64 exec\n{word}\ns_endpgm"), true),
        (format!("s_mov_b32 s0, {MOVE_TO_V100:#x}\ns_endpgm"), false),
    ] {
        let sandbox = built(kernel("gfx900", &code, "", ""));
        for file in ["k.s", "k.hsaco"] {
            assert_eq!(rules(&sandbox, file), vec!["unallocated-register"; is_reached.into()], "{file}: {code}");
        }
    }
}

#[test]
fn no_rule_claims_an_absence_across_a_word_that_does_not_decode() {
    let with = |words: &str| built(kernel("gfx900", &format!("v_add_f32 v0, v0, v0\n{words}\ns_endpgm"), "", ""));
    assert_eq!(rules(&with(""), "k.s"), ["flushed-denormals"]);
    let sandbox = with(&format!(".long {NO_INSTRUCTION:#x}, {MOVE_TO_V100:#x}, {NO_INSTRUCTION:#x}"));
    assert_eq!([rules(&sandbox, "k.s"), rules(&sandbox, "k.hsaco")], [["undecoded-word"]; 2]);
    patch(&sandbox, &["--set=system_sgpr_workgroup_id_x=0"]).exits(1).says("may read its work-group id X");
}

#[test]
fn a_binary_has_room_for_vcc_or_it_is_reported() {
    let directives = ".amdhsa_reserve_vcc 0\n.amdhsa_reserve_flat_scratch 0";
    for (sgpr, count) in [(5, 0), (7, 1)] {
        let code = format!("s_mov_b32 s{sgpr}, vcc_lo\ns_endpgm");
        let sandbox = built(kernel("gfx803", &code, directives, ""));
        assert_eq!(rules(&sandbox, "k.hsaco"), vec!["vcc-not-reserved"; count], "{code}");
    }
}

#[test]
fn the_bytes_of_wave32_code_are_found_under_a_wave64_descriptor() {
    for code in ["v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, 0", "v_cmp_eq_u32 s3, v0, v0"] {
        let sandbox = built(kernel("gfx1100", &format!("{code}\ns_endpgm"), ".amdhsa_wavefront_size32 0", ""));
        assert_eq!([rules(&sandbox, "k.s"), rules(&sandbox, "k.hsaco")], [["wave32-code"]; 2], "{code}");
    }
}

#[test]
fn a_preload_prologue_must_end_where_the_firmware_enters() {
    let directives = ".amdhsa_accum_offset 4\n.amdhsa_user_sgpr_kernarg_preload_length 1";
    for (prologue, count) in [
        ("s_branch 1f\n.p2align 8", 0),
        ("s_branch 1f\n.fill 63, 4, 0xbf800000", 0),
        ("s_branch 1f\n.zero 252", 0),
        ("s_branch 1f\n.fill 60, 4, 0xbf800000", 1),
        (".rept 70\ns_mov_b32 s1, 0\n.endr", 1),
    ] {
        let code = format!("{prologue}\n1:\n.rept 8\ns_mov_b32 s1, 0\n.endr\ns_endpgm");
        let sandbox = built(kernel("gfx942", &code, directives, ""));
        for file in ["k.s", "k.hsaco"] {
            assert_eq!(rules(&sandbox, file), vec!["preload-prologue"; count], "{file}: {prologue}");
        }
    }
}

#[test]
fn the_builder_refuses_code_beyond_its_allocation() {
    let target = "gfx900".parse().unwrap();
    let build = |vgprs| {
        let settings = Settings::new(target).with(Directive::NextFreeVgpr, vgprs).with(Directive::NextFreeSgpr, 8);
        let code = [MOVE_TO_V100, END].map(u32::to_le_bytes);
        CodeObjectBuilder::new(target).kernel(KernelBuilder::new("k", settings, code.as_flattened())).build()
    };
    assert!(build(100).unwrap_err().to_string().contains("uses v100"));
    assert!(build(101).is_ok());
}

#[test]
fn patch_refuses_a_count_below_what_the_code_uses() {
    let source = kernel("gfx900", "v_mov_b32 v6, s6\ns_endpgm", "", "");
    let sandbox = built(&source);
    for change in ["next_free_vgpr=6", ".vgpr_count=6", "next_free_sgpr=6"] {
        patch(&sandbox, &["--set", change]).exits(1).says("must be at least 7, not 6");
    }
    let block = &source[source.find(".amdhsa_kernel").unwrap()..];
    sandbox.write("low.s", block.replace("vgpr 8", "vgpr 6"));
    patch(&sandbox, &["--from=low.s"]).exits(1).says("must be at least 7, not 6");
    assert!(!sandbox.path("new.hsaco").exists());
    patch(&sandbox, &["--set=next_free_vgpr=7", "--set=next_free_sgpr=7"]).succeeds();
}

#[test]
fn patch_refuses_to_move_a_register_that_the_code_reads() {
    let directives = ".amdhsa_user_sgpr_queue_ptr 1\n.amdhsa_system_vgpr_workitem_id 1";
    for (code, change, refusal) in [
        ("s_mov_b32 s4, s0", "user_sgpr_dispatch_ptr=1", Some("queue pointer from s[0:1], and the patch moves that")),
        (
            "s_mov_b32 s4, s2",
            "user_sgpr_dispatch_id=1",
            Some("work-group id X from s2, and the patch moves that to s4"),
        ),
        ("s_mov_b32 s4, s0", "user_sgpr_dispatch_id=1", None),
        ("s_mov_b32 s2, 0\ns_mov_b32 s4, s2", "user_sgpr_dispatch_id=1", None),
        (
            "s_cbranch_scc0 1f\ns_mov_b32 s2, 0\n1: s_mov_b32 s4, s2",
            "system_sgpr_workgroup_id_x=0",
            Some("takes that away"),
        ),
        ("s_mov_b32 s4, s2", "system_sgpr_workgroup_id_y=1", None),
        ("v_mov_b32 v2, v1", "system_vgpr_workitem_id=0", Some("the Y work-item id")),
        ("v_mov_b32 v2, v0", "system_vgpr_workitem_id=0", None),
        ("v_cmp_eq_u32 vcc_lo, v0, v0", "wavefront_size32=0", Some("lane masks for wave32")),
    ] {
        let sandbox = built(kernel("gfx1030", &format!("{code}\ns_endpgm"), directives, ""));
        if let Some(refusal) = refusal {
            patch(&sandbox, &["--set", change]).exits(1).says(refusal);
            assert!(amdhsa::patch(&sandbox.read("k.hsaco"), "k", &[change.parse().unwrap()]).is_err(), "{change}");
            patch(&sandbox, &["--set", change, "--allow=moved-register"]).succeeds();
        } else {
            patch(&sandbox, &["--set", change]).succeeds();
        }
    }
}

#[test]
fn a_descriptor_that_is_written_as_data_is_assembled_and_checked() {
    let source = fs::read_to_string(testdata("rules/descriptor-as-data.s")).unwrap();
    let sandbox = built(source.replace("v_mov_b32 v3", "v_mov_b32 v4"));
    assert!(rules(&sandbox, "k.s").contains(&"unallocated-register".to_owned()));
    let module = &sandbox.amdhsa(&["inspect", "k.hsaco", "--format=json"]).succeeds().json()[0];
    let entry = &module["metadata"]["amdhsa.kernels"][0];
    assert_eq!((&entry[".symbol"], &entry[".vgpr_count"]), (&"good.kd".into(), &4.into()));
}

#[test]
fn only_a_lane_mask_that_is_written_tells_the_wave_size_of_source() {
    let sandbox = Sandbox::new();
    for (code, count) in [
        ("v_cmp_eq_u32_e64 s[4:5], v0, v0", 1),
        ("v_cndmask_b32 v0, v0, v0, s[4:5]", 1),
        ("v_add_co_u32 v0, vcc, v0, v0", 1),
        (".irp mask, vcc\nv_cmp_eq_u32 \\mask, v0, v0\n.endr", 1),
        ("v_cmp_eq_u32 v0, v0", 0),
        ("v_cmpx_eq_u64 s[4:5], v[4:5]", 0),
        ("v_add_co_u32 v0, null, v0, v0", 0),
    ] {
        sandbox.write("k.s", kernel("gfx1100", &format!("{code}\ns_endpgm"), ".amdhsa_wavefront_size32 1", ""));
        let findings = sandbox.findings(&[
            "k.s",
            "--mattr=+wavefrontsize64",
            "--allow=incomplete-metadata,uninitialized-register",
        ]);
        let rules: Vec<_> = findings.iter().map(|finding| &finding["rule"]).collect();
        assert_eq!(rules, vec!["wave64-code"; count], "{code}");
    }
}

#[test]
fn integer_division_is_no_arithmetic_that_denormals_change() {
    let labelled_line = |processor, code: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("k.s", kernel(processor, &format!("{code}\ns_endpgm"), "", ""));
        let findings = sandbox.findings(&["k.s", "--allow=all", "--warn=flushed-denormals"]);
        findings.first().map(|finding| finding["related"][0]["line"].as_u64().unwrap() - 3)
    };
    let reciprocal = "v_cvt_f32_u32 v1, s2\nv_rcp_iflag_f32 v1, v1";
    for (rest, line) in [
        ("v_mul_f32 v1, 0x4f7ffffe, v1\nv_cvt_u32_f32 v1, v1", None),
        ("s_mov_b32 s3, 0x4f7ffffe\nv_mul_f32 v1, s3, v1", None),
        ("v_cvt_f32_u32 v2, v0\nv_mul_f32 v1, v1, v2\nv_trunc_f32 v1, v1\nv_fma_f32 v2, -v1, v2, v2", None),
        ("v_dual_mul_f32 v1, 0x4f7ffffe, v1 :: v_dual_mov_b32 v2, v4", None),
        ("v_dual_mul_f32 v1, 0x4f7ffffe, v1 :: v_dual_add_f32 v2, v4, v6", Some(3)),
        ("v_mul_f32 v1, 0x4f7ffffe, v1\nv_add_f32 v2, v3, v4", Some(4)),
        ("v_mul_f32 v2, v1, v3", Some(3)),
        ("ds_load_b32 v1, v0\nv_mul_f32 v1, 0x4f7ffffe, v1", Some(4)),
    ] {
        assert_eq!(labelled_line("gfx1100", &format!("{reciprocal}\n{rest}")), line, "{rest}");
    }
    let wide = "v_cvt_f32_u32 v1, s2\nv_cvt_f32_u32 v2, s3\nv_fmac_f32 v1, 0x4f800000, v2\nv_rcp_f32 v1, v1\n\
                v_mul_f32 v1, 0x5f7ffffc, v1\nv_mul_f32 v2, 0x2f800000, v1";
    assert_eq!(labelled_line("gfx906", wide), None);
    assert_eq!(labelled_line("gfx906", "v_rcp_f32 v1, v2\nv_mul_f32 v1, 2.0, v1"), Some(2));
}

#[test]
fn an_unwritten_register_is_told_with_its_cause() {
    const FLAT_SCRATCH: &str = ".amdhsa_user_sgpr_flat_scratch_init 1\n.amdhsa_private_segment_fixed_size 4\n\
                                .amdhsa_system_sgpr_private_segment_wavefront_offset 1";
    for (processor, code, directives, cause) in [
        ("gfx900", "v_add_u32 v0, s0, v0\nv_add_u32 v0, s1, v0\nds_write_b32 v0, v0", "", "workgroup_id_y 1`"),
        ("gfx900", "v_mov_b32 v0, s6\nds_write_b32 v0, v0", "", "work-group id X is in s0"),
        ("gfx1201", "v_mov_b32 v0, s0\nds_store_b32 v0, v0", "", "X is in ttmp9"),
        ("gfx1100", "v_mov_b32 v0, ttmp9\nds_store_b32 v0, v0", "", "follow the user SGPRs"),
        ("gfx803", "ds_write_b32 v0, v0", "", "M0 bounds every access"),
        ("gfx900", "scratch_store_dword v0, v0, off", FLAT_SCRATCH, "FLAT_SCRATCH"),
        (
            "gfx1030",
            "s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s0\nscratch_store_dword v0, v0, off",
            FLAT_SCRATCH,
            "FLAT_SCRATCH",
        ),
    ] {
        let sandbox = built(kernel(processor, &format!("{code}\ns_endpgm"), directives, ""));
        for file in ["k.s", "k.hsaco"] {
            let findings = sandbox.findings(&[file]);
            let found: Vec<_> = findings.iter().filter(|it| it["rule"] == "uninitialized-register").collect();
            assert!(found.len() == 1 && found[0]["help"].to_string().contains(cause), "{file}: {code}: {findings:#?}");
        }
    }
}
