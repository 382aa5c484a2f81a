//! The bits of an instruction, and the fields within them.

/// The longest instruction is an image access with 13 addresses.
pub const MAX_DWORDS: usize = 5;

/// An instruction's dwords. Bit 32 is the lowest of the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits([u32; MAX_DWORDS]);

/// Where a value lies: in up to three runs of bits, its lowest first. No run crosses into another dword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field([Run; 3]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    start: u8,
    width: u8,
}

pub const fn bits(start: u8, width: u8) -> Field {
    Field::NONE.then(start, width)
}

pub const fn bit(position: u8) -> Field {
    bits(position, 1)
}

impl Field {
    /// A field that this format lacks. It reads as 0.
    pub const NONE: Self = Self([Run { start: 0, width: 0 }; 3]);

    /// The same, with a run for the value's next bits.
    pub const fn then(mut self, start: u8, width: u8) -> Self {
        let mut free = 0;
        while self.0[free].width != 0 {
            free += 1;
        }
        self.0[free] = Run { start, width };
        self
    }

    /// The same field of an instruction that starts `distance` bits later.
    pub fn moved(self, distance: u8) -> Self {
        Self(self.0.map(|run| Run { start: run.start + distance, ..run }))
    }

    pub fn exists(self) -> bool {
        self.0[0].width != 0
    }

    pub fn width(self) -> u8 {
        self.0[0].width + self.0[1].width + self.0[2].width
    }

    /// The largest value that fits.
    pub fn max(self) -> u32 {
        ones(self.width())
    }

    /// This field of a lone word.
    pub fn of(self, word: u32) -> u32 {
        Bits::from_dword(word).get(self)
    }

    /// A lone word with this field replaced.
    pub fn put(self, word: u32, value: u32) -> u32 {
        let mut bits = Bits::from_dword(word);
        bits.set(self, value);
        bits.dword(0)
    }

    /// Whether it has more than its first run. Few fields do.
    #[inline(always)]
    fn is_split(self) -> bool {
        self.0[1].width != 0
    }
}

fn ones(width: u8) -> u32 {
    ((1u64 << width) - 1) as u32
}

impl Bits {
    pub fn from_dword(dword: u32) -> Self {
        Self([dword, 0, 0, 0, 0])
    }

    /// The whole dwords at the start of `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (dwords, _) = bytes.as_chunks();
        Self(std::array::from_fn(|index| dwords.get(index).copied().map_or(0, u32::from_le_bytes)))
    }

    pub fn to_bytes(self) -> [[u8; 4]; MAX_DWORDS] {
        self.0.map(u32::to_le_bytes)
    }

    pub fn dword(&self, index: usize) -> u32 {
        self.0[index]
    }

    pub fn set_dword(&mut self, index: usize, dword: u32) {
        self.0[index] = dword;
    }

    /// Clears all but the first `dwords`.
    pub fn truncate(&mut self, dwords: usize) {
        self.0[dwords..].fill(0);
    }

    #[inline(always)]
    pub fn get(&self, field: Field) -> u32 {
        if field.is_split() { self.get_split(field) } else { self.get_run(field.0[0]) }
    }

    #[inline(always)]
    fn get_run(&self, Run { start, width }: Run) -> u32 {
        self.0[usize::from(start / 32)] >> (start % 32) & ones(width)
    }

    #[inline(never)]
    fn get_split(&self, field: Field) -> u32 {
        field.0.iter().rev().fold(0, |value, &run| value.unbounded_shl(run.width.into()) | self.get_run(run))
    }

    pub fn get_signed(&self, field: Field) -> i32 {
        let unused = 32 - field.width();
        ((self.get(field) << unused) as i32) >> unused
    }

    #[inline(always)]
    pub fn is_set(&self, field: Field) -> bool {
        field.exists() && self.get(field) != 0
    }

    /// Stores as many of the value's low bits as the field holds.
    #[inline(always)]
    pub fn set(&mut self, field: Field, value: u32) {
        if field.is_split() { self.set_split(field, value) } else { self.set_run(field.0[0], value) }
    }

    #[inline(always)]
    fn set_run(&mut self, Run { start, width }: Run, value: u32) {
        let (dword, shift) = (&mut self.0[usize::from(start / 32)], start % 32);
        *dword = *dword & !(ones(width) << shift) | (value & ones(width)) << shift;
    }

    #[inline(never)]
    fn set_split(&mut self, field: Field, mut value: u32) {
        for run in field.0 {
            self.set_run(run, value);
            value = value.unbounded_shr(run.width.into());
        }
    }
}
