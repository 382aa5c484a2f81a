//! The instructions that differ between two functions.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::Difference;
use super::side::{Content, Side};
use crate::disassemble::Line;

/// One difference for each run of changed instructions. A branch has changed only if it leads to another instruction.
pub fn changes(sides: [&Side; 2], contents: [&Content; 2]) -> Vec<Difference> {
    let [old_bytes, new_bytes] = [0, 1].map(|index| sides[index].final_bytes(contents[index]));
    if old_bytes.is_some() && old_bytes == new_bytes {
        return Vec::new();
    }
    let [Some(old), Some(new)] = [0, 1].map(|index| sides[index].lines(contents[index])) else { return Vec::new() };
    let [old_keys, new_keys] = [&old, &new].map(|lines| lines.iter().map(|line| &*line.key).collect::<Vec<_>>());
    let operations = capture_diff_slices(Algorithm::Myers, &old_keys, &new_keys);
    let equal = operations.iter().filter(|operation| operation.tag() == DiffTag::Equal);
    let mut kept: Vec<_> = equal.flat_map(|operation| operation.old_range().zip(operation.new_range())).collect();
    let moves = Moves { old: &old, new: &new, kept: &kept.clone() };
    kept.retain(|&(left, right)| moves.keeps_target(&old[left], &new[right]));

    let (mut differences, mut next) = (Vec::new(), (0, 0));
    for (left, right) in kept.into_iter().chain([(old.len(), new.len())]) {
        if (left, right) != next {
            differences.push(difference([(&old, next.0..left), (&new, next.1..right)]));
        }
        next = (left + 1, right + 1);
    }
    differences
}

struct Moves<'a> {
    old: &'a [Line],
    new: &'a [Line],
    /// The indices of each line that both have.
    kept: &'a [(usize, usize)],
}

impl Moves<'_> {
    /// Two targets are the same if no kept line lies between them. A target may be among the changed lines.
    fn keeps_target(&self, old: &Line, new: &Line) -> bool {
        let kept_before_old = |offset| self.kept.partition_point(|&(index, _)| self.old[index].offset < offset);
        let kept_before_new = |offset| self.kept.partition_point(|&(_, index)| self.new[index].offset < offset);
        old.target.map(kept_before_old) == new.target.map(kept_before_new)
    }
}

fn difference(sides: [(&[Line], Range<usize>); 2]) -> Difference {
    let offsets =
        sides.each_ref().map(|(lines, range)| lines.get(range.start).or(lines.last()).map_or(0, |it| it.offset));
    let [old, new] = sides.map(|(lines, range)| {
        (!range.is_empty()).then(|| lines[range].iter().map(Line::text).collect::<Vec<_>>().join("\n"))
    });
    Difference { name: "code".to_owned(), old, new, offsets: Some(offsets), ..Difference::default() }
}
