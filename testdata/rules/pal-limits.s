.amdgcn_target "amdgcn-amd-amdpal--gfx900"
.amdgpu_pal_metadata
amdpal.version: [3, 0]
amdpal.pipelines:
  - .compute_registers:
      .dynamic_vgpr_en: true //~ warning pal-schema
    .hardware_stages:
      .cs:
        .threadgroup_dimensions: [32, 32, 2] //~ error pal-allocation
        .wgp_mode: true //~ warning pal-schema
        .wg_round_robin: false
        .ieee_mode: true
    .shader_functions:
      fits: {.vgpr_count: 256, .lds_size: 65536}
      too_large:
        .vgpr_count: 257 //~ error pal-allocation
        .sgpr_count: 200 //~ error pal-allocation
        .lds_size: 65540 //~ error pal-allocation
.end_amdgpu_pal_metadata
