//! What an assembler made of a source, in a form in which `amdhsa` and llvm-mc can be compared.

use std::collections::BTreeMap;
use std::fmt;

use object::{Object, ObjectSection, ObjectSymbol};

use super::{Run, Sandbox};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Assembled {
    /// By the kernel's name.
    pub descriptors: BTreeMap<String, Vec<u8>>,
    /// Every note record.
    pub notes: Vec<u8>,
}

impl Assembled {
    /// From a run of `amdhsa assemble --emit json -o -`.
    pub fn from_json(run: &Run) -> Self {
        let (json, bytes) = (run.json(), |hex: &serde_json::Value| hex::decode(hex.as_str().unwrap_or("")).unwrap());
        let kernels = json["kernels"].as_array().unwrap().iter();
        Self {
            descriptors: kernels
                .map(|kernel| (kernel["name"].as_str().unwrap().into(), bytes(&kernel["descriptor"])))
                .collect(),
            notes: bytes(&json["note"]),
        }
    }

    pub fn from_module(module: &amdhsa::Module) -> Self {
        let descriptor = |kernel: &amdhsa::Kernel| (kernel.name.clone(), kernel.descriptor.unwrap().bytes().to_vec());
        Self { descriptors: module.kernels.iter().map(descriptor).collect(), notes: module.note() }
    }

    /// From a relocatable ELF file.
    pub fn from_object(bytes: &[u8]) -> Self {
        let file = object::File::parse(bytes).unwrap();
        let descriptors = file.symbols().filter_map(|symbol| {
            let name = symbol.name().unwrap().strip_suffix(".kd")?;
            let section = file.section_by_index(symbol.section_index()?).unwrap();
            Some((name.to_owned(), section.data().unwrap()[symbol.address() as usize..][..64].to_vec()))
        });
        let notes = file.section_by_name(".note").map(|section| section.data().unwrap().to_vec());
        Self { descriptors: descriptors.collect(), notes: notes.unwrap_or_default() }
    }
}

/// The form in which bytes are recorded in `testdata/`.
impl fmt::Display for Assembled {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let descriptors = self.descriptors.iter().map(|(name, bytes)| (format!("{name}.kd"), bytes));
        for (title, bytes) in descriptors.chain([("notes".to_owned(), &self.notes)]) {
            writeln!(out, "{title}")?;
            for line in bytes.chunks(32) {
                writeln!(out, "  {}", line.chunks(4).map(hex::encode).collect::<Vec<_>>().join(" "))?;
            }
        }
        Ok(())
    }
}

/// Assembles a file to `llvm.o` with the newest llvm-mc that knows the target. The version is 5 unless the file says otherwise.
pub fn llvm_mc_for(sandbox: &Sandbox, file: &str, target: amdhsa::Target) -> Run {
    let name = target.processor.name;
    let program = if matches!(name, "gfx940" | "gfx941") { "llvm-mc-19" } else { super::LLVM_MC };
    let wanted = |on: bool| on.then_some(true);
    let features = [
        ("xnack", target.xnack),
        ("sramecc", target.sramecc),
        ("cumode", wanted(target.cu_mode)),
        ("wavefrontsize64", wanted(target.wave64)),
        ("tgsplit", wanted(target.tg_split)),
    ];
    let features = features.map(|(name, on)| on.map(|on| format!("{}{name}", if on { '+' } else { '-' })));
    let (mcpu, mattr) =
        (format!("-mcpu={name}"), format!("-mattr={}", features.into_iter().flatten().collect::<Vec<_>>().join(",")));
    let triple = format!("-triple={}", target.os);
    let fixed = [&*triple, "--amdhsa-code-object-version=5", "-filetype=obj", "-o", "llvm.o"];
    sandbox.run(program, &[&fixed[..], &[&mcpu, &mattr, file]].concat())
}
