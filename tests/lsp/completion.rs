use amdhsa::Processor;
use serde_json::{Value, json};

use crate::editor::Editor;
use crate::{SCALE, assert_has, items};

/// The candidates at the `|` of a text.
fn candidates(editor: &mut Editor, marked: &str) -> Value {
    editor.open("k.s", &marked.replace('|', ""));
    let position = editor.position("k.s", marked.find('|').unwrap());
    editor.about("k.s", "completion", json!({"position": position}))
}

fn labels(marked: &str) -> Vec<String> {
    items(&candidates(&mut Editor::new(), marked)).map(|item| item["label"].as_str().unwrap().to_owned()).collect()
}

#[track_caller]
pub fn assert_offers(marked: &str, present: &[&str], absent: &[&str]) {
    let labels = labels(marked);
    let has = |label: &&str| labels.iter().any(|offered| offered == label);
    assert!(present.iter().all(has) && !absent.iter().any(has), "{marked}: {labels:?}");
}

/// The text after a candidate is accepted.
pub fn accept(editor: &mut Editor, marked: &str, label: &str) -> String {
    let candidates = candidates(editor, marked);
    editor.apply("k.s", &[items(&candidates).find(|item| item["label"] == label).unwrap()["textEdit"].clone()]);
    editor.buffers["k.s"].clone()
}

#[test]
fn a_block_is_offered_what_the_target_has_and_it_lacks() {
    let text = SCALE.replace("  .amdhsa_next_free_sgpr 16", "  .amdhsa_|");
    let absent = [
        ".amdhsa_accum_offset",
        ".amdhsa_kernarg_size",
        ".amdhsa_float_denorm_mode_32",
        ".macro",
        ".end_amdhsa_kernel",
    ];
    assert_offers(&text, &[".amdhsa_wavefront_size32"], &absent);
    assert_eq!(labels(&text)[0], ".amdhsa_next_free_sgpr");
    assert_offers(&text.replace("gfx1100", "gfx90a"), &[".amdhsa_accum_offset"], &[".amdhsa_wavefront_size32"]);
    assert_has(&accept(&mut Editor::new(), &text, ".amdhsa_ieee_mode"), &["\n  .amdhsa_ieee_mode\n"]);
}

#[test]
fn a_block_with_no_end_or_no_target_is_completed_too() {
    let start = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx90a\"\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 4\n  |";
    for rest in ["", "\n.text\n.amdhsa_tg_split 1\n"] {
        assert_offers(
            &format!("{start}{rest}"),
            &[".amdhsa_tg_split", ".end_amdhsa_kernel"],
            &[".amdhsa_next_free_vgpr"],
        );
    }
    assert_offers(".amdhsa_kernel k\n.amd|", &[".amdhsa_tg_split", ".amdhsa_wavefront_size32"], &[]);
}

#[test]
fn a_directive_is_offered_its_values_and_the_symbols() {
    assert_eq!(labels(&SCALE.replace("mode_32 3", "mode_32 |"))[..4], ["0", "1", "2", "3"]);
    assert_offers(&SCALE.replace("processor_mode 1", "processor_mode |"), &["0", "1", "TILE"], &["2"]);
    assert_eq!(labels(&SCALE.replace("vgpr VGPRS", "vgpr |"))[0], ".amdgcn.next_free_vgpr");
    assert_eq!(labels(".amdhsa_code_object_version |"), ["4", "5", "6"]);
}

#[test]
fn a_target_is_completed_however_much_of_it_is_typed() {
    for typed in ["|", "gfx9|", "\"|", "\"|\"", "\"amdgcn-amd-amdhsa--gfx|", "\"amdgcn-amd-amdhsa--gfx9|00\""] {
        let text = accept(&mut Editor::new(), &format!(".amdgcn_target {typed}\n.text\n"), "gfx942");
        assert_eq!(text, ".amdgcn_target \"amdgcn-amd-amdhsa--gfx942\"\n.text\n", "{typed}");
    }
}

#[test]
fn code_is_offered_macros_symbols_and_parameters() {
    assert_offers(&SCALE.replace("clear 4, 3", "cl|"), &["clear", ".rept"], &["s_endpgm", "TILE", ".amdhsa_ieee_mode"]);
    assert_offers(&SCALE.replace("s6, TILE", "s6, T|"), &["TILE", "THREADS", ".Ldone"], &["clear", "v6"]);
    assert_eq!(labels(&SCALE.replace("\\count", "\\c|")), ["first", "count"]);
    assert_eq!(labels(&SCALE.replace("a group.", "a group.|")), [""; 0]);
}

#[test]
fn metadata_is_offered_the_keys_that_its_map_lacks() {
    let kernel = SCALE.replace("    .vgpr_count: 128", "    .|");
    assert_offers(&kernel, &[".vgpr_count", ".reqd_workgroup_size"], &[".name", ".args", ".offset", ".cluster_dims"]);
    assert_has(&accept(&mut Editor::new(), &kernel, ".vgpr_count"), &["\n    .vgpr_count: \n"]);
    assert_offers(&SCALE.replace("        .size: 4", "        |"), &[".size", ".is_const"], &[".offset", ".symbol"]);
    assert_offers(&SCALE.replace(".size: 8,", ".s|,"), &[".size"], &[".address_space", ".symbol"]);
    assert_offers(&SCALE.replace("...", "      - |"), &[".name", ".offset"], &[".symbol"]);
    assert_offers(&SCALE.replace("...", "  - .|"), &[".name", ".symbol"], &[".offset"]);
    assert_eq!(labels(&SCALE.replace("...", "|")), ["amdhsa.printf"]);
    assert_offers(".amdgpu_metadata\namdhsa.kernels:\n- .name: k\n  .|", &[".symbol"], &[".name"]);
}

#[test]
fn a_key_is_offered_its_values() {
    assert_offers(&SCALE.replace("by_value", "|"), &["by_value", "hidden_block_count_x"], &["global", ".size"]);
    assert_offers(&SCALE.replace("space: global", "space: g|"), &["global", "generic"], &["by_value"]);
    assert_eq!(labels(&SCALE.replace("stack: false", "stack: |")), ["false", "true"]);
    assert_eq!(labels(&SCALE.replace("scale.kd", "|")), ["scale.kd"]);
    assert_eq!(labels(&SCALE.replace(": 2048", ": |"))[0], "2048");
    assert_eq!(accept(&mut Editor::new(), &SCALE.replace("by_value", "|"), "by_value"), SCALE);
}

/// The kernel for no target, and then for each processor.
pub fn snippets(editor: &mut Editor) -> Vec<String> {
    let headers = Processor::all().iter().map(|it| format!(".amdgcn_target \"amdgcn-amd-amdhsa--{}\"\n", it.name));
    let texts =
        [String::new()].into_iter().chain(headers).map(|header| accept(editor, &format!("{header}ker|"), "kernel"));
    texts
        .inspect(|text| assert_has(text, &[".globl ${1:my_kernel}"]))
        .map(|text| text.replace("${1:my_kernel}", "fill"))
        .collect()
}

#[test]
fn the_snippet_is_a_kernel_with_no_findings_on_every_processor() {
    let mut editor = Editor::new();
    for text in snippets(&mut editor) {
        editor.open("k.s", &text);
        assert_eq!(editor.diagnostics("k.s"), [Value::Null; 0], "{text}");
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_assembles_the_snippet() {
    let mut editor = Editor::new();
    let known = editor.disk.run(crate::common::LLVM_MC, &["-triple=amdgcn", "-mcpu=help"]).stderr;
    let names = ["gfx1100"].into_iter().chain(Processor::all().iter().map(|processor| processor.name));
    let cases: Vec<_> =
        names.zip(snippets(&mut editor)).filter(|(name, _)| known.contains(&format!("  {name} "))).collect();
    assert!(cases.len() > 40);
    for (name, text) in cases {
        editor.disk.write("k.s", text).llvm_mc(&["k.s", "-o", "k.o", &format!("-mcpu={name}")]).succeeds();
    }
}

#[test]
fn a_client_without_snippets_gets_plain_text() {
    assert_has(&accept(&mut Editor::with(json!({})), "|", "kernel"), &[".globl my_kernel\n"]);
}

#[test]
fn a_target_keeps_its_system_and_settings() {
    for (marked, label, result) in [
        ("amdgcn-amd-amdhsa--gfx9|0a:xnack-\"", "gfx942", "amdgcn-amd-amdhsa--gfx942:xnack-\""),
        ("amdgcn-amd-amdpal--gfx|", "gfx1100", "amdgcn-amd-amdpal--gfx1100\""),
        ("amdgcn-amd-amdhsa--gfx90a:x|\"", "xnack+", "amdgcn-amd-amdhsa--gfx90a:xnack+\""),
    ] {
        let line = |operand| format!(".amdgcn_target \"{operand}\n");
        assert_eq!(accept(&mut Editor::new(), &line(marked), label), line(result));
    }
    assert_eq!(labels(".amdgcn_target \"amdgcn-amd-amdhsa--gfx90a:sramecc+:|\""), ["xnack+", "xnack-"]);
    assert_eq!(labels(".amdgcn_target \"amdgcn-amd-amdhsa--gfx1100:|\""), [""; 0]);
}

#[test]
fn only_what_fits_the_place_is_offered() {
    assert_eq!(labels(&format!("{SCALE}second:\n.amdhsa_kernel |")), ["second"]);
    assert_eq!(labels(&format!("{SCALE}LAST = 1\n.long |"))[0], "LAST");
    for line in [".macro |", ".section .|", ".float 1.|", ".amdgpu_metadata\namdhsa.target: a # b|"] {
        assert_eq!(labels(&format!("{SCALE}{line}")), [""; 0], "{line}");
    }
    let values = labels(&SCALE.replace("free_sgpr 16", "free_sgpr |"));
    assert_eq!(values.iter().filter(|label| *label == ".amdgcn.next_free_sgpr").count(), 1);
}

#[test]
fn an_open_metadata_block_is_offered_its_end() {
    assert_offers(".amdgpu_metadata\n---\n...\n.end|", &[".end_amdgpu_metadata"], &[]);
    assert_offers(".amdgpu_pal_metadata\n---\n...\n.end|", &[".end_amdgpu_pal_metadata"], &[]);
    assert_offers(".amdgpu_metadata\n|\n.end_amdgpu_metadata", &[], &[".end_amdgpu_metadata"]);
}
