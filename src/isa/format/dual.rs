//! Dual issue: two vector instructions in one, as VOPD or as the longer VOPD3.

use super::{Form, Format, Layout, valu};
use crate::isa::bits::{Field, bits};
use crate::isa::constant::{self, Constant};
use crate::isa::modifier::ModifierSlots;
use crate::isa::refusal::{Problem, Reason, require};
use crate::isa::row::{Flags, Row};
use crate::isa::slot::{Bit, Coding, Slot, Slots};
use crate::isa::types::{self, Accepts};
use crate::isa::{
    Caveat, Class, Culprit, File, Instruction, Isa, Modifier, Operand, Register, Value, Written, feature,
};

pub struct Dual;

const SHORT: Form = Form::of(Format::Vopd);
const LONG: Form = Form::of(Format::Vopd3);

/// Where one of the two instructions has its operands.
struct Fields {
    result: (Coding, Field),
    sources: [Field; 3],
    neg: Option<u8>,
}

const SHORT_FIELDS: [Fields; 2] = [
    Fields { result: (Coding::Index, bits(56, 8)), sources: [bits(0, 9), bits(9, 8), Field::NONE], neg: None },
    Fields {
        result: (Coding::Paired { first: 56 }, bits(49, 7)),
        sources: [bits(32, 9), bits(41, 8), Field::NONE],
        neg: None,
    },
];
const LONG_FIELDS: [Fields; 2] = [
    Fields { result: (Coding::Index, bits(64, 8)), sources: [bits(0, 9), bits(48, 8), bits(56, 8)], neg: Some(41) },
    Fields { result: (Coding::Index, bits(88, 8)), sources: [bits(32, 9), bits(72, 8), bits(80, 8)], neg: Some(44) },
];

pub fn second_opcode(form: Form) -> Field {
    if form == LONG { bits(12, 6) } else { bits(17, 5) }
}

/// The short form, unless only the long one holds the pair, their operands and their register banks.
pub fn choose(isa: Isa, written: &Written) -> Result<Instruction, Problem> {
    let alone = Reason::Rule("this is half of a dual issue; `::` and another `v_dual_` instruction must follow");
    let (second, split) = written.second.ok_or(alone.at(Culprit::End))?;
    let rows = [written.row(), second.row];
    require(second.is_dual(), Culprit::SecondMnemonic, "only a `v_dual_` instruction can follow `::`")?;
    let forms = [SHORT, LONG].into_iter().filter(|&form| holds_pair(isa, form, rows));
    let holds = |&form: &Form| holds_operands(isa, form, rows, written);
    let is_best = |&form: &Form| {
        let is_preferred = form == LONG || isa.is_llvm24 || !rows[0].has(Flags::PREFERS_LONG);
        is_preferred && holds(&form) && check_banks(isa, form, rows, written).is_ok()
    };
    let form = forms.clone().find(is_best).or(forms.clone().find(holds)).or(forms.clone().next_back());
    let form = form.ok_or(Reason::Rule("these two cannot be issued together in this order").at(Culprit::Mnemonic))?;
    let mut instruction = Instruction { second: Some(second.row), ..Instruction::blank(isa, rows[0], form) };
    instruction.bits.set(second_opcode(form), second.row.opcode(isa).into());
    let rule = "the first instruction has too few or too many operands";
    require(operand_count(form, rows[0]) == split, Culprit::SecondMnemonic, rule)?;
    Ok(instruction)
}

/// Only the short form takes a literal, and only the long one `neg` and a lane mask.
fn holds_operands(isa: Isa, form: Form, rows: [&Row; 2], written: &Written) -> bool {
    let is_inline = |operand: &Operand| match operand.value {
        Value::Integer(_) | Value::Float(_) => {
            matches!(constant::encode(isa, types::F32, operand, false), Ok(Constant::Inline(_)))
        }
        value => value != Value::Deferred,
    };
    let fits = |operand: &Operand| if form == LONG { is_inline(operand) } else { !operand.neg };
    let count: usize = rows.iter().map(|row| operand_count(form, row)).sum();
    count == written.operands.len() && written.operands.iter().all(fits)
}

fn holds_pair(isa: Isa, form: Form, [first, second]: [&Row; 2]) -> bool {
    let is_in_order = match form {
        LONG => !first.has(Flags::SECOND_ONLY) && second.result.dwords == 1,
        _ => u32::from(first.opcode(isa)) <= form.format.header(isa).opcode.max(),
    };
    is_in_order && form.exists(isa, first) && form.exists(isa, second)
}

/// The short form reads VCC without naming it.
pub fn operand_count(form: Form, row: &Row) -> usize {
    row.types().filter(|&ty| ty != types::Mask || form == LONG).count()
}

/// The VGPRs of an instruction's result and of the ports through which it reads.
fn ports(row: &Row, operands: &[Operand]) -> [Option<Register>; 4] {
    let vgpr = |index: usize| operands.get(index)?.register().filter(|register| register.file == File::Vgpr);
    let third = if row.has(Flags::READS_RESULT) { vgpr(0) } else { vgpr(3) };
    [vgpr(0), vgpr(1), vgpr(2), third]
}

/// Both instructions read through the same ports at once, and a bank of VGPRs gives one value to each port.
fn check_banks(isa: Isa, form: Form, rows: [&Row; 2], written: &Written) -> Result<(), Problem> {
    let split = written.second.map_or(0, |(_, split)| split);
    let (first, second) = written.operands.split_at(split);
    let (first, second) = (ports(rows[0], first), ports(rows[1], second));
    let are_moves = rows.iter().all(|row| row.class == Class::Move) && isa.has(feature::DUAL_MOVES);
    for (port, pair) in first.into_iter().zip(second).enumerate() {
        let (Some(one), Some(other)) = pair else { continue };
        let banks = if port == 0 || port == 3 && form == SHORT { 2 } else { 4 };
        let share_bank = one.indices().any(|index| index % banks == other.first % banks);
        let at = Culprit::Operand(split + if port == 3 && rows[1].has(Flags::READS_RESULT) { 0 } else { port });
        match port {
            0 if form == LONG => require(!one.overlaps(other), at, "the two results must be different registers")?,
            0 => require(!share_bank, at, "one result must be an even VGPR, and the other an odd one")?,
            _ if are_moves || one == other && isa.has(feature::SHARED_DUAL_SOURCES) => {}
            _ if banks == 2 => require(!share_bank, at, "one third source must be an even VGPR, and the other odd")?,
            _ => require(
                !share_bank,
                at,
                "this VGPR is in the bank of the first instruction's; they must differ modulo 4",
            )?,
        }
    }
    Ok(())
}

impl Instruction {
    fn halves(&self) -> [&'static Row; 2] {
        [self.row, self.second.unwrap_or(self.row)]
    }
}

impl Layout for Dual {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        let is_long = instruction.form == LONG;
        for (row, fields) in instruction.halves().into_iter().zip(if is_long { &LONG_FIELDS } else { &SHORT_FIELDS }) {
            let (coding, field) = fields.result;
            slots.push(Slot { coding, ..Slot::vector(row.result, field) }.accessed(row.result_access()));
            let mut index = 0;
            for ty in row.source_types() {
                let field = fields.sources[index];
                let slot = match ty {
                    types::Mask if !is_long => continue,
                    types::Mask => Slot::scalar(Slot::mask_type(instruction.isa), field),
                    _ if ty.is_literal() => {
                        slots.push(Slot::literal(ty));
                        continue;
                    }
                    _ if index > 0 => Slot::vector(ty, field),
                    _ if is_long => Slot::source(ty.without(Accepts::LITERAL), field),
                    _ => Slot::source(ty, field),
                };
                let neg = fields.neg.filter(|_| ty.takes(Accepts::SIGN)).map(|first| Bit::at(first + index as u8));
                slots.push(Slot { neg: neg.unwrap_or(Bit::NONE), ..slot });
                index += 1;
            }
        }
    }

    fn modifiers(&self, instruction: &Instruction, slots: &mut ModifierSlots) {
        slots.add_if(instruction.halves()[1].has(Flags::BITOP3), Modifier::Bitop3, LONG_FIELDS[1].sources[2]);
    }

    fn check(&self, instruction: &Instruction, slots: &Slots, written: &Written) -> Result<(), Problem> {
        valu::check(instruction, slots, written)?;
        check_banks(instruction.isa, instruction.form, instruction.halves(), written)
    }

    fn caveat(&self, _: &Instruction, _: &Slots, written: &Written) -> Option<Caveat> {
        written.operands.iter().any(|operand| operand.is_in(File::LdsDirect)).then_some(Caveat::NoLdsDirect)
    }

    fn implicit_read(&self, instruction: &Instruction) -> Option<File> {
        let selects = instruction.halves().iter().any(|row| row.class == Class::Select);
        (selects && instruction.form == SHORT).then_some(File::Vcc)
    }
}
