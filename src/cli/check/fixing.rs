//! `--fix` and `--diff`, over all the files that were checked.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::{Checked, Checker, unified};
use crate::cli::in_place::EditLock;
use crate::cli::{Failure, Outcome, files};
use crate::config::normalized;
use crate::fix::{Fixed, Reach, fix};
use crate::source::Disk;

#[derive(Default)]
pub struct Changes {
    pub fixes: usize,
    pub diff: Vec<u8>,
    /// Normalized.
    paths: HashSet<PathBuf>,
}

impl Checker<'_> {
    /// One file at a time, since several may include the one that is being fixed.
    pub(super) fn fix_all(&self, checked: &mut [Checked], failures: &mut Vec<Failure>) -> Changes {
        let reach = Reach { unsafe_fixes: self.arguments.unsafe_fixes, frozen: self.disputed(checked) };
        let mut changes = Changes::default();
        failures.extend(checked.iter_mut().filter_map(|file| self.fix(file, &reach, &mut changes).err()));
        // What cannot be applied is not offered.
        for finding in checked.iter_mut().flat_map(|file| &mut file.findings) {
            finding
                .fix
                .take_if(|fix| fix.edits.iter().any(|edit| reach.frozen.contains(&normalized(&edit.place.file))));
        }
        changes
    }

    /// A file that cannot be written keeps its findings.
    fn fix(&self, file: &mut Checked, reach: &Reach, changes: &mut Changes) -> Outcome<()> {
        if !self.can_fix(file) && !file.included.iter().any(|path| changes.paths.contains(path)) {
            return Ok(());
        }
        let (name, mut fixed) = self.fix_in_memory(file, reach)?;
        if self.arguments.diff {
            let new = fixed.files.into_iter().filter(|(path, _)| changes.paths.insert(path.clone()));
            new.for_each(|(_, change)| unified::write(&change, &mut changes.diff));
        } else {
            let piped =
                file.piped.clone().map(|text| fixed.files.remove(&normalized(&name)).map_or(text, |change| change.new));
            EditLock::acquire(fixed.files.values().map(|change| &*change.path))?.edit_all(fixed.files.values())?;
            changes.paths.extend(fixed.files.into_keys());
            *file = self.summarize(file.path.clone(), &fixed.analysis, piped);
        }
        changes.fixes += fixed.applied;
        Ok(())
    }

    fn can_fix(&self, file: &Checked) -> bool {
        file.findings.iter().flat_map(|finding| &finding.fix).any(|fix| fix.safe || self.arguments.unsafe_fixes)
    }

    /// Also gives the name under which the file was read.
    fn fix_in_memory(&self, file: &Checked, reach: &Reach) -> Outcome<(PathBuf, Fixed)> {
        let (name, text) = match &file.piped {
            Some(text) if files::is_standard_stream(&file.path) => (files::STDIN_NAME.into(), text.clone()),
            Some(text) => (file.path.clone(), text.clone()),
            None => files::read(&file.path)?,
        };
        let fixed = fix(&name, &text, &self.options(&file.path, &name)?, &Disk, reach);
        Ok((name, fixed))
    }

    /// The included files that would not get the same text from each file that includes them.
    fn disputed(&self, checked: &[Checked]) -> HashSet<PathBuf> {
        let (mut wanted, mut disputed) = (HashMap::new(), HashSet::new());
        // No safe fix changes an included file.
        if !self.arguments.unsafe_fixes || checked.len() < 2 {
            return disputed;
        }
        let all = Reach { unsafe_fixes: true, ..Reach::default() };
        for file in checked.iter().filter(|file| !file.included.is_empty()) {
            // A failure comes again, and is reported, when the file is fixed.
            let fixed = self.can_fix(file).then(|| self.fix_in_memory(file, &all).ok()).flatten();
            let changes = fixed.map(|(_, fixed)| fixed.files).unwrap_or_default();
            for path in &file.included {
                let text = changes.get(path).map(|change| &change.new);
                if wanted.entry(path).or_insert_with(|| text.cloned()).as_ref() != text {
                    disputed.insert(path.clone());
                }
            }
        }
        disputed
    }
}
