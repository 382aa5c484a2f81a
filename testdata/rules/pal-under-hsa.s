.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdgpu_pal_metadata //~ warning pal-triple
amdpal.pipelines: {.name: lost} //~ error pal-schema
.end_amdgpu_pal_metadata
