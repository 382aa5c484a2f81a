//! The registers of the graphics stages and of the fixed-function state, and the keys that hold their bits.

use super::stage::{PS_IN_CONTROL, SHADER_STAGES_EN};
use super::{PalStage, Unit};
use crate::spec::processor::{Features, Processor};
use On::*;

/// The processors on which a register has this number and layout. gfx12 moved most, and PAL reads no registers there.
#[derive(Clone, Copy)]
pub enum On {
    /// LLVM writes it under this number for every processor.
    All,
    Gfx10,
    Gfx11,
    Gfx10And11,
}

impl On {
    pub fn holds(self, processor: &Processor) -> bool {
        let is_10_or_11 = processor.has(Features::SHARED_VGPRS);
        match self {
            All => true,
            Gfx10 => is_10_or_11 && !processor.has(Features::INST_PREFETCH),
            Gfx11 => is_10_or_11 && processor.has(Features::INST_PREFETCH),
            Gfx10And11 => is_10_or_11,
        }
    }
}

/// A key, its lowest bit and its width.
pub type Bits = (&'static str, u32, u32);

/// The number, the name, where it exists, the map that holds its keys (if any), and those keys.
#[rustfmt::skip]
pub static REGISTERS: &[(u32, &str, On, &str, &[Bits])] = &[
    (0xa1b3, "SPI_PS_INPUT_ENA", All, ".spi_ps_input_ena", PS_INPUTS),
    (0xa1b4, "SPI_PS_INPUT_ADDR", All, ".spi_ps_input_addr", PS_INPUTS),
    (0x2cac, "SPI_SHADER_GS_MESHLET_DIM", Gfx11, ".spi_shader_gs_meshlet_dim", &[
        (".num_thread_x", 0, 8), (".num_thread_y", 8, 8), (".num_thread_z", 16, 8), (".threadgroup_size", 24, 8),
    ]),
    (0x2cad, "SPI_SHADER_GS_MESHLET_EXP_ALLOC", Gfx11, ".spi_shader_gs_meshlet_exp_alloc", &[
        (".max_exp_verts", 0, 9), (".max_exp_prims", 9, 9),
    ]),
    (0xa08f, "CB_SHADER_MASK", Gfx10And11, ".cb_shader_mask", &[
        (".output0_enable", 0, 4), (".output1_enable", 4, 4), (".output2_enable", 8, 4), (".output3_enable", 12, 4),
        (".output4_enable", 16, 4), (".output5_enable", 20, 4), (".output6_enable", 24, 4), (".output7_enable", 28, 4),
    ]),
    (0xa1b1, "SPI_VS_OUT_CONFIG", Gfx10And11, ".spi_vs_out_config", &[
        (".vs_export_count", 1, 5), (".no_pc_export", 7, 1), (".prim_export_count", 8, 5),
    ]),
    (0xa1b5, "SPI_INTERP_CONTROL_0", Gfx10And11, ".spi_interp_control", &[
        (".point_sprite_ena", 1, 1), (".point_sprite_override_x", 2, 3), (".point_sprite_override_y", 5, 3),
        (".point_sprite_override_z", 8, 3), (".point_sprite_override_w", 11, 3),
    ]),
    (PS_IN_CONTROL, "SPI_PS_IN_CONTROL", Gfx10And11, ".spi_ps_in_control", &[
        (".num_interps", 0, 6), (".param_gen", 6, 1), (".offchip_param_en", 7, 1), (".late_pc_dealloc", 8, 1),
        (".num_prim_interp", 9, 5), (".bc_optimize_disable", 14, 1),
    ]),
    (0xa1b8, "SPI_BARYC_CNTL", Gfx10And11, ".spi_baryc_cntl", &[
        (".pos_float_location", 16, 2), (".front_face_all_bits", 24, 1),
    ]),
    (0xa1c2, "SPI_SHADER_IDX_FORMAT", Gfx10And11, "", &[(".spi_shader_idx_format", 0, 4)]),
    (0xa1c3, "SPI_SHADER_POS_FORMAT", Gfx10And11, "", &[
        (".spi_shader_pos_format[0]", 0, 4), (".spi_shader_pos_format[1]", 4, 4), (".spi_shader_pos_format[2]", 8, 4),
        (".spi_shader_pos_format[3]", 12, 4), (".spi_shader_pos_format[4]", 16, 4),
    ]),
    (0xa1c4, "SPI_SHADER_Z_FORMAT", Gfx10And11, "", &[(".spi_shader_z_format", 0, 4)]),
    (0xa1c5, "SPI_SHADER_COL_FORMAT", Gfx10And11, ".spi_shader_col_format", &[
        (".col_0_export_format", 0, 4), (".col_1_export_format", 4, 4), (".col_2_export_format", 8, 4),
        (".col_3_export_format", 12, 4), (".col_4_export_format", 16, 4), (".col_5_export_format", 20, 4),
        (".col_6_export_format", 24, 4), (".col_7_export_format", 28, 4),
    ]),
    (0xa1ff, "GE_MAX_OUTPUT_PER_SUBGROUP", Gfx10And11, "", &[(".max_verts_per_subgroup", 0, 10)]),
    (0xa203, "DB_SHADER_CONTROL", Gfx10And11, ".db_shader_control", &[
        (".z_export_enable", 0, 1), (".stencil_test_val_export_enable", 1, 1), (".stencil_op_val_export_enable", 2, 1),
        (".z_order", 4, 2), (".kill_enable", 6, 1), (".coverage_to_mask_en", 7, 1), (".mask_export_enable", 8, 1),
        (".exec_on_hier_fail", 9, 1), (".exec_on_noop", 10, 1), (".alpha_to_mask_disable", 11, 1),
        (".depth_before_shader", 12, 1), (".conservative_z_export", 13, 2), (".primitive_ordered_pixel_shader", 16, 1),
        (".pre_shader_depth_coverage_enable", 23, 1),
    ]),
    (0xa204, "PA_CL_CLIP_CNTL", Gfx10And11, ".pa_cl_clip_cntl", &[
        (".user_clip_plane0_ena", 0, 1), (".user_clip_plane1_ena", 1, 1), (".user_clip_plane2_ena", 2, 1),
        (".user_clip_plane3_ena", 3, 1), (".user_clip_plane4_ena", 4, 1), (".user_clip_plane5_ena", 5, 1),
        (".clip_disable", 16, 1), (".rasterization_kill", 22, 1), (".dx_linear_attr_clip_ena", 24, 1),
        (".zclip_near_disable", 26, 1), (".zclip_far_disable", 27, 1),
    ]),
    (0xa206, "PA_CL_VTE_CNTL", Gfx10And11, ".pa_cl_vte_cntl", &[
        (".x_scale_ena", 0, 1), (".x_offset_ena", 1, 1), (".y_scale_ena", 2, 1), (".y_offset_ena", 3, 1),
        (".z_scale_ena", 4, 1), (".z_offset_ena", 5, 1), (".vtx_xy_fmt", 8, 1), (".vtx_z_fmt", 9, 1),
        (".vtx_w0_fmt", 10, 1),
    ]),
    (0xa207, "PA_CL_VS_OUT_CNTL", Gfx10And11, ".pa_cl_vs_out_cntl", &[
        (".clip_dist_ena_0", 0, 1), (".clip_dist_ena_1", 1, 1), (".clip_dist_ena_2", 2, 1), (".clip_dist_ena_3", 3, 1),
        (".clip_dist_ena_4", 4, 1), (".clip_dist_ena_5", 5, 1), (".clip_dist_ena_6", 6, 1), (".clip_dist_ena_7", 7, 1),
        (".cull_dist_ena_0", 8, 1), (".cull_dist_ena_1", 9, 1), (".cull_dist_ena_2", 10, 1),
        (".cull_dist_ena_3", 11, 1), (".cull_dist_ena_4", 12, 1), (".cull_dist_ena_5", 13, 1),
        (".cull_dist_ena_6", 14, 1), (".cull_dist_ena_7", 15, 1), (".use_vtx_point_size", 16, 1),
        (".use_vtx_edge_flag", 17, 1), (".use_vtx_render_target_indx", 18, 1), (".use_vtx_viewport_indx", 19, 1),
        (".use_vtx_kill_flag", 20, 1), (".vs_out_misc_vec_ena", 21, 1), (".vs_out_cc_dist0_vec_ena", 22, 1),
        (".vs_out_cc_dist1_vec_ena", 23, 1), (".vs_out_misc_side_bus_ena", 24, 1), (".use_vtx_gs_cut_flag", 25, 1),
        (".use_vtx_line_width", 27, 1), (".use_vtx_vrs_rate", 28, 1), (".bypass_vtx_rate_combiner", 29, 1),
        (".bypass_prim_rate_combiner", 30, 1), (".use_vtx_fsr_select", 31, 1),
    ]),
    (0xa286, "VGT_HOS_MAX_TESS_LEVEL", Gfx10And11, "", &[(".vgt_hos_max_tess_level", 0, 32)]),
    (0xa287, "VGT_HOS_MIN_TESS_LEVEL", Gfx10And11, "", &[(".vgt_hos_min_tess_level", 0, 32)]),
    (0xa290, "VGT_GS_MODE", Gfx10, ".vgt_gs_mode", &[
        (".mode", 0, 3), (".cut_mode", 4, 2), (".es_write_optimize", 19, 1), (".gs_write_optimize", 20, 1),
        (".onchip", 21, 2),
    ]),
    (0xa291, "VGT_GS_ONCHIP_CNTL", Gfx10And11, ".vgt_gs_onchip_cntl", &[
        (".es_verts_per_subgroup", 0, 11), (".gs_prims_per_subgroup", 11, 11), (".gs_inst_prims_per_subgrp", 22, 10),
    ]),
    (0xa293, "PA_SC_MODE_CNTL_1", Gfx10And11, "", &[(".ps_iter_sample", 16, 1)]),
    (0xa297, "VGT_GS_PER_VS", Gfx10, "", &[(".vgt_gs_per_vs", 0, 4)]),
    (0xa298, "VGT_GSVS_RING_OFFSET_1", Gfx10, "", &[(".vgt_gsvs_ring_offset[0]", 0, 15)]),
    (0xa299, "VGT_GSVS_RING_OFFSET_2", Gfx10, "", &[(".vgt_gsvs_ring_offset[1]", 0, 15)]),
    (0xa29a, "VGT_GSVS_RING_OFFSET_3", Gfx10, "", &[(".vgt_gsvs_ring_offset[2]", 0, 15)]),
    (0xa29b, "VGT_GS_OUT_PRIM_TYPE", Gfx10, ".vgt_gs_out_prim_type", &[
        (".outprim_type", 0, 6), (".outprim_type_1", 8, 6), (".outprim_type_2", 16, 6), (".outprim_type_3", 22, 6),
        (".unique_type_per_stream", 31, 1),
    ]),
    (0xa2a1, "VGT_PRIMITIVEID_EN", Gfx10And11, "", &[
        (".vgt_primitive_id_en", 0, 1), (".ngg_disable_provok_reuse", 2, 1),
    ]),
    (0xa2a6, "VGT_DRAW_PAYLOAD_CNTL", Gfx10And11, "", &[(".vgt_draw_prim_payload_en", 3, 1)]),
    (0xa2ab, "VGT_ESGS_RING_ITEMSIZE", Gfx10And11, "", &[(".vgt_esgs_ring_itemsize", 0, 15)]),
    (0xa2ac, "VGT_GSVS_RING_ITEMSIZE", Gfx10, "", &[(".vgt_gsvs_ring_itemsize", 0, 15)]),
    (0xa2ad, "VGT_REUSE_OFF", Gfx10And11, "", &[(".vgt_reuse_off", 0, 1)]),
    (0xa2ce, "VGT_GS_MAX_VERT_OUT", Gfx10And11, "", &[(".vgt_gs_max_vert_out", 0, 11)]),
    (0xa2d3, "GE_NGG_SUBGRP_CNTL", Gfx10And11, ".ge_ngg_subgrp_cntl", &[
        (".prim_amp_factor", 0, 9), (".threads_per_subgroup", 9, 9),
    ]),
    (SHADER_STAGES_EN, "VGT_SHADER_STAGES_EN", Gfx10And11, ".vgt_shader_stages_en", &[
        (".ls_stage_en", 0, 1), (".hs_stage_en", 2, 1), (".es_stage_en", 3, 2), (".gs_stage_en", 5, 1),
        (".vs_stage_en", 6, 2), (".dynamic_hs", 8, 1), (".primgen_en", 13, 1), (".ordered_id_mode", 14, 1),
        (".max_primgroup_in_wave", 15, 4), (".gs_fast_launch", 19, 2), (".ngg_wave_id_en", 24, 1),
        (".primgen_passthru_en", 25, 1), (".primgen_passthru_no_msg", 26, 1),
    ]),
    (0xa2d6, "VGT_LS_HS_CONFIG", Gfx10And11, ".vgt_ls_hs_config", &[
        (".num_patches", 0, 8), (".hs_num_input_cp", 8, 6), (".hs_num_output_cp", 14, 6),
    ]),
    (0xa2d7, "VGT_GS_VERT_ITEMSIZE", Gfx10, "", &[(".vgt_gs_vert_itemsize[0]", 0, 15)]),
    (0xa2d8, "VGT_GS_VERT_ITEMSIZE_1", Gfx10, "", &[(".vgt_gs_vert_itemsize[1]", 0, 15)]),
    (0xa2d9, "VGT_GS_VERT_ITEMSIZE_2", Gfx10, "", &[(".vgt_gs_vert_itemsize[2]", 0, 15)]),
    (0xa2da, "VGT_GS_VERT_ITEMSIZE_3", Gfx10, "", &[(".vgt_gs_vert_itemsize[3]", 0, 15)]),
    (0xa2db, "VGT_TF_PARAM", Gfx10And11, ".vgt_tf_param", &[
        (".type", 0, 2), (".partitioning", 2, 3), (".topology", 5, 3), (".num_ds_waves_per_simd", 10, 4),
        (".disable_donuts", 14, 1), (".distribution_mode", 17, 2),
    ]),
    (0xa2e4, "VGT_GS_INSTANCE_CNT", Gfx10And11, ".vgt_gs_instance_cnt", &[
        (".enable", 0, 1), (".count", 2, 7), (".en_max_vert_out_per_gs_instance", 31, 1),
    ]),
    (0xa2e5, "VGT_STRMOUT_CONFIG", Gfx10, ".vgt_strmout_config", &[
        (".streamout_0_en", 0, 1), (".streamout_1_en", 1, 1), (".streamout_2_en", 2, 1), (".streamout_3_en", 3, 1),
        (".rast_stream", 4, 3), (".prims_needed_cnt_en", 7, 1), (".rast_stream_mask", 8, 4),
        (".use_rast_stream_mask", 31, 1),
    ]),
    (0xa2e6, "VGT_STRMOUT_BUFFER_CONFIG", Gfx10, ".vgt_strmout_buffer_config", &[
        (".stream_0_buffer_en", 0, 4), (".stream_1_buffer_en", 4, 4), (".stream_2_buffer_en", 8, 4),
        (".stream_3_buffer_en", 12, 4),
    ]),
    (0xa2f8, "PA_SC_AA_CONFIG", Gfx10And11, "", &[(".aa_coverage_to_shader_select", 26, 2)]),
    (0xa2f9, "PA_SU_VTX_CNTL", Gfx10And11, ".pa_su_vtx_cntl", &[
        (".pix_center", 0, 1), (".round_mode", 1, 2), (".quant_mode", 3, 3),
    ]),
    (0xa310, "PA_SC_SHADER_CONTROL", Gfx10And11, ".pa_sc_shader_control", &[
        (".load_collision_waveid", 2, 1), (".load_intrawave_collision", 3, 1), (".wave_break_region_size", 5, 2),
    ]),
    (0xc258, "IA_MULTI_VGT_PARAM_PIPED", Gfx10, ".ia_multi_vgt_param", &[
        (".primgroup_size", 0, 16), (".partial_vs_wave_on", 16, 1), (".switch_on_eop", 17, 1),
        (".partial_es_wave_on", 18, 1), (".switch_on_eoi", 19, 1),
    ]),
    (0xc266, "VGT_GS_OUT_PRIM_TYPE", Gfx11, ".vgt_gs_out_prim_type", &[(".outprim_type", 0, 6)]),
];

#[rustfmt::skip]
const PS_INPUTS: &[Bits] = &[
    (".persp_sample_ena", 0, 1), (".persp_center_ena", 1, 1), (".persp_centroid_ena", 2, 1),
    (".persp_pull_model_ena", 3, 1), (".linear_sample_ena", 4, 1), (".linear_center_ena", 5, 1),
    (".linear_centroid_ena", 6, 1), (".line_stipple_tex_ena", 7, 1), (".pos_x_float_ena", 8, 1),
    (".pos_y_float_ena", 9, 1), (".pos_z_float_ena", 10, 1), (".pos_w_float_ena", 11, 1), (".front_face_ena", 12, 1),
    (".ancillary_ena", 13, 1), (".sample_coverage_ena", 14, 1), (".pos_fixed_pt_ena", 15, 1),
];

/// SPI_PS_INPUT_CNTL_0 and those after it, which are the items of `.spi_ps_input_cntl`.
pub const INTERPOLANT_REGISTERS: std::ops::Range<u32> = 0xa191..0xa1b1;
#[rustfmt::skip]
pub const INTERPOLANT: &[Bits] = &[
    (".offset", 0, 6), (".default_val", 8, 2), (".flat_shade", 10, 1), (".rotate_pc_ptr", 11, 1), (".prim_attr", 12, 1),
    (".cyl_wrap", 13, 4), (".pt_sprite_tex", 17, 1), (".fp16_interp_mode", 19, 1), (".attr0_valid", 24, 1),
    (".attr1_valid", 25, 1),
];

/// VGT_STRMOUT_VTX_STRIDE_0 to 3, which are the items of the pipeline's `.streamout_vertex_strides`.
pub const STRIDE_REGISTERS: [u32; 4] = [0xa2b5, 0xa2b9, 0xa2bd, 0xa2c1];

/// What a key of these tables holds.
pub fn unit(&(key, _, width): &Bits) -> Unit {
    match key {
        _ if key.starts_with(".outprim_type") => {
            Unit::Choice(&["PointList", "LineStrip", "TriStrip", "Rect2d", "RectList"])
        }
        _ if key.starts_with(".point_sprite_override") => Unit::Choice(&["Zero", "One", "S", "T", "None"]),
        _ if key.ends_with("_tess_level") => Unit::Float,
        ".aa_coverage_to_shader_select" => {
            Unit::Choice(&["InputCoverage", "InputInnerCoverage", "InputDepthCoverage", "Raw"])
        }
        _ => Unit::plain(width),
    }
}

/// What the RSRC registers of a graphics stage hold from gfx10 on, beside what all stages have.
pub struct StageBits {
    /// Keys of the stage itself.
    pub rsrc1: &'static [Bits],
    pub rsrc2: &'static [Bits],
    /// Keys of `.graphics_registers`.
    pub rsrc1_state: &'static [Bits],
    pub rsrc2_state: &'static [Bits],
    /// In RSRC1.
    pub wgp_mode: Option<u32>,
    /// In RSRC2.
    pub lds: Option<(u32, u32)>,
    /// In RSRC3.
    pub wave_limit: u32,
}

#[rustfmt::skip]
pub fn stage(stage: PalStage) -> Option<StageBits> {
    Some(match stage {
        PalStage::Hs => StageBits {
            rsrc1: &[(".mem_ordered", 24, 1), (".forward_progress", 25, 1), (".fp16_overflow", 30, 1)],
            rsrc2: &[(".offchip_lds_en", 7, 1), (".excp_en", 9, 9)],
            rsrc1_state: &[(".ls_vgpr_comp_cnt", 28, 2)],
            rsrc2_state: &[(".hs_tg_size_en", 8, 1)],
            wgp_mode: Some(26), lds: Some((18, 9)), wave_limit: 0,
        },
        PalStage::Gs => StageBits {
            rsrc1: &[(".mem_ordered", 25, 1), (".forward_progress", 26, 1), (".fp16_overflow", 31, 1)],
            rsrc2: &[(".excp_en", 7, 9), (".offchip_lds_en", 18, 1)],
            rsrc1_state: &[(".gs_vgpr_comp_cnt", 29, 2)],
            rsrc2_state: &[(".es_vgpr_comp_cnt", 16, 2)],
            wgp_mode: Some(27), lds: Some((19, 8)), wave_limit: 16,
        },
        PalStage::Vs => StageBits {
            rsrc1: &[(".mem_ordered", 27, 1), (".forward_progress", 28, 1), (".fp16_overflow", 31, 1)],
            rsrc2: &[(".offchip_lds_en", 7, 1), (".excp_en", 13, 9)],
            rsrc1_state: &[(".vs_vgpr_comp_cnt", 24, 2)],
            rsrc2_state: &[
                (".vs_so_base0_en", 8, 1), (".vs_so_base1_en", 9, 1), (".vs_so_base2_en", 10, 1),
                (".vs_so_base3_en", 11, 1), (".vs_streamout_en", 12, 1), (".vs_pc_base_en", 22, 1),
            ],
            wgp_mode: None, lds: None, wave_limit: 16,
        },
        PalStage::Ps => StageBits {
            rsrc1: &[(".mem_ordered", 25, 1), (".forward_progress", 26, 1), (".fp16_overflow", 29, 1)],
            rsrc2: &[(".excp_en", 16, 9)],
            rsrc1_state: &[(".ps_load_provoking_vtx", 27, 1)],
            rsrc2_state: &[(".ps_wave_cnt_en", 7, 1)],
            wgp_mode: None, lds: None, wave_limit: 16,
        },
        PalStage::Ls | PalStage::Es | PalStage::Cs => return None,
    })
}
