//! What `diff` compares: the values of a code object or kernel, as named texts.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::descriptor::{Descriptor, Occupancy, Settings};
use crate::diagnostic::list;
use crate::metadata::{self, Entry, Node, Value, mirrored};
use crate::spec::directive::Directive;
use crate::spec::metadata::Scope;
use crate::summary::Summary;

#[derive(Default)]
pub struct Facts {
    pub values: IndexMap<String, Fact, FxBuildHasher>,
    /// Names whose values depend on how a source is built, and so equal any.
    pub unstated: Vec<&'static str>,
}

pub struct Fact {
    pub text: String,
    /// Completion added it, so an object that llvm-mc made of the same source lacks it.
    pub is_derived: bool,
}

/// A descriptor as its bytes give it back, so that a source equals the object that is made of it.
struct Unpacked {
    descriptor: Descriptor,
    settings: Settings,
    occupancy: Occupancy,
}

impl Facts {
    /// Those of two kernels. What both have alike, which is nearly always everything, is never spelt out.
    pub fn of_kernels(old: &Summary, new: &Summary) -> [Self; 2] {
        let unpacked = [old, new].map(Unpacked::new);
        let is_alike = matches!(&unpacked, [Some(old), Some(new)] if old.is_like(new));
        let [old, new] = [old, new].map(|kernel| kernel.entry.map_or(&[][..], Node::entries));
        let (entries, mut both) = (unshared(old, new), [Self::default(), Self::default()]);
        for ((facts, unpacked), entries) in both.iter_mut().zip(&unpacked).zip(entries) {
            if let Some(unpacked) = unpacked.as_ref().filter(|_| !is_alike) {
                facts.add_descriptor(unpacked);
            }
            for entry in entries.into_iter().filter(|entry| !unpacked.as_ref().is_some_and(|it| it.implies(entry))) {
                facts.add_tree(entry.key.value.to_string(), &entry.value, false);
            }
        }
        both
    }

    /// All those of one kernel.
    pub fn of_kernel(kernel: &Summary) -> Self {
        let [facts, _] = Self::of_kernels(kernel, &Summary { packed: None, entry: None, ..*kernel });
        facts
    }

    /// Adds those of another code object. Where they disagree, a fact lists the values in a fixed order.
    pub fn merge(&mut self, other: Self) {
        const SEPARATOR: &str = " | ";
        self.unstated.extend(other.unstated);
        for (name, fact) in other.values {
            let known = self.values.entry(name).or_insert_with(|| Fact { text: fact.text.clone(), ..fact });
            let texts: BTreeSet<_> = known.text.split(SEPARATOR).chain(fact.text.split(SEPARATOR)).collect();
            known.text = Vec::from_iter(texts).join(SEPARATOR);
        }
    }

    fn add_descriptor(&mut self, Unpacked { descriptor, settings, occupancy }: &Unpacked) {
        self.add("occupancy", occupancy.waves_per_simd);
        self.add("occupancy limited by", occupancy.limited_by.name());
        settings.iter().for_each(|(directive, value)| self.add(directive.name(), value));
        if let stray @ [_, ..] = &descriptor.stray_bits(*settings.target())[..] {
            self.add("bits of no directive", list(stray, "and"));
        }
    }

    pub fn add(&mut self, name: &str, value: impl ToString) {
        self.values.insert(name.to_owned(), Fact { text: value.to_string(), is_derived: false });
    }

    /// Each leaf becomes a fact, with a name such as `.args[2].size`.
    pub fn add_tree(&mut self, name: String, node: &Node, is_derived: bool) {
        let is_derived = is_derived || node.is_derived();
        match &node.value {
            Value::Map(entries) => entries.iter().for_each(|entry| {
                let key = entry.key.value.to_string();
                self.add_tree(format!("{name}.{}", key.trim_start_matches('.')), &entry.value, is_derived)
            }),
            Value::List(items) if items.iter().all(|item| matches!(item.value, Value::Map(_))) => {
                (0..).zip(items).for_each(|(index, item)| self.add_tree(format!("{name}[{index}]"), item, is_derived))
            }
            _ => {
                let mut text = String::new();
                metadata::write_inline(node, None, &mut text);
                self.values.insert(name, Fact { text, is_derived });
            }
        }
    }
}

impl Unpacked {
    fn new(kernel: &Summary) -> Option<Self> {
        let (descriptor, written) = kernel.packed.as_ref()?;
        let (descriptor, settings) = (descriptor.with_entry_offset(0), descriptor.unpack(*written.target()));
        let packed = Some((descriptor, settings.clone()));
        let mut sharpened = Summary { packed, ..*kernel };
        sharpened.sharpen_counts();
        Some(Self { descriptor, settings, occupancy: sharpened.occupancy()? })
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.descriptor, self.occupancy) == (other.descriptor, other.occupancy)
            && self.settings.target().has_id_of(other.settings.target())
    }

    /// Runtimes need neither flag, so one that only repeats the descriptor says nothing.
    fn implies(&self, entry: &Entry) -> bool {
        [Directive::UsesDynamicStack, Directive::WorkgroupProcessorMode].into_iter().any(|directive| {
            directive.row().key == entry.key_in(Scope::Kernel)
                && entry.value.as_number() == Some(mirrored(directive, &self.settings).into())
        })
    }
}

/// The entries of two maps, without those that both have. Maps that are not sorted may keep some of these.
fn unshared<'a>(mut old: &'a [Entry], mut new: &'a [Entry]) -> [Vec<&'a Entry>; 2] {
    let mut kept = [Vec::new(), Vec::new()];
    while let ([left, after_left @ ..], [right, after_right @ ..]) = (old, new) {
        match left.key.value.key_order(&right.key.value) {
            Ordering::Equal if left == right => (old, new) = (after_left, after_right),
            Ordering::Greater => kept[1].extend(new.split_off_first()),
            _ => kept[0].extend(old.split_off_first()),
        }
    }
    kept[0].extend(old);
    kept[1].extend(new);
    kept
}
