//! Source to descriptors, a note and a code object.

use std::path::PathBuf;

use super::Findings;
use crate::analyze::{Analysis, analyze};
use crate::combine::{self, Source};
use crate::diagnostic::{Diagnostic, Fault, Severity};
use crate::module::Module;
use crate::object::{Kind, LinkError, Output, View};
use crate::options::Options;
use crate::source::{Loader, Sources, Span};

/// A source that has no errors.
#[derive(Debug)]
pub struct Assembly {
    source: Source,
    findings: Findings,
}

/// A code object that was built or patched.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Built {
    /// The file.
    pub hsaco: Vec<u8>,
    /// The warnings.
    pub findings: Findings,
}

/// Assembles and lints a source, as `amdhsa assemble` does. `path` names it in findings, and `loader` serves `.include`.
///
/// ```
/// # let source = include_str!("../../testdata/examples/saxpy.s");
/// let assembly = amdhsa::assemble("saxpy.s", source, &Default::default(), &amdhsa::Disk)?;
/// assert_eq!(assembly.descriptors().len(), 64);
/// assert!(assembly.hsaco()?.starts_with(b"\x7fELF"));
/// # Ok::<(), amdhsa::Findings>(())
/// ```
pub fn assemble(
    path: impl Into<PathBuf>,
    text: impl Into<Vec<u8>>,
    options: &Options,
    loader: &dyn Loader,
) -> Result<Assembly, Findings> {
    let source = read(path.into(), text.into(), options, loader);
    let findings = Findings::of([&source.analysis]).into_result()?;
    Ok(Assembly { source, findings })
}

/// A source with its warnings and errors. Without a module, it has an error.
pub(super) fn read(path: PathBuf, text: Vec<u8>, options: &Options, loader: &dyn Loader) -> Source {
    let options = Options { skips_notes: true, ..options.clone() };
    let mut analysis = match Kind::of(View::new(&text)) != Kind::Other {
        true => refusal(path, Fault::Encoding.at(Span::default(), "this is a binary or a bundle, not one source")),
        false => analyze(path, text, &options, loader),
    };
    analysis.diagnostics.retain(|diagnostic| diagnostic.severity > Severity::Note);
    Source { analysis, options }
}

fn refusal(path: PathBuf, error: Diagnostic) -> Analysis {
    let (sources, diagnostics) = (Sources::of_binary(path), vec![error]);
    Analysis { module: None, diagnostics, sources, printed: Vec::new(), tally: Default::default() }
}

pub(super) fn link_findings(errors: &[LinkError], sources: &[Source]) -> Findings {
    let mut findings = Findings::default();
    for (unit, source) in sources.iter().enumerate() {
        let own = errors.iter().filter(|error| error.unit == unit);
        findings.add(own.map(|error| &error.diagnostic), &source.analysis.sources);
    }
    findings
}

impl Assembly {
    /// The target, the kernels and the metadata.
    pub fn module(&self) -> &Module {
        self.source.analysis.module.as_ref().expect("a source without a target has an error")
    }

    /// The warnings.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// What `.print` directives said.
    pub fn printed(&self) -> &[String] {
        &self.source.analysis.printed
    }

    /// 64 bytes for each kernel, in source order. Their entry offsets are 0, as in an unlinked object.
    pub fn descriptors(&self) -> Vec<u8> {
        self.module().kernels.iter().filter_map(|kernel| kernel.descriptor).flat_map(|it| *it.bytes()).collect()
    }

    /// The ELF note record with the metadata.
    pub fn note(&self) -> Vec<u8> {
        self.module().note()
    }

    /// A relocatable ELF file, for a linker.
    pub fn object(&self) -> Result<Vec<u8>, Findings> {
        self.link(Output::Relocatable)
    }

    /// A loadable code object. It fails if a symbol is undefined, or a kernel has no code.
    pub fn hsaco(&self) -> Result<Vec<u8>, Findings> {
        self.link(Output::Loadable)
    }

    fn link(&self, output: Output) -> Result<Vec<u8>, Findings> {
        let sources = std::slice::from_ref(&self.source);
        combine::link(self.module(), sources, output, None).map_err(|errors| link_findings(&errors, sources))
    }

    #[cfg(feature = "python")]
    pub(crate) fn has_code(&self) -> bool {
        self.module().text().is_some_and(|text| text.outline.has_code)
    }
}
