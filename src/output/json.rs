//! A module as JSON.

use serde::{Serialize, Serializer};

use crate::descriptor::{Descriptor, Settings};
use crate::metadata::Node;
use crate::module::Module;

#[derive(Serialize)]
pub struct ModuleJson<'a> {
    target: String,
    code_object_version: u8,
    kernels: Vec<KernelJson<'a>>,
    /// The first note's document.
    metadata: Option<Node>,
    /// Those of any further notes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    further_metadata: Vec<Node>,
    note: Option<String>,
}

#[derive(Serialize)]
pub struct KernelJson<'a> {
    name: &'a str,
    descriptor: String,
    #[serde(serialize_with = "directives")]
    directives: &'a Settings,
}

impl<'a> ModuleJson<'a> {
    pub fn new(module: &'a Module, kernels: impl IntoIterator<Item = KernelJson<'a>>) -> Self {
        let mut documents = module.documents().into_owned().into_iter();
        Self {
            target: module.target.to_string(),
            code_object_version: module.version as u8,
            kernels: kernels.into_iter().collect(),
            metadata: documents.next(),
            further_metadata: documents.collect(),
            note: (!module.metadata.is_empty()).then(|| hex::encode(module.note())),
        }
    }
}

impl<'a> KernelJson<'a> {
    pub fn new(name: &'a str, directives: &'a Settings, descriptor: &Descriptor) -> Self {
        Self { name, descriptor: hex::encode(descriptor.bytes()), directives }
    }
}

fn directives<S: Serializer>(settings: &Settings, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(settings.iter().map(|(directive, value)| (directive.name(), value)))
}

/// Indented, with a final newline.
pub fn pretty(value: &impl Serialize) -> Vec<u8> {
    let mut text = serde_json::to_vec_pretty(value).expect("every key is a string, and memory takes any write");
    text.push(b'\n');
    text
}
