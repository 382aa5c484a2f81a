//! Renaming, and the search for symbols.

use serde_json::{Value, json};

use crate::editor::Editor;
use crate::{TILE, assert_has, items};

const TARGET: &str = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx942\"\n";

fn ask(editor: &mut Editor, method: &str, marked: &str, name: &str) -> Result<Value, String> {
    let position = editor.marked("k.s", marked);
    let params = json!({"textDocument": {"uri": editor.uri("k.s")}, "position": position, "newName": name});
    editor.ask(&format!("textDocument/{method}"), params);
    let mut response = editor.response();
    response["error"]["message"].as_str().map(str::to_owned).map_or(Ok(response["result"].take()), Err)
}

/// Renames from `k.s`, and gives the new text of some files. No other may change.
#[track_caller]
fn renamed<const N: usize>(editor: &mut Editor, marked: &str, name: &str, files: [&str; N]) -> [String; N] {
    let edit = ask(editor, "rename", marked, name).unwrap();
    assert_eq!(edit["changes"].as_object().unwrap().len(), N, "{edit}");
    files.map(|file| {
        if !editor.buffers.contains_key(file) {
            editor.open(file, &editor.disk.text(file));
        }
        editor.apply(file, edit["changes"][editor.uri(file)].as_array().unwrap());
        editor.buffers[file].clone()
    })
}

#[track_caller]
fn refusal(text: &str, marked: &str, name: &str) -> String {
    ask(&mut Editor::on(text), "rename", marked, name).unwrap_err()
}

#[test]
fn symbols_labels_macros_and_parameters_are_renamed() {
    for (marked, old, new) in [
        ("v[v_ti|le:", "v_tile", "v_data"),
        ("scc1 .Lst|ore", ".Lstore", ".Lend"),
        ("  tot|al", "total", "add_up"),
        ("v[\\fi|rst", "first", "base"),
    ] {
        let mut editor = Editor::on(TILE);
        let range = ask(&mut editor, "prepareRename", marked, "").unwrap();
        assert_has(&editor.show("k.s", &range), &[&format!("«{old}»")]);
        assert_eq!(renamed(&mut editor, marked, new, ["k.s"]), [TILE.replace(old, new)]);
    }
}

#[test]
fn a_kernel_is_renamed_in_its_label_block_and_metadata() {
    let text = TILE.replace("v_tile", "v_data").replace(".name: input", ".name: tile");
    let expected = text.replace("tile", "sum").replace("{ .name: sum", "{ .name: tile");
    for marked in ["\nti|le:", "kernel ti|le", "- .name: ti|le", "ti|le.kd"] {
        assert_eq!(renamed(&mut Editor::on(&text), marked, "sum", ["k.s"]), [expected.as_str()]);
    }
}

#[test]
fn words_that_only_look_the_same_are_left() {
    let text = r#"NAME = 4 // offset
.macro offset offset, other=NAME
  ds_read_b32 v0, v[\other] offset:\offset+NAME
.endm
offset offset=NAME
offset "NAME + 4"
.if 0
  .long NAME, offsets
.endif
.ascii "offset"
"#;
    let mut editor = Editor::on(&format!("{TARGET}{}", text.replace("NAME", "offset")));
    assert_eq!(renamed(&mut editor, "off|set = 4", "NAME", ["k.s"]), [format!("{TARGET}{text}")]);
    let [text] = renamed(&mut editor, "\\off|set", "at", ["k.s"]);
    assert_has(&text, &[".macro offset at,", "offset:\\at+", "offset at=NAME"]);
}

#[test]
fn a_name_that_a_macro_takes_whole_is_renamed() {
    let text =
        format!("{TARGET}.macro alloc name\n\\name = 3\n\\name\\()_end = 4\n.endm\nalloc v_a\nv_mov_b32 v[v_a], 0\n");
    assert_eq!(renamed(&mut Editor::on(&text), "[v_|a]", "v_b", ["k.s"]), [text.replace("v_a", "v_b")]);
}

#[test]
fn a_rename_reaches_includes_and_the_other_sources_that_share_them() {
    let mut editor = Editor::new();
    let other = format!("{TARGET}.include \"lib/names.inc\"\ns_mov_b32 s0, SIZE\n");
    editor.disk.write("lib/names.inc", "SIZE = 4\n").write("other.s", &other).write("unread.inc", ".long SIZE\n");
    editor
        .disk
        .write("unrelated.s", "SIZE = 8\n")
        .write("far/names.inc", "SIZE = 2\n")
        .write("far/k.s", other.replace("lib/", ""));
    editor.open("k.s", &format!("{other}.if 0\n.include \"unread.inc\"\n.endif\n"));
    let texts = renamed(&mut editor, "s0, SI|ZE", "BYTES", ["k.s", "lib/names.inc", "other.s", "unread.inc"]);
    assert!(texts.iter().all(|text| text.contains("BYTES") && !text.contains("SIZE")), "{texts:?}");
}

#[test]
fn a_name_that_is_pasted_together_is_refused() {
    let text = format!("{TARGET}.macro use n\nv_mov_b32 v[v_\\n], 0\n.endm\nv_a = 1\nv_b = 2\nuse a\n");
    assert_has(&refusal(&text, "v_|a = 1", "x"), &["`v_a` is pasted together in a macro", "`v_\\n` at k.s:3"]);
    assert_has(&refusal(&text, "[v|_\\n]", "x"), &["pasted together"]);
    let mut editor = Editor::on(&text);
    assert_has(&ask(&mut editor, "prepareRename", "v_|a = 1", "").unwrap_err(), &["pasted together"]);
    assert_eq!(renamed(&mut editor, "v_|b = 2", "x", ["k.s"]), [text.replace("v_b =", "x =")]);

    let derived = format!(
        "{TARGET}.macro alloc name\n\\name = 3\n\\name\\()_end = 4\n.endm\nalloc v_a\nv_mov_b32 v[v_a_end], 0\n"
    );
    assert_has(&refusal(&derived, "alloc v_|a", "v_b"), &["pasted together", "`v_a_end`"]);
    let part = format!("{TARGET}.macro start name\nkernel_\\name:\n.endm\nstart fp16\n");
    assert_has(&refusal(&part, "fp|16", "fp32"), &["only a part of `kernel_fp16`, which is pasted together"]);
    let compared = format!("{TARGET}.macro m name\n.irpc c, \\name\ns_nop 0\n.endr\n.endm\nAB = 1\nm AB\n");
    assert_has(&refusal(&compared, "A|B = 1", "ABC"), &["the code would change"]);
}

#[test]
fn a_rename_that_would_break_the_source_is_refused() {
    for (marked, name, reason) in [
        ("v_s|um, 12", "v_tile", "`v_tile` is in use already, at k.s:9"),
        ("v_s|um, 12", "v3", "is a register"),
        ("v_s|um, 12", "2x", "is no name"),
        ("v_s|um, 12", "a b", "is no name"),
        ("  to|tal", "s_nop", "is an instruction"),
        ("\\s|um, 0", "first", "in use already"),
        ("v_fma_f32 v1|2", "x", "a register has no name"),
        ("v_f|ma_f32", "x", "only a symbol"),
        ("off|set:16", "x", "only a symbol"),
    ] {
        assert_has(&refusal(TILE, marked, name), &[reason]);
    }
    let text = format!("{TARGET}.long elsewhere, .amdgcn.gfx_generation_number, N\n");
    assert_has(&refusal(&text, "else|where", "x"), &["not defined in this source"]);
    assert_has(&refusal(&text, "gfx_gen|eration", "x"), &["not defined in this source"]);
    let mut editor = Editor::new();
    editor.disk.write("amdhsa.toml", "[defsym]\nN = 1\n");
    editor.open("k.s", &text);
    assert_has(&ask(&mut editor, "rename", ", |N", "M").unwrap_err(), &["`defsym`"]);
}

#[test]
fn the_workspace_is_searched_for_symbols() {
    let mut editor = Editor::on(TILE);
    editor.disk.write("k.s", "stale_tile = 1\n").write("lib/util.inc", ".macro load_tile\n.endm\nT = 1\nT = 2\n");
    let search = |editor: &mut Editor, query: &str| {
        let found = editor.request("workspace/symbol", json!({"query": query}));
        let show = |it: &Value| {
            let file = it["location"]["uri"].as_str().unwrap().rsplit('/').next().unwrap();
            format!("{} {file}:{}", it["name"].as_str().unwrap(), it["location"]["range"]["start"]["line"])
        };
        items(&found).map(show).collect::<Vec<_>>()
    };
    assert_eq!(search(&mut editor, "TILE"), ["tile k.s:26", "tile k.s:45", "v_tile k.s:8", "load_tile util.inc:0"]);
    assert_eq!(search(&mut editor, "ldt"), ["load_tile util.inc:0"]);
    editor.disk.write("lib/util.inc", "\n.macro load_two_tiles\n.endm\n");
    assert_eq!(search(&mut editor, "ldt"), ["load_two_tiles util.inc:1"]);
}
