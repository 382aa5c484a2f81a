//! What LLVM's tools and AMD's comgr make of our files, and the files that they make for the other tests.

use super::*;

impl Sandbox {
    /// Runs a command line whose words hold no spaces. It must succeed, and say nothing.
    #[track_caller]
    pub fn tool(&self, line: &str) -> common::Run {
        let words: Vec<_> = line.split_whitespace().collect();
        let run = self.run(words[0], &words[1..]).succeeds();
        assert_eq!(run.stderr, "", "{line}");
        run
    }

    pub fn mc(&self, arguments: &str) {
        self.tool(&format!(
            "llvm-mc-22 -triple=amdgcn-amd-amdhsa -filetype=obj --amdhsa-code-object-version=5 {arguments}"
        ));
    }

    /// Each kernel's name and LDS size as comgr has them, from a file that llvm-readelf has no quarrel with.
    #[track_caller]
    pub fn accepted(&self, file: &str) -> String {
        let listing = self.tool(&format!("llvm-readelf-22 --all --hash-symbols {file}"));
        assert!(
            listing.text().contains("AMDGPU Metadata:") && !listing.text().contains("nvalid"),
            "{}",
            listing.text()
        );
        if !self.path("comgr").exists() {
            self.write("comgr.c", include_str!("comgr.c")).tool("clang-22 -Wall -Werror comgr.c -lamd_comgr -o comgr");
        }
        let kind = if file.ends_with(".o") { "relocatable" } else { "" };
        self.run("sh", &["-c", &format!("./comgr {kind} < {file}")]).succeeds().text().to_owned()
    }
}

const BUILT: [&str; 13] = [
    "pair.o",
    "pair.hsaco",
    "pair-large.hsaco",
    "pair-gfx1100.hsaco",
    "pair-stripped.hsaco",
    "pair-no-sections.hsaco",
    "pair-no-note.hsaco",
    "two-notes.hsaco",
    "words.o",
    "plain.bundle",
    "zstd-2.bundle",
    "zstd-3.bundle",
    "host.so",
];

#[test]
#[ignore = "needs llvm-mc-22, ld.lld-22, clang-22 and clang-offload-bundler-22"]
fn the_recorded_binaries_are_what_the_tools_make() {
    let (recorded, sandbox) = (fixtures(), fixtures());
    let pair = sandbox.text("pair.s");
    sandbox.write("bare.s", pair.replace("metadata %", "// "));
    for (name, arguments) in [
        ("pair", "-mcpu=gfx906 pair.s"),
        ("pair-large", "-mcpu=gfx906 pair.s --defsym LDS=40000 --defsym VGPRS=100"),
        ("pair-gfx1100", "-mcpu=gfx1100 pair.s"),
        ("pair-no-note", "-mcpu=gfx906 bare.s"),
    ] {
        sandbox.mc(&format!("{arguments} -o {name}.o"));
        sandbox.tool(&format!("ld.lld-22 -shared {name}.o -o {name}.hsaco"));
    }
    sandbox.mc("-mcpu=gfx906 -mattr=-xnack words.s -o words.o");
    sandbox.write("any.s", sandbox.text("words.s").replace(":xnack-", "")).mc("-mcpu=gfx906 any.s -o any.o");
    sandbox.tool("ld.lld-22 -shared pair.o any.o -o two-notes.hsaco");
    sandbox.tool("llvm-strip-22 pair.hsaco -o pair-stripped.hsaco");
    sandbox.tool("llvm-objcopy-22 --strip-sections pair.hsaco pair-no-sections.hsaco");
    let bundle = "clang-offload-bundler-22 --type=o --input=/dev/null --input=pair.hsaco --input=pair-gfx1100.hsaco \
                  --targets=host-x86_64-unknown-linux-gnu,hipv4-amdgcn-amd-amdhsa--gfx906,hipv4-amdgcn-amd-amdhsa--gfx1100";
    sandbox.tool(&format!("{bundle} --output=plain.bundle"));
    for version in [2, 3] {
        sandbox.tool(&format!(
            "env COMPRESSED_BUNDLE_FORMAT_VERSION={version} {bundle} --compress --output=zstd-{version}.bundle"
        ));
    }
    let hip =
        "clang-22 --target=x86_64-linux-gnu -O2 -fPIC -c -nogpulib -nogpuinc --offload-arch=gfx90a:xnack+ host.hip";
    sandbox.tool(&format!("{hip} -DNAME=one -cuid=1 --offload-compress -o one.o"));
    sandbox.tool(&format!("{hip} -DNAME=two -cuid=2 -o two.o"));
    sandbox.tool("ld.lld-22 -shared one.o two.o -o host.so");

    for name in BUILT {
        if std::env::var_os("SNAPSHOTS").is_some_and(|mode| mode == "overwrite") {
            std::fs::write(testdata(&format!("objects/built/{name}")), sandbox.read(name)).unwrap();
        } else {
            // The tools put their own release into the files, so those are compared by meaning.
            sandbox.write("recorded", recorded.read(name)).line(&format!("diff recorded {name}")).succeeds();
        }
    }
}

#[test]
#[ignore = "needs llvm-readelf-22, ld.lld-22, clang-22 and comgr"]
fn written_objects_are_accepted() {
    let sandbox = fixtures();
    sandbox.line("assemble words.s --emit object,hsaco --out-dir ours").succeeds();
    sandbox.tool("ld.lld-22 -shared ours/words.o -o linked.hsaco");
    sandbox.write("built.hsaco", emit::built("gfx1100").build().unwrap().hsaco);
    for file in ["ours/words.o", "ours/words.hsaco", "linked.hsaco"] {
        assert_eq!(sandbox.accepted(file), "words 0\n");
    }
    assert_reaches_code(&sandbox.read("linked.hsaco"), "words");
    assert_eq!(sandbox.accepted("built.hsaco"), "fill 512\nclear 512\n");
    assert!(sandbox.tool("llvm-objdump-22 -d built.hsaco").text().contains("s_endpgm"));
}

#[test]
#[ignore = "needs llvm-mc-22, llvm-readelf-22, ld.lld-22, clang-22 and comgr"]
fn descriptors_link_with_code_from_elsewhere() {
    let sandbox = Sandbox::new();
    sandbox
        .write("code.s", ".globl k\n.p2align 8\n.type k,@function\nk: s_endpgm\n")
        .mc("-mcpu=gfx1100 code.s -o code.o");
    sandbox.write("k.s", emit::DIRECTIVES).line("assemble k.s --mcpu gfx1100 --emit object").succeeds();
    sandbox.tool("ld.lld-22 -shared k.o code.o -o k.hsaco");
    assert_eq!([sandbox.accepted("k.o"), sandbox.accepted("k.hsaco")], ["k 0\n"; 2]);
    assert_reaches_code(&sandbox.read("k.hsaco"), "k");
}

#[test]
#[ignore = "needs llvm-readelf-22, ld.lld-22, clang-22 and comgr"]
fn patched_objects_are_accepted() {
    let sandbox = fixtures();
    let changes = ["group_segment_fixed_size=64", "group_segment_fixed_size=64 .vec_type_hint=float4"];
    for (file, change) in
        ["pair.o", "pair.hsaco", "pair-stripped.hsaco"].into_iter().flat_map(|file| changes.map(|it| (file, it)))
    {
        sandbox.line(&format!("patch {file} -o new-{file} --kernel first --set {change}")).succeeds();
        assert_eq!(sandbox.accepted(&format!("new-{file}")), "first 64\nsecond 0\n");
    }
    sandbox.tool("ld.lld-22 -shared new-pair.o -o linked.hsaco");
    sandbox.tool("llvm-objcopy-22 --strip-debug new-pair.hsaco copied.hsaco");
    for file in ["linked.hsaco", "copied.hsaco"] {
        assert_eq!(sandbox.accepted(file), "first 64\nsecond 0\n");
    }
    sandbox.line("patch pair-no-note.hsaco --in-place --from pair.s").succeeds();
    assert_eq!(sandbox.accepted("pair-no-note.hsaco"), "first 4096\nsecond 0\n");
    sandbox.line("patch two-notes.hsaco --in-place --kernel first --set .language=HIP").succeeds();
    assert_eq!(sandbox.accepted("two-notes.hsaco"), "first 4096\nsecond 0\nwords 0\n");
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn headers_and_listings_match_llvm_on_every_processor() {
    let sandbox = Sandbox::new();
    let known = sandbox.run("llvm-mc-22", &["-triple=amdgcn-amd-amdhsa", "-mcpu=help"]).stderr;
    let names = amdhsa::Processor::all().iter().map(|processor| processor.name);
    for name in names.filter(|name| known.contains(&format!(" {name} "))) {
        let processor = amdhsa::Processor::named(name).unwrap();
        let accum = if amdhsa::Directive::AccumOffset.exists_on(processor) { ".amdhsa_accum_offset 4\n" } else { "" };
        let source =
            format!(".amdhsa_code_object_version 6\n{}", emit::DIRECTIVES.replace(".end_", &format!("{accum}.end_")));
        for suffix in ["", ":xnack+", ":sramecc-"] {
            let Ok(target) = format!("{name}{suffix}").parse() else { continue };
            sandbox.write("k.s", &source).line(&format!("assemble k.s --mcpu {name}{suffix} --emit object")).succeeds();
            sandbox.write("again.s", sandbox.line("inspect k.o --format asm").succeeds().stdout);
            common::reference::llvm_mc_for(&sandbox, "again.s", target).succeeds();
            let parts = |file: Vec<u8>| {
                (file[..20].to_vec(), file[48..52].to_vec(), descriptor(&file, "k"), section(&file, ".note"))
            };
            assert_eq!(parts(sandbox.read("k.o")), parts(sandbox.read("llvm.o")), "{name}{suffix}");
        }
    }
}
