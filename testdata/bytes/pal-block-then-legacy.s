// The registers of a block go into a legacy note, with values that use the symbols of the PAL triple.
.amdgcn_target "amdgcn-amd-amdpal--gfx90a"
.amdgpu_pal_metadata
amdpal.pipelines: [{.name: lost, .registers: {0x2e12: 0xf0000, 0x2e13: -1}}]
.end_amdgpu_pal_metadata
v_mov_b32 v5, s3
v_accvgpr_write_b32 a2, v1
.amd_amdgpu_pal_metadata 0x10000027, .kernel.vgpr_count, 0x1000002e, .kernel.sgpr_count, 1, .kernel.agpr_count
.amd_amdgpu_pal_metadata 0x2e12, 0x100000001, 2, .option.machine_version_major * 100 + .option.machine_version_stepping
.ifdef .amdgcn.next_free_vgpr
.amd_amdgpu_pal_metadata 3, 3
.endif
