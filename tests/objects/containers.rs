//! Finding code wherever it is kept, `extract`, and `patch` on a member.

use bstr::ByteSlice;

use super::*;

const PAIR: &str = "first second";

/// Each file of `testdata/objects/containers`, with the name and the kernels of each member.
const CONTAINERS: [(&str, &[(&str, &str)]); 9] = [
    ("gnu.a", &[("(one.o)(gfx90a)", "one"), ("(a-name-too-long-for-a-header.hsaco)", PAIR), ("(one.o #2)", "words")]),
    ("bsd.a", &[("(one.o)(gfx90a)", "one"), ("(a-name-too-long-for-a-header.hsaco)", PAIR)]),
    ("windows.lib", &[("(one.obj)(gfx90a)", "one")]),
    ("windows.dll", &[("(gfx90a)", "one")]),
    ("openmp.so", &[("(gfx90a)", "fill")]),
    ("offloading.o", &[("(gfx906)", PAIR), ("(gfx1100)", PAIR)]),
    ("sections.o", &[("(gfx906)", PAIR)]),
    ("text.s", &[("(gfx1100)", "one"), ("(gfx90a)", "one")]),
    (
        "embed.so",
        &[
            ("(gfx906)", PAIR),
            ("(gfx906 #2)", PAIR),
            ("(gfx1100)", PAIR),
            ("(gfx906 #3)", PAIR),
            ("(gfx1100 #2)", PAIR),
        ],
    ),
];

fn containers() -> Sandbox {
    let sandbox = fixtures();
    for (name, _) in CONTAINERS {
        sandbox.write(name, std::fs::read(testdata(&format!("objects/containers/{name}"))).unwrap());
    }
    sandbox
}

/// Each code object's name, with those of its kernels.
#[track_caller]
fn members(sandbox: &Sandbox, arguments: &str) -> Vec<(String, String)> {
    // OpenMP puts the source's inode around the name of a function.
    let short = |name: &str| if name.starts_with("__omp") { name.rsplit('_').nth(1).unwrap() } else { name }.to_owned();
    let member = |it: &Value| {
        let kernels = it["kernels"].as_array().unwrap().iter().map(|kernel| short(kernel["name"].as_str().unwrap()));
        (it["file"].as_str().unwrap().to_owned(), kernels.collect::<Vec<_>>().join(" "))
    };
    sandbox.inspected(arguments).as_array().unwrap().iter().map(member).collect()
}

fn assert_all_are_read(sandbox: &Sandbox) {
    for (name, expected) in CONTAINERS {
        let expected = expected.iter().map(|&(member, kernels)| (format!("{name}{member}"), kernels.to_owned()));
        assert_eq!(members(sandbox, name), expected.collect::<Vec<_>>());
        sandbox.line(&format!("check {name} --allow unused-registers")).succeeds().says("no findings in 1 file");
    }
}

/// An archive in the common format.
fn archive<'a>(members: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let mut bytes = b"!<arch>\n".to_vec();
    for (name, content) in members {
        bytes.extend(format!("{name:16}{:12}{:6}{:6}{:8}{:<10}`\n", "0", "0", "0", "644", content.len()).bytes());
        bytes.extend(content);
        bytes.resize(bytes.len().next_multiple_of(2), b'\n');
    }
    bytes
}

#[test]
fn every_container_is_read() {
    assert_all_are_read(&containers());
}

#[test]
#[ignore = "needs clang-22 with its tools, lld-22, llvm-22 and GNU ar"]
fn the_containers_of_the_real_tools_are_read() {
    let sandbox = fixtures();
    let (linux, windows) = ("clang-22 --target=x86_64-linux-gnu -O2 -fPIC", "clang-22 --target=x86_64-pc-windows-msvc");
    let hip = "-nogpulib -nogpuinc -DNAME=one -cuid=1 host.hip --offload-arch=gfx90a";
    let (long, image) = ("a-name-too-long-for-a-header.hsaco", "--image=triple=amdgcn-amd-amdhsa,kind=openmp");
    sandbox.write(long, sandbox.read("pair.hsaco")).write("other/one.o", sandbox.read("words.o")).write("host.c", "");
    for line in [
        format!("{linux} {hip} -c --offload-compress -o one.o"),
        format!("ar qcD gnu.a one.o host.hip {long} other/one.o"),
        format!("llvm-ar-22 qc --format=bsd bsd.a one.o {long}"),
        format!("{windows} {hip} -O2 -c -o one.obj"),
        "llvm-lib-22 one.obj /out:windows.lib".into(),
        "lld-link-22 /dll /noentry /noimplib /Brepro /force:unresolved one.obj /out:windows.dll".into(),
        format!(
            "{linux} -fopenmp --offload-arch=gfx90a -nogpulib -nostdlib -shared -fuse-ld=lld openmp.c -o openmp.so"
        ),
        format!(
            "llvm-offload-binary-22 -o two {image},arch=gfx906,file=pair.o {image},arch=gfx1100,file=pair-gfx1100.hsaco"
        ),
        format!("{linux} -c -Xclang -fembed-offload-object=two host.c -o offloading.o"),
        format!("{linux} -c host.c -o empty.o"),
        "clang-offload-bundler-22 --type=o --input=empty.o --input=pair.o --output=sections.o \
         --targets=host-x86_64-unknown-linux-gnu,hip-amdgcn-amd-amdhsa--gfx906"
            .into(),
        format!("{linux} {hip} --offload-arch=gfx1100 -S -o text.s"),
        format!("{linux} -std=c23 -shared -nostdlib -fuse-ld=lld embed.c -o embed.so"),
    ] {
        let words: Vec<_> = line.split_whitespace().collect();
        sandbox.run(words[0], &words[1..]).succeeds();
    }
    assert_all_are_read(&sandbox);
    for (name, _) in CONTAINERS.iter().filter(|_| std::env::var_os("SNAPSHOTS").is_some_and(|it| it == "overwrite")) {
        std::fs::write(testdata(&format!("objects/containers/{name}")), sandbox.read(name)).unwrap();
    }

    sandbox.tool(&format!("{linux} {hip} -fgpu-rdc -c -o bitcode.o"));
    sandbox.tool(&format!("{linux} {hip} -fgpu-rdc -S -o bitcode.s"));
    sandbox.tool("llvm-ar-22 qc --thin thin.a one.o");
    sandbox.tool("llvm-objcopy-22 --add-section .rocm_kpack_ref=host.hip empty.o packed.o");
    for (file, cause) in
        [("bitcode.o", "bitcode"), ("bitcode.s", "LLVM IR"), ("thin.a", "thin"), ("packed.o", ".kpack")]
    {
        sandbox.line(&format!("inspect {file}")).exits(1).says(cause);
    }
    // The bundler must find in a patched file what `extract` finds.
    sandbox.line("patch plain.bundle --in-place --target gfx906 --set group_segment_fixed_size=64").succeeds();
    sandbox.line("extract plain.bundle --out-dir out").succeeds();
    sandbox.tool(
        "clang-offload-bundler-22 --unbundle --type=o --input=plain.bundle --output=theirs \
         --targets=hipv4-amdgcn-amd-amdhsa--gfx906",
    );
    assert_eq!(sandbox.read("theirs"), sandbox.read("out/plain.gfx906.hsaco"));
    assert_eq!(sandbox.inspected("theirs")[0]["kernels"][0]["directives"][".amdhsa_group_segment_fixed_size"], 64);
}

#[test]
fn a_search_goes_by_content() {
    let (from, sandbox) = (containers(), Sandbox::new());
    let mut random = fastrand::Rng::with_seed(1);
    // The code object lies across two of the windows in which data is searched.
    let noise: Vec<u8> = std::iter::repeat_with(|| random.u8(..)).take((1 << 18) - 2).collect();
    sandbox.write("a/blob.dat", [&noise[..], &from.read("pair.hsaco"), &noise].concat());
    sandbox.write("a/kernel", from.read("words.o")).write("a/lib.so.1.0", from.read("host.so"));
    sandbox.write("b.pyd", from.read("windows.dll")).write("notes.txt", "text").write("noise.bin", noise);
    let amdgpu_machine = b"\xe0\0\x01\0\0\0";
    let program = from.read("embed.so").replace(amdgpu_machine, [0; 6]).replace("CCOB\x03\0\x01", "CCOB\x03\0\x07");
    sandbox.write("program", program.replace("BUNDLE__\x03", "BUNDLE__\0"));
    #[cfg(unix)]
    std::os::unix::fs::symlink("lib.so.1.0", sandbox.path("a/lib.so")).unwrap();
    let names: Vec<_> = members(&sandbox, ".").into_iter().map(|(name, _)| name).collect();
    let expected = [
        "a/blob.dat(gfx906)",
        "a/kernel",
        "a/lib.so.1.0(gfx90a:xnack+)",
        "a/lib.so.1.0(gfx90a:xnack+ #2)",
        "b.pyd(gfx90a)",
    ];
    assert_eq!(names, expected);
    let run = sandbox.line("check --allow unused-registers").succeeds();
    run.says("no findings in 4 files (and 2 more").says("; 5 kernels in 4 members of 3 containers");
    assert_eq!(members(&sandbox, "a/blob.dat").len(), 1);
}

#[test]
fn code_that_cannot_be_read_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("dir/blas_gfx942.kpack", [&b"KPAK\x01\0\0\0"[..], &[0; 56]].concat());
    assert!(sandbox.line("check dir").exits(1).text().contains("a `.kpack` archive, which is not read"));
    sandbox.write("a.whl", b"PK\x03\x04\x14\0").line("inspect a.whl").exits(1).says("unpack it first");
}

#[test]
fn a_fault_in_one_member_hides_no_other() {
    let sandbox = containers();
    let (pair, bundle) = (sandbox.read("pair.hsaco"), sandbox.read("plain.bundle"));
    let zeroed = bundle.replace(&pair, vec![0; pair.len()]);
    let members = [("cut.co", &pair[..1000]), ("cut", &bundle[..100]), ("zeroed", &zeroed), ("whole", &pair)];
    let run = sandbox.write("lib.a", archive(members)).line("inspect lib.a").exits(1);
    let run = run.says("in lib.a(cut.co) at").says("in lib.a(cut) at").says("in lib.a(zeroed)(gfx906) at");
    assert!(run.text().contains("lib.a(zeroed)(gfx1100)") && run.text().contains("lib.a(whole)"));
}

#[test]
fn a_container_that_is_cut_short_is_an_error_in_a_search_too() {
    let from = containers();
    for name in ["gnu.a", "windows.dll", "openmp.so", "embed.so", "text.s"] {
        let (file, sandbox) = (from.read(name), Sandbox::new());
        let last = file.rfind(if name == "text.s" { ".amdhsa_kernel" } else { "amdhsa.kernels" }).unwrap();
        let run = sandbox.write(name, &file[..last]).line("check --format short").exits(1);
        assert!(run.text().contains("cut short"), "{name}: {}", run.text());
    }
}

#[test]
fn a_finding_in_a_text_bundle_has_the_line_of_the_file() {
    let sandbox = containers();
    let text = sandbox.text("text.s").replace(".amdhsa_accum_offset 4", ".amdhsa_accum_offset 5").replace('\n', "\r\n");
    let line = text.lines().position(|line| line.contains("accum_offset 5")).unwrap() + 1;
    sandbox.write("dir/text.s", &text).write("dir/amdhsa.toml", "mcpu = 'gfx900'");
    let found = sandbox.line("check dir --format json --fix --unsafe-fixes").exits(1).json();
    assert_eq!((found.as_array().unwrap().len(), &found[0]["line"]), (1, &line.into()));
    assert_eq!((&found[0]["file"], &found[0]["container"]), (&"dir/text.s(gfx90a)".into(), &"dir/text.s".into()));
    assert_eq!(sandbox.text("dir/text.s"), text);
    sandbox.line("assemble text.s").exits(1).says("`amdhsa extract`");
}

#[test]
fn an_entry_that_was_cut_out_with_its_mark_is_source() {
    let sandbox = containers();
    let text = sandbox.text("text.s");
    let (entry, _) = text.split_once("# __CLANG_OFFLOAD_BUNDLE____END__").unwrap();
    sandbox.write("k.s", entry).line("assemble k.s -o k.hsaco").succeeds();
}

#[test]
fn nesting_has_a_limit() {
    let sandbox = fixtures();
    let nested = |depth| (0..depth).fold(sandbox.read("pair.hsaco"), |inner, _| archive([("a", &inner[..])]));
    sandbox.write("8.a", nested(8)).line("inspect 8.a").succeeds();
    sandbox.write("9.a", nested(9)).line("inspect 9.a").exits(1).says("the limit of 8");
}

#[test]
fn entries_that_overlap_at_every_level_are_refused() {
    let bundle = |inner: Vec<u8>| {
        let entry = [32 + 8 * 25, inner.len() as u64, 1].map(u64::to_le_bytes).concat();
        [&b"__CLANG_OFFLOAD_BUNDLE__"[..], &8u64.to_le_bytes(), &[&entry[..], b"x"].concat().repeat(8), &inner].concat()
    };
    let sandbox = fixtures();
    sandbox.write("bomb", (0..8).fold(sandbox.read("words.o"), |inner, _| bundle(inner)));
    assert!(sandbox.line("inspect bomb").exits(1).says("overlap over and over").text().lines().count() < 200);
}

#[test]
#[cfg(target_os = "linux")]
fn a_hundred_thousand_members_take_little_memory_and_few_open_files() {
    let sandbox = fixtures();
    let (pair, host) = (sandbox.read("pair.hsaco"), &sandbox.read("host.so")[..64]);
    let members = (0..100_000).map(|index| ("k.o", if index % 200 == 0 { &pair } else { host }));
    sandbox.write("many.a", archive(members));
    let limited = |arguments| {
        let script = format!("ulimit -v 2000000; ulimit -n 100; RAYON_NUM_THREADS=4 exec \"$0\" {arguments}");
        sandbox.run("sh", &["-c", &script, env!("CARGO_BIN_EXE_amdhsa")]).succeeds()
    };
    assert!(limited("inspect many.a").text().contains("many.a(k.o #99801)"));
    assert_eq!(limited("extract many.a --out-dir out").text().lines().count(), 500);
}

#[test]
fn members_are_extracted_byte_for_byte() {
    let sandbox = containers();
    for (arguments, files) in [
        ("zstd-3.bundle", &[("zstd-3.gfx906.hsaco", "pair.hsaco"), ("zstd-3.gfx1100.hsaco", "pair-gfx1100.hsaco")][..]),
        ("offloading.o --target gfx906", &[("offloading.gfx906.o", "pair.o")]),
        ("pair.hsaco", &[("pair.hsaco", "pair.hsaco")]),
        (
            "embed.so --target gfx906",
            &["embed.gfx906.hsaco", "embed.gfx906.2.hsaco", "embed.gfx906.3.hsaco"].map(|name| (name, "pair.hsaco")),
        ),
    ] {
        let run = sandbox.line(&format!("extract {arguments} --out-dir out/new")).succeeds();
        assert_eq!(run.text(), files.iter().map(|(name, _)| format!("out/new/{name}\n")).collect::<String>());
        for (name, original) in files {
            assert!(sandbox.read(&format!("out/new/{name}")) == sandbox.read(original), "{name}");
        }
    }
    sandbox.line("extract text.s --target gfx90a --out-dir .").succeeds();
    sandbox.line("assemble text.gfx90a.s -o one.hsaco").succeeds();
    let run = sandbox.amdhsa_with_input(&["extract", "-", "--out-dir=."], sandbox.read("host.so")).succeeds();
    assert_eq!(run.text(), "./stdin.gfx90a_xnack+.hsaco\n./stdin.gfx90a_xnack+.2.hsaco\n");
}

#[test]
fn no_name_of_a_member_leaves_the_directory_or_replaces_another() {
    let sandbox = fixtures();
    let pair = sandbox.read("pair.hsaco");
    let long = [&b"../../\x1b"[..], &pair].concat();
    sandbox.write("x.a", archive([("#1/7", &long[..]), ("a:b", &pair), ("A?B", &pair)]));
    let run = sandbox.line("extract x.a --out-dir out").succeeds();
    assert_eq!(run.text(), "out/x..._..__.hsaco\nout/x.a_b.hsaco\nout/x.A_B~3.hsaco\n");
}

#[test]
fn an_extraction_that_fails_writes_nothing() {
    let sandbox = containers();
    let pair = sandbox.read("pair.hsaco");
    sandbox.write("cut.a", archive([("whole", &pair[..]), ("cut", &sandbox.read("plain.bundle")[..100])]));
    let names = sandbox.write("zeros", [0; 64]).names();
    for (arguments, status, message) in [
        ("cut.a", 1, "in cut.a(cut)"),
        ("zeros", 1, "holds no code object"),
        ("pair.s", 1, "is text"),
        ("gnu.a --target gfx1030", 2, "picks no code object"),
        ("pair.hsaco", 2, "is an input"),
    ] {
        sandbox.line(&format!("extract {arguments} --out-dir .")).exits(status).says(message);
        assert_eq!(sandbox.names(), names);
    }
}

#[test]
fn a_member_is_patched_where_it_lies() {
    let sandbox = containers();
    let change = "--kernel first --set group_segment_fixed_size=8192";
    sandbox.line(&format!("patch pair.hsaco -o new.hsaco {change}")).succeeds();
    let (old, new) = (sandbox.read("pair.hsaco"), sandbox.read("new.hsaco"));
    for (file, choice) in
        [("plain.bundle", " --target gfx906"), ("gnu.a", ""), ("embed.so", " --member embed.so(gfx906)")]
    {
        sandbox.line(&format!("patch {file} -o patched{choice} {change}")).succeeds().says(&format!("in {file}("));
        assert!(sandbox.read("patched") == sandbox.read(file).replacen(&old, &new, 1), "{file}");
    }
    sandbox.line("patch windows.dll --in-place --member gfx90a --set group_segment_fixed_size=4").succeeds();
    assert_eq!(sandbox.inspected("windows.dll")[0]["metadata"]["amdhsa.kernels"][0][".group_segment_fixed_size"], 4);

    let source = sandbox.read("pair.s");
    let arguments = ["patch", "plain.bundle", "--in-place", "--from=-", "--defsym=LDS=8192"];
    sandbox.amdhsa_with_input(&arguments, source).succeeds().says("(gfx906):").says("(gfx1100):");
}

#[test]
fn a_member_that_cannot_be_patched_leaves_its_file_as_it_was() {
    let sandbox = containers();
    for (arguments, status, message) in [
        ("plain.bundle --set .vec_type_hint=float4", 1, "has no room"),
        ("plain.bundle --set group_segment_fixed_size=70000", 1, "lds-limit"),
        ("embed.so --set ieee_mode=0", 1, "`embed.so(gfx906 #3)` is compressed"),
        ("text.s --set ieee_mode=0", 1, "is assembly"),
        ("windows.dll --from words.s", 1, "for its target"),
        ("windows.dll --from pair.s", 1, "a kernel of the source"),
        ("plain.bundle --member gfx90a --set ieee_mode=0", 2, "no member `gfx90a`"),
        ("plain.bundle --target gfx90a --set ieee_mode=0", 2, "picks no code object"),
        ("gnu.a --kernel third --set ieee_mode=0", 2, "no kernel `third`"),
    ] {
        let file = arguments.split(' ').next().unwrap();
        let before = sandbox.read(file);
        sandbox.line(&format!("patch --in-place {arguments}")).exits(status).says(message);
        assert!(sandbox.read(file) == before, "{arguments}");
    }
}

#[test]
fn no_damage_to_a_container_causes_a_panic() {
    let (sandbox, mut random) = (containers(), fastrand::Rng::with_seed(6));
    for (name, _) in CONTAINERS {
        let original = sandbox.read(name);
        let magics = [&b"\x7fELF"[..], b"MZ", b"\x10\xff\x10\xad", b"__CLANG", b"CCOB", b"`\n"];
        let headers: Vec<usize> = magics.iter().flat_map(|magic| original.find_iter(magic)).collect();
        for _ in 0..corrupt::rounds() / 2 {
            let at = random.choice(&headers).unwrap() + random.usize(..160);
            let file = corrupt::damaged(original.clone(), at, &mut random);
            _ = amdhsa::read_code_objects(&file, &amdhsa::Options::default());
        }
    }
}

#[test]
fn people_see_twenty_findings_of_a_rule_for_a_whole_library() {
    let sandbox = fixtures();
    let stripped = sandbox.read("pair-stripped.hsaco");
    sandbox.write("lib.a", archive([("k", &stripped[..]); 25]));
    let run = sandbox.line("check lib.a --allow unused-registers").succeeds().says("25 warnings in 1 file");
    assert_eq!(run.text().matches("is stripped").count(), 20);
    assert!(run.text().contains("5 more are not shown"));
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_terminal_shows_progress_and_is_left_clean() {
    let sandbox = fixtures();
    // The pipe keeps the run waiting until the line has been drawn.
    let script =
        "(until grep -q 'file 1 o[f] 1' screen; do sleep 0.1; done; cat pair.hsaco) | amdhsa check - --allow all";
    let script = script.replace("amdhsa", env!("CARGO_BIN_EXE_amdhsa"));
    let run = sandbox.run("timeout", &["60", "env", "TERM=xterm", "script", "-qfec", &script, "screen"]).succeeds();
    assert!(run.text().contains("done: 0\r\x1b[Kno findings in 1 file"), "{:?}", run.text());
}
