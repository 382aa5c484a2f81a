.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
THREADS = 64
.amdhsa_kernel first
	.amdhsa_next_free_vgpr 8
	.amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdhsa_kernel second
	.amdhsa_next_free_vgpr 8
	.amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdhsa_kernel third
	.amdhsa_next_free_vgpr 8
	.amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
.amdgpu_metadata
---
# The launcher relies on this order.
amdhsa.kernels:
- .args:
  - .value_kind: by_value   ; a count
    .size: 4
  - {.value_kind: global_buffer}   // the data
  .name: first # as in the header
  .max_flat_workgroup_size: THREADS * 2
  .workgroup_processor_mode: true

- .name: second
  .args:
    - .value_kind: global_buffer
...
.end_amdgpu_metadata
