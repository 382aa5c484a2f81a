//! Files that need the C preprocessor, and files that came out of it.

use serde_json::json;

use crate::common::Sandbox;
use crate::{kernel, metadata_block, target_line};

/// The rule, file, line and column of each finding.
fn findings(sandbox: &Sandbox, file: &str) -> Vec<serde_json::Value> {
    let found = sandbox.amdhsa(&["check", file, "--format=json", "--allow=incomplete-metadata"]).json();
    found.as_array().unwrap().iter().map(|it| json!([it["rule"], it["file"], it["line"], it["column"]])).collect()
}

#[test]
fn a_file_for_the_preprocessor_gets_one_error_and_no_fix() {
    let bodies = [
        (kernel("k", "#ifdef CDNA\n.amdhsa_accum_offset 4\n#endif"), 5),
        (".if 0\n#define TILE 4\n.endif\n".to_owned(), 3),
        (".macro unused\n#include \"tile.h\"\n.endm\n".to_owned(), 3),
        (metadata_block("#if A\nname: a\n#else\nname: b\n#endif"), 3),
    ];
    for (body, line) in bodies {
        for name in ["k.S", "k.s"] {
            let (sandbox, source) = (Sandbox::new(), target_line("gfx1100") + &body);
            sandbox.write(name, &source).amdhsa(&["assemble", name]).exits(1).says("clang -E");
            assert_eq!(findings(&sandbox, name), [json!(["preprocessor-line", name, line, 1])]);
            sandbox.amdhsa(&["check", name, "--fix", "--unsafe-fixes"]).exits(1);
            assert_eq!(sandbox.text(name), source);
        }
    }
}

#[test]
fn prose_is_a_comment_unless_the_name_asks_for_the_preprocessor() {
    let source = target_line("gfx1100") + "# define the tile\n#if in doubt, ask\n/*\n#define OLD 1\n*/\n";
    let sandbox = Sandbox::new();
    sandbox.write("k.s", &source).amdhsa(&["assemble", "k.s"]).succeeds();
    sandbox.write("k.S", &source).amdhsa(&["assemble", "k.S"]).exits(1).says("and so are 1 more");
    sandbox.amdhsa(&["assemble", "k.S", "--allow=preprocessor-line"]).succeeds();
}

#[test]
fn findings_in_the_preprocessors_output_are_at_the_users_lines() {
    let output = format!(
        "# 1 \"<built-in>\" 1\n# 1 \"k.S\" 2\n{}# 1 \"./a.h\" 1\n.long 1 1\n# 4 \"k.S\" 2\n\n.p2aling 8\n",
        target_line("gfx1100")
    );
    let sandbox = Sandbox::new();
    sandbox.write("k.s", &output);
    assert_eq!(
        findings(&sandbox, "k.s"),
        [json!(["syntax", "./a.h", 1, 9]), json!(["unknown-directive", "k.S", 5, 1])]
    );

    let original = target_line("gfx1100") + "\n#include \"a.h\"\n#define N 8\n   /* entry */ .p2aling N\n";
    sandbox.write("k.S", &original);
    assert_eq!(findings(&sandbox, "k.s")[1], json!(["unknown-directive", "k.S", 5, 16]));
    sandbox.amdhsa(&["assemble", "k.s"]).exits(1).says("/* entry */ .p2aling N");
    sandbox.amdhsa(&["check", "k.s", "--fix", "--unsafe-fixes"]).exits(1);
    assert_eq!((sandbox.text("k.s"), sandbox.text("k.S")), (output, original));
}
