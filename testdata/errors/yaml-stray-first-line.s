// A stray line must not take the place of the document.
.amdgcn_target "amdgcn-amd-amdpal--gfx900"
.amdgpu_pal_metadata
stray
amdpal.version: [2, 6]
.end_amdgpu_pal_metadata
