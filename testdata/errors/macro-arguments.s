.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.macro load target:req, offset=0
.endm
load
load v0, 4, 8
load v0, ofset=4
laod v0
