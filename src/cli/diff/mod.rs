//! `amdhsa diff`

mod pairs;

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use rustc_hash::FxHashSet;

use super::discover::Candidate;
use super::input::TargetChoice;
use super::kernels::KernelChoice;
use super::parts::{self, Content, Part};
use super::source_args::SourceArguments;
use super::{Failure, Outcome, Verdict, batch, discover, human, outputs};
use crate::analyze::Analysis;
use crate::config::Configs;
use crate::diff::{self, Difference, Scope};
use crate::object::Detail;
use crate::output::json;
use crate::recognize;
use crate::spec::target::Target;
use pairs::Pair;

#[derive(Args)]
#[command(after_help = "The exit status is 1 if there is a difference.")]
pub struct Arguments {
    /// A source, a code object, a file that holds code objects, or a directory
    old: PathBuf,
    /// Another
    new: PathBuf,
    /// What to print
    #[arg(long, default_value = "human")]
    format: Format,
    /// Compare the instructions of kernels and functions too
    #[arg(long)]
    code: bool,
    #[command(flatten)]
    kernel: KernelChoice,
    #[command(flatten)]
    target: TargetChoice,
    #[command(flatten)]
    source: SourceArguments,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A line for each difference
    Human,
    /// One array, `[]` when there is none
    Json,
}

/// What one pair of files gives.
#[derive(Default)]
struct Comparison {
    differences: Vec<Difference>,
    messages: Vec<u8>,
    has_errors: bool,
    targets: Vec<Target>,
    /// What `--kernel` is held against.
    known: Vec<String>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (configs, colour) = (Configs::default(), human::wants_colour(&std::io::stderr()));
    let pairs = pairs::pairs([&arguments.old, &arguments.new], &configs)?;
    let (mut all, mut failures) = (Comparison::default(), Vec::new());
    for outcome in batch::map(&pairs, |pair| arguments.compare(pair, &configs, colour)) {
        let Ok(one) = outcome.map_err(|failure| failures.push(failure)) else { continue };
        _ = std::io::stderr().write_all(&one.messages);
        all.has_errors |= one.has_errors;
        all.differences.extend(one.differences);
        all.targets.extend(one.targets);
        arguments.kernel.learn(&mut all.known, one.known);
    }
    let is_complete = !all.has_errors && failures.is_empty();
    if is_complete && all.targets.is_empty() {
        let [old, new] = [&arguments.old, &arguments.new].map(|path| path.display());
        return Err(Failure(format!("there is no code object or AMDGPU source in `{old}` or `{new}`")));
    }
    if is_complete {
        arguments.target.require_among(&all.targets)?;
        arguments.kernel.require(&all.known)?;
    }
    if is_complete || !all.differences.is_empty() {
        outputs::print(&match arguments.format {
            Format::Human => render(&all.differences).into(),
            Format::Json => json::pretty(&all.differences),
        })?;
    }
    Failure::end_with(discover::distinct(failures))?;
    Ok(if is_complete && all.differences.is_empty() { Verdict::Done } else { Verdict::InputHasErrors })
}

impl Arguments {
    fn compare(&self, pair: &Pair, configs: &Configs, colour: bool) -> Outcome<Comparison> {
        let [old, new] =
            pair.files.each_ref().map(|file| file.as_ref().map_or(Ok(Vec::new()), |it| self.load(it, configs)));
        let (sides, mut comparison) = ([old?, new?], Comparison::default());
        for analysis in sides.iter().flatten() {
            comparison.messages.extend(human::render(&analysis.diagnostics, &analysis.sources, colour));
            comparison.has_errors |= analysis.has_errors();
            comparison.targets.extend(analysis.module.as_ref().map(|module| module.target));
        }
        comparison.targets.dedup();
        if comparison.has_errors {
            return Ok(comparison);
        }
        let names = sides
            .each_ref()
            .map(|side| side.iter().map(|it| it.sources.root().path().to_string_lossy()).collect::<Vec<_>>());
        let [old, new] = [0, 1].map(|side| {
            let members =
                sides[side].iter().zip(&names[side]).filter_map(|(it, name)| Some((&**name, it.module.as_ref()?)));
            members.filter(|(_, module)| self.target.picks(&module.target)).collect::<Vec<_>>()
        });
        let mut picked = FxHashSet::default();
        for (_, module) in old.iter().chain(&new) {
            let own = self.kernel.pick(module);
            picked.extend(own.names.into_iter().flatten());
            self.kernel.learn(&mut comparison.known, own.known);
        }
        let scope =
            Scope { with_code: self.code, has_kernel: &|name| !self.kernel.is_given() || picked.contains(name) };
        comparison.differences = match &pair.name {
            Some(_) if self.kernel.is_given() && picked.is_empty() => Vec::new(),
            Some(_) if old.is_empty() != new.is_empty() => vec![Difference::presence("file", new.is_empty())],
            _ => diff::diff(&old, &new, &scope),
        };
        let file = pair.name.as_ref().map(|name| name.to_string_lossy().into_owned());
        comparison.differences.iter_mut().for_each(|difference| difference.file.clone_from(&file));
        Ok(comparison)
    }

    /// Of what a search has found, only that for AMD GPUs is kept.
    fn load(&self, file: &Candidate, configs: &Configs) -> Outcome<Vec<Analysis>> {
        let (mut analyses, options) = (Vec::new(), self.source.options(&file.path, configs)?);
        parts::split(file, self.source.limits(), &mut |part| {
            let load = |part: Part| match &part.content {
                Content::Source(text) if file.was_found => recognize::may_be_amdgpu(text)
                    .then(|| part.load(&options, Detail::Full))
                    .filter(recognize::stands_alone),
                _ => Some(part.load(&options, Detail::Full)),
            };
            analyses.extend(part.map(load).transpose());
        });
        analyses.into_iter().collect()
    }
}

pub fn render(differences: &[Difference]) -> String {
    diff::lines(differences).iter().map(|line| human::printable(line) + "\n").collect()
}
