//! A table of names. Every statement looks up a few, so a short one is compared as two words, with no call of `memcmp`.

use std::hash::Hasher;
use std::ops::{Index, IndexMut};

use hashbrown::HashTable;
use rustc_hash::FxHasher;

/// Values by name. They are numbered in the order that they came.
#[derive(Debug)]
pub struct Table<T> {
    numbers: HashTable<u32>,
    rows: Vec<(Name, T)>,
    /// All the names, end to end.
    text: Vec<u8>,
}

#[derive(Debug)]
struct Name {
    ends: [u64; 2],
    start: u32,
    length: u32,
}

impl Name {
    #[inline]
    fn within<'a>(&self, text: &'a [u8]) -> &'a [u8] {
        &text[self.start as usize..][..self.length as usize]
    }
}

/// The first and last bytes of a name. Up to a length of 16, they are all of it.
#[inline(always)]
fn ends(name: &[u8]) -> [u64; 2] {
    if let (Some(&first), Some(&last)) = (name.first_chunk(), name.last_chunk()) {
        [u64::from_le_bytes(first), u64::from_le_bytes(last)]
    } else if let (Some(&first), Some(&last)) = (name.first_chunk(), name.last_chunk()) {
        [u32::from_le_bytes(first).into(), u32::from_le_bytes(last).into()]
    } else if let (Some(&first), Some(&last)) = (name.first(), name.last()) {
        [first.into(), u16::from_le_bytes([last, name[name.len() / 2]]).into()]
    } else {
        [0; 2]
    }
}

#[inline(always)]
fn hash(name: &[u8]) -> u64 {
    let mut hasher = FxHasher::default();
    hasher.write(name);
    hasher.finish()
}

impl<T> Table<T> {
    fn reserve(&mut self, more: usize) {
        self.rows.reserve(more);
        if self.numbers.capacity() < self.len() + more {
            // Left to grow by itself, the index would visit the names at random, and miss the cache for each.
            self.numbers = HashTable::with_capacity(self.rows.capacity());
            (0..self.len() as u32).for_each(|number| self.index_row(number, hash(self.name(number))));
        }
    }

    fn index_row(&mut self, number: u32, name_hash: u64) {
        let hash_of = |&number: &u32| hash(self.rows[number as usize].0.within(&self.text));
        self.numbers.insert_unique(name_hash, number, hash_of);
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// The number and the value of a name.
    #[inline(always)]
    pub fn get(&self, name: &[u8]) -> Option<(u32, &T)> {
        let ends = ends(name);
        for &number in self.numbers.iter_hash(hash(name)) {
            let (known, value) = &self.rows[number as usize];
            let is_alike = known.ends[0] == ends[0] && known.ends[1] == ends[1] && known.length as usize == name.len();
            if is_alike && (name.len() <= size_of_val(&ends) || known.within(&self.text) == name) {
                return Some((number, value));
            }
        }
        None
    }

    /// Adds a name that the table does not have, and gives its number.
    pub fn add(&mut self, name: &[u8], value: T) -> u32 {
        let number = self.rows.len() as u32;
        self.reserve(1);
        self.rows.push((Name { ends: ends(name), start: self.text.len() as u32, length: name.len() as u32 }, value));
        self.text.extend_from_slice(name);
        self.index_row(number, hash(name));
        number
    }

    pub fn name(&self, number: u32) -> &[u8] {
        self.rows[number as usize].0.within(&self.text)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&[u8], &T)> {
        self.rows.iter().map(|(name, value)| (name.within(&self.text), value))
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { numbers: HashTable::new(), rows: Vec::new(), text: Vec::new() }
    }
}

impl<T> Index<u32> for Table<T> {
    type Output = T;

    #[inline]
    fn index(&self, number: u32) -> &T {
        &self.rows[number as usize].1
    }
}

impl<T> IndexMut<u32> for Table<T> {
    #[inline]
    fn index_mut(&mut self, number: u32) -> &mut T {
        &mut self.rows[number as usize].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_byte_tells_names_apart() {
        let spell = |length, odd| (0..length).map(|at| if at == odd { b'b' } else { b'a' }).collect::<Vec<_>>();
        let names: Vec<_> = (0..40).flat_map(|length| (0..=length).map(move |odd| spell(length, odd))).collect();
        let mut table = Table::default();
        for name in &names {
            assert!(table.get(name).is_none());
            table.add(name, name.len());
        }
        for (name, number) in names.iter().zip(0..) {
            assert_eq!((table.get(name), table.name(number)), (Some((number, &name.len())), &name[..]));
            let is_twin = |other: &&Vec<u8>| other.len() == name.len() && ends(other) == ends(name);
            assert!(name.len() > 16 || names.iter().filter(is_twin).count() == 1);
        }
    }
}
