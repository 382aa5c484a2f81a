//! From the values of directives to the 64 bytes of a kernel descriptor, and back.

mod initial;
mod next_wave;
mod occupancy;
mod pack;
mod settings;
mod validate;

pub use initial::InitialSgprs;
pub use occupancy::{Limit, Occupancy};
pub use pack::Descriptor;
pub use settings::Settings;
pub use validate::{PackError, Refusal};
