//! The bundles that `clang -x hip -S` writes: the assembly for each target, between two comments.

use bstr::ByteSlice;

use super::{Content, Place, Search};
use crate::diagnostic::quoted;
use crate::object::view::{ObjectError, Read, Slice, View};
use crate::source::MAX_FILE_SIZE;
use crate::spec::elf::Label;

const START: &str = "# __CLANG_OFFLOAD_BUNDLE____START__ ";
const END: &str = "# __CLANG_OFFLOAD_BUNDLE____END__ ";
/// With `-fgpu-rdc`, an entry is LLVM IR, which starts so.
const LLVM_IR: &str = "; ModuleID";

/// `head` is the start of `view`. A single entry is ordinary source, since people cut theirs out with its marks.
pub fn is_bundle(head: &[u8], view: View) -> bool {
    unindented(head).starts_with_str(START) && view.peek(0, MAX_FILE_SIZE as usize).find_iter(START).nth(1).is_some()
}

fn unindented(text: &[u8]) -> &[u8] {
    text.trim_prefix("\u{feff}".as_bytes()).trim_ascii_start()
}

/// An entry whose end has not been seen yet.
struct Open<'a> {
    label: &'a [u8],
    start: usize,
    lines_before: usize,
}

impl<'a> Search<'a, '_> {
    pub(super) fn text_bundle(&mut self, bundle: &Slice<'a>, place: &Place) -> Read<()> {
        if bundle.size() > MAX_FILE_SIZE {
            return Err(ObjectError::new(0, format!("this is larger than the limit of {} MiB", MAX_FILE_SIZE >> 20)));
        }
        let text = bundle.view().bytes(0, bundle.size(), "the bundle")?;
        let (mut open, mut at) = (None, 0);
        for (index, line) in text.lines_with_terminator().enumerate() {
            let marked = |mark: &str| unindented(line).strip_prefix(mark.as_bytes()).map(<[u8]>::trim_ascii);
            if open.is_none() {
                open = marked(START).map(|label| Open { label, start: at + line.len(), lines_before: index + 1 });
            } else if let Some(Open { label, start, lines_before }) = open.take_if(|it| marked(END) == Some(it.label)) {
                let label = Label(label.to_str_lossy().into_owned());
                if label.is_for_amdgpu() && !text[start..at].starts_with_str(LLVM_IR) {
                    // Each entry is read with as many empty lines before it, so that findings have the lines of the file.
                    self.budget.spend(lines_before as u64 / 8, start as u64)?;
                    let text = bundle.part(start as u64, (at - start) as u64, "an entry of the bundle")?;
                    let place = self.labelled(place, &label);
                    self.report(place, Content::Source { text, lines_before });
                }
            }
            at += line.len();
        }
        open.map_or(Ok(()), |Open { label, start, .. }| {
            Err(ObjectError::new(
                start as u64,
                format!("the entry {} has no end; the file is cut short", quoted(label)),
            ))
        })
    }
}
