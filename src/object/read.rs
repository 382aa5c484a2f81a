//! Lowers a code object, or raw descriptors or notes, to a [`Module`] whose spans are offsets in it.

use std::ops::Range;

use bstr::ByteSlice;
use object::elf::ELFMAG;

use super::elf::{Elf, LE, Section, abi_version, identity, string_at};
use super::note::{self, Record};
use super::view::{ObjectError, Read, View};
use super::{fixups, image, pal, symbols};
use crate::descriptor::Descriptor;
use crate::metadata::Node;
use crate::module::{Abi, Binary, Declaration, Form, Input, Kernel, Module, Placement};
use crate::options::Options;
use crate::source::{SourceId, Span};
use crate::spec::elf::{ABI_VERSION_OFFSET, COMPILER_SECTIONS, OS_ABI_OFFSET};
use crate::spec::field::{DESCRIPTOR_SIZE, ENTRY_OFFSET, Word};
use crate::spec::metadata::Key;
use crate::spec::target::{Os, Target};
use crate::spec::version::CodeObjectVersion;

/// How much of the metadata is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Full,
    /// Leaves out the arguments, which are most of it, the note's bytes and the image.
    Summary,
}

/// `options` give the target of raw descriptors and notes. A code object names its own.
pub fn read(view: View, options: &Options, detail: Detail) -> Read<Module> {
    if view.size > u32::MAX.into() {
        return Err(ObjectError::new(0, "this code object is larger than the limit of 4 GiB"));
    }
    if view.has(0, &ELFMAG) {
        let elf = Elf::parse(view)?;
        let mut module = code_object(&elf, detail)?;
        if let (Input::Binary(binary), Detail::Full) = (&mut module.input, detail) {
            binary.image = image::read(&elf)?;
            binary.load_time_fixups = fixups::read(&elf)?;
            binary.is_compiled = is_compiled(&elf);
        }
        Ok(module)
    } else if note::starts_with_record(view) {
        raw_notes(view, options, detail)
    } else {
        raw_descriptors(view, options)
    }
}

/// LLVM's code generator adds sections of its own, and clang signs what it compiles but not what it assembles.
fn is_compiled(elf: &Elf) -> bool {
    let names = elf.section_names().unwrap_or_default();
    let name = |section: &Section| string_at(&names, section.sh_name.get(LE)).unwrap_or_default();
    let comment = elf.sections.iter().find(|section| name(section) == b".comment");
    elf.sections.iter().any(|section| name(section).starts_with(COMPILER_SECTIONS))
        || comment.and_then(|it| elf.contents(it).ok()).is_some_and(|text| text.contains_str("clang version"))
}

/// A header that is not for HSA version 3 or later, before a note that is, has a wrong byte.
fn require_fitting_abi(elf: &Elf) -> Read<()> {
    let identity = identity(&elf.header);
    let (at, message) = match identity.os() {
        Some(Os::Hsa) if identity.version() >= CodeObjectVersion::V3 as i64 => return Ok(()),
        Some(Os::Hsa) => {
            (ABI_VERSION_OFFSET, format!("{}, but the metadata is that of a later one", abi_version(identity)))
        }
        _ => {
            let (found, needed) = (identity.os_abi, Os::Hsa.abi());
            let message =
                format!("the OS ABI byte is {found}, but this object has HSA metadata, for which it must be {needed}");
            (OS_ABI_OFFSET, message)
        }
    };
    let is_hsa = |record: &Record| {
        let payload = elf.view.range(&record.payload, "a note").unwrap_or_default();
        record.is_metadata()
            && record
                .decode(&payload, None)
                .is_ok_and(|document| !pal::is_pal_document(&document) && document.get(Key::Kernels).is_some())
    };
    match note::in_file(elf).unwrap_or_default().iter().any(is_hsa) {
        true => Err(ObjectError::new(at as u64, message + "; build it again for the triple `amdgcn-amd-amdhsa`")),
        false => Ok(()),
    }
}

fn code_object(elf: &Elf, detail: Detail) -> Read<Module> {
    require_fitting_abi(elf)?;
    let (target, version) = elf.identify()?;
    let form = match elf.is_linked() {
        true => {
            Form::Loadable { is_stripped: !symbols::has_full_table(elf), has_section_headers: !elf.sections.is_empty() }
        }
        false => Form::Relocatable,
    };
    if target.os == Os::Pal {
        let symbols = Some(symbols::defined_names(elf)?);
        return pal::module((target, version), elf.view, &note::in_file(elf)?, form, symbols);
    }
    let (metadata, note) = documents(elf.view, &note::in_file(elf)?, detail)?;
    let kernels = symbols::descriptors(elf)?
        .into_iter()
        .map(|found| kernel(found.name, found.offset, found.descriptor, target, Some(found.placement)))
        .collect();
    let binary = Binary::new(form, note, Abi::Hsa);
    Ok(Module::new(target, version, kernels, metadata, Input::Binary(binary)))
}

fn raw_notes(view: View, options: &Options, detail: Detail) -> Read<Module> {
    let records = note::in_range(view, 0..view.size, 0)?;
    let (metadata, note) = documents(view, &records, detail)?;
    let stated = metadata.iter().find_map(|document| document.text(Key::Target)?.parse().ok());
    let (target, version) = raw_target(stated.or(options.target()), options, "this note names no known processor")?;
    if pal::are_only_pal(&metadata, &records) {
        return pal::module((target, version), view, &records, Form::Notes, None);
    }
    let binary = Binary::new(Form::Notes, note, Abi::Hsa);
    Ok(Module::new(target, version, Vec::new(), metadata, Input::Binary(binary)))
}

/// They have no names, so they are numbered.
fn raw_descriptors(view: View, options: &Options) -> Read<Module> {
    const SIZE: u64 = DESCRIPTOR_SIZE as u64;
    if view.size == 0 {
        return Err(ObjectError::new(0, "this file is empty; build or fetch it again"));
    }
    if !view.size.is_multiple_of(SIZE) {
        let message = format!(
            "this is no code object, bundle or note, and its {} bytes are not whole descriptors of {SIZE}",
            view.size
        );
        return Err(ObjectError::new(view.size - view.size % SIZE, message));
    }
    let descriptors = view.records::<[u8; DESCRIPTOR_SIZE]>(0, view.size / SIZE, "the descriptors")?;
    if descriptors.as_flattened().iter().all(|&byte| byte == 0) {
        return Err(ObjectError::new(0, "this file has only zeros; build or fetch it again"));
    }
    if let Some(index) = descriptors.iter().position(|bytes| !may_be_descriptor(bytes)) {
        let message = "this is no code object, bundle or note, and the bytes here cannot be a kernel descriptor";
        return Err(ObjectError::new(index as u64 * SIZE, message));
    }
    let (target, version) = raw_target(
        options.target(),
        options,
        "this is no code object, bundle or note, and raw descriptors do not name their processor",
    )?;
    let kernels = (0..)
        .zip(descriptors)
        .map(|(index, bytes)| kernel(format!("kernel{index}"), index * SIZE, bytes.into(), target, None));
    let binary = Binary::new(Form::Descriptors, Vec::new(), Abi::Hsa);
    Ok(Module::new(target, version, kernels.collect(), Vec::new(), Input::Binary(binary)))
}

/// A descriptor sets some of its registers and none of its reserved words. One such word is left for a lint to report.
fn may_be_descriptor(bytes: &[u8; DESCRIPTOR_SIZE]) -> bool {
    let is_set = |range: Range<usize>| bytes[range].iter().any(|&byte| byte != 0);
    let is_reserved =
        |at: &usize| !ENTRY_OFFSET.contains(at) && !Word::ALL.iter().any(|word| word.bytes().contains(at));
    let reserved_words_set = (0..DESCRIPTOR_SIZE).step_by(4).filter(is_reserved).filter(|&at| is_set(at..at + 4));
    reserved_words_set.count() <= 1 && is_set(Word::Rsrc1.bytes().start..Word::Properties.bytes().end)
}

fn raw_target(target: Option<Target>, options: &Options, lack: &str) -> Read<(Target, CodeObjectVersion)> {
    let target = target.ok_or_else(|| ObjectError::new(0, format!("{lack}; give it with `--mcpu`")))?;
    Ok((target, options.version.unwrap_or(target.default_version())))
}

fn kernel(name: String, offset: u64, descriptor: Descriptor, target: Target, placement: Option<Placement>) -> Kernel {
    let span = Span::new(SourceId::ROOT, offset as usize..offset as usize + DESCRIPTOR_SIZE);
    Kernel::new(name, descriptor.unpack(target), descriptor, span, Declaration::Binary(placement))
}

/// The document of each metadata note, and the bytes of those notes.
fn documents(view: View, records: &[Record], detail: Detail) -> Read<(Vec<Node>, Vec<u8>)> {
    let (mut documents, mut note) = (Vec::new(), Vec::new());
    for record @ Record { whole, payload, .. } in records.iter().filter(|record| record.is_metadata()) {
        let bytes = view.range(whole, "a note")?;
        let text = &bytes[(payload.start - whole.start) as usize..(payload.end - whole.start) as usize];
        documents.push(record.decode(text, (detail == Detail::Summary).then_some(Key::Args))?);
        if detail == Detail::Full {
            note.extend_from_slice(&bytes);
        }
    }
    Ok((documents, note))
}
