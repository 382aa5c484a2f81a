use crate::diagnostic::{Fix, Severity};
use crate::lint::{Context, Findings, Rule};
use crate::metadata::{Node, Value};
use crate::spec::metadata::{Demand, Key, Type};
use crate::spec::version::CodeObjectVersion;

pub static RULE: Rule = Rule {
    name: "metadata-value",
    level: Severity::Warning,
    doc: "A metadata value passes LLVM's checks, but means nothing.

This covers a metadata version that no code object uses, negative sizes and counts, an alignment that is no power of
two, and a wrong type under a key that LLVM does not check. An older metadata version than the object's is common and
harmless, and is not reported.",
    example: "
-.kernarg_segment_align: 12
+.kernarg_segment_align: 16
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    context.each_entry(|place, entry| {
        let (node, Some(key)) = (&entry.value, entry.key_in(place.scope)) else { return };
        match (key, key.row().value, &node.value) {
            (Key::Version, ..) => check_version(context, node, findings),
            (_, _, Value::Signed(number @ ..0)) => {
                _ = findings.add(node.span, format_args!("`{key}` cannot be {number}"))
            }
            (Key::KernargSegmentAlign | Key::PointeeAlign, _, Value::Unsigned(number)) if !number.is_power_of_two() => {
                findings.add(node.span, format_args!("`{key}` must be a power of two, not {number}"));
            }
            _ if key.row().demand != Demand::Unchecked => {}
            (_, Type::Integer, Value::Unsigned(_) | Value::Signed(_)) | (_, Type::String, _) => {}
            (_, Type::Choice(choices), Value::String(text)) if choices.contains(&text.as_str()) => {}
            (_, expected, _) => _ = findings.add(node.span, format_args!("`{key}` must be {expected}")),
        }
    });
}

fn check_version(context: &Context, node: &Node, findings: &mut Findings) {
    let [major, minor] = node.items() else { return };
    let [current_major, newest_minor] = CodeObjectVersion::V6.metadata_version();
    if major.as_number() != Some(current_major) || minor.as_number().is_none_or(|minor| minor > newest_minor) {
        let [major_in_use, minor_in_use] = context.module.version.metadata_version();
        findings
            .add(node.span, format_args!("there is no metadata version {}.{}", major.value, minor.value))
            .help(format_args!(
                "code object version {} has metadata version {major_in_use}.{minor_in_use}",
                context.module.version
            ))
            .fix(|| {
                let edits =
                    [context.set_value(major, major_in_use)?.edits, context.set_value(minor, minor_in_use)?.edits]
                        .concat();
                Some(Fix { title: format!("write version {major_in_use}.{minor_in_use}"), safe: false, edits })
            });
    }
}
