//! What `amdhsa.toml` and the options give a source must reach `--emit asm` and the depfile.

use crate::common::reference::Assembled;
use crate::common::{Sandbox, testdata};
use crate::kernel;

/// A project with its settings in `amdhsa.toml`, completed to `out/k.out.s`, and the bytes that it stands for.
fn completed(settings: &str, source: impl AsRef<[u8]>) -> (Sandbox, Assembled) {
    let sandbox = Sandbox::new();
    sandbox.write("src/amdhsa.toml", settings).write("src/k.s", source);
    sandbox.write("src/inc/a.inc", ".include \"b.inc\"").write("src/inc/b.inc", "LDS = 512");
    sandbox.amdhsa(&["assemble", "src/k.s", "--emit=asm", "--out-dir=out"]).succeeds();
    let bytes = Assembled::from_json(&sandbox.amdhsa(&["assemble", "src/k.s", "--emit=json", "-o-"]).succeeds());
    (sandbox, bytes)
}

fn projects() -> [(&'static str, (Sandbox, Assembled)); 3] {
    let wave64 = "mcpu = 'gfx1100'\ndefsym = { LDS = 32768, 'odd-name' = -1 }\nmattr = '+wavefrontsize64,+cumode'";
    let in_macro = format!(".macro make name\n{}.endm\nmake a\nmake b\n", kernel("\\name", ".amdhsa_accum_offset 4"));
    let including = ".include \"a.inc\"\n".to_owned() + &kernel("k", ".amdhsa_group_segment_fixed_size LDS");
    [
        ("gfx1100", completed(wave64, std::fs::read(testdata("faults/settings-from-toml.s")).unwrap())),
        ("gfx90a", completed("mcpu = 'gfx90a'\nmattr = '+tgsplit'", in_macro)),
        ("gfx900", completed("mcpu = 'gfx900'\ninclude = ['inc']", including)),
    ]
}

#[test]
fn completed_source_needs_no_settings() {
    for (processor, (sandbox, bytes)) in projects() {
        let run = sandbox.amdhsa(&["assemble", "out/k.out.s", "--metadata=as-written", "--emit=json", "-o-"]);
        assert_eq!(Assembled::from_json(&run.succeeds()), bytes, "{processor}");
    }
}

#[test]
#[ignore = "needs llvm-mc-22 and clang-22"]
fn llvm_needs_only_the_processor_and_refuses_another_value() {
    let projects = projects();
    for (processor, (sandbox, bytes)) in &projects {
        let mcpu = format!("-mcpu={processor}");
        sandbox.run("clang-22", &["--target=amdgcn-amd-amdhsa", &mcpu, "-c", "out/k.out.s", "-o", "k.o"]).succeeds();
        assert_eq!(Assembled::from_object(&sandbox.read("k.o")), *bytes, "{processor}");
    }
    let (_, (sandbox, bytes)) = &projects[0];
    assert_eq!(bytes.descriptors["fill"][..4], 32768u32.to_le_bytes());
    sandbox.llvm_mc(&["-mcpu=gfx1100", "--defsym=LDS=32768", "out/k.out.s", "-o=k.o"]).succeeds();
    sandbox.llvm_mc(&["-mcpu=gfx1100", "--defsym=LDS=4", "out/k.out.s", "-o=k.o"]).exits(1).says("another value");
}

fn project_with_percent() -> Sandbox {
    let sandbox = Sandbox::new();
    let source = ".include \"5%.inc\"\n".to_owned() + &kernel("k", "");
    sandbox.write("amdhsa.toml", "mcpu = 'gfx900'").write("k.s", source).write("5%.inc", "");
    sandbox.amdhsa(&["assemble", "k.s", "--emit=note", "-o", "k%.note", "--depfile=k.d"]).succeeds();
    sandbox
}

#[test]
fn a_depfile_lists_the_settings_and_escapes_patterns() {
    let expected = "k\\%.note: k.s \\\n  5%.inc \\\n  amdhsa.toml\n\n5\\%.inc:\n\namdhsa.toml:\n";
    assert_eq!(project_with_percent().text("k.d"), expected);
}

#[test]
#[ignore = "needs make"]
fn make_follows_the_settings_and_names_with_a_percent_sign() {
    let sandbox = project_with_percent();
    sandbox.write("Makefile", "%.note:\n\ttrue\ninclude k.d\n").run("make", &["--question", "k%.note"]).succeeds();
    for input in ["amdhsa.toml", "5%.inc"] {
        sandbox.run("make", &["--question", "--what-if", input, "k%.note"]).exits(1);
    }
    std::fs::remove_file(sandbox.path("5%.inc")).unwrap();
    sandbox.run("make", &["k%.note"]).succeeds();
}
