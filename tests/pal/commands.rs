//! Each command on PAL input.

use amdhsa::{PalMetadata, PalStage};

use crate::common::Sandbox;
use crate::{COMPUTE, RSRC1, RSRC2, registers};

/// Has `k.s`, and `k.o` with its metadata in some version.
fn with_object(version: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", COMPUTE.replace("v_mov_b32 v40, s30\n  s_endpgm", ".long 0xbfb00000"));
    sandbox.amdhsa(&["assemble", "k.s", "--emit=object", "--pal-version", version]).succeeds();
    sandbox
}

fn read(sandbox: &Sandbox, file: &str) -> PalMetadata {
    amdhsa::read_code_objects(&sandbox.read(file), &Default::default()).unwrap().remove(0).pal.unwrap()
}

fn squeezed(text: &str) -> String {
    text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[test]
fn assemble_writes_a_note_and_no_descriptors() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.write("k.s", COMPUTE).amdhsa(&["assemble", "k.s"]).succeeds().stderr, "");
    assert_eq!(sandbox.names(), ["k.note", "k.s"]);
    sandbox.amdhsa(&["assemble", "k.s", "--emit=descriptors"]).exits(2).says("PAL has no kernel descriptors");
    sandbox.amdhsa(&["assemble", "k.s", "--kernel=cs"]).exits(2).says("one note holds every stage");
    assert_eq!(sandbox.amdhsa(&["assemble", "k.s", "--emit=asm", "-o-"]).succeeds().text(), COMPUTE);
    let yaml = sandbox.amdhsa(&["assemble", "k.s", "--emit=metadata", "-o-"]).succeeds();
    assert!(yaml.text().contains("0x2e12 (COMPUTE_PGM_RSRC1): 0xe02f0005"));
}

#[test]
fn a_failed_conversion_is_located_and_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", COMPUTE.replace("    .registers:", "    .name: shadows\n    .registers:"));
    sandbox.amdhsa(&["assemble", "k.s", "--pal-version=legacy"]).exits(1).says("pal-conversion").says("k.s:22:5");
    sandbox.amdhsa(&["assemble", "k.s", "--pal-version=4.x"]).exits(2).says("expected `legacy`");
    sandbox
        .write("k.s", "")
        .amdhsa(&["assemble", "k.s", "--mcpu=gfx900", "--pal-version=3.x"])
        .exits(2)
        .says("has none");
    assert_eq!(sandbox.names(), ["k.s"]);
}

#[test]
fn wgp_mode_under_cumode_is_a_warning_and_stays() {
    for version in ["legacy", "2.x", "3.x"] {
        let sandbox = with_object(version);
        sandbox.amdhsa(&["assemble", "k.s", "--emit=asm", "--pal-version", version]).succeeds();
        assert_eq!(sandbox.amdhsa(&["assemble", "k.out.s", "--emit=note", "-o", "wgp.note"]).succeeds().stderr, "");
        sandbox
            .amdhsa(&["assemble", "k.out.s", "--mattr=+cumode", "--emit=note", "-o", "cu.note"])
            .succeeds()
            .says("warning[pal-wgp-mode]");
        assert_eq!(sandbox.read("cu.note"), sandbox.read("wgp.note"));
    }
}

#[test]
fn no_hsa_rule_fires() {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", COMPUTE.replace("gfx1100", "gfx11-generic").replace(".p2align 8", "s_nop 0"));
    assert_eq!(
        sandbox.amdhsa(&["check", "k.s", "--amdhsa-code-object-version=5", "--format=json"]).succeeds().text().trim(),
        "[]"
    );
}

#[test]
fn check_finds_an_entry_point_that_an_object_lacks() {
    let sandbox = with_object("3.x");
    assert_eq!(sandbox.amdhsa(&["check", "k.o", "--format=json"]).succeeds().text().trim(), "[]");
    with_object("3.6")
        .amdhsa(&["patch", "k.o", "--in-place", "--set", "entry_point_symbol=other"])
        .succeeds()
        .says("`other`, which is not defined");
}

#[test]
fn inspect_names_the_fields_of_a_register() {
    let sandbox = with_object("2.x");
    for arguments in [&["k.s"][..], &["k.o"], &["k.o", "--kernel=cs"], &["k.o", "--kernel=_amdgpu_cs_main"]] {
        let text = squeezed(sandbox.amdhsa(&[&["inspect"], arguments].concat()).succeeds().text());
        for part in [
            "0x2e12 (COMPUTE_PGM_RSRC1): 0xe02f0005",
            "0-5 .vgpr_count 48 in wave32",
            "29 .wgp_mode true",
            "15-23 .lds_size 1536",
        ] {
            assert!(text.contains(part), "{part} is not in {text}");
        }
    }
    let json = sandbox.amdhsa(&["inspect", "k.o", "--format=json"]).succeeds().json();
    assert_eq!(json[0]["pal"]["registers"][1]["fields"][".float_mode"], 0xf0);
    assert_eq!(json[0]["pal"]["stages"][0]["lds"], 1536);
    assert_eq!(
        sandbox.amdhsa(&["inspect", "k.s", "k.o"]).succeeds().text().matches("_amdgpu_cs_main (.cs)").count(),
        2
    );
    sandbox.amdhsa(&["inspect", "k.o", "--kernel=ps"]).exits(2);
}

#[test]
fn diff_compares_fields_across_the_forms() {
    for version in ["legacy", "3.0"] {
        let sandbox = with_object(version);
        assert_eq!(
            sandbox.amdhsa(&["diff", "k.s", "k.o"]).exits(1).text(),
            format!("code object:\n  PAL version: 2.6 -> {version}\n")
        );
        sandbox.write("cu.s", COMPUTE.replace("0xe02f0005", "0xc02f0405"));
        assert_eq!(
            sandbox.amdhsa(&["diff", "k.s", "cu.s"]).exits(1).text(),
            ".cs:\n  PRIORITY: 0 -> 1\n  .wgp_mode: true -> false\n"
        );
    }
    with_object("2.x").amdhsa(&["diff", "k.s", "k.o"]).succeeds();
}

#[test]
fn patch_reaches_a_field_in_every_form() {
    for version in ["legacy", "2.x", "3.x"] {
        let sandbox = with_object(version);
        let changes =
            [".wgp_mode=false", ".vgpr_count=64", "lds_size=2000", "tgid_y_en=1", "threadgroup_dimensions=8,8,1"];
        sandbox
            .amdhsa(&[&["patch", "k.o", "-o", "new.o", "--kernel=cs", "--set"], &changes[..]].concat())
            .succeeds()
            .says(".wgp_mode: true -> false");
        assert_eq!(read(&sandbox, "new.o").version(), read(&sandbox, "k.o").version());
        sandbox.amdhsa(&["patch", "new.o", "--in-place", "--pal-version=2.x"]).succeeds();
        let new = read(&sandbox, "new.o");
        assert_eq!(
            registers(&new),
            [(0x2e00, 0x8000), (0x2e07, 8), (0x2e08, 8), (0x2e09, 1), (RSRC1, 0xc02f0007), (RSRC2, 0x20101)]
        );
        assert_eq!(new.stage(PalStage::Cs).unwrap().vgpr_count, Some(64));
    }
}

#[test]
fn patch_keeps_keys_and_registers_in_step() {
    for version in ["legacy", "2.x", "3.x"] {
        let sandbox = with_object(version);
        let patched = |change| {
            sandbox.amdhsa(&["patch", "k.o", "-o", "new.o", "--set", change]).succeeds();
            let new = read(&sandbox, "new.o").convert(crate::V2, crate::target("gfx1100", "")).unwrap();
            (new.register(RSRC1), new.stage(PalStage::Cs).unwrap().vgpr_count)
        };
        assert_eq!(patched("COMPUTE_PGM_RSRC1=0x602f0007"), (Some(0x602f0007), Some(64)));
        assert_eq!(patched("0x2e12=0xe02f0405"), (Some(0xe02f0405), Some(41)));
        assert_eq!(patched(".wavefront_size=64"), (Some(0xe02f000a), Some(41)));
    }
}

#[test]
fn patch_takes_a_source_and_refuses_what_does_not_fit() {
    let sandbox = with_object("legacy");
    for (change, why) in [
        ("user_sgprs=32", "from 0 to 31"),
        ("wgp_mode=maybe", "`true` or `false`"),
        ("kernarg_size=8", "belongs to HSA"),
        ("api=Vulkan", "no place in legacy"),
        ("0x2e12=0x100000000", "32-bit"),
        (".vgpr_count=300", "at most 256"),
    ] {
        sandbox.amdhsa(&["patch", "k.o", "-o", "new.o", "--set", change]).exits(1).says(why);
    }
    for (change, near) in [(".wgp_mod=1", "`.wgp_mode`"), ("COMPUTE_PGM_RSCR1=0", "`COMPUTE_PGM_RSRC1`")] {
        sandbox.amdhsa(&["patch", "k.o", "-o", "new.o", "--set", change]).exits(2).says(near);
    }
    assert_eq!(sandbox.names(), ["k.o", "k.s"]);
    sandbox.amdhsa(&["patch", "k.o", "-o", "new.o", "--from", "k.s"]).succeeds();
    sandbox.amdhsa(&["diff", "k.s", "new.o"]).succeeds();
}

#[test]
fn explain_takes_a_register_apart() {
    let sandbox = Sandbox::new();
    let explain = |arguments: &[&str]| squeezed(sandbox.amdhsa(&[&["explain"], arguments].concat()).succeeds().text());
    for register in ["0x2e12=0xe02f0005", "0x2e12: 0xe02f0005", "compute_pgm_rsrc1=0xe02f0005"] {
        let text = explain(&[register]);
        assert!(text.starts_with("# COMPUTE_PGM_RSRC1") && text.contains("| 29 | `.wgp_mode` | true |"), "{text}");
    }
    assert!(explain(&["0x2e12", "--mcpu=gfx1200"]).contains("| 21 | `.wg_round_robin` |"));
    assert!(explain(&[".wgp_mode"]).contains("SPI_SHADER_PGM_RSRC1_GS bit 27"));
    assert!(explain(&["front_face_ena"]).contains("SPI_PS_INPUT_ADDR bit 12"));
    assert_eq!(explain(&[".hardware_stages.cs.wgp_mode"]), explain(&[".wgp_mode"]));
    assert!(!explain(&[".spi_ps_input_ena.front_face_ena"]).contains("SPI_PS_INPUT_ADDR"));
    assert!(explain(&["0x10000027"]).contains("`.hardware_stages.cs.vgpr_count`"));
    assert!(explain(&["0x1234"]).contains("not known here"));
    assert!(explain(&[".amd_amdgpu_pal_metadata"]).contains("ORed"));
    sandbox.amdhsa(&["explain", "0x2e12=0x1ffffffff"]).exits(2).says("32-bit integer, not `0x1ffffffff`");
}

#[test]
fn a_processor_in_the_options_leaves_the_triple_to_the_source() {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", COMPUTE);
    assert_eq!(sandbox.amdhsa(&["assemble", "k.s", "--mcpu=gfx1100"]).succeeds().stderr, "");
    sandbox.amdhsa(&["assemble", "k.s", "--mcpu=gfx1030"]).exits(1).says("ask for `amdgcn-amd-amdpal--gfx1030`");
    sandbox.amdhsa(&["assemble", "k.s", "--triple=amdgcn-amd-amdhsa"]).exits(1).says("leave out `triple`");
}

#[test]
fn the_compute_stage_has_an_occupancy() {
    let sandbox = Sandbox::new();
    let keys = ".vgpr_count: 128, .wavefront_size: 32, .threadgroup_dimensions: [32, 1, 1]";
    let metadata = crate::pipeline(3, &format!(".hardware_stages: {{.cs: {{{keys}}}}}"));
    for version in [crate::V2, crate::V3] {
        sandbox.write("k.note", metadata.convert(version, crate::target("gfx1030", "")).unwrap().to_note());
        // A SIMD of gfx1030 has 1024 VGPRs for wave32.
        let table = sandbox.amdhsa(&["inspect", "k.note", "--mcpu=gfx1030"]).succeeds();
        assert!(squeezed(table.text()).contains("32 8 vgprs _amdgpu_cs_main"), "{}", table.text());
    }
}

#[test]
fn inspect_shows_all_of_a_picked_shader_and_no_other() {
    let keys = ".hardware_stages: {.cs: {.vgpr_count: 8}, .ps: {.vgpr_count: 16}}, \
        .compute_registers: {.tgid_x_en: true}, .graphics_registers: {.spi_ps_input_ena: {.front_face_ena: true}}, \
        .shader_functions: {helper: {.vgpr_count: 3, .stack_frame_size_in_bytes: 32}}";
    for version in [crate::V2, crate::V3] {
        let (sandbox, metadata) =
            (Sandbox::new(), crate::pipeline(3, keys).convert(version, crate::target("gfx1100", "")));
        sandbox.write("k.note", metadata.unwrap().to_note());
        let inspect = |name, format| {
            sandbox.amdhsa(&["inspect", "k.note", "--mcpu=gfx1100", "--kernel", name, "--format", format]).succeeds()
        };
        for (stage, own, other) in [("cs", ".tgid_x_en", ".front_face_ena"), ("ps", ".front_face_ena", ".tgid_x_en")] {
            let table = inspect(stage, "table");
            assert!(table.text().contains(own) && !table.text().contains(other), "{}", table.text());
            let pal = &inspect(stage, "json").json()[0]["pal"];
            assert_eq!(pal["stages"].as_array().unwrap().len(), 1);
            assert!(!pal.to_string().contains(other) && !pal.to_string().contains("helper"), "{pal}");
        }
        assert!(squeezed(inspect("helper", "table").text()).contains("3 - - - 32 - - - - - helper (function)"));
        assert_eq!(inspect("helper", "json").json()[0]["pal"]["functions"][0]["scratch"], 32);
    }
}

#[test]
fn a_register_that_is_written_out_is_hexadecimal() {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", COMPUTE.replace("0xe02f0005", "0xe02f0000 | 5"));
    sandbox.amdhsa(&["check", "k.s", "--fix", "--unsafe-fixes"]).succeeds();
    assert_eq!(sandbox.read("k.s"), COMPUTE.as_bytes());
}

#[test]
fn a_register_under_3x_decides_up_to_gfx11() {
    let sandbox = Sandbox::new();
    let keys = ".hardware_stages: {.cs: {.vgpr_count: 80, .wavefront_size: 32}}, .registers: {0x2e12: 5}";
    sandbox.write("k.s", crate::pipeline(3, keys).to_assembly());
    for (processor, status, vgprs) in [("gfx1100", 1, 48), ("gfx1200", 0, 80)] {
        let run = |command, option| {
            sandbox.amdhsa(&[command, "k.s", "--triple=amdgcn-amd-amdpal", "--mcpu", processor, option])
        };
        assert_eq!(run("check", "--format=short").exits(status).text().contains("RSRC1 allocates 48"), status == 1);
        assert_eq!(run("inspect", "--format=json").json()[0]["pal"]["stages"][0]["vgprs"], vgprs);
    }
}

#[test]
fn an_unknown_version_is_not_taken_for_a_known_one() {
    let sandbox = Sandbox::new();
    for major in [3, 4] {
        sandbox.write(&format!("{major}.note"), crate::pipeline(major, "").to_note());
    }
    assert!(sandbox.amdhsa(&["diff", "3.note", "4.note", "--mcpu=gfx1100"]).exits(1).text().contains("3.0 -> 4.0"));
    let refusal = crate::pipeline(4, "").convert(crate::V3, crate::target("gfx1100", "")).unwrap_err();
    assert_eq!(refusal.to_string(), "the keys of version 4.0 are not known");
}

#[test]
fn a_conversion_never_moves_the_entry_point() {
    for (name, version) in [("entry-symbol", "2.x"), ("entry-symbol", "3.5"), ("standard-entry", "3.6")] {
        let source = crate::common::testdata(&format!("faults/pal-{name}.s"));
        Sandbox::new().amdhsa(&["assemble", &source, "--pal-version", version]).exits(1).says("pal-conversion");
    }
}

#[test]
fn what_pal_takes_draws_no_finding() {
    for name in ["entry-symbol", "standard-entry", "short-lists"] {
        let source = crate::common::testdata(&format!("faults/pal-{name}.s"));
        assert_eq!(Sandbox::new().amdhsa(&["check", &source, "--format=short"]).succeeds().text(), "", "{name}");
    }
}
