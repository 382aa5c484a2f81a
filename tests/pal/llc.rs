//! llc compiles one shader as 2.x and as 3.x. Converting either must give the other.

use amdhsa::{Options, PalMetadata, PalStage, PalVersion, Target, read_code_objects};
use object::{Object, ObjectSection};
use serde_json::Value;

use crate::common::Sandbox;
use crate::common::reference::{Assembled, llvm_mc_for};
use crate::{V2, V3, registers, target};

/// The highest VGPR and SGPR, words of scratch, and words of LDS.
const RESOURCES: [[u32; 4]; 2] = [[40, 30, 10, 300], [3, 1, 0, 0]];

fn shader(stage: PalStage, [vgpr, sgpr, scratch, lds]: [u32; 4], front_end: &PalMetadata) -> String {
    let payload: String = front_end.to_note()[20..].iter().map(|byte| format!("\\{byte:02X}")).collect();
    let stack = format!(
        "%stack = alloca [{scratch} x i32], addrspace(5)\n%slot = getelementptr i32, ptr addrspace(5) %stack, i32 %i\nstore volatile i32 %i, ptr addrspace(5) %slot"
    );
    let name = &stage.key()[1..];
    format!(
        "@lds = addrspace(3) global [{lds} x i32] poison\n\
         define amdgpu_{name} void @_amdgpu_{name}_main(<2 x float> %a, <2 x float> %b, i32 %i) {{\n{}\n{}\n\
         call void asm sideeffect \"\", \"~{{v{vgpr}}},~{{s{sgpr}}}\"()\nret void\n}}\n\
         !amdgpu.pal.metadata.msgpack = !{{!0}}\n!0 = !{{!\"{payload}\"}}\n",
        if scratch > 0 { &stack } else { "" },
        if lds > 0 { "store volatile i32 %i, ptr addrspace(3) @lds" } else { "" },
    )
}

fn compile(sandbox: &Sandbox, shader: &str, processor: &str, features: &str) -> PalMetadata {
    let (mcpu, mattr) = (format!("-mcpu={processor}"), format!("-mattr={features}"));
    let arguments = ["-mtriple=amdgcn-amd-amdpal", &mcpu, &mattr, "-filetype=obj", "s.ll", "-o", "s.o"];
    sandbox.write("s.ll", shader).run("llc-22", &arguments).succeeds();
    read_code_objects(&sandbox.read("s.o"), &Options::default()).unwrap().remove(0).pal.unwrap()
}

/// Each value of the pipeline other than its registers, by path.
fn keys(sandbox: &Sandbox, target: Target, metadata: &PalMetadata) -> Vec<(String, Value)> {
    fn flatten(path: String, value: &Value) -> Vec<(String, Value)> {
        let Some(map) = value.as_object() else { return vec![(path, value.clone())] };
        map.iter()
            .filter(|(key, _)| *key != ".registers")
            .flat_map(|(key, value)| flatten(path.clone() + key, value))
            .collect()
    }
    sandbox.write("s.note", metadata.to_note());
    let json =
        sandbox.amdhsa(&["inspect", "s.note", "--format=json", "--mcpu", target.processor.name]).succeeds().json();
    flatten(String::new(), &json[0]["metadata"]["amdpal.pipelines"][0])
}

/// Where llc's two forms differ, the front end has to supply the rest. This one does, for each form.
fn front_end(version: PalVersion, stage: PalStage, target: Target, lds: u32) -> PalMetadata {
    let mut metadata = PalMetadata::new(version);
    let blocks = (lds * 4).div_ceil(512);
    // In 2.x, llc leaves out the forward progress and the LDS of graphics stages.
    let graphics = match stage {
        PalStage::Hs => Some((0x2d0a, 25, blocks << 18)),
        PalStage::Gs => Some((0x2c8a, 26, blocks << 19)),
        PalStage::Vs => Some((0x2c4a, 28, 0)),
        PalStage::Ps => Some((0x2c0a, 26, 0)),
        _ => None,
    };
    if version == V3 {
        metadata.set(&format!(".hardware_stages{stage}.float_mode"), 0xf0).unwrap();
        for axis in ["x", "y", "z"].into_iter().filter(|_| stage == PalStage::Cs && target.processor.version[0] == 12) {
            metadata.set(&format!(".compute_registers.tgid_{axis}_en"), true).unwrap();
        }
    } else if let Some((rsrc1, forward_progress, lds)) = graphics {
        metadata.set_register(rsrc1, 1 << forward_progress);
        metadata.set_register(rsrc1 + 1, lds);
    }
    metadata
}

#[test]
#[ignore = "needs llc-22"]
fn converting_one_of_llcs_forms_gives_the_other() {
    let sandbox = Sandbox::new();
    for processor in ["gfx1010", "gfx1030", "gfx1100", "gfx1200"] {
        for stage in [PalStage::Cs, PalStage::Ps, PalStage::Vs, PalStage::Gs, PalStage::Hs] {
            for (features, resources) in
                [("", RESOURCES[0]), ("+wavefrontsize64,+cumode", RESOURCES[0]), ("", RESOURCES[1])]
            {
                let (target, case) =
                    (target(processor, features), format!("{processor} {stage} {features} {resources:?}"));
                let [old, new] = [V2, V3].map(|version| {
                    compile(
                        &sandbox,
                        &shader(stage, resources, &front_end(version, stage, target, resources[3])),
                        processor,
                        features,
                    )
                });
                let [lowered, raised] = [(&new, V2), (&old, V3)].map(|(from, to)| from.convert(to, target).unwrap());
                assert_eq!((registers(&lowered), registers(&raised)), (registers(&old), vec![]), "{case}");

                // These two stages have no bits for the two keys, which only stay as keys.
                let has_no_bits = |path: &str| {
                    matches!(stage, PalStage::Ps | PalStage::Vs)
                        && (path.ends_with(".wgp_mode") || path.ends_with("s.lds_size"))
                };
                for (ours, llcs) in [(&lowered, &old), (&raised, &new)] {
                    let ours = keys(&sandbox, target, ours);
                    for key in keys(&sandbox, target, llcs).into_iter().filter(|(path, _)| !has_no_bits(path)) {
                        assert!(ours.contains(&key), "{case}: llc has {key:?}, and the conversion {ours:#?}");
                    }
                }
            }
        }
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_mc_makes_our_note_of_converted_source() {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", crate::COMPUTE.replace("0xe02f0005", "RSRC1") + "RSRC1 = 0xe02f0000 | 5\n");
    for version in ["legacy", "2.x", "3.x", "3.6"] {
        sandbox.amdhsa(&["assemble", "k.s", "--emit=asm,note", "--pal-version", version]).succeeds();
        llvm_mc_for(&sandbox, "k.out.s", target("gfx1100", "")).succeeds();
        assert_eq!(Assembled::from_object(&sandbox.read("llvm.o")).notes, sandbox.read("k.note"), "{version}");

        sandbox.amdhsa(&["patch", "llvm.o", "--in-place", "--set", "wgp_mode=false", "user_sgprs=3"]).succeeds();
        sandbox.run("llvm-readelf-22", &["--notes", "llvm.o"]).succeeds();
        sandbox.amdhsa(&["patch", "llvm.o", "--in-place", "--pal-version=2.x"]).succeeds();
        let notes = sandbox.run("llvm-readelf-22", &["--notes", "llvm.o"]).succeeds();
        assert!(
            [0xc02f0005u32, 0x18007].iter().all(|value| notes.text().contains(&value.to_string())),
            "{}",
            notes.text()
        );
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn every_register_name_that_llvm_prints_is_right() {
    let (sandbox, mut metadata) = (Sandbox::new(), PalMetadata::new(V2));
    (0x2c00..0x2e80).chain(0xa080..0xa320).chain(0xc250..0xc270).for_each(|number| metadata.set_register(number, 0));
    sandbox.write("bare.s", metadata.to_assembly());
    sandbox.run("llvm-mc-22", &["-triple=amdgcn-amd-amdpal", "-mcpu=gfx1030", "bare.s", "-o", "named.s"]).succeeds();
    assert!(sandbox.text("named.s").matches(" (").count() > 300);
    sandbox
        .amdhsa(&[
            "check",
            "named.s",
            "--triple=amdgcn-amd-amdpal",
            "--mcpu=gfx1030",
            "--allow=all",
            "--deny=pal-register-name",
        ])
        .succeeds();
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn our_object_has_the_header_and_the_note_section_of_llvm_mcs() {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", crate::COMPUTE.replace("v_mov_b32 v40, s30\n  s_endpgm", ".long 0xbfb00000"));
    sandbox.amdhsa(&["assemble", "k.s", "--emit=object"]).succeeds();
    llvm_mc_for(&sandbox, "k.s", target("gfx1100", "")).succeeds();
    let [ours, llvms] = ["k.o", "llvm.o"].map(|name| {
        let bytes = sandbox.read(name);
        let file = object::File::parse(&*bytes).unwrap();
        let note = file.section_by_name(".note").unwrap();
        (file.flags(), note.flags(), note.data().unwrap().to_vec())
    });
    assert_eq!(ours, llvms);
}
