//! PAL metadata: the registers and fields from which AMD's graphics drivers start a shader.

mod model;

pub use model::PalMetadata;
