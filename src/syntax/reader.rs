//! Cuts text into statements.

use std::ops::Range;

use logos::Lexer;

use super::token::{Kind, Token, rest_of_line};

/// Reads one statement at a time into the caller's buffer.
pub struct Reader<'a> {
    text: &'a [u8],
    position: usize,
}

impl<'a> Reader<'a> {
    /// A statement is cut off at this many tokens, so that the buffer stays bounded.
    pub const MAX_TOKENS: usize = 1 << 22;

    pub fn new(text: &'a [u8], position: usize) -> Self {
        Self { text, position }
    }

    pub fn seek(&mut self, position: usize) {
        self.position = position;
    }

    pub fn text(&self) -> &'a [u8] {
        self.text
    }

    /// Where the next statement starts.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The blanks before the next statement.
    #[inline]
    pub fn indent(&self) -> usize {
        self.text[self.position..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
    }

    /// Fills `tokens` with the next statement, whose last token is always [`Kind::End`]. False at the end of the text.
    pub fn read(&mut self, tokens: &mut Vec<Token>) -> bool {
        tokens.clear();
        let (text, mut lexer) = (self.text, Lexer::new(self.text));
        lexer.bump(self.position);
        while let Some(kind) = lexer.next() {
            let mut kind = kind.unwrap_or(Kind::Invalid);
            if kind == Kind::Hash && only_labels(tokens) || tokens.len() == Self::MAX_TOKENS {
                rest_of_line(&mut lexer);
                kind = Kind::End;
            }
            let Range { start, end } = lexer.span();
            tokens.push(Token { kind, start: start as u32, end: end as u32 });
            if kind == Kind::End {
                self.position = end;
                return true;
            }
            // The lexer would take as long over this one space as over a token.
            if text.get(end) == Some(&b' ') {
                lexer.bump(1);
            }
        }
        self.position = text.len();
        tokens.push(Token { kind: Kind::End, start: text.len() as u32, end: text.len() as u32 });
        tokens.len() > 1
    }

    /// As [`Reader::read`], where only a directive's operands matter. Another plain line may come as one token.
    #[inline]
    pub fn skim(&mut self, tokens: &mut Vec<Token>) -> bool {
        let (start, rest) = (self.position, &self.text[self.position..]);
        let indent = self.indent();
        if rest.get(indent).is_some_and(u8::is_ascii_alphabetic) {
            // Without a comment or a quote, nothing on the line can reach past its end.
            let plain = memchr::memchr3(b'\n', b'\r', b';', rest)
                .map(|end| memchr::memchr3(b'/', b'"', b'\'', &rest[..end]).unwrap_or(end));
            if let Some(plain) = plain.filter(|&at| matches!(rest[at..], [b'\n' | b'\r' | b';', ..] | [b'/', b'/', ..]))
            {
                self.position += plain;
                self.read(tokens);
                let name = Token { kind: Kind::Name, start: (start + indent) as u32, end: (start + plain) as u32 };
                tokens.insert(0, name);
                return true;
            }
        }
        self.read(tokens)
    }
}

/// `#` starts a comment only where a statement could start.
fn only_labels(tokens: &[Token]) -> bool {
    tokens.rchunks(2).all(|pair| matches!(pair, [name, colon] if colon.kind == Kind::Colon && name.kind != Kind::Hash))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skimming_finds_the_same_statements_and_directives() {
        const PIECES: [&str; 16] =
            ["a", ".if", " ", "1", ":", "#", "\n", "\n", "\r", "\"", "'", "/*", "*/", ";", "//", "\\"];
        let mut random = fastrand::Rng::with_seed(1);
        let (mut expected, mut found) = (Vec::new(), Vec::new());
        for _ in 0..20_000 {
            let text: String = (0..random.usize(..10)).map(|_| random.choice(PIECES).unwrap()).collect();
            let (mut plain, mut skimming) = (Reader::new(text.as_bytes(), 0), Reader::new(text.as_bytes(), 0));
            while plain.read(&mut expected) {
                assert!(skimming.skim(&mut found), "{text:?}");
                assert_eq!(skimming.position(), plain.position(), "{text:?}");
                assert!(
                    found == expected || ![&found, &expected].iter().any(|it| text[it[0].range()].starts_with('.')),
                    "{text:?}"
                );
            }
        }
    }
}
