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

pub const SCALAR_BITS: usize = bits_of(File::FlatScratch).end;

/// The bits of a scalar register, by which other tables may go too. Any other register has none.
pub fn scalar_bits(register: Register) -> Range<usize> {
    let file = bits_of(register.file);
    let clamped = |index: u16| (file.start + usize::from(index)).min(file.end).min(SCALAR_BITS);
    clamped(register.first)..clamped(register.indices().end)
}

/// One more than the files fill, so that every register lies within two words.
const WORDS: usize = bits_of(File::Agpr).end / 64 + 1;

/// Constants such as `null` are in no set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegisterSet([u64; WORDS]);

/// Where a register lies in the row. Analyses that pass an instruction many times keep it.
#[derive(Clone, Copy)]
pub struct Place {
    word: u8,
    shift: u8,
    /// A bit for each dword of the register.
    dwords: u32,
}

impl From<Register> for Place {
    #[inline(always)]
    fn from(register: Register) -> Self {
        let file = bits_of(register.file);
        let first = file.start + usize::from(register.first);
        let count = usize::from(register.count).min(file.end.saturating_sub(first));
        Self { word: (first / 64) as u8, shift: (first % 64) as u8, dwords: !u32::MAX.unbounded_shl(count as u32) }
    }
}

impl Place {
    pub fn has_width_of(self, other: Self) -> bool {
        self.dwords == other.dwords
    }

    #[inline(always)]
    fn word(self) -> usize {
        usize::from(self.word).min(WORDS - 2)
    }

    /// The bits of some dwords in its word, and in the next.
    #[inline(always)]
    fn masks(self, dwords: u32) -> [u64; 2] {
        let dwords = u64::from(dwords & self.dwords);
        [dwords << self.shift, dwords >> 1 >> (63 - self.shift)]
    }
}

/// No operand has more than 32 dwords, and none after those counts.
impl RegisterSet {
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline(always)]
    pub fn insert(&mut self, register: impl Into<Place>) {
        self.insert_dwords(register.into(), u32::MAX);
    }

    /// `dwords` has a bit for each dword of the register, from its first.
    #[inline(always)]
    pub fn insert_dwords(&mut self, place: Place, dwords: u32) {
        let [low, high] = place.masks(dwords);
        self.0[place.word()] |= low;
        self.0[place.word() + 1] |= high;
    }

    #[inline(always)]
    pub fn remove(&mut self, register: impl Into<Place>) {
        let place = register.into();
        let [low, high] = place.masks(u32::MAX);
        self.0[place.word()] &= !low;
        self.0[place.word() + 1] &= !high;
    }

    /// A bit for each dword of a register that it has.
    #[inline(always)]
    pub fn dwords(&self, place: Place) -> u32 {
        let (low, high) = (self.0[place.word()], self.0[place.word() + 1]);
        (low >> place.shift | high << 1 << (63 - place.shift)) as u32 & place.dwords
    }

    /// Whether it has any part of a register.
    #[inline(always)]
    pub fn overlaps(&self, register: impl Into<Place>) -> bool {
        self.dwords(register.into()) != 0
    }

    /// Whether it has every part of a register.
    #[inline(always)]
    pub fn contains(&self, register: impl Into<Place>) -> bool {
        let place = register.into();
        self.dwords(place) == place.dwords
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).fold(0, |common, (own, other)| common | own & other) != 0
    }

    #[inline]
    pub(super) fn has_bit(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    /// Adds another set, and tells whether that changed it.
    pub fn union(&mut self, other: &Self) -> bool {
        self.combine(other, |own, other| own | other)
    }

    /// Keeps what another set has too, and tells whether that changed it.
    pub fn intersect(&mut self, other: &Self) -> bool {
        self.combine(other, |own, other| own & other)
    }

    pub fn subtract(&mut self, other: &Self) -> &Self {
        self.combine(other, |own, other| own & !other);
        self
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
        let mut changes = 0;
        for (own, &other) in self.0.iter_mut().zip(&other.0) {
            let combined = operation(*own, other);
            changes |= combined ^ *own;
            *own = combined;
        }
        changes != 0
    }
}
