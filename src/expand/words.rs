//! What the first word of a statement means. One lookup answers that for macros, directives and instructions.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::macros::Macro;
use super::table::Table;
use super::usage::Marks;
use crate::diagnostic::nearest;
use crate::spec::directive::Directive;
use crate::syntax::keyword::Keyword;
use crate::syntax::register::is_mnemonic;

#[derive(Clone)]
pub enum Meaning {
    Macro(Rc<Macro>),
    Keyword(Keyword),
    Instruction(Marks),
    Unknown,
}

struct Word {
    /// It hides the built-in meaning.
    definition: Option<Rc<Macro>>,
    built_in: Meaning,
}

pub struct Words {
    /// The words that the source has used.
    known: Table<Word>,
    settings: Table<Directive>,
    /// Unknown words, with the near spelling of each.
    misspelt: FxHashMap<String, Option<String>>,
}

/// Looking for near spellings takes time, and nobody reads far into a flood of errors.
const MOST_MISSPELT: usize = 100;

/// The directives, mnemonics and macros of one kernel.
const USUALLY_KNOWN: usize = 200;

/// Real sources use a few hundred mnemonics. Made-up ones must not fill the memory.
pub const MOST_REMEMBERED: usize = 1 << 16;

impl Words {
    pub fn new() -> Self {
        let (mut known, mut settings) = (Table::default(), Table::default());
        known.reserve(USUALLY_KNOWN);
        settings.reserve(Directive::ALL.len());
        Directive::ALL.iter().for_each(|&directive| _ = settings.add(directive.name().as_bytes(), directive));
        Self { known, settings, misspelt: FxHashMap::default() }
    }

    /// What a word means inside an `.amdhsa_kernel` block.
    #[inline(always)]
    pub fn setting(&self, name: &[u8]) -> Option<Directive> {
        self.settings.get(name).map(|(_, &directive)| directive)
    }

    #[inline(always)]
    pub fn meaning(&mut self, name: &[u8], macros_disabled: bool) -> Meaning {
        match self.known.get(name).map(|(_, word)| word) {
            Some(Word { built_in: built_in @ Meaning::Keyword(Keyword::Conditional(_)), .. }) => built_in.clone(),
            Some(Word { definition: Some(definition), .. }) if !macros_disabled => Meaning::Macro(definition.clone()),
            Some(word) => word.built_in.clone(),
            None => self.first_sight(name),
        }
    }

    #[cold]
    fn first_sight(&mut self, name: &[u8]) -> Meaning {
        let is_remembered = self.known.len() < MOST_REMEMBERED || Keyword::spelt(name).is_some();
        if is_remembered { self.entry(name).built_in.clone() } else { built_in(name) }
    }

    fn entry(&mut self, name: &[u8]) -> &mut Word {
        let number = self.known.get(name).map(|(number, _)| number);
        let number =
            number.unwrap_or_else(|| self.known.add(name, Word { definition: None, built_in: built_in(name) }));
        &mut self.known[number]
    }

    /// The directive that a word names, whatever macros there are.
    pub fn keyword(&mut self, name: &[u8]) -> Option<Keyword> {
        match name.starts_with(b".").then(|| self.meaning(name, true)) {
            Some(Meaning::Keyword(keyword)) => Some(keyword),
            _ => None,
        }
    }

    pub fn definition(&mut self, name: &[u8]) -> &mut Option<Rc<Macro>> {
        &mut self.entry(name).definition
    }

    /// The directive or macro that an unknown word may be a misspelling of.
    pub fn near(&mut self, word: &str) -> Option<String> {
        if self.misspelt.len() < MOST_MISSPELT && !self.misspelt.contains_key(word) {
            let near = nearest(word, self.directives_and_macros()).map(str::to_owned);
            self.misspelt.insert(word.to_owned(), near);
        }
        self.misspelt.get(word)?.clone()
    }

    fn directives_and_macros(&self) -> impl Iterator<Item = &str> {
        let directives = Keyword::all().filter(|(_, keyword)| !matches!(keyword, Keyword::Obsolete(_)));
        let macros = self.known.iter().filter(|(_, word)| word.definition.is_some());
        directives.map(|(name, _)| name).chain(macros.filter_map(|(name, _)| str::from_utf8(name).ok()))
    }

    /// Whether later statements can depend on a statement that starts with this word.
    pub fn shapes_the_source(&mut self, name: &str) -> bool {
        use Keyword::*;
        let keyword = self.keyword(name.as_bytes());
        matches!(
            keyword,
            Some(
                Conditional(_)
                    | Macro
                    | Repeat
                    | ForEach
                    | ForEachCharacter
                    | Include
                    | Set { .. }
                    | Target
                    | Kernel
                    | Metadata
                    | PalMetadata
            )
        )
    }
}

fn built_in(name: &[u8]) -> Meaning {
    let lower = String::from_utf8_lossy(name).to_ascii_lowercase();
    match Keyword::spelt(lower.as_bytes()) {
        Some(keyword) if lower.as_bytes() == name => Meaning::Keyword(keyword),
        Some(_) => Keyword::in_other_case(name).map_or(Meaning::Unknown, Meaning::Keyword),
        None if is_mnemonic(&lower) => Meaning::Instruction(Marks::of_mnemonic(&lower)),
        None => Meaning::Unknown,
    }
}
