//! Random instructions of every row and form, for tests.

use fastrand::Rng;

use super::bits::{Bits, Field, MAX_DWORDS, bit};
use super::constant::LITERAL_CODE;
use super::format::{Form, Format, second_opcode};
use super::modifier::Printed;
use super::register::FIRST_VGPR;
use super::row::{Flags, Row};
use super::slot::{Coding, Slot};
use super::types::Accepts;
use super::{Instruction, Isa, feature, table};
use crate::spec::instruction_set::Sets;
use crate::spec::processor::Processor;
use crate::spec::target::Target;

/// A processor and LLVM features, which together read instructions in their own way.
pub struct Setting {
    pub processor: &'static str,
    pub features: &'static str,
    pub isa: Isa,
}

impl Setting {
    pub fn needs_llvm24(&self) -> bool {
        self.isa.is_llvm24
    }

    /// The same, with the target spelt as only LLVM 24 spells it.
    pub fn for_llvm24(self) -> Self {
        Self { isa: Isa { is_llvm24: true, ..self.isa }, ..self }
    }
}

/// `AMDHSA_SEED` picks other instructions.
pub fn random() -> Rng {
    Rng::with_seed(std::env::var("AMDHSA_SEED").map_or(1, |seed| seed.parse().expect("the seed is a number")))
}

/// A setting for each instruction set, and another for its second wave size.
pub fn settings() -> Vec<Setting> {
    let mut settings = Vec::new();
    for set in Sets::all().iter() {
        // LLVM 22 has dropped the first processors of one set.
        let is_current = |processor: &&Processor| !matches!(processor.name, "gfx940" | "gfx941");
        let mut processors = Processor::all().iter().filter(is_current);
        let processor = processors.find(|processor| processor.instructions == set).expect("every set has a processor");
        let variants: &[&str] = match (feature::HALVES.contains(set), feature::BOTH_WAVE_SIZES.contains(set)) {
            (true, true) => &["+real-true16", "+wavefrontsize64,-real-true16"],
            (true, false) => &["+real-true16", "-real-true16"],
            (false, true) => &["", "+wavefrontsize64"],
            (false, false) => &[""],
        };
        for &features in variants {
            let isa = Isa::new(&Target::new(processor).with_features(features));
            settings.push(Setting { processor: processor.name, features, isa });
        }
    }
    settings
}

/// One form of one row.
pub struct Subject(Instruction);

/// Those that can be written under these settings.
pub fn subjects(isa: Isa) -> impl Iterator<Item = Subject> {
    let rows = table::all_rows().filter(move |row| row.is_in(isa) && (isa.true16 || !row.has(Flags::HALVES_ONLY)));
    rows.flat_map(move |row| Form::all(isa, row).map(move |form| Subject(Instruction::blank(isa, row, form))))
}

impl Subject {
    pub fn name(&self) -> String {
        format!("{} as {}", self.0.row.mnemonic(), self.0.form.name())
    }

    pub fn is(&self, instruction: &Instruction) -> bool {
        instruction.form == self.0.form && (instruction.row == self.0.row || instruction.second == Some(self.0.row))
    }

    /// The text of an instruction with random fields. It may break a rule that spans several.
    pub fn random_text(&self, random: &mut Rng) -> String {
        let Instruction { isa, row, form, .. } = self.0;
        let mut instruction = match row.format {
            Format::Vopd => self.with_partner(random),
            _ if random.bool() => Instruction::example(isa, row, form),
            _ => self.0,
        };
        if random.bool() {
            instruction = flipped(instruction, random);
        }
        for slot in &instruction.modifier_slots().0 {
            if slot.printed == Printed::Required || random.u8(..4) == 0 {
                instruction.bits.set(slot.field, small_or_any(slot.field, random));
            }
        }
        for slot in &instruction.slots() {
            randomize(&mut instruction.bits, slot, random);
        }
        for index in instruction.literal_index()..MAX_DWORDS {
            instruction.bits.set_dword(index, random.u32(..) >> random.u32(..32));
        }
        instruction.to_string()
    }

    fn with_partner(&self, random: &mut Rng) -> Instruction {
        let Instruction { isa, row, form, .. } = self.0;
        let is_partner = |other: &&Row| other.format == Format::Vopd && other.is_in(isa) && form.exists(isa, other);
        let partners: Vec<_> = table::all_rows().filter(is_partner).collect();
        let mut rows = [row, partners[random.usize(..partners.len())]];
        random.shuffle(&mut rows);
        let mut instruction = Instruction { second: Some(rows[1]), ..Instruction::blank(isa, rows[0], form) };
        instruction.bits.set(second_opcode(form), rows[1].opcode(isa).into());
        instruction
    }
}

/// With some bits flipped that leave the row and the form as they are. That reaches the bits that no slot has.
fn flipped(mut instruction: Instruction, random: &mut Rng) -> Instruction {
    for _ in 0..8 {
        let (mut bits, field) =
            (instruction.bits, bit(random.u8(..instruction.form.dwords(instruction.isa).min(2) * 32)));
        bits.set(field, bits.get(field) ^ 1);
        let decoded = instruction.isa.decode_with(bits.to_bytes().as_flattened(), |_| {});
        if decoded
            .is_some_and(|it| (it.row, it.second, it.form) == (instruction.row, instruction.second, instruction.form))
        {
            instruction.bits = bits;
        }
    }
    instruction
}

fn small_or_any(field: Field, random: &mut Rng) -> u32 {
    random.u32(..=field.max()) >> if random.bool() { 0 } else { random.u8(..field.width().max(1)) }
}

fn randomize(bits: &mut Bits, slot: &Slot, random: &mut Rng) {
    let alignment = if slot.ty.dwords > 1 { 4 } else { 1 };
    let vgpr = FIRST_VGPR + random.u16(..220) / alignment * alignment;
    let mut kinds = vec![];
    kinds.extend(slot.ty.takes(Accepts::VECTOR).then_some([vgpr; 4]).into_iter().flatten());
    kinds.extend(
        slot.ty.takes(Accepts::SCALAR).then(|| [random.u16(..84) & !3, random.u16(100..128)]).into_iter().flatten(),
    );
    kinds.extend(
        slot.ty.takes(Accepts::INLINE).then(|| [random.u16(128..209), random.u16(230..255)]).into_iter().flatten(),
    );
    kinds.extend(slot.ty.takes(Accepts::LITERAL).then_some(LITERAL_CODE));
    let code = random.choice(kinds).unwrap_or(0);
    let value = match slot.coding {
        Coding::Code { shift } => (code >> shift).into(),
        Coding::Index | Coding::Paired { .. } => code.into(),
        Coding::Sdwa => (code ^ FIRST_VGPR).into(),
        Coding::SdwaMask => (code | 0x80).into(),
        Coding::Immediate => small_or_any(slot.field, random),
        Coding::Vcc | Coding::Literal | Coding::Off | Coding::Echo => return,
    };
    bits.set(slot.field, value);
    for flag in [slot.neg, slot.abs, slot.sext, slot.agpr] {
        bits.set(flag.field(), (random.u8(..4) == 0).into());
    }
}
