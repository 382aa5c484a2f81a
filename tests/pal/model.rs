//! The library's model.

use amdhsa::{HardwareStage, Memory, Options, PalMetadata, PalStage, PalVersion, PixelInputs, ShaderFunction, analyze};

use crate::{COMPUTE, RSRC1, V2, V3, pipeline, registers};

#[test]
fn source_text_and_note_give_the_same_model() {
    let module = analyze("k.s", COMPUTE, &Options::default(), &Memory(Default::default())).module.unwrap();
    let metadata = module.pal.clone().unwrap();
    assert_eq!((metadata.version(), metadata.register(RSRC1)), (PalVersion::V2(Some(6)), Some(0xe02f0005)));
    assert_eq!(metadata.stage(PalStage::Cs).unwrap().entry_point.as_deref(), Some("_amdgpu_cs_main"));
    assert_eq!(metadata.stage(PalStage::Ps), None);
    assert_eq!(PalMetadata::from_note(&module.note()).unwrap(), metadata);
    assert_eq!(PalMetadata::from_yaml(&metadata.to_yaml()).unwrap(), metadata);
}

#[test]
fn a_register_is_replaced_or_added_to() {
    let mut metadata = PalMetadata::new(V2);
    metadata.or_register(RSRC1, 0x30);
    metadata.or_register(RSRC1, 0x11);
    metadata.set_register(1, 2);
    metadata.set_register(1, 4);
    assert_eq!(registers(&metadata), [(1, 4), (RSRC1, 0x31)]);
}

#[test]
fn setters_change_their_keys_and_keep_all_others() {
    let mut metadata =
        pipeline(3, ".own: 1, .hardware_stages: {.gs: {.own: 2, .vgpr_count: 8, .sgpr_count: 9, .lds_size: odd}}");
    let mut stage = metadata.stage(PalStage::Gs).unwrap();
    (stage.vgpr_count, stage.sgpr_count, stage.wgp_mode) = (Some(16), None, Some(true));
    metadata.set_stage(PalStage::Gs, &stage).unwrap();
    let (mut function, mut graphics, mut inputs) =
        (ShaderFunction::default(), metadata.graphics_registers(), PixelInputs::default());
    (function.stack_frame_size_in_bytes, inputs.front_face_ena) = (Some(32), Some(true));
    graphics.spi_ps_input_addr = Some(inputs);
    metadata.set_function("a.b", &function).unwrap();
    metadata.set_graphics_registers(&graphics).unwrap();
    let expected = ".own: 1, .hardware_stages: {.gs: {.own: 2, .vgpr_count: 16, .wgp_mode: true, .lds_size: odd}}, \
        .shader_functions: {a.b: {.stack_frame_size_in_bytes: 32}}, .graphics_registers: {.spi_ps_input_addr: {.front_face_ena: true}}";
    assert_eq!(metadata.to_note(), pipeline(3, expected).to_note());
    assert_eq!(metadata.functions().collect::<Vec<_>>(), [("a.b", function)]);
}

#[test]
fn a_value_that_its_place_cannot_hold_changes_nothing() {
    let (mut fields, mut legacy) = (PalMetadata::new(V3), PalMetadata::new(PalVersion::Legacy));
    for path in [
        ".hardware_stages.cs.vgpr_count",
        ".hardware_stages",
        ".name.below",
        "",
        "[0]",
        ".registers.a",
        ".own[99999999999]",
    ] {
        assert!(fields.set(path, "text").is_err(), "{path}");
    }
    let mut stage = HardwareStage::default();
    (stage.vgpr_count, stage.wgp_mode) = (Some(8), Some(true));
    assert!(legacy.set_stage(PalStage::Cs, &stage).unwrap_err().to_string().contains("no place in legacy"));
    assert_eq!((fields, legacy), (PalMetadata::new(V3), PalMetadata::new(PalVersion::Legacy)));
}

#[test]
fn a_legacy_note_is_sorted_pairs() {
    let (mut metadata, mut stage) = (PalMetadata::new(PalVersion::Legacy), HardwareStage::default());
    stage.vgpr_count = Some(5);
    metadata.set_stage(PalStage::Cs, &stage).unwrap();
    metadata.or_register(RSRC1, 1);
    let words = [4, 16, 12, u32::from_le_bytes(*b"AMD\0"), RSRC1, 1, 0x10000027, 5];
    assert_eq!(metadata.to_note(), words.map(u32::to_le_bytes).concat());
    assert_eq!(PalMetadata::from_note(&metadata.to_note()).unwrap(), metadata);
}

#[test]
fn binary_values_in_a_note_are_kept() {
    let mut note = pipeline(3, ".api_create_info: zzz").to_note();
    let at = note.windows(4).position(|bytes| bytes == b"\xa3zzz").unwrap();
    note[at..at + 4].copy_from_slice(b"\xc4\x02\xff\xfe");
    assert_eq!(PalMetadata::from_note(&note).unwrap().to_note(), note);
}

#[test]
fn bad_text_and_cut_notes_are_errors() {
    let error = PalMetadata::from_yaml("amdpal.pipelines:\n  - .registers: {RSRC1: 0}").unwrap_err();
    assert!(error.to_string().starts_with("line 2: a register's key must start with its number"));
    let note = pipeline(2, ".registers: {1: 2}").to_note();
    (0..note.len() - 4).for_each(|length| assert!(PalMetadata::from_note(&note[..length]).is_err()));
}
