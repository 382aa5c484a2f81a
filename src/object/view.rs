//! Bounds-checked access to a binary, of which only the parts that are asked for need be in memory.

use std::borrow::Cow;
use std::io::{self, BufReader, SeekFrom};
use std::ops::Range;
use std::sync::Arc;

use object::ReadCache;
use object::pod::{self, Pod};

use crate::diagnostic::{Diagnostic, Fault, for_library};
use crate::source::{SourceId, Span};

/// Why a binary cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} (at offset {offset:#x})", for_library(.message))]
pub struct ObjectError {
    /// Where the fault lies: in the code object if one was found, and otherwise in the file or bundle.
    pub offset: u64,
    message: String,
}

pub type Read<T> = Result<T, ObjectError>;

impl ObjectError {
    pub(crate) fn new(offset: u64, message: impl Into<String>) -> Self {
        Self { offset, message: message.into() }
    }

    /// The same fault, as the file sees it that has `what` at `start`.
    pub(crate) fn within(self, what: &str, start: u64) -> Self {
        Self::new(start + self.offset, format!("in {what} at {start:#x}, {}", self.message))
    }

    pub(crate) fn into_diagnostic(self) -> Diagnostic {
        let offset = self.offset.min(u32::MAX.into()) as usize;
        Fault::Object.at(Span::new(SourceId::ROOT, offset..offset), self.message)
    }
}

/// Where a binary's bytes come from.
pub trait Store: Send + Sync {
    fn size(&self) -> u64;

    /// The range lies within the size.
    fn fetch(&self, range: Range<u64>) -> io::Result<Cow<'_, [u8]>>;
}

impl<T: AsRef<[u8]> + Send + Sync> Store for T {
    fn size(&self) -> u64 {
        self.as_ref().len() as u64
    }

    fn fetch(&self, range: Range<u64>) -> io::Result<Cow<'_, [u8]>> {
        Ok(self.as_ref()[range.start as usize..range.end as usize].into())
    }
}

/// A range of a store that it keeps alive, so that another thread can read it later.
#[derive(Clone)]
pub struct Slice<'a> {
    store: Arc<dyn Store + 'a>,
    start: u64,
    size: u64,
}

impl<'a> Slice<'a> {
    pub fn new(store: impl Store + 'a) -> Self {
        Self { start: 0, size: store.size(), store: Arc::new(store) }
    }

    pub fn view(&self) -> View<'_> {
        View { store: &*self.store, start: self.start, size: self.size }
    }

    pub fn part(&self, offset: u64, size: u64, what: &str) -> Read<Self> {
        Ok(Self { start: self.view().part(offset, size, what)?.start, size, store: self.store.clone() })
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    /// Where it lies in its store.
    pub fn range(&self) -> Range<u64> {
        self.start..self.start + self.size
    }
}

/// A range of a store. Offsets count from the start of the range.
#[derive(Clone, Copy)]
pub struct View<'a> {
    store: &'a dyn Store,
    start: u64,
    pub size: u64,
}

impl<'a> View<'a> {
    pub fn new(store: &'a dyn Store) -> Self {
        Self { store, start: 0, size: store.size() }
    }

    /// `what` names the range in the error. Every length in a file passes through here before memory is taken for it.
    pub fn part(self, offset: u64, size: u64, what: &str) -> Read<Self> {
        if offset.checked_add(size).is_none_or(|end| end > self.size) {
            let message = format!(
                "{what} needs {size} bytes from offset {offset:#x}, but the data ends at {:#x}; \
                 the file is cut short or corrupt",
                self.size
            );
            return Err(ObjectError::new(offset.min(self.size), message));
        }
        Ok(Self { start: self.start + offset, size, ..self })
    }

    /// All from an offset on.
    pub fn rest(self, offset: u64) -> Self {
        let offset = offset.min(self.size);
        Self { start: self.start + offset, size: self.size - offset, ..self }
    }

    pub fn bytes(self, offset: u64, size: u64, what: &str) -> Read<Cow<'a, [u8]>> {
        let start = self.part(offset, size, what)?.start;
        self.store
            .fetch(start..start + size)
            .map_err(|error| ObjectError::new(offset, format!("cannot read {what}: {error}")))
    }

    pub fn range(self, range: &Range<u64>, what: &str) -> Read<Cow<'a, [u8]>> {
        self.bytes(range.start, range.end - range.start, what)
    }

    /// Up to `size` bytes, and none if they cannot be read.
    pub fn peek(self, offset: u64, size: usize) -> Cow<'a, [u8]> {
        self.bytes(offset, self.size.saturating_sub(offset).min(size as u64), "").unwrap_or_default()
    }

    pub fn has(self, offset: u64, magic: &[u8]) -> bool {
        *self.peek(offset, magic.len()) == *magic
    }

    pub fn records<T: Pod>(self, offset: u64, count: u64, what: &str) -> Read<Vec<T>> {
        let bytes = self.bytes(offset, count.saturating_mul(size_of::<T>() as u64), what)?;
        Ok(pod::slice_from_all_bytes(&bytes).expect("records need no alignment, and the size is a multiple").to_vec())
    }

    pub fn record<T: Pod>(self, offset: u64, what: &str) -> Read<T> {
        Ok(self.records(offset, 1, what)?[0])
    }

    /// A little-endian number of up to 8 bytes.
    pub fn number(self, offset: u64, size: u64, what: &str) -> Read<u64> {
        Ok(self.bytes(offset, size, what)?.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte)))
    }

    /// Where the padding that starts at an offset ends, unless it runs to the end.
    pub fn first_nonzero(self, offset: u64) -> Read<Option<u64>> {
        const STEP: u64 = 4096;
        for at in (offset..self.size).step_by(STEP as usize) {
            if let Some(zeros) = self.bytes(at, STEP.min(self.size - at), "padding")?.iter().position(|&it| it != 0) {
                return Ok(Some(at + zeros as u64));
            }
        }
        Ok(None)
    }

    pub fn reader(self) -> BufReader<Reader<'a>> {
        BufReader::new(Reader { view: self, position: 0 })
    }

    /// For the readers of the `object` crate. It keeps what they read.
    pub fn cached(self) -> ReadCache<Reader<'a>> {
        ReadCache::new(Reader { view: self, position: 0 })
    }
}

/// A view as a stream.
pub struct Reader<'a> {
    view: View<'a>,
    pub position: u64,
}

impl io::Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let rest = self.view.rest(self.position);
        let bytes = rest.store.fetch(rest.start..rest.start + rest.size.min(buffer.len() as u64))?;
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.position += bytes.len() as u64;
        Ok(bytes.len())
    }
}

impl io::Seek for Reader<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.position = match to {
            SeekFrom::Start(offset) => offset,
            SeekFrom::End(offset) => self.view.size.saturating_add_signed(offset),
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
        };
        Ok(self.position)
    }
}
