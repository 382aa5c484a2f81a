//! Lints: what assembles, but is wrong or doubtful. Each file under `rules` has one, with its text and its fix.

mod alignment;
mod baseline;
mod code;
mod context;
mod findings;
mod insertion;
mod levels;
mod pal;
mod rules;
mod shortfall;
mod silence;

pub use findings::MOST_FINDINGS;
pub use levels::{UnknownRule, WARNINGS};
pub use rules::{Group, RULES, report_unreachable_arguments};

use baseline::Filter;
use context::Context;
use findings::Findings;

use crate::baseline::Tally;
use crate::diagnostic::{Fault, Report, Severity, nearest, quoted};
use crate::module::Module;
use crate::options::Options;
use crate::source::Sources;
use crate::spec::target::Os;

pub struct Rule {
    pub name: &'static str,
    /// That of its worst findings. Its text says which are less.
    pub level: Severity,
    /// Markdown. The first paragraph is a summary.
    pub doc: &'static str,
    /// A diff, after a line break. Its `-` lines draw a finding and its `+` lines repair it. `explain/examples.md` says
    /// what surrounds it.
    pub example: &'static str,
    check: fn(&Context, &mut Findings),
}

impl Rule {
    pub fn summary(&self) -> &'static str {
        self.doc.split("\n\n").next().unwrap_or_default()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        RULES.iter().copied().find(|rule| rule.name == name)
    }
}

/// Checks a name that a level is given to.
pub fn check_name(name: &str) -> Result<(), String> {
    if name == "all" || name == Fault::UnknownInstruction.name() || Rule::named(name).is_some() {
        return Ok(());
    }
    Err(match nearest(name, RULES.iter().map(|rule| rule.name)) {
        _ if Fault::named(name).is_some() => {
            format!("`{name}` is a hard error, whose level is fixed")
        }
        Some(near) => format!("there is no lint {}; did you mean `{near}`?", quoted(name)),
        None => format!("there is no lint {}; `amdhsa explain` lists them", quoted(name)),
    })
}

/// `original` is what a patched module was before.
pub fn run(
    module: &Module,
    original: Option<&Module>,
    sources: &Sources,
    options: &Options,
    report: &mut Report,
) -> Tally {
    let has_pal = module.pal.is_some() || module.text().is_some_and(|text| !text.pal.blocks.is_empty());
    let applies = |group: Group, rule: &Rule| match module.target.os {
        Os::Hsa => has_pal || group != Group::Pal,
        Os::Pal => group.checks_pal_with(rule),
    };
    let rules = Group::ALL.iter().flat_map(|&group| group.rules().iter().filter(move |rule| applies(group, rule)));
    let rules = rules.map(|&rule| (rule, options.levels.of(rule.name)));
    let is_wanted = |worst: Severity| worst > Severity::Note || !options.skips_notes;
    let rules: Vec<_> =
        rules.filter(|&(rule, level)| level.unwrap_or(Some(rule.level)).is_some_and(is_wanted)).collect();
    if rules.is_empty() {
        return Tally::default();
    }
    let context = Context::new(module, original, sources, options);
    let mut filter = options.baseline.as_deref().map(|accepted| Filter::new(&context, accepted));
    for (rule, level) in rules {
        let mut findings = Findings::new(rule, level.flatten(), &context);
        (rule.check)(&context, &mut findings);
        findings.finish(filter.as_mut()).into_iter().for_each(|finding| report.push(finding));
    }
    filter.map_or_default(|filter| filter.tally)
}
