//! What only LLVM 24 reads and writes.

use amdhsa::{Directive, Processor, Target};
use snapbox::{Data, assert_data_eq};

use crate::common::reference::Assembled;
use crate::common::{Run, Sandbox, testdata};
use crate::{analyze, block, with_llvm24};

const NEW_PROCESSORS: [&str; 9] = [
    "gfx1154",
    "gfx1170",
    "gfx1171",
    "gfx1172",
    "gfx11-7-generic",
    "gfx1250-strict",
    "gfx12-5-generic",
    "gfx1310",
    "gfx13-generic",
];

fn assemble(source: &str, options: &[&str]) -> Run {
    Sandbox::new().amdhsa_with_input(&[&["assemble", "-", "--emit=json", "-o-"], options].concat(), source)
}

fn read(name: &str) -> String {
    std::fs::read_to_string(testdata(name)).unwrap()
}

#[test]
fn its_output_gives_the_recorded_bytes() {
    let run = assemble(&read("llvm24/output.s"), &["--metadata=as-written", "--allow=all"]).succeeds();
    assert_eq!(Assembled::from_json(&run).to_string(), read("llvm24/output.bytes"));
}

#[test]
#[ignore = "needs TRITON_DIR"]
fn the_recorded_bytes_are_its_own() {
    let bytes = Assembled::from_object(&with_llvm24(&read("llvm24/output.s"), "gfx1310").unwrap());
    assert_data_eq!(bytes.to_string(), Data::read_from(testdata("llvm24/output.bytes").as_ref(), None).raw());
}

#[test]
#[ignore = "needs TRITON_DIR"]
fn descriptors_on_the_new_processors() {
    for processor in NEW_PROCESSORS {
        let settings = Directive::ALL.iter().flat_map(|directive| [0, 1].map(|value| format!("{directive} {value}")));
        let blocks = settings.enumerate().map(|(index, setting)| block(&format!("k{index}"), &setting));
        let (right, wrong): (Vec<_>, Vec<_>) = blocks.partition(|block| !analyze(block, processor).has_errors());
        assert!(right.len() > 60);
        let ours = Assembled::from_module(&analyze(&right.concat(), processor).module.unwrap());
        let theirs = Assembled::from_object(&with_llvm24(&right.concat(), processor).unwrap());
        assert_eq!(ours.descriptors, theirs.descriptors, "{processor}");
        for block in wrong.iter().step_by(2) {
            assert!(with_llvm24(block, processor).is_none(), "{processor} takes\n{block}");
        }
    }
}

#[test]
#[ignore = "needs TRITON_DIR"]
fn every_triple_that_we_take_is_its_own() {
    let families = "6 7 8 9 9.4 10.1 10.3 11 11.7 12 12.5 13".split(' ').map(str::to_owned);
    for processor in Processor::all().iter().filter(|processor| !["gfx940", "gfx941"].contains(&processor.name)) {
        let [major, minor, stepping] = processor.version;
        let names = families.clone().chain(["", "s"].map(|suffix| format!("{major}.{minor}{stepping:x}{suffix}")));
        let targets = names.map(|name| format!("amdgpu{name}-amd-amdhsa-unknown-{}", processor.name));
        let taken = targets.filter(|target| target.parse::<Target>().is_ok());
        let source: String = taken.map(|target| format!(".amdgcn_target \"{target}\"\n")).collect();
        assert!(!source.is_empty() && with_llvm24(&source, processor.name).is_some(), "{source}");
    }
}

#[test]
fn a_derived_note_spells_the_target_as_the_source_does() {
    for (target, options) in [
        ("amdgpu11.00-amd-amdhsa-unknown-gfx1100", &[][..]),
        ("amdgcn-amd-amdhsa-unknown-gfx1100", &["--mcpu=gfx1100"]),
        ("amdgcn-amd-amdhsa--gfx1100", &["--triple=amdgpu11.00-amd-amdhsa"]),
        ("amdgpu11.51-amd-amdhsa-unknown-gfx1151", &["--triple=amdgpu11-amd-amdhsa"]),
        ("amdgpu11.7-amd-amdhsa-unknown-gfx11-7-generic", &[]),
        ("amdgpu12.50s-amd-amdhsa-unknown-gfx1250-strict:sramecc+", &[]),
        ("amdgpu10.10-amd-amdhsa-unknown-gfx1010:xnack-", &["--mcpu=gfx1010"]),
    ] {
        let json = assemble(&format!(".amdgcn_target \"{target}\"\n{}", block("k", "")), options).succeeds().json();
        assert_eq!(json["metadata"]["amdhsa.target"], target);
    }
}

#[test]
fn a_triple_can_stand_for_the_processor() {
    for (triple, processor) in [("amdgpu12.01-amd-amdhsa", "gfx1201"), ("amdgpu13-amd-amdhsa", "gfx13-generic")] {
        let json = assemble(&block("k", ""), &["--triple", triple]).succeeds().json();
        assert_eq!(json["target"], format!("{triple}--{processor}"));
    }
}

#[test]
fn a_triple_must_cover_the_processor() {
    let naming = |target: &str| format!(".amdgcn_target \"{target}\"\n");
    assemble(&naming("amdgpu11-amd-amdhsa--gfx1170"), &[]).exits(1).says("does not cover gfx1170; write `amdgpu11.70`");
    assemble(&naming("amdgcn-amd-amdhsa--gfx1201"), &["--triple=amdgpu11-amd-amdhsa"]).exits(1).says("cover gfx1201");
    assemble("", &["--triple=amdgpu11.00-amd-amdhsa", "--mcpu=gfx1101"]).exits(1).says("cover gfx1101");
    assemble("", &["--triple=amdgpu99-amd-amdhsa"]).exits(2).says("unsupported triple");
    let source = naming("amdgpu10.10-amd-amdhsa--gfx1010:xnack-");
    assemble(&source, &["--mcpu=gfx1010:xnack+"]).exits(1).says("but the options ask for");
}
