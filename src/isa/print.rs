//! The printer: an instruction as LLVM spells it, except where that spelling would give other bytes.

use std::fmt::{self, Formatter, Write};

use super::constant::{self, Constant, SHORT_INVERSE_TWO_PI};
use super::format::{Format, Unit, is_third_source_result, operand_count};
use super::modifier::{ModifierSlot, Printed, SCOPE_SYSTEM};
use super::row::Flags;
use super::slot::{Coding, Slot};
use super::symbolic::counters::Counters;
use super::symbolic::dimensions::{self, DIMENSIONS};
use super::symbolic::{INDEX_MODES, buffer_format, dpp, graphics, hint, hwreg, message, swizzle};
use super::{Data, Half, Instruction, Literal, Modifier, Notation, Operand, Register, Value, types};

/// What stands for a numbered register in [`Instruction::with_blanks`].
pub const BLANK: u8 = b'#';

/// What is printed in the place of some operands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Substitute<'a> {
    Nothing,
    Expression(&'a str),
    Blanks,
}

impl fmt::Display for Instruction {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.print(Substitute::Nothing, out)
    }
}

impl Instruction {
    /// Prints with an expression in the place of its [`fixup`](Self::fixup).
    pub fn with_expression(&self, expression: &str) -> impl fmt::Display {
        fmt::from_fn(move |out| self.print(Substitute::Expression(expression), out))
    }

    /// Prints what all instructions of its [`skeleton`](Self::skeleton) have in common.
    pub fn with_blanks(&self) -> impl fmt::Display {
        fmt::from_fn(move |out| self.print(Substitute::Blanks, out))
    }

    fn print(&self, substitute: Substitute, out: &mut Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.spelling(), out)?;
        self.print_operands(out, |slot, out| match substitute {
            Substitute::Expression(expression) if self.takes_expression(slot) => out.write_str(expression),
            _ => self.print_operand(slot, substitute == Substitute::Blanks, out),
        })?;
        self.modifier_slots().0.iter().try_for_each(|slot| self.print_modifier(slot, out))
    }

    /// Prints the commas, brackets and `::` around the operands, and leaves each operand to `print`.
    pub(super) fn print_operands(
        &self,
        out: &mut Formatter,
        print: impl Fn(&Slot, &mut Formatter) -> fmt::Result,
    ) -> fmt::Result {
        let slots = self.slots();
        let is_listed = |index: usize| slots.get(index).is_some_and(|slot| slot.is_listed);
        for (index, slot) in slots.iter().enumerate() {
            match self.second {
                _ if slot.ty == types::ExitCode && !self.bits.is_set(slot.field) => continue,
                Some(second) if index == operand_count(self.form, self.row) => {
                    write!(out, " :: {} ", second.mnemonic())?
                }
                _ if index == 0 || index == 1 && self.row.format == Format::Exp => out.write_str(" ")?,
                _ => out.write_str(", ")?,
            }
            if slot.is_listed && !is_listed(index - 1) {
                out.write_str("[")?;
            }
            print(slot, out)?;
            if slot.is_listed && !is_listed(index + 1) {
                out.write_str("]")?;
            }
        }
        Ok(())
    }

    fn print_operand(&self, slot: &Slot, has_blanks: bool, out: &mut Formatter) -> fmt::Result {
        let Some(operand) = self.read(slot) else { return out.write_str("/* no such operand */") };
        let is_register = operand.register().is_some();
        let (open, close) = match (operand.neg, operand.abs) {
            _ if operand.sext => ("sext(", ")"),
            (true, true) => ("-|", "|"),
            (true, false) if is_register => ("-", ""),
            (true, false) => ("neg(", ")"),
            (false, true) => ("|", "|"),
            (false, false) => ("", ""),
        };
        out.write_str(open)?;
        match operand.value {
            Value::Register(register) => {
                match has_blanks && register.file.is_numbered() {
                    true => out.write_char(BLANK.into())?,
                    false => Register { half: None, ..register }.print(out)?,
                }
                out.write_str(register.half.filter(|_| self.names_halves()).map_or("", Half::suffix))?
            }
            Value::Integer(value) if slot.coding == Coding::Immediate => self.print_immediate(slot, value, out)?,
            Value::Integer(value) if self.literal_dwords(slot) > 0 => {
                self.print_literal(slot, value, operand.has_sign_modifier(), out)?
            }
            Value::Integer(value @ ..=64) => write!(out, "{value}")?,
            Value::Integer(value) => write!(out, "{value:#x}")?,
            Value::Float(number) if number.abs() >= 0.5 => write!(out, "{number:.1}")?,
            Value::Float(number) if slot.ty.data.is_64_bit() => write!(out, "{number:.17}")?,
            Value::Float(_) => write!(out, "{SHORT_INVERSE_TWO_PI}")?,
            Value::Off | Value::Deferred => out.write_str("off")?,
        }
        out.write_str(close)
    }

    /// Whether halves are named: where the target does so, and where nothing else can pick a high one.
    fn names_halves(&self) -> bool {
        let has_op_sel = self.row.has(Flags::OP_SEL) && matches!(self.form.format, Format::Vop3 | Format::Vinterp);
        let uses_high = || self.registers().any(|(register, _)| register.half == Some(Half::High));
        let has_halves = || self.row.types().any(|ty| ty.data.is_16_bit());
        self.isa.true16 || self.row.has(Flags::HALVES_ONLY) || !has_op_sel && has_halves() && uses_high()
    }

    /// A literal in the plainest notation that encodes to it.
    fn print_literal(&self, slot: &Slot, value: i64, has_sign: bool, out: &mut Formatter) -> fmt::Result {
        let is_wide = self.literal_dwords(slot) == 2;
        let encoded = if is_wide { Constant::Literal64(value as u64) } else { Constant::Literal(value as u32) };
        let (negative, high) = (i64::from(value as i32), value >> 32 & 0xffff_ffff);
        let is_double = slot.ty.data == Data::F64;
        let float = if is_double { f64::from_bits((value as u64) << 32) } else { f32::from_bits(value as u32).into() };
        let integers = [
            (Value::Integer(value), Literal::IfNeeded),
            (Value::Integer(if is_wide { high } else { negative }), Literal::IfNeeded),
            (Value::Integer(value), Literal::Always),
            (Value::Integer(negative), Literal::Always),
        ];
        let floats = [Literal::IfNeeded, Literal::Always].map(|literal| (Value::Float(float), literal));
        let integers = integers.into_iter().filter(|_| !(is_double && has_sign));
        let mut notations = integers.chain(floats.into_iter().filter(|_| float.is_finite()));
        let gives_it = |&(value, literal): &(Value, Literal)| {
            let operand = Operand { literal, ..Operand::new(value) };
            !(is_wide && literal == Literal::Always)
                && constant::encode(self.isa, slot.ty, &operand, self.has_room_for_qword()) == Ok(encoded)
        };
        match notations.find(gives_it) {
            Some((Value::Integer(value), Literal::IfNeeded)) if is_wide || value >= 0 => write!(out, "{value:#x}"),
            Some((Value::Integer(value), Literal::IfNeeded)) => write!(out, "{value}"),
            Some((Value::Integer(value @ ..0), _)) => write!(out, "lit({value})"),
            Some((Value::Float(number), Literal::IfNeeded)) => write!(out, "{number:?}"),
            Some((Value::Float(number), _)) => write!(out, "lit({number:?})"),
            _ => write!(out, "{}({value:#x})", if is_wide { "lit64" } else { "lit" }),
        }
    }

    fn print_immediate(&self, slot: &Slot, value: i64, out: &mut Formatter) -> fmt::Result {
        let (isa, word) = (self.isa, value as u32);
        if let Some(counters) = Counters::of(isa, slot.ty.data) {
            return counters.print(word, out);
        }
        match slot.ty.data {
            Data::HwReg => hwreg::print(isa, word, out),
            Data::Message => message::print(isa, word, out),
            Data::Attribute => graphics::print_attribute(word, out),
            Data::Parameter if let Some(name) = graphics::PARAMETERS.get(word as usize) => out.write_str(name),
            Data::ExportTarget if let Some((name, _)) = graphics::export_targets(isa).find(|it| it.1 == word) => {
                out.write_str(&name)
            }
            Data::IndexMode => {
                let modes = INDEX_MODES.iter().enumerate().filter(|(bit, _)| word >> bit & 1 == 1);
                write!(out, "gpr_idx({})", modes.map(|(_, &name)| name).collect::<Vec<_>>().join(","))
            }
            Data::Label | Data::ExitCode => write!(out, "{value}"),
            Data::Count | Data::B32 if value <= 64 => write!(out, "{value}"),
            _ => print_signed_hex(value, out),
        }
    }

    fn print_modifier(&self, slot: &ModifierSlot, out: &mut Formatter) -> fmt::Result {
        let (isa, value, name) = (self.isa, self.read_modifier(slot), slot.modifier.name());
        let word = value as u32;
        match slot.printed {
            Printed::Never => return Ok(()),
            Printed::UnlessDefault if value == i64::from(slot.default) => return Ok(()),
            _ => out.write_str(" ")?,
        }
        match slot.modifier.notation() {
            Notation::Flag => return write!(out, "{}{name}", if value == 0 { "no" } else { "" }),
            Notation::Omod => return out.write_str(["mul:1", "mul:2", "mul:4", "div:2"][word as usize]),
            Notation::Dpp => return dpp::print(isa, word as u16, out),
            _ => write!(out, "{name}:")?,
        }
        match slot.modifier.notation() {
            Notation::Decimal if self.row.has(Flags::SWIZZLE) => swizzle::print(isa, word, out),
            Notation::Decimal if self.unit() == Unit::ScalarMemory => print_signed_hex(value, out),
            Notation::Hex if slot.modifier != Modifier::Bitop3 || value > 10 => write!(out, "{value:#x}"),
            Notation::Bits if self.row.class == super::Class::Permute => dpp::print_items(word, 2, 1, out),
            Notation::Bits if is_third_source_result(self.row) => dpp::print_items(word | word >> 1 & 0b100, 4, 1, out),
            Notation::Bits => dpp::print_items(word, slot.field.width().into(), 1, out),
            Notation::Dpp8 => dpp::print_items(word, 8, 3, out),
            Notation::Named(names) if let Some(name) = names.get(word as usize) => out.write_str(name),
            Notation::Dimensions => write!(out, "{}{}", dimensions::PREFIX, DIMENSIONS[word as usize].name),
            Notation::BufferFormat => buffer_format::print(isa, word, out),
            Notation::Hint if let Some((start, end)) = self.hint_name(value) => write!(out, "{start}{end}"),
            _ => write!(out, "{value}"),
        }
    }

    fn hint_name(&self, value: i64) -> Option<(&'static str, &'static str)> {
        hint::name(self.row.class, value, self.modifier(Modifier::Scope) == Some(SCOPE_SYSTEM))
    }
}

fn print_signed_hex(value: i64, out: &mut Formatter) -> fmt::Result {
    write!(out, "{}{:#x}", if value < 0 { "-" } else { "" }, value.unsigned_abs())
}
