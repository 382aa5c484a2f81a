//! Hands each request to its answer, and gives the short answers.

use gen_lsp_types::{
    self as lsp, CodeLens, Command, Definition, DefinitionResponse, DocumentHighlight, DocumentHighlightKind,
    FoldingRange, Hover, InlayHint, Location, LspRequestMethod as Method, Request, SemanticToken, SemanticTokens,
    TextDocumentIdentifier,
};
use lsp_server::ErrorCode;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::client::Client;
use super::locator::Locator;
use super::text::Text;
use super::transport::Outgoing;
use super::workspace::Workspace;
use super::{Refusal, Response, field};
use crate::ide::{Role, View};

/// A request about an open document.
pub struct Query<'a> {
    pub params: &'a Value,
    pub client: &'a Client,
    pub workspace: &'a Workspace,
    pub locator: Locator<'a>,
    pub view: View<'a>,
    pub text: Text<'a>,
}

/// `None` is sent as null.
pub type Answer<T> = Result<Option<T>, Refusal>;

pub fn answer(id: &Value, method: &str, params: &Value, workspace: &Workspace, client: &Client) -> Response {
    let query = field::<TextDocumentIdentifier>(params, "textDocument").map(|document| {
        let (view, locator) = workspace.view(workspace.documents.key_of(&document.uri)?, client.encoding)?;
        Some(Query { params, client, workspace, locator, text: locator.text(view.file), view })
    });
    match Method::from(method) {
        Method::TextDocumentHover => serve::<lsp::HoverRequest, _>(id, query?, Query::hover),
        Method::TextDocumentCompletion => serve::<lsp::CompletionRequest, _>(id, query?, Query::completion),
        Method::TextDocumentSignatureHelp => serve::<lsp::SignatureHelpRequest, _>(id, query?, Query::signature_help),
        Method::TextDocumentDefinition => serve::<lsp::DefinitionRequest, _>(id, query?, Query::definition),
        Method::TextDocumentReferences => serve::<lsp::ReferencesRequest, _>(id, query?, Query::references),
        Method::TextDocumentDocumentHighlight => {
            serve::<lsp::DocumentHighlightRequest, _>(id, query?, Query::highlights)
        }
        Method::TextDocumentDocumentSymbol => serve::<lsp::DocumentSymbolRequest, _>(id, query?, Query::symbols),
        Method::TextDocumentFoldingRange => serve::<lsp::FoldingRangeRequest, _>(id, query?, Query::folds),
        Method::TextDocumentInlayHint => serve::<lsp::InlayHintRequest, _>(id, query?, Query::inlay_hints),
        Method::TextDocumentCodeLens => serve::<lsp::CodeLensRequest, _>(id, query?, Query::lenses),
        Method::TextDocumentSemanticTokensFull => serve::<lsp::SemanticTokensRequest, _>(id, query?, Query::tokens),
        Method::TextDocumentCodeAction => serve::<lsp::CodeActionRequest, _>(id, query?, Query::code_actions),
        Method::TextDocumentPrepareRename => serve::<lsp::PrepareRenameRequest, _>(id, query?, Query::prepare_rename),
        Method::TextDocumentRename => serve::<lsp::RenameRequest, _>(id, query?, Query::rename),
        _ => Err(Refusal(ErrorCode::MethodNotFound, format!("amdhsa does not serve `{method}`"))),
    }
}

/// `R` holds the handler to the protocol's type for its result. A document that is not open gets null.
fn serve<'a, R: Request<Result = Option<T>>, T: Serialize>(
    id: &Value,
    query: Option<Query<'a>>,
    handler: fn(&Query<'a>) -> Answer<T>,
) -> Response {
    let result: R::Result = query.as_ref().map_or(Ok(None), handler)?;
    Ok(Outgoing::result(id, result))
}

impl Query<'_> {
    pub fn param<T: DeserializeOwned>(&self, name: &str) -> Result<T, Refusal> {
        field(self.params, name)
    }

    pub fn offset(&self) -> Result<usize, Refusal> {
        Ok(self.text.offset(self.param("position")?))
    }

    pub fn selection(&self) -> Result<std::ops::Range<usize>, Refusal> {
        Ok(self.text.offsets(self.param("range")?))
    }

    fn hover(&self) -> Answer<Hover> {
        let Some((range, text)) = self.view.hover(self.offset()?) else { return Ok(None) };
        Ok(Some(Hover::new(self.client.hover_format.markup(&text).into(), Some(self.text.range(&range)))))
    }

    fn definition(&self) -> Answer<DefinitionResponse> {
        let locations = self.locator.locations(&self.view.definitions(self.offset()?));
        Ok(Some(Definition::LocationList(locations).into()))
    }

    fn references(&self) -> Answer<Vec<Location>> {
        let wants_definitions = field(&self.params["context"], "includeDeclaration").unwrap_or(true);
        let mentions = self.view.references(self.offset()?).into_iter();
        let mentions = mentions.filter(|mention| wants_definitions || mention.role != Role::Definition);
        Ok(Some(self.locator.locations(&mentions.map(|mention| mention.place).collect::<Vec<_>>())))
    }

    fn highlights(&self) -> Answer<Vec<DocumentHighlight>> {
        let highlights = self.view.highlights(self.offset()?).into_iter().map(|mention| {
            let kind = match mention.role {
                Role::Definition | Role::Write => DocumentHighlightKind::Write,
                Role::Read => DocumentHighlightKind::Read,
            };
            DocumentHighlight::new(self.text.range(&mention.place.range), Some(kind))
        });
        Ok(Some(highlights.collect()))
    }

    /// A closing directive stays in sight.
    fn folds(&self) -> Answer<Vec<FoldingRange>> {
        let folds = self.view.items().iter().filter_map(|item| {
            let [first, end] = [item.head.start, item.body.end].map(|offset| self.view.file.line_index(offset) as u32);
            let last = end.saturating_sub(item.closed_at.is_some().into());
            (last > first).then(|| FoldingRange { start_line: first, end_line: last, ..Default::default() })
        });
        Ok(Some(folds.take(self.client.most_folds.unwrap_or(u32::MAX) as usize).collect()))
    }

    fn inlay_hints(&self) -> Answer<Vec<InlayHint>> {
        let hints = self.view.hints(&self.selection()?).into_iter().map(|(offset, label)| InlayHint {
            position: self.text.position(offset),
            label: label.into(),
            kind: None,
            text_edits: None,
            tooltip: None,
            padding_left: Some(true),
            padding_right: None,
            data: None,
        });
        Ok(Some(hints.collect()))
    }

    /// They only inform, so their command is empty.
    fn lenses(&self) -> Answer<Vec<CodeLens>> {
        let lenses = self.view.lenses().into_iter().map(|(range, title)| {
            CodeLens::new(self.text.range(&range), Some(Command { title, ..Default::default() }), None)
        });
        Ok(Some(lenses.collect()))
    }

    /// One `comment` token for each line of an inactive branch.
    fn tokens(&self) -> Answer<SemanticTokens> {
        let (file, mut data, mut previous) = (self.view.file, Vec::new(), 0);
        for body in self.view.inactive_branches() {
            for line in file.line_index(body.start)..=file.line_index(body.end) {
                let length = self.text.position(file.line(line).end.min(body.end)).character;
                if length > 0 {
                    let delta_line = (line - std::mem::replace(&mut previous, line)) as u32;
                    data.push(SemanticToken { delta_line, length, ..Default::default() });
                }
            }
        }
        Ok(Some(SemanticTokens { result_id: None, data }))
    }
}
