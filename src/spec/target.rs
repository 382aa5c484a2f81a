//! Targets: a processor with its features, and the ids that name them.

use std::fmt;
use std::str::FromStr;

use super::processor::{Features, Processor};
use super::triple::{Spelling, Triple};
use super::version::CodeObjectVersion;
use crate::diagnostic::{nearest, quoted};

/// The LLVM features without which an ELF header says that the processor has no such setting.
pub const SUPPORT_FEATURES: [(&str, Features); 2] =
    [("xnack-support", Features::XNACK), ("sramecc-support", Features::SRAMECC)];

/// The runtime that a code object is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Os {
    /// HIP, OpenCL and other compute runtimes.
    #[default]
    Hsa,
    /// AMD's Vulkan and DirectX drivers. There are no descriptors: the metadata holds the registers.
    Pal,
}

/// A processor and the settings that code is built for.
///
/// It parses from a processor (`gfx90a`, `tonga`), a target id (`gfx90a:xnack+`) or the text of `.amdgcn_target`,
/// which is also how it prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// The GPU.
    pub processor: &'static Processor,
    /// The runtime.
    pub os: Os,
    /// `None` if the code runs with either setting, or the processor has none.
    pub xnack: Option<bool>,
    /// `None` if the code runs with either setting, or the processor has none.
    pub sramecc: Option<bool>,
    /// Kernels default to CU mode instead of WGP mode.
    pub cu_mode: bool,
    /// Kernels default to wave64 where wave32 exists.
    pub wave64: bool,
    /// Kernels default to split work-groups.
    pub tg_split: bool,
    /// Whether source may name the halves of VGPRs. `None` leaves that to the processor.
    pub true16: Option<bool>,
    pub(crate) spelling: Spelling,
    /// The settings that the processor has in LLVM 22, and lacks here. LLVM 24 has no XNACK setting for gfx1250.
    pub(crate) unsupported: Features,
}

/// Why text names no target.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct TargetError(pub(super) String);

impl Target {
    /// A processor with its default settings.
    pub fn new(processor: &'static Processor) -> Self {
        Self {
            processor,
            os: Os::Hsa,
            xnack: None,
            sramecc: None,
            cu_mode: false,
            wave64: false,
            tg_split: false,
            true16: None,
            spelling: Spelling::default(),
            unsupported: Features::empty(),
        }
    }

    /// Applies an LLVM feature list such as `+xnack,-sramecc,+cumode`.
    /// Features that have no effect on the output or on this processor are passed over.
    pub fn with_features(mut self, list: &str) -> Self {
        let (mut wave32, mut wave64) = (false, self.wave64);
        for feature in list.split(',').map(str::trim) {
            let on = !feature.starts_with('-');
            match feature.trim_start_matches(['+', '-']).to_ascii_lowercase().as_str() {
                "xnack" if self.has(Features::XNACK) => self.xnack = Some(on),
                "sramecc" if self.has(Features::SRAMECC) => self.sramecc = Some(on),
                name if let Some(&(_, setting)) = SUPPORT_FEATURES.iter().find(|(known, _)| *known == name) => {
                    self.unsupported.set(setting, !on && self.processor.has(setting));
                }
                "cumode" => self.cu_mode = on,
                "tgsplit" => self.tg_split = on,
                "real-true16" => self.true16 = Some(on),
                "wavefrontsize32" => wave32 = on,
                "wavefrontsize64" => wave64 = on,
                _ => {}
            }
        }
        Self { wave64: wave64 && !wave32, ..self }
    }

    pub(crate) fn has(&self, features: Features) -> bool {
        self.processor.has(features) && !self.unsupported.intersects(features)
    }

    /// The features that the id turns on or off, in its order.
    pub(crate) fn id_settings(&self) -> impl Iterator<Item = (&'static str, bool)> {
        [("sramecc", self.sramecc), ("xnack", self.xnack)]
            .into_iter()
            .filter_map(|(name, setting)| Some((name, setting?)))
    }

    /// The processor with its settings: `gfx90a:xnack-`.
    pub(crate) fn id(&self) -> String {
        let settings = self.id_settings().map(|(name, on)| format!(":{name}{}", if on { '+' } else { '-' }));
        std::iter::once(self.processor.name.to_owned()).chain(settings).collect()
    }

    /// Whether both have the same id, however their triples are spelt.
    pub(crate) fn has_id_of(&self, other: &Self) -> bool {
        let has_same_settings = self.os == Os::Pal || (self.xnack, self.sramecc) == (other.xnack, other.sramecc);
        (self.processor.name, self.os) == (other.processor.name, other.os) && has_same_settings
    }

    /// Whether a user who asks for this target means that one. A setting that this leaves open matches any.
    pub(crate) fn picks(&self, found: &Self) -> bool {
        self.processor.name == found.processor.name
            && self.id_settings().all(|setting| found.id_settings().any(|it| it == setting))
    }

    /// Whether the code may run with XNACK on.
    pub(crate) fn may_xnack(&self) -> bool {
        self.has(Features::XNACK) && self.xnack != Some(false) || self.has(Features::ALWAYS_XNACK)
    }

    pub(crate) fn default_version(&self) -> CodeObjectVersion {
        if self.has(Features::GENERIC) { CodeObjectVersion::V6 } else { CodeObjectVersion::V5 }
    }

    /// Reads a spelling that `.amdgcn_target` takes. LLVM 22 takes only one, and LLVM 24 any id after its own triples.
    pub(crate) fn from_directive(text: &str) -> Result<Self, TargetError> {
        let target: Self = text.parse()?;
        let printed = target.to_string();
        let has_same_triple = printed.split('-').take(4).eq(text.split('-').take(4));
        if printed == text || target.spelling.is_new() && has_same_triple {
            return Ok(target);
        }
        Err(TargetError(format!("{} must be written `{target}`", quoted(text))))
    }

    /// Reads `gfx90a:sramecc+:xnack-`.
    fn from_id(id: &str) -> Result<Self, TargetError> {
        let mut parts = id.split(':');
        let name = parts.next().unwrap_or_default();
        if let Some((name, features)) = name.split_once('+') {
            let on = |old, new| if features.contains(old) { new } else { "" };
            let modern = format!("{name}{}{}", on("sram", ":sramecc+"), on("xnack", ":xnack+"));
            return Err(TargetError(format!("{} is a code object v3 target id; write `{modern}`", quoted(id))));
        }
        let mut target = Self::new(Processor::named(name).ok_or_else(|| unknown_processor(name))?);
        for part in parts {
            let (setting, feature) = match part {
                "xnack+" | "xnack-" => (&mut target.xnack, Features::XNACK),
                "sramecc+" | "sramecc-" => (&mut target.sramecc, Features::SRAMECC),
                _ => {
                    let known = "`sramecc+`, `sramecc-`, `xnack+` or `xnack-`";
                    return Err(TargetError(format!("{} is no target feature; expected {known}", quoted(part))));
                }
            };
            if setting.replace(part.ends_with('+')).is_some() {
                return Err(TargetError(format!("{} sets a feature twice", quoted(id))));
            }
            if !target.has(feature) {
                return Err(TargetError(format!("{name} has no such setting as `{part}`; remove it")));
            }
        }
        Ok(target)
    }
}

fn unknown_processor(name: &str) -> TargetError {
    let remedy = match nearest(name, Processor::all().iter().map(|processor| processor.name)) {
        Some(near) => format!("did you mean `{near}`?"),
        None => format!("the known ones are {}", Processor::runs(|_| true).concat()),
    };
    TargetError(format!("unknown processor {}; {remedy}", quoted(name)))
}

impl FromStr for Target {
    type Err = TargetError;

    fn from_str(text: &str) -> Result<Self, TargetError> {
        match text.splitn(5, '-').collect::<Vec<_>>()[..] {
            [first, ..] if !first.starts_with("amdg") => Self::from_id(text),
            [architecture, vendor, os, environment, id] => {
                let triple: Triple = [architecture, vendor, os, environment].join("-").parse()?;
                let target = match triple.processor() {
                    Some(processor) if id.is_empty() => Self::new(processor),
                    _ => Self::from_id(id)?,
                };
                Ok(Self { os: triple.os, spelling: triple.spelling(target.processor)?, ..target })
            }
            _ => Err(TargetError(format!("{} is no target; one reads `{}--gfx1100`", quoted(text), Os::Hsa))),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.spelling.write(self.processor, self.os, out)?;
        out.write_str(self.processor.name)?;
        // LLVM 22 leaves the settings out of a PAL target's id.
        self.id_settings()
            .filter(|_| self.os == Os::Hsa || self.spelling.is_new())
            .try_for_each(|(name, on)| write!(out, ":{name}{}", if on { '+' } else { '-' }))
    }
}

impl Os {
    pub(super) const ALL: [Self; 2] = [Self::Hsa, Self::Pal];

    /// The third part of a triple.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Hsa => "amdhsa",
            Self::Pal => "amdpal",
        }
    }
}

/// Prints the triple.
impl fmt::Display for Os {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "amdgcn-amd-{}", self.name())
    }
}
