//! The signature and the expansion of a macro call.

use crate::completion::assert_offers;
use crate::editor::Editor;
use crate::hover::hover;
use crate::instructions::signature;
use crate::{TILE, assert_has};

#[test]
fn a_call_shows_the_parameters_with_their_defaults() {
    let definition = ".macro m a:req, b = 1 + X c=2, rest:vararg\n.endm\n";
    for (call, expected) in [
        ("m |", "m «a:req», b = 1 + X, c=2, rest:vararg"),
        ("m v[1], 2 + |", "m a:req, «b = 1 + X», c=2, rest:vararg"),
        ("m 1 2 |3", "m a:req, b = 1 + X, «c=2», rest:vararg"),
        ("m (1, 2),, |", "m a:req, b = 1 + X, «c=2», rest:vararg"),
        ("m c=|", "m a:req, b = 1 + X, «c=2», rest:vararg"),
        ("m 1, 2, 3, 4, 5|", "m a:req, b = 1 + X, c=2, «rest:vararg»"),
    ] {
        assert_eq!(signature(&format!("{definition}{call}\n")).unwrap(), expected, "{call}");
    }
    assert_offers(&format!("{definition}m |"), &["a=", "rest="], &["X="]);
}

#[test]
fn a_call_shows_its_expansion() {
    let mut editor = Editor::on(&TILE.replace("v[v_sum], v_tile", "v[v_sum], v_tile, 2"));
    let expansion = "v_mov_b32 v12, 0\nv_add_f32 v12, v12, v4\nv_add_f32 v12, v12, v5\n```";
    assert_has(&hover(&mut editor, "  to|tal"), &["// Adds up a run", "total sum, first, count=4", expansion]);
}

#[test]
fn an_expansion_has_labels_data_and_inner_calls_or_else_assignments() {
    let text = r#".amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.macro alloc name
  \name = next
  next = next + 1
.endm
.macro spin name
  alloc \name
.L\name:
  .if \name > 0
    .long \name
  .endif
  s_branch .L\name
.endm
.macro many
  .rept 100
    s_nop 0
  .endr
.endm
next = 0
spin a
spin b
alloc c
many
.if 0
spin d
.endif
"#;
    let mut editor = Editor::on(text);
    assert_has(&hover(&mut editor, "sp|in b"), &[".Lb:\n.long b\ns_branch .Lb\n```"]);
    assert_has(&hover(&mut editor, "al|loc c"), &["c = 2\nnext = 3\n```"]);
    assert_has(&hover(&mut editor, "al|loc \\name"), &["The first of its 2 runs", "a = 0\n"]);
    assert_has(&hover(&mut editor, "\nma|ny"), &["s_nop 0\n// and 36 more"]);
    assert_has(&hover(&mut editor, "sp|in d"), &["This call does not run"]);
}
