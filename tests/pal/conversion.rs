//! Conversion between the forms. Expected bits are those of PAL's register headers.

use std::collections::BTreeMap;

use amdhsa::{PalMetadata, PalStage, PalVersion, Processor};

use crate::{RSRC1, RSRC2, V2, V3, pipeline, registers, target};

fn error(metadata: PalMetadata, version: PalVersion) -> String {
    metadata.convert(version, target("gfx1100", "")).unwrap_err().to_string()
}

#[test]
fn compute_registers_become_their_fields() {
    let written = ".registers: {0x2e00: 0x8000, 0x2e07: 8, 0x2e08: 4, 0x2e09: 1, 0x2e12: 0x64ac0005, 0x2e13: 0x4101b289, 0x2e28: 2, 0x2e42: 7}";
    let converted = pipeline(2, written).convert(V3, target("gfx1030", "")).unwrap();
    let (stage, compute) = (converted.stage(PalStage::Cs).unwrap(), converted.compute_registers());
    assert_eq!((converted.version(), registers(&converted)), (PalVersion::V3(Some(0)), vec![]));
    assert_eq!(
        (stage.vgpr_count, stage.wavefront_size, stage.threadgroup_dimensions),
        (Some(48), Some(32), Some([8, 4, 1]))
    );
    assert_eq!((stage.float_mode, stage.ieee_mode, stage.fp16_overflow), (Some(0xc0), Some(true), Some(true)));
    assert_eq!((stage.wgp_mode, stage.mem_ordered, stage.forward_progress), (Some(true), Some(true), Some(false)));
    assert_eq!(
        (stage.user_sgprs, stage.lds_size, stage.excp_en, stage.shared_vgpr_cnt),
        (Some(4), Some(1536), Some(0xc1), Some(16))
    );
    assert_eq!(
        (compute.tgid_x_en, compute.tgid_y_en, compute.tgid_z_en, compute.tidig_comp_cnt),
        (Some(true), Some(false), Some(true), Some(2))
    );
    let map = stage.user_data_reg_map.unwrap();
    assert_eq!((map.len(), &map[..4]), (32, &[u32::MAX, u32::MAX, 7, u32::MAX][..]));
}

#[test]
fn graphics_state_becomes_its_fields() {
    let written = pipeline(
        2,
        ".registers: {0xa191: 0x401, 0xa192: 2, 0xa1c3: 0x44, 0xa203: 0x50, 0xa286: 0x42800000, 0xa29b: 2}",
    );
    let converted = written.convert(V3, target("gfx1030", "")).unwrap();
    let get = |path| converted.get(&format!(".graphics_registers{path}")).unwrap();
    assert_eq!((get(".spi_ps_input_cntl[0].flat_shade"), get(".spi_ps_input_cntl[1].offset")), (true.into(), 2.into()));
    assert_eq!((get(".db_shader_control.z_order"), get(".db_shader_control.kill_enable")), (1.into(), true.into()));
    assert_eq!(
        (get(".vgt_gs_out_prim_type.outprim_type"), get(".spi_shader_pos_format[1]")),
        ("TriStrip".into(), 4.into())
    );
    assert_eq!(
        (get(".vgt_hos_max_tess_level"), converted.get(".num_interpolants")),
        (amdhsa::PalValue::Float(64.0), Some(2.into()))
    );
    assert_eq!(registers(&converted), []);
}

#[test]
fn what_has_no_counterpart_is_kept() {
    let gfx1100 = target("gfx1100", "");
    // A priority, a cleared DX10_CLAMP, and a register that is not known here.
    let written = pipeline(2, ".own: 1, .registers: {0x2c0a: 0xf0000, 0x2e12: 0x2f0400, 0x2e13: 0x80, 0xa316: 14}");
    let converted = written.convert(V3, gfx1100).unwrap();
    assert_eq!(registers(&converted), [(0x2c0a, 0xf0000), (RSRC1, 0x2f0400), (0xa316, 14)]);
    assert_eq!(
        (converted.get(".own"), converted.stage(PalStage::Cs).unwrap().float_mode),
        (Some(1.into()), Some(0xf0))
    );

    let written = pipeline(3, ".compute_registers: {.x_interleave: 2}, .hardware_stages: {.ps: {.wgp_mode: true}}");
    let converted = written.convert(V2, gfx1100).unwrap();
    assert_eq!(
        (converted.compute_registers().x_interleave, converted.stage(PalStage::Ps).unwrap().wgp_mode),
        (Some(2), Some(true))
    );
}

#[test]
fn what_would_be_lost_or_guessed_is_an_error() {
    let legacy = |keys| error(pipeline(2, keys), PalVersion::Legacy);
    assert!(legacy(".name: shadows").contains("no place for `.name`"));
    assert!(legacy(".hardware_stages: {.cs: {.entry_point: other}}").contains("`.entry_point`"));
    assert!(legacy(".hardware_stages: {.ps: {.lds_size: 512}}").contains("`.lds_size`"));
    assert!(legacy(".shader_functions: {f: {.vgpr_count: 1}}").contains("`.shader_functions`"));
    assert!(legacy(".hardware_stages: {.cs: {.vgpr_count: 1}}, .registers: {0x10000027: 2}").contains("second value"));
    assert!(error(pipeline(2, ".registers: {0x2e12: text}"), V3).contains("32-bit integers"));
    assert!(error(pipeline(3, ".hardware_stages: {.cs: {.user_sgprs: 32}}"), V2).contains("from 0 to 31"));
    let contradicted = ".hardware_stages: {.cs: {.threadgroup_dimensions: [8, 1, 1]}}, .registers: {0x2e07: 16}";
    assert!(error(pipeline(2, contradicted), V3).contains("COMPUTE_NUM_THREAD_X says 16"));
}

#[test]
fn legacy_pseudo_registers_are_the_keys_of_stages() {
    let (gfx900, mut legacy) = (target("gfx900", ""), PalMetadata::new(PalVersion::Legacy));
    let pairs = [(0x2c0a, 0x2f0041), (0x10000000, 9), (0x10000026, 7), (0x1000002d, 12), (0x10000049, 64)];
    pairs.into_iter().for_each(|(number, value)| legacy.set_register(number, value));
    for version in [V2, V3] {
        let converted = legacy.convert(version, gfx900).unwrap();
        let stage = converted.stage(PalStage::Ps).unwrap();
        assert_eq!((stage.vgpr_count, stage.sgpr_count, stage.scratch_memory_size), (Some(7), Some(12), Some(64)));
        assert_eq!((stage.entry_point.as_deref(), converted.register(0x10000000)), (Some("_amdgpu_ps_main"), Some(9)));
        assert_eq!(registers(&converted.convert(PalVersion::Legacy, gfx900).unwrap()), pairs);
    }
}

#[test]
fn the_entry_point_moves_to_the_key_of_its_version() {
    let (gfx1100, written) =
        (target("gfx1100", ""), pipeline(3, ".hardware_stages: {.cs: {.entry_point: _amdgpu_cs_main}}"));
    let entries = |metadata: &PalMetadata| {
        metadata.stage(PalStage::Cs).map(|it| (it.entry_point, it.entry_point_symbol)).unwrap()
    };
    let (newer, name) = (written.convert("3.6".parse().unwrap(), gfx1100).unwrap(), Some("_amdgpu_cs_main".to_owned()));
    assert_eq!(entries(&newer), (None, name.clone()));
    assert_eq!(newer.convert(V3, gfx1100).unwrap(), newer);
    assert_eq!(entries(&newer.convert(V2, gfx1100).unwrap()), (name.clone(), name));
}

#[test]
fn wgp_mode_stays_as_written_under_every_target() {
    for features in ["", "+cumode", "-cumode"] {
        let target = target("gfx1100", features);
        for (stage, rsrc1, bit) in [(PalStage::Cs, RSRC1, 29), (PalStage::Gs, 0x2c8a, 27), (PalStage::Hs, 0x2d0a, 26)] {
            for written in [None, Some(false), Some(true)] {
                let key = written.map(|on| format!(", .wgp_mode: {on}")).unwrap_or_default();
                let fields = pipeline(3, &format!(".hardware_stages: {{{stage}: {{.vgpr_count: 8{key}}}}}"));
                assert_eq!(fields.convert(V3, target).unwrap().stage(stage).unwrap().wgp_mode, written);
                for version in [V2, PalVersion::Legacy] {
                    let lowered = fields.convert(version, target).unwrap();
                    assert_eq!(lowered.register(rsrc1).unwrap() >> bit & 1 == 1, written == Some(true));
                    assert_eq!(
                        lowered.convert(V3, target).unwrap().stage(stage).unwrap().wgp_mode,
                        written.or(Some(false))
                    );
                }
            }
        }
    }
    let both = ".hardware_stages: {.cs: {.wgp_mode: true}}, .registers: {0x2e12: 0x400}";
    assert!(error(pipeline(3, both), V2).contains("`.wgp_mode` is true"));
}

/// Registers of every kind. Half of the values are sparse, so that many have no bits beside their fields.
fn random_registers(random: &mut fastrand::Rng) -> BTreeMap<u32, u32> {
    let rsrc1 = [RSRC1, 0x2c0a, 0x2c4a, 0x2c8a, 0x2cca, 0x2d0a, 0x2d4a];
    let others = [
        0x2e00, 0x2e07, 0x2e08, 0x2e09, 0x2e15, 0x2e28, 0x2e2a, 0x2e41, 0xa1b3, 0xa1b4, 0xa1b6, 0xa2d5, 0xa286, 0xa29b,
        0xc266,
    ];
    let mut numbers: Vec<u32> =
        rsrc1.into_iter().filter(|_| random.bool()).flat_map(|it| [it, it + 1, it + 2]).collect();
    numbers.extend(others.into_iter().filter(|_| random.bool()));
    numbers.extend((0..20).map(|_| random.u32(0xa190..0xa311)));
    let mut value = |number| match random.bool() {
        true => random.u32(..),
        false => {
            random.u32(..) & random.u32(..) & random.u32(..) & random.u32(..) | u32::from(rsrc1.contains(&number)) << 21
        }
    };
    numbers.into_iter().map(|number| (number, value(number))).collect()
}

#[test]
fn registers_survive_the_way_through_3x_and_back() {
    let (mut random, mut became_keys, mut stayed) = (fastrand::Rng::with_seed(6), 0, 0);
    for processor in Processor::all().iter().cycle().take(300) {
        let target = target(processor.name, ["", "+wavefrontsize64", "+cumode"][random.usize(..3)]);
        let (mut written, mut metadata) = (random_registers(&mut random), PalMetadata::new(V2));
        if processor.version[..2] == [12, 5] {
            // These have only wave32, whose bits a conversion would set.
            [(0x2e00, 1 << 15), (0xa1b6, 1 << 15), (0xa2d5, 7 << 21)]
                .into_iter()
                .for_each(|(number, bits)| *written.entry(number).or_default() |= bits);
        }
        written.iter().for_each(|(&number, &value)| metadata.set_register(number, value));
        let fields = metadata.convert(V3, target).unwrap();
        let fields = PalMetadata::from_note(&PalMetadata::from_yaml(&fields.to_yaml()).unwrap().to_note()).unwrap();
        stayed += fields.registers().count();
        became_keys += written.len() - fields.registers().count();

        // A list of fixed length gets zeros for the registers that were left out.
        let mut back: BTreeMap<u32, u32> = fields.convert(V2, target).unwrap().registers().collect();
        back.retain(|number, value| written.contains_key(number) || *value != 0);
        assert_eq!(back, written, "{target} {}", fields.to_yaml());
    }
    assert!(became_keys > 1000 && stayed > 1000, "{became_keys} {stayed}");
}

#[test]
fn converting_to_the_same_form_mends_what_belongs_to_the_other() {
    let gfx1100 = target("gfx1100", "");
    let lowered = pipeline(2, ".compute_registers: {.tgid_x_en: true}").convert(V2, gfx1100).unwrap();
    assert_eq!((registers(&lowered), lowered.get(".compute_registers.tgid_x_en")), (vec![(RSRC2, 0x80)], None));
    let raised = pipeline(3, ".registers: {0x2e13: 0x80}").convert(V3, gfx1100).unwrap();
    assert_eq!((registers(&raised), raised.compute_registers().tgid_x_en), (vec![], Some(true)));
}

#[test]
fn a_size_beyond_its_register_is_an_error_in_every_direction() {
    let keys = ".hardware_stages: {.cs: {.lds_size: 4096}}, .registers: {0x2e13: 0x8000}";
    for (major, version) in [(2, V3), (2, PalVersion::Legacy), (3, V2), (3, V3), (3, PalVersion::Legacy)] {
        assert_eq!(error(pipeline(major, keys), version), "`.lds_size` is 4096, but COMPUTE_PGM_RSRC2 says 512");
    }
}
