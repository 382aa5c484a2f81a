//! The lines of the C preprocessor, which are comments to an assembler: its directives, and the markers in its output.

use std::ops::Range;

use super::{Reader, literal};

/// `# 12 "file"`: the next line is line 12 of that file.
#[derive(Debug, PartialEq, Eq)]
pub struct LineMarker {
    /// Where the next line starts.
    pub offset: usize,
    pub line: u32,
    pub path: Vec<u8>,
}

#[derive(Debug, Default)]
pub struct PreprocessorLines {
    /// Lines such as `#define`, without their line ends.
    pub directives: Vec<Range<usize>>,
    pub markers: Vec<LineMarker>,
}

impl PreprocessorLines {
    /// Looks at the whole text, as the preprocessor would: at skipped branches, macro bodies and YAML too.
    ///
    /// In a file whose name does not say that it `is_for_preprocessor`, what may be prose is left alone: `# define the
    /// tile`, with its space, and an `#if` that no `#endif` follows.
    pub fn find(text: &[u8], start: usize, is_for_preprocessor: bool) -> Self {
        let mut found = Self::default();
        let may_count =
            |at: usize| marker(&text[at..]).is_some() || directive(&text[at..], is_for_preprocessor).is_some();
        if !memchr::memchr_iter(b'#', text).any(may_count) {
            return found;
        }
        let mut open_conditions = Vec::new();
        let (mut reader, mut tokens) = (Reader::new(text, start), Vec::new());
        while reader.read(&mut tokens) {
            let [comment] = tokens[..] else { continue };
            let line = text[comment.range()].trim_ascii_end();
            let range = comment.start as usize..comment.start as usize + line.len();
            if let Some((line, path)) = marker(line) {
                found.markers.push(LineMarker { offset: comment.end as usize, line, path });
            }
            match directive(line, is_for_preprocessor) {
                Some(Directive::If) if !is_for_preprocessor => open_conditions.push(range),
                Some(Directive::EndIf) => found.directives.extend(open_conditions.pop()),
                Some(_) => found.directives.push(range),
                None => {}
            }
        }
        found.directives.sort_by_key(|range| range.start);
        found
    }
}

enum Directive {
    If,
    EndIf,
    Other,
}

/// The directive at the start of a text.
fn directive(text: &[u8], is_for_preprocessor: bool) -> Option<Directive> {
    let text = text.strip_prefix(b"#")?;
    let (word, rest) = split_while(blanks_trimmed(text), |byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let operand = blanks_trimmed(rest).first().copied().filter(|byte| !matches!(byte, b'\r' | b'\n'));
    match (word, operand) {
        (b"include", Some(b'"' | b'<')) => Some(Directive::Other),
        (b"endif", _) => Some(Directive::EndIf),
        (b"if" | b"ifdef" | b"ifndef", Some(_)) => Some(Directive::If),
        (b"include" | b"define" | b"undef" | b"error", Some(_)) if is_for_preprocessor => Some(Directive::Other),
        (b"define" | b"undef", Some(b'A'..=b'Z' | b'a'..=b'z' | b'_')) if text.starts_with(word) => {
            Some(Directive::Other)
        }
        _ => None,
    }
}

/// The line and the path of a `# 12 "file"` or `#line 12 "file"` at the start of a text.
fn marker(text: &[u8]) -> Option<(u32, Vec<u8>)> {
    let text = blanks_trimmed(blanks_trimmed(text.strip_prefix(b"#")?).trim_prefix(b"line"));
    let (digits, rest) = split_while(text, |byte| byte.is_ascii_digit());
    let line = literal::small_decimal(digits)?;
    let (rest, _) = split_while(blanks_trimmed(rest), |byte| !matches!(byte, b'\r' | b'\n'));
    // Flags follow the path.
    let (quoted, flags) = rest.split_at(rest.iter().rposition(|&byte| byte == b'"')? + 1);
    flags.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace()).then_some(())?;
    Some((line, literal::unescape(literal::contents(quoted)?).ok()?))
}

fn split_while(text: &[u8], holds: impl Fn(u8) -> bool) -> (&[u8], &[u8]) {
    text.split_at(text.iter().take_while(|&&byte| holds(byte)).count())
}

fn blanks_trimmed(text: &[u8]) -> &[u8] {
    split_while(text, |byte| matches!(byte, b' ' | b'\t')).1
}
