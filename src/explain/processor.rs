//! What is said of a processor.

use super::with_facts;
use crate::diagnostic::list;
use crate::spec::directive::Directive;
use crate::spec::processor::{Features, Processor};
use crate::spec::target::Target;

pub fn markdown(processor: &'static Processor) -> String {
    let ([major, minor, stepping], family) = (processor.version, &processor.family);
    let kind = if processor.has(Features::GENERIC) {
        "A generic processor, which needs code object version 6"
    } else {
        "A processor"
    };
    let some = |names: Vec<String>| (!names.is_empty()).then(|| list(names, "and"));
    let directives = |present| {
        let varying =
            Directive::ALL.iter().filter(|directive| !Processor::all().iter().all(|other| directive.exists_on(other)));
        some(
            varying
                .filter(|directive| directive.exists_on(processor) == present)
                .map(|directive| format!("`{directive}`"))
                .collect(),
        )
    };
    let for_wave32 = if processor.has(Features::WAVE32 | Features::WAVE64) {
        " (wave32; halve the last two for wave64)"
    } else {
        ""
    };
    let vgprs = format!(
        "{} per wave{}, of {} per SIMD, allocated in blocks of {}{for_wave32}",
        family.vgprs,
        agprs(processor),
        family.vgpr_file,
        family.vgpr_allocation_granule
    );
    with_facts(
        &format!(
            "{kind}. Its version is {major}.{minor}.{stepping}, and its ELF machine number {:#04x}.",
            processor.mach
        ),
        [
            ("Target", Some(format!("`{}`", Target::new(processor)))),
            ("Old names", some(processor.aliases.iter().map(|alias| alias.to_string()).collect())),
            (
                "Target id settings",
                some(having(processor, [(Features::SRAMECC, "`sramecc`"), (Features::XNACK, "`xnack`")])),
            ),
            ("Wave sizes", Some(wave_sizes(processor))),
            ("VGPRs", Some(vgprs)),
            ("SGPRs", Some(format!("{}, of which {} can be user SGPRs", family.sgprs, family.user_sgprs))),
            ("LDS", Some(format!("{} bytes per work-group, in blocks of {}", family.lds, family.lds_block))),
            ("Scratch", Some(format!("{} bytes per wave", family.scratch_per_wave))),
            ("Waves per SIMD", Some(family.waves_per_simd.to_string())),
            ("Has", directives(true)),
            ("Lacks", directives(false)),
        ],
    )
}

fn having(processor: &Processor, features: [(Features, &str); 2]) -> Vec<String> {
    features.iter().filter(|(feature, _)| processor.has(*feature)).map(|(_, name)| name.to_string()).collect()
}

pub fn wave_sizes(processor: &Processor) -> String {
    list(having(processor, [(Features::WAVE32, "32"), (Features::WAVE64, "64")]), "and")
}

pub fn agprs(processor: &Processor) -> &'static str {
    match (processor.has(Features::AGPRS), processor.has(Features::UNIFIED_AGPRS)) {
        (_, true) => " with the AGPRs",
        (true, _) => " and as many AGPRs",
        _ => "",
    }
}
