//! Wording that many messages share.

use std::fmt::{self, Display};

use bstr::ByteSlice;

/// Longer words are no slips of the finger, and comparing them is quadratic.
const LONGEST_WORD: usize = 100;

/// The candidate that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > LONGEST_WORD {
        return None;
    }
    let tolerance = (word.len() / 4).clamp(1, 3);
    let lower = word.to_ascii_lowercase();
    candidates
        .into_iter()
        .filter(|&candidate| candidate != word && candidate.len().abs_diff(word.len()) <= tolerance)
        .map(|candidate| (strsim::osa_distance(&lower, &candidate.to_ascii_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= tolerance && distance < word.len())
        .min()
        .map(|(_, candidate)| candidate)
}

/// The user's text in backticks, cut short if it is long.
pub fn quoted<T: AsRef<[u8]>>(text: T) -> Quoted<T> {
    Quoted(text)
}

/// Does no work until it is printed, since most candidates for a finding never become one.
#[derive(Clone, Copy)]
pub struct Quoted<T>(T);

impl<T: AsRef<[u8]>> Display for Quoted<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut letters = self.0.as_ref().chars();
        let start: String = letters.by_ref().take(LONGEST_WORD).collect();
        write!(out, "`{start}{}`", if letters.next().is_some() { "…" } else { "" })
    }
}

/// `a, b and c`, with the given word before the last item.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
