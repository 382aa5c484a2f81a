//! The body of a macro or loop, cut once into the parts that are copied and those that are replaced.

use core::fmt::NumBuffer;
use std::ops::Range;

use crate::source::Splice;
use crate::syntax::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Filler {
    Argument(usize),
    /// `\@`
    Calls,
    /// `\+`
    Round,
    /// `\()`
    Nothing,
}

#[derive(Debug)]
pub struct Template {
    holes: Vec<(Range<u32>, Filler)>,
}

/// The numbers that `\@` and `\+` stand for.
#[derive(Clone, Copy)]
pub struct Counts {
    pub calls: u64,
    pub round: u64,
}

/// The text of one expansion.
#[derive(Default)]
pub struct Expanded {
    pub text: Vec<u8>,
    pub splices: Vec<Splice>,
}

pub fn word_end(body: &[u8], start: usize) -> usize {
    let is_letter = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.');
    start + body[start..].iter().take_while(is_letter).count()
}

impl Template {
    /// `parameters` is `None` for `.rept`, which has none and leaves `\@` alone.
    /// In `.altmacro` mode a parameter needs no backslash, and an `&` after it is dropped.
    pub fn new(body: &[u8], parameters: Option<&Table<()>>, alternate: bool) -> Self {
        let mut holes = Vec::new();
        let mut at = 0;
        while at < body.len() {
            let (end, filler) = match body[at..] {
                [b'\\', b'@', ..] if parameters.is_some() => (at + 2, Some(Filler::Calls)),
                [b'\\', b'+', ..] => (at + 2, Some(Filler::Round)),
                [b'\\', b'(', b')', ..] => (at + 3, Some(Filler::Nothing)),
                [first, ..] if first == b'\\' || alternate => {
                    let name = at + usize::from(first == b'\\');
                    let end = word_end(body, name);
                    match parameters.and_then(|parameters| parameters.get(&body[name..end])) {
                        Some((index, ())) => (
                            end + usize::from(alternate && body.get(end) == Some(&b'&')),
                            Some(Filler::Argument(index as usize)),
                        ),
                        None => (end.max(at + 1), None),
                    }
                }
                _ => (memchr::memchr(b'\\', &body[at..]).map_or(body.len(), |distance| at + distance), None),
            };
            holes.extend(filler.map(|filler| (at as u32..end as u32, filler)));
            at = end;
        }
        Self { holes }
    }

    pub fn is_constant(&self) -> bool {
        self.holes.is_empty()
    }

    /// The most bytes that the holes can take.
    #[inline]
    pub fn filling<'a>(&self, argument: impl Fn(usize) -> &'a [u8]) -> usize {
        let size = |filler| match filler {
            Filler::Argument(index) => argument(index).len(),
            _ => size_of::<NumBuffer<u64>>(),
        };
        self.holes.iter().map(|&(_, filler)| size(filler)).sum()
    }

    #[inline]
    pub fn fill<'a>(&self, body: &[u8], argument: impl Fn(usize) -> &'a [u8], counts: Counts, out: &mut Expanded) {
        out.text.clear();
        out.splices.clear();
        let mut copied = 0;
        for (old, filler) in &self.holes {
            out.text.extend_from_slice(&body[copied..old.start as usize]);
            let start = out.text.len() as u32;
            match *filler {
                Filler::Argument(index) => out.text.extend_from_slice(argument(index)),
                Filler::Calls => out.text.extend_from_slice(counts.calls.format_into(&mut NumBuffer::new()).as_bytes()),
                Filler::Round => out.text.extend_from_slice(counts.round.format_into(&mut NumBuffer::new()).as_bytes()),
                Filler::Nothing => {}
            }
            out.splices.push(Splice { new: start..out.text.len() as u32, old: old.clone() });
            copied = old.end as usize;
        }
        out.text.extend_from_slice(&body[copied..]);
    }
}
