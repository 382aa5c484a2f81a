//! The Python module. Each function converts its arguments, calls the library, and converts the result.
//!
//! Doc comments on what Python sees are its docstrings. The types are in `amdhsa/_native.pyi`.

mod argument;
mod builder;
mod code_object;
mod error;
mod functions;
mod input;
mod kernel;
mod metadata;
mod options;
mod records;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        argument::Argument,
        builder::Builder,
        code_object::{Assembly, Built, CodeObject},
        error::_panic,
        functions::{assemble, check, decode, disassemble, encode, fix, patch, read},
        kernel::Kernel,
    };

    #[pymodule_export]
    #[expect(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
