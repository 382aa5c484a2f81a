//! The keyword arguments that say how source is read.

use std::collections::HashMap;
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::error::refusal;
use super::input::{entries, one_or_many, text};
use crate::diagnostic::{nearest, quoted};
use crate::source::normalized;
use crate::{CodeObjectVersion, Disk, Limits, Loader, MetadataMode, Options, Target};

pub const FOR_SOURCE: &[&str] = &[
    "defsym",
    "features",
    "triple",
    "code_object_version",
    "includes",
    "include_dirs",
    "allow",
    "warn",
    "deny",
    "metadata",
    "pal_version",
    "max_expansion",
    "max_nesting",
];
pub const FOR_BUILDER: &[&str] = &["features", "code_object_version", "allow", "warn", "deny"];
pub const FOR_PATCH: &[&str] = &["allow", "warn", "deny"];
pub const FOR_BINARY: &[&str] = &["max_expansion"];

/// Serves the mapping `includes`, and then the disk.
#[derive(Default)]
pub struct Includes(HashMap<PathBuf, Vec<u8>>);

impl Loader for Includes {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.get(&normalized(path)).map_or_else(|| Disk.read(path), |content| Ok(content.clone()))
    }
}

/// `known` are the names that the function takes. `None` stands for a default.
pub fn parse(target: Option<&str>, given: Option<&Bound<PyDict>>, known: &[&str]) -> PyResult<(Options, Includes)> {
    let mut options = Options { target: target.map(str::parse).transpose().map_err(refusal)?, ..Options::default() };
    let (mut includes, [mut allow, mut warn, mut deny]) = (Includes::default(), [const { Vec::new() }; 3]);
    for (name, value) in given.into_iter().flatten() {
        match name.extract::<&str>()? {
            name if !known.contains(&name) => return Err(unexpected(name, known)),
            _ if value.is_none() => {}
            "defsym" => options.symbols = entries(&value)?.into_iter().map(symbol).collect::<PyResult<_>>()?,
            "features" => options.features = features(&value)?,
            "triple" => options.triple = Some(value.extract::<&str>()?.parse().map_err(refusal)?),
            "code_object_version" => options.version = CodeObjectVersion::new(within(&name, &value, 4..=6)?.into()),
            "includes" => includes.0 = entries(&value)?.into_iter().map(include).collect::<PyResult<_>>()?,
            "include_dirs" => options.include_dirs = one_or_many(&value)?,
            "allow" => allow = rules(&value)?,
            "warn" => warn = rules(&value)?,
            "deny" => deny = rules(&value)?,
            "metadata" => options.metadata = metadata_mode(value.extract()?)?,
            "pal_version" => options.pal_version = Some(value.extract::<&str>()?.parse().map_err(refusal)?),
            "max_expansion" => options.limits.expansion_mib = within(&name, &value, 1..=Limits::MOST.expansion_mib)?,
            "max_nesting" => options.limits.nesting = within(&name, &value, 1..=Limits::MOST.nesting)?,
            name => return Err(unexpected(name, known)),
        }
    }
    options.levels.set_lists(&allow, &warn, &deny).map_err(refusal)?;
    Ok((options, includes))
}

pub fn target(name: &str, features: Option<&Bound<PyAny>>) -> PyResult<Target> {
    let target: Target = name.parse().map_err(refusal)?;
    Ok(target.with_features(&features.map(self::features).transpose()?.unwrap_or_default()))
}

fn features(value: &Bound<PyAny>) -> PyResult<String> {
    Ok(one_or_many::<String>(value)?.join(","))
}

fn rules(value: &Bound<PyAny>) -> PyResult<Vec<String>> {
    Ok(one_or_many::<String>(value)?.iter().flat_map(|names| names.split(',')).map(str::to_owned).collect())
}

fn unexpected(name: &str, known: &[&str]) -> PyErr {
    let hint = nearest(name, known.iter().copied()).map_or_default(|near| format!("; did you mean '{near}'?"));
    PyTypeError::new_err(format!("unexpected keyword argument '{name}'{hint}"))
}

/// As in source, a number from 2^63 on stands for its bits.
fn symbol((name, value): (String, Bound<PyAny>)) -> PyResult<(String, i64)> {
    let number = value.extract::<i64>().or_else(|error| value.extract::<u64>().map(u64::cast_signed).or(Err(error)))?;
    if name.is_empty() { Err(refusal("a symbol of `defsym` needs a name")) } else { Ok((name, number)) }
}

fn include((path, content): (PathBuf, Bound<PyAny>)) -> PyResult<(PathBuf, Vec<u8>)> {
    Ok((normalized(&path), text(&content)?))
}

fn metadata_mode(name: &str) -> PyResult<MetadataMode> {
    match name {
        "complete" => Ok(MetadataMode::Complete),
        "as-written" => Ok(MetadataMode::AsWritten),
        _ => Err(refusal(format_args!("`metadata` must be `complete` or `as-written`, not {}", quoted(name)))),
    }
}

fn within(name: &Bound<PyAny>, value: &Bound<PyAny>, range: RangeInclusive<u16>) -> PyResult<u16> {
    let number = u16::try_from(value.extract::<i64>()?).ok().filter(|number| range.contains(number));
    number
        .ok_or_else(|| refusal(format_args!("`{name}` must be from {} to {}, not {value}", range.start(), range.end())))
}
