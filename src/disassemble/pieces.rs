//! Cuts the sections into functions, descriptors and data.

use std::collections::BTreeMap;
use std::ops::{Deref, Range};

use rustc_hash::FxHashMap;

use crate::image::{Address, Image, Section, SectionId, SectionKind, SymbolKind};
use crate::module::Module;
use crate::spec::field::{DESCRIPTOR_ALIGNMENT, DESCRIPTOR_SIZE, ENTRY_ALIGNMENT};

/// What a linker or an assembler makes anew, or what describes the code by its addresses.
const GENERATED_SECTIONS: [&[u8]; 3] = [b".relro_padding", b".eh_frame", b".eh_frame_hdr"];
pub const GOT: &[u8] = b".got";

#[derive(Clone)]
pub struct Piece {
    pub section: SectionId,
    pub bytes: Range<usize>,
    pub content: Content,
    /// What its start must stay a multiple of, when the code before it changes.
    pub alignment: u64,
}

/// Kernels go by their indices in the module.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Code {
        kernel: Option<usize>,
    },
    Descriptor {
        kernel: usize,
    },
    Data,
    /// Data that a linker made. It is left out unless something refers to it.
    Table,
}

/// By address. Those of a section cover it.
pub struct Pieces(Vec<Piece>);

impl Piece {
    pub fn start(&self) -> Address {
        self.at(self.bytes.start)
    }

    pub fn at(&self, offset: usize) -> Address {
        Address { section: self.section, offset: offset as u64 }
    }
}

impl Deref for Pieces {
    type Target = [Piece];

    fn deref(&self) -> &[Piece] {
        &self.0
    }
}

impl Pieces {
    pub fn new(module: &Module, image: &Image) -> Self {
        let starts = starts(module, image);
        let mut pieces = Vec::new();
        for (id, section) in image.sections().filter(|(_, section)| section.kind != SectionKind::NOTE) {
            let size = section.size() as usize;
            let within = Address { section: id, offset: 0 }..Address { section: id, offset: section.size() };
            let mut starts = starts.range(within).map(|(start, &content)| (start.offset as usize, content)).peekable();
            let (mut start, mut content) = starts.next_if(|&(start, _)| start == 0).unwrap_or((0, plain(section)));
            for (end, next) in starts.chain([(size, content)]) {
                let is_cut_short = matches!(content, Content::Descriptor { .. }) && end - start != DESCRIPTOR_SIZE;
                content = if is_cut_short { Content::Data } else { content };
                let alignment = alignment(section, start, content);
                pieces.push(Piece { section: id, bytes: start..end, content, alignment });
                (start, content) = (end, next);
            }
        }
        Self(pieces)
    }

    /// The end of a section belongs to its last piece.
    pub fn index_of(&self, address: Address) -> Option<usize> {
        let index = self.partition_point(|piece| piece.start() <= address).checked_sub(1)?;
        (self[index].section == address.section).then_some(index)
    }

    /// The piece that starts where another ends.
    pub fn after(&self, piece: &Piece) -> Option<&Piece> {
        let next = &self[self.index_of(piece.at(piece.bytes.end))?];
        (next.bytes.start == piece.bytes.end).then_some(next)
    }
}

/// Where something new starts. Of several claims to one address, the last holds.
fn starts(module: &Module, image: &Image) -> BTreeMap<Address, Content> {
    let after = |start: Address, size: u64| Address { offset: start.offset.saturating_add(size), ..start };
    let in_code = || {
        let placed = image.symbols.iter().filter_map(|symbol| Some((symbol.address()?, symbol)));
        placed.filter(|(address, _)| image[address.section].is_executable())
    };
    let of_kind = |kind| in_code().filter(move |(_, symbol)| symbol.kind == kind);
    let by_name: FxHashMap<_, _> = image.descriptors().map(|(name, at, _)| (name, at)).collect();
    let kernels = module.kernels.iter().enumerate();
    let descriptors: Vec<_> =
        kernels.filter_map(|(index, it)| Some((*by_name.get(it.name.as_bytes())?, index))).collect();
    let entries = module.entry_points(image).into_iter().enumerate();
    let entries =
        entries.filter_map(|(kernel, entry)| Some((entry.filter(|it| image[it.section].is_executable())?, kernel)));

    let code = Content::Code { kernel: None };
    let mut starts = BTreeMap::new();
    starts.extend(of_kind(SymbolKind::Object).map(|(at, symbol)| (after(at, symbol.size), code)));
    starts.extend(descriptors.iter().map(|&(at, _)| (after(at, DESCRIPTOR_SIZE as u64), plain(&image[at.section]))));
    starts.extend(of_kind(SymbolKind::Object).map(|(at, _)| (at, Content::Data)));
    starts.extend(of_kind(SymbolKind::Function).map(|(at, _)| (at, code)));
    starts.extend(entries.map(|(at, kernel)| (at, Content::Code { kernel: Some(kernel) })));
    starts.extend(descriptors.iter().map(|&(at, kernel)| (at, Content::Descriptor { kernel })));
    starts
}

/// What a section holds where no symbol says otherwise.
fn plain(section: &Section) -> Content {
    match &*section.name {
        _ if section.is_executable() && !section.bytes.is_empty() => Content::Code { kernel: None },
        name if name == GOT || GENERATED_SECTIONS.contains(&name) => Content::Table,
        _ => Content::Data,
    }
}

/// The most that the piece needs and has. A file does not keep what its source asked for.
fn alignment(section: &Section, start: usize, content: Content) -> u64 {
    const INSTRUCTION_ALIGNMENT: u64 = 4;
    let needed = match content {
        Content::Code { kernel: Some(_) } => ENTRY_ALIGNMENT,
        Content::Code { kernel: None } => INSTRUCTION_ALIGNMENT,
        Content::Descriptor { .. } => DESCRIPTOR_ALIGNMENT,
        Content::Data | Content::Table => section.alignment.min(DESCRIPTOR_ALIGNMENT),
    };
    match start as u64 {
        0 => section.alignment.max(section.address.isolate_lowest_one().min(needed)),
        start => start.isolate_lowest_one().min(needed),
    }
}
