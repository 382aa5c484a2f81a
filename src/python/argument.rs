//! `amdhsa.Argument`

use pyo3::prelude::*;

use super::error::refusal;
use super::metadata;
use crate::diagnostic::quoted;

/// A kernel's argument, as `Kernel.arguments` lists it and as `Builder.add_kernel` takes it.
///
/// Without an `offset`, the builder puts it after the one before. `metadata` sets any other key, such as `.is_const`.
#[pyclass(frozen, eq, from_py_object, module = "amdhsa")]
#[derive(Clone, PartialEq)]
pub struct Argument(pub crate::Argument);

impl Argument {
    fn new(
        mut argument: crate::Argument,
        type_name: Option<&str>,
        offset: Option<u32>,
        keys: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        argument = type_name.into_iter().fold(argument, crate::Argument::of_type);
        argument = offset.into_iter().fold(argument, crate::Argument::at);
        Ok(Self(metadata::keys(keys)?.into_iter().fold(argument, |argument, (key, value)| argument.with(&key, value))))
    }
}

#[pymethods]
impl Argument {
    /// A pointer to global memory.
    #[staticmethod]
    #[pyo3(signature = (name, *, type_name=None, offset=None, metadata=None))]
    fn pointer(
        name: &str,
        type_name: Option<&str>,
        offset: Option<u32>,
        metadata: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        Self::new(crate::Argument::pointer(name), type_name, offset, metadata)
    }

    /// `size` bytes that are passed by value.
    ///
    /// If its alignment would decide its place, give its `offset`, or a `type_name` such as `double` or `float4`.
    #[staticmethod]
    #[pyo3(signature = (name, size, *, type_name=None, offset=None, metadata=None))]
    fn value(
        name: &str,
        size: u32,
        type_name: Option<&str>,
        offset: Option<u32>,
        metadata: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        Self::new(crate::Argument::value(name, size), type_name, offset, metadata)
    }

    /// Any other `.value_kind` that settles its own size, such as `hidden_block_count_x`.
    #[staticmethod]
    #[pyo3(signature = (kind, *, offset=None, metadata=None))]
    fn of_kind(kind: &str, offset: Option<u32>, metadata: Option<&Bound<PyAny>>) -> PyResult<Self> {
        let unknown = || refusal(format_args!("{} is no kind of argument with a size of its own", quoted(kind)));
        Self::new(crate::Argument::of_kind(kind).ok_or_else(unknown)?, None, offset, metadata)
    }

    /// Its name, which HIP's compiler leaves out.
    #[getter]
    fn name(&self) -> Option<&str> {
        self.0.name()
    }

    /// Its `.value_kind`, such as `global_buffer` or `by_value`.
    #[getter]
    fn kind(&self) -> Option<&str> {
        self.0.kind()
    }

    /// Bytes from the start of the kernarg segment.
    #[getter]
    fn offset(&self) -> Option<u64> {
        self.0.offset()
    }

    /// Its size in bytes.
    #[getter]
    fn size(&self) -> Option<u64> {
        self.0.size()
    }

    /// Its type in the source language.
    #[getter]
    fn type_name(&self) -> Option<&str> {
        self.0.type_name()
    }

    /// Where it points, such as `global`.
    #[getter]
    fn address_space(&self) -> Option<&str> {
        self.0.address_space()
    }

    /// Whether the runtime supplies it, and not the caller.
    #[getter]
    fn is_hidden(&self) -> bool {
        self.0.is_hidden()
    }

    /// All its keys, as a new dict.
    #[getter]
    fn metadata<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        metadata::to_python(py, self.0.metadata())
    }

    fn __repr__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let template = "Argument(name={!r}, kind={!r}, offset={}, size={})".into_pyobject(py)?;
        template.call_method1("format", (self.name(), self.kind(), self.offset(), self.size()))
    }
}
