//! The benchmark's sources. Each is a function of its size, and llvm-mc 22 assembles all but `flood`.

use std::fmt::Write;

pub const PROCESSOR: &str = "gfx1100";

fn header() -> String {
    format!(".amdgcn_target \"amdgcn-amd-amdhsa--{PROCESSOR}\"\n.amdhsa_code_object_version 5\n")
}

fn repeated(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

fn name(index: usize) -> String {
    format!("tile_{:016x}", (index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

fn kernel(index: usize, code: &str, last_directive: &str) -> String {
    let (name, lds, vgprs) = (name(index), 256 * (index % 64), 128 + index % 64);
    format!(
        ".text\n.globl {name}\n.p2align 8\n.type {name},@function\n{name}:\n{code}  s_endpgm\n.Lend{index}:\n\
         .rodata\n.p2align 6\n.amdhsa_kernel {name}
  .amdhsa_group_segment_fixed_size {lds}
  .amdhsa_private_segment_fixed_size 0
  .amdhsa_kernarg_size 40
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_wavefront_size32 1
  .amdhsa_uses_dynamic_stack 0
  .amdhsa_system_sgpr_workgroup_id_y 1
  .amdhsa_system_sgpr_workgroup_id_z 1
  .amdhsa_system_vgpr_workitem_id 2
  .amdhsa_next_free_vgpr {vgprs}
  .amdhsa_next_free_sgpr 72
  .amdhsa_float_round_mode_32 0
  .amdhsa_float_denorm_mode_32 3
  .amdhsa_ieee_mode 0
  .amdhsa_memory_ordered 1
  {last_directive}\n.end_amdhsa_kernel\n"
    )
}

const PLAIN: &str = ".amdhsa_forward_progress 0";

fn metadata(count: usize) -> String {
    let arguments = repeated(5, |index| {
        format!(
            "      - .name: p{index}\n        .offset: {}\n        .size: 8\n        .value_kind: global_buffer\n        .address_space: global\n",
            8 * index
        )
    });
    let entries = repeated(count, |index| {
        let (name, lds) = (name(index), 256 * (index % 64));
        format!(
            "  - .name: {name}\n    .symbol: {name}.kd\n    .kernarg_segment_size: 40\n    .kernarg_segment_align: 8
    .group_segment_fixed_size: {lds}\n    .private_segment_fixed_size: 0\n    .wavefront_size: 32\n    .sgpr_count: 74
    .vgpr_count: 128\n    .max_flat_workgroup_size: 128\n    .args:\n{arguments}"
        )
    });
    format!(".amdgpu_metadata\n---\namdhsa.version: [1, 2]\namdhsa.kernels:\n{entries}...\n.end_amdgpu_metadata\n")
}

pub fn bare_kernels(count: usize) -> String {
    header() + &repeated(count, |index| kernel(index, "", PLAIN))
}

pub fn described_kernels(count: usize) -> String {
    bare_kernels(count) + &metadata(count)
}

fn code(count: usize) -> String {
    repeated(count, |line| {
        let (low, high) = (line * 7 % 56, 64 + line * 5 % 56);
        match line % 5 {
            0 => format!("  global_load_b64 v[{low}:{low}+1], v{high}, s[8:9] offset:{}\n", line % 128 * 8),
            1 => format!("  v_fmac_f32 v[SUM+{low}], v{low}, v[SUM]    ; one step of the dot product\n"),
            2 => format!("  s_lshl_b32 s{0}, s{0}, 2\n", 10 + low),
            3 => format!("  ds_store_b32 v{low}, v{high} offset:{}    // to the tile\n", line % 64 * 4),
            _ => "  s_waitcnt vmcnt(0)\n".to_owned(),
        }
    })
}

pub fn instructions(count: usize) -> String {
    header() + "SUM = 64\n" + &kernel(0, &code(count), PLAIN) + &metadata(1)
}

/// A directive needs the size of the code.
pub fn sized_instructions(count: usize) -> String {
    let prefetch = format!(".amdhsa_inst_pref_size ((.Lend0 - {}) >> 7) & 1", name(0));
    header() + "SUM = 64\n" + &kernel(0, &code(count), &prefetch) + &metadata(1)
}

pub fn macro_calls(count: usize) -> String {
    let definition = ".macro blend out, in, gap=1
  .if (\\in & 3) == 3
    v_max_f32 v[\\out], v[\\in], v[\\out + \\gap]
  .else
    v_sub_f32 v[\\out + 2], v[\\in], v[\\out]
  .endif
.endm
round = 0\n";
    let calls = format!(".rept {count}\n  blend (round % 96), (round * 5 & 63)\n  round = round + 1\n.endr\n");
    header() + definition + &kernel(0, &calls, PLAIN) + &metadata(1)
}

/// Each symbol is defined by the next.
pub fn forward_symbols(count: usize) -> String {
    let mut text = header() + &kernel(0, "", ".amdhsa_forward_progress link0 & 1") + &metadata(1);
    (0..count).for_each(|index| _ = writeln!(text, "link{index} = link{} + 1", index + 1));
    text + &format!("link{count} = 0\n")
}

pub fn flood(count: usize) -> String {
    header() + &repeated(count, |line| format!("  v_mov_b32 v[missing{line}], 0\n"))
}

pub fn pal_functions(count: usize) -> String {
    let code = repeated(count, |index| {
        format!(".type {0},@function\n{0}:\n  v_mov_b32 v1, 0\n  s_setpc_b64 s[30:31]\n", name(index))
    });
    let functions = repeated(count, |index| {
        format!(
            "      {}:\n        .stack_frame_size_in_bytes: 16\n        .sgpr_count: 34\n        .vgpr_count: 8\n",
            name(index)
        )
    });
    format!(
        ".amdgcn_target \"amdgcn-amd-amdpal--{PROCESSOR}\"\n{code}.amdgpu_pal_metadata\n---\namdpal.version: [3, 0]\n\
         amdpal.pipelines:\n  - .shader_functions:\n{functions}...\n.end_amdgpu_pal_metadata\n"
    )
}
