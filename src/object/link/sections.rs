//! Combines input sections into those of a loadable file, and gives every symbol its place in them.

use bstr::ByteSlice;
use indexmap::IndexMap;
use object::elf::{SHT_DYNAMIC, SHT_DYNSYM, SHT_HASH, SHT_RELA, SHT_STRTAB, SectionType};
use rustc_hash::FxHashMap;

use crate::image::{
    Address, Binding, Image, Location, Relocation, RelocationTarget, Section, SectionFlags, SectionId, SectionKind,
    SymbolKind, Visibility,
};

/// A section whose name continues one of these after a dot becomes part of it.
const OUTPUT_NAMES: [&str; 7] = [".text", ".rodata", ".data.rel.ro", ".data", ".bss", ".init_array", ".fini_array"];
/// The priority of an initializer whose section's name has none.
const LAST_PRIORITY: u32 = 1 << 16;
const PERMISSIONS: SectionFlags = SectionFlags::ALLOC.union(SectionFlags::WRITE).union(SectionFlags::EXECUTE);

/// An image with output sections, in the order of the file. Its relocations have been taken out of them.
pub struct Linked {
    pub image: Image,
    pub references: Vec<Reference>,
    pub tables: Tables,
}

/// A relocation whose offset counts from the start of an output section.
pub struct Reference {
    pub section: SectionId,
    pub relocation: Relocation,
    pub unit: usize,
}

/// The sections that the linker fills. They are empty until [`reserve`](super::dynamic::reserve).
#[derive(Clone, Copy)]
pub struct Tables {
    pub symbols: SectionId,
    pub hash: SectionId,
    pub names: SectionId,
    pub dynamic: SectionId,
    /// These two exist only if some relocation may need them.
    pub relocations: Option<SectionId>,
    pub got: Option<SectionId>,
}

/// `units` has the unit of each section.
pub fn combine(mut input: Image, units: &[usize]) -> Linked {
    allocate_commons(&mut input);
    let first_table = input.sections.len();
    let tables = add_tables(&mut input);
    let mut image = Image { symbols: input.symbols, ..Image::default() };
    let mut starts = vec![None; input.sections.len()];
    let mut references = Vec::new();
    for members in output_sections(input.sections, first_table) {
        let first = &members[0].1;
        let mut output = Section::new(output_name(&first.name), first.kind, first.flags & PERMISSIONS);
        output.entry_size = first.entry_size;
        let section = SectionId(image.sections.len() as u32);
        for (index, member) in members {
            let offset = append(&mut output, &member);
            starts[index] = Some(Address { section, offset });
            references.extend(member.relocations.into_iter().map(|relocation| {
                let relocation = Relocation { offset: offset + relocation.offset, ..relocation };
                Reference { section, relocation, unit: units[index] }
            }));
        }
        image.add_section(output);
    }
    for Reference { relocation, .. } in &mut references {
        if let RelocationTarget::Section(id) = relocation.target {
            let start = starts[id.index()];
            relocation.target = start.map_or(RelocationTarget::None, |start| RelocationTarget::Section(start.section));
            relocation.addend = start.map_or(0, |start| relocation.addend.wrapping_add_unsigned(start.offset));
        }
    }
    place_symbols(&mut image, &starts);
    let output = |id: SectionId| starts[id.index()].expect("a table is never dropped").section;
    let [symbols, hash, names, dynamic] = [tables.symbols, tables.hash, tables.names, tables.dynamic].map(output);
    let [relocations, got] = [tables.relocations, tables.got].map(|id| id.map(output));
    let tables = Tables { symbols, hash, names, dynamic, relocations, got };
    define_boundaries(&mut image, &tables);
    Linked { image, references, tables }
}

fn allocate_commons(image: &mut Image) {
    let mut bss = Section::new(".bss", SectionKind::NO_BITS, SectionFlags::ALLOC | SectionFlags::WRITE);
    let (section, mut is_needed) = (SectionId(image.sections.len() as u32), false);
    for symbol in &mut image.symbols {
        if let Location::Common { alignment } = symbol.location {
            let offset = bss.zero_fill.next_multiple_of(alignment.max(1));
            bss.zero_fill = offset + symbol.size;
            bss.alignment = bss.alignment.max(alignment.next_power_of_two());
            symbol.location = Location::Section(Address { section, offset });
            symbol.kind = SymbolKind::Object;
            is_needed = true;
        }
    }
    image.sections.extend(is_needed.then_some(bss));
}

fn add_tables(image: &mut Image) -> Tables {
    let loaded = image.sections.iter().filter(|section| section.flags.contains(SectionFlags::ALLOC));
    let kinds = || loaded.clone().flat_map(|section| &section.relocations).map(|relocation| relocation.kind);
    let needs_got = kinds().any(|kind| kind.uses_got());
    let needs_relocations = needs_got || kinds().any(super::relocate::may_be_dynamic);
    let mut add = |name: &str, kind: SectionType, flags, alignment, entry_size| {
        let section = Section::new(name, SectionKind(kind.0), SectionFlags::ALLOC | flags);
        image.add_section(Section { alignment, entry_size, ..section })
    };
    let (read, write) = (SectionFlags::empty(), SectionFlags::WRITE);
    let encoder = crate::object::write::encoder();
    Tables {
        symbols: add(".dynsym", SHT_DYNSYM, read, 8, encoder.sym_size()),
        hash: add(".hash", SHT_HASH, read, 4, 4),
        names: add(".dynstr", SHT_STRTAB, read, 1, 0),
        relocations: needs_relocations.then(|| add(".rela.dyn", SHT_RELA, read, 8, encoder.rel_size(true))),
        dynamic: add(".dynamic", SHT_DYNAMIC, write, 8, encoder.dyn_size()),
        got: needs_got.then(|| add(".got", object::elf::SHT_PROGBITS, write, 8, 0)),
    }
}

/// The members of each output section with their old indices, all in the order of the file.
/// The linker's tables stay apart from any section that a source gave the same name.
fn output_sections(sections: Vec<Section>, first_table: usize) -> Vec<Vec<(usize, Section)>> {
    let mut outputs = IndexMap::<_, Vec<_>>::new();
    let is_dropped = |it: &Section| it.flags.contains(SectionFlags::EXCLUDE) || it.name == b".note.GNU-stack";
    for (index, section) in sections.into_iter().enumerate().filter(|(_, section)| !is_dropped(section)) {
        let key = (
            output_name(&section.name).to_vec(),
            section.kind.0,
            (section.flags & PERMISSIONS).bits(),
            index >= first_table,
        );
        outputs.entry(key).or_default().push((index, section));
    }
    let mut outputs: Vec<_> = outputs.into_values().collect();
    outputs.sort_by_key(|members| rank(&members[0].1));
    for members in &mut outputs {
        if matches!(members[0].1.kind, SectionKind::INIT_ARRAY | SectionKind::FINI_ARRAY) {
            members.sort_by_key(|(_, section)| priority(&section.name));
        }
    }
    outputs
}

fn output_name(name: &[u8]) -> &[u8] {
    let covers = |output: &&[u8]| name.strip_prefix(*output).is_some_and(|rest| matches!(rest, [] | [b'.', ..]));
    OUTPUT_NAMES.iter().map(|output| output.as_bytes()).find(covers).unwrap_or(name)
}

/// The 100 of `.init_array.100`.
fn priority(name: &[u8]) -> u32 {
    name.rsplit_str(".").next().and_then(|digits| digits.to_str().ok()?.parse().ok()).unwrap_or(LAST_PRIORITY)
}

/// Read-only data, code, writable data, and what is not loaded. Notes and tables lead, and zeros end their segment.
fn rank(section: &Section) -> impl Ord + use<> {
    let [is_loaded, is_writable, is_code] =
        [SectionFlags::ALLOC, SectionFlags::WRITE, SectionFlags::EXECUTE].map(|flag| section.flags.contains(flag));
    let within_segment = match section.kind {
        SectionKind::NOTE => 0,
        SectionKind::PROGRAM_BITS => 2,
        SectionKind::NO_BITS => 3,
        _ => 1,
    };
    (!is_loaded, is_writable, is_code, within_segment)
}

/// Returns the member's offset in the output.
fn append(output: &mut Section, member: &Section) -> u64 {
    let offset = output.size().next_multiple_of(member.alignment);
    output.alignment = output.alignment.max(member.alignment);
    if output.entry_size != member.entry_size {
        output.entry_size = 0;
    }
    if output.kind == SectionKind::NO_BITS {
        output.zero_fill = offset + member.size();
    } else {
        output.bytes.resize(offset as usize, 0);
        output.bytes.extend_from_slice(&member.bytes);
    }
    offset
}

fn place_symbols(image: &mut Image, starts: &[Option<Address>]) {
    for symbol in &mut image.symbols {
        if let Location::Section(Address { section, offset }) = symbol.location {
            let moved =
                |start: Address| Location::Section(Address { offset: start.offset.wrapping_add(offset), ..start });
            symbol.location = starts[section.index()].map_or(Location::Undefined, moved);
        }
        if symbol.location != Location::Undefined
            && matches!(symbol.visibility, Visibility::Hidden | Visibility::Internal)
        {
            symbol.binding = Binding::Local;
        }
    }
}

/// Defines the undefined symbols that stand for the start or end of a section. An absent array is empty.
fn define_boundaries(image: &mut Image, tables: &Tables) {
    let by_name: FxHashMap<_, _> = (0..).map(SectionId).zip(&image.sections).map(|(id, it)| (&*it.name, id)).collect();
    let start = |section| Address { section, offset: 0 };
    let end = |section: SectionId| Address { section, offset: image.sections[section.index()].size() };
    for symbol in image.symbols.iter_mut().filter(|symbol| symbol.location == Location::Undefined) {
        let name = symbol.name.to_str().unwrap_or_default();
        let named = |name: &str| by_name.get(name.as_bytes()).copied();
        let array = |suffix| {
            name.strip_circumfix("__", suffix).filter(|it| matches!(*it, "init_array" | "fini_array" | "preinit_array"))
        };
        let (address, visibility) = match name {
            "_DYNAMIC" => (start(tables.dynamic), Visibility::Hidden),
            _ if let Some(array) = array("_start") => {
                (start(named(&format!(".{array}")).unwrap_or(tables.dynamic)), Visibility::Hidden)
            }
            _ if let Some(array) = array("_end") => {
                (named(&format!(".{array}")).map_or(start(tables.dynamic), end), Visibility::Hidden)
            }
            _ if let Some(section) = name.strip_prefix("__start_").and_then(named) => {
                (start(section), Visibility::Protected)
            }
            _ if let Some(section) = name.strip_prefix("__stop_").and_then(named) => {
                (end(section), Visibility::Protected)
            }
            _ => continue,
        };
        symbol.location = Location::Section(address);
        if symbol.visibility != Visibility::Hidden {
            symbol.visibility = visibility;
        }
        symbol.binding = if symbol.visibility == Visibility::Hidden { Binding::Local } else { Binding::Global };
    }
}
