//! A module as directives and metadata that assemble to the same descriptors and notes.

use std::fmt::Write;

use super::summary::Summary;
use crate::descriptor::{Descriptor, Settings};
use crate::diagnostic::{Report, quoted};
use crate::edit::metadata_block;
use crate::metadata::{self, Checker, Node, Value};
use crate::module::Module;
use crate::spec::directive::Directive;
use crate::spec::field::DESCRIPTOR_ALIGNMENT;
use crate::spec::metadata::{Key, Scope};
use crate::spec::target::Os;
use crate::spec::version::CodeObjectVersion;

#[derive(Default)]
pub struct Listing {
    pub text: String,
    /// What the text cannot give back. Each is a comment in it too.
    pub losses: Vec<String>,
}

/// `kernels` are all of the module's, unless `is_selection`.
pub fn listing(module: &Module, kernels: &[Summary], is_selection: bool) -> Listing {
    if module.target.os == Os::Pal {
        return super::pal::listing(module);
    }
    let mut listing = Listing::default();
    let version = module.version.max(CodeObjectVersion::V4);
    if version != module.version {
        listing
            .lose(format!("code object version {} can no longer be assembled, so this is {version}", module.version));
    }
    _ = writeln!(listing.text, ".amdgcn_target \"{}\"\n.amdhsa_code_object_version {version}", module.target);
    for kernel in kernels {
        kernel.packed.as_ref().inspect(|(descriptor, settings)| listing.block(kernel.name, descriptor, settings));
    }
    let mut documents = module.metadata.clone();
    if is_selection {
        documents.truncate(1);
        let entries = kernels.iter().filter_map(|kernel| kernel.entry.cloned()).collect();
        if let Some(list) = documents.first_mut().and_then(|root| root.get_mut(Key::Kernels)) {
            list.value = Value::List(entries);
        }
    }
    let mut note = Vec::new();
    for mut document in documents {
        listing.metadata(&mut document);
        metadata::write_note(&document, &mut note);
    }
    if !is_selection && note != module.note() {
        listing.lose("an assembler will encode the note in other bytes than it has here".to_owned());
    }
    listing
}

impl Listing {
    pub fn lose(&mut self, loss: String) {
        _ = writeln!(self.text, "// warning: {}", loss.replace(char::is_control, " "));
        self.losses.push(loss);
    }

    /// Every directive is written, since defaults depend on the assembler's options and version.
    fn block(&mut self, name: &str, descriptor: &Descriptor, settings: &Settings) {
        self.text.push('\n');
        for bits in descriptor.stray_bits(*settings.target()) {
            self.lose(format!("{} has {bits}, which no directive can set", quoted(name)));
        }
        if let Err(error) = settings.pack() {
            self.lose(format!("an assembler will refuse the block of {}: {error}", quoted(name)));
        }
        let spelt = name.replace(|letter: char| letter.is_control() || matches!(letter, '"' | '\\'), "_");
        if spelt != name {
            self.lose(format!("source cannot spell the name {}", quoted(name)));
        }
        let is_bare = name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_.$".contains(letter));
        let name = if is_bare { spelt } else { format!("\"{spelt}\"") };
        if descriptor.entry_offset() != 0 {
            _ = writeln!(self.text, "// The entry offset is {}. The linker fills it in.", descriptor.entry_offset());
        }
        let alignment = DESCRIPTOR_ALIGNMENT.ilog2();
        _ = writeln!(self.text, ".globl {name}\n.rodata\n.p2align {alignment}\n.amdhsa_kernel {name}");
        for (directive, value) in settings.iter().filter(|&(directive, _)| directive != Directive::ReserveXnackMask) {
            _ = writeln!(self.text, "  {directive} {value}");
        }
        self.text.push_str(".end_amdhsa_kernel\n");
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
