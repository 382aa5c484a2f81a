//! Results as the data classes of `amdhsa/_records.py`.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::finding::{Fix, Place};
use crate::{Finding, Findings};

type Object<'py> = PyResult<Bound<'py, PyAny>>;

pub fn class<'py>(py: Python<'py>, name: &str) -> Object<'py> {
    py.import("amdhsa._records")?.getattr(name)
}

pub fn findings<'py>(py: Python<'py>, findings: &Findings) -> PyResult<Vec<Bound<'py, PyAny>>> {
    findings.iter().map(|it| finding(py, it)).collect()
}

fn finding<'py>(py: Python<'py>, it: &Finding) -> Object<'py> {
    let related = it.related.iter().map(|it| class(py, "Related")?.call((&it.message,), Some(&place(py, &it.place)?)));
    let (related, help) = (tuple(py, related)?, PyTuple::new(py, &it.help)?);
    let fix = it.fix.as_ref().map(|it| fix(py, it)).transpose()?;
    let fields = (it.rule, it.severity.name(), &it.message, related, help, fix, it.to_string());
    class(py, "Finding")?.call(fields, Some(&place(py, &it.place)?))
}

fn fix<'py>(py: Python<'py>, it: &Fix) -> Object<'py> {
    let edits = it.edits.iter().map(|it| class(py, "Edit")?.call((&it.text,), Some(&place(py, &it.place)?)));
    class(py, "Fix")?.call1((&it.title, it.safe, tuple(py, edits)?))
}

fn place<'py>(py: Python<'py>, it: &Place) -> PyResult<Bound<'py, PyDict>> {
    let fields = PyDict::new(py);
    fields.set_item("file", it.file.as_os_str())?;
    fields.set_item("line", it.line)?;
    fields.set_item("column", it.column)?;
    fields.set_item("end_line", it.end_line)?;
    fields.set_item("end_column", it.end_column)?;
    fields.set_item("offset", it.offset)?;
    Ok(fields)
}

fn tuple<'py>(py: Python<'py>, items: impl Iterator<Item = Object<'py>>) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, items.collect::<PyResult<Vec<_>>>()?)
}
