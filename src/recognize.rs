//! Tells AMDGPU assembly from that of other architectures, which has the same file extensions.

use std::path::Path;

use bstr::ByteSlice;

use crate::analyze::Analysis;
use crate::diagnostic::{Diagnostic, Fault};
use crate::source::Span;

pub const SOURCE_EXTENSIONS: [&str; 4] = ["s", "S", "asm", "amdgcn"];
/// Directives that only AMDGPU assembly has start with one of these. The last is for UTF-16, which must get its error.
const MARKS: [&str; 5] = [".amdhsa_", ".amdgpu_", ".amdgcn_target", ".amd_", ".\0a\0m\0d\0"];

pub fn has_source_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| SOURCE_EXTENSIONS.iter().any(|known| extension == *known))
}

pub fn is_source(path: &Path) -> bool {
    has_source_extension(path) && path.is_file()
}

fn has_mark(text: &[u8]) -> bool {
    MARKS.iter().any(|mark| text.contains_str(mark))
}

/// A quick test, before any analysis.
pub fn may_be_amdgpu(text: &[u8]) -> bool {
    has_mark(text) || text.contains_str(".include")
}

/// Whether a file, or one that it includes, has a directive that only AMDGPU assembly has.
pub fn is_marked(analysis: &Analysis) -> bool {
    analysis.sources.files().any(|file| has_mark(file.bytes()))
}

/// Whether a finding asks for a target that nothing in the file needs. It then stands at the file's start.
pub fn is_idle(finding: &Diagnostic) -> bool {
    finding.rule == Fault::Target.name() && finding.span == Span::default()
}

/// Whether a file, with what it includes, has anything that rules apply to. A file of macros or code alone has not.
pub fn stands_alone(analysis: &Analysis) -> bool {
    is_marked(analysis) && !analysis.diagnostics.iter().any(is_idle)
}
