//! The diagnostics that the client has, and which files need them sent again.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use gen_lsp_types::{Diagnostic, Message, PublishDiagnosticsParams, Range, Uri};

use super::client::Client;
use super::diagnostics;
use super::workspace::{Changes, Workspace};

/// A URI, a range and a message. Several roots may include one file, and find the same in it.
type Key = (String, Range, String);

#[derive(Default)]
pub struct Published {
    /// Each diagnostic, as each of the roots that have it states it.
    current: BTreeMap<Key, BTreeMap<PathBuf, Diagnostic>>,
    by_root: HashMap<PathBuf, Vec<Key>>,
    /// For each URI that is open or has diagnostics, what was sent last, and for which version.
    last: HashMap<String, (Option<i32>, Vec<Diagnostic>)>,
}

impl Published {
    /// The parameters for each file whose version or findings have changed.
    pub fn update(
        &mut self,
        changes: Changes,
        workspace: &Workspace,
        client: &Client,
    ) -> Vec<PublishDiagnosticsParams> {
        let mut uris: BTreeSet<_> = changes.documents.into_iter().map(|uri| uri.0).collect();
        for root in &changes.roots {
            self.withdraw(root, &mut uris);
            for (Uri(uri), diagnostic) in diagnostics::of_root(root, workspace, client) {
                let Message::String(message) = diagnostic.message.clone() else { continue };
                let key = (uri.clone(), diagnostic.range, message);
                self.current.entry(key.clone()).or_default().entry(root.clone()).or_insert(diagnostic);
                self.by_root.entry(root.clone()).or_default().push(key);
                uris.insert(uri);
            }
        }
        let mut updates: Vec<_> = uris.into_iter().filter_map(|uri| self.news(Uri(uri), workspace, client)).collect();
        // A file whose URI is now spelt differently is cleared under the old one first.
        updates.sort_by_key(|params| self.last.contains_key(&params.uri.0));
        updates
    }

    fn withdraw(&mut self, root: &Path, uris: &mut BTreeSet<String>) {
        for key in self.by_root.remove(root).unwrap_or_default() {
            let Some(by_root) = self.current.get_mut(&key) else { continue };
            by_root.remove(root);
            if by_root.is_empty() {
                self.current.remove(&key);
            }
            uris.insert(key.0);
        }
    }

    fn news(&mut self, uri: Uri, workspace: &Workspace, client: &Client) -> Option<PublishDiagnosticsParams> {
        let document = workspace.documents.named(&uri).filter(|document| document.uri == uri);
        let from_first = self.current.range((uri.0.clone(), Range::default(), String::new())..);
        let in_file = from_first.take_while(|(key, _)| key.0 == uri.0);
        let diagnostics: Vec<_> = in_file.filter_map(|(_, by_root)| by_root.values().next().cloned()).collect();
        let version = document.and_then(|document| document.version);
        if document.is_none() && diagnostics.is_empty() {
            self.last.remove(&uri.0)?;
        } else {
            let now = (version, diagnostics.clone());
            if self.last.get(&uri.0) == Some(&now) {
                return None;
            }
            self.last.insert(uri.0.clone(), now);
        }
        Some(PublishDiagnosticsParams {
            uri,
            version: version.filter(|_| client.has_versioned_diagnostics),
            diagnostics,
        })
    }
}
