.amdgcn_target "amdgpu11.00-amd-amdhsa-unknown-gfx1100"
.amdgpu_info k
  .amdgpu_flags 0
.text
