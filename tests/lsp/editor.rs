//! A client that talks to the real binary as an editor does.

#![allow(dead_code, reason = "the benchmark uses a part of this module")]

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::ops::Range;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Value, json};

use crate::common::Sandbox;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// Fewer characters than the server escapes, so that the two spell a URI differently.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'%').add(b'?');

pub struct Editor {
    pub disk: Sandbox,
    pub server: Child,
    /// The result of `initialize`.
    pub greeting: Value,
    /// The methods of the server's own requests.
    pub asked: Vec<String>,
    /// Every `publishDiagnostics` so far.
    pub published: Vec<Value>,
    pub buffers: HashMap<String, String>,
    /// When the last byte of the latest message came.
    pub received: Instant,
    messages: Receiver<(Instant, Vec<u8>)>,
    counter: i64,
}

impl Editor {
    /// An editor that announces most of what the server can use.
    pub fn new() -> Self {
        Self::with(capabilities())
    }

    pub fn with(capabilities: Value) -> Self {
        let mut editor = Self::uninitialized();
        editor.greeting =
            editor.request("initialize", json!({"rootUri": editor.uri(""), "capabilities": capabilities}));
        editor.notify("initialized", json!({}));
        editor
    }

    /// An editor with `k.s` open.
    pub fn on(text: &str) -> Self {
        let mut editor = Self::new();
        editor.open("k.s", text);
        editor
    }

    pub fn uninitialized() -> Self {
        let (disk, (sender, messages)) = (Sandbox::new(), channel());
        let mut command = Command::new(env!("CARGO_BIN_EXE_amdhsa"));
        command.args(["lsp", "--stdio", "--clientProcessId", &std::process::id().to_string()]);
        command.current_dir(disk.root()).env("XDG_CACHE_HOME", disk.path(".cache"));
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        std::thread::spawn(move || {
            std::iter::from_fn(|| read(&mut output)).try_for_each(|message| sender.send((Instant::now(), message)))
        });
        let (greeting, asked, published, buffers) = Default::default();
        Self { disk, server, greeting, asked, published, buffers, received: Instant::now(), messages, counter: 0 }
    }

    pub fn uri(&self, name: &str) -> String {
        format!("file://{}", utf8_percent_encode(self.disk.path(name).to_str().unwrap(), ESCAPED))
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.server.stdin.as_mut().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.write(frame(json!({"jsonrpc": "2.0", "method": method, "params": params})));
    }

    /// Sends a request, and gives its id.
    pub fn ask(&mut self, method: &str, params: Value) -> i64 {
        self.counter += 1;
        self.write(frame(json!({"jsonrpc": "2.0", "id": self.counter, "method": method, "params": params})));
        self.counter
    }

    #[track_caller]
    pub fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let (received, body) = self.messages.recv_timeout(PATIENCE).expect("the server should say more");
            let message: Value = serde_json::from_slice(&body).unwrap();
            self.received = received;
            match message["method"].as_str() {
                Some("textDocument/publishDiagnostics") => self.published.push(message["params"].clone()),
                Some("window/logMessage") => assert!(!message.to_string().contains("internal fault"), "{message}"),
                Some(method) => self.asked.push(method.to_owned()),
                None => {}
            }
            if is_wanted(&message) {
                return message;
            }
        }
    }

    #[track_caller]
    pub fn response(&mut self) -> Value {
        self.wait_for(|message| message["method"].is_null())
    }

    #[track_caller]
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        let mut response = self.response();
        assert_eq!((&response["id"], &response["error"]), (&json!(id), &Value::Null));
        response["result"].take()
    }

    /// A request about a document.
    #[track_caller]
    pub fn about(&mut self, name: &str, method: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({"uri": self.uri(name)});
        self.request(&format!("textDocument/{method}"), params)
    }

    /// A request at the `|` in a piece of the document's text.
    #[track_caller]
    pub fn at(&mut self, name: &str, method: &str, marked: &str) -> Value {
        self.about(name, method, json!({"position": self.marked(name, marked)}))
    }

    #[track_caller]
    pub fn marked(&self, name: &str, marked: &str) -> Value {
        self.position(name, self.find(name, &marked.replace('|', "")).start + marked.find('|').unwrap())
    }

    pub fn open(&mut self, name: &str, text: &str) {
        self.buffers.insert(name.to_owned(), text.to_owned());
        let document = json!({"uri": self.uri(name), "languageId": "asm", "version": 0, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": document}));
    }

    pub fn close(&mut self, name: &str) {
        self.notify("textDocument/didClose", json!({"textDocument": {"uri": self.uri(name)}}));
    }

    /// Edits the first place that has `old`, and gives the new version.
    #[track_caller]
    pub fn replace(&mut self, name: &str, old: &str, new: &str) -> i64 {
        let range = self.find(name, old);
        let change = json!({"range": self.range(name, range.clone()), "text": new});
        self.buffers.get_mut(name).unwrap().replace_range(range, new);
        self.change(name, change)
    }

    pub fn change(&mut self, name: &str, change: Value) -> i64 {
        self.counter += 1;
        let document = json!({"uri": self.uri(name), "version": self.counter});
        self.notify("textDocument/didChange", json!({"textDocument": document, "contentChanges": [change]}));
        self.counter
    }

    /// Applies the edits for one document, which all count in its text as it was.
    pub fn apply(&mut self, name: &str, edits: &[Value]) {
        let offsets =
            |edit: &Value| self.offset(name, &edit["range"]["start"])..self.offset(name, &edit["range"]["end"]);
        let mut edits: Vec<_> = edits.iter().map(|edit| (offsets(edit), edit["newText"].as_str().unwrap())).collect();
        edits.sort_by_key(|(range, _)| range.start);
        let text = self.buffers.get_mut(name).unwrap();
        edits.into_iter().rev().for_each(|(range, new)| text.replace_range(range, new));
        self.change(name, json!({"text": self.buffers[name]}));
    }

    /// A file's findings once the server has caught up, which it does before it answers any request.
    #[track_caller]
    pub fn diagnostics(&mut self, name: &str) -> Vec<Value> {
        self.about("no such file", "foldingRange", json!({}));
        let last = self.published.iter().rfind(|params| params["uri"] == self.uri(name));
        last.unwrap_or_else(|| panic!("nothing was published for {name}"))["diagnostics"].as_array().unwrap().clone()
    }

    #[track_caller]
    pub fn rules(&mut self, name: &str) -> Vec<String> {
        self.diagnostics(name).iter().map(|finding| finding["code"].as_str().unwrap_or("").to_owned()).collect()
    }

    #[track_caller]
    pub fn find(&self, name: &str, text: &str) -> Range<usize> {
        let start = self.buffers[name].find(text).unwrap_or_else(|| panic!("{name} has no {text:?}"));
        start..start + text.len()
    }

    fn width(&self, text: &str) -> usize {
        if self.greeting["capabilities"]["positionEncoding"] == "utf-8" {
            text.len()
        } else {
            text.encode_utf16().count()
        }
    }

    pub fn position(&self, name: &str, offset: usize) -> Value {
        let before = &self.buffers[name][..offset];
        json!({"line": before.matches('\n').count(), "character": self.width(before.rsplit('\n').next().unwrap())})
    }

    pub fn range(&self, name: &str, range: Range<usize>) -> Value {
        json!({"start": self.position(name, range.start), "end": self.position(name, range.end)})
    }

    fn offset(&self, name: &str, position: &Value) -> usize {
        let text = &self.buffers[name];
        let start = text.split_inclusive('\n').take(position["line"].as_u64().unwrap() as usize).map(str::len).sum();
        let mut ends = (start..=text.len()).filter(|&end| text.is_char_boundary(end));
        ends.find(|&end| position["character"] == self.width(&text[start..end])).unwrap()
    }

    /// The line on which a range starts, with `«` and `»` around the range.
    pub fn show(&self, name: &str, range: &Value) -> String {
        let (text, start, end) =
            (&self.buffers[name], self.offset(name, &range["start"]), self.offset(name, &range["end"]));
        let (before, after) = (text[..start].rsplit('\n').next().unwrap(), text[end..].lines().next().unwrap_or(""));
        format!("{before}«{}»{after}", &text[start..end]).trim().to_owned()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

pub fn capabilities() -> Value {
    let signatures = json!({"documentationFormat": ["markdown"], "parameterInformation": {"labelOffsetSupport": true}});
    let kinds = json!({"codeActionKind": {"valueSet": ["quickfix", "refactor", "source"]}});
    json!({"textDocument": {
        "hover": {"contentFormat": ["markdown", "plaintext"]},
        "completion": {"completionItem": {"snippetSupport": true, "documentationFormat": ["markdown"]}},
        "signatureHelp": {"signatureInformation": signatures},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": true, "symbolKind": {"valueSet": Vec::from_iter(1..=26)}},
        "codeAction": {"codeActionLiteralSupport": kinds, "isPreferredSupport": true},
        "rename": {"prepareSupport": true},
        "publishDiagnostics": {"relatedInformation": true, "codeDescriptionSupport": true, "versionSupport": true},
        "semanticTokens": {"requests": {"full": true}, "tokenTypes": ["comment"], "tokenModifiers": [], "formats": ["relative"]},
    }})
}

pub fn frame(body: impl ToString) -> String {
    format!("Content-Length: {}\r\n\r\n{}", body.to_string().len(), body.to_string())
}

fn read(output: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut header = String::new();
    (0..2).try_for_each(|_| output.read_line(&mut header).ok().filter(|&length| length > 0).map(drop))?;
    let length = header.strip_prefix("Content-Length: ").unwrap().trim_end().parse().unwrap();
    let mut body = Vec::new();
    output.take(length).read_to_end(&mut body).ok()?;
    Some(body)
}
