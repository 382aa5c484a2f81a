use serde_json::{Value, json};

use crate::editor::{Editor, capabilities};
use crate::{SCALE, assert_has, items};

const CLEAN: [&str; 0] = [];

/// The actions of one kind at the start of a piece of `k.s`.
fn actions(editor: &mut Editor, text: &str, kind: &str) -> Vec<Value> {
    let start = editor.find("k.s", text).start;
    let params = json!({"range": editor.range("k.s", start..start), "context": {"diagnostics": [], "only": [kind]}});
    items(&editor.about("k.s", "codeAction", params)).cloned().collect()
}

fn apply(editor: &mut Editor, name: &str, action: &Value) {
    let edits = action["edit"]["changes"][editor.uri(name)].as_array().unwrap().clone();
    editor.apply(name, &edits);
}

#[test]
fn a_quick_fix_mends_the_finding_on_its_line() {
    let mut editor = Editor::on(&SCALE.replace("kernarg_size 12", "kernarg_sise 12"));
    assert_eq!(actions(&mut editor, ".amdhsa_next_free_vgpr", "quickfix"), [Value::Null; 0]);
    let [action] = &actions(&mut editor, " 12\n", "quickfix")[..] else { panic!("one action is expected") };
    assert_eq!(action["title"], "Write `.amdhsa_kernarg_size`");
    assert_eq!(action["diagnostics"][0]["code"], "unknown-directive");
    apply(&mut editor, "k.s", action);
    assert_eq!(editor.buffers["k.s"], SCALE);
}

#[test]
fn edits_name_their_version_where_the_client_checks_it() {
    let mut announced = capabilities();
    announced["workspace"] = json!({"workspaceEdit": {"documentChanges": true}});
    let mut editor = Editor::with(announced);
    editor.open("k.s", SCALE);
    let version = editor.replace("k.s", ".globl", ".glbl");
    let action = actions(&mut editor, ".glbl", "quickfix").remove(0);
    assert_eq!(
        action["edit"]["documentChanges"][0]["textDocument"],
        json!({"uri": editor.uri("k.s"), "version": version})
    );
}

#[test]
fn fix_all_does_what_check_does_and_keeps_line_ends() {
    let text = SCALE.replace("    .vgpr_count: 128\n", "").replace("mode: 1", "mode: true");
    let mut editor = Editor::on(&text.replace('\n', "\r\n"));
    assert!(editor.rules("k.s").len() > 1);
    editor.disk.write("copy.s", &editor.buffers["k.s"]).amdhsa(&["check", "--fix", "copy.s"]).succeeds();

    let action = actions(&mut editor, ".text", "source.fixAll").remove(0);
    apply(&mut editor, "k.s", &action);
    assert_eq!(editor.buffers["k.s"], editor.disk.text("copy.s"));
    assert_eq!(editor.rules("k.s"), CLEAN);
    assert_eq!(actions(&mut editor, ".text", "source.fixAll"), [Value::Null; 0]);
}

#[test]
fn fix_all_leaves_unsafe_fixes_alone() {
    let mut editor = Editor::on(&SCALE.replace("clear 4", "clear 200"));
    assert!(editor.rules("k.s").contains(&"unallocated-register".to_owned()));
    assert_eq!(actions(&mut editor, ".text", "source"), [Value::Null; 0]);
}

#[test]
fn the_metadata_is_written_from_a_kernels_code_or_block_even_with_its_rule_off() {
    let mut editor = Editor::new();
    editor.disk.write("amdhsa.toml", "[lints]\nall = \"allow\"\n");
    editor.open("k.s", &SCALE[..SCALE.find(".amdgpu_metadata").unwrap()].replace('\n', "\r\n"));
    assert_eq!(actions(&mut editor, ".set THREADS", "refactor"), [Value::Null; 0]);
    let action = actions(&mut editor, ".amdhsa_next_free_vgpr", "refactor").remove(0);
    assert_eq!(actions(&mut editor, "s_endpgm", "refactor")[0], action);

    apply(&mut editor, "k.s", &action);
    assert_has(&editor.buffers["k.s"], &[".symbol: scale.kd\r\n", ".vgpr_count: 128\r\n"]);
    assert_eq!(actions(&mut editor, "s_endpgm", "refactor"), [Value::Null; 0]);
}

#[test]
fn a_partial_block_is_completed() {
    let mut editor = Editor::on(include_str!("../../testdata/examples/saxpy.s"));
    assert_eq!(editor.rules("k.s"), ["incomplete-metadata"]);
    let action = actions(&mut editor, ".reqd_workgroup_size", "refactor").remove(0);
    apply(&mut editor, "k.s", &action);
    assert_eq!(editor.rules("k.s"), CLEAN);
}

#[test]
fn fix_all_does_not_spoil_a_latin_1_comment_in_an_unopened_file() {
    let (before, after) = SCALE.split_once("mode: 1\n    .").unwrap();
    for (comment, count) in [(&b"cafe"[..], 1), (b"caf\xe9", 0)] {
        let mut editor = Editor::new();
        editor.disk.write(
            "old.s",
            [b".include \"k.s\"\n", before.as_bytes(), b"mode: true // ", comment, b"\n    .", after.as_bytes()]
                .concat(),
        );
        editor.open("k.s", "A = 1\n");
        assert_eq!(actions(&mut editor, "A", "source.fixAll").len(), count);
    }
}

#[test]
fn each_possible_offset_of_an_argument_is_a_quick_fix() {
    let source = std::fs::read_to_string(crate::common::testdata("faults/struct-argument.s")).unwrap();
    let mut editor = Editor::on(&source);
    let offered = actions(&mut editor, ".name: in,", "quickfix");
    let titles: Vec<_> = offered.iter().map(|action| &action["title"]).collect();
    assert_eq!(titles, ["Write `.offset: 8`", "Write `.offset: 16`"]);
    apply(&mut editor, "k.s", &offered[0]);
    assert_eq!(editor.rules("k.s"), ["incomplete-metadata"]);
}
