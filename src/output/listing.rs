//! A module as directives and metadata that assemble to the same descriptors and notes.

use std::fmt::Write;

use crate::descriptor::{Descriptor, Settings};
use crate::diagnostic::{Report, quoted};
use crate::edit::metadata_block;
use crate::metadata::{self, Checker, Node, Value};
use crate::module::Module;
use crate::pal::PalMetadata;
use crate::spec::directive::Directive;
use crate::spec::field::DESCRIPTOR_ALIGNMENT;
use crate::spec::metadata::{Key, Scope};
use crate::spec::target::Os;
use crate::spec::version::CodeObjectVersion;
use crate::summary::Summary;
use crate::syntax::register::is_register;

const OTHER_BYTES: &str = "an assembler will encode the note in other bytes than it has here";

#[derive(Default)]
pub struct Listing {
    pub text: String,
    /// What the text cannot give back. Each is a comment in it too.
    pub losses: Vec<String>,
    pub has_refused_metadata: bool,
}

/// `kernels` are all of the module's, unless `is_selection`.
pub fn listing(module: &Module, kernels: &[Summary], is_selection: bool) -> Listing {
    let mut listing = Listing::default();
    listing.target(module);
    kernels.iter().for_each(|kernel| listing.lone_block(kernel));
    let entries = is_selection.then(|| kernels.iter().filter_map(|kernel| kernel.entry.cloned()).collect());
    listing.notes(module, entries);
    listing
}

/// A name as source has it, with `_` for each letter that quotes cannot hold.
pub fn spelt(name: &str) -> String {
    let is_bare = name.trim_prefix('.').starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_.$".contains(letter))
        && !is_register(name.as_bytes());
    match is_bare {
        true => name.to_owned(),
        false => format!("\"{}\"", name.replace(is_unspellable, "_")),
    }
}

fn is_unspellable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '"' | '\\')
}

/// What an `.amdhsa_kernel` block does not give back of a descriptor.
pub fn block_losses(name: &str, descriptor: &Descriptor, settings: &Settings) -> Vec<String> {
    let stray = descriptor.stray_bits(*settings.target()).into_iter();
    let mut losses: Vec<_> =
        stray.map(|bits| format!("{} has {bits}, which no directive can set", quoted(name))).collect();
    if let Err(error) = settings.pack() {
        losses.push(format!("an assembler will refuse the block of {}: {error}", quoted(name)));
    }
    if name.contains(is_unspellable) {
        losses.push(format!("source cannot spell the name {}", quoted(name)));
    }
    losses
}

/// Every directive is written, since defaults depend on the assembler's options and version.
pub fn write_block(spelt_name: &str, settings: &Settings, out: &mut String) {
    _ = writeln!(out, ".amdhsa_kernel {spelt_name}");
    for (directive, value) in settings.iter().filter(|&(directive, _)| directive != Directive::ReserveXnackMask) {
        _ = writeln!(out, "  {directive} {value}");
    }
    out.push_str(".end_amdhsa_kernel\n");
}

impl Listing {
    pub fn lose(&mut self, loss: String) {
        _ = writeln!(self.text, "// warning: {}", loss.replace(char::is_control, " "));
        self.losses.push(loss);
    }

    pub fn target(&mut self, module: &Module) {
        let (is_hsa, version) = (module.target.os == Os::Hsa, module.version.max(CodeObjectVersion::V4));
        if is_hsa && version != module.version {
            self.lose(format!(
                "code object version {} can no longer be assembled, so this is {version}",
                module.version
            ));
        }
        _ = writeln!(self.text, ".amdgcn_target \"{}\"", module.target);
        if is_hsa {
            _ = writeln!(self.text, ".amdhsa_code_object_version {version}");
        }
    }

    /// The block of a kernel whose code is elsewhere.
    pub fn lone_block(&mut self, kernel: &Summary) {
        let Some((descriptor, settings)) = &kernel.packed else { return };
        self.text.push('\n');
        block_losses(kernel.name, descriptor, settings).into_iter().for_each(|loss| self.lose(loss));
        if descriptor.entry_offset() != 0 {
            _ = writeln!(self.text, "// The entry offset is {}. The linker fills it in.", descriptor.entry_offset());
        }
        let (name, alignment) = (spelt(kernel.name), DESCRIPTOR_ALIGNMENT.ilog2());
        _ = writeln!(self.text, ".globl {name}\n.rodata\n.p2align {alignment}");
        write_block(&name, settings, &mut self.text);
    }

    /// `entries` take the place of those of all kernels.
    pub fn notes(&mut self, module: &Module, entries: Option<Vec<Node>>) {
        if module.target.os == Os::Pal {
            return self.pal_note(module);
        }
        let (mut note, is_selection) = (Vec::new(), entries.is_some());
        let mut documents = module.metadata.clone();
        if let Some(entries) = entries {
            documents.truncate(1);
            if let Some(list) = documents.first_mut().and_then(|root| root.get_mut(Key::Kernels)) {
                list.value = Value::List(entries.into());
            }
        }
        for mut document in documents {
            self.metadata(&mut document);
            metadata::write_note(&document, &mut note);
        }
        if !is_selection && note != module.note() {
            self.lose(OTHER_BYTES.to_owned());
        }
    }

    fn pal_note(&mut self, module: &Module) {
        self.text.push('\n');
        let Some(pal) = &module.pal else { return };
        self.text.push_str(&pal.to_assembly());
        let again = if pal.is_legacy { Ok(pal.clone()) } else { PalMetadata::from_yaml(&pal.to_yaml()) };
        if !again.is_ok_and(|again| again.to_note() == module.note()) {
            self.lose(OTHER_BYTES.to_owned());
        }
    }

    /// Leaves the document as an assembler will have it.
    fn metadata(&mut self, document: &mut Node) {
        self.text.push('\n');
        sort_keys(document);
        for entry in document.get_mut(Key::Kernels).map(Node::items_mut).unwrap_or_default() {
            if let Some(flag) = entry.get_mut(Key::WorkgroupProcessorMode) {
                flag.as_number().inspect(|&number| flag.value = number.into());
            }
        }
        let mut report = Report::default();
        Checker { report: &mut report, evaluate: None, accepts_boolean_flags: false }.document(document);
        metadata::report_missing(document, Scope::Root, &mut report);
        if report.errors() > 0 {
            self.has_refused_metadata = true;
            self.lose("llvm-mc will refuse this metadata; `amdhsa check` says why".to_owned());
        }
        _ = writeln!(self.text, "{}", metadata_block(&metadata::to_yaml(document)));
    }
}

fn sort_keys(node: &mut Node) {
    node.items_mut().iter_mut().for_each(sort_keys);
    node.entries_mut().sort_by(|left, right| left.key.value.key_order(&right.key.value));
    node.entries_mut().iter_mut().for_each(|entry| sort_keys(&mut entry.value));
}
