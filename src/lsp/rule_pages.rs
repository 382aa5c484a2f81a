//! The pages that diagnostics link to. They are local files, so they match the binary and need no network.
//!
//! They lie in the user's own cache, one for each rule. A directory for each run would stay behind whenever an editor
//! kills its server, and one under `/tmp` could be taken over by another user once a cleaner has removed it.

use std::fs;
use std::io::Write;

use etcetera::BaseStrategy;
use gen_lsp_types::Uri;
use tempfile::NamedTempFile;

use super::text::uri_of;
use crate::explain::Topic;

/// `None` if the page cannot be written.
pub fn page_of(rule: &str) -> Option<Uri> {
    let directory = etcetera::choose_base_strategy().ok()?.cache_dir().join("amdhsa/rules");
    let path = directory.join(format!("{rule}.md"));
    let text = format!("# {rule}\n\n{}\n", Topic::all().find(|topic| topic.name() == rule)?.markdown(None));
    if fs::read(&path).ok().is_none_or(|old| old != text.as_bytes()) {
        // A rename shows other servers no half page, and follows no link.
        fs::create_dir_all(&directory).ok()?;
        let mut page = NamedTempFile::new_in(&directory).ok()?;
        page.write_all(text.as_bytes()).ok()?;
        page.persist(&path).ok()?;
    }
    Some(uri_of(&path))
}
