use crate::diagnostic::{Severity, list, nearest, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::metadata::Node;
use crate::pal::{self, Pipeline, Remark};
use crate::spec::pal::{COMPUTE, GENERATIONAL_KEYS, GRAPHICS, Kind, PIPELINE, PalStage, ROOT, STAGES, Unit, WAVE_SIZE};
use crate::spec::processor::Features;

pub static RULE: Rule = Rule {
    name: "pal-schema",
    level: Severity::Error,
    doc: "A key of PAL metadata has a value of the wrong type, or one that its field cannot hold.

llvm-mc checks none of this, and replaces a wrong value on the way to `.registers` by an empty one. Unknown keys are
kept and pass, but one that is almost a known key, or belongs in another map, is a warning. So is a major version
other than 2 and 3, and a compute setting that is on where the processor has no bit for it.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdpal--gfx1100"
 .amdgpu_pal_metadata
 amdpal.version: [3, 0]
 amdpal.pipelines:
   - .compute_registers:
-      .tidig_comp_cnt: 4
+      .tidig_comp_cnt: 2
 .end_amdgpu_pal_metadata
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    for remark in context.pal_remarks() {
        if let Remark::Reshaped { span, message } = remark {
            findings.add(*span, message).help("llvm-mc drops it without a word");
        }
    }
    let (Some(metadata), Some(pipeline)) = (&context.module.pal, context.pal()) else { return };
    pal::visit(&metadata.document, &ROOT, &metadata.document, &mut |node, kind, key| {
        let is_register = key.as_str().is_none() && !std::ptr::eq(key, node);
        if let Some(problem) = pal::mismatch(node, kind).filter(|_| !is_register) {
            let span = if node.span.range().is_empty() { key.span } else { node.span };
            let name = key.as_str().map_or("PAL metadata".to_owned(), |name| quoted(name).to_string());
            let near = if let Kind::Choice(choices) = kind {
                node.as_str().and_then(|text| nearest(text, choices.iter().copied()))
            } else {
                None
            };
            findings.add(span, format_args!("{name} {problem}")).suggest(near);
        }
        unknown_keys(node, kind, key, findings);
    });
    ranges(&pipeline, findings);
    absent_bits(&pipeline, findings);
    if let Some(major) = metadata.unknown_major() {
        findings.add_as(
            Severity::Warning,
            major.span,
            format_args!("PAL reads major versions 2 and 3, not {}", major.value),
        );
    }
}

fn unknown_keys(map: &Node, kind: &Kind, name: &Node, findings: &mut Findings) {
    const MOST_COMPARED: usize = 1000;
    if kind.keys().is_empty() {
        return;
    }
    let lacking: Vec<&str> =
        kind.keys().iter().map(|known| &*known.name).filter(|known| map.entry(known).is_none()).collect();
    let written = map.entries().iter().filter_map(|entry| Some((entry.key.as_str()?, entry.key.span)));
    for (key, span) in written.filter(|(key, _)| kind.key(key).is_none()).take(MOST_COMPARED) {
        let (home, near) = (home_of(key), nearest(key, lacking.iter().copied()));
        let message = match (home, near) {
            _ if name.as_str() == Some(STAGES) => format!("{} is no hardware stage", quoted(key)),
            (Some(home), _) => format!("{} belongs in {home}, and PAL ignores it here", quoted(key)),
            (None, Some(_)) => format!("PAL ignores the unknown key {}", quoted(key)),
            (None, None) => continue,
        };
        findings.add_as(Severity::Warning, span, message).suggest(near.filter(|_| home.is_none()));
    }
}

/// The map that has a key of this name.
fn home_of(key: &str) -> Option<&'static str> {
    let stage = PalStage::Cs.path("");
    let homes = [
        ("", "the pipeline"),
        (&stage, "a stage"),
        (COMPUTE, "`.compute_registers`"),
        (GRAPHICS, "`.graphics_registers`"),
    ];
    homes
        .into_iter()
        .find(|(path, _)| PIPELINE.at(path).is_some_and(|map| map.key(key).is_some()))
        .map(|(_, home)| home)
}

/// Graphics stages are left out, since llc gives each of them these keys whether it has the bits or not.
fn absent_bits(pipeline: &Pipeline, findings: &mut Findings) {
    let paths = GENERATIONAL_KEYS
        .into_iter()
        .flat_map(|key| [PalStage::Cs.path(key), format!("{COMPUTE}{key}")].map(|path| (key, path)));
    for (key, path) in paths.filter(|(_, path)| PIPELINE.at(path).is_some() && pipeline.layout.at(path).is_none()) {
        if let Some(node) = pipeline.at(&path).filter(|node| node.as_number() > Some(0)) {
            let message =
                format_args!("`{key}` has no effect on {}, which has no bit for it", pipeline.target.processor.name);
            findings.add_as(Severity::Warning, node.span, message);
        }
    }
}

/// Register counts have their own rule.
fn ranges(pipeline: &Pipeline, findings: &mut Findings) {
    let is_typed = |path: &str, node| PIPELINE.at(path).is_some_and(|kind| pal::mismatch(node, kind).is_none());
    for (field, node) in
        pipeline.stated().filter(|(field, _)| !field.is_count() && !matches!(field.unit, Unit::WaveSize | Unit::Unused))
    {
        if is_typed(&field.path, node) && pipeline.codec(field).encode(field, node).is_none() {
            findings.add(node.span, pal::out_of_range(pipeline, field, node));
        }
    }
    let sizes = [(32, Features::WAVE32), (64, Features::WAVE64)]
        .into_iter()
        .filter(|&(_, feature)| pipeline.target.has(feature));
    let sizes: Vec<u64> = sizes.map(|(lanes, _)| lanes).collect();
    for stage in PalStage::ALL {
        let size = pipeline.key(stage, WAVE_SIZE).filter(|&node| is_typed(&stage.path(WAVE_SIZE), node));
        if let Some(size) = size.filter(|size| size.as_number().is_some_and(|lanes| !sizes.contains(&lanes))) {
            let (sizes, processor) = (list(&sizes, "or"), pipeline.target.processor.name);
            findings.add(size.span, format_args!("`{WAVE_SIZE}` must be {sizes} on {processor}, not {}", size.value));
        }
    }
}
