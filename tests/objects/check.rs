use super::*;

/// The fixtures declare far more registers than their code uses.
pub fn findings(sandbox: &Sandbox, arguments: &str) -> Vec<String> {
    let json = sandbox.line(&format!("check --format json --allow unused-registers {arguments}")).json();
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
        (16, &(entry + 4).to_le_bytes(), &["error misaligned-entry", "warning entry-offset", "warning missing-endpgm"]),
    ];
    for (offset, bytes, expected) in cases {
        sandbox.edit("pair.hsaco", "odd.co", at + offset, bytes);
        assert_eq!(findings(&sandbox, "odd.co"), expected, "at {offset}");
    }
    let at = offset_of(&sandbox.read("pair-gfx1100.hsaco"), "first.kd");
    sandbox.edit("pair-gfx1100.hsaco", "odd.co", at + 48, &[0x42]);
    assert_eq!(findings(&sandbox, "odd.co"), [""; 0]);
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
    sandbox
        .write("dir/b.hsaco", &sandbox.read("pair.hsaco")[..100])
        .write("dir/host.o", &sandbox.read("host.so")[..64]);
    let before = sandbox.read("dir/a.o");
    let run = sandbox
        .line("check dir --allow unused-registers --format short --fix --unsafe-fixes")
        .exits(1)
        .says("in 2 files");
    let starts: Vec<_> = run.text().lines().map(|line| line.split("]:").next().unwrap()).collect();
    assert_eq!(starts, [&format!("dir/a.o:{at:#x}: warning[reserved-bits"), "dir/b.hsaco:0x64: error[bad-object"]);
    assert_eq!(sandbox.read("dir/a.o"), before);
    assert_eq!(sandbox.line("check dir/a.o --format json").json()[0]["offset"], at);
    assert!(sandbox.line("check dir/a.o").text().contains(&format!("in dir/a.o at offset {at:#x}")));
}

#[test]
fn a_code_object_without_its_content_is_an_error_in_a_search() {
    let pointer = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 4096\n";
    for (content, cause) in
        [(&b""[..], "is empty"), (&[0; 4096], "only zeros"), (pointer, "git lfs pull"), (b"\x7fELF", "cut short")]
    {
        let sandbox = Sandbox::new();
        sandbox.write("a.hsaco", content).write("b.co", content).write("text.co", "define flow greeting\n");
        for command in ["check --format short --mcpu gfx900", "inspect . --mcpu gfx900"] {
            let run = sandbox.line(command).exits(1);
            assert_eq!((run.text().to_owned() + &run.stderr).matches(cause).count(), 2, "{cause}");
        }
    }
}

#[test]
fn only_what_can_be_descriptors_is_read_as_such() {
    let sandbox = fixtures();
    let mut library = vec![0; 512];
    library[..3].copy_from_slice(b"MZx");
    library[0x90..0x92].copy_from_slice(&0x20bu16.to_le_bytes());
    library[0x3c] = 0x78;
    library[0x78..0x7a].copy_from_slice(b"PE");
    sandbox.write("k.dll", library).line("inspect k.dll --mcpu gfx906").exits(1).says("Windows binary");
    sandbox.line("assemble pair.s --mcpu gfx906").succeeds();
    for tail in [[0; 64], [7; 64]] {
        sandbox.write("k.kd", [&sandbox.read("pair.kd")[..], &tail].concat());
        sandbox.line("inspect k.kd --mcpu gfx906").exits(1).says("cannot be a kernel descriptor");
    }
}

#[test]
fn code_scanning_gets_a_bundles_own_file_and_the_fields_that_it_requires() {
    let sandbox = fixtures();
    sandbox.write(
        "odd.bundle",
        bstr::ByteSlice::replace(&sandbox.read("host.so")[..], ".wavefront_size", "_wavefront_siz_"),
    );
    let log = sandbox.line("check odd.bundle --format sarif").exits(1).json();
    let (rule, result) = (&log["runs"][0]["tool"]["driver"]["rules"][0], &log["runs"][0]["results"][0]);
    let place = &result["locations"][0]["physicalLocation"];
    assert_eq!((&place["artifactLocation"]["uri"], &place["region"]["startLine"]), (&"odd.bundle".into(), &1.into()));
    assert!(result["message"]["text"].as_str().unwrap().contains("in odd.bundle(gfx"));
    assert!(log["$schema"].is_string() && rule["fullDescription"]["text"].is_string());
    assert!(result["partialFingerprints"].is_object());
    assert!(sandbox.line("check odd.bundle --format github").text().contains(" file=odd.bundle,"));
}
