//! Renaming. The mentions are found in the text, and the source is then assembled with them changed, to prove that the
//! code stays the same.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;

use bstr::ByteSlice;

use super::statements::{self, keyword, split_labels, symbol};
use super::{ItemKind, Place, Unit, View, macros};
use crate::asm::{self, Assembly};
use crate::diagnostic::{Diagnostic, quoted};
use crate::expand::{search_directories, word_end};
use crate::image::{Image, Location, SectionFlags};
use crate::source::{File, Memory, Sources};
use crate::spec::field::SYMBOL_SUFFIX;
use crate::syntax::keyword::{Data, Keyword};
use crate::syntax::register::is_register;
use crate::syntax::{Input, Kind};

/// What is renamed.
pub struct Subject {
    name: Vec<u8>,
    namespace: Namespace,
}

#[derive(Clone)]
enum Namespace {
    /// Variables, labels and kernels.
    Symbols,
    Macros,
    /// The parameters of the macro or loop whose first line has this offset and text.
    Parameters(usize, Vec<u8>),
}

/// What a name is taken for, by its place in its statement.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Symbol,
    Macro,
    /// In a macro call, where it may become either.
    Argument,
}

impl<'a> View<'a> {
    /// The name at an offset, or why there is none to rename.
    pub fn rename_subject(&self, offset: usize) -> Result<(Range<usize>, Subject), String> {
        if let Some((parameter, block)) = self.parameter(offset) {
            let namespace = Namespace::Parameters(block.head.start, self.text(&block.head).to_vec());
            let subject = Subject { name: self.text(&parameter).to_vec(), namespace };
            let mut mentions = self.parameter_mentions(parameter.clone(), block).into_iter().map(|it| it.place.range);
            return Ok((mentions.find(|range| range.end >= offset).unwrap_or(parameter), subject));
        }
        let nothing = || "only a symbol, a label, a kernel, a macro or a parameter can be renamed".to_owned();
        let whole = self.name_at(offset).ok_or_else(nothing)?;
        let name = self.text(&whole).trim_suffix(SYMBOL_SUFFIX.as_bytes());
        if name.contains(&b'\\') {
            return Err(format!("{} is pasted together in a macro, so it is no one name", quoted(self.text(&whole))));
        }
        let uses = self.uses_of(name);
        let &(ref range, how) = uses.iter().find(|(range, _)| range.start == whole.start).ok_or_else(nothing)?;
        let items = self.defining_items(name);
        let has_macro = items.iter().any(|(_, item)| item.kind == ItemKind::Macro);
        let namespace = match how {
            Use::Macro if !has_macro && (keyword(name).is_some() || self.unit.is_mnemonic(name)) => {
                return Err(nothing());
            }
            Use::Macro => Namespace::Macros,
            Use::Argument if has_macro && items.iter().all(|(_, item)| item.kind == ItemKind::Macro) => {
                Namespace::Macros
            }
            _ if is_register(name) && items.is_empty() => return Err("a register has no name to change".to_owned()),
            Use::Symbol | Use::Argument => Namespace::Symbols,
        };
        Ok((range.clone(), Subject { name: name.to_vec(), namespace }))
    }

    /// Where a name is written whole. A descriptor's symbol counts without its suffix.
    fn uses_of(&self, name: &[u8]) -> Vec<(Range<usize>, Use)> {
        let is_match = |range: &Range<usize>| self.text(range).trim_suffix(SYMBOL_SUFFIX.as_bytes()) == name;
        let mut found: Vec<_> = self.names_in_metadata(name).into_iter().map(|range| (range, Use::Symbol)).collect();
        self.each_statement_with(name, |statement| {
            let is_macro = |word: &[u8]| !self.unit.is_mnemonic(word);
            found.extend(uses_in(statement, is_macro).into_iter().filter(|(range, _)| is_match(range)));
        });
        found.sort_by_key(|(range, _)| range.start);
        found.into_iter().map(|(range, how)| (range.start..range.start + name.len(), how)).collect()
    }

    fn mentions_of(&self, subject: &Subject, takes_arguments: bool) -> Vec<Range<usize>> {
        let wanted = match &subject.namespace {
            Namespace::Symbols => Use::Symbol,
            Namespace::Macros => Use::Macro,
            Namespace::Parameters(start, head) => return self.parameter_uses(&subject.name, *start, head),
        };
        let uses = self.uses_of(&subject.name).into_iter();
        uses.filter(|&(_, how)| how == wanted || how == Use::Argument && takes_arguments)
            .map(|(range, _)| range)
            .collect()
    }

    /// Those in the block, if this file has it, and the arguments that calls give by name.
    fn parameter_uses(&self, name: &[u8], start: usize, head: &[u8]) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        if let Some(block) = self.items().iter().find(|item| item.head.start == start && self.text(&item.head) == head)
        {
            let declared = macros::parameters(self.file, block).into_iter().filter(|it| self.text(&it.name) == name);
            found.extend(declared.flat_map(|it| self.parameter_mentions(it.name, block)).map(|it| it.place.range));
        }
        let mut words = head.fields_with(|letter| letter.is_whitespace() || letter == ',');
        let owner = words.next().filter(|word| keyword(word) == Some(Keyword::Macro)).and(words.next());
        self.each_statement_with(name, |statement| {
            let call = split_labels(statement).1;
            if Some(call.slice(call.peek())) == owner {
                let arguments = macros::arguments(self.file, call.range(), 1).into_iter();
                found.extend(arguments.map(|argument| argument.name).filter(|range| self.text(range) == name));
            }
        });
        found.sort_by_key(|range| range.start);
        found.dedup();
        found
    }
}

/// The names of a statement, without those of directives, modifiers, functions, parameters and files.
fn uses_in(statement: Input, is_macro: impl Fn(&[u8]) -> bool) -> Vec<(Range<usize>, Use)> {
    let (labels, input) = split_labels(statement);
    let mut found: Vec<_> = labels.map(|label| (label, Use::Symbol)).collect();
    let (word, tokens) = (input.slice(input.peek()), input.tokens());
    let is_assignment = input.second() == Kind::Assign;
    found.push((input.peek(), if is_assignment { Use::Symbol } else { Use::Macro }));
    let (how, takes_strings) = match keyword(word) {
        _ if is_assignment => (Use::Symbol, true),
        Some(Keyword::Include | Keyword::Message(_) | Keyword::Ident | Keyword::File | Keyword::Target) => {
            (Use::Macro, false)
        }
        Some(Keyword::Data(Data::Strings { .. } | Data::IncludeBinary) | Keyword::Section(_)) => (Use::Symbol, false),
        Some(Keyword::Macro | Keyword::ForEach | Keyword::ForEachCharacter) => (Use::Argument, true),
        Some(Keyword::PurgeMacro) => (Use::Macro, true),
        None if is_macro(word) && !word.starts_with(crate::spec::directive::PREFIX.as_bytes()) => (Use::Argument, true),
        _ => (Use::Symbol, true),
    };
    let mut depth = 0;
    for (index, [before, token, after]) in tokens.array_windows().enumerate() {
        depth += i32::from(token.kind == Kind::OpenBracket) - i32::from(token.kind == Kind::CloseBracket);
        let is_word = matches!(after.kind, Kind::OpenParen | Kind::Assign) || after.kind == Kind::Colon && depth == 0;
        let is_word = is_word && after.start == token.end
            || after.kind == Kind::Assign
            || before.kind == Kind::Percent && word == b".type";
        match keyword(word) {
            Some(Keyword::Macro) if index == 0 => found.push((*token, Use::Macro)),
            // The names of parameters are left out, and their defaults are not.
            Some(Keyword::Macro) if before.kind != Kind::Assign && !crate::expand::joins(input, *before) => {}
            Some(Keyword::ForEach | Keyword::ForEachCharacter | Keyword::Section(_)) if index == 0 => {}
            _ if is_word || token.kind == Kind::String && !takes_strings => {}
            _ => found.push((*token, how)),
        }
    }
    let mut ranges = Vec::new();
    for (token, how) in found {
        let Some(range) = symbol(statement.text, token) else { continue };
        match (token.kind, how) {
            // Quotes keep an argument together, and are then dropped.
            (Kind::String, Use::Argument) => ranges.extend(words(statement.text, range).map(|word| (word, how))),
            _ => ranges.push((range, how)),
        }
    }
    ranges
}

fn words(text: &[u8], range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let starts = range.filter(|&at| word_end(text, at - 1) < at && text[at - 1] != b'\\');
    starts.map(|start| start..word_end(text, start))
}

impl Unit {
    /// Says why a name cannot be changed, if that does not depend on the new one.
    pub fn check_renamable(&self, subject: &Subject) -> Result<(), String> {
        self.reassemble(subject, &subject.name, &[], true).map(drop)
    }

    /// The places to change, file by file. `is_home` tells that the name must be defined in this unit.
    pub fn rename(&self, subject: &Subject, new_name: &str, is_home: bool) -> Result<Vec<Place<'_>>, String> {
        let (old, new) = (&subject.name[..], new_name.as_bytes());
        if new == old {
            return Ok(Vec::new());
        }
        let views: Vec<_> = self.views().collect();
        let defines_symbol = |view: &View| view.defining(old).any(|item| item.kind != ItemKind::Macro);
        let takes_arguments = !matches!(subject.namespace, Namespace::Macros) || !views.iter().any(defines_symbol);
        let places = views
            .iter()
            .flat_map(|view| view.mentions_of(subject, takes_arguments).into_iter().map(|it| view.place(it)));
        let places: Vec<_> = places.collect();
        self.check_new_name(subject, new, &views)?;
        let Assembly { sources, report, image, .. } = self.reassemble(subject, new, &places, is_home)?;
        let derived = || {
            self.derived_name(old).map(|(name, place)| {
                format!(
                    "{} at {} is pasted together from {} in a macro, and would be lost",
                    quoted(name),
                    place.line_in_file(),
                    quoted(old)
                )
            })
        };
        let key = |finding: &Diagnostic, sources: &Sources| {
            let place = sources.locate(finding.span);
            (finding.rule, place.file.path().to_owned(), place.start().line)
        };
        let known: Vec<_> = self.analysis.diagnostics.iter().map(|it| key(it, &self.analysis.sources)).collect();
        let errors = report.finish(&sources).into_iter().filter(|error| !error.lacks_size());
        if let Some(error) = errors.into_iter().find(|error| !known.contains(&key(error, &sources))) {
            let place = Place::from(sources.locate(error.span));
            let broken = format!("with the new name, {} would have an error: {}", place.line_in_file(), error.message);
            return Err(derived().unwrap_or(broken));
        }
        match self.module().and_then(|module| module.image()) {
            Some(before) if effect(before) != effect(&image) => Err(derived()
                .unwrap_or(format!("the code would change, because a macro builds on the text of {}", quoted(old)))),
            _ => Ok(places),
        }
    }

    fn check_new_name(&self, subject: &Subject, new: &[u8], views: &[View]) -> Result<(), String> {
        let name = quoted(new);
        if new.is_empty() || word_end(new, 0) < new.len() || !statements::is_name(new) || new == b"." {
            return Err(format!("{name} is no name: use letters, digits, `_`, `.` and `$`, and start with no digit"));
        }
        let reserved = match subject.namespace {
            Namespace::Symbols if is_register(new) => Some("a register"),
            Namespace::Symbols if new.ends_with(SYMBOL_SUFFIX.as_bytes()) => Some("the name of a descriptor"),
            Namespace::Macros if self.is_mnemonic(new) => Some("an instruction"),
            Namespace::Symbols | Namespace::Macros if keyword(new).is_some() => Some("a directive"),
            _ => None,
        };
        if let Some(what) = reserved {
            return Err(format!("{name} is {what}"));
        }
        let namespace = subject.namespace.clone();
        let (takes_arguments, other) =
            (matches!(namespace, Namespace::Symbols), Subject { name: new.to_vec(), namespace });
        let taken =
            views.iter().find_map(|view| Some(view.place(view.mentions_of(&other, takes_arguments).first()?.clone())));
        taken.map_or(Ok(()), |place| Err(format!("{name} is in use already, at {}", place.line_in_file())))
    }

    /// Assembles the source with `new` at some places. The old name must not come back by pasting.
    fn reassemble(&self, subject: &Subject, new: &[u8], places: &[Place], is_home: bool) -> Result<Assembly, String> {
        let (old, name) = (&subject.name[..], quoted(&subject.name));
        let is_symbol = matches!(subject.namespace, Namespace::Symbols);
        if is_symbol && self.options.symbols.iter().any(|(given, _)| given.as_bytes() == old) {
            return Err(format!("{name} is defined by `defsym` in amdhsa.toml, and a build may pass it too"));
        }
        let texts = self.views().map(|view| (view.file.path().to_owned(), replaced(view.file, places, new)));
        let texts: HashMap<_, _> = texts.collect();
        let path = self.analysis.sources.root().path();
        let root = File::new(path, texts[path].clone());
        let (assembly, pasted) = asm::assemble_watching(&root, &self.rereading_options(), &Memory(texts), old);
        if let Some(span) = pasted.filter(|_| !matches!(subject.namespace, Namespace::Parameters(..))) {
            let place = Place::from(assembly.sources.locate(span));
            let (parts, line) = (quoted(place.text()), place.line_in_file());
            return Err(format!(
                "{name} is pasted together in a macro, as {parts} at {line}, so not all its uses can be changed"
            ));
        }
        let is_written = !self.is_defined_nowhere(old);
        let is_defined = match subject.namespace {
            Namespace::Symbols => is_written || assembly.symbols.is_defined_by_source(new),
            Namespace::Macros => is_written,
            Namespace::Parameters(..) => true,
        };
        if is_defined || !is_home {
            return Ok(assembly);
        }
        Err(match self.longer_names(old).next() {
            Some(whole) => format!("{name} is only a part of {}, which is pasted together in a macro", quoted(whole)),
            None => format!("{name} is not defined in this source"),
        })
    }

    /// The symbols that macros define, and that have a name within theirs.
    fn longer_names(&self, name: &[u8]) -> impl Iterator<Item = &[u8]> {
        let symbols = self.index().symbols().map(|(symbol, _)| symbol.as_bytes());
        symbols.filter(move |it| it.len() > name.len() && it.contains_str(name) && self.is_defined_nowhere(it))
    }

    /// One of those that is written whole somewhere, and so would not follow a rename.
    fn derived_name(&self, name: &[u8]) -> Option<(&[u8], Place<'_>)> {
        self.longer_names(name).find_map(|symbol| {
            self.views().find_map(|view| Some((symbol, view.place(view.uses_of(symbol).first()?.0.clone()))))
        })
    }

    fn is_defined_nowhere(&self, name: &[u8]) -> bool {
        self.views().all(|view| view.defining(name).next().is_none())
    }

    fn is_mnemonic(&self, word: &[u8]) -> bool {
        match self.isa() {
            Some(isa) => isa.spelling(word).is_ok(),
            None => crate::isa::mnemonic(&word.to_str_lossy()).is_some(),
        }
    }

    /// For each `.include` that was not carried out, the paths that it would try.
    pub fn unread_includes(&self) -> Vec<Vec<PathBuf>> {
        let read: Vec<_> = self.analysis.sources.inclusions().map(|(_, statement)| self.place(statement)).collect();
        let mut found = Vec::new();
        for view in self.views().filter(|view| view.file.bytes().contains_str(".include")) {
            let includes = view.items().iter().filter(|item| item.kind == ItemKind::Include);
            for item in includes.filter(|item| !read.contains(&view.place(item.head.clone()))) {
                let name = view.text(&item.name).to_path_lossy();
                found.push(
                    search_directories(&self.options, view.file).map(|directory| directory.join(&name)).collect(),
                );
            }
        }
        found
    }
}

fn replaced(file: &File, places: &[Place], new: &[u8]) -> Vec<u8> {
    let (mut text, mut copied) = (Vec::with_capacity(file.bytes().len()), 0);
    for place in places.iter().filter(|place| place.is_in(file)) {
        text.extend_from_slice(&file.bytes()[copied..place.range.start]);
        text.extend_from_slice(new);
        copied = place.range.end;
    }
    text.extend_from_slice(&file.bytes()[copied..]);
    text
}

/// What no renaming may change: the bytes that are loaded, and how many symbols are left undefined.
fn effect(image: &Image) -> (Vec<&[u8]>, usize) {
    let loaded = image.sections.iter().filter(|section| section.flags.contains(SectionFlags::ALLOC));
    let undefined = image.symbols.iter().filter(|symbol| symbol.location == Location::Undefined);
    (loaded.map(|section| &section.bytes[..]).collect(), undefined.count())
}
