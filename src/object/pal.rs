//! PAL metadata in note records: reading it, and patching the code object that holds it.

use std::ops::Range;

use super::change::{Assignment, Change, ChangeError};
use super::elf::Elf;
use super::note::{self, Record};
use super::note_space;
use super::view::{ObjectError, Read, View};
use crate::metadata::{self, Node};
use crate::module::{Abi, Binary, Form, Input, Module, PalNote};
use crate::pal::{PalMetadata, Subject};
use crate::source::{SourceId, Span};
use crate::spec::directive::PREFIX;
use crate::spec::pal::{LEGACY_NOTE_OWNER, LEGACY_NOTE_TYPE, PIPELINES, VERSION};
use crate::spec::target::{Os, Target};
use crate::spec::version::CodeObjectVersion;

impl PalMetadata {
    /// Reads ELF note records, such as [`to_note`](Self::to_note) gives. Of several, PAL takes the last.
    pub fn from_note(records: &[u8]) -> Result<Self, ObjectError> {
        let view = View::new(&records);
        let found = find(view, &note::in_range(view, 0..view.size, 0)?, false)?;
        found.map(|(metadata, _)| metadata).ok_or_else(|| ObjectError::new(0, "no note here holds PAL metadata"))
    }
}

/// Whether notes with nothing around them hold PAL metadata and no other.
pub fn are_only_pal(documents: &[Node], records: &[Record]) -> bool {
    documents.iter().all(is_pal_document) && (!documents.is_empty() || records.iter().any(is_legacy))
}

/// Reads a module for PAL from a file's notes.
pub fn module(
    (target, version): (Target, CodeObjectVersion),
    view: View,
    records: &[Record],
    form: Form,
    symbols: Option<Vec<String>>,
) -> Read<Module> {
    let (pal, record) = find(view, records, true)?.unzip();
    let note = record.as_ref().map(|record| view.range(record, "a note")).transpose()?;
    let abi = Abi::Pal(record.map(|record| PalNote { record, symbols }));
    let binary = Binary::new(form, note.unwrap_or_default().into_owned(), abi);
    let target = Target { os: Os::Pal, ..target };
    Ok(Module { pal, ..Module::new(target, version, Vec::new(), Vec::new(), Input::Binary(binary)) })
}

fn is_legacy(record: &Record) -> bool {
    record.owner == LEGACY_NOTE_OWNER && record.kind == LEGACY_NOTE_TYPE
}

pub fn is_pal_document(document: &Node) -> bool {
    [PIPELINES, VERSION].iter().any(|key| document.entry(key).is_some())
}

/// The metadata that counts, and its record: the last in MessagePack, or else the last legacy one.
fn find(view: View, records: &[Record], is_pal_object: bool) -> Read<Option<(PalMetadata, Range<u64>)>> {
    let payload = |record: &Record| view.range(&record.payload, "a note");
    for record in records.iter().rev().filter(|record| record.is_metadata()) {
        let document = record.decode(&payload(record)?, None)?;
        if is_pal_object || is_pal_document(&document) {
            return Ok(Some((PalMetadata { document, is_legacy: false }, record.whole.clone())));
        }
    }
    let Some(record) = records.iter().rfind(|record| is_legacy(record)) else { return Ok(None) };
    let (bytes, start) = (payload(record)?, record.payload.start as usize);
    if bytes.len() % 8 != 0 {
        return Err(ObjectError::new(record.payload.start, "legacy PAL metadata ends in the middle of a pair"));
    }
    let pairs = bytes.as_chunks::<4>().0.as_chunks::<2>().0.iter().zip((start..).step_by(8));
    let pairs = pairs.map(|(pair, at)| (pair.map(u32::from_le_bytes), Span::new(SourceId::ROOT, at..at + 8)));
    Ok(Some((
        PalMetadata::of_pairs(pairs, Span::new(SourceId::ROOT, start..start + bytes.len())),
        record.whole.clone(),
    )))
}

/// A PAL module's metadata after changes to the picked stages and functions, or to all stages.
pub fn changed_pal(module: &Module, changes: &[Change], picked: &[String]) -> Result<PalMetadata, ChangeError> {
    let lacking = || ChangeError("this code object has no PAL metadata; `--from` adds it".to_owned());
    let mut metadata = module.pal.clone().ok_or_else(lacking)?;
    for Change(assignment) in changes {
        let named = |name: &str| {
            Subject::named(name.strip_prefix(PREFIX).unwrap_or(name)).ok_or_else(|| {
                ChangeError(format!(
                    "`{name}` belongs to HSA, and this is a PAL object; `amdhsa inspect` shows its fields"
                ))
            })
        };
        let (subject, value) = match assignment {
            Assignment::Pal(subject, value) => (subject.clone(), value.clone()),
            &Assignment::Directive(directive, value) => {
                (named(directive.name())?, Node::derived(value as u64, Span::default()))
            }
            Assignment::Key(key, value) => (named(key.name())?, Node::derived(value.clone(), Span::default())),
        };
        metadata.assign(&subject, &value, picked, module.target).map_err(|error| ChangeError(error.to_string()))?;
    }
    Ok(metadata)
}

/// The file, which `module` was read from, with other PAL metadata.
pub fn with_pal(file: &[u8], module: &Module, new: &PalMetadata) -> Result<Vec<u8>, ChangeError> {
    let record = match &module.pal {
        Some(old) if !old.is_legacy && !new.is_legacy => {
            metadata::rewrite_note(Some(&old.document), &new.document, file, false)
        }
        _ => new.to_note(),
    };
    let write = |elf: Elf| match module.pal_note() {
        Some(old) => note_space::replace(&elf, file.to_vec(), vec![(old.record.clone(), record)]),
        None => note_space::add(&elf, file.to_vec(), &record),
    };
    Ok(Elf::parse(View::new(&file)).and_then(write)?)
}
