//! Adds to a document whatever the descriptors tell and the source left out.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;
use thin_vec::{ThinVec, thin_vec};

use super::{Entry, Node, Value, arguments};
use crate::descriptor::Settings;
use crate::parallel;
use crate::source::Span;
use crate::spec::directive::Directive;
use crate::spec::field::SYMBOL_SUFFIX;
use crate::spec::metadata::{Key, Type};
use crate::spec::target::Target;
use crate::spec::version::CodeObjectVersion;

/// A kernel that has a descriptor.
#[derive(Clone, Copy)]
pub struct Declared<'a> {
    pub name: &'a str,
    pub settings: &'a Settings,
    pub span: Span,
}

/// Which of the named kernels an entry describes: the one its `.symbol` names or, failing that, its `.name`.
pub fn owner(entry: &Node, kernels: &FxHashMap<&str, usize>) -> Option<usize> {
    let by_symbol = entry.text(Key::Symbol).and_then(|symbol| kernels.get(symbol.strip_suffix(SYMBOL_SUFFIX)?));
    by_symbol.or_else(|| kernels.get(entry.text(Key::Name)?)).copied()
}

/// About the bytes that a document takes once it is completed, however little of each entry is written.
pub fn completed_size(document: &Node) -> usize {
    const ENTRY: usize = 1024;
    const ARGUMENT: usize = 352;
    document.list(Key::Kernels).iter().map(|entry| ENTRY + ARGUMENT * entry.list(Key::Args).len()).sum()
}

/// The number that a directive's metadata key holds when the two agree.
pub fn mirrored(directive: Directive, settings: &Settings) -> u32 {
    match directive {
        Directive::WavefrontSize32 => settings.wave_size(),
        Directive::NextFreeSgpr => settings.total_sgprs(),
        _ => settings.get(directive),
    }
}

/// The keys of a kernel's entry that can be derived, in the order of a map.
const DERIVED_KEYS: [Key; 13] = [
    Key::Args,
    Key::GroupSegmentFixedSize,
    Key::KernargSegmentAlign,
    Key::KernargSegmentSize,
    Key::MaxFlatWorkgroupSize,
    Key::Name,
    Key::PrivateSegmentFixedSize,
    Key::SgprCount,
    Key::Symbol,
    Key::UsesDynamicStack,
    Key::VgprCount,
    Key::WavefrontSize,
    Key::WorkgroupProcessorMode,
];

/// A derived value. A note is written straight from these, which is much quicker than by way of a tree.
#[derive(Clone, Copy)]
pub enum Fact<'a> {
    Number(u64),
    Boolean(bool),
    /// A string in two parts.
    Text(&'a str, &'a str),
    /// A list of one argument, of this size.
    WholeSegment(u64),
}

pub type Facts<'a> = ArrayVec<(Key, Fact<'a>), { DERIVED_KEYS.len() }>;

impl Fact<'_> {
    pub fn value(self, span: Span) -> Value {
        match self {
            Self::Number(number) => number.into(),
            Self::Boolean(flag) => Value::Boolean(flag),
            Self::Text(start, end) => [start, end].concat().as_str().into(),
            Self::WholeSegment(size) => Value::List(thin_vec![map_of(&arguments::whole_segment(size), span)]),
        }
    }
}

fn map_of(facts: &[(Key, Fact)], span: Span) -> Node {
    let entries = facts.iter().map(|&(key, fact)| Entry::derived(key, fact.value(span), span));
    Node::derived(Value::Map(entries.collect()), span)
}

/// How derived values are written.
#[derive(Clone, Copy, Debug)]
pub struct Completion {
    pub version: CodeObjectVersion,
    pub boolean_flags: bool,
}

impl Completion {
    /// Completes the root and the entries that it has, and returns the indices of the kernels that have none.
    /// It never changes a written value, other than the encoding of a flag.
    pub fn document(self, document: &mut Node, kernels: &[Declared], target: &Target) -> Vec<usize> {
        let span = document.span;
        let numbers = self.version.metadata_version().map(|number| Node::derived(number, span));
        document.supply(Key::Version, Node::derived(Value::List(numbers.into()), span));
        document.supply(Key::Target, Node::derived(&*target.to_string(), span));
        document.supply(Key::Kernels, Node::derived(Value::List(ThinVec::new()), span));

        let entries = document.get_mut(Key::Kernels).map(Node::items_mut).unwrap_or_default();
        let names = if entries.is_empty() {
            FxHashMap::default()
        } else {
            kernels.iter().map(|kernel| kernel.name).zip(0..).collect()
        };
        let mut described = vec![false; kernels.len()];
        let owners = parallel::map(entries.iter_mut().collect(), kernels.len(), |entry| {
            let owner = owner(entry, &names);
            if let Some(index) = owner {
                self.complete_entry(entry, kernels[index]);
            }
            if let Some(flag) = entry.get_mut(Key::WorkgroupProcessorMode)
                && let Some(number @ (0 | 1)) = flag.as_number()
            {
                flag.value = self.flag(number == 1).value(flag.span);
            }
            owner
        });
        owners.into_iter().flatten().for_each(|index| described[index] = true);
        (0..kernels.len()).filter(|&index| !described[index]).collect()
    }

    fn complete_entry(self, entry: &mut Node, kernel: Declared) {
        if let Some(written) = entry.get_mut(Key::Args) {
            arguments::lay_out(written.items_mut(), self.version);
        }
        for key in DERIVED_KEYS {
            if entry.get(key).is_none()
                && let Some(fact) = self.derive(key, entry, kernel)
            {
                entry.supply(key, Node::derived(fact.value(kernel.span), kernel.span));
            }
        }
    }

    /// The whole entry of a kernel for which none is written.
    pub fn entry(self, kernel: Declared) -> Node {
        map_of(&self.facts(kernel), kernel.span)
    }

    /// The keys and values of that entry.
    #[inline]
    pub fn facts(self, kernel: Declared) -> Facts {
        let (nothing, mut facts) = (Node::derived(Value::Nil, kernel.span), Facts::new());
        for key in DERIVED_KEYS {
            if let Some(fact) = self.derive(key, &nothing, kernel) {
                facts.push((key, fact));
            }
        }
        facts
    }

    fn flag(self, on: bool) -> Fact<'static> {
        if self.boolean_flags { Fact::Boolean(on) } else { Fact::Number(on.into()) }
    }

    #[inline(always)]
    fn derive<'a>(self, key: Key, written: &Node, Declared { name, settings, .. }: Declared<'a>) -> Option<Fact<'a>> {
        let kernarg_size =
            || written.number(Key::KernargSegmentSize).unwrap_or(settings.get(Directive::KernargSize).into());
        Some(match key {
            _ if key.row().since > self.version => return None,
            Key::Name => Fact::Text(name, ""),
            Key::Symbol => Fact::Text(name, SYMBOL_SUFFIX),
            Key::Args if kernarg_size() == 0 => return None,
            // HIP copies only the bytes that arguments describe.
            Key::Args => Fact::WholeSegment(kernarg_size()),
            Key::KernargSegmentSize if kernarg_size() == 0 => Fact::Number(arguments::segment_size(written)),
            Key::KernargSegmentAlign => Fact::Number(arguments::segment_alignment(written, kernarg_size())),
            Key::MaxFlatWorkgroupSize => {
                Fact::Number(required_workgroup_size(written).unwrap_or_else(|| settings.largest_workgroup().into()))
            }
            _ => {
                let directive = Directive::mirrored_by(key)?;
                match key.row().value {
                    Type::Flag if !directive.exists_on(settings.target().processor) => return None,
                    Type::Flag => self.flag(settings.is_on(directive)),
                    Type::Boolean => Fact::Boolean(settings.is_on(directive)),
                    _ => Fact::Number(mirrored(directive, settings).into()),
                }
            }
        })
    }
}

/// The work-items that `.reqd_workgroup_size` asks for. A size of 0 asks for nothing.
pub fn required_workgroup_size(entry: &Node) -> Option<u64> {
    let mut sizes = entry.get(Key::ReqdWorkgroupSize)?.items().iter();
    sizes.try_fold(1u64, |product, size| Some(product.saturating_mul(size.as_number()?))).filter(|&product| product > 0)
}

/// The work-items that an entry requires in a work-group, or else the most that it allows.
pub fn stated_workgroup_size(entry: &Node) -> Option<u32> {
    let size = required_workgroup_size(entry).or(entry.number(Key::MaxFlatWorkgroupSize)).filter(|&size| size > 0)?;
    Some(size.try_into().unwrap_or(u32::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn derived_keys_are_in_map_order() {
        assert!(DERIVED_KEYS.is_sorted_by_key(|key| key.name()));
    }
}
