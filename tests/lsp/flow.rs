//! The findings of the flow rules, while a kernel is typed.

use serde_json::json;

use crate::editor::Editor;
use crate::{TILE, items};

const WAIT: &str = "  s_waitcnt vmcnt(0)\n";

/// Lines as they are when half typed or mistyped.
const BROKEN: [&str; 12] = [
    "s_waitcnt vmcnt(",
    "s_waitcn vmcnt(0)",
    "s",
    "wait_for_all",
    "v_mov_b32 v[v_nothing], 0",
    "total 1, 2, 3, 4",
    "total sun=1",
    "@ s_waitcnt vmcnt(0)",
    "= 1",
    ".include \"waits.inc\"",
    ".if NOTHING\n  s_waitcnt vmcnt(0)\n.endif",
    ".rept NOTHING\n  s_waitcnt vmcnt(0)\n.endr",
];

fn lines_of(editor: &mut Editor) -> Vec<(u64, String)> {
    let line = |it: &serde_json::Value| {
        (it["range"]["start"]["line"].as_u64().unwrap(), it["code"].as_str().unwrap().to_owned())
    };
    editor.diagnostics("k.s").iter().map(line).collect()
}

#[test]
fn a_missing_wait_comes_with_its_fix_whatever_line_has_an_error() {
    let mut editor = Editor::new();
    for broken in BROKEN {
        for before in ["  s_load_dwordx4", "  s_endpgm", ".rodata"] {
            let whole = TILE.replace(before, &format!("{broken}\n{before}"));
            editor.open("k.s", &whole.replace(WAIT, ""));
            assert!(editor.rules("k.s").contains(&"missing-wait".to_owned()), "{broken:?} before {before:?}");
            let range = editor.range("k.s", editor.find("k.s", "v_fma_f32"));
            let actions = editor.about("k.s", "codeAction", json!({"range": range, "context": {"only": ["quickfix"]}}));
            let fix = items(&actions).next().unwrap_or_else(|| panic!("no fix with {broken:?} before {before:?}"));
            editor.apply("k.s", fix["edit"]["changes"][editor.uri("k.s")].as_array().unwrap());
            assert!(editor.buffers["k.s"].contains(&format!("{WAIT}  v_fma_f32")));
            assert_eq!(editor.rules("k.s").len(), 1, "{broken:?} before {before:?}");
        }
    }
}

#[test]
fn a_hazard_is_found_after_a_line_with_an_error() {
    let code = "  s_waitcn\n  v_mov_b32 v2, 0\n  v_mov_b32 v3, v2 row_shl:1\n  s_endpgm";
    assert_eq!(Editor::on(&TILE.replace("  s_endpgm", code)).rules("k.s"), ["unknown-instruction", "hazard"]);
}

#[test]
fn a_line_that_cannot_be_read_causes_no_finding_elsewhere() {
    let mut editor = Editor::on(TILE);
    assert_eq!(lines_of(&mut editor), []);
    let lines: Vec<_> = TILE.lines().collect();
    let code = lines.iter().position(|&line| line == "tile:").unwrap()
        ..lines.iter().position(|&line| line == ".rodata").unwrap();
    for (at, broken) in code.filter(|&at| lines[at].starts_with(' ')).flat_map(|at| BROKEN.map(|line| (at, line))) {
        editor.open("k.s", &[&lines[..at], &[broken], &lines[at + 1..]].concat().join("\n"));
        let found = lines_of(&mut editor);
        assert!(matches!(found[..], [(line, _)] if line == at as u64), "{broken:?} for {:?}: {found:?}", lines[at]);
    }
}

#[test]
fn a_line_is_typed_letter_by_letter_without_findings_elsewhere() {
    let mut editor = Editor::new();
    for line in [".Lstore:", ".set v_offset, 1", "total v[v_sum]", "s_cbranch_scc1 .Lstore", "s_endpgm"] {
        for end in 1..line.len() {
            editor.open("k.s", &TILE.replace(line, &line[..end]));
            let found = lines_of(&mut editor);
            let is_flow =
                |rule: &str| ["missing-wait", "uninitialized-register", "missing-endpgm", "hazard"].contains(&rule);
            assert!(!found.iter().any(|(_, rule)| is_flow(rule)), "{:?}: {found:?}", &line[..end]);
        }
    }
}
