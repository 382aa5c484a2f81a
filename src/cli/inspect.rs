//! `amdhsa inspect`

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::human::{self, printable};
use super::input::TargetChoice;
use super::parts::{self, Part};
use super::source_args::SourceArguments;
use super::{Failure, Outcome, Verdict, discover, kernels, outputs};
use crate::config::Configs;
use crate::diagnostic::quoted;
use crate::module::Module;
use crate::object::Detail;
use crate::options::Options;
use crate::output::details::details;
use crate::output::json::{KernelJson, ModuleJson};
use crate::output::listing::listing;
use crate::output::pressure::{self, RegistersJson};
use crate::output::profile::Profiles;
use crate::output::summary::{Summary, summaries};
use crate::output::{code_listing, dot, pal, table};
use crate::recognize::has_source_extension;
use crate::selection;
use crate::spec::target::{Os, Target};

#[derive(Args)]
pub struct Arguments {
    /// Sources, code objects, bundles, host programs, raw descriptors and notes, or directories of code objects; - is standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// What to print
    #[arg(long, default_value = "table")]
    format: Format,
    /// Show only this kernel, in full
    #[arg(long, value_name = "NAME")]
    kernel: Vec<String>,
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

/// What one path gives.
#[derive(Default)]
struct Page {
    /// One for each code object.
    parts: Vec<String>,
    is_table: bool,
    messages: Vec<u8>,
    has_errors: bool,
    /// The names that `--kernel` can pick.
    names: Vec<String>,
    /// Those of all code objects, and those of the parts.
    found_targets: Vec<Target>,
    shown_targets: Vec<Target>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (configs, colour) = (Configs::default(), human::wants_colour(&std::io::stderr()));
    let (mut candidates, mut failures) = discover::candidates(&arguments.paths, &configs);
    candidates.retain(|candidate| !candidate.was_found || !has_source_extension(&candidate.path));
    let mut pages = Vec::new();
    let work = |part| arguments.page(part, candidates.len() == 1, &configs, colour);
    parts::map(&candidates, arguments.source.limits(), work, |outcome| {
        outcome.map(|page| pages.push(page)).unwrap_or_else(|failure| failures.push(failure));
    });
    pages.iter().for_each(|page| _ = std::io::stderr().write_all(&page.messages));
    let has_errors = !failures.is_empty() || pages.iter().any(|page| page.has_errors);
    if !has_errors {
        let found: Vec<Target> = pages.iter().flat_map(|page| &page.found_targets).copied().collect();
        arguments.target.require_among(&found)?;
        if found.is_empty() {
            _ = writeln!(
                std::io::stderr(),
                "warning: no code object was found; a search passes over sources, and hidden and ignored files"
            );
        }
    }
    let shown: Vec<&Target> = pages.iter().flat_map(|page| &page.shown_targets).collect();
    if arguments.format == Format::Asm && shown.iter().any(|target| !target.has_id_of(shown[0])) {
        _ = writeln!(
            std::io::stderr(),
            "warning: listings for several targets do not assemble as one file; `--target` picks one"
        );
    }
    if !has_errors {
        kernels::require(&arguments.kernel, &pages.iter().flat_map(|page| page.names.clone()).collect::<Vec<_>>())?;
    }
    let parts: Vec<&str> = pages.iter().flat_map(|page| &page.parts).map(String::as_str).collect();
    let text = match arguments.format {
        Format::Json => {
            // A part may take hundreds of megabytes, so it is copied only once.
            let items = parts.iter().flat_map(|part| [", ", part.trim_end()]).skip(1);
            ["["].into_iter().chain(items).chain(["]\n"]).collect::<Vec<_>>().concat()
        }
        _ if pages.iter().any(|page| page.is_table) => format!("{}\n{}", table::HEADER, parts.concat()),
        _ => parts.join("\n"),
    };
    outputs::print(text.as_bytes())?;
    Failure::end_with(discover::distinct(failures))?;
    Ok(if has_errors { Verdict::InputHasErrors } else { Verdict::Done })
}

impl Arguments {
    fn page(&self, part: Part, is_only_file: bool, configs: &Configs, colour: bool) -> Outcome<Page> {
        let is_alone = is_only_file && part.is_only;
        let may_be_table = self.format == Format::Table && self.kernel.is_empty();
        let detail = if may_be_table && !is_alone { Detail::Summary } else { Detail::Full };
        // A code object says all about itself, so no configuration is looked for.
        let options = match part.is_plain_code_object() {
            true => Options::default(),
            false => self.source.options(&part.candidate.path, configs)?,
        };
        let (analyses, mut page) = ([part.load(&options, detail)], Page::default());
        for analysis in &analyses {
            let Some(module) = analysis.module.as_ref().filter(|_| !analysis.has_errors()) else {
                page.messages.extend(human::render(&analysis.diagnostics, &analysis.sources, colour));
                page.has_errors = true;
                continue;
            };
            page.found_targets.push(module.target);
            if !self.target.picks(&module.target) {
                continue;
            }
            page.names.extend(kernels::known(module, &self.kernel));
            let (mut kernels, picked) = (summaries(module), selection::picked(module, &self.kernel));
            if !self.kernel.is_empty() {
                if picked.is_empty() {
                    continue;
                }
                kernels.retain(|kernel| picked.iter().any(|name| name == kernel.name));
            }
            let is_pal = module.target.os == Os::Pal;
            page.is_table = may_be_table && !(is_alone && (is_pal || kernels.len() == 1));
            let file = analysis.sources.root().path().to_string_lossy();
            let profiles = Profiles::new(module, &analysis.sources);
            let part = match self.format {
                Format::Table if is_pal => as_pal_text(&file, module, &picked, page.is_table),
                Format::Table => as_text(&file, module, &kernels, &profiles, page.is_table),
                Format::Json => as_json(&file, module, &kernels, &profiles, &picked),
                Format::Listing | Format::Dot => self.code(&file, module, &kernels, &profiles, &mut page.messages),
                Format::Asm => {
                    let listing = listing(module, &kernels, !self.kernel.is_empty());
                    for loss in listing.losses {
                        _ = writeln!(page.messages, "warning: {}", printable(&format!("{file}: {loss}")));
                    }
                    format!("// {}\n{}", printable(&file), listing.text)
                }
            };
            page.parts.push(part);
            page.shown_targets.push(module.target);
        }
        Ok(page)
    }

    fn code(
        &self,
        file: &str,
        module: &Module,
        kernels: &[Summary],
        profiles: &Profiles,
        messages: &mut Vec<u8>,
    ) -> String {
        let mut warn = |text: &str| _ = writeln!(messages, "warning: {}", printable(&format!("{file}: {text}")));
        if kernels.is_empty() {
            warn("there is no HSA kernel to show");
        }
        let mut parts = Vec::new();
        for &Summary { name, .. } in kernels {
            let Some(profile) = profiles.of(name) else {
                warn(&format!("{} has no code here that can be decoded", quoted(name)));
                continue;
            };
            let title = format!("{name} in {file} ({})", module.target.processor.name);
            let lines = if self.format == Format::Dot { dot::lines } else { code_listing::lines };
            parts.push(printable_lines(&lines(&title, &profile)));
        }
        parts.join("\n")
    }
}

fn as_text(file: &str, module: &Module, kernels: &[Summary], profiles: &Profiles, is_table: bool) -> String {
    let mut lines = vec![format!("{file}: {}, code object version {}", module.target, module.version)];
    for kernel in kernels {
        match is_table {
            true => lines.push(table::row(kernel)),
            false => {
                let registers = profiles.of(kernel.name).and_then(|profile| pressure::lines(&profile, kernel));
                lines.push(String::new());
                lines.extend(details(kernel, registers.unwrap_or_default()));
            }
        }
    }
    printable_lines(&lines)
}

fn printable_lines(lines: &[String]) -> String {
    lines.iter().map(|line| printable(line) + "\n").collect()
}

fn as_pal_text(file: &str, module: &Module, picked: &[String], is_table: bool) -> String {
    let version =
        module.pal.as_ref().map_or("no PAL metadata".to_owned(), |it| format!("PAL metadata {}", it.version_text()));
    let body = module.pal.iter().flat_map(|metadata| pal::lines(metadata, module.target, picked, is_table));
    std::iter::once(format!("{file}: {}, {version}", module.target))
        .chain(body)
        .map(|line| printable(&line) + "\n")
        .collect()
}

fn as_json(file: &str, module: &Module, kernels: &[Summary], profiles: &Profiles, picked: &[String]) -> String {
    let kernels = kernels.iter().filter_map(|kernel| {
        let (descriptor, settings) = kernel.packed.as_ref()?;
        let mut json = KernelJson::new(kernel.name, settings, descriptor);
        (json.occupancy, json.code_size) = (kernel.occupancy(), kernel.code_size);
        json.registers = profiles.of(kernel.name).and_then(|profile| RegistersJson::new(&profile, kernel));
        Some(json)
    });
    let mut json = ModuleJson::new(module, kernels, picked);
    json.file = Some(file.to_owned());
    String::from_utf8(json.text()).expect("JSON is UTF-8")
}
