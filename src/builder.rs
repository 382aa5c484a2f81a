//! Builds a loadable code object from machine code, for a JIT. No text and no LLVM take part.

use std::path::Path;

use rustc_hash::FxHashSet;
use thin_vec::ThinVec;

use crate::binary;
use crate::descriptor::Settings;
use crate::diagnostic::{Severity, quoted};
use crate::image::{
    Address, Binding, Image, Location, Relocation, RelocationKind, RelocationTarget, Section, SectionFlags,
    SectionKind, Symbol, SymbolKind, Visibility,
};
use crate::metadata::{Completion, Declared, Node, Value};
use crate::module::{Declaration, Input, Kernel, Module};
use crate::object::{self, Output, Unit};
use crate::options::Options;
use crate::source::Span;
use crate::spec::directive::Directive;
use crate::spec::field::{DESCRIPTOR_ALIGNMENT, DESCRIPTOR_SIZE, ENTRY_ALIGNMENT, ENTRY_OFFSET, SYMBOL_SUFFIX};
use crate::spec::metadata::{BY_VALUE, GLOBAL_BUFFER, Key, ValueKind};
use crate::spec::padding::{NO_OPERATION, code_end};
use crate::spec::target::{Os, Target};
use crate::spec::version::CodeObjectVersion;

/// Makes a code object that HIP and the HSA runtime can load.
///
/// ```
/// use amdhsa::{Argument, CodeObjectBuilder, Directive, KernelBuilder, Settings};
///
/// let target = "gfx1100".parse()?;
/// let resources = Settings::new(target)
///     .with(Directive::NextFreeVgpr, 8)
///     .with(Directive::NextFreeSgpr, 16)
///     .with(Directive::UserSgprKernargSegmentPtr, 1);
/// let s_endpgm = 0xbfb0_0000u32.to_le_bytes();
/// let kernel = KernelBuilder::new("fill", resources, s_endpgm)
///     .argument(Argument::pointer("out"))
///     .argument(Argument::value("count", 4))
///     .workgroup_size([64, 1, 1]);
/// let hsaco: Vec<u8> = CodeObjectBuilder::new(target).kernel(kernel).build()?;
///
/// let modules = amdhsa::read_code_objects(&hsaco, &amdhsa::Options::default())?;
/// assert_eq!(modules[0].kernels[0].settings.get(Directive::KernargSize), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct CodeObjectBuilder {
    target: Target,
    version: CodeObjectVersion,
    kernels: Vec<KernelBuilder>,
}

/// A kernel's resources, arguments and code.
#[derive(Clone, Debug)]
#[must_use]
pub struct KernelBuilder {
    name: String,
    settings: Settings,
    code: Vec<u8>,
    arguments: Vec<Argument>,
    keys: Vec<(Key, Value)>,
}

/// A kernel's argument. It follows the one before, at the next multiple of its alignment.
#[derive(Clone, Debug)]
#[must_use]
pub struct Argument(Vec<(Key, Value)>);

/// Why no code object can be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BuildError(String);

impl Argument {
    /// A pointer to global memory.
    pub fn pointer(name: &str) -> Self {
        Self(vec![
            (Key::ArgName, name.into()),
            (Key::ValueKind, GLOBAL_BUFFER.into()),
            (Key::AddressSpace, "global".into()),
        ])
    }

    /// `size` bytes that are passed by value. A size does not tell an alignment, so if that would decide its place,
    /// the build fails unless [`of_type`](Self::of_type) or [`at`](Self::at) settles it.
    pub fn value(name: &str, size: u32) -> Self {
        Self(vec![(Key::ArgName, name.into()), (Key::ValueKind, BY_VALUE.into()), (Key::Size, size.into())])
    }

    /// Any other `.value_kind` that settles its own size, such as `hidden_block_count_x`.
    pub fn of_kind(kind: &str) -> Option<Self> {
        ValueKind::named(kind)?.size.map(|_| Self(vec![(Key::ValueKind, kind.into())]))
    }

    /// Names the argument's type. A scalar or vector type, such as `double` or `float4`, gives its alignment.
    pub fn of_type(mut self, name: &str) -> Self {
        self.0.push((Key::TypeName, name.into()));
        self
    }

    /// Puts the argument at this offset in the kernarg segment instead.
    pub fn at(mut self, offset: u32) -> Self {
        self.0.push((Key::Offset, offset.into()));
        self
    }
}

impl KernelBuilder {
    /// `code` is the machine code, from the kernel's first instruction on. It must not need relocations.
    pub fn new(name: impl Into<String>, resources: Settings, code: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), settings: resources, code: code.into(), arguments: Vec::new(), keys: Vec::new() }
    }

    /// Adds the next argument. The kernarg size follows from these, unless the resources state it.
    pub fn argument(mut self, argument: Argument) -> Self {
        self.arguments.push(argument);
        self
    }

    /// The one work-group size that the kernel may be launched with.
    pub fn workgroup_size(mut self, size: [u32; 3]) -> Self {
        self.keys.push((Key::ReqdWorkgroupSize, Value::List(size.map(node).into())));
        self
    }

    /// The most work-items in a work-group. The default is the most that the registers allow.
    pub fn max_workgroup_size(mut self, size: u32) -> Self {
        self.keys.push((Key::MaxFlatWorkgroupSize, size.into()));
        self
    }

    fn entry(&self) -> Node {
        let arguments = self.arguments.iter().map(|argument| map(argument.0.iter().cloned()));
        let arguments = self.arguments.first().map(|_| (Key::Args, Value::List(arguments.collect())));
        map(self.keys.iter().cloned().chain(arguments).chain([(Key::Name, self.name.as_str().into())]))
    }
}

impl CodeObjectBuilder {
    /// A code object of version 5, or 6 for a generic processor.
    pub fn new(target: Target) -> Self {
        Self { target, version: target.default_version(), kernels: Vec::new() }
    }

    /// Chooses another version, from 4 on.
    pub fn version(self, version: CodeObjectVersion) -> Self {
        Self { version, ..self }
    }

    /// Adds a kernel, whose resources must be for the same target.
    pub fn kernel(mut self, kernel: KernelBuilder) -> Self {
        self.kernels.push(kernel);
        self
    }

    /// The bytes of the file. It fails if a value does not fit, or if `amdhsa check` would find an error.
    pub fn build(&self) -> Result<Vec<u8>, BuildError> {
        self.admit().map_err(BuildError)?;
        let module = self.module()?;
        let unit = Unit { name: Path::new(""), image: self.image(&module) };
        let file = object::link(&module, vec![unit], Output::Loadable)
            .map_err(|mut errors| BuildError(errors.swap_remove(0).diagnostic.message))?;
        let findings = binary::checked(Path::new(""), &file, &Options::default()).diagnostics;
        match findings.into_iter().find(|finding| finding.severity == Severity::Error) {
            Some(error) => Err(BuildError(error.message)),
            None => Ok(file),
        }
    }

    fn admit(&self) -> Result<(), String> {
        if self.target.os != Os::Hsa || self.version < CodeObjectVersion::V4 {
            return Err("only HSA code objects of version 4 and later can be built".into());
        }
        let mut names = FxHashSet::default();
        for KernelBuilder { name, settings, code, .. } in &self.kernels {
            let problem = match () {
                _ if name.is_empty() || name.contains('\0') || name.ends_with(SYMBOL_SUFFIX) => {
                    "is no name for a kernel"
                }
                _ if !names.insert(name) => "is the name of two kernels",
                _ if !settings.target().has_id_of(&self.target) => "has resources for another target",
                _ if code.is_empty() || !code.len().is_multiple_of(4) => "needs code of one or more whole 4-byte words",
                _ => continue,
            };
            return Err(format!("{} {problem}", quoted(name)));
        }
        Ok(())
    }

    fn module(&self) -> Result<Module, BuildError> {
        let span = Span::default();
        let mut document = map([(Key::Kernels, Value::List(self.kernels.iter().map(KernelBuilder::entry).collect()))]);
        let declared: Vec<_> =
            self.kernels.iter().map(|it| Declared { name: &it.name, settings: &it.settings, span }).collect();
        let failure = |name, error| BuildError(format!("{}: {error}", quoted(name)));
        self.kernels
            .iter()
            .try_for_each(|it| it.settings.pack().map(drop).map_err(|error| failure(&it.name, error)))?;
        let completion = Completion { version: self.version, boolean_flags: false };
        if let Some(uncertain) = completion.document(&mut document, &declared, &self.target).first() {
            return Err(BuildError(format!("{uncertain}; call `Argument::at` or `Argument::of_type`")));
        }

        let mut kernels = Vec::new();
        for (kernel, entry) in self.kernels.iter().zip(document.list(Key::Kernels)) {
            let size = entry.number(Key::KernargSegmentSize).unwrap_or(0).try_into().unwrap_or(u32::MAX);
            let settings = kernel.settings.clone().with(Directive::KernargSize, size);
            let descriptor = settings.pack().map_err(|error| failure(&kernel.name, error))?;
            kernels.push(Kernel::new(kernel.name.clone(), settings, descriptor, span, Declaration::Built));
        }
        Ok(Module::new(self.target, self.version, kernels, vec![document], Input::Builder))
    }

    fn image(&self, module: &Module) -> Image {
        let mut image = Image::default();
        let mut add_section = |name, flags, alignment| {
            let section = Section::new(name, SectionKind::PROGRAM_BITS, SectionFlags::ALLOC | flags);
            image.add_section(Section { alignment, ..section })
        };
        let text = add_section(".text", SectionFlags::EXECUTE, ENTRY_ALIGNMENT);
        let rodata = add_section(".rodata", SectionFlags::empty(), DESCRIPTOR_ALIGNMENT);
        for (KernelBuilder { name, code, .. }, kernel) in self.kernels.iter().zip(&module.kernels) {
            pad(&mut image[text].bytes, ENTRY_ALIGNMENT as usize, 0, NO_OPERATION);
            let mut define = |name: String, section, kind, bytes: &[u8]| {
                let location = Location::Section(Address { section, offset: image[section].size() });
                image[section].bytes.extend(bytes);
                let size = bytes.len() as u64;
                image.add_symbol(Symbol { size, kind, binding: Binding::Global, ..Symbol::new(name, location) })
            };
            let entry = define(name.clone(), text, SymbolKind::Function, code);
            let descriptor = kernel.descriptor.map_or([0; DESCRIPTOR_SIZE], |descriptor| *descriptor.bytes());
            define(name.clone() + SYMBOL_SUFFIX, rodata, SymbolKind::Object, &descriptor);
            image[entry].visibility = Visibility::Protected;
            let offset = image[rodata].size() - (DESCRIPTOR_SIZE - ENTRY_OFFSET.start) as u64;
            image[rodata].relocations.push(Relocation {
                offset,
                kind: RelocationKind::Rel64,
                target: RelocationTarget::Symbol(entry),
                // The entry offset counts from the descriptor's start, not from its own field.
                addend: ENTRY_OFFSET.start as i64,
                span: Span::default(),
            });
        }
        if let Some(end) = code_end(self.target.processor) {
            pad(&mut image[text].bytes, end.cache_line, end.lines * end.cache_line, end.word);
        }
        image
    }
}

/// Fills code up to an alignment, and then by `extra` more bytes.
fn pad(code: &mut Vec<u8>, alignment: usize, extra: usize, word: u32) {
    let size = code.len().next_multiple_of(alignment) + extra - code.len();
    code.extend(word.to_le_bytes().into_iter().cycle().take(size));
}

fn node(value: impl Into<Value>) -> Node {
    Node::written(value.into(), Span::default())
}

/// A later value of a key replaces an earlier one.
fn map(entries: impl IntoIterator<Item = (Key, Value)>) -> Node {
    let mut map = node(Value::Map(ThinVec::new()));
    entries.into_iter().for_each(|(key, value)| map.put(&node(key.name()), node(value)));
    map
}
