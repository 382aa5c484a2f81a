use crate::assert_has;
use crate::editor::Editor;

const COMPUTE: &str = include_str!("../../testdata/pal/compute.s");

fn hover(editor: &mut Editor, marked: &str) -> String {
    let text = editor.at("k.s", "hover", marked)["contents"]["value"].as_str().expect("a hover").to_owned();
    text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn completions(editor: &mut Editor, marked: &str) -> Vec<String> {
    let result = editor.at("k.s", "completion", marked);
    let items = result.get("items").unwrap_or(&result).as_array().unwrap();
    items.iter().map(|item| item["label"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_register_shows_its_fields_however_it_is_written() {
    let fields = ["COMPUTE_PGM_RSRC1", "| 0-5 | `.vgpr_count` | 48 in wave32", "| 29 | `.wgp_mode` | true |"];
    for key in ["0x2e12", "0x2e12 (COMPUTE_PGM_RSRC1)", "'0x2e12 (COMPUTE_PGM_RSRC1)'"] {
        let mut editor = Editor::on(&COMPUTE.replace("0x2e12 (COMPUTE_PGM_RSRC1)", key));
        assert_has(&hover(&mut editor, "0x2e|12"), &fields);
        assert_has(&hover(&mut editor, "0xe02f|0005"), &fields);
    }
    let mut editor = Editor::on(&(COMPUTE.replace("0xe02f0005", "BITS + 5") + "BITS = 0xe02f0000\n"));
    assert_has(&hover(&mut editor, "0x2e|12"), &fields);
    assert_has(&hover(&mut editor, "BI|TS + 5"), &["(0xe02f0000)"]);

    let legacy = ".amdgcn_target \"amdgcn-amd-amdpal--gfx1100\"\n.amd_amdgpu_pal_metadata 0x2e00, 0x8000, 0x2e12, 0xe02f0005, 0x10000027, 41\n";
    let mut editor = Editor::on(legacy);
    assert_has(&hover(&mut editor, "0xe02f|0005"), &fields);
    assert_has(&hover(&mut editor, "0x1000|0027"), &[".hardware_stages.cs.vgpr_count"]);
}

#[test]
fn a_key_shows_its_meaning_and_an_entry_point_leads_to_its_code() {
    let mut editor = Editor::on(COMPUTE);
    assert_has(&hover(&mut editor, ".vgpr_co|unt"), &["Under 3.x", "COMPUTE_PGM_RSRC1 bits 0-5"]);
    let definition = editor.at("k.s", "definition", "point: _amdgpu_cs|_main");
    assert_eq!(definition[0]["range"]["start"]["line"], 7);
}

#[test]
fn completion_offers_the_keys_and_registers_that_a_map_lacks() {
    let text = COMPUTE
        .replace("        .sgpr_count: 31", "        .wg")
        .replace("0x2e13 (COMPUTE_PGM_RSRC2): 0x18001", "0x2e1");
    let mut editor = Editor::on(&text);
    let has = |labels: &[String], label: &str| labels.iter().any(|found| found == label);
    let keys = completions(&mut editor, " .wg|");
    assert!(has(&keys, ".wgp_mode") && !has(&keys, ".vgpr_count") && !has(&keys, ".symbol"), "{keys:?}");
    let registers = completions(&mut editor, "0x2e1|\n");
    assert!(has(&registers, "0x2e13 (COMPUTE_PGM_RSRC2)") && !has(&registers, "0x2e12 (COMPUTE_PGM_RSRC1)"));
}

#[test]
fn the_end_of_a_block_is_described_as_its_start_is() {
    let mut editor = Editor::on(COMPUTE);
    for marked in [".amdgpu_pal|_metadata", ".end_amdgpu_pal|_metadata"] {
        assert_has(&hover(&mut editor, marked), &["describes a pipeline to PAL"]);
    }
}
