//! The rule that tells make and ninja which files an output depends on.

use std::path::Path;

/// `inputs` starts with the source itself. Each included file also gets an empty rule, so that it may be deleted.
pub fn depfile(outputs: &[&Path], inputs: &[&Path]) -> Result<Vec<u8>, String> {
    let escape_all = |paths: &[&Path]| paths.iter().map(|path| escape(path)).collect::<Result<Vec<_>, _>>();
    let (outputs, inputs) = (escape_all(outputs)?, escape_all(inputs)?);
    let mut text = [&outputs.join(&b' ')[..], b": ", &inputs.join(&b" \\\n  "[..]), b"\n"].concat();
    for included in inputs.iter().skip(1) {
        text.extend([b"\n", &included[..], b":\n"].concat());
    }
    Ok(text)
}

fn escape(path: &Path) -> Result<Vec<u8>, String> {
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
            b' ' | b'#' | b':' => {
                let backslashes = escaped.iter().rev().take_while(|&&byte| byte == b'\\').count();
                escaped.resize(escaped.len() + backslashes + 1, b'\\');
            }
            _ => {}
        }
        escaped.push(byte);
    }
    Ok(escaped)
}
