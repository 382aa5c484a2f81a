.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.include "kernel.inc"
kernel wide, 1024
