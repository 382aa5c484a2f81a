.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.warning "untested on this processor"
.if .amdgcn.gfx_generation_number != 9
  .error "this kernel is for gfx9"
.endif
