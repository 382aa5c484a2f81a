//! Builds a loadable code object from instructions, data and metadata, for a JIT.

use rustc_hash::FxHashSet;

use super::assemble::{link_findings, read};
use super::unit::{self, Unit};
use super::{Argument, Built, Findings, Metadata};
use crate::combine::{self, Source};
use crate::descriptor::{PackError, Settings};
use crate::diagnostic::quoted;
use crate::lint;
use crate::metadata::{Completion, Declared, Node};
use crate::object::Output;
use crate::options::{Levels, MetadataMode, Options};
use crate::source::{Memory, Span};
use crate::spec::directive::Directive;
use crate::spec::field::SYMBOL_SUFFIX;
use crate::spec::metadata::Key;
use crate::spec::processor::Features;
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
/// let kernel = KernelBuilder::from_text("fill", resources, "s_endpgm")
///     .argument(Argument::pointer("out"))
///     .argument(Argument::value("count", 4))
///     .workgroup_size([64, 1, 1]);
/// let built = CodeObjectBuilder::new(target).kernel(kernel).build()?;
/// assert!(built.findings.is_empty(), "{}", built.findings);
///
/// let modules = amdhsa::read_code_objects(&built.hsaco, &amdhsa::Options::default())?;
/// assert_eq!(modules[0].kernels[0].settings.get(Directive::KernargSize), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct CodeObjectBuilder {
    target: Target,
    version: CodeObjectVersion,
    levels: Levels,
    kernels: Vec<KernelBuilder>,
    data: Vec<Data>,
    root: Metadata,
}

/// A kernel's resources, arguments and code.
#[derive(Clone, Debug)]
#[must_use]
pub struct KernelBuilder {
    name: String,
    settings: Settings,
    code: Code,
    arguments: Vec<Metadata>,
    entry: Metadata,
}

#[derive(Clone, Debug)]
enum Code {
    Bytes(Vec<u8>),
    Text(String),
}

#[derive(Clone, Debug)]
struct Data {
    name: String,
    bytes: Vec<u8>,
    is_writable: bool,
}

/// Why no code object can be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The target is for PAL, or the version is too old.
    #[error("only HSA code objects of version 4 and later can be built")]
    Unsupported,
    /// This name is empty, ends in `.kd`, or has a quote, a backslash or a control character.
    #[error("{} is no name for a symbol", quoted(.0))]
    BadName(String),
    /// This name is given twice.
    #[error("{} is the name of two kernels or pieces of data", quoted(.0))]
    DuplicateName(String),
    /// This kernel's settings are not for the builder's target.
    #[error("{} has resources for another target", quoted(.0))]
    OtherTarget(String),
    /// This kernel's bytes are none, or no whole words.
    #[error("{} needs code of one or more whole 4-byte words", quoted(.0))]
    BadCode(String),
    /// This kernel's settings make no descriptor.
    #[error("{}: {}", quoted(.0), .1)]
    Settings(String, PackError),
    /// An argument of this kernel has a place that depends on its alignment. The second text says which.
    #[error("{}: {}; give its offset or its type", quoted(.0), .1)]
    UncertainOffset(String, String),
    /// The metadata has binary data, or a key that is a list, a map, or text that LLVM reads as a number or a boolean.
    #[error("metadata cannot hold bytes, nor a key that is a list, a map, or text that spells a number or a boolean")]
    BadMetadata,
    /// The code does not assemble or link, or a lint finds an error.
    #[error(transparent)]
    Findings(#[from] Findings),
}

impl KernelBuilder {
    /// `code` is the machine code, from the kernel's first instruction on. It must not need relocations.
    pub fn new(name: impl Into<String>, resources: Settings, code: impl Into<Vec<u8>>) -> Self {
        Self::with_code(name.into(), resources, Code::Bytes(code.into()))
    }

    /// `text` has the instructions, in the wave size of the resources. Its labels and macros are its own, and it may
    /// name the builder's data, as in `table@rel32@lo`.
    pub fn from_text(name: impl Into<String>, resources: Settings, text: impl Into<String>) -> Self {
        Self::with_code(name.into(), resources, Code::Text(text.into()))
    }

    fn with_code(name: String, settings: Settings, code: Code) -> Self {
        let entry =
            Metadata::EMPTY_MAP.with(Key::Name.name(), &*name).with(Key::Symbol.name(), name.clone() + SYMBOL_SUFFIX);
        Self { name, settings, code, arguments: Vec::new(), entry }
    }

    /// Adds the next argument. The kernarg size follows from these, unless the resources state it.
    pub fn argument(mut self, argument: Argument) -> Self {
        self.arguments.push(argument.0);
        self
    }

    /// The one work-group size that the kernel may be launched with.
    pub fn workgroup_size(self, size: [u32; 3]) -> Self {
        self.metadata(Key::ReqdWorkgroupSize.name(), size)
    }

    /// The most work-items in a work-group. The default is the most that the registers allow.
    pub fn max_workgroup_size(self, size: u32) -> Self {
        self.metadata(Key::MaxFlatWorkgroupSize.name(), size)
    }

    /// Sets any key of the kernel's entry, such as `.language` or one of your own. What is not set is derived.
    pub fn metadata(self, key: &str, value: impl Into<Metadata>) -> Self {
        Self { entry: self.entry.with(key, value), ..self }
    }

    fn document(&self) -> Result<Node, BuildError> {
        let mut entry = self.entry.clone();
        if !self.arguments.is_empty() {
            let written = self.entry.get(Key::Args.name()).map_or_default(Metadata::items);
            entry = entry.with(Key::Args.name(), [written, &self.arguments].concat());
        }
        Metadata::EMPTY_MAP.with(Key::Kernels.name(), [entry]).to_node().ok_or(BuildError::BadMetadata)
    }

    /// The settings, with the kernarg size that the arguments need.
    fn completed_settings(&self, mut document: Node, version: CodeObjectVersion) -> Result<Settings, BuildError> {
        let declared = [Declared { name: &self.name, settings: &self.settings, span: Span::default() }];
        let completion = Completion { version, boolean_flags: false };
        if let Some(uncertain) = completion.document(&mut document, &declared, self.settings.target()).first() {
            return Err(BuildError::UncertainOffset(self.name.clone(), uncertain.to_string()));
        }
        let needed = document.list(Key::Kernels)[0].number(Key::KernargSegmentSize).unwrap_or(0);
        let size = self.settings.written(Directive::KernargSize).filter(|&size| size > 0);
        Ok(self.settings.clone().with(Directive::KernargSize, size.unwrap_or(needed.try_into().unwrap_or(u32::MAX))))
    }

    /// The target that its instructions are read for.
    fn code_target(&self) -> Target {
        let target = *self.settings.target();
        Target { wave64: target.has(Features::WAVE32) && self.settings.wave_size() == 64, ..target }
    }
}

impl CodeObjectBuilder {
    /// A code object of version 5, or 6 for a generic processor.
    pub fn new(target: Target) -> Self {
        let (version, levels) = (target.default_version(), Levels::default());
        Self { target, version, levels, kernels: Vec::new(), data: Vec::new(), root: Metadata::EMPTY_MAP }
    }

    /// Chooses another version, from 4 on.
    pub fn version(self, version: CodeObjectVersion) -> Self {
        Self { version, ..self }
    }

    /// Changes the levels of lints.
    pub fn levels(self, levels: Levels) -> Self {
        Self { levels, ..self }
    }

    /// Adds a kernel, whose resources must be for the same target.
    pub fn kernel(mut self, kernel: KernelBuilder) -> Self {
        self.kernels.push(kernel);
        self
    }

    /// Adds read-only data under a global symbol, at a multiple of 64 bytes.
    pub fn data(mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        self.data.push(Data { name: name.into(), bytes: bytes.into(), is_writable: false });
        self
    }

    /// As [`data`](Self::data), for data that kernels or the host may write.
    pub fn writable_data(mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        self.data.push(Data { name: name.into(), bytes: bytes.into(), is_writable: true });
        self
    }

    /// Sets a key at the root of the metadata, such as `amdhsa.printf` or one of your own.
    pub fn metadata(self, key: &str, value: impl Into<Metadata>) -> Self {
        Self { root: self.root.with(key, value), ..self }
    }

    /// The file and its warnings. It fails where [`assemble`](crate::assemble) would.
    pub fn build(&self) -> Result<Built, BuildError> {
        self.admit()?;
        let kernels = self.kernels.iter().enumerate();
        let mut sources = kernels.map(|(index, it)| self.kernel_source(it, index)).collect::<Result<Vec<_>, _>>()?;
        if sources.is_empty() || !self.data.is_empty() || self.root != Metadata::EMPTY_MAP {
            sources.push(self.shared_source()?);
        }
        let findings = Findings::of(sources.iter().map(|source| &source.analysis)).into_result()?;
        let analyses = sources.iter().map(|source| &source.analysis);
        let modules: Vec<_> = analyses.filter_map(|it| Some((it.sources.root().path(), it.module.as_ref()?))).collect();
        let hsaco = combine::combine(&modules, MetadataMode::Complete)
            .map_err(|error| vec![*error])
            .and_then(|module| combine::link(&module, &sources, Output::Loadable, None))
            .map_err(|errors| link_findings(&errors, &sources))?;
        Ok(Built { hsaco, findings })
    }

    fn admit(&self) -> Result<(), BuildError> {
        if self.target.os != Os::Hsa || self.version < CodeObjectVersion::V4 {
            return Err(BuildError::Unsupported);
        }
        let mut names = FxHashSet::default();
        for name in self.kernels.iter().map(|it| &it.name).chain(self.data.iter().map(|it| &it.name)) {
            let needs_escape = |letter: char| letter.is_control() || matches!(letter, '"' | '\\');
            if name.is_empty() || name.contains(needs_escape) || name.ends_with(SYMBOL_SUFFIX) {
                return Err(BuildError::BadName(name.clone()));
            }
            if !names.insert(name) {
                return Err(BuildError::DuplicateName(name.clone()));
            }
        }
        for KernelBuilder { name, settings, code, .. } in &self.kernels {
            if !settings.target().has_id_of(&self.target) {
                return Err(BuildError::OtherTarget(name.clone()));
            }
            if matches!(code, Code::Bytes(bytes) if bytes.is_empty() || !bytes.len().is_multiple_of(4)) {
                return Err(BuildError::BadCode(name.clone()));
            }
            settings.pack().map_err(|error| BuildError::Settings(name.clone(), error))?;
        }
        Ok(())
    }

    fn kernel_source(&self, kernel: &KernelBuilder, index: usize) -> Result<Source, BuildError> {
        let (document, target) = (kernel.document()?, kernel.code_target());
        let text = match &kernel.code {
            Code::Text(text) => text.clone(),
            Code::Bytes(bytes) => unit::words(bytes, target),
        };
        let mut unit = Unit::default();
        unit.descriptor(&kernel.name, &kernel.completed_settings(document.clone(), self.version)?);
        unit.metadata(&document);
        self.data.iter().for_each(|data| unit.declare(&data.name));
        unit.code(&kernel.name);
        match index + 1 == self.kernels.len() {
            true => unit.pad_against_prefetch(target),
            false => unit.pad_to_entry(),
        }
        let files = Memory([(kernel.name.clone().into(), text.into())].into());
        let mut source = self.source(format!("<kernel {}>", kernel.name), unit, target, &files);
        lint::report_unreachable_arguments(
            &mut source.analysis.diagnostics,
            source.analysis.module.as_ref(),
            &self.levels,
        );
        Ok(source)
    }

    /// The data, and the keys at the root of the metadata.
    fn shared_source(&self) -> Result<Source, BuildError> {
        let mut unit = Unit::default();
        unit.metadata(&self.root.to_node().ok_or(BuildError::BadMetadata)?);
        self.data.iter().for_each(|data| unit.data(&data.name, data.bytes.len(), data.is_writable));
        let files = Memory(self.data.iter().map(|data| (data.name.clone().into(), data.bytes.clone())).collect());
        Ok(self.source("<code object>".into(), unit, self.target, &files))
    }

    fn source(&self, name: String, unit: Unit, target: Target, files: &Memory) -> Source {
        let (target, version, levels) = (Some(target), Some(self.version), self.levels.clone());
        read(name.into(), unit.0.into(), &Options { target, version, levels, ..Options::default() }, files)
    }
}
