//! A runaway source is refused with one error, and a large one below the limits is not.

use crate::common::{Run, Sandbox};
use crate::{kernel, metadata_block, target_line};

fn assemble(source: &str, options: &[&str]) -> Run {
    let sandbox = Sandbox::new();
    sandbox
        .write("k.s", target_line("gfx1100") + source)
        .amdhsa(&[&["assemble", "k.s", "--allow=all"], options].concat())
}

#[track_caller]
fn assert_refused(source: &str, options: &[&str], message: &str) {
    let run = assemble(source, options).exits(1).says(message);
    assert_eq!(run.stderr.matches("error[").count(), 1, "{}", run.stderr);
    assert!(run.stderr.len() < 4000, "long lines and chains of calls are cut short");
}

fn with_lds(value: &str) -> String {
    kernel("k", &format!(".amdhsa_group_segment_fixed_size {value}"))
}

#[test]
fn expansion() {
    assert_refused(".rept 0x7fffffffffff\n.endr\n", &[], "the limit of 512 MiB");
    assert_refused(
        ".macro grow text\ngrow \\text\\text\n.endm\ngrow x\n",
        &["--max-expansion=1"],
        "the limit of 1 MiB",
    );
    let loops = ".rept 300\n.rept 300\ns_nop 0\n.endr\n.endr\n";
    assert_refused(loops, &["--max-expansion=1"], "`--max-expansion`");
    assemble(loops, &["--max-expansion=16"]).succeeds();
}

#[test]
fn metadata_that_is_written_out_counts_too() {
    let source = format!(".rept 300\n{}.endr\n", kernel("k\\+", ".amdhsa_kernarg_size 8"));
    assemble(&source, &["--max-expansion=1"]).succeeds();
    assert_refused(
        &source,
        &["--max-expansion=1", "--emit=asm"],
        "written out, the source expands to more than the limit",
    );
}

#[test]
fn nesting_of_macros() {
    let recursion = |depth| format!(".macro down n\n.if \\n\nleft = \\n - 1\ndown left\n.endif\n.endm\ndown {depth}\n");
    assemble(&recursion(250), &[]).succeeds();
    assert_refused(&recursion(300), &[], "the limit of 256");
    assemble(&recursion(1000), &["--max-nesting=1024"]).succeeds();
}

#[test]
fn nesting_of_expressions_and_yaml() {
    let nested = |open: &str, close: &str| format!("{}1{}", open.repeat(100_000), close.repeat(100_000));
    assert_refused(&with_lds(&nested("(", ")")), &[], "the limit of 256");
    assert_refused(&with_lds(&nested("-", "")), &["--max-nesting=1024"], "the limit of 1024");
    assert_refused(&metadata_block(&format!("x: {}", nested("[", "]"))), &[], "nests more than 255 deep");
}

#[test]
fn length_is_no_nesting() {
    assemble(
        &with_lds(&format!("late{}", "+1".repeat(100_000)))
            .replace(".end_amdhsa_kernel", ".end_amdhsa_kernel\nlate = 1"),
        &[],
    )
    .succeeds();
    assemble(&(".if 1\n".repeat(100_000) + &".endif\n".repeat(100_000)), &[]).succeeds();
}

#[test]
fn a_late_symbol_is_evaluated_once() {
    let chain: String = (0..20_000).map(|index| format!("s{index} = s{0} | s{0}\n", index + 1)).collect();
    assemble(&format!("{}{chain}s20000 = 4\n", with_lds("s0")), &[]).succeeds();
}

#[test]
fn a_flood_of_errors_is_capped() {
    let run = assemble(&".byte 256\n".repeat(20_000), &[])
        .exits(1)
        .says("reading stops after 10000 errors")
        .says("9980 more are not shown");
    assert_eq!(run.stderr.matches("does not fit").count(), 20);
}

#[test]
fn what_takes_much_more_memory_than_its_text_counts_for_more() {
    let dense = metadata_block(&format!("x: [{}1]", "1,".repeat(500)));
    assert_refused(&format!(".rept 100\n{dense}.endr\n"), &["--max-expansion=1"], "the limit of 1 MiB");
    for items in ["- .name: k\n".repeat(1100), format!("- .name: k\n  .args:\n{}", "  - .size: 1\n".repeat(5000))] {
        let terse = kernel("k", "") + &metadata_block(&format!("amdhsa.kernels:\n{items}"));
        assert_refused(
            &terse,
            &["--max-expansion=1"],
            "completing this metadata would take more than the limit of 1 MiB",
        );
    }
    assert_refused(".data\n.fill 66000000, 8, 1\n", &["--emit=object"], "the limit of 512 MiB");
}
