//! Puts a module's descriptors into an image, with their symbols and their way to the code.

use object::elf::SHN_LORESERVE;
use rustc_hash::{FxHashMap, FxHashSet};

use super::write::{self, EntryLink};
use crate::diagnostic::{Diagnostic, Fault, quoted};
use crate::expand::{Access, Binding, Image, ImageSection, ImageSymbol, Linkage, Site, SymbolKind, Visibility};
use crate::module::{Kernel, Module};
use crate::source::Span;
use crate::spec::elf::Identity;
use crate::spec::field::{DESCRIPTOR_ALIGNMENT, DESCRIPTOR_SIZE, ENTRY_ALIGNMENT, SYMBOL_SUFFIX};

/// The sections that the writer adds, and some to spare.
const OWN_SECTIONS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Relocatable,
    Loadable,
}

type Linked<T> = Result<T, Box<Diagnostic>>;

/// The ELF file for a module that has no errors. `image` has its code and data.
pub fn link(module: &Module, image: Image, output: Output) -> Linked<Vec<u8>> {
    let names = image.symbols.iter().map(|symbol| symbol.name.clone()).zip(0..).collect();
    let mut linker = Linker { image, names, output, own_section: None, vacated: FxHashSet::default() };
    let links = module.kernels.iter().map(|kernel| linker.kernel(kernel)).collect::<Linked<Vec<_>>>()?;
    linker.drop_vacated();
    if linker.image.sections.len() + OWN_SECTIONS > SHN_LORESERVE.into() {
        return Err(Box::new(Fault::Limit.at(Span::default(), "an object cannot have this many sections")));
    }
    let identity = Identity::new(&module.target, module.version);
    Ok(write::write(linker.image, &links, module.note(), identity, output))
}

struct Linker {
    image: Image,
    names: FxHashMap<Vec<u8>, usize>,
    output: Output,
    /// For the descriptors that the image has no place for.
    own_section: Option<usize>,
    /// The sections that descriptors were taken out of.
    vacated: FxHashSet<usize>,
}

impl Linker {
    fn kernel(&mut self, kernel: &Kernel) -> Linked<EntryLink> {
        let entry = self.entry(kernel)?;
        let is_elsewhere = self.image.symbols[entry].site == Site::Undefined;
        let mut linkage = kernel.block.as_ref().map_or(self.image.symbols[entry].linkage, |block| block.linkage);
        // Code in another file is global whether or not the source says so, and so its descriptor is too.
        if is_elsewhere && linkage.bound_at.is_none() {
            linkage.binding = Binding::Global;
        }
        // The entry offset is fixed at link time, so no other definition may take the code's place.
        let visibility = &mut self.image.symbols[entry].linkage.visibility;
        if *visibility == Visibility::Default {
            *visibility = Visibility::Protected;
        }

        let symbol = self.symbol([&kernel.name, SYMBOL_SUFFIX].concat());
        let (section, offset) = match self.image.symbols[symbol].site {
            // A file of directives alone need not say where they go.
            Site::In(section, offset) if !is_elsewhere || self.is_fit_for_descriptor(section, offset) => {
                (section, offset)
            }
            Site::In(section, _) => {
                self.vacated.insert(section);
                self.allocate()
            }
            _ => self.allocate(),
        };
        self.align(kernel, "descriptor", section, offset, DESCRIPTOR_ALIGNMENT)?;
        let bytes = &mut self.image.sections[section].bytes[offset as usize..][..DESCRIPTOR_SIZE];
        kernel.descriptor.inspect(|descriptor| bytes.copy_from_slice(descriptor.bytes()));
        let symbol = &mut self.image.symbols[symbol];
        (symbol.site, symbol.linkage) = (Site::In(section, offset), linkage);
        (symbol.kind, symbol.size) = (SymbolKind::Object, DESCRIPTOR_SIZE as u64);
        Ok(EntryLink { section, offset, entry })
    }

    fn entry(&mut self, kernel: &Kernel) -> Linked<usize> {
        let index = self.symbol(kernel.name.clone());
        let has_code = |section: &ImageSection, offset: u64| {
            section.access == Access::Execute
                // No instruction is shorter than a word.
                && offset.saturating_add(4) <= section.bytes.len() as u64
                && kernel.block.as_ref().and_then(|block| block.entry.as_ref()).is_none_or(|it| it.usage.has_code())
        };
        let help = match self.image.symbols[index].site {
            Site::In(section, offset) if has_code(&self.image.sections[section], offset) => {
                self.image.symbols[index].kind = SymbolKind::Function;
                return self.align(kernel, "code", section, offset, ENTRY_ALIGNMENT).map(|()| index);
            }
            Site::Undefined if self.output == Output::Relocatable => return Ok(index),
            Site::Undefined => "`--emit object` gives a file to link with code from elsewhere",
            _ => "for code from elsewhere, remove the label, and link the file that `--emit object` gives",
        };
        let fault = Fault::NeedsAssembler.at(kernel.span, format!("{} has no code", quoted(&kernel.name)));
        Err(Box::new(fault.help("put its words after its label in `.text`, with `.long` or `.incbin`").help(help)))
    }

    /// A new symbol is undefined.
    fn symbol(&mut self, name: String) -> usize {
        *self.names.entry(name.into()).or_insert_with_key(|name| {
            let linkage = Linkage { binding: Binding::Global, ..Linkage::default() };
            let (name, kind) = (name.clone(), SymbolKind::Label);
            self.image.symbols.push(ImageSymbol { name, site: Site::Undefined, size: 0, kind, linkage });
            self.image.symbols.len() - 1
        })
    }

    fn is_fit_for_descriptor(&self, section: usize, offset: u64) -> bool {
        self.image.sections[section].access == Access::Read && offset.is_multiple_of(DESCRIPTOR_ALIGNMENT)
    }

    fn allocate(&mut self) -> (usize, u64) {
        let index = *self.own_section.get_or_insert_with(|| {
            let (name, access) = (".rodata".to_owned(), Access::Read);
            self.image.sections.push(ImageSection { name, access, alignment: 1, bytes: Vec::new() });
            self.image.sections.len() - 1
        });
        let bytes = &mut self.image.sections[index].bytes;
        bytes.extend([0; DESCRIPTOR_SIZE]);
        (index, (bytes.len() - DESCRIPTOR_SIZE) as u64)
    }

    /// Leaves no zeros behind that would pass for code.
    fn drop_vacated(&mut self) {
        for symbol in &self.image.symbols {
            if let Site::In(section, _) = symbol.site {
                self.vacated.remove(&section);
            }
        }
        for &section in &self.vacated {
            let bytes = &mut self.image.sections[section].bytes;
            if bytes.iter().all(|&byte| byte == 0) {
                bytes.clear();
            }
        }
    }

    fn align(&mut self, kernel: &Kernel, what: &str, section: usize, offset: u64, alignment: u64) -> Linked<()> {
        let (section, name) = (&mut self.image.sections[section], quoted(&kernel.name));
        section.alignment = section.alignment.max(alignment);
        let (problem, help): (String, String) = match section.access {
            Access::Unloaded => ("is in a section that is not loaded".into(), "put `.rodata` before it".into()),
            _ if offset.is_multiple_of(alignment) => return Ok(()),
            _ => (
                format!("is not aligned to {alignment} bytes"),
                format!("put `.p2align {}` before it", alignment.ilog2()),
            ),
        };
        Err(Box::new(Fault::OutOfRange.at(kernel.span, format!("the {what} of {name} {problem}")).help(help)))
    }
}
