// llvm-mc 22 strips assembler comments from the block before reading it as YAML, so none of them may reach the note.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_code_object_version 5

.text
.globl demo
.p2align 8
.type demo,@function
demo:
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel demo
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx1100
; a whole line
amdhsa.kernels:
  - .name: demo
    .symbol: demo.kd
    .kernarg_segment_size: 0
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 32
    .sgpr_count: 10 ; with VCC
    .vgpr_count: 8 // one block
    .max_flat_workgroup_size: 256 # eight waves
...
.end_amdgpu_metadata
