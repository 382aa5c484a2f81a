//! A register's value, taken apart for people to read.

use super::pipeline::Pipeline;
use crate::spec::pal::{Field, Unit};

/// One field of a value.
pub struct Part {
    pub bits: String,
    pub name: String,
    pub value: String,
}

impl Pipeline<'_> {
    /// The fields of a register that is written, from bit 0 up, and then any set bits that belong to none.
    pub fn parts(&self, register: u32) -> Vec<Part> {
        let Some(&(word, _)) = self.registers.get(&register) else { return Vec::new() };
        let fields = self.layout.of_register(register);
        let part = |field: &Field| Part {
            bits: field.bits(),
            name: field.label(),
            value: self.shown(field, field.extract(word)),
        };
        let mut parts: Vec<Part> = fields.iter().filter(|field| field.mask() != 0).map(part).collect();
        let rest = self.layout.stray_bits(register, word);
        if rest != 0 && !fields.is_empty() {
            parts.push(Part { bits: "other".to_owned(), name: "(no field)".to_owned(), value: format!("{rest:#x}") });
        }
        parts
    }

    fn shown(&self, field: &Field, bits: u32) -> String {
        let codec = self.codec(field);
        match (codec.decode(field, bits), field.unit) {
            (Some(count), Unit::Vgprs(_)) => {
                format!("{count} in wave{}, stored as {bits}", if codec.wave32 { 32 } else { 64 })
            }
            (Some(size), Unit::Sgprs(_) | Unit::Blocks(_)) if size != bits.into() => {
                format!("{size}, stored as {bits}")
            }
            (Some(_), Unit::Number | Unit::UserData) if bits > 9 && !field.path.ends_with(']') || bits > 0xffff => {
                format!("{bits} ({bits:#x})")
            }
            (Some(value), _) => value.to_string(),
            (None, _) => format!("{bits:#x}"),
        }
    }
}
