//! What the client has announced, and what it is offered.

use std::path::PathBuf;

use gen_lsp_types::{
    CodeActionClientCapabilities, CodeActionKind, CodeActionOptions, CodeLensOptions, CodeLensRefreshRequest,
    CompletionClientCapabilities, CompletionOptions, DiagnosticTag, DocumentSymbolClientCapabilities,
    FoldingRangeClientCapabilities, GeneralClientCapabilities, HoverClientCapabilities, InitializeResult,
    InlayHintRefreshRequest, MarkupContent, MarkupKind, PositionEncodingKind, PublishDiagnosticsClientCapabilities,
    RenameClientCapabilities, RenameOptions, Request, SemanticTokenTypes, SemanticTokensLegend, SemanticTokensOptions,
    SemanticTokensRefreshRequest, ServerCapabilities, ServerInfo, SignatureHelpClientCapabilities,
    SignatureHelpOptions, SymbolKind, TextDocumentSyncKind, TextDocumentSyncOptions, Uri,
    WorkspaceEditClientCapabilities, WorkspaceFoldersServerCapabilities, WorkspaceOptions,
    WorkspaceSymbolClientCapabilities,
};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::text::{self, Encoding};

pub const FIX_ALL: CodeActionKind = CodeActionKind::new("source.fixAll.amdhsa");

#[derive(Default)]
pub struct Client {
    pub encoding: Encoding,
    pub hover_format: Format,
    pub completion_format: Format,
    pub signature_format: Format,
    pub has_snippets: bool,
    /// A list of completions may state their range once for all.
    pub has_default_range: bool,
    pub has_label_offsets: bool,
    pub has_nested_symbols: bool,
    /// Those that it knows besides the protocol's first set, in a document and in the workspace.
    pub symbol_kinds: Vec<SymbolKind>,
    pub workspace_symbol_kinds: Vec<SymbolKind>,
    pub most_folds: Option<u32>,
    pub has_versioned_edits: bool,
    pub has_action_literals: bool,
    pub has_preferred_actions: bool,
    pub has_versioned_diagnostics: bool,
    pub has_related_information: bool,
    pub has_rule_links: bool,
    pub has_semantic_tokens: bool,
    /// It has no semantic tokens to dim inactive branches with, but it fades tagged diagnostics.
    pub dims_with_diagnostics: bool,
    /// The requests that make it ask again for what it draws.
    pub refreshes: Vec<&'static str>,
    prepares_renames: bool,
}

/// How prose is sent.
#[derive(Clone, Copy, Default)]
pub enum Format {
    #[default]
    Plain,
    Markdown,
}

impl Format {
    /// The first of the client's formats that the server has.
    fn preferred(formats: Option<Vec<MarkupKind>>) -> Self {
        let known = formats.into_iter().flatten().find_map(|kind| match kind {
            MarkupKind::PlainText => Some(Self::Plain),
            MarkupKind::Markdown => Some(Self::Markdown),
            MarkupKind::Custom(_) => None,
        });
        known.unwrap_or_default()
    }

    pub fn markup(self, markdown: &str) -> MarkupContent {
        match self {
            Self::Plain => MarkupContent::new(MarkupKind::PlainText, crate::ide::plain_text(markdown)),
            Self::Markdown => MarkupContent::new(MarkupKind::Markdown, markdown.to_owned()),
        }
    }
}

/// Each capability is read by itself, so that a malformed one counts as absent and costs no other.
fn announced<T: DeserializeOwned + Default>(capabilities: &Value, path: &str) -> T {
    capabilities.pointer(path).and_then(|part| T::deserialize(part).ok()).unwrap_or_default()
}

impl Client {
    pub fn new(all: &Value) -> Self {
        let general: GeneralClientCapabilities = announced(all, "/general");
        let hover: HoverClientCapabilities = announced(all, "/textDocument/hover");
        let completion: CompletionClientCapabilities = announced(all, "/textDocument/completion");
        let signatures: SignatureHelpClientCapabilities = announced(all, "/textDocument/signatureHelp");
        let symbols: DocumentSymbolClientCapabilities = announced(all, "/textDocument/documentSymbol");
        let folds: FoldingRangeClientCapabilities = announced(all, "/textDocument/foldingRange");
        let actions: CodeActionClientCapabilities = announced(all, "/textDocument/codeAction");
        let rename: RenameClientCapabilities = announced(all, "/textDocument/rename");
        let published: PublishDiagnosticsClientCapabilities = announced(all, "/textDocument/publishDiagnostics");
        let edits: WorkspaceEditClientCapabilities = announced(all, "/workspace/workspaceEdit");
        let search: WorkspaceSymbolClientCapabilities = announced(all, "/workspace/symbol");

        let has_utf8 = general.position_encodings.unwrap_or_default().contains(&PositionEncodingKind::UTF8);
        let item = completion.completion_item.unwrap_or_default();
        let item_defaults = completion.completion_list.and_then(|list| list.item_defaults).unwrap_or_default();
        let signature = signatures.signature_information.unwrap_or_default();
        let diagnostics = published.diagnostics_capabilities;
        let has_fading = diagnostics.tag_support.unwrap_or_default().value_set.contains(&DiagnosticTag::Unnecessary);
        let has_semantic_tokens = all.pointer("/textDocument/semanticTokens").is_some_and(Value::is_object);
        let refreshes =
            [InlayHintRefreshRequest::METHOD, SemanticTokensRefreshRequest::METHOD, CodeLensRefreshRequest::METHOD];
        let refreshes = refreshes.into_iter().map(|method| method.as_str());
        Self {
            encoding: if has_utf8 { Encoding::Utf8 } else { Encoding::Utf16 },
            hover_format: Format::preferred(hover.content_format),
            completion_format: Format::preferred(item.documentation_format),
            signature_format: Format::preferred(signature.documentation_format),
            has_snippets: item.snippet_support == Some(true),
            has_default_range: item_defaults.iter().any(|name| name == "editRange"),
            has_label_offsets: signature.parameter_information.and_then(|it| it.label_offset_support) == Some(true),
            has_nested_symbols: symbols.hierarchical_document_symbol_support == Some(true),
            symbol_kinds: symbols.symbol_kind.and_then(|kinds| kinds.value_set).unwrap_or_default(),
            workspace_symbol_kinds: search.symbol_kind.and_then(|kinds| kinds.value_set).unwrap_or_default(),
            most_folds: folds.range_limit,
            has_versioned_edits: edits.document_changes == Some(true),
            has_action_literals: actions.code_action_literal_support.is_some(),
            has_preferred_actions: actions.is_preferred_support == Some(true),
            has_versioned_diagnostics: published.version_support == Some(true),
            has_related_information: diagnostics.related_information == Some(true),
            has_rule_links: diagnostics.code_description_support == Some(true),
            has_semantic_tokens,
            dims_with_diagnostics: has_fading && !has_semantic_tokens,
            refreshes: refreshes.filter(|method| announced(all, &format!("/{method}Support"))).collect(),
            prepares_renames: rename.prepare_support == Some(true),
        }
    }

    pub fn initialize_result(&self) -> InitializeResult {
        let characters = |all: &str| Some(all.chars().map(String::from).collect());
        let sync = TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::Incremental),
            save: Some(true.into()),
            ..Default::default()
        };
        let kinds = vec![CodeActionKind::QuickFix, CodeActionKind::RefactorRewrite, FIX_ALL];
        let actions = CodeActionOptions { code_action_kinds: Some(kinds), ..Default::default() };
        let legend = SemanticTokensLegend::new(vec![SemanticTokenTypes::Comment.into()], Vec::new());
        let tokens = SemanticTokensOptions { legend, full: Some(true.into()), ..Default::default() };
        let rename = RenameOptions { prepare_provider: Some(true), ..Default::default() };
        let folders = WorkspaceFoldersServerCapabilities::new(Some(true), Some(true.into()));
        let capabilities = ServerCapabilities {
            position_encoding: Some(match self.encoding {
                Encoding::Utf8 => PositionEncodingKind::UTF8,
                Encoding::Utf16 => PositionEncodingKind::UTF16,
            }),
            text_document_sync: Some(sync.into()),
            hover_provider: Some(true.into()),
            completion_provider: Some(CompletionOptions {
                trigger_characters: characters(".\"\\[("),
                ..Default::default()
            }),
            signature_help_provider: Some(SignatureHelpOptions {
                trigger_characters: characters(" ,"),
                ..Default::default()
            }),
            definition_provider: Some(true.into()),
            references_provider: Some(true.into()),
            document_highlight_provider: Some(true.into()),
            document_symbol_provider: Some(true.into()),
            workspace_symbol_provider: Some(true.into()),
            folding_range_provider: Some(true.into()),
            inlay_hint_provider: Some(true.into()),
            code_lens_provider: Some(CodeLensOptions::default()),
            code_action_provider: self.has_action_literals.then(|| actions.into()),
            rename_provider: Some(if self.prepares_renames { rename.into() } else { true.into() }),
            semantic_tokens_provider: self.has_semantic_tokens.then(|| tokens.into()),
            workspace: Some(WorkspaceOptions { workspace_folders: Some(folders), ..Default::default() }),
            ..Default::default()
        };
        let server = ServerInfo::new("amdhsa".to_owned(), Some(env!("CARGO_PKG_VERSION").to_owned()));
        InitializeResult::new(capabilities, Some(server))
    }
}

/// The workspace's folders or, from an older client, its root.
pub fn folders(initialize: &Value) -> Vec<PathBuf> {
    let mut folders = paths(&initialize["workspaceFolders"]);
    let root = Uri::deserialize(&initialize["rootUri"]).ok().filter(|_| folders.is_empty());
    folders.extend(root.as_ref().map(text::path_of));
    folders
}

pub fn paths(folders: &Value) -> Vec<PathBuf> {
    let uris = folders.as_array().into_iter().flatten().filter_map(|folder| Uri::deserialize(&folder["uri"]).ok());
    uris.map(|uri| text::path_of(&uri)).collect()
}
