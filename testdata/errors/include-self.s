.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.include "include-self.s"
