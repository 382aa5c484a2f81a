.amdgcn_target "amdgcn-amd-amdpal--gfx1030"
.amd_amdgpu_isa "amdgcn-amd-amdpal--gfx900"
.amd_amdgpu_pal_metadata 0x2e12
.amd_amdgpu_pal_metadata 0x2e12, -1
.amd_amdgpu_pal_metadata 0x2e12, LATE
LATE = 1
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 1
.end_amdhsa_kernel
.amdgpu_pal_metadata
amdpal.pipelines: [{.registers: {COMPUTE_PGM_RSRC1: 0}}]
.end_amdgpu_pal_metadata
