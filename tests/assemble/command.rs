//! The command line: options, outputs and exit statuses.

use std::fs;

use crate::common::reference::{Assembled, llvm_mc_for};
use crate::common::{Sandbox, testdata};
use crate::{kernel, metadata_block, target_line};

fn saxpy() -> String {
    fs::read_to_string(testdata("examples/saxpy.s")).unwrap()
}

fn sandbox_with(source: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", source);
    sandbox
}

/// Assembles `k.s` without lints.
fn json(sandbox: &Sandbox, options: &[&str]) -> serde_json::Value {
    sandbox.amdhsa(&[&["assemble", "k.s", "--allow=all", "--emit=json", "-o-"], options].concat()).succeeds().json()
}

fn lds(sandbox: &Sandbox, options: &[&str]) -> serde_json::Value {
    json(sandbox, options)["kernels"][0]["directives"][".amdhsa_group_segment_fixed_size"].take()
}

fn uses_include() -> String {
    target_line("gfx1100") + ".include \"size.inc\"\n" + &kernel("k", ".amdhsa_group_segment_fixed_size SIZE")
}

#[test]
fn the_default_outputs_hold_llvms_bytes() {
    let sandbox = Sandbox::new();
    let run = sandbox.amdhsa(&["assemble", &testdata("examples/saxpy.s")]).succeeds();
    assert_eq!((run.text(), &*run.stderr), ("", ""));
    assert_eq!(sandbox.names(), ["saxpy.kd", "saxpy.note"]);
    let written = Assembled {
        descriptors: [("saxpy".into(), sandbox.read("saxpy.kd"))].into(),
        notes: sandbox.read("saxpy.note"),
    };
    assert_eq!(written.to_string(), fs::read_to_string(testdata("examples/saxpy.bytes")).unwrap());
}

#[test]
fn each_kind_has_its_extension() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.b.s", saxpy())
        .amdhsa(&["assemble", "a.b.s", "--emit=json,metadata", "--emit=asm", "--out-dir=new/dir"])
        .succeeds();
    assert!(sandbox.text("new/dir/a.b.json").contains("\"code_object_version\": 5"));
    assert!(sandbox.text("new/dir/a.b.yaml").contains(".symbol: saxpy.kd"));
    assert!(sandbox.text("new/dir/a.b.out.s").contains(".wavefront_size: 32"));
}

#[test]
fn a_dash_is_standard_input_or_output() {
    let sandbox = Sandbox::new();
    sandbox.amdhsa_with_input(&["assemble", "-"], saxpy()).succeeds();
    assert_eq!(sandbox.names(), ["stdin.kd", "stdin.note"]);
    let run = sandbox.amdhsa_with_input(&["assemble", "-", "--emit=descriptors", "-o", "-"], saxpy()).succeeds();
    assert_eq!(run.stdout, sandbox.read("stdin.kd"));
    sandbox.amdhsa_with_input(&["assemble", "-", "--mcpu=gfx900"], ".globel k").exits(1).says("<stdin>:1:1");
}

#[test]
fn kernels_are_picked_by_name_and_keep_their_order() {
    let kernels = [("c", 1), ("b", 2), ("a", 3)]
        .map(|(name, size)| kernel(name, &format!(".amdhsa_group_segment_fixed_size {size}")));
    let sandbox = sandbox_with(target_line("gfx1100") + &kernels.concat());
    sandbox.amdhsa(&["assemble", "k.s", "--kernel=a", "--kernel=c", "--entry-offset", "-0x100"]).succeeds();
    let bytes = sandbox.read("k.kd");
    assert_eq!((bytes.len(), bytes[0], bytes[64]), (128, 1, 3));
    assert_eq!(bytes[16..24], (-256i64).to_le_bytes());
}

#[test]
fn options_may_be_spelt_as_for_llvm_mc() {
    let sandbox = sandbox_with(kernel("k", ".amdhsa_group_segment_fixed_size SIZE"));
    let options =
        ["-triple=amdgcn-amd-amdhsa", "-mcpu", "gfx906", "-mattr=-xnack,+sramecc,+other", "-defsym", "SIZE=0x10"];
    assert_eq!(lds(&sandbox, &options), 16);
    assert_eq!(json(&sandbox, &options)["target"], "amdgcn-amd-amdhsa--gfx906:sramecc+:xnack-");
    assert_eq!(json(&sandbox, &["--mcpu=tonga", "--mattr=", "--defsym=SIZE=1"])["target"], "amdgcn-amd-amdhsa--gfx802");
}

#[test]
fn a_target_that_contradicts_the_options_names_both() {
    sandbox_with(saxpy())
        .amdhsa(&["assemble", "k.s", "--mcpu=gfx900"])
        .exits(1)
        .says("amdhsa--gfx1100`, but")
        .says("amdhsa--gfx900`");
}

#[test]
fn includes_are_sought_here_then_in_order_then_beside_the_file() {
    let sandbox = sandbox_with(".include \"src/main.s\"\n");
    sandbox.write("src/main.s", uses_include()).write("src/size.inc", "SIZE = 1");
    assert_eq!(lds(&sandbox, &[]), 1);
    sandbox.write("first/size.inc", "SIZE = 2").write("second/size.inc", "SIZE = 3");
    assert_eq!(lds(&sandbox, &["-Imissing", "-Ifirst", "-I", "second"]), 2);
    assert_eq!(lds(sandbox.write("size.inc", "SIZE = 4"), &["-Ifirst"]), 4);
}

#[test]
fn wrong_usage_and_failed_io_exit_with_2() {
    let sandbox = sandbox_with(saxpy());
    for (options, message) in [
        (&["missing.s"][..], "cannot read `missing.s`"),
        (&["."], "cannot read `.`"),
        (&["k.s", "-o", "both"], "choose one kind"),
        (&["k.s", "--emit=note", "-o", "k.s"], "is an input"),
        (&["k.s", "--emit=note", "-o", "missing/k.note"], "cannot write `missing/k.note`"),
        (&["k.s", "--depfile=k.kd"], "is another output"),
        (&["k.s", "--kernel=saxpi"], "did you mean `saxpy`?"),
        (&["k.s", "--mcpu=gfx1109"], "unknown processor `gfx1109`"),
        (&["k.s", "--triple=x86_64-linux-gnu"], "unsupported triple"),
        (&["k.s", "--amdhsa-code-object-version=3"], "4, 5 or 6"),
        (&["k.s", "--defsym=SIZE"], "NAME=VALUE"),
        (&["k.s", "--emit=asm", "--wgp-metadata=bool"], "llvm-mc, which refuses"),
    ] {
        sandbox.amdhsa(&[&["assemble"], options].concat()).exits(2).says(message);
    }
    assert_eq!((sandbox.names(), sandbox.text("k.s")), (vec!["k.s".to_owned()], saxpy()));
}

#[test]
fn an_error_leaves_old_outputs_alone() {
    let sandbox = sandbox_with(saxpy() + ".error\n");
    sandbox.write("k.kd", "old").amdhsa(&["assemble", "k.s"]).exits(1);
    // The second output cannot be written, so the first must not be either.
    fs::create_dir(sandbox.path("k.note")).unwrap();
    sandbox.write("k.s", saxpy()).amdhsa(&["assemble", "k.s"]).exits(2).says("cannot write `k.note`");
    assert_eq!(sandbox.text("k.kd"), "old");
    assert_eq!(sandbox.names(), ["k.kd", "k.note", "k.s"]);
}

#[test]
fn a_warning_and_a_print_go_to_standard_error() {
    let sandbox = sandbox_with(saxpy() + ".warning \"careful\"\n.print \"hello\x1b[2J\"\n");
    let run = sandbox
        .amdhsa(&["assemble", "k.s", "--emit=descriptors", "-o-"])
        .succeeds()
        .says("careful")
        .says("hello\u{fffd}[2J");
    assert_eq!(run.stdout.len(), 64);
}

#[test]
fn the_way_a_file_was_saved_does_not_matter() {
    let (text, expected) = (saxpy(), json(&sandbox_with(saxpy()), &[]));
    let (code, metadata) = text.split_at(text.find(".amdgpu_metadata").unwrap());
    for variant in [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace('\n', " \t\n").into_bytes(),
        format!("\u{feff}{text}").into_bytes(),
        (code.replace("    ", "\t") + metadata).into_bytes(),
        text.trim_end().into(),
        text.lines().flat_map(|line| [line.as_bytes(), b" ; gr\xfc\xdfe\n"].concat()).collect(),
    ] {
        assert_eq!(json(&sandbox_with(&variant), &[]), expected, "{}", variant.escape_ascii());
    }
    let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    sandbox_with(wide).amdhsa(&["assemble", "k.s"]).exits(1).says("UTF-16");
}

#[test]
fn a_name_that_is_not_utf8_is_refused() {
    let latin1: Vec<u8> = kernel("\"café\"", "").chars().map(|letter| letter as u8).collect();
    sandbox_with(latin1).amdhsa(&["assemble", "k.s", "--mcpu=gfx900"]).exits(1).says("this name is not UTF-8");
}

#[test]
fn a_depfile_lists_the_included_files() {
    let sandbox = sandbox_with(uses_include());
    sandbox
        .write("my dir/size.inc", "SIZE = 1")
        .amdhsa(&["assemble", "k.s", "-I", "my dir", "--depfile=k.d"])
        .succeeds();
    assert_eq!(sandbox.text("k.d"), "k.kd k.note: k.s \\\n  my\\ dir/size.inc\n\nmy\\ dir/size.inc:\n");
}

#[test]
#[ignore = "needs make"]
fn make_rebuilds_when_an_included_file_changes_or_goes() {
    let (sandbox, include) = (sandbox_with(uses_include()), "a dir#$1/size.inc");
    let rule = format!(
        "k.kd: k.s\n\t'{}' assemble k.s -I 'a dir#$$1' --depfile k.d\n-include k.d\n",
        env!("CARGO_BIN_EXE_amdhsa")
    );
    sandbox.write("Makefile", rule).write(include, "SIZE = 1").run("make", &[]).succeeds();
    sandbox.run("make", &["--question"]).succeeds();

    let later = std::time::SystemTime::now() + std::time::Duration::from_secs(5);
    fs::File::open(sandbox.write(include, "SIZE = 2").path(include)).unwrap().set_modified(later).unwrap();
    sandbox.run("make", &[]).succeeds();
    assert_eq!(sandbox.read("k.kd")[0], 2);

    fs::remove_file(sandbox.path(include)).unwrap();
    sandbox.write("size.inc", "SIZE = 3").run("make", &[]).succeeds();
    assert_eq!(sandbox.read("k.kd")[0], 3);
}

#[test]
#[ignore = "needs llvm-mc-22 and clang-22"]
fn completed_source_gives_the_same_bytes_wherever_the_block_was() {
    let block = metadata_block("amdhsa.kernels:\n  - .name: k\n    .language: HIP");
    let in_macro = format!(".macro describe\n{block}.endm\n");
    for rest in [
        String::new(),
        "// no final newline".into(),
        ".end\nnot read".into(),
        block.replace('\n', "\r\n"),
        block.repeat(2),
        format!(".if 1\n{block}.else\n{block}.endif\n"),
        format!("{in_macro}describe\n"),
        ".include \"outer.inc\"\ndescribe\n".into(),
    ] {
        let sandbox = sandbox_with(kernel("k", ".amdhsa_kernarg_size 8") + &rest);
        sandbox.write("outer.inc", ".include \"inner.inc\"").write("inner.inc", &in_macro);
        sandbox.amdhsa(&["assemble", "k.s", "--mcpu=gfx1100", "--emit=asm"]).succeeds();
        let ours = Assembled::from_json(&sandbox.amdhsa(&["assemble", "k.s", "--mcpu=gfx1100", "--emit=json", "-o-"]));
        llvm_mc_for(&sandbox, "k.out.s", "gfx1100".parse().unwrap()).succeeds();
        sandbox
            .run("clang-22", &["--target=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-c", "k.out.s", "-o", "clang.o"])
            .succeeds();
        for object in ["llvm.o", "clang.o"] {
            assert_eq!(Assembled::from_object(&sandbox.read(object)), ours, "{rest}");
        }
    }
}
