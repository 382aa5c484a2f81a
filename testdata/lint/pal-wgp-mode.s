// expect: warning pal-wgp-mode --mattr=+cumode
// why: Code for CU mode is launched in WGP mode.
.amdgcn_target "amdgcn-amd-amdpal--gfx1100"
.amdgpu_pal_metadata
amdpal.version: [3, 0]
amdpal.pipelines:
  - .hardware_stages: {.cs: {.wgp_mode: true}}
.end_amdgpu_pal_metadata
