// Every way in which code and data refer to each other, written so that instructions may be added anywhere.
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
.amdhsa_code_object_version 5

.macro address register, symbol, kind=rel32
.Lbase\@: s_getpc_b64 s[\register:\register+1]
    s_add_u32 s[\register], s[\register], \symbol@\kind@lo+(.-.Lbase\@)
    s_addc_u32 s[\register+1], s[\register+1], \symbol@\kind@hi+(.-.Lbase\@)
.endm

.text
.type helper,@function
helper:
    address 6, counter
    s_setpc_b64 s[30:31]
.size helper, .-helper

.p2align 8
.globl caller
.type caller,@function
caller:
    s_load_dwordx4 s[8:11], s[0:1], 0
    s_add_u32 s2, s0, 16
    s_addc_u32 s3, s1, 0
    s_load_dword s12, s[2:3], 0
    address 4, helper
    s_swappc_b64 s[30:31], s[4:5]
    address 4, squares
    address 4, shared, gotpcrel32
.Lloop:
    s_sub_u32 s10, s10, 1
    s_cbranch_scc0 .Lloop
    s_endpgm
.size caller, .-caller

.p2align 8
.globl jumper
.type jumper,@function
jumper:
    // A table among the instructions. Its second word looks like a branch.
.Lload: s_getpc_b64 s[4:5]
    s_add_u32 s4, s4, .Ltable-.Lload-4
    s_addc_u32 s5, s5, 0
    s_load_dwordx2 s[8:9], s[4:5], 0
.Lback:
    s_cbranch_scc0 .Lsigned
    // A long jump that subtracts.
.Lsubtract: s_getpc_b64 s[4:5]
    s_sub_u32 s4, s4, .Lsubtract+4-.Lback
    s_subb_u32 s5, s5, 0
    s_setpc_b64 s[4:5]
    // One that works in either direction.
.Lsigned: s_getpc_b64 s[4:5]
    s_add_i32 s6, .Lend-.Lsigned-8, 4
    s_cmp_ge_i32 s6, 0
    s_cbranch_scc1 .Lforward
    s_abs_i32 s6, s6
    s_sub_u32 s4, s4, s6
    s_subb_u32 s5, s5, 0
    s_setpc_b64 s[4:5]
.Lforward:
    s_add_u32 s4, s4, s6
    s_addc_u32 s5, s5, 0
    s_setpc_b64 s[4:5]
.Lend:
    s_endpgm
.Ltable:
    .long 1, 0xbf82fffd
.size jumper, .-jumper

.rodata
.p2align 6
.amdhsa_kernel caller
    .amdhsa_kernarg_size 20
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_vgpr 4
    .amdhsa_next_free_sgpr 34
    .amdhsa_accum_offset 4
.end_amdhsa_kernel
.amdhsa_kernel jumper
    .amdhsa_next_free_vgpr 4
    .amdhsa_next_free_sgpr 10
    .amdhsa_accum_offset 4
.end_amdhsa_kernel
.type squares,@object
squares:
    .long 0, 1, 4, 9
.size squares, 16
.Lgreeting:
    .asciz "it's \"here\"\n"

.data
.p2align 3
.globl shared
.type shared,@object
shared:
    .quad helper, .Lgreeting
.size shared, 16

.section .bss,"aw",@nobits
.p2align 2
.type counter,@object
counter:
    .zero 4
.size counter, 4

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: caller
    .symbol: caller.kd
    .kernarg_segment_size: 20
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 40
    .vgpr_count: 4
    .max_flat_workgroup_size: 256
    .args:
      - {.name: out, .offset: 0, .size: 8, .value_kind: global_buffer}
      - {.offset: 8, .size: 8, .value_kind: by_value}
      - {.offset: 16, .size: 4, .value_kind: hidden_block_count_x}
  - .name: jumper
    .symbol: jumper.kd
    .kernarg_segment_size: 0
    .kernarg_segment_align: 4
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 16
    .vgpr_count: 4
    .max_flat_workgroup_size: 256
.end_amdgpu_metadata
