//! The tree as MessagePack, inside an ELF note.

use rmp::Marker;
use rmp::encode::{self, ByteBuf};

use super::{Entry, Node, Value};
use crate::spec::elf::NOTE_ALIGNMENT;
use crate::spec::metadata::{NOTE_OWNER, NOTE_TYPE};

/// Appends the note record for one document.
pub fn write_note(document: &Node, notes: &mut Vec<u8>) {
    write_record(NOTE_OWNER, NOTE_TYPE, notes, |out| write(document, out));
}

/// The note record for `new`, which is `old` with some changes. `file` has the bytes that `old` was read from.
///
/// What has not changed keeps its bytes. With `keep_widths`, a number that has become smaller keeps its size too.
pub fn rewrite_note(old: Option<&Node>, new: &Node, file: &[u8], keep_widths: bool) -> Vec<u8> {
    let mut record = Vec::new();
    write_record(NOTE_OWNER, NOTE_TYPE, &mut record, |out| rewrite(old, new, file, keep_widths, out));
    record
}

fn rewrite(old: Option<&Node>, new: &Node, file: &[u8], keep_widths: bool, out: &mut ByteBuf) {
    let Some(old) = old else { return write(new, out) };
    let bytes = &file[old.span.range()];
    match &new.value {
        _ if old == new => out.as_mut_vec().extend_from_slice(bytes),
        Value::List(items) => {
            _ = encode::write_array_len(out, items.len() as u32);
            let olds = old.items().iter().map(Some).chain(std::iter::repeat(None));
            items.iter().zip(olds).for_each(|(item, old)| rewrite(old, item, file, keep_widths, out));
        }
        Value::Map(entries) => {
            _ = encode::write_map_len(out, entries.len() as u32);
            let mut olds = old.entries().iter().peekable();
            for Entry { key, value } in entries {
                let old = olds.next_if(|old| old.key == *key);
                rewrite(old.map(|old| &old.key), key, file, keep_widths, out);
                rewrite(old.map(|old| &old.value), value, file, keep_widths, out);
            }
        }
        &Value::Unsigned(number) if keep_widths => match Marker::from_u8(bytes[0]) {
            Marker::U8 if let Ok(number) = number.try_into() => _ = encode::write_u8(out, number),
            Marker::U16 if let Ok(number) = number.try_into() => _ = encode::write_u16(out, number),
            Marker::U32 if let Ok(number) = number.try_into() => _ = encode::write_u32(out, number),
            Marker::U64 => _ = encode::write_u64(out, number),
            _ => write(new, out),
        },
        _ => write(new, out),
    }
}

/// The header has the payload's size, so it is finished last.
pub fn write_record(owner: &[u8], kind: u32, notes: &mut Vec<u8>, payload: impl FnOnce(&mut ByteBuf)) {
    let pad = |notes: &mut Vec<u8>| notes.resize(notes.len().next_multiple_of(NOTE_ALIGNMENT), 0);
    let size_at = notes.len() + 4;
    notes.extend([owner.len() as u32, 0, kind].iter().flat_map(|word| word.to_le_bytes()));
    notes.extend_from_slice(owner);
    pad(notes);
    let (start, mut out) = (notes.len(), ByteBuf::from_vec(std::mem::take(notes)));
    payload(&mut out);
    *notes = out.into_vec();
    let size = (notes.len() - start) as u32;
    notes[size_at..size_at + 4].copy_from_slice(&size.to_le_bytes());
    pad(notes);
}

/// Writing to a `ByteBuf` cannot fail, so the results say nothing.
fn write(node: &Node, out: &mut ByteBuf) {
    match &node.value {
        &Value::Signed(number) => _ = encode::write_sint(out, number),
        &Value::Unsigned(number) => _ = encode::write_uint(out, number),
        Value::Nil => _ = encode::write_nil(out),
        &Value::Boolean(flag) => _ = encode::write_bool(out, flag),
        // LLVM narrows every number within the range of f32, even if that loses digits.
        &Value::Float(number) if (f32::MIN_POSITIVE.into()..=f32::MAX.into()).contains(&number.abs()) => {
            _ = encode::write_f32(out, number as f32)
        }
        &Value::Float(number) => _ = encode::write_f64(out, number),
        Value::String(text) => _ = encode::write_str(out, text),
        Value::Bytes(bytes) => _ = encode::write_bin(out, bytes),
        Value::List(items) => {
            _ = encode::write_array_len(out, items.len() as u32);
            items.iter().for_each(|item| write(item, out));
        }
        Value::Map(entries) => {
            _ = encode::write_map_len(out, entries.len() as u32);
            for Entry { key, value } in entries {
                write(key, out);
                write(value, out);
            }
        }
    }
}
