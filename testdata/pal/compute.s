// A compute shader with 2.x metadata. The registers are those that llc gives one with these resources.
.amdgcn_target "amdgcn-amd-amdpal--gfx1100"

.text
.globl _amdgpu_cs_main
.p2align 8
.type _amdgpu_cs_main,@function
_amdgpu_cs_main:
  v_mov_b32 v40, s30
  s_endpgm

.amdgpu_pal_metadata
---
amdpal.version: [2, 6]
amdpal.pipelines:
  - .hardware_stages:
      .cs:
        .entry_point: _amdgpu_cs_main
        .scratch_memory_size: 48
        .sgpr_count: 31
        .vgpr_count: 41
    .registers:
      0x2e00 (COMPUTE_DISPATCH_INITIATOR): 0x8000
      0x2e12 (COMPUTE_PGM_RSRC1): 0xe02f0005
      0x2e13 (COMPUTE_PGM_RSRC2): 0x18001
...
.end_amdgpu_pal_metadata
