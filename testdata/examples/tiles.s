// A family of kernels from one macro. Their blocks are merged, and each sees the symbols as they were at its place.
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"
.include "tile.inc"

.irp side, 16, 32
    tile_descriptor \side
    .amdgpu_metadata
    amdhsa.kernels:
      - .name: tile\side
        .group_segment_fixed_size: TILE_BYTES
        .reqd_workgroup_size: [\side, 256 / \side, 1]
        .args:
          - { .name: flags, .size: 2, .value_kind: by_value }
          - { .name: out, .value_kind: global_buffer, .address_space: global }
          - { .name: rows, .size: 4, .value_kind: by_value }
          - { .value_kind: hidden_block_count_x }
          - { .value_kind: hidden_group_size_x }
    .end_amdgpu_metadata
.endr
