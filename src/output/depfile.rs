//! The rule that tells make and ninja which files an output depends on.

use std::path::Path;

/// `inputs` starts with the source itself. Each other input also gets an empty rule, so that it may be deleted.
pub fn depfile(outputs: &[&Path], inputs: &[&Path]) -> Result<Vec<u8>, String> {
    let escape_all = |paths: &[&Path], role| paths.iter().map(|path| escape(path, role)).collect::<Result<Vec<_>, _>>();
    let targets = escape_all(outputs, Role::Target)?.join(&b' ');
    let prerequisites = escape_all(inputs, Role::Prerequisite)?.join(&b" \\\n  "[..]);
    let mut text = [&targets[..], b": ", &prerequisites, b"\n"].concat();
    for input in inputs.iter().skip(1) {
        text.extend([b"\n", &escape(input, Role::Target)?[..], b":\n"].concat());
    }
    Ok(text)
}

/// In a target, make takes `%` for a pattern. In a prerequisite it does not, and would keep the backslash.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Target,
    Prerequisite,
}

fn escape(path: &Path, role: Role) -> Result<Vec<u8>, String> {
    let mut escaped = Vec::new();
    for &byte in path.as_os_str().as_encoded_bytes() {
        match byte {
            b'\n' | b'\r' | b'\t' | b';' | b'=' | b'|' => {
                return Err(format!(
                    "a depfile cannot name {path:?}, since make gives {:?} a meaning",
                    char::from(byte)
                ));
            }
            b'$' => escaped.push(b'$'),
            b'%' if role == Role::Prerequisite => {}
            b' ' | b'#' | b':' | b'%' => {
                let backslashes = escaped.iter().rev().take_while(|&&byte| byte == b'\\').count();
                escaped.resize(escaped.len() + backslashes + 1, b'\\');
            }
            _ => {}
        }
        escaped.push(byte);
    }
    Ok(escaped)
}
