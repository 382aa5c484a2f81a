// tiles.s with its metadata written out, as llvm-mc needs it.
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"
.include "tile.inc"

tile_descriptor 16
tile_descriptor 32

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx90a:xnack-
amdhsa.kernels:
  - .name: tile16
    .symbol: tile16.kd
    .kernarg_segment_size: 40
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 1024
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 22
    .vgpr_count: 20
    .max_flat_workgroup_size: 256
    .reqd_workgroup_size: [16, 16, 1]
    .uses_dynamic_stack: false
    .args:
      - { .name: flags, .offset: 0, .size: 2, .value_kind: by_value }
      - { .name: out, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: rows, .offset: 16, .size: 4, .value_kind: by_value }
      - { .offset: 24, .size: 4, .value_kind: hidden_block_count_x }
      - { .offset: 36, .size: 2, .value_kind: hidden_group_size_x }
  - .name: tile32
    .symbol: tile32.kd
    .kernarg_segment_size: 40
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 4096
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 22
    .vgpr_count: 36
    .max_flat_workgroup_size: 256
    .reqd_workgroup_size: [32, 8, 1]
    .uses_dynamic_stack: false
    .args:
      - { .name: flags, .offset: 0, .size: 2, .value_kind: by_value }
      - { .name: out, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .name: rows, .offset: 16, .size: 4, .value_kind: by_value }
      - { .offset: 24, .size: 4, .value_kind: hidden_block_count_x }
      - { .offset: 36, .size: 2, .value_kind: hidden_group_size_x }
...
.end_amdgpu_metadata
