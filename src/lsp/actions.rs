//! Code actions: the fix of each finding, all safe fixes at once, and the metadata.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::{Value, json};

use super::client::QUICK_FIX;
use super::diagnostics::{convert, places};
use super::requests::{Answer, Query};
use crate::diagnostic::Fix;
use crate::ide::Place;

impl Query<'_> {
    pub fn code_actions(&self) -> Answer {
        let (selection, mut actions) = (self.selection()?, Vec::new());
        if self.wants(QUICK_FIX) {
            actions.extend(self.quick_fixes(&selection));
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
        let actions = unit.analysis.diagnostics.iter().filter_map(|finding| {
            let (fix, place) = (finding.fix.as_ref()?, places(finding, unit).find(is_selected)?);
            let mut action = self.action(QUICK_FIX, fix);
            action["diagnostics"] = json!([convert(finding, &place, unit, self.locator)]);
            action["isPreferred"] = json!(fix.safe);
            Some(action)
        });
        actions.collect()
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

fn capitalized(title: &str) -> String {
    let (first, rest) = title.split_at(title.ceil_char_boundary(1));
    first.to_uppercase() + rest
}
