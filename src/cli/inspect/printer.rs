//! Writes each page as it comes. Only a sorted table is kept until the end.

use std::io::{self, BufWriter, Stdout, Write};
use std::rc::Rc;

use super::page::{Body, Page};
use super::{Arguments, Format};
use crate::analyze::Analysis;
use crate::cli::human::printable;
use crate::cli::kernels::Picked;
use crate::cli::{Outcome, outputs, progress};
use crate::output::json::{KernelJson, ModuleJson};
use crate::output::pressure::RegistersJson;
use crate::output::table::{Layout, Row, Totals};

pub struct Printer<'a> {
    arguments: &'a Arguments,
    layout: &'a Layout,
    out: BufWriter<Stdout>,
    /// The first failure. Nothing is written after it.
    written: io::Result<()>,
    has_started: bool,
    totals: Totals,
    /// Each with its file.
    unsorted: Vec<(Row, Rc<str>)>,
}

impl<'a> Printer<'a> {
    pub fn new(arguments: &'a Arguments, layout: &'a Layout) -> Self {
        let (out, totals) = (outputs::buffered(), Totals::default());
        Self { arguments, layout, out, written: Ok(()), has_started: false, totals, unsorted: Vec::new() }
    }

    pub fn print(&mut self, page: Page) {
        if !page.messages.is_empty() {
            _ = progress::clear().write_all(&page.messages);
        }
        if let Some(body) = page.body.filter(|_| self.written.is_ok()) {
            self.written = self.body(body).and_then(|()| self.out.flush());
        }
    }

    /// `is_wanted` is false if a failure follows, which needs no empty array before it.
    pub fn finish(mut self, is_wanted: bool) -> Outcome<()> {
        let written = std::mem::replace(&mut self.written, Ok(()));
        outputs::print_with(|| {
            written?;
            match self.arguments.format {
                Format::Json if self.has_started => self.out.write_all(b"]\n")?,
                Format::Json if is_wanted => self.out.write_all(b"[]\n")?,
                _ => self.end_table()?,
            }
            self.out.flush()
        })
    }

    fn body(&mut self, body: Body) -> io::Result<()> {
        match body {
            Body::Rows { file, heading, rows } => self.rows(&file, &heading, rows),
            Body::Text(text) => {
                self.separate("", "\n")?;
                self.out.write_all(text.as_bytes())
            }
            Body::Json { analysis, picked, registers } => {
                self.separate("[", ", ")?;
                self.json(&analysis, &picked, registers)
            }
        }
    }

    /// Writes what comes before the first page, or between two.
    fn separate(&mut self, opening: &str, separator: &str) -> io::Result<()> {
        progress::yield_to_output();
        let has_started = std::mem::replace(&mut self.has_started, true);
        self.out.write_all(if has_started { separator } else { opening }.as_bytes())
    }

    fn rows(&mut self, file: &str, heading: &str, rows: Vec<Row>) -> io::Result<()> {
        self.totals.add(&rows);
        if self.arguments.sort.is_some() {
            let file = Rc::from(file);
            self.unsorted.extend(rows.into_iter().map(|row| (row, Rc::clone(&file))));
            return Ok(());
        }
        self.separate(&(self.layout.header() + "\n"), "")?;
        self.line(&self.layout.heading(heading))?;
        rows.iter().try_for_each(|row| self.line(&self.layout.line(row, None)))
    }

    fn end_table(&mut self) -> io::Result<()> {
        if self.totals.code_objects == 0 {
            return Ok(());
        }
        if let Some(column) = self.arguments.sort {
            let mut rows = std::mem::take(&mut self.unsorted);
            rows.sort_by_cached_key(|(row, _)| row.rank(column, !self.arguments.mangled));
            let with_files = (self.totals.code_objects > 1).then(|| self.layout.with_files());
            let layout = with_files.as_ref().unwrap_or(self.layout);
            self.line(&layout.header())?;
            rows.iter()
                .try_for_each(|(row, file)| self.line(&layout.line(row, with_files.is_some().then_some(file))))?;
        }
        self.layout.wrapped(&self.totals.phrases()).iter().try_for_each(|line| self.line(line))
    }

    fn line(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.out, "{}", printable(line))
    }

    fn json(&mut self, analysis: &Analysis, picked: &Picked, registers: Vec<Option<RegistersJson>>) -> io::Result<()> {
        let Some(module) = &analysis.module else { return Ok(()) };
        let kernels = self.arguments.kernels(module, picked);
        let kernels =
            kernels.iter().zip(registers).filter_map(|(kernel, registers)| KernelJson::inspected(kernel, registers));
        let mut json = ModuleJson::new(module, kernels, picked.listed());
        json.file = Some(analysis.sources.root().path().to_string_lossy().into_owned());
        Ok(serde_json::to_writer_pretty(&mut self.out, &json)?)
    }
}
