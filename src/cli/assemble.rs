//! `amdhsa assemble`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use indexmap::IndexSet;

use super::source_args::SourceArguments;
use super::{Failure, Outcome, Verdict, files, human, kernels, outputs};
use crate::analyze::{Analysis, analyze_file};
use crate::config::Configs;
use crate::descriptor::Descriptor;
use crate::diagnostic::{Diagnostic, Severity};
use crate::module::{Kernel, Module};
use crate::object::{self, Output};
use crate::options::{MetadataMode, Options};
use crate::output::json::{KernelJson, ModuleJson};
use crate::output::{asm, depfile};
use crate::selection;
use crate::source::{Disk, File};
use crate::spec::field::DESCRIPTOR_SIZE;
use crate::spec::pal::PalVersion;
use crate::spec::target::Os;

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    /// The source, or - for standard input
    file: PathBuf,
    /// What to write
    #[arg(long, value_name = "KIND", value_delimiter = ',', default_value = "descriptors,note")]
    emit: Vec<Kind>,
    /// Where to write the one kind of output, or - for standard output
    #[arg(short, long, value_name = "PATH", conflicts_with = "out_dir")]
    output: Option<PathBuf>,
    /// Where to write STEM.EXT for each kind [default: .]
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// List the included files and amdhsa.toml here, for make and ninja
    #[arg(long, value_name = "PATH")]
    depfile: Option<PathBuf>,
    /// Write only this kernel's descriptor
    #[arg(long, value_name = "NAME")]
    kernel: Vec<String>,
    /// The distance in bytes from each descriptor to its code
    #[arg(long, value_name = "N", default_value = "0", allow_hyphen_values = true, value_parser = super::source_args::integer)]
    entry_offset: i64,
    /// What becomes of the metadata
    #[arg(long, value_name = "MODE", default_value = "complete")]
    metadata: Mode,
    /// How .workgroup_processor_mode is encoded
    #[arg(long, value_name = "TYPE", default_value = "int")]
    wgp_metadata: Encoding,
    /// Convert PAL metadata: legacy, 2.x, 3.x, or a version such as 3.6
    #[arg(long, value_name = "VERSION")]
    pal_version: Option<PalVersion>,
    #[command(flatten)]
    source: SourceArguments,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
enum Kind {
    /// 64 bytes for each kernel (.kd)
    Descriptors,
    /// The ELF note record (.note)
    Note,
    /// Descriptors, directives and metadata (.json)
    Json,
    /// The completed metadata (.yaml)
    Metadata,
    /// The source with completed metadata (.out.s)
    Asm,
    /// A relocatable ELF file, where the code is data or is elsewhere (.o)
    Object,
    /// A loadable code object, where the code is data (.hsaco)
    Hsaco,
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Self::Descriptors => "kd",
            Self::Note => "note",
            Self::Json => "json",
            Self::Metadata => "yaml",
            Self::Asm => "out.s",
            Self::Object => "o",
            Self::Hsaco => "hsaco",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Mode {
    /// One note that matches the descriptors; what is left out is derived
    Complete,
    /// Exactly what llvm-mc writes
    AsWritten,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Encoding {
    /// All that released LLVM tools accept
    Int,
    /// What AMDGPUUsage documents
    Bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut destinations = arguments.destinations()?;
    let (name, content) = files::read(&arguments.file)?;
    let file = File::new(name, content);
    if super::input::is_refused_as_source(file.path(), file.bytes()) {
        return Ok(Verdict::InputHasErrors);
    }
    let options = arguments.options()?;
    let analysis = analyze_file(file, &options, &Disk);
    for line in &analysis.printed {
        _ = writeln!(std::io::stderr(), "{}", human::printable(line));
    }
    human::to_stderr(
        analysis.diagnostics.iter().filter(|finding| finding.severity > Severity::Note),
        &analysis.sources,
    );
    let Some(module) = analysis.module.as_ref().filter(|_| !analysis.has_errors()) else {
        return Ok(Verdict::InputHasErrors);
    };

    if arguments.pal_version.is_some() && module.pal.is_none() {
        return Err(Failure("`--pal-version` converts PAL metadata, and this source has none".into()));
    }
    if module.target.os == Os::Pal {
        if !arguments.kernel.is_empty() {
            return Err(Failure("`--kernel` picks descriptors, and PAL has none; one note holds every stage".into()));
        }
        destinations.retain(|&(kind, _)| kind != Kind::Descriptors);
        if destinations.is_empty() {
            return Err(Failure("PAL has no kernel descriptors; its registers are in `--emit note`".into()));
        }
    }

    let inputs: IndexSet<PathBuf> = analysis.sources.files().map(|file| file.path().to_owned()).collect();
    let job = Job {
        analysis: &analysis,
        module,
        options: &options,
        kernels: arguments.kernels(module)?,
        entry_offset: arguments.entry_offset,
    };
    let mut outputs = Vec::new();
    for (kind, path) in destinations {
        match job.render(kind) {
            Ok(content) => outputs.push((path, content)),
            Err(fault) => {
                human::to_stderr([&*fault], &analysis.sources);
                return Ok(Verdict::InputHasErrors);
            }
        }
    }
    arguments.write(outputs, &inputs, &options)?;
    Ok(Verdict::Done)
}

impl Arguments {
    fn options(&self) -> Outcome<Options> {
        let wgp_as_boolean = self.wgp_metadata == Encoding::Bool;
        if wgp_as_boolean && self.emit.contains(&Kind::Asm) {
            return Err(Failure("`--emit asm` is for llvm-mc, which refuses what `--wgp-metadata bool` writes".into()));
        }
        let metadata = if self.metadata == Mode::Complete { MetadataMode::Complete } else { MetadataMode::AsWritten };
        let keeps_data = self.emit.iter().any(|kind| matches!(kind, Kind::Object | Kind::Hsaco));
        if keeps_data && (!self.kernel.is_empty() || self.entry_offset != 0) {
            return Err(Failure(
                "an object has every kernel and its real entry offset; leave out `--kernel` and `--entry-offset`"
                    .into(),
            ));
        }
        Ok(Options {
            keeps_data,
            metadata,
            wgp_as_boolean,
            pal_version: self.pal_version,
            ..self.source.options(&self.file, &Configs::default())?
        })
    }

    fn destinations(&self) -> Outcome<Vec<(Kind, PathBuf)>> {
        let mut kinds = self.emit.clone();
        kinds.sort();
        kinds.dedup();
        match (&self.output, &kinds[..]) {
            (Some(path), &[kind]) => Ok(vec![(kind, path.clone())]),
            (Some(_), _) => {
                Err(Failure("`-o` names one file; choose one kind with `--emit`, or use `--out-dir`".into()))
            }
            (None, _) => {
                let stem = self
                    .file
                    .file_stem()
                    .filter(|_| !files::is_standard_stream(&self.file))
                    .unwrap_or("stdin".as_ref());
                let base = self.out_dir.clone().unwrap_or_default().join(stem);
                Ok(kinds.into_iter().map(|kind| (kind, base.with_added_extension(kind.extension()))).collect())
            }
        }
    }

    /// The chosen kernels, in source order.
    fn kernels<'a>(&self, module: &'a Module) -> Outcome<Vec<&'a Kernel>> {
        kernels::require(&self.kernel, &kernels::known(module, &self.kernel))?;
        let picked = selection::picked(module, &self.kernel);
        Ok(module.kernels.iter().filter(|kernel| self.kernel.is_empty() || picked.contains(&kernel.name)).collect())
    }

    fn write(
        &self,
        mut outputs: Vec<(PathBuf, Vec<u8>)>,
        inputs: &IndexSet<PathBuf>,
        options: &Options,
    ) -> Outcome<()> {
        let inputs = inputs.iter().chain(&options.config_file).map(PathBuf::as_path);
        if let Some(path) = &self.depfile {
            let targets: Vec<&Path> = outputs.iter().map(|(path, _)| &**path).collect();
            let named: Vec<&Path> = inputs.clone().filter(|&path| path != files::STDIN_NAME).collect();
            outputs.push((path.clone(), depfile::depfile(&targets, &named).map_err(Failure)?));
        }
        if let Some(directory) = &self.out_dir {
            std::fs::create_dir_all(directory)
                .map_err(|error| Failure(format!("cannot create `{}`: {error}", directory.display())))?;
        }
        let paths: Vec<&Path> = outputs.iter().map(|(path, _)| &**path).collect();
        outputs::refuse_overwriting(&paths, inputs)?;
        outputs::write_all(&outputs)
    }
}

struct Job<'a> {
    analysis: &'a Analysis,
    module: &'a Module,
    options: &'a Options,
    kernels: Vec<&'a Kernel>,
    entry_offset: i64,
}

impl Job<'_> {
    /// The chosen kernels, with their descriptors as they are to be written.
    fn descriptors(&self) -> impl Iterator<Item = (&Kernel, Descriptor)> {
        self.kernels
            .iter()
            .filter_map(|&kernel| Some((kernel, kernel.descriptor?.with_entry_offset(self.entry_offset))))
    }

    fn render(&self, kind: Kind) -> Result<Vec<u8>, Box<Diagnostic>> {
        Ok(match kind {
            Kind::Descriptors => {
                let mut bytes = Vec::with_capacity(self.kernels.len() * DESCRIPTOR_SIZE);
                self.descriptors().for_each(|(_, descriptor)| bytes.extend(descriptor.bytes()));
                bytes
            }
            Kind::Note => self.module.note(),
            Kind::Json => {
                let kernels = self
                    .descriptors()
                    .map(|(kernel, descriptor)| KernelJson::new(&kernel.name, &kernel.settings, &descriptor));
                ModuleJson::new(self.module, kernels, &[]).text()
            }
            Kind::Metadata => self.module.metadata_yaml().into(),
            Kind::Asm => asm::completed_source(self.module, &self.analysis.sources, self.options, &Disk)?,
            Kind::Object => self.link(Output::Relocatable)?,
            Kind::Hsaco => self.link(Output::Loadable)?,
        })
    }

    fn link(&self, output: Output) -> Result<Vec<u8>, Box<Diagnostic>> {
        let image = self.module.text().and_then(|text| text.outline.image.clone());
        object::link(self.module, image.unwrap_or_default(), output)
    }
}
