//! The forms in which Python gives text, bytes and lists.

use std::io;
use std::path::{Path, PathBuf};

use pyo3::exceptions::{PyOSError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyMapping, PyMemoryView, PyString};

use super::code_object::{Assembly, Built};
use super::error::{refusal, work};
use crate::{Disk, Loader};

type Object<'py> = Bound<'py, PyAny>;

/// A source or a binary, and what findings call it.
pub struct Input {
    pub name: PathBuf,
    pub content: Vec<u8>,
}

impl Input {
    /// A `str` is the text itself.
    pub fn source(object: &Object, name: Option<PathBuf>) -> PyResult<Self> {
        let input = match is_path(object)? || has_hsaco(object) {
            true => Self::binary(object)?,
            false => Self { name: "<source>".into(), content: text(object)? },
        };
        Ok(Self { name: name.unwrap_or(input.name), ..input })
    }

    /// A `str` is a path.
    pub fn binary(object: &Object) -> PyResult<Self> {
        if object.is_instance_of::<PyString>() || is_path(object)? {
            return Self::read(object);
        }
        let buffer = if has_hsaco(object) { &object.getattr("hsaco")? } else { object };
        Ok(Self { name: "<bytes>".into(), content: bytes(buffer, "a path or a bytes-like object")? })
    }

    fn read(path: &Object) -> PyResult<Self> {
        let name: PathBuf = path.extract()?;
        let content = work(path.py(), || Disk.read(&name))?.map_err(|error| os_error(path.py(), &error, &name))?;
        Ok(Self { name, content })
    }
}

pub fn has_hsaco(object: &Object) -> bool {
    object.is_instance_of::<Assembly>() || object.is_instance_of::<Built>()
}

fn is_path(object: &Object) -> PyResult<bool> {
    Ok(!object.is_instance_of::<PyString>() && object.hasattr("__fspath__")?)
}

/// As `open` raises it. `OSError` picks its subclass by the number.
fn os_error(py: Python, error: &io::Error, path: &Path) -> PyErr {
    let Some(number) = error.raw_os_error().filter(|_| cfg!(unix)) else {
        return io::Error::new(error.kind(), format!("cannot read `{}`: {error}", path.display())).into();
    };
    match py.import("os").and_then(|os| os.call_method1("strerror", (number,))) {
        Ok(words) => PyOSError::new_err((number, words.unbind(), path.as_os_str().to_owned())),
        Err(failure) => failure,
    }
}

/// A `str`, or its bytes. A `str` keeps a Latin-1 comment as surrogates.
pub fn text(object: &Object) -> PyResult<Vec<u8>> {
    match object.cast::<PyString>() {
        Ok(text) => bytes(&text.call_method1("encode", ("utf-8", "surrogateescape"))?, "bytes"),
        Err(_) => bytes(object, "a str or a bytes-like object"),
    }
}

/// A copy of any buffer. `expected` names the types that the caller takes.
pub fn bytes(object: &Object, expected: &str) -> PyResult<Vec<u8>> {
    if let Ok(bytes) = object.cast::<PyBytes>() {
        return Ok(bytes.as_bytes().into());
    }
    let view = PyMemoryView::from(object).map_err(|error| match error.is_instance_of::<PyTypeError>(object.py()) {
        true => wrong_type(object, expected),
        false => error,
    })?;
    Ok(view.call_method0("tobytes")?.cast::<PyBytes>()?.as_bytes().into())
}

pub fn wrong_type(object: &Object, expected: &str) -> PyErr {
    let found = object.get_type().name().map_or_default(|name| name.to_string());
    PyTypeError::new_err(format!("expected {expected}, not {found}"))
}

/// The items of an iterable, or one `str` or path by itself.
pub fn one_or_many<'py, T: FromPyObjectOwned<'py>>(object: &Object<'py>) -> PyResult<Vec<T>> {
    if object.is_instance_of::<PyString>() || is_path(object)? {
        return Ok(vec![object.extract().map_err(Into::into)?]);
    }
    object.try_iter()?.map(|item| item?.extract().map_err(Into::into)).collect()
}

pub fn entries<'py, K: FromPyObjectOwned<'py>>(mapping: &Object<'py>) -> PyResult<Vec<(K, Object<'py>)>> {
    let mapping = mapping.cast::<PyMapping>().map_err(|_| wrong_type(mapping, "a mapping"))?;
    mapping.items()?.iter().map(|item| item.extract()).collect()
}

/// A number of work-items, or up to three dimensions.
pub fn dimensions(object: &Object) -> PyResult<[u32; 3]> {
    match object.extract::<Vec<u32>>().or_else(|_| object.extract().map(|size| vec![size]))?[..] {
        [x] => Ok([x, 1, 1]),
        [x, y] => Ok([x, y, 1]),
        [x, y, z] => Ok([x, y, z]),
        _ => Err(refusal("a work-group has one to three dimensions")),
    }
}
