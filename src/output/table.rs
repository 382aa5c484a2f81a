//! One line for each kernel, and the totals of them all.

use std::cmp::Reverse;
use std::fmt::{self, Write};

use crate::descriptor::Occupancy;
use crate::metadata::mirrored;
use crate::pattern::{demangled, demangled_without_parameters};
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;
use crate::summary::Summary;

/// With less room for names than this, the columns are narrowed. With less than the least, some are left out.
const ROOM_FOR_NAMES: usize = 40;
const LEAST_ROOM_FOR_NAMES: usize = 24;
const ROOM_FOR_FILES: usize = 16;

/// Figures are the descriptor's. Those that only the metadata has come from there.
#[derive(Default)]
pub struct Row {
    pub name: String,
    pub vgprs: Option<u64>,
    pub agprs: Option<u64>,
    pub sgprs: Option<u64>,
    pub lds: Option<u64>,
    pub scratch: Option<u64>,
    pub has_dynamic_stack: bool,
    /// Of VGPRs and of SGPRs. `None` for a shader, whose metadata has no such keys.
    pub spills: Option<[Option<u64>; 2]>,
    pub code_size: Option<u64>,
    pub wave_size: Option<u64>,
    pub occupancy: Option<Occupancy>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Column {
    Vgprs,
    Agprs,
    Sgprs,
    Lds,
    Scratch,
    Spills,
    Code,
    #[value(skip)]
    Wave,
    Occupancy,
    #[value(skip)]
    Limit,
    Name,
}

/// The columns that fit a width, each with its heading and the room that it takes.
pub struct Layout {
    columns: Vec<(Column, &'static str, usize)>,
    width: Option<usize>,
    sorted: Option<Column>,
    demangles: bool,
}

const WIDE: [(Column, &str, usize); 10] = [
    (Column::Vgprs, "VGPRs", 6),
    (Column::Agprs, "AGPRs", 5),
    (Column::Sgprs, "SGPRs", 5),
    (Column::Lds, "LDS", 7),
    (Column::Scratch, "Scratch ", 9),
    (Column::Spills, "Spills v/s", 10),
    (Column::Code, "Code", 8),
    (Column::Wave, "Wave", 4),
    (Column::Occupancy, "Occupancy", 9),
    (Column::Limit, "Limit", 14),
];
const NARROW: [(Column, &str, usize); 10] = [
    (Column::Vgprs, "VGPRs", 5),
    (Column::Agprs, "AGPRs", 5),
    (Column::Sgprs, "SGPRs", 5),
    (Column::Lds, "LDS", 6),
    (Column::Scratch, "Scratch ", 8),
    (Column::Spills, "Spills", 7),
    (Column::Code, "Code", 7),
    (Column::Wave, "Wave", 4),
    (Column::Occupancy, "Occ", 3),
    (Column::Limit, "Limit", 14),
];
/// In the order in which they give way.
const DISPENSABLE: [Column; 7] =
    [Column::Wave, Column::Limit, Column::Agprs, Column::Code, Column::Spills, Column::Sgprs, Column::Scratch];

impl Row {
    pub fn new(kernel: &Summary) -> Self {
        let figure = |directive: Directive| match kernel.settings() {
            Some(settings) => Some(mirrored(directive, settings).into()),
            None => kernel.number(directive.row().key?),
        };
        Self {
            name: kernel.name.to_owned(),
            vgprs: figure(Directive::NextFreeVgpr),
            agprs: kernel.number(Key::AgprCount),
            sgprs: figure(Directive::NextFreeSgpr),
            lds: figure(Directive::GroupSegmentFixedSize),
            scratch: figure(Directive::PrivateSegmentFixedSize),
            has_dynamic_stack: kernel.settings().is_some_and(|settings| settings.is_on(Directive::UsesDynamicStack)),
            spills: Some([Key::VgprSpillCount, Key::SgprSpillCount].map(|key| kernel.number(key))),
            code_size: kernel.code_size,
            wave_size: figure(Directive::WavefrontSize32),
            occupancy: kernel.occupancy(),
        }
    }

    /// The worst comes first: the most of a resource, or the fewest waves. What is not known comes last.
    pub fn rank(&self, column: Column, demangles: bool) -> impl Ord + use<> {
        let (figure, name) = match column {
            Column::Name => (None, demangled(&self.name).filter(|_| demangles).or_else(|| Some(self.name.clone()))),
            Column::Occupancy => (self.figure(column).map(|waves| u64::MAX - waves), None),
            _ => (self.figure(column), None),
        };
        (Reverse(figure), name)
    }

    fn figure(&self, column: Column) -> Option<u64> {
        match column {
            Column::Vgprs => self.vgprs,
            Column::Agprs => self.agprs,
            Column::Sgprs => self.sgprs,
            Column::Lds => self.lds,
            Column::Scratch => self.scratch,
            Column::Spills => self.spills?.into_iter().flatten().reduce(u64::saturating_add),
            Column::Code => self.code_size,
            Column::Wave => self.wave_size,
            Column::Occupancy => self.occupancy.map(|occupancy| occupancy.waves_per_simd.into()),
            Column::Limit | Column::Name => None,
        }
    }

    /// `-` stands for what is not known.
    fn cell(&self, column: Column) -> String {
        let shown = |figure: Option<u64>| figure.map_or("-".to_owned(), |figure| figure.to_string());
        match (column, self.spills) {
            (Column::Scratch, _) => shown(self.scratch) + if self.has_dynamic_stack { "+" } else { " " },
            (Column::Spills, Some(spills)) => spills.map(shown).join("/"),
            (Column::Limit, _) => self.occupancy.map_or("-", |occupancy| occupancy.limited_by.name()).to_owned(),
            _ => shown(self.figure(column)),
        }
    }
}

impl Layout {
    /// Without a width, all columns and whole names are shown. The column that is `sorted` by always is.
    pub fn new(width: Option<usize>, sorted: Option<Column>, demangles: bool) -> Self {
        Self { columns: WIDE.to_vec(), width, sorted, demangles }.narrowed(0)
    }

    /// The same, for lines that end with their files.
    pub fn with_files(&self) -> Self {
        Self { columns: self.columns.clone(), ..*self }.narrowed(ROOM_FOR_FILES)
    }

    fn narrowed(mut self, more_room: usize) -> Self {
        if self.columns == WIDE && self.room_for_names() < ROOM_FOR_NAMES + more_room {
            self.columns = NARROW.to_vec();
        }
        for dispensable in DISPENSABLE {
            if Some(dispensable) != self.sorted && self.room_for_names() < LEAST_ROOM_FOR_NAMES + more_room {
                self.columns.retain(|&(column, ..)| column != dispensable);
            }
        }
        self
    }

    fn room_for_names(&self) -> usize {
        let figures = self.columns.iter().map(|(.., width)| width + 1).sum();
        self.width.map_or(usize::MAX, |width| width.saturating_sub(figures))
    }

    pub fn header(&self) -> String {
        self.cells(|_, heading| heading.to_owned()) + "Kernel"
    }

    /// `file` follows the name, in a table that is not in the order of the files.
    pub fn line(&self, row: &Row, file: Option<&str>) -> String {
        let cells = self.cells(|column, _| row.cell(column));
        let room = self.width.map_or(usize::MAX, |width| width.saturating_sub(cells.len()));
        let Some(file) = file else { return cells + &self.name(&row.name, room) };
        let name = self.name(&row.name, room.saturating_sub((file.chars().count() + 2).min(room / 5 * 2)));
        let file = shortened(file, room.saturating_sub(name.chars().count() + 2), 0);
        format!("{cells}{name}  {file}")
    }

    /// A line of text that starts with a path, of which the end says most.
    pub fn heading(&self, text: &str) -> String {
        shortened(text, self.width.unwrap_or(usize::MAX), 0)
    }

    /// Joins phrases with commas, and starts a new line where the next would not fit.
    pub fn wrapped(&self, phrases: &[String]) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for phrase in phrases {
            match lines.last_mut() {
                Some(line) if self.width.is_none_or(|width| line.len() + phrase.len() + 2 <= width) => {
                    _ = write!(line, ", {phrase}");
                }
                _ => lines.push(phrase.clone()),
            }
        }
        lines
    }

    fn cells(&self, cell: impl Fn(Column, &str) -> String) -> String {
        let mut line = String::new();
        for &(column, heading, width) in &self.columns {
            _ = match (column, cell(column, heading)) {
                (Column::Limit, text) => write!(line, "{text:<width$} "),
                (_, text) => write!(line, "{text:>width$} "),
            };
        }
        line
    }

    /// A C++ name loses its parameters, its template's arguments and its namespaces. Then any name loses its middle,
    /// since generated kernels differ in their ends.
    fn name(&self, symbol: &str, room: usize) -> String {
        let Some(mut name) = self.demangles.then(|| demangled(symbol)).flatten() else {
            return shortened(symbol, room, room / 2);
        };
        let is_long = |name: &str| name.chars().count() > room;
        if is_long(&name) {
            name = demangled_without_parameters(symbol).unwrap_or(name);
        }
        if let Some((template, _)) = name.split_once('<').filter(|_| is_long(&name)) {
            name = format!("{template}<…>");
        }
        let own = name.rsplit_once("::").filter(|_| is_long(&name)).map(|(_, own)| own);
        shortened(own.unwrap_or(&name), room, room / 2)
    }
}

/// Keeps `head` letters of the start of a text that is too long, and as many of its end as fit.
fn shortened(text: &str, room: usize, head: usize) -> String {
    let count = text.chars().count();
    if count <= room {
        return text.to_owned();
    }
    let tail = room.saturating_sub(head + 1);
    text.chars().take(head).chain(['…']).chain(text.chars().skip(count - tail)).collect()
}

#[derive(Default)]
pub struct Totals {
    pub kernels: usize,
    pub code_objects: usize,
    code_size: u64,
    spilling: usize,
    using_scratch: usize,
    least_occupancy: Option<u64>,
}

impl Totals {
    /// Adds the kernels of one code object.
    pub fn add(&mut self, rows: &[Row]) {
        self.code_objects += 1;
        for row in rows {
            self.kernels += 1;
            self.code_size = self.code_size.saturating_add(row.code_size.unwrap_or(0));
            self.spilling += usize::from(row.figure(Column::Spills) > Some(0));
            self.using_scratch += usize::from(row.scratch > Some(0) || row.has_dynamic_stack);
            self.least_occupancy = self.least_occupancy.into_iter().chain(row.figure(Column::Occupancy)).min();
        }
    }

    pub fn phrases(&self) -> Vec<String> {
        let counted = |count: usize, noun: &'static str| {
            fmt::from_fn(move |out| write!(out, "{count} {noun}{}", if count == 1 { "" } else { "s" }))
        };
        let mut phrases = vec![format!(
            "Total: {} in {}",
            counted(self.kernels, "kernel"),
            counted(self.code_objects, "code object")
        )];
        phrases.extend((self.code_size > 0).then(|| format!("{} bytes of code", self.code_size)));
        phrases.push(format!("{} with spills", self.spilling));
        phrases.push(format!("{} with scratch", self.using_scratch));
        phrases.extend(self.least_occupancy.map(|waves| format!("least occupancy {waves}")));
        phrases
    }
}
