//! The driver for binaries: from a file to its [`Module`]s, their lints, and a checked patch.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use crate::analyze::{Analysis, analyze};
use crate::baseline::Tally;
use crate::diagnostic::{Diagnostic, Report, Severity, quoted};
use crate::lint;
use crate::metadata::{self, Checker};
use crate::module::Module;
use crate::object::{self, Change, Content, Detail, IfNone, Member, ObjectError, Patch, PatchError, Slice, View};
use crate::options::Options;
use crate::selection;
use crate::source::{Memory, Sources};
use crate::spec::elf::LOADABLE_EXTENSIONS;
use crate::spec::metadata::Scope;
use crate::spec::target::Os;

/// Reads a code object, or all those in an offload bundle, an archive or a host program.
///
/// `options` give the target of raw descriptors, and the limit on what a compressed bundle may unpack to.
pub fn read_code_objects(file: &[u8], options: &Options) -> Result<Vec<Module>, ObjectError> {
    let mut modules = Vec::new();
    object::members(Slice::new(file), options.limits, IfNone::Report, &mut |member| {
        modules.push(match member.content {
            Content::Binary(bytes) => object::read(bytes.view(), options, Detail::Full),
            Content::Source { .. } => Err(ObjectError::new(0, "this bundle holds assembly, and no code object")),
            Content::Fault(fault) => Err(fault),
        })
    });
    modules.into_iter().collect()
}

/// A member of `file`, with hard errors only.
pub fn load(file: &Path, member: &Member, options: &Options, detail: Detail) -> Analysis {
    let name = member.place.name_in(file);
    match &member.content {
        Content::Binary(bytes) => analysis(name, object::read(bytes.view(), options, detail)),
        Content::Source { text, lines_before } => bundled_source(name, text, *lines_before, options.without_lints()),
        Content::Fault(fault) => analysis(name, Err(fault.clone())),
    }
}

/// A member of `file`, with all its findings.
pub fn check(file: &Path, member: &Member, options: &Options) -> Analysis {
    let mut options = Options { packaging: member.place.packaging.clone(), ..options.clone() };
    options.packaging.is_for_loader |= LOADABLE_EXTENSIONS.iter().any(|it| file.extension() == Some(it.as_ref()));
    if let Content::Source { text, lines_before } = &member.content {
        return bundled_source(member.place.name_in(file), text, *lines_before, options);
    }
    let mut analysis = load(file, member, &options, Detail::Full);
    check_against(&mut analysis, None, &options);
    analysis
}

/// Each entry of a text bundle names its own target, and has all its text.
fn bundled_source(name: PathBuf, text: &Slice, lines_before: usize, options: Options) -> Analysis {
    let text = match text.view().bytes(0, text.size(), "the assembly") {
        Ok(text) => [&*vec![b'\n'; lines_before], &text].concat(),
        Err(fault) => return analysis(name, Err(fault)),
    };
    let mut analysis = analyze(name, text, &Options { target: None, ..options }, &Memory::default());
    drop_fixes(&mut analysis);
    analysis
}

/// Fixes are edits of a source file.
fn drop_fixes(analysis: &mut Analysis) {
    for finding in &mut analysis.diagnostics {
        finding.fix = None;
        finding.alternatives.clear();
    }
}

fn analysis(path: PathBuf, read: Result<Module, ObjectError>) -> Analysis {
    let (module, diagnostics) = match read {
        Ok(module) => (Some(module), Vec::new()),
        Err(error) => (None, vec![error.into_diagnostic()]),
    };
    Analysis { module, diagnostics, sources: Sources::of_binary(path), printed: Vec::new(), tally: Tally::default() }
}

/// Holds the metadata to its schema, and runs the lints. `original` is what a patched module was before.
fn check_against(analysis: &mut Analysis, original: Option<&Module>, options: &Options) {
    let Some(module) = &mut analysis.module else { return };
    let mut report = Report::default();
    for document in &mut module.metadata {
        Checker { report: &mut report, evaluate: None, accepts_boolean_flags: true }.document(document);
        metadata::report_missing(document, Scope::Root, &mut report);
    }
    // No assembler has anything more to do with it.
    let options = Options { built_with_llvm: false, ..options.clone() };
    analysis.tally = lint::run(module, original, &analysis.sources, &options, &mut report);
    analysis.diagnostics = report.finish(&analysis.sources);
    drop_fixes(analysis);
}

/// One code object, with its findings.
pub fn checked(path: &Path, code_object: &[u8], options: &Options) -> Analysis {
    let mut analysis = analysis(path.to_owned(), object::read(View::new(&code_object), options, Detail::Full));
    check_against(&mut analysis, None, options);
    analysis
}

/// Changes one kernel of a code object, in its descriptor and its metadata together.
///
/// `kernel` is the name of its symbol, or the `.name` in its metadata. In a PAL object, it is a stage such as
/// `cs`, an entry point or a function.
///
/// It fails if a value does not fit, if a count is below what the code uses, if a register that the code reads would
/// move, or if a lint finds an error that was not there before.
///
/// ```no_run
/// use amdhsa::{Change, Directive};
///
/// let changes = [Change::directive(Directive::GroupSegmentFixedSize, 8192), ".max_flat_workgroup_size=256".parse()?];
/// let patched = amdhsa::patch(&std::fs::read("gemm.hsaco")?, "gemm", &changes)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn patch(code_object: &[u8], kernel: &str, changes: &[Change]) -> Result<Vec<u8>, PatchError> {
    let options = Options::default();
    Patch::admit(code_object)?;
    let module = object::read(View::new(&code_object), &options, Detail::Full)?;
    let picked = selection::picked(&module, &[kernel.to_owned()]);
    let unknown = || PatchError(format!("there is no kernel {}", quoted(kernel)));
    let patched = match module.target.os {
        _ if picked.is_empty() => return Err(unknown()),
        Os::Pal => object::with_pal(code_object, &module, &object::changed_pal(&module, changes, &picked)?)?,
        Os::Hsa => {
            let mut patch = Patch::new(code_object, &module);
            patch.set(module.kernels.iter().position(|it| picked.contains(&it.name)).ok_or_else(unknown)?, changes)?;
            patch.finish()?
        }
    };
    let review = review(Path::new(""), code_object, &patched, &options);
    match review.diagnostics.into_iter().find(|finding| finding.severity == Severity::Error) {
        Some(error) => Err(PatchError(error.message)),
        None => Ok(patched),
    }
}

/// Reads a patched code object back, with only the findings that the patch brought in.
pub fn review(path: &Path, before: &[u8], after: &[u8], options: &Options) -> Analysis {
    let before = checked(path, before, options);
    let mut after = analysis(path.to_owned(), object::read(View::new(&after), options, Detail::Full));
    check_against(&mut after, before.module.as_ref(), options);
    let identity = |finding: &Diagnostic| (finding.rule, finding.message.clone());
    let mut known = FxHashMap::<_, usize>::default();
    before.diagnostics.iter().for_each(|finding| *known.entry(identity(finding)).or_default() += 1);
    after.diagnostics.retain(|finding| match known.get_mut(&identity(finding)) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    });
    after
}
