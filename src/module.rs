//! What a source or a code object holds, with where each value came from.

use std::borrow::Cow;

use crate::descriptor::{Descriptor, Settings};
use crate::expand::{Entry, KernelBlock, MetadataBlock, Outline, Setting};
use crate::metadata::{self, Completion, Conflict, Declared, Node, Value};
use crate::pal::{PalMetadata, PalText};
use crate::source::Span;
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;
use crate::spec::target::Target;
use crate::spec::version::CodeObjectVersion;

/// The kernels and the metadata for one target.
#[derive(Debug)]
pub struct Module {
    /// What the kernels are built for.
    pub target: Target,
    /// The version of the code object format.
    pub version: CodeObjectVersion,
    /// The kernels, in the order of their descriptors.
    pub kernels: Vec<Kernel>,
    /// The PAL metadata, if there is any. A module for [`Os::Pal`](crate::Os::Pal) has no kernels and no other note.
    pub pal: Option<PalMetadata>,
    /// One document for each note, without the entries of `undescribed`. [`Module::documents`] has those too.
    pub(crate) metadata: Vec<Node>,
    pub(crate) undescribed: Option<Undescribed>,
    /// `None` if the module was not read from source.
    pub(crate) text: Option<SourceText>,
    /// `None` if the module was not read from a binary.
    pub(crate) binary: Option<Binary>,
}

/// What only a binary has.
#[derive(Debug)]
pub struct Binary {
    pub form: Form,
    /// The metadata's note records, as the file has them.
    pub note: Vec<u8>,
    /// One for each kernel of an ELF file.
    pub placements: Vec<Placement>,
    pub pal: Option<PalNote>,
}

/// Where a binary's PAL metadata lies, and the symbols that it may name.
#[derive(Debug)]
pub struct PalNote {
    pub record: std::ops::Range<u64>,
    /// `None` for a note with nothing around it.
    pub symbols: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Relocatable,
    Loadable {
        is_stripped: bool,
    },
    /// Descriptors with nothing around them.
    Descriptors,
    /// Note records with nothing around them.
    Notes,
}

/// Where a descriptor and its code lie in a code object.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub position: Position,
    /// Whether the descriptor's symbol is one that the loader takes for a kernel.
    pub is_exported: bool,
    pub entry: EntryPoint,
    /// The address of the function with the kernel's name, once the object is linked.
    pub function: Option<u64>,
    /// The size that the symbol of that function states.
    pub code_size: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// Until the object is linked, an offset in a section.
    pub address: u64,
    /// All that the linker will keep of that section's place. `None` once the object is linked.
    pub section_alignment: Option<u64>,
}

/// What a descriptor's entry offset leads to.
#[derive(Clone, Copy, Debug)]
pub enum EntryPoint {
    Code(Position),
    /// An address outside all code.
    NoCode(u64),
    /// A symbol that another object defines.
    Elsewhere,
    /// The offset is 0, and no relocation will change it.
    Unset,
}

/// The kernels whose whole entries are derived. Those are made only for output, since they would double the memory.
#[derive(Debug)]
pub struct Undescribed {
    /// Indices into the module's kernels.
    pub kernels: Vec<usize>,
    pub boolean_flags: bool,
}

/// What only source has.
#[derive(Debug)]
pub struct SourceText {
    pub outline: Outline,
    pub blocks: Vec<MetadataBlock>,
    pub conflicts: Vec<Conflict>,
    /// The document of each block before they were merged, if there are several and LLVM is to read them.
    pub unmerged: Vec<Node>,
    pub pal: PalText,
    /// Some block could not be read, so the documents may lack what it says.
    pub metadata_has_gaps: bool,
}

/// One kernel.
#[derive(Debug)]
pub struct Kernel {
    /// The name of its code's symbol.
    pub name: String,
    /// Its directives, without any that were in error.
    pub settings: Settings,
    /// `None` if the directives have errors.
    pub descriptor: Option<Descriptor>,
    /// Where its descriptor is declared.
    pub(crate) span: Span,
    /// Whether `settings` has every value that the processor knows, so that lints can rely on it.
    pub(crate) is_sound: bool,
    pub(crate) block: Option<Box<KernelBlock>>,
}

impl Module {
    /// A module with nothing in it.
    pub(crate) fn new(target: Target, version: CodeObjectVersion) -> Self {
        let (kernels, metadata) = (Vec::new(), Vec::new());
        Self { target, version, kernels, pal: None, metadata, undescribed: None, text: None, binary: None }
    }

    /// The ELF note records with the metadata: header, owner and MessagePack. Empty if there is no metadata.
    pub fn note(&self) -> Vec<u8> {
        if let Some(binary) = &self.binary {
            return binary.note.clone();
        }
        let mut records = Vec::new();
        let more: Vec<_> = self.undescribed_kernels().map(Kernel::declared).collect();
        for document in &self.metadata {
            metadata::write_completed_note(document, &more, self.completion(), &mut records);
        }
        records.extend(self.pal.iter().flat_map(PalMetadata::to_note));
        records
    }

    /// The metadata as YAML that llvm-mc reads, with one document for each note.
    pub fn metadata_yaml(&self) -> String {
        self.documents().iter().map(metadata::to_yaml).chain(self.pal.iter().map(PalMetadata::to_yaml)).collect()
    }

    /// The whole document of each note.
    pub(crate) fn documents(&self) -> Cow<'_, [Node]> {
        let mut documents = Cow::from(&self.metadata);
        if self.undescribed_kernels().len() > 0
            && let Some(Node { value: Value::List(entries), .. }) = documents.to_mut()[0].get_mut(Key::Kernels)
        {
            entries.extend(self.derived_entries());
        }
        documents
    }

    /// The kernels for which completion found no entry.
    pub(crate) fn undescribed_kernels(&self) -> impl ExactSizeIterator<Item = &Kernel> {
        self.undescribed
            .as_ref()
            .map_or(&[][..], |undescribed| &undescribed.kernels)
            .iter()
            .map(|&index| &self.kernels[index])
    }

    fn completion(&self) -> Completion {
        let boolean_flags = self.undescribed.as_ref().is_some_and(|undescribed| undescribed.boolean_flags);
        Completion { version: self.version, boolean_flags }
    }

    pub(crate) fn derived_entries(&self) -> impl ExactSizeIterator<Item = Node> {
        let completion = self.completion();
        self.undescribed_kernels().map(move |kernel| completion.entry(kernel.declared()))
    }

    /// The bytes of code that the kernel with this index has, if that is known. A source must be read with
    /// [`Options::code_sizes`](crate::Options::code_sizes).
    pub fn code_size(&self, kernel: usize) -> Option<u64> {
        match &self.binary {
            Some(binary) => binary.placements.get(kernel)?.code_size,
            None => self.kernels.get(kernel)?.block.as_ref()?.code_size.map(u64::from),
        }
    }

    /// The items of `amdhsa.kernels` that are written, in every note.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Node> {
        self.metadata.iter().flat_map(|document| document.list(Key::Kernels))
    }

    /// Each of [`Module::entries`], with the kernel that it describes.
    pub(crate) fn described(&self) -> impl Iterator<Item = (&Node, Option<&Kernel>)> {
        let kernels = self.entries().next().map_or(&[][..], |_| &self.kernels);
        let names = kernels.iter().map(|kernel| &*kernel.name).zip(0..).collect();
        self.entries().map(move |entry| (entry, metadata::owner(entry, &names).map(|index| &self.kernels[index])))
    }
}

impl Kernel {
    /// A kernel that has no source.
    pub(crate) fn new(name: String, settings: Settings, descriptor: Descriptor, span: Span) -> Self {
        Self { name, settings, descriptor: Some(descriptor), span, is_sound: true, block: None }
    }

    pub(crate) fn declared(&self) -> Declared<'_> {
        Declared { name: &self.name, settings: &self.settings, span: self.span }
    }

    /// Its code, if the source has any.
    pub(crate) fn code(&self) -> Option<&Entry> {
        self.block.as_ref()?.entry.as_ref().filter(|entry| entry.usage.has_code())
    }

    /// The larger of a directive's value and the copy in the kernel's entry, with its place.
    pub(crate) fn larger_copy(&self, directive: Directive, entry: Option<&Node>) -> (Span, u64) {
        let own = self.settings.get(directive).into();
        let copy = entry.zip(directive.row().key).and_then(|(entry, key)| entry.get(key));
        let copy = copy.and_then(|node| Some((node.span, node.as_number()?))).filter(|&(_, value)| value > own);
        copy.unwrap_or_else(|| (self.span_of(directive), own))
    }

    /// The bytes of arguments that some runtime provides.
    pub(crate) fn kernarg_size(&self, entry: Option<&Node>) -> u64 {
        self.larger_copy(Directive::KernargSize, entry).1
    }

    /// The line of the block that sets a directive.
    pub(crate) fn setting(&self, directive: Directive) -> Option<Setting> {
        self.block.as_ref()?.settings.get(directive)
    }

    /// A directive's value or, where it is left to its default, the kernel's name. In a binary, the word that holds it.
    pub(crate) fn span_of(&self, directive: Directive) -> Span {
        match (&self.block, directive.field(self.settings.target().processor)) {
            (None, Some(field)) => self.span_of_bytes(field.word.bytes()),
            _ => self.setting(directive).map_or(self.span, |setting| setting.value_span),
        }
    }

    /// Some bytes of a descriptor in a binary.
    pub(crate) fn span_of_bytes(&self, bytes: std::ops::Range<usize>) -> Span {
        let start = self.span.range().start;
        Span::new(self.span.source, start + bytes.start..start + bytes.end)
    }
}
