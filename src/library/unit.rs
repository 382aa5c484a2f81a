//! Writes the sources that the builder assembles. Each kernel has its own, so that its labels and macros stay in it.

use std::fmt::Write;

use crate::descriptor::Settings;
use crate::isa::Isa;
use crate::metadata::{Node, to_yaml};
use crate::spec::directive::Directive;
use crate::spec::field::{DESCRIPTOR_ALIGNMENT, ENTRY_ALIGNMENT};
use crate::spec::padding::{NO_OPERATION, code_end};
use crate::spec::target::Target;

/// Suits any scalar load and any vector.
pub const DATA_ALIGNMENT: usize = 64;

#[derive(Default)]
pub struct Unit(pub String);

impl Unit {
    /// Names a symbol that some unit defines.
    pub fn declare(&mut self, name: &str) {
        _ = writeln!(self.0, ".globl \"{name}\"\n.protected \"{name}\"");
    }

    pub fn descriptor(&mut self, name: &str, settings: &Settings) {
        _ = writeln!(self.0, ".globl \"{name}\"\n.rodata\n.balign {DESCRIPTOR_ALIGNMENT}\n.amdhsa_kernel \"{name}\"");
        for &directive in Directive::ALL {
            settings.written(directive).inspect(|value| _ = writeln!(self.0, "  {directive} {value}"));
        }
        self.0 += ".end_amdhsa_kernel\n";
    }

    pub fn metadata(&mut self, document: &Node) {
        _ = writeln!(self.0, ".amdgpu_metadata\n{}.end_amdgpu_metadata", to_yaml(document));
    }

    /// The instructions are in a file of the kernel's name, so that findings count the caller's own lines.
    pub fn code(&mut self, name: &str) {
        _ = writeln!(self.0, ".text\n.balign {ENTRY_ALIGNMENT}\n.type \"{name}\",@function\n\"{name}\":");
        _ = writeln!(self.0, ".include \"{name}\"\n.text\n.size \"{name}\", . - \"{name}\"");
    }

    /// Fills the room up to the next kernel.
    pub fn pad_to_entry(&mut self) {
        _ = writeln!(self.0, ".balignl {ENTRY_ALIGNMENT}, {NO_OPERATION:#x}");
    }

    pub fn pad_against_prefetch(&mut self, target: Target) {
        let Some(end) = code_end(target.processor) else { return };
        let (word, count) = (end.word, end.lines * end.cache_line / 4);
        _ = writeln!(self.0, ".balignl {}, {word:#x}\n.fill {count}, 4, {word:#x}", end.cache_line);
    }

    /// The bytes are in a file of the symbol's name.
    pub fn data(&mut self, name: &str, size: usize, is_writable: bool) {
        let section = if is_writable { ".data" } else { ".rodata" };
        self.declare(name);
        _ = writeln!(self.0, "{section}\n.balign {DATA_ALIGNMENT}\n.type \"{name}\",@object\n.size \"{name}\", {size}");
        _ = writeln!(self.0, "\"{name}\":\n.incbin \"{name}\"");
    }
}

/// Machine code as `.long` lines, each with its offset and its instruction, which is what a finding then shows.
pub fn words(mut code: &[u8], target: Target) -> String {
    let (isa, length, mut text) = (Isa::new(&target), code.len(), String::new());
    while !code.is_empty() {
        let (offset, instruction) = (length - code.len(), isa.decode_with(code, |_| {}));
        let (bytes, rest) = code.split_at(instruction.map_or(4, |it| it.size()));
        for (index, &word) in bytes.as_chunks().0.iter().enumerate() {
            _ = write!(text, "{} {:#010x}", if index == 0 { ".long" } else { "," }, u32::from_le_bytes(word));
        }
        _ = match instruction {
            Some(instruction) => writeln!(text, "  // {offset:#x}: {instruction}"),
            None => writeln!(text, "  // {offset:#x}"),
        };
        code = rest;
    }
    text
}
