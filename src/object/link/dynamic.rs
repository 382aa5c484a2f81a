//! The tables through which a loader finds symbols and pointers: sized before the layout, and filled after it.

use object::elf::*;
use object::write::elf::Rel;

use super::relocate::{Needs, POINTER_SIZE, Pointer};
use super::sections::Linked;
use crate::image::{Binding, Location, RelocationKind, SectionId, SectionKind, Symbol, SymbolId};
use crate::object::write::{encoder, string_table, symbol_entry};

/// The exported symbols, each with the offset of its name.
pub struct Exports(Vec<(SymbolId, u32)>);

/// ROCr refuses a file with an undefined symbol, even one that nothing uses.
fn is_defined(symbol: &Symbol) -> bool {
    !matches!(symbol.location, Location::Undefined | Location::Lds { .. })
}

/// Gives each table its final size.
pub fn reserve(linked: &mut Linked, needs: &Needs) -> Exports {
    let (image, tables) = (&mut linked.image, linked.tables);
    let exported = image.symbols().filter(|(_, symbol)| symbol.binding != Binding::Local && is_defined(symbol));
    let exported: Vec<SymbolId> = exported.map(|(id, _)| id).collect();
    let (names, name_offsets) = string_table(exported.iter().map(|&id| &*image[id].name));
    let (count, mut hash_table) = (exported.len() as u32 + 1, Vec::new());
    encoder().hash_table(&mut hash_table, count, count, |index| {
        Some(hash(&image[exported[index.checked_sub(1)? as usize]].name))
    });
    image[tables.names].bytes = names;
    image[tables.hash].bytes = hash_table;
    image[tables.symbols].bytes = vec![0; count as usize * encoder().sym_size() as usize];
    if let Some(got) = tables.got {
        image[got].bytes = vec![0; needs.got.len() * POINTER_SIZE];
    }
    if let Some(relocations) = tables.relocations {
        image[relocations].bytes = vec![0; needs.dynamic_relocations * encoder().rel_size(true) as usize];
    }
    linked.image[tables.dynamic].bytes = dynamic_table(linked);
    Exports(exported.into_iter().zip(name_offsets).collect())
}

impl Exports {
    /// Also removes the undefined symbols, to which nothing refers any more.
    pub fn fill(self, linked: &mut Linked, pointers: &[Pointer]) {
        let tables = linked.tables;
        linked.image[tables.dynamic].bytes = dynamic_table(linked);
        let (image, mut symbols) = (&mut linked.image, Vec::new());
        encoder().null_symbol(&mut symbols);
        for (id, name) in self.0 {
            encoder().symbol(&mut symbols, &symbol_entry(image, &image[id], name));
        }
        image[tables.symbols].bytes = symbols;
        if let Some(relocations) = tables.relocations {
            let entries = &mut image[relocations].bytes;
            entries.clear();
            let r_type = RelocationType(RelocationKind::Relative64 as u32);
            for &Pointer { address, value } in pointers {
                encoder().relocation(
                    entries,
                    true,
                    &Rel { r_offset: address, r_sym: 0, r_type, r_addend: value as i64 },
                );
            }
        }
        image.symbols.retain(is_defined);
    }
}

fn dynamic_table(Linked { image, tables, .. }: &Linked) -> Vec<u8> {
    let extent = |id: SectionId, start, size| [(start, image[id].address), (size, image[id].size())];
    let mut entries = vec![
        (DT_SYMTAB, image[tables.symbols].address),
        (DT_SYMENT, encoder().sym_size()),
        (DT_HASH, image[tables.hash].address),
    ];
    entries.extend(extent(tables.names, DT_STRTAB, DT_STRSZ));
    if let Some(relocations) = tables.relocations {
        entries.extend(extent(relocations, DT_RELA, DT_RELASZ));
        entries.push((DT_RELAENT, encoder().rel_size(true)));
    }
    for (kind, start, size) in [
        (SectionKind::PREINIT_ARRAY, DT_PREINIT_ARRAY, DT_PREINIT_ARRAYSZ),
        (SectionKind::INIT_ARRAY, DT_INIT_ARRAY, DT_INIT_ARRAYSZ),
        (SectionKind::FINI_ARRAY, DT_FINI_ARRAY, DT_FINI_ARRAYSZ),
    ] {
        if let Some((array, _)) = image.sections().find(|(_, section)| section.kind == kind) {
            entries.extend(extent(array, start, size));
        }
    }
    let mut bytes = Vec::new();
    for (tag, value) in entries.into_iter().chain([(DT_NULL, 0)]) {
        encoder().dynamic(&mut bytes, tag, value).expect("every value fits in a 64-bit file");
    }
    bytes
}
