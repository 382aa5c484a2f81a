use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};

pub static RULE: Rule = Rule {
    name: "ignored-metadata",
    level: Severity::Warning,
    doc: "A metadata block goes on after its first YAML document.

A second `---`, or a `...`, ends the document. LLVM reads no further, so the kernels and keys after it never reach the
note. This happens when blocks are pasted together.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
 .amdgpu_metadata
 amdhsa.version: [1, 2]
 amdhsa.kernels: []
-...
 amdhsa.printf: ["1:0:hello"]
 .end_amdgpu_metadata
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for (marker, text) in
        context.module.text().into_iter().flat_map(|text| &text.blocks).filter_map(|block| block.ignored)
    {
        findings
            .add(text, "the metadata from here to the end of the block is ignored")
            .label(marker, "this ends the first document")
            .help("write one document, with all kernels in one `amdhsa.kernels` list");
    }
}
