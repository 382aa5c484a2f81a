//! The sections, and how much is known of the current offset in each.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};
use smallvec::SmallVec;

use super::value::{Address, Run, Value};
use crate::spec::encoding::WORD;

/// The modulus of an offset that is known in full.
const EXACT: u64 = 1 << 63;

#[derive(Clone, Debug)]
pub struct Section {
    pub name: String,
    pub executable: bool,
    /// The largest alignment that was asked for in it. The linker keeps no more than this.
    pub alignment: u64,
    pub end: Place,
    /// More of it may follow `end`.
    pub has_subsections: bool,
}

impl Section {
    pub fn size(&self) -> Option<u64> {
        self.end.offset()
    }
}

/// A point in a section. Later ones sort higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub section: u32,
    run: u32,
    /// The real offset equals this one modulo `modulus`, a power of two.
    offset: u64,
    modulus: u64,
}

impl Place {
    /// The offset in the section modulo a power of two, if enough of it is known.
    pub fn remainder(self, alignment: u64) -> Option<u64> {
        (alignment <= self.modulus).then_some(self.offset % alignment)
    }

    pub fn offset(self) -> Option<u64> {
        self.remainder(EXACT)
    }

    /// The bytes up to a later place, if they are known.
    pub fn distance_to(self, later: Self) -> Option<u64> {
        (self.run() == later.run()).then(|| later.offset.wrapping_sub(self.offset))
    }

    pub(super) fn run(self) -> Run {
        Run { section: self.section, index: self.run }
    }

    /// Starts a run after something of whose size only this much is known: it is a multiple of `granule`.
    #[inline]
    fn lose_track(&mut self, granule: u64) {
        self.run = self.run.wrapping_add(1);
        self.modulus = self.modulus.min(granule);
    }
}

/// Sections of one name differ by group and unique id, and are cut into numbered subsections.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SectionKey {
    pub name: SmallVec<u8, 16>,
    pub group: Option<Box<[u8]>>,
    pub subsection: i64,
}

pub struct Sections {
    all: IndexMap<SectionKey, Section, FxBuildHasher>,
    current: usize,
    previous: Option<usize>,
    pushed: Vec<(usize, Option<usize>)>,
}

impl Sections {
    pub fn new() -> Self {
        let mut sections = Self { all: IndexMap::default(), current: 0, previous: None, pushed: Vec::new() };
        sections.switch(SectionKey { name: b".text"[..].into(), group: None, subsection: 0 }, false);
        Self { previous: None, ..sections }
    }

    pub fn into_list(self) -> Vec<Section> {
        let cut: FxHashSet<_> = self.all.keys().filter(|key| key.subsection != 0).map(|key| key.name.clone()).collect();
        self.all
            .into_iter()
            .map(|(key, section)| Section { has_subsections: cut.contains(&key.name), ..section })
            .collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Section> {
        self.all.values()
    }

    pub fn switch(&mut self, key: SectionKey, executable: bool) {
        // Kernels go back and forth between their code and their descriptors.
        if self.previous.and_then(|index| self.all.get_index(index)).is_some_and(|(previous, _)| *previous == key) {
            self.swap();
            return;
        }
        let (entry, previous) = (self.all.entry(key), self.current);
        (self.current, self.previous) = (entry.index(), Some(previous));
        let section = self.current as u32;
        entry.or_insert_with_key(|SectionKey { name, subsection, .. }| Section {
            name: String::from_utf8_lossy(name).into_owned(),
            executable: executable || &**name == b".text" || name.starts_with(b".text."),
            alignment: 1,
            has_subsections: false,
            end: Place { section, run: 0, offset: 0, modulus: if *subsection == 0 { EXACT } else { 1 } },
        });
    }

    pub fn key(&self) -> &SectionKey {
        self.all.get_index(self.current).map(|(key, _)| key).expect("there is always a current section")
    }

    pub fn push(&mut self) {
        self.pushed.push((self.current, self.previous));
    }

    pub fn pop(&mut self) -> Option<()> {
        (self.current, self.previous) = self.pushed.pop()?;
        Some(())
    }

    pub fn swap(&mut self) -> Option<()> {
        (self.current, self.previous) = (self.previous?, Some(self.current));
        Some(())
    }

    #[inline]
    pub fn current(&self) -> usize {
        self.current
    }

    pub fn is_executable(&self) -> bool {
        self.all[self.current].executable
    }

    #[inline]
    pub fn place(&self) -> Place {
        self.all[self.current].end
    }

    pub fn end_of(&self, section: u32) -> Place {
        self.all[section as usize].end
    }

    #[inline]
    pub fn here(&self) -> Value {
        let Place { section, run, offset, .. } = self.place();
        Value::Address(Address { section, run, offset: offset as i64 })
    }

    #[inline]
    fn end(&mut self) -> &mut Place {
        &mut self.all[self.current].end
    }

    /// Moves on by a size, if it is known.
    pub fn advance(&mut self, size: Option<u64>) {
        let end = self.end();
        match size {
            Some(size) => end.offset = end.offset.wrapping_add(size),
            None => end.lose_track(1),
        }
    }

    #[inline]
    pub fn pass_instruction(&mut self) {
        self.end().lose_track(WORD.into());
    }

    /// Pads to a power of two, unless that takes more than `most` bytes.
    pub fn align(&mut self, alignment: u64, most: u64) {
        let section = &mut self.all[self.current];
        section.alignment = section.alignment.max(alignment);
        match section.end.remainder(alignment).map(|remainder| (alignment - remainder) % alignment) {
            Some(padding) => self.advance(Some(if padding <= most { padding } else { 0 })),
            None if most < alignment - 1 => self.advance(None),
            None => {
                section.end =
                    Place { run: section.end.run.wrapping_add(1), offset: 0, modulus: alignment, ..section.end }
            }
        }
    }

    /// Moves to an offset that `.org` gives.
    pub fn move_to(&mut self, offset: u64) {
        let end = self.end();
        *end = Place { run: end.run.wrapping_add(u32::from(end.modulus != EXACT)), offset, modulus: EXACT, ..*end };
    }
}
