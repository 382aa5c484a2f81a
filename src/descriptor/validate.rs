//! Which values a descriptor can hold.

use super::Settings;
use crate::diagnostic::list;
use crate::spec::directive::{ACCUM_GRANULE, Directive, Unwritten};
use crate::spec::processor::{Features, Processor};

/// Why settings make no descriptor.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct PackError {
    /// The directive at fault.
    pub directive: Directive,
    pub(crate) refusal: Refusal,
    pub(crate) message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Missing,
    Unavailable,
    OutOfRange,
    /// The value would do, but for that of another directive.
    Contradicts(Directive),
}

/// The bytes of one preloaded SGPR.
const DWORD: u64 = 4;

impl Settings {
    /// The first reason why there is no descriptor.
    pub(super) fn validate(&self) -> Result<(), PackError> {
        for &directive in Directive::ALL {
            self.written(directive).map_or(Ok(()), |value| self.admit(directive, value.into()))?;
        }
        self.missing().next().map_or(Ok(()), Err)
    }

    pub(crate) fn missing(&self) -> impl Iterator<Item = PackError> {
        let required = Directive::on(self.target().processor).filter(|it| it.row().default == Unwritten::Required);
        required.filter(|&directive| self.written(directive).is_none()).map(|directive| {
            let message = format!("`{directive}` is required on {}", self.target().processor.name);
            PackError { directive, refusal: Refusal::Missing, message }
        })
    }

    /// The largest value that a directive takes beside the others.
    pub(crate) fn largest(&self, directive: Directive) -> u32 {
        let processor = self.target().processor;
        let (family, field_max) = (&processor.family, directive.field(processor).map_or(1, |field| field.max()));
        match directive {
            Directive::NextFreeVgpr => (field_max + 1) * self.vgpr_block_size(),
            Directive::NextFreeSgpr if processor.has(Features::FIXED_SGPRS) => u32::MAX,
            Directive::NextFreeSgpr if family.sgprs_include_reserved => family.sgprs - self.reserved_sgprs(),
            Directive::NextFreeSgpr => family.sgprs,
            Directive::AccumOffset => (field_max + 1) * ACCUM_GRANULE,
            Directive::UserSgprKernargPreloadLength => family.user_sgprs,
            _ => field_max,
        }
    }

    /// The values that a directive takes, in words.
    pub(crate) fn range(&self, directive: Directive) -> String {
        match (directive, self.largest(directive)) {
            (Directive::AccumOffset, largest) => {
                format!("a multiple of {ACCUM_GRANULE} from {ACCUM_GRANULE} to {largest}")
            }
            (_, 1) => "0 or 1".to_owned(),
            (_, largest) => format!("from 0 to {largest}"),
        }
    }

    /// Checks one directive's value against its field and the other directives.
    pub(crate) fn admit(&self, directive: Directive, value: i64) -> Result<(), PackError> {
        let fits = |&value: &u32| {
            directive.exists_on(self.target().processor)
                && value <= self.largest(directive)
                && (directive != Directive::AccumOffset || value > 0 && value.is_multiple_of(ACCUM_GRANULE))
        };
        let value = u32::try_from(value).ok().filter(fits).ok_or_else(|| self.misfit(directive, value))?;
        self.contradiction(directive, value).map_or(Ok(()), |(refusal, why)| {
            Err(PackError { directive, refusal, message: format!("`{directive}` is {value}, but {why}") })
        })
    }

    fn misfit(&self, directive: Directive, value: i64) -> PackError {
        let processor = self.target().processor;
        if directive.exists_on(processor) {
            let message = format!("`{directive}` must be {} on {}, not {value}", self.range(directive), processor.name);
            return PackError { directive, refusal: Refusal::OutOfRange, message };
        }
        let others = list(Processor::runs(|other| directive.exists_on(other)), "and");
        let instead = directive.twin_on(processor).map(|twin| format!(", and `{twin}` takes its place here"));
        let message = format!("{} has no `{directive}`; it exists on {others}", processor.name);
        PackError { directive, refusal: Refusal::Unavailable, message: message + &instead.unwrap_or_default() }
    }

    fn contradiction(&self, directive: Directive, value: u32) -> Option<(Refusal, String)> {
        use Directive::*;
        // A neighbour that is out of range has its own error.
        let valid = |other| self.written(other).filter(|&value| value <= self.largest(other));
        match directive {
            ReserveXnackMask if value != self.default(directive) => {
                Some((Refusal::OutOfRange, format!("`{}` needs {}", self.target(), self.default(directive))))
            }
            UserSgprCount if value < self.enabled_user_sgprs() => {
                Some((Refusal::OutOfRange, format!("the enabled user SGPRs take {}", self.enabled_user_sgprs())))
            }
            AccumOffset => {
                let vgprs = valid(NextFreeVgpr)?.max(1).next_multiple_of(ACCUM_GRANULE);
                (value > vgprs)
                    .then(|| (Refusal::Contradicts(NextFreeVgpr), format!("only {vgprs} VGPRs are allocated")))
            }
            UserSgprKernargPreloadLength if value > 0 => {
                let size = valid(KernargSize).filter(|&size| size > 0)?;
                let end = u64::from(value + valid(UserSgprKernargPreloadOffset).unwrap_or(0)) * DWORD;
                let why = || format!("that reads up to byte {end} of {size} bytes of arguments");
                (end > size.into()).then(|| (Refusal::Contradicts(KernargSize), why()))
            }
            SharedVgprCount if value > 0 && valid(WavefrontSize32) == Some(1) => {
                Some((Refusal::Contradicts(WavefrontSize32), "wave32 has no shared VGPRs".to_owned()))
            }
            SharedVgprCount => {
                valid(NextFreeVgpr)?;
                let room = (self.largest(NextFreeVgpr) - self.encoded_vgprs()) / self.vgpr_block_size() / 2;
                (value > room)
                    .then(|| (Refusal::Contradicts(NextFreeVgpr), format!("the other VGPRs leave room for {room}")))
            }
            _ => None,
        }
    }
}
