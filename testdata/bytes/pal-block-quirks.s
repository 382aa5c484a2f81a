// The last block wins, the key that sorts last wins, and odd values and later pipelines stay as they are.
.amdgcn_target "amdgcn-amd-amdpal--gfx1030"
.amd_amdgpu_pal_metadata 0x2e12, 1
.amdgpu_pal_metadata
lost: 1
.end_amdgpu_pal_metadata
.amdgpu_pal_metadata
amdpal.pipelines:
  - .registers:
      0x2e12: 1
      0x2e12 (B): 2
      0x2e12 (A): 3
      0x2e13zz: -1
      0b11 (C): 0x100000000
      017 (D): symbol
      1.5: true
    .unknown: [a, {b: c}]
  - .registers: {0x2e12 (COMPUTE_PGM_RSRC1): 4}
.end_amdgpu_pal_metadata
