//! `amdhsa inspect`

mod page;
mod printer;

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};
use terminal_size::{Width, terminal_size_of};

use super::input::TargetChoice;
use super::kernels::KernelChoice;
use super::source_args::SourceArguments;
use super::{Failure, Outcome, Verdict, discover, human, parts, progress};
use crate::config::Configs;
use crate::output::table::{Column, Layout};
use crate::recognize::has_source_extension;
use crate::spec::processor::MAX_WORKGROUP_SIZE;
use crate::spec::target::Target;
use crate::summary::Launch;
use page::{Page, Pager};
use printer::Printer;

#[derive(Args)]
pub struct Arguments {
    /// Sources, code objects, bundles, host programs, raw descriptors and notes, or directories of binaries; - is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// What to print
    #[arg(long, default_value = "table")]
    format: Format,
    #[command(flatten)]
    kernel: KernelChoice,
    /// Put the kernels with the most of this first, or those with the lowest occupancy, or go by name
    #[arg(long, value_name = "COLUMN")]
    sort: Option<Column>,
    /// Show the symbols of C++ kernels as they are
    #[arg(long)]
    mangled: bool,
    /// Work occupancy out for a launch that adds so much LDS to each work-group
    #[arg(long, value_name = "BYTES", default_value_t = 0)]
    dynamic_lds: u32,
    /// Work occupancy out for so many work-items in a work-group [default: the required size, or else the largest]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_WORKGROUP_SIZE)))]
    workgroup_size: Option<u32>,
    #[command(flatten)]
    target: TargetChoice,
    #[command(flatten)]
    source: SourceArguments,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// A line for each kernel, or all about a single one
    Table,
    /// One entry for each code object
    Json,
    /// Directives and metadata that assemble to the same bytes
    Asm,
    /// Each instruction with its address, bytes, live registers and source line
    Listing,
    /// Each kernel's control-flow graph, for Graphviz
    Dot,
}

/// What is kept of the pages once they are printed.
#[derive(Default)]
struct Seen {
    has_errors: bool,
    /// Each once: those of all code objects, and those of the printed ones.
    found_targets: Vec<Target>,
    shown_targets: Vec<Target>,
    /// What `--kernel` is held against.
    known: Vec<String>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let configs = Configs::default();
    let (mut candidates, mut failures) = discover::candidates(&arguments.paths, &configs);
    candidates.retain(|candidate| !candidate.was_found || !has_source_extension(&candidate.path));
    let layout = Layout::new(width(), arguments.sort, !arguments.mangled);
    let colour = human::wants_colour(&std::io::stderr());
    let pager = Pager { arguments, configs: &configs, layout: &layout, colour, is_only_file: candidates.len() == 1 };
    let (mut printer, mut seen) = (Printer::new(arguments, &layout), Seen::default());
    parts::map(
        &candidates,
        arguments.source.limits(),
        |part| pager.page(part),
        |page| match page {
            Ok(mut page) => {
                seen.add(&mut page, &arguments.kernel);
                printer.print(page);
            }
            Err(failure) => failures.push(failure),
        },
    );
    seen.has_errors |= !failures.is_empty();
    let is_found = if seen.has_errors { Ok(()) } else { seen.require(arguments) };
    printer.finish(is_found.is_ok())?;
    is_found?;
    Failure::end_with(discover::distinct(failures))?;
    Ok(if seen.has_errors { Verdict::InputHasErrors } else { Verdict::Done })
}

/// That of the terminal, unless `COLUMNS` says otherwise. A file or a pipe has none.
fn width() -> Option<usize> {
    let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || terminal_size_of(std::io::stdout()).map(|(Width(columns), _)| columns.into());
    stated.or_else(measured).filter(|&columns| columns > 0)
}

impl Arguments {
    fn launch(&self) -> Launch {
        Launch { dynamic_lds: self.dynamic_lds, workgroup_size: self.workgroup_size }
    }
}

impl Seen {
    fn add(&mut self, page: &mut Page, choice: &KernelChoice) {
        let add = |targets: &mut Vec<Target>, target: Option<Target>| {
            let is_new = |target: &Target| !targets.iter().any(|known| known.has_id_of(target));
            target.filter(is_new).inspect(|&target| targets.push(target));
        };
        self.has_errors |= page.has_errors;
        add(&mut self.found_targets, page.target);
        add(&mut self.shown_targets, page.target.filter(|_| page.body.is_some()));
        choice.learn(&mut self.known, std::mem::take(&mut page.known));
    }

    /// Fails if an option has picked nothing.
    fn require(&self, arguments: &Arguments) -> Outcome<()> {
        let warn = |text| _ = writeln!(progress::clear(), "warning: {text}");
        arguments.target.require_among(&self.found_targets)?;
        if self.found_targets.is_empty() {
            warn("no code object was found; a search passes over sources, and hidden and ignored files");
        }
        if arguments.format == Format::Asm && self.shown_targets.len() > 1 {
            warn("listings for several targets do not assemble as one file; `--target` picks one");
        }
        arguments.kernel.require(&self.known)
    }
}
