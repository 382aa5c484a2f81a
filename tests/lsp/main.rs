//! The language server, driven over standard input and output.

mod actions;
#[path = "../common/mod.rs"]
mod common;
mod completion;
mod diagnostics;
mod editor;
mod flow;
mod hover;
mod instructions;
mod macros;
mod navigation;
mod neovim;
mod occupancy;
mod pal;
mod protocol;
mod registers;
mod rename;
mod structure;

use serde_json::Value;

/// A kernel with no findings.
const SCALE: &str = include_str!("../../testdata/lsp/scale.s");
/// Another, which names its registers.
const TILE: &str = include_str!("../../testdata/lsp/tile.s");

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
