//! The module's functions.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};

use super::code_object::{Assembly, Built, CodeObject};
use super::error::{refusal, work};
use super::input::{Input, bytes, entries, has_hsaco};
use super::{options, records};
use crate::diagnostic::for_library;
use crate::{Change, Findings, Fixes, library};

type Object<'py> = Bound<'py, PyAny>;

/// Assembles, lints and links a source, as `amdhsa assemble` does. Raises `Error` if it has errors.
///
/// `source` is the text, as a str or bytes, or an `os.PathLike`. `target` is a processor or a target id, such as
/// `gfx90a:xnack-`; a source with `.amdgcn_target` needs none. `name` is what findings call the source. With
/// `link=False`, or for a source without code, nothing is linked until `.hsaco` is read.
///
/// The options:
///
/// - `defsym`: a mapping of symbols to their values
/// - `includes`: a mapping of file names to their content, which `.include` tries before the disk
/// - `include_dirs`: where `.include` looks
/// - `features`: LLVM features, such as `+wavefrontsize64`
/// - `triple`, `code_object_version`: for a source that states none
/// - `allow`, `warn`, `deny`: names of rules, or `all`; `deny` also takes `warnings`
/// - `metadata`: `complete` or `as-written`
/// - `pal_version`: what PAL metadata is converted to
/// - `max_expansion`, `max_nesting`: the limits, in MiB and in levels
#[pyfunction]
#[pyo3(signature = (source, target=None, *, name=None, link=true, **options))]
pub fn assemble(
    source: &Object,
    target: Option<&str>,
    name: Option<PathBuf>,
    link: bool,
    options: Option<&Bound<PyDict>>,
) -> PyResult<Py<Assembly>> {
    let (options, includes) = options::parse(target, options, options::FOR_SOURCE)?;
    let Input { name, content } = Input::source(source, name)?;
    let (assembly, hsaco) = work(source.py(), || {
        let assembly = crate::assemble(name, content, &options, &includes)?;
        let hsaco = (link && assembly.has_code()).then(|| assembly.hsaco()).transpose()?;
        Ok::<_, Findings>((assembly, hsaco))
    })??;
    Assembly::new(source.py(), assembly, hsaco)
}

/// The findings of a source or a binary, as `amdhsa check` lists them. Errors are among them, and are not raised.
///
/// `source` is text, a bytes-like object or an `os.PathLike`. The other arguments are those of `assemble`.
#[pyfunction]
#[pyo3(signature = (source, target=None, *, name=None, **options))]
pub fn check<'py>(
    source: &Object<'py>,
    target: Option<&str>,
    name: Option<PathBuf>,
    options: Option<&Bound<PyDict>>,
) -> PyResult<Vec<Object<'py>>> {
    let (options, includes) = options::parse(target, options, options::FOR_SOURCE)?;
    let Input { name, content } = Input::source(source, name)?;
    records::findings(source.py(), &work(source.py(), || crate::check(name, content, &options, &includes))?)
}

/// Applies the fixes of what `check` finds, and returns the new text. No file is written.
///
/// Only `unsafe_fixes` change output bytes, a macro's body or an included file. The other arguments are those of
/// `assemble`.
#[pyfunction]
#[pyo3(signature = (source, target=None, *, name=None, unsafe_fixes=false, **options))]
pub fn fix<'py>(
    source: &Object<'py>,
    target: Option<&str>,
    name: Option<PathBuf>,
    unsafe_fixes: bool,
    options: Option<&Bound<PyDict>>,
) -> PyResult<Object<'py>> {
    let (options, includes) = options::parse(target, options, options::FOR_SOURCE)?;
    let (py, Input { name, content }) = (source.py(), Input::source(source, name)?);
    let fixes = if unsafe_fixes { Fixes::Unsafe } else { Fixes::Safe };
    let fixed = work(py, || crate::fix(name, content, &options, &includes, fixes))?;
    let like_source = |text: &[u8]| match source.is_instance_of::<PyString>() {
        true => PyBytes::new(py, text).call_method1("decode", ("utf-8", "surrogateescape")),
        false => Ok(PyBytes::new(py, text).into_any()),
    };
    let changed = PyDict::new(py);
    fixed.includes.iter().try_for_each(|(path, text)| changed.set_item(path.as_os_str(), like_source(text)?))?;
    let findings = records::findings(py, &fixed.findings)?;
    records::class(py, "Fixed")?.call1((like_source(&fixed.text)?, changed, fixed.applied, findings))
}

/// The code objects in a binary: a code object, or whatever else `amdhsa inspect` finds them in.
///
/// `binary` is a bytes-like object or a path. `target` keeps only the code objects for a processor or target id, and
/// gives that of raw descriptors. The option `max_expansion` limits what is unpacked, in MiB. Raises `Error` if the
/// binary cannot be read.
#[pyfunction]
#[pyo3(signature = (binary, target=None, **options))]
pub fn read(binary: &Object, target: Option<&str>, options: Option<&Bound<PyDict>>) -> PyResult<Vec<CodeObject>> {
    let (options, _) = options::parse(target, options, options::FOR_BINARY)?;
    let Input { name, content } = Input::binary(binary)?;
    let mut modules = work(binary.py(), || library::read(&name, &content, &options))??;
    modules.retain(|module| options.target.is_none_or(|wanted| wanted.picks(&module.target)));
    Ok(modules.into_iter().map(CodeObject::new).collect())
}

/// A code object as source that assembles to the same code, as `amdhsa disassemble` prints it.
///
/// `binary` is a `CodeObject`, or what `read` takes if `target` leaves one code object of it. Where the text cannot give
/// the same bytes, a comment in it and a `UserWarning` say so.
#[pyfunction]
#[pyo3(signature = (binary, target=None, **options))]
pub fn disassemble(binary: &Object, target: Option<&str>, options: Option<&Bound<PyDict>>) -> PyResult<String> {
    let py = binary.py();
    let found = match binary.cast::<CodeObject>().ok().filter(|_| !has_hsaco(binary)) {
        Some(_) if target.is_some() || options.is_some() => {
            return Err(refusal("this code object has been read already, and takes no options"));
        }
        Some(code_object) => vec![code_object.clone().unbind()],
        None => read(binary, target, options)?.into_iter().map(|it| Py::new(py, it)).collect::<PyResult<_>>()?,
    };
    let [code_object] = &found[..] else {
        let remedy = "pick one with `target`, or pass one that `read` gives";
        return Err(refusal(format_args!("one source holds one code object, and here are {}; {remedy}", found.len())));
    };
    let disassembly = work(py, || crate::disassemble(code_object.get().module()))?;
    for warning in &disassembly.warnings {
        py.import("warnings")?.call_method1("warn", (for_library(warning),))?;
    }
    Ok(disassembly.text)
}

/// Changes descriptors and metadata together, as `amdhsa patch --set` does, and returns the new code object.
///
/// `changes` maps directives, with or without `.amdhsa_`, and metadata keys to their new values. Without `kernel`, all
/// kernels change. The options are `allow`, `warn` and `deny`. Raises `Error` if the result would have a new error.
#[pyfunction]
#[pyo3(signature = (binary, changes, *, kernel=None, **options))]
pub fn patch(
    binary: &Object,
    changes: &Object,
    kernel: Option<&str>,
    options: Option<&Bound<PyDict>>,
) -> PyResult<Py<Built>> {
    let (options, _) = options::parse(None, options, options::FOR_PATCH)?;
    let changes = entries(changes)?.into_iter().map(change).collect::<PyResult<Vec<_>>>()?;
    let Input { content, .. } = Input::binary(binary)?;
    Built::new(binary.py(), work(binary.py(), || crate::patch_with(&content, kernel, &changes, &options))??)
}

/// JSON spells numbers, booleans and lists as `NAME=VALUE` does.
fn change((name, value): (String, Object)) -> PyResult<Change> {
    let py = value.py();
    let spelt = match value.is_instance_of::<PyString>() {
        true => value,
        false => {
            let integers = PyDict::new(py);
            integers.set_item("default", py.import("operator")?.getattr("index")?)?;
            py.import("json")?.call_method("dumps", (value,), Some(&integers))?
        }
    };
    format!("{name}={spelt}").parse().map_err(refusal)
}

/// The machine code of an instruction, or of several lines of them. Raises `Error` if it cannot be encoded.
#[pyfunction]
#[pyo3(signature = (text, target, *, features=None))]
pub fn encode(py: Python, text: &str, target: &str, features: Option<&Object>) -> PyResult<Vec<u8>> {
    let target = options::target(target, features)?;
    Ok(work(py, || crate::encode(text, target))??)
}

/// The instruction that `code` starts with. Raises `Error` if there is none.
#[pyfunction]
#[pyo3(signature = (code, target, *, features=None))]
pub fn decode<'py>(code: &Object<'py>, target: &str, features: Option<&Object>) -> PyResult<Object<'py>> {
    let (py, target) = (code.py(), options::target(target, features)?);
    let code = bytes(code, "a bytes-like object")?;
    let decoded = work(py, || crate::decode(&code, target).map(|it| (it.to_string(), it.mnemonic(), it.size())))?;
    records::class(py, "Instruction")?.call1(decoded.map_err(refusal)?)
}
