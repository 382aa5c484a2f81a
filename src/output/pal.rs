//! PAL metadata with its registers taken apart into named fields.

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::pal::PalMetadata;
use crate::spec::pal::{Layout, register_name};
use crate::spec::target::Target;

#[derive(Serialize)]
pub struct PalJson {
    version: String,
    registers: Vec<Value>,
}

impl PalJson {
    pub fn new(metadata: &PalMetadata, target: Target) -> Self {
        let layout = Layout::new(target.processor);
        let view = metadata.view(target, &layout);
        let register = |(number, value)| {
            let fields = layout.of_register(number).iter().filter(|field| field.mask() != 0);
            let fields: Map<_, _> = fields.map(|field| (field.name().to_owned(), json!(view.decoded(field)))).collect();
            json!({"number": number, "name": register_name(number), "value": value, "fields": fields})
        };
        Self { version: metadata.version().to_string(), registers: metadata.registers().map(register).collect() }
    }
}
