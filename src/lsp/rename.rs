//! Renames in a document's root, and in every other source that shares a changed file with it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use gen_lsp_types::{PrepareRenameResult, WorkspaceEdit};
use lsp_server::ErrorCode;

use super::Refusal;
use super::edits::Edits;
use super::locator::Locator;
use super::requests::{Answer, Query};
use super::root::Root;
use crate::config::normalized;
use crate::ide::{Place, Subject, Unit};

/// Each is analysed, so this bounds the time.
const MOST_SOURCES: usize = 2000;

/// A rename on its way through the sources.
struct Spread<'a> {
    query: &'a Query<'a>,
    subject: Subject,
    new_name: String,
    edits: Edits,
    /// By identity.
    edited: BTreeSet<PathBuf>,
    seen: BTreeSet<PathBuf>,
    pending: Vec<Lead>,
}

/// A source that may have the name too.
enum Lead {
    /// It seems to include the file with this identity.
    Includer(PathBuf, PathBuf),
    /// It is included in a branch that is not taken.
    Unread(PathBuf),
}

fn refused(reason: String) -> Refusal {
    Refusal(ErrorCode::RequestFailed, reason)
}

impl Query<'_> {
    pub fn prepare_rename(&self) -> Answer<PrepareRenameResult> {
        let (range, subject) = self.view.rename_subject(self.offset()?).map_err(refused)?;
        self.view.unit.check_renamable(&subject).map_err(refused)?;
        Ok(Some(self.text.range(&range).into()))
    }

    pub fn rename(&self) -> Answer<WorkspaceEdit> {
        let (_, subject) = self.view.rename_subject(self.offset()?).map_err(refused)?;
        let new_name: String = self.param("newName")?;
        let places = self.view.unit.rename(&subject, &new_name, true).map_err(refused)?;
        // A source that is missed would break, so no old listing is trusted.
        self.workspace.catalog.borrow_mut().forget();
        let seen = BTreeSet::from([self.workspace.documents.identity(self.view.unit.analysis.sources.root().path())]);
        let (edits, edited, pending) = Default::default();
        let mut spread = Spread { query: self, subject, new_name, edits, edited, seen, pending };
        spread.add(self.view.unit, self.locator, places);
        while let Some(lead) = spread.pending.pop() {
            spread.follow(&lead).map_err(refused)?;
        }
        Ok(Some(spread.edits.finish(self.client)))
    }
}

impl Spread<'_> {
    fn add(&mut self, unit: &Unit, locator: Locator, places: Vec<Place>) {
        for in_file in places.chunk_by(|left, right| std::ptr::eq(left.file, right.file)) {
            let path = normalized(in_file[0].file.path());
            let identity = locator.documents.identity(&path);
            if !self.edited.insert(identity.clone()) {
                continue;
            }
            self.edits.add(locator, in_file.iter().map(|place| (self.new_name.clone(), place.clone())));
            let includers = self.query.workspace.includers(&path).into_iter();
            self.pending.extend(includers.map(|includer| Lead::Includer(includer, identity.clone())));
        }
        self.pending.extend(unread_includes(unit).map(Lead::Unread));
    }

    fn follow(&mut self, lead: &Lead) -> Result<(), String> {
        let (workspace, Lead::Includer(path, _) | Lead::Unread(path)) = (self.query.workspace, lead);
        let identity = workspace.documents.identity(path);
        if self.seen.contains(&identity) {
            return Ok(());
        }
        if self.seen.len() == MOST_SOURCES {
            return Err(format!("more than the limit of {MOST_SOURCES} sources share the files that have this name"));
        }
        let root = Root::new(path, &workspace.documents, &workspace.cancel);
        let unit = root.unit.as_ref().map_err(|fault| within(path, fault))?;
        let is_included = |file: &PathBuf| {
            root.view(file).is_some() || unread_includes(unit).any(|it| workspace.documents.identity(&it) == *file)
        };
        if matches!(lead, Lead::Includer(_, file) if !is_included(file)) {
            return Ok(());
        }
        self.seen.insert(identity);
        let places = unit.rename(&self.subject, &self.new_name, false).map_err(|reason| within(path, &reason))?;
        self.add(unit, Locator { root: &root, ..self.query.locator }, places);
        Ok(())
    }
}

fn unread_includes(unit: &Unit) -> impl Iterator<Item = PathBuf> {
    unit.unread_includes().into_iter().filter_map(|choices| choices.into_iter().find(|path| path.is_file()))
}

fn within(path: &Path, reason: &str) -> String {
    format!("in {}, which shares this name: {reason}", path.display())
}
