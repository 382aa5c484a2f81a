//! Whether something lies at a multiple of its alignment. Entries and descriptors are both held to this.

use super::{Context, Findings};
use crate::diagnostic::Severity;
use crate::edit;
use crate::image::Address;
use crate::module::Position;
use crate::source::Span;
use crate::spec::field::DESCRIPTOR_ALIGNMENT;

pub fn check(
    context: &Context,
    findings: &mut Findings,
    what: &dyn Fn() -> String,
    (place, span): (Address, Span),
    alignment: u64,
) {
    let Some(section) = context.section(place) else { return };
    let (severity, problem) = match place.offset % alignment {
        0 if section.alignment >= alignment => return,
        0 => (Severity::Warning, "nothing tells the linker so".to_owned()),
        _ if section.has_unknown(..place.offset) => {
            (Severity::Error, "nothing aligns it after what comes before".to_owned())
        }
        1 => (Severity::Error, "it lies 1 byte past a multiple of that".to_owned()),
        remainder => (Severity::Error, format!("it lies {remainder} bytes past a multiple of that")),
    };
    let directive = format!(".p2align {}", alignment.ilog2());
    findings
        .add_as(severity, span, format_args!("{} must be aligned to {alignment} bytes, but {problem}", what()))
        .help(format_args!("put `{directive}` before it"))
        // A descriptor among code is aligned by the fix that moves it.
        .fix(|| {
            (alignment != DESCRIPTOR_ALIGNMENT || !section.is_executable())
                .then(|| edit::insert_statement(&directive, span, context.sources))
        });
}

pub fn check_binary(
    findings: &mut Findings,
    what: &dyn std::fmt::Display,
    (position, span): (Position, Span),
    alignment: u64,
) {
    let Position { address, section_alignment } = position;
    if !address.is_multiple_of(alignment) {
        findings.add(span, format_args!("{what} is at {address:#x}, which is no multiple of {alignment}"));
    } else if let Some(kept) = section_alignment.filter(|&kept| kept < alignment) {
        let message =
            format_args!("{what} needs an alignment of {alignment}, but its section asks the linker for {kept}");
        findings.add_as(Severity::Warning, span, message);
    }
}
