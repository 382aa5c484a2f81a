// Distances across instructions and padding reach descriptors and conditions.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"

.text
.p2align 8
k:
  s_mov_b32 s0, 1000
  v_add_f32 v0, v1, s0
.Lmiddle:
.if .Lmiddle - k == 16
  vgprs = 40
.else
  vgprs = 8
.endif
  s_add_u32 s0, s0, .Lmiddle - k
.p2align 5
  global_store_b32 v0, v1, s[0:1]
.fill 40, 4, 0xbf800000
  s_endpgm
.Lend:

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_group_segment_fixed_size .Lend - k
  .amdhsa_private_segment_fixed_size .Llast - .Lend
  .amdhsa_next_free_vgpr vgprs
  .amdhsa_next_free_sgpr 8
  .amdhsa_inst_pref_size (.Lend - k + 127) / 128
.end_amdhsa_kernel

.text
  v_fma_f32 v0, 1.5, v1, v2
.Llast:
