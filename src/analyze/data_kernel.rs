//! Kernels whose descriptors are written as data, under a symbol that ends in `.kd`.

use rustc_hash::FxHashSet;

use crate::descriptor::Descriptor;
use crate::image::{Address, Binding, EntryTarget, Image, Symbol, SymbolKind, Visibility};
use crate::module::{Declaration, EntryPoint, Kernel, Placement, Position};
use crate::spec::field::{DESCRIPTOR_SIZE, ENTRY_OFFSET};
use crate::spec::target::Target;

/// Adds them to the kernels of the blocks, in the order of their descriptors.
pub fn add(kernels: &mut Vec<Kernel>, image: &Image, target: Target) {
    let declared: FxHashSet<_> = kernels.iter().map(|kernel| kernel.name.as_bytes()).collect();
    let undeclared = image.descriptors().filter(|(name, ..)| !declared.contains(name));
    let mut placed: Vec<_> =
        undeclared.filter_map(|(name, at, symbol)| Some((Some(at), read(name, at, symbol, image, target)?))).collect();
    if placed.is_empty() {
        return;
    }
    placed.extend(kernels.drain(..).map(|kernel| (kernel.block().map(|block| block.place), kernel)));
    placed.sort_by_key(|&(at, _)| at);
    kernels.extend(placed.into_iter().map(|(_, kernel)| kernel));
}

/// `None` unless all of the descriptor is there, and only its entry offset is left to the linker.
fn read(name: &[u8], at: Address, symbol: &Symbol, image: &Image, target: Target) -> Option<Kernel> {
    let section = &image[at.section];
    let descriptor = Descriptor::from(*section.bytes.get(at.offset as usize..)?.first_chunk()?);
    let later = &section.relocations[section.relocations.partition_point(|it| it.offset < at.offset)..];
    let mut fields = later.iter().map(|it| (it.offset - at.offset) as usize).take_while(|&it| it < DESCRIPTOR_SIZE);
    if fields.any(|field| field != ENTRY_OFFSET.start)
        || !matches!(symbol.kind, SymbolKind::Object | SymbolKind::NoType)
    {
        return None;
    }
    let position = |at: Address| Position { address: at.offset, section_alignment: Some(image[at.section].alignment) };
    let entry = match image.entry_target(at, descriptor.entry_offset()) {
        EntryTarget::Section(to) if image[to.section].is_executable() && to.offset < image[to.section].size() => {
            EntryPoint::Code(position(to))
        }
        EntryTarget::Section(to) => EntryPoint::NoCode(to.offset),
        EntryTarget::Elsewhere => EntryPoint::Elsewhere,
        EntryTarget::Unset => EntryPoint::Unset,
    };
    let is_visible = matches!(symbol.visibility, Visibility::Default | Visibility::Protected);
    let is_exported = symbol.binding != Binding::Local && symbol.kind == SymbolKind::Object && is_visible;
    let placement = Placement { position: position(at), is_exported, entry, function: None, code_size: None };
    let name = str::from_utf8(name).ok()?.to_owned();
    Some(Kernel::new(name, descriptor.unpack(target), descriptor, symbol.span?, Declaration::Data(placement)))
}
