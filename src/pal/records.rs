//! Typed views of a pipeline's maps. Each field has the name of its key, and is `None` where that is not written.

use super::model::{PalError, PalMetadata};
use super::path::{self, find};
use super::value::{PalValue, word};
use crate::metadata::Node;
use crate::spec::pal::{COMPUTE, FUNCTIONS, GRAPHICS, PalStage, STAGES, Step};

trait Stored: Sized + PartialEq {
    fn read(node: &Node) -> Option<Self>;
    fn write(&self, metadata: &mut PalMetadata, path: &[Step]) -> Result<(), PalError>;
}

macro_rules! scalars {
    ($($type:ty: $read:expr, $value:expr;)*) => {$(
        impl Stored for $type {
            fn read(node: &Node) -> Option<Self> {
                $read(node)
            }

            fn write(&self, metadata: &mut PalMetadata, path: &[Step]) -> Result<(), PalError> {
                metadata.set_node(path, $value(self).into_node())
            }
        }
    )*};
}

fn words(node: &Node) -> Option<Vec<u32>> {
    node.items().iter().map(word).collect()
}

fn list(words: &[u32]) -> PalValue {
    PalValue::List(words.iter().map(|&word| word.into()).collect())
}

scalars! {
    u32: word, |&number: &u32| PalValue::from(number);
    bool: |node| word(node).map(|flag| flag != 0), |&flag: &bool| PalValue::from(flag);
    String: |node: &Node| node.as_str().map(str::to_owned), |text: &str| PalValue::from(text);
    Vec<u32>: words, list;
    [u32; 3]: |node| words(node)?.try_into().ok(), list;
}

fn read<T: Stored>(metadata: &PalMetadata, path: &[Step]) -> Option<T> {
    find(metadata.pipeline(), path.iter().copied()).and_then(T::read)
}

/// Touches the key only if its value changes, so that one which cannot be read as its type is kept.
fn write<T: Stored>(metadata: &mut PalMetadata, map: &[Step], key: &str, value: Option<&T>) -> Result<(), PalError> {
    let path = [map, &[Step::Key(key)]].concat();
    match value {
        _ if read(metadata, &path).as_ref() == value => {}
        Some(value) => value.write(metadata, &path)?,
        None => {
            let keys = map.iter().filter_map(|step| if let Step::Key(key) = step { Some(key) } else { None });
            let map = keys.fold(metadata.pipeline_mut(), |node, key| path::child(node, key, node.span));
            path::remove(map, key);
        }
    }
    Ok(())
}

macro_rules! records {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct $name {$(
            #[doc = concat!("The key `.", stringify!($field), "`.")]
            pub $field: Option<$type>,
        )*}

        impl Stored for $name {
            fn read(node: &Node) -> Option<Self> {
                Some(Self {$(
                    $field: node.entry(concat!(".", stringify!($field))).and_then(|entry| Stored::read(&entry.value)),
                )*})
            }

            fn write(&self, metadata: &mut PalMetadata, path: &[Step]) -> Result<(), PalError> {
                $(write(metadata, path, concat!(".", stringify!($field)), self.$field.as_ref())?;)*
                Ok(())
            }
        }
    )*};
}

records! {
    /// A map of `.hardware_stages`. Under 2.x, what follows `threadgroup_dimensions` is in the registers instead.
    HardwareStage {
        entry_point: String, entry_point_symbol: String, vgpr_count: u32, sgpr_count: u32, agpr_count: u32,
        vgpr_limit: u32, sgpr_limit: u32, scratch_memory_size: u32, lds_size: u32, wavefront_size: u32,
        threadgroup_dimensions: [u32; 3], user_data_reg_map: Vec<u32>, user_sgprs: u32, checksum_value: u32,
        float_mode: u32, fp16_overflow: bool, ieee_mode: bool, wgp_mode: bool, mem_ordered: bool,
        forward_progress: bool, wg_round_robin: bool, debug_mode: bool, scratch_en: bool, trap_present: bool,
        excp_en: u32, offchip_lds_en: bool, shared_vgpr_cnt: u32, waves_per_se: u32,
    }
    /// A map of `.shader_functions`.
    ShaderFunction {
        vgpr_count: u32, sgpr_count: u32, lds_size: u32, scratch_memory_size: u32, stack_frame_size_in_bytes: u32,
        backend_stack_size: u32, frontend_stack_size: u32, shader_subtype: String,
    }
    /// `.compute_registers`
    ComputeRegisters {
        tgid_x_en: bool, tgid_y_en: bool, tgid_z_en: bool, tg_size_en: bool, tidig_comp_cnt: u32,
        dynamic_vgpr_en: bool, x_interleave: u32, y_interleave: u32,
    }
    /// The pixel shader's part of `.graphics_registers`. [`PalMetadata::get`] and [`PalMetadata::set`] reach the rest.
    GraphicsRegisters { ps_extra_lds_size: u32, spi_ps_input_ena: PixelInputs, spi_ps_input_addr: PixelInputs }
    /// The inputs of a pixel shader that are computed, or that have VGPRs.
    PixelInputs {
        persp_sample_ena: bool, persp_center_ena: bool, persp_centroid_ena: bool, persp_pull_model_ena: bool,
        linear_sample_ena: bool, linear_center_ena: bool, linear_centroid_ena: bool, line_stipple_tex_ena: bool,
        pos_x_float_ena: bool, pos_y_float_ena: bool, pos_z_float_ena: bool, pos_w_float_ena: bool,
        front_face_ena: bool, ancillary_ena: bool, sample_coverage_ena: bool, pos_fixed_pt_ena: bool,
    }
}

/// Each setter writes the fields that are `Some`, removes those that are `None`, and keeps all other keys.
/// It fails, and changes nothing, if the metadata is legacy and has no place for a field.
impl PalMetadata {
    /// A stage's keys, if it has any.
    pub fn stage(&self, stage: PalStage) -> Option<HardwareStage> {
        read(self, &[STAGES, stage.key()].map(Step::Key))
    }

    /// Replaces a stage's keys.
    pub fn set_stage(&mut self, stage: PalStage, keys: &HardwareStage) -> Result<(), PalError> {
        self.replace(&[STAGES, stage.key()], keys)
    }

    /// The callable functions, with the names of their symbols.
    pub fn functions(&self) -> impl Iterator<Item = (&str, ShaderFunction)> {
        let entries = self.pipeline().entry(FUNCTIONS).into_iter().flat_map(|entry| entry.value.entries());
        entries.filter_map(|entry| Some((entry.key.as_str()?, Stored::read(&entry.value)?)))
    }

    /// Adds a callable function, or replaces its keys.
    pub fn set_function(&mut self, name: &str, keys: &ShaderFunction) -> Result<(), PalError> {
        self.replace(&[FUNCTIONS, name], keys)
    }

    /// The keys of `.compute_registers`.
    pub fn compute_registers(&self) -> ComputeRegisters {
        read(self, &[Step::Key(COMPUTE)]).unwrap_or_default()
    }

    /// Replaces the keys of `.compute_registers`.
    pub fn set_compute_registers(&mut self, keys: &ComputeRegisters) -> Result<(), PalError> {
        self.replace(&[COMPUTE], keys)
    }

    /// The pixel shader's keys of `.graphics_registers`.
    pub fn graphics_registers(&self) -> GraphicsRegisters {
        read(self, &[Step::Key(GRAPHICS)]).unwrap_or_default()
    }

    /// Replaces the pixel shader's keys of `.graphics_registers`.
    pub fn set_graphics_registers(&mut self, keys: &GraphicsRegisters) -> Result<(), PalError> {
        self.replace(&[GRAPHICS], keys)
    }

    fn replace(&mut self, keys: &[&str], record: &impl Stored) -> Result<(), PalError> {
        // Only legacy metadata can refuse a field after it has taken others.
        let before = self.is_legacy.then(|| self.clone());
        let outcome = record.write(self, &keys.iter().copied().map(Step::Key).collect::<Vec<_>>());
        if let (Err(_), Some(before)) = (&outcome, before) {
            *self = before;
        }
        outcome
    }
}
