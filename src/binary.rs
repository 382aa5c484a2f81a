//! The driver for binaries: from a file to its [`Module`]s, their lints, and a checked patch.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use crate::analyze::{Analysis, analyze};
use crate::baseline::Tally;
use crate::diagnostic::{Diagnostic, Report};
use crate::lint;
use crate::metadata::{self, Checker};
use crate::module::Module;
use crate::object::{self, Content, Detail, IfNone, Member, ObjectError, Slice, View};
use crate::options::Options;
use crate::recognize::has_source_extension;
use crate::source::{Memory, Sources};
use crate::spec::elf::LOADABLE_EXTENSIONS;
use crate::spec::metadata::Scope;

/// With those of loadable files, the extensions that no source has.
const BINARY_EXTENSIONS: [&str; 3] = ["o", "kd", "note"];
/// How much of a file is looked at to tell data from text.
const SAMPLE: usize = 8192;

pub fn is_binary(path: &Path, view: View) -> bool {
    let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
    let may_be_source = has_source_extension(path) || path == Path::new("-");
    LOADABLE_EXTENSIONS.contains(&extension)
        || BINARY_EXTENSIONS.contains(&extension)
        || object::is_binary(view)
        || !may_be_source && is_data(&view.peek(0, SAMPLE))
}

/// Even random bytes have a zero in every 256. Of all text, only UTF-16 has many.
fn is_data(head: &[u8]) -> bool {
    const MOST_STRAY_ZEROS: usize = 8;
    let is_utf16 = head.starts_with(b"\xff\xfe") || head.starts_with(b"\xfe\xff");
    !is_utf16 && memchr::memchr_iter(0, head).count() > MOST_STRAY_ZEROS
}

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
