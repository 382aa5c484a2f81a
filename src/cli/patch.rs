//! `amdhsa patch`

use std::cell::OnceCell;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use rustc_hash::FxHashSet;

use super::in_place::EditLock;
use super::input::{TargetChoice, is_refused_as_source};
use super::source_args::SourceArguments;
use super::{Failure, Outcome, Verdict, files, human, kernels, outputs};
use crate::analyze::{Analysis, analyze};
use crate::binary;
use crate::config::Configs;
use crate::diagnostic::{Fault, Severity, quoted};
use crate::diff::{Scope, diff};
use crate::fix;
use crate::module::Module;
use crate::object::{self, Change, ChangeError, Content, Detail, IfNone, Member, Patch, Slice};
use crate::options::Options;
use crate::selection;
use crate::source::{Disk, File};
use crate::spec::pal::PalVersion;
use crate::spec::target::{Os, Target};
use crate::spec::version::CodeObjectVersion;

#[derive(Args)]
#[command(group(ArgGroup::new("destination").required(true)), group(ArgGroup::new("changes").required(true)))]
pub struct Arguments {
    /// A code object, or a bundle, archive or host library with code objects; - is standard input
    file: PathBuf,
    /// Where to write the result, or - for standard output
    #[arg(short, long, value_name = "PATH", group = "destination")]
    output: Option<PathBuf>,
    /// Replace the file
    #[arg(long, group = "destination")]
    in_place: bool,
    /// Change only this kernel [default: all]
    #[arg(long, value_name = "NAME")]
    kernel: Vec<String>,
    /// A directive, with or without .amdhsa_, or a metadata key such as .max_flat_workgroup_size; for PAL, a key or a register
    #[arg(long, value_name = "NAME=VALUE", group = "changes", value_parser = change)]
    set: Vec<Change>,
    /// One `--set` can be followed by several values, and yet the file may come after it.
    #[arg(value_name = "NAME=VALUE", hide = true, requires = "set", conflicts_with = "from", value_parser = change)]
    further: Vec<Change>,
    /// Take the descriptors and metadata of this source
    #[arg(long, value_name = "FILE.s", group = "changes")]
    from: Option<PathBuf>,
    /// Convert PAL metadata: legacy, 2.x, 3.x, or a version such as 3.6
    #[arg(long, value_name = "VERSION", group = "changes")]
    pal_version: Option<PalVersion>,
    /// Change only the member of this name, as `inspect` shows it or as it stands in one pair of brackets [default: all]
    #[arg(long, value_name = "NAME")]
    member: Vec<String>,
    #[command(flatten)]
    target: TargetChoice,
    #[command(flatten)]
    source: SourceArguments,
    /// What `--from` names. It is read once, since it may be a pipe.
    #[arg(skip)]
    from_text: OnceCell<(PathBuf, Vec<u8>)>,
}

/// A file whose members are being patched, and what the options could have picked in it.
#[derive(Default)]
struct Edit {
    file: Vec<u8>,
    patched: usize,
    /// What has changed, as `diff` says it.
    report: String,
    found_members: Vec<String>,
    found_targets: Vec<Target>,
    found_kernels: Vec<String>,
}

/// A [`ChangeError`] would print in the library's words.
fn change(text: &str) -> Result<Change, String> {
    text.parse().map_err(|ChangeError(message)| message)
}

/// Why nothing is written.
enum Stop {
    /// Diagnostics have said why.
    Reported,
    Refused(ChangeError),
    Failed(Failure),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl From<ChangeError> for Stop {
    fn from(error: ChangeError) -> Self {
        Self::Refused(error)
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    match arguments.patch() {
        Ok(()) => return Ok(Verdict::Done),
        Err(Stop::Failed(failure)) => return Err(failure),
        Err(Stop::Refused(error)) => Failure(error.0).report(),
        Err(Stop::Reported) => {}
    }
    Ok(Verdict::InputHasErrors)
}

impl Arguments {
    fn patch(&self) -> Result<(), Stop> {
        if self.in_place && files::is_standard_stream(&self.file) {
            return Err(Failure("standard input cannot be changed in place; use `-o -`".into()).into());
        }
        // The lock comes before the read, so that each of several runs builds on the last.
        let lock = EditLock::acquire(self.in_place.then_some(&*self.file))?;
        let (name, bytes) = files::read(&self.file)?;
        outputs::refuse_overwriting(self.output.as_deref().as_slice(), [&*name])
            .map_err(|failure| Failure(format!("{failure}, or use `--in-place`")))?;
        let options = self.source.options(&self.file, &Configs::default())?;
        outputs::refuse_overwriting(self.output.as_deref().as_slice(), options.config_file.as_deref())?;
        let Edit { file: patched, report, .. } = self.patch_members(&name, &bytes, &options)?;
        match &self.output {
            Some(path) => outputs::write_all(&[(path.clone(), patched)])?,
            None => lock.edit_all([&fix::Change { path: name, old: bytes, new: patched }])?,
        }
        _ = std::io::stderr().write_all(report.as_bytes());
        Ok(())
    }

    /// A code object by itself is its file's only member.
    fn patch_members(&self, name: &Path, bytes: &[u8], options: &Options) -> Result<Edit, Stop> {
        let (mut edit, mut outcome) = (Edit { file: bytes.to_vec(), ..Edit::default() }, Ok(()));
        object::members(Slice::new(bytes), options.limits, IfNone::Report, &mut |member| {
            if outcome.is_ok() && self.picks(name, &member, &mut edit) {
                outcome = self.patch_member(name, &member, options, &mut edit);
            }
        });
        outcome?;
        if let Some(wanted) = self.member.iter().find(|wanted| !edit.found_members.contains(wanted)) {
            return Err(Failure(format!("there is no member {}; `amdhsa inspect` lists them", quoted(wanted))).into());
        }
        self.target.require_among(&edit.found_targets)?;
        kernels::require(&self.kernel, &edit.found_kernels)?;
        if edit.patched == 0 {
            let what =
                if self.from.is_some() { "a kernel of the source, for its target" } else { "a kernel descriptor" };
            return Err(ChangeError(format!("no member of `{}` that is picked has {what}", name.display())).into());
        }
        Ok(edit)
    }

    /// A fault may hide a member that the options pick.
    fn picks(&self, file: &Path, member: &Member, edit: &mut Edit) -> bool {
        let full_name = member.place.name_in(file);
        let is_named = |wanted: &&String| member.place.names.contains(wanted) || full_name.as_os_str() == &***wanted;
        edit.found_members.extend(self.member.iter().filter(is_named).cloned());
        let is_wanted = self.member.is_empty() || self.member.iter().any(|wanted| is_named(&wanted));
        let target = member.target().filter(|_| is_wanted);
        edit.found_targets.extend(target);
        member.bytes().is_none() || is_wanted && target.is_none_or(|target| self.target.picks(&target))
    }

    fn patch_member(&self, file: &Path, member: &Member, options: &Options, edit: &mut Edit) -> Result<(), Stop> {
        let (name, is_contained) = (member.place.name_in(file), !member.place.names.is_empty());
        let refuse = |why: &str| Err(ChangeError(format!("`{}` {why}", name.display())).into());
        let bytes = match &member.content {
            Content::Binary(bytes) => bytes.view().bytes(0, bytes.size(), "a member").map_err(ChangeError::from)?,
            Content::Source { .. } => return refuse("is assembly; edit its text"),
            Content::Fault(_) => Default::default(),
        };
        member.bytes().map_or(Ok(()), |_| Patch::admit(&bytes))?;
        let before = binary::load(file, member, options, Detail::Full);
        human::to_stderr(&before.diagnostics, &before.sources);
        let module = before.module.as_ref().ok_or(Stop::Reported)?;
        edit.found_kernels.extend(kernels::known(module, &self.kernel));
        let picked = selection::picked(module, &self.kernel);
        if picked.is_empty() && !self.kernel.is_empty() {
            return Ok(());
        }
        let patched = match module.target.os {
            Os::Pal => self.patch_pal(&bytes, module, &picked)?,
            Os::Hsa if is_contained && !self.concerns(module)? => return Ok(()),
            Os::Hsa => self.patch_hsa(&bytes, module, &picked, &name)?,
        };
        if member.place.is_compressed {
            return refuse("is compressed, so it cannot be changed where it lies; `amdhsa extract` takes it out");
        }
        let after = binary::review(&name, &bytes, &patched, options);
        human::to_stderr(after.diagnostics.iter().filter(|it| it.severity > Severity::Note), &after.sources);
        let changed = after.module.as_ref().filter(|_| !after.has_errors()).ok_or(Stop::Reported)?;
        if is_contained && patched.len() != bytes.len() {
            return refuse(
                "has no room for its metadata to grow; patch what `amdhsa extract` takes out, and bundle that again",
            );
        }
        let differences = super::diff::render(&diff(&[("", module)], &[("", changed)], &Scope::RESOURCES));
        if is_contained && !differences.is_empty() {
            edit.report += &format!("in {}:\n", human::printable(&name.to_string_lossy()));
        }
        edit.report += &differences;
        let start = member.bytes().map_or(0, |bytes| bytes.range().start as usize);
        edit.file.splice(start..start + bytes.len(), patched);
        edit.patched += 1;
        Ok(())
    }

    /// Whether a member has any kernel that the changes are for. A library has one for each translation unit.
    fn concerns(&self, member: &Module) -> Result<bool, Stop> {
        let Some(path) = self.from.as_ref().filter(|_| !member.kernels.is_empty()) else {
            return Ok(!member.kernels.is_empty());
        };
        let names: FxHashSet<&str> = member.kernels.iter().map(|kernel| &*kernel.name).collect();
        let (analysis, _) = self.analyze_source(path, member)?;
        // A source that cannot be read has its errors reported for the first member.
        Ok(analysis.module.filter(|source| !source.kernels.is_empty()).is_none_or(|source| {
            source.target.has_id_of(&member.target) && source.kernels.iter().any(|it| names.contains(&*it.name))
        }))
    }

    fn patch_hsa(&self, bytes: &[u8], module: &Module, picked: &[String], name: &Path) -> Result<Vec<u8>, Stop> {
        if self.pal_version.is_some() {
            return Err(Failure("`--pal-version` converts PAL metadata, and this is an HSA code object".into()).into());
        }
        require_descriptors(module, picked, name)?;
        let picks = |kernel: &str| picked.is_empty() || picked.iter().any(|name| name == kernel);
        let mut patch = Patch::new(bytes, module);
        match &self.from {
            Some(path) => {
                let source = self.read_source(path, module)?;
                require_descriptors(&source, picked, path)?;
                patch.take_from(&source, picks)?
            }
            None => {
                let changes = self.changes();
                let mut chosen = (0..).zip(&module.kernels).filter(|(_, kernel)| picks(&kernel.name));
                chosen.try_for_each(|(index, _)| patch.set(index, &changes))?
            }
        }
        Ok(patch.finish().map_err(ChangeError::from)?)
    }

    fn patch_pal(&self, bytes: &[u8], module: &Module, picked: &[String]) -> Result<Vec<u8>, Stop> {
        let mut metadata = match &self.from {
            Some(_) if !picked.is_empty() => {
                let why = "`--from` replaces all of the PAL metadata, so `--kernel` cannot go with it";
                return Err(Failure(why.into()).into());
            }
            Some(path) => {
                let source = self.read_source(path, module)?;
                source.pal.ok_or_else(|| ChangeError(format!("`{}` has no PAL metadata", path.display())))?
            }
            None => object::changed_pal(module, &self.changes(), picked)?,
        };
        if let Some(version) = self.pal_version {
            metadata = metadata.convert(version, module.target).map_err(|error| ChangeError(error.to_string()))?;
        }
        Ok(object::with_pal(bytes, module, &metadata)?)
    }

    fn changes(&self) -> Vec<Change> {
        [&self.set[..], &self.further].concat()
    }

    /// The source of `--from`, read for the object's target unless the options give another.
    fn analyze_source(&self, path: &Path, object: &Module) -> Result<(Analysis, Options), Stop> {
        let (name, text) = self.from_text.get().cloned().map_or_else(|| files::read(path), Ok)?;
        self.from_text.get_or_init(|| (name.clone(), text.clone()));
        if is_refused_as_source(&name, &text) {
            return Err(Stop::Reported);
        }
        let mut options = self.source.options(path, &Configs::default())?;
        options.version = options.version.or(Some(object.version.max(CodeObjectVersion::V4)));
        let as_given = options.clone();
        if options.target.is_none() {
            options.set_target(object.target);
        }
        let mut analysis = analyze(name.clone(), text.clone(), &options, &Disk);
        // The source names another target, so its errors for the object's would only mislead.
        if analysis.diagnostics.iter().any(|it| it.rule == Fault::Target.name()) {
            analysis = analyze(name, text, &as_given, &Disk);
        }
        Ok((analysis, options))
    }

    fn read_source(&self, path: &Path, object: &Module) -> Result<Module, Stop> {
        let (analysis, options) = self.analyze_source(path, object)?;
        if let Some(source) = analysis.module.as_ref().filter(|it| !it.target.has_id_of(&object.target)) {
            let why = format!("the source is for `{}`, but the code object for `{}`", source.target, object.target);
            return Err(ChangeError(why).into());
        }
        // Warnings wait for the result, in which the object's own metadata fills what the source leaves out.
        human::to_stderr(analysis.diagnostics.iter().filter(|it| it.severity == Severity::Error), &analysis.sources);
        let is_sound = !analysis.has_errors();
        let source = analysis.module.filter(|_| is_sound).ok_or(Stop::Reported)?;
        outputs::refuse_overwriting(
            &[self.output.as_ref().unwrap_or(&self.file)],
            analysis.sources.files().map(File::path).chain(options.config_file.as_deref()),
        )?;
        Ok(source)
    }
}

/// An entry of the metadata can be picked too, but only a kernel with a descriptor can be patched.
fn require_descriptors(module: &Module, picked: &[String], path: &Path) -> Result<(), Stop> {
    kernels::require(picked, &module.kernels.iter().map(|kernel| kernel.name.clone()).collect::<Vec<_>>())?;
    match module.kernels[..] {
        [] => Err(ChangeError(format!("`{}` has no kernel descriptor", path.display())).into()),
        _ => Ok(()),
    }
}
