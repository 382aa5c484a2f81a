//! The keys of `amdhsa.toml`. Files that users have stored must stay readable, so a key never changes its meaning.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobSet};
use serde::Deserialize;
use toml::Spanned;

use super::budget::Budgets;
use crate::diagnostic::Severity;
use crate::lint;
use crate::options::Options;
use crate::spec::target::Target;
use crate::spec::triple::Triple;
use crate::spec::version::CodeObjectVersion;

/// The newest format. A file that states none is in format 1.
const FORMAT: i64 = 1;

/// The top of the file, or one of its `[[files]]` tables.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Section {
    format: Option<Spanned<i64>>,
    glob: Option<Spanned<Globs>>,
    exclude: Option<Spanned<Globs>>,
    mcpu: Option<Parsed<Target>>,
    mattr: Option<String>,
    triple: Option<Parsed<Triple>>,
    code_object_version: Option<Version>,
    #[serde(default)]
    include: Vec<PathBuf>,
    #[serde(default)]
    defsym: BTreeMap<String, i64>,
    #[serde(default)]
    lints: BTreeMap<Spanned<String>, Level>,
    #[serde(default)]
    budgets: Vec<Budgets>,
    #[serde(default)]
    files: Vec<Spanned<Section>>,
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "String", bound = "T: std::str::FromStr<Err: std::fmt::Display>")]
struct Parsed<T>(T);

impl<T: std::str::FromStr> TryFrom<String> for Parsed<T> {
    type Error = T::Err;

    fn try_from(text: String) -> Result<Self, T::Err> {
        text.parse().map(Self)
    }
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "i64")]
struct Version(CodeObjectVersion);

impl TryFrom<i64> for Version {
    type Error = &'static str;

    fn try_from(number: i64) -> Result<Self, Self::Error> {
        CodeObjectVersion::new(number).map(Self).ok_or("the code object version must be 4, 5 or 6")
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Level {
    Allow,
    Note,
    Warn,
    Deny,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a string or a list of strings")]
pub enum Strings {
    One(String),
    Many(Vec<String>),
}

impl Strings {
    pub fn into_vec(self) -> Vec<String> {
        match self {
            Self::One(text) => vec![text],
            Self::Many(texts) => texts,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "Strings")]
struct Globs(GlobSet);

impl TryFrom<Strings> for Globs {
    type Error = globset::Error;

    /// As in `.gitignore`, a pattern with no `/` before its end matches at any depth.
    fn try_from(patterns: Strings) -> Result<Self, Self::Error> {
        let patterns = patterns.into_vec();
        let globs = patterns.iter().map(|pattern| {
            let pattern = pattern.trim_end_matches('/');
            let anywhere = if pattern.contains('/') { "" } else { "**/" };
            GlobBuilder::new(&format!("{anywhere}{}", pattern.trim_start_matches("./").trim_start_matches('/')))
                .literal_separator(true)
                .build()
        });
        GlobSet::new(globs.collect::<Result<Vec<_>, _>>()?).map(Self)
    }
}

impl Globs {
    /// A directory's match holds for all that is in it.
    fn matches(&self, relative: &Path) -> bool {
        relative.ancestors().any(|path| !path.as_os_str().is_empty() && self.0.is_match(path))
    }
}

type Problem = (Range<usize>, String);

pub fn parse(text: &str) -> Result<Section, Problem> {
    #[derive(Deserialize)]
    struct Header {
        format: Option<Spanned<i64>>,
    }
    let located = |error: toml::de::Error| (error.span().unwrap_or_default(), error.message().to_owned());
    // A newer format may have keys that this one lacks, so its number is looked at first.
    if let Some(format) =
        toml::from_str::<Header>(text).map_err(located)?.format.filter(|format| *format.get_ref() != FORMAT)
    {
        return Err((
            format.span(),
            format!("this amdhsa reads format {FORMAT}, not {format}; a newer release may read it"),
        ));
    }
    let top: Section = toml::from_str(text).map_err(located)?;
    if let Some(glob) = &top.glob {
        return Err((glob.span(), "`glob` belongs in a `[[files]]` table".into()));
    }
    top.check_lints()?;
    for table in &top.files {
        let section = table.get_ref();
        section.check_lints()?;
        if section.glob.is_none() {
            return Err((table.span(), "a `[[files]]` table needs a `glob`".into()));
        }
        let top_only = [
            section.format.as_ref().map(Spanned::span),
            section.exclude.as_ref().map(Spanned::span),
            section.files.first().map(Spanned::span),
        ];
        if let Some(span) = top_only.into_iter().flatten().next() {
            return Err((span, "this key belongs at the top of the file, before any table".into()));
        }
    }
    Ok(top)
}

impl Section {
    fn check_lints(&self) -> Result<(), Problem> {
        self.lints
            .keys()
            .try_for_each(|name| lint::check_name(name.get_ref()).map_err(|message| (name.span(), message)))
    }

    pub fn excludes(&self, relative: &Path) -> bool {
        self.exclude.as_ref().is_some_and(|globs| globs.get_ref().matches(relative))
    }

    /// Applies this section, and then each of its tables that matches the file.
    pub fn apply(&self, relative: &Path, directory: &Path, options: &mut Options) {
        if self.glob.as_ref().is_some_and(|globs| !globs.get_ref().matches(relative)) {
            return;
        }
        self.mcpu.iter().for_each(|target| options.set_target(target.0));
        self.mattr.iter().for_each(|features| options.add_features(features));
        options.triple = self.triple.as_ref().map(|triple| triple.0.clone()).or(options.triple.take());
        options.version = self.code_object_version.as_ref().map(|version| version.0).or(options.version);
        options.include_dirs.splice(0..0, self.include.iter().map(|path| directory.join(path)));
        options.symbols.extend(self.defsym.iter().map(|(name, &value)| (name.clone(), value)));
        for (rule, level) in self
            .lints
            .get_key_value("all")
            .into_iter()
            .chain(self.lints.iter().filter(|(rule, _)| rule.get_ref() != "all"))
        {
            let severity = match level {
                Level::Allow => None,
                Level::Note => Some(Severity::Note),
                Level::Warn => Some(Severity::Warning),
                Level::Deny => Some(Severity::Error),
            };
            options.levels.put(rule.get_ref(), severity);
        }
        options.budgets.extend(self.budgets.iter().flat_map(|table| table.0.iter().cloned()));
        self.files.iter().for_each(|table| table.get_ref().apply(relative, directory, options));
    }
}
