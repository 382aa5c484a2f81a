use crate::code::Function;
use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::{Directive, PREFETCH_GRANULE};

pub static RULE: Rule = Rule {
    name: "prefetch-past-code",
    level: Severity::Warning,
    doc: "`.amdhsa_inst_pref_size` reaches past the end of the kernel's section.

The hardware fetches that many blocks of 128 bytes before a wave starts. What lies after the section is up to the
linker and the loader, and an unmapped page there can fault.",
    example: "
-.amdhsa_inst_pref_size 32
+.amdhsa_inst_pref_size 0
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const PREFETCH: Directive = Directive::InstPrefSize;
    for (kernel, code) in context.with_code().filter(|(kernel, _)| kernel.settings.is_on(PREFETCH)) {
        let Function { section, start, .. } = code.function;
        let bytes = section.size() - start as u64;
        let (asked, enough) = (u64::from(kernel.settings.get(PREFETCH)), bytes.div_ceil(PREFETCH_GRANULE));
        if asked > enough && !context.has_gaps() && !section.has_unknown(start as u64..) {
            let (name, fetched) = (quoted(&kernel.name), asked * PREFETCH_GRANULE);
            findings
                .add(
                    kernel.span_of(PREFETCH),
                    format_args!("{name} prefetches {fetched} bytes of code, but there are only {bytes}"),
                )
                .label(context.start(kernel, code), "from here to the end of the section")
                .help(format_args!("{enough} covers all of it"))
                .fix(|| context.set(kernel, PREFETCH, enough as u32));
        }
    }
}
