//! PAL metadata: its versions, stages, registers and keys.
//!
//! A path such as `.hardware_stages.cs.vgpr_count` or `.graphics_registers.spi_ps_input_cntl[2].offset` names a value
//! within a pipeline.

mod field;
mod graphics;
mod keys;
mod layout;
mod names;
mod stage;
mod version;

pub use field::{Field, Unit};
pub use keys::{Key, Kind, PIPELINE, ROOT};
pub use layout::Layout;
pub use names::{register_key, register_name, register_named, registers};
pub use stage::PalStage;
pub use version::PalVersion;

pub const LEGACY_NOTE_OWNER: &[u8] = b"AMD\0";
pub const LEGACY_NOTE_TYPE: u32 = 12;

pub const OPENER: &str = ".amdgpu_pal_metadata";
pub const CLOSER: &str = ".end_amdgpu_pal_metadata";
pub const LEGACY_DIRECTIVE: &str = ".amd_amdgpu_pal_metadata";

pub const VERSION: &str = "amdpal.version";
pub const PIPELINES: &str = "amdpal.pipelines";
pub const REGISTERS: &str = ".registers";
pub const SHADERS: &str = ".shaders";
pub const STAGES: &str = ".hardware_stages";
pub const FUNCTIONS: &str = ".shader_functions";
pub const COMPUTE: &str = ".compute_registers";
pub const GRAPHICS: &str = ".graphics_registers";
pub const INTERPOLANT_COUNT: &str = ".num_interpolants";
pub const INTERPOLANTS: &str = ".spi_ps_input_cntl";
pub const DYNAMIC_VGPRS: &str = ".dynamic_vgpr_en";

pub const ENTRY_POINT: &str = ".entry_point";
pub const ENTRY_SYMBOL: &str = ".entry_point_symbol";
pub const VGPR_COUNT: &str = ".vgpr_count";
pub const SGPR_COUNT: &str = ".sgpr_count";
pub const AGPR_COUNT: &str = ".agpr_count";
pub const SCRATCH_ENABLE: &str = ".scratch_en";
pub const SCRATCH_SIZE: &str = ".scratch_memory_size";
pub const STACK_FRAME_SIZE: &str = ".stack_frame_size_in_bytes";
pub const LDS_SIZE: &str = ".lds_size";
pub const WAVE_SIZE: &str = ".wavefront_size";
pub const WGP_MODE: &str = ".wgp_mode";
pub const THREADGROUP: &str = ".threadgroup_dimensions";
pub const USER_DATA: &str = ".user_data_reg_map";

/// The compute settings that only some processors have.
pub const GENERATIONAL_KEYS: [&str; 6] =
    [WGP_MODE, DYNAMIC_VGPRS, ".ieee_mode", ".wg_round_robin", ".fp16_overflow", ".shared_vgpr_cnt"];

/// The length of `.user_data_reg_map`, whatever the stage.
pub const USER_DATA_ITEMS: usize = 32;
/// An item of `.user_data_reg_map` whose register is not set.
pub const UNMAPPED: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

impl std::fmt::Display for Step<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Key(key) => out.write_str(key),
            Self::Index(index) => write!(out, "[{index}]"),
        }
    }
}

/// The parts of a path.
pub fn steps(mut path: &str) -> impl Iterator<Item = Step<'_>> {
    std::iter::from_fn(move || {
        let first = path.chars().next()?.len_utf8();
        let (step, rest) = path.split_at(path[first..].find(['.', '[']).map_or(path.len(), |at| at + first));
        path = rest;
        let index = step.strip_circumfix('[', ']').and_then(|index| index.parse().ok());
        Some(index.map_or(Step::Key(step), Step::Index))
    })
}
