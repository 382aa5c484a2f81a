//! Vector conversions.

use super::*;

pub const ROWS: File = rows! {
    v_cvt_f16_bf8                 Vop1 Alu (F16 <- B32) [OP_SEL SOURCE_BYTE] {GFX125-GFX13: 0x78}
    v_cvt_f16_f32                 Vop1 Alu (F16 <- F32) [CLAMP OMOD] {GFX6-GFX13: 0x0a}
    v_cvt_f16_fp8                 Vop1 Alu (F16 <- B32) [OP_SEL SOURCE_BYTE] {GFX125-GFX13: 0x77}
    v_cvt_f16_i16                 Vop1 Alu (F16 <- B16) [CLAMP OMOD] {GFX8-GFX9: 0x3a, GFX10-GFX13: 0x51}
    v_cvt_f16_u16                 Vop1 Alu (F16 <- B16) [CLAMP OMOD] {GFX8-GFX9: 0x39, GFX10-GFX13: 0x50}
    v_cvt_f32_bf16                Vop1 Alu (F32 <- BF16) [CLAMP OMOD] {GFX950: 0x5b}
    v_cvt_f32_bf16                Vop1 Alu (F32 <- BF16) [OP_SEL] {GFX125-GFX13: 0x72}
    v_cvt_f32_bf8                 Vop1 Alu (F32 <- B32) [CLAMP OMOD NO_DST_SEL] {GFX942-GFX950: 0x55}
    v_cvt_f32_bf8                 Vop1 Alu (F32 <- B32) [SOURCE_BYTE] {GFX117-GFX13: 0x6d}
    v_cvt_f32_f16                 Vop1 Alu (F32 <- F16) [CLAMP OMOD] {GFX6-GFX13: 0x0b}
    v_cvt_f32_f64                 Vop1 Alu (F32 <- F64) [CLAMP OMOD] {GFX6-GFX13: 0x0f}
    v_cvt_f32_fp8                 Vop1 Alu (F32 <- B32) [CLAMP OMOD NO_DST_SEL] {GFX942-GFX950: 0x54}
    v_cvt_f32_fp8                 Vop1 Alu (F32 <- B32) [SOURCE_BYTE] {GFX117-GFX120|GFX13: 0x6c}
    v_cvt_f32_fp8                 Vop1 Alu (F32 <- B32) [CLAMP SOURCE_BYTE] {GFX125: 0x6c}
    v_cvt_f32_i32                 Vop1 Alu (F32 <- B32) [CLAMP OMOD FROM_INTEGER] {GFX6-GFX13: 0x05}
    v_cvt_f32_u32                 Vop1 Alu (F32 <- B32) [CLAMP OMOD FROM_INTEGER] {GFX6-GFX13: 0x06}
    v_cvt_f32_ubyte0              Vop1 Alu (F32 <- B32) [CLAMP OMOD FROM_INTEGER] {GFX6-GFX13: 0x11}
    v_cvt_f32_ubyte1              Vop1 Alu (F32 <- B32) [CLAMP OMOD FROM_INTEGER] {GFX6-GFX13: 0x12}
    v_cvt_f32_ubyte2              Vop1 Alu (F32 <- B32) [CLAMP OMOD FROM_INTEGER] {GFX6-GFX13: 0x13}
    v_cvt_f32_ubyte3              Vop1 Alu (F32 <- B32) [CLAMP OMOD FROM_INTEGER] {GFX6-GFX13: 0x14}
    v_cvt_f64_f32                 Vop1 Alu (F64 <- F32) [CLAMP OMOD NO_SDWA] {GFX6-GFX13: 0x10}
    v_cvt_f64_i32                 Vop1 Alu (F64 <- B32) [CLAMP OMOD NO_SDWA] {GFX6-GFX13: 0x04}
    v_cvt_f64_u32                 Vop1 Alu (F64 <- B32) [CLAMP OMOD NO_SDWA] {GFX6-GFX13: 0x16}
    v_cvt_floor_i32_f32           Vop1 Alu (B32 <- F32) [CLAMP] {GFX11-GFX13: 0x0d}
    v_cvt_flr_i32_f32             Vop1 Alu (B32 <- F32) [CLAMP] {GFX6-GFX10: 0x0d}
    v_cvt_i16_f16                 Vop1 Alu (B16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x3c, GFX10-GFX13: 0x53}
    v_cvt_i32_f32                 Vop1 Alu (B32 <- F32) [CLAMP OMOD] {GFX6-GFX13: 0x08}
    v_cvt_i32_f64                 Vop1 Alu (B32 <- F64) [CLAMP OMOD] {GFX6-GFX13: 0x03}
    v_cvt_i32_i16                 Vop1 Alu (B32 <- B16) {GFX11-GFX13: 0x6a}
    v_cvt_nearest_i32_f32         Vop1 Alu (B32 <- F32) [CLAMP] {GFX11-GFX13: 0x0c}
    v_cvt_norm_i16_f16            Vop1 Alu (B16 <- F16) [CLAMP OMOD] {GFX9: 0x4d, GFX10-GFX120|GFX1250_STRICT-GFX13: 0x63}
    v_cvt_norm_u16_f16            Vop1 Alu (B16 <- F16) [CLAMP OMOD] {GFX9: 0x4e, GFX10-GFX120|GFX1250_STRICT-GFX13: 0x64}
    v_cvt_off_f32_i4              Vop1 Alu (F32 <- B32) [CLAMP OMOD] {GFX6-GFX13: 0x0e}
    v_cvt_pk_bf16_f32             Vop3 Alu (BF16x2 <- F32 F32) [CLAMP OMOD] {GFX950: 0x268, GFX125: 0x36d, GFX13: 0x36e}
    v_cvt_pk_bf8_f16              Vop3 Alu (B16 <- F16x2Literal) [OP_SEL] {GFX125_GENERIC-GFX1250_STRICT: 0x373}
    v_cvt_pk_bf8_f16              Vop3 Alu (B16 <- F16x2Literal) [CLAMP OP_SEL] {GFX1250-GFX1251: 0x373}
    v_cvt_pk_bf8_f16              Vop1 Alu (B16 <- F16x2Literal) [OP_SEL] {GFX13: 0x2d}
    v_cvt_pk_bf8_f32              Vop3 Alu (B16 <- F32 F32) [READS_RESULT OP_SEL] {GFX942-GFX950: 0x2a3, GFX117-GFX12: 0x36a, GFX13: 0x37b}
    v_cvt_pk_f16_bf8              Vop1 Alu (F16x2 <- B16) [OP_SEL] {GFX125-GFX13: 0x76}
    v_cvt_pk_f16_f32              Vop3 Alu (F16x2 <- F32 F32) [CLAMP OMOD] {GFX950: 0x267, GFX125: 0x36f, GFX13: 0x374}
    v_cvt_pk_f16_fp8              Vop1 Alu (F16x2 <- B16) [OP_SEL] {GFX125-GFX13: 0x75}
    v_cvt_pk_f32_bf8              Vop1 Alu (F32x2 <- B32) [CLAMP OMOD NO_DST_SEL] {GFX942-GFX950: 0x57}
    v_cvt_pk_f32_bf8              Vop1 Alu (F32x2 <- F16Bits) [OP_SEL NO_DPP] {GFX117-GFX13: 0x6f}
    v_cvt_pk_f32_fp8              Vop1 Alu (F32x2 <- B32) [CLAMP OMOD NO_DST_SEL] {GFX942-GFX950: 0x56}
    v_cvt_pk_f32_fp8              Vop1 Alu (F32x2 <- F16Bits) [OP_SEL NO_DPP] {GFX117-GFX13: 0x6e}
    v_cvt_pk_fp8_f16              Vop3 Alu (B16 <- F16x2Literal) [OP_SEL] {GFX125_GENERIC-GFX1250_STRICT: 0x372}
    v_cvt_pk_fp8_f16              Vop3 Alu (B16 <- F16x2Literal) [CLAMP OP_SEL] {GFX1250-GFX1251: 0x372}
    v_cvt_pk_fp8_f16              Vop1 Alu (B16 <- F16x2Literal) [OP_SEL] {GFX13: 0x2c}
    v_cvt_pk_fp8_f32              Vop3 Alu (B16 <- F32 F32) [READS_RESULT OP_SEL] {GFX942-GFX950: 0x2a2, GFX117-GFX120: 0x369, GFX13: 0x37a}
    v_cvt_pk_fp8_f32              Vop3 Alu (B16 <- F32 F32) [READS_RESULT CLAMP OP_SEL] {GFX125: 0x369}
    v_cvt_pk_i16_f32              Vop3 Alu (B16x2 <- F32 F32) [CLAMP] {GFX11-GFX12: 0x306, GFX13: 0x321}
    v_cvt_pk_i16_i32              Vop2 Alu (B16x2 <- B32 B32) {GFX6-GFX7: 0x31}
    v_cvt_pk_i16_i32              Vop3 Alu (B16x2 <- B32 B32) {GFX8-GFX9: 0x298, GFX10|GFX13: 0x36b, GFX11-GFX12: 0x324}
    v_cvt_pk_norm_i16_f16         Vop3 Alu (B16x2 <- F16 F16) [CLAMP OP_SEL] {GFX11-GFX120|GFX1250_STRICT-GFX13: 0x312}
    v_cvt_pk_norm_i16_f32         Vop3 Alu (B16x2 <- F32 F32) [CLAMP] {GFX11-GFX120|GFX1250_STRICT-GFX1251: 0x321, GFX13: 0x368}
    v_cvt_pk_norm_u16_f16         Vop3 Alu (B16x2 <- F16 F16) [CLAMP OP_SEL] {GFX11-GFX120|GFX1250_STRICT-GFX13: 0x313}
    v_cvt_pk_norm_u16_f32         Vop3 Alu (B16x2 <- F32 F32) [CLAMP] {GFX11-GFX120|GFX1250_STRICT-GFX1251: 0x322, GFX13: 0x369}
    v_cvt_pk_rtz_f16_f32          Vop2 Alu (F16x2 <- F32 F32) [CLAMP OMOD] {GFX11-GFX13: 0x2f}
    v_cvt_pk_u16_f32              Vop3 Alu (B16x2 <- F32 F32) [CLAMP] {GFX11-GFX12: 0x307, GFX13: 0x322}
    v_cvt_pk_u16_u32              Vop2 Alu (B16x2 <- B32 B32) {GFX6-GFX7: 0x30}
    v_cvt_pk_u16_u32              Vop3 Alu (B16x2 <- B32 B32) {GFX8-GFX9: 0x297, GFX10|GFX13: 0x36a, GFX11-GFX12: 0x323}
    v_cvt_pk_u8_f32               Vop3 Alu (B32 <- F32 B32 B32) [CLAMP] {GFX6-GFX7|GFX10: 0x15e, GFX8-GFX9: 0x1dd, GFX11-GFX13: 0x226}
    v_cvt_pkaccum_u8_f32          Vop2 Alu (B32 <- F32 B32) [CLAMP] {GFX6-GFX7: 0x2c}
    v_cvt_pkaccum_u8_f32          Vop3 Alu (B32 <- F32 B32) [CLAMP] {GFX8-GFX9: 0x1f0}
    v_cvt_pknorm_i16_f16          Vop3 Alu (B16x2 <- F16 F16) [CLAMP OP_SEL] {GFX9: 0x299, GFX10: 0x312}
    v_cvt_pknorm_i16_f32          Vop2 Alu (B16x2 <- F32 F32) [CLAMP] {GFX6-GFX7: 0x2d}
    v_cvt_pknorm_i16_f32          Vop3 Alu (B16x2 <- F32 F32) [CLAMP] {GFX8-GFX9: 0x294, GFX10: 0x368}
    v_cvt_pknorm_u16_f16          Vop3 Alu (B16x2 <- F16 F16) [CLAMP OP_SEL] {GFX9: 0x29a, GFX10: 0x313}
    v_cvt_pknorm_u16_f32          Vop2 Alu (B16x2 <- F32 F32) [CLAMP] {GFX6-GFX7: 0x2e}
    v_cvt_pknorm_u16_f32          Vop3 Alu (B16x2 <- F32 F32) [CLAMP] {GFX8-GFX9: 0x295, GFX10: 0x369}
    v_cvt_pkrtz_f16_f32           Vop2 Alu (F16x2 <- F32 F32) [CLAMP OMOD] {GFX6-GFX7|GFX10: 0x2f}
    v_cvt_pkrtz_f16_f32           Vop3 Alu (F16x2 <- F32 F32) [CLAMP OMOD] {GFX8-GFX9: 0x296}
    v_cvt_rpi_i32_f32             Vop1 Alu (B32 <- F32) [CLAMP] {GFX6-GFX10: 0x0c}
    v_cvt_scale_pk16_bf16_bf6     Vop3 Alu (V8 <- V3 B32) [SCALE_SEL NO_DPP] {GFX125: 0x2cb}
    v_cvt_scale_pk16_bf16_fp6     Vop3 Alu (V8 <- V3 B32) [SCALE_SEL NO_DPP] {GFX125: 0x2c8}
    v_cvt_scale_pk16_f16_bf6      Vop3 Alu (V8 <- V3 B32) [SCALE_SEL NO_DPP] {GFX125: 0x2ca}
    v_cvt_scale_pk16_f16_fp6      Vop3 Alu (V8 <- V3 B32) [SCALE_SEL NO_DPP] {GFX125: 0x2c7}
    v_cvt_scale_pk16_f32_bf6      Vop3 Alu (V16 <- V3 B32) [SCALE_SEL NO_DPP] {GFX125: 0x2cc}
    v_cvt_scale_pk16_f32_fp6      Vop3 Alu (V16 <- V3 B32) [SCALE_SEL NO_DPP] {GFX125: 0x2c9}
    v_cvt_scale_pk8_bf16_bf8      Vop3 Alu (V4 <- V2 B32) [SCALE_SEL NO_DPP WAVE32] {GFX125: 0x2ac, GFX13: 0x2b9}
    v_cvt_scale_pk8_bf16_fp4      Vop3 Alu (V4 <- V1 B32) [SCALE_SEL NO_DPP WAVE32] {GFX125: 0x2a0, GFX13: 0x2ba}
    v_cvt_scale_pk8_bf16_fp8      Vop3 Alu (V4 <- V2 B32) [SCALE_SEL NO_DPP WAVE32] {GFX125: 0x2a9, GFX13: 0x2bb}
    v_cvt_scale_pk8_f16_bf8       Vop3 Alu (V4 <- V2 B32) [SCALE_SEL NO_DPP WAVE32] {GFX125: 0x2ab, GFX13: 0x2bc}
    v_cvt_scale_pk8_f16_fp4       Vop3 Alu (V4 <- V1 B32) [SCALE_SEL NO_DPP WAVE32] {GFX125: 0x29f, GFX13: 0x2bd}
    v_cvt_scale_pk8_f16_fp8       Vop3 Alu (V4 <- V2 B32) [SCALE_SEL NO_DPP WAVE32] {GFX125: 0x2a8, GFX13: 0x2be}
    v_cvt_scale_pk8_f32_bf8       Vop3 Alu (V8 <- V2 B32) [SCALE_SEL NO_DPP WAVE32] {GFX125: 0x2ad, GFX13: 0x2bf}
    v_cvt_scale_pk8_f32_fp4       Vop3 Alu (V8 <- V1 B32) [SCALE_SEL NO_DPP WAVE32] {GFX125: 0x2a1, GFX13: 0x2c0}
    v_cvt_scale_pk8_f32_fp8       Vop3 Alu (V8 <- V2 B32) [SCALE_SEL NO_DPP WAVE32] {GFX125: 0x2aa, GFX13: 0x2c1}
    v_cvt_scalef32_2xpk16_bf6_f32 Vop3 Alu (V6 <- V16 V16 B32) {GFX950: 0x253}
    v_cvt_scalef32_2xpk16_fp6_f32 Vop3 Alu (V6 <- V16 V16 B32) {GFX950: 0x252}
    v_cvt_scalef32_f16_bf8        Vop3 Alu (F32 <- B32 F32) [READS_RESULT OP_SEL] {GFX950: 0x24b}
    v_cvt_scalef32_f16_fp8        Vop3 Alu (F32 <- B32 F32) [READS_RESULT OP_SEL] {GFX950: 0x24a}
    v_cvt_scalef32_f32_bf8        Vop3 Alu (F32 <- B32 F32) [OP_SEL] {GFX950: 0x23c}
    v_cvt_scalef32_f32_fp8        Vop3 Alu (F32 <- B32 F32) [OP_SEL] {GFX950: 0x23b}
    v_cvt_scalef32_pk16_bf6_bf16  Vop3 Alu (V3 <- V8 B32) [NO_DPP] {GFX125: 0x2d2}
    v_cvt_scalef32_pk16_bf6_f16   Vop3 Alu (V3 <- V8 B32) [NO_DPP] {GFX125: 0x2d0}
    v_cvt_scalef32_pk16_bf6_f32   Vop3 Alu (V3 <- V16 B32) [NO_DPP] {GFX125: 0x2ce}
    v_cvt_scalef32_pk16_fp6_bf16  Vop3 Alu (V3 <- V8 B32) [NO_DPP] {GFX125: 0x2d1}
    v_cvt_scalef32_pk16_fp6_f16   Vop3 Alu (V3 <- V8 B32) [NO_DPP] {GFX125: 0x2cf}
    v_cvt_scalef32_pk16_fp6_f32   Vop3 Alu (V3 <- V16 B32) [NO_DPP] {GFX125: 0x2cd}
    v_cvt_scalef32_pk32_bf16_bf6  Vop3 Alu (V16 <- V6 B32) {GFX950: 0x263}
    v_cvt_scalef32_pk32_bf16_fp6  Vop3 Alu (V16 <- V6 B32) {GFX950: 0x261}
    v_cvt_scalef32_pk32_bf6_bf16  Vop3 Alu (V6 <- V16 B32) {GFX950: 0x25b}
    v_cvt_scalef32_pk32_bf6_bf16  Vop3 Alu (V6 <- V16 B32) [WAVE32] {GFX13: 0x295}
    v_cvt_scalef32_pk32_bf6_f16   Vop3 Alu (V6 <- V16 B32) {GFX950: 0x25a}
    v_cvt_scalef32_pk32_bf6_f16   Vop3 Alu (V6 <- V16 B32) [WAVE32] {GFX13: 0x296}
    v_cvt_scalef32_pk32_bf6_f32   Vop3 Alu (V6 <- V32 B32) [WAVE32] {GFX13: 0x297}
    v_cvt_scalef32_pk32_f16_bf6   Vop3 Alu (V16 <- V6 B32) {GFX950: 0x262}
    v_cvt_scalef32_pk32_f16_fp6   Vop3 Alu (V16 <- V6 B32) {GFX950: 0x260}
    v_cvt_scalef32_pk32_f32_bf6   Vop3 Alu (V32 <- V6 B32) {GFX950: 0x257}
    v_cvt_scalef32_pk32_f32_fp6   Vop3 Alu (V32 <- V6 B32) {GFX950: 0x256}
    v_cvt_scalef32_pk32_fp6_bf16  Vop3 Alu (V6 <- V16 B32) {GFX950: 0x259}
    v_cvt_scalef32_pk32_fp6_bf16  Vop3 Alu (V6 <- V16 B32) [WAVE32] {GFX13: 0x298}
    v_cvt_scalef32_pk32_fp6_f16   Vop3 Alu (V6 <- V16 B32) {GFX950: 0x258}
    v_cvt_scalef32_pk32_fp6_f16   Vop3 Alu (V6 <- V16 B32) [WAVE32] {GFX13: 0x299}
    v_cvt_scalef32_pk32_fp6_f32   Vop3 Alu (V6 <- V32 B32) [WAVE32] {GFX13: 0x29a}
    v_cvt_scalef32_pk8_bf8_bf16   Vop3 Alu (B64 <- V4 B32) [NO_DPP WAVE32] {GFX125: 0x2b5, GFX13: 0x29b}
    v_cvt_scalef32_pk8_bf8_f16    Vop3 Alu (B64 <- V4 B32) [NO_DPP WAVE32] {GFX125: 0x2c6, GFX13: 0x29c}
    v_cvt_scalef32_pk8_bf8_f32    Vop3 Alu (B64 <- V8 B32) [NO_DPP WAVE32] {GFX125: 0x2c5, GFX13: 0x29d}
    v_cvt_scalef32_pk8_fp4_bf16   Vop3 Alu (B32 <- V4 B32) [NO_DPP WAVE32] {GFX125: 0x2b8, GFX13: 0x29e}
    v_cvt_scalef32_pk8_fp4_f16    Vop3 Alu (B32 <- V4 B32) [NO_DPP WAVE32] {GFX125: 0x2b3, GFX13: 0x29f}
    v_cvt_scalef32_pk8_fp4_f32    Vop3 Alu (B32 <- V8 B32) [NO_DPP WAVE32] {GFX125: 0x2b0, GFX13: 0x2a0}
    v_cvt_scalef32_pk8_fp8_bf16   Vop3 Alu (B64 <- V4 B32) [NO_DPP WAVE32] {GFX125: 0x2b4, GFX13: 0x2a1}
    v_cvt_scalef32_pk8_fp8_f16    Vop3 Alu (B64 <- V4 B32) [NO_DPP WAVE32] {GFX125: 0x2c4, GFX13: 0x2a2}
    v_cvt_scalef32_pk8_fp8_f32    Vop3 Alu (B64 <- V8 B32) [NO_DPP WAVE32] {GFX125: 0x2c3, GFX13: 0x2a3}
    v_cvt_scalef32_pk_bf16_bf8    Vop3 Alu (BF16x2 <- B32 F32) [OP_SEL] {GFX950: 0x26a}
    v_cvt_scalef32_pk_bf16_fp4    Vop3 Alu (BF16x2 <- B32 F32) [OP_SEL] {GFX950: 0x251}
    v_cvt_scalef32_pk_bf16_fp8    Vop3 Alu (BF16x2 <- B32 F32) [OP_SEL] {GFX950: 0x269}
    v_cvt_scalef32_pk_bf8_bf16    Vop3 Alu (B32 <- BF16x2 F32) [READS_RESULT OP_SEL] {GFX950: 0x245}
    v_cvt_scalef32_pk_bf8_f16     Vop3 Alu (B32 <- F16x2 F32) [READS_RESULT OP_SEL] {GFX950: 0x241}
    v_cvt_scalef32_pk_bf8_f32     Vop3 Alu (B32 <- F32 F32 F32) [READS_RESULT OP_SEL] {GFX950: 0x236}
    v_cvt_scalef32_pk_f16_bf8     Vop3 Alu (F16x2 <- B32 F32) [OP_SEL] {GFX950: 0x249}
    v_cvt_scalef32_pk_f16_fp4     Vop3 Alu (F16x2 <- B32 F32) [OP_SEL] {GFX950: 0x250}
    v_cvt_scalef32_pk_f16_fp8     Vop3 Alu (F16x2 <- B32 F32) [OP_SEL] {GFX950: 0x248}
    v_cvt_scalef32_pk_f32_bf8     Vop3 Alu (F32x2 <- B32 F32) [OP_SEL] {GFX950: 0x23a}
    v_cvt_scalef32_pk_f32_fp4     Vop3 Alu (F32x2 <- B32 F32) [OP_SEL] {GFX950: 0x23f}
    v_cvt_scalef32_pk_f32_fp8     Vop3 Alu (F32x2 <- B32 F32) [OP_SEL] {GFX950: 0x239}
    v_cvt_scalef32_pk_fp4_bf16    Vop3 Alu (B32 <- BF16x2 F32) [READS_RESULT OP_SEL BYTE_OP_SEL] {GFX950: 0x24d}
    v_cvt_scalef32_pk_fp4_f16     Vop3 Alu (B32 <- F16x2 F32) [READS_RESULT OP_SEL BYTE_OP_SEL] {GFX950: 0x24c}
    v_cvt_scalef32_pk_fp4_f32     Vop3 Alu (B32 <- F32 F32 F32) [READS_RESULT OP_SEL] {GFX950: 0x23d}
    v_cvt_scalef32_pk_fp8_bf16    Vop3 Alu (B32 <- BF16x2 F32) [READS_RESULT OP_SEL] {GFX950: 0x244}
    v_cvt_scalef32_pk_fp8_f16     Vop3 Alu (B32 <- F16x2 F32) [READS_RESULT OP_SEL] {GFX950: 0x240}
    v_cvt_scalef32_pk_fp8_f32     Vop3 Alu (B32 <- F32 F32 F32) [READS_RESULT OP_SEL] {GFX950: 0x235}
    v_cvt_scalef32_sr_bf8_bf16    Vop3 Alu (B32 <- BF16 B32 F32) [READS_RESULT OP_SEL] {GFX950: 0x247}
    v_cvt_scalef32_sr_bf8_f16     Vop3 Alu (B32 <- F16 B32 F32) [READS_RESULT OP_SEL] {GFX950: 0x243}
    v_cvt_scalef32_sr_bf8_f32     Vop3 Alu (B32 <- F32 B32 F32) [READS_RESULT OP_SEL] {GFX950: 0x238}
    v_cvt_scalef32_sr_fp8_bf16    Vop3 Alu (B32 <- BF16 B32 F32) [READS_RESULT OP_SEL] {GFX950: 0x246}
    v_cvt_scalef32_sr_fp8_f16     Vop3 Alu (B32 <- F16 B32 F32) [READS_RESULT OP_SEL] {GFX950: 0x242}
    v_cvt_scalef32_sr_fp8_f32     Vop3 Alu (B32 <- F32 B32 F32) [READS_RESULT OP_SEL] {GFX950: 0x237}
    v_cvt_scalef32_sr_pk16_bf6_bf16 Vop3 Alu (V3 <- V8 B32 B32) [NO_DPP] {GFX125: 0x2d8}
    v_cvt_scalef32_sr_pk16_bf6_f16 Vop3 Alu (V3 <- V8 B32 B32) [NO_DPP] {GFX125: 0x2d6}
    v_cvt_scalef32_sr_pk16_bf6_f32 Vop3 Alu (V3 <- V16 B32 B32) [NO_DPP] {GFX125: 0x2d4}
    v_cvt_scalef32_sr_pk16_fp6_bf16 Vop3 Alu (V3 <- V8 B32 B32) [NO_DPP] {GFX125: 0x2d7}
    v_cvt_scalef32_sr_pk16_fp6_f16 Vop3 Alu (V3 <- V8 B32 B32) [NO_DPP] {GFX125: 0x2d5}
    v_cvt_scalef32_sr_pk16_fp6_f32 Vop3 Alu (V3 <- V16 B32 B32) [NO_DPP] {GFX125: 0x2d3}
    v_cvt_scalef32_sr_pk32_bf6_bf16 Vop3 Alu (V6 <- V16 B32 B32) {GFX950: 0x25f}
    v_cvt_scalef32_sr_pk32_bf6_bf16 Vop3 Alu (V6 <- V16 B32 B32) [WAVE32] {GFX13: 0x2a4}
    v_cvt_scalef32_sr_pk32_bf6_f16 Vop3 Alu (V6 <- V16 B32 B32) {GFX950: 0x25e}
    v_cvt_scalef32_sr_pk32_bf6_f16 Vop3 Alu (V6 <- V16 B32 B32) [WAVE32] {GFX13: 0x2a5}
    v_cvt_scalef32_sr_pk32_bf6_f32 Vop3 Alu (V6 <- V32 B32 B32) {GFX950: 0x255}
    v_cvt_scalef32_sr_pk32_bf6_f32 Vop3 Alu (V6 <- V32 B32 B32) [WAVE32] {GFX13: 0x2a6}
    v_cvt_scalef32_sr_pk32_fp6_bf16 Vop3 Alu (V6 <- V16 B32 B32) {GFX950: 0x25d}
    v_cvt_scalef32_sr_pk32_fp6_bf16 Vop3 Alu (V6 <- V16 B32 B32) [WAVE32] {GFX13: 0x2a7}
    v_cvt_scalef32_sr_pk32_fp6_f16 Vop3 Alu (V6 <- V16 B32 B32) {GFX950: 0x25c}
    v_cvt_scalef32_sr_pk32_fp6_f16 Vop3 Alu (V6 <- V16 B32 B32) [WAVE32] {GFX13: 0x2a8}
    v_cvt_scalef32_sr_pk32_fp6_f32 Vop3 Alu (V6 <- V32 B32 B32) {GFX950: 0x254}
    v_cvt_scalef32_sr_pk32_fp6_f32 Vop3 Alu (V6 <- V32 B32 B32) [WAVE32] {GFX13: 0x2a9}
    v_cvt_scalef32_sr_pk8_bf8_bf16 Vop3 Alu (B64 <- V4 B32 B32) [NO_DPP WAVE32] {GFX125: 0x2c2, GFX13: 0x2aa}
    v_cvt_scalef32_sr_pk8_bf8_f16 Vop3 Alu (B64 <- V4 B32 B32) [NO_DPP WAVE32] {GFX125: 0x2c1, GFX13: 0x2ab}
    v_cvt_scalef32_sr_pk8_bf8_f32 Vop3 Alu (B64 <- V8 B32 B32) [NO_DPP WAVE32] {GFX125: 0x299, GFX13: 0x2ac}
    v_cvt_scalef32_sr_pk8_fp4_bf16 Vop3 Alu (B32 <- V4 B32 B32) [NO_DPP WAVE32] {GFX125: 0x2bc, GFX13: 0x2ad}
    v_cvt_scalef32_sr_pk8_fp4_f16 Vop3 Alu (B32 <- V4 B32 B32) [NO_DPP WAVE32] {GFX125: 0x2b9, GFX13: 0x2ae}
    v_cvt_scalef32_sr_pk8_fp4_f32 Vop3 Alu (B32 <- V8 B32 B32) [NO_DPP WAVE32] {GFX125: 0x297, GFX13: 0x2af}
    v_cvt_scalef32_sr_pk8_fp8_bf16 Vop3 Alu (B64 <- V4 B32 B32) [NO_DPP WAVE32] {GFX125: 0x2c0, GFX13: 0x2b0}
    v_cvt_scalef32_sr_pk8_fp8_f16 Vop3 Alu (B64 <- V4 B32 B32) [NO_DPP WAVE32] {GFX125: 0x2bf, GFX13: 0x2b1}
    v_cvt_scalef32_sr_pk8_fp8_f32 Vop3 Alu (B64 <- V8 B32 B32) [NO_DPP WAVE32] {GFX125: 0x298, GFX13: 0x2b2}
    v_cvt_scalef32_sr_pk_fp4_bf16 Vop3 Alu (B32 <- BF16x2 B32 F32) [OP_SEL] {GFX950: 0x24f}
    v_cvt_scalef32_sr_pk_fp4_f16  Vop3 Alu (B32 <- F16x2 B32 F32) [OP_SEL] {GFX950: 0x24e}
    v_cvt_scalef32_sr_pk_fp4_f32  Vop3 Alu (B32 <- VF32x2 B32 F32) [OP_SEL] {GFX950: 0x23e}
    v_cvt_sr_bf16_f32             Vop3 Alu (F32 <- F32 B32) [READS_RESULT OP_SEL] {GFX950: 0x2a7}
    v_cvt_sr_bf8_f16              Vop3 Alu (B32 <- F16 B32) [READS_RESULT OP_SEL RESULT_BYTE] {GFX125: 0x375, GFX13: 0x336}
    v_cvt_sr_bf8_f32              Vop3 Alu (B32 <- F32 B32) [READS_RESULT OP_SEL BYTE_OP_SEL] {GFX942-GFX950: 0x2a5}
    v_cvt_sr_bf8_f32              Vop3 Alu (B32 <- F32 B32) [READS_RESULT RESULT_BYTE] {GFX117-GFX12: 0x36c, GFX13: 0x338}
    v_cvt_sr_f16_f32              Vop3 Alu (F32 <- F32 B32) [READS_RESULT OP_SEL] {GFX950: 0x2a6}
    v_cvt_sr_fp8_f16              Vop3 Alu (B32 <- F16 B32) [READS_RESULT OP_SEL RESULT_BYTE] {GFX125: 0x374, GFX13: 0x335}
    v_cvt_sr_fp8_f32              Vop3 Alu (B32 <- F32 B32) [READS_RESULT OP_SEL BYTE_OP_SEL] {GFX942-GFX950: 0x2a4}
    v_cvt_sr_fp8_f32              Vop3 Alu (B32 <- F32 B32) [READS_RESULT RESULT_BYTE] {GFX117-GFX120: 0x36b, GFX13: 0x337}
    v_cvt_sr_fp8_f32              Vop3 Alu (B32 <- F32 B32) [READS_RESULT CLAMP RESULT_BYTE] {GFX125: 0x36b}
    v_cvt_sr_pk_bf16_f32          Vop3 Alu (BF16x2 <- F32 F32 B32) [CLAMP OMOD] {GFX125: 0x36e, GFX13: 0x2c2}
    v_cvt_sr_pk_f16_f32           Vop3 Alu (F16x2 <- F32 F32 B32) [CLAMP OMOD] {GFX125: 0x370, GFX13: 0x2c3}
    v_cvt_u16_f16                 Vop1 Alu (B16 <- F16) [CLAMP OMOD] {GFX8-GFX9: 0x3b, GFX10-GFX13: 0x52}
    v_cvt_u32_f32                 Vop1 Alu (B32 <- F32) [CLAMP OMOD] {GFX6-GFX13: 0x07}
    v_cvt_u32_f64                 Vop1 Alu (B32 <- F64) [CLAMP OMOD] {GFX6-GFX13: 0x15}
    v_cvt_u32_u16                 Vop1 Alu (B32 <- B16) {GFX11-GFX13: 0x6b}
};
