use crate::code::Code;
use crate::diagnostic::{Severity, quoted};
use crate::isa::File;
use crate::lint::{Context, Findings, Rule};
use crate::metadata::Node;
use crate::pal::Pipeline;
use crate::source::Span;
use crate::spec::pal::*;
use crate::spec::processor::{Features, MAX_WORKGROUP_SIZE};

pub static RULE: Rule = Rule {
    name: "pal-allocation",
    level: Severity::Error,
    doc: "A PAL shader gets fewer registers than it needs, or asks for more registers, LDS or work-items than the processor has.

Before 3.x, RSRC1 allocates registers in blocks and the counts only inform. Under 3.x the counts decide, unless RSRC1 is
written too, up to gfx11. It is an error if the code or a count goes beyond the allocation. It is a warning if the code
goes only beyond the count, if RSRC1 has more blocks than the count needs, or if a 3.x LDS size is no multiple of its
granule, which PAL may round down.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdpal--gfx1100"
 _amdgpu_cs_main:
   v_mov_b32 v8, 0
   s_endpgm
 .amdgpu_pal_metadata
 amdpal.version: [3, 0]
 amdpal.pipelines:
-  - .hardware_stages: {.cs: {.vgpr_count: 8}}
+  - .hardware_stages: {.cs: {.vgpr_count: 9}}
 .end_amdgpu_pal_metadata
 $ amdhsa check k.s"#,
    check,
};

const FILES: [(&str, File, &str); 2] = [(VGPR_COUNT, File::Vgpr, "VGPRs"), (SGPR_COUNT, File::Sgpr, "SGPRs")];

fn check(context: &Context, findings: &mut Findings) {
    let Some(pipeline) = context.pal() else { return };
    let functions = context.pal_functions(&pipeline);
    let code_of = |name: &str| Some(Code::scan(&functions.get(name.as_bytes())?.walk(None)));
    for (stage, _) in pipeline.stages() {
        let (mut entry, _) = pipeline.entry_point(stage);
        if let Some((named, _)) = pipeline.entry_symbol(stage).filter(|_| !functions.contains_key(entry.as_bytes())) {
            entry = named.to_owned();
        }
        let code = code_of(&entry);
        for file @ (key, ..) in
            FILES.into_iter().filter(|&(key, ..)| key != VGPR_COUNT || !pipeline.has_dynamic_vgprs(stage))
        {
            let count = pipeline.key(stage, key).filter(|count| !exceeds_processor(&pipeline, key, count, findings));
            let allocation = allocation(&pipeline, stage, key, count);
            if let (Some(count), Some(allocation)) = (count, &allocation) {
                against_count(allocation, key, count, findings);
            }
            if let Some(code) = &code {
                against_code(context, &entry, code, file, count, allocation.as_ref(), findings);
            }
        }
        pipeline.effective(stage, LDS_SIZE).inspect(|size| _ = exceeds_processor(&pipeline, LDS_SIZE, size, findings));
    }
    for function in pipeline.functions() {
        let key = |key| function.value.entry(key).map(|entry| &entry.value);
        for name in [VGPR_COUNT, SGPR_COUNT, LDS_SIZE] {
            key(name).inspect(|size| _ = exceeds_processor(&pipeline, name, size, findings));
        }
        if let Some((name, code)) = function.key.as_str().and_then(|name| Some((name, code_of(name)?))) {
            FILES.into_iter().for_each(|file| against_code(context, name, &code, file, key(file.0), None, findings));
        }
    }
    if let Some((size, span)) = pipeline.workgroup_size().filter(|&(size, _)| size > MAX_WORKGROUP_SIZE.into()) {
        findings.add(span, format_args!("the work-group has {size} work-items, but the most is {MAX_WORKGROUP_SIZE}"));
    }
    for (field, size) in pipeline.stated().filter(|_| pipeline.version.has_fields()) {
        if let (Unit::Blocks(granule), Some(number)) =
            (field.unit, size.as_number().filter(|&number| number <= u32::MAX.into()))
            && !number.is_multiple_of(granule.into())
        {
            findings
                .add_as(
                    Severity::Warning,
                    size.span,
                    format_args!(
                        "`{}` is stored in blocks of {granule}, and PAL may round {number} down",
                        field.name()
                    ),
                )
                .fix(|| context.set_value(size, number.next_multiple_of(granule.into())));
        }
    }
}

/// The registers that a wave gets.
struct Allocation {
    size: u64,
    granule: u64,
    /// What the same bits give in wave32, where nothing states the wave size but the code may be built for it.
    size_in_doubt: u64,
    /// The register or count that decides it.
    origin: Node,
    is_register: bool,
}

fn allocation(pipeline: &Pipeline, stage: PalStage, key: &str, count: Option<&Node>) -> Option<Allocation> {
    let field = pipeline.layout.at(&stage.path(key))?;
    let granule = pipeline.codec(field).granule(field).into();
    let stored = pipeline.decoded(field).filter(|_| !pipeline.keys_win() || count.is_none());
    let is_register = stored.is_some();
    let origin = stored.or(count.cloned().filter(|_| pipeline.version.has_fields()))?;
    let size = origin.as_number()?.max(1).next_multiple_of(granule);
    let may_be_wave32 = pipeline.target.has(Features::WAVE32) && !pipeline.target.wave64 && !pipeline.is_wave32(stage);
    let is_in_doubt = key == VGPR_COUNT && is_register && may_be_wave32 && !pipeline.states_wave_size(stage);
    Some(Allocation { size, granule, size_in_doubt: size << u32::from(is_in_doubt), origin, is_register })
}

impl Allocation {
    fn report(&self, needed: u64, at: Span, message: String, findings: &mut Findings) {
        let severity = if needed > self.size_in_doubt { Severity::Error } else { Severity::Warning };
        let finding = findings
            .add_as(severity, at, message)
            .label(self.origin.span, format_args!("this allocates {}, in blocks of {}", self.size, self.granule));
        if severity == Severity::Warning {
            finding.help("it would be enough in wave32, but neither a register nor `.wavefront_size` selects that");
        }
    }
}

fn exceeds_processor(pipeline: &Pipeline, key: &str, node: &Node, findings: &mut Findings) -> bool {
    let processor = pipeline.target.processor;
    let most = match key {
        VGPR_COUNT => processor.family.vgprs,
        SGPR_COUNT => processor.family.sgprs + processor.reserved_sgprs(true, true, true),
        _ => processor.family.lds,
    };
    let exceeds = node.as_number().is_some_and(|number| number > most.into());
    if exceeds {
        findings.add(node.span, format_args!("`{key}` is {}, but {} has at most {most}", node.value, processor.name));
    }
    exceeds
}

fn against_count(allocation: &Allocation, key: &str, count: &Node, findings: &mut Findings) {
    let Some(number) = count.as_number().filter(|_| allocation.is_register) else { return };
    let message = format!("`{key}` is {number}, but RSRC1 allocates {}", allocation.size);
    if number > allocation.size {
        allocation.report(number, count.span, message, findings);
    } else if number.max(1) + allocation.granule <= allocation.size {
        findings
            .add_as(Severity::Warning, count.span, message)
            .label(allocation.origin.span, "RSRC1")
            .help("blocks that are not needed can cost occupancy");
    }
}

fn against_code(
    context: &Context,
    name: &str,
    code: &Code,
    (key, file, kind): (&str, File, &str),
    count: Option<&Node>,
    allocation: Option<&Allocation>,
    findings: &mut Findings,
) {
    let Some(highest) = code.highest(file) else { return };
    let (needed, uses) = (u64::from(highest.index) + 1, format!("{} uses {highest}", quoted(name)));
    if let Some(allocation) = allocation.filter(|allocation| needed > allocation.size) {
        allocation.report(
            needed,
            context.operand(code, highest),
            format!("{uses}, beyond the {} {kind} allocated", allocation.size),
            findings,
        );
    } else if let Some(count) = count.filter(|count| count.as_number().is_some_and(|number| number < needed)) {
        findings
            .add_as(
                Severity::Warning,
                context.operand(code, highest),
                format_args!("{uses}, but its `{key}` is {}", count.value),
            )
            .label(count.span, format_args!("this should be at least {needed}"));
    }
}
