//! Images, ray tracing, tensors and exports.

use super::*;

pub const ROWS: File = rows! {
    exp                    Exp Export (<- ExportTarget) {GFX6-GFX908|GFX10-GFX11: 0x00}
    export                 Exp Export (<- ExportTarget) {GFX120|GFX13: 0x00}
    image_atomic_add       Mimg Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x11, GFX8-GFX90A: 0x12, GFX11: 0x0c}
    image_atomic_add_flt   Vimage Atomic (V1 <- Address V1) {GFX120|GFX13: 0x83}
    image_atomic_add_uint  Vimage Atomic (V1 <- Address V1) {GFX120: 0x0c, GFX13: 0x11}
    image_atomic_and       Mimg Atomic (V1 <- Address V1) {GFX6-GFX90A|GFX10: 0x18, GFX11: 0x12}
    image_atomic_and       Vimage Atomic (V1 <- Address V1) {GFX120: 0x12, GFX13: 0x18}
    image_atomic_cmpswap   Mimg Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x10, GFX8-GFX90A: 0x11, GFX11: 0x0b}
    image_atomic_cmpswap   Vimage Atomic (V2 <- Address V2) {GFX120: 0x0b, GFX13: 0x10}
    image_atomic_dec       Mimg Atomic (V1 <- Address V1) {GFX6-GFX90A|GFX10: 0x1c, GFX11: 0x16}
    image_atomic_dec_uint  Vimage Atomic (V1 <- Address V1) {GFX120: 0x16, GFX13: 0x1c}
    image_atomic_fcmpswap  Mimg Atomic (V2 <- Address V2) {GFX6-GFX7|GFX10: 0x1d}
    image_atomic_fmax      Mimg Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x1f}
    image_atomic_fmin      Mimg Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x1e}
    image_atomic_inc       Mimg Atomic (V1 <- Address V1) {GFX6-GFX90A|GFX10: 0x1b, GFX11: 0x15}
    image_atomic_inc_uint  Vimage Atomic (V1 <- Address V1) {GFX120: 0x15, GFX13: 0x1b}
    image_atomic_max_flt   Vimage Atomic (V1 <- Address V1) {GFX120: 0x85}
    image_atomic_max_int   Vimage Atomic (V1 <- Address V1) {GFX120: 0x10, GFX13: 0x16}
    image_atomic_max_num_flt Vimage Atomic (V1 <- Address V1) {GFX13: 0x1f}
    image_atomic_max_uint  Vimage Atomic (V1 <- Address V1) {GFX120: 0x11, GFX13: 0x17}
    image_atomic_min_flt   Vimage Atomic (V1 <- Address V1) {GFX120: 0x84}
    image_atomic_min_int   Vimage Atomic (V1 <- Address V1) {GFX120: 0x0e, GFX13: 0x14}
    image_atomic_min_num_flt Vimage Atomic (V1 <- Address V1) {GFX13: 0x1e}
    image_atomic_min_uint  Vimage Atomic (V1 <- Address V1) {GFX120: 0x0f, GFX13: 0x15}
    image_atomic_or        Mimg Atomic (V1 <- Address V1) {GFX6-GFX90A|GFX10: 0x19, GFX11: 0x13}
    image_atomic_or        Vimage Atomic (V1 <- Address V1) {GFX120: 0x13, GFX13: 0x19}
    image_atomic_pk_add_bf16 Vimage Atomic (V1 <- Address V1) {GFX120|GFX13: 0x87}
    image_atomic_pk_add_f16 Vimage Atomic (V1 <- Address V1) {GFX120|GFX13: 0x86}
    image_atomic_rsub      Mimg Atomic (V1 <- Address V1) {GFX6-GFX7: 0x13}
    image_atomic_smax      Mimg Atomic (V1 <- Address V1) {GFX6-GFX90A|GFX10: 0x16, GFX11: 0x10}
    image_atomic_smin      Mimg Atomic (V1 <- Address V1) {GFX6-GFX90A|GFX10: 0x14, GFX11: 0x0e}
    image_atomic_sub       Mimg Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x12, GFX8-GFX90A: 0x13, GFX11: 0x0d}
    image_atomic_sub_uint  Vimage Atomic (V1 <- Address V1) {GFX120: 0x0d, GFX13: 0x12}
    image_atomic_swap      Mimg Atomic (V1 <- Address V1) {GFX6-GFX7|GFX10: 0x0f, GFX8-GFX90A: 0x10, GFX11: 0x0a}
    image_atomic_swap      Vimage Atomic (V1 <- Address V1) {GFX120: 0x0a, GFX13: 0x0f}
    image_atomic_umax      Mimg Atomic (V1 <- Address V1) {GFX6-GFX90A|GFX10: 0x17, GFX11: 0x11}
    image_atomic_umin      Mimg Atomic (V1 <- Address V1) {GFX6-GFX90A|GFX10: 0x15, GFX11: 0x0f}
    image_atomic_xor       Mimg Atomic (V1 <- Address V1) {GFX6-GFX90A|GFX10: 0x1a, GFX11: 0x14}
    image_atomic_xor       Vimage Atomic (V1 <- Address V1) {GFX120: 0x14, GFX13: 0x1a}
    image_bvh64_intersect_ray Mimg Load (V4 <- V2) [RAY] {GFX1013-GFX103: 0xe7, GFX11: 0x1a}
    image_bvh64_intersect_ray Vimage Load (V4 <- V2) [RAY] {GFX120: 0x1a}
    image_bvh8_intersect_ray Vimage Load (V10 <- V2 V1) [RAY] {GFX120: 0x81}
    image_bvh_dual_intersect_ray Vimage Load (V10 <- V2 V2) [RAY] {GFX120: 0x80}
    image_bvh_intersect_ray Mimg Load (V4 <- V1) [RAY] {GFX1013-GFX103: 0xe6, GFX11: 0x19}
    image_bvh_intersect_ray Vimage Load (V4 <- V1) [RAY] {GFX120: 0x19}
    image_gather4          Mimg Load (Texel <- Address) [SAMPLER GATHER D16] {GFX6-GFX908|GFX10: 0x40, GFX11: 0x2f}
    image_gather4          Vsample Load (Texel <- Address) [SAMPLER GATHER D16] {GFX120: 0x2f, GFX13: 0x40}
    image_gather4_b        Mimg Load (Texel <- Address) [SAMPLER GATHER D16 BIAS] {GFX6-GFX908|GFX10: 0x45, GFX11: 0x31}
    image_gather4_b        Vsample Load (Texel <- Address) [SAMPLER GATHER D16 BIAS] {GFX120: 0x31, GFX13: 0x45}
    image_gather4_b_cl     Mimg Load (Texel <- Address) [SAMPLER GATHER D16 LOD BIAS] {GFX6-GFX908|GFX10: 0x46, GFX11: 0x61}
    image_gather4_b_cl     Vsample Load (Texel <- Address) [SAMPLER GATHER D16 LOD BIAS] {GFX120: 0x61, GFX13: 0x46}
    image_gather4_b_cl_o   Mimg Load (Texel <- Address) [SAMPLER GATHER D16 LOD OFFSET BIAS] {GFX6-GFX908|GFX10: 0x56}
    image_gather4_b_o      Mimg Load (Texel <- Address) [SAMPLER GATHER D16 OFFSET BIAS] {GFX6-GFX908|GFX10: 0x55}
    image_gather4_c        Mimg Load (Texel <- Address) [SAMPLER GATHER D16 COMPARE] {GFX6-GFX908|GFX10: 0x48, GFX11: 0x33}
    image_gather4_c        Vsample Load (Texel <- Address) [SAMPLER GATHER D16 COMPARE] {GFX120: 0x33, GFX13: 0x48}
    image_gather4_c_b      Mimg Load (Texel <- Address) [SAMPLER GATHER D16 BIAS COMPARE] {GFX6-GFX908|GFX10: 0x4d, GFX11: 0x64}
    image_gather4_c_b      Vsample Load (Texel <- Address) [SAMPLER GATHER D16 BIAS COMPARE] {GFX120: 0x64, GFX13: 0x4d}
    image_gather4_c_b_cl   Mimg Load (Texel <- Address) [SAMPLER GATHER D16 LOD BIAS COMPARE] {GFX6-GFX908|GFX10: 0x4e, GFX11: 0x65}
    image_gather4_c_b_cl   Vsample Load (Texel <- Address) [SAMPLER GATHER D16 LOD BIAS COMPARE] {GFX120: 0x65, GFX13: 0x4e}
    image_gather4_c_b_cl_o Mimg Load (Texel <- Address) [SAMPLER GATHER D16 LOD OFFSET BIAS COMPARE] {GFX6-GFX908|GFX10: 0x5e}
    image_gather4_c_b_o    Mimg Load (Texel <- Address) [SAMPLER GATHER D16 OFFSET BIAS COMPARE] {GFX6-GFX908|GFX10: 0x5d}
    image_gather4_c_cl     Mimg Load (Texel <- Address) [SAMPLER GATHER D16 LOD COMPARE] {GFX6-GFX908|GFX10: 0x49, GFX11: 0x62}
    image_gather4_c_cl     Vsample Load (Texel <- Address) [SAMPLER GATHER D16 LOD COMPARE] {GFX120: 0x62, GFX13: 0x49}
    image_gather4_c_cl_o   Mimg Load (Texel <- Address) [SAMPLER GATHER D16 LOD OFFSET COMPARE] {GFX6-GFX908|GFX10: 0x59}
    image_gather4_c_l      Mimg Load (Texel <- Address) [SAMPLER GATHER D16 LOD COMPARE] {GFX6-GFX908|GFX10: 0x4c, GFX11: 0x63}
    image_gather4_c_l      Vsample Load (Texel <- Address) [SAMPLER GATHER D16 LOD COMPARE] {GFX120: 0x63, GFX13: 0x4c}
    image_gather4_c_l_o    Mimg Load (Texel <- Address) [SAMPLER GATHER D16 LOD OFFSET COMPARE] {GFX6-GFX908|GFX10: 0x5c}
    image_gather4_c_lz     Mimg Load (Texel <- Address) [SAMPLER GATHER D16 COMPARE] {GFX6-GFX908|GFX10: 0x4f, GFX11: 0x34}
    image_gather4_c_lz     Vsample Load (Texel <- Address) [SAMPLER GATHER D16 COMPARE] {GFX120: 0x34, GFX13: 0x4f}
    image_gather4_c_lz_o   Mimg Load (Texel <- Address) [SAMPLER GATHER D16 OFFSET COMPARE] {GFX6-GFX908|GFX10: 0x5f, GFX11: 0x37}
    image_gather4_c_lz_o   Vsample Load (Texel <- Address) [SAMPLER GATHER D16 OFFSET COMPARE] {GFX120: 0x37, GFX13: 0x5f}
    image_gather4_c_o      Mimg Load (Texel <- Address) [SAMPLER GATHER D16 OFFSET COMPARE] {GFX6-GFX908|GFX10: 0x58}
    image_gather4_cl       Mimg Load (Texel <- Address) [SAMPLER GATHER D16 LOD] {GFX6-GFX908|GFX10: 0x41, GFX11: 0x60}
    image_gather4_cl       Vsample Load (Texel <- Address) [SAMPLER GATHER D16 LOD] {GFX120: 0x60, GFX13: 0x41}
    image_gather4_cl_o     Mimg Load (Texel <- Address) [SAMPLER GATHER D16 LOD OFFSET] {GFX6-GFX908|GFX10: 0x51}
    image_gather4_l        Mimg Load (Texel <- Address) [SAMPLER GATHER D16 LOD] {GFX6-GFX908|GFX10: 0x44, GFX11: 0x30}
    image_gather4_l        Vsample Load (Texel <- Address) [SAMPLER GATHER D16 LOD] {GFX120: 0x30, GFX13: 0x44}
    image_gather4_l_o      Mimg Load (Texel <- Address) [SAMPLER GATHER D16 LOD OFFSET] {GFX6-GFX908|GFX10: 0x54}
    image_gather4_lz       Mimg Load (Texel <- Address) [SAMPLER GATHER D16] {GFX6-GFX908|GFX10: 0x47, GFX11: 0x32}
    image_gather4_lz       Vsample Load (Texel <- Address) [SAMPLER GATHER D16] {GFX120: 0x32, GFX13: 0x47}
    image_gather4_lz_o     Mimg Load (Texel <- Address) [SAMPLER GATHER D16 OFFSET] {GFX6-GFX908|GFX10: 0x57, GFX11: 0x36}
    image_gather4_lz_o     Vsample Load (Texel <- Address) [SAMPLER GATHER D16 OFFSET] {GFX120: 0x36, GFX13: 0x57}
    image_gather4_o        Mimg Load (Texel <- Address) [SAMPLER GATHER D16 OFFSET] {GFX6-GFX908|GFX10: 0x50, GFX11: 0x35}
    image_gather4_o        Vsample Load (Texel <- Address) [SAMPLER GATHER D16 OFFSET] {GFX120: 0x35, GFX13: 0x50}
    image_gather4h         Mimg Load (Texel <- Address) [SAMPLER GATHER D16] {GFX9_GENERIC-GFX908: 0x42, GFX10: 0x61, GFX11: 0x90}
    image_gather4h         Vsample Load (Texel <- Address) [SAMPLER GATHER D16] {GFX120: 0x90, GFX13: 0x61}
    image_get_lod          Mimg Load (Texel <- Address) [SAMPLER] {GFX6-GFX908|GFX10: 0x60, GFX11: 0x38}
    image_get_lod          Vsample Load (Texel <- Address) [SAMPLER] {GFX120: 0x38, GFX13: 0x60}
    image_get_resinfo      Mimg Load (Texel <- Address) [LOD NO_COORDINATES] {GFX6-GFX90A|GFX10: 0x0e, GFX11: 0x17}
    image_get_resinfo      Vimage Load (Texel <- Address) [LOD NO_COORDINATES] {GFX120: 0x17, GFX13: 0x0e}
    image_load             Mimg Load (Texel <- Address) [D16] {GFX6-GFX90A|GFX10-GFX11: 0x00}
    image_load             Vimage Load (Texel <- Address) [D16] {GFX120|GFX13: 0x00}
    image_load_mip         Mimg Load (Texel <- Address) [D16 LOD] {GFX6-GFX90A|GFX10-GFX11: 0x01}
    image_load_mip         Vimage Load (Texel <- Address) [D16 LOD] {GFX120|GFX13: 0x01}
    image_load_mip_pck     Mimg Load (Texel <- Address) [LOD] {GFX6-GFX90A|GFX10-GFX11: 0x04}
    image_load_mip_pck     Vimage Load (Texel <- Address) [LOD] {GFX120|GFX13: 0x04}
    image_load_mip_pck_sgn Mimg Load (Texel <- Address) [LOD] {GFX6-GFX90A|GFX10-GFX11: 0x05}
    image_load_mip_pck_sgn Vimage Load (Texel <- Address) [LOD] {GFX120|GFX13: 0x05}
    image_load_pck         Mimg Load (Texel <- Address) {GFX6-GFX90A|GFX10-GFX11: 0x02}
    image_load_pck         Vimage Load (Texel <- Address) {GFX120|GFX13: 0x02}
    image_load_pck_sgn     Mimg Load (Texel <- Address) {GFX6-GFX90A|GFX10-GFX11: 0x03}
    image_load_pck_sgn     Vimage Load (Texel <- Address) {GFX120|GFX13: 0x03}
    image_msaa_load        Mimg Load (Texel <- Address) [D16 MSAA] {GFX1013-GFX103: 0x80}
    image_msaa_load        Mimg Load (Texel <- Address) [GATHER D16 MSAA] {GFX11: 0x18}
    image_msaa_load        Vsample Load (Texel <- Address) [GATHER D16 MSAA] {GFX120: 0x18, GFX13: 0x80}
    image_sample           Mimg Load (Texel <- Address) [SAMPLER D16] {GFX6-GFX90A: 0x20}
    image_sample           Mimg Load (Texel <- Address) [SAMPLER D16 RESULT_OPTIONAL] {GFX10: 0x20, GFX11: 0x1b}
    image_sample           Vsample Load (Texel <- Address) [SAMPLER D16 RESULT_OPTIONAL] {GFX120: 0x1b, GFX13: 0x20}
    image_sample_b         Mimg Load (Texel <- Address) [SAMPLER D16 BIAS] {GFX6-GFX908: 0x25}
    image_sample_b         Mimg Load (Texel <- Address) [SAMPLER D16 BIAS RESULT_OPTIONAL] {GFX10: 0x25, GFX11: 0x1e}
    image_sample_b         Vsample Load (Texel <- Address) [SAMPLER D16 BIAS RESULT_OPTIONAL] {GFX120: 0x1e, GFX13: 0x25}
    image_sample_b_cl      Mimg Load (Texel <- Address) [SAMPLER D16 LOD BIAS] {GFX6-GFX908: 0x26}
    image_sample_b_cl      Mimg Load (Texel <- Address) [SAMPLER D16 LOD BIAS RESULT_OPTIONAL] {GFX10: 0x26, GFX11: 0x42}
    image_sample_b_cl      Vsample Load (Texel <- Address) [SAMPLER D16 LOD BIAS RESULT_OPTIONAL] {GFX120: 0x42, GFX13: 0x26}
    image_sample_b_cl_o    Mimg Load (Texel <- Address) [SAMPLER D16 LOD OFFSET BIAS] {GFX6-GFX908: 0x36}
    image_sample_b_cl_o    Mimg Load (Texel <- Address) [SAMPLER D16 LOD OFFSET BIAS RESULT_OPTIONAL] {GFX10: 0x36, GFX11: 0x48}
    image_sample_b_cl_o    Vsample Load (Texel <- Address) [SAMPLER D16 LOD OFFSET BIAS RESULT_OPTIONAL] {GFX120: 0x48, GFX13: 0x36}
    image_sample_b_o       Mimg Load (Texel <- Address) [SAMPLER D16 OFFSET BIAS] {GFX6-GFX908: 0x35}
    image_sample_b_o       Mimg Load (Texel <- Address) [SAMPLER D16 OFFSET BIAS RESULT_OPTIONAL] {GFX10: 0x35, GFX11: 0x28}
    image_sample_b_o       Vsample Load (Texel <- Address) [SAMPLER D16 OFFSET BIAS RESULT_OPTIONAL] {GFX120: 0x28, GFX13: 0x35}
    image_sample_c         Mimg Load (Texel <- Address) [SAMPLER D16 COMPARE] {GFX6-GFX908: 0x28}
    image_sample_c         Mimg Load (Texel <- Address) [SAMPLER D16 COMPARE RESULT_OPTIONAL] {GFX10: 0x28, GFX11: 0x20}
    image_sample_c         Vsample Load (Texel <- Address) [SAMPLER D16 COMPARE RESULT_OPTIONAL] {GFX120: 0x20, GFX13: 0x28}
    image_sample_c_b       Mimg Load (Texel <- Address) [SAMPLER D16 BIAS COMPARE] {GFX6-GFX908: 0x2d}
    image_sample_c_b       Mimg Load (Texel <- Address) [SAMPLER D16 BIAS COMPARE RESULT_OPTIONAL] {GFX10: 0x2d, GFX11: 0x23}
    image_sample_c_b       Vsample Load (Texel <- Address) [SAMPLER D16 BIAS COMPARE RESULT_OPTIONAL] {GFX120: 0x23, GFX13: 0x2d}
    image_sample_c_b_cl    Mimg Load (Texel <- Address) [SAMPLER D16 LOD BIAS COMPARE] {GFX6-GFX908: 0x2e}
    image_sample_c_b_cl    Mimg Load (Texel <- Address) [SAMPLER D16 LOD BIAS COMPARE RESULT_OPTIONAL] {GFX10: 0x2e, GFX11: 0x45}
    image_sample_c_b_cl    Vsample Load (Texel <- Address) [SAMPLER D16 LOD BIAS COMPARE RESULT_OPTIONAL] {GFX120: 0x45, GFX13: 0x2e}
    image_sample_c_b_cl_o  Mimg Load (Texel <- Address) [SAMPLER D16 LOD OFFSET BIAS COMPARE] {GFX6-GFX908: 0x3e}
    image_sample_c_b_cl_o  Mimg Load (Texel <- Address) [SAMPLER D16 LOD OFFSET BIAS COMPARE RESULT_OPTIONAL] {GFX10: 0x3e, GFX11: 0x4b}
    image_sample_c_b_cl_o  Vsample Load (Texel <- Address) [SAMPLER D16 LOD OFFSET BIAS COMPARE RESULT_OPTIONAL] {GFX120: 0x4b, GFX13: 0x3e}
    image_sample_c_b_o     Mimg Load (Texel <- Address) [SAMPLER D16 OFFSET BIAS COMPARE] {GFX6-GFX908: 0x3d}
    image_sample_c_b_o     Mimg Load (Texel <- Address) [SAMPLER D16 OFFSET BIAS COMPARE RESULT_OPTIONAL] {GFX10: 0x3d, GFX11: 0x2d}
    image_sample_c_b_o     Vsample Load (Texel <- Address) [SAMPLER D16 OFFSET BIAS COMPARE RESULT_OPTIONAL] {GFX120: 0x2d, GFX13: 0x3d}
    image_sample_c_cd      Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS COMPARE] {GFX6-GFX908: 0x6a}
    image_sample_c_cd      Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS COMPARE RESULT_OPTIONAL] {GFX10: 0x6a}
    image_sample_c_cd_cl   Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD COMPARE] {GFX6-GFX908: 0x6b}
    image_sample_c_cd_cl   Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD COMPARE RESULT_OPTIONAL] {GFX10: 0x6b}
    image_sample_c_cd_cl_g16 Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 LOD COMPARE RESULT_OPTIONAL] {GFX10: 0xeb}
    image_sample_c_cd_cl_o Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD OFFSET COMPARE] {GFX6-GFX908: 0x6f}
    image_sample_c_cd_cl_o Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD OFFSET COMPARE RESULT_OPTIONAL] {GFX10: 0x6f}
    image_sample_c_cd_cl_o_g16 Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 LOD OFFSET COMPARE RESULT_OPTIONAL] {GFX10: 0xef}
    image_sample_c_cd_g16  Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 COMPARE RESULT_OPTIONAL] {GFX10: 0xea}
    image_sample_c_cd_o    Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS OFFSET COMPARE] {GFX6-GFX908: 0x6e}
    image_sample_c_cd_o    Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS OFFSET COMPARE RESULT_OPTIONAL] {GFX10: 0x6e}
    image_sample_c_cd_o_g16 Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 OFFSET COMPARE RESULT_OPTIONAL] {GFX10: 0xee}
    image_sample_c_cl      Mimg Load (Texel <- Address) [SAMPLER D16 LOD COMPARE] {GFX6-GFX908: 0x29}
    image_sample_c_cl      Mimg Load (Texel <- Address) [SAMPLER D16 LOD COMPARE RESULT_OPTIONAL] {GFX10: 0x29, GFX11: 0x43}
    image_sample_c_cl      Vsample Load (Texel <- Address) [SAMPLER D16 LOD COMPARE RESULT_OPTIONAL] {GFX120: 0x43, GFX13: 0x29}
    image_sample_c_cl_o    Mimg Load (Texel <- Address) [SAMPLER D16 LOD OFFSET COMPARE] {GFX6-GFX908: 0x39}
    image_sample_c_cl_o    Mimg Load (Texel <- Address) [SAMPLER D16 LOD OFFSET COMPARE RESULT_OPTIONAL] {GFX10: 0x39, GFX11: 0x49}
    image_sample_c_cl_o    Vsample Load (Texel <- Address) [SAMPLER D16 LOD OFFSET COMPARE RESULT_OPTIONAL] {GFX120: 0x49, GFX13: 0x39}
    image_sample_c_d       Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS COMPARE] {GFX6-GFX908: 0x2a}
    image_sample_c_d       Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS COMPARE RESULT_OPTIONAL] {GFX10: 0x2a, GFX11: 0x21}
    image_sample_c_d       Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS COMPARE RESULT_OPTIONAL] {GFX120: 0x21, GFX13: 0x2a}
    image_sample_c_d_cl    Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD COMPARE] {GFX6-GFX908: 0x2b}
    image_sample_c_d_cl    Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD COMPARE RESULT_OPTIONAL] {GFX10: 0x2b, GFX11: 0x44}
    image_sample_c_d_cl    Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD COMPARE RESULT_OPTIONAL] {GFX120: 0x44, GFX13: 0x2b}
    image_sample_c_d_cl_g16 Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 LOD COMPARE RESULT_OPTIONAL] {GFX10: 0xab, GFX11: 0x54}
    image_sample_c_d_cl_g16 Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 LOD COMPARE RESULT_OPTIONAL] {GFX120: 0x54, GFX13: 0xab}
    image_sample_c_d_cl_o  Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD OFFSET COMPARE] {GFX6-GFX908: 0x3b}
    image_sample_c_d_cl_o  Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD OFFSET COMPARE RESULT_OPTIONAL] {GFX10: 0x3b, GFX11: 0x4a}
    image_sample_c_d_cl_o  Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD OFFSET COMPARE RESULT_OPTIONAL] {GFX120: 0x4a, GFX13: 0x3b}
    image_sample_c_d_cl_o_g16 Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 LOD OFFSET COMPARE RESULT_OPTIONAL] {GFX10: 0xbb, GFX11: 0x56}
    image_sample_c_d_cl_o_g16 Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 LOD OFFSET COMPARE RESULT_OPTIONAL] {GFX120: 0x56, GFX13: 0xbb}
    image_sample_c_d_g16   Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 COMPARE RESULT_OPTIONAL] {GFX10: 0xaa, GFX11: 0x3a}
    image_sample_c_d_g16   Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 COMPARE RESULT_OPTIONAL] {GFX120: 0x3a, GFX13: 0xaa}
    image_sample_c_d_o     Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS OFFSET COMPARE] {GFX6-GFX908: 0x3a}
    image_sample_c_d_o     Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS OFFSET COMPARE RESULT_OPTIONAL] {GFX10: 0x3a, GFX11: 0x2b}
    image_sample_c_d_o     Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS OFFSET COMPARE RESULT_OPTIONAL] {GFX120: 0x2b, GFX13: 0x3a}
    image_sample_c_d_o_g16 Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 OFFSET COMPARE RESULT_OPTIONAL] {GFX10: 0xba, GFX11: 0x3c}
    image_sample_c_d_o_g16 Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 OFFSET COMPARE RESULT_OPTIONAL] {GFX120: 0x3c, GFX13: 0xba}
    image_sample_c_l       Mimg Load (Texel <- Address) [SAMPLER D16 LOD COMPARE] {GFX6-GFX908: 0x2c}
    image_sample_c_l       Mimg Load (Texel <- Address) [SAMPLER D16 LOD COMPARE RESULT_OPTIONAL] {GFX10: 0x2c, GFX11: 0x22}
    image_sample_c_l       Vsample Load (Texel <- Address) [SAMPLER D16 LOD COMPARE RESULT_OPTIONAL] {GFX120: 0x22, GFX13: 0x2c}
    image_sample_c_l_o     Mimg Load (Texel <- Address) [SAMPLER D16 LOD OFFSET COMPARE] {GFX6-GFX908: 0x3c}
    image_sample_c_l_o     Mimg Load (Texel <- Address) [SAMPLER D16 LOD OFFSET COMPARE RESULT_OPTIONAL] {GFX10: 0x3c, GFX11: 0x2c}
    image_sample_c_l_o     Vsample Load (Texel <- Address) [SAMPLER D16 LOD OFFSET COMPARE RESULT_OPTIONAL] {GFX120: 0x2c, GFX13: 0x3c}
    image_sample_c_lz      Mimg Load (Texel <- Address) [SAMPLER D16 COMPARE] {GFX6-GFX908: 0x2f}
    image_sample_c_lz      Mimg Load (Texel <- Address) [SAMPLER D16 COMPARE RESULT_OPTIONAL] {GFX10: 0x2f, GFX11: 0x24}
    image_sample_c_lz      Vsample Load (Texel <- Address) [SAMPLER D16 COMPARE RESULT_OPTIONAL] {GFX120: 0x24, GFX13: 0x2f}
    image_sample_c_lz_o    Mimg Load (Texel <- Address) [SAMPLER D16 OFFSET COMPARE] {GFX6-GFX908: 0x3f}
    image_sample_c_lz_o    Mimg Load (Texel <- Address) [SAMPLER D16 OFFSET COMPARE RESULT_OPTIONAL] {GFX10: 0x3f, GFX11: 0x2e}
    image_sample_c_lz_o    Vsample Load (Texel <- Address) [SAMPLER D16 OFFSET COMPARE RESULT_OPTIONAL] {GFX120: 0x2e, GFX13: 0x3f}
    image_sample_c_o       Mimg Load (Texel <- Address) [SAMPLER D16 OFFSET COMPARE] {GFX6-GFX908: 0x38}
    image_sample_c_o       Mimg Load (Texel <- Address) [SAMPLER D16 OFFSET COMPARE RESULT_OPTIONAL] {GFX10: 0x38, GFX11: 0x2a}
    image_sample_c_o       Vsample Load (Texel <- Address) [SAMPLER D16 OFFSET COMPARE RESULT_OPTIONAL] {GFX120: 0x2a, GFX13: 0x38}
    image_sample_cd        Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS] {GFX6-GFX908: 0x68}
    image_sample_cd        Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS RESULT_OPTIONAL] {GFX10: 0x68}
    image_sample_cd_cl     Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD] {GFX6-GFX908: 0x69}
    image_sample_cd_cl     Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD RESULT_OPTIONAL] {GFX10: 0x69}
    image_sample_cd_cl_g16 Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 LOD RESULT_OPTIONAL] {GFX10: 0xe9}
    image_sample_cd_cl_o   Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD OFFSET] {GFX6-GFX908: 0x6d}
    image_sample_cd_cl_o   Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD OFFSET RESULT_OPTIONAL] {GFX10: 0x6d}
    image_sample_cd_cl_o_g16 Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 LOD OFFSET RESULT_OPTIONAL] {GFX10: 0xed}
    image_sample_cd_g16    Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 RESULT_OPTIONAL] {GFX10: 0xe8}
    image_sample_cd_o      Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS OFFSET] {GFX6-GFX908: 0x6c}
    image_sample_cd_o      Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS OFFSET RESULT_OPTIONAL] {GFX10: 0x6c}
    image_sample_cd_o_g16  Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 OFFSET RESULT_OPTIONAL] {GFX10: 0xec}
    image_sample_cl        Mimg Load (Texel <- Address) [SAMPLER D16 LOD] {GFX6-GFX908: 0x21}
    image_sample_cl        Mimg Load (Texel <- Address) [SAMPLER D16 LOD RESULT_OPTIONAL] {GFX10: 0x21, GFX11: 0x40}
    image_sample_cl        Vsample Load (Texel <- Address) [SAMPLER D16 LOD RESULT_OPTIONAL] {GFX120: 0x40, GFX13: 0x21}
    image_sample_cl_o      Mimg Load (Texel <- Address) [SAMPLER D16 LOD OFFSET] {GFX6-GFX908: 0x31}
    image_sample_cl_o      Mimg Load (Texel <- Address) [SAMPLER D16 LOD OFFSET RESULT_OPTIONAL] {GFX10: 0x31, GFX11: 0x46}
    image_sample_cl_o      Vsample Load (Texel <- Address) [SAMPLER D16 LOD OFFSET RESULT_OPTIONAL] {GFX120: 0x46, GFX13: 0x31}
    image_sample_d         Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS] {GFX6-GFX908: 0x22}
    image_sample_d         Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS RESULT_OPTIONAL] {GFX10: 0x22, GFX11: 0x1c}
    image_sample_d         Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS RESULT_OPTIONAL] {GFX120: 0x1c, GFX13: 0x22}
    image_sample_d_cl      Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD] {GFX6-GFX908: 0x23}
    image_sample_d_cl      Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD RESULT_OPTIONAL] {GFX10: 0x23, GFX11: 0x41}
    image_sample_d_cl      Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD RESULT_OPTIONAL] {GFX120: 0x41, GFX13: 0x23}
    image_sample_d_cl_g16  Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 LOD RESULT_OPTIONAL] {GFX10: 0xa3, GFX11: 0x5f}
    image_sample_d_cl_g16  Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 LOD RESULT_OPTIONAL] {GFX120: 0x5f, GFX13: 0xa3}
    image_sample_d_cl_o    Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD OFFSET] {GFX6-GFX908: 0x33}
    image_sample_d_cl_o    Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD OFFSET RESULT_OPTIONAL] {GFX10: 0x33, GFX11: 0x47}
    image_sample_d_cl_o    Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS LOD OFFSET RESULT_OPTIONAL] {GFX120: 0x47, GFX13: 0x33}
    image_sample_d_cl_o_g16 Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 LOD OFFSET RESULT_OPTIONAL] {GFX10: 0xb3, GFX11: 0x55}
    image_sample_d_cl_o_g16 Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 LOD OFFSET RESULT_OPTIONAL] {GFX120: 0x55, GFX13: 0xb3}
    image_sample_d_g16     Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 RESULT_OPTIONAL] {GFX10: 0xa2, GFX11: 0x39}
    image_sample_d_g16     Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 RESULT_OPTIONAL] {GFX120: 0x39, GFX13: 0xa2}
    image_sample_d_o       Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS OFFSET] {GFX6-GFX908: 0x32}
    image_sample_d_o       Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS OFFSET RESULT_OPTIONAL] {GFX10: 0x32, GFX11: 0x26}
    image_sample_d_o       Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS OFFSET RESULT_OPTIONAL] {GFX120: 0x26, GFX13: 0x32}
    image_sample_d_o_g16   Mimg Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 OFFSET RESULT_OPTIONAL] {GFX10: 0xb2, GFX11: 0x3b}
    image_sample_d_o_g16   Vsample Load (Texel <- Address) [SAMPLER D16 GRADIENTS G16 OFFSET RESULT_OPTIONAL] {GFX120: 0x3b, GFX13: 0xb2}
    image_sample_l         Mimg Load (Texel <- Address) [SAMPLER D16 LOD] {GFX6-GFX908: 0x24}
    image_sample_l         Mimg Load (Texel <- Address) [SAMPLER D16 LOD RESULT_OPTIONAL] {GFX10: 0x24, GFX11: 0x1d}
    image_sample_l         Vsample Load (Texel <- Address) [SAMPLER D16 LOD RESULT_OPTIONAL] {GFX120: 0x1d, GFX13: 0x24}
    image_sample_l_o       Mimg Load (Texel <- Address) [SAMPLER D16 LOD OFFSET] {GFX6-GFX908: 0x34}
    image_sample_l_o       Mimg Load (Texel <- Address) [SAMPLER D16 LOD OFFSET RESULT_OPTIONAL] {GFX10: 0x34, GFX11: 0x27}
    image_sample_l_o       Vsample Load (Texel <- Address) [SAMPLER D16 LOD OFFSET RESULT_OPTIONAL] {GFX120: 0x27, GFX13: 0x34}
    image_sample_lz        Mimg Load (Texel <- Address) [SAMPLER D16] {GFX6-GFX908: 0x27}
    image_sample_lz        Mimg Load (Texel <- Address) [SAMPLER D16 RESULT_OPTIONAL] {GFX10: 0x27, GFX11: 0x1f}
    image_sample_lz        Vsample Load (Texel <- Address) [SAMPLER D16 RESULT_OPTIONAL] {GFX120: 0x1f, GFX13: 0x27}
    image_sample_lz_o      Mimg Load (Texel <- Address) [SAMPLER D16 OFFSET] {GFX6-GFX908: 0x37}
    image_sample_lz_o      Mimg Load (Texel <- Address) [SAMPLER D16 OFFSET RESULT_OPTIONAL] {GFX10: 0x37, GFX11: 0x29}
    image_sample_lz_o      Vsample Load (Texel <- Address) [SAMPLER D16 OFFSET RESULT_OPTIONAL] {GFX120: 0x29, GFX13: 0x37}
    image_sample_o         Mimg Load (Texel <- Address) [SAMPLER D16 OFFSET] {GFX6-GFX908: 0x30}
    image_sample_o         Mimg Load (Texel <- Address) [SAMPLER D16 OFFSET RESULT_OPTIONAL] {GFX10: 0x30, GFX11: 0x25}
    image_sample_o         Vsample Load (Texel <- Address) [SAMPLER D16 OFFSET RESULT_OPTIONAL] {GFX120: 0x25, GFX13: 0x30}
    image_store            Mimg Store (<- Address Texel) [D16] {GFX6-GFX90A|GFX10: 0x08, GFX11: 0x06}
    image_store            Vimage Store (<- Address Texel) [D16] {GFX120: 0x06, GFX13: 0x08}
    image_store_mip        Mimg Store (<- Address Texel) [D16 LOD] {GFX6-GFX90A|GFX10: 0x09, GFX11: 0x07}
    image_store_mip        Vimage Store (<- Address Texel) [D16 LOD] {GFX120: 0x07, GFX13: 0x09}
    image_store_mip_pck    Mimg Store (<- Address Texel) [LOD] {GFX6-GFX90A|GFX10: 0x0b, GFX11: 0x09}
    image_store_mip_pck    Vimage Store (<- Address Texel) [LOD] {GFX120: 0x09, GFX13: 0x0b}
    image_store_pck        Mimg Store (<- Address Texel) {GFX6-GFX90A|GFX10: 0x0a, GFX11: 0x08}
    image_store_pck        Vimage Store (<- Address Texel) {GFX120: 0x08, GFX13: 0x0a}
    tensor_load_to_lds     Vimage Load (<- S4 S8) [TENSOR] {GFX125: 0xc4}
    tensor_store_from_lds  Vimage Store (<- S4 S8) [TENSOR] {GFX125: 0xc5}
};
