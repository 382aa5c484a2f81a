//! Vector comparisons.

use super::*;

pub const ROWS: File = rows! {
    v_cmp_class_f16 Vopc Compare (Mask <- F16 B32) {GFX8-GFX9: 0x14, GFX10: 0x8f}
    v_cmp_class_f16 Vopc Compare (Mask <- F16 F16) {GFX11-GFX13: 0x7d}
    v_cmp_class_f32 Vopc Compare (Mask <- F32 B32) {GFX6-GFX7|GFX10: 0x88, GFX8-GFX9: 0x10, GFX11-GFX13: 0x7e}
    v_cmp_class_f64 Vopc Compare (Mask <- F64 B32) {GFX6-GFX7|GFX10: 0xa8, GFX8-GFX9: 0x12, GFX11-GFX13: 0x7f}
    v_cmp_eq_f16   Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x22, GFX10: 0xca, GFX11-GFX13: 0x02}
    v_cmp_eq_f32   Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x02, GFX8-GFX9: 0x42, GFX11-GFX13: 0x12}
    v_cmp_eq_f64   Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x22, GFX8-GFX9: 0x62}
    v_cmp_eq_i16   Vopc Compare (Mask <- B16 B16) {GFX8-GFX9: 0xa2, GFX10: 0x8a, GFX11-GFX13: 0x32}
    v_cmp_eq_i32   Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0x82, GFX8-GFX9: 0xc2, GFX11-GFX13: 0x42}
    v_cmp_eq_i64   Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xa2, GFX8-GFX9: 0xe2, GFX11-GFX13: 0x52}
    v_cmp_eq_u16   Vopc Compare (Mask <- B16 B16) {GFX8-GFX10: 0xaa, GFX11-GFX13: 0x3a}
    v_cmp_eq_u32   Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0xc2, GFX8-GFX9: 0xca, GFX11-GFX13: 0x4a}
    v_cmp_eq_u64   Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xe2, GFX8-GFX9: 0xea, GFX11-GFX13: 0x5a}
    v_cmp_f_f16    Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x20, GFX10: 0xc8, GFX11: 0x00}
    v_cmp_f_f32    Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x00, GFX8-GFX9: 0x40, GFX11: 0x10}
    v_cmp_f_f64    Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX11: 0x20, GFX8-GFX9: 0x60}
    v_cmp_f_i16    Vopc Compare (Mask <- B16 B16) {GFX8-GFX9: 0xa0}
    v_cmp_f_i32    Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0x80, GFX8-GFX9: 0xc0, GFX11: 0x40}
    v_cmp_f_i64    Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xa0, GFX8-GFX9: 0xe0, GFX11: 0x50}
    v_cmp_f_u16    Vopc Compare (Mask <- B16 B16) {GFX8-GFX9: 0xa8}
    v_cmp_f_u32    Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0xc0, GFX8-GFX9: 0xc8, GFX11: 0x48}
    v_cmp_f_u64    Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xe0, GFX8-GFX9: 0xe8, GFX11: 0x58}
    v_cmp_ge_f16   Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x26, GFX10: 0xce, GFX11-GFX13: 0x06}
    v_cmp_ge_f32   Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x06, GFX8-GFX9: 0x46, GFX11-GFX13: 0x16}
    v_cmp_ge_f64   Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x26, GFX8-GFX9: 0x66}
    v_cmp_ge_i16   Vopc Compare (Mask <- B16 B16) {GFX8-GFX9: 0xa6, GFX10: 0x8e, GFX11-GFX13: 0x36}
    v_cmp_ge_i32   Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0x86, GFX8-GFX9: 0xc6, GFX11-GFX13: 0x46}
    v_cmp_ge_i64   Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xa6, GFX8-GFX9: 0xe6, GFX11-GFX13: 0x56}
    v_cmp_ge_u16   Vopc Compare (Mask <- B16 B16) {GFX8-GFX10: 0xae, GFX11-GFX13: 0x3e}
    v_cmp_ge_u32   Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0xc6, GFX8-GFX9: 0xce, GFX11-GFX13: 0x4e}
    v_cmp_ge_u64   Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xe6, GFX8-GFX9: 0xee, GFX11-GFX13: 0x5e}
    v_cmp_gt_f16   Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x24, GFX10: 0xcc, GFX11-GFX13: 0x04}
    v_cmp_gt_f32   Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x04, GFX8-GFX9: 0x44, GFX11-GFX13: 0x14}
    v_cmp_gt_f64   Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x24, GFX8-GFX9: 0x64}
    v_cmp_gt_i16   Vopc Compare (Mask <- B16 B16) {GFX8-GFX9: 0xa4, GFX10: 0x8c, GFX11-GFX13: 0x34}
    v_cmp_gt_i32   Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0x84, GFX8-GFX9: 0xc4, GFX11-GFX13: 0x44}
    v_cmp_gt_i64   Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xa4, GFX8-GFX9: 0xe4, GFX11-GFX13: 0x54}
    v_cmp_gt_u16   Vopc Compare (Mask <- B16 B16) {GFX8-GFX10: 0xac, GFX11-GFX13: 0x3c}
    v_cmp_gt_u32   Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0xc4, GFX8-GFX9: 0xcc, GFX11-GFX13: 0x4c}
    v_cmp_gt_u64   Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xe4, GFX8-GFX9: 0xec, GFX11-GFX13: 0x5c}
    v_cmp_le_f16   Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x23, GFX10: 0xcb, GFX11-GFX13: 0x03}
    v_cmp_le_f32   Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x03, GFX8-GFX9: 0x43, GFX11-GFX13: 0x13}
    v_cmp_le_f64   Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x23, GFX8-GFX9: 0x63}
    v_cmp_le_i16   Vopc Compare (Mask <- B16 B16) {GFX8-GFX9: 0xa3, GFX10: 0x8b, GFX11-GFX13: 0x33}
    v_cmp_le_i32   Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0x83, GFX8-GFX9: 0xc3, GFX11-GFX13: 0x43}
    v_cmp_le_i64   Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xa3, GFX8-GFX9: 0xe3, GFX11-GFX13: 0x53}
    v_cmp_le_u16   Vopc Compare (Mask <- B16 B16) {GFX8-GFX10: 0xab, GFX11-GFX13: 0x3b}
    v_cmp_le_u32   Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0xc3, GFX8-GFX9: 0xcb, GFX11-GFX13: 0x4b}
    v_cmp_le_u64   Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xe3, GFX8-GFX9: 0xeb, GFX11-GFX13: 0x5b}
    v_cmp_lg_f16   Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x25, GFX10: 0xcd, GFX11-GFX13: 0x05}
    v_cmp_lg_f32   Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x05, GFX8-GFX9: 0x45, GFX11-GFX13: 0x15}
    v_cmp_lg_f64   Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x25, GFX8-GFX9: 0x65}
    v_cmp_lt_f16   Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x21, GFX10: 0xc9, GFX11-GFX13: 0x01}
    v_cmp_lt_f32   Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x01, GFX8-GFX9: 0x41, GFX11-GFX13: 0x11}
    v_cmp_lt_f64   Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x21, GFX8-GFX9: 0x61}
    v_cmp_lt_i16   Vopc Compare (Mask <- B16 B16) {GFX8-GFX9: 0xa1, GFX10: 0x89, GFX11-GFX13: 0x31}
    v_cmp_lt_i32   Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0x81, GFX8-GFX9: 0xc1, GFX11-GFX13: 0x41}
    v_cmp_lt_i64   Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xa1, GFX8-GFX9: 0xe1, GFX11-GFX13: 0x51}
    v_cmp_lt_u16   Vopc Compare (Mask <- B16 B16) {GFX8-GFX10: 0xa9, GFX11-GFX13: 0x39}
    v_cmp_lt_u32   Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0xc1, GFX8-GFX9: 0xc9, GFX11-GFX13: 0x49}
    v_cmp_lt_u64   Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xe1, GFX8-GFX9: 0xe9, GFX11-GFX13: 0x59}
    v_cmp_ne_i16   Vopc Compare (Mask <- B16 B16) {GFX8-GFX9: 0xa5, GFX10: 0x8d, GFX11-GFX13: 0x35}
    v_cmp_ne_i32   Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0x85, GFX8-GFX9: 0xc5, GFX11-GFX13: 0x45}
    v_cmp_ne_i64   Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xa5, GFX8-GFX9: 0xe5, GFX11-GFX13: 0x55}
    v_cmp_ne_u16   Vopc Compare (Mask <- B16 B16) {GFX8-GFX10: 0xad, GFX11-GFX13: 0x3d}
    v_cmp_ne_u32   Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0xc5, GFX8-GFX9: 0xcd, GFX11-GFX13: 0x4d}
    v_cmp_ne_u64   Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xe5, GFX8-GFX9: 0xed, GFX11-GFX13: 0x5d}
    v_cmp_neq_f16  Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x2d, GFX10: 0xed, GFX11-GFX13: 0x0d}
    v_cmp_neq_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x0d, GFX8-GFX9: 0x4d, GFX11-GFX13: 0x1d}
    v_cmp_neq_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x2d, GFX8-GFX9: 0x6d}
    v_cmp_nge_f16  Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x29, GFX10: 0xe9, GFX11-GFX13: 0x09}
    v_cmp_nge_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x09, GFX8-GFX9: 0x49, GFX11-GFX13: 0x19}
    v_cmp_nge_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x29, GFX8-GFX9: 0x69}
    v_cmp_ngt_f16  Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x2b, GFX10: 0xeb, GFX11-GFX13: 0x0b}
    v_cmp_ngt_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x0b, GFX8-GFX9: 0x4b, GFX11-GFX13: 0x1b}
    v_cmp_ngt_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x2b, GFX8-GFX9: 0x6b}
    v_cmp_nle_f16  Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x2c, GFX10: 0xec, GFX11-GFX13: 0x0c}
    v_cmp_nle_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x0c, GFX8-GFX9: 0x4c, GFX11-GFX13: 0x1c}
    v_cmp_nle_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x2c, GFX8-GFX9: 0x6c}
    v_cmp_nlg_f16  Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x2a, GFX10: 0xea, GFX11-GFX13: 0x0a}
    v_cmp_nlg_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x0a, GFX8-GFX9: 0x4a, GFX11-GFX13: 0x1a}
    v_cmp_nlg_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x2a, GFX8-GFX9: 0x6a}
    v_cmp_nlt_f16  Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x2e, GFX10: 0xee, GFX11-GFX13: 0x0e}
    v_cmp_nlt_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x0e, GFX8-GFX9: 0x4e, GFX11-GFX13: 0x1e}
    v_cmp_nlt_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x2e, GFX8-GFX9: 0x6e}
    v_cmp_o_f16    Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x27, GFX10: 0xcf, GFX11-GFX13: 0x07}
    v_cmp_o_f32    Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x07, GFX8-GFX9: 0x47, GFX11-GFX13: 0x17}
    v_cmp_o_f64    Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x27, GFX8-GFX9: 0x67}
    v_cmp_t_f16    Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX11: 0x0f}
    v_cmp_t_f32    Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX11: 0x1f}
    v_cmp_t_f64    Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX11: 0x2f}
    v_cmp_t_i16    Vopc Compare (Mask <- B16 B16) {GFX8-GFX9: 0xa7}
    v_cmp_t_i32    Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0x87, GFX8-GFX9: 0xc7, GFX11: 0x47}
    v_cmp_t_i64    Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xa7, GFX8-GFX9: 0xe7, GFX11: 0x57}
    v_cmp_t_u16    Vopc Compare (Mask <- B16 B16) {GFX8-GFX9: 0xaf}
    v_cmp_t_u32    Vopc Compare (Mask <- B32 B32) {GFX6-GFX7|GFX10: 0xc7, GFX8-GFX9: 0xcf, GFX11: 0x4f}
    v_cmp_t_u64    Vopc Compare (Mask <- B64 B64) {GFX6-GFX7|GFX10: 0xe7, GFX8-GFX9: 0xef, GFX11: 0x5f}
    v_cmp_tru_f16  Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x2f, GFX10: 0xef}
    v_cmp_tru_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x0f, GFX8-GFX9: 0x4f}
    v_cmp_tru_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10: 0x2f, GFX8-GFX9: 0x6f}
    v_cmp_u_f16    Vopc Compare (Mask <- F16 F16) [CLAMP] {GFX8-GFX9: 0x28, GFX10: 0xe8, GFX11-GFX13: 0x08}
    v_cmp_u_f32    Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7|GFX10: 0x08, GFX8-GFX9: 0x48, GFX11-GFX13: 0x18}
    v_cmp_u_f64    Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7|GFX10-GFX13: 0x28, GFX8-GFX9: 0x68}
    v_cmps_eq_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x42}
    v_cmps_eq_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x62}
    v_cmps_f_f32   Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x40}
    v_cmps_f_f64   Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x60}
    v_cmps_ge_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x46}
    v_cmps_ge_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x66}
    v_cmps_gt_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x44}
    v_cmps_gt_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x64}
    v_cmps_le_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x43}
    v_cmps_le_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x63}
    v_cmps_lg_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x45}
    v_cmps_lg_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x65}
    v_cmps_lt_f32  Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x41}
    v_cmps_lt_f64  Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x61}
    v_cmps_neq_f32 Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x4d}
    v_cmps_neq_f64 Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x6d}
    v_cmps_nge_f32 Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x49}
    v_cmps_nge_f64 Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x69}
    v_cmps_ngt_f32 Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x4b}
    v_cmps_ngt_f64 Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x6b}
    v_cmps_nle_f32 Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x4c}
    v_cmps_nle_f64 Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x6c}
    v_cmps_nlg_f32 Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x4a}
    v_cmps_nlg_f64 Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x6a}
    v_cmps_nlt_f32 Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x4e}
    v_cmps_nlt_f64 Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x6e}
    v_cmps_o_f32   Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x47}
    v_cmps_o_f64   Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x67}
    v_cmps_tru_f32 Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x4f}
    v_cmps_tru_f64 Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x6f}
    v_cmps_u_f32   Vopc Compare (Mask <- F32 F32) [CLAMP] {GFX6-GFX7: 0x48}
    v_cmps_u_f64   Vopc Compare (Mask <- F64 F64) [CLAMP] {GFX6-GFX7: 0x68}
    v_cmpsx_eq_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x52}
    v_cmpsx_eq_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x72}
    v_cmpsx_f_f32  Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x50}
    v_cmpsx_f_f64  Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x70}
    v_cmpsx_ge_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x56}
    v_cmpsx_ge_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x76}
    v_cmpsx_gt_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x54}
    v_cmpsx_gt_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x74}
    v_cmpsx_le_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x53}
    v_cmpsx_le_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x73}
    v_cmpsx_lg_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x55}
    v_cmpsx_lg_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x75}
    v_cmpsx_lt_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x51}
    v_cmpsx_lt_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x71}
    v_cmpsx_neq_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x5d}
    v_cmpsx_neq_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x7d}
    v_cmpsx_nge_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x59}
    v_cmpsx_nge_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x79}
    v_cmpsx_ngt_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x5b}
    v_cmpsx_ngt_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x7b}
    v_cmpsx_nle_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x5c}
    v_cmpsx_nle_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x7c}
    v_cmpsx_nlg_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x5a}
    v_cmpsx_nlg_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x7a}
    v_cmpsx_nlt_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x5e}
    v_cmpsx_nlt_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x7e}
    v_cmpsx_o_f32  Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x57}
    v_cmpsx_o_f64  Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x77}
    v_cmpsx_tru_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x5f}
    v_cmpsx_tru_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x7f}
    v_cmpsx_u_f32  Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x58}
    v_cmpsx_u_f64  Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x78}
    v_cmpx_class_f16 Vopc Compare (Mask <- F16 B32) [WRITES_EXEC] {GFX8-GFX9: 0x15}
    v_cmpx_class_f16 Vopc Compare (<- F16 B32) [WRITES_EXEC] {GFX10: 0x9f}
    v_cmpx_class_f16 Vopc Compare (<- F16 F16) [WRITES_EXEC] {GFX11-GFX13: 0xfd}
    v_cmpx_class_f32 Vopc Compare (Mask <- F32 B32) [WRITES_EXEC] {GFX6-GFX7: 0x98, GFX8-GFX9: 0x11}
    v_cmpx_class_f32 Vopc Compare (<- F32 B32) [WRITES_EXEC] {GFX10: 0x98, GFX11-GFX13: 0xfe}
    v_cmpx_class_f64 Vopc Compare (Mask <- F64 B32) [WRITES_EXEC] {GFX6-GFX7: 0xb8, GFX8-GFX9: 0x13}
    v_cmpx_class_f64 Vopc Compare (<- F64 B32) [WRITES_EXEC] {GFX10: 0xb8, GFX11-GFX13: 0xff}
    v_cmpx_eq_f16  Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x32}
    v_cmpx_eq_f16  Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xda, GFX11-GFX13: 0x82}
    v_cmpx_eq_f32  Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x12, GFX8-GFX9: 0x52}
    v_cmpx_eq_f32  Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x12, GFX11-GFX13: 0x92}
    v_cmpx_eq_f64  Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x32, GFX8-GFX9: 0x72}
    v_cmpx_eq_f64  Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x32, GFX11-GFX13: 0xa2}
    v_cmpx_eq_i16  Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xb2}
    v_cmpx_eq_i16  Vopc Compare (<- B16 B16) [WRITES_EXEC] {GFX10: 0x9a, GFX11-GFX13: 0xb2}
    v_cmpx_eq_i32  Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0x92, GFX8-GFX9: 0xd2}
    v_cmpx_eq_i32  Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0x92, GFX11-GFX13: 0xc2}
    v_cmpx_eq_i64  Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xb2, GFX8-GFX9: 0xf2}
    v_cmpx_eq_i64  Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xb2, GFX11-GFX13: 0xd2}
    v_cmpx_eq_u16  Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xba}
    v_cmpx_eq_u16  Vopc Compare (<- B16 B16) [WRITES_EXEC] {GFX10-GFX13: 0xba}
    v_cmpx_eq_u32  Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0xd2, GFX8-GFX9: 0xda}
    v_cmpx_eq_u32  Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0xd2, GFX11-GFX13: 0xca}
    v_cmpx_eq_u64  Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xf2, GFX8-GFX9: 0xfa}
    v_cmpx_eq_u64  Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xf2, GFX11-GFX13: 0xda}
    v_cmpx_f_f16   Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x30}
    v_cmpx_f_f16   Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xd8, GFX11: 0x80}
    v_cmpx_f_f32   Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x10, GFX8-GFX9: 0x50}
    v_cmpx_f_f32   Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x10, GFX11: 0x90}
    v_cmpx_f_f64   Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x30, GFX8-GFX9: 0x70}
    v_cmpx_f_f64   Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x30, GFX11: 0xa0}
    v_cmpx_f_i16   Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xb0}
    v_cmpx_f_i32   Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0x90, GFX8-GFX9: 0xd0}
    v_cmpx_f_i32   Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0x90, GFX11: 0xc0}
    v_cmpx_f_i64   Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xb0, GFX8-GFX9: 0xf0}
    v_cmpx_f_i64   Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xb0, GFX11: 0xd0}
    v_cmpx_f_u16   Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xb8}
    v_cmpx_f_u32   Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0xd0, GFX8-GFX9: 0xd8}
    v_cmpx_f_u32   Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0xd0, GFX11: 0xc8}
    v_cmpx_f_u64   Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xf0, GFX8-GFX9: 0xf8}
    v_cmpx_f_u64   Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xf0, GFX11: 0xd8}
    v_cmpx_ge_f16  Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x36}
    v_cmpx_ge_f16  Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xde, GFX11-GFX13: 0x86}
    v_cmpx_ge_f32  Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x16, GFX8-GFX9: 0x56}
    v_cmpx_ge_f32  Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x16, GFX11-GFX13: 0x96}
    v_cmpx_ge_f64  Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x36, GFX8-GFX9: 0x76}
    v_cmpx_ge_f64  Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x36, GFX11-GFX13: 0xa6}
    v_cmpx_ge_i16  Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xb6}
    v_cmpx_ge_i16  Vopc Compare (<- B16 B16) [WRITES_EXEC] {GFX10: 0x9e, GFX11-GFX13: 0xb6}
    v_cmpx_ge_i32  Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0x96, GFX8-GFX9: 0xd6}
    v_cmpx_ge_i32  Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0x96, GFX11-GFX13: 0xc6}
    v_cmpx_ge_i64  Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xb6, GFX8-GFX9: 0xf6}
    v_cmpx_ge_i64  Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xb6, GFX11-GFX13: 0xd6}
    v_cmpx_ge_u16  Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xbe}
    v_cmpx_ge_u16  Vopc Compare (<- B16 B16) [WRITES_EXEC] {GFX10-GFX13: 0xbe}
    v_cmpx_ge_u32  Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0xd6, GFX8-GFX9: 0xde}
    v_cmpx_ge_u32  Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0xd6, GFX11-GFX13: 0xce}
    v_cmpx_ge_u64  Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xf6, GFX8-GFX9: 0xfe}
    v_cmpx_ge_u64  Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xf6, GFX11-GFX13: 0xde}
    v_cmpx_gt_f16  Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x34}
    v_cmpx_gt_f16  Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xdc, GFX11-GFX13: 0x84}
    v_cmpx_gt_f32  Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x14, GFX8-GFX9: 0x54}
    v_cmpx_gt_f32  Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x14, GFX11-GFX13: 0x94}
    v_cmpx_gt_f64  Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x34, GFX8-GFX9: 0x74}
    v_cmpx_gt_f64  Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x34, GFX11-GFX13: 0xa4}
    v_cmpx_gt_i16  Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xb4}
    v_cmpx_gt_i16  Vopc Compare (<- B16 B16) [WRITES_EXEC] {GFX10: 0x9c, GFX11-GFX13: 0xb4}
    v_cmpx_gt_i32  Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0x94, GFX8-GFX9: 0xd4}
    v_cmpx_gt_i32  Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0x94, GFX11-GFX13: 0xc4}
    v_cmpx_gt_i64  Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xb4, GFX8-GFX9: 0xf4}
    v_cmpx_gt_i64  Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xb4, GFX11-GFX13: 0xd4}
    v_cmpx_gt_u16  Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xbc}
    v_cmpx_gt_u16  Vopc Compare (<- B16 B16) [WRITES_EXEC] {GFX10-GFX13: 0xbc}
    v_cmpx_gt_u32  Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0xd4, GFX8-GFX9: 0xdc}
    v_cmpx_gt_u32  Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0xd4, GFX11-GFX13: 0xcc}
    v_cmpx_gt_u64  Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xf4, GFX8-GFX9: 0xfc}
    v_cmpx_gt_u64  Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xf4, GFX11-GFX13: 0xdc}
    v_cmpx_le_f16  Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x33}
    v_cmpx_le_f16  Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xdb, GFX11-GFX13: 0x83}
    v_cmpx_le_f32  Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x13, GFX8-GFX9: 0x53}
    v_cmpx_le_f32  Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x13, GFX11-GFX13: 0x93}
    v_cmpx_le_f64  Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x33, GFX8-GFX9: 0x73}
    v_cmpx_le_f64  Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x33, GFX11-GFX13: 0xa3}
    v_cmpx_le_i16  Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xb3}
    v_cmpx_le_i16  Vopc Compare (<- B16 B16) [WRITES_EXEC] {GFX10: 0x9b, GFX11-GFX13: 0xb3}
    v_cmpx_le_i32  Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0x93, GFX8-GFX9: 0xd3}
    v_cmpx_le_i32  Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0x93, GFX11-GFX13: 0xc3}
    v_cmpx_le_i64  Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xb3, GFX8-GFX9: 0xf3}
    v_cmpx_le_i64  Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xb3, GFX11-GFX13: 0xd3}
    v_cmpx_le_u16  Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xbb}
    v_cmpx_le_u16  Vopc Compare (<- B16 B16) [WRITES_EXEC] {GFX10-GFX13: 0xbb}
    v_cmpx_le_u32  Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0xd3, GFX8-GFX9: 0xdb}
    v_cmpx_le_u32  Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0xd3, GFX11-GFX13: 0xcb}
    v_cmpx_le_u64  Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xf3, GFX8-GFX9: 0xfb}
    v_cmpx_le_u64  Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xf3, GFX11-GFX13: 0xdb}
    v_cmpx_lg_f16  Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x35}
    v_cmpx_lg_f16  Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xdd, GFX11-GFX13: 0x85}
    v_cmpx_lg_f32  Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x15, GFX8-GFX9: 0x55}
    v_cmpx_lg_f32  Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x15, GFX11-GFX13: 0x95}
    v_cmpx_lg_f64  Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x35, GFX8-GFX9: 0x75}
    v_cmpx_lg_f64  Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x35, GFX11-GFX13: 0xa5}
    v_cmpx_lt_f16  Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x31}
    v_cmpx_lt_f16  Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xd9, GFX11-GFX13: 0x81}
    v_cmpx_lt_f32  Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x11, GFX8-GFX9: 0x51}
    v_cmpx_lt_f32  Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x11, GFX11-GFX13: 0x91}
    v_cmpx_lt_f64  Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x31, GFX8-GFX9: 0x71}
    v_cmpx_lt_f64  Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x31, GFX11-GFX13: 0xa1}
    v_cmpx_lt_i16  Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xb1}
    v_cmpx_lt_i16  Vopc Compare (<- B16 B16) [WRITES_EXEC] {GFX10: 0x99, GFX11-GFX13: 0xb1}
    v_cmpx_lt_i32  Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0x91, GFX8-GFX9: 0xd1}
    v_cmpx_lt_i32  Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0x91, GFX11-GFX13: 0xc1}
    v_cmpx_lt_i64  Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xb1, GFX8-GFX9: 0xf1}
    v_cmpx_lt_i64  Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xb1, GFX11-GFX13: 0xd1}
    v_cmpx_lt_u16  Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xb9}
    v_cmpx_lt_u16  Vopc Compare (<- B16 B16) [WRITES_EXEC] {GFX10-GFX13: 0xb9}
    v_cmpx_lt_u32  Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0xd1, GFX8-GFX9: 0xd9}
    v_cmpx_lt_u32  Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0xd1, GFX11-GFX13: 0xc9}
    v_cmpx_lt_u64  Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xf1, GFX8-GFX9: 0xf9}
    v_cmpx_lt_u64  Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xf1, GFX11-GFX13: 0xd9}
    v_cmpx_ne_i16  Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xb5}
    v_cmpx_ne_i16  Vopc Compare (<- B16 B16) [WRITES_EXEC] {GFX10: 0x9d, GFX11-GFX13: 0xb5}
    v_cmpx_ne_i32  Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0x95, GFX8-GFX9: 0xd5}
    v_cmpx_ne_i32  Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0x95, GFX11-GFX13: 0xc5}
    v_cmpx_ne_i64  Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xb5, GFX8-GFX9: 0xf5}
    v_cmpx_ne_i64  Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xb5, GFX11-GFX13: 0xd5}
    v_cmpx_ne_u16  Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xbd}
    v_cmpx_ne_u16  Vopc Compare (<- B16 B16) [WRITES_EXEC] {GFX10-GFX13: 0xbd}
    v_cmpx_ne_u32  Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0xd5, GFX8-GFX9: 0xdd}
    v_cmpx_ne_u32  Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0xd5, GFX11-GFX13: 0xcd}
    v_cmpx_ne_u64  Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xf5, GFX8-GFX9: 0xfd}
    v_cmpx_ne_u64  Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xf5, GFX11-GFX13: 0xdd}
    v_cmpx_neq_f16 Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x3d}
    v_cmpx_neq_f16 Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xfd, GFX11-GFX13: 0x8d}
    v_cmpx_neq_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x1d, GFX8-GFX9: 0x5d}
    v_cmpx_neq_f32 Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x1d, GFX11-GFX13: 0x9d}
    v_cmpx_neq_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x3d, GFX8-GFX9: 0x7d}
    v_cmpx_neq_f64 Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x3d, GFX11-GFX13: 0xad}
    v_cmpx_nge_f16 Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x39}
    v_cmpx_nge_f16 Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xf9, GFX11-GFX13: 0x89}
    v_cmpx_nge_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x19, GFX8-GFX9: 0x59}
    v_cmpx_nge_f32 Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x19, GFX11-GFX13: 0x99}
    v_cmpx_nge_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x39, GFX8-GFX9: 0x79}
    v_cmpx_nge_f64 Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x39, GFX11-GFX13: 0xa9}
    v_cmpx_ngt_f16 Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x3b}
    v_cmpx_ngt_f16 Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xfb, GFX11-GFX13: 0x8b}
    v_cmpx_ngt_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x1b, GFX8-GFX9: 0x5b}
    v_cmpx_ngt_f32 Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x1b, GFX11-GFX13: 0x9b}
    v_cmpx_ngt_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x3b, GFX8-GFX9: 0x7b}
    v_cmpx_ngt_f64 Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x3b, GFX11-GFX13: 0xab}
    v_cmpx_nle_f16 Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x3c}
    v_cmpx_nle_f16 Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xfc, GFX11-GFX13: 0x8c}
    v_cmpx_nle_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x1c, GFX8-GFX9: 0x5c}
    v_cmpx_nle_f32 Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x1c, GFX11-GFX13: 0x9c}
    v_cmpx_nle_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x3c, GFX8-GFX9: 0x7c}
    v_cmpx_nle_f64 Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x3c, GFX11-GFX13: 0xac}
    v_cmpx_nlg_f16 Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x3a}
    v_cmpx_nlg_f16 Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xfa, GFX11-GFX13: 0x8a}
    v_cmpx_nlg_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x1a, GFX8-GFX9: 0x5a}
    v_cmpx_nlg_f32 Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x1a, GFX11-GFX13: 0x9a}
    v_cmpx_nlg_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x3a, GFX8-GFX9: 0x7a}
    v_cmpx_nlg_f64 Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x3a, GFX11-GFX13: 0xaa}
    v_cmpx_nlt_f16 Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x3e}
    v_cmpx_nlt_f16 Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xfe, GFX11-GFX13: 0x8e}
    v_cmpx_nlt_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x1e, GFX8-GFX9: 0x5e}
    v_cmpx_nlt_f32 Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x1e, GFX11-GFX13: 0x9e}
    v_cmpx_nlt_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x3e, GFX8-GFX9: 0x7e}
    v_cmpx_nlt_f64 Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x3e, GFX11-GFX13: 0xae}
    v_cmpx_o_f16   Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x37}
    v_cmpx_o_f16   Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xdf, GFX11-GFX13: 0x87}
    v_cmpx_o_f32   Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x17, GFX8-GFX9: 0x57}
    v_cmpx_o_f32   Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x17, GFX11-GFX13: 0x97}
    v_cmpx_o_f64   Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x37, GFX8-GFX9: 0x77}
    v_cmpx_o_f64   Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x37, GFX11-GFX13: 0xa7}
    v_cmpx_t_f16   Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX11: 0x8f}
    v_cmpx_t_f32   Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX11: 0x9f}
    v_cmpx_t_f64   Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX11: 0xaf}
    v_cmpx_t_i16   Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xb7}
    v_cmpx_t_i32   Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0x97, GFX8-GFX9: 0xd7}
    v_cmpx_t_i32   Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0x97, GFX11: 0xc7}
    v_cmpx_t_i64   Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xb7, GFX8-GFX9: 0xf7}
    v_cmpx_t_i64   Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xb7, GFX11: 0xd7}
    v_cmpx_t_u16   Vopc Compare (Mask <- B16 B16) [WRITES_EXEC] {GFX8-GFX9: 0xbf}
    v_cmpx_t_u32   Vopc Compare (Mask <- B32 B32) [WRITES_EXEC] {GFX6-GFX7: 0xd7, GFX8-GFX9: 0xdf}
    v_cmpx_t_u32   Vopc Compare (<- B32 B32) [WRITES_EXEC] {GFX10: 0xd7, GFX11: 0xcf}
    v_cmpx_t_u64   Vopc Compare (Mask <- B64 B64) [WRITES_EXEC] {GFX6-GFX7: 0xf7, GFX8-GFX9: 0xff}
    v_cmpx_t_u64   Vopc Compare (<- B64 B64) [WRITES_EXEC] {GFX10: 0xf7, GFX11: 0xdf}
    v_cmpx_tru_f16 Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x3f}
    v_cmpx_tru_f16 Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xff}
    v_cmpx_tru_f32 Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x1f, GFX8-GFX9: 0x5f}
    v_cmpx_tru_f32 Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x1f}
    v_cmpx_tru_f64 Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x3f, GFX8-GFX9: 0x7f}
    v_cmpx_tru_f64 Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x3f}
    v_cmpx_u_f16   Vopc Compare (Mask <- F16 F16) [CLAMP WRITES_EXEC] {GFX8-GFX9: 0x38}
    v_cmpx_u_f16   Vopc Compare (<- F16 F16) [CLAMP WRITES_EXEC] {GFX10: 0xf8, GFX11-GFX13: 0x88}
    v_cmpx_u_f32   Vopc Compare (Mask <- F32 F32) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x18, GFX8-GFX9: 0x58}
    v_cmpx_u_f32   Vopc Compare (<- F32 F32) [CLAMP WRITES_EXEC] {GFX10: 0x18, GFX11-GFX13: 0x98}
    v_cmpx_u_f64   Vopc Compare (Mask <- F64 F64) [CLAMP WRITES_EXEC] {GFX6-GFX7: 0x38, GFX8-GFX9: 0x78}
    v_cmpx_u_f64   Vopc Compare (<- F64 F64) [CLAMP WRITES_EXEC] {GFX10: 0x38, GFX11-GFX13: 0xa8}
};
