//! What a project allows its kernels to take.

use std::fmt::Debug;

use crate::spec::target::Target;

/// Bounds on the kernels of one pattern.
#[derive(Debug)]
pub struct Budget {
    pub kernels: Box<dyn NamePattern>,
    /// Empty for all.
    pub targets: Vec<Target>,
    pub bounds: Vec<(Figure, u64)>,
    /// The launch that occupancy is worked out for.
    pub workgroup_size: Option<u32>,
    pub dynamic_lds: Option<u32>,
}

/// Patterns need a demangler, which the lints are built without.
pub trait NamePattern: Debug + Send + Sync {
    fn matches(&self, kernel: &str) -> bool;

    fn text(&self) -> &str;
}

/// A figure of `inspect`. Occupancy has a lower bound, and each of the others an upper one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    Occupancy,
    Spills,
    Scratch,
    Vgprs,
    Sgprs,
    Lds,
    CodeSize,
}

impl Budget {
    pub fn is_for(&self, target: &Target) -> bool {
        self.targets.is_empty() || self.targets.iter().any(|wanted| wanted.picks(target))
    }
}

impl Figure {
    pub fn is_within(self, value: u64, bound: u64) -> bool {
        if self == Self::Occupancy { value >= bound } else { value <= bound }
    }

    /// That of its bound in `amdhsa.toml`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Occupancy => "min-occupancy",
            Self::Spills => "max-spills",
            Self::Scratch => "max-scratch",
            Self::Vgprs => "max-vgprs",
            Self::Sgprs => "max-sgprs",
            Self::Lds => "max-lds",
            Self::CodeSize => "max-code-size",
        }
    }
}
