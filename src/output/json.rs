//! A module as JSON.

use std::borrow::Cow;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::pal::PalJson;
use super::pressure::RegistersJson;
use crate::descriptor::{Descriptor, Occupancy, Settings};
use crate::metadata::{Node, Value};
use crate::module::Module;
use crate::pattern::demangled;
use crate::summary::Summary;

#[derive(Serialize)]
pub struct ModuleJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    target: String,
    code_object_version: u8,
    kernels: Vec<KernelJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pal: Option<PalJson>,
    #[serde(flatten, serialize_with = "documents")]
    documents: Cow<'a, [Node]>,
    note: Option<String>,
}

#[derive(Serialize)]
pub struct KernelJson<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    demangled: Option<String>,
    descriptor: String,
    #[serde(serialize_with = "directives")]
    directives: &'a Settings,
    #[serde(skip_serializing_if = "Option::is_none")]
    occupancy: Option<Occupancy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    code_size: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    registers: Option<RegistersJson>,
}

impl<'a> ModuleJson<'a> {
    /// `picked` narrows a PAL pipeline to some of its shaders.
    pub fn new(module: &'a Module, kernels: impl IntoIterator<Item = KernelJson<'a>>, picked: &[String]) -> Self {
        let mut documents = Cow::from(&module.metadata);
        if let Some(pal) = &module.pal {
            documents.to_mut().push(pal.document.clone());
        }
        Self {
            file: None,
            target: module.target.to_string(),
            code_object_version: module.version as u8,
            kernels: kernels.into_iter().collect(),
            pal: module.pal.as_ref().map(|pal| PalJson::new(pal, module.target, picked)),
            note: (!documents.is_empty()).then(|| hexadecimal(&module.note())),
            documents,
        }
    }

    /// As [`pretty`], with room made for all of it at once. A large module gives tens of megabytes.
    pub fn text(&self) -> Vec<u8> {
        const BYTES_PER_KERNEL: usize = 2500;
        let room = BYTES_PER_KERNEL * self.kernels.len() + 3 * self.note.as_ref().map_or(0, String::len);
        pretty_in(Vec::with_capacity(room), self)
    }
}

impl<'a> KernelJson<'a> {
    pub fn new(name: &'a str, directives: &'a Settings, descriptor: &Descriptor) -> Self {
        Self {
            name,
            demangled: None,
            descriptor: hexadecimal(descriptor.bytes()),
            directives,
            occupancy: None,
            code_size: None,
            registers: None,
        }
    }

    /// With what `inspect` adds. `None` for an entry that describes no descriptor.
    pub fn inspected(kernel: &'a Summary, registers: Option<RegistersJson>) -> Option<Self> {
        let (descriptor, settings) = kernel.packed.as_ref()?;
        let (demangled, occupancy, code_size) = (demangled(kernel.name), kernel.occupancy(), kernel.code_size);
        Some(Self { demangled, occupancy, code_size, registers, ..Self::new(kernel.name, settings, descriptor) })
    }
}

/// JSON has only string keys and finite numbers, so the others become strings.
impl Serialize for Node {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Value::Signed(number) => number.serialize(out),
            Value::Unsigned(number) => number.serialize(out),
            Value::Nil => out.serialize_none(),
            Value::Boolean(flag) => flag.serialize(out),
            Value::Float(number) if number.is_finite() => number.serialize(out),
            Value::Float(_) | Value::String(_) | Value::Bytes(_) => out.collect_str(&self.value),
            Value::List(items) => out.collect_seq(items),
            Value::Map(entries) => {
                out.collect_map(entries.iter().map(|entry| (entry.key.value.to_string(), &entry.value)))
            }
        }
    }
}

impl Serialize for Occupancy {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        serde_json::json!({"waves_per_simd": self.waves_per_simd, "limited_by": self.limited_by.name()}).serialize(out)
    }
}

/// Several times as fast as `hex::encode`, which adds one character at a time.
fn hexadecimal(bytes: &[u8]) -> String {
    let mut digits = vec![0; 2 * bytes.len()];
    hex::encode_to_slice(bytes, &mut digits).expect("there are two digits for each byte");
    String::from_utf8(digits).expect("digits are UTF-8")
}

/// The first note's document, and those of any further notes.
fn documents<S: Serializer>(documents: &[Node], out: S) -> Result<S::Ok, S::Error> {
    let mut map = out.serialize_map(None)?;
    map.serialize_entry("metadata", &documents.first())?;
    if documents.len() > 1 {
        map.serialize_entry("further_metadata", &documents[1..])?;
    }
    map.end()
}

fn directives<S: Serializer>(settings: &Settings, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(settings.iter().map(|(directive, value)| (directive.name(), value)))
}

/// Indented, with a final newline.
pub fn pretty(value: &impl Serialize) -> Vec<u8> {
    pretty_in(Vec::new(), value)
}

fn pretty_in(mut text: Vec<u8>, value: &impl Serialize) -> Vec<u8> {
    serde_json::to_writer_pretty(&mut text, value).expect("every key is a string, and memory takes any write");
    text.push(b'\n');
    text
}
