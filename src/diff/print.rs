//! Differences for people.

use super::{Difference, PRESENT};

/// One line for each difference, under a line for its kernel.
pub fn lines(differences: &[Difference]) -> Vec<String> {
    let mut lines = Vec::new();
    for group in differences.chunk_by(|left, right| heading(left) == heading(right)) {
        lines.push(heading(&group[0]));
        for Difference { name, old, new, offsets, .. } in group {
            match (old.as_deref(), new.as_deref(), offsets) {
                (old, new, Some([from, to])) => {
                    lines.push(format!("  {name} at +{from:#x} -> +{to:#x}:"));
                    lines.extend(old.unwrap_or_default().lines().map(|line| format!("    - {line}")));
                    lines.extend(new.unwrap_or_default().lines().map(|line| format!("    + {line}")));
                }
                (Some(PRESENT), None, _) => lines.push(format!("  {name} removed")),
                (None, Some(PRESENT), _) => lines.push(format!("  {name} added")),
                (old, new, _) => {
                    lines.push(format!("  {name}: {} -> {}", old.unwrap_or("(none)"), new.unwrap_or("(none)")))
                }
            }
        }
    }
    lines
}

fn heading(Difference { file, kernel, target, member, .. }: &Difference) -> String {
    let subject = match (file, kernel) {
        (Some(file), Some(kernel)) => format!("{file}: {kernel}"),
        (Some(name), None) | (None, Some(name)) => name.clone(),
        (None, None) => "code object".to_owned(),
    };
    let target = target.as_ref().map_or_default(|target| format!(" ({target})"));
    format!("{subject}{target}{}:", member.as_ref().map_or_default(|member| format!(" in {member}")))
}
