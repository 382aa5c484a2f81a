//! The JSON Schema of HSA metadata, as a note holds it.

use serde_json::{Value, json};

use crate::spec::metadata::{Demand, Scope, Type};

pub fn schema() -> Value {
    let mut schema = map(Scope::Root);
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["$comment"] = json!(super::NOTICE);
    schema["title"] = json!("AMDGPU HSA metadata, code object versions 4 to 6");
    schema
}

/// Unknown keys are allowed, as they are by LLVM and the runtimes.
fn map(scope: Scope) -> Value {
    let rows = || scope.keys().iter().map(|key| key.row());
    let properties = rows().map(|row| {
        let mut property = value(row.value);
        property["description"] = json!(row.doc);
        (row.name, property)
    });
    let required = rows().filter(|row| row.demand == Demand::Required).map(|row| row.name);
    json!({"type": "object", "properties": properties.collect::<Value>(), "required": required.collect::<Value>()})
}

fn value(expected: Type) -> Value {
    match expected {
        Type::String => json!({"type": "string"}),
        Type::Integer => json!({"type": "integer", "minimum": 0}),
        Type::Boolean => json!({"type": "boolean"}),
        Type::Flag => json!({"enum": [0, 1, false, true]}),
        Type::Choice(choices) => json!({"enum": choices}),
        Type::Integers(count) => {
            json!({"type": "array", "items": value(Type::Integer), "minItems": count, "maxItems": count})
        }
        Type::Strings => json!({"type": "array", "items": value(Type::String)}),
        Type::Maps(scope) => json!({"type": "array", "items": map(scope)}),
    }
}
