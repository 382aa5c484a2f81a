//! A code object as source that assembles to the same code, descriptors and note.
//!
//! The sections are cut into pieces, such as functions and descriptors. Each piece that is wanted becomes statements,
//! which name the places that they refer to and so make further pieces wanted. Printing puts the labels between them.

mod addresses;
mod code;
mod comments;
mod comparable;
mod data;
mod descriptor;
mod labels;
mod pieces;
mod print;
mod references;
mod spellings;
mod statement;

use std::fmt;

use rustc_hash::FxHashSet;

pub use comparable::{Comparable, Line};
use labels::Labels;
use pieces::{Content, Piece, Pieces};
use spellings::Spellings;
use statement::{Statement, Texts};

use crate::code::Functions;
use crate::diagnostic::quoted;
use crate::image::{Address, Binding, Image, SectionKind};
use crate::isa::Isa;
use crate::module::{Form, Module};
use crate::output::listing::Listing;
use crate::spec::processor::Features;
use crate::spec::target::{Os, Target};
use crate::summary::{Summary, summaries};

/// The source of a code object.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Disassembly {
    /// The target, code, data, descriptors and metadata.
    pub text: String,
    /// What the text does not give back, or what an edit of it would break. Each is a comment in it too.
    pub warnings: Vec<String>,
}

/// Turns a module from [`read_code_objects`](crate::read_code_objects) into source for this assembler and for llvm-mc.
///
/// Branches and computed addresses go by labels, so instructions may be added and removed.
///
/// ```no_run
/// let modules = amdhsa::read_code_objects(&std::fs::read("gemm.hsaco")?, &Default::default())?;
/// std::fs::write("gemm.s", amdhsa::disassemble(&modules[0]).text)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn disassemble(module: &Module) -> Disassembly {
    let source = Source::new(module, None);
    Disassembly { text: source.to_string(), warnings: source.warnings }
}

/// A disassembly that is ready to be printed.
pub struct Source<'a> {
    module: &'a Module,
    image: &'a Image,
    /// With the features that an assembler must be given.
    target: Target,
    kernels: Vec<Summary<'a>>,
    is_selection: bool,
    pieces: Pieces,
    functions: Functions<'a>,
    /// For each piece, by offset. `None` if it is left out. The bytes that no statement covers are printed as data.
    statements: Vec<Option<Vec<Statement>>>,
    labels: Labels<'a>,
    texts: Texts,
    spellings: Spellings,
    /// How many descriptors are data only because they have an SGPR count where the field is reserved.
    counted_descriptors: usize,
    /// What comes before the sections, and what follows them.
    header: String,
    metadata: String,
    pub warnings: Vec<String>,
}

static NO_IMAGE: Image = Image::EMPTY;

impl<'a> Source<'a> {
    /// `picked` names the kernels to keep, along with the functions and data that they refer to.
    pub fn new(module: &'a Module, picked: Option<&[String]>) -> Self {
        // The shaders of a pipeline share their metadata, and run only together.
        let picked = picked.filter(|_| module.target.os == Os::Hsa);
        let source = Self::empty(module, None).with_kernels(picked);
        if source.spellings.lacks_halves { Self::empty(module, Some(true)).with_kernels(picked) } else { source }
    }

    /// Its instructions are read in the wave size of most kernels.
    fn empty(module: &'a Module, true16: Option<bool>) -> Self {
        let wide = module.kernels.iter().filter(|kernel| kernel.settings.wave_size() == 64).count();
        let wave64 = module.target.has(Features::WAVE32) && 2 * wide > module.kernels.len();
        let (target, image) = (Target { wave64, true16, ..module.target }, module.image().unwrap_or(&NO_IMAGE));
        let pieces = Pieces::new(module, image);
        Self {
            module,
            image,
            target,
            kernels: summaries(module),
            is_selection: false,
            functions: Functions::new(image, target, pieces.iter().map(Piece::start)),
            statements: vec![None; pieces.len()],
            pieces,
            labels: Labels::new(image),
            texts: Texts::default(),
            spellings: Spellings::new(Isa::new(&target)),
            counted_descriptors: 0,
            header: String::new(),
            metadata: String::new(),
            warnings: Vec::new(),
        }
    }

    fn with_kernels(mut self, picked: Option<&[String]>) -> Self {
        let picked: Option<FxHashSet<_>> = picked.map(|names| names.iter().map(String::as_str).collect());
        let is_picked = |kernel: &Summary| picked.as_ref().is_none_or(|names| names.contains(kernel.name));
        self.is_selection = picked.is_some();
        self.lower_pieces(is_picked);
        self.add_metadata(is_picked);
        self.add_header();
        self
    }

    fn lower_pieces(&mut self, is_picked: impl Fn(&Summary) -> bool) {
        let is_root = |piece: &Piece| match piece.content {
            Content::Descriptor { kernel } => is_picked(&self.kernels[kernel]),
            Content::Table => false,
            _ => !self.is_selection,
        };
        let mut pending: Vec<_> = (0..self.pieces.len()).rev().filter(|&index| is_root(&self.pieces[index])).collect();
        while let Some(index) = pending.pop() {
            if self.statements[index].is_some() {
                continue;
            }
            let piece = self.pieces[index].clone();
            self.statements[index] = Some(match piece.content {
                Content::Code { kernel } => self.code(&piece, kernel),
                Content::Descriptor { kernel } => self.descriptor(&piece, kernel),
                Content::Data | Content::Table => self.pointers(&piece),
            });
            pending.extend(self.labels.take_referenced().filter_map(|address| self.pieces.index_of(address)));
        }
    }

    /// The blocks of descriptors that lie in no section, and the notes.
    fn add_metadata(&mut self, is_picked: impl Fn(&Summary) -> bool) {
        let mut listing = Listing::default();
        let picked: Vec<_> = self.kernels.iter().filter(|kernel| is_picked(kernel)).collect();
        if self.image.sections.is_empty() {
            picked.iter().for_each(|kernel| listing.lone_block(kernel));
        }
        let entries = || picked.iter().filter_map(|kernel| kernel.entry.cloned()).collect();
        listing.notes(self.module, self.is_selection.then(entries));
        if listing.has_refused_metadata && !self.is_selection {
            listing = Listing::default();
            listing
                .lose("the note is given as data, because llvm-mc would refuse it; `amdhsa check` says why".to_owned());
            listing.text += &print::raw_note(self.module).to_string();
        }
        self.metadata = listing.text;
        self.warnings.extend(listing.losses);
    }

    /// The target, and the warnings about the file as a whole.
    fn add_header(&mut self) {
        let mut listing = Listing::default();
        listing.target(self.module);
        let exported = self.image.symbols().filter(|(_, it)| it.binding != Binding::Local && !it.name.is_empty());
        for (_, symbol) in exported.filter(|&(id, _)| !self.labels.keeps_name(id)) {
            listing.lose(format!("source cannot spell the name {}", quoted(&symbol.name)));
        }
        if self.is_linked() && self.image.sections.first().is_some_and(|first| first.address == 0) {
            listing.lose("the file has no section headers, so its pointers stay numbers".to_owned());
        }
        if let count @ 1.. = self.counted_descriptors {
            listing.lose(format!(
                "descriptors with an SGPR count, which no directive sets from gfx10, are given as data: {count}"
            ));
        }
        let notes = self.image.sections.iter().filter(|section| section.kind == SectionKind::NOTE);
        if notes.map(|section| section.bytes.len()).sum::<usize>() > self.module.note().len() {
            listing.lose("notes other than the metadata are left out".to_owned());
        }
        self.header = listing.text;
        self.warnings.extend(listing.losses);
    }

    fn is_linked(&self) -> bool {
        self.module.binary().is_some_and(|binary| matches!(binary.form, Form::Loadable { .. }))
    }

    /// Records a warning, and gives a comment with it for the text.
    fn warn(&mut self, at: Address, warning: impl fmt::Display) -> Statement {
        let section = &self.image[at.section];
        let name = section.name.escape_ascii();
        self.warnings.push(match section.address {
            0 => format!("{name}+{:#x}: {warning}", at.offset),
            start => format!("{:#x}: {warning}", start.wrapping_add(at.offset)),
        });
        self.texts.comment(at.offset as usize, format_args!("warning: {warning}"))
    }
}
