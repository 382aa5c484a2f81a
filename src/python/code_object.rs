//! `amdhsa.CodeObject`, and its subclasses for what was assembled or built.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;

use super::error::work;
use super::kernel::Kernel;
use super::{metadata, records};
use crate::diagnostic::{for_library, list, quoted};
use crate::{Findings, Module, Options, library, selection};

/// The kernels and the metadata for one target.
#[pyclass(frozen, subclass, module = "amdhsa")]
pub struct CodeObject {
    origin: Origin,
    kernels: PyOnceLock<Vec<Py<Kernel>>>,
}

enum Origin {
    Binary(Box<Module>),
    Source(Arc<crate::Assembly>),
}

/// What `assemble` returns.
#[pyclass(frozen, extends = CodeObject, module = "amdhsa")]
pub struct Assembly {
    assembly: Arc<crate::Assembly>,
    hsaco: OnceLock<Vec<u8>>,
}

/// What `Builder.build` and `patch` return.
#[pyclass(frozen, extends = CodeObject, module = "amdhsa")]
pub struct Built(crate::Built);

impl CodeObject {
    pub fn new(module: Module) -> Self {
        Self { origin: Origin::Binary(Box::new(module)), kernels: PyOnceLock::new() }
    }

    pub fn module(&self) -> &Module {
        match &self.origin {
            Origin::Binary(module) => module,
            Origin::Source(assembly) => assembly.module(),
        }
    }
}

#[pymethods]
impl CodeObject {
    /// The triple and the target id, such as `amdgcn-amd-amdhsa--gfx90a:xnack-`.
    #[getter]
    fn target(&self) -> String {
        self.module().target.to_string()
    }

    /// The GPU, such as `gfx90a`.
    #[getter]
    fn processor(&self) -> &str {
        self.module().target.processor.name
    }

    /// The version of the code object format.
    #[getter]
    fn code_object_version(&self) -> u8 {
        self.module().version as u8
    }

    /// The kernels, in the order of their descriptors.
    #[getter]
    fn kernels(&self, py: Python) -> PyResult<&Vec<Py<Kernel>>> {
        self.kernels.get_or_try_init(py, || {
            work(py, || self.module().inspect())?.into_iter().map(|kernel| Py::new(py, Kernel(kernel))).collect()
        })
    }

    /// The kernel with this symbol, or with this `.name` in its metadata. Raises `KeyError` if there is none.
    fn kernel(&self, py: Python, name: &str) -> PyResult<&Py<Kernel>> {
        let (kernels, picked) = (self.kernels(py)?, selection::picked(self.module(), &[name.to_owned()]));
        kernels.iter().find(|kernel| picked.contains(&kernel.get().0.name)).ok_or_else(|| {
            let names = kernels.iter().map(|kernel| &*kernel.get().0.name);
            PyKeyError::new_err(for_library(&selection::no_such_kernel(name, names)))
        })
    }

    /// The document of its first note, as a new dict. It is empty if there is no note.
    #[getter]
    fn metadata<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let documents = work(py, || self.module().documents())?;
        documents.first().map_or_else(|| Ok(PyDict::new(py).into_any()), |it| metadata::to_python(py, it))
    }

    /// The ELF note records with the metadata.
    #[getter]
    fn note(&self, py: Python) -> PyResult<Vec<u8>> {
        work(py, || self.module().note())
    }

    fn __repr__(this: &Bound<Self>) -> PyResult<String> {
        let (class, module) = (this.get_type().name()?, this.get().module());
        let kernels = match module.kernels.len() {
            1..=3 => list(module.kernels.iter().map(|kernel| quoted(&kernel.name)), "and"),
            count => format!("{count} kernels"),
        };
        Ok(format!("<{class} for {}: {kernels}>", module.target))
    }
}

impl Assembly {
    pub fn new(py: Python, assembly: crate::Assembly, hsaco: Option<Vec<u8>>) -> PyResult<Py<Self>> {
        let assembly = Arc::new(assembly);
        let base = CodeObject { origin: Origin::Source(assembly.clone()), kernels: PyOnceLock::new() };
        let own = Self { assembly, hsaco: hsaco.map_or_default(OnceLock::from) };
        Py::new(py, PyClassInitializer::from(base).add_subclass(own))
    }
}

#[pymethods]
impl Assembly {
    /// The loadable code object. If `assemble` did not link it, this does, and may raise `Error`.
    #[getter]
    fn hsaco(&self, py: Python) -> PyResult<&[u8]> {
        if let Some(hsaco) = self.hsaco.get() {
            return Ok(hsaco);
        }
        let hsaco = work(py, || self.assembly.hsaco())??;
        Ok(self.hsaco.get_or_init(|| hsaco))
    }

    /// A relocatable ELF file, for a linker.
    #[getter]
    fn object(&self, py: Python) -> PyResult<Vec<u8>> {
        Ok(work(py, || self.assembly.object())??)
    }

    /// The warnings.
    #[getter]
    fn findings<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        records::findings(py, self.assembly.findings())
    }

    /// What `.print` directives said.
    #[getter]
    fn printed(&self) -> &[String] {
        self.assembly.printed()
    }
}

impl Built {
    pub fn new(py: Python, built: crate::Built) -> PyResult<Py<Self>> {
        let read =
            || Ok::<_, Findings>(library::read(Path::new("<built>"), &built.hsaco, &Options::default())?.remove(0));
        let base = CodeObject::new(work(py, read)??);
        Py::new(py, PyClassInitializer::from(base).add_subclass(Self(built)))
    }
}

#[pymethods]
impl Built {
    /// The file.
    #[getter]
    fn hsaco(&self) -> &[u8] {
        &self.0.hsaco
    }

    /// The warnings. After `patch`, only those that it brought in.
    #[getter]
    fn findings<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        records::findings(py, &self.0.findings)
    }
}
