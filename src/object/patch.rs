//! Changes the descriptors and the metadata of a code object together.

use object::elf::ELFMAG;
use rustc_hash::FxHashMap;

use thin_vec::ThinVec;

use super::change::{Assignment, Change, PatchError, changed_settings};
use super::container::{is_binary, is_for_gpus};
use super::elf::{Elf, is_for_amdgpu};
use super::note::{self, Record};
use super::note_space;
use super::view::{ObjectError, View};
use crate::descriptor::{Descriptor, Settings};
use crate::diagnostic::quoted;
use crate::metadata::{self, Node, Value, mirrored};
use crate::module::{Kernel, Module};
use crate::source::Span;
use crate::spec::directive::Directive;
use crate::spec::metadata::{Key, Scope, Type};
use crate::spec::version::CodeObjectVersion;

/// A code object with changes that are not yet written. Kernels go by their index in `module`.
pub struct Patch<'a> {
    file: &'a [u8],
    pub module: &'a Module,
    descriptors: Vec<Descriptor>,
    documents: Vec<Node>,
    /// For each kernel, its entries: the document, and the place in its list.
    entries: Vec<Vec<(usize, usize)>>,
}

impl<'a> Patch<'a> {
    /// Refuses what is not one code object by itself.
    pub fn admit(file: &[u8]) -> Result<(), PatchError> {
        let view = View::new(&file);
        let what = match () {
            _ if is_for_amdgpu(view) => return Ok(()),
            _ if is_for_gpus(view) => "a bundle; `clang-offload-bundler --unbundle` takes one out of it",
            _ if file.starts_with(&ELFMAG) => "an ELF file for a host; patch its code objects before they are bundled",
            _ if is_binary(view) => "no ELF file",
            _ => "text; source goes after `--from`",
        };
        Err(PatchError(format!("only a code object can be patched, and this is {what}")))
    }

    /// `module` is what `file` holds.
    pub fn new(file: &'a [u8], module: &'a Module) -> Self {
        let names = module.kernels.iter().map(|kernel| &*kernel.name).zip(0..).collect();
        let mut entries = vec![Vec::new(); module.kernels.len()];
        for (document, root) in module.metadata.iter().enumerate() {
            for (place, entry) in root.list(Key::Kernels).iter().enumerate() {
                if let Some(kernel) = metadata::owner(entry, &names) {
                    entries[kernel].push((document, place));
                }
            }
        }
        let descriptors = module.kernels.iter().filter_map(|kernel| kernel.descriptor).collect();
        Self { file, module, descriptors, documents: module.metadata.clone(), entries }
    }

    fn each_entry(&mut self, kernel: usize, mut change: impl FnMut(&mut Node)) {
        for &(document, place) in &self.entries[kernel] {
            if let Some(list) = self.documents[document].get_mut(Key::Kernels) {
                change(&mut list.items_mut()[place]);
            }
        }
    }

    pub fn set(&mut self, index: usize, changes: &[Change]) -> Result<(), PatchError> {
        let kernel = &self.module.kernels[index];
        let fail = |why: String| PatchError(format!("{}: {why}", quoted(&kernel.name)));
        let (settings, given) = changed_settings(&kernel.settings, changes).map_err(fail)?;
        for directive in Directive::on(self.module.target.processor) {
            if let Some(field) = directive.field(self.module.target.processor)
                && (given.contains(&directive) || settings.stored(directive) != kernel.settings.stored(directive))
            {
                self.descriptors[index].set_field(field, settings.stored(directive));
            }
        }
        self.mirror(index, &settings, &given);
        for change in changes {
            let Assignment::Key(key, value) = &change.0 else { continue };
            if self.entries[index].is_empty() && Directive::mirrored_by(*key).is_none() {
                return Err(fail(format!("there is no metadata entry to hold `{key}`; `--from` adds one")));
            }
            self.each_entry(index, |entry| put(entry, *key, value.clone()));
        }
        Ok(())
    }

    /// Makes the keys that state the same as these directives agree with them.
    fn mirror(&mut self, index: usize, settings: &Settings, directives: &[Directive]) {
        let version = self.module.version;
        for &directive in directives {
            let Some(key) = directive.row().key else { continue };
            let number = mirrored(directive, settings);
            // A descriptor may leave the size of the arguments unstated, but the metadata may not.
            if directive == Directive::KernargSize && number == 0 {
                continue;
            }
            let value = if key.row().value == Type::Boolean { Value::Boolean(number != 0) } else { number.into() };
            self.each_entry(index, |entry| {
                if entry.get(key).is_some() || key.row().since <= version {
                    put(entry, key, value.clone());
                }
            });
        }
    }

    /// Takes the kernels of a source for the same target, whose metadata was completed.
    pub fn take_from(&mut self, source: &Module, picks: impl Fn(&str) -> bool) -> Result<(), PatchError> {
        let object = self.module;
        // Version 5 moved the hidden arguments.
        if (source.version >= CodeObjectVersion::V5) != (object.version >= CodeObjectVersion::V5) {
            return Err(PatchError(format!(
                "the source is for code object version {}, not {}",
                source.version, object.version
            )));
        }
        let [ours, theirs] =
            [object, source].map(|it| it.kernels.iter().map(|kernel| &*kernel.name).zip(0..).collect());
        let (ours, theirs): (FxHashMap<&str, usize>, _) = (ours, theirs);
        let documents = source.documents();
        let Some(root) = documents.first() else { return Ok(()) };
        self.replace_root(root);
        for entry in root.list(Key::Kernels) {
            let kernel = metadata::owner(entry, &theirs).map(|index| &source.kernels[index]);
            let Some(kernel) = kernel.filter(|kernel| picks(&kernel.name)) else { continue };
            let name = quoted(&kernel.name);
            let Some(&index) = ours.get(&*kernel.name) else {
                return Err(PatchError(format!(
                    "the code object has no kernel {name}; `--kernel` picks those to take"
                )));
            };
            let (old, new) = (object.kernels[index].settings.wave_size(), kernel.settings.wave_size());
            if old != new && kernel.settings.written(Directive::WavefrontSize32).is_none() {
                return Err(PatchError(format!(
                    "{name} is built for wave{old}, but the source defaults to wave{new}; \
                     pass the `--mattr` that it was built with, or write `{}`",
                    Directive::WavefrontSize32
                )));
            }
            self.replace(index, kernel, entry);
        }
        Ok(())
    }

    /// Takes a kernel's descriptor from source, and from its completed entry what the source states or implies.
    fn replace(&mut self, index: usize, kernel: &Kernel, entry: &Node) {
        let Some(descriptor) = kernel.descriptor else { return };
        self.descriptors[index] = descriptor.with_entry_offset(self.descriptors[index].entry_offset());
        if self.entries[index].is_empty() {
            return self.add_entry(index, entry.clone());
        }
        let is_written = |key| entry.get(key).is_some_and(|value: &Node| !value.is_derived());
        let before = &self.module.kernels[index].settings;
        let applies = |old: &Node, name: &str, value: &Node| match Scope::Kernel.key(name) {
            _ if !value.is_derived() => true,
            Some(Key::KernargSegmentSize) => is_written(Key::Args) || kernel.settings.is_on(Directive::KernargSize),
            Some(Key::KernargSegmentAlign) => is_written(Key::Args),
            Some(Key::MaxFlatWorkgroupSize) => is_written(Key::ReqdWorkgroupSize),
            // A flag that the object does without is added only when it changes, so that the note need not grow.
            key => key
                .and_then(Directive::mirrored_by)
                .is_some_and(|it| old.entry(name).is_some() || before.get(it) != kernel.settings.get(it)),
        };
        self.each_entry(index, |old| {
            for new in entry.entries() {
                if applies(old, new.key.as_str().unwrap_or_default(), &new.value) {
                    old.put(&new.key, new.value.clone());
                }
            }
        });
    }

    /// Takes what a source's metadata says besides its kernels.
    fn replace_root(&mut self, root: &Node) {
        let is_new = self.documents.is_empty();
        if is_new {
            self.documents.push(Node::derived(Value::Map(ThinVec::new()), Span::default()));
        }
        for entry in root.entries().iter().filter(|entry| entry.key.as_str() != Some(Key::Kernels.name())) {
            if is_new || !entry.value.is_derived() && entry.key.as_str() != Some(Key::Version.name()) {
                // A second note with a `printf` list would be dropped, and its kernels with it.
                let name = entry.key.as_str().unwrap_or_default();
                let holder = self.documents.iter().position(|document| document.entry(name).is_some());
                self.documents[holder.unwrap_or(0)].put(&entry.key, entry.value.clone());
            }
        }
    }

    fn add_entry(&mut self, index: usize, entry: Node) {
        let Some(root) = self.documents.first_mut() else { return };
        if root.get(Key::Kernels).is_none() {
            put(root, Key::Kernels, Value::List(ThinVec::new()));
        }
        if let Some(Node { value: Value::List(entries), .. }) = root.get_mut(Key::Kernels) {
            self.entries[index].push((0, entries.len()));
            entries.push(entry);
        }
    }

    /// The file with the changes.
    pub fn finish(self) -> Result<Vec<u8>, ObjectError> {
        let elf = Elf::parse(View::new(&self.file))?;
        let mut file = self.file.to_vec();
        // Two symbols can name one descriptor, so an unchanged one is not written back.
        for (kernel, descriptor) in
            self.module.kernels.iter().zip(&self.descriptors).filter(|(old, new)| old.descriptor != Some(**new))
        {
            file[kernel.span.range()].copy_from_slice(descriptor.bytes());
        }
        let records: Vec<Record> = note::in_file(&elf)?.into_iter().filter(Record::is_metadata).collect();
        if let ([], [document]) = (&records[..], &self.documents[..]) {
            return note_space::add(&elf, file, &metadata::rewrite_note(None, document, self.file, false));
        }
        let pairs = records.into_iter().zip(self.module.metadata.iter().zip(&self.documents));
        let edits = pairs.filter(|(_, (old, new))| old != new).map(|(record, (old, new))| {
            // LLVM's narrowest encoding is the one to have, unless only the old widths leave all else in place.
            let encoded = |keep_widths| metadata::rewrite_note(Some(old), new, self.file, keep_widths);
            let (narrow, size) = (encoded(false), (record.whole.end - record.whole.start) as usize);
            let wide = (narrow.len() < size).then(|| encoded(true)).filter(|wide| wide.len() == size);
            (record.whole, wide.unwrap_or(narrow))
        });
        note_space::replace(&elf, file, edits.collect())
    }
}

/// A flag keeps the type that it had.
fn put(map: &mut Node, key: Key, value: Value) {
    let value = match (map.get(key).map(|old| &old.value), value) {
        (Some(Value::Boolean(_)), Value::Unsigned(number)) if key.row().value == Type::Flag => {
            Value::Boolean(number != 0)
        }
        (_, value) => value,
    };
    map.put(&Node::derived(key.name(), Span::default()), Node::derived(value, Span::default()));
}
