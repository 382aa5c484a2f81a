//! Takes whole descriptors, and what the metadata states, from a source's module.

use rustc_hash::FxHashMap;
use thin_vec::ThinVec;

use super::{Patch, put};
use crate::descriptor::Settings;
use crate::diagnostic::quoted;
use crate::metadata::{self, Node, Value};
use crate::module::{Kernel, Module};
use crate::object::ChangeError;
use crate::source::Span;
use crate::spec::directive::Directive;
use crate::spec::metadata::{Key, Scope};
use crate::spec::version::CodeObjectVersion;

impl Patch<'_> {
    /// Takes the kernels of a source for the same target, whose metadata was completed.
    pub fn take_from(&mut self, source: &Module, picks: impl Fn(&str) -> bool) -> Result<(), ChangeError> {
        let object = self.module;
        // Version 5 moved the hidden arguments.
        if (source.version >= CodeObjectVersion::V5) != (object.version >= CodeObjectVersion::V5) {
            return Err(ChangeError(format!(
                "the source is for code object version {}, not {}",
                source.version, object.version
            )));
        }
        let [ours, theirs] =
            [object, source].map(|it| it.kernels.iter().map(|kernel| &*kernel.name).zip(0..).collect());
        let (ours, theirs): (FxHashMap<&str, usize>, _) = (ours, theirs);
        let Some(root) = source.metadata.first() else { return Ok(()) };
        self.replace_root(root);
        for entry in root.list(Key::Kernels) {
            let kernel = metadata::owner(entry, &theirs).map(|index| &source.kernels[index]);
            let Some(kernel) = kernel.filter(|kernel| picks(&kernel.name)) else { continue };
            let name = quoted(&kernel.name);
            let Some(&index) = ours.get(&*kernel.name) else {
                return Err(ChangeError(format!(
                    "the code object has no kernel {name}; `--kernel` picks those to take"
                )));
            };
            let (old, new) = (object.kernels[index].settings.wave_size(), kernel.settings.wave_size());
            if old != new && kernel.settings.written(Directive::WavefrontSize32).is_none() {
                return Err(ChangeError(format!(
                    "{name} is built for wave{old}, but the source defaults to wave{new}; \
                     pass the `--mattr` that it was built with, or write `{}`",
                    Directive::WavefrontSize32
                )));
            }
            self.admit_counts(index, &kernel.settings, |directive| self.lowers(index, directive, &kernel.settings))?;
            self.replace(index, kernel, entry);
        }
        Ok(())
    }

    /// Whether settings have a lower count than the object. One that was always too low does not stop a patch.
    fn lowers(&self, index: usize, directive: Directive, settings: &Settings) -> bool {
        let mut entries =
            self.entries[index].iter().map(|&(note, place)| &self.documents[note].list(Key::Kernels)[place]);
        let stated = entries.find_map(|entry| entry.number(directive.row().key?));
        settings.stored(directive) < self.module.kernels[index].settings.stored(directive)
            || stated.is_some_and(|stated| u64::from(metadata::mirrored(directive, settings)) < stated)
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
}
