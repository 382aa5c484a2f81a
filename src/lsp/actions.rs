//! Code actions: the fix of each finding, all safe fixes at once, and the metadata.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::{Value, json};
use similar::DiffTag;

use super::client::{FIX_ALL, QUICK_FIX, REWRITE};
use super::diagnostics::{convert, places};
use super::requests::{Answer, Query};
use super::root::Buffers;
use crate::diagnostic::{Diagnostic, Fix};
use crate::fix;
use crate::ide::Place;
use crate::source::File;

/// The `triggerKind` of a request that the user did not make.
const AUTOMATIC: u8 = 2;

impl Query<'_> {
    pub fn code_actions(&self) -> Answer {
        let (selection, mut actions) = (self.selection()?, Vec::new());
        if self.wants(QUICK_FIX) {
            actions.extend(self.quick_fixes(&selection));
        }
        if self.wants(REWRITE) {
            let action = self.view.metadata_fix(selection.start).map(|fix| self.action(REWRITE, &fix));
            actions.extend(action.filter(|action| actions.iter().all(|other| other["edit"] != action["edit"])));
        }
        // Fixing everything takes several analyses, which a mere move of the cursor is not worth.
        let context = &self.params["context"];
        if self.wants(FIX_ALL) && (context["only"].is_array() || context["triggerKind"] != AUTOMATIC) {
            actions.extend(self.fix_all());
        }
        Ok(actions.into())
    }

    /// A request for `source` is also one for `source.fixAll`.
    fn wants(&self, kind: &str) -> bool {
        let covers = |wanted: &Value| {
            wanted.as_str().is_some_and(|wanted| format!("{kind}.").starts_with(&format!("{wanted}.")))
        };
        self.params["context"]["only"].as_array().is_none_or(|kinds| kinds.iter().any(covers))
    }

    /// Those of the findings on the selected lines.
    fn quick_fixes(&self, selection: &Range<usize>) -> Vec<Value> {
        let (file, unit) = (self.view.file, self.view.unit);
        let is_selected = |place: &Place| {
            place.file.path() == file.path()
                && file.line_index(place.range.start) <= file.line_index(selection.end)
                && file.line_index(selection.start) <= file.line_index(place.range.end)
        };
        let fixes = self.findings().flat_map(|finding| finding.fixes().map(move |fix| (finding, fix)));
        let actions = fixes.filter_map(|(finding, fix)| {
            let place = places(finding, unit).find(is_selected)?;
            let mut action = self.action(QUICK_FIX, fix);
            action["diagnostics"] = json!([convert(finding, &place, unit, self.locator)]);
            action["isPreferred"] = json!(fix.safe);
            Some(action)
        });
        actions.collect()
    }

    /// What `check --fix` would do to the top file and all that it includes.
    fn fix_all(&self) -> Option<Value> {
        let (unit, loader) = (self.view.unit, Buffers::new(self.locator.documents));
        self.findings().find(|finding| finding.fix.as_ref().is_some_and(|fix| fix.safe))?;
        let root = unit.analysis.sources.root();
        let fixed = fix::fix(root.path(), root.bytes(), &unit.options, &loader, &fix::Reach::default());
        let edits = fixed.files.values().filter_map(|change| {
            let file = unit.analysis.sources.files().find(|file| file.path() == change.path)?;
            Some(differences(file, &change.new))
        });
        let edit = self.workspace_edit(edits.collect::<Option<Vec<_>>>()?.concat());
        (!fixed.files.is_empty())
            .then(|| json!({"title": "Apply all safe amdhsa fixes", "kind": FIX_ALL, "edit": edit}))
    }

    /// None, if a broken configuration keeps them from being shown.
    fn findings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.view.unit.findings().filter(|_| self.locator.root.config_error.is_none())
    }

    fn action(&self, kind: &str, fix: &Fix) -> Value {
        let edits = fix.edits.iter().map(|edit| {
            let place = self.view.unit.place(edit.span);
            (edit.text.replace('\n', place.file.newline()), place)
        });
        json!({"title": capitalized(&fix.title), "kind": kind, "edit": self.workspace_edit(edits)})
    }

    fn workspace_edit<'p>(&self, edits: impl IntoIterator<Item = (String, Place<'p>)>) -> Value {
        let mut by_file = BTreeMap::<_, Vec<Value>>::new();
        for (text, Place { file, range }) in edits {
            let version = self.locator.document(file.path()).and_then(|document| document.version);
            let edit = json!({"range": self.locator.text(file).range(&range), "newText": text});
            by_file.entry((self.locator.uri(file.path()), version)).or_default().push(edit);
        }
        let by_file = by_file.into_iter();
        if self.client.has_versioned_edits {
            let changes = by_file.map(
                |((uri, version), edits)| json!({"textDocument": {"uri": uri, "version": version}, "edits": edits}),
            );
            json!({"documentChanges": changes.collect::<Value>()})
        } else {
            json!({"changes": by_file.map(|((uri, _), edits)| (uri, edits)).collect::<Value>()})
        }
    }
}

/// Edits of whole lines, so that the editor keeps its cursor and marks on the others. `None` if one is not UTF-8, which
/// the protocol cannot carry.
fn differences<'a>(file: &'a File, new: &[u8]) -> Option<Vec<(String, Place<'a>)>> {
    let diff = fix::differ().diff_lines(file.bytes(), new);
    let starts: Vec<usize> = [0]
        .into_iter()
        .chain(diff.iter_old_slices().scan(0, |end, line| {
            *end += line.len();
            Some(*end)
        }))
        .collect();
    let changes = diff.ops().iter().filter(|change| change.tag() != DiffTag::Equal).map(|change| {
        let old = change.old_range();
        let text = change.new_range().filter_map(|line| diff.new_slice(line)).flatten().copied().collect();
        Some((String::from_utf8(text).ok()?, Place { file, range: starts[old.start]..starts[old.end] }))
    });
    changes.collect()
}

fn capitalized(title: &str) -> String {
    let (first, rest) = title.split_at(title.ceil_char_boundary(1));
    first.to_uppercase() + rest
}
