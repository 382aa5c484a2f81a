.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
.amd_amdgpu_pal_metadata 0x2e12, 0
