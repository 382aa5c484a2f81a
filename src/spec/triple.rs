//! Triples. LLVM 22 writes `amdgcn` for every GPU, and LLVM 24 names a processor or a family: `amdgpu11.00`, `amdgpu11`.

use std::fmt;
use std::str::FromStr;

use super::processor::{Features, Processor};
use super::target::{Os, TargetError};
use crate::diagnostic::quoted;

const ANY_GPU: &str = "amdgcn";

/// A triple, as `--triple` gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Triple {
    pub(crate) os: Os,
    architecture: String,
    names_environment: bool,
}

/// How a target's triple is written. It changes nothing but text. The default is all that LLVM 22 takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    architecture: Architecture,
    /// The environment is `unknown` instead of empty.
    names_environment: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Architecture {
    #[default]
    Any,
    Processor,
    Family,
}

impl Architecture {
    fn name(self, processor: &Processor) -> Option<String> {
        let [major, minor, stepping] = processor.version;
        let is_strict = processor.name.ends_with("-strict");
        Some(match (self, processor.version) {
            (Self::Any, _) => ANY_GPU.to_owned(),
            (Self::Processor, _) if processor.has(Features::GENERIC) => return None,
            (Self::Processor, _) => format!("amdgpu{major}.{minor}{stepping:x}{}", if is_strict { "s" } else { "" }),
            (Self::Family, _) if is_strict => return None,
            (Self::Family, [8, 1, _] | [9, 0, 8 | 10]) => return None,
            (Self::Family, [9, 4 | 5, _]) => "amdgpu9.4".to_owned(),
            (Self::Family, [10, ..] | [11, 7, _] | [12, 5, _]) => format!("amdgpu{major}.{minor}"),
            (Self::Family, _) => format!("amdgpu{major}"),
        })
    }
}

impl Triple {
    /// How the triple spells a target with this processor, if it is for that processor at all.
    pub(crate) fn spelling(&self, processor: &Processor) -> Result<Spelling, TargetError> {
        let all = [Architecture::Any, Architecture::Processor, Architecture::Family];
        match all.into_iter().find(|architecture| architecture.name(processor).as_ref() == Some(&self.architecture)) {
            Some(architecture) => Ok(Spelling { architecture, names_environment: self.names_environment }),
            None => {
                let own = all[1..].iter().find_map(|architecture| architecture.name(processor)).unwrap_or_default();
                let (name, written) = (processor.name, quoted(&self.architecture));
                Err(TargetError(format!("{written} does not cover {name}; write `{own}` or `{ANY_GPU}`")))
            }
        }
    }

    /// The processor that the triple stands for when no other is named. A family stands for its generic one.
    pub(crate) fn processor(&self) -> Option<&'static Processor> {
        // The usual triple, which names none, need not be compared with them all.
        Processor::all().iter().filter(|_| self.architecture != ANY_GPU).find(|processor| {
            let own = if processor.has(Features::GENERIC) { Architecture::Family } else { Architecture::Processor };
            own.name(processor).as_ref() == Some(&self.architecture)
        })
    }
}

impl FromStr for Triple {
    type Err = TargetError;

    fn from_str(text: &str) -> Result<Self, TargetError> {
        let parts: Vec<&str> = text.split('-').collect();
        let os = Os::ALL.into_iter().find(|os| parts.get(2) == Some(&os.name()));
        let names_environment = parts.get(3) == Some(&"unknown");
        os.map(|os| Self { os, architecture: parts[0].to_owned(), names_environment })
            .filter(|triple| Processor::all().iter().any(|processor| triple.spelling(processor).is_ok()))
            .ok_or_else(|| {
                let known = format!("`{}`, `{}` or one such as `amdgpu11.00-amd-amdhsa`", Os::Hsa, Os::Pal);
                TargetError(format!("unsupported triple {}; expected {known}", quoted(text)))
            })
    }
}

impl Spelling {
    /// Whether only LLVM 24 and later take it.
    pub fn is_new(self) -> bool {
        self != Self::default()
    }

    /// Writes all that comes before the target id.
    pub(super) fn write(self, processor: &Processor, os: Os, out: &mut fmt::Formatter) -> fmt::Result {
        let architecture = self.architecture.name(processor);
        let environment = if self.names_environment { "unknown" } else { "" };
        write!(out, "{}-amd-{}-{environment}-", architecture.as_deref().unwrap_or(ANY_GPU), os.name())
    }
}
