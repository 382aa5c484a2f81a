//! The size of one instruction: the form that the assembler would choose, and what its operands add.

use std::rc::Rc;

use smallvec::SmallVec;

use super::after_group;
use super::operand::{Content, Dpp, Modifiers, Operand, after_comma, ends_half, starts_modifier};
use crate::asm::Assembler;
use crate::expand::Session;
use crate::spec::constant::Constant;
use crate::spec::encoding::{Forms, InstructionSet, LOW_VGPRS, OperandKind, Role, WORD};
use crate::syntax::Table;
use crate::syntax::{Input, Kind};

/// The size of a dual instruction in its short form, without a literal.
const DUAL_SIZE: u8 = 8;

/// A mnemonic as it is written.
struct Mnemonic {
    /// Only those that its suffix allows.
    forms: Forms,
    shape: Shape,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Fixed,
    /// Fixed, but for a list of addresses.
    Image,
    Single,
    Dual,
}

/// The mnemonics that have been looked up: first halves and whole instructions, then second halves.
#[derive(Default)]
pub struct Mnemonics([Table<Option<Rc<Mnemonic>>>; 2]);

impl Mnemonics {
    fn get(&mut self, set: InstructionSet, word: &[u8], is_second: bool) -> Option<Rc<Mnemonic>> {
        let known = &mut self.0[usize::from(is_second)];
        if let Some((_, mnemonic)) = known.get(word) {
            return mnemonic.clone();
        }
        let mnemonic = Mnemonic::new(set, word, is_second).map(Rc::new);
        if known.len() < 1 << 16 {
            known.add(word, mnemonic.clone());
        }
        mnemonic
    }
}

impl Mnemonic {
    fn new(set: InstructionSet, word: &[u8], is_second: bool) -> Option<Self> {
        let written = [if is_second { "::" } else { "" }, &str::from_utf8(word).ok()?.to_ascii_lowercase()].concat();
        let before_dpp = written.strip_suffix("_dpp");
        let name = before_dpp.unwrap_or(&written);
        let forms = match (name.strip_suffix("_e64"), name.strip_suffix("_e32")) {
            (Some(name), _) => {
                set.forms(name).map(|forms| Forms { short: forms.short.filter(|_| forms.long.is_none()), ..forms })
            }
            (_, Some(name)) => set.forms(name).map(|forms| Forms { long: None, ..forms }),
            _ => set.forms(name),
        }?;
        let shape = match name {
            _ if name.contains("v_dual_") => Shape::Dual,
            _ if name.starts_with("image_") && set.extends_images() => Shape::Image,
            _ if forms.operands.is_empty() => Shape::Fixed,
            _ => Shape::Single,
        };
        Some(Self { forms, shape })
    }
}

/// An instruction, or half of a dual one.
struct Half {
    operands: SmallVec<(OperandKind, Operand), 6>,
    modifiers: Modifiers,
}

impl Assembler {
    /// Exact, if the assembler takes the instruction at all.
    pub fn instruction_size(&mut self, cx: &mut Session, statement: Input) -> Option<u8> {
        let set = self.targeting.target?.processor.family.instruction_set?;
        let mnemonic = self.scan.mnemonics.get(set, statement.slice(statement.peek()), false)?;
        let Forms { short, long, .. } = mnemonic.forms;
        match mnemonic.shape {
            Shape::Fixed => short.or(long),
            Shape::Image => Some(short? + if lists_addresses(statement.skip(1)) { WORD } else { 0 }),
            Shape::Single => {
                let (_, half) =
                    self.half(cx, &mnemonic.forms, statement.skip(1)).filter(|(rest, _)| rest.is(Kind::End))?;
                let is_short = short.is_some() && (long.is_none() || half.fits_short_form()?);
                let extra = if half.modifiers.dpp.is_some() { WORD } else { half.literal_size(set, is_short)? };
                Some(if is_short { short? } else { long? } + extra)
            }
            Shape::Dual => self.dual_size(cx, set, &mnemonic.forms, statement),
        }
    }

    fn dual_size(
        &mut self,
        cx: &mut Session,
        set: InstructionSet,
        first_forms: &Forms,
        statement: Input,
    ) -> Option<u8> {
        let (rest, first) = self.half(cx, first_forms, statement.skip(1)).filter(|(rest, _)| rest.is(Kind::Colon))?;
        let rest = Some(rest.skip(2)).filter(|rest| rest.is(Kind::Name))?;
        let second_forms = &self.scan.mnemonics.get(set, rest.slice(rest.peek()), true)?.forms;
        let (_, second) = self.half(cx, second_forms, rest.skip(1))?;
        let Some(short) = first_forms.short.zip(second_forms.short).map(|(first, second)| first.max(second)) else {
            return first_forms.long.or(second_forms.long);
        };
        // The short form stores one bit of the second destination as the opposite of the first's.
        let parity = |half: &Half| match half.operands.first()?.1.content {
            Content::Vector(index) => Some(index % 2),
            _ => None,
        };
        let fits = parity(&first)? != parity(&second)? && first.fits_short_form()? && second.fits_short_form()?;
        match first_forms.long.and(second_forms.long) {
            Some(long) if !fits => Some(long),
            // The halves share one literal.
            _ => Some(short.max(DUAL_SIZE + first.literal_size(set, true)?.max(second.literal_size(set, true)?))),
        }
    }

    fn half<'t>(&mut self, cx: &mut Session, forms: &Forms, mut input: Input<'t>) -> Option<(Input<'t>, Half)> {
        let mut written = SmallVec::<Operand, 6>::new();
        while !ends_half(input) && !starts_modifier(input) && written.len() < forms.operands.len() {
            let (rest, operand) = self.operand(cx, input)?;
            written.push(operand);
            input = after_comma(rest);
        }
        let is_whole = written.len() == forms.operands.len();
        let kinds = forms.operands.iter().copied().filter(|kind| is_whole || kind.role != Role::Mask);
        (kinds.clone().count() == written.len()).then_some(())?;
        // The mask that only the long form of `v_dual_cndmask_b32` has passes for a modifier.
        let (rest, modifiers) = self.modifiers(cx, input)?;
        Some((rest, Half { operands: kinds.zip(written).collect(), modifiers }))
    }
}

impl Half {
    /// A short form has a full field for its first source only, and no bits for modifiers.
    fn fits_short_form(&self) -> Option<bool> {
        let first_source = self.operands.iter().position(|(kind, _)| matches!(kind.role, Role::Source(_)));
        let mut fits = !self.modifiers.needs_long_form;
        for (index, &(kind, Operand { content, is_modified, is_half })) in self.operands.iter().enumerate() {
            fits &= match (content, kind.role) {
                (Content::Vector(_), _) if kind.wants_half && !is_half => return None,
                (_, Role::Mask) => content == Content::Vcc,
                (Content::Vector(index), _) => {
                    (!kind.is_low || index < LOW_VGPRS) && (!is_modified || self.modifiers.dpp == Some(Dpp::Lanes16))
                }
                _ if Some(index) != first_source || self.modifiers.dpp.is_some() => false,
                (Content::Constant(_) | Content::Literal(..), _) => true,
                _ => !is_modified,
            };
        }
        Some(fits)
    }

    /// All the operands share one literal.
    fn literal_size(&self, set: InstructionSet, is_short: bool) -> Option<u8> {
        let is_wide = is_short && set.has_wide_literals();
        self.operands.iter().try_fold(0, |most: u8, &(kind, Operand { content, is_modified, .. })| {
            let size = match (kind.role, content) {
                // A short form folds the modifier into the constant, in ways that depend on its type.
                (Role::Source(_), Content::Constant(_) | Content::Literal(..)) if is_modified && is_short => None,
                (Role::Source(kind), Content::Constant(constant)) => kind?.literal_size(constant, is_wide),
                (Role::Source(_), Content::Literal(_, constant)) if is_modified || constant == Constant::Deferred => {
                    None
                }
                // Assemblers take a literal of the wrong width, and each makes something else of it.
                (Role::Source(kind), Content::Literal(size, _)) if set.has_wide_literals() && kind?.is_wide() => {
                    (is_short && size > WORD).then_some(size)
                }
                (Role::Source(_), Content::Literal(size, _)) => (size == WORD).then_some(size),
                _ => Some(0),
            };
            Some(most.max(size?))
        })
    }
}

/// Whether an image instruction's second operand is a list of several registers.
fn lists_addresses(operands: Input) -> bool {
    let data = operands.skip(operands.is(Kind::Name).into());
    let is_named = operands.is(Kind::Name) && operands.slice(operands.peek()) != b"v";
    let address = after_comma(if is_named { data } else { after_group(data) });
    address.is(Kind::OpenBracket) && {
        let first = address.skip(if address.second() == Kind::Name { 2 } else { 1 });
        (if first.is(Kind::OpenBracket) { after_group(first) } else { first }).is(Kind::Comma)
    }
}
