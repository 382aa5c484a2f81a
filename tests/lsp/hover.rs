use serde_json::Value;

use crate::editor::Editor;
use crate::{SCALE, assert_has};

/// The text, without the padding of tables.
#[track_caller]
pub fn hover(editor: &mut Editor, marked: &str) -> String {
    let text = editor.at("k.s", "hover", marked)["contents"]["value"].as_str().expect("a hover").to_owned();
    text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_directive_shows_its_field_range_default_and_value() {
    let mut editor = Editor::on(SCALE);
    let text = hover(&mut editor, ".amdhsa_workgroup_pro|cessor_mode");
    assert_has(
        &text,
        &["both compute units", "COMPUTE_PGM_RSRC1 bit 29", "0 or 1", "Default: 1 on gfx1100", "= **1**"],
    );
    let text = hover(&mut editor, ".amdhsa_next_free_v|gpr");
    assert_has(&text, &["= **128**, stored as 15", "COMPUTE_PGM_RSRC1 bits 0-5", "required"]);
}

#[test]
fn a_directive_of_other_processors_names_them() {
    let mut editor = Editor::on(&SCALE.replace("  .amdhsa_kernarg_size 12", "  .amdhsa_accum_offset 4"));
    assert_has(&hover(&mut editor, ".amdhsa_accum|_offset"), &["gfx90a to gfx950"]);
}

#[test]
fn a_symbol_has_the_value_of_its_place() {
    let mut editor = Editor::on(SCALE);
    assert_has(&hover(&mut editor, "VGPRS, VG|PRS * 2"), &["**64**", ".set VGPRS, 64"]);
    assert_has(&hover(&mut editor, "VG|PRS, VGPRS * 2"), &["**128**"]);
    assert_has(&hover(&mut editor, "vgpr VG|PRS"), &["**128** (0x80)", "VGPRS * 2"]);
    assert_has(&hover(&mut editor, "s6, TI|LE"), &["**1024**"]);
    assert_has(&hover(&mut editor, ".if THR|EADS"), &["**256**", "// Work-items in a group."]);
    assert_has(&hover(&mut editor, "v[a|t]"), &["**4, 5, 6**"]);
}

#[test]
fn forward_references_predefined_symbols_and_metadata_expressions_have_values() {
    let text = SCALE.replace("s_nop 0", "s_nop VGPRS").replace("s6, TILE", "s6, LATE").replace(": 2048", ": TILE * 2");
    let mut editor = Editor::on(&(text.replace("sgpr 16", "sgpr .amdgcn.next_free_sgpr") + "LATE = 7\nTILE = 0\n"));
    assert_has(&hover(&mut editor, "s6, LA|TE"), &["**7**"]);
    assert_has(&hover(&mut editor, ".amdgcn.next|_free_sgpr"), &["**7**"]);
    assert_has(&hover(&mut editor, "size: TI|LE"), &["**1024**"]);
    assert_has(&hover(&mut editor, "s_nop VG|PRS"), &["no value here", "128"]);
}

#[test]
fn a_symbol_has_no_value_where_a_guard_finds_it_undefined() {
    let mut editor = Editor::on(".ifndef N\nN = 4\n.endif\n.ifdef N\n.endif\n");
    assert_has(&hover(&mut editor, ".ifndef |N"), &["no value here"]);
    assert_has(&hover(&mut editor, ".ifdef |N"), &["**4**"]);
}

#[test]
fn a_long_loop_lists_its_first_values() {
    let mut editor = Editor::on("i = 0\n.rept 5000\ni = i + 1\n.endr\n");
    assert_has(&hover(&mut editor, "= |i + 1"), &["**0, 1, 2, 3, 4, 5, 6, 7, …**"]);
}

#[test]
fn a_target_shows_its_processor() {
    assert_has(&hover(&mut Editor::on(SCALE), "--gfx|1100\""), &["`gfx1100`", "Waves per SIMD: 16"]);
}

#[test]
fn a_macro_shows_its_signature() {
    let text = hover(&mut Editor::on(SCALE), "cl|ear 4, 3");
    assert_has(&text, &["// Clears a run of registers.\n.macro clear first, count=2"]);
}

#[test]
fn a_key_shows_its_type_meaning_and_directive() {
    let mut editor = Editor::on(SCALE);
    let text = hover(&mut editor, ".wavefront|_size:");
    assert_has(&text, &["Lanes per wave", "an integer", "Mirrors: `.amdhsa_wavefront_size32`", "makes it **32**"]);
    assert_has(&hover(&mut editor, ".na|me: scale"), &["look the kernel up"]);
    assert_has(&hover(&mut editor, "{ .na|me"), &["The argument's name"]);
    assert_has(&hover(&mut editor, ".na|me: factor"), &["The argument's name"]);
}

/// The words are those that llvm-mc 22 writes for the file.
#[test]
fn a_kernel_shows_its_words_registers_arguments_and_occupancy() {
    let mut editor = Editor::on(SCALE);
    let text = hover(&mut editor, ".amdhsa_kernel sc|ale");
    assert_has(&text, &["`COMPUTE_PGM_RSRC1` | `0xe0af000f`", "`COMPUTE_PGM_RSRC2` | `0x00000884`", "`0x0408`"]);
    assert_has(&text, &["`s[0:1]` | kernarg pointer", "`s2` | work-group id X", "`v0 bits 10-19` | work-item id Y"]);
    assert_has(&text, &["| 0 | 8 | `data` | `global_buffer`", "| 8 | 4 | `factor`"]);
    assert_has(&text, &["10 waves per SIMD", "limited by VGPRs", "12 waves with `.amdhsa_next_free_vgpr` at most 120"]);
    for elsewhere in ["\nsc|ale:", ".name: sc|ale", ".symbol: sc|ale.kd"] {
        assert_eq!(hover(&mut editor, elsewhere), text);
    }
}

#[test]
fn the_layout_follows_the_target_and_the_block() {
    let mut editor = Editor::on(&SCALE.replace("gfx1100", "gfx1201"));
    editor.replace("k.s", "  .amdhsa_kernarg_size", "  .amdhsa_user_sgpr_dispatch_ptr 1\n  .amdhsa_kernarg_size");
    assert_has(&hover(&mut editor, "\nsc|ale:"), &["`s[2:3]` | kernarg pointer", "`ttmp9` | work-group id X"]);
}

#[test]
fn comments_get_nothing() {
    let mut editor = Editor::on(&format!("{SCALE}/*\n  TILE\n*/ // VGPRS!\n"));
    for marked in ["/*\n  TI|LE", "// VG|PRS!"] {
        assert_eq!(editor.at("k.s", "hover", marked), Value::Null, "{marked}");
    }
}

#[test]
fn a_half_typed_block_still_gets_answers() {
    let mut editor = Editor::on(&format!("{}  .amdhsa_", &SCALE[..SCALE.find("  .amdhsa_next_free_sgpr").unwrap()]));
    assert_has(&hover(&mut editor, ".amdhsa_group|_segment"), &["= **2048**"]);
    assert_has(&hover(&mut editor, "kernel sc|ale"), &["kernarg pointer", "no descriptor yet"]);
}

#[test]
fn the_directives_around_blocks_and_the_choices_of_keys_are_explained() {
    let mut editor = Editor::on(SCALE);
    for (marked, part) in [
        (".amdhsa_ke|rnel ", "64-byte descriptor"),
        (".amdgcn_t|arget", "processor"),
        (".amdgpu_me|tadata", "YAML"),
        ("global_b|uffer", "`.value_kind`"),
    ] {
        assert_has(&hover(&mut editor, marked), &[part]);
    }
}

#[test]
fn a_client_without_markdown_gets_plain_text() {
    let mut editor = Editor::with(serde_json::json!({"textDocument": {"hover": {"contentFormat": ["plaintext"]}}}));
    editor.open("k.s", SCALE);
    assert_eq!(editor.at("k.s", "hover", "TI|LE")["contents"]["kind"], "plaintext");
    assert_has(&hover(&mut editor, "TI|LE"), &["= 1024 "]);
}
