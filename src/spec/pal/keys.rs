//! The schema: the keys that PAL reads, and what they hold. Other keys may stand anywhere.

use std::fmt;
use std::sync::LazyLock;

use super::*;
use crate::spec::processor::Processor;

#[derive(Clone, Debug)]
pub struct Key {
    pub name: String,
    pub kind: Kind,
    pub doc: String,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Text,
    /// Not negative, and of at most this many bits.
    Integer(u32),
    Boolean,
    Float,
    Choice(&'static [&'static str]),
    /// With its length, if that is fixed.
    List(Box<Kind>, Option<usize>),
    Map(Vec<Key>),
    /// A map from the names of symbols.
    Symbols(Box<Kind>),
    Registers,
    Unchecked,
}

impl Kind {
    pub fn keys(&self) -> &[Key] {
        if let Self::Map(keys) = self { keys } else { &[] }
    }

    pub fn key(&self, name: &str) -> Option<&Key> {
        self.keys().iter().find(|key| key.name == name)
    }

    /// What lies one step below.
    pub fn below(&self, step: Step) -> Option<&Self> {
        match (self, step) {
            (Self::List(inner, _), Step::Index(_)) | (Self::Symbols(inner), Step::Key(_)) => Some(inner),
            (Self::Registers, Step::Key(_)) => Some(&NUMBER),
            (_, Step::Key(name)) => self.key(name).map(|key| &key.kind),
            _ => None,
        }
    }

    /// What a list holds, or else this kind itself.
    pub fn item(&self) -> &Self {
        if let Self::List(inner, _) = self { inner.item() } else { self }
    }

    pub fn at(&self, path: &str) -> Option<&Self> {
        steps(path).try_fold(self, Self::below)
    }

    /// Adds the key of a register's field, with the maps and lists above it, unless it is there.
    fn learn(&mut self, path: &[Step], field: &Field) {
        match (&mut *self, path) {
            (Self::Unchecked, []) => {
                *self = match field.unit {
                    Unit::Flag => Self::Boolean,
                    Unit::Float => Self::Float,
                    Unit::Choice(choices) => Self::Choice(choices),
                    _ => NUMBER,
                }
            }
            (Self::Unchecked, [first, ..]) => {
                *self = if let Step::Key(_) = first { Self::Map(Vec::new()) } else { list(Self::Unchecked, None) };
                self.learn(path, field);
            }
            (Self::List(inner, _), [_, rest @ ..]) => inner.learn(rest, field),
            (Self::Map(keys), [Step::Key(name), rest @ ..]) => {
                let at = keys.iter().position(|key| key.name == *name).unwrap_or_else(|| {
                    let register = register_name(field.register).unwrap_or_default();
                    let doc = if rest.is_empty() { "A field of" } else { "Fields of" };
                    keys.push(key(name, Self::Unchecked, &format!("{doc} the register {register}.")));
                    keys.len() - 1
                });
                keys[at].kind.learn(rest, field);
            }
            _ => {}
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text => write!(out, "a string"),
            Self::Integer(bits) => write!(out, "an unsigned {bits}-bit integer"),
            Self::Boolean => write!(out, "`true` or `false`"),
            Self::Float => write!(out, "a number"),
            Self::Choice(choices) => write!(out, "one of `{}`", choices.join("`, `")),
            Self::List(_, Some(length)) => write!(out, "a list of at most {length} integers"),
            Self::List(..) => write!(out, "a list"),
            Self::Map(_) | Self::Symbols(_) | Self::Registers => write!(out, "a map"),
            Self::Unchecked => write!(out, "any value"),
        }
    }
}

const NUMBER: Kind = Kind::Integer(32);

fn key(name: &str, kind: Kind, doc: &str) -> Key {
    Key { name: name.to_owned(), kind, doc: doc.to_owned() }
}

fn list(item: Kind, length: Option<usize>) -> Kind {
    Kind::List(Box::new(item), length)
}

fn hash() -> Kind {
    list(Kind::Integer(64), Some(2))
}

macro_rules! map {
    ($($name:tt $kind:expr, $doc:literal;)*) => {{
        #[allow(unused_imports, reason = "not every map uses a plain variant")]
        use Kind::*;
        Kind::Map(vec![$(key($name, $kind, $doc)),*])
    }};
}

/// A whole document.
pub static ROOT: LazyLock<Kind> = LazyLock::new(|| {
    map! {
        VERSION list(NUMBER, Some(2)), "The format's major and minor version. 2.x holds whole registers, and 3.x a key for each field. LLVM assumes 2.6.";
        PIPELINES list(PIPELINE.clone(), None), "The pipeline, as a list of one item.";
    }
});

/// An item of `amdpal.pipelines`.
pub static PIPELINE: LazyLock<Kind> = LazyLock::new(|| {
    let stages = PalStage::ALL.map(|name| key(name.key(), stage(), "The shader that this hardware stage runs."));
    let shaders = [".compute", ".task", ".vertex", ".hull", ".domain", ".geometry", ".mesh", ".pixel"];
    let shaders = shaders.map(|name| key(name, shader(), "A shader as the graphics API knows it."));
    let mut pipeline = map! {
        ".name" Text, "The pipeline's name in its source.";
        ".type" Choice(&["VsPs", "Gs", "Cs", "Ngg", "Tess", "GsTess", "NggTess", "Mesh", "TaskMesh"]), "Which stages the pipeline uses.";
        ".api" Text, "The graphics API that the pipeline is for.";
        ".api_create_info" Unchecked, "Bytes that the driver keeps about the pipeline's creation.";
        ".internal_pipeline_hash" hash(), "The compiler's hash of the pipeline: its stable half, then its unique half.";
        ".resource_hash" Integer(64), "A hash of the resource mapping that the pipeline was compiled for.";
        SHADERS Map(shaders.into()), "The API's shaders, and the hardware stages that they run on.";
        STAGES Map(stages.into()), "The shader of each hardware stage.";
        FUNCTIONS Symbols(Box::new(function())), "The callable functions, by the names of their symbols.";
        REGISTERS Registers, "Values for hardware registers, by number. A name in parentheses may follow the number, and is ignored.";
        COMPUTE compute(), "Under 3.x, the fields of the compute registers that no other stage has.";
        GRAPHICS graphics(), "Under 3.x, the fields of the graphics registers.";
        ".user_data_limit" NUMBER, "How many user data entries the pipeline reads.";
        ".spill_threshold" NUMBER, "The first user data entry that lies in memory instead of an SGPR. 0xffff means none.";
        ".uses_viewport_array_index" Boolean, "Whether the pipeline may draw to viewports other than the first.";
        ".es_gs_lds_size" NUMBER, "Bytes of LDS through which the ES stage passes data to the GS stage.";
        ".nggSubgroupSize" NUMBER, "The most threads in a subgroup of a primitive shader.";
        INTERPOLANT_COUNT NUMBER, "How many inputs the pixel shader interpolates.";
        ".mesh_scratch_memory_size" NUMBER, "Bytes of scratch memory that the mesh shader uses.";
        ".streamout_vertex_strides" list(NUMBER, Some(4)), "The stride of each stream-out buffer.";
    };
    for processor in ["gfx1030", "gfx1100"].into_iter().filter_map(Processor::named) {
        for field in Layout::new(processor).fields.iter().filter(|field| field.path.starts_with(GRAPHICS)) {
            pipeline.learn(&steps(&field.path).collect::<Vec<_>>(), field);
        }
    }
    pipeline
});

fn stage() -> Kind {
    map! {
        ENTRY_POINT Text, "The stage's standard entry, such as `_amdgpu_cs_main`, before version 3.6. PAL starts there whatever this says.";
        ENTRY_SYMBOL Text, "The symbol at which the stage starts, from version 3.6.";
        VGPR_COUNT NUMBER, "VGPRs per lane. Under 3.x the allocation follows from it; under 2.x RSRC1 decides.";
        SGPR_COUNT NUMBER, "SGPRs per wave, with the reserved ones. From gfx10 every wave gets all of them.";
        AGPR_COUNT NUMBER, "AGPRs per lane.";
        ".vgpr_limit" NUMBER, "The most VGPRs that the compiler was allowed to use.";
        ".sgpr_limit" NUMBER, "The most SGPRs that the compiler was allowed to use.";
        ".dynamic_vgpr_saved_count" NUMBER, "How many dynamically allocated VGPRs the trap handler may save to scratch memory.";
        SCRATCH_SIZE NUMBER, "Bytes of scratch memory per lane.";
        ".backend_stack_size" NUMBER, "Bytes of stack that the compiler's back end uses.";
        ".frontend_stack_size" NUMBER, "Bytes of stack that the compiler's front end uses.";
        LDS_SIZE NUMBER, "Bytes of LDS per work-group. Write a multiple of the processor's granule.";
        ".perf_data_buffer_size" NUMBER, "Bytes of the buffer for performance data.";
        THREADGROUP list(NUMBER, Some(3)), "The work-group's size in X, Y and Z.";
        ".orig_threadgroup_dimensions" list(NUMBER, Some(3)), "The work-group's size before the compiler changed it.";
        WAVE_SIZE NUMBER, "Lanes per wave: 32 or 64.";
        USER_DATA list(NUMBER, None), "What each user SGPR is filled with. 0xffffffff leaves one unset.";
        ".user_sgprs" NUMBER, "How many SGPRs are filled with user data.";
        ".checksum_value" NUMBER, "The checksum by which power profiling knows the shader.";
        ".float_mode" NUMBER, "Rounding of f32, rounding of f16 and f64, then their denormal modes, in two bits each.";
        ".fp16_overflow" Boolean, "Whether an f16 result that overflows is clamped to the largest finite value.";
        ".ieee_mode" Boolean, "Whether signalling NaNs are quieted and passed on.";
        WGP_MODE Boolean, "Whether a work-group spreads over both compute units of a WGP. The front end decides it, and no default or conversion changes it.";
        ".mem_ordered" Boolean, "Whether loads and samples complete in the order that they were issued.";
        ".forward_progress" Boolean, "Whether every wave gets turns, instead of the oldest going first.";
        ".wg_round_robin" Boolean, "Whether the waves of a work-group take turns in a fixed round.";
        ".debug_mode" Boolean, "Whether waves start in single-step mode.";
        SCRATCH_ENABLE Boolean, "Whether waves get scratch memory.";
        ".trap_present" Boolean, "Whether a trap handler is installed.";
        ".excp_en" NUMBER, "A mask of the nine exceptions that trap.";
        ".offchip_lds_en" Boolean, "Whether the stage gets the offset of the off-chip tessellation buffer.";
        ".shared_vgpr_cnt" NUMBER, "The VGPRs that the halves of a wave64 share: a count for compute, blocks of 8 for graphics.";
        ".waves_per_se" NUMBER, "A limit on the stage's waves in each shader engine. 0 means none.";
        ".uses_uavs" Boolean, "Whether the shader reads or writes unordered access views.";
        ".uses_rovs" Boolean, "Whether the shader reads or writes rasterizer ordered views.";
        ".writes_uavs" Boolean, "Whether the shader writes unordered access views.";
        ".writes_depth" Boolean, "Whether the shader writes depth.";
        ".uses_append_consume" Boolean, "Whether the shader uses append or consume operations.";
        ".uses_prim_id" Boolean, "Whether the shader reads the primitive's id.";
    }
}

fn shader() -> Kind {
    map! {
        ".api_shader_hash" hash(), "The client's hash of the shader.";
        ".hardware_mapping" list(Choice(&PalStage::KEYS), None), "The hardware stages that the shader runs on.";
        ".shader_subtype" Text, "The shader's part in ray tracing.";
    }
}

fn function() -> Kind {
    let mut keys = map! {
        STACK_FRAME_SIZE NUMBER, "Bytes of stack that the function uses.";
    }
    .keys()
    .to_vec();
    let shared = [VGPR_COUNT, SGPR_COUNT, SCRATCH_SIZE, LDS_SIZE, ".backend_stack_size", ".frontend_stack_size"];
    keys.extend(stage().keys().iter().filter(|key| shared.contains(&&*key.name)).cloned());
    keys.extend_from_slice(shader().keys());
    Kind::Map(keys)
}

fn compute() -> Kind {
    map! {
        ".tgid_x_en" Boolean, "Whether an SGPR gets the work-group's X index.";
        ".tgid_y_en" Boolean, "Whether an SGPR gets the work-group's Y index.";
        ".tgid_z_en" Boolean, "Whether an SGPR gets the work-group's Z index.";
        ".tg_size_en" Boolean, "Whether an SGPR gets the work-group's size in waves.";
        ".tidig_comp_cnt" NUMBER, "Which work-item ids a wave starts with: 0 for X, 1 for X and Y, 2 for all three.";
        DYNAMIC_VGPRS Boolean, "Whether waves allocate their VGPRs as they run.";
        ".x_interleave" NUMBER, "The base-2 logarithm of how many work-items in X go to one shader engine.";
        ".y_interleave" NUMBER, "The base-2 logarithm of how many work-items in Y go to one shader engine.";
    }
}

/// The rest of its keys follow from the registers' fields.
fn graphics() -> Kind {
    map! {
        ".ps_extra_lds_size" NUMBER, "Bytes of LDS that a pixel shader wave has beside its inputs.";
        ".spi_ps_input_ena" Unchecked, "The pixel shader inputs that the hardware computes.";
        ".spi_ps_input_addr" Unchecked, "The pixel shader inputs that have VGPRs, whether they are computed or not.";
        ".vgt_es_per_gs" NUMBER, "ES threads for each GS thread.";
        ".vgt_gs_per_es" NUMBER, "GS threads for each ES thread.";
        ".spi_shader_pos_format" list(NUMBER, Some(5)), "The format of each position export.";
        ".vgt_gs_vert_itemsize" list(NUMBER, Some(4)), "The size of a vertex in each geometry stream, in dwords.";
        ".vgt_gsvs_ring_offset" list(NUMBER, Some(3)), "Where geometry streams 1 to 3 start in the ring, in dwords.";
    }
}
