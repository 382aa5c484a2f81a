//! What the first word of a statement means. One lookup answers that for macros, directives and instructions.

use std::rc::Rc;

use bstr::ByteSlice;
use rustc_hash::FxHashMap;

use super::macros::Macro;
use crate::diagnostic::nearest;
use crate::syntax::Table;
use crate::syntax::keyword::Keyword;

/// Looking for near spellings takes time, and nobody reads far into a flood of errors.
const MOST_MISSPELT: usize = 100;
/// Real sources use a few hundred mnemonics. Made-up ones must not fill the memory.
const MOST_REMEMBERED: usize = 1 << 16;

/// `M` is the sink's note on a mnemonic.
#[derive(Clone)]
pub enum Meaning<M> {
    Macro(Rc<Macro>),
    Keyword(Keyword),
    Instruction(M),
    Unknown,
}

struct Word<M> {
    /// A macro hides the built-in meaning.
    definition: Option<Rc<Macro>>,
    /// `None` until the word has started a statement as no macro.
    built_in: Option<Meaning<M>>,
}

pub struct Words<M> {
    /// The words that the source has used.
    known: Table<Word<M>>,
    /// Unknown words, with the near spelling of each.
    misspelt: FxHashMap<Vec<u8>, Option<String>>,
}

impl<M> Default for Words<M> {
    fn default() -> Self {
        Self { known: Table::default(), misspelt: FxHashMap::default() }
    }
}

impl<M: Copy> Words<M> {
    /// `mnemonic` is asked once about each word that is no directive.
    #[inline(always)]
    pub fn meaning(&mut self, name: &[u8], macros_disabled: bool, mnemonic: impl Fn(&[u8]) -> Option<M>) -> Meaning<M> {
        match self.known.get(name).map(|(_, word)| word) {
            Some(Word { definition: Some(definition), .. }) if !macros_disabled && !definition.is_hidden => {
                Meaning::Macro(definition.clone())
            }
            Some(Word { built_in: Some(built_in), .. }) => built_in.clone(),
            _ => self.look_up(name, mnemonic),
        }
    }

    #[cold]
    fn look_up(&mut self, name: &[u8], mnemonic: impl Fn(&[u8]) -> Option<M>) -> Meaning<M> {
        let keyword = Keyword::named(name);
        let meaning = match keyword {
            Some(keyword) => Meaning::Keyword(keyword),
            None => mnemonic(name).map_or(Meaning::Unknown, Meaning::Instruction),
        };
        if self.known.len() < MOST_REMEMBERED || keyword.is_some_and(|_| !name.iter().any(u8::is_ascii_uppercase)) {
            self.entry(name).built_in = Some(meaning.clone());
        }
        meaning
    }

    fn entry(&mut self, name: &[u8]) -> &mut Word<M> {
        let number = self.known.get(name).map(|(number, _)| number);
        let number = number.unwrap_or_else(|| self.known.add(name, Word { definition: None, built_in: None }));
        &mut self.known[number]
    }

    /// The directive that a word names, whatever macros there are.
    #[inline]
    pub fn keyword(&mut self, name: &[u8]) -> Option<Keyword> {
        // No mnemonic starts with a dot.
        match name.starts_with(b".").then(|| self.meaning(name, true, |_| None)) {
            Some(Meaning::Keyword(keyword)) => Some(keyword),
            _ => None,
        }
    }

    pub fn definition(&mut self, name: &[u8]) -> &mut Option<Rc<Macro>> {
        &mut self.entry(name).definition
    }

    /// The directive or macro that an unknown word may be a misspelling of.
    #[cold]
    pub fn near(&mut self, word: &[u8]) -> Option<&str> {
        if self.misspelt.len() < MOST_MISSPELT && !self.misspelt.contains_key(word) {
            let near = nearest(&word.to_str_lossy(), self.directives_and_macros()).map(str::to_owned);
            self.misspelt.insert(word.to_owned(), near);
        }
        self.misspelt.get(word)?.as_deref()
    }

    fn directives_and_macros(&self) -> impl Iterator<Item = &str> {
        let directives = Keyword::all().filter(|(_, keyword)| !matches!(keyword, Keyword::Obsolete(_)));
        let macros = self.known.iter().filter(|(_, word)| word.definition.is_some());
        directives.map(|(name, _)| name).chain(macros.filter_map(|(name, _)| str::from_utf8(name).ok()))
    }
}
