use super::*;

fn findings(sandbox: &Sandbox, arguments: &str) -> Vec<String> {
    let json = sandbox.line(&format!("check --format json {arguments}")).json();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    json.as_array().unwrap().iter().map(|it| format!("{} {}", text(&it["severity"]), text(&it["rule"]))).collect()
}

#[test]
fn sound_binaries_have_no_findings() {
    let sandbox = fixtures();
    sandbox.line("assemble pair.s --mcpu gfx906").succeeds();
    let files = "pair.o pair.hsaco words.o zstd-3.bundle host.so pair.kd pair.note --mcpu gfx906";
    assert_eq!(findings(&sandbox, files), [""; 0]);
}

#[test]
fn each_fault_in_a_descriptor_has_its_rule() {
    let sandbox = fixtures();
    let file = sandbox.read("pair.hsaco");
    let at = offset_of(&file, "first.kd");
    let entry = i64::from_le_bytes(file[at + 16..][..8].try_into().unwrap());
    let cases: [(usize, &[u8], &[&str]); 8] = [
        (0, &[1], &["warning metadata-mismatch"]),
        (12, &[1], &["warning reserved-bits"]),
        (50, &[file[at + 50] | 0x10], &["warning reserved-bits"]),
        (52, &[0x80], &["error contradictory-descriptor"]),
        (16, &[0; 8], &["error entry-offset"]),
        (16, &(entry + 0x10_0000).to_le_bytes(), &["error entry-offset"]),
        (16, &(entry + 256).to_le_bytes(), &["warning entry-offset"]),
        (16, &(entry + 4).to_le_bytes(), &["error misaligned-entry", "warning entry-offset"]),
    ];
    for (offset, bytes, expected) in cases {
        sandbox.edit("pair.hsaco", "odd.co", at + offset, bytes);
        assert_eq!(findings(&sandbox, "odd.co"), expected, "at {offset}");
    }
    let at = offset_of(&sandbox.read("pair-gfx1100.hsaco"), "first.kd");
    sandbox.edit("pair-gfx1100.hsaco", "odd.co", at + 48, &[0x42]);
    assert_eq!(findings(&sandbox, "odd.co"), ["note reserved-bits"]);
}

#[test]
fn faults_of_the_whole_file() {
    let sandbox = fixtures();
    assert_eq!(findings(&sandbox, "pair-stripped.hsaco"), ["warning stripped-symbols"]);
    assert_eq!(findings(&sandbox, "two-notes.hsaco"), ["note several-metadata-blocks"]);
    assert_eq!(findings(&sandbox, "pair-no-note.hsaco"), ["warning incomplete-metadata"]);
    sandbox.write(
        "odd.co",
        bstr::ByteSlice::replace(&sandbox.read("pair.hsaco")[..], ".wavefront_size", "_wavefront_siz_"),
    );
    assert!(findings(&sandbox, "odd.co").contains(&"error metadata-schema".to_owned()));
    sandbox.write("local.s", sandbox.text("words.s").replace(".globl words", ""));
    sandbox.line("assemble local.s --emit object").succeeds();
    assert_eq!(findings(&sandbox, "local.o"), ["warning kernel-symbol"]);
}

#[test]
fn a_search_finds_code_objects_and_gives_offsets() {
    let sandbox = fixtures();
    let at = offset_of(&sandbox.read("pair.o"), "first.kd") + 12;
    sandbox.edit("pair.o", "dir/a.o", at, &[1]);
    sandbox.write("dir/b.hsaco", &sandbox.read("pair.hsaco")[..100]).write("dir/host.o", sandbox.read("host.so"));
    let before = sandbox.read("dir/a.o");
    let run = sandbox.line("check dir --format short --fix --unsafe-fixes").exits(1).says("in 2 files");
    let starts: Vec<_> = run.text().lines().map(|line| line.split("]:").next().unwrap()).collect();
    assert_eq!(starts, [&format!("dir/a.o:{at:#x}: warning[reserved-bits"), "dir/b.hsaco:0x64: error[bad-object"]);
    assert_eq!(sandbox.read("dir/a.o"), before);
    assert_eq!(sandbox.line("check dir/a.o --format json").json()[0]["offset"], at);
    assert!(sandbox.line("check dir/a.o").text().contains(&format!("in dir/a.o at offset {at:#x}")));
}
