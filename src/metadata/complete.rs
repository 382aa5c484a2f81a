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

pub type Pairs = ArrayVec<(Key, Value), { DERIVED_KEYS.len() }>;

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
                flag.value = self.flag(number == 1);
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
                && let Some(value) = self.derive(key, entry, kernel)
            {
                entry.supply(key, Node::derived(value, kernel.span));
            }
        }
    }

    /// The whole entry of a kernel for which none is written.
    pub fn entry(self, kernel: Declared) -> Node {
        let mut pairs = Pairs::new();
        self.pairs(kernel, &mut pairs);
        let entries = pairs.into_iter().map(|(key, value)| Entry::derived(key, value, kernel.span));
        Node::derived(Value::Map(entries.collect()), kernel.span)
    }

    /// The keys and values of that entry, which is all that a note needs.
    pub fn pairs(self, kernel: Declared, pairs: &mut Pairs) {
        let nothing = Node::derived(Value::Nil, kernel.span);
        for key in DERIVED_KEYS {
            if let Some(value) = self.derive(key, &nothing, kernel) {
                pairs.push((key, value));
            }
        }
    }

    fn flag(self, on: bool) -> Value {
        if self.boolean_flags { Value::Boolean(on) } else { u64::from(on).into() }
    }

    #[inline(always)]
    fn derive(self, key: Key, written: &Node, Declared { name, settings, span }: Declared) -> Option<Value> {
        let kernarg_size =
            || written.number(Key::KernargSegmentSize).unwrap_or(settings.get(Directive::KernargSize).into());
        Some(match key {
            _ if key.row().since > self.version => return None,
            Key::Name => name.into(),
            Key::Symbol => [name, SYMBOL_SUFFIX].concat().as_str().into(),
            Key::Args if kernarg_size() == 0 => return None,
            // HIP copies only the bytes that arguments describe.
            Key::Args => Value::List(thin_vec![arguments::whole_segment(kernarg_size(), span)]),
            Key::KernargSegmentSize if kernarg_size() == 0 => arguments::segment_size(written).into(),
            Key::KernargSegmentAlign => arguments::segment_alignment(written, kernarg_size()).into(),
            Key::MaxFlatWorkgroupSize => {
                required_workgroup_size(written).unwrap_or_else(|| settings.largest_workgroup().into()).into()
            }
            _ => {
                let directive = Directive::mirrored_by(key)?;
                match key.row().value {
                    Type::Flag if !directive.exists_on(settings.target().processor) => return None,
                    Type::Flag => self.flag(settings.is_on(directive)),
                    Type::Boolean => Value::Boolean(settings.is_on(directive)),
                    _ => mirrored(directive, settings).into(),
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
