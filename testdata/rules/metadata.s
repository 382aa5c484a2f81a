// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
LDS = 1024

.amdhsa_kernel copies
  .amdhsa_private_segment_fixed_size 16
  .amdhsa_system_sgpr_private_segment_wavefront_offset 1
  .amdhsa_group_segment_fixed_size LDS
  .amdhsa_kernarg_size 16
  .amdhsa_next_free_vgpr 8
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.irp name, arguments, hidden, keys, twin, large
  .amdhsa_kernel \name
    .amdhsa_next_free_vgpr 256
    .amdhsa_next_free_sgpr 8
  .end_amdhsa_kernel
.endr

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx1100       //~ warning metadata-mismatch
custom.config: {anything: 1}
amdhsa.kernels:
  - .name: copies                               //~ warning undeclared-arguments
    .private_segment_fixed_size: 0              //~ error metadata-mismatch
    .group_segment_fixed_size: LDS              //~ warning nonportable-metadata
    .kernarg_segment_size: 8                    //~ warning metadata-mismatch
    .uses_dynamic_stack: true                   //~ warning metadata-mismatch
    .vgpr_count: 64                             //~ warning metadata-register-count
  - .name: arguments
    .kernarg_segment_align: 12                  //~ warning metadata-value
    .args:
      - {.offset: 0, .size: 4, .value_kind: by_value}
      - {.offset: 4, .size: 8, .value_kind: global_buffer}      //~ note misaligned-argument
      - {.offset: 8, .size: 4, .value_kind: by_value}           //~ error overlapping-arguments
      - {.offset: 16, .size: 4, .value_kind: global_buffer}     //~ warning argument-size
  - .name: hidden
    .args:
      - {.size: 4, .value_kind: by_value}
      - {.offset: 8, .value_kind: hidden_block_count_x}
      - {.offset: 16, .value_kind: hidden_global_offset_x}      //~ warning hidden-argument-offset
  - .name: keys
    .is_const: true                             //~ warning unknown-metadata-key
    .tile_shape: wide                           //~ note unknown-metadata-key
    .kind: start                                //~ warning metadata-value
    .vec_type_hint: float4;cut                  //~ warning assembler-text-in-metadata
    .device_enqueue_symbol: "a;b//c"
    .cluster_dims: [0, 0, 0]                    //~ warning code-object-version
  - .name: keys                                 //~ error duplicate-kernel-name
    .symbol: twin.kd
    .max_flat_workgroup_size: 0                 //~ error workgroup-size
  - .name: large
    .max_flat_workgroup_size: 1024              //~ warning unlaunchable-workgroup
    .private_segment_fixed_size: 0
.end_amdgpu_metadata
