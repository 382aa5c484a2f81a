//! Makes one ELF file of one or more images. [`link`] lists the passes.

mod dynamic;
mod kernels;
mod layout;
mod merge;
mod relocate;
mod sections;

use std::path::Path;

use object::elf::SHN_LORESERVE;

pub use kernels::{fit_for_loading, store_descriptors};

use super::write::write;
use crate::diagnostic::{Diagnostic, Fault};
use crate::image::{Image, Location, Section, SectionFlags, SectionKind};
use crate::module::Module;
use crate::source::{MAX_FILE_SIZE, Span};
use crate::spec::elf::{Identity, NOTE_ALIGNMENT};
use crate::spec::target::Os;

/// The sections that the linker and the writer add, and some to spare.
const OWN_SECTIONS: usize = 16;
/// GPUs have addresses of 48 bits.
const MAX_MEMORY: u128 = 1 << 47;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Relocatable,
    Loadable,
}

/// The image of one source, with its descriptors stored.
pub struct Unit<'a> {
    /// How errors in other units refer to this one.
    pub name: &'a Path,
    pub image: Image,
}

/// An error whose spans lie in the source of the unit with this index.
pub struct LinkError {
    pub unit: usize,
    pub diagnostic: Diagnostic,
}

/// `module` gives the target and the note.
pub fn link(module: &Module, units: Vec<Unit>, output: Output) -> Result<Vec<u8>, Vec<LinkError>> {
    let identity = Identity::new(&module.target, module.version);
    let (mut image, mut section_units) = merge::merge(units)?;
    add_note(&mut image, module, output);
    check_limits(&image)
        .map_err(|message| vec![LinkError { unit: 0, diagnostic: Fault::Limit.at(Span::default(), message) }])?;
    if output == Output::Relocatable {
        return Ok(write(&image, identity, None));
    }
    section_units.resize(image.sections.len(), 0);
    let mut linked = sections::combine(image, &section_units);
    let needs = relocate::scan(&linked)?;
    let exports = dynamic::reserve(&mut linked, &needs);
    let layout = layout::assign_addresses(&mut linked.image);
    let pointers = relocate::apply(&mut linked, &needs)?;
    exports.fill(&mut linked, &pointers);
    Ok(write(&linked.image, identity, Some(&layout)))
}

fn add_note(image: &mut Image, module: &Module, output: Output) {
    const NAME: &[u8] = b".note";
    let note = module.note();
    if note.is_empty() {
        return;
    }
    let is_loaded = output == Output::Loadable || module.target.os == Os::Hsa;
    let flags = if is_loaded { SectionFlags::ALLOC } else { SectionFlags::empty() };
    let existing = image.sections().find(|(_, it)| it.name == NAME && it.kind == SectionKind::NOTE).map(|(id, _)| id);
    let id = existing.unwrap_or_else(|| image.add_section(Section::new(NAME, SectionKind::NOTE, flags)));
    let section = &mut image[id];
    section.flags |= flags;
    section.alignment = section.alignment.max(NOTE_ALIGNMENT as u64);
    section.bytes.resize(section.bytes.len().next_multiple_of(NOTE_ALIGNMENT), 0);
    section.bytes.extend(note);
}

/// Bounds every size, so that the later passes cannot overflow or run out of memory.
fn check_limits(image: &Image) -> Result<(), String> {
    let tables = image.sections.iter().filter(|section| !section.relocations.is_empty()).count() + image.groups.len();
    if image.sections.len() + tables + OWN_SECTIONS > SHN_LORESERVE.into() {
        return Err(format!("an object cannot have more than {SHN_LORESERVE} sections"));
    }
    let (mut stored, mut reserved) = (0, 0);
    for section in &image.sections {
        stored += section.bytes.len() as u128 + u128::from(section.alignment);
        reserved += u128::from(section.zero_fill);
    }
    for symbol in &image.symbols {
        stored += symbol.name.len() as u128;
        if let Location::Common { alignment } = symbol.location {
            stored += u128::from(alignment);
            reserved += u128::from(symbol.size);
        }
    }
    if stored > MAX_FILE_SIZE.into() {
        return Err(format!(
            "with its padding, the object would be larger than the limit of {} MiB",
            MAX_FILE_SIZE >> 20
        ));
    }
    (reserved <= MAX_MEMORY).ok_or_else(|| "the object reserves more memory than a GPU can address".to_owned())
}
