//! Parses a large block on several threads, since the YAML parser takes most of the time that such a block does.
//!
//! The text is cut between the items of a top-level list. Anything doubtful gives up, and the block is parsed whole.

use std::ops::Range;

use super::repair::column;
use super::{Node, Value, yaml};
use crate::expand::MetadataBlock;
use crate::parallel;

/// A thread pays for itself from about this many bytes.
const PART: usize = 128 << 10;
/// Makes a document of a part that starts in the middle of a list.
const OPENING: &str = "continued:\n";

pub fn parse(block: &MetadataBlock) -> Option<Node> {
    let count = block.text.len() / PART;
    (count > 1).then(|| parse_in(block, count))?
}

#[inline(never)]
fn parse_in(block: &MetadataBlock, count: usize) -> Option<Node> {
    let ranges = cut(&block.text, count).filter(|ranges| ranges.len() > 1)?;
    let parse =
        |range: &Range<usize>| yaml::parse_part(block, if range.start == 0 { "" } else { OPENING }, range.clone());
    let parts: Vec<Option<Node>> = parallel::spread(ranges.iter().collect(), parse);
    let mut parts = parts.into_iter().zip(ranges);
    let first = parts.next()?.0?;
    parts.try_fold(first, |document, (part, range)| join(document, part?, &block.text, range.start))
}

/// Cuts before lines that start as the block's first list item does.
fn cut(text: &str, count: usize) -> Option<Vec<Range<usize>>> {
    let item = text.lines().find(|line| line.trim_start_matches(' ').starts_with("- "))?;
    let start = format!("\n{}", &item[..item.find('-')? + 2]);
    let find = |from: usize| Some(from + memchr::memmem::find(&text.as_bytes()[from..], start.as_bytes())? + 1);
    let mut cuts: Vec<usize> = [0]
        .into_iter()
        .chain((1..count).filter_map(|part| find(text.len() / count * part)))
        .chain([text.len()])
        .collect();
    cuts.dedup();
    Some(cuts.windows(2).map(|pair| pair[0]..pair[1]).collect())
}

/// Adds the part that starts at `cut` to the document, if that ends in the list that the part goes on with.
fn join(mut document: Node, part: Node, text: &str, cut: usize) -> Option<Node> {
    let indent = text[cut..].find('-')?;
    let (Value::Map(entries), Value::Map(mut more)) = (&mut document.value, part.value) else { return None };
    let opening = more.remove(more.iter().position(|entry| entry.key.span.range() == (cut..cut))?);
    let last = entries.iter_mut().max_by_key(|entry| entry.key.span)?;
    let (Value::List(items), Value::List(more_items)) = (&mut last.value.value, opening.value.value) else {
        return None;
    };

    let last_item = items.last()?.span.range();
    let item_line = &text[last_item.start - column(text, last_item.start)..];
    let goes_on = column(text, last.key.span.start as usize) == 0
        && text[last.key.span.end as usize..].trim_start_matches([':', ' ']).starts_with(['\r', '\n'])
        && item_line.starts_with(&text[cut..cut + indent + 2])
        && text.get(last_item.end..cut)?.trim().is_empty();
    if !goes_on {
        return None;
    }
    items.extend(more_items);
    last.value.span.end = opening.value.span.end;
    entries.extend(more);
    yaml::sort(entries).ok()?;
    Some(Node { span: document.span.to(part.span), ..document })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_give_the_tree_and_spans_of_the_whole_or_nothing() {
        let items = "  - a: 1\n    b:\n      - x\n".repeat(4);
        for (text, can_be_cut) in [
            (format!("\n---\nk:\n{items}z: [1]\n...\n"), true),
            (format!("\nk:\n{items}l:\n{items}continued: 1\n"), false),
            (format!("\nk:\n{items}l:\n{items}"), true),
            (format!("\nk:\n{items}k: 2\n"), false),
            (format!("\nk:\n  - 1\n...\n{items}"), false),
            (format!("\nk: |\n{items}"), false),
            (format!("\nk: \"\n{items} \"\n"), false),
            (format!("\nk:\n  m:\n{items}"), false),
            (format!("\n k:\n{items} z: 1\n"), false),
        ] {
            let block = MetadataBlock::of_yaml(&text);
            let in_parts = parse_in(&block, 3);
            assert_eq!(in_parts.is_some(), can_be_cut, "{text}");
            assert!(
                in_parts.is_none() || format!("{in_parts:?}") == format!("{:?}", yaml::parse(&block).ok()),
                "{text}"
            );
        }
    }
}
