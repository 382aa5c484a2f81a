//! Inputs that may be source or binary. Of a binary on disk, only the parts that matter are read.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::Args;
use indexmap::IndexSet;

use super::{Failure, Outcome, files};
use crate::binary::is_binary;
use crate::diagnostic::list;
use crate::object::{self, Kind, Slice, Store, View};
use crate::spec::target::Target;

/// A code object has its note and descriptors at the start and its tables at the end, with the code between.
const HEAD: u64 = 8192;
const TAIL: u64 = 2048;

pub enum Input {
    Source(PathBuf, Vec<u8>),
    /// A code object, or anything that may hold one.
    Binary(PathBuf, Slice<'static>),
}

impl Input {
    pub fn open(path: &Path) -> Outcome<Self> {
        if files::is_standard_stream(path) || !path.is_file() {
            let (name, bytes) = files::read(path)?;
            let is_binary = is_binary(path, View::new(&bytes));
            return Ok(if is_binary { Self::Binary(name, Slice::new(bytes)) } else { Self::Source(name, bytes) });
        }
        match Self::open_binary(path)? {
            Some(binary) => Ok(binary),
            None => files::read(path).map(|(name, text)| Self::Source(name, text)),
        }
    }

    /// `None` for a file with text, of which only the ends are read.
    pub fn open_binary(path: &Path) -> Outcome<Option<Self>> {
        let ends = Ends::open(path).map_err(|error| Failure(format!("cannot read `{}`: {error}", path.display())))?;
        Ok(is_binary(path, View::new(&ends)).then(|| Self::Binary(path.to_owned(), Slice::new(ends))))
    }

    /// Whether it stands for a code object, so that a search must report it if it is none.
    pub fn must_have_code(&self) -> bool {
        let Self::Binary(name, bytes) = self else { return false };
        // Only code objects are named `.hsaco`. Other languages use `.co`.
        match name.extension().and_then(OsStr::to_str) {
            Some("hsaco") => true,
            Some("co") => object::is_placeholder(bytes.view()),
            _ => false,
        }
    }
}

/// Reports a code object or bundle that is given in place of source, where each of its lines would be an error.
pub fn is_refused_as_source(name: &Path, content: &[u8]) -> bool {
    let what = match Kind::of(View::new(&content)) {
        Kind::CodeObject | Kind::Bundle | Kind::OffloadBinary | Kind::Archive => {
            "a binary, not source; `amdhsa disassemble` gives its source"
        }
        Kind::TextBundle => "a bundle of sources; `amdhsa extract` writes each to a file",
        _ => return false,
    };
    Failure(format!("`{}` is {what}", name.display())).report();
    true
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
        self.target.is_none_or(|wanted| wanted.picks(found))
    }

    pub fn picks_all(&self) -> bool {
        self.target.is_none()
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
    fn open(path: &Path) -> io::Result<Self> {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        let head = read_range(&file, 0..size.min(HEAD))?;
        let tail = if size > HEAD { read_range(&file, size - TAIL..size)? } else { Vec::new() };
        Ok(Self { file, size, head, tail })
    }
}

/// Several threads read one file, so none may depend on its position.
fn read_range(file: &File, range: Range<u64>) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; (range.end - range.start) as usize];
    cfg_select! {
        unix => std::os::unix::fs::FileExt::read_exact_at(file, &mut bytes, range.start)?,
        windows => {
            let count = std::os::windows::fs::FileExt::seek_read(file, &mut bytes, range.start)?;
            if count < bytes.len() {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
    }
    Ok(bytes)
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
