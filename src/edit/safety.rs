//! When a fix may be offered, and when it may be called safe.

use bstr::ByteSlice;

use crate::asm::Outline;
use crate::diagnostic::{Diagnostic, Fault};
use crate::options::Options;
use crate::source::Sources;
use crate::spec::target::Target;

/// The errors that drop a statement, so that what follows may not be read as its author meant.
const MISREADINGS: [Fault; 13] = [
    Fault::Syntax,
    Fault::Encoding,
    Fault::UnknownDirective,
    Fault::ObsoleteSyntax,
    Fault::MisplacedDirective,
    Fault::Unclosed,
    Fault::Redefinition,
    Fault::UnknownValue,
    Fault::MacroCall,
    Fault::Include,
    Fault::Target,
    Fault::UserError,
    Fault::Limit,
];

/// The rules whose findings rest on one path of instructions. No path passes a statement that could not be read.
const SHOWN_BY_PATHS: [&str; 2] = ["missing-wait", "hazard"];

/// Takes away the fixes that may rest on a misreading of the source.
pub fn withdraw_doubtful_fixes(findings: &mut [Diagnostic], outline: &Outline, sources: &Sources) {
    if !outline.remarks.preprocessor_lines.is_empty() {
        return findings.iter_mut().for_each(withdraw);
    }
    let is_misreading = |finding: &&Diagnostic| MISREADINGS.iter().any(|fault| fault.name() == finding.rule);
    // Places in two files have no order, so an error in one comes before everything in the other.
    let mut first_errors: Vec<_> =
        findings.iter().filter(is_misreading).map(|error| (sources.locate(error.span).span, error.rule)).collect();
    first_errors.dedup_by_key(|(span, _)| span.source);
    for finding in findings.iter_mut().filter(|finding| !SHOWN_BY_PATHS.contains(&finding.rule)) {
        let place = sources.locate(finding.span).span;
        // One misspelling casts no doubt on the next, unless it hid some of the source.
        let is_doubtful = first_errors.iter().any(|&(error, rule)| {
            (error.source != place.source || error.start < place.start) && (outline.has_gaps || rule != finding.rule)
        });
        if is_doubtful {
            withdraw(finding);
        }
    }
}

fn withdraw(finding: &mut Diagnostic) {
    finding.fix = None;
    finding.alternatives.clear();
}

/// Whether the file alone gives the values that were read: no option or other file took part, and it asks for no
/// symbol that another build could define. Only then is a fix that rests on those values safe.
pub fn is_self_contained(outline: &Outline, target: Target, sources: &Sources, options: &Options) -> bool {
    let text = sources.root().bytes();
    let lowercase = text.to_ascii_lowercase();
    let asks_for_symbol = [".ifdef", ".ifndef", ".ifnotdef"].iter().any(|test| lowercase.contains_str(test));
    let uses_given_symbol = options.symbols.iter().any(|(name, _)| text.contains_str(name));
    let has_given_defaults = target.wave64 || target.cu_mode || target.tg_split;
    let has_given_version = options.version.is_some() && outline.version_directive.is_none();
    outline.target_directive.is_some()
        && sources.files().count() == 1
        && !(asks_for_symbol || uses_given_symbol || has_given_defaults || has_given_version)
}
