use crate::diagnostic::{Edit, Fix, Severity};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;
use crate::spec::metadata::{HOSTCALL_BUFFER, Key, PRINTF_BUFFER, Scope};
use crate::spec::processor::Features;
use crate::spec::version::CodeObjectVersion;

pub static RULE: Rule = Rule {
    name: "code-object-version",
    level: Severity::Error,
    doc: "The source uses something that its code object version lacks.

A generic processor needs version 6, which stores the generic version; without that no runtime loads the object. A
dynamic stack, the newer metadata keys and the newer hidden arguments need version 5. Those are warnings: a runtime
that keeps to version 4 ignores them. So is a kernel with both a `printf` and a hostcall buffer, which share one place
before version 5.",
    example: "
-$ amdhsa check k.s --mcpu gfx11-generic --amdhsa-code-object-version 5
+$ amdhsa check k.s --mcpu gfx11-generic --amdhsa-code-object-version 6",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let version = context.module.version;
    let directive = context.outline().and_then(|outline| outline.version_directive);
    let mut report = |severity, span, what: &dyn std::fmt::Display, needed: CodeObjectVersion| {
        let finding =
            findings.add_as(severity, span, format_args!("{what} needs code object version {needed}, not {version}"));
        let Some(directive) = directive else { return };
        let edits = vec![Edit { span: directive, text: needed.to_string() }];
        finding
            .label(directive, "the version")
            .fix(|| Some(Fix { title: format!("write version {needed}"), safe: false, edits }));
    };
    if context.has(Features::GENERIC) && version < CodeObjectVersion::V6 {
        let span = context.outline().and_then(|outline| outline.target_directive).or(directive).unwrap_or_default();
        report(Severity::Error, span, &context.processor().name, CodeObjectVersion::V6);
    }
    for kernel in context
        .kernels()
        .filter(|kernel| version < CodeObjectVersion::V5 && kernel.settings.is_on(Directive::UsesDynamicStack))
    {
        report(
            Severity::Warning,
            kernel.span_of(Directive::UsesDynamicStack),
            &"a dynamic stack",
            CodeObjectVersion::V5,
        );
    }
    for &(entry, _) in &context.entries {
        for &key in Scope::Kernel.keys().iter().filter(|key| key.row().since > version) {
            if let Some(node) = entry.get(key).filter(|node| node.as_number() != Some(0)) {
                report(Severity::Warning, node.span, &format_args!("`{key}`"), key.row().since);
            }
        }
    }
    for (arguments, ..) in context.argument_lists().take_while(|_| version < CodeObjectVersion::V5) {
        let find = |kind| arguments.iter().find(|argument| argument.kind.name == kind);
        if let Some(hostcall) = find(PRINTF_BUFFER).and(find(HOSTCALL_BUFFER)) {
            let both = format_args!("`{HOSTCALL_BUFFER}` beside `{PRINTF_BUFFER}`");
            report(Severity::Warning, hostcall.span_of(Key::ValueKind), &both, CodeObjectVersion::V5);
        }
    }
    for argument in context
        .arguments()
        .take_while(|_| version < CodeObjectVersion::V5)
        .filter(|argument| argument.kind.since > version)
    {
        report(
            Severity::Warning,
            argument.span_of(Key::ValueKind),
            &format_args!("`{}`", argument.kind.name),
            argument.kind.since,
        );
    }
}
