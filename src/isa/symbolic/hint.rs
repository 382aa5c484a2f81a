//! `th:…`: how long the caches should keep what an access touches.

use crate::isa::Class;

/// Marks the value that has this name only at system scope. It is no part of the encoding.
const BYPASS_MARK: i64 = 8;
const BY_SCOPE: i64 = 3;

type Hints = &'static [(&'static str, i64)];

const LOAD: Hints = &[
    ("RT", 0),
    ("NT", 1),
    ("HT", 2),
    ("LU", 3),
    ("BYPASS", 3 | BYPASS_MARK),
    ("NT_RT", 4),
    ("RT_NT", 5),
    ("NT_HT", 6),
];
#[rustfmt::skip]
const STORE: Hints = &[
    ("RT", 0), ("NT", 1), ("HT", 2), ("WB", 3), ("BYPASS", 3 | BYPASS_MARK), ("NT_RT", 4), ("RT_NT", 5), ("NT_HT", 6),
    ("NT_WB", 7),
];
const ATOMIC: Hints =
    &[("RT", 0), ("RETURN", 1), ("RT_RETURN", 1), ("NT", 2), ("NT_RETURN", 3), ("CASCADE_RT", 4), ("CASCADE_NT", 6)];

/// The start of the names that an instruction of some class takes, and their ends.
pub fn hints(class: Class) -> (&'static str, Hints) {
    match class {
        Class::Atomic => ("TH_ATOMIC_", ATOMIC),
        Class::Store => ("TH_STORE_", STORE),
        _ => ("TH_LOAD_", LOAD),
    }
}

pub fn value(class: Class, name: &[u8]) -> Option<i64> {
    // The default is the same for all classes, so any of its names will do.
    if matches!(name, b"TH_DEFAULT" | b"TH_LOAD_RT" | b"TH_STORE_RT" | b"TH_ATOMIC_RT") {
        return Some(0);
    }
    let (prefix, hints) = hints(class);
    let end = name.strip_prefix(prefix.as_bytes())?;
    hints.iter().find(|(known, _)| known.as_bytes() == end).map(|&(_, value)| value)
}

/// The two parts of a hint's name.
pub(in crate::isa) fn name(class: Class, value: i64, is_system_scope: bool) -> Option<(&'static str, &'static str)> {
    let (prefix, hints) = hints(class);
    let find = |value| hints.iter().find(|&&(_, known)| known == value);
    let (end, _) = find(value | BYPASS_MARK).filter(|_| is_system_scope).or(find(value))?;
    Some((prefix, end))
}

pub(in crate::isa) fn without_bypass(value: i64) -> i64 {
    value & !BYPASS_MARK
}

pub(in crate::isa) fn is_bypass(value: i64) -> bool {
    value & BYPASS_MARK != 0
}

pub(in crate::isa) fn depends_on_scope(value: i64) -> bool {
    without_bypass(value) == BY_SCOPE
}
