//! The instructions that only LLVM 24 has, or that it encodes in its own way.

use object::{Object, ObjectSection};

use crate::common::{Run, Sandbox, testdata};
use crate::with_llvm24;

fn assemble(source: &str, options: &[&str]) -> Run {
    Sandbox::new().amdhsa_with_input(&[&["assemble", "-", "--emit=object", "-o-"], options].concat(), source)
}

fn code(object: &[u8]) -> String {
    let file = object::File::parse(object).unwrap();
    file.section_by_name(".text").unwrap().data().unwrap().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// `object` gives nothing for a source that it refuses.
fn assert_recorded(object: fn(&str, &str) -> Option<Vec<u8>>) {
    let text = std::fs::read_to_string(testdata("llvm24/encodings.txt")).unwrap();
    for row in text.lines().skip(2) {
        let [processor, expected, line] = row.split(" | ").collect::<Vec<_>>().try_into().unwrap();
        let source = format!(".amdgcn_target \"amdgcn-amd-amdhsa-unknown-{processor}\"\n{line}\n");
        assert_eq!(object(&source, processor).map_or("refused".into(), |bytes| code(&bytes)), expected, "{row}");
    }
}

#[test]
fn bytes_are_those_recorded() {
    assert_recorded(|source, processor| {
        let run = assemble(source, &["--mcpu", processor]);
        (run.status == Some(0)).then_some(run.stdout)
    });
}

#[test]
#[ignore = "needs TRITON_DIR"]
fn the_recorded_bytes_are_its_own() {
    assert_recorded(with_llvm24);
}

#[test]
fn the_target_says_which_version_is_followed() {
    for (options, expected) in [
        (&["--mcpu=gfx1150"][..], "000081d501010000"),
        (&["--mcpu=gfx1150", "--triple=amdgpu11-amd-amdhsa"], "000081d501010102"),
        (&["--mcpu=gfx1154"], "000081d501010102"),
    ] {
        assert_eq!(code(&assemble("v_mov_b32_e64 v0, v1", options).succeeds().stdout), expected, "{options:?}");
    }
}

#[test]
fn a_new_modifier_needs_the_new_spelling() {
    assemble("v_cos_bf16 v0, v1 clamp", &["--mcpu=gfx1250"]).exits(1).says("only LLVM 24").says("amdhsa-unknown-");
}

#[test]
fn a_signed_dot_product_is_never_encoded_as_unsigned() {
    let options = ["--mcpu=gfx1100"];
    assemble("v_dot4_i32_i8 v0, v1, v2, v3", &options).exits(1).says("error[misencoded-instruction]");
    let mended = assemble("v_dot4_i32_i8 v0, v1, v2, v3 neg_lo:[1,1,0]", &options).succeeds();
    assert_eq!(code(&mended.stdout), "004016cc01050e7c");
}
