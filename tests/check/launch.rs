//! What a launch depends on: the layout of arguments, the limits of a work-group, and occupancy.

use amdhsa::{Argument, CodeObjectBuilder, Directive, KernelBuilder, Settings};
use serde_json::Value;

use crate::common::{Sandbox, testdata};
use crate::kernel;

fn fault(name: &str) -> String {
    testdata(&format!("faults/{name}.s"))
}

fn completed_arguments(sandbox: &Sandbox, file: &str) -> Value {
    let module = sandbox.amdhsa(&["assemble", file, "--emit=json", "-o-"]).succeeds().json();
    module["metadata"]["amdhsa.kernels"][0][".args"].clone()
}

/// The findings about an entry that is otherwise left to completion, as `level rule`.
fn findings(sandbox: &Sandbox, file: &str) -> Vec<String> {
    let brief = sandbox.brief(&[file, "--allow=incomplete-metadata,flushed-denormals"]);
    brief.iter().map(|line| line.split_once(' ').unwrap().1.to_owned()).collect()
}

#[test]
fn an_offset_that_depends_on_an_unknown_alignment_is_asked_for() {
    for (name, offsets) in [("struct-argument", &[8, 16][..]), ("wide-vector-argument", &[4, 8, 16, 32])] {
        let sandbox = Sandbox::new();
        sandbox.amdhsa(&["assemble", &fault(name)]).exits(1).says("needs an `.offset`");
        assert!(sandbox.names().is_empty());

        let source = std::fs::read(fault(name)).unwrap();
        let [finding] = &sandbox.write("k.s", &source).findings(&["k.s", "--fix", "--unsafe-fixes"])[..] else {
            panic!("{name} has other findings")
        };
        assert_eq!(sandbox.read("k.s"), source);
        let edits = finding["alternatives"].as_array().unwrap().iter().map(|fix| fix["edits"][0]["text"].clone());
        let expected = offsets.iter().map(|offset| format!(", .offset: {offset}"));
        assert_eq!(edits.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    }
}

/// The offsets are those that clang gives each type after an `int`.
#[test]
fn a_scalar_or_vector_type_settles_an_offset() {
    let sandbox = Sandbox::new();
    let after_int = |name: &str, size: u32| {
        let second = format!("{{ .size: {size}, .value_kind: by_value, .type_name: \"{name}\" }}");
        let keys = format!(".args: [{{ .size: 4, .value_kind: by_value }}, {second}]");
        sandbox.write("k.s", kernel("gfx900", "s_endpgm", "", &keys));
    };
    for (name, size, offset) in [
        ("double", 8, 8),
        ("unsigned long", 8, 8),
        ("float*", 8, 8),
        ("float3", 16, 16),
        ("float3", 12, 4),
        ("float8", 32, 32),
        ("double16", 128, 128),
        ("struct rgb", 12, 4),
    ] {
        after_int(name, size);
        assert_eq!(completed_arguments(&sandbox, "k.s")[1][".offset"], offset, "{name}");
    }
    for (name, size) in [("struct pair", 8), ("float", 8), ("float5", 32)] {
        after_int(name, size);
        assert_eq!(findings(&sandbox, "k.s"), ["error metadata-schema"], "{name}");
    }
}

#[test]
fn the_builder_guesses_no_offset() {
    let target = "gfx900".parse().unwrap();
    let settings = Settings::new(target).with(Directive::NextFreeVgpr, 8).with(Directive::NextFreeSgpr, 8);
    let kernarg_size = |second: Argument| {
        let kernel = KernelBuilder::new("k", settings.clone(), 0xbf81_0000u32.to_le_bytes());
        let kernel = kernel.argument(Argument::value("n", 4)).argument(second);
        let file = CodeObjectBuilder::new(target).kernel(kernel).build()?.hsaco;
        let modules = amdhsa::read_code_objects(&file, &Default::default()).unwrap();
        Ok::<_, amdhsa::BuildError>(modules[0].kernels[0].settings.get(Directive::KernargSize))
    };
    assert!(kernarg_size(Argument::value("x", 8)).unwrap_err().to_string().contains("byte 4 or 8"));
    assert_eq!(kernarg_size(Argument::value("x", 8).of_type("double")), Ok(16));
    assert_eq!(kernarg_size(Argument::value("x", 8).at(4)), Ok(12));
}

#[test]
fn dynamic_lds_gets_its_address_space() {
    let sandbox = Sandbox::new();
    assert_eq!(completed_arguments(&sandbox, &fault("dynamic-lds-argument"))[1][".address_space"], "local");
    for (keys, level) in [
        (".value_kind: dynamic_shared_pointer", "warning"),
        (".value_kind: dynamic_shared_pointer, .address_space: global", "error"),
        (".value_kind: global_buffer, .address_space: local", "error"),
        (".value_kind: by_value, .size: 4, .address_space: local", "error"),
    ] {
        sandbox.write("k.s", kernel("gfx900", "s_endpgm", "", &format!(".args: [{{ {keys} }}]")));
        assert_eq!(findings(&sandbox, "k.s"), [format!("{level} argument-address-space")], "{keys}");
    }
}

#[test]
fn conflicts_within_a_kernel_are_found() {
    let sandbox = Sandbox::new();
    for (name, finding) in [
        ("printf-ids-collide", "warning printf-format"),
        ("split-workgroup-with-lds", "warning split-workgroup-lds"),
        ("printf-with-hostcall-v4", "warning code-object-version"),
        ("preload-past-derived-size", "error out-of-range"),
    ] {
        assert!(findings(&sandbox, &fault(name)).contains(&finding.to_owned()), "{name}");
    }
    sandbox.amdhsa(&["assemble", &fault("printf-ids-collide")]).succeeds().says("have the id 1");
    sandbox.amdhsa(&["assemble", &fault("preload-past-derived-size")]).exits(1).says("up to byte 32 of 8 bytes");
}

#[test]
fn a_printf_entry_needs_all_its_fields() {
    let sandbox = Sandbox::new();
    for (items, count) in [("1:1:4:%d, 2:0:a:b", 0), ("0:0:1f, 0:0:2e", 0), ("1:2:4:%d", 1), ("text", 1)] {
        sandbox.write("k.s", kernel("gfx900", "s_endpgm", "", &format!("\namdhsa.printf: [{items}]")));
        assert_eq!(findings(&sandbox, "k.s"), vec!["warning printf-format"; count], "{items}");
    }
}

fn with_clusters(dimensions: &str) -> String {
    let source = kernel("gfx1250", "s_endpgm", "", &format!(".cluster_dims: [{dimensions}]"));
    format!(".amdhsa_code_object_version 6\n{source}")
}

#[test]
fn a_cluster_has_from_1_to_16_work_groups() {
    let sandbox = Sandbox::new();
    for (dimensions, count) in [("4, 4, 1", 0), ("0, 0, 0", 0), ("4, 4, 2", 1), ("2, 0, 1", 1)] {
        sandbox.write("k.s", with_clusters(dimensions));
        assert_eq!(findings(&sandbox, "k.s"), vec!["error cluster-size"; count], "{dimensions}");
    }
}

#[test]
fn in_a_cluster_ttmp9_holds_the_clusters_id() {
    let sandbox = Sandbox::new();
    for (dimensions, content) in [("2, 1, 1", "cluster id X"), ("0, 0, 0", "work-group id X")] {
        let run = sandbox.write("k.s", with_clusters(dimensions)).amdhsa(&["inspect", "k.s", "--kernel=k"]).succeeds();
        let line = run.text().lines().find(|line| line.contains("ttmp9")).unwrap();
        assert!(line.ends_with(content), "{line}");
    }
}

#[test]
fn occupancy_counts_lds_in_whole_blocks() {
    let (sandbox, source) = (Sandbox::new(), std::fs::read_to_string(fault("lds-granule-occupancy-gfx950")).unwrap());
    for (lds, waves, advice) in
        [("32768", "Occupancy: 4 ", "at most 32000"), ("32000", "Occupancy: 5 ", "at most 26880")]
    {
        let run = sandbox.write("k.s", source.replace("32768", lds)).amdhsa(&["inspect", "k.s", "--kernel=demo"]);
        assert!(run.text().contains(waves) && run.text().contains(advice), "{}", run.text());
    }
}
