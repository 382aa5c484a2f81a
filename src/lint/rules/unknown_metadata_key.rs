use super::assembler_text_in_metadata::is_assembler_text;
use crate::diagnostic::{Edit, Fix, Severity, nearest, quoted};
use crate::lint::{Context, Findings, Rule};
use crate::metadata::Node;
use crate::source::Span;
use crate::spec::metadata::Scope;

pub static RULE: Rule = Rule {
    name: "unknown-metadata-key",
    level: Severity::Warning,
    doc: "A metadata key is misspelt, lacks its colon, or stands in the wrong map.

LLVM copies unknown keys into the note and runtimes ignore them, so the value has no effect. An unknown key that is
like no known one is a note. Keys with a vendor's prefix, such as `custom.config`, are left alone.",
    example: "
-.reqd_work_group_size: [64, 1, 1]
+.reqd_workgroup_size: [64, 1, 1]
 $ amdhsa check k.s --mcpu gfx1100",
    check,
};

fn check(context: &Context, findings: &mut Findings) {
    // A map may have any number of unknown keys, so what it lacks is worked out once.
    let mut lacking = (Span::default(), Vec::new());
    context.each_entry(|place, entry| {
        let Some(name) =
            entry.key.as_str().filter(|name| entry.key_in(place.scope).is_none() && !is_assembler_text(name))
        else {
            return;
        };
        let (span, word) = (entry.key.span, quoted(name));
        let home = Scope::ALL.into_iter().find(|scope| scope.key(name).is_some());
        if lacking.0 != place.map.span {
            lacking = (
                place.map.span,
                place
                    .scope
                    .keys()
                    .iter()
                    .filter(|&&key| place.map.get(key).is_none_or(Node::is_derived))
                    .map(|key| key.name())
                    .collect(),
            );
        }
        let (first_word, rest) = name.split_at(name.find([' ', '\t', ':', '=', '[']).unwrap_or(name.len()));
        if place.scope.key(first_word).is_some() {
            let value = rest.trim_start_matches([' ', '\t', ':', '=']);
            findings
                .add(span, format_args!("`{first_word}` has no `: ` after it, so LLVM stores {word} as a key"))
                .help("YAML needs a colon and a space between a key and its value")
                .fix(|| {
                    let is_alone = place.map.entry(first_word).is_none_or(|other| other.key.is_derived());
                    let is_whole = entry.value.span.start == entry.value.span.end
                        && !value.is_empty()
                        && context.sources.locate(span).text() == name.as_bytes();
                    let edits = vec![Edit { span, text: format!("{first_word}: {value}") }];
                    (is_alone && is_whole).then(|| Fix { title: "add the colon".to_owned(), safe: false, edits })
                });
        } else if let Some(home) = home {
            findings
                .add(span, format_args!("{word} belongs in {}, not in {}", home.noun(), place.scope.noun()))
                .help("check the indentation");
        } else if let Some(near) = nearest(name, lacking.1.iter().copied()) {
            findings
                .add(span, format_args!("unknown key {word}"))
                .help(format_args!("did you mean `{near}`?"))
                .fix(|| context.set_value(&entry.key, near));
        } else if name.split_once('.').is_none_or(|(vendor, _)| matches!(vendor, "" | "amdhsa")) {
            findings.add_as(Severity::Note, span, format_args!("no runtime reads the key {word}"));
        }
    });
}
