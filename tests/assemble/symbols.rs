//! When a symbol is defined, and when it may change.

use amdhsa::MetadataMode;

use crate::common::Sandbox;
use crate::common::reference::llvm_mc_for;
use crate::{analyze, target_line};

/// Statements, a condition after them, and whether llvm-mc takes its branch. `y` and `z` are defined further down.
const CONDITIONS: &[(&str, &str, bool)] = &[
    (".set X, y", ".ifdef X", false),
    (".set X, 1 | y", ".ifdef X", false),
    (".set X, y * z", ".ifdef X", false),
    (".set X, y - z", ".ifdef X", true),
    (".set X, max(y, 8)", ".ifdef X", true),
    (".set X, max(y, z)", ".ifdef X", false),
    ("a:\n.set X, a + y", ".ifdef X", true),
    (".set W, max(y, 8)\n.set X, -W", ".ifdef X", true),
    (".set X, w\nw = 1", ".ifdef X", true),
    (".globl X", ".ifdef X", false),
    (".lcomm X, 4", ".ifdef X", true),
    (".comm X, 4", ".ifdef X", false),
    (".local X\n.comm X, 4", ".ifdef X", true),
    (".weakref X, elsewhere", ".ifdef X", false),
    ("a:\n.weakref X, a", ".ifdef X", true),
    (".section X\n.text", ".ifdef X", true),
    ("", ".ifdef .text", true),
    ("", ".ifdef .data", false),
    (".bss\na:\n.lcomm X, 12\nb:", ".if b - a == 12", true),
    (".data\na:\n.lcomm X, 12\nb:", ".if b - a == 0", true),
];

fn source(statements: &str, condition: &str) -> String {
    target_line("gfx1100") + &format!("{statements}\n{condition}\n.print \"taken\"\n.endif\ny = 1\nz = 2\n")
}

#[test]
fn conditions_see_what_is_defined() {
    for &(statements, condition, is_taken) in CONDITIONS {
        let analysis = analyze(&source(statements, condition), MetadataMode::AsWritten);
        assert!(!analysis.has_errors(), "{statements}: {:?}", analysis.diagnostics);
        assert_eq!(!analysis.printed.is_empty(), is_taken, "{statements}");
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_takes_the_same_branches() {
    let sandbox = Sandbox::new();
    // llvm-mc cannot compute a distance across the alignment of `.lcomm` in a condition.
    for &(statements, condition, is_taken) in
        CONDITIONS.iter().filter(|(_, condition, _)| condition.starts_with(".ifdef"))
    {
        let run = llvm_mc_for(sandbox.write("k.s", source(statements, condition)), "k.s", "gfx1100".parse().unwrap());
        assert_eq!(run.succeeds().text().contains("taken"), is_taken, "{statements}");
    }
}

#[test]
fn a_symbol_from_outside_the_source_cannot_change() {
    let sandbox = Sandbox::new();
    for statement in ["depth = 2", ".set depth, 4", "depth:", ".lcomm depth, 4"] {
        sandbox.write("k.s", target_line("gfx1100") + statement);
        sandbox.amdhsa(&["assemble", "k.s"]).succeeds();
        sandbox.amdhsa(&["assemble", "k.s", "--defsym=depth=4"]).exits(1).says("`--defsym`");
    }
    sandbox.write("k.s", target_line("gfx1100") + ".amdgcn.gfx_generation_number = 9");
    sandbox.amdhsa(&["assemble", "k.s"]).exits(1).says("the assembler defines it");
}
