//! Finds the code objects in a file, wherever they are kept. Each kind of container has a module here.

mod archive;
mod bundle;
mod embedded;
mod host;
mod kind;
mod offload;
mod text_bundle;

pub use kind::{Kind, is_binary, is_placeholder};

use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use super::elf::{Budget, identity, is_for_amdgpu};
use super::view::{ObjectError, Read, Slice};
use crate::diagnostic::quoted;
use crate::options::{Limits, Packaging};
use crate::spec::elf::Label;
use crate::spec::target::Target;

/// How many containers may lie in each other. An archive of objects with bundles takes two.
const MAX_DEPTH: usize = 8;

/// One thing that a file holds.
pub struct Member<'a> {
    pub place: Place,
    pub content: Content<'a>,
}

pub enum Content<'a> {
    /// A code object, or raw descriptors or notes.
    Binary(Slice<'a>),
    /// The assembly in a text bundle.
    Source { text: Slice<'a>, lines_before: usize },
    /// Why the rest of a container cannot be read.
    Fault(ObjectError),
}

impl<'a> Member<'a> {
    /// `None` for a fault.
    pub fn bytes(&self) -> Option<&Slice<'a>> {
        match &self.content {
            Content::Binary(bytes) | Content::Source { text: bytes, .. } => Some(bytes),
            Content::Fault(_) => None,
        }
    }

    /// What its header says that it is for or, failing that, its label.
    pub fn target(&self) -> Option<Target> {
        let own = self.bytes().filter(|bytes| is_for_amdgpu(bytes.view()));
        let own = own.and_then(|bytes| identity(&bytes.view().record(0, "").ok()?).target());
        own.or_else(|| self.place.packaging.label.as_ref()?.target_id()?.parse().ok())
    }
}

/// Where in its file a member lies.
#[derive(Clone, Default)]
pub struct Place {
    /// One for each container, from the outermost: `k.o`, `gfx90a:xnack-`. A name that repeats is numbered: `gfx90a #2`.
    pub names: Vec<String>,
    pub packaging: Packaging,
    /// Its bytes are not in the file as they are.
    pub is_compressed: bool,
}

impl Place {
    /// What the member is called in messages: `lib.a(k.o)(gfx90a)`.
    pub fn name_in(&self, file: &Path) -> PathBuf {
        let mut name = file.as_os_str().to_owned();
        self.names.iter().for_each(|part| name.push(format!("({part})")));
        name.into()
    }
}

/// What a file without any code object gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfNone {
    Skip,
    /// One member: raw descriptors or notes, or a fault that says what the file is.
    Report,
}

/// Visits each member of a file. A compressed bundle stays in memory only as long as its members are kept.
pub fn members<'a>(file: Slice<'a>, limits: Limits, if_none: IfNone, visit: &mut dyn FnMut(Member<'a>)) {
    let mut search = Search { limits, visit, found: 0, copies: FxHashMap::default(), budget: Budget::default() };
    search.admit(&file);
    search.open(&file, &Place::default());
    if search.found == 0 && if_none == IfNone::Report {
        let content = kind::why_empty(file.view()).map_or(Content::Binary(file), Content::Fault);
        search.report(Place::default(), content);
    }
}

struct Search<'a, 'b> {
    limits: Limits,
    visit: &'b mut dyn FnMut(Member<'a>),
    found: usize,
    /// How often each name has been given.
    copies: FxHashMap<Vec<String>, usize>,
    budget: Budget,
}

impl<'a> Search<'a, '_> {
    /// Allows for each of some bytes to be looked at once by each container around it.
    fn admit(&mut self, bytes: &Slice) {
        self.budget.grant(bytes.size().saturating_mul(2 * MAX_DEPTH as u64));
    }

    fn report(&mut self, place: Place, content: Content<'a>) {
        self.found += 1;
        (self.visit)(Member { place, content });
    }

    /// A fault in one container leaves those beside it to be read.
    fn open(&mut self, bytes: &Slice<'a>, place: &Place) {
        if let Err(fault) = self.read(bytes, place) {
            self.report(place.clone(), Content::Fault(fault));
        }
    }

    fn read(&mut self, bytes: &Slice<'a>, place: &Place) -> Read<()> {
        let whole = 0..bytes.size();
        match Kind::of(bytes.view()) {
            Kind::CodeObject => self.report(place.clone(), Content::Binary(bytes.clone())),
            _ if place.names.len() >= MAX_DEPTH => {
                return Err(ObjectError::new(0, format!("containers nest deeper than the limit of {MAX_DEPTH} here")));
            }
            Kind::Bundle => self.bundles(bytes, whole, place)?,
            Kind::TextBundle => self.text_bundle(bytes, place)?,
            Kind::OffloadBinary => self.offload_binaries(bytes, whole, place)?,
            Kind::Archive => self.archive(bytes, place)?,
            Kind::ElfHost => self.host(bytes, host::elf_sections(bytes.view()), place)?,
            Kind::WindowsHost => self.host(bytes, host::windows_sections(bytes.view()), place)?,
            Kind::Kpack => return Err(ObjectError::new(0, format!("this is {}", kind::KPACK))),
            Kind::Other => self.embedded(bytes, whole, place)?,
            Kind::Bitcode | Kind::ThinArchive | Kind::LfsPointer => {}
        }
        Ok(())
    }

    /// The place of something in a container.
    fn inside(&mut self, container: &Place, name: &str) -> Place {
        let mut place = container.clone();
        place.names.push(name.to_owned());
        let copy = self.copies.entry(place.names.clone()).or_default();
        *copy += 1;
        if *copy > 1 {
            place.names[container.names.len()] = format!("{name} #{copy}");
        }
        place
    }

    fn labelled(&mut self, container: &Place, label: &Label) -> Place {
        let mut place = self.inside(container, label.target_id().unwrap_or(&label.0));
        place.packaging.label = Some(label.clone());
        place
    }

    /// Takes what a bundle or an offload binary holds under a label.
    fn entry(&mut self, label: &[u8], bytes: &Slice<'a>, container: &Place) {
        let label = Label(label.to_str_lossy().into_owned());
        match Kind::of(bytes.view()) {
            Kind::CodeObject | Kind::Bundle | Kind::OffloadBinary | Kind::Archive => {
                let place = self.labelled(container, &label);
                self.open(bytes, &place);
            }
            Kind::Bitcode => {}
            _ if label.is_for_amdgpu() => {
                let message = format!("the entry {} holds no AMDGPU code object; build it again", quoted(&label.0));
                let place = self.labelled(container, &label);
                self.report(place, Content::Fault(ObjectError::new(0, message)));
            }
            _ => {}
        }
    }
}
