//! Instructions in words, for messages and for the reference.

use std::fmt;

use super::format::{Form, Format, Suffix};
use super::row::{Flags, Row};
use super::slot::{Coding, Halves, Slot};
use super::spelling::processors;
use super::types::{Accepts, Data};
use super::{Access, Class, Instruction, Isa, Modifier, Spelling, Written, table};
use crate::diagnostic::list;
use crate::spec::instruction_set::{Generation, Sets};

/// A mnemonic, on every processor that has it.
pub struct Description {
    pub mnemonic: &'static str,
    pub class: Class,
    /// One for each group of processors with the same forms and operands.
    pub variants: Vec<Variant>,
    /// The other names for it, each with its processors.
    pub aliases: Vec<(&'static str, String)>,
}

pub struct Variant {
    pub sets: Sets,
    pub processors: String,
    pub forms: Vec<FormDescription>,
    /// Such as "writes scc".
    pub implicit: Vec<String>,
}

#[derive(PartialEq)]
pub struct FormDescription {
    pub encoding: String,
    pub bytes: usize,
    pub synopsis: String,
    /// How the operands change with each other and with the modifiers.
    pub advice: Option<&'static str>,
    /// What each operand may be.
    pub operands: Vec<String>,
    pub modifiers: Vec<&'static str>,
}

/// Every mnemonic and alias of every processor. Some come more than once.
pub fn mnemonics() -> impl Iterator<Item = &'static str> {
    table::all_rows().map(|row| row.mnemonic()).chain(table::ALIASES.iter().map(|alias| alias.name))
}

/// The mnemonic or alias that a word is on some processor, in any case and with any suffix.
pub fn mnemonic(word: &str) -> Option<&'static str> {
    let word = word.to_ascii_lowercase();
    let (name, _) = Suffix::split(&word);
    mnemonics().find(|&known| known == name)
}

/// Describes a mnemonic, or the one that an alias stands for.
pub fn describe(name: &str) -> Option<Description> {
    let first = table::rows_named(name).first();
    let first = first.or_else(|| table::rows_named(table::aliases_named(name).first()?.mnemonic()).first())?;
    let rows = table::rows_named(first.mnemonic());
    let aliases = table::ALIASES.iter().filter(|alias| alias.mnemonic() == first.mnemonic());
    Some(Description {
        mnemonic: first.mnemonic(),
        class: first.class,
        variants: rows.iter().flat_map(variants).collect(),
        aliases: aliases.map(|alias| (alias.name, processors(alias.sets))).collect(),
    })
}

fn variants(row: &'static Row) -> Vec<Variant> {
    let mut groups: Vec<(Sets, Isa, Vec<FormDescription>)> = Vec::new();
    for set in row.sets.iter() {
        let generation = Generation::of(set);
        let wave64 = matches!(generation, Generation::Gfx6 | Generation::Gfx8) || row.has(Flags::WAVE64);
        let isa = Isa { set, generation, wave64, true16: false, has_xnack_mask: false, is_llvm24: false };
        let forms = Form::all(isa, row).map(|form| Instruction::example(isa, row, form).describe()).collect();
        match groups.iter_mut().find(|(.., known)| *known == forms) {
            Some((sets, ..)) => *sets |= set,
            None => groups.push((set, isa, forms)),
        }
    }
    let wave = [(Flags::WAVE32, " in wave32"), (Flags::WAVE64, " in wave64")].into_iter().find(|&(it, _)| row.has(it));
    let variant = |(sets, isa, forms)| Variant {
        sets,
        processors: processors(sets) + wave.map_or("", |(_, words)| words),
        forms,
        implicit: Instruction::example(isa, row, Form::native(row)).implicit_in_words(),
    };
    groups.into_iter().map(variant).collect()
}

impl Instruction {
    /// An instruction with no operands or modifiers written.
    pub(super) fn example(isa: Isa, row: &'static Row, form: Form) -> Self {
        let mut instruction = Self::blank(isa, row, form);
        instruction.layout().prepare(&mut instruction, &Written::new(Spelling { row, suffix: None, is_alias: false }));
        instruction
    }

    /// The slots of its own operands, without those of the second half of a dual issue that it lacks.
    pub(super) fn own_slots(&self) -> impl Iterator<Item = Slot> {
        let is_alone = self.row.format == Format::Vopd && self.second.is_none();
        let count = if is_alone { super::format::operand_count(self.form, self.row) } else { usize::MAX };
        self.slots().into_iter().take(count)
    }

    pub fn describe(&self) -> FormDescription {
        let name = |modifier: Modifier| if modifier == Modifier::Omod { "mul, div" } else { modifier.name() };
        FormDescription {
            encoding: self.form.name(),
            bytes: self.literal_index() * 4,
            synopsis: self.synopsis(self.spelling()),
            advice: self.layout().advice(self),
            operands: self.own_slots().map(|slot| accepted(self.isa, &slot)).collect(),
            modifiers: self.modifier_slots().0.iter().map(|slot| name(slot.modifier)).collect(),
        }
    }

    pub fn implicit_in_words(&self) -> Vec<String> {
        let words = self.implicit_registers().map(|(register, access)| match access {
            Access::Read => format!("reads {register}"),
            Access::Write => format!("writes {register}"),
            Access::ReadWrite => format!("reads and writes {register}"),
        });
        words.collect()
    }

    /// The instruction with a placeholder for each operand: `v_add_f32_e32 vgpr, f32, vgpr`.
    pub(super) fn synopsis(&self, spelling: Spelling) -> String {
        if self.row.format == Format::Vopd && self.second.is_none() {
            let operands: Vec<_> = self.own_slots().map(|slot| placeholder(self.isa, &slot)).collect();
            return format!("{spelling} {}", operands.join(", "));
        }
        let operands =
            fmt::from_fn(|out| self.print_operands(out, |slot, out| out.write_str(&placeholder(self.isa, slot))));
        format!("{spelling}{operands}")
    }
}

impl Class {
    pub fn description(self) -> &'static str {
        match self {
            Self::Alu => "Arithmetic or logic",
            Self::Move => "A move",
            Self::IndexedMove => "A move whose register M0 offsets",
            Self::Compare => "A comparison",
            Self::Select => "A choice between two values",
            Self::Transcendental => "A transcendental function",
            Self::Dot => "A dot product",
            Self::Mfma | Self::Wmma => "A matrix multiplication that adds to an accumulator",
            Self::SparseMfma | Self::SparseWmma => "A multiplication of a sparse matrix that adds to its result",
            Self::MatrixScale => "Gives the next matrix instruction its scales",
            Self::ReadLane => "Reads one lane of a VGPR",
            Self::WriteLane => "Writes one lane of a VGPR",
            Self::Permute => "Moves values between lanes",
            Self::Interpolate => "Interpolates a pixel shader's parameters",
            Self::Load => "A load",
            Self::Store => "A store",
            Self::Atomic => "An atomic operation on memory",
            Self::Prefetch => "A prefetch",
            Self::Cache => "Invalidates or writes back a cache",
            Self::Export => "Exports a shader's results",
            Self::Branch => "A branch",
            Self::ConditionalBranch => "A conditional branch",
            Self::Jump => "A jump to a computed address",
            Self::Call => "A call",
            Self::GetPc => "Reads the address of the next instruction",
            Self::End => "Ends the wave",
            Self::Trap => "Enters the trap handler",
            Self::Illegal => "Raises an exception",
            Self::Wait => "Waits until a counter has fallen",
            Self::Nop => "Does nothing, for one wait state or more",
            Self::Barrier => "A barrier between the waves of a work-group",
            Self::Message => "Sends a message",
            Self::GetRegister => "Reads a hardware register",
            Self::SetRegister => "Writes a hardware register",
            Self::Control => "Changes the state of the wave or the work-group",
        }
    }
}

pub(super) fn placeholder(isa: Isa, slot: &Slot) -> String {
    let ty = slot.ty;
    let tuple = |name: &str| if ty.dwords > 1 { format!("{name}[{}]", ty.dwords) } else { name.into() };
    match slot.coding {
        Coding::Off => "off".into(),
        Coding::Vcc => vcc_name(isa).into(),
        Coding::Literal => "literal".into(),
        Coding::Immediate => immediate_words(ty.data).0.into(),
        _ if ty.data == Data::Mask => "mask".into(),
        _ if ty.takes(Accepts::SCALAR) && ty.takes(Accepts::VGPR | Accepts::CONSTANT) => {
            format!("{:?}", ty.data).to_lowercase().replace("splat", "x2")
        }
        _ if ty.takes(Accepts::VGPR) => tuple("vgpr"),
        _ if ty.takes(Accepts::AGPR) => tuple("agpr"),
        _ => tuple("sgpr"),
    }
}

fn vcc_name(isa: Isa) -> &'static str {
    if isa.wave64 { "vcc" } else { "vcc_lo" }
}

/// An immediate's placeholder, and what it may be.
fn immediate_words(data: Data) -> (&'static str, &'static str) {
    match data {
        Data::Label => ("label", "a label, or a distance in dwords"),
        Data::WaitCnt => ("counts", "counts such as `vmcnt(0) lgkmcnt(1)`"),
        Data::DepCtr => ("counts", "counts such as `depctr_va_vdst(0)`"),
        Data::Delay => ("delays", "delays such as `instid0(VALU_DEP_1) | instskip(NEXT)`"),
        Data::HwReg => ("hwreg(…)", "`hwreg(register, offset, size)`"),
        Data::Message => ("sendmsg(…)", "`sendmsg(message, operation, stream)`"),
        Data::IndexMode => ("gpr_idx(…)", "`gpr_idx(…)` with some of SRC0, SRC1, SRC2 and DST"),
        Data::Attribute => ("attribute", "an attribute such as `attr0.x`"),
        Data::Parameter => ("parameter", "`p10`, `p20` or `p0`"),
        Data::ExportTarget => ("target", "an export target such as `mrt0` or `pos0`"),
        _ => ("integer", "an integer that is known here"),
    }
}

/// What may stand in a slot, as in "a VGPR, an SGPR or an inline constant".
pub(super) fn accepted(isa: Isa, slot: &Slot) -> String {
    let ty = slot.ty;
    match slot.coding {
        Coding::Vcc => return format!("`{}`", vcc_name(isa)),
        Coding::Immediate => return immediate_words(ty.data).1.into(),
        _ => {}
    }
    let registers = |name: &str, one: &str| match (ty.dwords, slot.spare) {
        (1, 0) => format!("{one} {name}"),
        (dwords, 0) => format!("{dwords} {name}s"),
        (dwords, spare) => format!("{dwords} to {} {name}s", dwords + spare),
    };
    let is_half = slot.halves != Halves::Whole && isa.true16;
    let is_special = !ty.takes(Accepts::SGPR);
    let kinds = [
        (ty.takes(Accepts::VGPR), if is_half { "half of a VGPR".into() } else { registers("VGPR", "a") }),
        (ty.takes(Accepts::AGPR), registers("AGPR", "an")),
        (ty.takes(Accepts::SGPR), registers("SGPR", "an")),
        (ty.takes(Accepts::M0) && is_special, "`m0`".into()),
        (ty.takes(Accepts::NULL) && is_special, "`null`".into()),
        (ty.takes(Accepts::LITERAL), "a constant".into()),
        (ty.takes(Accepts::INLINE) && !ty.takes(Accepts::LITERAL), "an inline constant".into()),
        (ty.takes(Accepts::OFF), "`off`".into()),
    ];
    let words = list(kinds.into_iter().filter_map(|(is_taken, words)| is_taken.then_some(words)), "or");
    match ty.data {
        Data::Mask => format!("a lane mask, which in wave{} is {words} or `{}`", ty.dwords * 32, vcc_name(isa)),
        _ if slot.is_listed => format!("{words} in a list of addresses"),
        _ => words,
    }
}
