//! What the client can do, and what it is offered.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::text::{self, Encoding};

pub const QUICK_FIX: &str = "quickfix";
pub const REWRITE: &str = "refactor.rewrite";
pub const FIX_ALL: &str = "source.fixAll.amdhsa";
/// The tag of a diagnostic whose text is drawn faded.
pub const UNNECESSARY: u8 = 1;

#[derive(Default)]
pub struct Client {
    pub encoding: Encoding,
    pub has_snippets: bool,
    pub has_plain_hovers: bool,
    pub has_plain_docs: bool,
    pub has_nested_symbols: bool,
    pub has_versioned_edits: bool,
    /// It has no semantic tokens to dim inactive branches with, but it fades tagged diagnostics.
    pub dims_with_diagnostics: bool,
    /// The requests that make it ask again for what it draws.
    pub refreshes: Vec<&'static str>,
}

impl Client {
    pub fn new(initialize: &Value) -> Self {
        let capability = |path: &str| initialize["capabilities"].pointer(path).unwrap_or(&Value::Null);
        let lists = |path, item: Value| capability(path).as_array().is_some_and(|items| items.contains(&item));
        let is_plain = |path| capability(path).is_array() && !lists(path, json!("markdown"));
        let refreshes = ["workspace/inlayHint/refresh", "workspace/semanticTokens/refresh"].into_iter();
        Self {
            encoding: if lists("/general/positionEncodings", json!("utf-8")) {
                Encoding::Utf8
            } else {
                Encoding::Utf16
            },
            has_snippets: capability("/textDocument/completion/completionItem/snippetSupport") == true,
            has_plain_hovers: is_plain("/textDocument/hover/contentFormat"),
            has_plain_docs: is_plain("/textDocument/completion/completionItem/documentationFormat"),
            has_nested_symbols: capability("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport") == true,
            has_versioned_edits: capability("/workspace/workspaceEdit/documentChanges") == true,
            dims_with_diagnostics: capability("/textDocument/semanticTokens").is_null()
                && lists("/textDocument/publishDiagnostics/tagSupport/valueSet", json!(UNNECESSARY)),
            refreshes: refreshes.filter(|method| capability(&format!("/{method}Support")) == true).collect(),
        }
    }

    /// The answer to `initialize`.
    pub fn greeting(&self) -> Value {
        const INCREMENTAL: u8 = 2;
        json!({
            "serverInfo": {"name": "amdhsa", "version": env!("CARGO_PKG_VERSION")},
            "capabilities": {
                "positionEncoding": if self.encoding == Encoding::Utf8 { "utf-8" } else { "utf-16" },
                "textDocumentSync": {"openClose": true, "change": INCREMENTAL, "save": true},
                "hoverProvider": true,
                "completionProvider": {"triggerCharacters": [".", "\"", "\\"]},
                "definitionProvider": true,
                "referencesProvider": true,
                "documentSymbolProvider": true,
                "foldingRangeProvider": true,
                "inlayHintProvider": true,
                "codeActionProvider": {"codeActionKinds": [QUICK_FIX, REWRITE, FIX_ALL]},
                "semanticTokensProvider": {"legend": {"tokenTypes": ["comment"], "tokenModifiers": []}, "full": true},
                "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}},
            },
        })
    }
}

/// The workspace's folders or, from an older client, its root.
pub fn folders(initialize: &Value) -> Vec<PathBuf> {
    let mut folders = paths(&initialize["workspaceFolders"]);
    folders.extend(initialize["rootUri"].as_str().filter(|_| folders.is_empty()).map(text::path_of));
    folders
}

pub fn paths(folders: &Value) -> Vec<PathBuf> {
    folders.as_array().into_iter().flatten().filter_map(|folder| folder["uri"].as_str()).map(text::path_of).collect()
}
