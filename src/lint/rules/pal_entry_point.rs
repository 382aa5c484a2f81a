use crate::diagnostic::{Severity, nearest, quoted};
use crate::image::Location;
use crate::lint::{Context, Findings, Rule};
use crate::spec::pal::{ENTRY_SYMBOL, PalStage};
use crate::spec::target::Os;

pub static RULE: Rule = Rule {
    name: "pal-entry-point",
    level: Severity::Warning,
    doc: "A PAL stage or function has no symbol to start at.

From version 3.6 a stage starts at its `.entry_point_symbol`. Before, or without that key, it starts at `_amdgpu_cs_main`
and its like, whatever `.entry_point` says. The symbol may come from another object that is linked in. A source with no
code is not checked. In compiler output, whose functions a driver renames, a symbol that PAL ignores is a note.",
    example: r#"
 .amdgcn_target "amdgcn-amd-amdpal--gfx1100"
-main:
+_amdgpu_cs_main:
   s_endpgm
 .amdgpu_pal_metadata
 amdpal.version: [3, 0]
 amdpal.pipelines:
   - .hardware_stages: {.cs: {.vgpr_count: 8}}
 .end_amdgpu_pal_metadata
 $ amdhsa check k.s"#,
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    const MOST_SUGGESTIONS: usize = 20;
    let Some(pipeline) = context.pal().filter(|_| context.module.target.os == Os::Pal && !context.has_gaps()) else {
        return;
    };
    let in_source = context.module.text().filter(|text| text.outline.has_code).map(|text| {
        let defined = text.image.symbols.iter().filter(|symbol| symbol.location != Location::Undefined);
        defined.filter_map(|symbol| str::from_utf8(&symbol.name).ok()).collect()
    });
    let in_object = context.module.pal_note().and_then(|note| note.symbols.as_ref());
    let defined: Option<rustc_hash::FxHashSet<&str>> =
        in_source.or(in_object.map(|names| names.iter().map(String::as_str).collect()));
    let Some(defined) = defined.filter(|names| !names.is_empty() || context.module.text().is_some()) else { return };
    let functions = pipeline.functions();
    // A symbol that the metadata names elsewhere, such as another stage's entry, is no misspelling.
    let mut unclaimed = defined.clone();
    PalStage::ALL.into_iter().for_each(|stage| _ = unclaimed.remove(&*pipeline.entry_point(stage).0));
    functions.iter().filter_map(|entry| entry.key.as_str()).for_each(|name| _ = unclaimed.remove(name));
    let near = |name: &str| nearest(name, unclaimed.iter().copied());
    for (stage, span) in pipeline.stages() {
        match pipeline.entry_point(stage) {
            (name, _) if defined.contains(&*name) => {}
            (name, Some(span)) => {
                let near = near(&name);
                findings
                    .add(span, format_args!("`{stage}` starts at {}, which is not defined", quoted(&name)))
                    .suggest(near);
            }
            // A library of functions has the compute stage's registers, but no entry.
            (_, None) if stage == PalStage::Cs && !functions.is_empty() => {}
            (name, None) if let Some((ignored, span)) = pipeline.entry_symbol(stage) => {
                let is_renamed_later = context.is_compiled() && defined.contains(ignored);
                let severity = if is_renamed_later { Severity::Note } else { Severity::Warning };
                let message = format_args!("`{stage}` starts at `{name}`, which is not defined");
                findings.add_as(severity, span, message).help(format_args!(
                    "PAL follows `{ENTRY_SYMBOL}` only from version 3.6; state that, or give the code the standard label"
                ));
            }
            (name, None) => {
                let finding = findings.add(span, format_args!("`{stage}` starts at `{name}`, which is not defined"));
                finding.help(format_args!(
                    "give its code that label, or from version 3.6 name another in `{ENTRY_SYMBOL}`"
                ));
            }
        }
    }
    let names = functions.iter().filter_map(|entry| Some((entry.key.as_str()?, entry.key.span)));
    for (index, (name, span)) in names.filter(|(name, _)| !defined.contains(name)).enumerate() {
        let near = (index < MOST_SUGGESTIONS).then(|| near(name)).flatten();
        findings.add(span, format_args!("the function {} is not defined", quoted(name))).suggest(near);
    }
}
