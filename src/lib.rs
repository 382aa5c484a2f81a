//! Assembles, checks and inspects AMDGPU kernels, without LLVM.
//!
//! | Job | Start at |
//! |---|---|
//! | Source to descriptors, a note or a code object | [`assemble`] |
//! | Instructions, data and metadata to a code object | [`CodeObjectBuilder`] |
//! | Find and fix mistakes | [`check`], [`fix()`], and [`analyze()`] for spans |
//! | Metadata, arguments, code and occupancy | [`read_code_objects`], [`Module::inspect`] |
//! | Change a code object | [`patch`], [`patch_with`] |
//! | A code object to source | [`disassemble()`] |
//! | One instruction | [`encode`], [`decode`] |
//! | One descriptor | [`Settings`], [`Descriptor`] |
//!
//! Descriptors, notes and code equal those of LLVM 22, byte for byte.

// What only the command uses is found by the build that has the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod analyze;
mod asm;
mod baseline;
mod binary;
mod budget;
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
#[cfg(feature = "cli")]
mod diff;
mod disassemble;
mod edit;
mod expand;
#[cfg(feature = "lsp")]
mod explain;
pub mod finding;
mod fix;
mod flow;
#[cfg(any(fuzzing, test))]
#[path = "../tests/fuzz/subjects.rs"]
pub mod fuzzing;
#[cfg(feature = "lsp")]
mod ide;
mod image;
mod isa;
mod library;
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
mod pattern;
#[cfg(feature = "python")]
mod python;
mod recognize;
mod render;
mod selection;
mod source;
mod spec;
mod summary;
mod syntax;

pub use analyze::Analysis;
pub use binary::read_code_objects;
pub use descriptor::{Descriptor, Limit, Occupancy, PackError, Settings};
pub use diagnostic::{Diagnostic, Edit, Fix, Label, Severity};
pub use disassemble::{Disassembly, disassemble};
pub use finding::Finding;
pub use library::*;
pub use lint::UnknownRule;
#[cfg(feature = "lsp")]
pub use lsp::serve as serve_lsp;
pub use module::{Kernel, Kernels, Module};
pub use object::{Change, ChangeError, ObjectError};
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
pub use summary::{Launch, LaunchError};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
