use crate::diagnostic::{Severity, quoted};
use crate::image::Address;
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::{Directive, PREFETCH_GRANULE};

pub static RULE: Rule = Rule {
    name: "prefetch-past-code",
    level: Severity::Warning,
    doc: "`.amdhsa_inst_pref_size` reaches past the end of the kernel's section.

The hardware fetches that many blocks of 128 bytes before a wave starts. What lies after the section is up to the
linker and the loader, and an unmapped page there can fault. The rule is silent where the code's size is not known.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const PREFETCH: Directive = Directive::InstPrefSize;
    for (kernel, code) in context.with_code().filter(|(kernel, _)| kernel.settings.is_on(PREFETCH)) {
        let Some(bytes) = bytes_to_section_end(context, code.place) else { continue };
        let (asked, enough) = (u64::from(kernel.settings.get(PREFETCH)), bytes.div_ceil(PREFETCH_GRANULE));
        if asked > enough {
            let (name, fetched) = (quoted(&kernel.name), asked * PREFETCH_GRANULE);
            findings
                .add(
                    kernel.span_of(PREFETCH),
                    format_args!("{name} prefetches {fetched} bytes of code, but there are only {bytes}"),
                )
                .label(code.span, "from here to the end of the section")
                .help(format_args!("{enough} covers all of it"))
                .fix(|| context.set(kernel, PREFETCH, enough as u32));
        }
    }
}

fn bytes_to_section_end(context: &Context, place: Address) -> Option<u64> {
    let section =
        context.section(place).filter(|section| !context.has_gaps() && !section.has_unknown(place.offset..))?;
    Some(section.size() - place.offset)
}
