//! Which files are checked, and how levels and failures end a run.

use crate::common::Sandbox;
use crate::{TARGET, block};

fn faulty() -> String {
    block("70000") + TARGET
}

#[test]
fn a_directory_is_searched_in_order_for_amdgpu_sources() {
    let sandbox = Sandbox::new();
    for name in ["z.s", "a/b.S", "a/a.asm", "m.amdgcn", "notes.txt", "build/made.s", ".hidden/k.s"] {
        sandbox.write(name, faulty());
    }
    sandbox
        .write(".gitignore", "build/\n")
        .write("x86.s", ".include \"gone.inc\"\nmovq %rax, %rbx\n")
        .write("code.s", "s_endpgm\n");
    assert_eq!(
        sandbox.brief(&[]),
        ["a/a.asm", "a/b.S", "m.amdgcn", "z.s"].map(|name| format!("{name}:2 error lds-limit"))
    );
    assert_eq!(sandbox.brief(&["notes.txt", "build/made.s"]).len(), 2);
    sandbox.amdhsa(&["check", "."]).exits(1).says("4 errors in 4 files (and 2 more");
}

#[test]
fn an_included_file_is_checked_through_its_includers_and_reported_once() {
    let sandbox = Sandbox::new();
    let includer = format!("{TARGET}LDS = 70000\n.include \"body.s\"\n");
    sandbox.write("body.s", block("LDS")).write("one.s", &includer).write("two.s", &includer);
    assert_eq!(sandbox.brief(&["."]), ["body.s:2 error lds-limit"]);
}

#[test]
fn levels_decide_the_exit_status() {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", faulty());
    assert!(sandbox.brief(&["k.s", "--allow", "lds-limit"]).is_empty());
    assert_eq!(sandbox.brief(&["k.s", "--warn", "lds-limit", "--allow", "all"]), ["k.s:2 warning lds-limit"]);
    assert_eq!(sandbox.brief(&["k.s", "--warn", "all", "--deny", "warnings"]), ["k.s:2 error lds-limit"]);
    sandbox.amdhsa(&["check", "--allow", "lds-limt"]).exits(2).says("did you mean `lds-limit`?");
    sandbox.amdhsa(&["check", "--allow", "syntax"]).exits(2).says("hard error");
}

#[test]
fn assemble_runs_the_rules_but_not_those_about_llvm() {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", faulty()).amdhsa(&["assemble", "k.s"]).exits(1).says("error[lds-limit]");
    let bare = block("0").replace("amdhsa: allow", "") + TARGET;
    assert_eq!(sandbox.write("k.s", bare).amdhsa(&["assemble", "k.s"]).succeeds().stderr, "");
    assert_eq!(sandbox.brief(&["k.s"]), ["k.s:1 warning incomplete-metadata"]);
}

#[test]
fn an_unreadable_file_does_not_hide_the_others() {
    let sandbox = Sandbox::new();
    let run = sandbox.write("k.s", faulty()).amdhsa(&["check", "gone.s", "k.s"]).exits(2).says("cannot read `gone.s`");
    assert!(run.text().contains("error[lds-limit]"));
}

#[test]
fn standard_input_is_checked() {
    let run = Sandbox::new().amdhsa_with_input(&["check", "-", "--format=short"], faulty()).exits(1);
    assert!(run.text().starts_with("<stdin>:2:34: error[lds-limit]: "), "{}", run.text());
}

#[test]
fn a_search_that_finds_nothing_fails_and_says_why() {
    let sandbox = Sandbox::new();
    sandbox.write("k.txt", faulty()).amdhsa(&["check"]).exits(2).says("nothing to check in `.`").says("`.amdgcn`");
    sandbox.write("k.s", faulty()).write(".gitignore", "*.s");
    sandbox.amdhsa(&["check", "--format=json"]).exits(2).says("`amdhsa.toml` leaves out 1 of them");
    sandbox.write("x86.S", "ret\n").amdhsa(&["check"]).exits(2).says("no AMDGPU kernel or metadata in 1 of them");
}

#[test]
fn a_named_directory_is_searched_even_if_it_is_ignored() {
    for (file, rules) in [
        (".gitignore", "build/\n*.s"),
        (".gitignore", "/build/**"),
        (".ignore", "build/gpu/*"),
        ("build/.gitignore", "*"),
        ("amdhsa.toml", "exclude = ['build']"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("build/gpu/k.s", faulty()).write(file, rules).amdhsa(&["check"]).exits(2);
        assert_eq!(sandbox.brief(&["build/gpu"]), ["build/gpu/k.s:2 error lds-limit"], "{rules}");
    }
    let sandbox = Sandbox::new();
    sandbox.write("src/k.s", faulty()).write("src/k.out.s", faulty()).write(".gitignore", "*.out.s");
    assert_eq!(sandbox.brief(&["src"]), ["src/k.s:2 error lds-limit"]);
}
