//! `--fix`, `--unsafe-fixes` and `--diff`.

use std::fs;

use snapbox::{Data, assert_data_eq};

use crate::common::{Sandbox, testdata};
use crate::{TARGET, fixtures, kernel};

const FIX_ALL: &[&str] = &["k.s", "--fix", "--unsafe-fixes"];

fn fixed(source: impl AsRef<[u8]>, arguments: &[&str]) -> Vec<u8> {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", source).findings(arguments);
    sandbox.read("k.s")
}

/// The descriptors and the note, if the source assembles.
fn output(source: &[u8]) -> Option<Vec<u8>> {
    let run =
        Sandbox::new().amdhsa_with_input(&["assemble", "-", "--allow", "all", "--emit", "json", "-o", "-"], source);
    (run.status == Some(0)).then_some(run.stdout)
}

#[test]
fn fixes_converge_and_keep_comments() {
    for path in ["lint", "rules", "fixes"].into_iter().flat_map(fixtures) {
        let (sandbox, source) = (Sandbox::new(), fs::read_to_string(&path).unwrap());
        let left = sandbox.write("k.s", &source).findings(FIX_ALL);
        let is_done = |finding: &serde_json::Value| finding["fix"].is_null() || finding["severity"] == "note";
        assert!(left.iter().all(is_done), "{path:?} still has {left:#?}");
        assert_eq!(sandbox.findings(&["k.s"]), left, "{path:?}");

        let result = sandbox.text("k.s");
        assert!(
            source.lines().filter_map(|line| line.split_once("//")).all(|(_, comment)| result.contains(comment)),
            "{path:?}"
        );
        assert!(
            output(source.as_bytes()).is_none() || output(result.as_bytes()).is_some(),
            "{path:?} no longer assembles"
        );
    }
}

#[test]
fn safe_fixes_change_no_output() {
    for path in ["lint", "rules", "fixes"].into_iter().flat_map(fixtures) {
        let source = fs::read(&path).unwrap();
        if let Some(before) = output(&source) {
            assert!(output(&fixed(source, &["k.s", "--fix"])) == Some(before), "{path:?}");
        }
    }
}

#[test]
fn fixes_fit_the_layout_and_line_ends() {
    for path in fixtures("fixes") {
        let source = fs::read_to_string(&path).unwrap();
        let result = String::from_utf8(fixed(&source, FIX_ALL)).unwrap();
        assert_data_eq!(&result, Data::read_from(&path.with_extension("fixed"), None).raw());

        let saved = |text: &str| [b"\xef\xbb\xbf; caf\xe9\r\n", text.replace('\n', "\r\n").as_bytes()].concat();
        assert!(fixed(saved(&source), FIX_ALL) == saved(&result), "{path:?}");
    }
}

#[test]
#[ignore = "needs llvm-mc-22 and llvm-objcopy-22"]
fn llvm_takes_completed_metadata_and_writes_the_same_note() {
    for path in fixtures("fixes").into_iter().filter(|path| !path.ends_with("port.s")) {
        let sandbox = Sandbox::new();
        sandbox.write("k.s", fs::read(&path).unwrap()).amdhsa(&["assemble", "k.s"]).succeeds();
        assert!(sandbox.findings(FIX_ALL).is_empty(), "{path:?}");
        sandbox.llvm_mc(&["k.s", "-mcpu=gfx1100", "-o", "k.o"]).succeeds();
        sandbox.run("llvm-objcopy-22", &["--dump-section=.note=llvm.note", "k.o"]).succeeds();
        assert_eq!(sandbox.read("k.note"), sandbox.read("llvm.note"), "{path:?}");
    }
}

#[test]
fn one_run_shows_all_that_a_port_needs() {
    let sandbox = Sandbox::new();
    let findings = sandbox.write("k.s", fs::read(testdata("fixes/port.s")).unwrap()).findings(&["k.s"]);
    let count = |rule: &str| findings.iter().filter(|finding| finding["rule"] == rule).count();
    assert_eq!([count("unavailable-directive"), count("out-of-range"), count("metadata-mismatch")], [9, 1, 2]);
    assert_eq!(findings[0]["message"], "`scale` loads through s[4:5], but its kernarg pointer is in s[0:1]");
    assert_eq!(sandbox.brief(FIX_ALL), ["k.s:7 warning kernarg-pointer"]);
}

#[test]
fn a_diff_changes_nothing_and_shows_the_fix() {
    let (sandbox, source) = (Sandbox::new(), fs::read(testdata("lint/metadata-key-typo.s")).unwrap());
    sandbox.write("k.s", &source);
    assert_eq!(sandbox.amdhsa(&["check", "k.s", "--diff"]).succeeds().text(), "");
    let diff = sandbox.amdhsa(&["check", "k.s", "--diff", "--unsafe-fixes"]).succeeds();
    assert!(diff.text().starts_with("--- a/k.s\n+++ b/k.s\n@@"), "{}", diff.text());
    assert_eq!(sandbox.read("k.s"), source);
}

#[test]
fn standard_input_is_fixed_to_standard_output() {
    let source = fs::read(testdata("fixes/metadata-absent.s")).unwrap();
    let run = Sandbox::new().amdhsa_with_input(&["check", "-", "--fix"], &source).succeeds();
    assert_eq!(run.stdout, fixed(source, FIX_ALL));
}

#[test]
fn macros_and_included_files_change_only_with_unsafe_fixes() {
    let body = ".amdhsa_kernel k\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n.amdhsa_tg_split 0\n.end_amdhsa_kernel\n";
    let sandbox = Sandbox::new();
    for (root, other) in
        [(format!("{TARGET}.macro m\n{body}.endm\nm\n"), ""), (format!("{TARGET}.include \"other.inc\"\n"), body)]
    {
        sandbox.write("k.s", &root).write("other.inc", other).findings(&[
            "k.s",
            "--fix",
            "--allow=incomplete-metadata",
        ]);
        assert_eq!([sandbox.text("k.s"), sandbox.text("other.inc")], [&*root, other]);
        assert!(sandbox.findings(FIX_ALL).is_empty());
        assert!(!(sandbox.text("k.s") + &sandbox.text("other.inc")).contains("tg_split"));
    }
}

#[test]
fn a_macro_argument_is_never_overwritten() {
    let source = format!(
        "{TARGET}.macro m n\n.globl k\n.p2align 8\nk: v_mov_b32 v9, 0\n.rodata\n.p2align 6\n.amdhsa_kernel k\n\
         .amdhsa_next_free_vgpr \\n\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n.endm\nm 4\n"
    );
    assert!(fixed(&source, FIX_ALL).starts_with(source.as_bytes()));
}

#[test]
#[cfg(unix)]
fn permissions_and_links_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    sandbox.write("real.s", fs::read(testdata("fixes/metadata-absent.s")).unwrap());
    fs::set_permissions(sandbox.path("real.s"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.s", sandbox.path("k.s")).unwrap();
    sandbox.findings(FIX_ALL);
    assert!(sandbox.path("k.s").is_symlink() && sandbox.text("real.s").contains(".amdgpu_metadata"));
    assert_eq!(fs::metadata(sandbox.path("real.s")).unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(sandbox.names(), ["k.s", "real.s"]);
}

fn fixed_text(source: &str) -> String {
    String::from_utf8(fixed(source, FIX_ALL)).unwrap()
}

#[test]
fn the_wave_size_follows_the_lane_masks() {
    for (mask, size) in [("vcc_lo", 32), ("vcc", 64)] {
        let (code, features) =
            (format!("v_cmp_eq_u32 {mask}, v0, v0\ns_endpgm"), format!("--mattr=+wavefrontsize{size}"));
        for directive in ["", ".amdhsa_wavefront_size32 0", ".amdhsa_wavefront_size32 1"] {
            for key in ["", ".wavefront_size: 32", ".wavefront_size: 64"] {
                let sandbox = Sandbox::new();
                sandbox.write("k.s", kernel("gfx1100", &code, directive, key));
                let (left, result) = (sandbox.findings(&[FIX_ALL, &[&features]].concat()), sandbox.text("k.s"));
                assert!(left.is_empty() && result.contains(&format!(".wavefront_size: {size}")), "{result}");
            }
        }
    }
}

#[test]
fn an_impossible_size_is_not_copied() {
    let result = fixed_text(&kernel("gfx900", "s_endpgm", "", ".group_segment_fixed_size: 100000"));
    assert!(!result.contains(".amdhsa_group_segment_fixed_size"), "{result}");
}

/// A file that includes `k.inc`, whose kernel uses the given VGPR.
fn includer(vgpr: u32) -> String {
    format!(
        "{TARGET}N = 4\n.globl k\n.p2align 8\nk: v_mov_b32 v{vgpr}, 0\ns_endpgm\n.include \"k.inc\"\n// amdhsa: allow-file(incomplete-metadata)\n"
    )
}

fn included(vgprs: &str) -> String {
    format!(
        ".rodata\n.p2align 6\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr {vgprs}\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n"
    )
}

#[test]
fn an_expression_in_an_included_file_is_kept() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.write("k.s", includer(9)).write("k.inc", included("N")).findings(FIX_ALL).len(), 1);
    assert_eq!(sandbox.text("k.inc"), included("N"));
}

#[test]
fn each_of_several_blocks_is_completed() {
    let first = kernel("gfx900", "s_endpgm", "", "");
    let second = first.replace(" k\n", " j\n").replace("k:", "j:").replacen(TARGET, ".text\n", 1);
    let (sandbox, source) = (Sandbox::new(), first + &second);
    let left = sandbox.write("k.s", &source).findings(&["k.s", "--fix"]);
    assert_eq!(left.iter().map(|finding| &finding["rule"]).collect::<Vec<_>>(), ["several-metadata-blocks"]);
    sandbox.amdhsa(&["assemble", "k.s", "--metadata", "as-written"]).succeeds();
    assert_eq!(output(&sandbox.read("k.s")), output(source.as_bytes()));
}

#[test]
fn completion_hides_no_fault() {
    let renamed = fixed_text(&kernel("gfx900", "s_endpgm", "", ".symbol: old.kd").replace(".name: k", ".name: old"));
    assert!(renamed.contains(".symbol: k.kd") && renamed.matches(".name:").count() == 1, "{renamed}");

    let wave64 = kernel("gfx1100", "s_and_saveexec_b64 s[2:3], s[4:5]", "", "");
    assert_eq!(fixed(&wave64, &["k.s", "--fix"]), wave64.as_bytes());
}

#[test]
fn a_pointer_does_not_grow_into_the_next_argument() {
    let pointer = "{ .size: 4, .offset: 0, .value_kind: global_buffer, .address_space: global }";
    let keys = format!(".args: [{pointer}, {{ .size: 4, .offset: 4, .value_kind: by_value }}]");
    assert!(fixed_text(&kernel("gfx900", "s_endpgm", "", &keys)).contains(pointer));
}

#[test]
fn a_port_enables_scratch_once() {
    let directives = ".amdhsa_enable_private_segment 1\n.amdhsa_private_segment_fixed_size 16";
    let sandbox = Sandbox::new();
    let findings = sandbox.write("k.s", kernel("gfx900", "s_endpgm", directives, "")).findings(&["k.s"]);
    assert!(findings.iter().all(|finding| finding["rule"] != "scratch-not-enabled"), "{findings:#?}");
    assert!(sandbox.findings(FIX_ALL).is_empty());
}

#[test]
fn a_register_count_follows_the_mended_descriptor() {
    let code = "v_mov_b32 v29, 0\nv_accvgpr_write_b32 a0, 0\nv_accvgpr_write_b32 a3, 0";
    let source = kernel("gfx942", code, ".amdhsa_accum_offset 4", ".vgpr_count: 8");
    let result = String::from_utf8(fixed(source, &[FIX_ALL, &["--warn=metadata-register-count"]].concat())).unwrap();
    assert!(result.contains(".amdhsa_next_free_vgpr 36") && result.contains(".vgpr_count: 36"), "{result}");
}

#[test]
fn a_shared_include_changes_only_if_all_its_includers_agree() {
    for (vgpr, count) in [(9, "10"), (3, "4"), (20, "4")] {
        let sandbox = Sandbox::new();
        sandbox.write("a.s", includer(9)).write("b.s", includer(vgpr)).write("k.inc", included("4"));
        sandbox.findings(&["--fix", "--unsafe-fixes"]);
        assert_eq!(sandbox.text("k.inc"), included(count));
    }
}

#[test]
#[ignore = "needs git"]
fn git_applies_the_diff() {
    let (sandbox, source) = (Sandbox::new(), kernel("gfx900", "s_endpgm", "", "").replace('\n', "\r\n"));
    let diff = sandbox.write("my dir/k.s", source.trim_end()).amdhsa(&["check", ".", "--diff"]).succeeds();
    sandbox.write("fixes.diff", diff.stdout).run("git", &["apply", "fixes.diff"]).succeeds();
    assert_eq!(sandbox.read("my dir/k.s"), fixed(source.trim_end(), FIX_ALL));
}

#[test]
fn a_count_below_the_accum_offset_is_raised() {
    let result = fixed_text(&kernel("gfx942", "s_endpgm", ".amdhsa_accum_offset 32", ""));
    assert!(result.contains(".amdhsa_next_free_vgpr 32"), "{result}");
}

#[test]
fn no_fix_ends_the_warning_that_asks_for_arguments() {
    let block = ".amdhsa_kernel k\n.amdhsa_kernarg_size 24\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n";
    for kernels in [None, Some("[]"), Some("[{.name: k}]"), Some("\n  - .name: k")] {
        let metadata = kernels.map(|list| format!(".amdgpu_metadata\namdhsa.kernels: {list}\n.end_amdgpu_metadata\n"));
        let (sandbox, source) = (Sandbox::new(), format!("{TARGET}{block}{}", metadata.unwrap_or_default()));
        let left = sandbox.write("k.s", &source).findings(FIX_ALL);
        assert_eq!(left.iter().map(|finding| &finding["rule"]).collect::<Vec<_>>(), ["undeclared-arguments"]);
        let result = sandbox.text("k.s");
        assert!(result.contains(".kernarg_segment_size: 24") && !result.contains(".args"), "{result}");
        assert!(output(result.as_bytes()) == output(source.as_bytes()), "{result}");
    }
}
