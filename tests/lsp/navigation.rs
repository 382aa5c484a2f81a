use serde_json::json;

use crate::editor::Editor;
use crate::{SCALE, items};

/// The places that a request leads to, each as its line.
#[track_caller]
pub fn follow(editor: &mut Editor, method: &str, marked: &str) -> Vec<String> {
    let places = editor.at("k.s", method, marked);
    let name = |uri| editor.buffers.keys().find(|name| uri == editor.uri(name)).unwrap();
    items(&places).map(|place| editor.show(name(place["uri"].as_str().unwrap()), &place["range"])).collect()
}

#[test]
fn a_name_leads_to_the_definition_in_force() {
    let mut editor = Editor::on(SCALE);
    for (marked, definition) in [
        ("vgpr VG|PRS", ".set «VGPRS», VGPRS * 2"),
        ("VGPRS, VG|PRS", ".set «VGPRS», 64"),
        ("s6, TI|LE", "«TILE» = THREADS * 4"),
        ("cl|ear 4", ".macro «clear» first, count=2"),
        ("\\co|unt", ".macro clear first, «count»=2"),
        ("s_branch .Ld|one", "«.Ldone»:"),
        ("execz 1|b", "«1»:"),
    ] {
        assert_eq!(follow(&mut editor, "definition", marked), [definition]);
    }
    assert_eq!(follow(&mut editor, "definition", "s_bar|rier"), [""; 0]);
}

#[test]
fn a_kernels_label_block_and_entry_lead_to_each_other() {
    let mut editor = Editor::on(SCALE);
    let [label, block, entry] = ["«scale»:", ".amdhsa_kernel «scale»", "- .name: «scale»"];
    assert_eq!(follow(&mut editor, "definition", "\nsc|ale:"), [block, entry]);
    assert_eq!(follow(&mut editor, "definition", "kernel sc|ale"), [label, entry]);
    assert_eq!(follow(&mut editor, "definition", ".name: sc|ale"), [label, block]);
    assert_eq!(follow(&mut editor, "definition", "scale.|kd"), [block]);
    assert_eq!(follow(&mut editor, "definition", ".globl sc|ale"), [label]);
    let references = follow(&mut editor, "references", ".name: sc|ale");
    assert_eq!(references.len(), 8);
    assert_eq!(references[5..], [block, entry, ".symbol: «scale.kd»"]);
}

#[test]
fn references_cover_macros_symbols_parameters_and_inactive_branches() {
    let mut editor = Editor::on(&SCALE.replace("s_nop 0", "s_nop TILE // TILE"));
    assert_eq!(follow(&mut editor, "references", "cl|ear 4"), [".macro «clear» first, count=2", "«clear» 4, 3"]);
    assert_eq!(follow(&mut editor, "references", "fir|st,"), [".macro clear «first», count=2", ".set at, \\«first»"]);
    assert_eq!(follow(&mut editor, "references", "TI|LE =").len(), 4);
    assert_eq!(follow(&mut editor, "references", "s_end|pgm"), [""; 0]);

    let position = editor.position("k.s", editor.find("k.s", "TILE").start);
    let uses =
        editor.about("k.s", "references", json!({"position": position, "context": {"includeDeclaration": false}}));
    assert_eq!(items(&uses).count(), 3);
}

#[test]
fn names_and_includes_lead_into_other_files() {
    let mut editor = Editor::new();
    editor.open("lib/regs.inc", "// Registers.\n.macro alloc name\n.set \\name, 3\n.endm\nBASE = 2\n");
    editor.open("k.s", ".include \"lib/regs.inc\"\nalloc count\n.long count + BASE\n");
    assert_eq!(follow(&mut editor, "definition", "re|gs.inc"), ["«»// Registers."]);
    assert_eq!(follow(&mut editor, "references", "re|gs.inc"), ["«.include \"lib/regs.inc\"»"]);
    assert_eq!(follow(&mut editor, "definition", "BA|SE"), ["«BASE» = 2"]);
    assert_eq!(follow(&mut editor, "references", "BA|SE"), [".long count + «BASE»", "«BASE» = 2"]);
    assert_eq!(follow(&mut editor, "definition", ".long co|unt"), ["alloc «count»"]);
}

#[test]
fn a_numbered_label_has_only_its_own_references() {
    let mut editor = Editor::on("s_branch 1f\n1: s_nop 1\ns_cbranch_scc0 1b\n1: s_cbranch_scc1 1b\n");
    for marked in ["|1f", "|1: s_nop", "scc0 1|b"] {
        assert_eq!(follow(&mut editor, "references", marked), ["s_branch «1f»", "«1»: s_nop 1", "s_cbranch_scc0 «1b»"]);
    }
}
