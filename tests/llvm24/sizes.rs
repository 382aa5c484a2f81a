//! What sizes are for: values, lints and `inspect`.

use crate::block;
use crate::common::{Run, Sandbox};

fn run(command: &[&str], processor: &str, source: &str) -> Run {
    Sandbox::new()
        .amdhsa_with_input(&[command, &["-", "--mcpu", processor, "--allow=unknown-instruction"]].concat(), source)
}

fn kernel(name: &str, code: &str) -> String {
    format!(".text\n.globl {name}\n.type {name},@function\n{name}:\n{code}\ns_endpgm\n.L{name}_end:\n")
}

/// The messages of one rule.
fn findings(rule: &str, processor: &str, source: &str) -> Vec<String> {
    let json = run(&["check", "--format=json"], processor, &format!(".p2align 8\n{source}")).json();
    let of_rule = json.as_array().unwrap().iter().filter(|finding| finding["rule"] == rule);
    of_rule.map(|finding| finding["message"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn only_assemble_reports_an_unknown_size() {
    let uses = [
        block("k", ".amdhsa_group_segment_fixed_size .Lk_end - k"),
        format!(".if .Lk_end - k > 4\ncount = 1\n.endif\n{}", block("k", ".amdhsa_kernarg_size count")),
        format!(".rept .Lk_end - k\ns_nop 0\n.endr\n{}", block("k", "")),
    ];
    for text in uses {
        let source = |code| format!(".p2align 8\n{}{text}", kernel("k", code));
        run(&["assemble"], "gfx1030", &source("v_mov_b32 v0, 1")).succeeds();
        run(&["assemble"], "gfx1030", &source("v_unheard_of v0"))
            .exits(1)
            .says("error[unknown-size]")
            .says("v_unheard_of");
        run(&["check"], "gfx1030", &source("v_unheard_of v0")).succeeds();
    }
}

#[test]
fn an_unreadable_instruction_passes_only_by_name_and_never_into_an_object() {
    for code in ["v_unheard_of v0", "v_mov_b32 v0, v1 new_modifier:1"] {
        let source = format!(".p2align 8\n{}{}", kernel("k", code), block("k", ""));
        Sandbox::new().amdhsa_with_input(&["assemble", "-", "--mcpu=gfx1030", "--allow=all"], &source).exits(1);
        run(&["assemble"], "gfx1030", &source).succeeds();
        run(&["assemble", "--emit=object"], "gfx1030", &source).exits(1).says("an object needs its bytes");
        let counted = source.replace("vgpr 256", "vgpr .amdgcn.next_free_vgpr");
        run(&["assemble"], "gfx1030", &counted).exits(1).says("its size and its registers are not known");
    }
}

#[test]
fn an_unknown_prefetch_hides_no_other_finding() {
    let source =
        kernel("k", "v_mov_b32 v40, 0\nv_unheard_of") + &block("k", ".amdhsa_inst_pref_size instprefsize(.Lk_end - k)");
    let source = source.replace("next_free_vgpr 256", "next_free_vgpr 8");
    assert_eq!(findings("unallocated-register", "gfx1100", &source).len(), 1);
}

#[test]
fn metadata_takes_a_distance() {
    let metadata =
        ".amdgpu_metadata\namdhsa.kernels: [{.name: k, .sgpr_spill_count: .Lk_end - k}]\n.end_amdgpu_metadata\n";
    let source = kernel("k", "s_mov_b32 s0, 1000") + &block("k", "") + metadata;
    let json = run(&["assemble", "--emit=json", "-o-"], "gfx1100", &source).succeeds().json();
    assert_eq!(json["metadata"]["amdhsa.kernels"][0][".sgpr_spill_count"], 12);
}

#[test]
fn a_distance_is_never_left_as_text_under_a_key_that_llvm_does_not_check() {
    let hsa = block("k", "")
        + ".amdgpu_metadata\namdhsa.kernels: [{.name: k, .max_num_workgroups_x: .Lk_end - k}]\n.end_amdgpu_metadata\n";
    let pal = ".amdgpu_pal_metadata\namdpal.pipelines: [{.spill_threshold: .Lk_end - k}]\n.end_amdgpu_pal_metadata\n";
    for (triple, metadata, number) in
        [("amdgcn-amd-amdhsa", &*hsa, ".max_num_workgroups_x: 12"), ("amdgcn-amd-amdpal", pal, ".spill_threshold: 12")]
    {
        let command = ["assemble", "--triple", triple, "--allow=all", "--emit=metadata", "-o-"];
        let assemble = |code| run(&command, "gfx1100", &(kernel("k", code) + metadata));
        assert!(assemble("s_mov_b32 s0, 1000").succeeds().text().contains(number), "{triple}");
        assemble("v_unheard_of").exits(1).says("error[unknown-size]");
    }
}

#[test]
fn metadata_of_unknown_size_contradicts_nothing() {
    let entry = "{.name: k, .private_segment_fixed_size: .Lk_end - k}";
    let metadata = format!(".amdgpu_metadata\namdhsa.kernels: [{entry}]\n.end_amdgpu_metadata\n");
    let found = |code| findings("metadata-mismatch", "gfx1100", &(kernel("k", code) + &block("k", "") + &metadata));
    assert_eq!(found("s_nop 0").len(), 1);
    assert!(found("v_unheard_of").is_empty());
}

#[test]
fn prefetch_may_reach_the_last_block_of_the_section() {
    let found = |blocks: u32, rest: &str| {
        let code = kernel("k", ".rept 16\ns_mov_b32 s0, 1000\n.endr") + rest;
        findings("prefetch-past-code", "gfx1201", &(code + &block("k", &format!(".amdhsa_inst_pref_size {blocks}"))))
    };
    assert!(found(2, "").is_empty());
    assert_eq!(found(3, ""), ["`k` prefetches 384 bytes of code, but there are only 132"]);
    for rest in [".fill 96, 4, 0xbf9f0000\n", "v_unheard_of\n", ".subsection 1\n.space 1000\n"] {
        assert!(found(3, rest).is_empty(), "{rest}");
    }
}

#[test]
fn an_entry_after_other_code_is_placed_exactly() {
    let found = |count: u32| {
        let code = kernel("a", &format!(".rept {count}\ns_mov_b32 s0, 1000\n.endr\ns_nop 0")) + &kernel("b", "");
        findings("misaligned-entry", "gfx1100", &(code + &block("a", "") + &block("b", "")))
    };
    assert!(found(31).is_empty());
    assert!(found(32)[0].contains("it lies 8 bytes past"));
}

#[test]
fn a_preload_prologue_padded_by_hand_is_measured() {
    let found = |padding: &str| {
        let code =
            kernel("k", &format!("s_load_dword s2, s[0:1], 0\ns_waitcnt lgkmcnt(0)\ns_branch 1f\n{padding}\n1:"));
        let preload = ".amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_user_sgpr_kernarg_preload_length 1";
        findings("preload-prologue", "gfx942", &(code + &block("k", &format!(".amdhsa_accum_offset 4\n{preload}"))))
    };
    for right in [".p2align 8", ".fill 60, 4, 0xbf800000", ".rept 60\ns_nop 0\n.endr", ".rept 64\ns_nop 0\n.endr"] {
        assert!(found(right).is_empty(), "{right}");
    }
    for short in [".fill 59, 4, 0xbf800000", ".rept 59\ns_nop 0\n.endr"] {
        assert!(found(short)[0].ends_with("its prologue ends after 252"), "{short}");
    }
}

#[test]
fn inspect_shows_code_sizes() {
    let code = kernel("stated", "s_nop 0") + ".size stated, .Lstated_end - stated\n.p2align 8\n";
    let code = code + &kernel("next", "s_mov_b32 s0, 1000") + &kernel("unknown", "v_unheard_of") + &kernel("last", "");
    let source = code + &["stated", "next", "unknown", "last"].map(|name| block(name, "")).concat();
    let json = run(&["inspect", "--format=json"], "gfx1100", &source).succeeds().json();
    let sizes: Vec<_> = json[0]["kernels"].as_array().unwrap().iter().map(|it| it["code_size"].as_u64()).collect();
    assert_eq!(sizes, [Some(8), Some(12), None, Some(4)]);
    assert!(run(&["inspect", "--kernel=next"], "gfx1100", &source).text().contains("Code: 12 bytes"));
}

#[test]
fn inspect_takes_a_code_object_s_size_from_its_symbol() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "k.s",
        format!(
            ".p2align 8\n.globl k\n.type k,@function\nk: .long 0xbf800000, 0xbfb00000\n.size k, 8\n{}",
            block("k", "")
        ),
    );
    sandbox.amdhsa(&["assemble", "k.s", "--mcpu=gfx1100", "--emit=object"]).succeeds();
    assert_eq!(sandbox.amdhsa(&["inspect", "--format=json", "k.o"]).json()[0]["kernels"][0]["code_size"], 8);
}
