//! Inputs that may be source or binary. Of a binary on disk, only the parts that matter are read.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::Args;
use indexmap::IndexSet;

use super::{Failure, Outcome, files};
use crate::analyze::{Analysis, analyze};
use crate::binary;
use crate::diagnostic::list;
use crate::object::{self, Detail, Store, View};
use crate::options::Options;
use crate::source::Disk;
use crate::spec::target::Target;

/// A code object has its note and descriptors at the start and its tables at the end, with the code between.
const HEAD: u64 = 8192;
const TAIL: u64 = 2048;

pub const OBJECT_EXTENSIONS: [&str; 3] = ["co", "hsaco", "o"];

pub enum Input {
    Source(PathBuf, Vec<u8>),
    Binary(PathBuf, Box<dyn Store>),
}

impl Input {
    pub fn open(path: &Path) -> Outcome<Self> {
        let is_binary = |store: &dyn Store| {
            let view = View::new(store);
            let is_named_so =
                has_object_extension(path) || path.extension().is_some_and(|it| it == "kd" || it == "note");
            is_named_so || object::is_binary(view)
        };
        let failure = |error| Failure(format!("cannot read `{}`: {error}", path.display()));
        if !files::is_standard_stream(path) {
            let file = File::open(path).map_err(failure)?;
            let metadata = file.metadata().map_err(failure)?;
            if !metadata.is_file() {
                let bytes = Disk::read_stream(file, 0).map_err(failure)?;
                return Ok(Self::in_memory(path.to_owned(), is_binary(&bytes), bytes));
            }
            let ends = Ends::read(file, metadata.len()).map_err(failure)?;
            if is_binary(&ends) {
                return Ok(Self::Binary(path.to_owned(), Box::new(ends)));
            }
        }
        let (name, bytes) = files::read(path)?;
        Ok(Self::in_memory(name, is_binary(&bytes), bytes))
    }

    fn in_memory(name: PathBuf, is_binary: bool, bytes: Vec<u8>) -> Self {
        if is_binary { Self::Binary(name, Box::new(bytes)) } else { Self::Source(name, bytes) }
    }

    pub fn name(&self) -> &Path {
        let (Self::Source(name, _) | Self::Binary(name, _)) = self;
        name
    }

    /// Whether this is a binary with something else in it, as a host's `.o` is. A search passes over those.
    pub fn is_foreign(&self) -> bool {
        let Self::Binary(name, store) = self else { return false };
        let view = View::new(&**store);
        // Only code objects are named `.hsaco`. Other languages use `.co`, and every host `.o`.
        match name.extension().and_then(OsStr::to_str) {
            Some("hsaco") => false,
            Some("o") => !object::is_for_gpus(view),
            _ => !object::is_for_gpus(view) && !object::is_placeholder(view),
        }
    }

    pub fn is_code_object(&self) -> bool {
        matches!(self, Self::Binary(_, store) if object::is_for_amdgpu(View::new(&**store)))
    }

    /// The modules, with hard errors only.
    pub fn load(self, options: &Options, detail: Detail) -> Vec<Analysis> {
        match self {
            Self::Binary(name, store) => binary::load(&name, View::new(&*store), options, detail),
            Self::Source(name, text) => {
                let mut options = options.clone();
                options.levels.set("all", None);
                vec![analyze(name, text, &options, &Disk)]
            }
        }
    }
}

pub fn has_object_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| OBJECT_EXTENSIONS.iter().any(|known| extension == *known))
}

/// Reports a code object or bundle that is given in place of source, where each of its lines would be an error.
pub fn is_refused_as_source(name: &Path, content: &[u8]) -> bool {
    let is_built = object::is_for_gpus(View::new(&content));
    if is_built {
        let remedy = "`amdhsa inspect --format asm` gives its directives and metadata";
        Failure(format!("`{}` is a binary, not source; {remedy}", name.display())).report();
    }
    is_built
}

// The option that picks among the members of a bundle or host program. clap would show a doc comment as help.
#[derive(Args)]
pub struct TargetChoice {
    /// Take only the code objects for this processor or target id
    #[arg(long, value_name = "ID")]
    target: Option<Target>,
}

impl TargetChoice {
    /// A setting that the option leaves open matches any.
    pub fn picks(&self, found: &Target) -> bool {
        self.target.is_none_or(|wanted| {
            wanted.processor.name == found.processor.name
                && wanted.id_settings().all(|setting| found.id_settings().any(|it| it == setting))
        })
    }

    /// Fails if the option picks none of these.
    pub fn require_among(&self, found: &[Target]) -> Outcome<()> {
        if found.is_empty() || found.iter().any(|target| self.picks(target)) {
            return Ok(());
        }
        let ids: IndexSet<String> = found.iter().map(|target| format!("`{target}`")).collect();
        Err(Failure(format!("`--target` picks no code object; they are for {}", list(ids, "and"))))
    }
}

/// An open file with both its ends in memory.
struct Ends {
    file: File,
    size: u64,
    head: Vec<u8>,
    tail: Vec<u8>,
}

impl Ends {
    fn read(mut file: File, size: u64) -> io::Result<Self> {
        let mut head = vec![0; size.min(HEAD) as usize];
        file.read_exact(&mut head)?;
        let tail = if size > HEAD { read_range(&file, size - TAIL..size)? } else { Vec::new() };
        Ok(Self { file, size, head, tail })
    }
}

fn read_range(mut file: &File, range: Range<u64>) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; (range.end - range.start) as usize];
    file.seek(SeekFrom::Start(range.start))?;
    file.read_exact(&mut bytes).map(|()| bytes)
}

impl Store for Ends {
    fn size(&self) -> u64 {
        self.size
    }

    fn fetch(&self, range: Range<u64>) -> io::Result<Cow<'_, [u8]>> {
        match range.start.checked_sub(self.size - self.tail.len() as u64) {
            _ if range.end <= self.head.len() as u64 => self.head.fetch(range),
            Some(start) => self.tail.fetch(start..start + (range.end - range.start)),
            None => read_range(&self.file, range).map(Cow::Owned),
        }
    }
}
