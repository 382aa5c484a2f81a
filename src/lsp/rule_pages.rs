//! The pages that diagnostics link to. They are local files, so they match the binary and need no network.

use std::cell::LazyCell;
use std::fs;

use tempfile::TempDir;

use super::text::uri_of;
use crate::explain::Topic;

/// A temporary directory, which goes when the server ends.
pub struct RulePages(LazyCell<Option<TempDir>>);

impl Default for RulePages {
    fn default() -> Self {
        Self(LazyCell::new(|| TempDir::with_prefix("amdhsa-rules-").ok()))
    }
}

impl RulePages {
    /// `None` if the page cannot be written.
    pub fn uri(&self, rule: &str) -> Option<String> {
        let path = self.0.as_ref()?.path().join(format!("{rule}.md"));
        if !path.exists() {
            let topic = Topic::all().find(|topic| topic.name() == rule)?;
            fs::write(&path, format!("# {rule}\n\n{}\n", topic.markdown(None))).ok()?;
        }
        Some(uri_of(&path))
    }
}
