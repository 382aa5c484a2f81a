//! A function's instructions. Unrolled code repeats itself, so each distinct encoding is decoded and kept once.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Function;
use super::walk::WORD;
use crate::isa::{Class, File, Instruction, NamedRegister, Register};

/// Nodes are named by their indices, which rise with their offsets.
pub struct Decoded<'a> {
    pub function: Function<'a>,
    pub nodes: Vec<Node>,
    pub encodings: Vec<Encoding>,
    /// The lowest offset that a wave may reach, and at which no instruction of this processor starts.
    pub undecoded: Option<usize>,
    registers: Vec<NamedRegister>,
}

/// An instruction in its place.
#[derive(Clone, Copy)]
pub struct Node {
    offset: u32,
    encoding: u32,
}

/// An instruction, wherever it stands.
#[derive(Clone)]
pub struct Encoding {
    pub instruction: Instruction,
    /// The lowest of its nodes'.
    pub first_offset: u32,
    /// Where its registers lie in those of the function. Its operands name the first `named` of them.
    first_register: u32,
    named: u8,
    used: u8,
}

/// Adds nodes, in any order.
pub(super) struct Decoder<'a> {
    pub decoded: Decoded<'a>,
    /// Encodings by their only word, or else by their first two. Of those that start alike, the latest is kept.
    short: FxHashMap<u32, u32>,
    long: FxHashMap<[u32; 2], u32>,
}

impl Node {
    #[inline]
    pub fn offset(self) -> usize {
        self.offset as usize
    }

    /// An index into [`Decoded::encodings`], and into each table that [`Decoded::tabulate`] makes.
    #[inline]
    pub fn encoding(self) -> usize {
        self.encoding as usize
    }
}

impl Encoding {
    #[inline]
    fn registers(&self) -> Range<usize> {
        self.first_register as usize..self.first_register as usize + usize::from(self.used)
    }
}

impl Decoded<'_> {
    #[inline]
    pub fn instruction(&self, node: usize) -> &Instruction {
        &self.encoding(node).instruction
    }

    #[inline]
    pub fn offset(&self, node: usize) -> usize {
        self.nodes[node].offset()
    }

    #[inline]
    pub fn end(&self, node: usize) -> usize {
        self.offset(node) + self.instruction(node).size()
    }

    /// The registers of a node's operands, then those that it uses without naming them.
    #[inline]
    pub fn registers(&self, node: usize) -> &[NamedRegister] {
        self.registers_of(self.encoding(node))
    }

    /// Those of [`Decoded::registers`] that operands name.
    #[inline]
    pub fn named_registers(&self, node: usize) -> &[NamedRegister] {
        self.named_registers_of(self.encoding(node))
    }

    #[inline]
    pub fn registers_of(&self, encoding: &Encoding) -> &[NamedRegister] {
        &self.registers[encoding.registers()]
    }

    #[inline]
    pub fn named_registers_of(&self, encoding: &Encoding) -> &[NamedRegister] {
        &self.registers_of(encoding)[..encoding.named.into()]
    }

    /// Works something out once for each encoding.
    pub fn tabulate<T>(&self, mut entry: impl FnMut(&Instruction, &[NamedRegister]) -> T) -> Vec<T> {
        self.encodings.iter().map(|encoding| entry(&encoding.instruction, self.registers_of(encoding))).collect()
    }

    pub fn has_instruction(&self, is_wanted: impl Fn(&Instruction) -> bool) -> bool {
        self.encodings.iter().any(|encoding| is_wanted(&encoding.instruction))
    }

    pub fn node_at(&self, offset: usize) -> Option<usize> {
        self.nodes.binary_search_by_key(&offset, |node| node.offset()).ok()
    }

    /// The index in the section of the relocation that fills in a part of a node.
    pub fn relocation(&self, node: usize) -> Option<usize> {
        let relocations = &self.function.section.relocations;
        let index = relocations.partition_point(|it| (it.offset as usize) < self.offset(node));
        relocations.get(index).filter(|it| (it.offset as usize) < self.end(node)).map(|_| index)
    }

    /// Gives a node an encoding of its own, whose operands stand for other registers.
    pub fn rename_registers(&mut self, node: usize, registers: impl IntoIterator<Item = Register>) {
        let shared = self.encoding(node).clone();
        let first = self.registers.len();
        self.registers.extend_from_within(shared.registers());
        self.registers[first..].iter_mut().zip(registers).for_each(|(used, register)| used.register = register);
        self.nodes[node].encoding = self.encodings.len() as u32;
        self.encodings.push(Encoding { first_offset: self.nodes[node].offset, first_register: first as u32, ..shared });
    }

    #[inline]
    fn encoding(&self, node: usize) -> &Encoding {
        &self.encodings[self.nodes[node].encoding()]
    }
}

impl<'a> Decoder<'a> {
    pub fn new(function: Function<'a>) -> Self {
        // Room that is never written costs nothing, while growing would copy.
        let words = (function.end - function.start) / WORD;
        let distinct = words.min(1 << 13);
        let decoded = Decoded {
            function,
            nodes: Vec::with_capacity(words),
            encodings: Vec::with_capacity(distinct),
            undecoded: None,
            registers: Vec::with_capacity(4 * distinct),
        };
        let (short, long) = Default::default();
        let mut decoder = Self { decoded, short, long };
        decoder.short.reserve(distinct / 8);
        decoder.long.reserve(distinct / 8);
        decoder
    }

    /// `None` if no instruction starts there.
    #[inline]
    pub fn add(&mut self, offset: usize) -> Option<&Instruction> {
        let Some(index) = self.known(offset).or_else(|| self.decode(offset)) else {
            self.decoded.undecoded = Some(self.decoded.undecoded.map_or(offset, |lowest| lowest.min(offset)));
            return None;
        };
        self.decoded.nodes.push(Node { offset: offset as u32, encoding: index });
        let encoding = &mut self.decoded.encodings[index as usize];
        encoding.first_offset = encoding.first_offset.min(offset as u32);
        Some(&encoding.instruction)
    }

    pub fn finish(mut self) -> Decoded<'a> {
        self.decoded.nodes.sort_by_key(|node| node.offset);
        self.decoded
    }

    fn words(&self, offset: usize) -> &'a [[u8; WORD]] {
        let Function { section, end, .. } = self.decoded.function;
        section.bytes[offset..end].as_chunks().0
    }

    #[inline]
    fn known(&self, offset: usize) -> Option<u32> {
        let words = self.words(offset);
        let word = |index: usize| words.get(index).copied().map(u32::from_le_bytes);
        if let Some(&index) = self.short.get(&word(0)?) {
            return Some(index);
        }
        let index = *self.long.get(&[word(0)?, word(1)?])?;
        let instruction = &self.decoded.encodings[index as usize].instruction;
        (instruction.size() == 2 * WORD || words.as_flattened().starts_with(&instruction.bytes())).then_some(index)
    }

    fn decode(&mut self, offset: usize) -> Option<u32> {
        let (words, Decoded { function, encodings, registers, .. }) = (self.words(offset), &mut self.decoded);
        let first = registers.len();
        let instruction = function.decode_into(offset, registers)?;
        let named = (registers.len() - first) as u8;
        for (register, access) in instruction.implicit_registers() {
            registers.push(NamedRegister { register, access, is_lane_mask: register.file == File::Vcc });
        }
        let (index, used) = (encodings.len() as u32, (registers.len() - first) as u8);
        encodings.push(Encoding {
            instruction,
            first_offset: offset as u32,
            first_register: first as u32,
            named,
            used,
        });
        let word = |index: usize| u32::from_le_bytes(words[index]);
        match instruction.size() {
            WORD => self.short.insert(word(0), index),
            // Before a matrix instruction, the same words would be the start of that.
            _ if instruction.class() == Class::MatrixScale => None,
            _ => self.long.insert([word(0), word(1)], index),
        };
        Some(index)
    }
}
