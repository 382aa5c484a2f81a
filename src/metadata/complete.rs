//! Adds to a document whatever the descriptors tell and the source left out.

use rustc_hash::FxHashMap;
use thin_vec::ThinVec;

use super::{Node, UncertainOffset, Value, arguments};
use crate::descriptor::Settings;
use crate::source::Span;
use crate::spec::directive::Directive;
use crate::spec::field::SYMBOL_SUFFIX;
use crate::spec::metadata::{Key, Scope, Type};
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

/// How derived values are written.
#[derive(Clone, Copy, Debug)]
pub struct Completion {
    pub version: CodeObjectVersion,
    pub boolean_flags: bool,
}

impl Completion {
    /// Completes the root and its entries, and adds an entry for each kernel that has none.
    /// It never changes a written value, other than the encoding of a flag.
    /// The document counts only if no argument is returned.
    #[must_use]
    pub fn document(self, document: &mut Node, kernels: &[Declared], target: &Target) -> Vec<UncertainOffset> {
        let span = document.span;
        let numbers = self.version.metadata_version().map(|number| Node::derived(number, span));
        document.supply(Key::Version, Node::derived(Value::List(numbers.into()), span));
        document.supply(Key::Target, Node::derived(&*target.to_string(), span));
        document.supply(Key::Kernels, Node::derived(Value::List(ThinVec::new()), span));
        let Some(Node { value: Value::List(entries), .. }) = document.get_mut(Key::Kernels) else { return Vec::new() };

        let mut uncertain = Vec::new();
        let names = kernels.iter().map(|kernel| kernel.name).zip(0..).collect();
        let mut has_entry = vec![false; kernels.len()];
        for entry in entries.iter_mut() {
            if let Some(index) = owner(entry, &names) {
                if let Some(written) = entry.get_mut(Key::Args) {
                    uncertain.extend(arguments::lay_out(written.items_mut(), self.version));
                }
                self.complete_entry(entry, kernels[index]);
                has_entry[index] = true;
            }
            if let Some(flag) = entry.get_mut(Key::WorkgroupProcessorMode)
                && let Some(number @ (0 | 1)) = flag.as_number()
            {
                flag.value = self.flag(number == 1);
            }
        }
        for (&kernel, _) in kernels.iter().zip(has_entry).filter(|&(_, has_entry)| !has_entry) {
            let mut entry = Node::empty_map(kernel.span);
            self.complete_entry(&mut entry, kernel);
            entries.push(entry);
        }
        uncertain
    }

    fn complete_entry(self, entry: &mut Node, kernel: Declared) {
        for &key in Scope::Kernel.keys() {
            if entry.get(key).is_none()
                && let Some(value) = self.derive(key, entry, kernel)
            {
                entry.supply(key, Node::derived(value, kernel.span));
            }
        }
    }

    fn flag(self, on: bool) -> Value {
        if self.boolean_flags { Value::Boolean(on) } else { u64::from(on).into() }
    }

    fn derive(self, key: Key, entry: &Node, Declared { name, settings, span }: Declared) -> Option<Value> {
        let kernarg_size =
            || entry.number(Key::KernargSegmentSize).unwrap_or(settings.get(Directive::KernargSize).into());
        Some(match key {
            _ if key.row().since > self.version => return None,
            Key::Name => name.into(),
            Key::Symbol => [name, SYMBOL_SUFFIX].concat().as_str().into(),
            Key::Args if kernarg_size() == 0 => return None,
            // HIP copies only the bytes that arguments describe.
            Key::Args => arguments::whole_segment(kernarg_size(), span),
            Key::KernargSegmentSize if kernarg_size() == 0 => arguments::segment_size(entry).into(),
            Key::KernargSegmentAlign => arguments::segment_alignment(entry, kernarg_size()).into(),
            Key::MaxFlatWorkgroupSize => {
                required_workgroup_size(entry).unwrap_or_else(|| settings.largest_workgroup().into()).into()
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

/// Whether an entry's kernel is launched in clusters of work-groups.
pub fn has_clusters(entry: &Node) -> bool {
    entry.list(Key::ClusterDims).iter().any(|size| size.as_number() != Some(0))
}
