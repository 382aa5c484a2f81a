//! Which bytes belong to which kernel or function.

use super::WORD;
use crate::image::{Address, Image, Section, SymbolKind};
use crate::isa::{Class, Instruction, Isa, NamedRegister};
use crate::spec::padding::NO_OPERATION;
use crate::spec::processor::Features;
use crate::spec::target::Target;

/// The code from an entry point on. Offsets count from the start of its section.
#[derive(Clone, Copy)]
pub struct Function<'a> {
    pub section: &'a Section,
    pub start: usize,
    pub end: usize,
    /// Whether its symbol states its size.
    is_sized: bool,
    /// For the wave size that it runs in.
    isa: Isa,
    /// For the other wave size, if the processor has two.
    other_isa: Option<Isa>,
}

/// The places at which one function ends and something else starts.
pub struct Functions<'a> {
    image: &'a Image,
    target: Target,
    /// By address, each with the size that its symbol states, or 0.
    starts: Vec<(Address, u64)>,
}

impl<'a> Functions<'a> {
    /// Symbols of functions and data are boundaries, and so is each of `entries`, whatever its symbol is.
    pub fn new(image: &'a Image, target: Target, entries: impl IntoIterator<Item = Address>) -> Self {
        let typed = image.symbols.iter().filter(|it| matches!(it.kind, SymbolKind::Function | SymbolKind::Object));
        let typed = typed.filter_map(|symbol| Some((symbol.address()?, symbol.size)));
        let mut starts: Vec<_> = typed.chain(entries.into_iter().map(|entry| (entry, 0))).collect();
        starts.sort_unstable();
        Self { image, target, starts }
    }

    /// The function at an entry. It runs for its stated size, or else up to the next boundary. `None` if it is empty.
    pub fn at(&self, entry: Address, wave64: bool) -> Option<Function<'a>> {
        let section = &self.image[entry.section];
        let (before, after) = self.starts.split_at(self.starts.partition_point(|&(start, _)| start <= entry));
        let stated = before.last().filter(|&&(start, size)| start == entry && size > 0);
        let stated = stated.map(|&(_, size)| entry.offset.saturating_add(size));
        let next = after.first().filter(|(start, _)| start.section == entry.section).map(|(start, _)| start.offset);
        let end = stated.into_iter().chain(next).fold(section.bytes.len() as u64, u64::min);
        let is_code = section.is_executable() && entry.offset < end;
        let isa = Isa::new(&self.target);
        let (isa, other_isa) = match self.target.has(Features::WAVE32 | Features::WAVE64) {
            true => (isa.with_wave64(wave64), Some(isa.with_wave64(!wave64))),
            false => (isa, None),
        };
        is_code.then_some(Function {
            section,
            start: entry.offset as usize,
            end: end as usize,
            is_sized: stated.is_some(),
            isa,
            other_isa,
        })
    }
}

impl Function<'_> {
    /// The bytes of its code. Unless its size is stated, that is without the padding before whatever follows it.
    pub fn size(&self) -> usize {
        let words = (self.start..self.end).step_by(WORD).rev();
        let padding = words.take_while(|&offset| !self.is_sized && self.is_padding(offset)).last();
        padding.unwrap_or(self.end) - self.start
    }

    /// Whether a word is one that fills the space between functions: zeros, `s_nop 0` or `s_code_end`.
    pub fn is_padding(&self, offset: usize) -> bool {
        self.is_filler(offset)
            || self.section.bytes[offset..].starts_with(&NO_OPERATION.to_le_bytes())
            || self.decode(offset).is_some_and(|instruction| instruction.class() == Class::Illegal)
    }

    /// `None` if no instruction of the function starts with these bytes.
    pub fn decode(&self, offset: usize) -> Option<Instruction> {
        self.decode_into(offset, &mut Vec::new())
    }

    /// As [`Function::decode`], and appends to `registers` those that its operands name.
    pub(super) fn decode_into(&self, offset: usize, registers: &mut Vec<NamedRegister>) -> Option<Instruction> {
        let (bytes, before) = (self.section.bytes.get(offset..self.end)?, registers.len());
        let mut decode = |isa: Isa| {
            let instruction = isa.decode_with(bytes, |register| registers.push(register));
            if instruction.is_none() {
                registers.truncate(before);
            }
            instruction
        };
        decode(self.isa).or_else(|| decode(self.other_isa?))
    }

    /// Whether one of its instructions exists only in the wave size that it does not run in.
    pub fn is_for_other_wave_size(&self, instruction: &Instruction) -> bool {
        instruction.isa() != self.isa
    }
}
