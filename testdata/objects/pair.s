// Two kernels with full metadata, for any processor without AGPRs. `--defsym` can change what LDS and VGPRS give.
.ifndef LDS
LDS = 4096
.endif
.ifndef VGPRS
VGPRS = 24
.endif

.macro kernel name, lds, vgprs
.text
.globl \name
.p2align 8
.type \name,@function
\name:
    s_endpgm
.rodata
.p2align 6
.amdhsa_kernel \name
    .amdhsa_group_segment_fixed_size \lds
    .amdhsa_kernarg_size 12
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_vgpr \vgprs
    .amdhsa_next_free_sgpr 10
.end_amdhsa_kernel
.endm

.macro metadata lds, vgprs, wave
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: first
    .symbol: first.kd
    .kernarg_segment_size: 12
    .kernarg_segment_align: 8
    .group_segment_fixed_size: \lds
    .private_segment_fixed_size: 0
    .wavefront_size: \wave
    .sgpr_count: 16
    .vgpr_count: \vgprs
    .vgpr_spill_count: 3
    .max_flat_workgroup_size: 256
    .args:
      - {.name: out, .offset: 0, .size: 8, .value_kind: global_buffer}
      - {.name: count, .offset: 8, .size: 4, .value_kind: by_value}
  - .name: second
    .symbol: second.kd
    .kernarg_segment_size: 12
    .kernarg_segment_align: 4
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: \wave
    .sgpr_count: 16
    .vgpr_count: 62
    .max_flat_workgroup_size: 256
    .args:
      - {.offset: 0, .size: 12, .value_kind: by_value}
.end_amdgpu_metadata
.endm

kernel first, LDS, VGPRS
kernel second, 0, 62
WAVE = 64 + 32 * (.amdgcn.gfx_generation_number >= 10)
.altmacro
metadata %LDS, %VGPRS, %WAVE
