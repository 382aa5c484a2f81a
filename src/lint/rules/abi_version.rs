use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::Node;
use crate::module::Form;
use crate::source::{SourceId, Span};
use crate::spec::elf::{ABI_VERSION_OFFSET, Identity};
use crate::spec::metadata::Key;
use crate::spec::version::CodeObjectVersion;

pub static RULE: Rule = Rule {
    name: "abi-version",
    level: Severity::Warning,
    doc: "The ABI version byte in the ELF header is older than the metadata.

That byte is the code object version less 2. Runtimes go by it when they read the target's settings and lay out the
hidden arguments, so one of the two is wrong. An assembler that is given the wrong `--amdhsa-code-object-version` writes
such a file without complaint.",
    example: "
 amdhsa.version: [1, 2]
-$ amdhsa assemble k.s --mcpu gfx1100 --amdhsa-code-object-version 4 -o k.hsaco
+$ amdhsa assemble k.s --mcpu gfx1100 --amdhsa-code-object-version 5 -o k.hsaco
 $ amdhsa check k.hsaco",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    if !matches!(context.form(), Some(Form::Relocatable | Form::Loadable { .. })) {
        return;
    }
    let (target, version) = (&context.module.target, context.module.version);
    let has = |document: &Node, it: CodeObjectVersion| {
        document.list(Key::Version).iter().map(Node::as_number).eq(it.metadata_version().map(Some))
    };
    let mut later = [CodeObjectVersion::V4, CodeObjectVersion::V5].into_iter().filter(|&later| later > version);
    let Some(meant) = later.find(|&later| context.module.metadata.iter().any(|document| has(document, later))) else {
        return;
    };
    let ([byte, meant_byte], [major, minor]) =
        ([version, meant].map(|it| Identity::new(target, it).abi_version), meant.metadata_version());
    let message = format_args!(
        "the ABI version byte is {byte}, for code object version {version}, but the metadata has version {major}.{minor}"
    );
    findings
        .add(Span::new(SourceId::ROOT, ABI_VERSION_OFFSET..ABI_VERSION_OFFSET + 1), message)
        .help(format_args!("build it as code object version {meant}, whose byte is {meant_byte}"));
}
