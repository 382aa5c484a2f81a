use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::processor::Features;
use crate::spec::target::Target;
use crate::spec::version::CodeObjectVersion;

pub static RULE: Rule = Rule {
    name: "mislabelled-member",
    level: Severity::Error,
    doc: "The label of a member of a bundle is not the target that it is built for.

A runtime picks a member by its label, and the loader then refuses it by its ELF header. No bundler compares the two. A
label that leaves open an `xnack` or `sramecc` setting which the code has is a warning, since that fails only on some
devices. So is a processor's own label on generic code, which loads only if the processor is of that family. A label
that is narrower than the code is harmless, and is not reported.",
    example: "
 $ amdhsa assemble k.s --mcpu gfx1100 -o k.hsaco
-$ label=hipv4-amdgcn-amd-amdhsa--gfx1030
+$ label=hipv4-amdgcn-amd-amdhsa--gfx1100
 $ clang-offload-bundler -type=bc -targets=$label -input=k.hsaco -output=k.bundle
 $ amdhsa check k.bundle",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let Some(label) = &context.options.packaging.label else { return };
    let own = context.module.target;
    let stated = label.target_id().map(str::parse::<Target>);
    let severity = match stated {
        _ if !label.is_for_amdgpu() => Some(Severity::Error),
        // OpenMP's older bundles name no processor.
        None => None,
        Some(Err(_)) => Some(Severity::Error),
        Some(Ok(stated)) => conflict(&stated, &own, context.module.version),
    };
    let Some(severity) = severity else { return };
    let span = context.outline().and_then(|outline| outline.target_directive).unwrap_or_default();
    let (stated, own) = (quoted(label.target_id().filter(|_| label.is_for_amdgpu()).unwrap_or(&label.0)), own.id());
    findings
        .add_as(severity, span, format_args!("this member is labelled {stated}, but is built for `{own}`"))
        .help("give the bundler its targets in the order of its inputs, and with all their settings");
}

fn conflict(stated: &Target, own: &Target, version: CodeObjectVersion) -> Option<Severity> {
    if stated.processor.name != own.processor.name {
        let may_be_of_family = own.has(Features::GENERIC) && own.processor.version[0] == stated.processor.version[0];
        return Some(if may_be_of_family { Severity::Warning } else { Severity::Error });
    }
    let settings = [(stated.xnack, own.xnack), (stated.sramecc, own.sramecc)];
    let conflicts = settings.into_iter().filter_map(|setting| match setting {
        (Some(stated), Some(own)) if stated != own => Some(Severity::Error),
        // Version 3 cannot leave a setting open, and its labels have none.
        (None, Some(_)) if version > CodeObjectVersion::V3 => Some(Severity::Warning),
        _ => None,
    });
    conflicts.max()
}
