//! Inlay hints, symbols, folding and dimming.

use serde_json::{Value, json};

use crate::editor::Editor;
use crate::{SCALE, items};

#[test]
fn expressions_get_their_values_and_plain_numbers_do_not() {
    let text = SCALE.replace(": 2048", ": TILE * 2");
    let mut editor = Editor::on(&text);
    let mut hints = |range| {
        let hints = editor.about("k.s", "inlayHint", json!({"range": editor.range("k.s", range)}));
        let show = |hint: &Value| editor.show("k.s", &json!({"start": hint["position"], "end": hint["position"]}));
        items(&hints).map(|hint| show(hint).replace("«»", &format!(" {}", hint["label"]))).collect::<Vec<_>>()
    };
    let expected = [
        r#"TILE = THREADS * 4 "= 1024""#,
        r#".set VGPRS, VGPRS * 2 "= 128""#,
        r#".set at, \first "= 4""#,
        r#"v_mov_b32 v[at] "v4, v5, v6", 0"#,
        r#".set at, at + 1 "= 5, 6, 7""#,
        r#"s_load_b64 s[4:5], s[0:1], 0 "← data""#,
        r#".amdhsa_group_segment_fixed_size TILE * 2 "= 2048""#,
        r#".amdhsa_next_free_vgpr VGPRS "= 128""#,
        r#".group_segment_fixed_size: TILE * 2 "= 2048""#,
    ];
    assert_eq!(hints(0..text.len()), expected);
    assert_eq!(hints(0..text.find(".macro").unwrap()), expected[..2]);
}

#[test]
fn symbols_nest_for_a_client_that_can_show_that() {
    fn names(symbols: &Value) -> String {
        let name = |symbol: &Value| format!("{}({})", symbol["name"].as_str().unwrap(), names(&symbol["children"]));
        items(symbols).map(name).collect::<Vec<_>>().join(" ").replace("()", "")
    }
    let symbols = Editor::on(SCALE).about("k.s", "documentSymbol", json!({}));
    assert_eq!(names(&symbols), "THREADS TILE VGPRS VGPRS clear(at at) scale(.Ldone) scale .amdgpu_metadata");

    let mut editor = Editor::with(json!({}));
    editor.open("k.s", SCALE);
    let symbols = editor.about("k.s", "documentSymbol", json!({}));
    assert_eq!(editor.show("k.s", &symbols[0]["location"]["range"]), "«.set THREADS, 256»");
}

#[test]
fn blocks_fold_up_to_their_closing_line() {
    let folds = Editor::on(SCALE).about("k.s", "foldingRange", json!({}));
    let line = |number: &Value| SCALE.lines().nth(number.as_u64().unwrap() as usize).unwrap().trim();
    let folds: Vec<_> = items(&folds).map(|fold| [line(&fold["startLine"]), line(&fold["endLine"])]).collect();
    let expected = [
        [".macro clear first, count=2", ".endr"],
        [".rept \\count", ".set at, at + 1"],
        ["scale:", ".size scale, . - scale"],
        [".if THREADS > 512", "s_nop 0"],
        [".else", "s_mov_b32 s6, TILE"],
        [".amdhsa_kernel scale", ".amdhsa_float_denorm_mode_32 3"],
        [".amdgpu_metadata", "..."],
    ];
    assert_eq!(folds, expected);
}

fn dimmed(editor: &mut Editor) -> Vec<String> {
    let tokens = editor.about("k.s", "semanticTokens/full", json!({}));
    let (numbers, mut line) = (items(&tokens["data"]).map(|it| it.as_u64().unwrap() as usize).collect::<Vec<_>>(), 0);
    let texts = numbers.chunks(5).map(|token| {
        line += token[0];
        editor.buffers["k.s"].lines().nth(line).unwrap()[token[1]..token[1] + token[2]].trim().to_owned()
    });
    texts.collect()
}

#[test]
fn a_branch_that_is_not_taken_is_dimmed() {
    let mut editor = Editor::on(SCALE);
    assert_eq!(dimmed(&mut editor), ["s_barrier", "s_nop 0"]);
    editor.replace("k.s", "THREADS, 256", "THREADS, 1024");
    assert_eq!(dimmed(&mut editor), ["s_mov_b32 s6, TILE"]);
}

#[test]
fn a_branch_stays_bright_if_some_call_takes_it_or_its_test_fails() {
    let choice = ".if \\n == 1\none:\n.elseif \\n == 2\ntwo:\n.else\n.if 1\nthree:\n.endif\n.endif\n";
    let text = format!(".macro pick n\n{choice}.endm\npick 1\npick 2\n.macro unused n\n{choice}.endm\n");
    let mut editor = Editor::on(&(text + ".if UNKNOWN\nfour:\n.else\nfive:\n.endif\n"));
    assert_eq!(dimmed(&mut editor), [".if 1", "three:", ".endif"]);
}

#[test]
fn a_client_without_semantic_tokens_gets_faded_hints() {
    let mut editor =
        Editor::with(json!({"textDocument": {"publishDiagnostics": {"tagSupport": {"valueSet": [1, 2]}}}}));
    editor.open("k.s", SCALE);
    let [hint] = &editor.diagnostics("k.s")[..] else { panic!("one hint is expected") };
    assert_eq!((&hint["severity"], &hint["tags"]), (&json!(4), &json!([1])));
    assert_eq!(editor.show("k.s", &hint["range"]), "«  s_barrier\n  s_nop 0»");
}
