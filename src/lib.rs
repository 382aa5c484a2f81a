//! Assembles and checks the resources of AMDGPU kernels: their descriptors and their metadata.
//!
//! - [`analyze`] reads assembly source into a [`Module`], with [`Diagnostic`]s.
//! - [`Settings`] builds a [`Descriptor`] without any text, and [`Descriptor::unpack`] reads one back.
//! - [`CodeObjectBuilder`] makes a loadable code object of machine code. [`read_code_objects`] reads one, and
//!   [`patch`] changes it.
//!
//! Descriptors, notes and code equal those of LLVM 22, byte for byte.

// What only the command uses is found by the build that has the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod analyze;
mod asm;
mod baseline;
mod binary;
mod builder;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod code;
mod combine;
#[cfg(feature = "lsp")]
mod config;
mod debug;
mod descriptor;
mod diagnostic;
mod edit;
mod expand;
#[cfg(feature = "lsp")]
mod explain;
mod fix;
mod flow;
#[cfg(any(fuzzing, test))]
#[path = "../tests/fuzz/subjects.rs"]
pub mod fuzzing;
#[cfg(feature = "lsp")]
mod ide;
mod image;
mod isa;
mod lint;
#[cfg(feature = "lsp")]
mod lsp;
mod metadata;
mod module;
mod object;
mod options;
mod output;
mod pal;
#[cfg(feature = "lsp")]
mod recognize;
mod render;
mod selection;
mod source;
mod spec;
mod syntax;

pub use analyze::{Analysis, analyze};
pub use binary::{patch, read_code_objects};
pub use builder::{Argument, BuildError, CodeObjectBuilder, KernelBuilder};
pub use descriptor::{Descriptor, PackError, Settings};
pub use diagnostic::{Diagnostic, Edit, Fix, Label, Severity};
#[cfg(feature = "lsp")]
pub use lsp::serve as serve_lsp;
pub use module::{Kernel, Kernels, Module};
pub use object::{Change, ObjectError, PatchError};
pub use options::{Levels, Limits, MetadataMode, Options};
pub use pal::{
    ComputeRegisters, GraphicsRegisters, HardwareStage, PalError, PalMetadata, PalValue, PixelInputs, ShaderFunction,
};
pub use source::{Disk, File, Loader, Location, Memory, Position, Sources, Span};
pub use spec::directive::Directive;
pub use spec::pal::{PalStage, PalVersion};
pub use spec::processor::Processor;
pub use spec::target::{Os, Target, TargetError};
pub use spec::triple::Triple;
pub use spec::version::CodeObjectVersion;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
