//! How LLVM 22 gives a YAML scalar its type. Quotes play no part in it.

use super::Value;
use crate::spec::metadata::Key;
use crate::syntax::literal;

/// The value of a scalar with no tag.
#[inline]
pub fn untagged(text: &str) -> Value {
    match Key::spelt(text) {
        Some(key) => Value::String(key.into()),
        None => typed(text).unwrap_or_else(|| text.into()),
    }
}

/// The value of text that is not taken for a string.
pub fn typed(text: &str) -> Option<Value> {
    match text {
        "true" => Some(Value::Boolean(true)),
        "false" => Some(Value::Boolean(false)),
        _ => integer(text).or_else(|| float(text).map(Value::Float)),
    }
}

/// The value of a scalar under a tag such as `!int`, or what it should have been.
pub fn tagged(tag: &str, text: &str) -> Result<Value, &'static str> {
    match tag {
        "!" | "!!str" => Ok(untagged(text)),
        "!int" => integer(text).ok_or("an integer"),
        "!float" => float(text).map(Value::Float).ok_or("a number"),
        "!bool" => boolean(text).map(Value::Boolean).ok_or("`true` or `false`"),
        "!nil" => Ok(Value::Nil),
        _ => Ok(text.into()),
    }
}

/// The words that YAML 1.1 takes for booleans, as LLVM did before 22 and still does under `!bool`.
pub fn boolean(text: &str) -> Option<bool> {
    match text {
        "y" | "Y" | "yes" | "Yes" | "YES" | "true" | "True" | "TRUE" | "on" | "On" | "ON" => Some(true),
        "n" | "N" | "no" | "No" | "NO" | "false" | "False" | "FALSE" | "off" | "Off" | "OFF" => Some(false),
        _ => None,
    }
}

fn integer(text: &str) -> Option<Value> {
    match text.strip_prefix('-') {
        Some(magnitude) => 0i64.checked_sub_unsigned(unsigned(magnitude)?).map(Value::Signed),
        None => unsigned(text).map(Value::Unsigned),
    }
}

fn unsigned(text: &str) -> Option<u64> {
    let (radix, digits) = radix(text)?;
    u64::from_str_radix(digits, radix).ok().filter(|_| !text.contains('+'))
}

/// The radix of the integer that text starts with, and what follows its prefix.
pub fn radix(text: &str) -> Option<(u32, &str)> {
    let (radix, prefix) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, 2),
        [b'0', b'b' | b'B', ..] => (2, 2),
        [b'0', b'o', ..] => (8, 2),
        [b'0', b'0'..=b'9', ..] => (8, 1),
        [b'0'..=b'9', ..] => (10, 0),
        _ => return None,
    };
    Some((radix, &text[prefix..]))
}

/// What C's `strtod` reads in full. It reads nothing at all as 0, and a NUL ends the text.
fn float(text: &str) -> Option<f64> {
    // Keys and most words are told apart by their start.
    if let [b'.', b'a'..=b'z', ..] | [b'a'..=b'h' | b'j'..=b'm' | b'o'..=b'z' | b'_', ..] = text.as_bytes() {
        return None;
    }
    let text = text.split('\0').next()?;
    if text.is_empty() {
        return Some(0.0);
    }
    let text = text.trim_start_matches([' ', '\t', '\n', '\x0b', '\x0c', '\r']);
    match text.trim_start_matches(['+', '-']).as_bytes() {
        [b'n' | b'N', _, _, b'(', .., b')'] => text.split('(').next()?.parse().ok(),
        [b'0'..=b'9' | b'i' | b'I' | b'n' | b'N', ..] | [b'.', b'0'..=b'9', ..] => literal::float(text.as_bytes()),
        _ => None,
    }
}
