.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_kernel first
	.amdhsa_next_free_vgpr 8
	.amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.kernels: // none yet
amdhsa.version: [1, 2]
.end_amdgpu_metadata
