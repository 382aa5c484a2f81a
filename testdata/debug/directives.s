// Every kind of line and frame directive.
.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
.cfi_sections .eh_frame, .debug_frame
.file "lines.cl"
.file 1 "src/lines.cl"
.file 2 "/usr/include" "header.h"
.file 3 "plain.h"

.text
.type f,@function
f:
    .cfi_startproc
    .cfi_return_column 17
    .loc 1 10 2 prologue_end
    s_nop 0
    .cfi_def_cfa s32, 8
    .cfi_offset v0, 16
    .cfi_offset 33, -8
    .cfi_offset 17, 4
    .loc 2 7 0 is_stmt 0 discriminator 3
    .loc 2 8
    s_nop 0
    .cfi_remember_state
    .cfi_adjust_cfa_offset 4
    .cfi_rel_offset s64, 20
    .cfi_val_offset a1, -4
    .cfi_register pc, s30
    .cfi_escape 0x0f, 0x04, 0x30, 0x36, 0xe9, 0x02
    .loc 3 1000 4 is_stmt 1 basic_block isa 1
    .p2align 10
    s_nop 0
    .cfi_restore_state
    .cfi_restore 17
    .cfi_restore v0
    .cfi_same_value exec
    .cfi_def_cfa_register 65
    .cfi_def_cfa_offset 12
    .cfi_llvm_def_aspace_cfa 64, 0, 6
    .loc 1 11 0 epilogue_begin
    .long 0xbf810000
    .cfi_endproc

.section .text.g,"ax",@progbits
g:
    .cfi_startproc simple
    .cfi_signal_frame
    .cfi_return_column 17
    .cfi_personality 0x1b, f
    .cfi_lsda 0x1b, g
    .cfi_undefined 16
    .loc 1 20
    s_endpgm
    .loc 1 21
    .cfi_endproc
