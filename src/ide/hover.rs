//! The text that is shown for a word.

use std::ops::Range;

use bstr::ByteSlice;

use super::markdown::{self, bullets, code, paragraphs};
use super::statements::keyword;
use super::{Item, ItemKind, View, touches};
use crate::descriptor::Settings;
use crate::diagnostic::list;
use crate::expand::Values;
use crate::metadata::mirrored;
use crate::source::File;
use crate::spec::directive::{Directive, PREFIX, Unwritten};
use crate::spec::metadata::{Demand, Key};
use crate::spec::processor::Processor;
use crate::spec::version::CodeObjectVersion;

/// How many lines of comment above a definition are shown with it.
const MOST_COMMENT_LINES: usize = 20;

impl View<'_> {
    /// Markdown, and the range that it is about.
    pub fn hover(&self, offset: usize) -> Option<(Range<usize>, String)> {
        if let Some(pair) = self.pair_at(offset).filter(|pair| touches(&pair.name, offset)) {
            return Some((pair.name.clone(), self.about_key(pair.key?, &pair.name)));
        }
        let name = self.name_at(offset)?;
        let word = self.text(&name).to_str_lossy();
        let text = match Directive::named(&word).filter(|_| word.starts_with(PREFIX)) {
            Some(directive) => self.about_directive(directive, offset),
            None if let Some(kernel) = self.kernel_named(&name) => self.kernel_summary(kernel),
            None => self.about_symbol(&name)?,
        };
        Some((name, text))
    }

    fn about_directive(&self, directive: Directive, offset: usize) -> String {
        let block = self.block_at(offset, ItemKind::Kernel);
        let facts = match self.settings_at(block.map_or(offset, |block| block.name.start)) {
            Some(settings) if directive.exists_on(settings.target().processor) => {
                self.directive_facts(directive, &settings, offset)
            }
            _ => format!("It exists on {}.", list(Processor::runs(|other| directive.exists_on(other)), "and")),
        };
        paragraphs([Some(code(directive)), Some(directive.doc().to_owned()), Some(facts)])
    }

    fn directive_facts(&self, directive: Directive, settings: &Settings, offset: usize) -> String {
        let (processor, mut values) = (settings.target().processor, Values::default());
        let lines = self.unit.kernels().iter().filter_map(|kernel| kernel.setting(directive));
        let first = lines.filter(|line| self.is_at(line.name_span, offset)).filter_map(|line| line.value).collect();
        values.extend(Values { first, has_more: false });
        let stored = match values.first[..] {
            [value] if settings.admit(directive, value).is_ok() => {
                Some(settings.stored(directive)).filter(|&stored| value != i64::from(stored))
            }
            _ => None,
        };
        let stored = stored.map(|stored| format!(", stored as {stored}")).unwrap_or_default();
        bullets([
            (!values.first.is_empty()).then(|| format!("Value: **{values}**{stored}")),
            directive.field(processor).map(|field| format!("Field: {field}")),
            Some(format!("Range: {}", settings.range(directive))),
            Some(match directive.row().default {
                Unwritten::Required => format!("Required on {}", processor.name),
                _ => format!("Default on {}: {}", processor.name, settings.default(directive)),
            }),
            directive.row().key.map(|key| format!("Metadata key: {}", code(key))),
        ])
    }

    fn about_key(&self, key: Key, name: &Range<usize>) -> String {
        let row = key.row();
        let mut described = self.unit.analysis.module.iter().flat_map(|module| module.described());
        let kernel = described
            .find(|(entry, _)| entry.entry(row.name).is_some_and(|pair| self.is_at(pair.key.span, name.start)));
        let mirror = Directive::mirrored_by(key).map(|directive| match kernel.and_then(|(_, kernel)| kernel) {
            Some(kernel) => {
                format!("Mirrors {}, which makes it {}", code(directive), mirrored(directive, &kernel.settings))
            }
            None => format!("Mirrors {}", code(directive)),
        });
        let facts = bullets([
            Some(format!("Type: {}", row.value)),
            mirror,
            (row.demand == Demand::Required).then(|| "llvm-mc requires it".to_owned()),
            (row.since > CodeObjectVersion::V4).then(|| format!("From code object version {}", row.since)),
        ]);
        paragraphs([Some(code(key)), Some(row.doc.to_owned()), Some(facts)])
    }

    /// A symbol's value here and its definition, or a macro's. Mnemonics and registers have neither.
    fn about_symbol(&self, name: &Range<usize>) -> Option<String> {
        let (word, index) = (self.text(name), self.unit.index());
        let values = index.values(self.file.path(), name.start);
        let last = || index.symbols().find(|(symbol, _)| symbol.as_bytes() == word)?.1;
        let value = match values.first[..] {
            [] => last().map(|last| format!("This line is never assembled. {} ends as {last}.", code(word.as_bstr()))),
            [value] => Some(format!("{} = **{value}** ({value:#x})", code(word.as_bstr()))),
            _ => Some(format!("{} = **{values}** on successive passes", code(word.as_bstr()))),
        };
        let (items, in_force) = (self.defining_items(word), self.evaluated_definition(name));
        let is_in_force = |(file, item): &&(&File, Item)| {
            in_force.as_ref().is_some_and(|place| place.file.path() == file.path() && place.range == item.name)
        };
        let item =
            items.iter().find(is_in_force).or(items.first().filter(|_| in_force.is_none() && keyword(word).is_none()));
        let definition = item.map(|(file, item)| markdown::source(&file.bytes()[with_comments(file, item)]));
        (value.is_some() || definition.is_some()).then(|| paragraphs([value, definition]))
    }
}

/// The line that opens an item, and the comments just above it.
fn with_comments(file: &File, item: &Item) -> Range<usize> {
    let line = file.line_index(item.head.start);
    let is_comment =
        |&index: &usize| matches!(file.bytes()[file.line(index)].trim_ascii(), [b'/', b'/', ..] | [b';' | b'#', ..]);
    let first = (0..line).rev().take(MOST_COMMENT_LINES).take_while(is_comment).last().unwrap_or(line);
    file.line(first).start..file.line(line).end
}
