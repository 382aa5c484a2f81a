//! Completion, signature help and hover in instructions. Expected bytes are llvm-mc 22's.

use serde_json::{Value, json};

use crate::completion::{accept, assert_offers};
use crate::editor::Editor;
use crate::hover::hover;
use crate::{TILE, assert_has, items};

/// A line for a processor, after some symbols.
fn on(processor: &str, line: &str) -> String {
    let symbols = "v_a = 4\nv_odd = 5\ns_base = 8\nSTEP = 16\ntop:\n";
    format!(".amdgcn_target \"amdgcn-amd-amdhsa--{processor}\"\n{symbols}{line}\n")
}

#[test]
fn mnemonics_are_those_of_the_target() {
    assert_offers(&on("gfx942", "  |"), &["v_mfma_f32_32x32x8_f16", "s_waitcnt", ".if"], &["s_wait_loadcnt"]);
    assert_offers(&on("gfx1200", "s_wa|"), &["s_wait_loadcnt"], &["v_add_f32"]);
    assert_offers(&on("gfx1100", "wmma|"), &["v_wmma_f32_16x16x16_f16"], &["v_mfma_f32_32x32x8_f16"]);
    assert_offers(&on("gfx1100", "v_dual_mov_b32 v0, v1 :: v_|"), &["v_dual_add_f32"], &["v_add_f32"]);
}

#[test]
fn operands_are_those_that_fit() {
    for (line, present, absent) in [
        ("v_add_f32 |", &["v[v_a]", "v3"][..], &["s[s_base]", "s0", "vcc_lo", "STEP"][..]),
        ("v_add_f32 v0, |", &["v[v_a]", "s[s_base]", "vcc_lo", "m0", "STEP"], &["vcc", "null"]),
        ("global_load_dwordx2 |", &["v[v_a:v_a+1]", "v[2:3]", "a[0:1]"], &["v[v_odd:v_odd+1]", "v[1:2]", "v0"]),
        ("global_load_dword v0, v1, |", &["off", "s[s_base:s_base+1]"], &["v[v_a]"]),
        ("buffer_load_dword v0, |", &["off", "v[v_a]"], &["s0"]),
        ("s_load_dword s0, s[0:1], |", &["s[s_base]", "STEP"], &["v0"]),
        ("s_and_b64 |", &["exec", "vcc", "s[2:3]"], &["exec_lo", "s[1:2]"]),
        ("v_mov_b32 v[|", &["v_a", "STEP"], &["s_base", "top"]),
        ("v_mov_b32 v0, STEP + |", &["STEP"], &["v0"]),
        ("s_branch |", &["top"], &["STEP", "s0"]),
    ] {
        assert_offers(&on("gfx942", line), present, absent);
    }
    assert_offers(&on("gfx1100", "v_dual_mov_b32 v0, v1 :: v_dual_add_f32 |"), &["v[v_a]"], &["s0"]);
}

#[test]
fn modifiers_are_those_of_the_instruction_and_the_target() {
    for (processor, line, present, absent) in [
        ("gfx942", "global_load_dword v0, v[2:3], off |", &["offset", "sc0", "nt"][..], &["glc", "clamp", "v0"][..]),
        ("gfx1030", "global_load_dword v0, v[2:3], off offset:4 glc |", &["slc", "dlc"], &["glc", "offset", "nt"]),
        ("gfx942", "v_add_f32 v0, v1, v2 |", &["clamp", "mul", "row_shl", "dst_sel"], &["dpp8", "row_share"]),
        ("gfx942", "v_add_f32 v0, v1, v2 row_shl:1 |", &["row_mask", "bound_ctrl"], &["clamp", "row_shr"]),
        ("gfx942", "v_add_f32_e32 v0, v1, v2 |", &[], &["clamp"]),
        ("gfx942", "v_add_f32 v0, v1 |", &[], &["clamp"]),
        ("gfx942", "v_mov_b32 v0, v1 dst_sel:|", &["WORD_1", "BYTE_0"], &["STEP"]),
        ("gfx942", "ds_read_b32 v0, v1 offset:|", &["STEP"], &["gds"]),
        ("gfx1200", "global_store_b32 v[0:1], v2, off th:|", &["TH_STORE_NT"], &["TH_LOAD_NT"]),
        ("gfx1100", "tbuffer_load_format_x v0, off, s[0:3], 0 format:[|", &["BUF_FMT_32_FLOAT"], &["STEP"]),
    ] {
        assert_offers(&on(processor, line), present, absent);
    }
    assert!(accept(&mut Editor::new(), &on("gfx942", "ds_read_b32 v0, v1 of|"), "offset").ends_with("v1 offset:\n"));
}

#[test]
fn counters_and_hardware_registers_are_those_of_the_target() {
    for (processor, line, present, absent) in [
        ("gfx942", "s_waitcnt |", &["vmcnt", "lgkmcnt", "expcnt"][..], &["v0"][..]),
        ("gfx942", "s_waitcnt vmcnt(0) & |", &["lgkmcnt"], &["vmcnt"]),
        ("gfx1100", "s_delay_alu instid0(|", &["VALU_DEP_1"], &["STEP"]),
        ("gfx942", "s_getreg_b32 s0, hwreg(|", &["HW_REG_XCC_ID", "HW_REG_MODE"], &["HW_REG_HW_ID1"]),
        ("gfx1100", "s_setreg_b32 |", &["HW_REG_HW_ID1"], &["HW_REG_XCC_ID"]),
        ("gfx900", "s_sendmsg sendmsg(MSG_GS, |", &["GS_OP_EMIT"], &["MSG_GS"]),
    ] {
        assert_offers(&on(processor, line), present, absent);
    }
    let mut editor = Editor::with(json!({}));
    assert!(accept(&mut editor, &on("gfx942", "s_waitcnt vm|"), "vmcnt").ends_with("s_waitcnt vmcnt(0)\n"));
    assert!(accept(&mut editor, &on("gfx942", "s_getreg_b32 s0, |"), "HW_REG_MODE").ends_with("hwreg(HW_REG_MODE)\n"));
}

/// The active signature at the `|` of a text, with `«` and `»` around its active parameter.
pub fn signature(marked: &str) -> Option<String> {
    let mut editor = Editor::on(&marked.replace('|', ""));
    let position = editor.position("k.s", marked.find('|').unwrap());
    let help = editor.about("k.s", "signatureHelp", json!({"position": position}));
    let index = |value: &Value| value.as_u64().map(|index| index as usize);
    let active = &help["signatures"][index(&help["activeSignature"])?];
    let mut label = active["label"].as_str()?.to_owned();
    let range = &active["parameters"][index(&help["activeParameter"])?]["label"];
    for (end, mark) in [(1, '»'), (0, '«')] {
        index(&range[end]).inspect(|&at| label.insert(label.chars().take(at).map(char::len_utf8).sum(), mark));
    }
    Some(label)
}

#[test]
fn signature_help_follows_the_operands_and_the_form() {
    for (line, expected) in [
        ("v_add_f32 |", "v_add_f32 «vgpr», f32, vgpr"),
        ("v_add_f32 v[v_a], v[1|], v2", "v_add_f32 vgpr, «f32», vgpr"),
        ("v_add_f32 v0, v1, s|2", "v_add_f32 vgpr, f32, «f32» [clamp mul]"),
        ("v_add_f32_e64 v0, v1, v2 |", "v_add_f32_e64 vgpr, f32, f32 «[clamp mul]»"),
        ("global_load_dword v0, v1, s[|4:5]", "global_load_dword vgpr, vgpr, «sgpr[2]» [offset sc0 nt sc1]"),
        ("s_getreg_b32 s0, hwreg(1, |", "s_getreg_b32 sgpr, «hwreg(…)»"),
    ] {
        assert_eq!(signature(&on("gfx942", line)).unwrap(), expected, "{line}");
    }
    for line in ["v_add_f|32 v0", "v_add_f32 v0 // |", ".long |", "s_wait_loadcnt |"] {
        assert_eq!(signature(&on("gfx942", line)), None, "{line}");
    }
}

#[test]
fn an_instruction_shows_its_encoding_operands_and_counter() {
    let mut editor = Editor::on(TILE);
    let load = hover(&mut editor, "global_load_dw|ordx4 v[v_tile+4");
    let encoding = "GLOBAL, 8 bytes: `10 80 5c dc 01 00 04 08`";
    assert_has(&load, &["global_load_dwordx4 v[8:11], v1, s[4:5] offset:16", encoding, "`vmcnt`, in order"]);
    assert_has(&load, &["| 1 | `vgpr[4]` | written | 4 VGPRs or 4 AGPRs |", "Live here: 9 VGPRs and 5 SGPRs"]);
    assert_eq!(hover(&mut editor, "off|set:16"), load);
    assert_has(&hover(&mut editor, "s_load_dw|ordx4"), &["`lgkmcnt`, in any order", "loads `input` and `output`"]);
    assert_has(&hover(&mut editor, "s_cmp|_eq"), &["It also writes src_scc"]);
    assert_has(&hover(&mut editor, "v_add|_f32"), &["v12, v12, v4", "the first of 4 instructions"]);
}

#[test]
fn an_instruction_shows_the_wait_states_that_it_needs() {
    let mfma = "v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]";
    let code = format!("{mfma}\nv_accvgpr_read_b32 v4, a0\nv_mov_b32 v5, v4 row_shl:1");
    let mut editor = Editor::on(&on("gfx942", &code));
    let read = hover(&mut editor, "v_acc|vgpr");
    assert_has(&read, &["Here it needs:**\n- 11 wait states after line 7, and has 0: an MFMA's result is used"]);
    assert!(!read.contains("needs before it"), "{read}");
    editor.replace("k.s", "v_accvgpr", "s_nop 7\ns_nop 3\nv_accvgpr");
    assert_has(&hover(&mut editor, "v_acc|vgpr"), &["11 wait states after line 7, and has 12"]);
    assert_has(&hover(&mut editor, "v_m|fma"), &["It needs after it:", "11 wait states if"]);
    assert_has(
        &hover(&mut editor, "v_m|ov"),
        &["It needs before it:", "2 wait states if a VALU writes a VGPR, and DPP"],
    );
}

#[test]
fn a_wait_shows_what_it_retires() {
    let mut editor = Editor::on(TILE);
    let text = hover(&mut editor, "vm|cnt(1)");
    let (retired, left) = text.split_once("May still be in flight").unwrap();
    assert_has(retired, &["It retires:", "line 32: `global_load_dwordx4 v[4:7], v1, s[4:5]`"]);
    assert_has(left, &["line 33: `global_load_dwordx4 v[8:11]"]);
    assert_has(&hover(&mut editor, "s_wait|cnt lgkm"), &["line 28: `s_load_dwordx4", "line 29: `s_load_dword s8"]);
    editor.replace("k.s", "lgkmcnt(0)", "lgkmcnt(1)");
    assert_has(&hover(&mut editor, "s_wait|cnt lgkm"), &["It retires nothing", "line 29"]);
}

#[test]
fn words_of_data_and_lines_that_gave_no_code_are_described_too() {
    let code = "s_nop 0\n.long 0x7e020280\n.if 0\nv_rcp_f32 v0, v1\n.endif\nv_sqrt_f32 v0,";
    let mut editor = Editor::on(&on("gfx942", code));
    assert_has(&hover(&mut editor, "0x7e02|0280"), &["v_mov_b32_e32 v1, 0"]);
    assert_has(&hover(&mut editor, "v_r|cp"), &["A transcendental function", "v_rcp_f32_e64"]);
    assert_has(&hover(&mut editor, "v_sq|rt"), &["Operand 1: a VGPR"]);
}

#[test]
fn a_list_states_its_range_once_where_the_client_takes_that() {
    let mut editor =
        Editor::with(json!({"textDocument": {"completion": {"completionList": {"itemDefaults": ["editRange"]}}}}));
    editor.open("k.s", &on("gfx942", "s_waitcnt vm"));
    let list = editor.at("k.s", "completion", "vm|");
    assert_eq!(editor.show("k.s", &list["itemDefaults"]["editRange"]), "s_waitcnt «vm»");
    assert_eq!(list["items"][0]["textEditText"], "vmcnt(0)");
    assert!(items(&list["items"]).all(|item| item["textEdit"].is_null()));
}
