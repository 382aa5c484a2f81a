//! VOP3P: packed and mixed arithmetic, dot products, and WMMA with or without scales.

use super::long::{self, ABS, CLAMP, NEG, OP_SEL, RESULT, SOURCES};
use super::{Format, Layout, dpp, valu};
use crate::isa::bits::{Field, bit, bits};
use crate::isa::modifier::ModifierSlots;
use crate::isa::refusal::{Problem, require};
use crate::isa::register::FIRST_VGPR;
use crate::isa::row::{Flags, Row};
use crate::isa::slot::{Slot, Slots};
use crate::isa::types::{self, Data};
use crate::isa::{Caveat, Class, Culprit, Instruction, Modifier, Written, feature};

pub struct Packed;

/// A bit for each source. Those that have no use are set.
pub const OP_SEL_HI: Field = bits(59, 2).then(14, 1);
const SIGNS: Field = bits(NEG, 2);
const MATRIX_FORMATS: [Field; 2] = [bits(OP_SEL, 3), OP_SEL_HI];

/// The first bit of the instruction proper, after any scales.
pub fn start(instruction: &Instruction) -> u8 {
    if instruction.row.format == Format::Scaled { 64 } else { 0 }
}

/// `op_sel` and `op_sel_hi`.
#[inline]
pub fn packed_selects(instruction: &Instruction) -> [u32; 2] {
    [bits(OP_SEL, 3), OP_SEL_HI].map(|field| instruction.bits.get(field))
}

/// The bits of one element in a matrix format: 8, 6 or 4.
pub fn element_bits(format: u32) -> u8 {
    match format {
        2 | 3 => 6,
        4 => 4,
        _ => 8,
    }
}

/// Whether it has the fields of WMMA's scales, as opposed to those of MFMA's.
fn has_scale_fields(row: &Row) -> bool {
    row.has(Flags::REUSE) && (row.format == Format::Scaled || row.class == Class::MatrixScale)
}

fn add_negation(instruction: &Instruction, slots: &mut ModifierSlots) {
    let (row, at) = (instruction.row, start(instruction));
    let count = row.source_types().count() as u8;
    let used = |first_two: bool| (u8::from(first_two) * 0b011) | (u8::from(row.has(Flags::NEG_C)) * 0b100);
    let (low, high) = (used(row.has(Flags::NEG_AB) || row.has(Flags::SIGNED_AB)), used(row.has(Flags::NEG_AB)));
    if low != 0 {
        slots.add(Modifier::NegLo, bits(at + NEG, count)).used(low);
    }
    if high != 0 {
        slots.add(Modifier::NegHi, bits(at + ABS, count)).used(high);
    }
}

/// Whether the mnemonic says that the first two sources are signed, which only `neg_lo` can encode.
fn names_signed_sources(written: &Written) -> bool {
    written.spelling.is_alias && written.row().has(Flags::SIGNED_ALIAS)
}

impl Layout for Packed {
    fn operands(&self, instruction: &Instruction, slots: &mut Slots) {
        let (row, at) = (instruction.row, start(instruction));
        if row.result.exists() {
            slots.push(Slot::vector(row.result, RESULT.moved(at)).accessed(row.result_access()));
        }
        for (index, mut ty) in row.source_types().enumerate() {
            if ty == types::Mixed {
                ty.dwords = 2 * element_bits(instruction.bits.get(MATRIX_FORMATS[index].moved(at)));
            }
            let slot = long::source(instruction, ty, index);
            let slot = Slot { field: slot.field.moved(at), ..slot };
            slots.push(if row.has(Flags::MIX) { long::with_signs(slot, index) } else { slot });
        }
        if row.format == Format::Scaled {
            let scale = if row.has(Flags::WIDE_SCALE) { types::Scale2 } else { types::Scale1 };
            slots.extend([Slot::source(scale, SOURCES[0]), Slot::source(scale, SOURCES[1])]);
        }
    }

    fn modifiers(&self, instruction: &Instruction, slots: &mut ModifierSlots) {
        let (row, at) = (instruction.row, start(instruction));
        slots.add_if(row.has(Flags::INDEX_KEY), Modifier::IndexKey, bit(OP_SEL));
        slots.add_if(row.has(Flags::BYTE_INDEX_KEY), Modifier::IndexKey, bits(OP_SEL, 2));
        if row.sources[0] == types::Mixed {
            slots.add(Modifier::MatrixAFormat, MATRIX_FORMATS[0].moved(at));
            slots.add(Modifier::MatrixBFormat, MATRIX_FORMATS[1].moved(at));
        }
        if has_scale_fields(row) {
            slots.add(Modifier::MatrixAScale, bit(11));
            slots.add(Modifier::MatrixBScale, bit(59));
            slots.add(Modifier::MatrixAScaleFormat, bits(61, 2));
            slots.add(Modifier::MatrixBScaleFormat, bits(8, 2));
        }
        slots.add_if(row.has(Flags::REUSE), Modifier::MatrixAReuse, bit(13));
        slots.add_if(row.has(Flags::REUSE), Modifier::MatrixBReuse, bit(14));
        if row.has(Flags::OP_SEL) {
            let count = row.source_types().count() as u8;
            let high = if count == 3 { OP_SEL_HI } else { bits(59, count) };
            slots.add(Modifier::OpSel, bits(OP_SEL, count));
            slots.add(Modifier::OpSelHi, high).default(if row.has(Flags::MIX) { 0 } else { high.max() });
        }
        add_negation(instruction, slots);
        slots.add_if(row.has(Flags::CLAMP), Modifier::Clamp, CLAMP);
        dpp::modifiers(instruction, slots);
    }

    fn prepare(&self, instruction: &mut Instruction, written: &Written) {
        dpp::prepare(instruction, written);
        long::fill_unused_sources(instruction);
        let (row, at) = (instruction.row, start(instruction));
        let unused = match row.class {
            _ if row.sources[0] == types::Mixed => 0,
            Class::MatrixScale if has_scale_fields(row) => 0,
            _ if row.has(Flags::OP_SEL) => 0b111 << row.source_types().count(),
            _ if row.has(Flags::REUSE) && row.format != Format::Scaled => 0b011,
            _ => 0b111,
        };
        instruction.bits.set(OP_SEL_HI.moved(at), unused);
        if has_scale_fields(row) {
            instruction.bits.set(SOURCES[2], long::unused_source(instruction.isa).unwrap_or(FIRST_VGPR.into()));
        }
    }

    fn finish(&self, instruction: &mut Instruction, written: &Written) {
        if instruction.isa.is_llvm24 && names_signed_sources(written) {
            instruction.bits.set(bits(NEG, 3), SIGNS.max());
        }
    }

    fn caveat(&self, instruction: &Instruction, _: &Slots, written: &Written) -> Option<Caveat> {
        (names_signed_sources(written) && instruction.bits.get(SIGNS) != SIGNS.max()).then_some(Caveat::UnsignedSources)
    }

    fn check(&self, instruction: &Instruction, slots: &Slots, written: &Written) -> Result<(), Problem> {
        let (isa, row) = (instruction.isa, instruction.row);
        if row.class == Class::Dot && isa.has(feature::PLAIN_DOT_PRODUCTS) {
            let selects = written.position(Modifier::OpSel).filter(|_| written.value(Modifier::OpSel) != 0);
            if let Some(index) = selects.or(written.position(Modifier::OpSelHi)) {
                require(false, Culprit::Modifier(index), "this processor's dot products cannot pick halves")?;
            }
        }
        if row.result == types::A1 && !isa.has(feature::UNIFIED_AGPRS) {
            let rule = "this processor writes an AGPR only from a VGPR or an inline constant";
            require(!written.operands[1].is_scalar_register(), Culprit::Operand(1), rule)?;
        }
        if row.result.data == Data::F32 && row.result.dwords == 2 && isa.has(feature::NARROW_PACKED_SGPRS) {
            let high = instruction.bits.get(bits(OP_SEL, 3)) | instruction.bits.get(OP_SEL_HI);
            for (source, operand) in written.operands.iter().skip(1).enumerate() {
                let rule = "only the low dword of an SGPR pair is read; clear its bits in `op_sel` and `op_sel_hi`";
                require(!operand.is_scalar_register() || high >> source & 1 == 0, Culprit::Operand(source + 1), rule)?;
            }
        }
        if row.format == Format::Scaled { Ok(()) } else { valu::check(instruction, slots, written) }
    }

    fn advice(&self, instruction: &Instruction) -> Option<&'static str> {
        (instruction.row.sources[0] == types::Mixed)
            .then_some("`matrix_a_fmt` and `matrix_b_fmt` set the sources' sizes")
    }
}
