//! A set of registers of any file, as a fixed row of bits.

use std::ops::Range;

use crate::isa::{File, Register};

/// The bits of each file that an analysis follows.
const fn bits_of(file: File) -> Range<usize> {
    match file {
        File::Sgpr => 0..106,
        File::Vcc | File::Vccz => 106..108,
        File::Ttmp => 108..124,
        File::M0 => 124..125,
        File::Scc => 125..126,
        File::Exec | File::Execz => 126..128,
        File::FlatScratch => 128..130,
        File::Vgpr => 192..1216,
        File::Agpr => 1216..1472,
        _ => 0..0,
    }
}

const WORDS: usize = bits_of(File::Agpr).end / 64;

/// Constants such as `null` are in no set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegisterSet([u64; WORDS]);

/// The words that a register has bits in, each with those bits.
#[inline]
fn masks(register: Register) -> [(usize, u64); 2] {
    let file = bits_of(register.file);
    let first = (file.start + usize::from(register.first)).min(file.end);
    let count = usize::from(register.count).min(file.end - first).min(64);
    let mask = ((1_u128 << count) - 1) << (first % 64);
    [((first / 64).min(WORDS - 1), mask as u64), ((first / 64 + 1).min(WORDS - 1), (mask >> 64) as u64)]
}

impl RegisterSet {
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline]
    pub fn insert(&mut self, register: Register) {
        masks(register).into_iter().for_each(|(word, mask)| self.0[word] |= mask);
    }

    #[inline]
    pub fn remove(&mut self, register: Register) {
        masks(register).into_iter().for_each(|(word, mask)| self.0[word] &= !mask);
    }

    /// Whether it has any part of a register.
    #[inline]
    pub fn overlaps(&self, register: Register) -> bool {
        masks(register).into_iter().any(|(word, mask)| self.0[word] & mask != 0)
    }

    /// Whether it has every part of a register.
    #[inline]
    pub fn contains(&self, register: Register) -> bool {
        masks(register).into_iter().all(|(word, mask)| self.0[word] & mask == mask)
    }

    /// Adds another set, and tells whether that changed it.
    pub fn union(&mut self, other: &Self) -> bool {
        self.combine(other, |own, other| own | other)
    }

    /// Keeps what another set has too, and tells whether that changed it.
    pub fn intersect(&mut self, other: &Self) -> bool {
        self.combine(other, |own, other| own & other)
    }

    pub fn subtract(&mut self, other: &Self) {
        self.combine(other, |own, other| own & !other);
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The number of its VGPRs, AGPRs or SGPRs.
    pub fn count(&self, file: File) -> u32 {
        let bits = bits_of(file);
        let words = self.0[bits.start / 64..bits.end.div_ceil(64)].iter().zip((bits.start..).step_by(64));
        words.map(|(word, first)| (word << (first + 64).saturating_sub(bits.end)).count_ones()).sum()
    }

    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> bool {
        let before = *self;
        self.0 = std::array::from_fn(|word| operation(before.0[word], other.0[word]));
        *self != before
    }
}
