//! Why an instruction cannot be encoded, and the words for that.

use std::fmt;

use super::describe::accepted;
use super::format::Form;
use super::slot::Slot;
use super::types::Accepts;
use super::{Data, File, Instruction, Isa, Modifier, Operand, Register, Spelling, Written, feature};
use crate::diagnostic::list;

/// The part of a written instruction that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    Mnemonic,
    SecondMnemonic,
    Operand(usize),
    Modifier(usize),
    /// The place after the last operand.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A rule whose message needs no values.
    Rule(&'static str),
    Expected(Slot),
    Missing(Slot),
    Surplus {
        expected: usize,
    },
    NoSuchRegister(Register),
    Misaligned {
        register: Register,
        alignment: u16,
    },
    NoHalves,
    NeedsLlvm24,
    NotInline,
    TooWide {
        width: u8,
    },
    OutOfRange {
        least: i64,
        most: i64,
    },
    NoSuchForm(Form),
    NoSuchModifier(Modifier),
    MissingModifier(Modifier),
    OutOfOrder {
        modifier: Modifier,
        after: Modifier,
    },
    ConstantBus {
        limit: usize,
    },
}

impl Reason {
    pub fn at(self, culprit: Culprit) -> Problem {
        Problem { culprit, reason: self }
    }
}

/// A [`Refusal`] that does not know its instruction yet.
#[derive(Clone, Copy, Debug)]
pub struct Problem {
    pub culprit: Culprit,
    pub reason: Reason,
}

/// Refuses unless a rule holds.
pub fn require(holds: bool, culprit: Culprit, rule: &'static str) -> Result<(), Problem> {
    if holds { Ok(()) } else { Err(Reason::Rule(rule).at(culprit)) }
}

/// Why the encoder refused an instruction. It prints as a message.
#[derive(Debug)]
pub struct Refusal {
    pub culprit: Culprit,
    pub(super) reason: Reason,
    pub(super) spelling: Spelling,
    /// The instruction as far as it was encoded.
    pub(super) attempt: Instruction,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (isa, name) = (self.attempt.isa, self.spelling);
        match self.reason {
            Reason::Rule(rule) => out.write_str(rule),
            Reason::Expected(slot) => write!(out, "this operand of `{name}` must be {}", accepted(isa, &slot)),
            Reason::Missing(slot) => write!(out, "`{name}` needs another operand: {}", accepted(isa, &slot)),
            Reason::Surplus { expected: 0 } => write!(out, "`{name}` takes no operands"),
            Reason::Surplus { expected: 1 } => write!(out, "`{name}` takes one operand"),
            Reason::Surplus { expected } => write!(out, "`{name}` takes {expected} operands"),
            Reason::NoSuchRegister(register) => no_such_register(isa, register, out),
            Reason::Misaligned { register, alignment } => {
                write!(out, "{register} must start at a multiple of {alignment}")
            }
            Reason::NoHalves => out.write_str("the halves of a VGPR have no names under this target's settings"),
            Reason::NeedsLlvm24 => write!(out, "only LLVM 24 takes this modifier on `{name}`"),
            Reason::NotInline => write!(out, "this is no inline constant, and `{name}` takes no literal here"),
            Reason::TooWide { width } => write!(out, "this value does not fit in {width} bits"),
            Reason::OutOfRange { least, most } if least == most => write!(out, "this value must be {least}"),
            Reason::OutOfRange { least, most } => write!(out, "this value must be from {least} to {most}"),
            Reason::NoSuchForm(form) => {
                write!(out, "`{}` has no {} form on this processor", self.attempt.row.mnemonic(), form.name())
            }
            Reason::NoSuchModifier(modifier) => write!(out, "`{name}` takes no {} here", Quoted(modifier)),
            Reason::MissingModifier(modifier) => write!(out, "`{name}` needs {}", Quoted(modifier)),
            Reason::OutOfOrder { modifier, after } => {
                write!(out, "{} must come before {}", Quoted(modifier), Quoted(after))
            }
            Reason::ConstantBus { limit: 1 } => write!(out, "`{name}` can read only one SGPR or literal"),
            Reason::ConstantBus { limit } => write!(out, "`{name}` can read only {limit} SGPRs or literals"),
        }
    }
}

impl Refusal {
    /// The operand that is at fault, if one is.
    pub fn operand(&self, written: &Written) -> Option<Operand> {
        let Culprit::Operand(index) = self.culprit else { return None };
        written.operands.get(index).copied()
    }

    /// Whether the instruction has no place for that operand at all.
    pub fn is_surplus(&self) -> bool {
        matches!(self.reason, Reason::Surplus { .. })
    }

    /// A remedy, where the message does not imply one.
    pub fn help(&self, written: &Written) -> Option<String> {
        let (attempt, register) = (&self.attempt, self.operand(written).and_then(|operand| operand.register()));
        match self.reason {
            Reason::Expected(slot)
                if slot.ty.data == Data::Mask && register.is_some_and(|it| is_other_mask(attempt.isa, it)) =>
            {
                let (size, sign) = if attempt.isa.wave64 { (32, '-') } else { (64, '+') };
                Some(format!("if this is wave{size} code, pass `--mattr={sign}wavefrontsize64`"))
            }
            Reason::Expected(slot)
                if let Some(pair @ Register { file: File::Vcc | File::Exec, count: 2, .. }) = register
                    && slot.ty.dwords == 1
                    && slot.ty.takes(Accepts::SGPR) =>
            {
                Some(format!("`{pair}` is two registers; its halves are `{pair}_lo` and `{pair}_hi`"))
            }
            Reason::Expected(_) | Reason::Missing(_) | Reason::Surplus { .. } => {
                let advice = attempt.layout().advice(attempt).map_or_default(|advice| format!("; {advice}"));
                Some(format!("it is written `{}`{advice}", attempt.synopsis(self.spelling)))
            }
            Reason::NoHalves => Some("pass `--mattr=+real-true16`, or pick the half with `op_sel`".into()),
            Reason::NeedsLlvm24 => Some("spell the target as it does: `amdgcn-amd-amdhsa-unknown-gfx…`".into()),
            Reason::NotInline => Some("move it to a register first; -16 to 64, ±0.5, ±1, ±2 and ±4 are inline".into()),
            Reason::ConstantBus { .. } => Some("copy one to a VGPR first; a lane mask or a carry counts too".into()),
            Reason::NoSuchForm(_) => {
                let forms = Form::all(attempt.isa, attempt.row).map(Form::name);
                Some(format!("its forms are {}", list(forms, "and")))
            }
            Reason::NoSuchModifier(_) | Reason::OutOfOrder { .. } => {
                let slots = attempt.modifier_slots().0;
                let modifiers = slots.iter().map(|slot| Quoted(slot.modifier));
                let order = if slots.len() > 1 { ", in that order" } else { "" };
                (!slots.is_empty()).then(|| format!("in this form it takes {}{order}", list(modifiers, "and")))
            }
            _ => None,
        }
    }
}

/// Whether a register would be a lane mask in the processor's other wave size.
fn is_other_mask(isa: Isa, register: Register) -> bool {
    let dwords = isa.with_wave64(!isa.wave64).mask_dwords();
    isa.has(feature::BOTH_WAVE_SIZES) && !register.file.is_vector() && register.count == u16::from(dwords)
}

fn no_such_register(isa: Isa, register: Register, out: &mut fmt::Formatter) -> fmt::Result {
    let count = register.file.codes(isa).len();
    match register.file.letters() {
        // The parser cuts a huge index to this.
        Some(letters) if register.first == u16::MAX => {
            write!(out, "operands name {letters}0 to {letters}{}", count - 1)
        }
        Some(letters) => write!(out, "there is no {register}; operands name {letters}0 to {letters}{}", count - 1),
        None if register.file == File::Null => out.write_str("this processor has no `null`; write 0 or `off`"),
        None => write!(out, "this processor has no `{register}`"),
    }
}

/// A modifier's name in a message.
struct Quoted(Modifier);

impl fmt::Display for Quoted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Modifier::Omod => out.write_str("`mul` or `div`"),
            Modifier::Dpp => out.write_str("`quad_perm` or another DPP control"),
            modifier => write!(out, "`{}`", modifier.name()),
        }
    }
}
