//! `amdhsa disassemble`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use super::human::{self, printable};
use super::input::{Input, TargetChoice};
use super::kernels::{KernelChoice, Picked};
use super::source_args::LimitArguments;
use super::{Failure, Outcome, Verdict, files, outputs};
use crate::analyze::Analysis;
use crate::binary;
use crate::diagnostic::list;
use crate::disassemble::Source;
use crate::module::Module;
use crate::object::{self, Detail, IfNone};
use crate::options::Options;
use crate::spec::target::Target;

/// The rest of the warnings are only comments in the text.
const MOST_WARNINGS: usize = 20;
const MOST_LISTED: usize = 4;

#[derive(Args)]
pub struct Arguments {
    /// A code object, or a bundle or host program in which --target and --kernel leave one; - is standard input
    file: PathBuf,
    #[command(flatten)]
    kernel: KernelChoice,
    #[command(flatten)]
    target: TargetChoice,
    /// Write the source to this file
    #[arg(short, long, value_name = "PATH", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    limits: LimitArguments,
}

/// What the options leave of a file's code objects. Only the first is kept.
#[derive(Default)]
struct Found {
    first: Option<(Module, Picked)>,
    names: Vec<String>,
    targets: Vec<Target>,
    /// What `--kernel` is held against.
    known: Vec<String>,
    has_errors: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (file, bytes) = match Input::open(&arguments.file)? {
        Input::Binary(file, bytes) => (file, bytes),
        Input::Source(file, _) => {
            Failure(format!("`{}` is text, not a code object; `amdhsa assemble` builds one", file.display())).report();
            return Ok(Verdict::InputHasErrors);
        }
    };
    outputs::refuse_overwriting(&[&arguments.output], [&*file])?;
    let (options, mut found) = (Options::default(), Found::default());
    object::members(bytes, arguments.limits.limits(), IfNone::Report, &mut |member| match member.target() {
        Some(target) if !arguments.target.picks(&target) => found.targets.push(target),
        _ => found.add(binary::load(&file, &member, &options, Detail::Full), arguments),
    });
    if found.has_errors {
        return Ok(Verdict::InputHasErrors);
    }
    arguments.target.require_among(&found.targets)?;
    arguments.kernel.require(&found.known)?;
    let (Some((module, picked)), [name]) = (&found.first, &found.names[..]) else { return Err(not_one(&found.names)) };
    let source = Source::new(module, picked.names.as_deref());
    report(name, &source.warnings);
    if files::is_standard_stream(&arguments.output) {
        let mut out = outputs::buffered();
        outputs::print_with(|| write!(out, "{source}").and_then(|()| out.flush()))?;
    } else {
        outputs::write_all(&[(arguments.output.clone(), source.to_string().into())])?;
    }
    Ok(Verdict::Done)
}

impl Found {
    fn add(&mut self, analysis: Analysis, arguments: &Arguments) {
        human::to_stderr(&analysis.diagnostics, &analysis.sources);
        self.has_errors |= analysis.has_errors();
        self.targets.extend(analysis.module.as_ref().map(|module| module.target));
        let Some(module) = analysis.module.filter(|module| arguments.target.picks(&module.target)) else { return };
        let mut picked = arguments.kernel.pick(&module);
        arguments.kernel.learn(&mut self.known, std::mem::take(&mut picked.known));
        if !picked.is_empty() {
            self.names.push(analysis.sources.root().path().to_string_lossy().into_owned());
            self.first.get_or_insert((module, picked));
        }
    }
}

fn not_one(names: &[String]) -> Failure {
    let more = names.len().checked_sub(MOST_LISTED).filter(|&more| more > 0).map(|more| format!("{more} more"));
    let listed = names.iter().take(MOST_LISTED).map(|name| format!("`{name}`")).chain(more);
    Failure(format!(
        "one source holds one code object, and here are {}: {}; pick one with `--target` or `--kernel`, or write them \
         out with `amdhsa extract`",
        names.len(),
        list(listed, "and"),
    ))
}

fn report(file: &str, warnings: &[String]) {
    let more = warnings.len().checked_sub(MOST_WARNINGS).filter(|&more| more > 0);
    let more = more.map(|more| format!("{more} more warnings are comments in the text"));
    for warning in warnings.iter().take(MOST_WARNINGS).chain(&more) {
        _ = writeln!(io::stderr(), "warning: {}", printable(&format!("{file}: {warning}")));
    }
}
