//! The answers to requests about a document.

use std::iter::Peekable;

use bstr::ByteSlice;
use lsp_server::ErrorCode;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Refusal;
use super::client::Client;
use super::locator::Locator;
use super::text::{Position, Range, Text};
use super::workspace::Workspace;
use crate::ide::{Completion, CompletionKind, Item, ItemKind, View};

/// Deeper symbols are listed flat, since writing JSON recurses.
const DEEPEST_SYMBOL: usize = 16;

/// A request about an open document.
pub struct Query<'a> {
    pub params: &'a Value,
    pub client: &'a Client,
    pub locator: Locator<'a>,
    pub view: View<'a>,
    pub text: Text<'a>,
}

pub type Answer = Result<Value, Refusal>;

pub fn answer(method: &str, params: &Value, workspace: &Workspace, client: &Client) -> Answer {
    let handler = match method {
        "textDocument/hover" => Query::hover,
        "textDocument/completion" => Query::completion,
        "textDocument/definition" => Query::definition,
        "textDocument/references" => Query::references,
        "textDocument/documentSymbol" => Query::symbols,
        "textDocument/foldingRange" => Query::folds,
        "textDocument/inlayHint" => Query::inlay_hints,
        "textDocument/semanticTokens/full" => Query::semantic_tokens,
        "textDocument/codeAction" => Query::code_actions,
        _ => return Err(Refusal(ErrorCode::MethodNotFound, format!("amdhsa does not serve `{method}`"))),
    };
    let key = workspace.key_of(Deserialize::deserialize(&params["textDocument"]["uri"])?);
    let query = key.and_then(|key| {
        let (view, locator) = workspace.view(key, client.encoding)?;
        Some(Query { params, client, locator, text: locator.text(view.file), view })
    });
    query.as_ref().map_or(Ok(Value::Null), handler)
}

impl Query<'_> {
    fn offset(&self) -> Result<usize, Refusal> {
        Ok(self.text.offset(Position::deserialize(&self.params["position"])?))
    }

    pub fn selection(&self) -> Result<std::ops::Range<usize>, Refusal> {
        Ok(self.text.offsets(Range::deserialize(&self.params["range"])?))
    }

    fn hover(&self) -> Answer {
        let hover = self.view.hover(self.offset()?);
        Ok(hover.map_or(
            Value::Null,
            |(range, text)| json!({"range": self.text.range(&range), "contents": markup(&text, self.client.has_plain_hovers)}),
        ))
    }

    fn completion(&self) -> Answer {
        let (range, candidates) = self.view.completions(self.offset()?);
        let range = self.text.range(&range);
        Ok(candidates.into_iter().enumerate().map(|(rank, candidate)| self.candidate(candidate, rank, range)).collect())
    }

    fn candidate(&self, candidate: Completion, rank: usize, range: Range) -> Value {
        const SNIPPET_FORMAT: u8 = 2;
        let kind = match candidate.kind {
            CompletionKind::Macro => 3,
            CompletionKind::Symbol => 6,
            CompletionKind::Key => 10,
            CompletionKind::Value => 12,
            CompletionKind::Directive => 14,
            CompletionKind::Snippet => 15,
            CompletionKind::Label => 18,
        };
        let mut item = json!({
            "label": candidate.label,
            "kind": kind,
            "sortText": format!("{rank:06}"),
            "textEdit": {"range": range, "newText": candidate.text},
        });
        if candidate.text.contains(&candidate.label) && candidate.kind == CompletionKind::Value {
            item["filterText"] = json!(candidate.text);
        }
        if let Some(detail) = candidate.detail {
            item["detail"] = json!(detail);
        }
        if let Some(doc) = candidate.doc {
            item["documentation"] = markup(doc, self.client.has_plain_docs);
        }
        if let Some(word) = candidate.placeholder.filter(|_| self.client.has_snippets) {
            item["textEdit"]["newText"] = json!(candidate.text.replace(word, &format!("${{1:{word}}}")));
            item["insertTextFormat"] = json!(SNIPPET_FORMAT);
        }
        item
    }

    fn definition(&self) -> Answer {
        Ok(self.view.definitions(self.offset()?).iter().map(|place| self.locator.location(place)).collect())
    }

    fn references(&self) -> Answer {
        let wants_definitions = self.params["context"]["includeDeclaration"] != false;
        let mentions = self.view.references(self.offset()?).into_iter();
        let mentions = mentions.filter(|mention| wants_definitions || !mention.is_definition);
        Ok(mentions.map(|mention| self.locator.location(&mention.place)).collect())
    }

    fn symbols(&self) -> Answer {
        let named = self.view.items().iter().filter(|item| !item.name.is_empty());
        let mut items = named.filter_map(|item| Some((item, symbol_kind(item.kind)?))).peekable();
        if self.client.has_nested_symbols {
            return Ok(self.nested_symbols(&mut items, usize::MAX, 0));
        }
        let symbols = items.map(|(item, kind)| {
            let location = json!({"uri": self.params["textDocument"]["uri"], "range": self.text.range(&item.range())});
            json!({"name": self.name(item), "kind": kind, "location": location})
        });
        Ok(symbols.collect())
    }

    /// Takes the items that end by `end`.
    fn nested_symbols<'i>(
        &self,
        items: &mut Peekable<impl Iterator<Item = (&'i Item, u8)>>,
        end: usize,
        depth: usize,
    ) -> Value {
        let mut symbols = Vec::new();
        while let Some((item, kind)) = items.next_if(|(item, _)| item.range().end <= end && depth < DEEPEST_SYMBOL) {
            let (range, name) = (self.text.range(&item.range()), self.text.range(&item.name));
            let mut symbol = json!({"name": self.name(item), "kind": kind, "range": range, "selectionRange": name});
            symbol["children"] = self.nested_symbols(items, item.range().end, depth + 1);
            symbols.push(symbol);
        }
        symbols.into()
    }

    fn name(&self, item: &Item) -> String {
        self.view.file.bytes()[item.name.clone()].to_str_lossy().into_owned()
    }

    /// A closing directive stays in sight.
    fn folds(&self) -> Answer {
        let folds = self.view.items().iter().filter_map(|item| {
            let [first, end] = [item.head.start, item.body.end].map(|offset| self.view.file.line_index(offset));
            let last = end.saturating_sub(item.closed_at.is_some().into());
            (last > first).then(|| json!({"startLine": first, "endLine": last}))
        });
        Ok(folds.collect())
    }

    fn inlay_hints(&self) -> Answer {
        let hints = self.view.value_hints(&self.selection()?).into_iter();
        Ok(hints
            .map(|(at, label)| json!({"position": self.text.position(at), "label": label, "paddingLeft": true}))
            .collect())
    }

    /// One `comment` token for each line of an inactive branch.
    fn semantic_tokens(&self) -> Answer {
        let (file, mut data, mut previous) = (self.view.file, Vec::new(), 0);
        for body in self.view.inactive_branches() {
            for line in file.line_index(body.start)..=file.line_index(body.end) {
                let length = self.text.position(file.line(line).end.min(body.end)).character;
                if length > 0 {
                    data.extend([line - std::mem::replace(&mut previous, line), 0, length, 0, 0]);
                }
            }
        }
        Ok(json!({"data": data}))
    }
}

fn symbol_kind(kind: ItemKind) -> Option<u8> {
    match kind {
        ItemKind::Macro => Some(6),
        ItemKind::Label => Some(12),
        ItemKind::Variable => Some(13),
        ItemKind::Metadata => Some(19),
        ItemKind::Kernel => Some(23),
        ItemKind::Include | ItemKind::Branch | ItemKind::Loop => None,
    }
}

/// Our Markdown reads well as plain text, once its marks for bold are gone.
fn markup(text: &str, is_plain: bool) -> Value {
    if is_plain {
        json!({"kind": "plaintext", "value": text.replace("**", "")})
    } else {
        json!({"kind": "markdown", "value": text})
    }
}
