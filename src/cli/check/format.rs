//! The formats that findings are written in.

use clap::ValueEnum;

use super::{Checked, sarif};
use crate::cli::human::{past_cap, printable};
use crate::diagnostic::{Severity, list};
use crate::finding::{Finding, Place};
use crate::fix::takes_unsafe_fixes;
use crate::output::json;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// With the source lines
    Human,
    /// One line each
    Short,
    /// One array
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// Annotations for GitHub Actions
    Github,
}

impl Format {
    pub fn is_for_people(self) -> bool {
        matches!(self, Self::Human | Self::Short)
    }

    pub(super) fn render(self, checked: &[Checked]) -> Vec<u8> {
        let findings: Vec<&Finding> = checked.iter().flat_map(|file| &file.findings).collect();
        match self {
            Self::Human => {
                let mut text = Vec::new();
                for file in checked {
                    file.findings.iter().for_each(|finding| text.extend(&finding.rendered));
                    text.extend(file.cap.left_out().bytes());
                }
                text
            }
            Self::Short => findings.into_iter().map(short).collect::<String>().into(),
            Self::Json => json::pretty(&findings),
            Self::Sarif => json::pretty(&sarif::log(&findings)),
            Self::Github => findings.into_iter().map(annotation).collect::<String>().into(),
        }
    }
}

fn short(Finding { rule, severity, message, place, left_out, .. }: &Finding) -> String {
    let (file, severity) = (place.file.display(), severity.name());
    let remark = past_cap(*left_out).map_or_default(|text| format!(" ({text})"));
    printable(&format!("{file}:{}: {severity}[{rule}]: {message}{remark}", place.within_file())) + "\n"
}

fn annotation(finding: &Finding) -> String {
    let data = |text: &str| printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A"));
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let Place { line, column, end_line, end_column, .. } = &finding.place;
    let level = if finding.severity == Severity::Note { "notice" } else { finding.severity.name() };
    // GitHub takes columns only within one line.
    let columns = if line == end_line { format!(",col={column},endColumn={end_column}") } else { String::new() };
    let related = finding
        .related
        .iter()
        .map(|label| format!("\n{}:{}: {}", label.place.file.display(), label.place.line, label.message));
    let help = finding.help.iter().map(|help| format!("\nhelp: {help}"));
    let details: String = finding.place.in_binary().into_iter().chain(related).chain(help).collect();
    let file = property(&finding.place.file_on_disk().to_string_lossy());
    let text = data(&(finding.message.clone() + &details));
    format!("::{level} file={file},line={line},endLine={end_line}{columns},title={}::{text}\n", finding.rule)
}

pub fn counted(count: usize, noun: &str) -> String {
    let plural = if noun.ends_with('x') { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { plural })
}

/// One line on the whole run.
pub(super) fn summary(checked: &[Checked], passed_over: usize, fixes: usize, only_shown: bool) -> String {
    let findings = || checked.iter().flat_map(|file| &file.findings);
    let counts = [Severity::Error, Severity::Warning, Severity::Note]
        .map(|severity| (findings().filter(|finding| finding.severity == severity).count(), severity));
    let counts: Vec<_> = counts
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|&(count, severity)| counted(count, severity.name()))
        .collect();
    let mut text = format!(
        "{} in {}",
        if counts.is_empty() { "no findings".to_owned() } else { list(counts, "and") },
        counted(checked.len(), "file")
    );
    if passed_over > 0 {
        text += &format!(" (and {passed_over} more that are included or have no AMDGPU kernel)");
    }
    // The number of files says little about how much of a release was seen.
    let containers = || checked.iter().filter(|file| file.members > 0);
    if containers().next().is_some() {
        let (kernels, members) = (containers().map(|it| it.kernels).sum(), containers().map(|it| it.members).sum());
        let (kernels, members) = (counted(kernels, "kernel"), counted(members, "member"));
        text += &format!("; {kernels} in {members} of {}", counted(containers().count(), "container"));
    }
    let left_out: usize = findings().map(|finding| finding.left_out).sum();
    if left_out > 0 {
        text += &format!("; {} left out", counted(left_out, "more finding"));
    }
    let fixable =
        || findings().filter_map(|it| it.fix.as_ref().filter(|fix| fix.safe || takes_unsafe_fixes(it.severity)));
    let available = |safe| fixable().filter(|fix| fix.safe == safe).count();
    let remarks = [
        (fixes, if only_shown { "shown" } else { "applied" }),
        (if only_shown { 0 } else { available(true) }, "with `--fix`"),
        (if only_shown { 0 } else { available(false) }, "with `--fix --unsafe-fixes`"),
    ];
    remarks
        .iter()
        .filter(|(count, _)| *count > 0)
        .fold(text, |text, (count, how)| format!("{text}; {} {how}", counted(*count, "fix")))
}
