//! The bytes and symbols of a source whose code is given as data. They are kept only when an object is asked for.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::alias::Assignment;
use super::engine::Expander;
use super::interrupt::Step;
use super::symbols::{Binding, Definition, Linkage, SymbolId};
use super::usage::Marks;
use super::value::{Unknown, Value};
use crate::diagnostic::{Diagnostic, Fault, quoted};
use crate::source::Span;
use crate::spec::encoding::NO_OPERATION;
use crate::syntax::Input;

#[derive(Clone, Debug, Default)]
pub struct Image {
    pub sections: Vec<ImageSection>,
    pub symbols: Vec<ImageSymbol>,
}

#[derive(Clone, Debug)]
pub struct ImageSection {
    pub name: String,
    pub access: Access,
    pub alignment: u64,
    pub bytes: Vec<u8>,
}

/// In the order of a loadable file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Read,
    Execute,
    Write,
    Unloaded,
}

#[derive(Clone, Debug)]
pub struct ImageSymbol {
    pub name: Vec<u8>,
    pub site: Site,
    pub size: u64,
    pub kind: SymbolKind,
    pub linkage: Linkage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// A section, and an offset in it.
    In(usize, u64),
    Absolute(u64),
    Undefined,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SymbolKind {
    #[default]
    Label,
    Function,
    Object,
}

/// What the pass has kept so far.
#[derive(Default)]
pub struct Recording {
    bytes: FxHashMap<usize, Vec<u8>>,
    /// Only for the sections whose flags were given.
    access: FxHashMap<usize, Access>,
    late_values: Vec<LateValue>,
    pub kinds: FxHashMap<SymbolId, SymbolKind>,
    pub assignments: FxHashMap<SymbolId, Assignment>,
    /// The first thing that no object of ours can hold.
    obstacle: Option<Diagnostic>,
}

struct LateValue {
    section: usize,
    bytes: Range<usize>,
    value: Definition,
    span: Span,
}

/// How often data is in memory, at most, on its way into the object.
const COPIES: usize = 4;

const UNKNOWN_OFFSET: &str = "the size or place of this data is not known where it stands";

fn obstacle(span: Span, message: impl Into<String>) -> Diagnostic {
    Fault::NeedsAssembler
        .at(span, message)
        .help("write the source out with `--emit asm`, and build that with clang or llvm-mc")
        .help("or build the code as it is, and add descriptors and metadata with `amdhsa patch OBJECT --from SOURCE`")
}

impl Expander<'_> {
    /// Puts `count` copies of `item` at the current offset. The caller moves the offset on.
    #[inline]
    pub fn record(&mut self, item: &[u8], count: Option<u64>, cause: Range<usize>) -> Step {
        if self.recording.is_none() { Ok(()) } else { self.record_now(item, count, cause) }
    }

    fn record_now(&mut self, item: &[u8], count: Option<u64>, cause: Range<usize>) -> Step {
        let Some((offset, count)) = self.sections.place().offset().zip(count) else {
            self.refuse_object(cause, UNKNOWN_OFFSET);
            return Ok(());
        };
        self.spend((item.len() * COPIES).saturating_mul(count as usize), cause)?;
        if let Some(recording) = self.recording.as_mut().filter(|_| count > 0 && !item.is_empty()) {
            let bytes = recording.bytes.entry(self.sections.current()).or_default();
            bytes.resize(offset as usize, 0);
            (0..count).for_each(|_| bytes.extend_from_slice(item));
        }
        Ok(())
    }

    /// Records an integer of `size` bytes, whose value may come later.
    #[inline]
    pub fn record_integer(&mut self, value: Definition, size: u8, cause: Range<usize>) -> Step {
        if let Definition::Known(Value::Integer(value)) = value {
            return self.record(&value.to_le_bytes()[..size.into()], Some(1), cause);
        }
        if self.recording.is_some() {
            self.record(&[0], Some(size.into()), cause.clone())?;
            self.spend(size_of::<LateValue>(), cause.clone())?;
            let (section, span) = (self.sections.current(), self.span(cause));
            if let Some((recording, offset)) = self.recording.as_mut().zip(self.sections.place().offset()) {
                let bytes = offset as usize..offset as usize + usize::from(size);
                recording.late_values.push(LateValue { section, bytes, value, span });
            }
        }
        Ok(())
    }

    /// The padding of an alignment. Code is padded with `s_nop 0` unless a fill is given.
    pub fn record_padding(&mut self, alignment: u64, most: u64, fill: Option<&[u8]>, cause: Range<usize>) -> Step {
        let Some(offset) = self.sections.place().offset().filter(|_| self.recording.is_some()) else { return Ok(()) };
        self.afford(alignment as usize * COPIES, cause.clone())?;
        let size = Some(offset.wrapping_neg() % alignment).filter(|&size| size <= most).unwrap_or(0);
        let item = fill.unwrap_or(if self.sections.is_executable() { &NO_OPERATION } else { &[0] });
        let (count, odd) = (size as usize / item.len(), size as usize % item.len());
        if odd > 0 && fill.is_some() {
            let message = format!("{size} bytes of padding cannot be made of values of {} bytes", item.len());
            return Err(Fault::OutOfRange.at(self.span(cause), message).into());
        }
        self.record(&[vec![0; odd], item.repeat(count)].concat(), Some(1), cause)
    }

    /// `words` are the operands of `.section` after the name.
    pub fn record_section(&mut self, flags: &[u8], words: &[&[u8]], cause: Range<usize>) {
        let has = |flag, word: &str| flags.contains(&flag) || words.contains(&word.as_bytes());
        if has(b'G', "comdat") || has(b'T', "tls") || flags.iter().any(u8::is_ascii_digit) {
            self.refuse_object(cause, "an object written here cannot hold a section with these flags");
        }
        let access = match () {
            _ if has(b'w', "write") => Access::Write,
            _ if has(b'a', "alloc") => Access::Read,
            _ => return,
        };
        let section = self.sections.current();
        self.recording.as_mut().map(|recording| recording.access.entry(section).or_insert(access));
    }

    /// Of the directives that are passed over, these would change an object by more than its debug information.
    pub fn record_ignored(&mut self, statement: Input) {
        const NEEDED: [&str; 8] =
            [".amdgpu_info", ".comm", ".common", ".lcomm", ".reloc", ".amdgpu_lds", ".symver", ".weakref"];
        let word = statement.slice(statement.peek());
        if self.recording.is_some() && NEEDED.iter().any(|name| name.as_bytes().eq_ignore_ascii_case(word)) {
            self.refuse_object(statement.range(), &format!("{} needs a full assembler", quoted(word)));
        }
    }

    fn refuse_object(&mut self, cause: Range<usize>, message: &str) {
        if self.recording.as_ref().is_some_and(|recording| recording.obstacle.is_none()) {
            let fault = obstacle(self.span(cause), message);
            self.recording.as_mut().map(|recording| recording.obstacle.insert(fault));
        }
    }

    /// Turns the recording into the outline's image, or reports why there can be none.
    #[inline(never)]
    pub fn settle_image(&mut self) {
        let Some(mut recording) = self.recording.take().filter(|_| self.report.errors() == 0) else { return };
        let instruction = self.regions.first(Marks::INSTRUCTION).map(|span| {
            obstacle(span, "instructions are not encoded here, so an object can hold only code that is given as data")
        });
        if let Some(fault) = instruction.or(recording.obstacle.take()) {
            return self.report.push(fault);
        }
        for late in std::mem::take(&mut recording.late_values) {
            let (size, span) = (late.bytes.len(), late.span);
            let fault = match self.symbols.resolve(late.value).and_then(Value::integer) {
                Ok(value) if let Some(message) = super::data::misfit(value, size as u8) => {
                    Some(Fault::OutOfRange.at(span, message))
                }
                Ok(value) => {
                    recording.bytes.entry(late.section).or_default()[late.bytes]
                        .copy_from_slice(&value.to_le_bytes()[..size]);
                    None
                }
                Err(Unknown::Address) => Some(obstacle(span, "this value is an address, and needs a relocation")),
                Err(unknown) => self.explain(unknown, span),
            };
            fault.into_iter().for_each(|fault| self.report.push(fault));
        }
        let sections = self.image_sections(&mut recording);
        let symbols = self.image_symbols(&mut recording);
        match sections {
            Some(sections) => self.found.outline.image = Some(Image { sections, symbols }),
            None => self.report.push(obstacle(Span::default(), "an object written here cannot hold subsections")),
        }
    }

    fn image_sections(&self, recording: &mut Recording) -> Option<Vec<ImageSection>> {
        let sections = self.sections.iter().enumerate().map(|(index, section)| {
            let is_named = |prefix: &str| {
                section.name.strip_prefix(prefix).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            let access = match recording.access.get(&index) {
                _ if section.executable => Access::Execute,
                _ if is_named(".data") || is_named(".bss") => Access::Write,
                Some(&access) => access,
                None if is_named(".rodata") => Access::Read,
                None => Access::Unloaded,
            };
            let mut bytes = recording.bytes.remove(&index).unwrap_or_default();
            bytes.resize(section.size()? as usize, 0);
            Some(ImageSection { name: section.name.clone(), access, alignment: section.alignment, bytes })
        });
        sections.collect()
    }

    /// Labels, and constants that are made visible.
    fn image_symbols(&mut self, recording: &mut Recording) -> Vec<ImageSymbol> {
        let (mut symbols, mut known) = (Vec::new(), FxHashMap::default());
        for id in self.symbols.ids() {
            let linkage = self.symbols[id].linkage;
            let is_local = linkage.binding == Binding::Local;
            let is_temporary = is_local && self.symbols.name(id).starts_with(b".L");
            let site = match self.symbols.resolve_symbol(id) {
                _ if is_temporary && self.symbols[id].kernel.is_none() => continue,
                Ok(Value::Address(address)) => Site::In(address.section as usize, address.offset as u64),
                Ok(Value::Integer(value) | Value::Distance(value)) if !is_local => Site::Absolute(value as u64),
                _ => continue,
            };
            let (kind, size) = self.kind_and_size(id, recording, &mut known);
            let name = self.symbols.name(id).to_vec();
            symbols.push(ImageSymbol { name, site, size, kind, linkage });
        }
        symbols
    }
}
