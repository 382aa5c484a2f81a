// A kernel whose code is data, with every directive that gives bytes. Its first word ends it.
.amdgcn_target "amdgcn-amd-amdhsa--gfx906:xnack-"
.amdhsa_code_object_version 5

.text
    .byte 1, 2, 3, 4
.globl words
.p2align 8
.type words,@function
words:
    .long 0xbf810000, .Lend - words, .Llater
.p2align 5
inner:
    .byte 7
.balign 8, 0x55
.p2align 6, 0
    .short -2
.p2alignw 3, 0x1234
.p2align 7, , 8
    .long 0xbf810000
.Lend:
.size words, .Lend - words
.Llater = 0x12345678

.rodata
.globl table
.type table,@object
table:
    .quad -1, 0x0102030405060708
    .octa 0x112233445566778899aabbccddeeff
    .float 1.5, -0.1, 16777217.000000001, inf, -nan
    .double 0.1, -2, nan
    .ascii "a\n" "b"
    .asciz "c", "\x41"
    .base64 "aGVsbG8="
    .uleb128 0, 127, 128, 624485, -1
    .sleb128 0, 63, 64, -64, -65, -123456
    .zero 3
    .space 2, 0xaa
    .ds.w 2
    .dcb.l 2, 0x01020304
    .fill 2, 3, 0x0a0b0c
    .fill 1, 8, 0x11223344
    .fill 2
    .org table + 160, 0xee
.size table, . - table

.p2align 6
.amdhsa_kernel words
    .amdhsa_next_free_vgpr 4
    .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel

.data
.weak counter
counter:
    .long 5

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {.name: words, .symbol: words.kd, .kernarg_segment_size: 0, .kernarg_segment_align: 4, .group_segment_fixed_size: 0,
     .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 14, .vgpr_count: 4, .max_flat_workgroup_size: 64}
.end_amdgpu_metadata
