//! Instructions among symbols, labels and macros.

use object::{Object, ObjectSection};

use crate::common::{Run, Sandbox};
use crate::{kernel, target_line};

fn assemble(processor: &str, source: &str, options: &[&str]) -> (Sandbox, Run) {
    let sandbox = Sandbox::new();
    let run = sandbox.write("k.s", target_line(processor) + source).amdhsa(&[&["assemble", "k.s"], options].concat());
    (sandbox, run)
}

#[test]
fn registers_count_wherever_they_are_operands() {
    for (code, count) in [
        ("v_fma_f32 v0, 1.0 -v40 v2", 41),
        ("v_fma_f32 v0 v1 |v[n + 1]| v2", 52),
        ("image_sample v0, [v1, v60], s[0:7], s[8:11] dmask:1 dim:SQ_RSRC_IMG_2D", 61),
        ("v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v71, v2", 72),
        ("v_mov_b32 v9, v9_offset", 10),
    ] {
        let source = format!("n = 50\nv9_offset = 4\n{code}\n.if .amdgcn.next_free_vgpr != {count}\n.err\n.endif\n");
        assemble("gfx1100", &source, &[]).1.succeeds();
    }
}

#[test]
fn a_constant_that_is_defined_later_is_loaded_with_a_warning() {
    for (operand, value, is_llvm_wrong) in
        [("later", 4, true), ("2 * later", 8, true), ("gap", 8, true), ("later - 1", 3, false)]
    {
        let source = format!("start: s_mov_b32 s2, {operand}\nend:\nlater = 4\ngap = end - start\n");
        let (sandbox, run) = assemble("gfx942", &source, &["-o", "k.o"]);
        assert_eq!(run.succeeds().stderr.contains("warning[late-constant]"), is_llvm_wrong, "{operand}");
        let bytes = sandbox.read("k.o");
        let file = object::File::parse(&*bytes).unwrap();
        let text = file.section_by_name(".text").unwrap();
        assert_eq!(text.data().unwrap(), [0xff, 0x00, 0x82, 0xbe, value, 0, 0, 0]);
        assert_eq!(text.relocations().count(), 0);
    }
}

#[test]
fn a_branch_reaches_128_kib_each_way() {
    let forward = |words: u32| format!("s_branch .Lfar\n.fill {words}, 4\n.Lfar:\n");
    let backward = |words: u32| format!(".Lfar:\n.fill {words}, 4\ns_branch .Lfar\n");
    for source in [forward, backward] {
        assemble("gfx942", &source(32767), &[]).1.succeeds();
        assemble("gfx942", &source(32768), &[]).1.exits(1).says("a branch reaches 128 KiB");
    }
}

#[test]
fn a_distance_to_a_later_subsection_is_unknown_after_a_gap() {
    let code = "first:\n.text 1\nsecond:\n.text\nv_unheard_of\n.rodata\n";
    let source = code.to_owned() + &kernel("k", ".amdhsa_kernarg_size second - first");
    assemble("gfx1100", &source, &["--allow=all", "--allow=unknown-instruction"]).1.exits(1).says("unknown-size");
}
