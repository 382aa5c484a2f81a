//! Converts the expander's record of data to an [`Image`].

use crate::expand::{self, Access, Site};
use crate::image::*;
use crate::module::Module;

pub fn image(module: &Module) -> Image {
    let old = module.text().and_then(|text| text.outline.image.clone()).unwrap_or_default();
    let mut image = Image::default();
    for it in old.sections {
        let flags = match it.access {
            Access::Read => SectionFlags::ALLOC,
            Access::Execute => SectionFlags::ALLOC | SectionFlags::EXECUTE,
            Access::Write => SectionFlags::ALLOC | SectionFlags::WRITE,
            Access::Unloaded => SectionFlags::empty(),
        };
        let section = Section::new(it.name, SectionKind::PROGRAM_BITS, flags);
        image.add_section(Section { alignment: it.alignment, bytes: it.bytes, ..section });
    }
    let link = |symbol: &mut Symbol, linkage: expand::Linkage| {
        symbol.binding = match linkage.binding {
            expand::Binding::Local => Binding::Local,
            expand::Binding::Global => Binding::Global,
            expand::Binding::Weak => Binding::Weak,
        };
        symbol.visibility = match linkage.visibility {
            expand::Visibility::Default => Visibility::Default,
            expand::Visibility::Protected => Visibility::Protected,
            expand::Visibility::Hidden => Visibility::Hidden,
            expand::Visibility::Internal => Visibility::Internal,
        };
    };
    for it in old.symbols {
        let location = match it.site {
            Site::In(section, offset) => Location::Section(Address { section: SectionId(section as u32), offset }),
            Site::Absolute(value) => Location::Absolute(value),
            Site::Undefined => Location::Undefined,
        };
        let kind = [SymbolKind::NoType, SymbolKind::Function, SymbolKind::Object][it.kind as usize];
        let mut symbol = Symbol { size: it.size, kind, ..Symbol::new(it.name, location) };
        link(&mut symbol, it.linkage);
        image.add_symbol(symbol);
    }
    for kernel in &module.kernels {
        let find = |name: &str| image.symbols().find(|(_, it)| it.name == name.as_bytes()).map(|(id, _)| id);
        let (entry, descriptor) = (find(&kernel.name), find(&format!("{}.kd", kernel.name)));
        let undefined = Symbol { binding: Binding::Global, ..Symbol::new(&*kernel.name, Location::Undefined) };
        let entry = entry.unwrap_or_else(|| image.add_symbol(undefined));
        if image[entry].visibility == Visibility::Default {
            image[entry].visibility = Visibility::Protected;
        }
        let (Some(descriptor), Some(block)) = (descriptor, &kernel.block) else { continue };
        link(&mut image[descriptor], block.linkage);
        (image[descriptor].kind, image[descriptor].size) = (SymbolKind::Object, 64);
        let Some(at) = image[descriptor].address() else { continue };
        let (kind, target) = (RelocationKind::Rel64, RelocationTarget::Symbol(entry));
        image[at.section].relocations.push(Relocation {
            offset: at.offset + 16,
            kind,
            target,
            addend: 16,
            span: kernel.span,
        });
    }
    image
}
