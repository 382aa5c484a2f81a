use rustc_hash::FxHashMap;

use crate::diagnostic::{Severity, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::spec::metadata::Key;

pub static RULE: Rule = Rule {
    name: "printf-format",
    level: Severity::Warning,
    doc: "An item of `amdhsa.printf` is malformed, or has the id of another.

An item is `ID:N:SIZE…:FORMAT`, with `N` sizes. OpenCL's runtime joins the items of one id, so both calls print garbage.
That happens when blocks or files that each count from 1 are merged. HIP's own items, which all start with `0:0:`, are
left alone.",
    example: r#"
-amdhsa.printf: ["1:1:4:x=%d", "1:1:4:y=%d"]
+amdhsa.printf: ["1:1:4:x=%d", "2:1:4:y=%d"]
 $ amdhsa check k.s --mcpu gfx1100"#,
    check,
};

/// HIP tells its formats apart by a hash that follows.
const HIP_PREFIX: &str = "0:0:";

fn check(context: &Context, findings: &mut Findings) {
    let mut seen = FxHashMap::default();
    for item in context.module.metadata.iter().flat_map(|document| document.list(Key::Printf)) {
        let Some(text) = item.as_str().filter(|text| !text.starts_with(HIP_PREFIX)) else { continue };
        let Some(id) = id_of(text) else {
            findings
                .add(item.span, format_args!("{} is no `printf` entry", quoted(text)))
                .help("write the id, the number of arguments, the size of each and the format, as in `1:2:4:8:%d %g`");
            continue;
        };
        if let Some(first) = seen.insert(id, item.span) {
            findings
                .add(item.span, format_args!("two `printf` formats have the id {id}"))
                .label(first, "the other one")
                .help("give one of them another id, here and in the code that prints it");
        }
    }
}

/// `None` unless all the numbers and a format are there.
fn id_of(item: &str) -> Option<u32> {
    let mut fields = item.split(':');
    let mut number = || fields.next()?.parse::<u32>().ok();
    let (id, count) = (number()?, number()?);
    (0..count).try_for_each(|_| number().map(drop))?;
    fields.next().map(|_| id)
}
