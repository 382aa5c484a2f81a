//! PAL metadata as a note and as text.

use std::fmt::Write;

use super::legacy;
use super::model::PalMetadata;
use super::pipeline::register;
use crate::metadata::{self, Entry, Node, Value};
use crate::spec::pal::*;

impl PalMetadata {
    /// The ELF note record: header, owner and payload. Legacy metadata with no register has none.
    pub fn to_note(&self) -> Vec<u8> {
        let mut note = Vec::new();
        if !self.is_legacy {
            metadata::write_note(&self.document, &mut note);
        } else if self.registers().next().is_some() {
            metadata::write_record(LEGACY_NOTE_OWNER, LEGACY_NOTE_TYPE, &mut note, |out| {
                out.as_mut_vec().extend(self.registers().flat_map(<[u32; 2]>::from).flat_map(u32::to_le_bytes))
            });
        }
        note
    }

    /// The document as YAML, with registers in hexadecimal and named. Legacy metadata is shown as 2.x would hold it.
    pub fn to_yaml(&self) -> String {
        let mut out = String::from("---\n");
        for entry in self.document.entries() {
            match entry.value.items().split_first() {
                Some((first, others)) if entry.key.as_str() == Some(PIPELINES) && !first.entries().is_empty() => {
                    _ = writeln!(out, "{PIPELINES}:");
                    write_pipeline(first, &mut out);
                    for other in others {
                        out.push_str("  - ");
                        metadata::write_block(other, None, 4, &mut out);
                    }
                }
                _ => metadata::write_entry(entry, None, 0, &mut out),
            }
        }
        out + "...\n"
    }

    /// The directive from which llvm-mc makes the same note.
    pub fn to_assembly(&self) -> String {
        if !self.is_legacy {
            return format!("{OPENER}\n{}{CLOSER}\n", self.to_yaml());
        }
        let pairs = legacy::pairs_of(self.pipeline());
        pairs.iter().map(|(number, (value, _))| format!("{LEGACY_DIRECTIVE} {number:#x}, {value:#x}\n")).collect()
    }
}

fn write_pipeline(pipeline: &Node, out: &mut String) {
    for (index, entry) in pipeline.entries().iter().enumerate() {
        out.push_str(if index == 0 { "  - " } else { "    " });
        if entry.key.as_str() != Some(REGISTERS) || entry.value.entries().is_empty() {
            metadata::write_entry(entry, None, 4, out);
            continue;
        }
        _ = writeln!(out, "{REGISTERS}:");
        entry.value.entries().iter().for_each(|entry| write_register(entry, out));
    }
}

fn write_register(entry: &Entry, out: &mut String) {
    out.push_str("      ");
    match (register(entry), &entry.value.value) {
        (Some((number, value)), Value::Unsigned(_)) => _ = writeln!(out, "{}: {value:#x}", register_key(number)),
        _ => metadata::write_entry(entry, None, 6, out),
    }
}
