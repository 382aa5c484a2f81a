// What stands in the way to `.registers` is replaced.
.amdgcn_target "amdgcn-amd-amdpal--gfx900"
.amdgpu_pal_metadata
amdpal.version: [2, 6]
amdpal.pipelines: {.name: lost}
.end_amdgpu_pal_metadata
