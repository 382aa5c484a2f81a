.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.macro twice
  twice
  twice
.endm
twice
