//! Definitions and references.

use std::collections::BTreeSet;
use std::ops::Range;

use bstr::ByteSlice;

use super::kernel::label_of;
use super::program::Program;
use super::statements::{self, symbol};
use super::{Item, ItemKind, Place, View, touches};
use crate::module::Kernel;
use crate::source::{File, Span};
use crate::spec::field::SYMBOL_SUFFIX;
use crate::spec::metadata::Key;
use crate::syntax::Kind;
use crate::syntax::register::is_register;

/// A place where a name is written.
pub struct Mention<'a> {
    pub place: Place<'a>,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Definition,
    Read,
    /// Of a register.
    Write,
}

impl Role {
    fn of_name(is_definition: bool) -> Self {
        if is_definition { Self::Definition } else { Self::Read }
    }
}

impl<'a> View<'a> {
    /// Where the name at an offset is defined. A kernel's label, block and entry each lead to the other two.
    pub fn definitions(&self, offset: usize) -> Vec<Place<'a>> {
        if let Some(include) = self.include_at(offset) {
            return self.included_by(include);
        }
        if let Some(mentions) = self.numeric_label(offset) {
            return mentions
                .into_iter()
                .filter(|mention| mention.role == Role::Definition)
                .map(|mention| mention.place)
                .collect();
        }
        let Some(name) = self.name_at(offset) else { return Vec::new() };
        if let Some(kernel) = self.kernel_named(&name) {
            return self.kernel_definitions(kernel, &name);
        }
        if let Some((parameter, _)) = self.parameter(offset) {
            return vec![self.place(parameter)];
        }
        match self.evaluated_definition(&name) {
            Some(place) => vec![place],
            None => self
                .defining_items(self.text(&name))
                .into_iter()
                .map(|(file, item)| Place { file, range: item.name.clone() })
                .collect(),
        }
    }

    /// Every use of the register at an offset and every mention of the name there, in all the files of the unit.
    pub fn references(&self, offset: usize) -> Vec<Mention<'a>> {
        let (names, mut registers) = (self.name_references(offset), self.register_references(offset));
        let starts: BTreeSet<_> = names.iter().map(|it| (it.place.file.path(), it.place.range.start)).collect();
        registers.retain(|Mention { place: Place { file, range }, .. }| {
            starts.range((file.path(), range.start)..(file.path(), range.end)).next().is_none()
        });
        names.into_iter().chain(registers).collect()
    }

    /// The uses in this file of the register at an offset or, with none, of the name there.
    pub fn highlights(&self, offset: usize) -> Vec<Mention<'a>> {
        let mut mentions = self.register_references(offset);
        if mentions.is_empty() {
            mentions = self.name_references(offset);
        }
        mentions.retain(|mention| mention.place.is_in(self.file));
        mentions
    }

    fn register_references(&self, offset: usize) -> Vec<Mention<'a>> {
        let program = Program::new(self.unit);
        let instances = program.instances(self.file, &(offset..offset));
        self.register_mentions(&program, &self.namings_at(&program, &instances, offset))
    }

    fn name_references(&self, offset: usize) -> Vec<Mention<'a>> {
        if let Some(include) = self.include_at(offset) {
            return self.includes_of(&self.included_by(include));
        }
        if let Some(mentions) = self.numeric_label(offset) {
            return mentions;
        }
        if let Some((parameter, block)) = self.parameter(offset) {
            return self.parameter_mentions(parameter, block);
        }
        let Some(name) = self.name_at(offset) else { return Vec::new() };
        let name = self.text(&name);
        let name = name.strip_suffix(SYMBOL_SUFFIX.as_bytes()).unwrap_or(name);
        if is_register(name) && self.defining_items(name).is_empty() {
            return Vec::new();
        }
        let views = self.unit.views().filter(|view| view.file.bytes().contains_str(name));
        let mentions: Vec<_> = views.flat_map(|view| view.mentions(name)).collect();
        // Mnemonics, modifiers and directives have no references.
        let is_known = mentions.iter().any(|mention| mention.role == Role::Definition)
            || self.unit.index().symbols().any(|(symbol, _)| symbol.as_bytes() == name);
        if is_known { mentions } else { Vec::new() }
    }

    fn mentions(&self, name: &[u8]) -> Vec<Mention<'a>> {
        let is_match = |range: &Range<usize>| {
            self.text(range).strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest == SYMBOL_SUFFIX.as_bytes())
        };
        let mut found = self.names_in_metadata(name);
        self.each_statement_with(name, |statement| {
            found.extend(statement.tokens().iter().filter_map(|&token| symbol(statement.text, token)).filter(is_match));
        });
        found.sort_by_key(|range| range.start);
        let definitions: Vec<_> = self.defining(name).map(|item| item.name.start).collect();
        let is_definition = |range: &Range<usize>| definitions.binary_search(&range.start).is_ok();
        found
            .into_iter()
            .map(|range| Mention { role: Role::of_name(is_definition(&range)), place: self.place(range) })
            .collect()
    }

    pub(super) fn defining(&self, name: &[u8]) -> impl Iterator<Item = &'a Item> {
        self.items().iter().filter(move |item| item.is_definition() && self.text(&item.name) == name)
    }

    /// The statements in all the files that define a name, whether or not they run.
    pub(super) fn defining_items(&self, name: &[u8]) -> Vec<(&'a File, &'a Item)> {
        let views = self.unit.views().filter(|view| view.file.bytes().contains_str(name));
        views.flat_map(|view| view.defining(name).map(|item| (view.file, item)).collect::<Vec<_>>()).collect()
    }

    /// The definition in force at a name. Where a macro made it, that is the argument that spells the name.
    pub(super) fn evaluated_definition(&self, name: &Range<usize>) -> Option<Place<'a>> {
        let steps = self.unit.index().definition(self.text(name), self.file.path(), name.start);
        let spelt = steps.iter().find_map(|step| {
            let mut found = None;
            statements::each(step.file, step.range(), |statement| {
                found = statement.tokens().iter().find(|&&token| statement.slice(token) == self.text(name)).copied();
            });
            Some((step.file.path(), found?.range()))
        });
        let (path, range) = spelt.or(steps.first().map(|step| (step.file.path(), step.range())))?;
        Some(self.unit.views().find(|view| view.file.path() == path)?.place(range))
    }

    fn kernel_definitions(&self, kernel: &Kernel, name: &Range<usize>) -> Vec<Place<'a>> {
        let (label, block) = (label_of(kernel), Some(kernel.span));
        let entry = self.unit.entry_of(kernel).and_then(|entry| {
            [Key::Name, Key::Symbol].into_iter().filter_map(|key| entry.get(key)).find(|name| !name.is_derived())
        });
        let entry = entry.map(|name| name.span);
        let is_here = |part: Option<Span>| part.is_some_and(|span| self.is_at(span, name.start));
        let spans = match self.block_at(name.start, ItemKind::Metadata) {
            _ if self.text(name).ends_with(SYMBOL_SUFFIX.as_bytes()) => [block, None],
            Some(_) => [label, block],
            None if is_here(label) => [block, entry],
            None if is_here(block) => [label, entry],
            None => [label.or(block), None],
        };
        spans.into_iter().flatten().map(|span| self.unit.place(span)).collect()
    }

    /// The parameter that is declared or pasted at an offset, and the macro or loop that it belongs to.
    pub(super) fn parameter(&self, offset: usize) -> Option<(Range<usize>, &'a Item)> {
        let line = self.file.line(self.file.line_index(offset));
        let pasted = line.start
            + self.text(&(line.start..line.end.min(offset + 1))).rfind_byte(b'\\').map_or(line.len(), |at| at + 1);
        let is_at = |name: &Range<usize>| {
            touches(name, offset) || self.is_pasted(pasted, name) && touches(&(pasted - 1..pasted + name.len()), offset)
        };
        self.parameters(offset).into_iter().find(|(name, _)| is_at(name))
    }

    /// Whether the text at an offset, which follows a backslash, is a parameter's whole name.
    fn is_pasted(&self, offset: usize, parameter: &Range<usize>) -> bool {
        let rest = self.file.bytes()[offset..].strip_prefix(self.text(parameter));
        rest.is_some_and(|rest| rest.first().is_none_or(|next| !next.is_ascii_alphanumeric() && !b"_$.".contains(next)))
    }

    pub(super) fn parameter_mentions(&self, parameter: Range<usize>, block: &Item) -> Vec<Mention<'a>> {
        let starts = self.text(&block.body).find_iter(b"\\").map(|at| block.body.start + at + 1);
        let uses =
            starts.filter(|&start| self.is_pasted(start, &parameter)).map(|start| start..start + parameter.len());
        let mention =
            |range: Range<usize>| Mention { role: Role::of_name(range == parameter), place: self.place(range) };
        [parameter.clone()].into_iter().chain(uses).map(mention).collect()
    }

    /// The mentions of the label that `1:`, `1b` or `1f` stands for.
    fn numeric_label(&self, offset: usize) -> Option<Vec<Mention<'a>>> {
        let word = self.cursor(offset).word.filter(|word| word.kind == Kind::Number)?.range();
        let number = self.text(&word).trim_end_with(|letter| matches!(letter, 'b' | 'f'));
        if self.text(&word) == number && self.file.bytes().get(word.end) != Some(&b':') {
            return None;
        }
        // Each with how many such labels there are up to the one that it means.
        let (mut mentions, mut count) = (Vec::new(), 0);
        statements::each(self.file, 0..self.file.bytes().len(), |statement| {
            let (labels, rest) = statements::split_labels(statement);
            for label in labels.filter(|&label| statement.slice(label) == number) {
                count += 1;
                mentions.push((count, Mention { place: self.place(label.range()), role: Role::Definition }));
            }
            for &token in rest.tokens() {
                let meant = match statement.slice(token).strip_prefix(number) {
                    Some(b"b") => count,
                    Some(b"f") => count + 1,
                    _ => continue,
                };
                mentions.push((meant, Mention { place: self.place(token.range()), role: Role::Read }));
            }
        });
        let meant = mentions.iter().find(|(_, mention)| mention.place.range == word)?.0;
        Some(mentions.into_iter().filter_map(|(label, mention)| (label == meant).then_some(mention)).collect())
    }

    fn include_at(&self, offset: usize) -> Option<&Item> {
        self.items().iter().find(|item| item.kind == ItemKind::Include && touches(&item.head, offset))
    }

    fn included_by(&self, include: &Item) -> Vec<Place<'a>> {
        let is_this = |statement: Span| self.is_at(statement, include.name.start);
        let file = self.unit.analysis.sources.inclusions().find(|&(_, statement)| is_this(statement));
        file.map(|(file, _)| Place { file, range: 0..0 }).into_iter().collect()
    }

    fn includes_of(&self, files: &[Place]) -> Vec<Mention<'a>> {
        let inclusions = self.unit.analysis.sources.inclusions();
        let statements = inclusions.filter(|(file, _)| files.iter().any(|place| place.file.path() == file.path()));
        statements.map(|(_, statement)| Mention { place: self.unit.place(statement), role: Role::Read }).collect()
    }
}
