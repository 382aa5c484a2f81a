//! The public API, as a program that has none of the features uses it.

mod builder;
mod wording;

use amdhsa::{Disk, Fixes, Launch, LaunchError, Limit, Memory, Metadata, Options, PatchError, Severity};

const SAXPY: &str = include_str!("../../testdata/examples/saxpy.s");
const FAULTY: &str = include_str!("../../testdata/lint/code-uses-unallocated-vgpr.s");
/// Two kernels for gfx906, as llvm-mc and ld.lld built them of `pair.s`.
const PAIR: &[u8] = include_bytes!("../../testdata/objects/built/pair.hsaco");

fn rules(findings: &amdhsa::Findings) -> Vec<&str> {
    findings.iter().map(|finding| finding.rule).collect()
}

#[test]
fn assembling_gives_the_bytes_recorded_from_llvm() {
    let assembly = amdhsa::assemble("saxpy.s", SAXPY, &Options::default(), &Disk).unwrap();
    let lines = include_str!("../../testdata/examples/saxpy.bytes").lines().filter(|line| line.starts_with(' '));
    let recorded: String = lines.flat_map(str::split_whitespace).collect();
    let ours = [assembly.descriptors(), assembly.note()].concat();
    assert_eq!(ours.iter().map(|byte| format!("{byte:02x}")).collect::<String>(), recorded);

    for file in [assembly.object(), assembly.hsaco()] {
        let module = amdhsa::read_code_objects(&file.unwrap(), &Options::default()).unwrap().remove(0);
        assert_eq!(module.documents(), assembly.module().documents());
        assert_eq!(module.inspect()[0].code, assembly.module().inspect()[0].code);
    }
}

#[test]
fn an_error_has_its_place_and_prints_its_lines() {
    let findings = amdhsa::assemble("demo.s", FAULTY, &Options::default(), &Disk).unwrap_err();
    let [finding] = &findings[..] else { panic!("{findings}") };
    assert_eq!((finding.rule, finding.place.line, finding.place.column), ("unallocated-register", 11, 13));
    assert_eq!((finding.related[0].place.line, &*finding.fix.as_ref().unwrap().edits[0].text), (17, "201"));
    assert!(findings.to_string().contains("┌─ demo.s:11:13") && findings.to_string() == finding.to_string());
}

#[test]
fn source_and_bytes_get_the_same_lints() {
    let mut lax = Options::default();
    lax.levels.set("unallocated-register", None).unwrap();
    let hsaco = amdhsa::assemble("demo.s", FAULTY, &lax, &Disk).unwrap().hsaco().unwrap();
    for content in [FAULTY.as_bytes(), &hsaco] {
        let findings = amdhsa::check("demo", content, &Options::default(), &Disk);
        let error = findings.iter().find(|finding| finding.severity == Severity::Error).unwrap();
        assert_eq!((error.rule, error.place.offset.is_some()), ("unallocated-register", content == hsaco));
        assert!(!amdhsa::check("demo", content, &lax, &Disk).has_errors());
    }
    assert_eq!(rules(&amdhsa::check("cut", &hsaco[..100], &lax, &Disk)), ["bad-object"]);
    assert_eq!(rules(&amdhsa::check("empty.hsaco", [], &lax, &Disk)), ["bad-object"]);
}

#[test]
fn a_misspelt_rule_is_an_error() {
    let error = Options::default().levels.set("missing-wiat", None).unwrap_err();
    assert!(error.name == "missing-wiat" && error.to_string().contains("`missing-wait`"));
}

#[test]
fn fixes_reach_included_files_only_if_they_may_be_unsafe() {
    let (outer, files) = (".include \"demo.s\"\n", Memory([("demo.s".into(), FAULTY.into())].into()));
    let safe = amdhsa::fix("outer.s", outer, &Options::default(), &files, Fixes::Safe);
    assert!(safe.applied == 0 && safe.includes.is_empty() && safe.findings.has_errors());
    let all = amdhsa::fix("outer.s", outer, &Options::default(), &files, Fixes::Unsafe);
    assert!(all.text == outer.as_bytes() && !all.findings.has_errors());
    assert!(String::from_utf8_lossy(all.includes.values().next().unwrap()).contains("next_free_vgpr 201"));
}

#[test]
fn a_binary_has_typed_metadata_arguments_and_code() {
    let first = amdhsa::read_code_objects(PAIR, &Options::default()).unwrap()[0].inspect().remove(0);
    assert_eq!((&*first.name, first.vgprs(), first.lds_size(), first.vgpr_spills()), ("first", 24, 4096, Some(3)));
    assert_eq!(first.metadata().get(".wavefront_size"), Some(&Metadata::Unsigned(64)));
    let count = &first.arguments()[1];
    assert_eq!((count.name(), count.offset(), count.size()), (Some("count"), Some(8), Some(4)));
    assert_eq!(amdhsa::decode(first.code.as_ref().unwrap(), *first.settings.target()).unwrap().mnemonic(), "s_endpgm");
}

#[test]
fn occupancy_follows_the_launch() {
    let first = amdhsa::read_code_objects(PAIR, &Options::default()).unwrap()[0].inspect().remove(0);
    let occupancy = |size, dynamic_lds| first.occupancy(Launch { workgroup_size: Some(size), dynamic_lds });
    // Two work-groups of four waves fill the 64 KiB of LDS that four SIMDs share.
    assert_eq!(occupancy(256, 32768 - 4096).map(|it| (it.waves_per_simd, it.limited_by)), Ok((2, Limit::Lds)));
    assert_eq!(occupancy(0, 0), Err(LaunchError::EmptyWorkgroup));
    assert_eq!(occupancy(257, 0), Err(LaunchError::MaxWorkgroupSize { most: 256 }));
    assert_eq!(occupancy(64, 65536), Err(LaunchError::Lds { size: 69632, processor: "gfx906", most: 65536 }));

    let saxpy = amdhsa::assemble("saxpy.s", SAXPY, &Options::default(), &Disk).unwrap().module().inspect().remove(0);
    let smaller = saxpy.occupancy(Launch { workgroup_size: Some(64), ..Launch::default() });
    assert_eq!(smaller, Err(LaunchError::RequiredWorkgroupSize { required: 256 }));
}

#[test]
fn a_patch_has_warnings_and_typed_errors() {
    let patch = |file: &[u8], kernel, change: &str| {
        amdhsa::patch_with(file, kernel, &[change.parse().unwrap()], &Options::default())
    };
    let warned = patch(PAIR, None, "private_segment_fixed_size=16").unwrap();
    assert_eq!(rules(&warned.findings), ["scratch-not-enabled"; 2]);
    assert!(matches!(patch(PAIR, Some("third"), "ieee_mode=0"), Err(PatchError::UnknownKernel { .. })));
    assert!(matches!(patch(PAIR, None, "next_free_vgpr=999"), Err(PatchError::Change(_))));
    assert!(matches!(patch(PAIR, None, "group_segment_fixed_size=99999"), Err(PatchError::Findings(_))));
    assert!(matches!(patch(&PAIR[..200], None, "ieee_mode=0"), Err(PatchError::Object(_))));
}

#[test]
fn an_instruction_has_llvms_bytes() {
    let (target, text) = ("gfx1100".parse().unwrap(), "v_fma_f32 v0, v1, v2, 0x12345");
    let code = [0x00, 0x00, 0x13, 0xd6, 0x01, 0x05, 0xfe, 0x03, 0x45, 0x23, 0x01, 0x00];
    assert_eq!(amdhsa::encode(text, target).unwrap(), code);
    assert_eq!(amdhsa::decode(&code, target).map(|it| (it.to_string(), it.size())), Ok((text.into(), 12)));
    assert!(amdhsa::decode(&code[..8], target).is_err() && amdhsa::decode(&[], target).is_err());
}

#[test]
fn no_field_of_an_instruction_is_left_open() {
    let encode = |text| amdhsa::encode(text, "gfx900".parse().unwrap());
    for text in ["s_mov_b32 s0, elsewhere", "s_branch elsewhere", "v_mov_b32 v0", "v_move v0, 0", ".data\n.byte 1"] {
        assert!(encode(text).is_err_and(|findings| findings.has_errors()), "{text}");
    }
    assert_eq!(encode("again: s_branch again").unwrap(), 0xbf82_ffffu32.to_le_bytes());
}

#[test]
fn compressed_bundles_need_their_feature() {
    let read = |file| amdhsa::read_code_objects(file, &Options::default());
    assert!(read(include_bytes!("../../testdata/objects/built/plain.bundle")).is_ok());
    match read(include_bytes!("../../testdata/objects/built/zstd-3.bundle")) {
        Ok(modules) => assert!(cfg!(feature = "bundles") && !modules.is_empty()),
        Err(error) => assert!(!cfg!(feature = "bundles") && error.to_string().contains("feature `bundles`")),
    }
}
