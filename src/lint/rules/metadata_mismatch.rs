use crate::diagnostic::{Fix, Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::metadata::{Node, Value, mirrored};
use crate::module::Kernel;
use crate::spec::directive::Directive;
use crate::spec::metadata::Key;
use crate::spec::processor::Features;
use crate::spec::target::Target;

pub static RULE: Rule = Rule {
    name: "metadata-mismatch",
    level: Severity::Error,
    doc: "The metadata contradicts the descriptor.

HIP and OpenCL take the sizes for a launch from the metadata. The hardware, raw HSA and OpenMP offload take them from
the descriptor. Nothing in LLVM or the runtimes compares the two.

| Value | Level | What goes wrong |
|---|---|---|
| Wave size | error | The hardware follows the descriptor, so code for the other size computes garbage or hangs |
| Scratch size | error | One kind of runtime allocates too little |
| LDS size | warning | The same, unless the launch adds the difference |
| Kernarg size | warning | HIP cuts the arguments off at the metadata's size. A size of 0 in the descriptor says nothing |
| Dynamic stack | warning | Every runtime follows the descriptor |
| WGP mode | warning | The hardware follows the descriptor, and HIP's occupancy queries the metadata |
| Target | warning | Tools that read the note are misled. Runtimes follow the ELF header |

The fix for a size raises the smaller copy, within the processor's limit. The wave size follows the code's lane masks.
Otherwise a directive left to its default takes the metadata's value.",
    example: "
 .amdhsa_group_segment_fixed_size 1024
-.group_segment_fixed_size: 512
+.group_segment_fixed_size: 1024
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

const SIZES: &str = "HIP and OpenCL take this size from the metadata; raw HSA and OpenMP take it from the descriptor";

/// Each directive with its level, the noun for its value, and who reads which copy.
const COMPARED: [(Directive, Severity, &str, &str); 6] = [
    (
        Directive::WavefrontSize32,
        Severity::Error,
        "wave size",
        "the hardware follows the descriptor; the code must be written for that size",
    ),
    (Directive::PrivateSegmentFixedSize, Severity::Error, "scratch size", SIZES),
    (Directive::GroupSegmentFixedSize, Severity::Warning, "LDS size", SIZES),
    (Directive::KernargSize, Severity::Warning, "kernarg size", SIZES),
    (
        Directive::UsesDynamicStack,
        Severity::Warning,
        "dynamic stack flag",
        "runtimes read this from the descriptor alone",
    ),
    (
        Directive::WorkgroupProcessorMode,
        Severity::Warning,
        "WGP mode",
        "the hardware follows the descriptor; HIP's occupancy queries follow the metadata",
    ),
];

fn check(context: &Context, findings: &mut Findings) {
    for (kernel, entry) in context.described() {
        for (directive, severity, noun, readers) in COMPARED {
            let Some(node) = directive.row().key.and_then(|key| entry.get(key)).filter(|node| !node.is_derived())
            else {
                continue;
            };
            let actual = mirrored(directive, &kernel.settings);
            let says_nothing = match directive {
                Directive::KernargSize => actual == 0,
                Directive::WorkgroupProcessorMode => !directive.exists_on(context.processor()),
                _ => false,
            };
            // An expression that has no value contradicts nothing.
            if !says_nothing && node.as_str().is_none() && node.as_number() != Some(actual.into()) {
                let message = format_args!(
                    "the {noun} of {} is {actual} in its descriptor, but {} in its metadata",
                    quoted(&kernel.name),
                    node.value
                );
                findings
                    .add_as(severity, node.span, message)
                    .setting(kernel, directive)
                    .help(readers)
                    .fix(|| reconcile(context, kernel, directive, node));
            }
        }
    }
    for node in context.module.metadata.iter().filter_map(|document| document.get(Key::Target)) {
        check_target(context, node, findings);
    }
}

fn reconcile(context: &Context, kernel: &Kernel, directive: Directive, node: &Node) -> Option<Fix> {
    let actual = mirrored(directive, &kernel.settings);
    let stated = node.as_number().and_then(|number| u32::try_from(number).ok());
    let is_default = kernel.settings.written(directive).is_none();
    let written_for = context.written_wave_size(kernel).map(|(size, _)| size);
    let (code_agrees, code_differs) = (written_for == Some(actual), written_for.is_some_and(|size| size != actual));
    let (larger, family) = (stated.unwrap_or(0).max(actual), &context.processor().family);
    let for_directive = match (directive, stated) {
        // The rules on lane masks change the directive.
        (Directive::WavefrontSize32, _) if code_differs => return None,
        (Directive::WavefrontSize32, _) if code_agrees => None,
        (Directive::GroupSegmentFixedSize, _) if larger > family.lds => return None,
        (Directive::PrivateSegmentFixedSize, _) if larger > family.scratch_per_lane(kernel.settings.wave_size()) => {
            return None;
        }
        (Directive::WavefrontSize32, Some(size @ (32 | 64))) => {
            (is_default && context.has(Features::WAVE64)).then_some((size == 32).into())
        }
        (Directive::WavefrontSize32, _) => None,
        (Directive::UsesDynamicStack | Directive::WorkgroupProcessorMode, _) => stated.filter(|_| is_default),
        _ => stated.filter(|&stated| stated > actual),
    };
    let is_boolean = matches!(node.value, Value::Boolean(_));
    for_directive.and_then(|value| context.set(kernel, directive, value)).or_else(|| {
        context
            .set_value(node, if is_boolean { Value::Boolean(actual != 0) } else { actual.into() })
            .filter(|_| for_directive.is_none() || !directive.exists_on(context.processor()))
    })
}

/// Feature settings are left alone: one source is often built with several.
fn check_target(context: &Context, node: &Node, findings: &mut Findings) {
    let actual = &context.module.target;
    let stated = node.as_str().and_then(|text| text.parse::<Target>().ok());
    if stated.is_none_or(|stated| stated.processor != actual.processor) {
        let finding = findings.add_as(
            Severity::Warning,
            node.span,
            format_args!("the metadata is for {}, but the code is for `{actual}`", quoted(node.value.to_string())),
        );
        let finding = finding
            .help("runtimes follow the ELF header; tools that read the note are misled")
            .fix(|| context.set_value(node, &*actual.to_string()));
        if let Some(directive) = context.outline().and_then(|outline| outline.target_directive) {
            finding.label(directive, "the target");
        }
    }
}
