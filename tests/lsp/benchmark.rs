//! The server on real kernels, as `docs/performance.md` describes: the time from an edit to its diagnostics beside
//! llvm-mc's, memory over many edits, and the time of each request.

#[path = "../common/mod.rs"]
mod common;
mod editor;
#[path = "../speed/kernels.rs"]
mod kernels;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use common::LLVM_MC;
use editor::Editor;
use kernels::Kernel;

const EDITS: usize = 1000;
/// Memory is first read after this many edits, once the allocator has settled.
const WARM_UP: usize = 100;
/// llvm-mc runs once for so many edits, so that both see the same load.
const EDITS_FOR_EACH_RUN: usize = 50;
const ROUNDS: usize = 9;
const SCREEN_LINES: usize = 60;
const INSERTED: &str = "s_nop 0\n";
/// The numbers of files that are opened, which all include one other.
const OPENED: [usize; 2] = [200, 2000];

/// A kernel in an editor, and the places at which it is edited and asked about.
struct Session {
    editor: Editor,
    name: String,
    /// The start of a line of vector code in the middle.
    line: usize,
    is_inserted: bool,
}

impl Session {
    /// `None` if the kernel's own file has no vector instruction.
    fn new(kernel: &Kernel) -> Option<Self> {
        let text = String::from_utf8_lossy_owned(std::fs::read(&kernel.path).unwrap());
        let line = middle_line(&text, |line| line.starts_with("v_") && line.contains(" v"))?;
        let mut capabilities = editor::capabilities();
        capabilities["textDocument"]["completion"]["completionList"] = json!({"itemDefaults": ["editRange"]});
        let (mut editor, name) = (Editor::with(capabilities), kernel.path.display().to_string());
        editor.open(kernel.path.with_file_name("amdhsa.toml").to_str()?, &configuration(&kernel.options));
        editor.open(&name, &text);
        assert!(editor.diagnostics(&name).iter().all(|it| it["code"] != "target" && it["code"] != "include"), "{name}");
        Some(Self { editor, name, line, is_inserted: false })
    }

    /// Inserts an instruction or takes it out again, and gives the time to the diagnostics.
    fn edit(&mut self) -> Duration {
        let start = self.editor.position(&self.name, self.line);
        let end = json!({"line": start["line"].as_u64().unwrap() + u64::from(self.is_inserted), "character": 0});
        let change =
            json!({"range": {"start": start, "end": end}, "text": if self.is_inserted { "" } else { INSERTED }});
        self.is_inserted = !self.is_inserted;
        let sent = Instant::now();
        let version = self.editor.change(&self.name, change);
        self.editor.wait_for(|message| message["params"]["version"] == version);
        self.editor.published.clear();
        self.editor.received - sent
    }

    /// The times of an edit and of a request that is the first after it, and so finds nothing worked out.
    fn first_request(&mut self, method: &str, params: &Value) -> (Duration, Duration) {
        self.edit();
        (self.edit(), self.request(method, params))
    }

    fn request(&mut self, method: &str, params: &Value) -> Duration {
        let sent = Instant::now();
        self.editor.ask(method, params.clone());
        let response = self.editor.response();
        assert!(!response["result"].is_null() || method.contains("ename"), "{method}: {response}");
        self.editor.received - sent
    }

    /// Each with its title, method and parameters. One that the kernel has no place for has null.
    fn requests(&self) -> Vec<(&'static str, String, Value)> {
        let (editor, text) = (&self.editor, &self.editor.buffers[&self.name]);
        let head = |line: usize| line + text[line..].len() - text[line..].trim_start().len();
        let (mnemonic, register) = (head(self.line), self.line + text[self.line..].find(" v").unwrap() + 1);
        let register =
            if register <= mnemonic { mnemonic + text[mnemonic..].find(" v").unwrap() + 1 } else { register };
        let wait = middle_line(text, |line| line.starts_with("s_wait")).map(head);
        let symbol = middle_line(text, |line| line.starts_with(".set ")).map(|line| head(line) + ".set ".len());
        let macros: Vec<_> = text.split(".macro ").skip(1).filter_map(|rest| rest.split_whitespace().next()).collect();
        let call =
            middle_line(text, |line| line.starts_with(".v_") || macros.iter().any(|name| line.starts_with(name)));
        let screen = text[self.line..].split_inclusive('\n').take(SCREEN_LINES).map(str::len).sum::<usize>();
        let at = [
            ("hover on an instruction", "hover", Some(mnemonic)),
            ("hover on a register", "hover", Some(register)),
            ("hover on a wait", "hover", wait),
            ("hover on a symbol", "hover", symbol),
            ("hover on a macro call", "hover", call.map(head)),
            ("completion of a mnemonic", "completion", Some(mnemonic + 2)),
            ("completion of an operand", "completion", Some(register)),
            ("signature help", "signatureHelp", Some(register)),
            ("definition", "definition", symbol),
            ("references to a symbol", "references", symbol),
            ("references to a register", "references", Some(register)),
            ("highlight", "documentHighlight", Some(register)),
            ("prepare a rename", "prepareRename", symbol),
            ("rename", "rename", symbol),
            ("inlay hints for a screen", "inlayHint", Some(mnemonic)),
            ("code actions for a screen", "codeAction", Some(mnemonic)),
            ("code lenses", "codeLens", Some(0)),
            ("outline", "documentSymbol", Some(0)),
            ("folding", "foldingRange", Some(0)),
            ("inactive branches", "semanticTokens/full", Some(0)),
        ];
        let params = |offset| {
            json!({
                "textDocument": {"uri": editor.uri(&self.name)},
                "position": editor.position(&self.name, offset),
                "range": editor.range(&self.name, self.line..self.line + screen),
                "context": {"diagnostics": [], "includeDeclaration": true, "triggerKind": 2},
                "newName": "a_new_name",
            })
        };
        let about_text =
            at.map(|(title, method, at)| (title, format!("textDocument/{method}"), at.map_or_default(params)));
        let whole =
            json!({"textDocument": {"uri": editor.uri(&self.name)}, "range": editor.range(&self.name, 0..text.len())});
        let others = [
            ("inlay hints for the whole file", "textDocument/inlayHint".to_owned(), whole),
            ("workspace symbols", "workspace/symbol".to_owned(), json!({"query": "v"})),
        ];
        about_text.into_iter().chain(others).collect()
    }

    fn resident_mib(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.editor.server.id())).unwrap();
        let kibibytes = status.split_once("VmRSS:").and_then(|(_, rest)| rest.split_whitespace().next());
        kibibytes.unwrap().parse::<f64>().unwrap() / 1024.0
    }
}

/// The start of the middle one of the lines that are wanted, whatever their indent.
fn middle_line(text: &str, is_wanted: impl Fn(&str) -> bool) -> Option<usize> {
    let lines: Vec<_> = text.lines().filter(|line| is_wanted(line.trim_start())).collect();
    text.substr_range(lines.get(lines.len() / 2)?).map(|range| range.start)
}

/// The `amdhsa.toml` that says what some options of llvm-mc say.
fn configuration(options: &[String]) -> String {
    let values =
        |name: &'static str| options.iter().filter_map(move |it| it.trim_start_matches('-').strip_prefix(name));
    let single =
        ["mcpu=", "triple="].into_iter().flat_map(|key| values(key).map(move |value| format!("{key}{value:?}\n")));
    let features = format!("mattr={:?}\n", Vec::from_iter(values("mattr=")).join(","));
    let directories = format!("include={:?}\n[defsym]\n", Vec::from_iter(values("I")));
    single.chain([features, directories]).chain(values("defsym=").map(|symbol| format!("{symbol}\n"))).collect()
}

fn llvm_mc(kernel: &Kernel) -> Duration {
    let (mut command, start) = (Command::new(LLVM_MC), Instant::now());
    command.args(["-triple=amdgcn-amd-amdhsa", "-filetype=obj"]).args(&kernel.options).arg(&kernel.path);
    let status = command.current_dir(kernel.path.parent().unwrap()).stdout(Stdio::null()).status().unwrap();
    assert!(status.success(), "llvm-mc refuses {}", kernel.path.display());
    start.elapsed()
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// A row's title and its cell, for each row of the table.
fn measure(kernel: &Kernel, mut session: Session) -> Vec<(&'static str, String)> {
    let requests = session.requests();
    let (mut edits, mut runs, mut warm) = (Vec::new(), Vec::new(), 0.0);
    for edit in 1..=EDITS {
        edits.push(session.edit());
        if edit % EDITS_FOR_EACH_RUN == 0 {
            runs.push(llvm_mc(kernel));
            // What requests work out should not stay in memory either.
            requests
                .iter()
                .filter(|it| !it.2.is_null())
                .for_each(|(_, method, params)| _ = session.request(method, params));
        }
        if edit == WARM_UP {
            warm = session.resident_mib();
        }
    }
    let (edit, llvm) = (median_ms(edits), median_ms(runs));
    let mut rows = vec![
        ("Lines", session.editor.buffers[&session.name].lines().count().to_string()),
        ("llvm-mc", format!("{llvm:.1} ms")),
        ("Edit to diagnostics", format!("{edit:.2} ms")),
        ("As a share of llvm-mc's time", format!("{:.2}", edit / llvm)),
        ("Memory after 100 and 1,000 edits", format!("{warm:.1}, {:.1} MiB", session.resident_mib())),
    ];
    for (title, method, params) in &requests {
        let rounds = (0..ROUNDS).take_while(|_| !params.is_null());
        let (edits, times): (Vec<_>, Vec<_>) = rounds.map(|_| session.first_request(method, params)).unzip();
        rows.push((
            title,
            if times.is_empty() { String::new() } else { format!("{:.1}×", median_ms(times) / median_ms(edits)) },
        ));
    }
    rows
}

/// Each file is opened once the one before it has its diagnostics. None is a whole kernel, so each starts a search.
fn open_many(count: usize) -> f64 {
    let (mut editor, text) = (Editor::new(), ".include \"shared.inc\"\ns_mov_b32 s0, SIZE\n");
    editor.disk.write("shared.inc", ".amdgcn_target \"amdgcn-amd-amdhsa--gfx90a\"\nSIZE = 4\n.warning \"shared\"\n");
    let names: Vec<_> = (0..count).map(|index| format!("k{index}.s")).collect();
    names.iter().for_each(|name| _ = editor.disk.write(name, text));
    let start = Instant::now();
    for name in &names {
        editor.open(name, text);
        let uri = editor.uri(name);
        editor.wait_for(|message| message["params"]["uri"] == uri);
    }
    start.elapsed().as_secs_f64() * 1000.0
}

fn main() {
    let kernels = kernels::from_arguments();
    let columns = kernels.iter().filter_map(|kernel| Some((kernel, measure(kernel, Session::new(kernel)?))));
    let (kernels, columns): (Vec<_>, Vec<_>) = columns.unzip();
    let names = kernels.iter().map(|kernel| format!(" {:.32} |", kernel.path.file_name().unwrap().to_string_lossy()));
    println!("| |{}\n|---|{}", names.collect::<String>(), "--:|".repeat(columns.len()));
    for (row, (title, _)) in columns.first().expect("no kernel was timed").iter().enumerate() {
        println!("| {title} |{}", columns.iter().map(|column| format!(" {} |", column[row].1)).collect::<String>());
    }
    println!();
    OPENED
        .into_iter()
        .for_each(|count| println!("Opening {count} files that share an include: {:.0} ms", open_many(count)));
}
