//! Metadata to and from dicts, lists and scalars.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyList, PyMapping, PyString, PyTuple};

use super::error::refusal;
use super::input::{entries, wrong_type};
use crate::Metadata;

/// A list may hold itself.
const MOST_LEVELS: usize = 32;

pub fn to_python<'py>(py: Python<'py>, value: &Metadata) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Metadata::Nil => py.None().into_bound_py_any(py),
        Metadata::Boolean(flag) => flag.into_bound_py_any(py),
        Metadata::Unsigned(number) => number.into_bound_py_any(py),
        Metadata::Negative(number) => number.into_bound_py_any(py),
        Metadata::Float(number) => number.into_bound_py_any(py),
        Metadata::String(text) => text.into_bound_py_any(py),
        Metadata::Bytes(bytes) => Ok(PyBytes::new(py, bytes).into_any()),
        Metadata::List(items) => {
            items.iter().map(|item| to_python(py, item)).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
        }
        Metadata::Map(entries) => {
            let dict = PyDict::new(py);
            entries.iter().try_for_each(|(key, value)| dict.set_item(to_python(py, key)?, to_python(py, value)?))?;
            Ok(dict.into_any())
        }
    }
}

/// The keys of a `metadata` argument.
pub fn keys(mapping: Option<&Bound<PyAny>>) -> PyResult<Vec<(String, Metadata)>> {
    let entries = mapping.map(entries).transpose()?.unwrap_or_default();
    entries.into_iter().map(|(key, value)| Ok((key, from_python(&value, 1)?))).collect()
}

fn from_python(object: &Bound<PyAny>, level: usize) -> PyResult<Metadata> {
    let inner = |item: &Bound<PyAny>| from_python(item, level + 1);
    if level > MOST_LEVELS {
        Err(refusal(format_args!("metadata cannot nest more than {MOST_LEVELS} deep")))
    } else if object.is_none() {
        Ok(Metadata::Nil)
    } else if object.is_instance_of::<PyBool>() {
        object.extract().map(Metadata::Boolean)
    } else if object.is_instance_of::<PyFloat>() {
        object.extract().map(Metadata::Float)
    } else if object.is_instance_of::<PyString>() {
        object.extract().map(Metadata::String)
    } else if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
        object.try_iter()?.map(|item| inner(&item?)).collect::<PyResult<_>>().map(Metadata::List)
    } else if object.is_instance_of::<PyMapping>() {
        entries::<Bound<PyAny>>(object)?.iter().map(|(key, value)| Ok((inner(key)?, inner(value)?))).collect()
    } else if object.hasattr("__index__")? {
        object.extract().map(Metadata::Unsigned).or_else(|_| object.extract().map(Metadata::Negative))
    } else {
        Err(wrong_type(object, "None, bool, int, float, str, a list or a mapping in metadata"))
    }
}
