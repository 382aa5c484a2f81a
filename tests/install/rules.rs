//! The example of each rule, run as its page says.

use std::collections::BTreeSet;

use crate::document::{Block, blocks, section};
use crate::user::User;

const RULES: &str = "docs/rules.md";

#[test]
fn every_rule_has_one_example() {
    let page = include_str!("../../docs/rules.md");
    let listed: Vec<_> = page.lines().filter_map(|row| Some(row.strip_prefix("| [")?.split_once(']')?.0)).collect();
    assert_eq!(examples().map(|example| example.heading).collect::<Vec<_>>(), listed);
    assert_eq!(listed.iter().collect::<BTreeSet<_>>().len(), listed.len(), "a rule is in two groups");
}

#[test]
fn faults_are_found_and_repairs_are_clean() {
    examples().filter(|example| !needs_llvm(example)).for_each(holds);
}

#[test]
#[ignore = "needs llvm-22, lld-22 and clang-tools-22"]
fn so_are_those_that_llvm_builds() {
    examples().filter(needs_llvm).for_each(holds);
}

fn examples() -> impl Iterator<Item = Block> {
    blocks(RULES).into_iter().filter(|block| block.language == "diff")
}

fn needs_llvm(example: &Block) -> bool {
    ["$ llvm-", "$ ld.lld", "$ clang"].iter().any(|command| example.text.contains(command))
}

fn holds(example: Block) {
    let rule = &example.heading;
    let (_, printed) = run(&example.text, '-');
    assert_eq!(rules_in(&printed), [rule.as_str()].into(), "the fault of {rule} gives\n{printed}");
    let (status, printed) = run(&example.text, '+');
    assert!(status == Some(0) && rules_in(&printed).is_empty(), "the repair of {rule} gives\n{printed}");
}

fn rules_in(printed: &str) -> BTreeSet<&str> {
    let headlines = printed.lines().filter_map(|line| line.split_once("]: ")?.0.split_once('['));
    headlines.filter(|(level, _)| ["error", "warning", "note"].contains(level)).map(|(_, rule)| rule).collect()
}

/// The exit status and all the output of one side of a diff.
fn run(diff: &str, sign: char) -> (Option<i32>, String) {
    let lines = diff.lines().filter_map(|line| line.strip_prefix([' ', sign]));
    let script: Vec<_> = lines.clone().filter_map(|line| line.strip_prefix("$ ")).collect();
    let source: Vec<_> = lines.filter(|line| !line.starts_with("$ ")).collect();
    let is_whole = source.iter().any(|line| line.starts_with(".amdgcn_target"));

    let user = User::new();
    user.directory.write("k.s", if is_whole { source.join("\n") } else { in_kernel(&source) });
    user.directory.write("amdhsa.toml", "lints.incomplete-metadata = \"allow\"\n");
    let run = user.types(&format!("exec 2>&1\n{}", script.join("\n")));
    (run.status, run.text().to_owned())
}

/// Puts each line before the comment that marks its place in the page's kernel.
fn in_kernel(fragment: &[&str]) -> String {
    let mut kernel: Vec<_> = section(RULES, "Examples")[0].text.lines().map(str::to_owned).collect();
    let mut place = "// code";
    for line in fragment {
        let word = line.split_whitespace().next().unwrap();
        if word.starts_with(".amdhsa_") {
            kernel.retain(|old| old.split_whitespace().next() != Some(word));
            place = "// .amdhsa_ directives";
        } else if word.starts_with("amdhsa.") {
            place = "// the amdhsa. keys";
        } else if word.starts_with('.') && word.ends_with(':') {
            place = "// the kernel's keys";
        }
        let at = kernel.iter().position(|old| old.trim_start().starts_with(place)).unwrap();
        let (indentation, _) = kernel[at].split_once(place).unwrap();
        kernel.insert(at, format!("{indentation}{line}"));
    }
    kernel.join("\n")
}
