//! Finding and reading files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bstr::ByteSlice;

use super::{Expander, Interrupt, Session, Sink, Step};
use crate::diagnostic::{Fault, list, quoted};
use crate::options::Options;
use crate::source::{File, Span};
use crate::syntax::{Input, Reader, operands};

/// What opening a file is charged, so that including an empty one again and again reaches the limit soon.
const FILE_COST: usize = 4096;

impl<S: Sink> Expander<'_, '_, S> {
    pub(super) fn include(&mut self, statement: Input) -> Step {
        let found = self.cx.load(statement.skip(1));
        let (rest, file) = found.inspect_err(|_| self.cx.has_gaps = true)?;
        self.cx.end(rest)?;
        let span = self.cx.span(statement.range());
        // A file may include itself behind a guard, so only the limit shows that there is no end to it.
        let nested = self.open_files.iter().filter(|open| open.bytes() == file.bytes()).count();
        if nested >= self.cx.nesting() / 4 && nested > 0 {
            let error = Fault::Include.at(span, format!("`{}` includes itself without end", file.path().display()));
            return Err(Interrupt::Fatal(Box::new(error.help("remove this line, or guard the file with `.ifndef`"))));
        }
        self.read_file(&file, Some(span))
    }

    pub(super) fn read_file(&mut self, file: &Arc<File>, included_at: Option<Span>) -> Step {
        let source = self.cx.sources.add_file(file.clone(), included_at);
        let start = Span::new(source, 0..0);
        self.cx.keep(start);
        if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] =
            file.bytes()
        {
            self.cx.has_gaps = true;
            return Err(Fault::Encoding.at(start, "this file is in UTF-16").help("save it as UTF-8").into());
        }
        let cause = included_at.map_or(0..0, Span::range);
        self.cx.spend(file.bytes().len(), cause.clone())?;
        self.cx.check_preprocessor_lines(file, source)?;
        self.open_files.push(file.clone());
        let outcome = self.read(source, &mut Reader::new(file.bytes(), file.text_start()), cause);
        self.open_files.pop();
        outcome
    }
}

/// Where the files that a file names are looked for, in order.
pub fn search_directories<'a>(options: &'a Options, file: &File) -> impl Iterator<Item = PathBuf> + use<'a> {
    let own_directory = file.path().parent().map(Path::to_owned);
    [PathBuf::new()].into_iter().chain(options.include_dirs.iter().cloned()).chain(own_directory)
}

impl Session<'_> {
    /// Reads the file that a string operand names.
    pub fn load<'t>(&mut self, input: Input<'t>) -> Step<(Input<'t>, Arc<File>)> {
        let (rest, name) = self.parse(input, operands::string)?;
        self.spend(FILE_COST, input.up_to(rest))?;
        let unreadable = |message| Fault::Include.at(self.span(input.up_to(rest)), message);
        let directories = search_directories(self.options, self.sources.locate(Span::new(self.source, 0..0)).file);
        let mut tried = Vec::new();
        for directory in directories {
            let path = directory.join(name.to_path_lossy());
            match self.loader.read(&path) {
                Ok(bytes) => return Ok((rest, File::new(path, bytes))),
                Err(error)
                    if matches!(
                        error.kind(),
                        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::IsADirectory
                    ) => {}
                Err(error) => return Err(unreadable(format!("cannot read `{}`: {error}", path.display())).into()),
            }
            let shown =
                format!("`{}`", if directory.as_os_str().is_empty() { Path::new(".") } else { &directory }.display());
            if !tried.contains(&shown) {
                tried.push(shown);
            }
        }
        let help = format!("it is not in {}; add its directory with `-I`", list(tried, "or"));
        Err(unreadable(format!("cannot find {}", quoted(&name))).help(help).into())
    }
}
