.amdgcn_target "amdgcn-amd-amdpal--gfx1100"
_amdgpu_cs_main:
  v_mov_b32 v7, 0
  v_mov_b32 v8, 0 //~ error pal-allocation

.amdgpu_pal_metadata
amdpal.version: [3, 0]
amdpal.pipelines:
  - .type: CS //~ error pal-schema
    .a_key_of_some_front_end: [1, {a: b}]
    .internal_pipeline_hash: [1, 2, 3] //~ error pal-schema
    .compute_registers:
      .tidig_comp_cnt: 4 //~ error pal-schema
      .tgid_x_en: yes //~ error pal-schema
      .tgid_y_en: 1
    .hardware_stages:
      .xs: {} //~ warning pal-schema
      .cs:
        .vgpr_count: 8
        .vgpr_limt: 256 //~ warning pal-schema
        .tgid_z_en: true //~ warning pal-schema
        .lds_size: 1200 //~ warning pal-allocation
        .float_mode: 256 //~ error pal-schema
        .wgp_mode: true
    .registers:
      0x2e15: 8 //~ warning pal-version
      0xa316: 14 //~ note pal-version
.end_amdgpu_pal_metadata
