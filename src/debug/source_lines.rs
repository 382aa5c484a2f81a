//! `-g`: line tables that lead from each instruction to the user's own files.
//!
//! An instruction from a macro has the line of the macro's body. Each call is an inlined subroutine, so that debuggers
//! and profilers show the lines of the calls too.

use std::ops::Range;
use std::path::Path;

use gimli::constants::*;
use gimli::write::{self, AttributeValue, DwarfUnit, FileId, LineString, RangeList, UnitEntryId};
use rustc_hash::FxHashMap;

use super::encoding;
use super::lines::{Row, add_sequence, new_program};
use super::section::{address, append, buffers};
use crate::image::{Binding, Content, Image, RelocationTarget, Section, SectionId, Symbol, SymbolKind};
use crate::source::{Sources, Span};

const VERSION: u16 = 5;

struct Describer<'a> {
    sources: &'a Sources,
    dwarf: DwarfUnit,
    files: FxHashMap<&'a Path, FileId>,
    /// The abstract entry of each macro, by name.
    macros: FxHashMap<&'a [u8], UnitEntryId>,
}

/// A function or a macro call whose end has not been reached.
struct Scope {
    entry: UnitEntryId,
    start: u64,
    /// `None` for the function.
    call: Option<Span>,
}

/// `directory` is what relative paths start from. A source that has line tables of its own keeps only those.
pub fn add_source_lines(image: &mut Image, sources: &Sources, directory: &Path) {
    let has_own =
        |section: &Section| section.name == gimli::SectionId::DebugLine.name().as_bytes() && section.size() > 0;
    let code: Vec<_> = image.sections().filter(|(_, section)| section.is_executable() && section.size() > 0).collect();
    if code.is_empty() || image.sections.iter().any(has_own) {
        return;
    }
    let mut functions = FxHashMap::<SectionId, Vec<(u64, &[u8])>>::default();
    for symbol in image.symbols.iter().filter(|symbol| is_function(symbol)) {
        symbol.address().inspect(|at| functions.entry(at.section).or_default().push((at.offset, &symbol.name)));
    }
    let mut describer = Describer::new(sources, directory, &code);
    for (id, section) in code {
        describer.lines(id, section);
        let mut starts = functions.remove(&id).unwrap_or_default();
        starts.push((0, &section.name));
        starts.sort_by_key(|&(offset, _)| offset);
        starts.dedup_by_key(|&mut (offset, _)| offset);
        let ends = starts.iter().skip(1).map(|&(offset, _)| offset).chain([section.size()]);
        for (&(start, name), end) in starts.iter().zip(ends) {
            describer.function(name, id, section, start..end.min(section.size()));
        }
    }
    let mut buffers = buffers();
    describer.dwarf.write(&mut buffers).expect("every attribute is one that the version has");
    append(image, &buffers, Span::default());
}

fn is_function(symbol: &Symbol) -> bool {
    symbol.kind == SymbolKind::Function || symbol.kind == SymbolKind::NoType && symbol.binding != Binding::Local
}

/// DWARF's strings end at a zero byte, which only a made-up name can hold.
fn text(bytes: &[u8]) -> Vec<u8> {
    bytes.iter().copied().take_while(|&byte| byte != 0).collect()
}

fn path_text(path: &Path) -> Vec<u8> {
    text(path.as_os_str().as_encoded_bytes())
}

impl<'a> Describer<'a> {
    fn new(sources: &'a Sources, directory: &Path, code: &[(SectionId, &Section)]) -> Self {
        let (directory, name) = (path_text(directory), path_text(sources.root().path()));
        let mut dwarf = DwarfUnit::new(encoding(VERSION));
        let unit = &mut dwarf.unit;
        unit.line_program =
            new_program(VERSION, LineString::String(directory.clone()), LineString::String(name.clone()), None);
        let ranges = code.iter().map(|&(id, section)| write::Range::StartLength {
            begin: address(RelocationTarget::Section(id), 0),
            length: section.size(),
        });
        let ranges = unit.ranges.add(RangeList(ranges.collect()));
        let root = unit.get_mut(unit.root());
        root.set(DW_AT_producer, AttributeValue::String(concat!("amdhsa ", env!("CARGO_PKG_VERSION")).into()));
        // Every assembler gives its language this number.
        root.set(DW_AT_language, AttributeValue::Language(DW_LANG_Mips_Assembler));
        root.set(DW_AT_name, AttributeValue::String(name));
        root.set(DW_AT_comp_dir, AttributeValue::String(directory));
        root.set(DW_AT_ranges, AttributeValue::RangeListRef(ranges));
        Self { sources, dwarf, files: FxHashMap::default(), macros: FxHashMap::default() }
    }

    /// The file of a span, and its line and column.
    fn place(&mut self, span: Span) -> (FileId, Row) {
        let location = self.sources.origin(span);
        let (path, position) = (location.file.path(), location.start());
        let program = &mut self.dwarf.unit.line_program;
        let file = *self.files.entry(path).or_insert_with(|| {
            program.add_file(LineString::String(path_text(path)), program.default_directory(), None)
        });
        (file, Row { line: position.line as u32, column: position.column as u32, is_statement: true, ..Row::default() })
    }

    fn lines(&mut self, id: SectionId, section: &Section) {
        let statements = section.origins.iter().filter(|origin| origin.content != Content::Padding);
        let rows = statements.map(|origin| {
            let (file, row) = self.place(origin.span);
            (origin.offset.into(), file, row)
        });
        let rows: Vec<_> = rows.collect();
        add_sequence(&mut self.dwarf.unit.line_program, id, section, &rows);
    }

    fn function(&mut self, name: &[u8], id: SectionId, section: &Section, extent: Range<u64>) {
        if extent.is_empty() {
            return;
        }
        let [first, end] =
            [extent.start, extent.end].map(|at| section.origins.partition_point(|it| u64::from(it.offset) < at));
        let root = self.dwarf.unit.root();
        let entry = self.dwarf.unit.add(root, DW_TAG_subprogram);
        self.dwarf.unit.get_mut(entry).set(DW_AT_name, AttributeValue::String(text(name)));
        let mut open = vec![Scope { entry, start: extent.start, call: None }];
        for origin in &section.origins[first..end] {
            let mut calls: Vec<Span> = self.sources.calls(origin.span).collect();
            calls.reverse();
            let shared = open[1..].iter().zip(&calls).take_while(|&(scope, &call)| scope.call == Some(call)).count();
            open.drain(1 + shared..).for_each(|scope| self.close(scope, id, origin.offset.into()));
            for &call in &calls[shared..] {
                let entry = self.call(open[open.len() - 1].entry, call);
                open.push(Scope { entry, start: origin.offset.into(), call: Some(call) });
            }
        }
        open.into_iter().for_each(|scope| self.close(scope, id, extent.end));
    }

    fn call(&mut self, parent: UnitEntryId, call: Span) -> UnitEntryId {
        let (file, row) = self.place(call);
        let name = self.sources.locate(call).text().split(u8::is_ascii_whitespace).next().unwrap_or_default();
        let unit = &mut self.dwarf.unit;
        let definition = *self.macros.entry(name).or_insert_with(|| {
            let id = unit.add(unit.root(), DW_TAG_subprogram);
            unit.get_mut(id).set(DW_AT_name, AttributeValue::String(text(name)));
            unit.get_mut(id).set(DW_AT_inline, AttributeValue::Inline(DW_INL_inlined));
            id
        });
        let id = unit.add(parent, DW_TAG_inlined_subroutine);
        let entry = unit.get_mut(id);
        entry.set(DW_AT_abstract_origin, AttributeValue::UnitRef(definition));
        entry.set(DW_AT_call_file, AttributeValue::FileIndex(Some(file)));
        entry.set(DW_AT_call_line, AttributeValue::Udata(row.line.into()));
        entry.set(DW_AT_call_column, AttributeValue::Udata(row.column.into()));
        id
    }

    fn close(&mut self, scope: Scope, section: SectionId, end: u64) {
        let entry = self.dwarf.unit.get_mut(scope.entry);
        entry.set(DW_AT_low_pc, AttributeValue::Address(address(RelocationTarget::Section(section), scope.start)));
        entry.set(DW_AT_high_pc, AttributeValue::Udata(end - scope.start));
    }
}
