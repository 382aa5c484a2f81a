//! The output formats, with a file name and a message that need escaping in each.

use snapbox::{Data, assert_data_eq};

use crate::TARGET;
use crate::common::{Run, Sandbox, testdata};

const NAME: &str = "a b,c:%#é.s";

fn check(sandbox: &Sandbox, format: &str) -> Run {
    let source = format!(
        "{TARGET}.macro warn text\n  .warning \"\\text\"\n.endm\n/* é */ warn \"100% [a](b) {{0}} \x1b[2J\"\n\
         .amdhsa_kernel k\n  .amdhsa_next_free_vgpr 8\n  .amdhsa_next_free_sgpr 8\n  .amdhsa_tg_split 0\n.end_amdhsa_kernel\n"
    );
    sandbox.write(NAME, source).amdhsa(&["check", NAME, "--format", format, "--allow=incomplete-metadata"]).exits(1)
}

#[test]
fn each_format_keeps_text_as_text() {
    for format in ["human", "short", "json", "sarif", "github"] {
        let run = check(&Sandbox::new(), format);
        assert!(!run.stdout.contains(&0x1b), "{format}");
        let expected = Data::read_from(testdata(&format!("formats/{format}.txt")).as_ref(), None).raw();
        assert_data_eq!(run.text().replace(env!("CARGO_PKG_VERSION"), "VERSION"), expected);
    }
}

#[test]
fn a_clean_run_gives_an_empty_array() {
    assert_eq!(
        Sandbox::new()
            .amdhsa(&["check", &testdata("lint/wgp-mode-as-boolean-repaired.s"), "--format=json"])
            .succeeds()
            .text(),
        "[]\n"
    );
}

#[test]
#[ignore = "needs check-jsonschema, and the SARIF 2.1.0 schema at $SARIF_SCHEMA"]
fn sarif_follows_its_schema() {
    let (sandbox, schema) = (Sandbox::new(), std::env::var("SARIF_SCHEMA").expect("SARIF_SCHEMA is not set"));
    let all = sandbox
        .amdhsa(&["check", "--format=sarif", &testdata("lint"), &testdata("rules"), &testdata("fixes")])
        .exits(1);
    let none = sandbox.amdhsa(&["check", "--format=sarif"]).exits(2);
    sandbox
        .write("odd.json", check(&sandbox, "sarif").stdout)
        .write("all.json", all.stdout)
        .write("none.json", none.stdout);
    sandbox
        .run(
            "check-jsonschema",
            &["--regex-variant=nonunicode", "--schemafile", &schema, "odd.json", "all.json", "none.json"],
        )
        .succeeds();
}

#[test]
fn each_format_says_when_findings_were_capped() {
    let sandbox = Sandbox::new();
    let kernels: String =
        (0..520).map(|index| crate::block("70000").replace(" k\n", &format!(" k{index}\n"))).collect();
    sandbox.write("k.s", kernels + TARGET);
    for format in ["human", "short", "json", "sarif", "github"] {
        let run = sandbox.amdhsa(&["check", "--format", format]).exits(1);
        assert_eq!(run.text().matches("20 more findings of this rule are left out").count(), 1, "{format}");
    }
}
