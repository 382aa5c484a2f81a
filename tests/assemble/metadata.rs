//! How the note is completed from the directives.

use serde_json::{Value, json};

use crate::common::{Run, Sandbox};
use crate::{kernel, metadata_block, target_line};

fn assemble(target: &str, source: &str, options: &[&str]) -> Run {
    let arguments = [&["assemble", "-", "--emit=json", "-o-", "--allow=all"], options].concat();
    Sandbox::new().amdhsa_with_input(&arguments, target_line(target) + source)
}

/// The completed entry of a kernel with these directives, and these keys beside its name.
fn entry(target: &str, directives: &str, keys: &str, options: &[&str]) -> Value {
    let source = kernel("k", directives) + &metadata_block(&format!("amdhsa.kernels: [{{.name: k, {keys}}}]"));
    assemble(target, &source, options).succeeds().json()["metadata"]["amdhsa.kernels"][0].take()
}

#[test]
fn the_wgp_directive_sets_bit_29_and_its_key_alike() {
    for (mode, encoding, expected) in
        [(0, "int", json!(0)), (1, "int", json!(1)), (0, "bool", json!(false)), (1, "bool", json!(true))]
    {
        let source = kernel("k", &format!(".amdhsa_workgroup_processor_mode {mode}"));
        let json = assemble("gfx1100", &source, &["--wgp-metadata", encoding]).succeeds().json();
        let descriptor = hex::decode(json["kernels"][0]["descriptor"].as_str().unwrap()).unwrap();
        assert_eq!(u32::from_le_bytes(descriptor[48..52].try_into().unwrap()) >> 29 & 1, mode);
        assert_eq!(json["metadata"]["amdhsa.kernels"][0][".workgroup_processor_mode"], expected);
    }
}

#[test]
fn a_written_wgp_mode_is_read_in_either_encoding() {
    let key = ".workgroup_processor_mode";
    assert_eq!(entry("gfx1100", "", &format!("{key}: true"), &[])[key], 1);
    assert_eq!(entry("gfx1100", "", &format!("{key}: 1"), &["--wgp-metadata=bool"])[key], true);
}

#[test]
fn keys_are_derived_only_where_they_exist() {
    let has = |target, options, key| entry(target, "", "", options).get(key).is_some();
    assert!(!has("gfx900", &[], ".workgroup_processor_mode"));
    assert!(!has("gfx1250", &[], ".workgroup_processor_mode"));
    assert!(!has("gfx1100", &["--amdhsa-code-object-version=4"], ".workgroup_processor_mode"));
    assert!(!has("gfx1100", &["--amdhsa-code-object-version=4"], ".uses_dynamic_stack"));
    assert!(!has("gfx1100", &[], ".uniform_work_group_size"));
    assert_eq!(entry("gfx900", ".amdhsa_uses_dynamic_stack 1", "", &[])[".uses_dynamic_stack"], true);
}

#[test]
fn the_version_follows_the_source_then_the_option_then_the_processor() {
    let versions = |target, source, options| {
        let json = assemble(target, source, options).succeeds().json();
        json!([json["code_object_version"], json["metadata"]["amdhsa.version"]])
    };
    let four = ["--amdhsa-code-object-version=4"];
    assert_eq!(versions("gfx1100", "", &[]), json!([5, [1, 2]]));
    assert_eq!(versions("gfx11-generic", "", &[]), json!([6, [1, 2]]));
    assert_eq!(versions("gfx1100", "", &four), json!([4, [1, 1]]));
    assert_eq!(versions("gfx1100", ".amdhsa_code_object_version 6", &four), json!([6, [1, 2]]));
}

#[test]
fn written_values_and_unknown_keys_are_kept() {
    let entry = entry("gfx1100", "", ".vgpr_count: 99, .uniform_work_group_size: 1, .mine: [a]", &[]);
    assert_eq!(json!([entry[".vgpr_count"], entry[".uniform_work_group_size"], entry[".mine"]]), json!([99, 1, ["a"]]));
}

#[test]
fn undeclared_arguments_become_one() {
    let entry = entry("gfx1100", ".amdhsa_kernarg_size 24", "", &[]);
    assert_eq!(entry[".args"], json!([{".offset": 0, ".size": 24, ".value_kind": "by_value"}]));
}

#[test]
fn arguments_are_aligned_by_their_type_after_the_last_written_offset() {
    let arguments = [
        ".size: 1",
        ".size: 2, .type_name: short",
        ".size: 12",
        ".size: 32, .type_name: float8",
        ".size: 1, .offset: 100",
        ".size: 8, .value_type: f64",
    ];
    let arguments = arguments.map(|keys| format!("{{{keys}, .value_kind: by_value}}")).join(", ");
    let entry = entry("gfx1100", "", &format!(".args: [{arguments}]"), &[]);
    let offsets: Vec<_> = entry[".args"].as_array().unwrap().iter().map(|argument| &argument[".offset"]).collect();
    assert_eq!(offsets, [0, 2, 4, 32, 100, 104]);
    assert_eq!(json!([entry[".kernarg_segment_size"], entry[".kernarg_segment_align"]]), json!([112, 32]));
}

#[test]
fn blocks_are_merged() {
    let blocks = [
        "amdhsa.printf: [a]\namdhsa.kernels: [{.name: k, .kind: init}]",
        "amdhsa.printf: [b]\namdhsa.kernels: [{.name: k, .language: HIP}]",
    ];
    let source = kernel("k", "") + &kernel("other", "") + &blocks.map(metadata_block).concat();
    let metadata = assemble("gfx1100", &source, &[]).succeeds().json()["metadata"].take();
    let kernels = &metadata["amdhsa.kernels"];
    assert_eq!(metadata["amdhsa.printf"], json!(["a", "b"]));
    assert_eq!(
        json!([kernels[0][".kind"], kernels[0][".language"], kernels[1][".name"], kernels[2]]),
        json!(["init", "HIP", "other", null])
    );
}

#[test]
fn as_written_invents_no_note() {
    assert_eq!(
        assemble("gfx1100", &kernel("k", ""), &["--metadata=as-written"]).succeeds().json()["note"],
        Value::Null
    );
}
