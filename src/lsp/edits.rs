//! Collects edits to several files, and states them as the client takes them.

use std::collections::BTreeMap;

use gen_lsp_types::{
    OptionalVersionedTextDocumentIdentifier, TextDocumentEdit, TextDocumentIdentifier, TextEdit, Uri, WorkspaceEdit,
};

use super::client::Client;
use super::locator::Locator;
use crate::ide::Place;

/// By URI and version.
#[derive(Default)]
pub struct Edits(BTreeMap<(String, Option<i32>), Vec<TextEdit>>);

impl Edits {
    pub fn add<'p>(&mut self, locator: Locator, edits: impl IntoIterator<Item = (String, Place<'p>)>) {
        let mut edits = edits.into_iter().peekable();
        while let Some(file) = edits.peek().map(|(_, place)| place.file) {
            let version = locator.document(file.path()).and_then(|document| document.version);
            let (text, list) = (locator.text(file), self.0.entry((locator.uri(file.path()).0, version)).or_default());
            while let Some((new, place)) = edits.next_if(|(_, place)| std::ptr::eq(place.file, file)) {
                list.push(TextEdit::new(text.range(&place.range), new));
            }
        }
    }

    pub fn finish(self, client: &Client) -> WorkspaceEdit {
        let by_file = self.0.into_iter();
        if !client.has_versioned_edits {
            let changes = by_file.map(|((uri, _), edits)| (Uri(uri), edits));
            return WorkspaceEdit { changes: Some(changes.collect()), ..Default::default() };
        }
        let changes = by_file.map(|((uri, version), edits)| {
            let document = OptionalVersionedTextDocumentIdentifier::new(version, TextDocumentIdentifier::new(Uri(uri)));
            TextDocumentEdit::new(document, edits.into_iter().map(Into::into).collect()).into()
        });
        WorkspaceEdit { document_changes: Some(changes.collect()), ..Default::default() }
    }
}
