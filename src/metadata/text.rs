//! The strings of the tree. One that spells a key of the schema is held as that key, so that lookups compare a byte.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;

use lean_string::LeanString;

use crate::spec::metadata::Key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(Form);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Form {
    /// Always a key's [`Key::spelling`].
    Key(Key),
    Other(LeanString),
}

impl Text {
    #[inline]
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Form::Key(key) => key.name(),
            Form::Other(text) => text,
        }
    }

    #[inline]
    pub fn as_key(&self) -> Option<Key> {
        if let Form::Key(key) = self.0 { Some(key) } else { None }
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(Key::spelt(text).map_or_else(|| Form::Other(text.into()), Form::Key))
    }
}

impl From<Key> for Text {
    fn from(key: Key) -> Self {
        Self(Form::Key(key.spelling()))
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl AsRef<[u8]> for Text {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl Ord for Text {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_str().cmp(other)
    }
}

impl PartialOrd for Text {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.as_str().fmt(out)
    }
}
