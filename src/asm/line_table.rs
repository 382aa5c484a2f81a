//! `.file` and `.loc`.

use nom::Parser;
use nom::combinator::opt;

use super::Assembler;
use crate::debug::{FileEntry, LineTable, Row};
use crate::diagnostic::{Fault, quoted};
use crate::expand::{Session, Sink, Step};
use crate::image::{Image, Location, Symbol, SymbolKind};
use crate::source::Span;
use crate::syntax::operands::{self, token};
use crate::syntax::{Input, Kind, Parsed, Problem, literal};

/// A row is kept here, in its sequence, and as instructions of the line program.
const ROW_COST: usize = 8 * size_of::<Row>();
const FILE_COST: usize = 8 * size_of::<FileEntry>();
/// What llvm-mc calls a file without a name.
const UNNAMED: &[u8] = b"<stdin>";

#[derive(Default)]
pub struct Lines {
    table: LineTable,
    /// The directive with the highest file number.
    last_file: Option<Span>,
    /// From each `.file` without a number.
    source_names: Vec<Vec<u8>>,
}

impl Lines {
    pub fn finish(self, cx: &mut Session, image: &mut Image) {
        for name in self.source_names {
            image.add_symbol(Symbol { kind: SymbolKind::File, ..Symbol::new(name, Location::Absolute(0)) });
        }
        let gap = (1..).zip(self.table.files.range(1..)).find(|(expected, (number, _))| expected != *number);
        match gap.zip(self.last_file) {
            Some(((missing, _), span)) if !cx.has_gaps => {
                let error = Fault::MissingDirective.at(span, format!("there is no `.file {missing}`"));
                cx.report.push(error.help("number the files from 1, and leave none out"));
            }
            _ => self.table.add_to(image),
        }
    }
}

/// A plain number. An expression could not be told from the operand after it.
fn number<'t>(what: &'static str) -> impl Fn(Input<'t>) -> Parsed<'t, u32> {
    move |input| {
        let (rest, digits) = token(Kind::Number, what)(input)?;
        match literal::integer(input.slice(digits)).map(u32::try_from) {
            Ok(Ok(number)) => Ok((rest, number)),
            Ok(Err(_)) => input.fail(Problem::Malformed("does not fit in 32 bits")),
            Err(problem) => input.fail(Problem::Malformed(problem)),
        }
    }
}

/// A string up to its first zero byte, where every reader of DWARF ends it.
fn text(input: Input) -> Parsed<Vec<u8>> {
    operands::string.map(|bytes| bytes.into_iter().take_while(|&byte| byte != 0).collect()).parse(input)
}

fn checksum(input: Input) -> Parsed<[u8; 16]> {
    let (rest, digits) = token(Kind::Number, "a checksum")(input)?;
    literal::wide_integer(input.slice(digits))
        .map_or_else(|problem| input.fail(Problem::Malformed(problem)), |value| Ok((rest, value.to_be_bytes())))
}

/// `"directory" "name" md5 0x… source "text"`, of which only the name is needed.
fn file_entry(input: Input) -> Parsed<FileEntry> {
    let (mut rest, (first, second)) = (text, opt(text)).parse(input)?;
    let mut entry = match second {
        Some(name) => FileEntry { directory: first, name, ..FileEntry::default() },
        None => FileEntry { name: first, ..FileEntry::default() },
    };
    if entry.name.is_empty() {
        entry.name = UNNAMED.into();
    }
    while !rest.is(Kind::End) {
        match rest.slice(rest.peek()) {
            b"md5" => (rest, entry.md5) = checksum.map(Some).parse(rest.skip(1))?,
            b"source" => (rest, entry.source) = text.map(Some).parse(rest.skip(1))?,
            _ => return rest.expected("`md5`, `source` or the end of the line"),
        }
    }
    Ok((rest, entry))
}

impl Assembler {
    /// `.file "name"` names the source, and `.file 1 "name"` gives `.loc` a file.
    pub(super) fn file_directive(&mut self, cx: &mut Session, input: Input) -> Step {
        cx.spend(FILE_COST + 4 * input.range().len(), input.range())?;
        if input.is(Kind::String) {
            let (rest, name) = cx.parse(input, text)?;
            self.lines.source_names.push(name);
            return cx.end(rest);
        }
        let (rest, number) = cx.parse(input, number("a file number or a name in double quotes"))?;
        let span = cx.span(input.up_to(rest));
        let (_, entry) = cx.parse(rest, file_entry)?;
        let files = &mut self.lines.table.files;
        if let Some(earlier) = files.get(&number).filter(|&earlier| number > 0 && *earlier != entry) {
            return Err(Fault::Redefinition
                .at(span, format!("file {number} is already {}", quoted(&earlier.name)))
                .into());
        }
        files.insert(number, entry);
        if files.keys().next_back() == Some(&number) {
            self.lines.last_file = Some(span);
        }
        Ok(())
    }

    /// `.loc file line column`, and then any flags. `is_stmt` lasts until it is given again.
    pub(super) fn location_directive(&mut self, cx: &mut Session, input: Input) -> Step {
        let place = |input| (number("a file number"), opt(number("a line")), opt(number("a column"))).parse(input);
        let (mut rest, (file, line, column)) = cx.parse(input, place)?;
        let is_statement = self.lines.table.rows.last().is_none_or(|(_, row)| row.is_statement);
        let mut row =
            Row { file, line: line.unwrap_or(0), column: column.unwrap_or(0), is_statement, ..Row::default() };
        while !rest.is(Kind::End) {
            rest = self.location_flag(cx, rest, &mut row)?;
        }
        if !self.lines.table.files.contains_key(&file) {
            let error =
                Fault::MissingDirective.at(cx.span(input.peek().range()), format!("there is no `.file {file}` above"));
            return Err(error.help(format!("name the file first, as in `.file {file} \"kernel.cl\"`")).into());
        }
        cx.spend(ROW_COST, input.range())?;
        self.lines.table.rows.push((self.sections.here().in_image(), row));
        Ok(())
    }

    fn location_flag<'t>(&mut self, cx: &mut Session, input: Input<'t>, row: &mut Row) -> Step<Input<'t>> {
        let mut rest = input.skip(1);
        let mut value = |most: u32| {
            let (after, value) = self.constant(cx, rest)?;
            let start = std::mem::replace(&mut rest, after);
            let fitting = u32::try_from(value).ok().filter(|&value| value <= most);
            Step::Ok(fitting.ok_or_else(|| cx.out_of_range(start, after, format!("this must be from 0 to {most}")))?)
        };
        match input.slice(input.peek()) {
            b"basic_block" => row.basic_block = true,
            b"prologue_end" => row.prologue_end = true,
            b"epilogue_begin" => row.epilogue_begin = true,
            b"is_stmt" => row.is_statement = value(1)? == 1,
            b"isa" => row.isa = value(u32::MAX)?,
            b"discriminator" => row.discriminator = value(u32::MAX)?,
            _ => {
                let known = "a line, a column, `basic_block`, `prologue_end`, `epilogue_begin`, `is_stmt`, `isa` or `discriminator`";
                cx.check(input, input.expected::<()>(known))?;
            }
        }
        Ok(rest)
    }
}
