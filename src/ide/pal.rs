//! Hover and completion in PAL metadata.

use std::ops::Range;

use bstr::ByteSlice;

use super::markdown::{code, paragraphs};
use super::statements::keyword;
use super::yaml::Pair;
use super::{Completion, Item, ItemKind, View, touches};
use crate::explain::pal as explain;
use crate::pal::{Subject, register_entries};
use crate::spec::pal::{self, Kind, register_key, register_name};
use crate::syntax::keyword::Keyword;

impl View<'_> {
    pub(super) fn is_pal(&self, block: &Item) -> bool {
        self.text(&block.head).starts_with(pal::OPENER.as_bytes())
    }

    /// For a key, for a register or its value, and for an operand of the legacy directive.
    pub(super) fn pal_hover(&self, offset: usize) -> Option<(Range<usize>, String)> {
        let Some(block) = self.block_at(offset, ItemKind::Metadata) else { return self.legacy_hover(offset) };
        let pair = self.is_pal(block).then(|| self.pair_at(offset))??;
        let (on_name, name) = (touches(&pair.name, offset), self.text(&pair.name).to_str_lossy());
        if !matches!(pair.pal_map?, Kind::Registers) {
            let key = pair.pal_map?.key(&name).filter(|_| on_name)?;
            let target = self.unit.module().map(|module| &module.target);
            return Some((pair.name, paragraphs([Some(code(&key.name)), Some(explain::key_markdown(key, target))])));
        }
        let Subject::Register(number) = Subject::named(&name)? else { return None };
        let literal = explain::literal(&self.text(&pair.value).to_str_lossy());
        let mut entries = self
            .unit
            .module()
            .into_iter()
            .flat_map(|module| &module.pal)
            .flat_map(|it| register_entries(it.pipeline()));
        let evaluated =
            || entries.find(|entry| self.is_at(entry.key.span, pair.name.start))?.value.as_number()?.try_into().ok();
        // A symbol in the value has a text of its own.
        let range = if on_name { pair.name.clone() } else { literal.map(|_| pair.value.clone())? };
        Some((range, self.about_pal_register(number, literal.or_else(evaluated))))
    }

    fn legacy_hover(&self, offset: usize) -> Option<(Range<usize>, String)> {
        let cursor = self.cursor(offset);
        let directive = cursor
            .before
            .first()
            .filter(|first| keyword(self.text(&first.range())) == Some(Keyword::LegacyPalMetadata))?;
        let line =
            self.text(&(directive.end as usize..self.file.line(self.file.line_index(offset)).end)).to_str_lossy();
        let operands: Vec<_> = line.split([';', '/']).next()?.split(',').map(explain::literal).collect();
        let index = self.text(&(directive.end as usize..offset)).iter().filter(|&&byte| byte == b',').count();
        let (_, number) = ((*operands.get(index)?)?, operands[index & !1]?);
        Some((cursor.word?.range(), self.about_pal_register(number, operands.get(index | 1).copied().flatten())))
    }

    fn about_pal_register(&self, number: u32, value: Option<u32>) -> String {
        let module = self.unit.module();
        let table = explain::register_markdown(
            number,
            value,
            module.map(|it| &it.target),
            module.and_then(|it| it.pal.as_ref()),
        );
        paragraphs([register_name(number).map(code), Some(table)])
    }

    /// The keys that a pair's map lacks.
    pub(super) fn pal_keys<'p>(&self, pair: &Pair, siblings: impl Iterator<Item = &'p Pair>) -> Vec<Completion> {
        let written: Vec<_> = siblings.map(|other| self.text(&other.name).to_str_lossy()).collect();
        match pair.pal_map {
            Some(Kind::Registers) => {
                let written: Vec<_> = written.iter().filter_map(|name| Subject::named(name)).collect();
                let lacking = pal::registers().filter(|&(number, _)| !written.contains(&Subject::Register(number)));
                lacking.map(|(number, _)| self.key_completion(pair, &register_key(number))).collect()
            }
            map => {
                let lacking =
                    map.into_iter().flat_map(Kind::keys).filter(|key| !written.iter().any(|name| *name == key.name));
                lacking.map(|key| self.key_completion(pair, &key.name).typed(&key.kind, &key.doc)).collect()
            }
        }
    }

    pub(super) fn pal_values(&self, pair: &Pair) -> Vec<Completion> {
        match pair.pal {
            Some(Kind::Boolean) => [false, true].map(Completion::value).into(),
            Some(Kind::Choice(choices)) => choices.iter().map(Completion::value).collect(),
            _ if self.names_pal_symbols(pair) => self.symbols(),
            _ => Vec::new(),
        }
    }

    /// Whether a pair's value is an entry point, or may be an expression.
    pub(super) fn names_pal_symbols(&self, pair: &Pair) -> bool {
        let is_entry = [pal::ENTRY_POINT, pal::ENTRY_SYMBOL].iter().any(|key| self.text(&pair.name) == key.as_bytes());
        matches!(pair.pal, Some(Kind::Integer(_))) || pair.pal.is_some() && is_entry
    }
}
