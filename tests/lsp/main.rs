//! The language server, driven over standard input and output.

mod actions;
#[path = "../common/mod.rs"]
mod common;
mod completion;
mod diagnostics;
mod editor;
mod hover;
mod navigation;
mod neovim;
mod occupancy;
mod pal;
mod protocol;
mod structure;

use serde_json::Value;

/// A kernel with no findings.
const SCALE: &str = include_str!("../../testdata/lsp/scale.s");

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
