.amdgcn_target "amdgcn-amd-amdpal--gfx1100"
_amdgpu_cs_main:
  s_endpgm
end_of_cs:

// In compiler output, a part that only falls through to an epilogue has the size 0.
.pushsection .AMDGPU.csdata
.popsection
_amdgpu_gs_main:
.size _amdgpu_gs_main, 0

_amdgpu_hs_main:
_amdgpu_ps_main:
  v_mov_b32 v40, 0 //~ error pal-allocation
.size _amdgpu_hs_main, 4
.size _amdgpu_ps_main, 4

.amdgpu_pal_metadata
amdpal.version: [3, 0]
amdpal.pipelines:
  - .hardware_stages:
      .cs: {.vgpr_count: 1}
      .gs: {.vgpr_count: 1}
      .hs: {.vgpr_count: 1}
      .ps: {.vgpr_count: 41}
.end_amdgpu_pal_metadata
