//! The error for an argument whose offset cannot be derived.

use crate::diagnostic::{Diagnostic, Fault};
use crate::edit;
use crate::metadata::UncertainOffset;
use crate::source::Sources;
use crate::spec::metadata::Key;

/// Offers each possible offset as a fix.
pub fn ask_for_offset(uncertain: &UncertainOffset, sources: &Sources) -> Diagnostic {
    let argument = &uncertain.argument;
    let mut fault = Fault::Schema.at(argument.span, uncertain.to_string()).help(format!(
        "write the `{}` that the host's compiler gives it, or a scalar or vector `{}` such as `double` or `float4`",
        Key::Offset,
        Key::TypeName
    ));
    // A macro's text may stand for other arguments too.
    if !sources.is_expanded(argument.span) {
        let fix = |&offset: &u64| edit::add_key(argument, Key::Offset, offset, sources);
        fault.alternatives = uncertain.offsets.iter().filter_map(fix).collect();
    }
    fault
}
