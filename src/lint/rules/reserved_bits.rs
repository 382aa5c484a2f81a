use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::directive::Directive;
use crate::spec::field::Bits;
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "reserved-bits",
    level: Severity::Warning,
    doc: "A descriptor in a binary, or written as data, has bits set that no directive of its processor can set.

Such bits are reserved, or are the firmware's to fill in, and must be 0. The descriptor may have been written for
another processor, or edited by hand. Older assemblers store an SGPR count on gfx10 and later, where the field is
reserved. That ships widely, and is a note.",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    let sgpr_field = Directive::NextFreeSgpr.field(context.processor()).filter(|_| context.has(Features::FIXED_SGPRS));
    for kernel in context.kernels().filter(|kernel| kernel.block().is_none()) {
        for bits in kernel.descriptor.iter().flat_map(|descriptor| descriptor.stray_bits(context.module.target)) {
            let (name, span) = (quoted(&kernel.name), kernel.span_of_bytes(bits.bytes.clone()));
            let mask = match sgpr_field.filter(|field| bits.word == Some(field.word) && field.extract(bits.mask) != 0) {
                Some(field) => {
                    let message = format_args!(
                        "{name} stores an SGPR count in {field}, which {} reserves",
                        context.processor().name
                    );
                    findings.add_as(Severity::Note, span, message);
                    field.insert(bits.mask, 0)
                }
                None => bits.mask,
            };
            if mask != 0 {
                findings.add(span, format_args!("{name} has reserved bits set: {}", Bits { mask, ..bits }));
            }
        }
    }
}
