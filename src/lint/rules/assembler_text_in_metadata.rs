use crate::diagnostic::{Edit, Fix, Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::metadata::Node;
use crate::source::Span;
use crate::spec::metadata::Type;

pub static RULE: Rule = Rule {
    name: "assembler-text-in-metadata",
    level: Severity::Warning,
    doc: "A comment or directive inside the metadata is not what it seems.

LLVM cuts a line at `;` or `//` before YAML sees it, even in a plain or single-quoted string. It leaves `/* */`
comments and directives such as `.if` in, so they become keys or parts of values. Use `#`, `;` or `//` after a space for
comments, and double quotes for a string that holds one of them.",
    example: "
-.vec_type_hint: float4 /* for OpenCL */
+.vec_type_hint: float4 // for OpenCL
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

pub fn is_assembler_text(text: &str) -> bool {
    let word = text.split_ascii_whitespace().next().unwrap_or_default();
    text.contains("/*")
        || word.starts_with(".if")
        || matches!(word, ".else" | ".elseif" | ".endif" | ".rept" | ".endr" | ".set" | ".include")
}

fn check(context: &Context, findings: &mut Findings) {
    if context.module.text().is_none() {
        return;
    }
    context.each_entry(|place, entry| {
        match entry.key.as_str().map(|name| (name, entry.key_in(place.scope))) {
            Some((name, None)) if is_assembler_text(name) => {
                let finding = findings.add(entry.key.span, format_args!("LLVM stores {} as a key", quoted(name)));
                match name.strip_circumfix("/*", "*/") {
                    Some(comment) => finding
                        .help("write it as a `//` comment")
                        .fix(|| line_comment(context, entry.key.span, comment)),
                    None => finding.help("`/* */` comments and directives do not work inside metadata"),
                };
            }
            Some((_, Some(key))) if !matches!(key.row().value, Type::String | Type::Strings) => {}
            _ => std::iter::once(&entry.value)
                .chain(entry.value.items())
                .for_each(|node| check_string(context, node, findings)),
        };
    });
}

fn line_comment(context: &Context, span: Span, comment: &str) -> Option<Fix> {
    let text = context.sources.locate(span).text();
    let edits = vec![Edit { span, text: format!("//{}", comment.trim_end()) }];
    (!text.contains(&b'\n')).then(|| Fix { title: "write a `//` comment".to_owned(), safe: false, edits })
}

fn check_string(context: &Context, node: &Node, findings: &mut Findings) {
    let Some(text) = node.as_str().filter(|_| !node.is_derived()) else { return };
    let place = context.sources.locate(node.span);
    let (written, after) = (place.text(), &place.file.bytes()[place.range().end..]);
    let has_comment = |text: &[u8]| text.contains(&b';') || text.windows(2).any(|pair| pair == b"//");
    // Text that goes straight on after the mark is no comment to a reader.
    let runs_on = matches!(after, [b';', next, ..] | [b'/', b'/', next, ..] if !next.is_ascii_whitespace());
    if written.starts_with(b"\"") {
        return;
    }
    if has_comment(written) && !has_comment(text.as_bytes()) || runs_on && !written.starts_with(b"'") {
        findings
            .add(node.span, format_args!("a `;` or `//` cuts this string to {}", quoted(text)))
            .help("put it in double quotes");
    } else if text.contains("/*") {
        findings
            .add(node.span, format_args!("LLVM keeps the comment as part of {}", quoted(text)))
            .help("write it as a `//` comment");
    }
}
