use crate::diagnostic::Severity;
use crate::edit;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::{Entry, Origin, Value, describe};
use crate::pal::{self, Remark};
use crate::spec::pal::ROOT;

pub static RULE: Rule = Rule {
    name: "pal-value",
    level: Severity::Error,
    doc: "A PAL register's number or value is no 32-bit integer.

llvm-mc stores whatever the YAML holds, and cuts an operand of the legacy directive to 32 bits. It evaluates no
expression in YAML, so a symbol's name goes into the note as text. `amdhsa assemble` does evaluate them, which makes
one that has a value a warning, and only where the source is built with llvm-mc. A negative value that fits is a
warning too.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdpal--gfx1100"
 .amdgpu_pal_metadata
 amdpal.version: [2, 6]
 amdpal.pipelines:
   - .registers:
-      0x2e13 (COMPUTE_PGM_RSRC2): RSRC2
+      0x2e13 (COMPUTE_PGM_RSRC2): 0x80
 .end_amdgpu_pal_metadata
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for remark in context.pal_remarks() {
        if let &Remark::Cut { span, value } = remark {
            findings.add(span, format_args!("{value:#x} has more than 32 bits, and is cut to {:#x}", value as u32));
        }
    }
    let Some(metadata) = &context.module.pal else { return };
    let is_word = |value: &Value| matches!(*value, Value::Unsigned(number) if u32::try_from(number).is_ok());
    for Entry { key, value } in pal::register_entries(metadata.pipeline()) {
        if !is_word(&key.value) {
            findings.add(key.span, format_args!("a register's number must be a 32-bit integer, not {}", describe(key)));
        }
        let span = if value.span.range().is_empty() { key.span } else { value.span };
        let message = format_args!("a register's value must be an unsigned 32-bit integer, not {}", describe(value));
        match value.value {
            _ if is_word(&value.value) => {}
            Value::Signed(number) if let Ok(number) = i32::try_from(number) => {
                findings.add_as(Severity::Warning, span, message).suggest(Some(format!("{number:#x}")));
            }
            Value::String(_) => {
                _ = findings
                    .add(span, message)
                    .help("`--metadata complete` evaluates an expression whose symbols are all defined")
            }
            _ => _ = findings.add(span, message),
        }
    }
    pal::visit(&metadata.document, &ROOT, &metadata.document, &mut |node, _, key| {
        if node.origin == Origin::Converted && context.note_is_as_written() {
            let register = node.as_number().filter(|_| key.as_str().is_none());
            let value = register.map_or(node.value.to_string(), |bits| format!("{bits:#x}"));
            findings
                .add_as(
                    Severity::Warning,
                    node.span,
                    format_args!("llvm-mc stores this as text, instead of its value {value}"),
                )
                .help("write the number, or build from the output of `amdhsa assemble --emit asm`")
                .fix(|| {
                    let is_own = context.is_unshared(node.span) && !context.sources.is_expanded(node.span);
                    is_own.then(|| edit::set_text(node, value))
                });
        }
    });
}
