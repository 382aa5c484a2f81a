//! The sections as they are being filled, and the current place in them.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::symbols::SymbolId;
use super::value::{Address, GapId};
use crate::image::{self, Content, Origin, Section, SectionFlags, SectionId, SectionKind};
use crate::source::Span;

const TEXT_ALIGNMENT: u64 = 4;

/// What tells sections apart. Several may have one name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SectionKey {
    pub name: Vec<u8>,
    pub group: Option<Group>,
    pub linked_to: Option<SymbolId>,
    pub unique: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub signature: SymbolId,
    pub is_comdat: bool,
}

/// Where a subsection starts in its section.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Start {
    pub offset: u64,
    /// An earlier subsection has a gap, so that `offset` means nothing.
    pub follows_gap: bool,
}

/// A numbered part of a section. The parts follow each other by number, in whatever order they were written.
struct Subsection {
    section: SectionId,
    number: u32,
    /// Where it is taken to start.
    start: Start,
    is_executable: bool,
    /// In a section with no bits, zeros are only counted.
    zero_fill: Option<u64>,
    bytes: Vec<u8>,
    origins: Vec<Origin>,
    last_gap: Option<GapId>,
}

impl Subsection {
    #[inline]
    fn size(&self) -> u64 {
        self.zero_fill.unwrap_or(self.bytes.len() as u64)
    }

    #[inline]
    fn end(&self) -> Address {
        Address::new(self.section, (self.start.offset + self.size()) as i64, self.last_gap)
    }
}

pub struct Sections {
    /// Their contents stay in `subsections` until the end.
    all: IndexMap<SectionKey, Section, FxBuildHasher>,
    subsections: Vec<Subsection>,
    indices: FxHashMap<(SectionId, u32), usize>,
    /// Indices into `subsections`.
    current: usize,
    previous: Option<usize>,
    pushed: Vec<(usize, Option<usize>)>,
}

impl Sections {
    /// Starts in `.text`.
    pub fn new() -> Self {
        let mut sections = Self {
            all: IndexMap::default(),
            subsections: Vec::new(),
            indices: FxHashMap::default(),
            current: 0,
            previous: None,
            pushed: Vec::new(),
        };
        let text = sections.standard(b".text");
        sections.all[text.index()].alignment = TEXT_ALIGNMENT;
        sections.switch(text, 0, |_| Start::default());
        Self { previous: None, ..sections }
    }

    /// The section with a key. If there is none yet, it is made like `model`.
    pub fn get_or_add(&mut self, key: SectionKey, model: impl FnOnce() -> Section) -> SectionId {
        let entry = self.all.entry(key);
        let id = SectionId(entry.index() as u32);
        entry.or_insert_with(model);
        id
    }

    /// The section that a name gives by itself.
    pub fn standard(&mut self, name: &[u8]) -> SectionId {
        self.get_or_add(SectionKey { name: name.into(), ..SectionKey::default() }, || section_for_name(name))
    }

    /// Goes on in a subsection. `start_of` is asked where a new one starts, by its index, unless it is number 0.
    pub fn switch(&mut self, id: SectionId, number: u32, start_of: impl FnOnce(usize) -> Start) {
        let index = *self.indices.entry((id, number)).or_insert_with(|| {
            let section = &self.all[id.index()];
            self.subsections.push(Subsection {
                section: id,
                number,
                start: if number == 0 { Start::default() } else { start_of(self.subsections.len()) },
                is_executable: section.is_executable(),
                zero_fill: (section.kind == SectionKind::NO_BITS).then_some(0),
                bytes: Vec::new(),
                origins: Vec::new(),
                last_gap: None,
            });
            self.subsections.len() - 1
        });
        self.previous = Some(std::mem::replace(&mut self.current, index));
    }

    pub fn push(&mut self) {
        self.pushed.push((self.current, self.previous));
    }

    pub fn pop(&mut self) -> Option<()> {
        (self.current, self.previous) = self.pushed.pop()?;
        Some(())
    }

    pub fn swap(&mut self) -> Option<()> {
        self.current = self.previous.as_mut().map(|previous| std::mem::replace(previous, self.current))?;
        Some(())
    }

    /// The current section.
    #[inline]
    pub fn id(&self) -> SectionId {
        self.subsections[self.current].section
    }

    /// A section's attributes. It has no contents yet.
    pub fn get(&self, id: SectionId) -> (&SectionKey, &Section) {
        self.all.get_index(id.index()).expect("ids come from this table")
    }

    #[inline]
    pub fn is_executable(&self) -> bool {
        self.subsections[self.current].is_executable
    }

    /// Whether the current section can hold anything but zeros.
    #[inline]
    pub fn has_bits(&self) -> bool {
        self.subsections[self.current].zero_fill.is_none()
    }

    #[inline]
    pub fn here(&self) -> Address {
        self.subsections[self.current].end()
    }

    /// The end of each section.
    pub fn ends(&self) -> FxHashMap<SectionId, Address> {
        let mut parts: Vec<_> = self.subsections.iter().collect();
        parts.sort_by_key(|part| part.number);
        parts.into_iter().map(|part| (part.section, part.end())).collect()
    }

    pub fn raise_alignment(&mut self, alignment: u64) {
        let id = self.id();
        let section = &mut self.all[id.index()];
        section.alignment = section.alignment.max(alignment);
    }

    /// Says where the next bytes come from. Only executable sections keep that, so `span` is not always called.
    #[inline]
    pub fn begin(&mut self, content: Content, span: impl FnOnce() -> Span) {
        let part = &mut self.subsections[self.current];
        if part.is_executable {
            let offset = (part.start.offset + part.size()) as u32;
            part.origins.pop_if(|last| last.offset == offset);
            part.origins.push(Origin { offset, content, span: span() });
        }
    }

    /// Appends `count` copies of an item.
    #[inline]
    pub fn append(&mut self, item: &[u8], count: u64) {
        let part = &mut self.subsections[self.current];
        match (&mut part.zero_fill, item) {
            (Some(size), _) => *size += item.len() as u64 * count,
            (None, _) if count == 1 => part.bytes.extend_from_slice(item),
            (None, []) => {}
            (None, &[byte]) => part.bytes.resize(part.bytes.len() + count as usize, byte),
            (None, _) => (0..count).for_each(|_| part.bytes.extend_from_slice(item)),
        }
    }

    /// The bytes that were appended last.
    pub fn tail(&self, size: u64) -> &[u8] {
        let bytes = &self.subsections[self.current].bytes;
        &bytes[bytes.len().saturating_sub(size as usize)..]
    }

    /// Notes that what was just appended stands for something of another size.
    pub fn mark_gap(&mut self, gap: GapId) {
        self.subsections[self.current].last_gap = Some(gap);
    }

    /// For each subsection, where it was taken to start and where it does.
    pub fn subsection_starts(&self) -> Vec<[Start; 2]> {
        let mut order: Vec<usize> = (0..self.subsections.len()).collect();
        order.sort_by_key(|&index| self.subsections[index].number);
        let mut ends = vec![Start::default(); self.all.len()];
        let mut starts = vec![[Start::default(); 2]; order.len()];
        for index in order {
            let part = &self.subsections[index];
            let end = &mut ends[part.section.index()];
            starts[index] = [part.start, *end];
            end.offset += part.size();
            end.follows_gap |= part.last_gap.is_some();
        }
        starts
    }

    /// Whether the current subsection follows one with a gap, and has not been given a gap of its own for that yet.
    pub fn lacks_gap(&self) -> bool {
        let part = &self.subsections[self.current];
        part.start.follows_gap && part.last_gap.is_none()
    }

    /// Joins the subsections.
    pub fn finish(mut self) -> Vec<(SectionKey, image::Section)> {
        self.subsections.sort_by_key(|part| part.number);
        for mut part in self.subsections {
            part.origins.pop_if(|last| u64::from(last.offset) == part.start.offset + part.bytes.len() as u64);
            let section = &mut self.all[part.section.index()];
            section.zero_fill += part.zero_fill.unwrap_or(0);
            if section.bytes.is_empty() {
                section.bytes = part.bytes;
                section.origins = part.origins;
            } else {
                section.bytes.extend(part.bytes);
                section.origins.extend(part.origins);
            }
        }
        self.all.into_iter().collect()
    }
}

/// An empty section with the type and flags that ELF's conventions give its name.
pub fn section_for_name(name: &[u8]) -> Section {
    const READ: SectionFlags = SectionFlags::ALLOC;
    const WRITE: SectionFlags = READ.union(SectionFlags::WRITE);
    const EXECUTE: SectionFlags = READ.union(SectionFlags::EXECUTE);
    const THREAD: SectionFlags = WRITE.union(SectionFlags::TLS);
    // `.text.k` is of the family `.text`.
    let family = &name[..name.iter().skip(1).position(|&byte| byte == b'.').map_or(name.len(), |at| at + 1)];
    let (kind, flags) = match (family, name) {
        (b".text", _) | (_, b".init" | b".fini") => (SectionKind::PROGRAM_BITS, EXECUTE),
        (b".rodata", _) | (_, b".rodata1") => (SectionKind::PROGRAM_BITS, READ),
        (b".data", _) | (_, b".data1") => (SectionKind::PROGRAM_BITS, WRITE),
        (b".bss", _) => (SectionKind::NO_BITS, WRITE),
        (b".tdata", _) => (SectionKind::PROGRAM_BITS, THREAD),
        (b".tbss", _) => (SectionKind::NO_BITS, THREAD),
        (b".init_array", _) => (SectionKind::INIT_ARRAY, WRITE),
        (b".fini_array", _) => (SectionKind::FINI_ARRAY, WRITE),
        (b".preinit_array", _) => (SectionKind::PREINIT_ARRAY, WRITE),
        _ if name.starts_with(b".note") => (SectionKind::NOTE, SectionFlags::empty()),
        _ => (SectionKind::PROGRAM_BITS, SectionFlags::empty()),
    };
    Section::new(name, kind, flags)
}
