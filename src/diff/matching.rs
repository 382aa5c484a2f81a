//! Pairs the kernels of one name by what they are, since their order is only that of linking.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::changed_values;
use super::facts::Facts;
use super::side::{Content, Side};

/// Among more changed kernels of one name than this, the closest is not looked for.
const MOST_CANDIDATES: usize = 64;

type Pair<'c, 'a> = [Option<&'c Content<'a>>; 2];

/// Equal ones are paired first, and then those with the fewest differences.
pub fn pairs<'c, 'a>(sides: [&Side; 2], contents: [&'c [Content<'a>]; 2]) -> Vec<Pair<'c, 'a>> {
    if contents.iter().all(|contents| contents.len() <= 1) {
        return vec![contents.map(<[_]>::first)];
    }
    let [old, new] = [0, 1].map(|index| {
        let mut all: Vec<_> =
            contents[index].iter().map(|content| (fingerprint(sides[index], content), content)).collect();
        all.sort_by_key(|&(fingerprint, _)| fingerprint);
        all
    });
    let (mut pairs, mut olds, mut news) = (Vec::new(), Vec::new(), Vec::new());
    let mut new = new.into_iter().peekable();
    for (fingerprint, left) in old {
        news.extend(std::iter::from_fn(|| new.next_if(|right| right.0 < fingerprint)).map(|right| right.1));
        match new.next_if(|right| right.0 == fingerprint) {
            Some((_, right)) => pairs.push([Some(left), Some(right)]),
            None => olds.push(left),
        }
    }
    news.extend(new.map(|right| right.1));
    pairs.extend(closest(&olds, &news));
    pairs
}

fn closest<'c, 'a>(olds: &[&'c Content<'a>], news: &[&'c Content<'a>]) -> Vec<Pair<'c, 'a>> {
    let mut candidates: Vec<_> = match olds.len().max(news.len()) {
        ..=MOST_CANDIDATES => (0..olds.len()).flat_map(|old| (0..news.len()).map(move |new| (old, new))).collect(),
        _ => (0..olds.len()).zip(0..news.len()).collect(),
    };
    candidates.sort_by_cached_key(|&(old, new)| {
        let growth = olds[old].code_size.unwrap_or(0).abs_diff(news[new].code_size.unwrap_or(0));
        (changed_values(olds[old], news[new]).len(), growth)
    });
    let [mut olds, mut news] = [olds, news].map(|side| side.iter().copied().map(Some).collect::<Vec<_>>());
    let mut pairs = Vec::new();
    for (old, new) in candidates {
        if olds[old].is_some() && news[new].is_some() {
            pairs.push([olds[old].take(), news[new].take()]);
        }
    }
    pairs.extend(olds.into_iter().map(|old| [old, None]).chain(news.into_iter().map(|new| [None, new])));
    pairs
}

/// The same for contents that have no difference.
fn fingerprint(side: &Side, content: &Content) -> u64 {
    let of_kernel = content.kernel.as_ref().map(Facts::of_kernel);
    let facts = &of_kernel.as_ref().unwrap_or(&content.facts).values;
    let mut facts: Vec<_> = facts.iter().map(|(name, fact)| (name, &fact.text)).collect();
    facts.sort_unstable();
    let lines = side.lines(content).unwrap_or_default();
    let lines: Vec<_> = lines.iter().map(|line| (&line.key, line.target)).collect();
    FxBuildHasher.hash_one((facts, content.code_size, lines))
}
