//! The reference pages under `docs/`, and the test that keeps them current.

use std::fmt::Write;

use super::{Topic, directive, pal, processor, rule_markdown};
use crate::diagnostic::Fault;
use crate::lint::{Group, RULES};
use crate::spec::directive::{Deadline, Directive};
use crate::spec::metadata::{Demand, Scope};
use crate::spec::processor::Processor;

const GENERATED: &str = "<!-- Generated from the tables in src/. Run `SNAPSHOTS=overwrite cargo test` to renew it. -->";

fn table<const N: usize>(head: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows: String = rows.map(|row| row.join(" | ")).fold(String::new(), |rows, row| rows + "| " + &row + " |\n");
    format!("| {} |\n{}|\n{rows}", head.join(" | "), "|---".repeat(N))
}

fn rules() -> String {
    let mut page = format!(
        "{GENERATED}\n\n# Rules\n\n`amdhsa explain NAME` prints the same text. A level is that of a rule's worst findings.\n[Checking](check.md) says how to change it. Each rule has [an example](#examples) that you can run.\n"
    );
    for group in Group::ALL {
        let rows = group
            .rules()
            .iter()
            .map(|rule| [format!("[{0}](#{0})", rule.name), rule.level.name().to_owned(), rule.summary().to_owned()]);
        _ = write!(page, "\n{}", table([group.title(), "Level", "Finds"], rows));
    }
    let faults = Fault::ALL.iter().map(|fault| [format!("`{}`", fault.name()), fault.doc().to_owned()]);
    _ = write!(
        page,
        "\nHard errors have names too, but no option allows them, except `--allow unknown-instruction`.\n\n{}",
        table(["Hard error", "Meaning"], faults)
    );
    _ = write!(page, "\n## Examples\n\n{}\n", Topic::Examples.markdown(None));
    for rule in RULES {
        _ = write!(page, "\n## {}\n\n{}\n", rule.name, rule_markdown(rule));
    }
    page
}

fn directives() -> String {
    let rows = Directive::ALL.iter().map(|&name| {
        let mark = if name.row().deadline == Deadline::Block { "\\*" } else { "" };
        let field = directive::field(name, None).unwrap_or_default();
        [
            format!("`{name}`{mark}"),
            name.doc().to_owned(),
            directive::values(name),
            directive::default(name),
            field,
            directive::processors(name),
        ]
    });
    format!(
        "{GENERATED}\n\n# Directives\n\nThese stand between `.amdhsa_kernel NAME` and `.end_amdhsa_kernel`, each at most once. A value may use symbols that\n\
         are defined further down, except where the name has a \\*. The ranges are those that assemble; [rules](rules.md) check\n\
         the hardware's limits. A generic processor has the directives of its family.\n\n{}",
        table(["Directive", "Meaning", "Values", "Default", "Field", "Processors"], rows)
    )
}

fn metadata_keys() -> String {
    let mut page = format!(
        "{GENERATED}\n\n# Metadata keys\n\nllvm-mc requires the keys in bold. [Metadata](metadata.md) says which ones `amdhsa assemble` derives.\n"
    );
    for scope in Scope::ALL {
        let rows = scope.keys().iter().map(|key| key.row()).map(|row| {
            let bold = if row.demand == Demand::Required { "**" } else { "" };
            [format!("{bold}`{}`{bold}", row.name), row.doc.to_owned(), row.value.to_string(), row.since.to_string()]
        });
        _ = write!(page, "\n## In {}\n\n{}", scope.noun(), table(["Key", "Meaning", "Value", "From version"], rows));
    }
    page
}

fn pal_keys() -> String {
    let mut page = format!(
        "{GENERATED}\n\n# PAL metadata keys\n\nThese are checked and described. Any other key is kept as it is. [PAL](pal.md) says how the forms relate, and\n\
         `amdhsa explain KEY --mcpu NAME` gives a key's bits.\n"
    );
    for group in pal::keys().chunk_by(|left, right| left.0 == right.0) {
        let rows = group.iter().map(|(_, key)| [format!("`{}`", key.name), key.doc.clone(), key.kind.to_string()]);
        _ = write!(page, "\n## In {}\n\n{}", pal::owner_noun(group[0].0), table(["Key", "Meaning", "Value"], rows));
    }
    page
}

fn processors() -> String {
    let rows = Processor::all().iter().map(|processor| {
        let family = &processor.family;
        [
            processor.name.to_owned(),
            processor::wave_sizes(processor),
            format!("{}{}", family.vgprs, processor::agprs(processor)),
            family.sgprs.to_string(),
            family.user_sgprs.to_string(),
            (family.lds >> 10).to_string(),
            family.waves_per_simd.to_string(),
            processor.aliases.join(", "),
        ]
    });
    let head = ["Processor", "Wave sizes", "VGPRs", "SGPRs", "User SGPRs", "LDS in KiB", "Waves per SIMD", "Old names"];
    format!(
        "{GENERATED}\n\n# Processors\n\nThe limits hold for one wave or one work-group. `amdhsa explain NAME` has more on each processor.\n\n{}",
        table(head, rows)
    )
}

#[test]
fn reference_pages_are_current() {
    for (name, page) in [
        ("rules", rules()),
        ("directives", directives()),
        ("metadata-keys", metadata_keys()),
        ("pal-keys", pal_keys()),
        ("processors", processors()),
    ] {
        let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/{name}.md"));
        snapbox::assert_data_eq!(page, snapbox::Data::read_from(&path, None).raw());
    }
}
