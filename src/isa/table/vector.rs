//! Vector arithmetic.

use super::*;

pub const ROWS: File = rows! {
    v_accvgpr_mov_b32 Vop1 Move (A1 <- A1) [SHORT_ONLY NO_SDWA NO_DPP] {GFX90A-GFX950: 0x52}
    v_accvgpr_read_b32 Vop3p Move (B32 <- A1) {GFX908-GFX950: 0x58}
    v_accvgpr_write_b32 Vop3p Move (A1 <- B32) {GFX908-GFX950: 0x59}
    v_add3_u32        Vop3 Alu (B32 <- B32 B32 B32) {GFX9: 0x1ff, GFX10|GFX13: 0x36d, GFX11-GFX12: 0x255}
    v_add_co_ci_u32   Vop2 Alu (B32 <- B32 B32 Mask) [CARRY_OUT CLAMP] {GFX10|GFX13: 0x28, GFX11-GFX12: 0x20}
    v_add_co_u32      Vop2 Alu (B32 <- B32 B32) [CARRY_OUT CLAMP] {GFX9: 0x19}
    v_add_co_u32      Vop3 Alu (B32 <- B32 B32) [CARRY_OUT CLAMP] {GFX10|GFX13: 0x30f, GFX11-GFX12: 0x300}
    v_add_f16         Vop2 Alu (F16 <- F16 F16) [CLAMP OMOD] {GFX8-GFX9: 0x1f, GFX10-GFX13: 0x32}
    v_add_f32         Vop2 Alu (F32 <- F32 F32) [CLAMP OMOD F32_ARITHMETIC] {GFX6-GFX7|GFX10-GFX13: 0x03, GFX8-GFX9: 0x01}
    v_add_f64         Vop3 Alu (F64 <- F64 F64) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x164, GFX8-GFX9: 0x280, GFX11: 0x327}
    v_add_f64         Vop2 Alu (F64 <- F64 F64) [CLAMP OMOD] {GFX12-GFX13: 0x02}
    v_add_i16         Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL] {GFX9: 0x29e}
    v_add_i32         Vop2 Alu (B32 <- B32 B32) [CARRY_OUT CLAMP] {GFX6-GFX7: 0x25}
    v_add_i32         Vop3 Alu (B32 <- B32 B32) [CLAMP] {GFX9: 0x29c}
    v_add_lshl_u32    Vop3 Alu (B32 <- B32 B32 B32) {GFX9: 0x1fe, GFX10|GFX13: 0x347, GFX11-GFX12: 0x247}
    v_add_max_i32     Vop3 Alu (B32 <- B32 B32 B32) [CLAMP] {GFX125: 0x25e}
    v_add_max_u32     Vop3 Alu (B32 <- B32 B32 B32) [CLAMP] {GFX125: 0x25f}
    v_add_min_i32     Vop3 Alu (B32 <- B32 B32 B32) [CLAMP] {GFX125: 0x260}
    v_add_min_u32     Vop3 Alu (B32 <- B32 B32 B32) [CLAMP] {GFX125: 0x261}
    v_add_nc_i16      Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL] {GFX10-GFX13: 0x30d}
    v_add_nc_i32      Vop3 Alu (B32 <- B32 B32) [CLAMP] {GFX10|GFX13: 0x37f, GFX11-GFX12: 0x326}
    v_add_nc_u16      Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL] {GFX10-GFX13: 0x303}
    v_add_nc_u32      Vop2 Alu (B32 <- B32 B32) [CLAMP] {GFX10-GFX13: 0x25}
    v_add_nc_u64      Vop2 Alu (B64 <- B64 B64) [CLAMP] {GFX125: 0x28}
    v_add_u16         Vop2 Alu (B16 <- B16 B16) [CLAMP] {GFX8-GFX9: 0x26}
    v_add_u32         Vop2 Alu (B32 <- B32 B32) [CARRY_OUT CLAMP] {GFX8: 0x19}
    v_add_u32         Vop2 Alu (B32 <- B32 B32) [CLAMP] {GFX9: 0x34}
    v_addc_co_u32     Vop2 Alu (B32 <- B32 B32 Mask) [CARRY_OUT CLAMP] {GFX9: 0x1c}
    v_addc_u32        Vop2 Alu (B32 <- B32 B32 Mask) [CARRY_OUT CLAMP] {GFX6-GFX7: 0x28, GFX8: 0x1c}
    v_alignbit_b32    Vop3 Alu (B32 <- B32 B32 B32) [NARROWS] {GFX6-GFX7: 0x14e, GFX8: 0x1ce}
    v_alignbit_b32    Vop3 Alu (B32 <- B32 B32 B32) [CLAMP OP_SEL NARROWS] {GFX9: 0x1ce, GFX10: 0x14e}
    v_alignbit_b32    Vop3 Alu (B32 <- B32 B32 B16) [CLAMP OP_SEL NARROWS] {GFX11-GFX13: 0x216}
    v_alignbyte_b32   Vop3 Alu (B32 <- B32 B32 B32) [NARROWS] {GFX6-GFX7: 0x14f, GFX8: 0x1cf}
    v_alignbyte_b32   Vop3 Alu (B32 <- B32 B32 B32) [CLAMP OP_SEL NARROWS] {GFX9: 0x1cf, GFX10: 0x14f}
    v_alignbyte_b32   Vop3 Alu (B32 <- B32 B32 B16) [CLAMP OP_SEL NARROWS] {GFX11-GFX13: 0x217}
    v_and_b16         Vop3 Alu (B16 <- B16 B16) {GFX11-GFX12: 0x362, GFX13: 0x367}
    v_and_b32         Vop2 Alu (B32 <- B32 B32) [NARROWS] {GFX6-GFX7|GFX10-GFX13: 0x1b, GFX8-GFX9: 0x13}
    v_and_or_b32      Vop3 Alu (B32 <- B32 B32 B32) [NARROWS] {GFX9: 0x201, GFX10|GFX13: 0x371, GFX11-GFX12: 0x257}
    v_ashr_i32        Vop2 Alu (B32 <- B32 B32) [NARROWS] {GFX6-GFX7: 0x17}
    v_ashr_i64        Vop3 Alu (B64 <- B64 B32) [ONE_SCALAR] {GFX6-GFX7: 0x163}
    v_ashr_pk_i8_i32  Vop3 Alu (B32 <- B32 B32 B32) [OP_SEL] {GFX950: 0x265}
    v_ashr_pk_i8_i32  Vop3 Alu (B16 <- B32 B32 B32) [OP_SEL] {GFX125-GFX13: 0x290}
    v_ashr_pk_u8_i32  Vop3 Alu (B32 <- B32 B32 B32) [OP_SEL] {GFX950: 0x266}
    v_ashr_pk_u8_i32  Vop3 Alu (B16 <- B32 B32 B32) [OP_SEL] {GFX125-GFX13: 0x291}
    v_ashrrev_i16     Vop2 Alu (B16 <- B16 B16) [REVERSED] {GFX8-GFX9: 0x2c}
    v_ashrrev_i16     Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL REVERSED] {GFX10: 0x308}
    v_ashrrev_i16     Vop3 Alu (B16 <- B16 B16) [REVERSED] {GFX11-GFX12: 0x33a, GFX13: 0x308}
    v_ashrrev_i32     Vop2 Alu (B32 <- B32 B32) [REVERSED NARROWS] {GFX6-GFX7|GFX10|GFX13: 0x18, GFX8-GFX9: 0x11, GFX11-GFX12: 0x1a}
    v_ashrrev_i64     Vop3 Alu (B64 <- B32 B64) [REVERSED ONE_SCALAR] {GFX8-GFX9: 0x291, GFX10: 0x301, GFX11-GFX120: 0x33e}
    v_ashrrev_i64     Vop3 Alu (B64 <- B32 B64) [REVERSED] {GFX125: 0x33e, GFX13: 0x301}
    v_bcnt_u32_b32    Vop2 Alu (B32 <- B32 B32) {GFX6-GFX7: 0x22}
    v_bcnt_u32_b32    Vop3 Alu (B32 <- B32 B32) {GFX8-GFX9: 0x28b, GFX10|GFX13: 0x364, GFX11-GFX12: 0x31e}
    v_bfe_i32         Vop3 Alu (B32 <- B32 B32 B32) [NARROWS] {GFX6-GFX7|GFX10: 0x149, GFX8-GFX9: 0x1c9, GFX11-GFX13: 0x211}
    v_bfe_u32         Vop3 Alu (B32 <- B32 B32 B32) [EXTRACTS] {GFX6-GFX7|GFX10: 0x148, GFX8-GFX9: 0x1c8, GFX11-GFX13: 0x210}
    v_bfi_b32         Vop3 Alu (B32 <- B32 B32 B32) [NARROWS] {GFX6-GFX7|GFX10: 0x14a, GFX8-GFX9: 0x1ca, GFX11-GFX13: 0x212}
    v_bfm_b32         Vop2 Alu (B32 <- B32 B32) {GFX6-GFX7: 0x1e}
    v_bfm_b32         Vop3 Alu (B32 <- B32 B32) {GFX8-GFX9: 0x293, GFX10: 0x363, GFX11-GFX13: 0x31d}
    v_bfrev_b32       Vop1 Alu (B32 <- B32) {GFX6-GFX7|GFX10-GFX13: 0x38, GFX8-GFX9: 0x2c}
    v_bitop3_b16      Vop3 Alu (B16 <- B16 B16 B16) [OP_SEL BITOP3] {GFX950|GFX125-GFX13: 0x233}
    v_bitop3_b32      Vop3 Alu (B32 <- B32 B32 B32) [BITOP3 NARROWS] {GFX950|GFX125-GFX13: 0x234}
    v_ceil_f16        Vop1 Alu (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x45, GFX10-GFX13: 0x5c}
    v_ceil_f32        Vop1 Alu (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x22, GFX8-GFX9: 0x1d}
    v_ceil_f64        Vop1 Alu (F64 <- F64) [CLAMP OMOD] {GFX7-GFX13: 0x18}
    v_clrexcp         Vop1 Control (<-) [NO_SDWA NO_DPP] {GFX6-GFX7|GFX10: 0x41, GFX8-GFX9: 0x35}
    v_cls_i32         Vop1 Alu (B32 <- B32) {GFX11-GFX13: 0x3b}
    v_clz_i32_u32     Vop1 Alu (B32 <- B32) {GFX11-GFX13: 0x39}
    v_cndmask_b16     Vop3 Select (B16 <- B16Signed B16Signed Mask) {GFX11-GFX13: 0x25d}
    v_cndmask_b32     Vop2 Select (B32 <- F32 F32 Mask) {GFX6-GFX9: 0x00, GFX10-GFX13: 0x01}
    v_cos_bf16        Vop1 Transcendental (BF16 <- BF16) [CLAMP OMOD OP_SEL NEW_MODIFIERS] {GFX125-GFX13: 0x7f}
    v_cos_f16         Vop1 Transcendental (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x4a, GFX10-GFX13: 0x61}
    v_cos_f32         Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x36, GFX8-GFX9: 0x2a}
    v_ctz_i32_b32     Vop1 Alu (B32 <- B32) {GFX11-GFX13: 0x3a}
    v_cubeid_f32      Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x144, GFX8-GFX9: 0x1c4, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x20c}
    v_cubema_f32      Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x147, GFX8-GFX9: 0x1c7, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x20f}
    v_cubesc_f32      Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x145, GFX8-GFX9: 0x1c5, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x20d}
    v_cubetc_f32      Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x146, GFX8-GFX9: 0x1c6, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x20e}
    v_div_fixup_f16   Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD] {GFX8: 0x1ef}
    v_div_fixup_f16   Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX9: 0x207, GFX10|GFX13: 0x35f, GFX11-GFX12: 0x254}
    v_div_fixup_f32   Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD NO_DPP] {GFX6-GFX7|GFX10: 0x15f, GFX8-GFX9: 0x1de, GFX11-GFX13: 0x227}
    v_div_fixup_f64   Vop3 Alu (F64 <- F64 F64 F64) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x160, GFX8-GFX9: 0x1df, GFX11-GFX13: 0x228}
    v_div_fixup_legacy_f16 Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD] {GFX9: 0x1ef}
    v_div_fmas_f32    Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD READS_VCC NO_DPP] {GFX6-GFX7|GFX10: 0x16f, GFX8-GFX9: 0x1e2, GFX11-GFX13: 0x237}
    v_div_fmas_f64    Vop3 Alu (F64 <- F64 F64 F64) [CLAMP OMOD READS_VCC] {GFX6-GFX7|GFX10: 0x170, GFX8-GFX9: 0x1e3, GFX11-GFX13: 0x238}
    v_div_scale_f32   Vop3 Alu (F32 <- F32 F32 F32) [CARRY_OUT CLAMP OMOD NO_DPP] {GFX6-GFX7|GFX10: 0x16d, GFX8-GFX9: 0x1e0, GFX11-GFX13: 0x2fc}
    v_div_scale_f64   Vop3 Alu (F64 <- F64 F64 F64) [CARRY_OUT CLAMP OMOD] {GFX6-GFX7|GFX10: 0x16e, GFX8-GFX9: 0x1e1, GFX11-GFX13: 0x2fd}
    v_dot2_bf16_bf16  Vop3 Dot (BF16 <- BF16x2 BF16x2 BF16) [OP_SEL] {GFX11-GFX120: 0x267}
    v_dot2_f16_f16    Vop3 Dot (F16 <- F16x2 F16x2 F16) [OP_SEL] {GFX11-GFX120: 0x266}
    v_dot2_f32_bf16   Vop3p Dot (F32 <- BF16x2 BF16x2 F32) [CLAMP OP_SEL NEG_AB NEG_C DPP] {GFX950|GFX11-GFX120: 0x1a}
    v_dot2_f32_f16    Vop3p Dot (F32 <- F16x2 F16x2 F32) [CLAMP OP_SEL NEG_AB NEG_C DPP] {GFX906-GFX950: 0x23, GFX1011|GFX103-GFX120: 0x13}
    v_dot2_i32_i16    Vop3p Dot (B32 <- B16x2 B16x2 B32) [CLAMP OP_SEL NEG_AB NEG_C] {GFX906-GFX950: 0x26, GFX1011|GFX103: 0x14}
    v_dot2_u32_u16    Vop3p Dot (B32 <- B16x2 B16x2 B32) [CLAMP OP_SEL NEG_AB NEG_C] {GFX906-GFX950: 0x27, GFX1011|GFX103: 0x15}
    v_dot2acc_f32_f16 Vop2 Dot (F32 <- F16x2 F16x2) [READS_RESULT SHORT_ONLY] {GFX110-GFX115: 0x02}
    v_dot2c_f32_bf16  Vop2 Dot (F32 <- BF16x2 BF16x2) [READS_RESULT CLAMP OMOD NO_SDWA] {GFX950: 0x16}
    v_dot2c_f32_f16   Vop2 Dot (F32 <- F16x2 F16x2) [READS_RESULT CLAMP OMOD NO_SDWA] {GFX908-GFX950: 0x37}
    v_dot2c_f32_f16   Vop2 Dot (F32 <- F16x2 F16x2) [READS_RESULT SHORT_ONLY NO_SDWA] {GFX1011|GFX103: 0x02}
    v_dot2c_i32_i16   Vop2 Dot (B32 <- B32 B32) [READS_RESULT CLAMP NO_SDWA] {GFX908-GFX950: 0x38}
    v_dot4_f32_bf8_bf8 Vop3p Dot (F32 <- B32 B32 F32) [NEG_C DPP] {GFX117-GFX120: 0x27}
    v_dot4_f32_bf8_fp8 Vop3p Dot (F32 <- B32 B32 F32) [NEG_C DPP] {GFX117-GFX120: 0x25}
    v_dot4_f32_fp8_bf8 Vop3p Dot (F32 <- B32 B32 F32) [NEG_C DPP] {GFX117-GFX120: 0x24}
    v_dot4_f32_fp8_fp8 Vop3p Dot (F32 <- B32 B32 F32) [NEG_C DPP] {GFX117-GFX120: 0x26}
    v_dot4_i32_i8     Vop3p Dot (B32 <- B32 B32 B32) [CLAMP NEG_AB NEG_C] {GFX906-GFX950: 0x28, GFX1011|GFX103: 0x16}
    v_dot4_i32_iu8    Vop3p Dot (B32 <- B32 B32 B32) [CLAMP NEG_AB NEG_C SIGNED_ALIAS] {GFX11-GFX13: 0x16}
    v_dot4_u32_u8     Vop3p Dot (B32 <- B32 B32 B32) [CLAMP NEG_AB NEG_C] {GFX906-GFX950: 0x29, GFX1011|GFX103-GFX13: 0x17}
    v_dot4c_i32_i8    Vop2 Dot (B32 <- B32 B32) [READS_RESULT CLAMP NO_SDWA] {GFX908-GFX950: 0x39}
    v_dot4c_i32_i8    Vop2 Dot (B32 <- B32 B32) [READS_RESULT SHORT_ONLY NO_SDWA] {GFX1011|GFX103: 0x0d}
    v_dot8_i32_i4     Vop3p Dot (B32 <- B32 B32 B32) [CLAMP NEG_AB NEG_C] {GFX906-GFX950: 0x2a, GFX1011|GFX103: 0x18}
    v_dot8_i32_iu4    Vop3p Dot (B32 <- B32 B32 B32) [CLAMP NEG_AB NEG_C SIGNED_ALIAS] {GFX11-GFX13: 0x18}
    v_dot8_u32_u4     Vop3p Dot (B32 <- B32 B32 B32) [CLAMP NEG_AB NEG_C] {GFX906-GFX950: 0x2b, GFX1011|GFX103-GFX13: 0x19}
    v_dot8c_i32_i4    Vop2 Dot (B32 <- B32 B32) [READS_RESULT CLAMP NO_SDWA] {GFX908-GFX950: 0x3a}
    v_dual_add_f32    Vopd Alu (F32 <- F32 F32) [WAVE32 F32_ARITHMETIC] {GFX11-GFX13: 0x04}
    v_dual_add_f64    Vopd Alu (F64 <- F64 F64) [WAVE32 LONG_ONLY] {GFX125: 0x21}
    v_dual_add_nc_u32 Vopd Alu (B32 <- B32 B32) [WAVE32] {GFX11-GFX13: 0x10}
    v_dual_and_b32    Vopd Alu (B32 <- B32 B32) [WAVE32 NARROWS] {GFX11-GFX120: 0x12}
    v_dual_ashrrev_i32 Vopd Alu (B32 <- B32 B32) [WAVE32 NARROWS] {GFX125-GFX13: 0x16}
    v_dual_bitop2_b32 Vopd Alu (B32 <- B32 B32) [WAVE32 BITOP3 LONG_ONLY SECOND_ONLY NARROWS] {GFX125-GFX13: 0x12}
    v_dual_cndmask_b32 Vopd Select (F32 <- F32 F32 Mask) [WAVE32] {GFX11-GFX13: 0x09}
    v_dual_dot2acc_f32_bf16 Vopd Dot (F32 <- BF16x2 BF16x2) [WAVE32 READS_RESULT PREFERS_LONG] {GFX11-GFX13: 0x0d}
    v_dual_dot2acc_f32_f16 Vopd Dot (F32 <- F16x2 F16x2) [WAVE32 READS_RESULT] {GFX11-GFX13: 0x0c}
    v_dual_fma_f32    Vopd Alu (F32 <- F32 F32 F32) [WAVE32 LONG_ONLY F32_ARITHMETIC] {GFX125-GFX13: 0x13}
    v_dual_fma_f64    Vopd Alu (F64 <- F64 F64 F64) [WAVE32 LONG_ONLY] {GFX125: 0x20}
    v_dual_fmaak_f32  Vopd Alu (F32 <- F32 F32 K32) [WAVE32] {GFX11-GFX13: 0x01}
    v_dual_fmac_f32   Vopd Alu (F32 <- F32 F32) [WAVE32 READS_RESULT F32_ARITHMETIC] {GFX11-GFX13: 0x00}
    v_dual_fmamk_f32  Vopd Alu (F32 <- F32 K32 F32) [WAVE32] {GFX11-GFX13: 0x02}
    v_dual_lshlrev_b32 Vopd Alu (B32 <- B32 B32) [WAVE32] {GFX11-GFX13: 0x11}
    v_dual_lshrrev_b32 Vopd Alu (B32 <- B32 B32) [WAVE32 NARROWS] {GFX125-GFX13: 0x15}
    v_dual_max_f32    Vopd Alu (F32 <- F32 F32) [WAVE32] {GFX110-GFX115: 0x0a}
    v_dual_max_i32    Vopd Alu (B32 <- B32 B32) [WAVE32 SECOND_ONLY] {GFX125-GFX13: 0x17}
    v_dual_max_num_f32 Vopd Alu (F32 <- F32 F32) [WAVE32] {GFX117-GFX13: 0x0a}
    v_dual_max_num_f64 Vopd Alu (F64 <- F64 F64) [WAVE32 LONG_ONLY] {GFX125: 0x23}
    v_dual_min_f32    Vopd Alu (F32 <- F32 F32) [WAVE32] {GFX110-GFX115: 0x0b}
    v_dual_min_i32    Vopd Alu (B32 <- B32 B32) [WAVE32 SECOND_ONLY] {GFX125-GFX13: 0x18}
    v_dual_min_num_f32 Vopd Alu (F32 <- F32 F32) [WAVE32] {GFX117-GFX13: 0x0b}
    v_dual_min_num_f64 Vopd Alu (F64 <- F64 F64) [WAVE32 LONG_ONLY] {GFX125: 0x24}
    v_dual_mov_b32    Vopd Move (B32 <- B32) [WAVE32] {GFX11-GFX13: 0x08}
    v_dual_mul_dx9_zero_f32 Vopd Alu (F32 <- F32 F32) [WAVE32] {GFX11-GFX13: 0x07}
    v_dual_mul_f32    Vopd Alu (F32 <- F32 F32) [WAVE32 F32_ARITHMETIC] {GFX11-GFX13: 0x03}
    v_dual_mul_f64    Vopd Alu (F64 <- F64 F64) [WAVE32 LONG_ONLY] {GFX125: 0x22}
    v_dual_sub_f32    Vopd Alu (F32 <- F32 F32) [WAVE32 F32_ARITHMETIC] {GFX11-GFX13: 0x05}
    v_dual_sub_nc_u32 Vopd Alu (B32 <- B32 B32) [WAVE32] {GFX125-GFX13: 0x14}
    v_dual_subrev_f32 Vopd Alu (F32 <- F32 F32) [WAVE32 F32_ARITHMETIC] {GFX11-GFX13: 0x06}
    v_exp_bf16        Vop1 Transcendental (BF16 <- BF16) [CLAMP OMOD OP_SEL NEW_MODIFIERS] {GFX125-GFX13: 0x7d}
    v_exp_f16         Vop1 Transcendental (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x41, GFX10-GFX13: 0x58}
    v_exp_f32         Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x25, GFX8-GFX9: 0x20}
    v_exp_legacy_f32  Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX7: 0x46, GFX8-GFX9: 0x4b}
    v_ffbh_i32        Vop1 Alu (B32 <- B32) {GFX6-GFX7|GFX10: 0x3b, GFX8-GFX9: 0x2f}
    v_ffbh_u32        Vop1 Alu (B32 <- B32) {GFX6-GFX7|GFX10: 0x39, GFX8-GFX9: 0x2d}
    v_ffbl_b32        Vop1 Alu (B32 <- B32) {GFX6-GFX7|GFX10: 0x3a, GFX8-GFX9: 0x2e}
    v_floor_f16       Vop1 Alu (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x44, GFX10-GFX13: 0x5b}
    v_floor_f32       Vop1 Alu (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x24, GFX8-GFX9: 0x1f}
    v_floor_f64       Vop1 Alu (F64 <- F64) [CLAMP OMOD] {GFX7-GFX13: 0x1a}
    v_fma_dx9_zero_f32 Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD NO_DPP] {GFX11-GFX13: 0x209}
    v_fma_f16         Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD] {GFX8: 0x1ee}
    v_fma_f16         Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX9: 0x206, GFX10|GFX13: 0x34b, GFX11-GFX12: 0x248}
    v_fma_f32         Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD F32_ARITHMETIC] {GFX6-GFX7|GFX10: 0x14b, GFX8-GFX9: 0x1cb, GFX11-GFX13: 0x213}
    v_fma_f64         Vop3 Alu (F64 <- F64 F64 F64) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x14c, GFX8-GFX9: 0x1cc, GFX11-GFX13: 0x214}
    v_fma_legacy_f16  Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD] {GFX9: 0x1ee}
    v_fma_legacy_f32  Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX103: 0x140}
    v_fma_mix_f32     Vop3p Alu (F32 <- F16 F16 F16) [CLAMP OP_SEL MIX DPP] {GFX904-GFX13: 0x20}
    v_fma_mix_f32_bf16 Vop3p Alu (F32 <- BF16 BF16 BF16) [CLAMP OP_SEL MIX DPP] {GFX125-GFX13: 0x3d}
    v_fma_mixhi_bf16  Vop3p Alu (F32 <- BF16 BF16 BF16) [READS_RESULT CLAMP OP_SEL MIX DPP] {GFX125-GFX13: 0x3f}
    v_fma_mixhi_f16   Vop3p Alu (F32 <- F16 F16 F16) [READS_RESULT CLAMP OP_SEL MIX DPP] {GFX904-GFX13: 0x22}
    v_fma_mixlo_bf16  Vop3p Alu (F32 <- BF16 BF16 BF16) [READS_RESULT CLAMP OP_SEL MIX DPP] {GFX125-GFX13: 0x3e}
    v_fma_mixlo_f16   Vop3p Alu (F32 <- F16 F16 F16) [READS_RESULT CLAMP OP_SEL MIX DPP] {GFX904-GFX13: 0x21}
    v_fmaak_f16       Vop2 Alu (F16 <- F16 F16 K16) {GFX10-GFX13: 0x38}
    v_fmaak_f32       Vop2 Alu (F32 <- F32 F32 K32) {GFX94_GENERIC-GFX950: 0x18, GFX10-GFX13: 0x2d}
    v_fmaak_f64       Vop2 Alu (F64 <- F64 F64 K64) {GFX125: 0x24, GFX13: 0x21}
    v_fmac_dx9_zero_f32 Vop2 Alu (F32 <- F32 F32) [READS_RESULT CLAMP OMOD NO_DPP] {GFX11: 0x06}
    v_fmac_f16        Vop2 Alu (F16 <- F16 F16) [READS_RESULT CLAMP OMOD NO_SDWA] {GFX10-GFX13: 0x36}
    v_fmac_f32        Vop2 Alu (F32 <- F32 F32) [READS_RESULT CLAMP OMOD NO_SDWA F32_ARITHMETIC] {GFX906-GFX950: 0x3b, GFX10-GFX13: 0x2b}
    v_fmac_f64        Vop2 Alu (F64 <- F64 F64) [READS_RESULT CLAMP OMOD] {GFX90A-GFX950: 0x04, GFX125: 0x17, GFX13: 0x1f}
    v_fmac_legacy_f32 Vop2 Alu (F32 <- F32 F32) [READS_RESULT CLAMP OMOD NO_SDWA NO_DPP] {GFX103: 0x06}
    v_fmamk_f16       Vop2 Alu (F16 <- F16 K16 F16) {GFX10-GFX13: 0x37}
    v_fmamk_f32       Vop2 Alu (F32 <- F32 K32 F32) {GFX94_GENERIC-GFX950: 0x17, GFX10-GFX13: 0x2c}
    v_fmamk_f64       Vop2 Alu (F64 <- F64 K64 F64) {GFX125: 0x23, GFX13: 0x20}
    v_fract_f16       Vop1 Alu (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x48, GFX10-GFX13: 0x5f}
    v_fract_f32       Vop1 Alu (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x20, GFX8-GFX9: 0x1b}
    v_fract_f64       Vop1 Alu (F64 <- F64) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x3e, GFX8-GFX9: 0x32}
    v_frexp_exp_i16_f16 Vop1 Alu (B16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x43, GFX10-GFX13: 0x5a}
    v_frexp_exp_i32_f32 Vop1 Alu (B32 <- F32) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x3f, GFX8-GFX9: 0x33}
    v_frexp_exp_i32_f64 Vop1 Alu (B32 <- F64) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x3c, GFX8-GFX9: 0x30}
    v_frexp_mant_f16  Vop1 Alu (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x42, GFX10-GFX13: 0x59}
    v_frexp_mant_f32  Vop1 Alu (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x40, GFX8-GFX9: 0x34}
    v_frexp_mant_f64  Vop1 Alu (F64 <- F64) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x3d, GFX8-GFX9: 0x31}
    v_illegal         Vop2 Illegal (<-) [SHORT_ONLY NO_SDWA NO_DPP] {GFX10-GFX13: 0x00}
    v_interp_mov_f32  Vintrp Interpolate (F32 <- Parameter Attribute) [SHORT_ONLY READS_M0] {GFX6-GFX7: 0x02}
    v_interp_mov_f32  Vintrp Interpolate (F32 <- Parameter Attribute) [CLAMP OMOD READS_M0] {GFX8-GFX908|GFX10: 0x02}
    v_interp_p10_f16_f32 Vinterp Interpolate (F32 <- VF16 VF32 VF16) [OP_SEL READS_M0] {GFX11-GFX120|GFX13: 0x02}
    v_interp_p10_f32  Vinterp Interpolate (F32 <- VF32 VF32 VF32) [READS_M0] {GFX11-GFX120|GFX13: 0x00}
    v_interp_p10_rtz_f16_f32 Vinterp Interpolate (F32 <- VF16 VF32 VF16) [OP_SEL READS_M0] {GFX11-GFX120|GFX13: 0x04}
    v_interp_p1_f32   Vintrp Interpolate (F32 <- VF32 Attribute) [SHORT_ONLY READS_M0] {GFX6-GFX7: 0x00}
    v_interp_p1_f32   Vintrp Interpolate (F32 <- VF32 Attribute) [CLAMP OMOD READS_M0] {GFX8-GFX908|GFX10: 0x00}
    v_interp_p1ll_f16 Vop3 Interpolate (F16 <- VF32 Attribute) [CLAMP OMOD HIGH READS_M0] {GFX8-GFX908: 0x274, GFX10: 0x342}
    v_interp_p1lv_f16 Vop3 Interpolate (F16 <- VF32 Attribute VF32) [CLAMP OMOD HIGH READS_M0] {GFX8-GFX908: 0x275, GFX10: 0x343}
    v_interp_p2_f16   Vop3 Interpolate (F16 <- VF32 Attribute VF32) [CLAMP HIGH READS_M0] {GFX8: 0x276, GFX10: 0x35a}
    v_interp_p2_f16   Vop3 Interpolate (F16 <- VF32 Attribute VF32) [CLAMP OP_SEL HIGH READS_M0] {GFX9_GENERIC-GFX908: 0x277}
    v_interp_p2_f16_f32 Vinterp Interpolate (F16 <- VF16 VF32 VF32) [OP_SEL READS_M0] {GFX11-GFX120|GFX13: 0x03}
    v_interp_p2_f32   Vintrp Interpolate (F32 <- VF32 Attribute) [READS_RESULT SHORT_ONLY READS_M0] {GFX6-GFX7: 0x01}
    v_interp_p2_f32   Vintrp Interpolate (F32 <- VF32 Attribute) [READS_RESULT CLAMP OMOD READS_M0] {GFX8-GFX908|GFX10: 0x01}
    v_interp_p2_f32   Vinterp Interpolate (F32 <- VF32 VF32 VF32) [READS_RESULT READS_M0] {GFX11-GFX120|GFX13: 0x01}
    v_interp_p2_legacy_f16 Vop3 Interpolate (F16 <- VF32 Attribute VF32) [CLAMP HIGH READS_M0] {GFX9_GENERIC-GFX908: 0x276}
    v_interp_p2_rtz_f16_f32 Vinterp Interpolate (F16 <- VF16 VF32 VF32) [OP_SEL READS_M0] {GFX11-GFX120|GFX13: 0x05}
    v_ldexp_f16       Vop2 Alu (F16 <- F16 F16Bits) [CLAMP OMOD] {GFX8-GFX9: 0x33, GFX10-GFX13: 0x3b}
    v_ldexp_f32       Vop2 Alu (F32 <- F32 B32) [CLAMP OMOD] {GFX6-GFX7: 0x2b}
    v_ldexp_f32       Vop3 Alu (F32 <- F32 B32) [CLAMP OMOD] {GFX8-GFX9: 0x288, GFX10|GFX13: 0x362, GFX11-GFX12: 0x31c}
    v_ldexp_f64       Vop3 Alu (F64 <- F64 B32) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x168, GFX8-GFX9: 0x284, GFX11-GFX13: 0x32b}
    v_lerp_u8         Vop3 Alu (B32 <- B32 B32 B32) {GFX6-GFX7|GFX10: 0x14d, GFX8-GFX9: 0x1cd, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x215}
    v_log_bf16        Vop1 Transcendental (BF16 <- BF16) [CLAMP OMOD OP_SEL NEW_MODIFIERS] {GFX125-GFX13: 0x7c}
    v_log_clamp_f32   Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7: 0x26}
    v_log_f16         Vop1 Transcendental (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x40, GFX10-GFX13: 0x57}
    v_log_f32         Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x27, GFX8-GFX9: 0x21}
    v_log_legacy_f32  Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX7: 0x45, GFX8-GFX9: 0x4c}
    v_lshl_add_u32    Vop3 Alu (B32 <- B32 B32 B32) {GFX9: 0x1fd, GFX10|GFX13: 0x346, GFX11-GFX12: 0x246}
    v_lshl_add_u64    Vop3 Alu (B64 <- B64 B32 B64) {GFX94_GENERIC-GFX950: 0x208, GFX125: 0x252}
    v_lshl_b32        Vop2 Alu (B32 <- B32 B32) {GFX6-GFX7: 0x19}
    v_lshl_b64        Vop3 Alu (B64 <- B64 B32) [ONE_SCALAR] {GFX6-GFX7: 0x161}
    v_lshl_or_b32     Vop3 Alu (B32 <- B32 B32 B32) {GFX9: 0x200, GFX10|GFX13: 0x36f, GFX11-GFX12: 0x256}
    v_lshlrev_b16     Vop2 Alu (B16 <- B16 B16) [REVERSED] {GFX8-GFX9: 0x2a}
    v_lshlrev_b16     Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL REVERSED] {GFX10: 0x314}
    v_lshlrev_b16     Vop3 Alu (B16 <- B16 B16) [REVERSED] {GFX11-GFX12: 0x338, GFX13: 0x314}
    v_lshlrev_b32     Vop2 Alu (B32 <- B32 B32) [REVERSED] {GFX6-GFX7|GFX10|GFX13: 0x1a, GFX8-GFX9: 0x12, GFX11-GFX12: 0x18}
    v_lshlrev_b64     Vop3 Alu (B64 <- B32 B64) [REVERSED ONE_SCALAR] {GFX8-GFX9: 0x28f, GFX10: 0x2ff, GFX11: 0x33c}
    v_lshlrev_b64     Vop2 Alu (B64 <- B32 B64) [REVERSED ONE_SCALAR] {GFX12: 0x1f}
    v_lshlrev_b64     Vop2 Alu (B64 <- B32 B64) [REVERSED] {GFX13: 0x22}
    v_lshr_b32        Vop2 Alu (B32 <- B32 B32) [NARROWS] {GFX6-GFX7: 0x15}
    v_lshr_b64        Vop3 Alu (B64 <- B64 B32) [ONE_SCALAR] {GFX6-GFX7: 0x162}
    v_lshrrev_b16     Vop2 Alu (B16 <- B16 B16) [REVERSED] {GFX8-GFX9: 0x2b}
    v_lshrrev_b16     Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL REVERSED] {GFX10: 0x307}
    v_lshrrev_b16     Vop3 Alu (B16 <- B16 B16) [REVERSED] {GFX11-GFX13: 0x339}
    v_lshrrev_b32     Vop2 Alu (B32 <- B32 B32) [REVERSED SHIFTS_RIGHT] {GFX6-GFX7|GFX10|GFX13: 0x16, GFX8-GFX9: 0x10, GFX11-GFX12: 0x19}
    v_lshrrev_b64     Vop3 Alu (B64 <- B32 B64) [REVERSED ONE_SCALAR] {GFX8-GFX9: 0x290, GFX10: 0x300, GFX11-GFX120: 0x33d}
    v_lshrrev_b64     Vop3 Alu (B64 <- B32 B64) [REVERSED] {GFX125: 0x33d, GFX13: 0x300}
    v_mac_f16         Vop2 Alu (F16 <- F16 F16) [READS_RESULT CLAMP OMOD] {GFX8: 0x23}
    v_mac_f16         Vop2 Alu (F16 <- F16 F16) [READS_RESULT CLAMP OMOD NO_SDWA] {GFX9: 0x23}
    v_mac_f32         Vop2 Alu (F32 <- F32 F32) [READS_RESULT CLAMP OMOD] {GFX6-GFX7: 0x1f, GFX8: 0x16}
    v_mac_f32         Vop2 Alu (F32 <- F32 F32) [READS_RESULT CLAMP OMOD NO_SDWA] {GFX9_GENERIC-GFX90A: 0x16, GFX101: 0x1f}
    v_mac_legacy_f32  Vop2 Alu (F32 <- F32 F32) [READS_RESULT CLAMP OMOD NO_SDWA NO_DPP] {GFX6-GFX7|GFX101: 0x06}
    v_mad_co_i64_i32  Vop3 Alu (B64 <- B32 B32 B64) [CARRY_OUT CLAMP] {GFX12: 0x2ff, GFX13: 0x2f9}
    v_mad_co_u64_u32  Vop3 Alu (B64 <- B32 B32 B64) [CARRY_OUT CLAMP] {GFX12: 0x2fe, GFX13: 0x2f8}
    v_mad_f16         Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD] {GFX8: 0x1ea}
    v_mad_f16         Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX9: 0x203}
    v_mad_f32         Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX101: 0x141, GFX8-GFX90A: 0x1c1}
    v_mad_i16         Vop3 Alu (B16 <- B16 B16 B16) [CLAMP] {GFX8: 0x1ec}
    v_mad_i16         Vop3 Alu (B16 <- B16 B16 B16) [CLAMP OP_SEL] {GFX9: 0x205, GFX10|GFX13: 0x35e, GFX11-GFX12: 0x253}
    v_mad_i32_i16     Vop3 Alu (B32 <- B16 B16 B32) [CLAMP OP_SEL] {GFX9: 0x1f2, GFX10|GFX13: 0x375, GFX11-GFX12: 0x25a}
    v_mad_i32_i24     Vop3 Alu (B32 <- B32 B32 B32) [CLAMP] {GFX6-GFX7|GFX10: 0x142, GFX8-GFX9: 0x1c2, GFX11-GFX13: 0x20a}
    v_mad_i64_i32     Vop3 Alu (B64 <- B32 B32 B64) [CARRY_OUT CLAMP] {GFX7|GFX10: 0x177, GFX8-GFX9: 0x1e9, GFX11: 0x2ff}
    v_mad_legacy_f16  Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD] {GFX9: 0x1ea}
    v_mad_legacy_f32  Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX101: 0x140, GFX8-GFX90A: 0x1c0}
    v_mad_legacy_i16  Vop3 Alu (B16 <- B16 B16 B16) [CLAMP] {GFX9: 0x1ec}
    v_mad_legacy_u16  Vop3 Alu (B16 <- B16 B16 B16) [CLAMP] {GFX9: 0x1eb}
    v_mad_mix_f32     Vop3p Alu (F32 <- F16 F16 F16) [CLAMP OP_SEL MIX] {GFX900: 0x20}
    v_mad_mixhi_f16   Vop3p Alu (F32 <- F16 F16 F16) [READS_RESULT CLAMP OP_SEL MIX] {GFX900: 0x22}
    v_mad_mixlo_f16   Vop3p Alu (F32 <- F16 F16 F16) [READS_RESULT CLAMP OP_SEL MIX] {GFX900: 0x21}
    v_mad_nc_i64_i32  Vop3 Alu (B64 <- B32 B32 B64) [CLAMP] {GFX125: 0x2fb}
    v_mad_nc_u64_u32  Vop3 Alu (B64 <- B32 B32 B64) [CLAMP] {GFX125: 0x2fa}
    v_mad_u16         Vop3 Alu (B16 <- B16 B16 B16) [CLAMP] {GFX8: 0x1eb}
    v_mad_u16         Vop3 Alu (B16 <- B16 B16 B16) [CLAMP OP_SEL] {GFX9: 0x204, GFX10|GFX13: 0x340, GFX11-GFX12: 0x241}
    v_mad_u32         Vop3 Alu (B32 <- B32 B32 B32) [SLOW_DPP] {GFX125: 0x235}
    v_mad_u32_u16     Vop3 Alu (B32 <- B16 B16 B32) [CLAMP OP_SEL] {GFX9: 0x1f1, GFX10|GFX13: 0x373, GFX11-GFX12: 0x259}
    v_mad_u32_u24     Vop3 Alu (B32 <- B32 B32 B32) [CLAMP] {GFX6-GFX7|GFX10: 0x143, GFX8-GFX9: 0x1c3, GFX11-GFX13: 0x20b}
    v_mad_u64_u32     Vop3 Alu (B64 <- B32 B32 B64) [CARRY_OUT CLAMP] {GFX7|GFX10: 0x176, GFX8-GFX9: 0x1e8, GFX11: 0x2fe}
    v_madak_f16       Vop2 Alu (F16 <- F16 F16 K16) {GFX8-GFX9: 0x25}
    v_madak_f32       Vop2 Alu (F32 <- F32 F32 K32) {GFX6-GFX7|GFX101: 0x21, GFX8-GFX90A: 0x18}
    v_madmk_f16       Vop2 Alu (F16 <- F16 K16 F16) {GFX8-GFX9: 0x24}
    v_madmk_f32       Vop2 Alu (F32 <- F32 K32 F32) {GFX6-GFX7|GFX101: 0x20, GFX8-GFX90A: 0x17}
    v_max3_f16        Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX9: 0x1f7, GFX10: 0x354, GFX110-GFX115: 0x24c}
    v_max3_f32        Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x154, GFX8-GFX9: 0x1d3, GFX110-GFX115: 0x21c}
    v_max3_i16        Vop3 Alu (B16 <- B16 B16 B16) [CLAMP OP_SEL] {GFX9: 0x1f8, GFX10|GFX13: 0x355, GFX11-GFX12: 0x24d}
    v_max3_i32        Vop3 Alu (B32 <- B32 B32 B32) {GFX6-GFX7|GFX10: 0x155, GFX8-GFX9: 0x1d4, GFX11-GFX13: 0x21d}
    v_max3_num_f16    Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX117: 0x24c, GFX12: 0x22c, GFX13: 0x354}
    v_max3_num_f32    Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX117: 0x21c, GFX12-GFX13: 0x22a}
    v_max3_u16        Vop3 Alu (B16 <- B16 B16 B16) [CLAMP OP_SEL] {GFX9: 0x1f9, GFX10|GFX13: 0x356, GFX11-GFX12: 0x24e}
    v_max3_u32        Vop3 Alu (B32 <- B32 B32 B32) {GFX6-GFX7|GFX10: 0x156, GFX8-GFX9: 0x1d5, GFX11-GFX13: 0x21e}
    v_max_f16         Vop2 Alu (F16 <- F16 F16) [CLAMP OMOD] {GFX8-GFX9: 0x2d, GFX10-GFX115: 0x39}
    v_max_f32         Vop2 Alu (F32 <- F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX115: 0x10, GFX8-GFX9: 0x0b}
    v_max_f64         Vop3 Alu (F64 <- F64 F64) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x167, GFX8-GFX9: 0x283, GFX110-GFX115: 0x32a}
    v_max_i16         Vop2 Alu (B16 <- B16 B16) {GFX8-GFX9: 0x30}
    v_max_i16         Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL] {GFX10: 0x30a}
    v_max_i16         Vop3 Alu (B16 <- B16 B16) {GFX11-GFX13: 0x30a}
    v_max_i32         Vop2 Alu (B32 <- B32 B32) {GFX6-GFX7|GFX10-GFX13: 0x12, GFX8-GFX9: 0x0d}
    v_max_i64         Vop3 Alu (B64 <- B64 B64) {GFX125: 0x31b}
    v_max_legacy_f32  Vop2 Alu (F32 <- F32 F32) [CLAMP OMOD] {GFX6-GFX7: 0x0e}
    v_max_num_f16     Vop2 Alu (F16 <- F16 F16) [CLAMP OMOD] {GFX117|GFX13: 0x39, GFX12: 0x31}
    v_max_num_f32     Vop2 Alu (F32 <- F32 F32) [CLAMP OMOD] {GFX117|GFX13: 0x10, GFX12: 0x16}
    v_max_num_f64     Vop3 Alu (F64 <- F64 F64) [CLAMP OMOD] {GFX117: 0x32a}
    v_max_num_f64     Vop2 Alu (F64 <- F64 F64) [CLAMP OMOD] {GFX12-GFX13: 0x0e}
    v_max_u16         Vop2 Alu (B16 <- B16 B16) {GFX8-GFX9: 0x2f}
    v_max_u16         Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL] {GFX10: 0x309}
    v_max_u16         Vop3 Alu (B16 <- B16 B16) {GFX11-GFX13: 0x309}
    v_max_u32         Vop2 Alu (B32 <- B32 B32) {GFX6-GFX7|GFX10-GFX13: 0x14, GFX8-GFX9: 0x0f}
    v_max_u64         Vop3 Alu (B64 <- B64 B64) {GFX125: 0x319}
    v_maximum3_f16    Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX117-GFX13: 0x230}
    v_maximum3_f32    Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX950: 0x2a9, GFX117-GFX13: 0x22e}
    v_maximum_f16     Vop3 Alu (F16 <- F16 F16) [CLAMP OMOD OP_SEL] {GFX117-GFX12: 0x368, GFX13: 0x33b}
    v_maximum_f32     Vop3 Alu (F32 <- F32 F32) [CLAMP OMOD] {GFX117-GFX12: 0x366, GFX13: 0x33d}
    v_maximum_f64     Vop3 Alu (F64 <- F64 F64) [CLAMP OMOD] {GFX117-GFX12: 0x342, GFX13: 0x33f}
    v_maximumminimum_f16 Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX117-GFX13: 0x26f}
    v_maximumminimum_f32 Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX117-GFX13: 0x26d}
    v_maxmin_f16      Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX110-GFX115: 0x260}
    v_maxmin_f32      Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX110-GFX115: 0x25e}
    v_maxmin_i32      Vop3 Alu (B32 <- B32 B32 B32) {GFX11-GFX13: 0x264}
    v_maxmin_num_f16  Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX117: 0x260, GFX12-GFX13: 0x26b}
    v_maxmin_num_f32  Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX117: 0x25e, GFX12-GFX13: 0x269}
    v_maxmin_u32      Vop3 Alu (B32 <- B32 B32 B32) {GFX11-GFX13: 0x262}
    v_mbcnt_hi_u32_b32 Vop2 Alu (B32 <- B32 B32) {GFX6-GFX7: 0x24}
    v_mbcnt_hi_u32_b32 Vop3 Alu (B32 <- B32 B32) {GFX8-GFX9: 0x28d, GFX10|GFX13: 0x366, GFX11-GFX12: 0x320}
    v_mbcnt_lo_u32_b32 Vop2 Alu (B32 <- B32 B32) {GFX6-GFX7: 0x23}
    v_mbcnt_lo_u32_b32 Vop3 Alu (B32 <- B32 B32) {GFX8-GFX9: 0x28c, GFX10|GFX13: 0x365, GFX11-GFX12: 0x31f}
    v_med3_f16        Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX9: 0x1fa, GFX10: 0x357, GFX110-GFX115: 0x24f}
    v_med3_f32        Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x157, GFX8-GFX9: 0x1d6, GFX110-GFX115: 0x21f}
    v_med3_i16        Vop3 Alu (B16 <- B16 B16 B16) [CLAMP OP_SEL] {GFX9: 0x1fb, GFX10|GFX13: 0x358, GFX11-GFX12: 0x250}
    v_med3_i32        Vop3 Alu (B32 <- B32 B32 B32) {GFX6-GFX7|GFX10: 0x158, GFX8-GFX9: 0x1d7, GFX11-GFX13: 0x220}
    v_med3_num_f16    Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX117-GFX12: 0x232, GFX13: 0x357}
    v_med3_num_f32    Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX117-GFX13: 0x231}
    v_med3_u16        Vop3 Alu (B16 <- B16 B16 B16) [CLAMP OP_SEL] {GFX9: 0x1fc, GFX10|GFX13: 0x359, GFX11-GFX12: 0x251}
    v_med3_u32        Vop3 Alu (B32 <- B32 B32 B32) {GFX6-GFX7|GFX10: 0x159, GFX8-GFX9: 0x1d8, GFX11-GFX13: 0x221}
    v_min3_f16        Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX9: 0x1f4, GFX10: 0x351, GFX110-GFX115: 0x249}
    v_min3_f32        Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x151, GFX8-GFX9: 0x1d0, GFX110-GFX115: 0x219}
    v_min3_i16        Vop3 Alu (B16 <- B16 B16 B16) [CLAMP OP_SEL] {GFX9: 0x1f5, GFX10|GFX13: 0x352, GFX11-GFX12: 0x24a}
    v_min3_i32        Vop3 Alu (B32 <- B32 B32 B32) {GFX6-GFX7|GFX10: 0x152, GFX8-GFX9: 0x1d1, GFX11-GFX13: 0x21a}
    v_min3_num_f16    Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX117: 0x249, GFX12: 0x22b, GFX13: 0x351}
    v_min3_num_f32    Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX117: 0x219, GFX12-GFX13: 0x229}
    v_min3_u16        Vop3 Alu (B16 <- B16 B16 B16) [CLAMP OP_SEL] {GFX9: 0x1f6, GFX10|GFX13: 0x353, GFX11-GFX12: 0x24b}
    v_min3_u32        Vop3 Alu (B32 <- B32 B32 B32) {GFX6-GFX7|GFX10: 0x153, GFX8-GFX9: 0x1d2, GFX11-GFX13: 0x21b}
    v_min_f16         Vop2 Alu (F16 <- F16 F16) [CLAMP OMOD] {GFX8-GFX9: 0x2e, GFX10-GFX115: 0x3a}
    v_min_f32         Vop2 Alu (F32 <- F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX115: 0x0f, GFX8-GFX9: 0x0a}
    v_min_f64         Vop3 Alu (F64 <- F64 F64) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x166, GFX8-GFX9: 0x282, GFX110-GFX115: 0x329}
    v_min_i16         Vop2 Alu (B16 <- B16 B16) {GFX8-GFX9: 0x32}
    v_min_i16         Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL] {GFX10: 0x30c}
    v_min_i16         Vop3 Alu (B16 <- B16 B16) {GFX11-GFX13: 0x30c}
    v_min_i32         Vop2 Alu (B32 <- B32 B32) {GFX6-GFX7|GFX10-GFX13: 0x11, GFX8-GFX9: 0x0c}
    v_min_i64         Vop3 Alu (B64 <- B64 B64) {GFX125: 0x31a}
    v_min_legacy_f32  Vop2 Alu (F32 <- F32 F32) [CLAMP OMOD] {GFX6-GFX7: 0x0d}
    v_min_num_f16     Vop2 Alu (F16 <- F16 F16) [CLAMP OMOD] {GFX117|GFX13: 0x3a, GFX12: 0x30}
    v_min_num_f32     Vop2 Alu (F32 <- F32 F32) [CLAMP OMOD] {GFX117|GFX13: 0x0f, GFX12: 0x15}
    v_min_num_f64     Vop3 Alu (F64 <- F64 F64) [CLAMP OMOD] {GFX117: 0x329}
    v_min_num_f64     Vop2 Alu (F64 <- F64 F64) [CLAMP OMOD] {GFX12-GFX13: 0x0d}
    v_min_u16         Vop2 Alu (B16 <- B16 B16) {GFX8-GFX9: 0x31}
    v_min_u16         Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL] {GFX10: 0x30b}
    v_min_u16         Vop3 Alu (B16 <- B16 B16) {GFX11-GFX13: 0x30b}
    v_min_u32         Vop2 Alu (B32 <- B32 B32) {GFX6-GFX7|GFX10-GFX13: 0x13, GFX8-GFX9: 0x0e}
    v_min_u64         Vop3 Alu (B64 <- B64 B64) {GFX125: 0x318}
    v_minimum3_f16    Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX117-GFX13: 0x22f}
    v_minimum3_f32    Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX950: 0x2a8, GFX117-GFX13: 0x22d}
    v_minimum_f16     Vop3 Alu (F16 <- F16 F16) [CLAMP OMOD OP_SEL] {GFX117-GFX12: 0x367, GFX13: 0x33a}
    v_minimum_f32     Vop3 Alu (F32 <- F32 F32) [CLAMP OMOD] {GFX117-GFX12: 0x365, GFX13: 0x33c}
    v_minimum_f64     Vop3 Alu (F64 <- F64 F64) [CLAMP OMOD] {GFX117-GFX12: 0x341, GFX13: 0x33e}
    v_minimummaximum_f16 Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX117-GFX13: 0x26e}
    v_minimummaximum_f32 Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX117-GFX13: 0x26c}
    v_minmax_f16      Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX110-GFX115: 0x261}
    v_minmax_f32      Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX110-GFX115: 0x25f}
    v_minmax_i32      Vop3 Alu (B32 <- B32 B32 B32) {GFX11-GFX13: 0x265}
    v_minmax_num_f16  Vop3 Alu (F16 <- F16 F16 F16) [CLAMP OMOD OP_SEL] {GFX117: 0x261, GFX12-GFX13: 0x26a}
    v_minmax_num_f32  Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX117: 0x25f, GFX12-GFX13: 0x268}
    v_minmax_u32      Vop3 Alu (B32 <- B32 B32 B32) {GFX11-GFX13: 0x263}
    v_mov_b16         Vop1 Move (B16 <- B16) [OP_SEL HALVES_ONLY] {GFX11-GFX13: 0x1c}
    v_mov_b32         Vop1 Move (B32 <- B32) {GFX6-GFX13: 0x01}
    v_mov_b64         Vop1 Move (B64 <- B64) {GFX94_GENERIC-GFX950: 0x38, GFX125: 0x1d}
    v_movreld_b32     Vop1 IndexedMove (B32 <- B32) [READS_M0 NO_SDWA NO_DPP] {GFX6-GFX7: 0x42, GFX8: 0x36}
    v_movreld_b32     Vop1 IndexedMove (B32 <- B32) [READS_M0] {GFX10-GFX12: 0x42}
    v_movrels_b32     Vop1 IndexedMove (B32 <- V1) [READS_M0 NO_SDWA NO_DPP] {GFX6-GFX7: 0x43, GFX8: 0x37}
    v_movrels_b32     Vop1 IndexedMove (B32 <- V1) [READS_M0] {GFX10-GFX12: 0x43}
    v_movrelsd_2_b32  Vop1 IndexedMove (B32 <- V1) [READS_M0] {GFX10-GFX12: 0x48}
    v_movrelsd_b32    Vop1 IndexedMove (B32 <- V1) [READS_M0 NO_SDWA NO_DPP] {GFX6-GFX7: 0x44, GFX8: 0x38}
    v_movrelsd_b32    Vop1 IndexedMove (B32 <- V1) [READS_M0] {GFX10-GFX12: 0x44}
    v_mqsad_pk_u16_u8 Vop3 Alu (B64 <- B64 B32 B64) [CLAMP NO_DPP] {GFX6-GFX7|GFX10: 0x173, GFX8-GFX9: 0x1e6, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x23b}
    v_mqsad_u32_u8    Vop3 Alu (V4 <- B64 B32 V4) [CLAMP NO_DPP] {GFX7|GFX10: 0x175, GFX8-GFX9: 0x1e7, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x23d}
    v_msad_u8         Vop3 Alu (B32 <- B32 B32 B32) [CLAMP] {GFX6-GFX7|GFX10: 0x171, GFX8-GFX9: 0x1e4, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x239}
    v_mul_dx9_zero_f32 Vop2 Alu (F32 <- F32 F32) [CLAMP OMOD] {GFX11-GFX13: 0x07}
    v_mul_f16         Vop2 Alu (F16 <- F16 F16) [CLAMP OMOD] {GFX8-GFX9: 0x22, GFX10-GFX13: 0x35}
    v_mul_f32         Vop2 Alu (F32 <- F32 F32) [CLAMP OMOD F32_ARITHMETIC] {GFX6-GFX7|GFX10-GFX13: 0x08, GFX8-GFX9: 0x05}
    v_mul_f64         Vop3 Alu (F64 <- F64 F64) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x165, GFX8-GFX9: 0x281, GFX11: 0x328}
    v_mul_f64         Vop2 Alu (F64 <- F64 F64) [CLAMP OMOD] {GFX12-GFX13: 0x06}
    v_mul_hi_i32      Vop3 Alu (B32 <- B32 B32) [SLOW_DPP] {GFX6-GFX7|GFX10: 0x16c, GFX8-GFX9: 0x287, GFX11-GFX13: 0x32e}
    v_mul_hi_i32_i24  Vop2 Alu (B32 <- B32 B32) {GFX6-GFX7|GFX10-GFX13: 0x0a, GFX8-GFX9: 0x07}
    v_mul_hi_u32      Vop3 Alu (B32 <- B32 B32) [SLOW_DPP] {GFX6-GFX7|GFX10: 0x16a, GFX8-GFX9: 0x286, GFX11-GFX13: 0x32d}
    v_mul_hi_u32_u24  Vop2 Alu (B32 <- B32 B32) {GFX6-GFX7|GFX10-GFX13: 0x0c, GFX8-GFX9: 0x09}
    v_mul_i32_i24     Vop2 Alu (B32 <- B32 B32) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x09, GFX8-GFX9: 0x06}
    v_mul_legacy_f32  Vop2 Alu (F32 <- F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x07, GFX8-GFX908: 0x04}
    v_mul_legacy_f32  Vop3 Alu (F32 <- F32 F32) [CLAMP OMOD] {GFX90A-GFX950: 0x2a1}
    v_mul_lo_i32      Vop3 Alu (B32 <- B32 B32) {GFX6-GFX7|GFX101: 0x16b}
    v_mul_lo_u16      Vop2 Alu (B16 <- B16 B16) {GFX8-GFX9: 0x29}
    v_mul_lo_u16      Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL] {GFX10: 0x305}
    v_mul_lo_u16      Vop3 Alu (B16 <- B16 B16) {GFX11-GFX13: 0x305}
    v_mul_lo_u32      Vop3 Alu (B32 <- B32 B32) [SLOW_DPP] {GFX6-GFX7|GFX10: 0x169, GFX8-GFX9: 0x285, GFX11-GFX13: 0x32c}
    v_mul_u32_u24     Vop2 Alu (B32 <- B32 B32) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x0b, GFX8-GFX9: 0x08}
    v_mul_u64         Vop2 Alu (B64 <- B64 B64) [NO_DPP] {GFX125: 0x2a}
    v_mullit_f32      Vop3 Alu (F32 <- F32 F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x150, GFX11-GFX13: 0x218}
    v_nop             Vop1 Nop (<-) {GFX6-GFX10: 0x00}
    v_nop             Vop1 Nop (<-) [NO_DPP] {GFX11-GFX13: 0x00}
    v_not_b16         Vop1 Alu (B16 <- B16) {GFX11-GFX13: 0x69}
    v_not_b32         Vop1 Alu (B32 <- B32) {GFX6-GFX7|GFX10-GFX13: 0x37, GFX8-GFX9: 0x2b}
    v_or3_b32         Vop3 Alu (B32 <- B32 B32 B32) {GFX9: 0x202, GFX10|GFX13: 0x372, GFX11-GFX12: 0x258}
    v_or_b16          Vop3 Alu (B16 <- B16 B16) {GFX11-GFX12: 0x363, GFX13: 0x325}
    v_or_b32          Vop2 Alu (B32 <- B32 B32) {GFX6-GFX7|GFX10-GFX13: 0x1c, GFX8-GFX9: 0x14}
    v_pack_b32_f16    Vop3 Alu (B32 <- F16 F16) [CLAMP OP_SEL] {GFX9: 0x2a0, GFX10-GFX13: 0x311}
    v_perm_b32        Vop3 Alu (B32 <- B32 B32 B32) [NARROWS] {GFX8-GFX9: 0x1ed, GFX10|GFX13: 0x344, GFX11-GFX12: 0x244}
    v_perm_pk16_b4_u4 Vop3 Alu (B64 <- B32 B32 B32x2) [NO_DPP] {GFX125: 0x23f, GFX13: 0x348}
    v_perm_pk16_b6_u4 Vop3 Alu (V3 <- B32 B64 B32x2) [NO_DPP] {GFX125: 0x242, GFX13: 0x349}
    v_perm_pk16_b8_u4 Vop3 Alu (V4 <- B64 B64 B32x2) [NO_DPP] {GFX125: 0x243, GFX13: 0x34a}
    v_permlane16_b32  Vop3 Permute (B32 <- V1 ScalarB32 ScalarB32) [READS_RESULT OP_SEL NO_DPP] {GFX10|GFX13: 0x377, GFX11-GFX12: 0x25b}
    v_permlane16_swap_b32 Vop1 Permute (B32 <- V1) [READS_RESULT WRITES_SOURCE LANE_FLAGS NO_SDWA NO_DPP] {GFX950: 0x59, GFX125-GFX13: 0x49}
    v_permlane16_var_b32 Vop3 Permute (B32 <- V1 V1) [READS_RESULT OP_SEL NO_DPP] {GFX12: 0x30f, GFX13: 0x315}
    v_permlane32_swap_b32 Vop1 Permute (B32 <- V1) [READS_RESULT WRITES_SOURCE LANE_FLAGS NO_SDWA NO_DPP] {GFX950: 0x5a}
    v_permlane64_b32  Vop1 Permute (B32 <- V1) [SHORT_ONLY NO_DPP] {GFX11-GFX13: 0x67}
    v_permlane_bcast_b32 Vop3 Permute (B32 <- V1 ScalarB32 ScalarB32) [NO_DPP WAVE32] {GFX125-GFX13: 0x270}
    v_permlane_down_b32 Vop3 Permute (B32 <- V1 ScalarB32 ScalarB32) [NO_DPP WAVE32] {GFX125-GFX13: 0x272}
    v_permlane_idx_gen_b32 Vop3 Permute (B32 <- V1 ScalarB32) [NO_DPP WAVE32] {GFX125: 0x314, GFX13: 0x317}
    v_permlane_up_b32 Vop3 Permute (B32 <- V1 ScalarB32 ScalarB32) [NO_DPP WAVE32] {GFX125-GFX13: 0x271}
    v_permlane_xor_b32 Vop3 Permute (B32 <- V1 ScalarB32 ScalarB32) [NO_DPP WAVE32] {GFX125-GFX13: 0x273}
    v_permlanex16_b32 Vop3 Permute (B32 <- V1 ScalarB32 ScalarB32) [READS_RESULT OP_SEL NO_DPP] {GFX10|GFX13: 0x378, GFX11-GFX12: 0x25c}
    v_permlanex16_var_b32 Vop3 Permute (B32 <- V1 V1) [READS_RESULT OP_SEL NO_DPP] {GFX12: 0x310, GFX13: 0x316}
    v_pipeflush       Vop1 Control (<-) [NO_SDWA NO_DPP] {GFX10-GFX13: 0x1b}
    v_pk_add_bf16     Vop3p Alu (BF16x2 <- BF16x2 BF16x2) [CLAMP OP_SEL NEG_AB] {GFX125-GFX13: 0x23}
    v_pk_add_f16      Vop3p Alu (F16x2 <- F16x2 F16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX13: 0x0f}
    v_pk_add_f32      Vop3p Alu (F32x2 <- F32x2 F32x2) [CLAMP OP_SEL NEG_AB F32_ARITHMETIC] {GFX90A-GFX950: 0x32, GFX125: 0x29}
    v_pk_add_f64      Vop3p Alu (F64x2 <- F64x2 F64x2) [CLAMP NEG_AB] {GFX1251: 0x4b}
    v_pk_add_i16      Vop3p Alu (B16x2 <- B16x2 B16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX13: 0x02}
    v_pk_add_max_i16  Vop3p Alu (B16x2 <- B16x2 B16x2 B16x2) [CLAMP OP_SEL] {GFX125: 0x14}
    v_pk_add_max_u16  Vop3p Alu (B16x2 <- B16x2 B16x2 B16x2) [CLAMP OP_SEL] {GFX125: 0x15}
    v_pk_add_min_i16  Vop3p Alu (B16x2 <- B16x2 B16x2 B16x2) [CLAMP OP_SEL] {GFX125: 0x2d}
    v_pk_add_min_u16  Vop3p Alu (B16x2 <- B16x2 B16x2 B16x2) [CLAMP OP_SEL] {GFX125: 0x2e}
    v_pk_add_nc_u64   Vop3p Alu (B64x2 <- B64x2 B64x2) [CLAMP NEG_AB] {GFX1251: 0x4c}
    v_pk_add_u16      Vop3p Alu (B16x2 <- B16x2 B16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX13: 0x0a}
    v_pk_ashrrev_i16  Vop3p Alu (B16x2 <- B16x2 B16x2) [CLAMP OP_SEL NEG_AB REVERSED] {GFX9-GFX13: 0x06}
    v_pk_fma_bf16     Vop3p Alu (BF16x2 <- BF16x2 BF16x2 BF16x2) [CLAMP OP_SEL NEG_AB NEG_C] {GFX125-GFX13: 0x11}
    v_pk_fma_f16      Vop3p Alu (F16x2 <- F16x2 F16x2 F16x2) [CLAMP OP_SEL NEG_AB NEG_C] {GFX9-GFX13: 0x0e}
    v_pk_fma_f32      Vop3p Alu (F32x2 <- F32x2 F32x2 F32x2) [CLAMP OP_SEL NEG_AB NEG_C F32_ARITHMETIC] {GFX90A-GFX950: 0x30, GFX125: 0x1f}
    v_pk_fma_f64      Vop3p Alu (F64x2 <- F64x2 F64x2 F64x2) [CLAMP NEG_AB NEG_C] {GFX1251: 0x3b}
    v_pk_fmac_f16     Vop2 Alu (F16x2 <- F16Splat F16Splat) [READS_RESULT CLAMP OMOD OP_SEL] {GFX908-GFX950: 0x3c}
    v_pk_fmac_f16     Vop2 Alu (F16x2 <- F16Splat F16Splat) [READS_RESULT SHORT_ONLY NO_SDWA] {GFX10: 0x3c}
    v_pk_fmac_f16     Vop2 Alu (F16x2 <- F16Splat F16Splat) [READS_RESULT SHORT_ONLY NO_DPP] {GFX11-GFX13: 0x3c}
    v_pk_lshl_add_u64 Vop3p Alu (B64x2 <- B64x2 B32x2 B64x2) {GFX1251: 0x7e}
    v_pk_lshlrev_b16  Vop3p Alu (B16x2 <- B16x2 B16x2) [CLAMP OP_SEL NEG_AB REVERSED] {GFX9-GFX13: 0x04}
    v_pk_lshrrev_b16  Vop3p Alu (B16x2 <- B16x2 B16x2) [CLAMP OP_SEL NEG_AB REVERSED] {GFX9-GFX13: 0x05}
    v_pk_mad_i16      Vop3p Alu (B16x2 <- B16x2 B16x2 B16x2) [CLAMP OP_SEL NEG_AB NEG_C] {GFX9-GFX13: 0x00}
    v_pk_mad_u16      Vop3p Alu (B16x2 <- B16x2 B16x2 B16x2) [CLAMP OP_SEL NEG_AB NEG_C] {GFX9-GFX13: 0x09}
    v_pk_max3_i16     Vop3p Alu (B16x2 <- B16x2 B16x2 B16x2) [CLAMP OP_SEL] {GFX125: 0x2f}
    v_pk_max3_num_f16 Vop3p Alu (F16x2 <- F16x2 F16x2 F16x2) [CLAMP OP_SEL NEG_AB NEG_C] {GFX125: 0x39}
    v_pk_max3_u16     Vop3p Alu (B16x2 <- B16x2 B16x2 B16x2) [CLAMP OP_SEL] {GFX125: 0x30}
    v_pk_max_f16      Vop3p Alu (F16x2 <- F16x2 F16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX115: 0x12}
    v_pk_max_i16      Vop3p Alu (B16x2 <- B16x2 B16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX13: 0x07}
    v_pk_max_num_bf16 Vop3p Alu (BF16x2 <- BF16x2 BF16x2) [CLAMP OP_SEL NEG_AB] {GFX125-GFX13: 0x2c}
    v_pk_max_num_f16  Vop3p Alu (F16x2 <- F16x2 F16x2) [CLAMP OP_SEL NEG_AB] {GFX117: 0x12, GFX12-GFX13: 0x1c}
    v_pk_max_num_f64  Vop3p Alu (F64x2 <- F64x2 F64x2) [CLAMP NEG_AB] {GFX1251: 0x4e}
    v_pk_max_u16      Vop3p Alu (B16x2 <- B16x2 B16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX13: 0x0c}
    v_pk_maximum3_f16 Vop3p Alu (F16x2 <- F16x2 F16x2 F16x2) [CLAMP OP_SEL NEG_AB NEG_C] {GFX950: 0x1c, GFX125: 0x37}
    v_pk_maximum_f16  Vop3p Alu (F16x2 <- F16x2 F16x2) [CLAMP OP_SEL NEG_AB] {GFX117-GFX13: 0x1e}
    v_pk_min3_i16     Vop3p Alu (B16x2 <- B16x2 B16x2 B16x2) [CLAMP OP_SEL] {GFX125: 0x31}
    v_pk_min3_num_f16 Vop3p Alu (F16x2 <- F16x2 F16x2 F16x2) [CLAMP OP_SEL NEG_AB NEG_C] {GFX125: 0x38}
    v_pk_min3_u16     Vop3p Alu (B16x2 <- B16x2 B16x2 B16x2) [CLAMP OP_SEL] {GFX125: 0x32}
    v_pk_min_f16      Vop3p Alu (F16x2 <- F16x2 F16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX115: 0x11}
    v_pk_min_i16      Vop3p Alu (B16x2 <- B16x2 B16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX13: 0x08}
    v_pk_min_num_bf16 Vop3p Alu (BF16x2 <- BF16x2 BF16x2) [CLAMP OP_SEL NEG_AB] {GFX125-GFX13: 0x2b}
    v_pk_min_num_f16  Vop3p Alu (F16x2 <- F16x2 F16x2) [CLAMP OP_SEL NEG_AB] {GFX117: 0x11, GFX12-GFX13: 0x1b}
    v_pk_min_num_f64  Vop3p Alu (F64x2 <- F64x2 F64x2) [CLAMP NEG_AB] {GFX1251: 0x4f}
    v_pk_min_u16      Vop3p Alu (B16x2 <- B16x2 B16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX13: 0x0d}
    v_pk_minimum3_f16 Vop3p Alu (F16x2 <- F16x2 F16x2 F16x2) [CLAMP OP_SEL NEG_AB NEG_C] {GFX950: 0x1b, GFX125: 0x36}
    v_pk_minimum_f16  Vop3p Alu (F16x2 <- F16x2 F16x2) [CLAMP OP_SEL NEG_AB] {GFX117-GFX13: 0x1d}
    v_pk_mov_b32      Vop3p Alu (B32x2 <- B32x2 B32x2) [CLAMP OP_SEL NEG_AB] {GFX90A-GFX950: 0x33}
    v_pk_mul_bf16     Vop3p Alu (BF16x2 <- BF16x2 BF16x2) [CLAMP OP_SEL NEG_AB] {GFX125-GFX13: 0x2a}
    v_pk_mul_f16      Vop3p Alu (F16x2 <- F16x2 F16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX13: 0x10}
    v_pk_mul_f32      Vop3p Alu (F32x2 <- F32x2 F32x2) [CLAMP OP_SEL NEG_AB F32_ARITHMETIC] {GFX90A-GFX950: 0x31, GFX125: 0x28}
    v_pk_mul_f64      Vop3p Alu (F64x2 <- F64x2 F64x2) [CLAMP NEG_AB] {GFX1251: 0x3c}
    v_pk_mul_lo_u16   Vop3p Alu (B16x2 <- B16x2 B16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX13: 0x01}
    v_pk_sub_i16      Vop3p Alu (B16x2 <- B16x2 B16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX13: 0x03}
    v_pk_sub_nc_u64   Vop3p Alu (B64x2 <- B64x2 B64x2) [CLAMP NEG_AB] {GFX1251: 0x4d}
    v_pk_sub_u16      Vop3p Alu (B16x2 <- B16x2 B16x2) [CLAMP OP_SEL NEG_AB] {GFX9-GFX13: 0x0b}
    v_prng_b32        Vop1 Alu (B32 <- B32) {GFX950: 0x58, GFX125-GFX13: 0x4b}
    v_qsad_pk_u16_u8  Vop3 Alu (B64 <- B64 B32 B64) [CLAMP NO_DPP] {GFX7|GFX10: 0x172, GFX8-GFX9: 0x1e5, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x23a}
    v_rcp_bf16        Vop1 Transcendental (BF16 <- BF16) [CLAMP OMOD OP_SEL NEW_MODIFIERS] {GFX125-GFX13: 0x79}
    v_rcp_clamp_f32   Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7: 0x28}
    v_rcp_clamp_f64   Vop1 Transcendental (F64 <- F64) [CLAMP OMOD] {GFX6-GFX7: 0x30}
    v_rcp_f16         Vop1 Transcendental (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x3d, GFX10-GFX13: 0x54}
    v_rcp_f32         Vop1 Transcendental (F32 <- F32) [CLAMP OMOD RECIPROCAL] {GFX6-GFX7|GFX10-GFX13: 0x2a, GFX8-GFX9: 0x22}
    v_rcp_f64         Vop1 Transcendental (F64 <- F64) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX1250|GFX13: 0x2f, GFX8-GFX9: 0x25}
    v_rcp_f64         Vop1 Transcendental (F64 <- F64) [CLAMP OMOD NO_DPP] {GFX1251: 0x2f}
    v_rcp_iflag_f32   Vop1 Transcendental (F32 <- F32) [CLAMP OMOD RECIPROCAL] {GFX6-GFX7|GFX10-GFX13: 0x2b, GFX8-GFX9: 0x23}
    v_rcp_legacy_f32  Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7: 0x29}
    v_readfirstlane_b32 Vop1 ReadLane (S1 <- V1OrLds) [SHORT_ONLY NO_SDWA NO_DPP] {GFX6-GFX13: 0x02}
    v_readlane_b32    Vop2 ReadLane (S1 <- V1OrLds Lane) [SHORT_ONLY] {GFX6-GFX7: 0x01}
    v_readlane_b32    Vop3 ReadLane (S1 <- V1OrLds Lane) [NO_DPP] {GFX8-GFX9: 0x289, GFX10-GFX13: 0x360}
    v_rndne_f16       Vop1 Alu (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x47, GFX10-GFX13: 0x5e}
    v_rndne_f32       Vop1 Alu (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x23, GFX8-GFX9: 0x1e}
    v_rndne_f64       Vop1 Alu (F64 <- F64) [CLAMP OMOD] {GFX7-GFX13: 0x19}
    v_rsq_bf16        Vop1 Transcendental (BF16 <- BF16) [CLAMP OMOD OP_SEL NEW_MODIFIERS] {GFX125-GFX13: 0x7b}
    v_rsq_clamp_f32   Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7: 0x2c}
    v_rsq_clamp_f64   Vop1 Transcendental (F64 <- F64) [CLAMP OMOD] {GFX6-GFX7: 0x32}
    v_rsq_f16         Vop1 Transcendental (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x3f, GFX10-GFX13: 0x56}
    v_rsq_f32         Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x2e, GFX8-GFX9: 0x24}
    v_rsq_f64         Vop1 Transcendental (F64 <- F64) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX1250|GFX13: 0x31, GFX8-GFX9: 0x26}
    v_rsq_f64         Vop1 Transcendental (F64 <- F64) [CLAMP OMOD NO_DPP] {GFX1251: 0x31}
    v_rsq_legacy_f32  Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7: 0x2d}
    v_s_exp_f16       Vop3 Transcendental (S1 <- ScalarF16) [CLAMP OMOD NO_DPP] {GFX12-GFX13: 0x281}
    v_s_exp_f32       Vop3 Transcendental (S1 <- ScalarF32) [CLAMP OMOD NO_DPP] {GFX12-GFX13: 0x280}
    v_s_log_f16       Vop3 Transcendental (S1 <- ScalarF16) [CLAMP OMOD NO_DPP] {GFX12-GFX13: 0x283}
    v_s_log_f32       Vop3 Transcendental (S1 <- ScalarF32) [CLAMP OMOD NO_DPP] {GFX12-GFX13: 0x282}
    v_s_rcp_f16       Vop3 Transcendental (S1 <- ScalarF16) [CLAMP OMOD NO_DPP] {GFX12-GFX13: 0x285}
    v_s_rcp_f32       Vop3 Transcendental (S1 <- ScalarF32) [CLAMP OMOD NO_DPP RECIPROCAL] {GFX12-GFX13: 0x284}
    v_s_rsq_f16       Vop3 Transcendental (S1 <- ScalarF16) [CLAMP OMOD NO_DPP] {GFX12-GFX13: 0x287}
    v_s_rsq_f32       Vop3 Transcendental (S1 <- ScalarF32) [CLAMP OMOD NO_DPP] {GFX12-GFX13: 0x286}
    v_s_sqrt_f16      Vop3 Transcendental (S1 <- ScalarF16) [CLAMP OMOD NO_DPP] {GFX12-GFX13: 0x289}
    v_s_sqrt_f32      Vop3 Transcendental (S1 <- ScalarF32) [CLAMP OMOD NO_DPP] {GFX12-GFX13: 0x288}
    v_sad_hi_u8       Vop3 Alu (B32 <- B32 B32 B32) [CLAMP] {GFX6-GFX7|GFX10: 0x15b, GFX8-GFX9: 0x1da, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x223}
    v_sad_u16         Vop3 Alu (B32 <- B32 B32 B32) [CLAMP] {GFX6-GFX7|GFX10: 0x15c, GFX8-GFX9: 0x1db, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x224}
    v_sad_u32         Vop3 Alu (B32 <- B32 B32 B32) [CLAMP] {GFX6-GFX7|GFX10: 0x15d, GFX8-GFX9: 0x1dc, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x225}
    v_sad_u8          Vop3 Alu (B32 <- B32 B32 B32) [CLAMP] {GFX6-GFX7|GFX10: 0x15a, GFX8-GFX9: 0x1d9, GFX11-GFX120|GFX1250_STRICT-GFX13: 0x222}
    v_sat_pk4_i4_i8   Vop1 Alu (B16 <- B32) {GFX125-GFX13: 0x73}
    v_sat_pk4_u4_u8   Vop1 Alu (B16 <- B32) {GFX125-GFX13: 0x74}
    v_sat_pk_u8_i16   Vop1 Alu (B16 <- B32) {GFX9: 0x4f, GFX10-GFX13: 0x62}
    v_screen_partition_4se_b32 Vop1 Alu (B32 <- B32) {GFX9: 0x37}
    v_sin_bf16        Vop1 Transcendental (BF16 <- BF16) [CLAMP OMOD OP_SEL NEW_MODIFIERS] {GFX125-GFX13: 0x7e}
    v_sin_f16         Vop1 Transcendental (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x49, GFX10-GFX13: 0x60}
    v_sin_f32         Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x35, GFX8-GFX9: 0x29}
    v_sqrt_bf16       Vop1 Transcendental (BF16 <- BF16) [CLAMP OMOD OP_SEL NEW_MODIFIERS] {GFX125-GFX13: 0x7a}
    v_sqrt_f16        Vop1 Transcendental (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x3e, GFX10-GFX13: 0x55}
    v_sqrt_f32        Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x33, GFX8-GFX9: 0x27}
    v_sqrt_f64        Vop1 Transcendental (F64 <- F64) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX1250|GFX13: 0x34, GFX8-GFX9: 0x28}
    v_sqrt_f64        Vop1 Transcendental (F64 <- F64) [CLAMP OMOD NO_DPP] {GFX1251: 0x34}
    v_sub_co_ci_u32   Vop2 Alu (B32 <- B32 B32 Mask) [CARRY_OUT CLAMP] {GFX10|GFX13: 0x29, GFX11-GFX12: 0x21}
    v_sub_co_u32      Vop2 Alu (B32 <- B32 B32) [CARRY_OUT CLAMP DIFFERENCE] {GFX9: 0x1a}
    v_sub_co_u32      Vop3 Alu (B32 <- B32 B32) [CARRY_OUT CLAMP DIFFERENCE] {GFX10|GFX13: 0x310, GFX11-GFX12: 0x301}
    v_sub_f16         Vop2 Alu (F16 <- F16 F16) [CLAMP OMOD] {GFX8-GFX9: 0x20, GFX10-GFX13: 0x33}
    v_sub_f32         Vop2 Alu (F32 <- F32 F32) [CLAMP OMOD F32_ARITHMETIC] {GFX6-GFX7|GFX10-GFX13: 0x04, GFX8-GFX9: 0x02}
    v_sub_i16         Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL] {GFX9: 0x29f}
    v_sub_i32         Vop2 Alu (B32 <- B32 B32) [CARRY_OUT CLAMP DIFFERENCE] {GFX6-GFX7: 0x26}
    v_sub_i32         Vop3 Alu (B32 <- B32 B32) [CLAMP DIFFERENCE] {GFX9: 0x29d}
    v_sub_nc_i16      Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL] {GFX10-GFX13: 0x30e}
    v_sub_nc_i32      Vop3 Alu (B32 <- B32 B32) [CLAMP DIFFERENCE] {GFX10|GFX13: 0x376, GFX11-GFX12: 0x325}
    v_sub_nc_u16      Vop3 Alu (B16 <- B16 B16) [CLAMP OP_SEL] {GFX10-GFX13: 0x304}
    v_sub_nc_u32      Vop2 Alu (B32 <- B32 B32) [CLAMP DIFFERENCE] {GFX10-GFX13: 0x26}
    v_sub_nc_u64      Vop2 Alu (B64 <- B64 B64) [CLAMP] {GFX125: 0x29}
    v_sub_u16         Vop2 Alu (B16 <- B16 B16) [CLAMP] {GFX8-GFX9: 0x27}
    v_sub_u32         Vop2 Alu (B32 <- B32 B32) [CARRY_OUT CLAMP DIFFERENCE] {GFX8: 0x1a}
    v_sub_u32         Vop2 Alu (B32 <- B32 B32) [CLAMP DIFFERENCE] {GFX9: 0x35}
    v_subb_co_u32     Vop2 Alu (B32 <- B32 B32 Mask) [CARRY_OUT CLAMP] {GFX9: 0x1d}
    v_subb_u32        Vop2 Alu (B32 <- B32 B32 Mask) [CARRY_OUT CLAMP] {GFX6-GFX7: 0x29, GFX8: 0x1d}
    v_subbrev_co_u32  Vop2 Alu (B32 <- B32 B32 Mask) [CARRY_OUT CLAMP REVERSED] {GFX9: 0x1e}
    v_subbrev_u32     Vop2 Alu (B32 <- B32 B32 Mask) [CARRY_OUT CLAMP REVERSED] {GFX6-GFX7: 0x2a, GFX8: 0x1e}
    v_subrev_co_ci_u32 Vop2 Alu (B32 <- B32 B32 Mask) [CARRY_OUT CLAMP REVERSED] {GFX10|GFX13: 0x2a, GFX11-GFX12: 0x22}
    v_subrev_co_u32   Vop2 Alu (B32 <- B32 B32) [CARRY_OUT CLAMP REVERSED DIFFERENCE] {GFX9: 0x1b}
    v_subrev_co_u32   Vop3 Alu (B32 <- B32 B32) [CARRY_OUT CLAMP REVERSED DIFFERENCE] {GFX10|GFX13: 0x319, GFX11-GFX12: 0x302}
    v_subrev_f16      Vop2 Alu (F16 <- F16 F16) [CLAMP OMOD REVERSED] {GFX8-GFX9: 0x21, GFX10-GFX13: 0x34}
    v_subrev_f32      Vop2 Alu (F32 <- F32 F32) [CLAMP OMOD REVERSED F32_ARITHMETIC] {GFX6-GFX7|GFX10-GFX13: 0x05, GFX8-GFX9: 0x03}
    v_subrev_i32      Vop2 Alu (B32 <- B32 B32) [CARRY_OUT CLAMP REVERSED DIFFERENCE] {GFX6-GFX7: 0x27}
    v_subrev_nc_u32   Vop2 Alu (B32 <- B32 B32) [CLAMP REVERSED DIFFERENCE] {GFX10-GFX13: 0x27}
    v_subrev_u16      Vop2 Alu (B16 <- B16 B16) [CLAMP REVERSED] {GFX8-GFX9: 0x28}
    v_subrev_u32      Vop2 Alu (B32 <- B32 B32) [CARRY_OUT CLAMP REVERSED DIFFERENCE] {GFX8: 0x1b}
    v_subrev_u32      Vop2 Alu (B32 <- B32 B32) [CLAMP REVERSED DIFFERENCE] {GFX9: 0x36}
    v_swap_b16        Vop1 Alu (B16 <- VHalf) [READS_RESULT WRITES_SOURCE SHORT_ONLY HALVES_ONLY NO_DPP] {GFX11-GFX13: 0x66}
    v_swap_b32        Vop1 Alu (B32 <- V1) [READS_RESULT WRITES_SOURCE SHORT_ONLY NO_SDWA NO_DPP] {GFX9: 0x51, GFX10-GFX13: 0x65}
    v_swaprel_b32     Vop1 IndexedMove (B32 <- V1) [READS_RESULT WRITES_SOURCE SHORT_ONLY NO_SDWA NO_DPP READS_M0] {GFX10-GFX12: 0x68}
    v_tanh_bf16       Vop1 Transcendental (BF16 <- BF16) [CLAMP OMOD OP_SEL NEW_MODIFIERS] {GFX125-GFX13: 0x4a}
    v_tanh_f16        Vop1 Transcendental (F16 <- F16) [CLAMP OMOD] {GFX125-GFX13: 0x1f}
    v_tanh_f32        Vop1 Transcendental (F32 <- F32) [CLAMP OMOD] {GFX125-GFX13: 0x1e}
    v_trig_preop_f64  Vop3 Alu (F64 <- F64 B32) [CLAMP OMOD NO_DPP] {GFX6-GFX7|GFX10: 0x174, GFX8-GFX9: 0x292, GFX11-GFX13: 0x32f}
    v_trunc_f16       Vop1 Alu (F16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x46, GFX10-GFX13: 0x5d}
    v_trunc_f32       Vop1 Alu (F32 <- F32) [CLAMP OMOD] {GFX6-GFX7|GFX10-GFX13: 0x21, GFX8-GFX9: 0x1c}
    v_trunc_f64       Vop1 Alu (F64 <- F64) [CLAMP OMOD] {GFX7-GFX13: 0x17}
    v_writelane_b32   Vop2 WriteLane (B32 <- ScalarOrLds Lane) [READS_RESULT SHORT_ONLY] {GFX6-GFX7: 0x02}
    v_writelane_b32   Vop3 WriteLane (B32 <- Lane Lane) [READS_RESULT] {GFX8-GFX9: 0x28a}
    v_writelane_b32   Vop3 WriteLane (B32 <- ScalarOrLds Lane) [READS_RESULT NO_DPP] {GFX10-GFX13: 0x361}
    v_xad_u32         Vop3 Alu (B32 <- B32 B32 B32) {GFX9: 0x1f3, GFX10|GFX13: 0x345, GFX11-GFX12: 0x245}
    v_xnor_b32        Vop2 Alu (B32 <- B32 B32) {GFX906-GFX950: 0x3d, GFX10-GFX13: 0x1e}
    v_xor3_b32        Vop3 Alu (B32 <- B32 B32 B32) {GFX10: 0x178, GFX11-GFX13: 0x240}
    v_xor_b16         Vop3 Alu (B16 <- B16 B16) {GFX11-GFX12: 0x364, GFX13: 0x370}
    v_xor_b32         Vop2 Alu (B32 <- B32 B32) [DIFFERENCE] {GFX6-GFX7|GFX10-GFX13: 0x1d, GFX8-GFX9: 0x15}
};
