//! The kernel arguments that a load fetches, or that a wave starts with.

use std::ops::Range;

use super::program::{Instance, Program, Routine};
use crate::isa::{Class, Unit};
use crate::metadata::{self, Argument};
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;

const DWORD: u64 = 4;

impl Program<'_> {
    /// The arguments that a load from the kernarg segment fetches. `dwords` has a bit for each of its results that counts.
    pub fn loaded_arguments(&self, load: Instance, dwords: u64) -> Option<Vec<String>> {
        let (routine, instruction) = (&self.routines[load.routine], self.graph(load).instruction(load.node));
        if (instruction.unit(), instruction.class()) != (Unit::ScalarMemory, Class::Load) {
            return None;
        }
        let pointer = routine.sound_kernel()?.settings.initial_sgprs_of(Directive::UserSgprKernargSegmentPtr)?;
        let found = routine.load(load.node, self.unit.module()?).filter(|found| found.base == pointer.first)?;
        let start = u64::try_from(found.displacement?).ok()?;
        let (first, end) = (u64::from(dwords.trailing_zeros()), u64::from(dwords.bit_width()));
        routine.arguments_in(start + first * DWORD..start + found.size.min(end * DWORD))
    }
}

impl Routine<'_> {
    /// The arguments that the launch puts into some of the SGPRs for them, counted from the first.
    pub fn preloaded_arguments(&self, sgprs: Range<u32>) -> Option<Vec<String>> {
        let skipped = self.sound_kernel()?.settings.get(Directive::UserSgprKernargPreloadOffset);
        self.arguments_in(u64::from(skipped + sgprs.start) * DWORD..u64::from(skipped + sgprs.end) * DWORD)
    }

    fn arguments_in(&self, bytes: Range<u64>) -> Option<Vec<String>> {
        let arguments = metadata::arguments(self.entry?);
        let touched = arguments.filter(|argument| argument.offset < bytes.end && bytes.start < argument.end());
        Some(touched.map(|argument| name(&argument, &bytes)).collect::<Vec<_>>()).filter(|names| !names.is_empty())
    }
}

/// With the bytes that are meant, if those are not all.
fn name(argument: &Argument, bytes: &Range<u64>) -> String {
    let name = match argument.node.text(Key::ArgName) {
        Some(name) => name.replace(char::is_control, "\u{fffd}"),
        None if argument.kind.is_hidden() => argument.kind.name.to_owned(),
        None => argument.to_string(),
    };
    let part = bytes.start.saturating_sub(argument.offset)..bytes.end.min(argument.end()) - argument.offset;
    if part == (0..argument.size) { name } else { format!("{name} (bytes {}-{})", part.start, part.end - 1) }
}
