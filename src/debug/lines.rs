//! The line table that `.file` and `.loc` describe.

use std::collections::BTreeMap;

use bstr::ByteSlice;
use gimli::LineEncoding;
use gimli::write::{FileId, FileInfo, LineProgram, LineString, LineStringTable, StringTable};
use rustc_hash::FxHashMap;

use super::section::{address, append, buffers};
use super::{WORD, encoding};
use crate::image::{Address, Content, Image, RelocationTarget, Section, SectionId};
use crate::source::Span;

/// What a numbered `.file` says. No part of it has a zero byte, and the name is not empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileEntry {
    pub directory: Vec<u8>,
    pub name: Vec<u8>,
    pub md5: Option<[u8; 16]>,
    pub source: Option<Vec<u8>>,
}

/// What a `.loc` says.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    pub file: u32,
    pub line: u32,
    pub column: u32,
    pub discriminator: u32,
    pub isa: u32,
    pub is_statement: bool,
    pub basic_block: bool,
    pub prologue_end: bool,
    pub epilogue_begin: bool,
}

#[derive(Debug, Default)]
pub struct LineTable {
    /// By number, without gaps. A file 0 makes the table one of DWARF 5.
    pub files: BTreeMap<u32, FileEntry>,
    /// In source order. Each names one of the files.
    pub rows: Vec<(Address, Row)>,
}

/// Starts a program with the encoding that llvm-mc uses.
pub fn new_program(version: u16, directory: LineString, file: LineString, info: Option<FileInfo>) -> LineProgram {
    let line_encoding = LineEncoding { minimum_instruction_length: WORD, ..LineEncoding::default() };
    LineProgram::new(encoding(version), line_encoding, directory, None, file, info)
}

/// Adds the rows of one section, each with its offset and file. The sequence reaches to the section's end.
pub fn add_sequence(program: &mut LineProgram, id: SectionId, section: &Section, rows: &[(u64, FileId, Row)]) {
    if rows.is_empty() {
        return;
    }
    program.begin_sequence(Some(address(RelocationTarget::Section(id), 0)));
    for &(offset, file, row) in rows {
        let state = program.row();
        (state.address_offset, state.file) = (offset, file);
        (state.line, state.column) = (row.line.into(), row.column.into());
        (state.discriminator, state.isa) = (row.discriminator.into(), row.isa.into());
        (state.is_statement, state.basic_block) = (row.is_statement, row.basic_block);
        (state.prologue_end, state.epilogue_begin) = (row.prologue_end, row.epilogue_begin);
        program.generate_row();
    }
    program.end_sequence(section.size());
}

impl LineTable {
    /// Adds `.debug_line`, if there is any file.
    pub fn add_to(&self, image: &mut Image) {
        if self.files.is_empty() {
            return;
        }
        let mut strings = LineStringTable::default();
        let (mut program, files) = self.header(&mut strings);
        let mut sequences = BTreeMap::<SectionId, Vec<_>>::new();
        for &(at, row) in &self.rows {
            let offset = after_padding(&image[at.section], at.offset);
            sequences.entry(at.section).or_default().push((offset, files[&row.file], row));
        }
        for (id, mut rows) in sequences {
            rows.sort_by_key(|&(offset, ..)| offset);
            // A `.loc` describes what follows it, and nothing follows this one.
            rows.pop_if(|&mut (offset, ..)| offset == image[id].size());
            add_sequence(&mut program, id, &image[id], &rows);
        }
        let (mut buffers, encoding) = (buffers(), program.encoding());
        program
            .write(&mut buffers.debug_line, encoding, &mut strings, &mut StringTable::default())
            .and_then(|_| strings.write(&mut buffers.debug_line_str))
            .expect("the strings have one form, which the version allows");
        append(image, &buffers, Span::default());
    }

    /// The program with its files, and the file that rows give for each number.
    fn header(&self, strings: &mut LineStringTable) -> (LineProgram, FxHashMap<u32, FileId>) {
        let root = self.files.get(&0);
        let version = if root.is_some() { 5 } else { 4 };
        let mut string = |text: &[u8]| LineString::new(text, encoding(version), strings);
        let (directory, name) = root.map_or_default(|root| (&*root.directory, &*root.name));
        let mut program = new_program(version, string(directory), string(name), None);
        program.file_has_md5 = version >= 5 && self.files.values().all(|file| file.md5.is_some());
        program.file_has_source = version >= 5 && self.files.values().any(|file| file.source.is_some());
        let (mut ids, mut seen) = (FxHashMap::default(), FxHashMap::default());
        for (&number, file) in &self.files {
            let (directory, name) = if number == 0 { (&*file.directory, &*file.name) } else { file.split() };
            let directory = if directory.is_empty() {
                program.default_directory()
            } else {
                program.add_directory(string(directory))
            };
            let source = program.file_has_source.then(|| string(file.source.as_deref().unwrap_or_default()));
            let info = Some(FileInfo { md5: file.md5.unwrap_or_default(), source, ..FileInfo::default() });
            let id = match seen.get(&(directory, name)) {
                None => program.add_file(string(name), directory, info),
                // `.debug_info` refers to files by number, and gimli would merge a repeat. So it is spelt another way.
                Some(&first) => {
                    program.add_file(string(&respelt(name, number)), directory, info);
                    first
                }
            };
            seen.insert((directory, name), id);
            ids.insert(number, id);
        }
        (program, ids)
    }
}

impl FileEntry {
    /// The directory and the name. Where no directory is given, the name's own is taken.
    fn split(&self) -> (&[u8], &[u8]) {
        match self.name.rsplit_once_str("/") {
            Some((directory, name)) if self.directory.is_empty() && !directory.is_empty() && !name.is_empty() => {
                (directory, name)
            }
            _ => (&self.directory, &self.name),
        }
    }
}

/// Another path to the same file, which differs for each number: a `./` or `.//` for each of its bits.
fn respelt(path: &[u8], number: u32) -> Vec<u8> {
    let (directory, name) = path.split_at(path.rfind_byte(b'/').map_or(0, |slash| slash + 1));
    let steps = (0..number.bit_width()).map(|bit| if number >> bit & 1 == 1 { &b"./"[..] } else { b".//" });
    [directory].into_iter().chain(steps).chain([name]).collect::<Vec<_>>().concat()
}

/// A `.loc` before an alignment describes the instruction after it.
fn after_padding(section: &Section, offset: u64) -> u64 {
    let first = section.origins.partition_point(|origin| u64::from(origin.offset) < offset);
    match section.origins[first..].iter().find(|origin| origin.content != Content::Padding) {
        Some(origin) => origin.offset.into(),
        None if first < section.origins.len() => section.size(),
        None => offset,
    }
}
