//! `amdhsa.Kernel`

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use super::argument::Argument;
use super::error::refusal;
use super::input::dimensions;
use super::{metadata, records};
use crate::diagnostic::quoted;
use crate::{KernelInfo, Launch};

/// One kernel: its descriptor, its metadata and its code.
///
/// A figure that only the metadata can state is None where it does not.
#[pyclass(frozen, module = "amdhsa")]
pub struct Kernel(pub KernelInfo);

#[pymethods]
impl Kernel {
    /// The name of its code's symbol.
    #[getter]
    fn name(&self) -> &str {
        &self.0.name
    }

    /// Its 64 bytes. From `assemble`, the entry offset is 0, as in an unlinked object.
    #[getter]
    fn descriptor(&self) -> &[u8] {
        self.0.descriptor.bytes()
    }

    /// Every `.amdhsa_*` directive of the target, with its value.
    #[getter]
    fn directives<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.0.settings.iter().map(|(directive, value)| (directive.name(), value)).into_py_dict(py)
    }

    /// Its item of `amdhsa.kernels`, as a new dict.
    #[getter]
    fn metadata<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        metadata::to_python(py, &self.0.metadata())
    }

    /// Its arguments, the hidden ones included.
    #[getter]
    fn arguments(&self) -> Vec<Argument> {
        self.0.arguments().into_iter().map(Argument).collect()
    }

    /// Its machine code, or None if that is not here. From `assemble`, a field that the linker fills in is 0.
    #[getter]
    fn code(&self) -> Option<&[u8]> {
        self.0.code.as_deref()
    }

    /// VGPRs for each lane, with the AGPRs where both lie in one file.
    #[getter]
    fn vgprs(&self) -> u32 {
        self.0.vgprs()
    }

    /// AGPRs for each lane.
    #[getter]
    fn agprs(&self) -> Option<u64> {
        self.0.agprs()
    }

    /// SGPRs for each wave, with the reserved ones.
    #[getter]
    fn sgprs(&self) -> u32 {
        self.0.sgprs()
    }

    /// Bytes of LDS for each work-group, without what a launch adds.
    #[getter]
    fn lds_size(&self) -> u32 {
        self.0.lds_size()
    }

    /// Bytes of scratch memory for each lane, without a dynamic stack.
    #[getter]
    fn scratch_size(&self) -> u32 {
        self.0.scratch_size()
    }

    /// Bytes of arguments.
    #[getter]
    fn kernarg_size(&self) -> u64 {
        self.0.kernarg_size()
    }

    /// How many stores of VGPRs a compiler added for lack of registers.
    #[getter]
    fn vgpr_spills(&self) -> Option<u64> {
        self.0.vgpr_spills()
    }

    /// How many stores of SGPRs a compiler added for lack of registers.
    #[getter]
    fn sgpr_spills(&self) -> Option<u64> {
        self.0.sgpr_spills()
    }

    /// Lanes for each wave: 32 or 64.
    #[getter]
    fn wave_size(&self) -> u32 {
        self.0.settings.wave_size()
    }

    /// The one work-group size that it may be launched with, if it has one.
    #[getter]
    fn workgroup_size(&self) -> Option<(u64, u64, u64)> {
        self.0.workgroup_size().map(Into::into)
    }

    /// The most work-items in a work-group that both its registers and its metadata allow.
    #[getter]
    fn max_workgroup_size(&self) -> u32 {
        self.0.max_workgroup_size()
    }

    /// How many waves fit on a SIMD, by LLVM's model.
    ///
    /// `workgroup_size` is a number of work-items or their dimensions, and defaults to the required size or else the
    /// largest. `dynamic_lds` is in bytes. Raises `Error` if the kernel cannot be launched so.
    #[pyo3(signature = (workgroup_size=None, dynamic_lds=0))]
    fn occupancy<'py>(
        &self,
        py: Python<'py>,
        workgroup_size: Option<&Bound<PyAny>>,
        dynamic_lds: u32,
    ) -> PyResult<Bound<'py, PyAny>> {
        let dimensions = workgroup_size.map(dimensions).transpose()?;
        let workgroup_size = dimensions.map(|sizes| sizes.into_iter().fold(1, u32::saturating_mul));
        let occupancy = self.0.occupancy(Launch { workgroup_size, dynamic_lds });
        let occupancy =
            occupancy.map_err(|why| refusal(format_args!("{} cannot be launched so: {why}", quoted(self.name()))))?;
        records::class(py, "Occupancy")?.call1((occupancy.waves_per_simd, occupancy.limited_by.name()))
    }

    fn __repr__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let template = "<Kernel {!r}: {} VGPRs, {} SGPRs, {} bytes of LDS, {} of scratch>".into_pyobject(py)?;
        template.call_method1("format", (self.name(), self.vgprs(), self.sgprs(), self.lds_size(), self.scratch_size()))
    }
}
