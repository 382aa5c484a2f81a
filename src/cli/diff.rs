//! `amdhsa diff`

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::input::{Input, TargetChoice};
use super::source_args::SourceArguments;
use super::{Outcome, Verdict, human, kernels, outputs};
use crate::analyze::Analysis;
use crate::config::Configs;
use crate::module::Module;
use crate::object::Detail;
use crate::output::diff::{self, Difference};
use crate::output::json;
use crate::selection;

#[derive(Args)]
#[command(after_help = "The exit status is 1 if there is a difference.")]
pub struct Arguments {
    /// A source, code object or bundle
    old: PathBuf,
    /// Another
    new: PathBuf,
    /// What to print
    #[arg(long, default_value = "human")]
    format: Format,
    /// Compare only this kernel
    #[arg(long, value_name = "NAME")]
    kernel: Vec<String>,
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

pub fn run(arguments: &Arguments) -> Outcome {
    let configs = Configs::default();
    let load = |path| Ok(Input::open(path)?.load(&arguments.source.options(path, &configs)?, Detail::Full));
    let sides = [load(&arguments.old)?, load(&arguments.new)?];
    sides.iter().flatten().for_each(|analysis| human::to_stderr(&analysis.diagnostics, &analysis.sources));
    if sides.iter().flatten().any(Analysis::has_errors) {
        return Ok(Verdict::InputHasErrors);
    }
    let [mut old, mut new]: [Vec<&Module>; 2] =
        sides.each_ref().map(|side| side.iter().flat_map(|it| &it.module).collect());
    arguments.target.require_among(&old.iter().chain(&new).map(|module| module.target).collect::<Vec<_>>())?;
    [&mut old, &mut new].into_iter().for_each(|side| side.retain(|module| arguments.target.picks(&module.target)));
    let (modules, wanted) = (|| old.iter().chain(&new), &arguments.kernel);
    kernels::require(wanted, &modules().flat_map(|module| kernels::known(module, wanted)).collect::<Vec<_>>())?;
    let mut differences = diff::diff(&old, &new);
    if !wanted.is_empty() {
        let picked: Vec<String> = modules().flat_map(|module| selection::picked(module, wanted)).collect();
        differences.retain(|difference| difference.kernel.as_ref().is_none_or(|name| picked.contains(name)));
    }
    outputs::print(&match arguments.format {
        Format::Human => render(&differences).into(),
        Format::Json => json::pretty(&differences),
    })?;
    Ok(if differences.is_empty() { Verdict::Done } else { Verdict::InputHasErrors })
}

pub fn render(differences: &[Difference]) -> String {
    diff::lines(differences).iter().map(|line| human::printable(line) + "\n").collect()
}
