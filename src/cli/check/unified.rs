//! Fixes as a unified diff that `patch -p1` and `git apply` take in the working directory.

use std::io::Write;
use std::path::Path;

use crate::cli::human::printable;
use crate::config::normalized;
use crate::fix::{self, Change};

/// Those tools end a line only at a line feed, where the library's own writer would also end it at a carriage return.
pub fn write(Change { path, old, new }: &Change, out: &mut Vec<u8>) {
    let [old, new]: [Vec<&[u8]>; 2] = [old, new].map(|text| text.split_inclusive(|&byte| byte == b'\n').collect());
    let path = normalized(path);
    let path = path.strip_prefix(normalized(Path::new("."))).or(path.strip_prefix("/")).unwrap_or(&path);
    let [from, to] = ["a", "b"].map(|side| name(&Path::new(side).join(path)));
    _ = writeln!(out, "--- {from}\n+++ {to}");
    for hunk in fix::differ().diff_slices(&old, &new).unified_diff().iter_hunks() {
        _ = writeln!(out, "{}", hunk.header());
        for line in hunk.iter_changes() {
            _ = write!(out, "{}", line.tag());
            out.extend(line.value());
            if !line.value().ends_with(b"\n") {
                out.extend(b"\n\\ No newline at end of file\n");
            }
        }
    }
}

/// An unusual name is written as a C string.
fn name(path: &Path) -> String {
    let is_plain = |name: &&str| !name.contains([' ', '\t', '"', '\\']) && printable(name) == *name;
    path.to_str().filter(is_plain).map(str::to_owned).unwrap_or_else(|| {
        let escaped = path.as_os_str().as_encoded_bytes().iter().map(|&byte| match byte {
            b' '..=b'~' if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
            _ => format!("\\{byte:03o}"),
        });
        format!("\"{}\"", escaped.collect::<String>())
    })
}
