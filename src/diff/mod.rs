//! What differs between two sets of modules, by meaning: encodings, addresses and the order of things do not count.

mod code;
mod facts;
mod matching;
mod print;
mod side;

use std::hash::Hash;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use crate::module::{Form, Input, Module};
pub use print::lines;
use side::{Content, Side};

const PRESENT: &str = "present";
const CODE_SIZE: &str = "code size";

#[derive(Clone, Default, Serialize)]
pub struct Difference {
    /// Given only between directories, and from their roots.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// `None` for what concerns a whole code object.
    pub kernel: Option<String>,
    /// Given only where a side has several targets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// Given only where several code objects have a kernel of this name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<String>,
    pub name: String,
    pub old: Option<String>,
    pub new: Option<String>,
    /// Where changed instructions start in the old function and in the new.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offsets: Option<[usize; 2]>,
}

/// A code object, and what it is called.
pub type Member<'a> = (&'a str, &'a Module);

/// What is compared.
pub struct Scope<'a> {
    pub with_code: bool,
    pub has_kernel: &'a dyn Fn(&str) -> bool,
}

impl Scope<'_> {
    pub const RESOURCES: Scope<'static> = Scope { with_code: false, has_kernel: &|_| true };
}

impl Difference {
    fn new(name: &str, old: Option<&str>, new: Option<&str>) -> Self {
        Self { name: name.to_owned(), old: old.map(Into::into), new: new.map(Into::into), ..Self::default() }
    }

    /// Of something that only one side has.
    pub fn presence(noun: &str, is_old: bool) -> Self {
        Self::new(noun, is_old.then_some(PRESENT), (!is_old).then_some(PRESENT))
    }
}

pub fn diff(old: &[Member], new: &[Member], scope: &Scope) -> Vec<Difference> {
    let has_several = |side: &[Member]| side.iter().any(|(_, module)| !module.target.has_id_of(&side[0].1.target));
    let by_target = has_several(old) || has_several(new);
    let with_version = old.iter().chain(new).all(|(_, module)| states_version(module));
    let [old, new] = [old, new].map(|members| Side::new(members, by_target, with_version, scope));
    let mut differences = Vec::new();
    for subject in keys(&old.subjects, &new.subjects) {
        let [olds, news] = [&old, &new].map(|side| side.subjects.get(subject).map_or_default(Vec::as_slice));
        for pair in matching::pairs([&old, &new], [olds, news]) {
            let (side, content, found) = match pair {
                [Some(left), Some(right)] => {
                    let mut found = changed_values(left, right);
                    found.extend(code::changes([&old, &new], [left, right]));
                    (&new, right, found)
                }
                [Some(left), None] => (&old, left, vec![Difference::presence(left.noun, true)]),
                [None, Some(right)] => (&new, right, vec![Difference::presence(right.noun, false)]),
                [None, None] => continue,
            };
            let member = (olds.len() > 1 || news.len() > 1).then(|| side.members[content.member].0.to_owned());
            differences.extend(found.into_iter().map(|difference| Difference {
                kernel: subject.name.clone(),
                target: subject.target.clone(),
                member: member.clone(),
                ..difference
            }));
        }
    }
    differences
}

fn changed_values(old: &Content, new: &Content) -> Vec<Difference> {
    let mut differences = Vec::new();
    let has_one_source = old.is_source != new.is_source;
    let kernels = old.kernel.as_ref().zip(new.kernel.as_ref()).map(|(old, new)| facts::Facts::of_kernels(old, new));
    let [left, right] = kernels.as_ref().map_or([&old.facts, &new.facts], <[_; 2]>::each_ref);
    for name in keys(&left.values, &right.values) {
        match (left.values.get(name), right.values.get(name)) {
            _ if [left, right].iter().any(|side| side.unstated.contains(&name.as_str())) => {}
            (Some(old), Some(new)) if old.text == new.text => {}
            (Some(fact), None) | (None, Some(fact)) if fact.is_derived && has_one_source => {}
            (old, new) => differences.push(Difference::new(name, old.map(|it| &*it.text), new.map(|it| &*it.text))),
        }
    }
    // Directives without code, and raw descriptors, say nothing about it.
    if let Some((old, new)) = old.code_size.zip(new.code_size).filter(|(old, new)| old != new) {
        differences.push(Difference::new(CODE_SIZE, Some(&old.to_string()), Some(&new.to_string())));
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
