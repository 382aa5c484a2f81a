//! The findings that a project has accepted, and which of today's they stand for.

use std::collections::BTreeMap;

/// What tells a finding from others, wherever its line has moved.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Identity {
    pub rule: String,
    #[cfg_attr(feature = "cli", serde(default, skip_serializing_if = "String::is_empty"))]
    pub kernel: String,
    pub message: String,
    /// The line of source, or a binary's instruction.
    #[cfg_attr(feature = "cli", serde(default, skip_serializing_if = "String::is_empty"))]
    pub code: String,
    /// The macro calls that lead there, innermost first.
    #[cfg_attr(feature = "cli", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub calls: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Fingerprint {
    #[cfg_attr(feature = "cli", serde(flatten))]
    pub identity: Identity,
    /// The next line or instruction. It only decides which of several equal findings is the new one.
    #[cfg_attr(feature = "cli", serde(default, skip_serializing_if = "String::is_empty"))]
    pub next: String,
}

/// The findings of one source or code object, each with the number of its copies.
pub type Counts = BTreeMap<Fingerprint, u32>;

/// The findings that are not to be reported.
#[derive(Clone, Debug)]
pub enum Accepted {
    Recorded(Counts),
    All,
}

/// What became of the lints' findings under a baseline.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Hidden or not.
    pub found: Counts,
    pub hidden: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    Recorded,
    New,
    /// It equals a recorded finding, but there are more copies than were recorded.
    Surplus,
}

impl Accepted {
    /// Pairs findings with recorded ones, each of which hides at most one.
    pub fn matches(&self, found: &[Fingerprint]) -> Vec<Match> {
        let Self::Recorded(recorded) = self else { return vec![Match::Recorded; found.len()] };
        let mut unused: BTreeMap<_, _> = recorded.iter().map(|(it, &count)| (it, u64::from(count))).collect();
        let is_in_place: Vec<bool> = found.iter().map(|it| unused.get_mut(it).is_some_and(take_one)).collect();
        let mut movable = BTreeMap::<&Identity, u64>::new();
        for (fingerprint, count) in unused {
            *movable.entry(&fingerprint.identity).or_default() += count;
        }
        let judge = |(found, is_in_place): (&Fingerprint, bool)| {
            if is_in_place {
                return Match::Recorded;
            }
            match movable.get_mut(&found.identity).map(take_one) {
                Some(true) => Match::Recorded,
                Some(false) => Match::Surplus,
                None => Match::New,
            }
        };
        found.iter().zip(is_in_place).map(judge).collect()
    }
}

fn take_one(count: &mut u64) -> bool {
    let had_one = *count > 0;
    *count -= u64::from(had_one);
    had_one
}
