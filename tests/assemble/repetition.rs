//! Sources that repeat themselves, and large ones.

use amdhsa::{Directive, MetadataMode};

use crate::common::Sandbox;
use crate::common::reference::{Assembled, llvm_mc_for};
use crate::{analyze, kernel, metadata_block, target_line};

fn lds_sizes(source: &str) -> Vec<u32> {
    let analysis = analyze(&(target_line("gfx1100") + source), MetadataMode::Complete);
    assert!(!analysis.has_errors(), "{:?}", analysis.diagnostics);
    analysis.module.unwrap().kernels.iter().map(|it| it.settings.get(Directive::GroupSegmentFixedSize)).collect()
}

fn with_lds(name: &str, value: &str) -> String {
    kernel(name, &format!(".amdhsa_group_segment_fixed_size {value}"))
}

#[test]
fn a_line_that_starts_as_in_the_block_before_has_its_own_value() {
    let values = ["8", "8", "80", "010", "0", "0x10", "1234567890", "8", "8 + 8", "size", "size"];
    let blocks = values.iter().zip(1..).map(|(value, n)| format!("size = {n}\n{}", with_lds(&format!("k{n}"), value)));
    let source: String = blocks.collect();
    for line_end in ["\n", "\r\n", "\r", " // comment\n"] {
        assert_eq!(lds_sizes(&source.replace('\n', line_end)), [8, 8, 80, 8, 0, 16, 1234567890, 8, 16, 10, 11]);
    }
}

#[test]
fn a_repeated_line_has_its_own_error() {
    let blocks = ["a", "b", "c"].map(|name| kernel(name, "\t.amdhsa_dx10_clamp 2"));
    let source = target_line("gfx1100") + &blocks.concat().replacen('\t', "", 1);
    let analysis = analyze(&source, MetadataMode::Complete);
    let places = analysis.diagnostics.iter().map(|it| analysis.sources.locate(it.span).start());
    assert_eq!(places.map(|at| (at.line, at.column)).collect::<Vec<_>>(), [(5, 20), (10, 21), (15, 21)]);
}

#[test]
fn registers_count_again_after_the_counter_is_set() {
    let code = format!("k:\n{}", "v_mov_b32 v40, v3\n".repeat(200));
    let count = |name| with_lds(name, ".amdgcn.next_free_vgpr");
    let source = code + &count("a") + ".set .amdgcn.next_free_vgpr, 0\nv_mov_b32 v[4], v3\n" + &count("b");
    assert_eq!(lds_sizes(&source), [41, 5]);
}

#[test]
fn a_much_used_macro_follows_its_arguments() {
    let calls: String = (0..40).map(|call| format!("add {}\n", if call % 3 == 0 { "1" } else { "10" })).collect();
    let source =
        format!("sum = 0\n.macro add n\n.if \\n > 1\nsum = sum + \\n\n.else\nsum = sum + 1000\n.endif\n.endm\n{calls}");
    assert_eq!(lds_sizes(&(source + &with_lds("k", "sum"))), [14 * 1000 + 26 * 10]);
}

fn large_source() -> String {
    let names = || (0..2500).map(|index| (format!("kernel_with_a_long_name_{index}"), index));
    let blocks: String = names().map(|(name, index)| with_lds(&name, &(index / 3).to_string())).collect();
    let entries = names().map(|(name, index)| {
        let comment = if index % 7 == 0 { " ; a comment" } else { "" };
        format!(
            "  - .name: {name}\n    .symbol: '{name}.kd'\n    .kernarg_segment_size: 0\n    .kernarg_segment_align: 4\n    \
             .group_segment_fixed_size: {}{comment}\n    .private_segment_fixed_size: 0\n    .wavefront_size: 32\n    \
             .sgpr_count: 10\n    .vgpr_count: 8\n    .max_flat_workgroup_size: 64\n",
            index / 3
        )
    });
    let yaml = format!("amdhsa.version: [1, 2]\namdhsa.kernels:\n{}", entries.collect::<String>());
    let source = target_line("gfx1100") + &blocks + &metadata_block(&yaml);
    assert!(source.len() > 1 << 20);
    source
}

#[test]
fn a_large_file_gives_what_its_text_does_through_a_pipe() {
    let (sandbox, source) = (Sandbox::new(), large_source());
    sandbox.write("k.s", source.replace('\n', "\r\n")).amdhsa(&["assemble", "k.s"]).succeeds();
    sandbox.amdhsa_with_input(&["assemble", "-"], &source).succeeds();
    assert_eq!(sandbox.read("k.kd").len(), 2500 * 64);
    assert!(sandbox.read("k.kd") == sandbox.read("stdin.kd") && sandbox.read("k.note") == sandbox.read("stdin.note"));
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn a_large_source_gives_the_bytes_of_llvm() {
    let (sandbox, source) = (Sandbox::new(), large_source());
    llvm_mc_for(sandbox.write("k.s", &source), "k.s", "gfx1100".parse().unwrap()).succeeds();
    let ours = Assembled::from_module(&analyze(&source, MetadataMode::AsWritten).module.unwrap());
    assert!(ours == Assembled::from_object(&sandbox.read("llvm.o")));
}
