//! The subjects about instructions and the paths through them. An input's first byte picks the processor.

use crate::source::Memory;
use crate::spec::target::Target;
use crate::{Findings, Fixes, Options, Severity};

const PROCESSORS: [&str; 8] = ["gfx803", "gfx908", "gfx942", "gfx950", "gfx1010", "gfx1100", "gfx1200", "gfx1250"];

/// What [`flow`] builds kernels of. Each letter in braces stands for one of a few registers, counts or labels.
/// All code can be reached, since only a source shows what cannot.
#[rustfmt::skip]
const STATEMENTS: [&str; 24] = [
    "v_mov_b32 v{a}, v{b}", "v_add_f32 v{a}, s{b}, v{c}", "v_exp_f32 v{a}, v{b}", "v_readfirstlane_b32 s{a}, v{b}",
    "v_mov_b32 v{a}, v{b} row_shr:1", "v_readlane_b32 s{a}, v{b}, s{c}", "v_mfma_f32_4x4x1f32 a[0:3], v{a}, v{b}, a[0:3]",
    "v_accvgpr_read_b32 v{a}, a{b}", "ds_read_b32 v{a}, v{b}", "ds_write_b32 v{a}, v{b}", "s_load_dword s{a}, s[4:5], 0",
    "buffer_load_dword v{a}, off, s[4:7], s{b}", "buffer_store_dword v{a}, off, s[4:7], s{b}", "s_waitcnt vmcnt({a})",
    "s_waitcnt lgkmcnt({a})", "s_nop {a}", "s_barrier", "s_cmp_eq_u32 s{a}, {b}", "s_add_u32 s{a}, s{b}, {c}",
    "s_cbranch_scc0 L{d}", "s_cbranch_scc1 L{d}", "s_cbranch_execz L{d}", "s_cbranch_vccz 1f\ns_branch L{d}\n1:", "s_cbranch_vccz 1f\ns_endpgm\n1:",
];
const LABELS: usize = 8;

fn target(input: &[u8]) -> Option<(Target, &[u8])> {
    let (&first, rest) = input.split_first()?;
    Some((PROCESSORS[usize::from(first) % PROCESSORS.len()].parse().unwrap(), rest))
}

fn kernel(target: Target, code: &str) -> String {
    let split = if matches!(target.processor.name, "gfx942" | "gfx950") { ".amdhsa_accum_offset 4" } else { "" };
    format!(
        ".globl k\n.p2align 8\n.type k, @function\nk:\n{code}\ns_endpgm\n.rodata\n.p2align 6\n.amdhsa_kernel k\n\
         .amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n{split}\n.end_amdhsa_kernel\n"
    )
}

fn options(target: Target) -> Options {
    let mut options = Options { target: Some(target), ..Options::default() };
    options.levels.allow_all();
    options
}

fn hsaco(source: &str, options: &Options) -> Vec<u8> {
    let built = crate::assemble("k.s", source, options, &Memory::default()).and_then(|assembly| assembly.hsaco());
    built.unwrap_or_else(|findings| panic!("{source}\n{findings}"))
}

/// A line that encodes to one instruction prints as text with the same bytes.
pub fn operands(input: &[u8]) {
    let Some((target, line)) = target(input) else { return };
    let line = String::from_utf8_lossy(line).replace(['\n', '\r'], " ");
    // Data need not be an instruction that can be spelt.
    if line.match_indices('.').any(|(at, _)| line[at + 1..].bytes().take_while(u8::is_ascii_alphanumeric).count() > 3) {
        return;
    }
    let Ok(bytes) = crate::encode(&line, target) else { return };
    if let Some(instruction) = crate::decode(&bytes, target).ok().filter(|it| it.size() == bytes.len()) {
        assert_eq!(crate::encode(&instruction.to_string(), target), Ok(bytes), "{line} prints as {instruction}");
    }
}

/// Any words, as a kernel's code, are linted to the end and disassemble to source with the same words.
pub fn decoder(input: &[u8]) {
    let Some((target, code)) = target(input) else { return };
    let words = code.as_chunks().0.iter().map(|&word| format!(".long {}\n", u32::from_le_bytes(word)));
    let (source, options) = (kernel(target, &words.collect::<String>()), options(target));
    let read = |source: &str| {
        let mut options = options.clone();
        source.lines().filter_map(|line| line.strip_prefix("// -mattr=")).for_each(|list| options.add_features(list));
        crate::read_code_objects(&hsaco(source, &options), &options).unwrap().remove(0)
    };
    crate::check("k.s", &*source, &Options { target: Some(target), ..Options::default() }, &Memory::default());
    let first = read(&source);
    let text = crate::disassemble(&first).text;
    let code = |module: &crate::Module| {
        let sections = &module.image().unwrap().sections;
        sections.iter().find(|section| section.name == b".text").unwrap().bytes.clone()
    };
    // An address that the code computes may point at a section that is laid out anew.
    assert!(code(&read(&text)) == code(&first) || text.contains("@rel32"), "{source}\n{text}");
}

/// A source and its binary get the same findings. The fixes clear theirs, and add none.
pub fn flow(input: &[u8]) {
    let Some((target, choices)) = target(input) else { return };
    let statements = choices.as_chunks().0.iter().map(|&[choice, operands]| {
        let numbers = [operands & 3, operands >> 2 & 3, operands >> 4 & 3, operands % LABELS as u8];
        let statement = STATEMENTS[usize::from(choice) % STATEMENTS.len()].to_owned();
        let fill = |text: String, (name, number): (&str, u8)| text.replace(name, &number.to_string());
        ["{a}", "{b}", "{c}", "{d}"].into_iter().zip(numbers).fold(statement, fill)
    });
    let exists = |line: &String| line.contains("branch") || crate::encode(line, target).is_ok();
    let mut lines: Vec<_> = statements.filter(exists).collect();
    let count = lines.len();
    (0..LABELS).rev().for_each(|label| lines.insert(label * count / LABELS, format!("L{label}:")));
    let (source, mut options) = (kernel(target, &lines.join("\n")), options(target));
    let binary = hsaco(&source, &options);

    let all = Options { target: Some(target), ..Options::default() };
    let found = |name, content: &[u8]| {
        let findings = crate::check(name, content, &all, &Memory::default());
        let along_paths = findings.iter().filter(|finding| finding.group == Some(crate::lint::Group::Flow));
        let mut found: Vec<_> = along_paths.map(|finding| (finding.message.clone(), finding.severity)).collect();
        found.sort();
        found
    };
    assert_eq!(found("k.s", source.as_bytes()), found("k.hsaco", &binary), "{source}");

    let is_fixable = |findings: &Findings| findings.iter().any(|it| it.severity > Severity::Note && it.fix.is_some());
    options.levels = Default::default();
    let fixed = crate::fix("k.s", &source, &options, &Memory::default(), Fixes::Unsafe);
    assert!(
        !is_fixable(&fixed.findings) && !fixed.findings.iter().any(|it| it.group.is_none()),
        "{source}\n{}",
        fixed.findings
    );
}

#[cfg(test)]
fn try_random_inputs(subject: fn(&[u8])) {
    let mut random = fastrand::Rng::with_seed(std::env::var("AMDHSA_SEED").map_or(1, |seed| seed.parse().unwrap()));
    for _ in 0..200 {
        let mut input = vec![0; random.usize(..80)];
        random.fill(&mut input);
        subject(&input);
    }
}

#[test]
fn random_words_disassemble_to_themselves() {
    try_random_inputs(decoder);
}

#[test]
fn random_kernels_have_their_binarys_findings_and_are_fixed() {
    try_random_inputs(flow);
}
