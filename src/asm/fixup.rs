//! Fields whose values are not known where they stand. When the source ends, each is filled in or becomes a relocation.

use smallvec::SmallVec;

use super::Assembler;
use super::evaluate::{Deferred, Operand};
use super::symbol_table::SymbolTable;
use super::symbols::{Formula, Role, SlotId, SymbolId, Symbols};
use super::value::{self, Address, Unknown, Value};
use crate::diagnostic::{Diagnostic, Fault, nearest, quoted};
use crate::expand::{Session, Step};
use crate::image::{self, Binding, Relocation, RelocationKind, RelocationTarget, SectionFlags};
use crate::source::Span;
use crate::syntax::expression::{Operator, Specifier, Term};
use crate::syntax::{Input, Kind, operands};

const FIXUP_COST: usize = 2 * (size_of::<Fixup>() + size_of::<Relocation>());
/// A branch counts words from its own end.
const WORD: i64 = 4;
/// The two halves of the scratch buffer's address, which a graphics driver fills in whatever is written.
const SCRATCH_SYMBOLS: [&[u8]; 2] = [b"SCRATCH_RSRC_DWORD0", b"SCRATCH_RSRC_DWORD1"];

pub struct Fixup {
    /// The field's first byte.
    at: Address,
    kind: FixupKind,
    value: Deferred,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FixupKind {
    /// An integer of so many bytes.
    Data(u8),
    /// An instruction's literal of so many bytes.
    Literal(u8),
    /// The low half of a branch's word.
    Branch,
    /// `.reloc`, which leaves the bytes alone.
    Explicit(RelocationKind),
}

impl Assembler {
    /// Adds a fixup for the field that starts `offset` bytes after the current place.
    pub(super) fn add_fixup(&mut self, cx: &mut Session, offset: u8, kind: FixupKind, value: Deferred) -> Step {
        if !self.sections.has_bits() {
            return Err(self.only_zeros(cx, value.span.range()).into());
        }
        cx.spend(FIXUP_COST, value.span.range())?;
        let here = self.sections.here();
        self.fixups.push(Fixup { at: Address { offset: here.offset + i64::from(offset), ..here }, kind, value });
        Ok(())
    }

    /// `.reloc offset, R_AMDGPU_ABS32, expression`
    pub(super) fn explicit_relocation(&mut self, cx: &mut Session, input: Input) -> Step {
        let here = self.sections.here();
        let (rest, offset) = self.layout_value(cx, input, Some(here.section))?;
        let (rest, _) = cx.parse(rest, operands::comma)?;
        let (rest, name) = cx.parse(rest, operands::name)?;
        let span = cx.span(name.token.range());
        let kind = relocation_named(name.bytes, span)?;
        let (rest, operand) = match rest.is(Kind::Comma) {
            true => self.evaluator(cx).operand(rest.skip(1))?,
            false => (rest, Operand::Constant(0)),
        };
        cx.end(rest)?;
        let value = match operand {
            Operand::Constant(value) => Deferred { formula: Formula::from_iter([Term::Integer(value)]), span },
            Operand::Deferred(deferred) => deferred,
        };
        cx.spend(FIXUP_COST, input.range())?;
        self.fixups.push(Fixup { at: Address { offset, ..here }, kind: FixupKind::Explicit(kind), value });
        Ok(())
    }
}

fn relocation_named(name: &[u8], span: Span) -> Step<RelocationKind> {
    let generic = [
        ("BFD_RELOC_NONE", RelocationKind::None),
        ("BFD_RELOC_32", RelocationKind::Abs32),
        ("BFD_RELOC_64", RelocationKind::Abs64),
    ];
    let all = || RelocationKind::ALL.iter().map(|&kind| (kind.name(), kind)).chain(generic);
    all().find_map(|(known, kind)| (known.as_bytes() == name).then_some(kind)).ok_or_else(|| {
        let near = nearest(&String::from_utf8_lossy(name), all().map(|(name, _)| name));
        Fault::Relocation.at(span, format!("{} is no relocation type", quoted(name))).suggest(near).into()
    })
}

/// The literals of instructions that assemble, but perhaps not as they were meant.
#[derive(Debug, Default)]
pub struct DoubtfulLiterals {
    /// Constants that llvm-mc takes for addresses. Each has its value.
    pub late: Vec<(Span, i64)>,
    /// Symbols with no definition, declaration or relocation specifier.
    pub undeclared: Vec<(Span, image::SymbolId)>,
}

/// Resolves all fixups into the table's image.
pub fn resolve(cx: &mut Session, fixups: Vec<Fixup>, table: &mut SymbolTable) -> DoubtfulLiterals {
    let mut resolver = Resolver { table, literals: DoubtfulLiterals::default() };
    for fixup in &fixups {
        let outcome = resolver.resolve(fixup);
        if outcome.is_err() {
            resolver.table.image[fixup.at.section].disown(fixup.at.offset as u64);
        }
        match outcome {
            Ok(()) => {}
            // An object with a gap is never written.
            Err(Unresolved::Unknown(Unknown::Size(_))) => {}
            Err(_) if cx.report.errors() >= crate::diagnostic::Report::MAX_ERRORS => break,
            Err(Unresolved::Unknown(unknown)) => resolver.table.symbols.report(cx, unknown, fixup.value.span),
            Err(Unresolved::Error(error)) => cx.report.push(*error),
        }
    }
    for section in &mut resolver.table.image.sections {
        section.relocations.sort_by_key(|relocation| relocation.offset);
    }
    resolver.literals
}

enum Unresolved {
    Unknown(Unknown),
    Error(Box<Diagnostic>),
}

impl From<Unknown> for Unresolved {
    fn from(unknown: Unknown) -> Self {
        Self::Unknown(unknown)
    }
}

impl From<Diagnostic> for Unresolved {
    fn from(error: Diagnostic) -> Self {
        Self::Error(Box::new(error))
    }
}

/// The most that a relocation can express: `target@specifier - minus`.
#[derive(Clone, Copy)]
struct Relocatable {
    target: Value,
    minus: Option<Address>,
    specifier: Option<Specifier>,
}

struct Resolver<'a, 't> {
    table: &'a mut SymbolTable<'t>,
    literals: DoubtfulLiterals,
}

impl Resolver<'_, '_> {
    fn resolve(&mut self, fixup: &Fixup) -> Result<(), Unresolved> {
        let value = relocatable(self.table.symbols, &fixup.value.formula).map_err(|unknown| match unknown {
            Unknown::Address => {
                Unresolved::from(Fault::Relocation.at(fixup.value.span, "no relocation can give this value").help(
                    "a linker can add a constant to an address, and take away a label of the field's own section",
                ))
            }
            unknown => unknown.into(),
        })?;
        match fixup.kind {
            FixupKind::Branch => self.branch(fixup, value),
            FixupKind::Data(size) => self.field(fixup, value, size, false),
            FixupKind::Literal(size) => self.field(fixup, value, size, is_pc_relative(&fixup.value.formula)),
            FixupKind::Explicit(kind) => {
                let end = (fixup.at.offset as u64).saturating_add(kind.size() as u64);
                if end > self.table.image[fixup.at.section].bytes.len() as u64 {
                    return Err(Fault::Relocation
                        .at(fixup.value.span, "this relocation lies outside its section")
                        .into());
                }
                self.relocate(fixup, kind, value.target, 0)
            }
        }
    }

    fn branch(&mut self, fixup: &Fixup, value: Relocatable) -> Result<(), Unresolved> {
        let error = |message: String| Fault::OutOfRange.at(fixup.value.span, message);
        let words = match value {
            Relocatable { minus: Some(_), .. } | Relocatable { specifier: Some(_), .. } => {
                return Err(Fault::Relocation.at(fixup.value.span, "a branch takes a label alone").into());
            }
            Relocatable { target: Value::Address(target), .. } if target.section == fixup.at.section => {
                let bytes = match fixup.at.distance_to(target) {
                    // An object with a gap is never written, but the rules still follow the branches across it.
                    Err(gap @ Unknown::Size(_)) => {
                        let words = i16::try_from((target.offset - fixup.at.offset) / WORD - 1).map_err(|_| gap)?;
                        return self.write(fixup, words.into(), 2);
                    }
                    distance => distance?.wrapping_sub(WORD),
                };
                if bytes % WORD != 0 {
                    return Err(error("this label is not a whole number of words from the branch".into()).into());
                }
                if i16::try_from(bytes / WORD).is_err() {
                    let error = error(format!("this label is {bytes} bytes away, and a branch reaches 128 KiB"));
                    return Err(error.help("jump with `s_getpc_b64`, an addition and `s_setpc_b64`").into());
                }
                if self.is_local(target) { bytes / WORD } else { self.relocate_branch(fixup, value.target)? }
            }
            Relocatable { target: Value::Address(_), .. } => self.relocate_branch(fixup, value.target)?,
            Relocatable { target, .. } => target.integer()?,
        };
        self.write(fixup, words, 2)
    }

    /// Gives what llvm-mc leaves in the field: a branch to itself.
    fn relocate_branch(&mut self, fixup: &Fixup, target: Value) -> Result<i64, Unresolved> {
        self.relocate(fixup, RelocationKind::Rel16, target, 0).map(|()| -1)
    }

    fn field(&mut self, fixup: &Fixup, value: Relocatable, size: u8, is_pc_relative: bool) -> Result<(), Unresolved> {
        let error = |message: &str| Fault::Relocation.at(fixup.value.span, message);
        if let Value::Integer(number) | Value::Distance(number) = value.target {
            let number = match value.specifier {
                None | Some(Specifier::Abs64) => number,
                Some(Specifier::Abs32Lo) => number & 0xffff_ffff,
                Some(Specifier::Abs32Hi) => (number as u64 >> 32) as i64,
                Some(_) => return Err(error("this is a constant, and an address is needed").into()),
            };
            self.literals.late.extend(is_pc_relative.then_some((fixup.value.span, number)));
            return self.write(fixup, number, size);
        }
        if value.minus.is_some_and(|minus| minus.section != fixup.at.section) {
            let error = error("only the linker knows how far apart two sections are, and no relocation asks for that");
            return Err(error.help("the label that is taken away must be in the same section as this field").into());
        }
        if let (Value::Address(target), None, None) = (value.target, value.minus, value.specifier)
            && is_pc_relative
            && target.section == fixup.at.section
            && self.is_local(target)
        {
            return self.write(fixup, fixup.at.distance_to(target)?, size);
        }
        let is_relative = is_pc_relative || value.minus.is_some();
        let kind = match (value.specifier, size) {
            _ if self
                .symbol_of(value.target)
                .is_some_and(|id| SCRATCH_SYMBOLS.contains(&self.table.symbols.name(id))) =>
            {
                RelocationKind::Abs32Lo
            }
            (Some(specifier), _) => RelocationKind::of(specifier),
            (None, 8) if is_relative => RelocationKind::Rel64,
            (None, 8) => RelocationKind::Abs64,
            (None, _) if is_relative => RelocationKind::Rel32,
            (None, _) => RelocationKind::Abs32,
        };
        if kind.size() > size.into() {
            if let Value::External { slot, .. } = value.target {
                return Err(Unknown::Undefined(slot).into());
            }
            return Err(error(&format!("this address takes {} bytes, and the field has {size}", kind.size())).into());
        }
        let shift = value.minus.map_or(0, |minus| fixup.at.offset.wrapping_sub(minus.offset));
        self.relocate(fixup, kind, value.target, shift)?;
        if matches!(fixup.kind, FixupKind::Literal(_)) && value.specifier.is_none() && value.minus.is_none() {
            self.note_if_undeclared(fixup, value.target);
        }
        Ok(())
    }

    fn note_if_undeclared(&mut self, fixup: &Fixup, value: Value) {
        let (Value::External { .. }, Some(id)) = (value, self.symbol_of(value)) else { return };
        let is_declared = self.table.declarations.get(id).is_some_and(|declaration| declaration.is_listed);
        if !is_declared && !SCRATCH_SYMBOLS.contains(&self.table.symbols.name(id)) {
            self.literals.undeclared.push((fixup.value.span, self.table.get_or_add(id)));
        }
    }

    fn write(&mut self, fixup: &Fixup, value: i64, size: u8) -> Result<(), Unresolved> {
        if let Some(message) = misfit(value, size) {
            return Err(Fault::OutOfRange.at(fixup.value.span, message).into());
        }
        let (start, size) = (fixup.at.offset as usize, usize::from(size));
        // After an error, a field may never have been written.
        if let Some(field) = self.table.image[fixup.at.section].bytes.get_mut(start..start + size) {
            field.copy_from_slice(&value.to_le_bytes()[..size]);
        }
        Ok(())
    }

    /// The symbol that a relocation for a value would name.
    fn symbol_of(&self, value: Value) -> Option<SymbolId> {
        match value {
            Value::Address(address) => match self.table.symbols[address.named?].role {
                Role::Section => None,
                Role::WeakReference => address.label,
                _ => address.named,
            },
            Value::External { slot, .. } => self.table.symbols.owner(slot),
            Value::Integer(_) | Value::Distance(_) => None,
        }
    }

    /// Whether no other object can take over the symbol that an address was named by.
    fn is_local(&self, address: Address) -> bool {
        let symbol = self.symbol_of(Value::Address(address));
        symbol.is_none_or(|id| self.table.declarations.linkage(id).binding == Binding::Local)
    }

    fn relocate(&mut self, fixup: &Fixup, kind: RelocationKind, value: Value, shift: i64) -> Result<(), Unresolved> {
        let span = fixup.value.span;
        let (target, addend) = match (value, self.symbol_of(value)) {
            (Value::External { slot, addend }, Some(id)) => {
                let symbols = &self.table.symbols;
                if symbols.is_temporary(id) && symbols[id].defined_at.is_none() {
                    return Err(Unknown::Undefined(slot).into());
                }
                if symbols.name(id).contains(&b'@') && !self.table.declarations.get(id).is_some_and(|it| it.is_listed) {
                    return Err(unknown_specifier(symbols.name(id), span).into());
                }
                (RelocationTarget::Symbol(self.table.get_or_add(id)), addend)
            }
            (Value::Address(address), symbol) => self.target_for(address, symbol, kind),
            (number, _) => (RelocationTarget::None, number.integer()?),
        };
        let relocation =
            Relocation { offset: fixup.at.offset as u64, kind, target, addend: addend.wrapping_add(shift), span };
        self.table.image[fixup.at.section].relocations.push(relocation);
        Ok(())
    }

    /// A local symbol gives way to its section, unless the linker needs the symbol itself: for its entry in the global
    /// offset table, or to find the piece of a merged section that an addend counts from.
    fn target_for(
        &mut self,
        address: Address,
        symbol: Option<SymbolId>,
        kind: RelocationKind,
    ) -> (RelocationTarget, i64) {
        let in_section = (RelocationTarget::Section(address.section), address.offset);
        let Some(id) = symbol else { return in_section };
        let addend = match self.table.symbols.resolve_symbol(id) {
            Ok(Value::Address(own)) if own.section == address.section => address.offset.wrapping_sub(own.offset),
            _ => return in_section,
        };
        let is_merged = self.table.image[address.section].flags.contains(SectionFlags::MERGE);
        if self.is_local(address) && !kind.uses_got() && !(is_merged && addend != 0) {
            return in_section;
        }
        (RelocationTarget::Symbol(self.table.get_or_add(id)), addend)
    }
}

/// Evaluates a formula, leaving open what a relocation can express.
fn relocatable(symbols: &mut Symbols, formula: &[Term<SlotId>]) -> Result<Relocatable, Unknown> {
    let plain = |target| Relocatable { target, minus: None, specifier: None };
    let is_plain = |value: &Relocatable| value.minus.is_none() && value.specifier.is_none();
    let is_number = |value: &Relocatable| is_plain(value) && value.target.integer().is_ok();
    let mut stack = SmallVec::<Relocatable, 4>::new();
    for &term in formula {
        let operator = match term {
            Term::Integer(value) => {
                stack.push(plain(Value::Integer(value)));
                continue;
            }
            Term::Symbol(slot) => {
                stack.push(plain(symbols.resolve_slot(slot)?));
                continue;
            }
            Term::Operator(operator) => operator,
        };
        let first = stack.len() - operator.arity();
        let compute = |operands: &[Relocatable]| {
            let values: SmallVec<_, 2> = operands.iter().map(|operand| operand.target).collect();
            value::apply(operator, &values, symbols.processor())
        };
        let result = match (operator, &stack[first..]) {
            (Operator::Specifier(specifier), [value]) if value.specifier.is_none() => {
                Relocatable { specifier: Some(specifier), ..*value }
            }
            (Operator::Binary(Kind::Plus | Kind::Minus), operands @ [value, number])
            | (Operator::Binary(Kind::Plus), operands @ [number, value])
                if is_number(number) =>
            {
                Relocatable { target: compute(operands)?, ..*value }
            }
            (Operator::Binary(Kind::Minus), [value, label @ Relocatable { target: Value::Address(minus), .. }])
                if is_plain(label) && value.minus.is_none() && is_elsewhere(value, *minus) =>
            {
                Relocatable { minus: Some(*minus), ..*value }
            }
            (_, operands) if operands.iter().all(is_plain) => plain(compute(operands)?),
            _ => return Err(Unknown::Address),
        };
        stack.truncate(first);
        stack.push(result);
    }
    Ok(stack[0])
}

/// Whether only the linker knows how far a value is from a label.
fn is_elsewhere(value: &Relocatable, label: Address) -> bool {
    match value.target {
        Value::Address(address) => address.section != label.section || value.specifier.is_some(),
        Value::External { .. } => true,
        Value::Integer(_) | Value::Distance(_) => false,
    }
}

/// Whether llvm-mc counts a literal from its own address. It does where the expression has a symbol that is not under
/// a subtraction, a function or an `@abs` specifier.
fn is_pc_relative(formula: &[Term<SlotId>]) -> bool {
    let mut stack = SmallVec::<bool, 8>::new();
    for &term in formula {
        let Term::Operator(operator) = term else {
            stack.push(matches!(term, Term::Symbol(_)));
            continue;
        };
        let has_symbol = stack.drain(stack.len() - operator.arity()..).fold(false, |any, one| any | one);
        stack.push(match operator {
            Operator::Binary(Kind::Minus) | Operator::Call(..) => false,
            Operator::Specifier(Specifier::Abs32Lo | Specifier::Abs32Hi | Specifier::Abs64) => false,
            _ => has_symbol,
        });
    }
    stack[0]
}

fn unknown_specifier(name: &[u8], span: Span) -> Diagnostic {
    let written = &name[name.iter().position(|&byte| byte == b'@').unwrap_or(0)..];
    let known = crate::diagnostic::list(Specifier::ALL.map(|(name, _)| quoted(name)), "and");
    Fault::Relocation
        .at(span, format!("{} is no relocation specifier", quoted(written)))
        .help(format!("there are {known}"))
}

/// Why a value does not fit a field of `size` bytes, whether signed or not.
#[inline]
pub fn misfit(value: i64, size: u8) -> Option<String> {
    let fits = size >= 8 || (-(1 << (8 * size - 1))..1 << (8 * size)).contains(&value);
    (!fits).then(|| format!("{value} does not fit in {} bits", 8 * size))
}
