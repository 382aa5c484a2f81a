.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.data
buffer: .long 0
.rodata
entry: .long .Lmissing
  .long entry - buffer
  .long outside * 2
  .short entry
  .long entry@rel32
  .long size@rel32@lo
  .byte size
  .reloc 0, R_AMDGPU_ABS46, entry
size = 300
