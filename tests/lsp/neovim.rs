//! A real editor, set up with the lines in the manual.

use std::path::Path;

use crate::common::Sandbox;
use crate::{SCALE, TILE};

/// What Neovim prints when it has opened a faulty text and applied a fix, and the text that it saves.
fn repair(text: &str) -> (String, String) {
    let manual = include_str!("../../docs/editors.md");
    let set_up = manual.split_once("```lua\n").and_then(|(_, rest)| rest.split_once("```")).unwrap().0;
    let sandbox = Sandbox::new();
    sandbox.write("init.lua", set_up).write("my kernel.s", text);

    let directory = Path::new(env!("CARGO_BIN_EXE_amdhsa")).parent().unwrap();
    let path = format!("PATH={}:{}", directory.display(), std::env::var("PATH").unwrap());
    let state = format!("XDG_STATE_HOME={}", sandbox.root().display());
    let cache = format!("XDG_CACHE_HOME={}", sandbox.root().display());
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lsp/neovim.lua");
    let run = sandbox
        .run("env", &[&path, &state, &cache, "nvim", "--headless", "-u", "init.lua", "-l", script, "my kernel.s"])
        .succeeds();
    (run.text().to_owned(), sandbox.text("my kernel.s"))
}

#[test]
#[ignore = "needs nvim 0.11 or later"]
fn neovim_shows_a_finding_applies_its_fix_and_sees_it_clear() {
    let text = SCALE
        .replace("// Work-items", "// 😀 Work-items")
        .replace("  .amdhsa_kernarg_size", "  /* 😀 */ .amdhsa_kernarg_size");
    let (printed, saved) = repair(&text.replace("kernarg_size 12", "kernarg_sise 12"));
    assert_eq!(printed, "42:13 unknown-directive\nWrite `.amdhsa_kernarg_size`\nclear\n");
    assert_eq!(saved, text);
}

#[test]
#[ignore = "needs nvim 0.11 or later"]
fn neovim_inserts_a_missing_wait() {
    let wait = "  s_waitcnt vmcnt(0)\n";
    let text = TILE.replace(wait, "");
    let (printed, saved) = repair(&text);
    assert_eq!(printed, "38:17 missing-wait\nAdd `s_waitcnt vmcnt(0)`\nclear\n");
    assert_eq!(saved, text.replace("  v_fma_f32", &format!("{wait}  v_fma_f32")));
}
