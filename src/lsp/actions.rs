//! Code actions: the fix of each finding, all safe fixes at once, and the metadata.

use std::ops::Range;

use gen_lsp_types::{CodeAction, CodeActionKind, CodeActionResponse, CodeActionTriggerKind, WorkspaceEdit};
use serde::Deserialize;
use similar::DiffTag;

use super::client::FIX_ALL;
use super::diagnostics::{convert, places};
use super::edits::Edits;
use super::requests::{Answer, Query};
use super::root::Buffers;
use crate::diagnostic::{Diagnostic, Fix};
use crate::fix;
use crate::ide::Place;
use crate::source::File;

/// A request's context, without the diagnostics that it repeats, which may be other servers'.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Context {
    only: Option<Vec<String>>,
    trigger_kind: Option<CodeActionTriggerKind>,
}

impl Context {
    /// A request for `source` is also one for `source.fixAll`.
    fn wants(&self, kind: &CodeActionKind) -> bool {
        let covers = |wanted: &String| format!("{kind}.").starts_with(&format!("{wanted}."));
        self.only.as_ref().is_none_or(|kinds| kinds.iter().any(covers))
    }
}

impl Query<'_> {
    pub fn code_actions(&self) -> Answer<Vec<CodeActionResponse>> {
        if !self.client.has_action_literals {
            return Ok(None);
        }
        let context = self.param::<Option<Context>>("context")?.unwrap_or_default();
        let (selection, mut actions) = (self.selection()?, Vec::new());
        if context.wants(&CodeActionKind::QuickFix) {
            actions.extend(self.quick_fixes(&selection));
        }
        if context.wants(&CodeActionKind::RefactorRewrite) {
            let fix = self.view.metadata_fix(selection.start);
            let action = fix.map(|fix| self.action(CodeActionKind::RefactorRewrite, &fix));
            actions.extend(action.filter(|action| actions.iter().all(|other| other.edit != action.edit)));
        }
        // Fixing everything takes several analyses, which a mere move of the cursor is not worth.
        let is_deliberate = context.only.is_some() || context.trigger_kind != Some(CodeActionTriggerKind::Automatic);
        if context.wants(&FIX_ALL) && is_deliberate {
            actions.extend(self.fix_all());
        }
        Ok(Some(actions.into_iter().map(Into::into).collect()))
    }

    /// Those of the findings on the selected lines.
    fn quick_fixes(&self, selection: &Range<usize>) -> Vec<CodeAction> {
        let (file, unit) = (self.view.file, self.view.unit);
        let is_selected = |place: &Place| {
            place.is_in(file)
                && file.line_index(place.range.start) <= file.line_index(selection.end)
                && file.line_index(selection.start) <= file.line_index(place.range.end)
        };
        let fixes = self.findings().flat_map(|finding| finding.fixes().map(move |fix| (finding, fix)));
        let actions = fixes.filter_map(|(finding, fix)| {
            let place = places(finding, unit).find(is_selected)?;
            Some(CodeAction {
                diagnostics: Some(vec![convert(finding, &place, unit, self.locator, self.client)]),
                is_preferred: self.client.has_preferred_actions.then_some(fix.safe),
                ..self.action(CodeActionKind::QuickFix, fix)
            })
        });
        actions.collect()
    }

    /// What `check --fix` would do to the top file and all that it includes.
    fn fix_all(&self) -> Option<CodeAction> {
        let (unit, loader) = (self.view.unit, Buffers::new(self.locator.documents));
        self.findings().find(|finding| finding.fix.as_ref().is_some_and(|fix| fix.safe))?;
        let root = unit.analysis.sources.root();
        let fixed = fix::fix(root.path(), root.bytes(), &unit.options, &loader, &fix::Reach::default());
        let edits = fixed.files.values().filter_map(|change| {
            let file = unit.analysis.sources.files().find(|file| file.path() == change.path)?;
            Some(differences(file, &change.new))
        });
        let edit = Some(self.workspace_edit(edits.collect::<Option<Vec<_>>>()?.concat()));
        let title = "Apply all safe amdhsa fixes".to_owned();
        (!fixed.files.is_empty()).then(|| CodeAction { title, kind: Some(FIX_ALL), edit, ..Default::default() })
    }

    /// None, if a broken configuration keeps them from being shown.
    fn findings(&self) -> impl Iterator<Item = &Diagnostic> {
        self.view.unit.findings().filter(|_| self.locator.root.config_error.is_none())
    }

    fn action(&self, kind: CodeActionKind, fix: &Fix) -> CodeAction {
        let edits = fix.edits.iter().map(|edit| {
            let place = self.view.unit.place(edit.span);
            (edit.text.replace('\n', place.file.newline()), place)
        });
        let edit = Some(self.workspace_edit(edits));
        CodeAction { title: capitalized(&fix.title), kind: Some(kind), edit, ..Default::default() }
    }

    fn workspace_edit<'p>(&self, changes: impl IntoIterator<Item = (String, Place<'p>)>) -> WorkspaceEdit {
        let mut edits = Edits::default();
        edits.add(self.locator, changes);
        edits.finish(self.client)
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
