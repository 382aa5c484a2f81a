// examples/saxpy.s after two careless edits: the result has moved to v9, and the wait lets one load stay in flight.
// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_code_object_version 5

.text
.globl saxpy
.p2align 8
.type saxpy,@function
saxpy:
    s_load_b128 s[4:7], s[0:1], 0x0         // x, y
    s_load_b64 s[8:9], s[0:1], 0x10         // a, n
    v_lshl_add_u32 v0, s2, 8, v0            // i
    s_waitcnt lgkmcnt(0)
    v_cmpx_gt_u32_e32 s9, v0
    s_cbranch_execz .Ldone
    v_lshlrev_b32_e32 v0, 2, v0
    global_load_b32 v1, v0, s[4:5]
    global_load_b32 v9, v0, s[6:7]
    s_waitcnt vmcnt(1)
    v_fmac_f32_e32 v9, s8, v1
    global_store_b32 v0, v9, s[6:7]
.Ldone:
    s_endpgm
.size saxpy, . - saxpy

.rodata
.p2align 6
.amdhsa_kernel saxpy
    .amdhsa_kernarg_size 24
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_vgpr 3
    .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
    .amdhsa_wavefront_size32 1
    .amdhsa_workgroup_processor_mode 1
    .amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel

.amdgpu_metadata
---
amdhsa.kernels:
  - .name: saxpy
    .reqd_workgroup_size: [256, 1, 1]
    .args:
      - { .name: x, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: y, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: a, .size: 4, .value_kind: by_value }
      - { .name: n, .size: 4, .value_kind: by_value }
...
.end_amdgpu_metadata
