//! What fits an instruction that is still being written: its forms, and for each operand the registers and names.

use super::describe::{accepted, placeholder};
use super::format::{Extension, Form, Suffix};
use super::slot::{Coding, Slot};
use super::symbolic::dimensions::{self, DIMENSIONS};
use super::symbolic::{buffer_format, dpp, hint};
use super::types::{Accepts, Data};
use super::{
    Access, Class, File, Instruction, Isa, Modifier, Notation, Operand, Register, Spelling, Unit, Value, Written, table,
};

/// The place of one operand in one form.
#[derive(Clone, Copy)]
pub struct Fit {
    isa: Isa,
    slot: Slot,
}

impl Isa {
    /// Its mnemonics, then their other names.
    pub fn mnemonics(self) -> impl Iterator<Item = (&'static str, Class)> {
        let own = table::all_rows().filter(move |row| row.is_in(self)).map(|row| (row.mnemonic(), row.class));
        let aliases = table::ALIASES.iter().filter(move |alias| self.has(alias.sets));
        own.chain(
            aliases.filter_map(move |alias| Some((alias.name, self.spelling(alias.name.as_bytes()).ok()?.class()))),
        )
    }
}

impl Spelling {
    /// A blank instruction for each form that the suffix leaves. An address that may have more registers gives two.
    pub fn shapes(self, isa: Isa) -> Vec<Instruction> {
        let forms = Form::all(isa, self.row).filter(|form| self.suffix.is_none_or(|suffix| suffix.admits(*form)));
        let mut shapes: Vec<_> = forms.map(|form| Instruction::example(isa, self.row, form)).collect();
        let is_addressed =
            matches!(self.row.format.unit(), Unit::ScalarMemory | Unit::Global | Unit::Scratch | Unit::Buffer);
        if let Some(&plain) = shapes.first().filter(|_| is_addressed) {
            shapes.extend(Some(plain.with_registers(self)).filter(|other| other.slots() != plain.slots()));
        }
        shapes
    }
}

impl Suffix {
    fn admits(self, form: Form) -> bool {
        match (self, form.extension) {
            (Self::Short | Self::Long, None) => form.is_long() == (self == Self::Long),
            (Self::Dpp | Self::LongDpp, _) => form.is_dpp() && form.is_long() == (self == Self::LongDpp),
            (Self::Sdwa, extension) => extension == Some(Extension::Sdwa),
            _ => false,
        }
    }
}

impl Instruction {
    pub fn fits(&self) -> Vec<Fit> {
        self.own_slots().map(|slot| Fit { isa: self.isa, slot }).collect()
    }

    /// The modifiers that it takes, in their order.
    pub fn modifiers(&self) -> impl Iterator<Item = Modifier> + use<> {
        self.modifier_slots().0.into_iter().filter(|slot| slot.field.exists()).map(|slot| slot.modifier)
    }

    /// The same blank, where every part of the address is a register.
    fn with_registers(self, spelling: Spelling) -> Self {
        let (mut shape, mut written) = (Self::blank(self.isa, self.row, self.form), Written::new(spelling));
        written
            .operands
            .extend(self.slots().iter().map(|_| Operand::new(Value::Register(Register::new(File::Sgpr, 0, 2)))));
        shape.layout().prepare(&mut shape, &written);
        let slots = shape.modifier_slots();
        slots.position(Modifier::Offen).into_iter().for_each(|at| shape.bits.set(slots.0[at].field, 1));
        shape
    }
}

impl Fit {
    pub fn data(self) -> Data {
        self.slot.ty.data
    }

    pub fn access(self) -> Access {
        self.slot.access
    }

    /// Source may leave it out.
    pub fn is_optional(self) -> bool {
        self.slot.is_optional
    }

    /// Its type in a word, such as `f32` or `sgpr[4]`.
    pub fn placeholder(self) -> String {
        placeholder(self.isa, &self.slot)
    }

    /// What may stand there, in words.
    pub fn accepted(self) -> String {
        accepted(self.isa, &self.slot)
    }

    /// The registers from `first` on that fill it, if they may stand there.
    pub fn tuple(self, file: File, first: u16) -> Option<Register> {
        Some(Register::new(file, first, self.slot.ty.dwords.into())).filter(|&register| self.admits(register))
    }

    pub fn admits(self, register: Register) -> bool {
        register.count > 0
            && register.code(self.isa).is_some()
            && register.first.is_multiple_of(self.slot.alignment(self.isa, register))
            && self.slot.admits(&Operand::new(Value::Register(register))).is_ok()
    }

    pub fn takes_number(self) -> bool {
        self.slot.admits(&Operand::new(Value::Integer(0))).is_ok()
    }

    pub fn takes_off(self) -> bool {
        self.slot.coding == Coding::Off || self.slot.ty.takes(Accepts::OFF)
    }
}

impl Modifier {
    /// The ways to start it on a processor, each with the colon before its value.
    pub fn openings(self, isa: Isa) -> Vec<String> {
        let valued = |name| format!("{name}:");
        match self.notation() {
            Notation::Flag => vec![self.name().to_owned()],
            Notation::Omod => {
                Self::names().filter(|name| Self::named(name.as_bytes()) == Some(self)).map(valued).collect()
            }
            Notation::Dpp => {
                let controls =
                    dpp::controls(isa).map(|it| if it.values.is_some() { valued(it.name) } else { it.name.into() });
                [valued(self.name())].into_iter().chain(controls).collect()
            }
            _ => vec![valued(self.name())],
        }
    }

    /// The names that its value may have, in an instruction of some class.
    pub fn value_names(self, isa: Isa, class: Class) -> Vec<String> {
        match self.notation() {
            Notation::Named(names) => names.iter().map(|&name| name.to_owned()).collect(),
            Notation::Dimensions => DIMENSIONS.iter().map(|it| format!("{}{}", dimensions::PREFIX, it.name)).collect(),
            Notation::BufferFormat => buffer_format::names(isa),
            Notation::Hint => {
                let (prefix, hints) = hint::hints(class);
                hints.iter().map(|(end, _)| format!("{prefix}{end}")).collect()
            }
            _ => Vec::new(),
        }
    }
}
