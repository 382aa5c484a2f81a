use std::fs;

use serde_json::{Value, json};

use crate::editor::Editor;
use crate::{SCALE, assert_has};

const CLEAN: [&str; 0] = [];
const TARGET: &str = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx1100\"\n";

/// `SCALE`, with one definition moved to an included file.
fn including(name: &str) -> String {
    SCALE.replace(".set THREADS, 256", &format!(".include \"{name}\""))
}

#[test]
fn findings_follow_the_buffer_and_not_the_disk() {
    let mut editor = Editor::new();
    editor.disk.write("k.s", "nonsense\n");
    editor.open("k.s", SCALE);
    assert_eq!(editor.rules("k.s"), CLEAN);

    let version = editor.replace("k.s", "mode_32 3", "mode_32 4");
    let published = editor.wait_for(|message| message["params"]["version"] == version);
    let finding = &published["params"]["diagnostics"][0];
    assert_eq!(
        (&finding["code"], &finding["severity"], &finding["source"]),
        (&json!("out-of-range"), &json!(1), &json!("amdhsa"))
    );
    assert_eq!(editor.show("k.s", &finding["range"]), ".amdhsa_float_denorm_mode_32 «4»");

    editor.close("k.s");
    assert_eq!(editor.rules("k.s"), CLEAN);
}

#[test]
fn a_finding_has_related_places_and_a_link_to_its_rule() {
    let mut editor = Editor::on(&SCALE.replace("mode_32 3", "mode_32 3\n.amdhsa_kernarg_size 8"));
    let finding = editor.diagnostics("k.s").remove(0);
    let related = &finding["relatedInformation"][0];
    assert_eq!(editor.show("k.s", &related["location"]["range"]), "«.amdhsa_kernarg_size» 12");
    assert_eq!(related["message"], "first given here");
    let page = finding["codeDescription"]["href"].as_str().unwrap().strip_prefix("file://").unwrap();
    assert_has(&fs::read_to_string(page).unwrap(), &["redefinition", "given twice"]);
}

#[test]
fn a_finding_in_a_macro_names_the_call() {
    let mut editor = Editor::on(&SCALE.replace("clear 4, 3", "clear 300"));
    let finding = editor.diagnostics("k.s").remove(0);
    assert_eq!(editor.show("k.s", &finding["range"]), "v_mov_b32 «v[at]», 0");
    assert_eq!(editor.show("k.s", &finding["relatedInformation"][0]["location"]["range"]), "«clear 300»");
}

#[test]
fn a_missing_target_is_said_once() {
    let text = SCALE.replace(TARGET, "").replace("THREADS > 512", ".amdgcn.gfx_generation_number > 9");
    assert_eq!(Editor::on(&text).rules("k.s"), ["target"]);
}

#[test]
fn assembly_for_another_architecture_and_an_empty_file_get_nothing() {
    assert_eq!(Editor::on(".text\nmain:\n  movl $1, %eax # one\n  ret\n").rules("k.s"), CLEAN);
    assert_eq!(Editor::on("").rules("k.s"), CLEAN);
    assert_eq!(Editor::on("s_nop 0\nret\n").rules("k.s"), ["unknown-instruction"]);
}

#[test]
fn levels_come_from_the_configuration() {
    let mut editor = Editor::on(&SCALE.replace("    .vgpr_count: 128\n", ""));
    assert_eq!(editor.diagnostics("k.s")[0]["severity"], 2);
    editor.open("amdhsa.toml", "[lints]\nincomplete-metadata = \"deny\"\n");
    assert_eq!(editor.diagnostics("k.s")[0]["severity"], 1);
}

#[test]
fn editing_an_include_refreshes_the_file_that_includes_it() {
    let mut editor = Editor::with(json!({"workspace": {"inlayHint": {"refreshSupport": true}}}));
    editor.open("sizes.inc", ".set THREADS, 256\n");
    editor.open("k.s", &including("sizes.inc"));
    assert_eq!([editor.rules("k.s"), editor.rules("sizes.inc")], [CLEAN, CLEAN]);

    editor.asked.clear();
    editor.replace("sizes.inc", "THREADS", "LANES");
    assert_eq!(editor.rules("k.s")[0], "unknown-value");
    assert_eq!(editor.asked, ["workspace/inlayHint/refresh"]);

    editor.disk.write("sizes.inc", ".set THREADS, 256\n");
    editor.close("sizes.inc");
    assert_eq!(editor.rules("k.s"), CLEAN);
}

#[test]
fn an_include_that_is_opened_alone_goes_through_a_file_on_disk() {
    let mut editor = Editor::new();
    editor
        .disk
        .write("amdhsa.toml", "include = [\"lib\"]\n")
        .write("src/k.s", format!("WAVES = 8\n{}", including("all.inc")));
    editor
        .disk
        .write("lib/all.inc", ".include \"sizes.inc\"\n")
        .write("other/k.s", ".if 0\n.include \"sizes.inc\"\n.endif\n");
    editor.open("lib/sizes.inc", ".if WAVES\n.set THREADS, WAVES * 32\n.endif\n");
    assert_eq!(editor.rules("lib/sizes.inc"), CLEAN);
    assert_has(&editor.at("lib/sizes.inc", "hover", "THR|EADS").to_string(), &["**256**"]);

    editor.replace("lib/sizes.inc", "THREADS", "LANES");
    assert_eq!(editor.rules("src/k.s")[0], "unknown-value");
}

#[test]
fn a_new_file_that_includes_an_open_one_is_noticed_whether_or_not_the_editor_reports_it() {
    for is_reported in [true, false] {
        let mut editor = Editor::new();
        editor.open("sizes.inc", ".if WAVES\n.set THREADS, WAVES * 32\n.endif\n");
        assert_eq!(editor.rules("sizes.inc"), ["unknown-value"]);

        editor.disk.write("k.s", format!("WAVES = 8\n{}", including("sizes.inc")));
        if is_reported {
            let changes = json!({"changes": [{"uri": editor.uri("k.s"), "type": 1}]});
            editor.notify("workspace/didChangeWatchedFiles", changes);
        } else {
            editor.wait_for(|message| message["params"]["diagnostics"] == json!([]));
        }
        assert_eq!(editor.rules("sizes.inc"), CLEAN);
    }
}

#[test]
fn a_finding_in_an_include_also_shows_where_it_is_included() {
    let mut editor = Editor::new();
    editor.disk.write("sizes.inc", ".set THREADS, 256\n.long (\n");
    editor.open("k.s", &including("sizes.inc"));
    assert_eq!(editor.rules("sizes.inc"), ["syntax"]);
    let echo = editor.diagnostics("k.s").remove(0);
    assert_eq!(editor.show("k.s", &echo["range"]), "«.include \"sizes.inc\"»");
    assert_eq!(echo["relatedInformation"][0]["location"]["uri"], editor.uri("sizes.inc"));

    editor.close("k.s");
    assert_eq!(editor.rules("sizes.inc"), CLEAN);
}

#[cfg(unix)]
#[test]
fn a_buffer_stands_in_for_its_file_behind_a_link() {
    let mut editor = Editor::new();
    editor.disk.write("real/sizes.inc", "");
    std::os::unix::fs::symlink("real", editor.disk.path("linked")).unwrap();
    editor.open("real/sizes.inc", ".set THREADS, 256\n");
    editor.open("k.s", &including("linked/sizes.inc"));
    assert_eq!(editor.rules("k.s"), CLEAN);
}

#[test]
fn a_changed_configuration_applies_whether_or_not_the_editor_reports_it() {
    let mut editor = Editor::on(&SCALE.replace(TARGET, ""));
    assert_eq!(editor.rules("k.s"), ["target"]);

    editor.disk.write("amdhsa.toml", "mcpu = \"gfx1100\"\n");
    editor.wait_for(|message| message["params"]["diagnostics"] == json!([]));

    editor.disk.write("amdhsa.toml", "mcpu = \"gfx906\"\n");
    editor
        .notify("workspace/didChangeWatchedFiles", json!({"changes": [{"uri": editor.uri("amdhsa.toml"), "type": 2}]}));
    assert!(editor.rules("k.s").contains(&"unavailable-directive".to_owned()));
}

#[test]
fn a_broken_configuration_is_the_one_finding_and_answers_go_on() {
    let mut editor = Editor::new();
    editor.disk.write("amdhsa.toml", "\nmcpu = \"gfx1\"\n");
    editor.open("k.s", SCALE);
    let [finding] = &editor.diagnostics("k.s")[..] else { panic!("one finding is expected") };
    assert_has(finding["message"].as_str().unwrap(), &["amdhsa.toml:2:8", "unknown processor"]);
    assert_eq!(editor.diagnostics("amdhsa.toml")[0]["range"]["start"], json!({"line": 1, "character": 7}));
    assert_ne!(editor.at("k.s", "hover", "TI|LE"), Value::Null);
}

#[cfg(unix)]
#[test]
fn a_rule_page_is_renewed_in_the_cache_and_no_link_is_written_through() {
    let mut editor = Editor::on(&SCALE.replace("mode_32 3", "mode_32 4"));
    let name = ".cache/amdhsa/rules/out-of-range.md";
    assert_eq!(editor.diagnostics("k.s")[0]["codeDescription"]["href"], editor.uri(name));

    let (page, other) = (editor.disk.path(name), editor.disk.path("other"));
    editor.disk.write("other", "mine");
    fs::remove_file(&page).unwrap();
    std::os::unix::fs::symlink(&other, &page).unwrap();
    editor.replace("k.s", "mode_32 4", "mode_32 5");
    editor.diagnostics("k.s");
    assert_has(&fs::read_to_string(&page).unwrap(), &["# out-of-range"]);
    assert_eq!(fs::read_to_string(other).unwrap(), "mine");
    assert_eq!(fs::read_dir(page.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_cache_that_cannot_be_written_costs_only_the_link() {
    let mut editor = Editor::new();
    editor.disk.write(".cache", "");
    editor.open("k.s", &SCALE.replace("mode_32 3", "mode_32 4"));
    let finding = editor.diagnostics("k.s").remove(0);
    assert_eq!((&finding["code"], &finding["codeDescription"]), (&json!("out-of-range"), &Value::Null));
}

#[test]
fn a_mistake_in_the_configuration_is_marked_in_the_agreed_encoding() {
    let mut editor = Editor::on(SCALE);
    editor.open("amdhsa.toml", "include = [\"😀\", 12]\n");
    let finding = editor.diagnostics("amdhsa.toml").remove(0);
    assert_eq!(editor.show("amdhsa.toml", &finding["range"]), "include = [\"😀\", «12»]");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_open_under_two_names_has_two_buffers() {
    for [first, second] in [["k.s", "link.s"], ["link.s", "k.s"]] {
        let mut editor = Editor::new();
        editor.disk.write("k.s", SCALE);
        std::os::unix::fs::symlink("k.s", editor.disk.path("link.s")).unwrap();
        editor.open(first, SCALE);
        editor.open(second, SCALE);
        editor.replace(first, "mode_32 3", "mode_32 4");
        assert_eq!(editor.rules(first), ["out-of-range"]);
        assert_eq!(editor.rules(second), CLEAN);

        editor.close(first);
        editor.replace(second, "mode_32 3", "mode_32 4");
        assert_eq!(editor.rules(second), ["out-of-range"]);
    }
}

#[test]
fn a_wrong_mnemonic_operand_or_label_is_marked() {
    for marked in ["«v_add_f23» v0, v1, v2", "v_add_f32 «s0», v1, v2", "s_branch «nowhere»"] {
        let mut editor = Editor::on(&format!("{TARGET}{}\n", marked.replace(['«', '»'], "")));
        let finding = editor.diagnostics("k.s").remove(0);
        assert_eq!(editor.show("k.s", &finding["range"]), marked);
    }
}

#[test]
fn a_finding_in_a_shared_include_is_sent_once_and_lasts_as_long_as_a_file_has_it() {
    let mut editor = Editor::new();
    editor.disk.write("shared.inc", ".set THREADS, 256\n.lonk\n");
    let names = ["a.s", "b.s", "c.s"];
    for name in names {
        editor.open(name, &including("shared.inc"));
        assert_eq!(editor.rules("shared.inc"), ["unknown-directive"]);
    }
    assert_eq!(editor.published.len(), names.len() + 1);
    for (name, left) in names.into_iter().zip([1, 1, 0]) {
        editor.close(name);
        assert_eq!(editor.rules("shared.inc").len(), left);
    }
}
