//! What can be typed at an offset.

use std::collections::BTreeMap;
use std::ops::Range;

use bstr::ByteSlice;
use rustc_hash::FxHashSet;

use super::statements::{self, keyword};
use super::typed::after_join;
use super::{Item, ItemKind, View, macros, snippet, touches};
use crate::descriptor::Settings;
use crate::spec::directive::{Directive, Unwritten};
use crate::spec::field::SYMBOL_SUFFIX;
use crate::spec::processor::Processor;
use crate::spec::target::Target;
use crate::spec::version::CodeObjectVersion;
use crate::spec::{metadata, pal};
use crate::syntax::Kind;
use crate::syntax::keyword::Keyword;

/// A field with no more values than this has them listed.
const MOST_CHOICES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompletionKind {
    Directive,
    Key,
    Value,
    Symbol,
    Label,
    Macro,
    Snippet,
    Instruction,
    Register,
}

#[derive(Clone, Debug)]
pub struct Completion {
    pub kind: CompletionKind,
    pub label: String,
    /// What is inserted.
    pub text: String,
    /// A word of the text that the user is to replace, everywhere at once.
    pub placeholder: Option<&'static str>,
    pub detail: Option<String>,
    pub doc: Option<&'static str>,
}

impl Completion {
    pub(super) fn new(kind: CompletionKind, label: impl ToString) -> Self {
        Self { kind, label: label.to_string(), text: label.to_string(), placeholder: None, detail: None, doc: None }
    }

    pub(super) fn value(label: impl ToString) -> Self {
        Self::new(CompletionKind::Value, label)
    }

    /// With the type of a key's value, which is shown as plain text.
    pub(super) fn typed(self, value: impl ToString, doc: &'static str) -> Self {
        Self { detail: Some(value.to_string().replace('`', "")), doc: Some(doc), ..self }
    }

    pub(super) fn detail(self, detail: Option<impl ToString>) -> Self {
        Self { detail: detail.map(|detail| detail.to_string()), ..self }
    }
}

impl View<'_> {
    /// The range to replace, and the candidates with the likeliest first.
    pub fn completions(&self, offset: usize) -> (Range<usize>, Vec<Completion>) {
        let cursor = self.cursor(offset);
        let word = cursor.word.map_or(offset..offset, |word| word.range());
        if cursor.in_comment {
            return (word, Vec::new());
        }
        if let Some(block) = self.block_at(offset, ItemKind::Metadata).filter(|block| offset > block.body.start) {
            let (range, mut candidates) = self.in_metadata(block, word, offset);
            if block.closed_at.is_none() && cursor.before.is_empty() {
                let end = if self.is_pal(block) { pal::CLOSER } else { metadata::CLOSER };
                candidates.push(Completion::new(CompletionKind::Directive, end));
            }
            return (range, candidates);
        }
        if let Some(at) = self.text(&(word.start..offset)).rfind_byte(b'\\') {
            let names = self.parameters(offset).into_iter().map(|(name, _)| self.text(&name).as_bstr());
            return (
                word.start + at + 1..offset,
                names.map(|name| Completion::new(CompletionKind::Symbol, name)).collect(),
            );
        }
        let typed_word = self.text(&(word.start..offset));
        let first = cursor.before.first().map(|first| self.text(&first.range()));
        let block = self.block_at(offset, ItemKind::Kernel).filter(|block| offset > block.body.start);
        let candidates = match (first, first.and_then(keyword), block) {
            (None, _, Some(block)) => self.directives(block, offset),
            (None, ..) => [self.statement_starts(), self.mnemonics(typed_word, false)].concat(),
            (_, Some(Keyword::Target), _) => return self.targets(word, offset),
            (_, Some(Keyword::Kernel), _) => self.labels_without_block(offset),
            (_, Some(Keyword::Macro | Keyword::Section(_) | Keyword::Include), _) => Vec::new(),
            (_, Some(Keyword::CodeObjectVersion), _) => versions().map(Completion::value).collect(),
            _ if cursor.word.is_some_and(|word| word.kind == Kind::String) => Vec::new(),
            (Some(first), _, Some(block)) if let Some(directive) = Directive::named(&first.to_str_lossy()) => {
                let values = cursor.before.get(1).is_none().then(|| self.values(directive, block));
                let (values, mut symbols) = (values.unwrap_or_default(), self.symbols());
                symbols.retain(|symbol| values.iter().all(|value| value.label != symbol.label));
                [values, symbols].concat()
            }
            _ if cursor.word.is_some_and(|word| matches!(word.kind, Kind::Number | Kind::Float)) => Vec::new(),
            _ if after_join(&cursor.before).is_some_and(<[_]>::is_empty) => self.mnemonics(typed_word, true),
            (Some(first), ..) if let Some((file, item)) = self.macro_named(first, offset) => {
                let named = macros::parameters(file, item).into_iter().map(|parameter| {
                    Completion::new(CompletionKind::Key, format!("{}=", file.bytes()[parameter.name].as_bstr()))
                });
                self.symbols().into_iter().chain(named).collect()
            }
            _ if let Some(typed) = self.typed(&cursor, offset) => self.operand_completions(&typed),
            _ => self.symbols(),
        };
        (word, candidates)
    }

    /// The directives that the target has and the block lacks.
    fn directives(&self, block: &Item, offset: usize) -> Vec<Completion> {
        let mut written = Vec::new();
        self.each_name(block.body.clone(), |name| written.extend((!touches(&name, offset)).then(|| self.text(&name))));
        let settings = self.settings_at(block.name.start);
        let exists =
            |directive: &Directive| settings.as_ref().is_none_or(|all| directive.exists_on(all.target().processor));
        let lacking =
            Directive::ALL.iter().copied().filter(|directive| !written.contains(&directive.name().as_bytes()));
        let mut lacking: Vec<_> = lacking.filter(exists).collect();
        let is_required = |directive: Directive| directive.row().default == Unwritten::Required;
        lacking.sort_by_key(|&directive| !is_required(directive));
        let directives = lacking.into_iter().map(|directive| {
            let default = settings.as_ref().map(|settings| format!("default {}", settings.default(directive)));
            Completion { doc: Some(directive.doc()), ..Completion::new(CompletionKind::Directive, directive) }
                .detail(if is_required(directive) { Some("required".to_owned()) } else { default })
        });
        let closer =
            block.closed_at.is_none().then(|| Completion::new(CompletionKind::Directive, ".end_amdhsa_kernel"));
        directives.chain(closer).collect()
    }

    fn values(&self, directive: Directive, block: &Item) -> Vec<Completion> {
        let choices = |settings: Settings| {
            let values = Some(0..=settings.largest(directive)).filter(|values| *values.end() < MOST_CHOICES);
            let values = values.into_iter().flatten().filter(|&value| settings.admit(directive, value.into()).is_ok());
            let choice =
                |value| Completion::value(value).detail((value == settings.default(directive)).then_some("default"));
            values.map(|value| Completion { doc: Some(directive.doc()), ..choice(value) }).collect()
        };
        match directive {
            Directive::NextFreeVgpr => vec![Completion::value(".amdgcn.next_free_vgpr")],
            Directive::NextFreeSgpr => vec![Completion::value(".amdgcn.next_free_sgpr")],
            Directive::AccumOffset => vec![Completion::value("(.amdgcn.next_free_vgpr + 3) & ~3")],
            _ => self.settings_at(block.name.start).map_or_default(choices),
        }
    }

    fn statement_starts(&self) -> Vec<Completion> {
        let mut macros = BTreeMap::new();
        for view in self.unit.views() {
            let items = view.items().iter().filter(|item| item.kind == ItemKind::Macro);
            macros.extend(items.map(|item| (view.text(&item.name), view.text(&item.head))));
        }
        let macros =
            macros.into_iter().filter(|(name, _)| !name.contains(&b'\\') && statements::keyword(name).is_none());
        let macros = macros
            .map(|(name, head)| Completion::new(CompletionKind::Macro, name.as_bstr()).detail(Some(head.as_bstr())));
        let kernel = snippet::kernel(self.unit).map(|text| {
            Completion { text, placeholder: Some(snippet::NAME), ..Completion::new(CompletionKind::Snippet, "kernel") }
                .detail(Some("a whole kernel for this target"))
        });
        let keywords = Keyword::all().filter(|(_, keyword)| {
            !matches!(
                keyword,
                Keyword::Ignored
                    | Keyword::File
                    | Keyword::Location
                    | Keyword::Frame(_)
                    | Keyword::Unsupported
                    | Keyword::Obsolete(_)
            )
        });
        macros.chain(kernel).chain(keywords.map(|(name, _)| Completion::new(CompletionKind::Directive, name))).collect()
    }

    /// The latest first, which leaves the predefined ones last.
    pub(super) fn symbols(&self) -> Vec<Completion> {
        let symbols = self.unit.index().symbols().map(|(name, value)| {
            let kind = if value.is_some() { CompletionKind::Symbol } else { CompletionKind::Label };
            Completion::new(kind, name).detail(value.map(|value| format!("= {value}")))
        });
        let mut symbols: Vec<_> = symbols.collect();
        symbols.reverse();
        symbols
    }

    /// What may follow `.amdhsa_kernel`.
    fn labels_without_block(&self, offset: usize) -> Vec<Completion> {
        let others = self.unit.kernels().iter().filter(|kernel| !self.is_at(kernel.span, offset));
        let taken: FxHashSet<&str> = others.map(|kernel| &*kernel.name).collect();
        let mut labels = self.symbols();
        labels.retain(|Completion { kind, label, .. }| {
            *kind == CompletionKind::Label
                && !label.starts_with('.')
                && !label.ends_with(SYMBOL_SUFFIX)
                && !taken.contains(&**label)
        });
        labels
    }

    /// The processor or the setting at an offset in the operand of `.amdgcn_target`. The rest of it stays, and missing
    /// quotes are added.
    fn targets(&self, word: Range<usize>, offset: usize) -> (Range<usize>, Vec<Completion>) {
        let (id, open, close) = match self.text(&word) {
            [b'"', .., b'"'] => (word.start + 1..word.end - 1, "", ""),
            [b'"', ..] => (word.start + 1..word.end, "", "\""),
            _ => (word, "\"", "\""),
        };
        let offset = offset.clamp(id.start, id.end);
        let end = self.text(&(offset..id.end)).find_byte(b':').map_or(id.end, |colon| offset + colon);
        let (typed, close) = (self.text(&(id.start..offset)), if end == id.end { close } else { "" });
        let value =
            |before: &str, name: &str| Completion { text: format!("{before}{name}{close}"), ..Completion::value(name) };
        if let Some(colon) = typed.rfind_byte(b':') {
            let fits =
                |setting: &&str| Target::from_directive(&format!("{}{setting}", typed[..=colon].as_bstr())).is_ok();
            let settings =
                ["sramecc+", "sramecc-", "xnack+", "xnack-"].into_iter().filter(fits).map(|name| value("", name));
            return (id.start + colon + 1..end, settings.collect());
        }
        let triple = typed.find("--").map(|dashes| format!("{open}{}--", typed[..dashes].as_bstr()));
        let processors = Processor::all().iter().map(|processor| match &triple {
            Some(triple) => value(triple, processor.name),
            None => Completion {
                text: format!("{open}{}{close}", Target::new(processor)),
                ..Completion::value(processor.name)
            },
        });
        (id.start..end, processors.collect())
    }
}

fn versions() -> impl Iterator<Item = CodeObjectVersion> {
    (CodeObjectVersion::V4 as i64..).map_while(CodeObjectVersion::new)
}
