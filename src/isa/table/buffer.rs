//! Buffer memory.

use super::*;

pub const ROWS: File = rows! {
    buffer_atomic_add           Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x32, GFX8-GFX9: 0x42}
    buffer_atomic_add_f32       Mubuf Atomic (<- Address V1) {GFX908: 0x4d}
    buffer_atomic_add_f32       Mubuf Atomic (V1 <- Address V1) [NO_SCC] {GFX90A-GFX950: 0x4d, GFX11-GFX12: 0x56, GFX13: 0x54}
    buffer_atomic_add_f64       Mubuf Atomic (V2 <- Address V2) [NO_SCC] {GFX90A-GFX950: 0x4f, GFX125: 0x55}
    buffer_atomic_add_u32       Mubuf Atomic (V1 <- Address V1) {GFX11-GFX12: 0x35, GFX13: 0x32}
    buffer_atomic_add_u64       Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x43, GFX13: 0x52}
    buffer_atomic_add_x2        Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x52, GFX8-GFX9: 0x62}
    buffer_atomic_and           Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x39, GFX8-GFX9: 0x48}
    buffer_atomic_and_b32       Mubuf Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3c, GFX13: 0x39}
    buffer_atomic_and_b64       Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x49, GFX13: 0x59}
    buffer_atomic_and_x2        Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x59, GFX8-GFX9: 0x68}
    buffer_atomic_cmpswap       Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x31, GFX8-GFX9: 0x41}
    buffer_atomic_cmpswap_b32   Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x34, GFX13: 0x31}
    buffer_atomic_cmpswap_b64   Mubuf Atomic (V4 <- Address V4) {GFX11-GFX12: 0x42, GFX13: 0x51}
    buffer_atomic_cmpswap_f32   Mubuf Atomic (V2 <- Address V2) {GFX11: 0x50}
    buffer_atomic_cmpswap_x2    Mubuf Atomic (V4 <- Address V4) {GFX6-GFX7|GFX10: 0x51, GFX8-GFX9: 0x61}
    buffer_atomic_cond_sub_u32  Mubuf Atomic (V1 <- Address V1) {GFX12: 0x50, GFX13: 0x47}
    buffer_atomic_csub          Mubuf Atomic (V1 <- Address V1) {GFX103: 0x34}
    buffer_atomic_csub_u32      Mubuf Atomic (V1 <- Address V1) {GFX11: 0x37}
    buffer_atomic_dec           Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x3d, GFX8-GFX9: 0x4c}
    buffer_atomic_dec_u32       Mubuf Atomic (V1 <- Address V1) {GFX11-GFX12: 0x40, GFX13: 0x3d}
    buffer_atomic_dec_u64       Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x4d, GFX13: 0x5d}
    buffer_atomic_dec_x2        Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x5d, GFX8-GFX9: 0x6c}
    buffer_atomic_fcmpswap      Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x3e}
    buffer_atomic_fcmpswap_x2   Mubuf Atomic (V4 <- Address V4) {GFX6-GFX7|GFX10: 0x5e}
    buffer_atomic_fmax          Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x40}
    buffer_atomic_fmax_x2       Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x60}
    buffer_atomic_fmin          Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x3f}
    buffer_atomic_fmin_x2       Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x5f}
    buffer_atomic_inc           Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x3c, GFX8-GFX9: 0x4b}
    buffer_atomic_inc_u32       Mubuf Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3f, GFX13: 0x3c}
    buffer_atomic_inc_u64       Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x4c, GFX13: 0x5c}
    buffer_atomic_inc_x2        Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x5c, GFX8-GFX9: 0x6b}
    buffer_atomic_max_f32       Mubuf Atomic (V1 <- Address V1) {GFX11: 0x52}
    buffer_atomic_max_f64       Mubuf Atomic (V2 <- Address V2) [NO_SCC] {GFX90A-GFX950: 0x51}
    buffer_atomic_max_i32       Mubuf Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3a, GFX13: 0x37}
    buffer_atomic_max_i64       Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x47, GFX13: 0x57}
    buffer_atomic_max_num_f32   Mubuf Atomic (V1 <- Address V1) {GFX12: 0x52, GFX13: 0x40}
    buffer_atomic_max_num_f64   Mubuf Atomic (V2 <- Address V2) {GFX125: 0x5c, GFX13: 0x60}
    buffer_atomic_max_u32       Mubuf Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3b, GFX13: 0x38}
    buffer_atomic_max_u64       Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x48, GFX13: 0x58}
    buffer_atomic_min_f32       Mubuf Atomic (V1 <- Address V1) {GFX11: 0x51}
    buffer_atomic_min_f64       Mubuf Atomic (V2 <- Address V2) [NO_SCC] {GFX90A-GFX950: 0x50}
    buffer_atomic_min_i32       Mubuf Atomic (V1 <- Address V1) {GFX11-GFX12: 0x38, GFX13: 0x35}
    buffer_atomic_min_i64       Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x45, GFX13: 0x55}
    buffer_atomic_min_num_f32   Mubuf Atomic (V1 <- Address V1) {GFX12: 0x51, GFX13: 0x3f}
    buffer_atomic_min_num_f64   Mubuf Atomic (V2 <- Address V2) {GFX125: 0x5b, GFX13: 0x5f}
    buffer_atomic_min_u32       Mubuf Atomic (V1 <- Address V1) {GFX11-GFX12: 0x39, GFX13: 0x36}
    buffer_atomic_min_u64       Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x46, GFX13: 0x56}
    buffer_atomic_or            Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x3a, GFX8-GFX9: 0x49}
    buffer_atomic_or_b32        Mubuf Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3d, GFX13: 0x3a}
    buffer_atomic_or_b64        Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x4a, GFX13: 0x5a}
    buffer_atomic_or_x2         Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x5a, GFX8-GFX9: 0x69}
    buffer_atomic_pk_add_bf16   Mubuf Atomic (V1 <- Address V1) {GFX950: 0x52, GFX12: 0x5a, GFX13: 0x4b}
    buffer_atomic_pk_add_f16    Mubuf Atomic (<- Address V1) {GFX908: 0x4e}
    buffer_atomic_pk_add_f16    Mubuf Atomic (V1 <- Address V1) [NO_SCC] {GFX90A-GFX950: 0x4e, GFX12: 0x59, GFX13: 0x4a}
    buffer_atomic_smax          Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x37, GFX8-GFX9: 0x46}
    buffer_atomic_smax_x2       Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x57, GFX8-GFX9: 0x66}
    buffer_atomic_smin          Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x35, GFX8-GFX9: 0x44}
    buffer_atomic_smin_x2       Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x55, GFX8-GFX9: 0x64}
    buffer_atomic_sub           Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x33, GFX8-GFX9: 0x43}
    buffer_atomic_sub_clamp_u32 Mubuf Atomic (V1 <- Address V1) {GFX12: 0x37, GFX13: 0x34}
    buffer_atomic_sub_u32       Mubuf Atomic (V1 <- Address V1) {GFX11-GFX12: 0x36, GFX13: 0x33}
    buffer_atomic_sub_u64       Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x44, GFX13: 0x53}
    buffer_atomic_sub_x2        Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x53, GFX8-GFX9: 0x63}
    buffer_atomic_swap          Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x30, GFX8-GFX9: 0x40}
    buffer_atomic_swap_b32      Mubuf Atomic (V1 <- Address V1) {GFX11-GFX12: 0x33, GFX13: 0x30}
    buffer_atomic_swap_b64      Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x41, GFX13: 0x50}
    buffer_atomic_swap_x2       Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x50, GFX8-GFX9: 0x60}
    buffer_atomic_umax          Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x38, GFX8-GFX9: 0x47}
    buffer_atomic_umax_x2       Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x58, GFX8-GFX9: 0x67}
    buffer_atomic_umin          Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x36, GFX8-GFX9: 0x45}
    buffer_atomic_umin_x2       Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x56, GFX8-GFX9: 0x65}
    buffer_atomic_xor           Mubuf Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x3b, GFX8-GFX9: 0x4a}
    buffer_atomic_xor_b32       Mubuf Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3e, GFX13: 0x3b}
    buffer_atomic_xor_b64       Mubuf Atomic (V2 <- Address V2) {GFX11-GFX12: 0x4b, GFX13: 0x5b}
    buffer_atomic_xor_x2        Mubuf Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x5b, GFX8-GFX9: 0x6a}
    buffer_gl0_inv              Mubuf Cache (<-) {GFX10: 0x71, GFX11: 0x2b}
    buffer_gl1_inv              Mubuf Cache (<-) {GFX10: 0x72, GFX11: 0x2c}
    buffer_inv                  Mubuf Cache (<-) [CACHED] {GFX94_GENERIC-GFX950: 0x29}
    buffer_invl2                Mubuf Cache (<-) {GFX90A: 0x29}
    buffer_load_b128            Mubuf Load (V4 <- Address) {GFX11-GFX12: 0x17, GFX13: 0x0e}
    buffer_load_b32             Mubuf Load (V1 <- Address) {GFX11-GFX12: 0x14, GFX13: 0x0c}
    buffer_load_b64             Mubuf Load (V2 <- Address) {GFX11-GFX12: 0x15, GFX13: 0x0d}
    buffer_load_b96             Mubuf Load (V3 <- Address) {GFX11-GFX12: 0x16, GFX13: 0x0f}
    buffer_load_d16_b16         Mubuf Load (V1 <- Address) [READS_RESULT] {GFX11-GFX12: 0x20, GFX13: 0x24}
    buffer_load_d16_format_x    Mubuf Load (V1 <- Address) {GFX11-GFX120: 0x08, GFX13: 0x80}
    buffer_load_d16_format_xy   Mubuf Load (V1 <- Address) {GFX11-GFX120: 0x09, GFX13: 0x81}
    buffer_load_d16_format_xyz  Mubuf Load (V2 <- Address) {GFX11-GFX120: 0x0a, GFX13: 0x82}
    buffer_load_d16_format_xyzw Mubuf Load (V2 <- Address) {GFX11-GFX120: 0x0b, GFX13: 0x83}
    buffer_load_d16_hi_b16      Mubuf Load (V1 <- Address) [READS_RESULT] {GFX11-GFX12: 0x23, GFX13: 0x25}
    buffer_load_d16_hi_format_x Mubuf Load (V1 <- Address) {GFX11-GFX120|GFX13: 0x26}
    buffer_load_d16_hi_i8       Mubuf Load (V1 <- Address) [READS_RESULT] {GFX11-GFX12: 0x22, GFX13: 0x23}
    buffer_load_d16_hi_u8       Mubuf Load (V1 <- Address) [READS_RESULT] {GFX11-GFX13: 0x21}
    buffer_load_d16_i8          Mubuf Load (V1 <- Address) [READS_RESULT] {GFX11-GFX12: 0x1f, GFX13: 0x22}
    buffer_load_d16_u8          Mubuf Load (V1 <- Address) [READS_RESULT] {GFX11-GFX12: 0x1e, GFX13: 0x20}
    buffer_load_dword           Mubuf Load (V1 <- Address) [LDS_OPTION] {GFX6-GFX7|GFX10: 0x0c, GFX8-GFX9: 0x14}
    buffer_load_dwordx2         Mubuf Load (V2 <- Address) {GFX6-GFX7|GFX10: 0x0d, GFX8-GFX9: 0x15}
    buffer_load_dwordx3         Mubuf Load (V3 <- Address) {GFX6-GFX7|GFX10: 0x0f, GFX8-GFX942: 0x16}
    buffer_load_dwordx3         Mubuf Load (V3 <- Address) [LDS_OPTION] {GFX950: 0x16}
    buffer_load_dwordx4         Mubuf Load (V4 <- Address) {GFX6-GFX7|GFX10: 0x0e, GFX8-GFX942: 0x17}
    buffer_load_dwordx4         Mubuf Load (V4 <- Address) [LDS_OPTION] {GFX950: 0x17}
    buffer_load_format_d16_hi_x Mubuf Load (V1 <- Address) {GFX9-GFX10: 0x26}
    buffer_load_format_d16_x    Mubuf Load (V1 <- Address) {GFX8-GFX9: 0x08, GFX10: 0x80}
    buffer_load_format_d16_xy   Mubuf Load (V2 <- Address) {GFX80: 0x09}
    buffer_load_format_d16_xy   Mubuf Load (V1 <- Address) {GFX81-GFX9: 0x09, GFX10: 0x81}
    buffer_load_format_d16_xyz  Mubuf Load (V3 <- Address) {GFX80: 0x0a}
    buffer_load_format_d16_xyz  Mubuf Load (V2 <- Address) {GFX81-GFX9: 0x0a, GFX10: 0x82}
    buffer_load_format_d16_xyzw Mubuf Load (V4 <- Address) {GFX80: 0x0b}
    buffer_load_format_d16_xyzw Mubuf Load (V2 <- Address) {GFX81-GFX9: 0x0b, GFX10: 0x83}
    buffer_load_format_x        Mubuf Load (V1 <- Address) [LDS_OPTION] {GFX6-GFX10: 0x00}
    buffer_load_format_x        Mubuf Load (V1 <- Address) {GFX11-GFX120|GFX13: 0x00}
    buffer_load_format_xy       Mubuf Load (V2 <- Address) {GFX6-GFX120|GFX13: 0x01}
    buffer_load_format_xyz      Mubuf Load (V3 <- Address) {GFX6-GFX120|GFX13: 0x02}
    buffer_load_format_xyzw     Mubuf Load (V4 <- Address) {GFX6-GFX120|GFX13: 0x03}
    buffer_load_i16             Mubuf Load (V1 <- Address) {GFX11-GFX12: 0x13, GFX13: 0x0b}
    buffer_load_i8              Mubuf Load (V1 <- Address) {GFX11-GFX12: 0x11, GFX13: 0x09}
    buffer_load_sbyte           Mubuf Load (V1 <- Address) [LDS_OPTION] {GFX6-GFX7|GFX10: 0x09, GFX8-GFX9: 0x11}
    buffer_load_sbyte_d16       Mubuf Load (V1 <- Address) [READS_RESULT] {GFX9-GFX10: 0x22}
    buffer_load_sbyte_d16_hi    Mubuf Load (V1 <- Address) [READS_RESULT] {GFX9-GFX10: 0x23}
    buffer_load_short_d16       Mubuf Load (V1 <- Address) [READS_RESULT] {GFX9-GFX10: 0x24}
    buffer_load_short_d16_hi    Mubuf Load (V1 <- Address) [READS_RESULT] {GFX9-GFX10: 0x25}
    buffer_load_sshort          Mubuf Load (V1 <- Address) [LDS_OPTION] {GFX6-GFX7|GFX10: 0x0b, GFX8-GFX9: 0x13}
    buffer_load_u16             Mubuf Load (V1 <- Address) {GFX11-GFX12: 0x12, GFX13: 0x0a}
    buffer_load_u8              Mubuf Load (V1 <- Address) {GFX11-GFX12: 0x10, GFX13: 0x08}
    buffer_load_ubyte           Mubuf Load (V1 <- Address) [LDS_OPTION] {GFX6-GFX7|GFX10: 0x08, GFX8-GFX9: 0x10}
    buffer_load_ubyte_d16       Mubuf Load (V1 <- Address) [READS_RESULT] {GFX9-GFX10: 0x20}
    buffer_load_ubyte_d16_hi    Mubuf Load (V1 <- Address) [READS_RESULT] {GFX9-GFX10: 0x21}
    buffer_load_ushort          Mubuf Load (V1 <- Address) [LDS_OPTION] {GFX6-GFX7|GFX10: 0x0a, GFX8-GFX9: 0x12}
    buffer_store_b128           Mubuf Store (<- Address V4) {GFX11-GFX12: 0x1d, GFX13: 0x1e}
    buffer_store_b16            Mubuf Store (<- Address V1) {GFX11-GFX12: 0x19, GFX13: 0x1a}
    buffer_store_b32            Mubuf Store (<- Address V1) {GFX11-GFX12: 0x1a, GFX13: 0x1c}
    buffer_store_b64            Mubuf Store (<- Address V2) {GFX11-GFX12: 0x1b, GFX13: 0x1d}
    buffer_store_b8             Mubuf Store (<- Address V1) {GFX11-GFX13: 0x18}
    buffer_store_b96            Mubuf Store (<- Address V3) {GFX11-GFX12: 0x1c, GFX13: 0x1f}
    buffer_store_byte           Mubuf Store (<- Address V1) {GFX6-GFX10: 0x18}
    buffer_store_byte_d16_hi    Mubuf Store (<- Address V1) {GFX9-GFX10: 0x19}
    buffer_store_d16_format_x   Mubuf Store (<- Address V1) {GFX11-GFX120: 0x0c, GFX13: 0x84}
    buffer_store_d16_format_xy  Mubuf Store (<- Address V1) {GFX11-GFX120: 0x0d, GFX13: 0x85}
    buffer_store_d16_format_xyz Mubuf Store (<- Address V2) {GFX11-GFX120: 0x0e, GFX13: 0x86}
    buffer_store_d16_format_xyzw Mubuf Store (<- Address V2) {GFX11-GFX120: 0x0f, GFX13: 0x87}
    buffer_store_d16_hi_b16     Mubuf Store (<- Address V1) {GFX11-GFX12: 0x25, GFX13: 0x1b}
    buffer_store_d16_hi_b8      Mubuf Store (<- Address V1) {GFX11-GFX12: 0x24, GFX13: 0x19}
    buffer_store_d16_hi_format_x Mubuf Store (<- Address V1) {GFX11-GFX120|GFX13: 0x27}
    buffer_store_dword          Mubuf Store (<- Address V1) {GFX6-GFX10: 0x1c}
    buffer_store_dwordx2        Mubuf Store (<- Address V2) {GFX6-GFX10: 0x1d}
    buffer_store_dwordx3        Mubuf Store (<- Address V3) {GFX6-GFX7|GFX10: 0x1f, GFX8-GFX9: 0x1e}
    buffer_store_dwordx4        Mubuf Store (<- Address V4) {GFX6-GFX7|GFX10: 0x1e, GFX8-GFX9: 0x1f}
    buffer_store_format_d16_hi_x Mubuf Store (<- Address V1) {GFX9-GFX10: 0x27}
    buffer_store_format_d16_x   Mubuf Store (<- Address V1) {GFX8-GFX9: 0x0c, GFX10: 0x84}
    buffer_store_format_d16_xy  Mubuf Store (<- Address V2) {GFX80: 0x0d}
    buffer_store_format_d16_xy  Mubuf Store (<- Address V1) {GFX81-GFX9: 0x0d, GFX10: 0x85}
    buffer_store_format_d16_xyz Mubuf Store (<- Address V3) {GFX80: 0x0e}
    buffer_store_format_d16_xyz Mubuf Store (<- Address V2) {GFX81-GFX9: 0x0e, GFX10: 0x86}
    buffer_store_format_d16_xyzw Mubuf Store (<- Address V4) {GFX80: 0x0f}
    buffer_store_format_d16_xyzw Mubuf Store (<- Address V2) {GFX81-GFX9: 0x0f, GFX10: 0x87}
    buffer_store_format_x       Mubuf Store (<- Address V1) {GFX6-GFX120|GFX13: 0x04}
    buffer_store_format_xy      Mubuf Store (<- Address V2) {GFX6-GFX120|GFX13: 0x05}
    buffer_store_format_xyz     Mubuf Store (<- Address V3) {GFX6-GFX120|GFX13: 0x06}
    buffer_store_format_xyzw    Mubuf Store (<- Address V4) {GFX6-GFX120|GFX13: 0x07}
    buffer_store_lds_dword      Mubuf Store (<- Base) {GFX8-GFX90A: 0x3d}
    buffer_store_short          Mubuf Store (<- Address V1) {GFX6-GFX10: 0x1a}
    buffer_store_short_d16_hi   Mubuf Store (<- Address V1) {GFX9-GFX10: 0x1b}
    buffer_wbinvl1              Mubuf Cache (<-) {GFX6-GFX7: 0x71, GFX8-GFX90A: 0x3e}
    buffer_wbinvl1_sc           Mubuf Cache (<-) {GFX6: 0x70}
    buffer_wbinvl1_vol          Mubuf Cache (<-) {GFX7: 0x70, GFX8-GFX90A: 0x3f}
    buffer_wbl2                 Mubuf Cache (<-) {GFX90A: 0x28}
    buffer_wbl2                 Mubuf Cache (<-) [CACHED] {GFX94_GENERIC-GFX950: 0x28}
    tbuffer_load_d16_format_x   Mtbuf Load (V1 <- Address) {GFX11-GFX120|GFX13: 0x08}
    tbuffer_load_d16_format_xy  Mtbuf Load (V1 <- Address) {GFX11-GFX120|GFX13: 0x09}
    tbuffer_load_d16_format_xyz Mtbuf Load (V2 <- Address) {GFX11-GFX120|GFX13: 0x0a}
    tbuffer_load_d16_format_xyzw Mtbuf Load (V2 <- Address) {GFX11-GFX120|GFX13: 0x0b}
    tbuffer_load_format_d16_x   Mtbuf Load (V1 <- Address) {GFX8-GFX10: 0x08}
    tbuffer_load_format_d16_xy  Mtbuf Load (V2 <- Address) {GFX80: 0x09}
    tbuffer_load_format_d16_xy  Mtbuf Load (V1 <- Address) {GFX81-GFX10: 0x09}
    tbuffer_load_format_d16_xyz Mtbuf Load (V3 <- Address) {GFX80: 0x0a}
    tbuffer_load_format_d16_xyz Mtbuf Load (V2 <- Address) {GFX81-GFX10: 0x0a}
    tbuffer_load_format_d16_xyzw Mtbuf Load (V4 <- Address) {GFX80: 0x0b}
    tbuffer_load_format_d16_xyzw Mtbuf Load (V2 <- Address) {GFX81-GFX10: 0x0b}
    tbuffer_load_format_x       Mtbuf Load (V1 <- Address) {GFX6-GFX120|GFX13: 0x00}
    tbuffer_load_format_xy      Mtbuf Load (V2 <- Address) {GFX6-GFX120|GFX13: 0x01}
    tbuffer_load_format_xyz     Mtbuf Load (V3 <- Address) {GFX6-GFX120|GFX13: 0x02}
    tbuffer_load_format_xyzw    Mtbuf Load (V4 <- Address) {GFX6-GFX120|GFX13: 0x03}
    tbuffer_store_d16_format_x  Mtbuf Store (<- Address V1) {GFX11-GFX120|GFX13: 0x0c}
    tbuffer_store_d16_format_xy Mtbuf Store (<- Address V1) {GFX11-GFX120|GFX13: 0x0d}
    tbuffer_store_d16_format_xyz Mtbuf Store (<- Address V2) {GFX11-GFX120|GFX13: 0x0e}
    tbuffer_store_d16_format_xyzw Mtbuf Store (<- Address V2) {GFX11-GFX120|GFX13: 0x0f}
    tbuffer_store_format_d16_x  Mtbuf Store (<- Address V1) {GFX8-GFX10: 0x0c}
    tbuffer_store_format_d16_xy Mtbuf Store (<- Address V2) {GFX80: 0x0d}
    tbuffer_store_format_d16_xy Mtbuf Store (<- Address V1) {GFX81-GFX10: 0x0d}
    tbuffer_store_format_d16_xyz Mtbuf Store (<- Address V3) {GFX80: 0x0e}
    tbuffer_store_format_d16_xyz Mtbuf Store (<- Address V2) {GFX81-GFX10: 0x0e}
    tbuffer_store_format_d16_xyzw Mtbuf Store (<- Address V4) {GFX80: 0x0f}
    tbuffer_store_format_d16_xyzw Mtbuf Store (<- Address V2) {GFX81-GFX10: 0x0f}
    tbuffer_store_format_x      Mtbuf Store (<- Address V1) {GFX6-GFX120|GFX13: 0x04}
    tbuffer_store_format_xy     Mtbuf Store (<- Address V2) {GFX6-GFX120|GFX13: 0x05}
    tbuffer_store_format_xyz    Mtbuf Store (<- Address V3) {GFX6-GFX120|GFX13: 0x06}
    tbuffer_store_format_xyzw   Mtbuf Store (<- Address V4) {GFX6-GFX120|GFX13: 0x07}
};
