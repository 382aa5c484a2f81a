//! What `inspect` shows of one source or code object. Pages are made in parallel.

use std::io::Write;

use super::{Arguments, Format};
use crate::analyze::Analysis;
use crate::cli::Outcome;
use crate::cli::human::{self, printable};
use crate::cli::kernels::Picked;
use crate::cli::parts::Part;
use crate::config::Configs;
use crate::diagnostic::quoted;
use crate::module::Module;
use crate::object::Detail;
use crate::options::Options;
use crate::output::details::details;
use crate::output::listing::listing;
use crate::output::pressure::{self, RegistersJson};
use crate::output::profile::Profiles;
use crate::output::table::{Layout, Row};
use crate::output::{code_listing, dot, pal};
use crate::spec::target::{Os, Target};
use crate::summary::{Summary, summaries};

#[derive(Default)]
pub struct Page {
    /// `None` if it has errors, or if an option leaves it out.
    pub body: Option<Body>,
    pub messages: Vec<u8>,
    pub has_errors: bool,
    pub target: Option<Target>,
    pub known: Vec<String>,
}

pub enum Body {
    /// A part of the table.
    Rows {
        file: String,
        heading: String,
        rows: Vec<Row>,
    },
    Text(String),
    /// The text is several times as large as the module, so it is written straight from that.
    Json {
        analysis: Box<Analysis>,
        picked: Picked,
        registers: Vec<Option<RegistersJson>>,
    },
}

pub struct Pager<'a> {
    pub arguments: &'a Arguments,
    pub configs: &'a Configs,
    pub layout: &'a Layout,
    pub colour: bool,
    pub is_only_file: bool,
}

impl Arguments {
    /// The kernels that are shown, in their order.
    pub(super) fn kernels<'a>(&self, module: &'a Module, picked: &Picked) -> Vec<Summary<'a>> {
        let mut kernels = summaries(module);
        kernels.retain(|kernel| picked.has(kernel.name));
        kernels.iter_mut().for_each(|kernel| kernel.launch = self.launch());
        if let Some(column) = self.sort {
            kernels.sort_by_cached_key(|kernel| Row::new(kernel).rank(column, !self.mangled));
        }
        kernels
    }
}

impl Pager<'_> {
    pub fn page(&self, part: Part) -> Outcome<Page> {
        let arguments = self.arguments;
        let is_alone = self.is_only_file && part.is_only;
        let may_be_table = arguments.format == Format::Table && !arguments.kernel.has_only_names();
        let detail = if may_be_table && !is_alone { Detail::Summary } else { Detail::Full };
        // A code object says all about itself, so no configuration is looked for.
        let options = match part.is_plain_code_object() {
            true => Options::default(),
            false => arguments.source.options(&part.candidate.path, self.configs)?,
        };
        let analysis = part.load(&options, detail);
        let Some(module) = analysis.module.as_ref().filter(|_| !analysis.has_errors()) else {
            let messages = human::render(&analysis.diagnostics, &analysis.sources, self.colour);
            return Ok(Page { messages, has_errors: true, ..Page::default() });
        };
        let mut page = Page { target: Some(module.target), ..Page::default() };
        if !arguments.target.picks(&module.target) {
            return Ok(page);
        }
        let mut picked = arguments.kernel.pick(module);
        page.known = std::mem::take(&mut picked.known);
        if picked.is_empty() {
            return Ok(page);
        }
        let file = analysis.sources.root().path().to_string_lossy().into_owned();
        let (kernels, profiles) = (arguments.kernels(module, &picked), Profiles::new(module, &analysis.sources));
        let is_table = may_be_table && !(is_alone && (module.target.os == Os::Pal || kernels.len() == 1));
        let mut warnings: Vec<_> = launch_warning(&kernels).into_iter().collect();
        let body = match arguments.format {
            Format::Table if is_table => self.rows(&file, module, &kernels, &picked),
            Format::Table => Body::Text(self.in_full(&file, module, &kernels, &profiles, &picked)),
            Format::Listing | Format::Dot => Body::Text(self.code(&file, module, &kernels, &profiles, &mut warnings)),
            Format::Asm => {
                let listing = listing(module, &kernels, arguments.kernel.is_given());
                warnings.extend(listing.losses);
                Body::Text(format!("// {}\n{}", printable(&file), listing.text))
            }
            Format::Json => {
                let registers = |kernel: &Summary| RegistersJson::new(&profiles.of(kernel.name)?, kernel);
                let registers = kernels.iter().map(registers).collect();
                Body::Json { analysis: Box::new(analysis), picked, registers }
            }
        };
        for warning in warnings {
            _ = writeln!(page.messages, "warning: {}", printable(&format!("{file}: {warning}")));
        }
        Ok(Page { body: Some(body), ..page })
    }

    fn rows(&self, file: &str, module: &Module, kernels: &[Summary], picked: &Picked) -> Body {
        let shaders = module.pal.iter().flat_map(|metadata| pal::rows(metadata, module.target, picked.listed()));
        let rows = match module.target.os {
            Os::Pal => shaders.collect(),
            Os::Hsa => kernels.iter().map(Row::new).collect(),
        };
        Body::Rows { file: file.to_owned(), heading: heading(file, module), rows }
    }

    fn in_full(
        &self,
        file: &str,
        module: &Module,
        kernels: &[Summary],
        profiles: &Profiles,
        picked: &Picked,
    ) -> String {
        let mut lines = vec![heading(file, module)];
        if let Some(metadata) = module.pal.as_ref().filter(|_| module.target.os == Os::Pal) {
            lines.extend([String::new(), self.layout.header()]);
            lines.extend(
                pal::rows(metadata, module.target, picked.listed()).iter().map(|row| self.layout.line(row, None)),
            );
            lines.extend(pal::lines(metadata, module.target, picked.listed()));
        }
        for kernel in kernels {
            let registers = profiles.of(kernel.name).and_then(|profile| pressure::lines(&profile, kernel));
            lines.push(String::new());
            lines.extend(details(kernel, registers.unwrap_or_default()));
        }
        printable_lines(&lines)
    }

    fn code(
        &self,
        file: &str,
        module: &Module,
        kernels: &[Summary],
        profiles: &Profiles,
        warnings: &mut Vec<String>,
    ) -> String {
        if kernels.is_empty() {
            warnings.push("there is no HSA kernel to show".to_owned());
        }
        let mut parts = Vec::new();
        for &Summary { name, .. } in kernels {
            let Some(profile) = profiles.of(name) else {
                warnings.push(format!("{} has no code here that can be decoded", quoted(name)));
                continue;
            };
            let title = format!("{name} in {file} ({})", module.target.processor.name);
            let lines = if self.arguments.format == Format::Dot { dot::lines } else { code_listing::lines };
            parts.push(printable_lines(&lines(&title, &profile)));
        }
        parts.join("\n")
    }
}

fn heading(file: &str, module: &Module) -> String {
    let version = match (module.target.os, &module.pal) {
        (Os::Hsa, _) => format!("code object version {}", module.version),
        (Os::Pal, Some(metadata)) => format!("PAL metadata {}", metadata.version_text()),
        (Os::Pal, None) => "no PAL metadata".to_owned(),
    };
    format!("{file}: {}, {version}", module.target)
}

/// One warning stands for all the kernels of a code object that cannot be launched as the options say.
fn launch_warning(kernels: &[Summary]) -> Option<String> {
    let mut obstacles = kernels.iter().filter_map(|kernel| Some((kernel.name, kernel.launch_obstacle()?)));
    let (name, obstacle) = obstacles.next()?;
    let others = Some(obstacles.count()).filter(|&count| count > 0);
    let others = others.map_or_default(|count| format!("; {count} more cannot either"));
    Some(format!("{} cannot be launched like this: {obstacle}{others}", quoted(name)))
}

fn printable_lines(lines: &[String]) -> String {
    lines.iter().map(|line| printable(line) + "\n").collect()
}
