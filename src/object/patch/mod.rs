//! Changes the descriptors and the metadata of a code object together.

mod from_source;

use super::change::{Assignment, Change, ChangeError, changed_settings};
use super::container::{Kind, is_binary};
use super::elf::Elf;
use super::note::{self, Record};
use super::note_space;
use super::view::{ObjectError, View};
use crate::code::Function;
use crate::descriptor::{Descriptor, Settings};
use crate::diagnostic::quoted;
use crate::metadata::{self, Node, Value, mirrored};
use crate::module::Module;
use crate::source::Span;
use crate::spec::directive::Directive;
use crate::spec::metadata::{Key, Type};

/// A code object with changes that are not yet written. Kernels go by their index in `module`.
pub struct Patch<'a> {
    file: &'a [u8],
    module: &'a Module,
    /// The code of each kernel.
    functions: Vec<Option<Function<'a>>>,
    descriptors: Vec<Descriptor>,
    documents: Vec<Node>,
    /// For each kernel, its entries: the document, and the place in its list.
    entries: Vec<Vec<(usize, usize)>>,
}

impl<'a> Patch<'a> {
    /// Refuses what is not one code object by itself.
    pub fn admit(file: &[u8]) -> Result<(), ChangeError> {
        let view = View::new(&file);
        let what = match Kind::of(view) {
            Kind::CodeObject => return Ok(()),
            Kind::Other if is_binary(view) => "no ELF file",
            Kind::Other => "text; source goes after `--from`",
            Kind::Bitcode | Kind::LfsPointer => "none",
            _ => "a container; take one out of it first",
        };
        Err(ChangeError(format!("only a code object can be patched, and this is {what}")))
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
        Self { file, module, functions: module.functions(), descriptors, documents: module.metadata.clone(), entries }
    }

    fn each_entry(&mut self, kernel: usize, mut change: impl FnMut(&mut Node)) {
        for &(document, place) in &self.entries[kernel] {
            if let Some(list) = self.documents[document].get_mut(Key::Kernels) {
                change(&mut list.items_mut()[place]);
            }
        }
    }

    pub fn set(&mut self, index: usize, changes: &[Change]) -> Result<(), ChangeError> {
        let kernel = &self.module.kernels[index];
        let fail = |why: String| ChangeError(format!("{}: {why}", quoted(&kernel.name)));
        let (settings, given) = changed_settings(&kernel.settings, changes).map_err(fail)?;
        self.admit_counts(index, &settings, |directive| given.contains(&directive))?;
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

    /// Refuses a register count that the patch sets, and that is below what the kernel's code uses.
    fn admit_counts(
        &self,
        index: usize,
        settings: &Settings,
        is_set: impl Fn(Directive) -> bool,
    ) -> Result<(), ChangeError> {
        let (kernel, Some(function)) = (&self.module.kernels[index], self.functions[index]) else { return Ok(()) };
        // Shared VGPRs lie above the count by design.
        let has_shared_vgprs = settings.is_on(Directive::SharedVgprCount);
        for need in kernel.scan(function).needs(settings).filter(|need| need.is_scalar() || !has_shared_vgprs) {
            let (directive, count) = (need.directive, settings.get(need.directive));
            if is_set(directive) && count < need.count {
                let (name, register, needed) = (quoted(&kernel.name), need.subject(), need.count);
                return Err(ChangeError(format!(
                    "{name} uses {register}, so `{directive}` must be at least {needed}, not {count}"
                )));
            }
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
