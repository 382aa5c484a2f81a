//! What differs between two sets of modules, by meaning: encodings, addresses and the order of things do not count.

use indexmap::IndexMap;
use serde::Serialize;

use super::summary::{Summary, summaries};
use crate::diagnostic::list;
use crate::metadata::{self, Node, Value, mirrored};
use crate::module::{Form, Module};
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;
use crate::spec::target::Os;

const PRESENT: &str = "present";

#[derive(Serialize)]
pub struct Difference {
    /// `None` for what concerns a whole code object.
    pub kernel: Option<String>,
    /// Given only where a side has several targets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    pub name: String,
    pub old: Option<String>,
    pub new: Option<String>,
}

/// A target if there are several, a kernel's name, and how many of that name came before.
type Subject = (Option<String>, Option<String>, usize);

#[derive(Default)]
struct Facts {
    values: IndexMap<String, Fact>,
    is_source: bool,
    /// Names whose values depend on how a source is built, and so equal any.
    unstated: Vec<&'static str>,
}

struct Fact {
    text: String,
    /// Completion added it, so an object that llvm-mc made of the same source lacks it.
    is_derived: bool,
}

pub fn diff(old: &[&Module], new: &[&Module]) -> Vec<Difference> {
    let has_several = |side: &[&Module]| side.iter().any(|module| !module.target.has_id_of(&side[0].target));
    let (by_target, with_version) =
        (has_several(old) || has_several(new), old.iter().chain(new).all(|it| states_version(it)));
    let [old, new] = [old, new].map(|side| subjects(side, by_target, with_version));
    let mut differences = Vec::new();
    for subject @ (target, kernel, _) in keys(&old, &new) {
        let mut report = |name: &str, old: Option<&str>, new: Option<&str>| {
            let (kernel, target, name) = (kernel.clone(), target.clone(), name.to_owned());
            differences.push(Difference { kernel, target, name, old: old.map(Into::into), new: new.map(Into::into) });
        };
        let (old, new) = match (old.get(subject), new.get(subject)) {
            (Some(old), Some(new)) => (old, new),
            (old, new) => {
                let name = if kernel.is_some() { "kernel" } else { "code object" };
                report(name, old.map(|_| PRESENT), new.map(|_| PRESENT));
                continue;
            }
        };
        for name in keys(&old.values, &new.values) {
            match (old.values.get(name), new.values.get(name)) {
                _ if [old, new].iter().any(|side| side.unstated.contains(&name.as_str())) => {}
                (Some(old), Some(new)) if old.text == new.text => {}
                (Some(fact), None) | (None, Some(fact)) if fact.is_derived && old.is_source != new.is_source => {}
                (old, new) => report(name, old.map(|fact| &*fact.text), new.map(|fact| &*fact.text)),
            }
        }
    }
    differences
}

/// Source may leave the version to its assembler, and raw descriptors and notes have no place for it.
fn states_version(module: &Module) -> bool {
    match (&module.text, &module.binary) {
        (Some(text), _) => text.outline.version_directive.is_some(),
        (_, binary) => binary.as_ref().is_none_or(|it| !matches!(it.form, Form::Descriptors | Form::Notes)),
    }
}

fn keys<'a, K: std::hash::Hash + Eq, V>(
    old: &'a IndexMap<K, V>,
    new: &'a IndexMap<K, V>,
) -> impl Iterator<Item = &'a K> {
    old.keys().chain(new.keys().filter(|key| !old.contains_key(*key)))
}

fn subjects(modules: &[&Module], by_target: bool, with_version: bool) -> IndexMap<Subject, Facts> {
    let mut subjects = IndexMap::<Subject, Facts>::new();
    let mut seen = rustc_hash::FxHashMap::<_, usize>::default();
    for module in modules {
        let target = by_target.then(|| module.target.to_string());
        let root = subjects.entry((target.clone(), None, 0)).or_default();
        root.is_source = module.text.is_some();
        root.add("target", module.target);
        if with_version && module.target.os == Os::Hsa {
            root.add("code object version", module.version);
        }
        for entry in module.metadata.iter().flat_map(Node::entries) {
            let is = |key: Key| entry.key.as_str() == Some(key.name());
            if is(Key::Version) && entry.value.is_derived() && !states_version(module) {
                root.unstated.push(Key::Version.name());
            } else if !is(Key::Kernels) && !is(Key::Target) {
                root.add_tree(entry.key.value.to_string(), &entry.value, false);
            }
        }
        for (shader, name, text) in
            module.pal.iter().flat_map(|metadata| super::pal_facts::facts(metadata, module.target))
        {
            subjects.entry((target.clone(), shader, 0)).or_default().add(&name, text);
        }
        for kernel in summaries(module) {
            let name = Some(kernel.name.to_owned());
            let count = seen.entry((target.clone(), name.clone())).and_modify(|count| *count += 1).or_default();
            subjects.insert((target.clone(), name, *count), Facts::of_kernel(kernel, module));
        }
    }
    subjects
}

impl Facts {
    /// Source is taken through its bytes too, so that it equals the object that is made of it.
    fn of_kernel(mut kernel: Summary, module: &Module) -> Self {
        let mut facts = Self { is_source: module.text.is_some(), ..Self::default() };
        kernel.packed = kernel.packed.map(|(descriptor, _)| (descriptor, descriptor.unpack(module.target)));
        let unpacked = kernel.packed.clone();
        kernel.sharpen_counts();
        if let (Some((descriptor, settings)), Some(occupancy)) = (&unpacked, kernel.occupancy()) {
            facts.add("occupancy", occupancy.waves_per_simd);
            facts.add("occupancy limited by", occupancy.limited_by.name());
            settings.iter().for_each(|(directive, value)| facts.add(directive.name(), value));
            if let stray @ [_, ..] = &descriptor.stray_bits(module.target)[..] {
                facts.add("bits of no directive", list(stray, "and"));
            }
        }
        for entry in kernel.entry.iter().flat_map(|entry| entry.entries()) {
            let name = entry.key.value.to_string();
            // Runtimes need neither flag, so one that only repeats the descriptor says nothing.
            let repeats =
                [Directive::UsesDynamicStack, Directive::WorkgroupProcessorMode].into_iter().any(|directive| {
                    let stated = kernel.settings().map(|settings| mirrored(directive, settings).into());
                    directive.row().key.is_some_and(|key| key.name() == name) && entry.value.as_number() == stated
                });
            if !repeats {
                facts.add_tree(name, &entry.value, false);
            }
        }
        facts
    }

    fn add(&mut self, name: &str, value: impl ToString) {
        self.values.insert(name.to_owned(), Fact { text: value.to_string(), is_derived: false });
    }

    /// Each leaf becomes a fact, with a name such as `.args[2].size`.
    fn add_tree(&mut self, name: String, node: &Node, is_derived: bool) {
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

/// One line for each difference, under a line for its kernel.
pub fn lines(differences: &[Difference]) -> Vec<String> {
    let mut lines = Vec::new();
    for group in differences.chunk_by(|left, right| (&left.kernel, &left.target) == (&right.kernel, &right.target)) {
        let target = group[0].target.as_ref().map(|target| format!(" ({target})")).unwrap_or_default();
        lines.push(format!("{}{target}:", group[0].kernel.as_deref().unwrap_or("code object")));
        lines.extend(group.iter().map(|Difference { name, old, new, .. }| match (old.as_deref(), new.as_deref()) {
            (Some(PRESENT), None) => format!("  {name} removed"),
            (None, Some(PRESENT)) => format!("  {name} added"),
            (old, new) => format!("  {name}: {} -> {}", old.unwrap_or("(none)"), new.unwrap_or("(none)")),
        }));
    }
    lines
}
