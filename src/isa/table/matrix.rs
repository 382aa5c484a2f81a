//! Matrix multiplication.

use super::*;

pub const ROWS: File = rows! {
    v_mfma_f32_16x16x128_f8f6f4   Vop3p Mfma (V4 <- Mixed Mixed Acc4) {GFX950: 0x2d}
    v_mfma_f32_16x16x16_bf16      Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX94_GENERIC-GFX950: 0x61}
    v_mfma_f32_16x16x16_f16       Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX94_GENERIC-GFX950: 0x4d}
    v_mfma_f32_16x16x16bf16_1k    Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX90A: 0x67}
    v_mfma_f32_16x16x16f16        Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX908-GFX90A: 0x4d}
    v_mfma_f32_16x16x1_4b_f32     Vop3p Mfma (V16 <- V1 V1 Acc16) {GFX94_GENERIC-GFX950: 0x41}
    v_mfma_f32_16x16x1f32         Vop3p Mfma (V16 <- V1 V1 Acc16) {GFX908-GFX90A: 0x41}
    v_mfma_f32_16x16x2bf16        Vop3p Mfma (V16 <- V1 V1 Acc16) {GFX908-GFX90A: 0x69}
    v_mfma_f32_16x16x32_bf16      Vop3p Mfma (V4 <- V4 V4 Acc4) {GFX950: 0x35}
    v_mfma_f32_16x16x32_bf8_bf8   Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX942-GFX950: 0x70}
    v_mfma_f32_16x16x32_bf8_fp8   Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX942-GFX950: 0x71}
    v_mfma_f32_16x16x32_f16       Vop3p Mfma (V4 <- V4 V4 Acc4) {GFX950: 0x54}
    v_mfma_f32_16x16x32_fp8_bf8   Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX942-GFX950: 0x72}
    v_mfma_f32_16x16x32_fp8_fp8   Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX942-GFX950: 0x73}
    v_mfma_f32_16x16x4_4b_bf16    Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX94_GENERIC-GFX950: 0x5e}
    v_mfma_f32_16x16x4_4b_f16     Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX94_GENERIC-GFX950: 0x49}
    v_mfma_f32_16x16x4_f32        Vop3p Mfma (V4 <- V1 V1 Acc4) {GFX94_GENERIC-GFX950: 0x45}
    v_mfma_f32_16x16x4bf16_1k     Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX90A: 0x64}
    v_mfma_f32_16x16x4f16         Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX908-GFX90A: 0x49}
    v_mfma_f32_16x16x4f32         Vop3p Mfma (V4 <- V1 V1 Acc4) {GFX908-GFX90A: 0x45}
    v_mfma_f32_16x16x8_xf32       Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX942: 0x3e}
    v_mfma_f32_16x16x8bf16        Vop3p Mfma (V4 <- V1 V1 Acc4) {GFX908-GFX90A: 0x6d}
    v_mfma_f32_32x32x16_bf16      Vop3p Mfma (V16 <- V4 V4 Acc16) {GFX950: 0x37}
    v_mfma_f32_32x32x16_bf8_bf8   Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX942-GFX950: 0x74}
    v_mfma_f32_32x32x16_bf8_fp8   Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX942-GFX950: 0x75}
    v_mfma_f32_32x32x16_f16       Vop3p Mfma (V16 <- V4 V4 Acc16) {GFX950: 0x55}
    v_mfma_f32_32x32x16_fp8_bf8   Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX942-GFX950: 0x76}
    v_mfma_f32_32x32x16_fp8_fp8   Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX942-GFX950: 0x77}
    v_mfma_f32_32x32x1_2b_f32     Vop3p Mfma (V32 <- V1 V1 Acc32) {GFX94_GENERIC-GFX950: 0x40}
    v_mfma_f32_32x32x1f32         Vop3p Mfma (V32 <- V1 V1 Acc32) {GFX908-GFX90A: 0x40}
    v_mfma_f32_32x32x2_f32        Vop3p Mfma (V16 <- V1 V1 Acc16) {GFX94_GENERIC-GFX950: 0x44}
    v_mfma_f32_32x32x2bf16        Vop3p Mfma (V32 <- V1 V1 Acc32) {GFX908-GFX90A: 0x68}
    v_mfma_f32_32x32x2f32         Vop3p Mfma (V16 <- V1 V1 Acc16) {GFX908-GFX90A: 0x44}
    v_mfma_f32_32x32x4_2b_bf16    Vop3p Mfma (V32 <- V2 V2 Acc32) {GFX94_GENERIC-GFX950: 0x5d}
    v_mfma_f32_32x32x4_2b_f16     Vop3p Mfma (V32 <- V2 V2 Acc32) {GFX94_GENERIC-GFX950: 0x48}
    v_mfma_f32_32x32x4_xf32       Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX942: 0x3f}
    v_mfma_f32_32x32x4bf16        Vop3p Mfma (V16 <- V1 V1 Acc16) {GFX908-GFX90A: 0x6c}
    v_mfma_f32_32x32x4bf16_1k     Vop3p Mfma (V32 <- V2 V2 Acc32) {GFX90A: 0x63}
    v_mfma_f32_32x32x4f16         Vop3p Mfma (V32 <- V2 V2 Acc32) {GFX908-GFX90A: 0x48}
    v_mfma_f32_32x32x64_f8f6f4    Vop3p Mfma (V16 <- Mixed Mixed Acc16) {GFX950: 0x2e}
    v_mfma_f32_32x32x8_bf16       Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX94_GENERIC-GFX950: 0x60}
    v_mfma_f32_32x32x8_f16        Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX94_GENERIC-GFX950: 0x4c}
    v_mfma_f32_32x32x8bf16_1k     Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX90A: 0x66}
    v_mfma_f32_32x32x8f16         Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX908-GFX90A: 0x4c}
    v_mfma_f32_4x4x1_16b_f32      Vop3p Mfma (V4 <- V1 V1 Acc4) {GFX94_GENERIC-GFX950: 0x42}
    v_mfma_f32_4x4x1f32           Vop3p Mfma (V4 <- V1 V1 Acc4) {GFX908-GFX90A: 0x42}
    v_mfma_f32_4x4x2bf16          Vop3p Mfma (V4 <- V1 V1 Acc4) {GFX908-GFX90A: 0x6b}
    v_mfma_f32_4x4x4_16b_bf16     Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX94_GENERIC-GFX950: 0x5f}
    v_mfma_f32_4x4x4_16b_f16      Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX94_GENERIC-GFX950: 0x4a}
    v_mfma_f32_4x4x4bf16_1k       Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX90A: 0x65}
    v_mfma_f32_4x4x4f16           Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX908-GFX90A: 0x4a}
    v_mfma_f64_16x16x4_f64        Vop3p Mfma (V8 <- V2 V2 Acc8F64) {GFX94_GENERIC-GFX950: 0x6e}
    v_mfma_f64_16x16x4f64         Vop3p Mfma (V8 <- V2 V2 Acc8F64) {GFX90A: 0x6e}
    v_mfma_f64_4x4x4_4b_f64       Vop3p Mfma (V2 <- V2 V2 Acc2F64) {GFX94_GENERIC-GFX950: 0x6f}
    v_mfma_f64_4x4x4f64           Vop3p Mfma (V2 <- V2 V2 Acc2F64) {GFX90A: 0x6f}
    v_mfma_i32_16x16x16i8         Vop3p Mfma (V4 <- V1 V1 Acc4) {GFX908-GFX90A: 0x55}
    v_mfma_i32_16x16x32_i8        Vop3p Mfma (V4 <- V2 V2 Acc4) {GFX94_GENERIC-GFX950: 0x57}
    v_mfma_i32_16x16x4_4b_i8      Vop3p Mfma (V16 <- V1 V1 Acc16) {GFX94_GENERIC-GFX950: 0x51}
    v_mfma_i32_16x16x4i8          Vop3p Mfma (V16 <- V1 V1 Acc16) {GFX908-GFX90A: 0x51}
    v_mfma_i32_16x16x64_i8        Vop3p Mfma (V4 <- V4 V4 Acc4) {GFX950: 0x36}
    v_mfma_i32_32x32x16_i8        Vop3p Mfma (V16 <- V2 V2 Acc16) {GFX94_GENERIC-GFX950: 0x56}
    v_mfma_i32_32x32x32_i8        Vop3p Mfma (V16 <- V4 V4 Acc16) {GFX950: 0x38}
    v_mfma_i32_32x32x4_2b_i8      Vop3p Mfma (V32 <- V1 V1 Acc32) {GFX94_GENERIC-GFX950: 0x50}
    v_mfma_i32_32x32x4i8          Vop3p Mfma (V32 <- V1 V1 Acc32) {GFX908-GFX90A: 0x50}
    v_mfma_i32_32x32x8i8          Vop3p Mfma (V16 <- V1 V1 Acc16) {GFX908-GFX90A: 0x54}
    v_mfma_i32_4x4x4_16b_i8       Vop3p Mfma (V4 <- V1 V1 Acc4) {GFX94_GENERIC-GFX950: 0x52}
    v_mfma_i32_4x4x4i8            Vop3p Mfma (V4 <- V1 V1 Acc4) {GFX908-GFX90A: 0x52}
    v_mfma_ld_scale_b32           Vop3p MatrixScale (<- B32 B32) [OP_SEL] {GFX950: 0x2c}
    v_mfma_scale_f32_16x16x128_f8f6f4 Scaled Mfma (V4 <- Mixed Mixed Acc4) [OP_SEL] {GFX950: 0x162d}
    v_mfma_scale_f32_32x32x64_f8f6f4 Scaled Mfma (V16 <- Mixed Mixed Acc16) [OP_SEL] {GFX950: 0x162e}
    v_smfmac_f32_16x16x128_bf8_bf8 Vop3p SparseMfma (V4 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x3b}
    v_smfmac_f32_16x16x128_bf8_fp8 Vop3p SparseMfma (V4 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x3c}
    v_smfmac_f32_16x16x128_fp8_bf8 Vop3p SparseMfma (V4 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x3d}
    v_smfmac_f32_16x16x128_fp8_fp8 Vop3p SparseMfma (V4 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x43}
    v_smfmac_f32_16x16x32_bf16    Vop3p SparseMfma (V4 <- V2 V4 V1) [READS_RESULT] {GFX94_GENERIC-GFX950: 0x66}
    v_smfmac_f32_16x16x32_f16     Vop3p SparseMfma (V4 <- V2 V4 V1) [READS_RESULT] {GFX94_GENERIC-GFX950: 0x62}
    v_smfmac_f32_16x16x64_bf16    Vop3p SparseMfma (V4 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x39}
    v_smfmac_f32_16x16x64_bf8_bf8 Vop3p SparseMfma (V4 <- V2 V4 V1) [READS_RESULT] {GFX942-GFX950: 0x78}
    v_smfmac_f32_16x16x64_bf8_fp8 Vop3p SparseMfma (V4 <- V2 V4 V1) [READS_RESULT] {GFX942-GFX950: 0x79}
    v_smfmac_f32_16x16x64_f16     Vop3p SparseMfma (V4 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x5a}
    v_smfmac_f32_16x16x64_fp8_bf8 Vop3p SparseMfma (V4 <- V2 V4 V1) [READS_RESULT] {GFX942-GFX950: 0x7a}
    v_smfmac_f32_16x16x64_fp8_fp8 Vop3p SparseMfma (V4 <- V2 V4 V1) [READS_RESULT] {GFX942-GFX950: 0x7b}
    v_smfmac_f32_32x32x16_bf16    Vop3p SparseMfma (V16 <- V2 V4 V1) [READS_RESULT] {GFX94_GENERIC-GFX950: 0x68}
    v_smfmac_f32_32x32x16_f16     Vop3p SparseMfma (V16 <- V2 V4 V1) [READS_RESULT] {GFX94_GENERIC-GFX950: 0x64}
    v_smfmac_f32_32x32x32_bf16    Vop3p SparseMfma (V16 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x46}
    v_smfmac_f32_32x32x32_bf8_bf8 Vop3p SparseMfma (V16 <- V2 V4 V1) [READS_RESULT] {GFX942-GFX950: 0x7c}
    v_smfmac_f32_32x32x32_bf8_fp8 Vop3p SparseMfma (V16 <- V2 V4 V1) [READS_RESULT] {GFX942-GFX950: 0x7d}
    v_smfmac_f32_32x32x32_f16     Vop3p SparseMfma (V16 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x5b}
    v_smfmac_f32_32x32x32_fp8_bf8 Vop3p SparseMfma (V16 <- V2 V4 V1) [READS_RESULT] {GFX942-GFX950: 0x7e}
    v_smfmac_f32_32x32x32_fp8_fp8 Vop3p SparseMfma (V16 <- V2 V4 V1) [READS_RESULT] {GFX942-GFX950: 0x7f}
    v_smfmac_f32_32x32x64_bf8_bf8 Vop3p SparseMfma (V16 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x4b}
    v_smfmac_f32_32x32x64_bf8_fp8 Vop3p SparseMfma (V16 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x4e}
    v_smfmac_f32_32x32x64_fp8_bf8 Vop3p SparseMfma (V16 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x4f}
    v_smfmac_f32_32x32x64_fp8_fp8 Vop3p SparseMfma (V16 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x53}
    v_smfmac_i32_16x16x128_i8     Vop3p SparseMfma (V4 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x3a}
    v_smfmac_i32_16x16x64_i8      Vop3p SparseMfma (V4 <- V2 V4 V1) [READS_RESULT] {GFX94_GENERIC-GFX950: 0x6a}
    v_smfmac_i32_32x32x32_i8      Vop3p SparseMfma (V16 <- V2 V4 V1) [READS_RESULT] {GFX94_GENERIC-GFX950: 0x6c}
    v_smfmac_i32_32x32x64_i8      Vop3p SparseMfma (V16 <- V4 V8 V1) [READS_RESULT] {GFX950: 0x47}
    v_swmmac_bf16_16x16x32_bf16   Vop3p SparseWmma (V4 <- V4 V8 V1) [READS_RESULT NEG_AB INDEX_KEY WAVE32] {GFX117-GFX120|GFX1250_STRICT-GFX1251: 0x53}
    v_swmmac_bf16_16x16x32_bf16   Vop3p SparseWmma (V2 <- V2 V4 V1) [READS_RESULT NEG_AB BYTE_INDEX_KEY WAVE64] {GFX117-GFX120: 0x53}
    v_swmmac_bf16_16x16x64_bf16   Vop3p SparseWmma (V4 <- V8 V16 V1) [READS_RESULT REUSE NEG_AB INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x68}
    v_swmmac_bf16f32_16x16x64_bf16 Vop3p SparseWmma (V8 <- V8 V16 V1) [READS_RESULT REUSE NEG_AB INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x69}
    v_swmmac_f16_16x16x128_bf8_bf8 Vop3p SparseWmma (V4 <- V8 V16 V2) [READS_RESULT REUSE INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x7a}
    v_swmmac_f16_16x16x128_bf8_fp8 Vop3p SparseWmma (V4 <- V8 V16 V2) [READS_RESULT REUSE INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x79}
    v_swmmac_f16_16x16x128_fp8_bf8 Vop3p SparseWmma (V4 <- V8 V16 V2) [READS_RESULT REUSE INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x78}
    v_swmmac_f16_16x16x128_fp8_fp8 Vop3p SparseWmma (V4 <- V8 V16 V2) [READS_RESULT REUSE INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x77}
    v_swmmac_f16_16x16x32_f16     Vop3p SparseWmma (V4 <- V4 V8 V1) [READS_RESULT NEG_AB INDEX_KEY WAVE32] {GFX117-GFX120|GFX1250_STRICT-GFX1251: 0x52}
    v_swmmac_f16_16x16x32_f16     Vop3p SparseWmma (V2 <- V2 V4 V1) [READS_RESULT NEG_AB BYTE_INDEX_KEY WAVE64] {GFX117-GFX120: 0x52}
    v_swmmac_f16_16x16x64_f16     Vop3p SparseWmma (V4 <- V8 V16 V1) [READS_RESULT REUSE NEG_AB INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x67}
    v_swmmac_f32_16x16x128_bf8_bf8 Vop3p SparseWmma (V8 <- V8 V16 V2) [READS_RESULT REUSE INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x76}
    v_swmmac_f32_16x16x128_bf8_fp8 Vop3p SparseWmma (V8 <- V8 V16 V2) [READS_RESULT REUSE INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x75}
    v_swmmac_f32_16x16x128_fp8_bf8 Vop3p SparseWmma (V8 <- V8 V16 V2) [READS_RESULT REUSE INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x74}
    v_swmmac_f32_16x16x128_fp8_fp8 Vop3p SparseWmma (V8 <- V8 V16 V2) [READS_RESULT REUSE INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x73}
    v_swmmac_f32_16x16x32_bf16    Vop3p SparseWmma (V8 <- V4 V8 V1) [READS_RESULT NEG_AB INDEX_KEY WAVE32] {GFX117-GFX120|GFX1250_STRICT-GFX1251: 0x51}
    v_swmmac_f32_16x16x32_bf16    Vop3p SparseWmma (V4 <- V2 V4 V1) [READS_RESULT NEG_AB BYTE_INDEX_KEY WAVE64] {GFX117-GFX120: 0x51}
    v_swmmac_f32_16x16x32_bf8_bf8 Vop3p SparseWmma (V8 <- V2 V4 V1) [READS_RESULT INDEX_KEY WAVE32] {GFX117-GFX120|GFX1250_STRICT-GFX1251: 0x5a}
    v_swmmac_f32_16x16x32_bf8_bf8 Vop3p SparseWmma (V4 <- V1 V2 V1) [READS_RESULT BYTE_INDEX_KEY WAVE64] {GFX117-GFX120: 0x5a}
    v_swmmac_f32_16x16x32_bf8_fp8 Vop3p SparseWmma (V8 <- V2 V4 V1) [READS_RESULT INDEX_KEY WAVE32] {GFX117-GFX120|GFX1250_STRICT-GFX1251: 0x59}
    v_swmmac_f32_16x16x32_bf8_fp8 Vop3p SparseWmma (V4 <- V1 V2 V1) [READS_RESULT BYTE_INDEX_KEY WAVE64] {GFX117-GFX120: 0x59}
    v_swmmac_f32_16x16x32_f16     Vop3p SparseWmma (V8 <- V4 V8 V1) [READS_RESULT NEG_AB INDEX_KEY WAVE32] {GFX117-GFX120|GFX1250_STRICT-GFX1251: 0x50}
    v_swmmac_f32_16x16x32_f16     Vop3p SparseWmma (V4 <- V2 V4 V1) [READS_RESULT NEG_AB BYTE_INDEX_KEY WAVE64] {GFX117-GFX120: 0x50}
    v_swmmac_f32_16x16x32_fp8_bf8 Vop3p SparseWmma (V8 <- V2 V4 V1) [READS_RESULT INDEX_KEY WAVE32] {GFX117-GFX120|GFX1250_STRICT-GFX1251: 0x58}
    v_swmmac_f32_16x16x32_fp8_bf8 Vop3p SparseWmma (V4 <- V1 V2 V1) [READS_RESULT BYTE_INDEX_KEY WAVE64] {GFX117-GFX120: 0x58}
    v_swmmac_f32_16x16x32_fp8_fp8 Vop3p SparseWmma (V8 <- V2 V4 V1) [READS_RESULT INDEX_KEY WAVE32] {GFX117-GFX120|GFX1250_STRICT-GFX1251: 0x57}
    v_swmmac_f32_16x16x32_fp8_fp8 Vop3p SparseWmma (V4 <- V1 V2 V1) [READS_RESULT BYTE_INDEX_KEY WAVE64] {GFX117-GFX120: 0x57}
    v_swmmac_f32_16x16x64_bf16    Vop3p SparseWmma (V8 <- V8 V16 V1) [READS_RESULT REUSE NEG_AB INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x66}
    v_swmmac_f32_16x16x64_f16     Vop3p SparseWmma (V8 <- V8 V16 V1) [READS_RESULT REUSE NEG_AB INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x65}
    v_swmmac_i32_16x16x128_iu8    Vop3p SparseWmma (V8 <- V8 V16 V2) [READS_RESULT CLAMP REUSE SIGNED_AB INDEX_KEY] {GFX1250_STRICT-GFX1251: 0x7b}
    v_swmmac_i32_16x16x32_iu4     Vop3p SparseWmma (V8 <- V1 V2 V1) [READS_RESULT CLAMP SIGNED_AB INDEX_KEY WAVE32] {GFX117-GFX120|GFX1250_STRICT-GFX1251: 0x55}
    v_swmmac_i32_16x16x32_iu4     Vop3p SparseWmma (V4 <- V1 V1 V1) [READS_RESULT CLAMP SIGNED_AB INDEX_KEY WAVE64] {GFX117-GFX120: 0x55}
    v_swmmac_i32_16x16x32_iu8     Vop3p SparseWmma (V8 <- V2 V4 V1) [READS_RESULT CLAMP SIGNED_AB INDEX_KEY WAVE32] {GFX117-GFX120|GFX1250_STRICT-GFX1251: 0x54}
    v_swmmac_i32_16x16x32_iu8     Vop3p SparseWmma (V4 <- V1 V2 V1) [READS_RESULT CLAMP SIGNED_AB BYTE_INDEX_KEY WAVE64] {GFX117-GFX120: 0x54}
    v_swmmac_i32_16x16x64_iu4     Vop3p SparseWmma (V8 <- V2 V4 V1) [READS_RESULT CLAMP SIGNED_AB WAVE32] {GFX117-GFX120|GFX1250_STRICT-GFX1251: 0x56}
    v_swmmac_i32_16x16x64_iu4     Vop3p SparseWmma (V4 <- V1 V2 V1) [READS_RESULT CLAMP SIGNED_AB INDEX_KEY WAVE64] {GFX117-GFX120: 0x56}
    v_wmma_bf16_16x16x16_bf16     Vop3p Wmma (V8 <- V8 V8 Acc8) [OP_SEL NEG_AB NEG_C WAVE32] {GFX110-GFX115: 0x43}
    v_wmma_bf16_16x16x16_bf16     Vop3p Wmma (V4 <- V8 V8 Acc4) [OP_SEL NEG_AB NEG_C WAVE64] {GFX110-GFX115: 0x43}
    v_wmma_bf16_16x16x16_bf16     Vop3p Wmma (V4 <- V4 V4 Acc4BF16) [NEG_AB NEG_C WAVE32] {GFX117-GFX120|GFX1250-GFX1251: 0x43}
    v_wmma_bf16_16x16x16_bf16     Vop3p Wmma (V2 <- V2 V2 Acc2BF16) [NEG_AB NEG_C WAVE64] {GFX117-GFX120: 0x43}
    v_wmma_bf16_16x16x32_bf16     Vop3p Wmma (V4 <- V8 V8 Acc4BF16) [REUSE NEG_AB NEG_C] {GFX1250-GFX1251: 0x63}
    v_wmma_bf16f32_16x16x32_bf16  Vop3p Wmma (V4 <- V8 V8 Acc8) [REUSE NEG_AB NEG_C] {GFX1250-GFX1251: 0x64}
    v_wmma_f16_16x16x128_bf8_bf8  Vop3p Wmma (V4 <- V16 V16 Acc4F16) [REUSE NEG_C] {GFX1250-GFX1251: 0x87}
    v_wmma_f16_16x16x128_bf8_fp8  Vop3p Wmma (V4 <- V16 V16 Acc4F16) [REUSE NEG_C] {GFX1250-GFX1251: 0x86}
    v_wmma_f16_16x16x128_fp8_bf8  Vop3p Wmma (V4 <- V16 V16 Acc4F16) [REUSE NEG_C] {GFX1250-GFX1251: 0x85}
    v_wmma_f16_16x16x128_fp8_fp8  Vop3p Wmma (V4 <- V16 V16 Acc4F16) [REUSE NEG_C] {GFX1250-GFX1251: 0x84}
    v_wmma_f16_16x16x16_f16       Vop3p Wmma (V8 <- V8 V8 Acc8) [OP_SEL NEG_AB NEG_C WAVE32] {GFX110-GFX115: 0x42}
    v_wmma_f16_16x16x16_f16       Vop3p Wmma (V4 <- V8 V8 Acc4) [OP_SEL NEG_AB NEG_C WAVE64] {GFX110-GFX115: 0x42}
    v_wmma_f16_16x16x16_f16       Vop3p Wmma (V4 <- V4 V4 Acc4F16) [NEG_AB NEG_C WAVE32] {GFX117-GFX120|GFX1250-GFX1251: 0x42}
    v_wmma_f16_16x16x16_f16       Vop3p Wmma (V2 <- V2 V2 Acc2F16) [NEG_AB NEG_C WAVE64] {GFX117-GFX120: 0x42}
    v_wmma_f16_16x16x32_f16       Vop3p Wmma (V4 <- V8 V8 Acc4F16) [REUSE NEG_AB NEG_C] {GFX1250-GFX1251: 0x61}
    v_wmma_f16_16x16x64_bf8_bf8   Vop3p Wmma (V4 <- V8 V8 Acc4F16) [REUSE NEG_C] {GFX1250-GFX1251: 0x71}
    v_wmma_f16_16x16x64_bf8_fp8   Vop3p Wmma (V4 <- V8 V8 Acc4F16) [REUSE NEG_C] {GFX1250-GFX1251: 0x70}
    v_wmma_f16_16x16x64_fp8_bf8   Vop3p Wmma (V4 <- V8 V8 Acc4F16) [REUSE NEG_C] {GFX1250-GFX1251: 0x6f}
    v_wmma_f16_16x16x64_fp8_fp8   Vop3p Wmma (V4 <- V8 V8 Acc4F16) [REUSE NEG_C] {GFX1250-GFX1251: 0x6e}
    v_wmma_f32_16x16x128_bf8_bf8  Vop3p Wmma (V8 <- V16 V16 Acc8) [REUSE NEG_C] {GFX1250-GFX1251: 0x83}
    v_wmma_f32_16x16x128_bf8_fp8  Vop3p Wmma (V8 <- V16 V16 Acc8) [REUSE NEG_C] {GFX1250-GFX1251: 0x82}
    v_wmma_f32_16x16x128_f8f6f4   Vop3p Wmma (V8 <- Mixed Mixed Acc8) [NEG_C] {GFX1250-GFX1251: 0x33}
    v_wmma_f32_16x16x128_fp8_bf8  Vop3p Wmma (V8 <- V16 V16 Acc8) [REUSE NEG_C] {GFX1250-GFX1251: 0x81}
    v_wmma_f32_16x16x128_fp8_fp8  Vop3p Wmma (V8 <- V16 V16 Acc8) [REUSE NEG_C] {GFX1250-GFX1251: 0x80}
    v_wmma_f32_16x16x16_bf16      Vop3p Wmma (V8 <- V8 V8 Acc8) [NEG_AB NEG_C WAVE32] {GFX110-GFX115: 0x41}
    v_wmma_f32_16x16x16_bf16      Vop3p Wmma (V4 <- V8 V8 Acc4) [NEG_AB NEG_C WAVE64] {GFX110-GFX115: 0x41}
    v_wmma_f32_16x16x16_bf16      Vop3p Wmma (V8 <- V4 V4 Acc8) [NEG_AB NEG_C WAVE32] {GFX117-GFX120|GFX1250-GFX1251: 0x41}
    v_wmma_f32_16x16x16_bf16      Vop3p Wmma (V4 <- V2 V2 Acc4) [NEG_AB NEG_C WAVE64] {GFX117-GFX120: 0x41}
    v_wmma_f32_16x16x16_bf8_bf8   Vop3p Wmma (V8 <- V2 V2 Acc8) [NEG_C WAVE32] {GFX117-GFX120|GFX1250-GFX1251: 0x49}
    v_wmma_f32_16x16x16_bf8_bf8   Vop3p Wmma (V4 <- V1 V1 Acc4) [NEG_C WAVE64] {GFX117-GFX120: 0x49}
    v_wmma_f32_16x16x16_bf8_fp8   Vop3p Wmma (V8 <- V2 V2 Acc8) [NEG_C WAVE32] {GFX117-GFX120|GFX1250-GFX1251: 0x48}
    v_wmma_f32_16x16x16_bf8_fp8   Vop3p Wmma (V4 <- V1 V1 Acc4) [NEG_C WAVE64] {GFX117-GFX120: 0x48}
    v_wmma_f32_16x16x16_f16       Vop3p Wmma (V8 <- V8 V8 Acc8) [NEG_AB NEG_C WAVE32] {GFX110-GFX115: 0x40}
    v_wmma_f32_16x16x16_f16       Vop3p Wmma (V4 <- V8 V8 Acc4) [NEG_AB NEG_C WAVE64] {GFX110-GFX115: 0x40}
    v_wmma_f32_16x16x16_f16       Vop3p Wmma (V8 <- V4 V4 Acc8) [NEG_AB NEG_C WAVE32] {GFX117-GFX120|GFX1250-GFX1251: 0x40}
    v_wmma_f32_16x16x16_f16       Vop3p Wmma (V4 <- V2 V2 Acc4) [NEG_AB NEG_C WAVE64] {GFX117-GFX120: 0x40}
    v_wmma_f32_16x16x16_fp8_bf8   Vop3p Wmma (V8 <- V2 V2 Acc8) [NEG_C WAVE32] {GFX117-GFX120|GFX1250-GFX1251: 0x47}
    v_wmma_f32_16x16x16_fp8_bf8   Vop3p Wmma (V4 <- V1 V1 Acc4) [NEG_C WAVE64] {GFX117-GFX120: 0x47}
    v_wmma_f32_16x16x16_fp8_fp8   Vop3p Wmma (V8 <- V2 V2 Acc8) [NEG_C WAVE32] {GFX117-GFX120|GFX1250-GFX1251: 0x46}
    v_wmma_f32_16x16x16_fp8_fp8   Vop3p Wmma (V4 <- V1 V1 Acc4) [NEG_C WAVE64] {GFX117-GFX120: 0x46}
    v_wmma_f32_16x16x32_bf16      Vop3p Wmma (V8 <- V8 V8 Acc8) [REUSE NEG_AB NEG_C] {GFX1250-GFX1251: 0x62}
    v_wmma_f32_16x16x32_f16       Vop3p Wmma (V8 <- V8 V8 Acc8) [REUSE NEG_AB NEG_C] {GFX1250-GFX1251: 0x60}
    v_wmma_f32_16x16x4_f32        Vop3p Wmma (V8 <- V2 V2 Acc8) [REUSE NEG_C] {GFX125_GENERIC-GFX1250_STRICT: 0x5d}
    v_wmma_f32_16x16x4_f32        Vop3p Wmma (V8 <- V2 V2 Acc8) [REUSE SIGNED_AB NEG_C] {GFX1250-GFX1251: 0x5d}
    v_wmma_f32_16x16x64_bf8_bf8   Vop3p Wmma (V8 <- V8 V8 Acc8) [REUSE NEG_C] {GFX1250-GFX1251: 0x6d}
    v_wmma_f32_16x16x64_bf8_fp8   Vop3p Wmma (V8 <- V8 V8 Acc8) [REUSE NEG_C] {GFX1250-GFX1251: 0x6c}
    v_wmma_f32_16x16x64_fp8_bf8   Vop3p Wmma (V8 <- V8 V8 Acc8) [REUSE NEG_C] {GFX1250-GFX1251: 0x6b}
    v_wmma_f32_16x16x64_fp8_fp8   Vop3p Wmma (V8 <- V8 V8 Acc8) [REUSE NEG_C] {GFX1250-GFX1251: 0x6a}
    v_wmma_f32_32x16x128_f4       Vop3p Wmma (V16 <- V16 V8 Acc16) [NEG_C] {GFX1250-GFX1251: 0x88}
    v_wmma_f64_16x16x4_f64        Vop3p Wmma (V16 <- V4 V4 Acc16F64) [REUSE SIGNED_AB NEG_C] {GFX1251: 0x5b}
    v_wmma_i32_16x16x16_iu4       Vop3p Wmma (V8 <- V2 V2 Acc8) [CLAMP NEG_AB NEG_C WAVE32] {GFX110-GFX115: 0x45}
    v_wmma_i32_16x16x16_iu4       Vop3p Wmma (V4 <- V2 V2 Acc4) [CLAMP NEG_AB NEG_C WAVE64] {GFX110-GFX115: 0x45}
    v_wmma_i32_16x16x16_iu4       Vop3p Wmma (V8 <- V1 V1 Acc8) [CLAMP SIGNED_AB WAVE32] {GFX117-GFX120|GFX1250-GFX1251: 0x45}
    v_wmma_i32_16x16x16_iu4       Vop3p Wmma (V4 <- V1 V1 Acc4) [CLAMP SIGNED_AB WAVE64] {GFX117-GFX120: 0x45}
    v_wmma_i32_16x16x16_iu8       Vop3p Wmma (V8 <- V4 V4 Acc8) [CLAMP NEG_AB NEG_C WAVE32] {GFX110-GFX115: 0x44}
    v_wmma_i32_16x16x16_iu8       Vop3p Wmma (V4 <- V4 V4 Acc4) [CLAMP NEG_AB NEG_C WAVE64] {GFX110-GFX115: 0x44}
    v_wmma_i32_16x16x16_iu8       Vop3p Wmma (V8 <- V2 V2 Acc8) [CLAMP SIGNED_AB WAVE32] {GFX117-GFX120|GFX1250-GFX1251: 0x44}
    v_wmma_i32_16x16x16_iu8       Vop3p Wmma (V4 <- V1 V1 Acc4) [CLAMP SIGNED_AB WAVE64] {GFX117-GFX120: 0x44}
    v_wmma_i32_16x16x32_iu4       Vop3p Wmma (V8 <- V2 V2 Acc8) [CLAMP SIGNED_AB WAVE32] {GFX117-GFX120|GFX1250-GFX1251: 0x4a}
    v_wmma_i32_16x16x32_iu4       Vop3p Wmma (V4 <- V1 V1 Acc4) [CLAMP SIGNED_AB WAVE64] {GFX117-GFX120: 0x4a}
    v_wmma_i32_16x16x64_iu8       Vop3p Wmma (V8 <- V8 V8 Acc8) [CLAMP REUSE SIGNED_AB] {GFX1250-GFX1251: 0x72}
    v_wmma_ld_scale16_paired_b64  Vop3p MatrixScale (<- Scale2 Scale2) [REUSE] {GFX125: 0x3a}
    v_wmma_ld_scale_paired_b32    Vop3p MatrixScale (<- Scale1 Scale1) [REUSE] {GFX125: 0x35}
    v_wmma_scale16_f32_16x16x128_f8f6f4 Scaled Wmma (V8 <- Mixed Mixed Acc8) [WIDE_SCALE REUSE NEG_C] {GFX1250-GFX1251: 0x3a33}
    v_wmma_scale16_f32_32x16x128_f4 Scaled Wmma (V16 <- V16 V8 Acc16) [WIDE_SCALE REUSE NEG_C] {GFX1250-GFX1251: 0x3a88}
    v_wmma_scale_f32_16x16x128_f8f6f4 Scaled Wmma (V8 <- Mixed Mixed Acc8) [REUSE NEG_C] {GFX1250-GFX1251: 0x3533}
    v_wmma_scale_f32_32x16x128_f4 Scaled Wmma (V16 <- V16 V8 Acc16) [REUSE NEG_C] {GFX1250-GFX1251: 0x3588}
};
