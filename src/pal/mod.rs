//! PAL metadata: the registers and fields from which AMD's graphics drivers start a shader.
//!
//! All three forms are held as the tree of a MessagePack note, so unknown keys are kept. In that of legacy metadata,
//! the keys of the stages stand for their pseudo-registers.

mod convert;
mod describe;
mod edit;
mod legacy;
mod model;
mod path;
mod pipeline;
mod read;
mod records;
mod schema;
mod value;
mod write;

pub use describe::Part;
pub use edit::{Subject, parse_value};
pub use model::{PalError, PalMetadata};
pub use pipeline::{Pipeline, register_entries};
pub use read::{PalText, Remark, leading_number, read};
pub use records::{ComputeRegisters, GraphicsRegisters, HardwareStage, PixelInputs, ShaderFunction};
pub use schema::{disagreement, mismatch, out_of_range, visit};
pub use value::PalValue;
