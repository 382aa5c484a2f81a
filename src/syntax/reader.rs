//! Cuts text into statements.

use logos::Lexer;

use super::token::{Kind, Token, rest_of_line};

/// Reads one statement at a time into the caller's buffer.
pub struct Reader<'a> {
    lexer: Lexer<'a, Kind>,
}

impl<'a> Reader<'a> {
    /// A statement is cut off at this many tokens, so that the buffer stays bounded.
    pub const MAX_TOKENS: usize = 1 << 22;

    pub fn new(text: &'a [u8], start: usize) -> Self {
        let mut lexer = Lexer::new(text);
        lexer.bump(start);
        Self { lexer }
    }

    pub fn seek(&mut self, position: usize) {
        *self = Self::new(self.text(), position);
    }

    pub fn text(&self) -> &'a [u8] {
        self.lexer.source()
    }

    /// Where the next statement starts.
    pub fn position(&self) -> usize {
        self.lexer.span().end
    }

    /// Fills `tokens` with the next statement, whose last token is always [`Kind::End`]. False at the end of the text.
    pub fn read(&mut self, tokens: &mut Vec<Token>) -> bool {
        tokens.clear();
        loop {
            let Some(kind) = self.lexer.next() else { return self.end_text(tokens) };
            let kind = kind.unwrap_or(Kind::Invalid);
            if kind == Kind::Hash || tokens.len() == tokens.capacity() {
                if self.ends_early(kind, tokens) {
                    return true;
                }
                continue;
            }
            let is_spaced = self.lexer.remainder().starts_with(b" ");
            tokens.push(self.token(kind));
            if kind == Kind::End {
                return true;
            }
            // The lexer would take as long over this one space as over a token.
            if is_spaced {
                self.lexer.bump(1);
            }
        }
    }

    #[cold]
    fn ends_early(&mut self, mut kind: Kind, tokens: &mut Vec<Token>) -> bool {
        if kind == Kind::Hash && only_labels(tokens) || tokens.len() >= Self::MAX_TOKENS {
            rest_of_line(&mut self.lexer);
            kind = Kind::End;
        }
        tokens.push(self.token(kind));
        kind == Kind::End
    }

    fn end_text(&self, tokens: &mut Vec<Token>) -> bool {
        let end = self.text().len() as u32;
        tokens.push(Token { kind: Kind::End, start: end, end });
        tokens.len() > 1
    }

    #[inline(always)]
    fn token(&self, kind: Kind) -> Token {
        Token { kind, start: self.lexer.span().start as u32, end: self.lexer.span().end as u32 }
    }

    /// As [`Reader::read`], where only a directive's operands matter. Another plain line may come as one token.
    #[inline]
    pub fn skim(&mut self, tokens: &mut Vec<Token>) -> bool {
        let (start, rest) = (self.position(), self.lexer.remainder());
        let indent = rest.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        if rest.get(indent).is_some_and(u8::is_ascii_alphabetic) {
            // Without a comment or a quote, nothing on the line can reach past its end.
            let plain = memchr::memchr3(b'\n', b'\r', b';', rest)
                .map(|end| memchr::memchr3(b'/', b'"', b'\'', &rest[..end]).unwrap_or(end));
            if let Some(plain) = plain.filter(|&at| matches!(rest[at..], [b'\n' | b'\r' | b';', ..] | [b'/', b'/', ..]))
            {
                self.lexer.bump(plain);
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
