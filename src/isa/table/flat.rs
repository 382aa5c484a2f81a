//! Flat, global and scratch memory.

use super::*;

pub const ROWS: File = rows! {
    cluster_load_async_to_lds_b128 Global Load (V1 <- Address) [TO_LDS ASYNC READS_M0] {GFX125: 0x6d}
    cluster_load_async_to_lds_b32 Global Load (V1 <- Address) [TO_LDS ASYNC READS_M0] {GFX125: 0x6b}
    cluster_load_async_to_lds_b64 Global Load (V1 <- Address) [TO_LDS ASYNC READS_M0] {GFX125: 0x6c}
    cluster_load_async_to_lds_b8 Global Load (V1 <- Address) [TO_LDS ASYNC READS_M0] {GFX125: 0x6a}
    cluster_load_b128        Global Load (V4 <- Address) [READS_M0] {GFX125: 0x69}
    cluster_load_b32         Global Load (V1 <- Address) [READS_M0] {GFX125: 0x67}
    cluster_load_b64         Global Load (V2 <- Address) [READS_M0] {GFX125: 0x68}
    flat_atomic_add          Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x32, GFX8-GFX9: 0x42}
    flat_atomic_add_f32      Flat Atomic (V1 <- Address V1) {GFX94_GENERIC-GFX950: 0x4d, GFX11-GFX12: 0x56, GFX13: 0x54}
    flat_atomic_add_f64      Flat Atomic (V2 <- Address V2) [NO_SCC] {GFX90A-GFX950: 0x4f, GFX125: 0x55}
    flat_atomic_add_u32      Flat Atomic (V1 <- Address V1) {GFX11-GFX12: 0x35, GFX13: 0x32}
    flat_atomic_add_u64      Flat Atomic (V2 <- Address V2) {GFX11-GFX12: 0x43, GFX13: 0x52}
    flat_atomic_add_x2       Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x52, GFX8-GFX9: 0x62}
    flat_atomic_and          Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x39, GFX8-GFX9: 0x48}
    flat_atomic_and_b32      Flat Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3c, GFX13: 0x39}
    flat_atomic_and_b64      Flat Atomic (V2 <- Address V2) {GFX11-GFX12: 0x49, GFX13: 0x59}
    flat_atomic_and_x2       Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x59, GFX8-GFX9: 0x68}
    flat_atomic_cmpswap      Flat Atomic (V1 <- Address V2) {GFX7|GFX10: 0x31, GFX8-GFX9: 0x41}
    flat_atomic_cmpswap_b32  Flat Atomic (V1 <- Address V2) {GFX11-GFX12: 0x34, GFX13: 0x31}
    flat_atomic_cmpswap_b64  Flat Atomic (V2 <- Address V4) {GFX11-GFX12: 0x42, GFX13: 0x51}
    flat_atomic_cmpswap_f32  Flat Atomic (V1 <- Address V2) {GFX11: 0x50}
    flat_atomic_cmpswap_x2   Flat Atomic (V2 <- Address V4) {GFX7|GFX10: 0x51, GFX8-GFX9: 0x61}
    flat_atomic_cond_sub_u32 Flat Atomic (V1 <- Address V1) {GFX12: 0x50, GFX13: 0x47}
    flat_atomic_dec          Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x3d, GFX8-GFX9: 0x4c}
    flat_atomic_dec_u32      Flat Atomic (V1 <- Address V1) {GFX11-GFX12: 0x40, GFX13: 0x3d}
    flat_atomic_dec_u64      Flat Atomic (V2 <- Address V2) {GFX11-GFX12: 0x4d, GFX13: 0x5d}
    flat_atomic_dec_x2       Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x5d, GFX8-GFX9: 0x6c}
    flat_atomic_fcmpswap     Flat Atomic (V1 <- Address V2) {GFX7|GFX10: 0x3e}
    flat_atomic_fcmpswap_x2  Flat Atomic (V2 <- Address V4) {GFX7|GFX10: 0x5e}
    flat_atomic_fmax         Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x40}
    flat_atomic_fmax_x2      Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x60}
    flat_atomic_fmin         Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x3f}
    flat_atomic_fmin_x2      Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x5f}
    flat_atomic_inc          Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x3c, GFX8-GFX9: 0x4b}
    flat_atomic_inc_u32      Flat Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3f, GFX13: 0x3c}
    flat_atomic_inc_u64      Flat Atomic (V2 <- Address V2) {GFX11-GFX12: 0x4c, GFX13: 0x5c}
    flat_atomic_inc_x2       Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x5c, GFX8-GFX9: 0x6b}
    flat_atomic_max_f32      Flat Atomic (V1 <- Address V1) {GFX11: 0x52}
    flat_atomic_max_f64      Flat Atomic (V2 <- Address V2) [NO_SCC] {GFX90A-GFX950: 0x51}
    flat_atomic_max_i32      Flat Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3a, GFX13: 0x37}
    flat_atomic_max_i64      Flat Atomic (V2 <- Address V2) {GFX11-GFX12: 0x47, GFX13: 0x57}
    flat_atomic_max_num_f32  Flat Atomic (V1 <- Address V1) {GFX12: 0x52, GFX13: 0x40}
    flat_atomic_max_num_f64  Flat Atomic (V2 <- Address V2) {GFX125: 0x5c, GFX13: 0x60}
    flat_atomic_max_u32      Flat Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3b, GFX13: 0x38}
    flat_atomic_max_u64      Flat Atomic (V2 <- Address V2) {GFX11-GFX12: 0x48, GFX13: 0x58}
    flat_atomic_min_f32      Flat Atomic (V1 <- Address V1) {GFX11: 0x51}
    flat_atomic_min_f64      Flat Atomic (V2 <- Address V2) [NO_SCC] {GFX90A-GFX950: 0x50}
    flat_atomic_min_i32      Flat Atomic (V1 <- Address V1) {GFX11-GFX12: 0x38, GFX13: 0x35}
    flat_atomic_min_i64      Flat Atomic (V2 <- Address V2) {GFX11-GFX12: 0x45, GFX13: 0x55}
    flat_atomic_min_num_f32  Flat Atomic (V1 <- Address V1) {GFX12: 0x51, GFX13: 0x3f}
    flat_atomic_min_num_f64  Flat Atomic (V2 <- Address V2) {GFX125: 0x5b, GFX13: 0x5f}
    flat_atomic_min_u32      Flat Atomic (V1 <- Address V1) {GFX11-GFX12: 0x39, GFX13: 0x36}
    flat_atomic_min_u64      Flat Atomic (V2 <- Address V2) {GFX11-GFX12: 0x46, GFX13: 0x56}
    flat_atomic_or           Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x3a, GFX8-GFX9: 0x49}
    flat_atomic_or_b32       Flat Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3d, GFX13: 0x3a}
    flat_atomic_or_b64       Flat Atomic (V2 <- Address V2) {GFX11-GFX12: 0x4a, GFX13: 0x5a}
    flat_atomic_or_x2        Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x5a, GFX8-GFX9: 0x69}
    flat_atomic_pk_add_bf16  Flat Atomic (V1 <- Address V1) {GFX94_GENERIC-GFX950: 0x52, GFX12: 0x5a, GFX13: 0x4b}
    flat_atomic_pk_add_f16   Flat Atomic (V1 <- Address V1) {GFX94_GENERIC-GFX950: 0x4e, GFX12: 0x59, GFX13: 0x4a}
    flat_atomic_smax         Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x37, GFX8-GFX9: 0x46}
    flat_atomic_smax_x2      Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x57, GFX8-GFX9: 0x66}
    flat_atomic_smin         Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x35, GFX8-GFX9: 0x44}
    flat_atomic_smin_x2      Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x55, GFX8-GFX9: 0x64}
    flat_atomic_sub          Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x33, GFX8-GFX9: 0x43}
    flat_atomic_sub_clamp_u32 Flat Atomic (V1 <- Address V1) {GFX12: 0x37, GFX13: 0x34}
    flat_atomic_sub_u32      Flat Atomic (V1 <- Address V1) {GFX11-GFX12: 0x36, GFX13: 0x33}
    flat_atomic_sub_u64      Flat Atomic (V2 <- Address V2) {GFX11-GFX12: 0x44, GFX13: 0x53}
    flat_atomic_sub_x2       Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x53, GFX8-GFX9: 0x63}
    flat_atomic_swap         Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x30, GFX8-GFX9: 0x40}
    flat_atomic_swap_b32     Flat Atomic (V1 <- Address V1) {GFX11-GFX12: 0x33, GFX13: 0x30}
    flat_atomic_swap_b64     Flat Atomic (V2 <- Address V2) {GFX11-GFX12: 0x41, GFX13: 0x50}
    flat_atomic_swap_x2      Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x50, GFX8-GFX9: 0x60}
    flat_atomic_umax         Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x38, GFX8-GFX9: 0x47}
    flat_atomic_umax_x2      Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x58, GFX8-GFX9: 0x67}
    flat_atomic_umin         Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x36, GFX8-GFX9: 0x45}
    flat_atomic_umin_x2      Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x56, GFX8-GFX9: 0x65}
    flat_atomic_xor          Flat Atomic (V1 <- Address V1) {GFX7|GFX10: 0x3b, GFX8-GFX9: 0x4a}
    flat_atomic_xor_b32      Flat Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3e, GFX13: 0x3b}
    flat_atomic_xor_b64      Flat Atomic (V2 <- Address V2) {GFX11-GFX12: 0x4b, GFX13: 0x5b}
    flat_atomic_xor_x2       Flat Atomic (V2 <- Address V2) {GFX7|GFX10: 0x5b, GFX8-GFX9: 0x6a}
    flat_load_b128           Flat Load (V4 <- Address) {GFX11-GFX12: 0x17, GFX13: 0x0e}
    flat_load_b32            Flat Load (V1 <- Address) {GFX11-GFX12: 0x14, GFX13: 0x0c}
    flat_load_b64            Flat Load (V2 <- Address) {GFX11-GFX12: 0x15, GFX13: 0x0d}
    flat_load_b96            Flat Load (V3 <- Address) {GFX11-GFX12: 0x16, GFX13: 0x0f}
    flat_load_d16_b16        Flat Load (V1 <- Address) {GFX11-GFX12: 0x20, GFX13: 0x24}
    flat_load_d16_hi_b16     Flat Load (V1 <- Address) {GFX11-GFX12: 0x23, GFX13: 0x25}
    flat_load_d16_hi_i8      Flat Load (V1 <- Address) {GFX11-GFX12: 0x22, GFX13: 0x23}
    flat_load_d16_hi_u8      Flat Load (V1 <- Address) {GFX11-GFX13: 0x21}
    flat_load_d16_i8         Flat Load (V1 <- Address) {GFX11-GFX12: 0x1f, GFX13: 0x22}
    flat_load_d16_u8         Flat Load (V1 <- Address) {GFX11-GFX12: 0x1e, GFX13: 0x20}
    flat_load_dword          Flat Load (V1 <- Address) {GFX7|GFX10: 0x0c, GFX8-GFX9: 0x14}
    flat_load_dwordx2        Flat Load (V2 <- Address) {GFX7|GFX10: 0x0d, GFX8-GFX9: 0x15}
    flat_load_dwordx3        Flat Load (V3 <- Address) {GFX7|GFX10: 0x0f, GFX8-GFX9: 0x16}
    flat_load_dwordx4        Flat Load (V4 <- Address) {GFX7|GFX10: 0x0e, GFX8-GFX9: 0x17}
    flat_load_i16            Flat Load (V1 <- Address) {GFX11-GFX12: 0x13, GFX13: 0x0b}
    flat_load_i8             Flat Load (V1 <- Address) {GFX11-GFX12: 0x11, GFX13: 0x09}
    flat_load_monitor_b128   Flat Load (V4 <- Address) {GFX125: 0x72}
    flat_load_monitor_b32    Flat Load (V1 <- Address) {GFX125: 0x70}
    flat_load_monitor_b64    Flat Load (V2 <- Address) {GFX125: 0x71}
    flat_load_sbyte          Flat Load (V1 <- Address) {GFX7|GFX10: 0x09, GFX8-GFX9: 0x11}
    flat_load_sbyte_d16      Flat Load (V1 <- Address) {GFX9-GFX10: 0x22}
    flat_load_sbyte_d16_hi   Flat Load (V1 <- Address) {GFX9-GFX10: 0x23}
    flat_load_short_d16      Flat Load (V1 <- Address) {GFX9-GFX10: 0x24}
    flat_load_short_d16_hi   Flat Load (V1 <- Address) {GFX9-GFX10: 0x25}
    flat_load_sshort         Flat Load (V1 <- Address) {GFX7|GFX10: 0x0b, GFX8-GFX9: 0x13}
    flat_load_u16            Flat Load (V1 <- Address) {GFX11-GFX12: 0x12, GFX13: 0x0a}
    flat_load_u8             Flat Load (V1 <- Address) {GFX11-GFX12: 0x10, GFX13: 0x08}
    flat_load_ubyte          Flat Load (V1 <- Address) {GFX7|GFX10: 0x08, GFX8-GFX9: 0x10}
    flat_load_ubyte_d16      Flat Load (V1 <- Address) {GFX9-GFX10: 0x20}
    flat_load_ubyte_d16_hi   Flat Load (V1 <- Address) {GFX9-GFX10: 0x21}
    flat_load_ushort         Flat Load (V1 <- Address) {GFX7|GFX10: 0x0a, GFX8-GFX9: 0x12}
    flat_prefetch_b8         Flat Prefetch (<- Address) {GFX125: 0x5d}
    flat_store_b128          Flat Store (<- Address V4) {GFX11-GFX12: 0x1d, GFX13: 0x1e}
    flat_store_b16           Flat Store (<- Address V1) {GFX11-GFX12: 0x19, GFX13: 0x1a}
    flat_store_b32           Flat Store (<- Address V1) {GFX11-GFX12: 0x1a, GFX13: 0x1c}
    flat_store_b64           Flat Store (<- Address V2) {GFX11-GFX12: 0x1b, GFX13: 0x1d}
    flat_store_b8            Flat Store (<- Address V1) {GFX11-GFX13: 0x18}
    flat_store_b96           Flat Store (<- Address V3) {GFX11-GFX12: 0x1c, GFX13: 0x1f}
    flat_store_byte          Flat Store (<- Address V1) {GFX7-GFX10: 0x18}
    flat_store_byte_d16_hi   Flat Store (<- Address V1) {GFX9-GFX10: 0x19}
    flat_store_d16_hi_b16    Flat Store (<- Address V1) {GFX11-GFX12: 0x25, GFX13: 0x1b}
    flat_store_d16_hi_b8     Flat Store (<- Address V1) {GFX11-GFX12: 0x24, GFX13: 0x19}
    flat_store_dword         Flat Store (<- Address V1) {GFX7-GFX10: 0x1c}
    flat_store_dwordx2       Flat Store (<- Address V2) {GFX7-GFX10: 0x1d}
    flat_store_dwordx3       Flat Store (<- Address V3) {GFX7|GFX10: 0x1f, GFX8-GFX9: 0x1e}
    flat_store_dwordx4       Flat Store (<- Address V4) {GFX7|GFX10: 0x1e, GFX8-GFX9: 0x1f}
    flat_store_short         Flat Store (<- Address V1) {GFX7-GFX10: 0x1a}
    flat_store_short_d16_hi  Flat Store (<- Address V1) {GFX9-GFX10: 0x1b}
    global_atomic_add        Global Atomic (V1 <- Address V1) {GFX9: 0x42, GFX10: 0x32}
    global_atomic_add_f32    Global Atomic (<- Address V1) {GFX908: 0x4d}
    global_atomic_add_f32    Global Atomic (V1 <- Address V1) [NO_SCC] {GFX90A-GFX950: 0x4d, GFX11-GFX12: 0x56, GFX13: 0x54}
    global_atomic_add_f64    Global Atomic (V2 <- Address V2) [NO_SCC] {GFX90A-GFX950: 0x4f, GFX125: 0x55}
    global_atomic_add_u32    Global Atomic (V1 <- Address V1) {GFX11-GFX12: 0x35, GFX13: 0x32}
    global_atomic_add_u64    Global Atomic (V2 <- Address V2) {GFX11-GFX12: 0x43, GFX13: 0x52}
    global_atomic_add_x2     Global Atomic (V2 <- Address V2) {GFX9: 0x62, GFX10: 0x52}
    global_atomic_and        Global Atomic (V1 <- Address V1) {GFX9: 0x48, GFX10: 0x39}
    global_atomic_and_b32    Global Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3c, GFX13: 0x39}
    global_atomic_and_b64    Global Atomic (V2 <- Address V2) {GFX11-GFX12: 0x49, GFX13: 0x59}
    global_atomic_and_x2     Global Atomic (V2 <- Address V2) {GFX9: 0x68, GFX10: 0x59}
    global_atomic_cmpswap    Global Atomic (V1 <- Address V2) {GFX9: 0x41, GFX10: 0x31}
    global_atomic_cmpswap_b32 Global Atomic (V1 <- Address V2) {GFX11-GFX12: 0x34, GFX13: 0x31}
    global_atomic_cmpswap_b64 Global Atomic (V2 <- Address V4) {GFX11-GFX12: 0x42, GFX13: 0x51}
    global_atomic_cmpswap_f32 Global Atomic (V1 <- Address V2) {GFX11: 0x50}
    global_atomic_cmpswap_x2 Global Atomic (V2 <- Address V4) {GFX9: 0x61, GFX10: 0x51}
    global_atomic_cond_sub_u32 Global Atomic (V1 <- Address V1) {GFX12: 0x50, GFX13: 0x47}
    global_atomic_csub       Global Atomic (V1 <- Address V1) {GFX103: 0x34}
    global_atomic_csub_u32   Global Atomic (V1 <- Address V1) {GFX11: 0x37}
    global_atomic_dec        Global Atomic (V1 <- Address V1) {GFX9: 0x4c, GFX10: 0x3d}
    global_atomic_dec_u32    Global Atomic (V1 <- Address V1) {GFX11-GFX12: 0x40, GFX13: 0x3d}
    global_atomic_dec_u64    Global Atomic (V2 <- Address V2) {GFX11-GFX12: 0x4d, GFX13: 0x5d}
    global_atomic_dec_x2     Global Atomic (V2 <- Address V2) {GFX9: 0x6c, GFX10: 0x5d}
    global_atomic_fcmpswap   Global Atomic (V1 <- Address V2) {GFX10: 0x3e}
    global_atomic_fcmpswap_x2 Global Atomic (V2 <- Address V4) {GFX10: 0x5e}
    global_atomic_fmax       Global Atomic (V1 <- Address V1) {GFX10: 0x40}
    global_atomic_fmax_x2    Global Atomic (V2 <- Address V2) {GFX10: 0x60}
    global_atomic_fmin       Global Atomic (V1 <- Address V1) {GFX10: 0x3f}
    global_atomic_fmin_x2    Global Atomic (V2 <- Address V2) {GFX10: 0x5f}
    global_atomic_inc        Global Atomic (V1 <- Address V1) {GFX9: 0x4b, GFX10: 0x3c}
    global_atomic_inc_u32    Global Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3f, GFX13: 0x3c}
    global_atomic_inc_u64    Global Atomic (V2 <- Address V2) {GFX11-GFX12: 0x4c, GFX13: 0x5c}
    global_atomic_inc_x2     Global Atomic (V2 <- Address V2) {GFX9: 0x6b, GFX10: 0x5c}
    global_atomic_max_f32    Global Atomic (V1 <- Address V1) {GFX11: 0x52}
    global_atomic_max_f64    Global Atomic (V2 <- Address V2) [NO_SCC] {GFX90A-GFX950: 0x51}
    global_atomic_max_i32    Global Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3a, GFX13: 0x37}
    global_atomic_max_i64    Global Atomic (V2 <- Address V2) {GFX11-GFX12: 0x47, GFX13: 0x57}
    global_atomic_max_num_f32 Global Atomic (V1 <- Address V1) {GFX12: 0x52, GFX13: 0x40}
    global_atomic_max_num_f64 Global Atomic (V2 <- Address V2) {GFX125: 0x5c, GFX13: 0x60}
    global_atomic_max_u32    Global Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3b, GFX13: 0x38}
    global_atomic_max_u64    Global Atomic (V2 <- Address V2) {GFX11-GFX12: 0x48, GFX13: 0x58}
    global_atomic_min_f32    Global Atomic (V1 <- Address V1) {GFX11: 0x51}
    global_atomic_min_f64    Global Atomic (V2 <- Address V2) [NO_SCC] {GFX90A-GFX950: 0x50}
    global_atomic_min_i32    Global Atomic (V1 <- Address V1) {GFX11-GFX12: 0x38, GFX13: 0x35}
    global_atomic_min_i64    Global Atomic (V2 <- Address V2) {GFX11-GFX12: 0x45, GFX13: 0x55}
    global_atomic_min_num_f32 Global Atomic (V1 <- Address V1) {GFX12: 0x51, GFX13: 0x3f}
    global_atomic_min_num_f64 Global Atomic (V2 <- Address V2) {GFX125: 0x5b, GFX13: 0x5f}
    global_atomic_min_u32    Global Atomic (V1 <- Address V1) {GFX11-GFX12: 0x39, GFX13: 0x36}
    global_atomic_min_u64    Global Atomic (V2 <- Address V2) {GFX11-GFX12: 0x46, GFX13: 0x56}
    global_atomic_or         Global Atomic (V1 <- Address V1) {GFX9: 0x49, GFX10: 0x3a}
    global_atomic_or_b32     Global Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3d, GFX13: 0x3a}
    global_atomic_or_b64     Global Atomic (V2 <- Address V2) {GFX11-GFX12: 0x4a, GFX13: 0x5a}
    global_atomic_or_x2      Global Atomic (V2 <- Address V2) {GFX9: 0x69, GFX10: 0x5a}
    global_atomic_ordered_add_b64 Global Atomic (V2 <- Address V2) {GFX120: 0x73, GFX13: 0x75}
    global_atomic_pk_add_bf16 Global Atomic (V1 <- Address V1) {GFX94_GENERIC-GFX950: 0x52, GFX12: 0x5a, GFX13: 0x4b}
    global_atomic_pk_add_f16 Global Atomic (<- Address V1) {GFX908: 0x4e}
    global_atomic_pk_add_f16 Global Atomic (V1 <- Address V1) [NO_SCC] {GFX90A-GFX950: 0x4e, GFX12: 0x59, GFX13: 0x4a}
    global_atomic_smax       Global Atomic (V1 <- Address V1) {GFX9: 0x46, GFX10: 0x37}
    global_atomic_smax_x2    Global Atomic (V2 <- Address V2) {GFX9: 0x66, GFX10: 0x57}
    global_atomic_smin       Global Atomic (V1 <- Address V1) {GFX9: 0x44, GFX10: 0x35}
    global_atomic_smin_x2    Global Atomic (V2 <- Address V2) {GFX9: 0x64, GFX10: 0x55}
    global_atomic_sub        Global Atomic (V1 <- Address V1) {GFX9: 0x43, GFX10: 0x33}
    global_atomic_sub_clamp_u32 Global Atomic (V1 <- Address V1) {GFX12: 0x37, GFX13: 0x34}
    global_atomic_sub_u32    Global Atomic (V1 <- Address V1) {GFX11-GFX12: 0x36, GFX13: 0x33}
    global_atomic_sub_u64    Global Atomic (V2 <- Address V2) {GFX11-GFX12: 0x44, GFX13: 0x53}
    global_atomic_sub_x2     Global Atomic (V2 <- Address V2) {GFX9: 0x63, GFX10: 0x53}
    global_atomic_swap       Global Atomic (V1 <- Address V1) {GFX9: 0x40, GFX10: 0x30}
    global_atomic_swap_b32   Global Atomic (V1 <- Address V1) {GFX11-GFX12: 0x33, GFX13: 0x30}
    global_atomic_swap_b64   Global Atomic (V2 <- Address V2) {GFX11-GFX12: 0x41, GFX13: 0x50}
    global_atomic_swap_x2    Global Atomic (V2 <- Address V2) {GFX9: 0x60, GFX10: 0x50}
    global_atomic_umax       Global Atomic (V1 <- Address V1) {GFX9: 0x47, GFX10: 0x38}
    global_atomic_umax_x2    Global Atomic (V2 <- Address V2) {GFX9: 0x67, GFX10: 0x58}
    global_atomic_umin       Global Atomic (V1 <- Address V1) {GFX9: 0x45, GFX10: 0x36}
    global_atomic_umin_x2    Global Atomic (V2 <- Address V2) {GFX9: 0x65, GFX10: 0x56}
    global_atomic_xor        Global Atomic (V1 <- Address V1) {GFX9: 0x4a, GFX10: 0x3b}
    global_atomic_xor_b32    Global Atomic (V1 <- Address V1) {GFX11-GFX12: 0x3e, GFX13: 0x3b}
    global_atomic_xor_b64    Global Atomic (V2 <- Address V2) {GFX11-GFX12: 0x4b, GFX13: 0x5b}
    global_atomic_xor_x2     Global Atomic (V2 <- Address V2) {GFX9: 0x6a, GFX10: 0x5b}
    global_inv               Global Cache (<-) {GFX12-GFX13: 0x2b}
    global_load_addtid_b32   Global Load (V1 <- Base) {GFX11-GFX12: 0x28, GFX13: 0x16}
    global_load_async_to_lds_b128 Global Load (V1 <- Address) [TO_LDS ASYNC WAVE32] {GFX125: 0x62, GFX13: 0x64}
    global_load_async_to_lds_b32 Global Load (V1 <- Address) [TO_LDS ASYNC WAVE32] {GFX125: 0x60, GFX13: 0x62}
    global_load_async_to_lds_b64 Global Load (V1 <- Address) [TO_LDS ASYNC WAVE32] {GFX125: 0x61, GFX13: 0x63}
    global_load_async_to_lds_b8 Global Load (V1 <- Address) [TO_LDS ASYNC WAVE32] {GFX125: 0x5f, GFX13: 0x61}
    global_load_b128         Global Load (V4 <- Address) {GFX11-GFX12: 0x17, GFX13: 0x0e}
    global_load_b32          Global Load (V1 <- Address) {GFX11-GFX12: 0x14, GFX13: 0x0c}
    global_load_b64          Global Load (V2 <- Address) {GFX11-GFX12: 0x15, GFX13: 0x0d}
    global_load_b96          Global Load (V3 <- Address) {GFX11-GFX12: 0x16, GFX13: 0x0f}
    global_load_block        Global Load (V32 <- Address) [READS_M0] {GFX12: 0x53, GFX13: 0x43}
    global_load_d16_b16      Global Load (V1 <- Address) {GFX11-GFX12: 0x20, GFX13: 0x24}
    global_load_d16_hi_b16   Global Load (V1 <- Address) {GFX11-GFX12: 0x23, GFX13: 0x25}
    global_load_d16_hi_i8    Global Load (V1 <- Address) {GFX11-GFX12: 0x22, GFX13: 0x23}
    global_load_d16_hi_u8    Global Load (V1 <- Address) {GFX11-GFX13: 0x21}
    global_load_d16_i8       Global Load (V1 <- Address) {GFX11-GFX12: 0x1f, GFX13: 0x22}
    global_load_d16_u8       Global Load (V1 <- Address) {GFX11-GFX12: 0x1e, GFX13: 0x20}
    global_load_dword        Global Load (V1 <- Address) [LDS_OPTION] {GFX9_GENERIC-GFX90A: 0x14, GFX10: 0x0c}
    global_load_dword        Global Load (V1 <- Address) {GFX94_GENERIC-GFX950: 0x14}
    global_load_dword_addtid Global Load (V1 <- Base) {GFX103: 0x16}
    global_load_dwordx2      Global Load (V2 <- Address) {GFX9: 0x15, GFX10: 0x0d}
    global_load_dwordx3      Global Load (V3 <- Address) {GFX9: 0x16, GFX10: 0x0f}
    global_load_dwordx4      Global Load (V4 <- Address) {GFX9: 0x17, GFX10: 0x0e}
    global_load_i16          Global Load (V1 <- Address) {GFX11-GFX12: 0x13, GFX13: 0x0b}
    global_load_i8           Global Load (V1 <- Address) {GFX11-GFX12: 0x11, GFX13: 0x09}
    global_load_lds_dword    Global Load (<- Address) [TO_LDS] {GFX94_GENERIC-GFX950: 0x2a}
    global_load_lds_dwordx3  Global Load (<- Address) [TO_LDS] {GFX950: 0x7e}
    global_load_lds_dwordx4  Global Load (<- Address) [TO_LDS] {GFX950: 0x7d}
    global_load_lds_sbyte    Global Load (<- Address) [TO_LDS] {GFX94_GENERIC-GFX950: 0x27}
    global_load_lds_sshort   Global Load (<- Address) [TO_LDS] {GFX94_GENERIC-GFX950: 0x29}
    global_load_lds_ubyte    Global Load (<- Address) [TO_LDS] {GFX94_GENERIC-GFX950: 0x26}
    global_load_lds_ushort   Global Load (<- Address) [TO_LDS] {GFX94_GENERIC-GFX950: 0x28}
    global_load_monitor_b128 Global Load (V4 <- Address) {GFX125: 0x72}
    global_load_monitor_b32  Global Load (V1 <- Address) {GFX125: 0x70}
    global_load_monitor_b64  Global Load (V2 <- Address) {GFX125: 0x71}
    global_load_sbyte        Global Load (V1 <- Address) [LDS_OPTION] {GFX9_GENERIC-GFX90A: 0x11, GFX10: 0x09}
    global_load_sbyte        Global Load (V1 <- Address) {GFX94_GENERIC-GFX950: 0x11}
    global_load_sbyte_d16    Global Load (V1 <- Address) {GFX9-GFX10: 0x22}
    global_load_sbyte_d16_hi Global Load (V1 <- Address) {GFX9-GFX10: 0x23}
    global_load_short_d16    Global Load (V1 <- Address) {GFX9-GFX10: 0x24}
    global_load_short_d16_hi Global Load (V1 <- Address) {GFX9-GFX10: 0x25}
    global_load_sshort       Global Load (V1 <- Address) [LDS_OPTION] {GFX9_GENERIC-GFX90A: 0x13, GFX10: 0x0b}
    global_load_sshort       Global Load (V1 <- Address) {GFX94_GENERIC-GFX950: 0x13}
    global_load_tr16_b128    Global Load (V4 <- Address) [WAVE32] {GFX125: 0x57, GFX13: 0x45}
    global_load_tr4_b64      Global Load (V2 <- Address) {GFX125: 0x73}
    global_load_tr6_b96      Global Load (V3 <- Address) [UNALIGNED] {GFX125: 0x74}
    global_load_tr8_b64      Global Load (V2 <- Address) [WAVE32] {GFX125: 0x58, GFX13: 0x46}
    global_load_tr_b128      Global Load (V4 <- Address) [WAVE32] {GFX120: 0x57}
    global_load_tr_b128      Global Load (V2 <- Address) [WAVE64] {GFX120: 0x57}
    global_load_tr_b64       Global Load (V2 <- Address) [WAVE32] {GFX120: 0x58}
    global_load_tr_b64       Global Load (V1 <- Address) [WAVE64] {GFX120: 0x58}
    global_load_u16          Global Load (V1 <- Address) {GFX11-GFX12: 0x12, GFX13: 0x0a}
    global_load_u8           Global Load (V1 <- Address) {GFX11-GFX12: 0x10, GFX13: 0x08}
    global_load_ubyte        Global Load (V1 <- Address) [LDS_OPTION] {GFX9_GENERIC-GFX90A: 0x10, GFX10: 0x08}
    global_load_ubyte        Global Load (V1 <- Address) {GFX94_GENERIC-GFX950: 0x10}
    global_load_ubyte_d16    Global Load (V1 <- Address) {GFX9-GFX10: 0x20}
    global_load_ubyte_d16_hi Global Load (V1 <- Address) {GFX9-GFX10: 0x21}
    global_load_ushort       Global Load (V1 <- Address) [LDS_OPTION] {GFX9_GENERIC-GFX90A: 0x12, GFX10: 0x0a}
    global_load_ushort       Global Load (V1 <- Address) {GFX94_GENERIC-GFX950: 0x12}
    global_prefetch_b8       Global Prefetch (<- Address) {GFX125: 0x5d}
    global_store_addtid_b32  Global Store (<- Base V1) {GFX11-GFX12: 0x29, GFX13: 0x17}
    global_store_async_from_lds_b128 Global Store (<- Address V1) [ASYNC] {GFX125: 0x66}
    global_store_async_from_lds_b32 Global Store (<- Address V1) [ASYNC] {GFX125: 0x64}
    global_store_async_from_lds_b64 Global Store (<- Address V1) [ASYNC] {GFX125: 0x65}
    global_store_async_from_lds_b8 Global Store (<- Address V1) [ASYNC] {GFX125: 0x63}
    global_store_b128        Global Store (<- Address V4) {GFX11-GFX12: 0x1d, GFX13: 0x1e}
    global_store_b16         Global Store (<- Address V1) {GFX11-GFX12: 0x19, GFX13: 0x1a}
    global_store_b32         Global Store (<- Address V1) {GFX11-GFX12: 0x1a, GFX13: 0x1c}
    global_store_b64         Global Store (<- Address V2) {GFX11-GFX12: 0x1b, GFX13: 0x1d}
    global_store_b8          Global Store (<- Address V1) {GFX11-GFX13: 0x18}
    global_store_b96         Global Store (<- Address V3) {GFX11-GFX12: 0x1c, GFX13: 0x1f}
    global_store_block       Global Store (<- Address V32) [READS_M0] {GFX12: 0x54, GFX13: 0x44}
    global_store_byte        Global Store (<- Address V1) {GFX9-GFX10: 0x18}
    global_store_byte_d16_hi Global Store (<- Address V1) {GFX9-GFX10: 0x19}
    global_store_d16_hi_b16  Global Store (<- Address V1) {GFX11-GFX12: 0x25, GFX13: 0x1b}
    global_store_d16_hi_b8   Global Store (<- Address V1) {GFX11-GFX12: 0x24, GFX13: 0x19}
    global_store_dword       Global Store (<- Address V1) {GFX9-GFX10: 0x1c}
    global_store_dword_addtid Global Store (<- Base V1) {GFX103: 0x17}
    global_store_dwordx2     Global Store (<- Address V2) {GFX9-GFX10: 0x1d}
    global_store_dwordx3     Global Store (<- Address V3) {GFX9: 0x1e, GFX10: 0x1f}
    global_store_dwordx4     Global Store (<- Address V4) {GFX9: 0x1f, GFX10: 0x1e}
    global_store_short       Global Store (<- Address V1) {GFX9-GFX10: 0x1a}
    global_store_short_d16_hi Global Store (<- Address V1) {GFX9-GFX10: 0x1b}
    global_wb                Global Cache (<-) {GFX12-GFX13: 0x2c}
    global_wbinv             Global Cache (<-) {GFX12: 0x4f, GFX13: 0x2e}
    scratch_load_b128        Scratch Load (V4 <- Address) {GFX11-GFX12: 0x17, GFX13: 0x0e}
    scratch_load_b32         Scratch Load (V1 <- Address) {GFX11-GFX12: 0x14, GFX13: 0x0c}
    scratch_load_b64         Scratch Load (V2 <- Address) {GFX11-GFX12: 0x15, GFX13: 0x0d}
    scratch_load_b96         Scratch Load (V3 <- Address) {GFX11-GFX12: 0x16, GFX13: 0x0f}
    scratch_load_block       Scratch Load (V32 <- Address) [READS_M0] {GFX12: 0x53, GFX13: 0x43}
    scratch_load_d16_b16     Scratch Load (V1 <- Address) {GFX11-GFX12: 0x20, GFX13: 0x24}
    scratch_load_d16_hi_b16  Scratch Load (V1 <- Address) {GFX11-GFX12: 0x23, GFX13: 0x25}
    scratch_load_d16_hi_i8   Scratch Load (V1 <- Address) {GFX11-GFX12: 0x22, GFX13: 0x23}
    scratch_load_d16_hi_u8   Scratch Load (V1 <- Address) {GFX11-GFX13: 0x21}
    scratch_load_d16_i8      Scratch Load (V1 <- Address) {GFX11-GFX12: 0x1f, GFX13: 0x22}
    scratch_load_d16_u8      Scratch Load (V1 <- Address) {GFX11-GFX12: 0x1e, GFX13: 0x20}
    scratch_load_dword       Scratch Load (V1 <- Address) [LDS_OPTION] {GFX9_GENERIC-GFX90A: 0x14, GFX10: 0x0c}
    scratch_load_dword       Scratch Load (V1 <- Address) {GFX94_GENERIC-GFX950: 0x14}
    scratch_load_dwordx2     Scratch Load (V2 <- Address) {GFX9: 0x15, GFX10: 0x0d}
    scratch_load_dwordx3     Scratch Load (V3 <- Address) {GFX9: 0x16, GFX10: 0x0f}
    scratch_load_dwordx4     Scratch Load (V4 <- Address) {GFX9: 0x17, GFX10: 0x0e}
    scratch_load_i16         Scratch Load (V1 <- Address) {GFX11-GFX12: 0x13, GFX13: 0x0b}
    scratch_load_i8          Scratch Load (V1 <- Address) {GFX11-GFX12: 0x11, GFX13: 0x09}
    scratch_load_lds_dword   Scratch Load (<- Address) [TO_LDS] {GFX94_GENERIC-GFX950: 0x2a}
    scratch_load_lds_sbyte   Scratch Load (<- Address) [TO_LDS] {GFX94_GENERIC-GFX950: 0x27}
    scratch_load_lds_sshort  Scratch Load (<- Address) [TO_LDS] {GFX94_GENERIC-GFX950: 0x29}
    scratch_load_lds_ubyte   Scratch Load (<- Address) [TO_LDS] {GFX94_GENERIC-GFX950: 0x26}
    scratch_load_lds_ushort  Scratch Load (<- Address) [TO_LDS] {GFX94_GENERIC-GFX950: 0x28}
    scratch_load_sbyte       Scratch Load (V1 <- Address) [LDS_OPTION] {GFX9_GENERIC-GFX90A: 0x11, GFX10: 0x09}
    scratch_load_sbyte       Scratch Load (V1 <- Address) {GFX94_GENERIC-GFX950: 0x11}
    scratch_load_sbyte_d16   Scratch Load (V1 <- Address) {GFX9-GFX10: 0x22}
    scratch_load_sbyte_d16_hi Scratch Load (V1 <- Address) {GFX9-GFX10: 0x23}
    scratch_load_short_d16   Scratch Load (V1 <- Address) {GFX9-GFX10: 0x24}
    scratch_load_short_d16_hi Scratch Load (V1 <- Address) {GFX9-GFX10: 0x25}
    scratch_load_sshort      Scratch Load (V1 <- Address) [LDS_OPTION] {GFX9_GENERIC-GFX90A: 0x13, GFX10: 0x0b}
    scratch_load_sshort      Scratch Load (V1 <- Address) {GFX94_GENERIC-GFX950: 0x13}
    scratch_load_u16         Scratch Load (V1 <- Address) {GFX11-GFX12: 0x12, GFX13: 0x0a}
    scratch_load_u8          Scratch Load (V1 <- Address) {GFX11-GFX12: 0x10, GFX13: 0x08}
    scratch_load_ubyte       Scratch Load (V1 <- Address) [LDS_OPTION] {GFX9_GENERIC-GFX90A: 0x10, GFX10: 0x08}
    scratch_load_ubyte       Scratch Load (V1 <- Address) {GFX94_GENERIC-GFX950: 0x10}
    scratch_load_ubyte_d16   Scratch Load (V1 <- Address) {GFX9-GFX10: 0x20}
    scratch_load_ubyte_d16_hi Scratch Load (V1 <- Address) {GFX9-GFX10: 0x21}
    scratch_load_ushort      Scratch Load (V1 <- Address) [LDS_OPTION] {GFX9_GENERIC-GFX90A: 0x12, GFX10: 0x0a}
    scratch_load_ushort      Scratch Load (V1 <- Address) {GFX94_GENERIC-GFX950: 0x12}
    scratch_store_b128       Scratch Store (<- Address V4) {GFX11-GFX12: 0x1d, GFX13: 0x1e}
    scratch_store_b16        Scratch Store (<- Address V1) {GFX11-GFX12: 0x19, GFX13: 0x1a}
    scratch_store_b32        Scratch Store (<- Address V1) {GFX11-GFX12: 0x1a, GFX13: 0x1c}
    scratch_store_b64        Scratch Store (<- Address V2) {GFX11-GFX12: 0x1b, GFX13: 0x1d}
    scratch_store_b8         Scratch Store (<- Address V1) {GFX11-GFX13: 0x18}
    scratch_store_b96        Scratch Store (<- Address V3) {GFX11-GFX12: 0x1c, GFX13: 0x1f}
    scratch_store_block      Scratch Store (<- Address V32) [READS_M0] {GFX12: 0x54, GFX13: 0x44}
    scratch_store_byte       Scratch Store (<- Address V1) {GFX9-GFX10: 0x18}
    scratch_store_byte_d16_hi Scratch Store (<- Address V1) {GFX9-GFX10: 0x19}
    scratch_store_d16_hi_b16 Scratch Store (<- Address V1) {GFX11-GFX12: 0x25, GFX13: 0x1b}
    scratch_store_d16_hi_b8  Scratch Store (<- Address V1) {GFX11-GFX12: 0x24, GFX13: 0x19}
    scratch_store_dword      Scratch Store (<- Address V1) {GFX9-GFX10: 0x1c}
    scratch_store_dwordx2    Scratch Store (<- Address V2) {GFX9-GFX10: 0x1d}
    scratch_store_dwordx3    Scratch Store (<- Address V3) {GFX9: 0x1e, GFX10: 0x1f}
    scratch_store_dwordx4    Scratch Store (<- Address V4) {GFX9: 0x1f, GFX10: 0x1e}
    scratch_store_short      Scratch Store (<- Address V1) {GFX9-GFX10: 0x1a}
    scratch_store_short_d16_hi Scratch Store (<- Address V1) {GFX9-GFX10: 0x1b}
    tensor_save              Global Store (<- Base) {GFX125: 0x6e}
    tensor_stop              Global Store (<-) {GFX125: 0x6f}
};
