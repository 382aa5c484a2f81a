//! Whether a code object will load.

use bstr::ByteSlice;

use super::check::findings;
use super::*;

/// Each file of `testdata/objects/loading`, with how ld.lld links it from `pointer.s`, and its findings.
const LINKED: [(&str, &str, &str, &[&str]); 7] = [
    ("sound.hsaco", "", "--emit-relocs", &[]),
    ("undefined.hsaco", "--defsym=UNDEFINED=1", "", &["error undefined-symbol"]),
    ("weak.hsaco", "--defsym=UNDEFINED=1 --defsym=WEAK=1", "", &["error undefined-symbol"]),
    ("unused.hsaco", "--defsym=UNUSED=1", "", &["note undefined-symbol"]),
    ("packed.hsaco", "", "--pack-dyn-relocs=relr", &["error unsupported-relocation"]),
    ("no-addends.hsaco", "", "-z rel", &["error unsupported-relocation"]),
    ("local.hsaco", "", "--version-script=local.map", &["error kernel-symbol"]),
];

fn linked() -> Sandbox {
    let sandbox = fixtures();
    for name in LINKED.map(|(name, ..)| name).into_iter().chain(["note-removed.hsaco"]) {
        sandbox.write(name, std::fs::read(testdata(&format!("objects/loading/{name}"))).unwrap());
    }
    sandbox
}

fn assert_findings(sandbox: &Sandbox) {
    for (name, .., expected) in LINKED {
        assert_eq!(findings(sandbox, name), expected, "{name}");
    }
    assert_eq!(findings(sandbox, "note-removed.hsaco"), ["warning incomplete-metadata"]);
}

#[test]
fn what_the_linker_lets_through_is_found() {
    assert_findings(&linked());
}

#[test]
#[ignore = "needs llvm-22, ld.lld-22, clang-22 and comgr"]
fn the_real_linker_lets_it_through() {
    let sandbox = fixtures();
    sandbox.write("local.map", "{ local: *; };");
    for (name, symbols, options, _) in LINKED {
        sandbox.mc(&format!("-mcpu=gfx906 pointer.s {symbols} -o k.o"));
        sandbox.tool(&format!("ld.lld-22 -shared k.o {options} -o {name}"));
    }
    sandbox.tool("llvm-objcopy-22 --remove-section=.note pair.hsaco note-removed.hsaco");
    assert_findings(&sandbox);
    if std::env::var_os("SNAPSHOTS").is_some_and(|mode| mode == "overwrite") {
        for name in LINKED.map(|(name, ..)| name).into_iter().chain(["note-removed.hsaco"]) {
            std::fs::write(testdata(&format!("objects/loading/{name}")), sandbox.read(name)).unwrap();
        }
    }
    sandbox.line("patch note-removed.hsaco --in-place --from pair.s").succeeds();
    assert_eq!(sandbox.accepted("note-removed.hsaco"), "first 4096\nsecond 0\n");
}

#[test]
fn an_undefined_symbol_is_named_even_in_a_stripped_file() {
    let sandbox = linked();
    let file = sandbox.read("undefined.hsaco");
    let elf = object::File::parse(&*file).unwrap();
    let table = elf.section_by_name(".symtab").unwrap().index().0;
    let headers = u64::from_le_bytes(file[40..48].try_into().unwrap()) as usize;
    sandbox.edit("undefined.hsaco", "stripped.hsaco", headers + table * 64 + 4, &[0]);
    for name in ["undefined.hsaco", "stripped.hsaco"] {
        assert!(sandbox.line(&format!("check {name}")).exits(1).text().contains("`table` is undefined"));
    }
}

#[test]
fn only_five_types_of_relocation_are_applied() {
    let sandbox = linked();
    let file = sandbox.read("sound.hsaco");
    let (at, _) = object::File::parse(&*file).unwrap().section_by_name(".rela.dyn").unwrap().file_range().unwrap();
    for number in (0..16).chain([200]) {
        sandbox.edit("sound.hsaco", "odd.hsaco", at as usize + 8, &[number]);
        let is_applied = [1, 2, 3, 6, 13].contains(&number);
        assert_eq!(findings(&sandbox, "odd.hsaco"), ["error unsupported-relocation"][is_applied.into()..], "{number}");
    }
    assert_eq!(sandbox.line("check odd.hsaco --allow unused-registers --format json").json()[0]["offset"], at);
}

#[test]
fn an_object_for_a_loader_must_be_linked() {
    let sandbox = fixtures();
    let (object, linked) = (sandbox.read("pair.o"), sandbox.read("pair.hsaco"));
    let bundle = sandbox.read("plain.bundle");
    let mut padded = object.clone();
    padded.resize(linked.len(), 0);
    let bundle = bundle.replace(&linked, padded);
    sandbox.write("k.hsaco", &object).write("k.co", &object).write("bundle.hsaco", &bundle).write("bundle.o", &bundle);
    let host = sandbox.read("host.so");
    let at = host.rfind(b"\x7fELF\x02\x01\x01\x40").unwrap();
    sandbox.edit("host.so", "unlinked.so", at, &object);
    for name in ["k.hsaco", "k.co", "bundle.hsaco"] {
        assert_eq!(findings(&sandbox, name), ["error unlinked-object"], "{name}");
    }
    assert_eq!(findings(&sandbox, "pair.o bundle.o"), [""; 0]);
    assert_eq!(findings(&sandbox, "pair-no-sections.hsaco"), ["error stripped-symbols"]);
    assert_eq!(findings(&sandbox, "unlinked.so"), ["error unlinked-object", "error mislabelled-member"]);
}

#[test]
fn a_label_must_fit_its_member() {
    let sandbox = fixtures();
    let bundle = |label: &str, member: &[u8]| {
        let table = [1, 56 + label.len() as u64, member.len() as u64, label.len() as u64].map(u64::to_le_bytes);
        [b"__CLANG_OFFLOAD_BUNDLE__", table.as_flattened(), label.as_bytes(), member].concat()
    };
    sandbox.line("assemble pair.s --mcpu gfx9-generic -o generic.o").succeeds();
    for (label, member, expected) in [
        ("hipv4-amdgcn-amd-amdhsa--gfx906:xnack-", "words.o", None),
        ("hip-amdgcn-amd-amdhsa-gfx906", "pair.o", None),
        ("hipv4-amdgcn-amd-amdhsa--gfx906:xnack+", "pair.o", None),
        ("openmp-amdgcn-amd-amdhsa", "pair.o", None),
        ("hipv4-amdgcn-amd-amdhsa--gfx906", "words.o", Some("warning")),
        ("hipv4-amdgcn-amd-amdhsa--gfx906", "generic.o", Some("warning")),
        ("hipv4-amdgcn-amd-amdhsa--gfx1100", "generic.o", Some("error")),
        ("hipv4-amdgcn-amd-amdhsa--gfx906:xnack+", "words.o", Some("error")),
        ("hipv4-amdgcn-amd-amdhsa--gfx908", "pair.o", Some("error")),
        ("hipv4-amdgcn-amd-amdhsa--gfx9066", "pair.o", Some("error")),
        ("host-x86_64-unknown-linux-gnu-", "pair.o", Some("error")),
    ] {
        sandbox.write("bundle", bundle(label, &sandbox.read(member)));
        let expected = expected.map(|level| format!("{level} mislabelled-member"));
        assert_eq!(findings(&sandbox, "bundle"), expected.as_slice(), "{label}");
    }
}

#[test]
fn a_wrong_abi_byte_is_named() {
    let sandbox = fixtures();
    for (offset, byte, status, message) in [
        (7, 0, 1, "the OS ABI byte is 0, but this object has HSA metadata, for which it must be 64"),
        (7, 65, 1, "the OS ABI byte is 65, but this object has HSA metadata"),
        (8, 0, 1, "the ABI version byte is 0, for code object version 2, but the metadata is that of a later one"),
        (8, 1, 0, "the ABI version byte is 1, for code object version 3, but the metadata has version 1.2"),
        (8, 2, 0, "the ABI version byte is 2, for code object version 4, but the metadata has version 1.2"),
        (8, 9, 1, "the ABI version byte is 9, for code object version 11, which is newer than this tool"),
    ] {
        sandbox.edit("pair.hsaco", "odd.co", offset, &[byte]);
        let run = sandbox.line("check odd.co --allow unused-registers --format short").exits(status);
        assert!(
            run.text().starts_with(&format!("odd.co:{offset:#x}")) && run.text().contains(message),
            "{}",
            run.text()
        );
        assert_eq!(run.text().lines().count(), 1, "{}", run.text());
    }
}
