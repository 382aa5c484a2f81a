//! The objects, libraries and programs of a host, in ELF and in the formats of Windows.

use std::ops::Range;

use object::elf::SHT_NOBITS;
use object::{Object, ObjectSection};

use super::{Place, Search, kind};
use crate::object::elf::{Budget, Elf, LE, string_at};
use crate::object::view::{ObjectError, Read, Slice, View};
use crate::spec::elf::{BUNDLE_MAGIC, FAT_BINARY_SECTION, KPACK_REFERENCE_SECTIONS, OFFLOADING_SECTION};

/// A PE file keeps so many bytes of a section's name.
const PE_NAME_SIZE: usize = 8;

/// A section that is meant for device code.
pub struct Section {
    role: Role,
    range: Range<u64>,
}

enum Role {
    /// The bundles that HIP loads.
    FatBinary,
    OffloadBinaries,
    /// A bundle whose host part is an object is that object, with a section for each label.
    Entry(Vec<u8>),
    KpackReference,
}

impl Role {
    fn of(name: &[u8]) -> Option<Self> {
        let is = |known: &[u8]| name == known || Some(name) == known.get(..PE_NAME_SIZE);
        match name.strip_prefix(BUNDLE_MAGIC) {
            Some(label) => Some(Self::Entry(label.to_vec())),
            None if is(FAT_BINARY_SECTION) => Some(Self::FatBinary),
            None if is(OFFLOADING_SECTION) => Some(Self::OffloadBinaries),
            None => KPACK_REFERENCE_SECTIONS.contains(&name).then_some(Self::KpackReference),
        }
    }
}

pub fn elf_sections(view: View) -> Read<Vec<Section>> {
    // Without section headers, or in a format that no ROCm host has, all of the file is searched as data.
    if !Elf::is_readable(view) {
        return Ok(Vec::new());
    }
    let elf = Elf::parse(view)?;
    let names = if elf.sections.is_empty() { Default::default() } else { elf.section_names()? };
    let (mut found, mut budget) = (Vec::new(), Budget::new(view));
    for (index, section) in elf.sections.iter().enumerate().skip(1).filter(|(_, it)| it.sh_type.get(LE) != SHT_NOBITS) {
        let name = string_at(&names, section.sh_name.get(LE)).unwrap_or_default();
        budget.spend(name.len() as u64, elf.header_offset(index))?;
        let start = section.sh_offset.get(LE);
        found.extend(Role::of(name).map(|role| Section { role, range: start..start + section.sh_size.get(LE) }));
    }
    Ok(found)
}

pub fn windows_sections(view: View) -> Read<Vec<Section>> {
    let corrupt = |error| ObjectError::new(0, format!("this Windows binary is cut short or corrupt: {error}"));
    let cache = view.cached();
    let (mut found, mut budget) = (Vec::new(), Budget::new(view));
    for section in object::File::parse(&cache).map_err(corrupt)?.sections() {
        let Some((start, size)) = section.file_range().filter(|&(_, size)| size > 0) else { continue };
        let name = section.name_bytes().map_err(corrupt)?;
        budget.spend(name.len() as u64, start)?;
        view.part(start, size, "a section")?;
        found.extend(Role::of(name).map(|role| Section { role, range: start..start + size }));
    }
    Ok(found)
}

impl<'a> Search<'a, '_> {
    /// Reads the sections that are meant for device code, and searches all else for code that is kept as data.
    pub(super) fn host(&mut self, host: &Slice<'a>, sections: Read<Vec<Section>>, place: &Place) -> Read<()> {
        let mut sections = match sections {
            Ok(sections) => sections,
            Err(fault) => return self.damaged_host(host, fault, place),
        };
        sections.sort_by_key(|section| section.range.start);
        for section in &sections {
            self.section(host, section, place)?;
        }
        let mut at = 0;
        for Section { range, .. } in sections {
            self.embedded(host, at..range.start, place)?;
            at = at.max(range.end);
        }
        self.embedded(host, at..host.size(), place)
    }

    /// Damage matters only in a file that has device code.
    fn damaged_host(&mut self, host: &Slice<'a>, fault: ObjectError, place: &Place) -> Read<()> {
        let found_before = self.found;
        let outcome = self.embedded(host, 0..host.size(), place);
        if outcome.is_ok() && self.found == found_before { Ok(()) } else { Err(fault) }
    }

    fn section(&mut self, host: &Slice<'a>, Section { role, range }: &Section, place: &Place) -> Read<()> {
        let bytes = host.part(range.start, range.end - range.start, "a section")?;
        self.budget.spend(bytes.size(), range.start)?;
        match role {
            Role::FatBinary => {
                let mut place = place.clone();
                place.packaging.is_for_loader = true;
                self.bundles(host, range.clone(), &place)?;
            }
            Role::OffloadBinaries => self.offload_binaries(host, range.clone(), place)?,
            Role::Entry(label) => self.entry(label, &bytes, place),
            Role::KpackReference => {
                return Err(ObjectError::new(
                    range.start,
                    format!("the device code of this file is in {}", kind::KPACK),
                ));
            }
        }
        Ok(())
    }
}
