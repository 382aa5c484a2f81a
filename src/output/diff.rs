//! What differs between two sets of modules, by meaning: encodings, addresses and the order of things do not count.

use std::hash::Hash;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;

use super::facts::Facts;
use super::pal_facts;
use super::summary::{Summary, summaries};
use crate::metadata::Node;
use crate::module::{Form, Input, Module};
use crate::spec::metadata::Key;
use crate::spec::target::{Os, Target};
use crate::spec::triple::Spelling;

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

/// What one side has for a subject.
#[derive(Default)]
struct Content<'a> {
    facts: Facts,
    /// A kernel's facts wait for the other side.
    kernel: Option<Summary<'a>>,
    is_source: bool,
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
        let has_one_source = old.is_source != new.is_source;
        let kernels = old.kernel.as_ref().zip(new.kernel.as_ref()).map(|(old, new)| Facts::of_kernels(old, new));
        let [old, new] = kernels.as_ref().map_or([&old.facts, &new.facts], <[_; 2]>::each_ref);
        for name in keys(&old.values, &new.values) {
            match (old.values.get(name), new.values.get(name)) {
                _ if [old, new].iter().any(|side| side.unstated.contains(&name.as_str())) => {}
                (Some(old), Some(new)) if old.text == new.text => {}
                (Some(fact), None) | (None, Some(fact)) if fact.is_derived && has_one_source => {}
                (old, new) => report(name, old.map(|fact| &*fact.text), new.map(|fact| &*fact.text)),
            }
        }
    }
    differences
}

/// Source may leave the version to its assembler, and raw descriptors and notes have no place for it.
fn states_version(module: &Module) -> bool {
    match &module.input {
        Input::Source(text) => text.outline.version_directive.is_some(),
        Input::Binary(binary) => !matches!(binary.form, Form::Descriptors | Form::Notes),
        Input::Combined => true,
    }
}

fn keys<'a, K: Hash + Eq, V>(
    old: &'a IndexMap<K, V, FxBuildHasher>,
    new: &'a IndexMap<K, V, FxBuildHasher>,
) -> impl Iterator<Item = &'a K> {
    old.keys().chain(new.keys().filter(|key| !old.contains_key(*key)))
}

fn subjects<'a>(
    modules: &[&'a Module],
    by_target: bool,
    with_version: bool,
) -> IndexMap<Subject, Content<'a>, FxBuildHasher> {
    let kernels = modules.iter().map(|module| module.kernels.len()).sum::<usize>();
    let mut subjects = IndexMap::<Subject, Content, _>::with_capacity_and_hasher(kernels + 1, FxBuildHasher);
    let mut seen = FxHashMap::<_, usize>::default();
    for module in modules {
        // An ELF header does not keep how the triple was spelt.
        let id = Target { spelling: Spelling::default(), ..module.target };
        let (target, is_source) = (by_target.then(|| id.to_string()), module.text().is_some());
        let whole = subjects.entry((target.clone(), None, 0)).or_default();
        whole.is_source = is_source;
        let root = &mut whole.facts;
        root.add("target", id);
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
        for (shader, name, text) in module.pal.iter().flat_map(|metadata| pal_facts::facts(metadata, module.target)) {
            subjects.entry((target.clone(), shader, 0)).or_default().facts.add(&name, text);
        }
        for kernel in summaries(module) {
            let count = seen.entry((target.clone(), kernel.name)).and_modify(|count| *count += 1).or_default();
            let subject = (target.clone(), Some(kernel.name.to_owned()), *count);
            subjects.insert(subject, Content { kernel: Some(kernel), is_source, facts: Facts::default() });
        }
    }
    subjects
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
