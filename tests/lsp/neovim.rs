//! A real editor, set up with the lines in the manual.

use std::path::Path;

use crate::SCALE;
use crate::common::Sandbox;

#[test]
#[ignore = "needs nvim 0.11 or later"]
fn neovim_shows_a_finding_applies_its_fix_and_sees_it_clear() {
    let manual = include_str!("../../docs/editors.md");
    let set_up = manual.split_once("```lua\n").and_then(|(_, rest)| rest.split_once("```")).unwrap().0;
    let text = SCALE
        .replace("// Work-items", "// 😀 Work-items")
        .replace("  .amdhsa_kernarg_size", "  /* 😀 */ .amdhsa_kernarg_size");
    let sandbox = Sandbox::new();
    sandbox.write("init.lua", set_up).write("my kernel.s", text.replace("kernarg_size 12", "kernarg_sise 12"));

    let directory = Path::new(env!("CARGO_BIN_EXE_amdhsa")).parent().unwrap();
    let path = format!("PATH={}:{}", directory.display(), std::env::var("PATH").unwrap());
    let state = format!("XDG_STATE_HOME={}", sandbox.root().display());
    let cache = format!("XDG_CACHE_HOME={}", sandbox.root().display());
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lsp/neovim.lua");
    let run = sandbox
        .run("env", &[&path, &state, &cache, "nvim", "--headless", "-u", "init.lua", "-l", script, "my kernel.s"])
        .succeeds();

    assert_eq!(run.text(), "42:13 unknown-directive\nWrite `.amdhsa_kernarg_size`\nclear\n");
    assert_eq!(sandbox.text("my kernel.s"), text);
}
