.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_code_object_version 5 // amdhsa: allow-file(unused-registers)

// Work-items in a group.
.set THREADS, 256
TILE = THREADS * 4
.set VGPRS, 64
.set VGPRS, VGPRS * 2

// Clears a run of registers.
.macro clear first, count=2
  .set at, \first
  .rept \count
    v_mov_b32 v[at], 0
    .set at, at + 1
  .endr
.endm

.text
.globl scale
.p2align 8
.type scale,@function
scale:
  s_load_b64 s[4:5], s[0:1], 0
  clear 4, 3
.if THREADS > 512
  s_barrier
  s_nop 0
.else
  s_mov_b32 s6, TILE
.endif
1:
  s_cbranch_execz 1b
  s_branch .Ldone
.Ldone:
  s_endpgm
.size scale, . - scale

.rodata
.p2align 6
.amdhsa_kernel scale
  .amdhsa_kernarg_size 12
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_group_segment_fixed_size TILE * 2
  .amdhsa_next_free_vgpr VGPRS
  .amdhsa_next_free_sgpr 16
  .amdhsa_system_vgpr_workitem_id 1
  .amdhsa_workgroup_processor_mode 1
  .amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx1100
amdhsa.kernels:
  - .name: scale
    .symbol: scale.kd
    .kernarg_segment_size: 12
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 2048
    .private_segment_fixed_size: 0
    .wavefront_size: 32
    .sgpr_count: 18
    .vgpr_count: 128
    .max_flat_workgroup_size: 256
    .uses_dynamic_stack: false
    .workgroup_processor_mode: 1
    .args:
      - { .name: data, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
      - .name: factor
        .offset: 8
        .size: 4
        .value_kind: by_value
...
.end_amdgpu_metadata
