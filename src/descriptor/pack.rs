//! The bytes of a descriptor.

use super::{PackError, Settings};
use crate::spec::directive::{ACCUM_GRANULE, Directive};
use crate::spec::field::{Bits, DESCRIPTOR_SIZE, ENTRY_OFFSET, Field, Word};
use crate::spec::processor::{Features, SGPR_ENCODING_GRANULE};
use crate::spec::target::Target;

/// The 64 bytes from which the hardware starts a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Descriptor([u8; DESCRIPTOR_SIZE]);

impl From<[u8; DESCRIPTOR_SIZE]> for Descriptor {
    fn from(bytes: [u8; DESCRIPTOR_SIZE]) -> Self {
        Self(bytes)
    }
}

impl Descriptor {
    /// The bytes.
    pub fn bytes(&self) -> &[u8; DESCRIPTOR_SIZE] {
        &self.0
    }

    /// The distance in bytes from the descriptor to the kernel's code. It is 0 until the object is linked.
    pub fn entry_offset(&self) -> i64 {
        i64::from_le_bytes(std::array::from_fn(|index| self.0[ENTRY_OFFSET][index]))
    }

    /// The same descriptor for code at another distance.
    #[must_use]
    pub fn with_entry_offset(mut self, offset: i64) -> Self {
        self.0[ENTRY_OFFSET].copy_from_slice(&offset.to_le_bytes());
        self
    }

    pub(crate) fn word(&self, word: Word) -> u32 {
        self.0[word.bytes()].iter().rev().fold(0, |value, &byte| value << 8 | u32::from(byte))
    }

    pub(crate) fn field(&self, field: Field) -> u32 {
        field.extract(self.word(field.word))
    }

    pub(crate) fn set_field(&mut self, field: Field, value: u32) {
        // A short word has other bytes after it, which its fields do not reach.
        let bytes = &mut self.0[field.word.bytes().start..][..size_of::<u32>()];
        let word = u32::from_le_bytes(std::array::from_fn(|index| bytes[index]));
        bytes.copy_from_slice(&field.insert(word, value).to_le_bytes());
    }

    /// The bits that no directive accounts for on this target, word by word. The entry offset is not among them.
    pub(crate) fn stray_bits(&self, target: Target) -> Vec<Bits> {
        let (own, again) = (self.with_entry_offset(0), self.unpack(target).pack_valid());
        let stray = Self(std::array::from_fn(|index| own.0[index] ^ again.0[index]));
        let words =
            Word::ALL.iter().map(|&word| Bits { bytes: word.bytes(), word: Some(word), mask: stray.word(word) });
        let reserved =
            (0..DESCRIPTOR_SIZE).step_by(4).filter(|at| !Word::ALL.iter().any(|word| word.bytes().contains(at)));
        let reserved = reserved.map(|at| {
            let mask = u32::from_le_bytes(std::array::from_fn(|index| stray.0[at + index]));
            Bits { bytes: at..at + 4, word: None, mask }
        });
        words.chain(reserved).filter(|bits| bits.mask != 0).collect()
    }

    /// The stray bits but for the SGPR count. That is reserved from gfx10, and ROCm's compilers set it all the same.
    pub(crate) fn reserved_bits(&self, target: Target) -> Vec<Bits> {
        let mut cleared = *self;
        if let Some(field) =
            Directive::NextFreeSgpr.field(target.processor).filter(|_| target.has(Features::FIXED_SGPRS))
        {
            cleared.set_field(field, 0);
        }
        cleared.stray_bits(target)
    }

    /// The directives that give these bytes. Register counts come back rounded up to whole blocks.
    pub fn unpack(&self, target: Target) -> Settings {
        let mut settings = Settings::new(target);
        for directive in Directive::on(target.processor) {
            if let Some(field) = directive.field(target.processor) {
                settings.set(directive, self.field(field));
            }
        }
        // llvm-mc takes shared VGPRs in wave32, but only where that is the default and is not written.
        if settings.is_on(Directive::SharedVgprCount)
            && settings.default(Directive::WavefrontSize32) == 1
            && settings.wave_size() == 32
        {
            settings.unset(Directive::WavefrontSize32);
        }
        let blocks = |directive| settings.written(directive).map(|field| field + 1);
        let vgprs = blocks(Directive::NextFreeVgpr).unwrap_or(0) * settings.vgpr_block_size();
        let sgprs = blocks(Directive::NextFreeSgpr).unwrap_or(0) * SGPR_ENCODING_GRANULE;
        if let Some(blocks) = blocks(Directive::AccumOffset) {
            settings.set(Directive::AccumOffset, blocks * ACCUM_GRANULE);
        }
        settings.with(Directive::NextFreeVgpr, vgprs).with_total_sgprs(sgprs)
    }
}

impl Settings {
    /// The descriptor that llvm-mc 22 writes for these directives, with an entry offset of 0.
    pub fn pack(&self) -> Result<Descriptor, PackError> {
        self.validate()?;
        Ok(self.pack_valid())
    }

    /// Packs values that [`admit`](Self::admit) has passed.
    pub(crate) fn pack_valid(&self) -> Descriptor {
        let mut descriptor = Descriptor([0; DESCRIPTOR_SIZE]);
        let processor = self.target().processor;
        for directive in Directive::on(processor) {
            if let Some(field) = directive.field(processor) {
                descriptor.set_field(field, self.stored(directive));
            }
        }
        descriptor
    }

    /// What a directive's field holds.
    pub(crate) fn stored(&self, directive: Directive) -> u32 {
        match directive {
            Directive::NextFreeVgpr => self.encoded_vgprs() / self.vgpr_block_size() - 1,
            Directive::NextFreeSgpr if self.target().has(Features::FIXED_SGPRS) => 0,
            Directive::NextFreeSgpr => self.total_sgprs().max(1).div_ceil(SGPR_ENCODING_GRANULE) - 1,
            Directive::AccumOffset => (self.get(directive) / ACCUM_GRANULE).saturating_sub(1),
            _ => self.get(directive),
        }
    }

    /// Finds a count and reserves that add up to `total`, since the descriptor holds only their sum.
    fn with_total_sgprs(mut self, total: u32) -> Self {
        let processor = self.target().processor;
        if processor.has(Features::FIXED_SGPRS) {
            return self.with(Directive::NextFreeSgpr, processor.family.sgprs);
        }
        self.set(Directive::NextFreeSgpr, 0);
        // Preloaded SGPRs may leave no room for the default reserves.
        for reserve in [Directive::ReserveFlatScratch, Directive::ReserveVcc] {
            if self.total_sgprs() > total && reserve.exists_on(processor) {
                self.set(reserve, 0);
            }
        }
        let named = (total - self.reserved_sgprs()).min(self.largest(Directive::NextFreeSgpr));
        self.with(Directive::NextFreeSgpr, named)
    }
}
