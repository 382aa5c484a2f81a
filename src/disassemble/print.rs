//! Writes the pieces out, with labels and data between their statements.

use std::fmt::{self, Formatter};
use std::iter::Peekable;
use std::ops::Range;

use super::Source;
use super::pieces::{Content, GOT, Piece};
use super::statement::{Statement, one_line};
use crate::code::WORD;
use crate::image::{Address, Binding, Location, Section, SectionFlags, SectionKind, SymbolId, SymbolKind, Visibility};
use crate::module::Module;
use crate::output::listing::spelt;
use crate::spec::elf::NOTE_ALIGNMENT;
use crate::spec::padding::code_end;
use crate::spec::target::SUPPORT_FEATURES;

const WORDS_PER_LINE: usize = 4;
/// From this many zeros on, they are one `.zero`.
const SHORTEST_ZEROS: usize = 8;
const SHORTEST_STRING: usize = 4;

/// What has a place and no bytes. At one address, they come in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark<'a> {
    /// The end of a function.
    End(SymbolId),
    Symbol(SymbolId),
    Label(&'a str),
}

type Marks<'a> = Peekable<std::vec::IntoIter<(usize, Mark<'a>)>>;

impl fmt::Display for Source<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let modes = [("+wavefrontsize64", self.target.wave64), ("+real-true16", self.target.true16 == Some(true))];
        let modes = modes.into_iter().filter(|&(_, is_on)| is_on).map(|(name, _)| name.to_owned());
        let lacking = SUPPORT_FEATURES.into_iter().filter(|&(_, setting)| self.target.unsupported.contains(setting));
        let settings =
            self.target.id_settings().map(|(name, is_on)| format!("{}{name}", if is_on { '+' } else { '-' }));
        let features: Vec<_> = modes.chain(settings).chain(lacking.map(|(name, _)| format!("-{name}"))).collect();
        if !features.is_empty() {
            writeln!(out, "// -mattr={}", features.join(","))?;
        }
        out.write_str(&self.header)?;
        self.print_external_symbols(out)?;
        let mut marks = self.marks();
        let wanted = (0..self.pieces.len()).filter(|&index| self.statements[index].is_some());
        let mut wanted: Vec<_> = wanted.collect();
        wanted.sort_by_key(|&index| !self.image[self.pieces[index].section].is_executable());
        for in_section in wanted.chunk_by(|&left, &right| self.pieces[left].section == self.pieces[right].section) {
            print_section(&self.image[self.pieces[in_section[0]].section], self.is_linked(), out)?;
            for &index in in_section {
                let marks = std::mem::take(&mut marks[index]).into_iter().peekable();
                self.print_piece(
                    &self.pieces[index],
                    self.statements[index].as_deref().unwrap_or_default(),
                    marks,
                    out,
                )?;
            }
            self.print_code_end(&self.pieces[in_section[in_section.len() - 1]], out)?;
        }
        out.write_str(&self.metadata)
    }
}

impl Source<'_> {
    /// For each piece, by offset.
    fn marks(&self) -> Vec<Vec<(usize, Mark<'_>)>> {
        let mut marks = vec![Vec::new(); self.pieces.len()];
        let mut add = |piece: Option<usize>, address: Address, mark| {
            piece.inspect(|&piece| marks[piece].push((address.offset as usize, mark)));
        };
        for &(address, id) in &self.labels.symbols {
            let piece = self.pieces.index_of(address);
            add(piece, address, Mark::Symbol(id));
            if let Some((last, end)) = self.end_of_code(id) {
                add(Some(last), end, Mark::End(id));
            }
        }
        for (&address, label) in &self.labels.private {
            add(self.pieces.index_of(address), address, Mark::Label(label));
        }
        marks.iter_mut().for_each(|marks| marks.sort_unstable());
        marks
    }

    /// The last piece and the end of a symbol whose size changes with its instructions.
    fn end_of_code(&self, id: SymbolId) -> Option<(usize, Address)> {
        let (start, size) = (self.image[id].address()?, self.image[id].size);
        let section = Some(&self.image[start.section]).filter(|section| section.is_executable())?;
        let end = start.offset.checked_add(size).filter(|&end| size > 0 && end <= section.size())?;
        let [first, last] = [start.offset, end - 1].map(|offset| self.pieces.index_of(Address { offset, ..start }));
        let is_printed = self.statements[first?].is_some() && self.statements[last?].is_some();
        is_printed.then_some((last?, Address { offset: end, ..start }))
    }

    fn print_piece(
        &self,
        piece: &Piece,
        statements: &[Statement],
        mut marks: Marks,
        out: &mut Formatter,
    ) -> fmt::Result {
        if piece.bytes.start > 0 {
            writeln!(out)?;
        }
        if piece.alignment > 1 {
            writeln!(out, ".p2align {}", piece.alignment.ilog2())?;
        }
        let mut offset = piece.bytes.start;
        for statement in statements {
            let bytes = statement.bytes();
            if offset < bytes.start {
                self.print_data(piece, offset..bytes.start, &mut marks, out)?;
                offset = bytes.start;
            }
            while let Some((at, mark)) = marks.next_if(|&(at, _)| at <= offset || at < bytes.end) {
                self.print_mark(mark, at - offset, out)?;
            }
            out.write_str(&self.texts[statement.text])?;
            offset = offset.max(bytes.end);
        }
        self.print_data(piece, offset..piece.bytes.end, &mut marks, out)?;
        marks.try_for_each(|(_, mark)| self.print_mark(mark, 0, out))
    }

    fn print_data(
        &self,
        piece: &Piece,
        mut bytes: Range<usize>,
        marks: &mut Marks,
        out: &mut Formatter,
    ) -> fmt::Result {
        let section = &self.image[piece.section];
        while !bytes.is_empty() {
            while let Some((_, mark)) = marks.next_if(|&(at, _)| at <= bytes.start) {
                self.print_mark(mark, 0, out)?;
            }
            let end = marks.peek().map_or(bytes.end, |&(at, _)| at.min(bytes.end));
            match section.bytes.get(bytes.start..end) {
                Some(data) => print_bytes(data, bytes.start, piece.content == Content::Data, out)?,
                None => writeln!(out, "  .zero {}", end - bytes.start)?,
            }
            bytes.start = end;
        }
        Ok(())
    }

    /// `ahead` is how far the mark lies within the next statement.
    fn print_mark(&self, mark: Mark, ahead: usize, out: &mut Formatter) -> fmt::Result {
        let here = || if ahead == 0 { ".".to_owned() } else { format!(".+{ahead}") };
        let name = match mark {
            Mark::Label(name) => name,
            Mark::End(id) | Mark::Symbol(id) => self.labels.name(id).unwrap_or_default(),
        };
        match mark {
            Mark::End(_) => return writeln!(out, ".size {name}, {}-{name}", here()),
            Mark::Symbol(id) => self.print_declaration(id, name, out)?,
            Mark::Label(_) => {}
        }
        if ahead == 0 { writeln!(out, "{name}:") } else { writeln!(out, ".set {name}, {}", here()) }
    }

    fn print_declaration(&self, id: SymbolId, name: &str, out: &mut Formatter) -> fmt::Result {
        let symbol = &self.image[id];
        let binding = match symbol.binding {
            Binding::Local | Binding::Unique => None,
            Binding::Global => Some(".globl"),
            Binding::Weak => Some(".weak"),
        };
        let visibility = match symbol.visibility {
            Visibility::Default => None,
            Visibility::Protected => (!self.labels.protected_by_block.contains(&id)).then_some(".protected"),
            Visibility::Hidden => Some(".hidden"),
            Visibility::Internal => Some(".internal"),
        };
        binding.into_iter().chain(visibility).try_for_each(|directive| writeln!(out, "{directive} {name}"))?;
        let kind = match symbol.kind {
            _ if symbol.binding == Binding::Unique => Some("gnu_unique_object"),
            SymbolKind::NoType | SymbolKind::File => None,
            SymbolKind::Object => Some("object"),
            SymbolKind::Function => Some("function"),
            SymbolKind::ThreadLocal => Some("tls_object"),
            SymbolKind::IndirectFunction => Some("gnu_indirect_function"),
        };
        kind.map_or(Ok(()), |kind| writeln!(out, ".type {name},@{kind}"))?;
        let has_fixed_size = symbol.address().is_some() && symbol.size > 0 && self.end_of_code(id).is_none();
        if has_fixed_size { writeln!(out, ".size {name}, {}", symbol.size) } else { Ok(()) }
    }

    /// Those outside the sections: all that the text refers to, and those that the file defines for others.
    fn print_external_symbols(&self, out: &mut Formatter) -> fmt::Result {
        for (id, symbol) in self.image.symbols().filter(|(_, symbol)| symbol.address().is_none()) {
            let is_exported = symbol.binding != Binding::Local && symbol.location != Location::Undefined;
            let is_wanted = self.labels.external.contains(&id) || is_exported && !self.is_selection;
            let Some(name) = self.labels.name(id).filter(|_| is_wanted) else { continue };
            self.print_declaration(id, name, out)?;
            match symbol.location {
                Location::Absolute(value) => writeln!(out, ".set {name}, {value:#x}")?,
                Location::Common { alignment } => {
                    writeln!(out, ".comm {name}, {}, {}", symbol.size, alignment.max(1).ilog2())?
                }
                Location::Lds { alignment } => writeln!(out, ".amdgpu_lds {name}, {}, {alignment}", symbol.size)?,
                Location::Undefined | Location::Section(_) => {}
            }
        }
        Ok(())
    }

    /// The padding for the prefetcher, where a selection leaves out the end of the code.
    fn print_code_end(&self, last: &Piece, out: &mut Formatter) -> fmt::Result {
        let section = &self.image[last.section];
        let is_cut = section.is_executable() && last.bytes.end < section.bytes.len();
        let Some(end) = code_end(self.target.processor).filter(|_| is_cut) else { return Ok(()) };
        writeln!(out, "  .p2alignl {}, {:#x}", end.cache_line.ilog2(), end.word)?;
        writeln!(out, "  .fill {}, {WORD}, {:#x}", end.lines * end.cache_line / WORD, end.word)
    }
}

/// The metadata's bytes, under comments with what they mean.
pub fn raw_note(module: &Module) -> impl fmt::Display {
    fmt::from_fn(move |out| {
        module.metadata_yaml().lines().try_for_each(|line| writeln!(out, "// {}", one_line(line)))?;
        writeln!(out, ".section .note,\"a\",@note\n.p2align {}", NOTE_ALIGNMENT.ilog2())?;
        print_bytes(&module.note(), 0, false, out)
    })
}

fn print_section(section: &Section, is_linked: bool, out: &mut Formatter) -> fmt::Result {
    const LETTERS: [(SectionFlags, char); 7] = [
        (SectionFlags::ALLOC, 'a'),
        (SectionFlags::WRITE, 'w'),
        (SectionFlags::EXECUTE, 'x'),
        (SectionFlags::MERGE, 'M'),
        (SectionFlags::STRINGS, 'S'),
        (SectionFlags::TLS, 'T'),
        (SectionFlags::RETAIN, 'R'),
    ];
    // A linker has merged the equal items already, and may have put others beside them.
    let is_merged = !is_linked && section.flags.contains(SectionFlags::MERGE) && section.entry_size > 0;
    let flags = if is_merged { section.flags } else { section.flags - SectionFlags::MERGE - SectionFlags::STRINGS };
    let entry_size = if is_merged { format!(",{}", section.entry_size) } else { String::new() };
    let flags: String = LETTERS.iter().filter(|(flag, _)| flags.contains(*flag)).map(|it| it.1).collect();
    let kind = match section.kind {
        SectionKind::NO_BITS => "nobits",
        SectionKind::INIT_ARRAY => "init_array",
        SectionKind::FINI_ARRAY => "fini_array",
        SectionKind::PREINIT_ARRAY => "preinit_array",
        _ => "progbits",
    };
    // A linker makes a table of that name itself.
    let name = if section.name == GOT { ".data.rel.ro".into() } else { String::from_utf8_lossy(&section.name) };
    match (&*name, &*flags, kind) {
        (".text", "ax", "progbits") | (".rodata", "a", "progbits") | (".data", "aw", "progbits") => {
            writeln!(out, "\n{name}")
        }
        _ => writeln!(out, "\n.section {},\"{flags}\",@{kind}{entry_size}", spelt(&name)),
    }
}

/// `offset` is that of the first byte in its section, so that words are printed where they are aligned.
fn print_bytes(mut bytes: &[u8], mut offset: usize, may_be_text: bool, out: &mut Formatter) -> fmt::Result {
    let zeros = |bytes: &[u8]| bytes.iter().take_while(|&&byte| byte == 0).count();
    let mut is_text_next = may_be_text;
    while !bytes.is_empty() {
        let is_letter = |byte: &&u8| matches!(byte, b' '..=b'~' | b'\n' | b'\t');
        let letters = if is_text_next { bytes.iter().take_while(is_letter).count() } else { 0 };
        let is_string = letters >= SHORTEST_STRING && bytes.get(letters) == Some(&0);
        let size = if is_string {
            writeln!(out, "  .asciz \"{}\"", bytes[..letters].escape_ascii().to_string().replace("\\'", "'"))?;
            letters + 1
        } else if let count @ SHORTEST_ZEROS.. = zeros(bytes) {
            let count = if count == bytes.len() { count } else { count - (offset + count) % WORD };
            writeln!(out, "  .zero {count}")?;
            count
        } else if offset.is_multiple_of(WORD) && bytes.len() >= WORD {
            let words = bytes.as_chunks::<WORD>().0.iter().take(WORDS_PER_LINE);
            let count = words.len();
            for (index, &word) in words.enumerate() {
                write!(out, "{}{:#010x}", if index == 0 { "  .long " } else { ", " }, u32::from_le_bytes(word))?;
            }
            writeln!(out)?;
            count * WORD
        } else {
            let count = bytes.len().min(WORD - offset % WORD);
            let values: Vec<_> = bytes[..count].iter().map(|byte| format!("{byte:#04x}")).collect();
            writeln!(out, "  .byte {}", values.join(", "))?;
            count
        };
        // Strings start at a label or follow each other. Elsewhere, letters are a coincidence.
        (bytes, offset, is_text_next) = (&bytes[size..], offset + size, is_string);
    }
    Ok(())
}
