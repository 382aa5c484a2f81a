//! The driver: the passes from source to a [`Module`].

mod argument;
mod data_kernel;
mod kernel;

use std::path::PathBuf;
use std::sync::Arc;

use crate::asm::{self, Assembly, MetadataBlock, Symbols};
use crate::baseline::Tally;
use crate::diagnostic::{Diagnostic, Fault, Report, Severity, nearest, quoted};
use crate::edit;
use crate::lint;
use crate::metadata::{self, Checker, Completion, Node};
use crate::module::{Input, Kernel, Module, SourceText};
use crate::options::{MetadataMode, Options};
use crate::pal;
use crate::source::{File, Loader, Sources, Span};
use crate::spec::metadata::{Key, Scope};
use crate::spec::target::Os;

/// All that was learnt from one source.
#[derive(Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// `None` if no target is known. Its bytes count only if there are no errors.
    pub module: Option<Module>,
    /// Hard errors and lints, by file and place.
    pub diagnostics: Vec<Diagnostic>,
    /// The files that were read, in which spans are looked up.
    pub sources: Sources,
    /// What `.print` directives said.
    pub printed: Vec<String>,
    /// Empty without a baseline.
    pub(crate) tally: Tally,
}

impl Analysis {
    /// Whether any diagnostic is an error.
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Error)
    }
}

/// Reads a source, packs its descriptors, completes its metadata and lints it. `path` names it in diagnostics.
///
/// ```
/// let source = r#"
///     .amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
///     .amdhsa_kernel fill
///       .amdhsa_next_free_vgpr 8
///       .amdhsa_next_free_sgpr 16
///       .amdhsa_accum_offset 8
///     .end_amdhsa_kernel
/// "#;
/// let analysis = amdhsa::analyze("fill.s", source, &amdhsa::Options::default(), &amdhsa::Disk);
/// assert!(!analysis.has_errors());
///
/// let module = analysis.module.unwrap();
/// assert_eq!(module.kernels[0].settings.wave_size(), 64);
/// assert!(module.metadata_yaml().contains(".symbol: fill.kd"));
/// ```
pub fn analyze(path: impl Into<PathBuf>, text: impl Into<Vec<u8>>, options: &Options, loader: &dyn Loader) -> Analysis {
    analyze_file(File::new(path, text.into()), options, loader)
}

pub fn analyze_file(file: Arc<File>, options: &Options, loader: &dyn Loader) -> Analysis {
    let mut analysis = passes(&file, options, loader);
    // LLVM knows every size.
    analysis.diagnostics.retain(|diagnostic| !(options.built_with_llvm && diagnostic.lacks_size()));
    analysis
}

fn passes(file: &Arc<File>, options: &Options, loader: &dyn Loader) -> Analysis {
    let Assembly { sources, mut report, mut symbols, target, version, image, kernels, mut metadata, pal, mut outline } =
        asm::assemble(file, options, loader);
    let printed = std::mem::take(&mut outline.remarks.printed);
    let Some(target) = target else {
        let first_need = kernels.first().map(|(_, block)| block.span).or(metadata.first().map(|block| block.opener));
        if first_need.is_some() || !outline.has_gaps {
            symbols.no_target(first_need.unwrap_or_default()).into_iter().for_each(|fault| report.push(fault));
        }
        let mut diagnostics = report.finish(&sources);
        edit::withdraw_doubtful_fixes(&mut diagnostics, &outline, &sources);
        return Analysis { module: None, diagnostics, sources, printed, tally: Tally::default() };
    };

    let errors_before = report.errors();
    let mut documents =
        metadata.iter_mut().filter_map(|block| read_metadata(block, &mut symbols, options, &mut report)).collect();
    bound_completion(&mut documents, options, &mut report);
    let metadata_has_gaps = report.errors() > errors_before;
    let (pal, pal_text) = pal::read(pal, &mut symbols, options.metadata == MetadataMode::Complete, &mut report);
    let mut kernels: Vec<_> = kernels.into_iter().map(|(name, block)| kernel::pack(name, block, target)).collect();
    if target.os == Os::Hsa {
        data_kernel::add(&mut kernels, &image, target);
    }
    let mut text = SourceText {
        outline,
        image,
        blocks: metadata,
        conflicts: Vec::new(),
        unmerged: Vec::new(),
        pal: pal_text,
        metadata_has_gaps,
    };
    let version = version.unwrap_or(target.default_version());
    if options.metadata == MetadataMode::Complete && target.os == Os::Hsa {
        let mut document = merge_metadata(documents, &mut text, options);
        let declared: Vec<_> = kernels.iter().map(Kernel::declared).collect();
        let completion = Completion { version, boolean_flags: options.wgp_as_boolean };
        for uncertain in completion.document(&mut document, &declared, &target) {
            report.push(argument::ask_for_offset(&uncertain, &sources));
            text.metadata_has_gaps = true;
        }
        documents = vec![document];
    }
    let mut module = Module { pal, ..Module::new(target, version, kernels, documents, Input::Source(Box::new(text))) };
    report_refusals(&module, &sources, options, &mut report);
    require_keys(&module, options, &mut report);
    report_preloads(&module, options, &mut report);
    let tally = lint::run(&module, None, &sources, options, &mut report);
    convert_pal(&mut module, options, &mut report);
    let mut diagnostics = report.finish(&sources);
    if let Some(text) = module.text() {
        edit::withdraw_doubtful_fixes(&mut diagnostics, &text.outline, &sources);
    }
    Analysis { module: Some(module), diagnostics, sources, printed, tally }
}

fn report_refusals(module: &Module, sources: &Sources, options: &Options, report: &mut Report) {
    let Some(SourceText { outline, .. }) = module.text() else { return };
    if module.kernels.iter().all(|kernel| kernel.descriptor.is_some()) {
        return;
    }
    let is_self_contained = edit::is_self_contained(outline, module.target, sources, options);
    let around = kernel::Surroundings { sources, outline, options, is_self_contained };
    for (kernel, function) in module.kernels.iter().zip(module.functions()) {
        kernel::report_refusals(kernel, function, &around, report);
    }
}

fn report_preloads(module: &Module, options: &Options, report: &mut Report) {
    if options.metadata == MetadataMode::AsWritten || module.text().is_some_and(SourceText::has_gaps) {
        return;
    }
    for (entry, kernel) in module.described() {
        kernel.inspect(|kernel| kernel::report_preload(kernel, entry, report));
    }
}

fn read_metadata(
    block: &mut MetadataBlock,
    symbols: &mut Symbols,
    options: &Options,
    report: &mut Report,
) -> Option<Node> {
    let parsed = metadata::parse(block);
    block.ignored = parsed.as_ref().ok().and_then(|document| metadata::text_after(document, block));
    block.text = String::new();
    let mut document = parsed.map_err(|fault| report.push(*fault)).ok()?;
    let completes = options.metadata == MetadataMode::Complete;
    let evaluate = &mut |text: &str, span| symbols.evaluate(text, block.snapshot, span);
    let accepts_boolean_flags = completes || options.wgp_as_boolean;
    Checker { report, evaluate: if completes { Some(evaluate) } else { None }, accepts_boolean_flags }
        .document(&mut document);
    Some(document)
}

/// Drops documents that would outgrow the limit on expansion.
fn bound_completion(documents: &mut Vec<Node>, options: &Options, report: &mut Report) {
    let limit = options.limits.expansion_mib;
    let size = || documents.iter().map(metadata::completed_size).sum::<usize>();
    if options.metadata == MetadataMode::Complete && size() > usize::from(limit) << 20 {
        let message = format!("completing this metadata would take more than the limit of {limit} MiB");
        report.push(Fault::Limit.at(documents[0].span, message).help("split the source, or raise `--max-expansion`"));
        documents.clear();
    }
}

fn merge_metadata(documents: Vec<Node>, text: &mut SourceText, options: &Options) -> Node {
    if options.built_with_llvm && documents.len() > 1 {
        text.unmerged.clone_from(&documents);
    }
    metadata::merge(documents, &mut text.conflicts).unwrap_or(Node::empty_map(Span::default()))
}

/// Converts PAL metadata to the requested version. Runs after the lints, so that they report on the source's own form.
fn convert_pal(module: &mut Module, options: &Options, report: &mut Report) {
    let Some(metadata) = &mut module.pal else { return };
    let Some(version) = options.pal_version else { return };
    if report.errors() > 0 {
        return;
    }
    match metadata.converted(version, module.target) {
        Ok(converted) => *metadata = converted,
        Err(faults) => faults.into_iter().for_each(|fault| report.push(fault)),
    }
}

/// After completion, a kernel's entry can lack keys only because it matches no block. That is then the error.
fn require_keys(module: &Module, options: &Options, report: &mut Report) {
    if options.metadata == MetadataMode::AsWritten {
        return module.metadata.iter().for_each(|document| metadata::report_missing(document, Scope::Root, report));
    }
    let has_gaps = module.text().is_some_and(SourceText::has_gaps);
    let is_incomplete = |entry| {
        let mut missing = Report::default();
        metadata::report_missing(entry, Scope::Kernel, &mut missing);
        missing.errors() > 0
    };
    for (entry, kernel) in module.described().filter(|(entry, _)| is_incomplete(entry)) {
        match (kernel, entry.get(Key::Name).or(entry.get(Key::Symbol))) {
            _ if report.errors() >= Report::MAX_ERRORS => {}
            (None, _) if has_gaps => {}
            (None, Some(name)) => {
                let text = name.value.to_string();
                let near = report.suggests().then(|| nearest(&text, module.kernels.iter().map(|kernel| &*kernel.name)));
                let message = format!("there is no `.amdhsa_kernel` {} to complete this entry from", quoted(&text));
                report.push(
                    Fault::Schema
                        .at(name.span, message)
                        .suggest(near.flatten().filter(|_| entry.get(Key::Name).is_some())),
                );
            }
            (None, None) => report.push(
                Fault::Schema
                    .at(entry.span, format!("this entry needs a `{}` to say which kernel it describes", Key::Name)),
            ),
            (Some(_), _) => metadata::report_missing(entry, Scope::Kernel, report),
        }
    }
}
