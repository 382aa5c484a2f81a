//! The content of each kind of output.

use std::path::PathBuf;

use super::Kind;
use crate::combine::{self, Source, in_unit};
use crate::descriptor::Descriptor;
use crate::module::{Kernel, Module};
use crate::object::{LinkError, Output};
use crate::output::asm;
use crate::output::json::{KernelJson, ModuleJson};
use crate::source::Disk;

pub struct Job<'a> {
    pub sources: &'a [Source],
    /// That of the one source, or of all combined.
    pub module: &'a Module,
    pub kernels: Vec<&'a Kernel>,
    pub entry_offset: i64,
    /// With `-g`, the directory that the line tables' paths start from.
    pub debug_directory: Option<PathBuf>,
}

impl Job<'_> {
    pub fn render(&self, kind: Kind) -> Result<Vec<u8>, Vec<LinkError>> {
        Ok(match kind {
            Kind::Descriptors => self.descriptors().flat_map(|(_, descriptor)| *descriptor.bytes()).collect(),
            Kind::Note => self.module.note(),
            Kind::Json => {
                let kernels = self
                    .descriptors()
                    .map(|(kernel, descriptor)| KernelJson::new(&kernel.name, &kernel.settings, &descriptor));
                ModuleJson::new(self.module, kernels, &[]).text()
            }
            Kind::Metadata => self.module.metadata_yaml().into(),
            Kind::Asm => {
                let Source { analysis, options } = &self.sources[0];
                asm::completed_source(self.module, &analysis.sources, options, &Disk).map_err(in_unit(0))?
            }
            Kind::Object => self.link(Output::Relocatable)?,
            Kind::Hsaco => self.link(Output::Loadable)?,
        })
    }

    /// The chosen kernels, with their descriptors as they are to be written.
    fn descriptors(&self) -> impl Iterator<Item = (&Kernel, Descriptor)> {
        self.kernels
            .iter()
            .filter_map(|&kernel| Some((kernel, kernel.descriptor?.with_entry_offset(self.entry_offset))))
    }

    fn link(&self, output: Output) -> Result<Vec<u8>, Vec<LinkError>> {
        combine::link(self.module, self.sources, output, self.debug_directory.as_deref())
    }
}
