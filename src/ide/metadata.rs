//! Completion in a metadata block.

use std::ops::Range;

use super::yaml::{self, Pair};
use super::{Completion, CompletionKind, Item, View, touches};
use crate::metadata::mirrored;
use crate::spec::directive::Directive;
use crate::spec::field::SYMBOL_SUFFIX;
use crate::spec::metadata::{Demand, Key, Type};

impl View<'_> {
    pub(super) fn in_metadata(
        &self,
        block: &Item,
        word: Range<usize>,
        offset: usize,
    ) -> (Range<usize>, Vec<Completion>) {
        if yaml::ends_in_comment(self.text(&(self.file.line(self.file.line_index(offset)).start..offset))) {
            return (word, Vec::new());
        }
        let pairs = yaml::pairs(self.file.bytes(), block.body.clone(), Some(offset));
        let Some(pair) = pairs.iter().find(|pair| touches(&pair.name, offset) || touches(&pair.value, offset)) else {
            return (word, Vec::new());
        };
        let siblings = || pairs.iter().filter(|other| other.map == pair.map && other.name != pair.name);
        match (self.is_pal(block), touches(&pair.name, offset)) {
            (true, true) => return (pair.name.clone(), self.pal_keys(pair, siblings())),
            (true, false) => return (word, self.pal_values(pair)),
            _ => {}
        }
        if !touches(&pair.name, offset) {
            let is_expression =
                pair.key.is_some_and(|key| matches!(key.row().value, Type::Integer | Type::Integers(_)));
            return (if is_expression { word } else { pair.value.clone() }, self.key_values(pair, siblings()));
        }
        let version = self.unit.module().map(|module| module.version);
        let keys = pair.scope.iter().flat_map(|scope| scope.keys());
        let keys = keys.filter(|key| version.is_none_or(|version| key.row().since <= version));
        let mut keys: Vec<_> = keys.filter(|&&key| siblings().all(|other| other.key != Some(key))).collect();
        keys.sort_by_key(|key| key.row().demand != Demand::Required);
        let keys =
            keys.into_iter().map(|key| self.key_completion(pair, key.name()).typed(key.row().value, key.row().doc));
        (pair.name.clone(), keys.collect())
    }

    /// A key in place of a pair's, with the colon if that is missing.
    pub(super) fn key_completion(&self, pair: &Pair, name: &str) -> Completion {
        let colon = if self.file.bytes().get(pair.name.end) == Some(&b':') { "" } else { ": " };
        Completion { text: format!("{name}{colon}"), ..Completion::new(CompletionKind::Key, name) }
    }

    fn key_values<'p>(&self, pair: &Pair, mut siblings: impl Iterator<Item = &'p Pair>) -> Vec<Completion> {
        let (Some(key), module) = (pair.key, self.unit.module()) else { return Vec::new() };
        let names = self.unit.kernels().iter().map(|kernel| &kernel.name);
        let kernel = siblings.find(|other| matches!(other.key, Some(Key::Name | Key::Symbol)));
        let kernel = kernel.and_then(|name| self.kernel_named(&name.value));
        let derived = Directive::mirrored_by(key).zip(kernel).map(|(directive, kernel)| {
            Completion::value(mirrored(directive, &kernel.settings)).detail(Some(format!("from {directive}")))
        });
        match (key, key.row().value) {
            (Key::Name, _) => names.map(Completion::value).collect(),
            (Key::Symbol, _) => names.map(|name| Completion::value(format!("{name}{SYMBOL_SUFFIX}"))).collect(),
            (Key::Target, _) => module.iter().map(|module| Completion::value(module.target)).collect(),
            (Key::Version, _) => module
                .iter()
                .map(|module| Completion::value(format!("{:?}", module.version.metadata_version())))
                .collect(),
            (_, Type::Choice(choices)) => choices.iter().map(Completion::value).collect(),
            (_, Type::Boolean) => [false, true].map(Completion::value).into(),
            (_, Type::Flag) => [0, 1].map(Completion::value).into(),
            (_, Type::Integer | Type::Integers(_)) => derived.into_iter().chain(self.symbols()).collect(),
            _ => Vec::new(),
        }
    }
}
