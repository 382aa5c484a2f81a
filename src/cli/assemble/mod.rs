//! `amdhsa assemble`

mod render;

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use indexmap::IndexSet;
use render::Job;

use super::input::is_refused_as_source;
use super::source_args::SourceArguments;
use super::{Failure, Outcome, Verdict, batch, files, human, kernels, outputs};
use crate::analyze::analyze;
use crate::combine::{Source, combine};
use crate::config::Configs;
use crate::diagnostic::Severity;
use crate::module::{Kernel, Module};
use crate::object::LinkError;
use crate::options::{MetadataMode, Options};
use crate::output::depfile;
use crate::selection;
use crate::source::{Disk, File};
use crate::spec::pal::PalVersion;
use crate::spec::target::Os;

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    /// The sources, or - for standard input. Several give one code object with one note
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// What to write [default: descriptors,note, or the kind that -o ends in: .hsaco, .co or .o]
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    emit: Vec<Kind>,
    /// Where to write the one kind of output, or - for standard output
    #[arg(short, long, value_name = "PATH", conflicts_with = "out_dir")]
    output: Option<PathBuf>,
    /// Where to write STEM.EXT for each kind [default: .]
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Give the object line tables that lead to the source's own files
    #[arg(short = 'g')]
    line_tables: bool,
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
    /// A relocatable ELF file (.o)
    Object,
    /// A loadable code object (.hsaco)
    Hsaco,
}

impl Kind {
    fn is_elf(self) -> bool {
        matches!(self, Self::Object | Self::Hsaco)
    }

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

impl From<Mode> for MetadataMode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Complete => Self::Complete,
            Mode::AsWritten => Self::AsWritten,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Encoding {
    /// All that released LLVM tools accept
    Int,
    /// What AMDGPUUsage documents
    Bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let kinds = arguments.kinds();
    arguments.check_usage(&kinds)?;
    let mut destinations = arguments.destinations(&kinds)?;
    let Some(sources) = arguments.read_sources()? else { return Ok(Verdict::InputHasErrors) };
    let modules =
        sources.iter().filter_map(|it| Some((it.analysis.sources.root().path(), it.analysis.module.as_ref()?)));
    let combined;
    let module = match modules.collect::<Vec<_>>()[..] {
        [(_, only)] => only,
        ref several => match combine(several, arguments.metadata.into()) {
            Ok(module) => {
                combined = module;
                &combined
            }
            Err(error) => return Ok(report(&[*error], &sources)),
        },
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

    let job = Job {
        sources: &sources,
        module,
        kernels: arguments.kernels(module)?,
        entry_offset: arguments.entry_offset,
        debug_directory: arguments.debug_directory()?,
    };
    match destinations.into_iter().map(|(kind, path)| Ok((path, job.render(kind)?))).collect::<Result<_, Vec<_>>>() {
        Ok(outputs) => arguments.write(outputs, &sources).map(|()| Verdict::Done),
        Err(errors) => Ok(report(&errors, &sources)),
    }
}

fn report(errors: &[LinkError], sources: &[Source]) -> Verdict {
    for (unit, source) in sources.iter().enumerate() {
        let own = errors.iter().filter(|error| error.unit == unit);
        human::to_stderr(own.map(|error| &error.diagnostic), &source.analysis.sources);
    }
    Verdict::InputHasErrors
}

impl Arguments {
    fn kinds(&self) -> BTreeSet<Kind> {
        match self.output.as_deref().and_then(Path::extension).and_then(OsStr::to_str) {
            _ if !self.emit.is_empty() => self.emit.iter().copied().collect(),
            Some("hsaco" | "co") => [Kind::Hsaco].into(),
            Some("o") => [Kind::Object].into(),
            _ => [Kind::Descriptors, Kind::Note].into(),
        }
    }

    fn check_usage(&self, kinds: &BTreeSet<Kind>) -> Outcome<()> {
        let (has_asm, has_elf) = (kinds.contains(&Kind::Asm), kinds.iter().any(|kind| kind.is_elf()));
        let mistake = if has_asm && self.wgp_metadata == Encoding::Bool {
            "`--emit asm` is for llvm-mc, which refuses what `--wgp-metadata bool` writes"
        } else if has_asm && self.files.len() > 1 {
            "`--emit asm` completes one source; run it once for each"
        } else if has_elf && (!self.kernel.is_empty() || self.entry_offset != 0) {
            "an object has every kernel and its real entry offset; leave out `--kernel` and `--entry-offset`"
        } else if self.line_tables && !has_elf {
            "`-g` adds line tables to an object; ask for one with `-o NAME.hsaco` or `--emit`"
        } else if self.files.iter().filter(|path| files::is_standard_stream(path)).count() > 1 {
            "standard input can be read only once"
        } else {
            return Ok(());
        };
        Err(Failure(mistake.into()))
    }

    /// The outputs take their names from the first source.
    fn destinations(&self, kinds: &BTreeSet<Kind>) -> Outcome<Vec<(Kind, PathBuf)>> {
        if self.output.is_some() && kinds.len() > 1 {
            let remedy = "end it in `.hsaco` or `.o`, choose one kind with `--emit`, or use `--out-dir`";
            return Err(Failure(format!("`-o` names one file; {remedy}")));
        }
        let first = &self.files[0];
        let stem = first.file_stem().filter(|_| !files::is_standard_stream(first)).unwrap_or("stdin".as_ref());
        let base = self.out_dir.clone().unwrap_or_default().join(stem);
        let path = |kind: Kind| self.output.clone().unwrap_or_else(|| base.with_added_extension(kind.extension()));
        Ok(kinds.iter().map(|&kind| (kind, path(kind))).collect())
    }

    /// Assembles the sources in parallel, and prints their findings in order. `None` if any has an error.
    fn read_sources(&self) -> Outcome<Option<Vec<Source>>> {
        let configs = Configs::default();
        let sources = batch::map(&self.files, |path| self.read_source(path, &configs));
        let sources = sources.into_iter().collect::<Outcome<Vec<_>>>()?;
        for Source { analysis, .. } in sources.iter().flatten() {
            for line in &analysis.printed {
                _ = writeln!(std::io::stderr(), "{}", human::printable(line));
            }
            human::to_stderr(analysis.diagnostics.iter().filter(|it| it.severity > Severity::Note), &analysis.sources);
        }
        let is_sound = |source: &Source| source.analysis.module.is_some() && !source.analysis.has_errors();
        Ok(sources.into_iter().map(|source| source.filter(is_sound)).collect())
    }

    /// `None` for a binary, which has been reported.
    fn read_source(&self, path: &Path, configs: &Configs) -> Outcome<Option<Source>> {
        let (name, text) = files::read(path)?;
        if is_refused_as_source(&name, &text) {
            return Ok(None);
        }
        let options = Options {
            skips_notes: true,
            metadata: self.metadata.into(),
            wgp_as_boolean: self.wgp_metadata == Encoding::Bool,
            pal_version: self.pal_version,
            ..self.source.options(path, configs)?
        };
        Ok(Some(Source { analysis: analyze(name, text, &options, &Disk), options }))
    }

    fn debug_directory(&self) -> Outcome<Option<PathBuf>> {
        let directory = self.line_tables.then(std::env::current_dir).transpose();
        directory.map_err(|error| Failure(format!("`-g` needs the working directory: {error}")))
    }

    /// The chosen kernels, in source order.
    fn kernels<'a>(&self, module: &'a Module) -> Outcome<Vec<&'a Kernel>> {
        kernels::require(&self.kernel, &kernels::known(module, &self.kernel))?;
        let picked = selection::picked(module, &self.kernel);
        Ok(module.kernels.iter().filter(|kernel| self.kernel.is_empty() || picked.contains(&kernel.name)).collect())
    }

    fn write(&self, mut outputs: Vec<(PathBuf, Vec<u8>)>, sources: &[Source]) -> Outcome<()> {
        let texts = sources.iter().flat_map(|source| source.analysis.sources.files()).map(File::path);
        let inputs: IndexSet<&Path> =
            texts.chain(sources.iter().filter_map(|it| it.options.config_file.as_deref())).collect();
        if let Some(path) = &self.depfile {
            let targets: Vec<&Path> = outputs.iter().map(|(path, _)| &**path).collect();
            let named: Vec<&Path> = inputs.iter().copied().filter(|&path| path != files::STDIN_NAME).collect();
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
