//! The one pass over the source: includes, macros, conditionals, symbols, sections and register use.
//!
//! [`engine`] has the loop and the state. Each other file adds one kind of statement to it, or owns one part of
//! the state. What comes out is plain data, with no knowledge of bit layouts or YAML.

mod alias;
mod arguments;
mod code_size;
mod conditional;
mod data;
mod definition;
mod engine;
mod evaluate;
mod image;
mod include;
mod index;
mod instruction;
mod integers;
mod interrupt;
mod kernel_block;
mod link_info;
mod loops;
mod macros;
mod message;
mod metadata_block;
mod operand;
mod pal;
mod preprocessed;
mod prologue;
mod section_change;
mod sections;
mod setting;
mod size;
mod sizing;
mod stray;
mod symbols;
mod table;
mod target;
mod template;
mod usage;
mod value;
mod words;

pub use image::{Access, Image, Site};
pub use index::{Index, Values};
pub use kernel_block::{Entry, KernelBlock};
pub use metadata_block::MetadataBlock;
pub use pal::{Code, PalBlock, PalSource};
pub use preprocessed::{PREPROCESSOR_RULE, preprocessor_error};
pub use prologue::Load;
pub use sections::{Place, Section};
pub use setting::Setting;
pub use symbols::{Binding, Linkage, Symbols, Visibility};
pub use usage::{Marks, RegisterUse, Usage};

use std::sync::Arc;

use rustc_hash::FxHashSet;

use engine::{Expander, Pass};

use crate::diagnostic::Report;
use crate::options::Options;
use crate::source::{File, Loader, Sources, Span};
use crate::spec::target::Target;
use crate::spec::version::CodeObjectVersion;

/// What a source says once its macros have run.
pub struct Expansion {
    pub sources: Sources,
    pub report: Report,
    pub symbols: Symbols,
    pub found: Found,
}

#[derive(Debug, Default)]
pub struct Found {
    pub target: Option<Target>,
    pub version: Option<CodeObjectVersion>,
    #[expect(clippy::vec_box, reason = "each block moves into its kernel without being copied")]
    pub kernels: Vec<Box<KernelBlock>>,
    /// One for each of `kernels`.
    pub kernel_names: Vec<String>,
    pub metadata: Vec<MetadataBlock>,
    pub pal: PalSource,
    pub outline: Outline,
}

/// Facts about the source's text, as opposed to its kernels.
#[derive(Debug, Default)]
pub struct Outline {
    /// The operand of the first `.amdgcn_target`.
    pub target_directive: Option<Span>,
    /// The operand of the last `.amdhsa_code_object_version`.
    pub version_directive: Option<Span>,
    pub end_directive: Option<Span>,
    /// Lines such as `#define`, which are comments to an assembler.
    pub preprocessor_lines: Vec<Span>,
    /// The first few `.elif` and `.elsif` in skipped branches.
    pub misspelt_branches: Vec<Span>,
    /// `.warning` directives and their messages.
    pub warnings: Vec<(Span, String)>,
    /// Labels such as `k.kd`, on descriptors that are given as data.
    pub descriptor_labels: FxHashSet<Box<[u8]>>,
    pub sections: Vec<Section>,
    pub has_code: bool,
    /// Only if the options ask for it.
    pub image: Option<Image>,
    /// An error hid some of the source, so what seems to be missing may not be.
    pub has_gaps: bool,
    /// The operands of `.print`.
    pub printed: Vec<String>,
}

impl Outline {
    /// Whether LLVM's code generator wrote the source, which its own sections show.
    pub fn is_compiled(&self) -> bool {
        self.sections.iter().any(|section| section.name.starts_with(".AMDGPU."))
    }
}

/// Reads a file and all that it includes.
pub fn expand(file: &Arc<File>, options: &Options, loader: &dyn Loader) -> Expansion {
    read(file, options, loader, false).finish()
}

fn read<'a>(file: &Arc<File>, options: &'a Options, loader: &'a dyn Loader, is_indexed: bool) -> Expander<'a> {
    let mut pass = Pass { target: options.target(), target_is_named: false, sizes: options.code_sizes };
    // Predefined symbols depend on the target, and distances on sizes, so what came before is read again.
    loop {
        let mut expander = Expander::new(options, pass, loader);
        expander.index = is_indexed.then(Box::default);
        match expander.read_root(file) {
            Some(next) => pass = next,
            None => return expander,
        }
    }
}
