//! The local and global data shares.

use super::*;

pub const ROWS: File = rows! {
    ds_add_f32          Ds Atomic (<- V1 V1) {GFX8-GFX13: 0x15}
    ds_add_f64          Ds Atomic (<- V1 V2) {GFX90A-GFX950: 0x5c, GFX125: 0x54}
    ds_add_gs_reg_rtn   Ds Atomic (V2 <- NONE V1) [GDS_ONLY] {GFX11: 0x7a}
    ds_add_rtn_f32      Ds Atomic (V1 <- V1 V1) {GFX8-GFX9: 0x35, GFX10|GFX13: 0x55, GFX11-GFX12: 0x79}
    ds_add_rtn_f64      Ds Atomic (V2 <- V1 V2) {GFX90A-GFX950: 0x7c, GFX125: 0x74}
    ds_add_rtn_u32      Ds Atomic (V1 <- V1 V1) {GFX6-GFX13: 0x20}
    ds_add_rtn_u64      Ds Atomic (V2 <- V1 V2) {GFX6-GFX13: 0x60}
    ds_add_src2_f32     Ds Atomic (<- V1) {GFX8-GFX908|GFX101: 0x95}
    ds_add_src2_u32     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x80}
    ds_add_src2_u64     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xc0}
    ds_add_u32          Ds Atomic (<- V1 V1) {GFX6-GFX13: 0x00}
    ds_add_u64          Ds Atomic (<- V1 V2) {GFX6-GFX13: 0x40}
    ds_and_b32          Ds Atomic (<- V1 V1) {GFX6-GFX13: 0x09}
    ds_and_b64          Ds Atomic (<- V1 V2) {GFX6-GFX13: 0x49}
    ds_and_rtn_b32      Ds Atomic (V1 <- V1 V1) {GFX6-GFX13: 0x29}
    ds_and_rtn_b64      Ds Atomic (V2 <- V1 V2) {GFX6-GFX13: 0x69}
    ds_and_src2_b32     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x89}
    ds_and_src2_b64     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xc9}
    ds_append           Ds Atomic (V1 <-) [READS_M0] {GFX6-GFX7|GFX10-GFX13: 0x3e, GFX8-GFX9: 0xbe}
    ds_atomic_async_barrier_arrive_b64 Ds Atomic (<- V1) {GFX125: 0x56}
    ds_atomic_barrier_arrive_rtn_b64 Ds Atomic (V2 <- V1 V2) {GFX125: 0x75}
    ds_bpermute_b32     Ds Permute (V1 <- V1 V1) [LDS_ONLY] {GFX8-GFX9: 0x3f, GFX10-GFX13: 0xb3}
    ds_bpermute_fi_b32  Ds Permute (V1 <- V1 V1) {GFX12-GFX13: 0xcd}
    ds_bvh_stack_push4_pop1_rtn_b32 Ds Atomic (V1 <- V1 V1 V4) [WRITES_SOURCE] {GFX120: 0xe0}
    ds_bvh_stack_push8_pop1_rtn_b32 Ds Atomic (V1 <- V1 V1 V8) [WRITES_SOURCE] {GFX120: 0xe1}
    ds_bvh_stack_push8_pop2_rtn_b64 Ds Atomic (V2 <- V1 V1 V8) [WRITES_SOURCE] {GFX120: 0xe2}
    ds_bvh_stack_rtn_b32 Ds Atomic (V1 <- V1 V1 V4) [LDS_ONLY WRITES_SOURCE] {GFX11: 0xad}
    ds_cmpst_b32        Ds Atomic (<- V1 V1 V1) {GFX6-GFX10: 0x10}
    ds_cmpst_b64        Ds Atomic (<- V1 V2 V2) {GFX6-GFX10: 0x50}
    ds_cmpst_f32        Ds Atomic (<- V1 V1 V1) {GFX6-GFX10: 0x11}
    ds_cmpst_f64        Ds Atomic (<- V1 V2 V2) {GFX6-GFX10: 0x51}
    ds_cmpst_rtn_b32    Ds Atomic (V1 <- V1 V1 V1) {GFX6-GFX10: 0x30}
    ds_cmpst_rtn_b64    Ds Atomic (V2 <- V1 V2 V2) {GFX6-GFX10: 0x70}
    ds_cmpst_rtn_f32    Ds Atomic (V1 <- V1 V1 V1) {GFX6-GFX10: 0x31}
    ds_cmpst_rtn_f64    Ds Atomic (V2 <- V1 V2 V2) {GFX6-GFX10: 0x71}
    ds_cmpstore_b32     Ds Atomic (<- V1 V1 V1) {GFX11-GFX13: 0x10}
    ds_cmpstore_b64     Ds Atomic (<- V1 V2 V2) {GFX11-GFX13: 0x50}
    ds_cmpstore_f32     Ds Atomic (<- V1 V1 V1) {GFX11: 0x11}
    ds_cmpstore_f64     Ds Atomic (<- V1 V2 V2) {GFX11: 0x51}
    ds_cmpstore_rtn_b32 Ds Atomic (V1 <- V1 V1 V1) {GFX11-GFX13: 0x30}
    ds_cmpstore_rtn_b64 Ds Atomic (V2 <- V1 V2 V2) {GFX11-GFX13: 0x70}
    ds_cmpstore_rtn_f32 Ds Atomic (V1 <- V1 V1 V1) {GFX11: 0x31}
    ds_cmpstore_rtn_f64 Ds Atomic (V2 <- V1 V2 V2) {GFX11: 0x71}
    ds_cond_sub_rtn_u32 Ds Atomic (V1 <- V1 V1) {GFX12-GFX13: 0xa8}
    ds_cond_sub_u32     Ds Atomic (<- V1 V1) {GFX12-GFX13: 0x98}
    ds_condxchg32_rtn_b64 Ds Atomic (V2 <- V1 V2) {GFX7-GFX13: 0x7e}
    ds_consume          Ds Atomic (V1 <-) [READS_M0] {GFX6-GFX7|GFX10-GFX13: 0x3d, GFX8-GFX9: 0xbd}
    ds_dec_rtn_u32      Ds Atomic (V1 <- V1 V1) {GFX6-GFX13: 0x24}
    ds_dec_rtn_u64      Ds Atomic (V2 <- V1 V2) {GFX6-GFX13: 0x64}
    ds_dec_src2_u32     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x84}
    ds_dec_src2_u64     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xc4}
    ds_dec_u32          Ds Atomic (<- V1 V1) {GFX6-GFX13: 0x04}
    ds_dec_u64          Ds Atomic (<- V1 V2) {GFX6-GFX13: 0x44}
    ds_direct_load      Ldsdir Interpolate (V1 <-) [READS_M0] {GFX120|GFX13: 0x01}
    ds_gws_barrier      Ds Control (<- V1) [GDS_ONLY] {GFX6-GFX7|GFX10-GFX11: 0x1d, GFX8-GFX9: 0x9d}
    ds_gws_init         Ds Control (<- V1) [GDS_ONLY] {GFX6-GFX7|GFX10-GFX11: 0x19, GFX8-GFX9: 0x99}
    ds_gws_sema_br      Ds Control (<- V1) [GDS_ONLY] {GFX6-GFX7|GFX10-GFX11: 0x1b, GFX8-GFX9: 0x9b}
    ds_gws_sema_p       Ds Control (<-) [GDS_ONLY] {GFX6-GFX7|GFX10-GFX11: 0x1c, GFX8-GFX9: 0x9c}
    ds_gws_sema_release_all Ds Control (<-) [GDS_ONLY] {GFX7|GFX10-GFX11: 0x18, GFX8-GFX9: 0x98}
    ds_gws_sema_v       Ds Control (<-) [GDS_ONLY] {GFX6-GFX7|GFX10-GFX11: 0x1a, GFX8-GFX9: 0x9a}
    ds_inc_rtn_u32      Ds Atomic (V1 <- V1 V1) {GFX6-GFX13: 0x23}
    ds_inc_rtn_u64      Ds Atomic (V2 <- V1 V2) {GFX6-GFX13: 0x63}
    ds_inc_src2_u32     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x83}
    ds_inc_src2_u64     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xc3}
    ds_inc_u32          Ds Atomic (<- V1 V1) {GFX6-GFX13: 0x03}
    ds_inc_u64          Ds Atomic (<- V1 V2) {GFX6-GFX13: 0x43}
    ds_load_2addr_b32   Ds Load (V2 <- V1) [TWO_OFFSETS] {GFX11-GFX13: 0x37}
    ds_load_2addr_b64   Ds Load (V4 <- V1) [TWO_OFFSETS] {GFX11-GFX13: 0x77}
    ds_load_2addr_stride64_b32 Ds Load (V2 <- V1) [TWO_OFFSETS STRIDE64] {GFX11-GFX13: 0x38}
    ds_load_2addr_stride64_b64 Ds Load (V4 <- V1) [TWO_OFFSETS STRIDE64] {GFX11-GFX13: 0x78}
    ds_load_addtid_b32  Ds Load (V1 <-) [READS_M0] {GFX11-GFX13: 0xb1}
    ds_load_b128        Ds Load (V4 <- V1) {GFX11-GFX13: 0xff}
    ds_load_b32         Ds Load (V1 <- V1) {GFX11-GFX13: 0x36}
    ds_load_b64         Ds Load (V2 <- V1) {GFX11-GFX13: 0x76}
    ds_load_b96         Ds Load (V3 <- V1) {GFX11-GFX13: 0xfe}
    ds_load_i16         Ds Load (V1 <- V1) {GFX11-GFX13: 0x3b}
    ds_load_i8          Ds Load (V1 <- V1) {GFX11-GFX13: 0x39}
    ds_load_i8_d16      Ds Load (V1 <- V1) {GFX11-GFX13: 0xa4}
    ds_load_i8_d16_hi   Ds Load (V1 <- V1) {GFX11-GFX13: 0xa5}
    ds_load_tr16_b128   Ds Load (V4 <- V1) [WAVE32] {GFX125-GFX13: 0xfc}
    ds_load_tr4_b64     Ds Load (V2 <- V1) {GFX125: 0xfa}
    ds_load_tr6_b96     Ds Load (V3 <- V1) [UNALIGNED] {GFX125: 0xfb}
    ds_load_tr8_b64     Ds Load (V2 <- V1) [WAVE32] {GFX125-GFX13: 0xfd}
    ds_load_u16         Ds Load (V1 <- V1) {GFX11-GFX13: 0x3c}
    ds_load_u16_d16     Ds Load (V1 <- V1) {GFX11-GFX13: 0xa6}
    ds_load_u16_d16_hi  Ds Load (V1 <- V1) {GFX11-GFX13: 0xa7}
    ds_load_u8          Ds Load (V1 <- V1) {GFX11-GFX13: 0x3a}
    ds_load_u8_d16      Ds Load (V1 <- V1) {GFX11-GFX13: 0xa2}
    ds_load_u8_d16_hi   Ds Load (V1 <- V1) {GFX11-GFX13: 0xa3}
    ds_max_f32          Ds Atomic (<- V1 V1) {GFX6-GFX11: 0x13}
    ds_max_f64          Ds Atomic (<- V1 V2) {GFX6-GFX11: 0x53}
    ds_max_i32          Ds Atomic (<- V1 V1) {GFX6-GFX13: 0x06}
    ds_max_i64          Ds Atomic (<- V1 V2) {GFX6-GFX13: 0x46}
    ds_max_num_f32      Ds Atomic (<- V1 V1) {GFX12-GFX13: 0x13}
    ds_max_num_f64      Ds Atomic (<- V1 V2) {GFX12-GFX13: 0x53}
    ds_max_num_rtn_f32  Ds Atomic (V1 <- V1 V1) {GFX12-GFX13: 0x33}
    ds_max_num_rtn_f64  Ds Atomic (V2 <- V1 V2) {GFX12-GFX13: 0x73}
    ds_max_rtn_f32      Ds Atomic (V1 <- V1 V1) {GFX6-GFX11: 0x33}
    ds_max_rtn_f64      Ds Atomic (V2 <- V1 V2) {GFX6-GFX11: 0x73}
    ds_max_rtn_i32      Ds Atomic (V1 <- V1 V1) {GFX6-GFX13: 0x26}
    ds_max_rtn_i64      Ds Atomic (V2 <- V1 V2) {GFX6-GFX13: 0x66}
    ds_max_rtn_u32      Ds Atomic (V1 <- V1 V1) {GFX6-GFX13: 0x28}
    ds_max_rtn_u64      Ds Atomic (V2 <- V1 V2) {GFX6-GFX13: 0x68}
    ds_max_src2_f32     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x93}
    ds_max_src2_f64     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xd3}
    ds_max_src2_i32     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x86}
    ds_max_src2_i64     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xc6}
    ds_max_src2_u32     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x88}
    ds_max_src2_u64     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xc8}
    ds_max_u32          Ds Atomic (<- V1 V1) {GFX6-GFX13: 0x08}
    ds_max_u64          Ds Atomic (<- V1 V2) {GFX6-GFX13: 0x48}
    ds_min_f32          Ds Atomic (<- V1 V1) {GFX6-GFX11: 0x12}
    ds_min_f64          Ds Atomic (<- V1 V2) {GFX6-GFX11: 0x52}
    ds_min_i32          Ds Atomic (<- V1 V1) {GFX6-GFX13: 0x05}
    ds_min_i64          Ds Atomic (<- V1 V2) {GFX6-GFX13: 0x45}
    ds_min_num_f32      Ds Atomic (<- V1 V1) {GFX12-GFX13: 0x12}
    ds_min_num_f64      Ds Atomic (<- V1 V2) {GFX12-GFX13: 0x52}
    ds_min_num_rtn_f32  Ds Atomic (V1 <- V1 V1) {GFX12-GFX13: 0x32}
    ds_min_num_rtn_f64  Ds Atomic (V2 <- V1 V2) {GFX12-GFX13: 0x72}
    ds_min_rtn_f32      Ds Atomic (V1 <- V1 V1) {GFX6-GFX11: 0x32}
    ds_min_rtn_f64      Ds Atomic (V2 <- V1 V2) {GFX6-GFX11: 0x72}
    ds_min_rtn_i32      Ds Atomic (V1 <- V1 V1) {GFX6-GFX13: 0x25}
    ds_min_rtn_i64      Ds Atomic (V2 <- V1 V2) {GFX6-GFX13: 0x65}
    ds_min_rtn_u32      Ds Atomic (V1 <- V1 V1) {GFX6-GFX13: 0x27}
    ds_min_rtn_u64      Ds Atomic (V2 <- V1 V2) {GFX6-GFX13: 0x67}
    ds_min_src2_f32     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x92}
    ds_min_src2_f64     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xd2}
    ds_min_src2_i32     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x85}
    ds_min_src2_i64     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xc5}
    ds_min_src2_u32     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x87}
    ds_min_src2_u64     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xc7}
    ds_min_u32          Ds Atomic (<- V1 V1) {GFX6-GFX13: 0x07}
    ds_min_u64          Ds Atomic (<- V1 V2) {GFX6-GFX13: 0x47}
    ds_mskor_b32        Ds Atomic (<- V1 V1 V1) {GFX6-GFX13: 0x0c}
    ds_mskor_b64        Ds Atomic (<- V1 V2 V2) {GFX6-GFX13: 0x4c}
    ds_mskor_rtn_b32    Ds Atomic (V1 <- V1 V1 V1) {GFX6-GFX13: 0x2c}
    ds_mskor_rtn_b64    Ds Atomic (V2 <- V1 V2 V2) {GFX6-GFX13: 0x6c}
    ds_nop              Ds Nop (<-) {GFX7-GFX13: 0x14}
    ds_or_b32           Ds Atomic (<- V1 V1) {GFX6-GFX13: 0x0a}
    ds_or_b64           Ds Atomic (<- V1 V2) {GFX6-GFX13: 0x4a}
    ds_or_rtn_b32       Ds Atomic (V1 <- V1 V1) {GFX6-GFX13: 0x2a}
    ds_or_rtn_b64       Ds Atomic (V2 <- V1 V2) {GFX6-GFX13: 0x6a}
    ds_or_src2_b32      Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x8a}
    ds_or_src2_b64      Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xca}
    ds_ordered_count    Ds Atomic (V1 <- V1) [GDS_ONLY] {GFX6-GFX7|GFX10-GFX11: 0x3f, GFX8-GFX908: 0xbf}
    ds_param_load       Ldsdir Interpolate (V1 <- Attribute) [READS_M0] {GFX120|GFX13: 0x00}
    ds_permute_b32      Ds Permute (V1 <- V1 V1) [LDS_ONLY] {GFX8-GFX9: 0x3e, GFX10-GFX13: 0xb2}
    ds_pk_add_bf16      Ds Atomic (<- V1 V1) {GFX94_GENERIC-GFX950: 0x18, GFX12-GFX13: 0x9b}
    ds_pk_add_f16       Ds Atomic (<- V1 V1) {GFX94_GENERIC-GFX950: 0x17, GFX12-GFX13: 0x9a}
    ds_pk_add_rtn_bf16  Ds Atomic (V1 <- V1 V1) {GFX94_GENERIC-GFX950: 0xb8, GFX12-GFX13: 0xab}
    ds_pk_add_rtn_f16   Ds Atomic (V1 <- V1 V1) {GFX94_GENERIC-GFX950: 0xb7, GFX12-GFX13: 0xaa}
    ds_read2_b32        Ds Load (V2 <- V1) [TWO_OFFSETS] {GFX6-GFX10: 0x37}
    ds_read2_b64        Ds Load (V4 <- V1) [TWO_OFFSETS] {GFX6-GFX10: 0x77}
    ds_read2st64_b32    Ds Load (V2 <- V1) [TWO_OFFSETS STRIDE64] {GFX6-GFX10: 0x38}
    ds_read2st64_b64    Ds Load (V4 <- V1) [TWO_OFFSETS STRIDE64] {GFX6-GFX10: 0x78}
    ds_read_addtid_b32  Ds Load (V1 <-) [READS_M0] {GFX9: 0xb6, GFX10: 0xb1}
    ds_read_b128        Ds Load (V4 <- V1) {GFX7-GFX10: 0xff}
    ds_read_b32         Ds Load (V1 <- V1) {GFX6-GFX10: 0x36}
    ds_read_b64         Ds Load (V2 <- V1) {GFX6-GFX10: 0x76}
    ds_read_b64_tr_b16  Ds Load (V2 <- V1) {GFX950: 0xe3}
    ds_read_b64_tr_b4   Ds Load (V2 <- V1) {GFX950: 0xe0}
    ds_read_b64_tr_b8   Ds Load (V2 <- V1) {GFX950: 0xe2}
    ds_read_b96         Ds Load (V3 <- V1) {GFX7-GFX10: 0xfe}
    ds_read_b96_tr_b6   Ds Load (V3 <- V1) [UNALIGNED] {GFX950: 0xe1}
    ds_read_i16         Ds Load (V1 <- V1) {GFX6-GFX10: 0x3b}
    ds_read_i8          Ds Load (V1 <- V1) {GFX6-GFX10: 0x39}
    ds_read_i8_d16      Ds Load (V1 <- V1) {GFX9: 0x58, GFX10: 0xa4}
    ds_read_i8_d16_hi   Ds Load (V1 <- V1) {GFX9: 0x59, GFX10: 0xa5}
    ds_read_u16         Ds Load (V1 <- V1) {GFX6-GFX10: 0x3c}
    ds_read_u16_d16     Ds Load (V1 <- V1) {GFX9: 0x5a, GFX10: 0xa6}
    ds_read_u16_d16_hi  Ds Load (V1 <- V1) {GFX9: 0x5b, GFX10: 0xa7}
    ds_read_u8          Ds Load (V1 <- V1) {GFX6-GFX10: 0x3a}
    ds_read_u8_d16      Ds Load (V1 <- V1) {GFX9: 0x56, GFX10: 0xa2}
    ds_read_u8_d16_hi   Ds Load (V1 <- V1) {GFX9: 0x57, GFX10: 0xa3}
    ds_rsub_rtn_u32     Ds Atomic (V1 <- V1 V1) {GFX6-GFX13: 0x22}
    ds_rsub_rtn_u64     Ds Atomic (V2 <- V1 V2) {GFX6-GFX13: 0x62}
    ds_rsub_src2_u32    Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x82}
    ds_rsub_src2_u64    Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xc2}
    ds_rsub_u32         Ds Atomic (<- V1 V1) {GFX6-GFX13: 0x02}
    ds_rsub_u64         Ds Atomic (<- V1 V2) {GFX6-GFX13: 0x42}
    ds_store_2addr_b32  Ds Store (<- V1 V1 V1) [TWO_OFFSETS] {GFX11-GFX13: 0x0e}
    ds_store_2addr_b64  Ds Store (<- V1 V2 V2) [TWO_OFFSETS] {GFX11-GFX13: 0x4e}
    ds_store_2addr_stride64_b32 Ds Store (<- V1 V1 V1) [TWO_OFFSETS STRIDE64] {GFX11-GFX13: 0x0f}
    ds_store_2addr_stride64_b64 Ds Store (<- V1 V2 V2) [TWO_OFFSETS STRIDE64] {GFX11-GFX13: 0x4f}
    ds_store_addtid_b32 Ds Store (<- NONE V1) [READS_M0] {GFX11-GFX13: 0xb0}
    ds_store_b128       Ds Store (<- V1 V4) {GFX11-GFX13: 0xdf}
    ds_store_b16        Ds Store (<- V1 V1) {GFX11-GFX13: 0x1f}
    ds_store_b16_d16_hi Ds Store (<- V1 V1) {GFX11-GFX13: 0xa1}
    ds_store_b32        Ds Store (<- V1 V1) {GFX11-GFX13: 0x0d}
    ds_store_b64        Ds Store (<- V1 V2) {GFX11-GFX13: 0x4d}
    ds_store_b8         Ds Store (<- V1 V1) {GFX11-GFX13: 0x1e}
    ds_store_b8_d16_hi  Ds Store (<- V1 V1) {GFX11-GFX13: 0xa0}
    ds_store_b96        Ds Store (<- V1 V3) {GFX11-GFX13: 0xde}
    ds_storexchg_2addr_rtn_b32 Ds Atomic (V2 <- V1 V1 V1) [TWO_OFFSETS] {GFX11-GFX13: 0x2e}
    ds_storexchg_2addr_rtn_b64 Ds Atomic (V4 <- V1 V2 V2) [TWO_OFFSETS] {GFX11-GFX13: 0x6e}
    ds_storexchg_2addr_stride64_rtn_b32 Ds Atomic (V2 <- V1 V1 V1) [TWO_OFFSETS STRIDE64] {GFX11-GFX13: 0x2f}
    ds_storexchg_2addr_stride64_rtn_b64 Ds Atomic (V4 <- V1 V2 V2) [TWO_OFFSETS STRIDE64] {GFX11-GFX13: 0x6f}
    ds_storexchg_rtn_b32 Ds Atomic (V1 <- V1 V1) {GFX11-GFX13: 0x2d}
    ds_storexchg_rtn_b64 Ds Atomic (V2 <- V1 V2) {GFX11-GFX13: 0x6d}
    ds_sub_clamp_rtn_u32 Ds Atomic (V1 <- V1 V1) {GFX12-GFX13: 0xa9}
    ds_sub_clamp_u32    Ds Atomic (<- V1 V1) {GFX12-GFX13: 0x99}
    ds_sub_gs_reg_rtn   Ds Atomic (V2 <- NONE V1) [GDS_ONLY] {GFX11: 0x7b}
    ds_sub_rtn_u32      Ds Atomic (V1 <- V1 V1) {GFX6-GFX13: 0x21}
    ds_sub_rtn_u64      Ds Atomic (V2 <- V1 V2) {GFX6-GFX13: 0x61}
    ds_sub_src2_u32     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x81}
    ds_sub_src2_u64     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xc1}
    ds_sub_u32          Ds Atomic (<- V1 V1) {GFX6-GFX13: 0x01}
    ds_sub_u64          Ds Atomic (<- V1 V2) {GFX6-GFX13: 0x41}
    ds_swizzle_b32      Ds Permute (V1 <- V1) [SWIZZLE] {GFX6-GFX7|GFX10-GFX13: 0x35, GFX8-GFX9: 0x3d}
    ds_wrap_rtn_b32     Ds Atomic (V1 <- V1 V1 V1) {GFX7-GFX11: 0x34}
    ds_write2_b32       Ds Store (<- V1 V1 V1) [TWO_OFFSETS] {GFX6-GFX10: 0x0e}
    ds_write2_b64       Ds Store (<- V1 V2 V2) [TWO_OFFSETS] {GFX6-GFX10: 0x4e}
    ds_write2st64_b32   Ds Store (<- V1 V1 V1) [TWO_OFFSETS STRIDE64] {GFX6-GFX10: 0x0f}
    ds_write2st64_b64   Ds Store (<- V1 V2 V2) [TWO_OFFSETS STRIDE64] {GFX6-GFX10: 0x4f}
    ds_write_addtid_b32 Ds Store (<- NONE V1) [READS_M0] {GFX9: 0x1d, GFX10: 0xb0}
    ds_write_b128       Ds Store (<- V1 V4) {GFX7-GFX10: 0xdf}
    ds_write_b16        Ds Store (<- V1 V1) {GFX6-GFX10: 0x1f}
    ds_write_b16_d16_hi Ds Store (<- V1 V1) {GFX9: 0x55, GFX10: 0xa1}
    ds_write_b32        Ds Store (<- V1 V1) {GFX6-GFX10: 0x0d}
    ds_write_b64        Ds Store (<- V1 V2) {GFX6-GFX10: 0x4d}
    ds_write_b8         Ds Store (<- V1 V1) {GFX6-GFX10: 0x1e}
    ds_write_b8_d16_hi  Ds Store (<- V1 V1) {GFX9: 0x54, GFX10: 0xa0}
    ds_write_b96        Ds Store (<- V1 V3) {GFX7-GFX10: 0xde}
    ds_write_src2_b32   Ds Store (<- V1) {GFX6-GFX908|GFX101: 0x8d}
    ds_write_src2_b64   Ds Store (<- V1) {GFX6-GFX908|GFX101: 0xcd}
    ds_wrxchg2_rtn_b32  Ds Atomic (V2 <- V1 V1 V1) [TWO_OFFSETS] {GFX6-GFX10: 0x2e}
    ds_wrxchg2_rtn_b64  Ds Atomic (V4 <- V1 V2 V2) [TWO_OFFSETS] {GFX6-GFX10: 0x6e}
    ds_wrxchg2st64_rtn_b32 Ds Atomic (V2 <- V1 V1 V1) [TWO_OFFSETS STRIDE64] {GFX6-GFX10: 0x2f}
    ds_wrxchg2st64_rtn_b64 Ds Atomic (V4 <- V1 V2 V2) [TWO_OFFSETS STRIDE64] {GFX6-GFX10: 0x6f}
    ds_wrxchg_rtn_b32   Ds Atomic (V1 <- V1 V1) {GFX6-GFX10: 0x2d}
    ds_wrxchg_rtn_b64   Ds Atomic (V2 <- V1 V2) {GFX6-GFX10: 0x6d}
    ds_xor_b32          Ds Atomic (<- V1 V1) {GFX6-GFX13: 0x0b}
    ds_xor_b64          Ds Atomic (<- V1 V2) {GFX6-GFX13: 0x4b}
    ds_xor_rtn_b32      Ds Atomic (V1 <- V1 V1) {GFX6-GFX13: 0x2b}
    ds_xor_rtn_b64      Ds Atomic (V2 <- V1 V2) {GFX6-GFX13: 0x6b}
    ds_xor_src2_b32     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0x8b}
    ds_xor_src2_b64     Ds Atomic (<- V1) {GFX6-GFX908|GFX101: 0xcb}
    lds_direct_load     Ldsdir Interpolate (V1 <-) [READS_M0] {GFX11: 0x01}
    lds_param_load      Ldsdir Interpolate (V1 <- Attribute) [READS_M0] {GFX11: 0x00}
};
