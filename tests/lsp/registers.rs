//! Registers: hints, hover, highlights, references and the code lens.

use serde_json::{Value, json};

use crate::editor::Editor;
use crate::hover::hover;
use crate::navigation::follow;
use crate::{TILE, assert_has, items};

/// The lines of a document that have hints, with each in its place.
fn hinted(editor: &mut Editor, name: &str) -> Vec<String> {
    let text = editor.buffers[name].clone();
    let hints = editor.about(name, "inlayHint", json!({"range": editor.range(name, 0..text.len())}));
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    for hint in hints.as_array().unwrap().iter().rev() {
        let [line, column] = ["line", "character"].map(|axis| hint["position"][axis].as_u64().unwrap() as usize);
        lines[line].insert_str(column, &format!("«{}»", hint["label"].as_str().unwrap()));
    }
    lines.iter().filter(|line| line.contains('«')).map(|line| line.trim().to_owned()).collect()
}

fn lenses(editor: &mut Editor) -> Vec<String> {
    let lenses = editor.about("k.s", "codeLens", json!({}));
    let show =
        |lens: &Value| format!("{} {}", editor.show("k.s", &lens["range"]), lens["command"]["title"].as_str().unwrap());
    items(&lenses).map(show).collect()
}

#[test]
fn symbolic_operands_get_their_registers_and_loads_their_arguments() {
    let hints = hinted(&mut Editor::on(TILE), "k.s").join("\n");
    assert_has(
        &hints,
        &[
            "s_load_dwordx4 s[s_in:s_in+3]«s[4:7]», s[s_args:s_args+1]«s[0:1]», 0«← input, output»",
            "16«← scale»",
            "global_load_dwordx4 v[v_tile+4:v_tile+7]«v[8:11]», v[v_offset]«v1», s[s_in:s_in+1]«s[4:5]» offset:16",
            "v_fma_f32 v12, v[v_tile+4]«v8»,",
            "v_add_f32 \\sum«v12», \\sum«v12», v[\\first+at]«v4, v5, v6, …»",
            "total v[v_sum]«v12», v_tile«v[4:7]»",
        ],
    );
}

#[test]
fn hints_need_no_kernel_and_outlast_an_error() {
    let code =
        "A = 6\nv_mov_b32 v[A], 0\nv_mov_b32 v[\nv_add_co_u32 v[A+1], vcc, -1, v[2*2]\nv_add_f32 v[0], -|v[A]|, s1\n";
    let mut editor = Editor::on(&format!(".amdgcn_target \"amdgcn-amd-amdhsa--gfx90a\"\n{code}"));
    let expected =
        ["v_mov_b32 v[A]«v6», 0", "v_add_co_u32 v[A+1]«v7», vcc, -1, v[2*2]«v4»", "v_add_f32 v[0], -|v[A]|«v6», s1"];
    assert_eq!(hinted(&mut editor, "k.s"), expected);
}

#[test]
fn instructions_that_are_written_as_data_are_shown() {
    let mut editor =
        Editor::on(&TILE.replace("s_load_dword s[s_scale], s[s_args:s_args+1], 16", ".long 0xc0020200, 16"));
    assert_has(
        &hinted(&mut editor, "k.s").join("\n"),
        &[".long 0xc0020200, 16«s_load_dword s8, s[0:1], 0x10»«← scale»"],
    );
    assert_eq!(follow(&mut editor, "references", "u32 |s[s_scale]")[0], "«.long 0xc0020200, 16»");
}

#[test]
fn hints_follow_arguments_through_includes_and_pasted_mnemonics() {
    let mut editor = Editor::new();
    let macros = ".macro op name, to, from\nv_\\name\\()_b32 v[\\to], \\from\n.endm\n.macro copy to\nop mov, from=s1, to=\\to+1\n.endm\n";
    editor.open("macros.inc", macros);
    editor.open("k.s", ".amdgcn_target \"amdgcn-amd-amdhsa--gfx90a\"\n.include \"macros.inc\"\nA = 6\ncopy A\n");
    assert_eq!(hinted(&mut editor, "k.s"), ["copy A«v7»"]);
    assert_eq!(hinted(&mut editor, "macros.inc")[0], "v_\\name\\()_b32 v[\\to]«v7», \\from«s1»");
}

#[test]
fn a_register_shows_its_names_its_first_content_and_the_writes_that_reach_it() {
    let mut editor = Editor::on(TILE);
    let text = hover(&mut editor, "|v[v_result]");
    assert_has(
        &text,
        &["**`v12`**", "Other names: `v[v_sum]`", "When the wave starts: undefined", "Live here: 2 VGPRs"],
    );
    assert_has(&text, &["- line 18, from line 35: `v_add_f32_e32 v12, v12, v7`\n- line 39: `v_fma_f32 v12"]);
    assert_eq!(text.matches("- line").count(), 2);

    assert_has(&hover(&mut editor, "v[v_i|d]"), &["work-item id X in `v0`", "nothing writes `v0`", ".set v_id, 0"]);
    assert_has(&hover(&mut editor, "|s[s_args:"), &["kernarg pointer in `s[0:1]`"]);
    assert_has(&hover(&mut editor, "|s[s_out:"), &["line 28", "which loads `output`\n"]);
    assert_has(&hover(&mut editor, "v12, |v[v_tile+4]"), &["`v[v_tile+4:v_tile+7]` (v[8:11])"]);
    assert_has(&hover(&mut editor, "v_fma_f32 v1|2"), &["`v[v_sum]`", "`v[v_result]`"]);
    assert_has(&hover(&mut editor, "|v[\\first"), &["v4, v5, v6, v7", "line 32"]);
}

#[test]
fn a_write_reaches_around_a_loop_and_a_gap_is_said() {
    let mut editor = Editor::on(&TILE.replace("  s_endpgm", "  v_mov_b32 v1, 4\n  s_cbranch_scc0 .Lstore\n  s_endpgm"));
    assert_has(&hover(&mut editor, "dword |v[v_offset]"), &["line 30", "line 42: `v_mov_b32_e32 v1, 4`"]);
    editor.replace("k.s", "s_waitcnt vmcnt(0)", "s_waitcnt vmcnt(");
    assert_has(&hover(&mut editor, "dword |v[v_offset]"), &["perhaps others", "Live here: at least"]);
}

#[test]
fn preloaded_arguments_are_named() {
    let preload = "  .amdhsa_user_sgpr_kernarg_preload_length 4\n  .amdhsa_accum";
    let mut editor = Editor::on(&TILE.replace("  .amdhsa_accum", preload));
    assert_has(&hover(&mut editor, "|s[s_in:s_in+1]"), &["preloaded arguments in `s[2:5]`, here `output`"]);
}

#[test]
fn a_register_is_found_whatever_it_is_called() {
    let mut editor = Editor::on(TILE);
    let expected = [
        "global_load_dwordx4 «v[v_tile+4:v_tile+7]», v[v_offset], s[s_in:s_in+1] offset:16",
        "v_fma_f32 v12, «v[v_tile+4]», s[s_scale], v[v_sum]",
    ];
    assert_eq!(follow(&mut editor, "references", "v12, |v[v_tile+4]"), expected);

    let highlights = editor.at("k.s", "documentHighlight", "v[v_res|ult]");
    let show = |it: &Value| (editor.show("k.s", &it["range"]), it["kind"] == 3);
    let highlights: Vec<_> = items(&highlights).map(show).collect();
    for (line, is_write) in [
        ("v_mov_b32 «\\sum», 0", true),
        ("total «v[v_sum]», v_tile", true),
        ("v_fma_f32 «v12», v[v_tile+4], s[s_scale], v[v_sum]", true),
        ("v_fma_f32 v12, v[v_tile+4], s[s_scale], «v[v_sum]»", false),
    ] {
        assert!(highlights.contains(&(line.to_owned(), is_write)), "{line} is not in {highlights:?}");
    }
    assert_eq!(highlights.len(), 7);

    let by_name = follow(&mut editor, "references", "v[v_res|ult]").join("\n");
    assert_has(&by_name, &[".set «v_result», v_sum", "v[«v_result»]", "v_fma_f32 «v12»"]);
    assert_eq!(follow(&mut editor, "references", ".set v_res|ult").len(), 2);
}

#[test]
fn a_register_of_another_kernel_is_another_register() {
    let other = ".text\n.type other,@function\nother:\n  v_mov_b32 v12, 1\n  s_endpgm\n";
    let mut editor = Editor::on(&format!("{TILE}{other}"));
    assert_eq!(follow(&mut editor, "references", "v_mov_b32 v1|2"), ["v_mov_b32 «v12», 1"]);
}

#[test]
fn each_kernel_has_a_lens_with_its_registers_and_occupancy() {
    let mut editor = Editor::on(TILE);
    let figures = "VGPRs: 11 used of 16 · SGPRs: 7 used of 10 · 8 waves per SIMD, the most that the hardware holds";
    assert_eq!(lenses(&mut editor), [format!("«tile»: {figures}")]);
    editor.replace("k.s", "next_free_vgpr 16", "next_free_vgpr 200");
    assert_has(&lenses(&mut editor)[0], &["11 used of 200", "2 waves per SIMD, limited by VGPRs"]);
    editor.replace("k.s", "v_fma_f32", "v_fma");
    assert_has(&lenses(&mut editor)[0], &["at least 11 used"]);

    editor.open("k.s", &TILE.replace("tile:\n", ".macro start name\n\\name:\n.endm\nstart tile\n"));
    assert_eq!(lenses(&mut editor), [format!("«start tile» tile: {figures}")]);
}
