//! Resolves relocations. Every symbol is bound within the object, as a runtime would bind it, so all that is left for
//! the loader is to add the load address to pointers.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use super::LinkError;
use super::sections::{Linked, Reference};
use crate::diagnostic::{Diagnostic, Fault, Report, nearest, quoted};
use crate::image::{Binding, Image, Location, Relocation, RelocationKind, RelocationTarget, SectionFlags, SymbolKind};

pub const POINTER_SIZE: usize = 8;
/// Near spellings are looked for only so many times.
const MOST_SUGGESTIONS: usize = 20;

/// What the dynamic tables must have room for.
pub struct Needs {
    pub got: IndexSet<RelocationTarget>,
    pub dynamic_relocations: usize,
}

/// A pointer that the loader must move along with the object.
pub struct Pointer {
    pub address: u64,
    pub value: u64,
}

pub fn may_be_dynamic(kind: RelocationKind) -> bool {
    kind == RelocationKind::Abs64
}

fn is_absolute(kind: RelocationKind) -> bool {
    use RelocationKind::*;
    matches!(kind, Abs32Lo | Abs32Hi | Abs32 | Abs64)
}

/// Whether a target's address depends on where the object is loaded.
fn moves(image: &Image, target: RelocationTarget) -> bool {
    let section = match target {
        RelocationTarget::Symbol(id) => image[id].address().map(|address| address.section),
        RelocationTarget::Section(id) => Some(id),
        RelocationTarget::None => None,
    };
    section.is_some_and(|id| image[id].flags.contains(SectionFlags::ALLOC))
}

/// A target's address if the object is loaded at 0. An undefined weak symbol is 0.
fn address(image: &Image, target: RelocationTarget) -> u64 {
    match target {
        RelocationTarget::Symbol(id) => match image[id].location {
            Location::Section(at) => image[at.section].address.wrapping_add(at.offset),
            Location::Absolute(value) => value,
            _ => 0,
        },
        RelocationTarget::Section(id) => image[id].address,
        RelocationTarget::None => 0,
    }
}

/// Finds the references that cannot be resolved, and the room that the others need.
pub fn scan(Linked { image, references, .. }: &Linked) -> Result<Needs, Vec<LinkError>> {
    let mut needs = Needs { got: IndexSet::new(), dynamic_relocations: 0 };
    let (mut errors, mut reported) = (Vec::new(), FxHashSet::default());
    let loaded = references.iter().filter(|reference| image[reference.section].flags.contains(SectionFlags::ALLOC));
    for reference @ Reference { relocation: Relocation { kind, target, .. }, unit, .. } in loaded {
        if let Some(fault) = fault(image, reference) {
            // The two halves of an address, and its later uses, are one mistake.
            if errors.len() < Report::MAX_ERRORS && reported.insert((*unit, *target)) {
                let diagnostic = fault.diagnostic(image, reference, errors.len() < MOST_SUGGESTIONS);
                errors.push(LinkError { unit: *unit, diagnostic });
            }
            continue;
        }
        let is_pointer = if kind.uses_got() { needs.got.insert(*target) } else { may_be_dynamic(*kind) };
        needs.dynamic_relocations += usize::from(is_pointer && moves(image, *target));
    }
    if errors.is_empty() { Ok(needs) } else { Err(errors) }
}

/// Why a reference in a loaded section cannot be resolved.
#[derive(Clone, Copy)]
enum Unresolvable {
    Undefined,
    Lds,
    ThreadLocal,
    AbsoluteAddress,
    ReadOnlyPointer,
    DistanceToConstant,
    LoadersKind,
}

fn fault(image: &Image, &Reference { section, relocation, .. }: &Reference) -> Option<Unresolvable> {
    let symbol = if let RelocationTarget::Symbol(id) = relocation.target { Some(&image[id]) } else { None };
    let kind = relocation.kind;
    match symbol.map(|symbol| (symbol.location, symbol.binding)) {
        _ if kind == RelocationKind::None => None,
        _ if kind == RelocationKind::Relative64 => Some(Unresolvable::LoadersKind),
        Some((Location::Undefined, Binding::Weak)) if is_absolute(kind) || kind.uses_got() => None,
        Some((Location::Undefined, _)) => Some(Unresolvable::Undefined),
        Some((Location::Lds { .. }, _)) => Some(Unresolvable::Lds),
        _ if symbol.is_some_and(|symbol| symbol.kind == SymbolKind::ThreadLocal) => Some(Unresolvable::ThreadLocal),
        _ if kind.uses_got() => None,
        _ if !moves(image, relocation.target) => (!is_absolute(kind)).then_some(Unresolvable::DistanceToConstant),
        _ if may_be_dynamic(kind) => {
            (!image[section].flags.contains(SectionFlags::WRITE)).then_some(Unresolvable::ReadOnlyPointer)
        }
        _ => is_absolute(kind).then_some(Unresolvable::AbsoluteAddress),
    }
}

impl Unresolvable {
    fn diagnostic(self, image: &Image, Reference { relocation, .. }: &Reference, suggests: bool) -> Diagnostic {
        let name = match relocation.target {
            RelocationTarget::Symbol(id) => &*image[id].name,
            _ => &[],
        };
        let subject = if name.is_empty() { "this value".to_owned() } else { quoted(name).to_string() };
        let (problem, help) = match self {
            Self::Undefined => {
                ("is not defined", "define it, give its source too, or link the file that `--emit object` gives")
            }
            Self::Lds => ("is an `.amdgpu_lds` symbol, which no linker places", "give it an offset in LDS with `.set`"),
            Self::ThreadLocal => ("is thread-local, which no runtime supports", "keep it in scratch memory"),
            Self::AbsoluteAddress => (
                "is an address, and is not known until the object is loaded",
                "add `@rel32@lo` and `@rel32@hi` to the result of `s_getpc_b64`, or store it with `.quad` in `.data`",
            ),
            Self::ReadOnlyPointer => (
                "is an address, which the loader cannot store in a read-only section",
                "put it in `.data.rel.ro`, or use its distance from here",
            ),
            Self::DistanceToConstant => (
                "is a constant, so its distance from here is not known until the object is loaded",
                "use its value with `@abs32@lo`, or define it in this file",
            ),
            Self::LoadersKind => ("has a relocation that only a linker may write", "use `R_AMDGPU_ABS64`"),
        };
        let diagnostic = Fault::Link.at(relocation.span, format!("{subject} {problem}"));
        let defined = image.symbols.iter().filter(|symbol| symbol.address().is_some());
        let names = defined.filter_map(|symbol| str::from_utf8(&symbol.name).ok());
        match (self, str::from_utf8(name).ok().filter(|_| suggests)) {
            (Self::Undefined, Some(name)) if names.clone().any(|other| other == name) => {
                diagnostic.help("another source has a local symbol of this name; add `.globl` there")
            }
            (Self::Undefined, Some(name)) if let Some(near) = nearest(name, names) => {
                diagnostic.help(format!("did you mean `{near}`?"))
            }
            _ => diagnostic.help(help),
        }
    }
}

/// Fills in every field and the GOT, and returns the pointers among them.
pub fn apply(linked: &mut Linked, needs: &Needs) -> Result<Vec<Pointer>, Vec<LinkError>> {
    let Linked { image, references, tables } = linked;
    let (mut pointers, mut errors) = (Vec::new(), Vec::new());
    let got_entry =
        |image: &Image, index: usize| tables.got.map_or(0, |got| image[got].address) + (index * POINTER_SIZE) as u64;
    for (index, &target) in needs.got.iter().enumerate() {
        let value = address(image, target);
        if moves(image, target) {
            pointers.push(Pointer { address: got_entry(image, index), value });
        } else if let Some(got) = tables.got {
            image[got].bytes[index * POINTER_SIZE..][..POINTER_SIZE].copy_from_slice(&value.to_le_bytes());
        }
    }
    for &Reference { section, relocation: Relocation { offset, kind, target, addend, span }, unit } in &*references {
        let place = image[section].address + offset;
        let entry = needs.got.get_index_of(&target).filter(|_| kind.uses_got());
        let value = entry.map_or(address(image, target), |index| got_entry(image, index)).wrapping_add_signed(addend);
        if may_be_dynamic(kind) && moves(image, target) && image[section].flags.contains(SectionFlags::ALLOC) {
            pointers.push(Pointer { address: place, value });
        }
        let room = image[section].bytes.get_mut(offset as usize..).and_then(|rest| rest.get_mut(..kind.size()));
        match (field(kind, value as i64, value.wrapping_sub(place) as i64), room) {
            (Some(field), Some(room)) => room.copy_from_slice(&field.to_le_bytes()[..kind.size()]),
            _ => {
                let message = format!("once linked, this value does not fit its `{}` field", kind.name());
                errors.push(LinkError { unit, diagnostic: Fault::Link.at(span, message) });
            }
        }
    }
    if errors.is_empty() { Ok(pointers) } else { Err(errors) }
}

/// What a field holds for a value and for its distance from the field. `None` if that does not fit.
fn field(kind: RelocationKind, value: i64, distance: i64) -> Option<i64> {
    use RelocationKind::*;
    match kind {
        None | Abs64 | Abs32Lo | Relative64 => Some(value),
        Abs32Hi => Some(value >> 32),
        Abs32 => (i64::from(i32::MIN)..=u32::MAX.into()).contains(&value).then_some(value),
        Rel64 | Rel32Lo | GotPcRel32Lo => Some(distance),
        Rel32Hi | GotPcRel32Hi => Some(distance >> 32),
        Rel32 | GotPcRel => i32::try_from(distance).ok().map(i64::from),
        Rel16 => {
            let words = i16::try_from(kind.stored_addend(distance)).ok()?;
            (kind.read_addend(&words.to_le_bytes()) == distance).then_some(words.into())
        }
    }
}
