//! Reads MessagePack into the tree. Maps keep the order that they have in the file.

use rmp::Marker;
use thin_vec::ThinVec;

use super::{Entry, Node, Value};
use crate::source::{SourceId, Span};
use crate::spec::metadata::Key;

const MAX_DEPTH: usize = 128;
/// A count is only a claim until its items have been read, so no more room than this is made for them.
const MAX_RESERVED: usize = 32;

/// An offset, and what the metadata does wrong there.
type Decoded<T> = Result<T, (usize, &'static str)>;

/// `offset` is where the bytes lie in their file. The values of the key `skipped` are checked, but left out.
pub fn decode(bytes: &[u8], offset: usize, skipped: Option<Key>) -> Decoded<Node> {
    Decoder { rest: bytes, end: offset + bytes.len(), skipped: skipped.map(Key::name) }.node(0)
}

struct Decoder<'a> {
    rest: &'a [u8],
    end: usize,
    skipped: Option<&'static str>,
}

/// A value without its items.
enum Head<'a> {
    Nil,
    Boolean(bool),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    Text(&'a [u8]),
    Bytes(&'a [u8]),
    List(usize),
    Map(usize),
}

impl<'a> Decoder<'a> {
    fn offset(&self) -> usize {
        self.end - self.rest.len()
    }

    #[inline]
    fn take(&mut self, size: usize) -> Decoded<&'a [u8]> {
        self.rest.split_off(..size).ok_or((self.offset(), "ends in the middle of a value"))
    }

    #[inline]
    fn number(&mut self, size: usize) -> Decoded<u64> {
        Ok(self.take(size)?.iter().fold(0, |value, &byte| value << 8 | u64::from(byte)))
    }

    fn counted(&mut self, length_size: usize) -> Decoded<&'a [u8]> {
        let length = self.number(length_size)?;
        self.take(length as usize)
    }

    #[inline(always)]
    fn head(&mut self) -> Decoded<Head<'a>> {
        Ok(match Marker::from_u8(self.take(1)?[0]) {
            Marker::Null => Head::Nil,
            Marker::True => Head::Boolean(true),
            Marker::False => Head::Boolean(false),
            Marker::FixPos(number) => Head::Unsigned(number.into()),
            Marker::U8 => Head::Unsigned(self.number(1)?),
            Marker::U16 => Head::Unsigned(self.number(2)?),
            Marker::U32 => Head::Unsigned(self.number(4)?),
            Marker::U64 => Head::Unsigned(self.number(8)?),
            Marker::FixNeg(number) => Head::Signed(number.into()),
            Marker::I8 => Head::Signed((self.number(1)? as i8).into()),
            Marker::I16 => Head::Signed((self.number(2)? as i16).into()),
            Marker::I32 => Head::Signed((self.number(4)? as i32).into()),
            Marker::I64 => Head::Signed(self.number(8)? as i64),
            Marker::F32 => Head::Float(f32::from_bits(self.number(4)? as u32).into()),
            Marker::F64 => Head::Float(f64::from_bits(self.number(8)?)),
            Marker::FixStr(length) => Head::Text(self.take(length.into())?),
            Marker::Str8 => Head::Text(self.counted(1)?),
            Marker::Bin8 => Head::Bytes(self.counted(1)?),
            Marker::Str16 => Head::Text(self.counted(2)?),
            Marker::Bin16 => Head::Bytes(self.counted(2)?),
            Marker::Str32 => Head::Text(self.counted(4)?),
            Marker::Bin32 => Head::Bytes(self.counted(4)?),
            Marker::FixArray(count) => Head::List(count.into()),
            Marker::Array16 => Head::List(self.number(2)? as usize),
            Marker::Array32 => Head::List(self.number(4)? as usize),
            Marker::FixMap(count) => Head::Map(count.into()),
            Marker::Map16 => Head::Map(self.number(2)? as usize),
            Marker::Map32 => Head::Map(self.number(4)? as usize),
            _ => return Err((self.offset() - 1, "has a MessagePack type that no runtime reads")),
        })
    }

    fn node(&mut self, depth: usize) -> Decoded<Node> {
        let start = self.offset();
        let value = match self.head()? {
            Head::Nil => Value::Nil,
            Head::Boolean(flag) => Value::Boolean(flag),
            Head::Unsigned(number) => Value::Unsigned(number),
            Head::Signed(number) => u64::try_from(number).map_or(Value::Signed(number), Value::Unsigned),
            Head::Float(number) => Value::Float(number),
            Head::Text(bytes) => Value::from(&*String::from_utf8_lossy(bytes)),
            Head::Bytes(bytes) => Value::Bytes(bytes.into()),
            _ if depth == MAX_DEPTH => return Err((start, "nests deeper than the limit of 128")),
            Head::List(count) => {
                let mut items = ThinVec::with_capacity(count.min(MAX_RESERVED));
                for _ in 0..count {
                    items.push(self.node(depth + 1)?);
                }
                Value::List(items)
            }
            Head::Map(count) => Value::Map(self.entries(count, depth + 1)?),
        };
        Ok(Node::written(value, Span::new(SourceId::ROOT, start..self.offset())))
    }

    fn entries(&mut self, count: usize, depth: usize) -> Decoded<ThinVec<Entry>> {
        let mut entries = ThinVec::with_capacity(count.min(MAX_RESERVED));
        for _ in 0..count {
            let key = self.node(depth)?;
            match self.skipped {
                Some(name) if key.as_str() == Some(name) => self.skip()?,
                _ => entries.push(Entry { key, value: self.node(depth)? }),
            }
        }
        Ok(entries)
    }

    fn skip(&mut self) -> Decoded<()> {
        let mut pending = 1usize;
        while pending > 0 {
            pending = (pending - 1).saturating_add(match self.head()? {
                Head::List(count) => count,
                Head::Map(count) => count.saturating_mul(2),
                _ => 0,
            });
        }
        Ok(())
    }
}
