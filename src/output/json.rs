//! A module as JSON.

use serde::{Serialize, Serializer};

use super::pal::PalJson;
use crate::descriptor::{Descriptor, Occupancy, Settings};
use crate::metadata::Node;
use crate::module::Module;

#[derive(Serialize)]
pub struct ModuleJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    target: String,
    code_object_version: u8,
    kernels: Vec<KernelJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pal: Option<PalJson>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub occupancy: Option<Occupancy>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code_size: Option<u64>,
}

impl<'a> ModuleJson<'a> {
    /// `picked` narrows a PAL pipeline to some of its shaders.
    pub fn new(module: &'a Module, kernels: impl IntoIterator<Item = KernelJson<'a>>, picked: &[String]) -> Self {
        let mut documents =
            module.documents().into_owned().into_iter().chain(module.pal.iter().map(|pal| pal.document.clone()));
        Self {
            file: None,
            target: module.target.to_string(),
            code_object_version: module.version as u8,
            kernels: kernels.into_iter().collect(),
            pal: module.pal.as_ref().map(|pal| PalJson::new(pal, module.target, picked)),
            metadata: documents.next(),
            further_metadata: documents.collect(),
            note: (!module.metadata.is_empty() || module.pal.is_some()).then(|| hex::encode(module.note())),
        }
    }
}

impl<'a> KernelJson<'a> {
    pub fn new(name: &'a str, directives: &'a Settings, descriptor: &Descriptor) -> Self {
        Self { name, descriptor: hex::encode(descriptor.bytes()), directives, occupancy: None, code_size: None }
    }
}

impl Serialize for Occupancy {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        serde_json::json!({"waves_per_simd": self.waves_per_simd, "limited_by": self.limited_by.name()}).serialize(out)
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
