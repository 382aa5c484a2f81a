//! The content of each kind of output.

use std::path::PathBuf;

use super::Kind;
use crate::analyze::Analysis;
use crate::debug;
use crate::descriptor::Descriptor;
use crate::diagnostic::Diagnostic;
use crate::module::{Kernel, Module};
use crate::object::{self, LinkError, Output, Unit};
use crate::options::{MetadataMode, Options};
use crate::output::asm;
use crate::output::json::{KernelJson, ModuleJson};
use crate::source::Disk;

pub struct Source {
    pub analysis: Analysis,
    pub options: Options,
}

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
        let mut units = Vec::new();
        for (index, Source { analysis, options }) in self.sources.iter().enumerate() {
            let Some(module) = &analysis.module else { continue };
            let Some(text) = module.text() else { continue };
            if let Some(obstacle) = &text.outline.obstacle {
                return Err(vec![LinkError { unit: index, diagnostic: obstacle.clone() }]);
            }
            let mut image =
                if self.debug_directory.is_some() { text.image.clone() } else { text.image.without_origins() };
            object::store_descriptors(module, &mut image).map_err(in_unit(index))?;
            if options.metadata == MetadataMode::Complete {
                object::fit_for_loading(module, &mut image).map_err(in_unit(index))?;
            }
            if let Some(directory) = &self.debug_directory {
                debug::add_source_lines(&mut image, &analysis.sources, directory);
            }
            units.push(Unit { name: analysis.sources.root().path(), image });
        }
        object::link(self.module, units, output)
    }
}

fn in_unit(unit: usize) -> impl Fn(Box<Diagnostic>) -> Vec<LinkError> {
    move |diagnostic| vec![LinkError { unit, diagnostic: *diagnostic }]
}
