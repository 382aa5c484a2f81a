//! Spares the lexer the statements that come again and again, in loops and macros.

use super::{Reader, Token};

/// A text is worth remembering once it has been read this often.
const OFTEN: u64 = 8;
const SLOTS: usize = 1 << 10;
const LONGEST_STATEMENT: usize = 256;

/// Statements with their tokens, whose offsets count from the statement's start.
#[derive(Default)]
pub struct Memo(Vec<(Vec<u8>, Vec<Token>)>);

/// Where the next statement of a text was put the last time. It is only a hint, since the bytes are compared.
#[derive(Clone, Copy)]
pub struct Slot(usize);

impl Slot {
    /// For the text that `origin` tells apart from others, if it has been read often enough.
    pub fn first(origin: usize, readings: u64) -> Option<Self> {
        (readings >= OFTEN).then_some(Self(origin))
    }
}

impl Memo {
    /// [`Reader::read`], or with `skims` perhaps [`Reader::skim`].
    #[inline(always)]
    pub fn read(&mut self, slot: &mut Option<Slot>, reader: &mut Reader, tokens: &mut Vec<Token>, skims: bool) -> bool {
        let Some(Slot(next)) = slot else { return if skims { reader.skim(tokens) } else { reader.read(tokens) } };
        *next = (*next + 1) % SLOTS;
        let start = reader.position();
        match self.0.get(*next) {
            Some((text, known)) if !text.is_empty() && reader.text()[start..].starts_with(text) => {
                tokens.clear();
                tokens.extend(known.iter().map(|token| token.moved(start as u32)));
                reader.seek(start + text.len());
                true
            }
            _ if skims => reader.skim(tokens),
            _ => self.learn(*next, reader, tokens),
        }
    }

    fn learn(&mut self, slot: usize, reader: &mut Reader, tokens: &mut Vec<Token>) -> bool {
        let start = reader.position();
        let is_read = reader.read(tokens);
        let text = &reader.text()[start..reader.position()];
        // Any other statement, and one that only the end of the text ends, may be the start of a longer one.
        let is_closed = text.ends_with(b"\n") && tokens.last().is_some_and(|end| end.start < end.end);
        if is_closed && text.len() <= LONGEST_STATEMENT {
            self.0.resize_with(self.0.len().max(slot + 1), Default::default);
            let (known_text, known) = &mut self.0[slot];
            text.clone_into(known_text);
            known.clear();
            known.extend(tokens.iter().map(|token| token.moved((start as u32).wrapping_neg())));
        }
        is_read
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn remembered_tokens_are_those_of_the_lexer() {
        const PIECES: [&str; 14] = ["a", " ", "1", ":", "#", "\n", "\n", "\r", "\"", "'", "/*", "*/", ";", "\\"];
        let (mut random, mut memo) = (fastrand::Rng::with_seed(1), Memo::default());
        let (mut pieces, mut expected, mut found) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..20_000 {
            pieces.truncate(random.usize(..8));
            pieces.extend(random.choose_multiple(PIECES, 2));
            let text = pieces.concat();
            let (mut plain, mut reader) = (Reader::new(text.as_bytes(), 0), Reader::new(text.as_bytes(), 0));
            let mut slot = Slot::first(0, OFTEN);
            while plain.read(&mut expected) {
                assert!(memo.read(&mut slot, &mut reader, &mut found, false), "{text:?}");
                assert_eq!((&found, reader.position()), (&expected, plain.position()), "{text:?}");
            }
        }
    }
}
