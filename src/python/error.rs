//! Exceptions, and the one way in which work leaves the interpreter.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use pyo3::prelude::*;

use super::records;
use crate::render::printable;
use crate::{BuildError, Findings, PatchError};

/// Runs with the interpreter's lock released. PyO3's own exception for a panic would pass `except Exception`.
pub fn work<T: Send>(py: Python, job: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| catch_unwind(AssertUnwindSafe(job))).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        raise(py, "InternalError", format!("this is a bug in amdhsa: {}", text.unwrap_or("a panic")), None)
    })
}

/// Panics, for the test that this becomes an exception.
#[pyfunction]
pub fn _panic(py: Python) -> PyResult<()> {
    work(py, || panic!("it was asked to panic"))
}

/// An `amdhsa.Error` that has no findings.
pub fn refusal(why: impl Display) -> PyErr {
    Python::attach(|py| raise(py, "Error", format!("error: {}", printable(&why.to_string())), None))
}

fn raise(py: Python, class: &str, message: String, findings: Option<&Findings>) -> PyErr {
    let exception = records::class(py, class).and_then(|class| match findings {
        Some(findings) => class.call1((message, records::findings(py, findings)?)),
        None => class.call1((message,)),
    });
    exception.map_or_else(|failure| failure, PyErr::from_value)
}

impl From<Findings> for PyErr {
    fn from(findings: Findings) -> Self {
        Python::attach(|py| raise(py, "Error", findings.to_string(), Some(&findings)))
    }
}

impl From<BuildError> for PyErr {
    fn from(error: BuildError) -> Self {
        if let BuildError::Findings(findings) = error { findings.into() } else { refusal(error) }
    }
}

impl From<PatchError> for PyErr {
    fn from(error: PatchError) -> Self {
        if let PatchError::Findings(findings) = error { findings.into() } else { refusal(error) }
    }
}
