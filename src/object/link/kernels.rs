//! Puts a module's descriptors into its image, and makes their places fit for a runtime.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::{Diagnostic, Fault, quoted};
use crate::image::{Address, Binding, Image, Location, Section, SectionFlags, SectionKind, SymbolId, SymbolKind};
use crate::module::{Kernel, Module};
use crate::spec::field::{DESCRIPTOR_ALIGNMENT, DESCRIPTOR_SIZE, ENTRY_ALIGNMENT, ENTRY_OFFSET, SYMBOL_SUFFIX};

/// No instruction is shorter.
const WORD: u64 = 4;

/// A kernel, and the symbols of its code and its descriptor.
struct Placed<'a> {
    kernel: &'a Kernel,
    entry: SymbolId,
    descriptor: SymbolId,
    address: Address,
}

fn placed<'a>(module: &'a Module, image: &Image) -> Vec<Placed<'a>> {
    let descriptors =
        image.symbols().filter_map(|(id, it)| Some((it.name.strip_suffix(SYMBOL_SUFFIX.as_bytes())?, id)));
    let descriptors: FxHashMap<_, _> = descriptors.collect();
    let entries = image.symbols().filter(|(_, it)| it.kind != SymbolKind::File && descriptors.contains_key(&*it.name));
    let entries: FxHashMap<_, _> = entries.map(|(id, symbol)| (&*symbol.name, id)).collect();
    let place = |kernel: &'a Kernel| {
        let (entry, descriptor) = (*entries.get(kernel.name.as_bytes())?, *descriptors.get(kernel.name.as_bytes())?);
        Some(Placed { kernel, entry, descriptor, address: image[descriptor].address()? })
    };
    module.kernels.iter().filter_map(place).collect()
}

/// The image has room for each descriptor at its symbol, and a relocation for its entry offset.
pub fn store_descriptors(module: &Module, image: &mut Image) -> Result<(), Box<Diagnostic>> {
    let symbols: FxHashMap<_, _> = image
        .symbols
        .iter()
        .filter_map(|it| Some((it.name.strip_suffix(SYMBOL_SUFFIX.as_bytes())?, it.address()?)))
        .collect();
    for kernel in &module.kernels {
        let room = symbols
            .get(kernel.name.as_bytes())
            .and_then(|at| image.sections[at.section.index()].bytes.get_mut(at.offset as usize..)?.first_chunk_mut());
        match (room, kernel.descriptor) {
            (Some(room), Some(descriptor)) => *room = *descriptor.bytes(),
            _ => return Err(misplaced(kernel, "is in a section without contents")),
        }
    }
    Ok(())
}

fn misplaced(kernel: &Kernel, problem: &str) -> Box<Diagnostic> {
    let message = format!("the descriptor of {} {problem}", quoted(&kernel.name));
    Box::new(Fault::Link.at(kernel.span, message).help("put `.rodata` before it"))
}

/// Supplies what llvm-mc leaves to the source: the alignment of sections, the type of each entry, and a place for the
/// descriptors of a file that has only directives.
pub fn fit_for_loading(module: &Module, image: &mut Image) -> Result<(), Box<Diagnostic>> {
    let mut homeless = Vec::new();
    for placed in placed(module, image) {
        let flags = image[placed.address.section].flags;
        if image[placed.entry].location == Location::Undefined {
            // Code in another file is global whether or not the source says so, and so its descriptor is too.
            if image[placed.descriptor].binding == Binding::Local {
                image[placed.descriptor].binding = Binding::Global;
            }
            if flags != SectionFlags::ALLOC || !placed.address.offset.is_multiple_of(DESCRIPTOR_ALIGNMENT) {
                homeless.push(placed);
                continue;
            }
        } else if !flags.contains(SectionFlags::ALLOC) {
            return Err(misplaced(placed.kernel, "is in a section that is not loaded"));
        } else {
            fit_entry(&placed, image)?;
        }
        align(&mut image[placed.address.section], DESCRIPTOR_ALIGNMENT);
    }
    move_to_rodata(&homeless, image);
    Ok(())
}

fn fit_entry(
    &Placed { kernel, entry, address: descriptor, .. }: &Placed,
    image: &mut Image,
) -> Result<(), Box<Diagnostic>> {
    let has_code = |at: &Address| {
        *at != descriptor
            && image[at.section].is_executable()
            && at.offset.saturating_add(WORD) <= image[at.section].size()
    };
    let Some(address) = image[entry].address().filter(has_code) else {
        let fault = Fault::Link.at(kernel.span, format!("{} has no code", quoted(&kernel.name)));
        let fault = fault.help("put its instructions after its label, in `.text`");
        return Err(Box::new(fault.help("for code from another source or object, remove the label")));
    };
    image[entry].kind = SymbolKind::Function;
    align(&mut image[address.section], ENTRY_ALIGNMENT);
    Ok(())
}

/// A misaligned offset within the section is for a lint to report.
fn align(section: &mut Section, alignment: u64) {
    section.alignment = section.alignment.max(alignment);
}

fn move_to_rodata(kernels: &[Placed], image: &mut Image) {
    if kernels.is_empty() {
        return;
    }
    let rodata = Section::new(".rodata", SectionKind::PROGRAM_BITS, SectionFlags::ALLOC);
    let existing =
        image.sections().find(|(_, it)| (&it.name, it.flags) == (&rodata.name, rodata.flags)).map(|(id, _)| id);
    let home = existing.unwrap_or_else(|| image.add_section(rodata));
    align(&mut image[home], DESCRIPTOR_ALIGNMENT);
    let mut moves = FxHashMap::default();
    for Placed { descriptor, address: old, .. } in kernels {
        let bytes = image[old.section].bytes[old.offset as usize..][..DESCRIPTOR_SIZE].to_vec();
        image[old.section].bytes[old.offset as usize..][..DESCRIPTOR_SIZE].fill(0);
        let offset = image[home].size().next_multiple_of(DESCRIPTOR_ALIGNMENT);
        image[home].bytes.resize(offset as usize, 0);
        image[home].bytes.extend(bytes);
        image[*descriptor].location = Location::Section(Address { section: home, offset });
        let field = ENTRY_OFFSET.start as u64;
        moves.insert(Address { offset: old.offset + field, ..*old }, offset + field);
    }
    let mut vacated: FxHashSet<_> = kernels.iter().map(|kernel| kernel.address.section).collect();
    for &section in &vacated {
        for mut relocation in std::mem::take(&mut image[section].relocations) {
            let moved = moves.get(&Address { section, offset: relocation.offset });
            relocation.offset = moved.copied().unwrap_or(relocation.offset);
            image[if moved.is_some() { home } else { section }].relocations.push(relocation);
        }
    }
    image[home].relocations.sort_by_key(|relocation| relocation.offset);
    // Zeros that stayed behind in `.text` would pass for code.
    image.symbols.iter().flat_map(|symbol| symbol.address()).for_each(|at| _ = vacated.remove(&at.section));
    for section in vacated {
        let section = &mut image[section];
        if section.relocations.is_empty() && section.bytes.iter().all(|&byte| byte == 0) {
            section.bytes.clear();
        }
    }
}
