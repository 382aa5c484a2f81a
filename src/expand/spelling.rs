//! Looks a name up in a table without calling `memcmp`, which for short texts costs more than the rest of the lookup.

use hashbrown::Equivalent;

/// It hashes as its bytes do.
#[derive(Hash)]
pub struct Spelling<'a>(pub &'a [u8]);

impl<K: AsRef<[u8]>> Equivalent<K> for Spelling<'_> {
    #[inline]
    fn equivalent(&self, key: &K) -> bool {
        let (own, other) = (self.0, key.as_ref());
        if own.len() != other.len() {
            return false;
        }
        match (own.last_chunk::<8>(), other.last_chunk::<8>()) {
            (Some(own_end), Some(other_end)) => {
                own_end == other_end && own.as_chunks::<8>().0.iter().zip(other.as_chunks().0).all(|(a, b)| a == b)
            }
            _ => own.iter().zip(other).all(|(a, b)| a == b),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_byte_tells_names_apart() {
        for length in 1..30 {
            let name = vec![b'a'; length];
            assert!(Spelling(&name).equivalent(&name) && !Spelling(&name[1..]).equivalent(&name));
            for at in 0..length {
                assert!(!Spelling(&[&name[..at], b"b", &name[at + 1..]].concat()).equivalent(&name));
            }
        }
    }
}
