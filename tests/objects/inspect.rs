use std::io::Write;

use super::*;
use crate::common::reference::Assembled;

fn targets(modules: &Value) -> Vec<&str> {
    let ids = modules.as_array().unwrap().iter().map(|module| module["target"].as_str().unwrap());
    ids.map(|id| id.strip_prefix("amdgcn-amd-amdhsa--").unwrap()).collect()
}

fn kernels(module: &Value) -> Vec<&str> {
    module["kernels"].as_array().unwrap().iter().map(|kernel| kernel["name"].as_str().unwrap()).collect()
}

#[test]
fn every_form_of_a_code_object_shows_the_same() {
    let sandbox = fixtures();
    let note = hex::encode(section(&sandbox.read("pair.o"), ".note"));
    for file in ["pair.o", "pair.hsaco", "pair-stripped.hsaco", "pair-no-sections.hsaco", "plain.bundle"] {
        let module = &sandbox.inspected(file)[0];
        assert_eq!((kernels(module), &module["note"]), (vec!["first", "second"], &note.as_str().into()), "{file}");
        assert_eq!(module["code_object_version"], 5);
        assert_eq!(module["kernels"][0]["directives"][".amdhsa_group_segment_fixed_size"], 4096);
        assert_eq!(module["kernels"][1]["occupancy"], serde_json::json!({"waves_per_simd": 4, "limited_by": "vgprs"}));
        assert_eq!(module["metadata"]["amdhsa.kernels"][0][".args"][1][".name"], "count");
    }
}

#[test]
fn several_notes_are_all_read() {
    let module = &fixtures().inspected("two-notes.hsaco")[0];
    assert_eq!(kernels(module), ["first", "second", "words"]);
    assert_eq!(module["further_metadata"][0]["amdhsa.kernels"][0][".name"], "words");
}

#[test]
fn bundles_give_each_code_object() {
    let sandbox = fixtures();
    // The bundler at hand has only zstd, and no longer writes version 1, which states no total size.
    let plain = sandbox.read("plain.bundle");
    let header = [&b"CCOB\x01\0\0\0"[..], &(plain.len() as u32).to_le_bytes(), &[0; 8]].concat();
    let mut zlib = flate2::write::ZlibEncoder::new(header, flate2::Compression::fast());
    zlib.write_all(&plain).unwrap();
    sandbox.write("zlib-1.bundle", zlib.finish().unwrap());
    for file in ["plain.bundle", "zstd-2.bundle", "zstd-3.bundle", "zlib-1.bundle"] {
        assert_eq!(targets(&sandbox.inspected(file)), ["gfx906", "gfx1100"], "{file}");
        sandbox.write("twice", [sandbox.read(file), vec![0; 5], sandbox.read(file)].concat());
        assert_eq!(targets(&sandbox.inspected("twice")).len(), 4, "{file}");
    }
    let host = sandbox.inspected("host.so");
    assert_eq!(targets(&host), ["gfx90a:xnack+"; 2]);
    assert_eq!([kernels(&host[0]), kernels(&host[1])], [["one"], ["two"]]);
    assert_eq!(host[1]["file"], "host.so(gfx90a:xnack+ #2)");
}

#[test]
fn raw_descriptors_and_notes() {
    let sandbox = fixtures();
    sandbox.line("assemble pair.s --mcpu gfx906").succeeds();
    sandbox.line("inspect pair.kd").exits(1).says("--mcpu");
    let piped = sandbox.amdhsa_with_input(&["inspect", "-", "--mcpu=gfx906", "--format=json"], sandbox.read("pair.kd"));
    assert_eq!(piped.json()[0]["kernels"][1]["directives"][".amdhsa_next_free_vgpr"], 64);
    let table = sandbox.line("inspect pair.note").succeeds();
    assert!(table.text().contains("gfx906") && table.text().contains("second"), "{}", table.text());
}

#[test]
fn versions_and_processors() {
    let sandbox = fixtures();
    sandbox.edit("pair.hsaco", "v3.co", 8, &[1]);
    sandbox.edit("v3.co", "v3.co", 48, &0x22fu32.to_le_bytes());
    let old = sandbox.inspected("v3.co");
    assert_eq!((targets(&old)[0], &old[0]["code_object_version"]), ("gfx906:sramecc+:xnack-", &3.into()));
    for (offset, byte, message) in [(8, 0, "version 2"), (8, 5, "version 7"), (48, 0xfe, "unknown processor")] {
        sandbox.edit("pair.hsaco", "odd.co", offset, &[byte]);
        sandbox.line("inspect odd.co").exits(1).says(message);
    }
    sandbox.write("lib.a", "!<arch>\n").line("inspect lib.a").exits(1).says("in this archive");
    sandbox.edit("pair.hsaco", "x86.o", 18, &[62]);
    sandbox.line("inspect x86.o").exits(1).says("ELF file for a host");
}

#[test]
fn many_kernels_make_a_table() {
    let sandbox = fixtures();
    let rows = "\x20VGPRs AGPRs SGPRs     LDS  Scratch  Spills v/s     Code Wave Occupancy Limit          Kernel
FILE: amdgcn-amd-amdhsa--gfx906, code object version 5
    24     -    16    4096        0         3/-      256   64        10 hardware       first
    62     -    16       0        0         -/-        4   64         4 vgprs          second
Total: 2 kernels in 1 code object, 260 bytes of code, 1 with spills, 0 with scratch, least occupancy 4
";
    assert_eq!(sandbox.line("inspect pair.hsaco").text(), rows.replace("FILE", "pair.hsaco"));
    assert_eq!(sandbox.line("inspect pair.s --mcpu gfx906").text(), rows.replace("FILE", "pair.s"));
    let run = sandbox.line("inspect missing.co pair.hsaco").exits(2).says("missing.co");
    assert!(run.text().contains("second"));
    sandbox.write("dir/a.co", sandbox.read("pair.hsaco")).write("dir/host.o", &sandbox.read("host.so")[..64]);
    assert_eq!(sandbox.line("inspect dir").succeeds().text(), rows.replace("FILE", "dir/a.co"));
}

#[test]
fn one_kernel_is_shown_in_full() {
    let sandbox = fixtures();
    let run = sandbox.line("inspect pair.hsaco --kernel first").succeeds();
    let lines: Vec<_> = run.text().lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    for line in ["bits 0-5 .amdhsa_next_free_vgpr 24 (stored as 5)", "s[0:1] kernarg pointer", "8 4 by_value count"] {
        assert!(lines.contains(&line.to_owned()), "{}", run.text());
    }
    assert!(!run.text().contains("second"));
    sandbox.line("inspect pair.hsaco --kernel frist").exits(2).says("did you mean `first`?");
}

#[test]
fn a_listing_assembles_to_the_same_bytes() {
    let sandbox = fixtures();
    for file in ["pair.o", "words.o"] {
        let listing = sandbox.line(&format!("inspect {file} --format asm")).succeeds();
        assert_eq!(listing.stderr, "");
        let again =
            sandbox.write("again.s", listing.stdout).line("assemble again.s --metadata as-written --emit json -o -");
        assert_eq!(Assembled::from_json(&again.succeeds()), Assembled::from_object(&sandbox.read(file)));
    }
}

#[test]
fn a_listing_reports_the_bits_that_it_cannot_set() {
    let sandbox = fixtures();
    let at = offset_of(&sandbox.read("pair.o"), "first.kd");
    sandbox.edit("pair.o", "odd.o", at + 25, &[0x80]);
    sandbox.edit("odd.o", "odd.o", at + 57, &[0x04]);
    let run = sandbox.line("inspect odd.o --format asm").succeeds();
    let run = run.says("0x8000 in the reserved bytes 24-27").says("0x400 in KERNEL_CODE_PROPERTIES");
    assert!(run.text().contains("// warning: `first` has 0x400"));
}

#[test]
fn names_cannot_act_on_the_terminal_or_the_listing() {
    let sandbox = fixtures();
    sandbox.write("odd.o", bstr::ByteSlice::replace(&sandbox.read("pair.o")[..], "first", "\x1b[\"\nm"));
    for format in ["table", "asm"] {
        let run = sandbox.line(&format!("inspect odd.o --format {format}")).succeeds();
        assert!(!run.text().contains('\x1b') && !run.stderr.contains('\x1b') && !run.text().contains("\nm"));
    }
}

#[test]
fn an_unknown_kernel_leads_to_the_known_ones() {
    let sandbox = fixtures();
    sandbox.write("mangled.s", sandbox.text("words.s").replace("words", "_Z5wordsPf"));
    for (arguments, hint) in [
        ("pair.hsaco --kernel first.kd", "did you mean `first`?"),
        ("pair.hsaco --kernel secnod", "did you mean `second`?"),
        ("mangled.s --kernel word", "did you mean `_Z5wordsPf`?"),
        ("plain.bundle --kernel gemm", "only `first` and `second`"),
    ] {
        sandbox.line(&format!("inspect {arguments}")).exits(2).says(hint);
    }
}

#[test]
fn a_target_picks_members_so_that_their_listing_assembles() {
    let sandbox = fixtures();
    sandbox.line("inspect plain.bundle --format asm").succeeds().says("`--target` picks one");
    sandbox.write("member.s", sandbox.line("inspect plain.bundle --format asm --target gfx1100").succeeds().text());
    sandbox.line("diff member.s pair-gfx1100.hsaco").succeeds();
    sandbox.line("diff plain.bundle pair.hsaco --target gfx906").succeeds();
    sandbox.line("diff plain.bundle pair.hsaco --target gfx1100").exits(1);
    for command in ["inspect plain.bundle --target gfx90a", "diff plain.bundle pair.hsaco --target gfx906:xnack+"] {
        sandbox.line(command).exits(2).says("--gfx906` and `amdgcn-amd-amdhsa--gfx1100`");
    }
}

#[test]
fn a_search_that_finds_nothing_says_so() {
    let sandbox = Sandbox::new();
    sandbox.write("dir/notes.txt", "").line("inspect dir").succeeds().says("no code object was found");
}

#[test]
fn a_broken_configuration_is_reported_once_for_a_directory() {
    let run = fixtures().write("amdhsa.toml", "mcpu = \"gfx1\"\n").line("inspect .").exits(2);
    assert_eq!(run.stderr.matches("unknown processor").count(), 1);
}
