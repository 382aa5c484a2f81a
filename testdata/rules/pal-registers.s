.amdgcn_target "amdgcn-amd-amdpal--gfx900"
RSRC2 = 0x80
.globl _amdgpu_cs_main, _amdgpu_ps_main, helper
_amdgpu_cs_main:
  v_mov_b32 v8, 0 //~ error pal-allocation
  s_mov_b32 s5, 0 //~ warning pal-allocation
_amdgpu_ps_main:
  v_mov_b32 v3, 0
helper:
  v_mov_b32 v40, 0 //~ warning pal-allocation

.amd_amdgpu_pal_metadata 0x2e12, 0x100000000 //~ error pal-value
.amdgpu_pal_metadata //~ warning pal-replaced-block
amdpal.pipelines:
  - .hardware_stages:
      .cs:
        .sgpr_count: 4
        .lds_size: 1024 //~ warning pal-mismatch
        .scratch_memory_size: 16 //~ warning pal-mismatch
        .wavefront_size: 32 //~ error pal-schema
      .ps:
        .vgpr_count: 5 //~ error pal-allocation
        .sgpr_count: 8 //~ warning pal-allocation
      .vs: //~ warning pal-entry-point
        .entry_point: _amdgpu_vs_main
        .vgpr_count: 9999 //~ error pal-allocation
        .ieee_mode: true //~ warning pal-version
      .gs: {} //~ warning pal-entry-point
    .shader_functions:
      helper: {.vgpr_count: 32}
      helpr: {.vgpr_count: 32} //~ warning pal-entry-point
    .registers:
      0x2e12 (COMPUTE_PGM_RSRC2): 1 //~ warning pal-register-name
      0x2e13: RSRC2 //~ warning pal-value
      0x2c0a: 0x3c0 //~ warning pal-repeated-register
      0x2c0a (SPI_SHADER_PGM_RSRC1_PS): 0x40
      0x2c0bh: 0 //~ warning pal-register-name
      0xa1b3: NOWHERE //~ error pal-value
      0xa1b4: 0x100000000 //~ error pal-value
      0xa08f: -1 //~ warning pal-value
      0xa316 (A_NAME_THAT_IS_NOT_KNOWN_HERE): 0
.end_amdgpu_pal_metadata
