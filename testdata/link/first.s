// Each piece of data holds its own number, so that a test can tell where a pointer leads.
.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
.amdhsa_code_object_version 5

.text
.globl first
.p2align 8
.type first,@function
first:
    s_getpc_b64 s[0:1]
    s_add_u32 s0, s0, table@rel32@lo+4
    s_addc_u32 s1, s1, table@rel32@hi+12
    s_getpc_b64 s[0:1]
    s_add_u32 s0, s0, counter@gotpcrel32@lo+4
    s_addc_u32 s1, s1, counter@gotpcrel32@hi+12
    s_branch exit

.section .text.exit,"axG",@progbits,only_a_signature,comdat
.p2align 2
exit:
    s_endpgm

.section .rodata.table,"a",@progbits
.hidden table
.globl table
table: .long 1

.section .rodata.shared,"aG",@progbits,shared,comdat
.weak shared
shared: .long 2

.data
.weak replaced, absent
replaced: .long 99
.p2align 3
.globl pointers
pointers: .quad table, counter, shared, replaced, .Lprivate + 4, absent, scratch, zeros, __init_array_start, __init_array_end
.Lprivate: .long 0, 5

.comm scratch, 16, 3
.section .bss.zeros,"aw",@nobits
zeros: .zero 1 << 20

.section .init_array,"aw",@init_array
.p2align 3
.quad shared
.section .init_array.200,"aw",@init_array
.p2align 3
.quad table

.rodata
.p2align 6
.amdhsa_kernel first
    .amdhsa_next_free_vgpr 8
    .amdhsa_next_free_sgpr 8
    .amdhsa_float_denorm_mode_32 3
.end_amdhsa_kernel
