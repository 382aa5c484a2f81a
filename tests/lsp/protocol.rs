//! Positions, URIs, the life cycle, and what must not take the server down.

use serde_json::{Value, json};

use crate::editor::{Editor, frame};
use crate::{SCALE, TILE, assert_has, items};

/// Each macro calls the one before it twice, which only the limit on expansion ends.
fn runaway() -> String {
    let levels = (1..60).map(|level| format!(".macro m{level}\nm{0}\nm{0}\n.endm\n", level - 1));
    format!(".macro m0\n.endm\n{}m59\n", levels.collect::<String>())
}

#[test]
fn columns_count_in_the_agreed_encoding() {
    for (offered, encoding, column) in [(json!(null), "utf-16", 17), (json!(["utf-8", "utf-16"]), "utf-8", 22)] {
        let mut editor = Editor::with(json!({"general": {"positionEncodings": offered}}));
        assert_eq!(editor.greeting["capabilities"]["positionEncoding"], encoding);
        editor.open("k.s", &format!("{SCALE}/* é漢😀 */ .long TILE\n").replace('\n', "\r\n"));
        let hover = editor.at("k.s", "hover", ".long TI|LE");
        assert_eq!(hover["range"]["start"], json!({"line": 76, "character": column}));

        editor.replace("k.s", ".long TILE", ".lonk TILE");
        let finding = editor.diagnostics("k.s").remove(0);
        assert_eq!(editor.show("k.s", &finding["range"]), "/* é漢😀 */ «.lonk» TILE");
    }
}

#[test]
fn a_byte_order_mark_takes_a_column_only_in_a_buffer() {
    let mut editor = Editor::new();
    editor.disk.write("old.inc", b"\xef\xbb\xbf/* \xe9 */ .lonk\n");
    editor.open("k.s", "\u{feff}.long (\n.include \"old.inc\"\n");
    assert_eq!(
        editor.diagnostics("k.s").iter().find(|it| it["code"] == "syntax").unwrap()["range"]["start"]["character"],
        8
    );
    assert_eq!(editor.diagnostics("old.inc")[0]["range"]["start"]["character"], 8);
}

#[test]
fn paths_that_need_escaping_work_both_ways() {
    let mut editor = Editor::new();
    editor.disk.write("a b#é+%/sizes [1].inc", "THREADS = 256\n");
    editor.open("a b#é+%/k.s", &SCALE.replace(".set THREADS, 256", ".include \"sizes [1].inc\""));
    assert_eq!(editor.diagnostics("a b#é+%/k.s"), [Value::Null; 0]);
    let places = editor.at("a b#é+%/k.s", "definition", ".if THR|EADS");
    assert_eq!(places[0]["uri"], editor.uri("") + "a%20b%23%C3%A9%2B%25/sizes%20%5B1%5D.inc");
}

#[test]
fn a_buffer_that_is_no_file_is_served() {
    let mut editor = Editor::new();
    let text = SCALE.replace("mode_32 3", "mode_32 4");
    editor.notify(
        "textDocument/didOpen",
        json!({"textDocument": {"uri": "untitled:Untitled-1", "version": 1, "text": text}}),
    );
    let published = editor.wait_for(|message| message["params"]["uri"] == "untitled:Untitled-1");
    assert_eq!(published["params"]["diagnostics"][0]["code"], "out-of-range");
}

#[test]
fn the_life_cycle_gives_the_codes_and_statuses_of_the_protocol() {
    let mut editor = Editor::uninitialized();
    editor.ask("textDocument/hover", json!({}));
    assert_eq!(editor.response()["error"]["code"], -32002);
    editor.request("initialize", json!({"capabilities": {}}));
    assert_eq!(editor.request("shutdown", Value::Null), Value::Null);
    editor.ask("textDocument/hover", json!({}));
    assert_eq!(editor.response()["error"]["code"], -32600);
    editor.notify("exit", Value::Null);
    assert_eq!(editor.server.wait().unwrap().code(), Some(0));

    // Waiting closes standard input.
    assert_eq!(Editor::on(SCALE).server.wait().unwrap().code(), Some(1));
}

#[test]
fn a_malformed_message_is_refused_and_the_next_is_served() {
    let mut editor = Editor::on(SCALE);
    let hover =
        json!({"id": 7, "method": "textDocument/hover", "params": {"textDocument": {"uri": editor.uri("k.s")}}});
    for (message, code) in [
        (frame("{\"id\": "), Some(-32700)),
        (frame("[".repeat(100_000)), Some(-32700)),
        (frame("[1]"), Some(-32600)),
        (frame(r#"{"id": 1.5, "method": "shutdown"}"#), Some(-32600)),
        (frame(r#"{"id": "x", "method": "no/such"}"#), Some(-32601)),
        (frame(hover), Some(-32602)),
        ("Content-Length: 3\r\n\r\n{\"too\": \"long\"}".to_owned(), Some(-32700)),
        ("Content-Length: 99999999999999999\r\n\r\n{}".to_owned(), None),
        ("no header\r\n\r\n".to_owned(), None),
        (frame(r#"{"method": "textDocument/didChange", "params": 3}"#), None),
    ] {
        editor.write(&message);
        if let Some(code) = code {
            assert_eq!(editor.response()["error"]["code"], code, "{message:.80}");
        }
        assert_has(&editor.at("k.s", "hover", "TI|LE").to_string(), &["1024"]);
    }
}

#[test]
fn positions_past_the_end_stand_for_the_end() {
    let mut editor = Editor::on("A = 1\r\n");
    let far = json!({"line": u32::MAX, "character": u32::MAX});
    editor.change("k.s", json!({"range": {"start": {"line": 0, "character": 99}, "end": far}, "text": "2"}));
    assert_has(&editor.at("k.s", "hover", "|A").to_string(), &["**12**"]);
    assert_eq!(editor.about("k.s", "hover", json!({"position": far})), Value::Null);
}

#[test]
fn endless_recursion_is_a_finding() {
    let mut editor = Editor::on(&format!("{SCALE}.macro again\nagain\n.endm\nagain\n"));
    assert_eq!(editor.rules("k.s"), ["limit"]);
    assert_has(&editor.at("k.s", "hover", "TI|LE").to_string(), &["1024"]);
}

#[cfg(unix)]
#[test]
fn an_included_pipe_is_not_read() {
    let mut editor = Editor::new();
    editor.disk.run("mkfifo", &["pipe.inc"]).succeeds();
    editor.open("k.s", &format!("{SCALE}.include \"pipe.inc\"\n"));
    assert_eq!(editor.rules("k.s"), ["include"]);
}

#[test]
fn an_edit_cuts_a_runaway_short_and_nothing_stale_is_published() {
    let mut editor = Editor::on(SCALE);
    editor.diagnostics("k.s");
    editor.change("k.s", json!({"text": runaway()}));
    let id = editor.ask("textDocument/foldingRange", json!({"textDocument": {"uri": editor.uri("k.s")}}));
    editor.notify("$/cancelRequest", json!({"id": id}));
    assert_eq!(editor.response()["error"]["code"], -32800);

    let version = editor.change("k.s", json!({"text": SCALE}));
    editor.diagnostics("k.s");
    assert_eq!(editor.published.iter().map(|params| &params["version"]).collect::<Vec<_>>(), [0, version]);
}

/// The client fails the test on any error, and so on any internal fault.
#[test]
fn every_request_is_answered_while_a_kernel_is_typed() {
    let mut editor = Editor::on("");
    let code = TILE.find(".rodata").unwrap();
    let cuts = (0..SCALE.len()).step_by(11).map(|end| (SCALE, end)).chain((0..code).step_by(7).map(|end| (TILE, end)));
    for (text, end) in cuts {
        for rest in ["", &text[(end + 20).min(text.len())..]] {
            editor.open("k.s", &format!("{}{rest}", &text[..end]));
            let params = json!({"position": editor.position("k.s", end), "range": editor.range("k.s", 0..end)});
            let at_cursor =
                ["hover", "completion", "signatureHelp", "definition", "references", "documentHighlight", "codeAction"];
            for method in at_cursor.into_iter().chain([
                "documentSymbol",
                "foldingRange",
                "inlayHint",
                "codeLens",
                "semanticTokens/full",
            ]) {
                editor.about("k.s", method, params.clone());
            }
            let rename =
                json!({"textDocument": {"uri": editor.uri("k.s")}, "position": params["position"], "newName": "x"});
            editor.ask("textDocument/rename", rename);
            assert_ne!(editor.response()["error"]["code"], -32603);
        }
    }
}

#[test]
fn an_edit_with_half_a_character_is_not_lost() {
    let mut editor = Editor::on("");
    let params = json!({"textDocument": {"uri": editor.uri("k.s")}, "contentChanges": [{"text": "A = 7 // TEXT"}]});
    let message = json!({"method": "textDocument/didChange", "params": params}).to_string();
    editor.write(frame(message.replace("TEXT", r"\ud83d \ud83d\ude00 \ude00 \\ud83d")));
    let hover = editor.about("k.s", "hover", json!({"position": {"line": 0, "character": 0}}));
    assert_has(hover["contents"]["value"].as_str().unwrap(), &["A = 7 // \u{fffd} 😀 \u{fffd} \\ud83d"]);
}

#[test]
fn a_document_is_known_by_its_path_however_its_uri_is_spelt() {
    let mut editor = Editor::new();
    editor.open("a+b/k.s", "A = 1\n");
    let other =
        json!({"uri": editor.uri("a+b/k.s").replace("a+b/k", "a%2bb/./%6B").replace("file://", "file:"), "version": 1});
    editor
        .notify("textDocument/didChange", json!({"textDocument": other, "contentChanges": [{"text": "A = 2\n.lonk"}]}));
    let hover =
        editor.request("textDocument/hover", json!({"textDocument": other, "position": {"line": 0, "character": 0}}));
    assert_has(&hover.to_string(), &["**2**"]);
    assert_eq!(editor.published.last().unwrap()["uri"], editor.uri("a+b/k.s"));
    editor.notify("textDocument/didClose", json!({"textDocument": other}));
    assert_eq!(editor.at("a+b/k.s", "hover", "|A"), Value::Null);
}

#[test]
fn a_client_gets_only_what_it_announced() {
    let mut editor = Editor::with(json!({"textDocument": {"foldingRange": {"rangeLimit": 2}, "rename": "malformed"}}));
    let offered = &editor.greeting["capabilities"];
    assert_eq!([&offered["semanticTokensProvider"], &offered["codeActionProvider"]], [&Value::Null; 2]);
    assert_eq!(offered["renameProvider"], true);

    editor.open("k.s", &TILE.replace("  s_waitcnt vmcnt(0)\n", ""));
    let finding = editor.diagnostics("k.s").remove(0);
    assert_eq!(Vec::from_iter(finding.as_object().unwrap().keys()), ["code", "message", "range", "severity", "source"]);
    assert_has(finding["message"].as_str().unwrap(), &["\nline 33: loaded here"]);
    assert_eq!(editor.published[0].get("version"), None);
    assert_eq!(editor.about("k.s", "codeAction", json!({"range": finding["range"]})), Value::Null);

    let hover = editor.at("k.s", "hover", "v_f|ma")["contents"].take();
    assert!(hover["kind"] == "plaintext" && !hover["value"].as_str().unwrap().contains("```"), "{hover}");
    let help = editor.at("k.s", "signatureHelp", "total |v[");
    assert_eq!(help["signatures"][0]["parameters"][2]["label"], "count=4");
    assert_eq!(help["signatures"][0]["documentation"]["kind"], "plaintext");
    assert!(items(&editor.about("k.s", "documentSymbol", json!({}))).all(|symbol| symbol["kind"].as_u64() <= Some(18)));
    assert_eq!(items(&editor.about("k.s", "foldingRange", json!({}))).count(), 2);
    assert_eq!(editor.asked, [""; 0]);
}
