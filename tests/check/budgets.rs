//! `[[budgets]]` in `amdhsa.toml`

use crate::common::{Sandbox, testdata};

/// For gfx906. `first` has 24 VGPRs, 4096 bytes of LDS and 3 spills, and runs 10 waves. `second` has 62 VGPRs, and runs 4.
fn project(settings: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for name in ["pair.s", "built/pair.hsaco", "built/plain.bundle"] {
        sandbox.write(name, std::fs::read(testdata(&format!("objects/{name}"))).unwrap());
    }
    sandbox.write("amdhsa.toml", format!("mcpu = 'gfx906'\nlints.unused-registers = 'allow'\n{settings}"));
    sandbox
}

fn messages(sandbox: &Sandbox, file: &str) -> Vec<String> {
    let text = |finding: &serde_json::Value| {
        assert_eq!(finding["rule"], "over-budget");
        format!("{}: {}", finding["severity"].as_str().unwrap(), finding["message"].as_str().unwrap())
    };
    let mut messages: Vec<_> = sandbox.findings(&[file]).iter().map(text).collect();
    messages.sort();
    messages
}

#[test]
fn each_bound_holds_exactly_at_the_figure_in_source_and_binary() {
    for (kernel, key, within, beyond, text) in [
        ("second", "min-occupancy", 4, 5, "has an occupancy of 4, limited by vgprs"),
        ("first", "max-spills", 3, 2, "spills 3 VGPRs and 0 SGPRs"),
        ("first", "max-lds", 4096, 4095, "has 4096 bytes of LDS"),
        ("second", "max-vgprs", 62, 61, "has 62 VGPRs"),
        ("first", "max-sgprs", 16, 15, "has 16 SGPRs"),
    ] {
        let budget = |bound| project(&format!("[[budgets]]\nkernel = '{kernel}'\n{key} = {bound}"));
        let expected = format!("error: `{kernel}` {text}, but its budget has `{key} = {beyond}`");
        for file in ["pair.s", "built/pair.hsaco"] {
            assert_eq!(messages(&budget(within), file), [""; 0]);
            assert_eq!(messages(&budget(beyond), file), [&*expected]);
        }
    }
}

#[test]
fn scratch_is_bounded_and_a_dynamic_stack_is_not() {
    let sandbox = project("[[budgets]]\nmax-scratch = 0");
    assert_eq!(messages(&sandbox, "built/pair.hsaco"), [""; 0]);
    for (change, text) in
        [("private_segment_fixed_size=16", "16 bytes of scratch"), ("uses_dynamic_stack=1", "a dynamic stack")]
    {
        let patch = ["patch", "built/pair.hsaco", "-o", "new.co", "--kernel=first", "--set", change];
        sandbox.amdhsa(&patch).exits(1).says("over-budget");
        sandbox.amdhsa(&[&patch[..], &["--allow=all"]].concat()).succeeds();
        let run = sandbox.amdhsa(&["check", "new.co"]).exits(1);
        assert!(run.text().contains(&format!("`first` has {text}, but its budget has `max-scratch = 0`")));
    }
}

#[test]
fn a_figure_that_is_not_stated_is_a_note() {
    let sandbox = project("[[budgets]]\nkernel = 'second'\nmax-spills = 0\nmax-code-size = 3");
    let expected = [
        "error: `second` has 4 bytes of code, but its budget has `max-code-size = 3`",
        "note: `second` does not state the figure for `max-spills`, so that is not checked",
    ];
    assert_eq!(messages(&sandbox, "built/pair.hsaco"), expected);
}

#[test]
fn later_tables_win_and_narrow_by_target_and_file() {
    let all = "[[budgets]]\nmin-occupancy = 11\n";
    let count = |more: &str| messages(&project(&format!("{all}{more}")), "built/plain.bundle").len();
    assert_eq!(count(""), 2);
    assert_eq!(count("[[budgets]]\nkernel = ['f*', 'other']\nmin-occupancy = 10"), 1);
    assert_eq!(count("[[budgets]]\nkernel = 'f*'\nmax-lds = 4096"), 2);
    assert_eq!(count("[[budgets]]\ntarget = 'gfx1100'\nmin-occupancy = 17"), 4);
    assert_eq!(count("[[files]]\nglob = 'built'\n[[files.budgets]]\nmin-occupancy = 1"), 0);
    assert_eq!(count("[[files]]\nglob = '*.s'\n[[files.budgets]]\nmin-occupancy = 1"), 2);
}

#[test]
fn occupancy_is_that_of_the_launch() {
    // Two groups of 32 KiB fit, and each puts one wave on each SIMD.
    let sandbox =
        project("[[budgets]]\nkernel = 'first'\nmin-occupancy = 3\nworkgroup-size = 256\ndynamic-lds = 28672");
    assert!(messages(&sandbox, "pair.s")[0].contains("an occupancy of 2, limited by lds"));
}

#[test]
fn a_pattern_matches_a_demangled_name_and_stops_a_build() {
    let sandbox = project("[[budgets]]\nkernel = 'blas::gemm<*>'\nmax-vgprs = 8");
    sandbox.write("k.s", sandbox.text("pair.s").replace("second", "_ZN4blas4gemmILi64EEEvi"));
    sandbox.amdhsa(&["assemble", "k.s", "-o", "k.hsaco"]).exits(1).says("62 VGPRs").says("`blas::gemm<*>`");
}

#[test]
fn a_budget_that_matches_nothing_in_a_search_is_reported() {
    let sandbox = project("[[budgets]]\nkernel = ['first', 'renamed']\nmax-scratch = 0");
    let run =
        sandbox.amdhsa(&["check"]).succeeds().says("warning: the budget for `renamed` in `amdhsa.toml` matches no");
    assert!(!run.stderr.contains("`first`"));
    sandbox.amdhsa(&["check", "built", "--deny=warnings"]).exits(1).says("error: the budget for `renamed`");
    sandbox.amdhsa(&["check", "pair.s", "--deny=warnings"]).succeeds();
    sandbox.amdhsa(&["check", "--deny=warnings", "--allow=over-budget"]).succeeds();
}

#[test]
fn a_mistake_in_a_budget_is_located() {
    for (table, message) in [
        ("kernel = 'k'", "this budget sets nothing"),
        ("max-spill = 0", "4:1: unknown field `max-spill`"),
        ("max-lds = -1", "4:11: invalid value"),
        ("max-lds = 0\ntarget = 'gfx1'", "unknown processor"),
        ("max-lds = 0\nkernel = []", "`kernel` is an empty list"),
        ("workgroup-size = 0", "from 1 to 1024"),
    ] {
        project(&format!("[[budgets]]\n{table}")).amdhsa(&["check"]).exits(2).says("amdhsa.toml:").says(message);
    }
}
