//! Scalar memory access.

use super::*;

pub const ROWS: File = rows! {
    s_atc_probe            Smem Prefetch (<- S2 Count) {GFX8-GFX10: 0x26, GFX11: 0x22}
    s_atc_probe            Smem Prefetch (<- S2 Count) [CACHED NEW_MODIFIERS] {GFX12: 0x22, GFX13: 0x26}
    s_atc_probe_buffer     Smem Prefetch (<- S4 Count) {GFX8-GFX10: 0x27, GFX11: 0x23}
    s_atc_probe_buffer     Smem Prefetch (<- S4 Count) [CACHED NEW_MODIFIERS] {GFX12: 0x23, GFX13: 0x27}
    s_atomic_add           Smem Atomic (<- S2 S1) [CACHED] {GFX9-GFX101: 0x82}
    s_atomic_add_x2        Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0xa2}
    s_atomic_and           Smem Atomic (<- S2 S1) [CACHED] {GFX9-GFX101: 0x88}
    s_atomic_and_x2        Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0xa8}
    s_atomic_cmpswap       Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0x81}
    s_atomic_cmpswap_x2    Smem Atomic (<- S2 S4) [CACHED] {GFX9-GFX101: 0xa1}
    s_atomic_dec           Smem Atomic (<- S2 S1) [CACHED] {GFX9-GFX101: 0x8c}
    s_atomic_dec_x2        Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0xac}
    s_atomic_inc           Smem Atomic (<- S2 S1) [CACHED] {GFX9-GFX101: 0x8b}
    s_atomic_inc_x2        Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0xab}
    s_atomic_or            Smem Atomic (<- S2 S1) [CACHED] {GFX9-GFX101: 0x89}
    s_atomic_or_x2         Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0xa9}
    s_atomic_smax          Smem Atomic (<- S2 S1) [CACHED] {GFX9-GFX101: 0x86}
    s_atomic_smax_x2       Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0xa6}
    s_atomic_smin          Smem Atomic (<- S2 S1) [CACHED] {GFX9-GFX101: 0x84}
    s_atomic_smin_x2       Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0xa4}
    s_atomic_sub           Smem Atomic (<- S2 S1) [CACHED] {GFX9-GFX101: 0x83}
    s_atomic_sub_x2        Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0xa3}
    s_atomic_swap          Smem Atomic (<- S2 S1) [CACHED] {GFX9-GFX101: 0x80}
    s_atomic_swap_x2       Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0xa0}
    s_atomic_umax          Smem Atomic (<- S2 S1) [CACHED] {GFX9-GFX101: 0x87}
    s_atomic_umax_x2       Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0xa7}
    s_atomic_umin          Smem Atomic (<- S2 S1) [CACHED] {GFX9-GFX101: 0x85}
    s_atomic_umin_x2       Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0xa5}
    s_atomic_xor           Smem Atomic (<- S2 S1) [CACHED] {GFX9-GFX101: 0x8a}
    s_atomic_xor_x2        Smem Atomic (<- S2 S2) [CACHED] {GFX9-GFX101: 0xaa}
    s_buffer_atomic_add    Smem Atomic (<- S4 S1) [CACHED] {GFX9-GFX101: 0x42}
    s_buffer_atomic_add_x2 Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x62}
    s_buffer_atomic_and    Smem Atomic (<- S4 S1) [CACHED] {GFX9-GFX101: 0x48}
    s_buffer_atomic_and_x2 Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x68}
    s_buffer_atomic_cmpswap Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x41}
    s_buffer_atomic_cmpswap_x2 Smem Atomic (<- S4 S4) [CACHED] {GFX9-GFX101: 0x61}
    s_buffer_atomic_dec    Smem Atomic (<- S4 S1) [CACHED] {GFX9-GFX101: 0x4c}
    s_buffer_atomic_dec_x2 Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x6c}
    s_buffer_atomic_inc    Smem Atomic (<- S4 S1) [CACHED] {GFX9-GFX101: 0x4b}
    s_buffer_atomic_inc_x2 Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x6b}
    s_buffer_atomic_or     Smem Atomic (<- S4 S1) [CACHED] {GFX9-GFX101: 0x49}
    s_buffer_atomic_or_x2  Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x69}
    s_buffer_atomic_smax   Smem Atomic (<- S4 S1) [CACHED] {GFX9-GFX101: 0x46}
    s_buffer_atomic_smax_x2 Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x66}
    s_buffer_atomic_smin   Smem Atomic (<- S4 S1) [CACHED] {GFX9-GFX101: 0x44}
    s_buffer_atomic_smin_x2 Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x64}
    s_buffer_atomic_sub    Smem Atomic (<- S4 S1) [CACHED] {GFX9-GFX101: 0x43}
    s_buffer_atomic_sub_x2 Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x63}
    s_buffer_atomic_swap   Smem Atomic (<- S4 S1) [CACHED] {GFX9-GFX101: 0x40}
    s_buffer_atomic_swap_x2 Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x60}
    s_buffer_atomic_umax   Smem Atomic (<- S4 S1) [CACHED] {GFX9-GFX101: 0x47}
    s_buffer_atomic_umax_x2 Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x67}
    s_buffer_atomic_umin   Smem Atomic (<- S4 S1) [CACHED] {GFX9-GFX101: 0x45}
    s_buffer_atomic_umin_x2 Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x65}
    s_buffer_atomic_xor    Smem Atomic (<- S4 S1) [CACHED] {GFX9-GFX101: 0x4a}
    s_buffer_atomic_xor_x2 Smem Atomic (<- S4 S2) [CACHED] {GFX9-GFX101: 0x6a}
    s_buffer_load_b128     Smem Load (S4 <- S4) [CACHED] {GFX11|GFX13: 0x0a, GFX12: 0x12}
    s_buffer_load_b256     Smem Load (S8 <- S4) [CACHED] {GFX11|GFX13: 0x0b, GFX12: 0x13}
    s_buffer_load_b32      Smem Load (S1 <- S4) [CACHED] {GFX11|GFX13: 0x08, GFX12: 0x10}
    s_buffer_load_b512     Smem Load (S16 <- S4) [CACHED] {GFX11|GFX13: 0x0c, GFX12: 0x14}
    s_buffer_load_b64      Smem Load (S2 <- S4) [CACHED] {GFX11|GFX13: 0x09, GFX12: 0x11}
    s_buffer_load_b96      Smem Load (S3 <- S4) [CACHED] {GFX12: 0x15, GFX13: 0x0d}
    s_buffer_load_dword    Smem Load (S1 <- S4) [CACHED] {GFX6-GFX10: 0x08}
    s_buffer_load_dwordx16 Smem Load (S16 <- S4) [CACHED] {GFX6-GFX10: 0x0c}
    s_buffer_load_dwordx2  Smem Load (S2 <- S4) [CACHED] {GFX6-GFX10: 0x09}
    s_buffer_load_dwordx4  Smem Load (S4 <- S4) [CACHED] {GFX6-GFX10: 0x0a}
    s_buffer_load_dwordx8  Smem Load (S8 <- S4) [CACHED] {GFX6-GFX10: 0x0b}
    s_buffer_load_i16      Smem Load (S1 <- S4) [CACHED] {GFX12: 0x1a, GFX13: 0x36}
    s_buffer_load_i8       Smem Load (S1 <- S4) [CACHED] {GFX12: 0x18, GFX13: 0x34}
    s_buffer_load_u16      Smem Load (S1 <- S4) [CACHED] {GFX12: 0x1b, GFX13: 0x37}
    s_buffer_load_u8       Smem Load (S1 <- S4) [CACHED] {GFX12: 0x19, GFX13: 0x35}
    s_buffer_prefetch_data Smem Prefetch (<- S4 Count) [CACHED LENGTH NEW_MODIFIERS] {GFX12: 0x27, GFX13: 0x2d}
    s_buffer_store_dword   Smem Store (<- S4 S1) [CACHED] {GFX8-GFX101: 0x18}
    s_buffer_store_dwordx2 Smem Store (<- S4 S2) [CACHED] {GFX8-GFX101: 0x19}
    s_buffer_store_dwordx4 Smem Store (<- S4 S4) [CACHED] {GFX8-GFX101: 0x1a}
    s_dcache_discard       Smem Cache (<- S2) {GFX9-GFX101: 0x28}
    s_dcache_discard_x2    Smem Cache (<- S2) {GFX9-GFX101: 0x29}
    s_dcache_inv           Smem Cache (<-) {GFX6-GFX7: 0x1f, GFX8-GFX10|GFX13: 0x20, GFX11-GFX12: 0x21}
    s_dcache_inv_vol       Smem Cache (<-) {GFX7: 0x1d, GFX8-GFX9: 0x22}
    s_dcache_wb            Smem Cache (<-) {GFX8-GFX101: 0x21}
    s_dcache_wb_vol        Smem Cache (<-) {GFX8-GFX9: 0x23}
    s_get_waveid_in_workgroup Smem Load (S1 <-) {GFX101: 0x2a}
    s_gl1_inv              Smem Cache (<-) {GFX10: 0x1f, GFX11: 0x20}
    s_load_b128            Smem Load (S4 <- S2) [CACHED] {GFX11-GFX13: 0x02}
    s_load_b256            Smem Load (S8 <- S2) [CACHED] {GFX11-GFX13: 0x03}
    s_load_b32             Smem Load (S1 <- S2) [CACHED] {GFX11-GFX13: 0x00}
    s_load_b512            Smem Load (S16 <- S2) [CACHED] {GFX11-GFX13: 0x04}
    s_load_b64             Smem Load (S2 <- S2) [CACHED] {GFX11-GFX13: 0x01}
    s_load_b96             Smem Load (S3 <- S2) [CACHED] {GFX12: 0x05, GFX13: 0x0e}
    s_load_dword           Smem Load (S1 <- S2) [CACHED] {GFX6-GFX10: 0x00}
    s_load_dwordx16        Smem Load (S16 <- S2) [CACHED] {GFX6-GFX10: 0x04}
    s_load_dwordx2         Smem Load (S2 <- S2) [CACHED] {GFX6-GFX10: 0x01}
    s_load_dwordx4         Smem Load (S4 <- S2) [CACHED] {GFX6-GFX10: 0x02}
    s_load_dwordx8         Smem Load (S8 <- S2) [CACHED] {GFX6-GFX10: 0x03}
    s_load_i16             Smem Load (S1 <- S2) [CACHED] {GFX12: 0x0a, GFX13: 0x32}
    s_load_i8              Smem Load (S1 <- S2) [CACHED] {GFX12: 0x08, GFX13: 0x30}
    s_load_u16             Smem Load (S1 <- S2) [CACHED] {GFX12: 0x0b, GFX13: 0x33}
    s_load_u8              Smem Load (S1 <- S2) [CACHED] {GFX12: 0x09, GFX13: 0x31}
    s_memrealtime          Smem Load (S2 <-) {GFX8-GFX10: 0x25}
    s_memtime              Smem Load (S2 <-) {GFX6-GFX7: 0x1e, GFX8-GFX10: 0x24}
    s_prefetch_data        Smem Prefetch (<- S2 Count) [CACHED LENGTH NEW_MODIFIERS] {GFX12: 0x26, GFX13: 0x2c}
    s_prefetch_data_pc_rel Smem Prefetch (<- NONE Count) [CACHED LENGTH NEW_MODIFIERS] {GFX12: 0x28, GFX13: 0x2e}
    s_prefetch_inst        Smem Prefetch (<- S2 Count) [CACHED LENGTH NEW_MODIFIERS] {GFX12: 0x24, GFX13: 0x22}
    s_prefetch_inst_pc_rel Smem Prefetch (<- NONE Count) [CACHED LENGTH NEW_MODIFIERS] {GFX12: 0x25, GFX13: 0x23}
    s_scratch_load_dword   Smem Load (S1 <- S2) [CACHED] {GFX9-GFX101: 0x05}
    s_scratch_load_dwordx2 Smem Load (S2 <- S2) [CACHED] {GFX9-GFX101: 0x06}
    s_scratch_load_dwordx4 Smem Load (S4 <- S2) [CACHED] {GFX9-GFX101: 0x07}
    s_scratch_store_dword  Smem Store (<- S2 S1) [CACHED] {GFX9-GFX101: 0x15}
    s_scratch_store_dwordx2 Smem Store (<- S2 S2) [CACHED] {GFX9-GFX101: 0x16}
    s_scratch_store_dwordx4 Smem Store (<- S2 S4) [CACHED] {GFX9-GFX101: 0x17}
    s_store_dword          Smem Store (<- S2 S1) [CACHED] {GFX8-GFX101: 0x10}
    s_store_dwordx2        Smem Store (<- S2 S2) [CACHED] {GFX8-GFX101: 0x11}
    s_store_dwordx4        Smem Store (<- S2 S4) [CACHED] {GFX8-GFX101: 0x12}
};
