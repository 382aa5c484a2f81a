//! All about one kernel: its fields with their bits, the registers that it starts with, and its arguments.

use crate::descriptor::{Descriptor, Settings};
use crate::metadata::{self, Node};
use crate::pattern::demangled;
use crate::spec::field::Word;
use crate::spec::metadata::Key;
use crate::summary::Summary;

/// The lines, of which the first is the kernel's name. `registers` are those of its section on pressure.
pub fn details(kernel: &Summary, registers: Vec<String>) -> Vec<String> {
    let mut lines = vec![format!("Kernel {}", kernel.name)];
    lines.extend(demangled(kernel.name).map(|name| format!("  Demangled: {name}")));
    if let (Some(occupancy), Some(size)) = (kernel.occupancy(), kernel.workgroup_size()) {
        let (waves, limit) = (occupancy.waves_per_simd, occupancy.limited_by.name());
        let lds = Some(kernel.launch.dynamic_lds).filter(|&bytes| bytes > 0);
        let lds = lds.map_or_default(|bytes| format!(" with {bytes} bytes of dynamic LDS"));
        lines.push(format!("  Occupancy: {waves} per SIMD in work-groups of {size}{lds}, limited by {limit}"));
        // What the next wave takes is said in directives, which know nothing of dynamic LDS.
        let settings = kernel.settings().filter(|_| lds.is_empty() && waves > 0);
        lines.extend(settings.and_then(|it| it.next_wave(size)).map(|next| format!("  It would be {next}")));
    }
    lines.extend(kernel.code_size.map(|size| format!("  Code: {size} bytes")));
    let mut section = |title: &str, body: Vec<String>| {
        if !body.is_empty() {
            lines.extend([String::new(), title.to_owned()]);
            lines.extend(body.iter().map(|line| format!("  {}", line.trim_end())));
        }
    };
    section("Registers", registers);
    if let Some((descriptor, settings)) = &kernel.packed {
        section("Descriptor", fields(descriptor, settings));
        let registers = settings.initial_registers(kernel.entry.is_some_and(crate::metadata::has_clusters));
        let registers = registers.map(|it| format!("{:<17} {}", it.register, it.content));
        section("Initial registers", registers.collect());
    }
    if let Some(entry) = &kernel.entry {
        section("Kernarg layout", arguments(entry));
        section("Metadata", keys(entry));
    }
    lines
}

fn fields(descriptor: &Descriptor, settings: &Settings) -> Vec<String> {
    let processor = settings.target().processor;
    let mut lines = vec![format!("Entry offset: {}", descriptor.entry_offset())];
    for word in Word::ALL {
        let fields =
            settings.iter().filter_map(|(directive, value)| Some((directive.field(processor)?, directive, value)));
        let mut fields: Vec<_> = fields.filter(|(field, ..)| field.word == word).collect();
        fields.sort_by_key(|(field, ..)| field.shift);
        let (bytes, bits) = (word.bytes(), descriptor.word(word));
        if !fields.is_empty() {
            lines.push(format!("{} (bytes {}-{}): {bits:#x}", word.name(), bytes.start, bytes.end - 1));
        }
        for (field, directive, value) in fields {
            let place = match field.width {
                1 => format!("bit  {}", field.shift),
                width => format!("bits {}-{}", field.shift, field.shift + width - 1),
            };
            let stored = descriptor.field(field);
            let remark = if stored == value { String::new() } else { format!(" (stored as {stored})") };
            lines.push(format!("  {place:<10}  {directive} {value}{remark}"));
        }
    }
    let stray = descriptor.stray_bits(*settings.target());
    lines.extend(stray.iter().map(|bits| format!("Set by no directive: {bits}")));
    lines
}

fn arguments(entry: &Node) -> Vec<String> {
    let line = |argument: &Node| {
        let [offset, size, kind, name, type_name] =
            [Key::Offset, Key::Size, Key::ValueKind, Key::ArgName, Key::TypeName]
                .map(|key| argument.get(key).map(|node| node.value.to_string()).unwrap_or_default());
        format!("{offset:>6} {size:>5}  {kind:<26} {}", [type_name, name].join(" ").trim())
    };
    let arguments = entry.list(Key::Args);
    let header = arguments.first().map(|_| format!("Offset  Size  {:<26} Name", "Kind"));
    header.into_iter().chain(arguments.iter().map(line)).collect()
}

fn keys(entry: &Node) -> Vec<String> {
    let line = |entry: &metadata::Entry| {
        let mut line = format!("{}: ", entry.key.value);
        metadata::write_inline(&entry.value, None, &mut line);
        line
    };
    entry.entries().iter().filter(|entry| entry.key.as_str() != Some(Key::Args.name())).map(line).collect()
}
