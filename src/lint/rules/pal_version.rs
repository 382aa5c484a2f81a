use crate::diagnostic::Severity;
use crate::lint::{Context, Findings, Rule};
use crate::spec::pal::{PalVersion, VERSION, register_key, register_name};

pub static RULE: Rule = Rule {
    name: "pal-version",
    level: Severity::Warning,
    doc: "PAL metadata has 3.x fields under a 2.x version, or whole registers under 3.x.

A register overrides the keys of its fields up to gfx11, and on gfx12 PAL reads only the keys. `--pal-version` converts
either way. It is only a note if a register stays for bits that have no key, and if the metadata is legacy, which
PAL no longer reads.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdpal--gfx1100"
 .amdgpu_pal_metadata
-amdpal.version: [2, 6]
+amdpal.version: [3, 0]
 amdpal.pipelines:
   - .compute_registers: {.tgid_x_en: true}
 .end_amdgpu_pal_metadata
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let (Some(metadata), Some(pipeline)) = (&context.module.pal, context.pal()) else { return };
    if metadata.unknown_major().is_some() {
        return;
    }
    let version = pipeline.version;
    let stated = metadata.document.entry(VERSION).map(|entry| entry.value.span);
    let mut report = |severity, span, message: String, help: &str| {
        let finding = findings.add_as(severity, span, message).help(help);
        match stated {
            Some(stated) => _ = finding.label(stated, "the version"),
            None if version != PalVersion::Legacy => {
                _ = finding.help(format_args!("there is no `{VERSION}`, so the version is {version}"))
            }
            None => {}
        }
    };
    match version {
        PalVersion::Legacy => {
            let message = "PAL no longer reads legacy metadata".to_owned();
            report(Severity::Note, metadata.document.span, message, "`--pal-version 2.x` or `3.x` converts it")
        }
        PalVersion::V2(_) => {
            let fields: Vec<_> = pipeline.stated().filter(|(field, _)| field.is_only_in_3x()).collect();
            for group in fields.chunk_by(|(left, _), (right, _)| left.register == right.register) {
                let (field, node) = group[0];
                let more = if group.len() > 1 {
                    format!(", nor {} more of this register's keys", group.len() - 1)
                } else {
                    String::new()
                };
                let register = register_name(field.register).unwrap_or_default();
                let message = format!("version {version} holds {register} whole, and has no `{}`{more}", field.name());
                report(
                    Severity::Warning,
                    node.span,
                    message,
                    "state version 3, or let `--pal-version 2.x` move the fields into registers",
                )
            }
        }
        PalVersion::V3(_) => {
            for (&number, &(_, span)) in &pipeline.registers {
                let mut keyed = pipeline.layout.of_register(number).iter().filter(|field| field.has_key());
                let lacks_key = keyed.any(|field| {
                    pipeline.bits(field).is_some_and(|(bits, _)| bits != 0) && pipeline.at(&field.path).is_none()
                });
                let register = register_key(number);
                if lacks_key || pipeline.keys_can_hold(number) {
                    let message = format!("version {version} holds the fields of {register} in keys");
                    report(
                        Severity::Warning,
                        span,
                        message,
                        "state version 2, or let `--pal-version 3.x` turn the registers into keys",
                    )
                } else {
                    report(
                        Severity::Note,
                        span,
                        format!("{register} has bits that version {version} has no key for"),
                        "PAL may ignore them",
                    )
                }
            }
        }
    }
}
