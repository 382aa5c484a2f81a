//! `amdhsa.Builder`

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use super::argument::Argument;
use super::code_object::Built;
use super::error::{refusal, work};
use super::input::{bytes, dimensions, entries};
use super::{metadata, options};
use crate::diagnostic::{nearest, quoted};
use crate::spec::directive::PREFIX;
use crate::{CodeObjectBuilder, Directive, KernelBuilder, Settings, Target};

/// Makes a code object of instructions, data and metadata, with no directives to print.
///
/// `metadata` sets keys at the root of the note. The options are `features`, `code_object_version`, `allow`, `warn`
/// and `deny`, as for `assemble`.
#[pyclass(module = "amdhsa")]
pub struct Builder {
    target: Target,
    builder: CodeObjectBuilder,
}

impl Builder {
    fn change(&mut self, change: impl FnOnce(CodeObjectBuilder) -> CodeObjectBuilder) {
        self.builder = change(std::mem::replace(&mut self.builder, CodeObjectBuilder::new(self.target)));
    }
}

#[pymethods]
impl Builder {
    #[new]
    #[pyo3(signature = (target, *, metadata=None, **options))]
    fn new(target: &str, metadata: Option<&Bound<PyAny>>, options: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let (options, _) = options::parse(None, options, options::FOR_BUILDER)?;
        let target = options.adjust(options::target(target, None)?);
        let mut builder = CodeObjectBuilder::new(target).levels(options.levels);
        builder = options.version.into_iter().fold(builder, CodeObjectBuilder::version);
        builder =
            metadata::keys(metadata)?.into_iter().fold(builder, |builder, (key, value)| builder.metadata(&key, value));
        Ok(Self { target, builder })
    }

    /// Adds a kernel, and returns the builder.
    ///
    /// `code` is a str of instructions, or machine code. `directives` maps names, with or without `.amdhsa_`, to values.
    /// `workgroup_size` is the one size that it may be launched with. `metadata` sets any key of its entry in the note,
    /// and the rest is derived.
    #[pyo3(signature = (name, code, directives, *, arguments=None, workgroup_size=None, max_workgroup_size=None, metadata=None))]
    #[expect(clippy::too_many_arguments, reason = "Python names them")]
    fn add_kernel<'py>(
        mut this: PyRefMut<'py, Self>,
        name: String,
        code: &Bound<PyAny>,
        directives: &Bound<PyAny>,
        arguments: Option<Vec<Argument>>,
        workgroup_size: Option<&Bound<PyAny>>,
        max_workgroup_size: Option<u32>,
        metadata: Option<&Bound<PyAny>>,
    ) -> PyResult<PyRefMut<'py, Self>> {
        let settings = settings(this.target, directives)?;
        let mut kernel = match code.cast::<PyString>() {
            Ok(text) => KernelBuilder::from_text(name, settings, text.to_str()?),
            Err(_) => KernelBuilder::new(name, settings, bytes(code, "a str or a bytes-like object")?),
        };
        kernel =
            metadata::keys(metadata)?.into_iter().fold(kernel, |kernel, (key, value)| kernel.metadata(&key, value));
        kernel = arguments.into_iter().flatten().map(|argument| argument.0).fold(kernel, KernelBuilder::argument);
        kernel = workgroup_size.map(dimensions).transpose()?.into_iter().fold(kernel, KernelBuilder::workgroup_size);
        kernel = max_workgroup_size.into_iter().fold(kernel, KernelBuilder::max_workgroup_size);
        this.change(|builder| builder.kernel(kernel));
        Ok(this)
    }

    /// Adds data under a global symbol, at a multiple of 64 bytes, and returns the builder.
    ///
    /// Instructions in text can name it, as in `table@rel32@lo`.
    #[pyo3(signature = (name, data, *, writable=false))]
    fn add_data<'py>(
        mut this: PyRefMut<'py, Self>,
        name: String,
        data: &Bound<PyAny>,
        writable: bool,
    ) -> PyResult<PyRefMut<'py, Self>> {
        let data = bytes(data, "a bytes-like object")?;
        this.change(|builder| if writable { builder.writable_data(name, data) } else { builder.data(name, data) });
        Ok(this)
    }

    /// The code object, with its warnings. Raises `Error` where `assemble` would.
    fn build(&self, py: Python) -> PyResult<Py<Built>> {
        Built::new(py, work(py, || self.builder.build())??)
    }

    fn __repr__(&self) -> String {
        format!("<Builder for {}>", self.target)
    }
}

fn settings(target: Target, directives: &Bound<PyAny>) -> PyResult<Settings> {
    let mut settings = Settings::new(target);
    for (name, value) in entries::<String>(directives)? {
        let directive = Directive::named(&name).ok_or_else(|| unknown_directive(&name))?;
        let number = value.extract::<i64>()?.try_into();
        settings.set(directive, number.map_err(|_| refusal(format_args!("`{directive}` cannot be {value}")))?);
    }
    Ok(settings)
}

fn unknown_directive(name: &str) -> PyErr {
    let near = nearest(name.trim_prefix(PREFIX), Directive::ALL.iter().map(|it| it.name().trim_prefix(PREFIX)));
    let hint = near.map_or_default(|near| format!("; did you mean `{near}`?"));
    refusal(format_args!("{} is no directive{hint}", quoted(name)))
}
