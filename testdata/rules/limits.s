// amdhsa: allow-file(incomplete-metadata)
.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"

.amdhsa_kernel greedy
  .amdhsa_private_segment_fixed_size 300000     //~ error scratch-limit
  .amdhsa_system_sgpr_private_segment_wavefront_offset 1
  .amdhsa_system_vgpr_workitem_id 3             //~ error register-limit
  .amdhsa_shared_vgpr_count 1                   //~ warning unsupported-wave-size
  .amdhsa_group_segment_fixed_size 65537        // amdhsa: allow(lds-limit)
  // amdhsa: allow(register-limit)
  .amdhsa_next_free_vgpr 300
  .amdhsa_next_free_sgpr 8                      // amdhsa: allow(no-such-rule) //~ warning unknown-rule
.end_amdhsa_kernel
