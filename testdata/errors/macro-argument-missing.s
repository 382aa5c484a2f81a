.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.macro copy to, from
  v_mov_b32 v[\to], v[\from]
.endm
.macro scale name, factor
  .rept 2
    \name = 4 * \factor
  .endr
.endm
  copy 1
  scale size
