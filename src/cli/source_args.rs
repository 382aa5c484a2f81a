//! The options for reading source, which several commands share.

use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;
use clap::{Args, value_parser};

use super::{Failure, Outcome};
use crate::config::Configs;
use crate::lint::{self, WARNINGS};
use crate::options::{Limits, Options};
use crate::source::Disk;
use crate::spec::target::Target;
use crate::spec::triple::Triple;
use crate::spec::version::CodeObjectVersion;
use crate::syntax::literal;

#[derive(Args)]
#[group(skip)]
#[command(next_help_heading = "Reading source")]
pub struct SourceArguments {
    /// A processor (gfx90a), an old alias (tonga) or a target id (gfx90a:xnack+)
    #[arg(long, value_name = "NAME")]
    mcpu: Option<Target>,
    /// LLVM features, such as +xnack,-sramecc,+cumode,+wavefrontsize64,+tgsplit
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    mattr: Vec<String>,
    /// [default: amdgcn-amd-amdhsa]
    #[arg(long)]
    triple: Option<Triple>,
    /// 4, 5 or 6, where the source states none [default: 5, or 6 for a generic processor]
    #[arg(long, value_name = "N", value_parser = value_parser!(i64).try_map(version))]
    amdhsa_code_object_version: Option<CodeObjectVersion>,
    /// Look for included files here
    #[arg(short = 'I', value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Define a symbol
    #[arg(long, value_name = "NAME=VALUE", value_parser = symbol)]
    defsym: Vec<(String, i64)>,
    /// Turn a lint off; `all` names every lint
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = rule)]
    allow: Vec<String>,
    /// Make a lint a warning
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = rule)]
    warn: Vec<String>,
    /// Make a lint an error; `warnings` names every warning
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = rule_or_warnings)]
    deny: Vec<String>,
    #[command(flatten)]
    limits: LimitArguments,
    /// How deep macros, includes and brackets may nest [default: 256]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=i64::from(Limits::MOST.nesting)))]
    max_nesting: Option<u16>,
}

// The limit that binaries have too. clap would show a doc comment as help.
#[derive(Args)]
pub struct LimitArguments {
    /// How much text files, macros and loops may give, and a bundle may unpack to [default: 512]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u16).range(1..=i64::from(Limits::MOST.expansion_mib)))]
    max_expansion: Option<u16>,
}

impl LimitArguments {
    pub fn limits(&self) -> Limits {
        let default = Limits::default();
        Limits { expansion_mib: self.max_expansion.unwrap_or(default.expansion_mib), ..default }
    }
}

impl SourceArguments {
    /// The options for one file: those of its `amdhsa.toml`, with the command line's on top.
    pub fn options(&self, file: &Path, configs: &Configs) -> Outcome<Options> {
        let mut options = configs.options(file, &Disk).map_err(|error| Failure(error.to_string()))?;
        if let Some(target) = self.mcpu {
            options.set_target(target);
        }
        self.mattr.iter().for_each(|features| options.add_features(features));
        options.triple = self.triple.clone().or(options.triple.take());
        options.version = self.amdhsa_code_object_version.or(options.version);
        options.include_dirs.splice(0..0, self.include.iter().cloned());
        options.symbols.extend_from_slice(&self.defsym);
        options.limits = self.limits();
        options.levels.set_lists(&self.allow, &self.warn, &self.deny).map_err(|error| Failure(error.to_string()))?;
        Ok(options)
    }

    pub fn limits(&self) -> Limits {
        let limits = self.limits.limits();
        Limits { nesting: self.max_nesting.unwrap_or(limits.nesting), ..limits }
    }
}

fn version(number: i64) -> Result<CodeObjectVersion, &'static str> {
    CodeObjectVersion::new(number).ok_or("it must be 4, 5 or 6")
}

fn symbol(text: &str) -> Result<(String, i64), String> {
    let (name, value) = text.split_once('=').filter(|(name, _)| !name.is_empty()).ok_or("expected NAME=VALUE")?;
    Ok((name.to_owned(), integer(value)?))
}

/// A number as source would spell it.
pub fn integer(text: &str) -> Result<i64, String> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    literal::integer(digits.as_bytes())
        .map(|number| number.wrapping_mul(sign))
        .map_err(|problem| format!("`{text}` {problem}"))
}

fn rule_or_warnings(name: &str) -> Result<String, String> {
    if name == WARNINGS { Ok(name.to_owned()) } else { rule(name) }
}

fn rule(name: &str) -> Result<String, String> {
    lint::check_name(name).map(|()| name.to_owned())
}
