//! The symbols of a document, and the search for those of the workspace.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::Peekable;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use bstr::ByteSlice;
use gen_lsp_types::{
    BaseSymbolInformation, DocumentSymbol, DocumentSymbolResponse, Location, Range, SymbolInformation, SymbolKind, Uri,
    WorkspaceSymbolResponse,
};

use super::client::Client;
use super::requests::{Answer, Query};
use super::root::{Stamp, stamp};
use super::text::{self, Text};
use super::workspace::Workspace;
use crate::ide::{self, Item, ItemKind};
use crate::source::{Disk, File, Loader};

/// Deeper symbols are listed flat, since writing JSON recurses.
const DEEPEST_SYMBOL: usize = 16;
/// A search is sent again with each letter, so the best matches are enough.
const MOST_MATCHES: usize = 256;

impl Query<'_> {
    pub fn symbols(&self) -> Answer<DocumentSymbolResponse> {
        let named = self.view.items().iter().filter(|item| !item.name.is_empty());
        let items = named.filter_map(|item| Some((item, symbol_kind(item.kind, &self.client.symbol_kinds)?)));
        if self.client.has_nested_symbols {
            return Ok(Some(self.nested_symbols(&mut items.peekable(), usize::MAX, 0).into()));
        }
        let uri = self.locator.uri(self.view.file.path());
        let flat = |(item, kind)| information(name(self.view.file, item), kind, &uri, self.text.range(&item.range()));
        Ok(Some(items.map(flat).collect::<Vec<_>>().into()))
    }

    /// Takes the items that end by `end`.
    fn nested_symbols<'i>(
        &self,
        items: &mut Peekable<impl Iterator<Item = (&'i Item, SymbolKind)>>,
        end: usize,
        depth: usize,
    ) -> Vec<DocumentSymbol> {
        let mut symbols = Vec::new();
        while let Some((item, kind)) = items.next_if(|(item, _)| item.range().end <= end && depth < DEEPEST_SYMBOL) {
            let (range, selection) = (self.text.range(&item.range()), self.text.range(&item.name));
            let children = Some(self.nested_symbols(items, item.range().end, depth + 1));
            let name = name(self.view.file, item);
            symbols.push(DocumentSymbol::new(name, None, kind, None, None, range, selection, children));
        }
        symbols
    }
}

/// The definitions in the workspace's files, each kept until its file changes.
#[derive(Default)]
pub struct SymbolSearch {
    on_disk: BTreeMap<PathBuf, (Stamp, Vec<Definition>)>,
}

struct Definition {
    name: String,
    kind: ItemKind,
    range: Range,
}

impl SymbolSearch {
    /// The names that have the query's letters in its order. Those that equal it, start with it or hold it come first.
    pub fn find(&mut self, query: &str, workspace: &Workspace, client: &Client) -> WorkspaceSymbolResponse {
        self.read_disk(workspace, client);
        let open = workspace.documents.iter().filter(|(key, _)| !key.ends_with(crate::config::FILE_NAME));
        let open = open.map(|(_, document)| {
            let text = Text { file: &document.file, encoding: client.encoding, is_buffer: true };
            (document.uri.clone(), definitions(text))
        });
        let open: Vec<_> = open.collect();
        let closed: Vec<_> = self.on_disk.iter().map(|(path, (_, found))| (text::uri_of(path), found)).collect();
        let files = open.iter().map(|(uri, found)| (uri, found)).chain(closed.iter().map(|(uri, found)| (uri, *found)));
        let all = files.flat_map(|(uri, found)| found.iter().map(move |definition| (uri, definition)));
        let mut matches: Vec<_> =
            all.filter(|(_, it)| ide::has_letters(it.name.as_bytes(), query.as_bytes())).collect();
        let query = query.to_ascii_lowercase();
        matches.sort_by_cached_key(|(_, definition)| {
            let name = definition.name.to_ascii_lowercase();
            (name != query, !name.starts_with(&query), !name.contains(&query))
        });
        let symbols = matches.into_iter().take(MOST_MATCHES).filter_map(|(uri, Definition { name, kind, range })| {
            Some(information(name.clone(), symbol_kind(*kind, &client.workspace_symbol_kinds)?, uri, *range))
        });
        symbols.collect::<Vec<_>>().into()
    }

    /// Brings up to date the files that are not open: those in the folders, and those that open ones include.
    fn read_disk(&mut self, workspace: &Workspace, client: &Client) {
        let views = workspace.documents.iter().filter_map(|(key, _)| workspace.view(key, client.encoding));
        let included = views.flat_map(|(view, _)| view.unit.views().map(|view| view.file.path().to_owned()));
        let catalog = workspace.catalog.borrow();
        let paths = catalog.sources().chain(included).map(|path| crate::config::normalized(&path));
        let mut paths: BTreeSet<_> = paths.collect();
        paths.retain(|path| workspace.documents.get(&workspace.documents.identity(path)).is_none());
        self.on_disk.retain(|path, _| paths.contains(path));
        for path in paths.into_iter().take_while(|_| !workspace.cancel.load(Ordering::Relaxed)) {
            let (now, known) = (stamp(&path), self.on_disk.entry(path.clone()).or_default());
            if known.0 != now {
                let file = File::new(&path, Disk.read(&path).unwrap_or_default());
                *known = (now, definitions(Text { file: &file, encoding: client.encoding, is_buffer: false }));
            }
        }
    }
}

fn definitions(text: Text) -> Vec<Definition> {
    let definition =
        |item: Item| Definition { name: name(text.file, &item), kind: item.kind, range: text.range(&item.name) };
    ide::first_definitions(text.file).into_iter().map(definition).collect()
}

fn name(file: &File, item: &Item) -> String {
    file.bytes()[item.name.clone()].to_str_lossy().into_owned()
}

fn information(name: String, kind: SymbolKind, uri: &Uri, range: Range) -> SymbolInformation {
    let base = BaseSymbolInformation { name, kind, tags: None, container_name: None };
    SymbolInformation::new(None, Location::new(uri.clone(), range), base)
}

/// `announced` are the kinds that the client knows. The others here are known to all.
fn symbol_kind(kind: ItemKind, announced: &[SymbolKind]) -> Option<SymbolKind> {
    let newer = |kind, older| if announced.contains(&kind) { kind } else { older };
    match kind {
        ItemKind::Macro => Some(SymbolKind::Method),
        ItemKind::Label => Some(SymbolKind::Function),
        ItemKind::Variable => Some(SymbolKind::Variable),
        ItemKind::Metadata => Some(newer(SymbolKind::Object, SymbolKind::Namespace)),
        ItemKind::Kernel => Some(newer(SymbolKind::Struct, SymbolKind::Class)),
        ItemKind::Include | ItemKind::Branch | ItemKind::Loop => None,
    }
}
