//! `amdhsa check`

mod baseline;
mod budgets;
mod fixing;
mod format;
mod sarif;
mod unified;

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use baseline::{Baseline, Survey};
use budgets::Coverage;
use clap::Args;
use fixing::Changes;
use format::Format;

use super::parts::{self, Content, Part};
use super::source_args::SourceArguments;
use super::{Failure, Outcome, Verdict, discover, files, human, outputs};
use crate::analyze::{Analysis, analyze};
use crate::binary;
use crate::config::{Configs, normalized};
use crate::diagnostic::Severity;
use crate::finding::Finding;
use crate::object::Member;
use crate::options::Options;
use crate::recognize;
use crate::source::Disk;

#[derive(Args)]
pub struct Arguments {
    /// Files and directories, or - for standard input
    #[arg(default_value = ".")]
    paths: Vec<PathBuf>,
    /// How findings are written
    #[arg(long, default_value = "human")]
    format: Format,
    /// Apply the fixes that change no output bytes
    #[arg(long)]
    fix: bool,
    /// With --fix or --diff, also those that change output bytes, a macro's body or an included file
    #[arg(long)]
    unsafe_fixes: bool,
    /// Print the fixes as a diff, and change nothing
    #[arg(long, conflicts_with = "format")]
    diff: bool,
    /// Report only the findings that FILE does not record. If it does not exist, record today's in it
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Record today's findings of the checked files in the baseline, in place of their old ones
    #[arg(long, requires = "baseline", conflicts_with_all = ["fix", "diff"])]
    update_baseline: bool,
    #[command(flatten)]
    source: SourceArguments,
}

/// What is kept of one file's analysis.
#[derive(Default)]
struct Checked {
    path: PathBuf,
    findings: Vec<Finding>,
    /// Counts the findings that are shown to people.
    cap: human::Cap,
    included: Vec<PathBuf>,
    /// How many modules a container held, and how many kernels the file has.
    members: usize,
    kernels: usize,
    /// Standard input and other pipes can be read only once.
    piped: Option<Vec<u8>>,
    /// Under a baseline, one for the source or for each code object.
    surveys: Vec<Survey>,
}

impl Checked {
    /// Adds the next member of the same file.
    fn absorb(&mut self, member: Self) {
        for mut finding in member.findings {
            if !self.cap.has_room(finding.rule, finding.severity) {
                finding.rendered = Vec::new();
            }
            self.findings.push(finding);
        }
        self.surveys.extend(member.surveys);
        self.members += member.members;
        self.kernels += member.kernels;
    }
}

struct Checker<'a> {
    arguments: &'a Arguments,
    configs: Configs,
    colour: bool,
    baseline: Option<Baseline>,
    coverage: Coverage,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let baseline = arguments.baseline.as_ref().map(|path| Baseline::open(path, arguments.update_baseline));
    let colour = human::wants_colour(&std::io::stdout());
    let checker = Checker {
        arguments,
        configs: Configs::default(),
        colour,
        baseline: baseline.transpose()?,
        coverage: Coverage::default(),
    };
    let (candidates, mut failures) = discover::candidates(&arguments.paths, &checker.configs);
    let mut checked: Vec<Checked> = Vec::new();
    let take = |outcome: Outcome<Option<Checked>>| match (outcome, checked.last_mut()) {
        (Ok(Some(member)), Some(file)) if member.path == file.path => file.absorb(member),
        (Ok(file), _) => checked.extend(file),
        (Err(failure), _) => failures.push(failure),
    };
    let opened = parts::map(&candidates, arguments.source.limits(), |part| checker.check(part), take);
    let (mut checked, mut failures) = (without_included(checked), discover::distinct(failures));
    let passed_over = opened.saturating_sub(checked.len() + failures.len());
    if checked.is_empty() && failures.is_empty() {
        failures.push(discover::nothing_found(&arguments.paths, candidates.len(), passed_over));
    }

    let changes =
        if arguments.fix || arguments.diff { checker.fix_all(&mut checked, &mut failures) } else { Changes::default() };
    drop_repeats(&mut checked);
    let findings = || checked.iter().flat_map(|file| &file.findings);
    let report = if arguments.diff { changes.diff } else { arguments.format.render(&checked) };
    match checked.iter().find_map(|file| file.piped.as_ref()).filter(|_| arguments.fix && !arguments.diff) {
        Some(fixed) => outputs::print(fixed).map(|()| _ = std::io::stderr().write_all(&report))?,
        None => outputs::print(&report)?,
    }
    if arguments.format.is_for_people() && (failures.is_empty() || !checked.is_empty()) {
        _ = writeln!(std::io::stderr(), "{}", format::summary(&checked, passed_over, changes.fixes, arguments.diff));
    }
    if let Some(baseline) = &checker.baseline {
        match baseline.finish(&checked, failures.is_empty() && !arguments.diff) {
            Ok(remark) => _ = writeln!(std::io::stderr(), "{}", human::printable(&remark)),
            Err(failure) => failures.push(failure),
        }
    }

    // Named files are a part of a project, which need not have a kernel for every budget.
    let has_idle_budget = candidates.iter().any(|candidate| candidate.was_found) && checker.coverage.report();

    Failure::end_with(discover::distinct(failures))?;
    Ok(if has_idle_budget || findings().any(|finding| finding.severity == Severity::Error) {
        Verdict::InputHasErrors
    } else {
        Verdict::Done
    })
}

/// An included file has been checked through the files that include it. Of files that include each other, all stay.
fn without_included(mut checked: Vec<Checked>) -> Vec<Checked> {
    let included_by = |files: &mut dyn Iterator<Item = &Checked>| {
        files.flat_map(|file| file.included.clone()).collect::<HashSet<_>>()
    };
    let included = included_by(&mut checked.iter());
    let covered = included_by(&mut checked.iter().filter(|file| !included.contains(&normalized(&file.path))));
    checked.retain(|file| !covered.contains(&normalized(&file.path)));
    checked
}

/// A mistake in an included file is found once for each file that includes it.
fn drop_repeats(checked: &mut [Checked]) {
    let mut seen = HashSet::new();
    for file in checked {
        file.findings.retain(|finding| {
            seen.insert((normalized(&finding.place.file), finding.place.within_file(), finding.message.clone()))
                || finding.left_out > 0
        });
    }
}

impl Checker<'_> {
    /// `name` is what the source or code object is called in findings.
    fn options(&self, path: &Path, name: &Path) -> Outcome<Options> {
        let baseline = self.baseline.as_ref().map(|baseline| Arc::new(baseline.accepted(path, name)));
        Ok(Options { built_with_llvm: true, baseline, ..self.arguments.source.options(path, &self.configs)? })
    }

    /// `None` for a file that a search found and that is no AMDGPU source of its own.
    fn check(&self, part: Part) -> Outcome<Option<Checked>> {
        let Part { candidate, name, content, .. } = part;
        let text = match content {
            Content::Source(text) => text,
            Content::Member(file, member) => return self.check_member(&candidate.path, &file, &member).map(Some),
        };
        if candidate.was_found && !recognize::may_be_amdgpu(&text) {
            return Ok(None);
        }
        let is_pipe = !candidate.was_found && (files::is_standard_stream(&candidate.path) || !candidate.path.is_file());
        let piped = is_pipe.then(|| text.clone());
        let options = self.options(&candidate.path, &name)?;
        let analysis = analyze(&name, text, &options, &Disk);
        analysis.module.iter().for_each(|module| self.coverage.record(module, &options));
        if candidate.was_found && !recognize::stands_alone(&analysis) {
            return Ok(None);
        }
        Ok(Some(self.summarize(candidate.path.clone(), &analysis, piped)))
    }

    /// `file` is what the file at `path` is called in findings.
    fn check_member(&self, path: &Path, file: &Path, member: &Member) -> Outcome<Checked> {
        let options = self.options(path, &member.place.name_in(file))?;
        let analysis = binary::check(file, member, &options);
        analysis.module.iter().for_each(|module| self.coverage.record(module, &options));
        let mut checked = self.summarize(path.to_owned(), &analysis, None);
        if !member.place.names.is_empty() {
            checked.members = analysis.module.iter().len();
            checked.findings.iter_mut().for_each(|finding| finding.set_container(file));
        }
        Ok(checked)
    }

    fn summarize(&self, path: PathBuf, analysis: &Analysis, piped: Option<Vec<u8>>) -> Checked {
        let mut cap = human::Cap::default();
        let findings = analysis.diagnostics.iter().map(|diagnostic| {
            let is_shown = self.arguments.format == Format::Human && cap.admits(diagnostic);
            let rendered =
                if is_shown { human::render_one(diagnostic, &analysis.sources, self.colour) } else { Vec::new() };
            let line_checksum = sarif::line_checksum(analysis.sources.locate(diagnostic.span));
            Finding { line_checksum, ..Finding::new(diagnostic, &analysis.sources, rendered) }
        });
        let findings = findings.collect();
        let included = analysis.sources.files().skip(1).map(|file| normalized(file.path())).collect();
        let surveys = self.baseline.iter().map(|baseline| baseline.survey(&path, analysis)).collect();
        let kernels = analysis.module.as_ref().map_or(0, |module| module.kernels.len());
        Checked { path, findings, cap, included, members: 0, kernels, piped, surveys }
    }
}
