//! Help while a line is typed: completion and signatures.

use gen_lsp_types::{
    CompletionItem, CompletionItemDefaults, CompletionItemKind, CompletionList, CompletionResponse, InsertTextFormat,
    ParameterInformation, ParameterInformationLabel, Range, SignatureHelp, SignatureInformation, TextEdit,
};

use super::requests::{Answer, Query};
use crate::ide::{Completion, CompletionKind, Signature};

impl Query<'_> {
    pub fn completion(&self) -> Answer<CompletionResponse> {
        let (range, candidates) = self.view.completions(self.offset()?);
        let (range, digits) = (self.text.range(&range), candidates.len().to_string().len());
        let items = candidates.into_iter().enumerate().map(|(rank, candidate)| CompletionItem {
            sort_text: Some(format!("{rank:0digits$}")),
            ..self.completion_item(candidate, range)
        });
        if !self.client.has_default_range {
            return Ok(Some(items.collect::<Vec<_>>().into()));
        }
        let item_defaults = Some(CompletionItemDefaults { edit_range: Some(range.into()), ..Default::default() });
        Ok(Some(CompletionList { item_defaults, items: items.collect(), ..Default::default() }.into()))
    }

    /// Every client knows these kinds.
    fn completion_item(&self, candidate: Completion, range: Range) -> CompletionItem {
        let Completion { kind, label, mut text, placeholder, detail, doc } = candidate;
        let mut item = CompletionItem {
            kind: Some(match kind {
                CompletionKind::Macro => CompletionItemKind::Function,
                CompletionKind::Symbol => CompletionItemKind::Variable,
                CompletionKind::Register => CompletionItemKind::Field,
                CompletionKind::Key => CompletionItemKind::Property,
                CompletionKind::Value => CompletionItemKind::Value,
                CompletionKind::Directive | CompletionKind::Instruction => CompletionItemKind::Keyword,
                CompletionKind::Snippet => CompletionItemKind::Snippet,
                CompletionKind::Label => CompletionItemKind::Reference,
            }),
            filter_text: (kind == CompletionKind::Value && text != label && text.contains(&label))
                .then(|| text.clone()),
            documentation: doc.map(|doc| self.client.completion_format.markup(doc).into()),
            detail,
            label,
            ..Default::default()
        };
        if let Some(word) = placeholder.filter(|_| self.client.has_snippets) {
            text = text.replace(word, &format!("${{1:{word}}}"));
            item.insert_text_format = Some(InsertTextFormat::Snippet);
        }
        match self.client.has_default_range {
            true => item.text_edit_text = Some(text).filter(|text| *text != item.label),
            false => item.text_edit = Some(TextEdit::new(range, text).into()),
        }
        item
    }

    pub fn signature_help(&self) -> Answer<SignatureHelp> {
        Ok(self.view.signatures(self.offset()?).map(|found| SignatureHelp {
            signatures: found.all.into_iter().map(|signature| self.signature(signature)).collect(),
            active_signature: Some(found.active as u32),
            active_parameter: Some((found.parameter as u32).into()),
        }))
    }

    fn signature(&self, Signature { label, doc, parameters }: Signature) -> SignatureInformation {
        let markup = |doc: Option<String>| doc.map(|doc| self.client.signature_format.markup(&doc).into());
        // The protocol counts a label in UTF-16, whatever columns count in.
        let units = |offset: usize| label[..offset].encode_utf16().count() as u32;
        let parameters = parameters.into_iter().map(|(range, doc)| {
            let name = match self.client.has_label_offsets {
                true => ParameterInformationLabel::Tuple((units(range.start), units(range.end))),
                false => ParameterInformationLabel::String(label[range].to_owned()),
            };
            ParameterInformation::new(name, markup(doc))
        });
        let parameters = Some(parameters.collect());
        SignatureInformation { label, documentation: markup(doc), parameters, active_parameter: None }
    }
}
