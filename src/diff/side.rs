//! All that one side has, by the subject that it is about.

use std::cell::RefCell;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::facts::Facts;
use super::{Member, Scope, states_version};
use crate::code::Function;
use crate::disassemble::{Comparable, Line};
use crate::metadata::Node;
use crate::module::Module;
use crate::output::pal_facts;
use crate::spec::metadata::Key;
use crate::spec::target::{Os, Target};
use crate::spec::triple::Spelling;
use crate::summary::{Summary, summaries};

pub struct Side<'a> {
    pub members: &'a [Member<'a>],
    /// A subject has several contents if several members have a kernel or function of its name.
    pub subjects: IndexMap<Subject, Vec<Content<'a>>, FxBuildHasher>,
    /// For each member. Empty unless instructions are compared.
    code: Vec<RefCell<Comparable<'a>>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Subject {
    /// Given if a side has several.
    pub target: Option<String>,
    /// Of a kernel, shader or function. `None` for the code objects as a whole.
    pub name: Option<String>,
}

#[derive(Default)]
pub struct Content<'a> {
    pub noun: &'static str,
    pub member: usize,
    pub is_source: bool,
    pub facts: Facts,
    /// A kernel's facts wait for the other side.
    pub kernel: Option<Summary<'a>>,
    pub code_size: Option<usize>,
    /// Its index among the member's comparable functions.
    function: Option<usize>,
}

impl<'a> Side<'a> {
    pub fn new(members: &'a [Member<'a>], by_target: bool, with_version: bool, scope: &Scope) -> Self {
        let mut side = Self { members, subjects: IndexMap::default(), code: Vec::new() };
        for (member, &(_, module)) in members.iter().enumerate() {
            // An ELF header does not keep how the triple was spelt.
            let id = Target { spelling: Spelling::default(), ..module.target };
            let content = |noun| Content { noun, member, is_source: module.text().is_some(), ..Content::default() };
            let mut contents =
                vec![(None, Content { facts: own_facts(module, id, with_version), ..content("code object") })];
            let mut shaders = IndexMap::<_, Facts, FxBuildHasher>::default();
            for (shader, name, text) in module.pal.iter().flat_map(|metadata| pal_facts::facts(metadata, module.target))
            {
                match shader {
                    Some(shader) => shaders.entry(shader).or_default().add(&name, text),
                    None => contents[0].1.facts.add(&name, text),
                }
            }
            contents
                .extend(shaders.into_iter().map(|(name, facts)| (Some(name), Content { facts, ..content("kernel") })));
            let mut code_sizes = module.functions().into_iter().map(|function| known_size(&function?));
            for kernel in summaries(module) {
                let (name, code_size) = (Some(kernel.name.to_owned()), code_sizes.next().flatten());
                contents.push((name, Content { kernel: Some(kernel), code_size, ..content("kernel") }));
            }
            if scope.with_code {
                let code = Comparable::new(module);
                add_functions(&code, &mut contents, || content("function"));
                side.code.push(code.into());
            }
            for (name, content) in contents.into_iter().filter(|(name, _)| name.as_deref().is_none_or(scope.has_kernel))
            {
                side.add(Subject { target: by_target.then(|| id.to_string()), name }, content);
            }
        }
        side
    }

    /// What concerns whole code objects is one content, however many there are.
    fn add(&mut self, subject: Subject, content: Content<'a>) {
        let is_whole = subject.name.is_none();
        let contents = self.subjects.entry(subject).or_default();
        match contents.first_mut().filter(|_| is_whole) {
            Some(whole) => whole.facts.merge(content.facts),
            None => contents.push(content),
        }
    }

    /// `None` unless instructions are compared, and it has some.
    pub fn lines(&self, content: &Content) -> Option<Vec<Line>> {
        let function = content.function?;
        Some(self.code[content.member].borrow_mut().lines(function))
    }

    pub fn final_bytes(&self, content: &Content) -> Option<&'a [u8]> {
        let function = content.function?;
        self.code[content.member].borrow().final_bytes(function)
    }
}

/// An instruction that could not be read has no size.
fn known_size(function: &Function) -> Option<usize> {
    let has_gap = function.origins().iter().any(|origin| origin.content == crate::image::Content::Unknown);
    (!has_gap).then(|| function.size())
}

/// Gives the kernels their code, and adds the other functions.
fn add_functions<'a>(
    code: &Comparable,
    contents: &mut Vec<(Option<String>, Content<'a>)>,
    blank: impl Fn() -> Content<'a>,
) {
    let mut kernels: FxHashMap<_, _> =
        contents.iter().enumerate().filter_map(|(index, it)| Some((it.0.clone()?, index))).collect();
    for (name, function) in code.functions() {
        match kernels.remove(&name) {
            Some(kernel) => contents[kernel].1.function = Some(function),
            None => contents.push((Some(name), Content { function: Some(function), ..blank() })),
        }
    }
}

/// Those that belong to no kernel.
fn own_facts(module: &Module, id: Target, with_version: bool) -> Facts {
    let mut facts = Facts::default();
    facts.add("target", id);
    if with_version && module.target.os == Os::Hsa {
        facts.add("code object version", module.version);
    }
    for entry in module.metadata.iter().flat_map(Node::entries) {
        let is = |key: Key| entry.key.as_str() == Some(key.name());
        if is(Key::Version) && entry.value.is_derived() && !states_version(module) {
            facts.unstated.push(Key::Version.name());
        } else if !is(Key::Kernels) && !is(Key::Target) {
            facts.add_tree(entry.key.value.to_string(), &entry.value, false);
        }
    }
    facts
}
