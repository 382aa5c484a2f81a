//! The time from an edit to its diagnostics beside llvm-mc's, memory over many edits, and the time of each request.

#[path = "../common/mod.rs"]
mod common;
mod editor;

use std::time::{Duration, Instant};

use serde_json::json;

use editor::Editor;

const SCALE: &str = include_str!("../../testdata/lsp/scale.s");
const EDITS: usize = 1000;
/// Memory is first read after this many edits, once the allocator has settled.
const WARM_UP: usize = 100;
const LLVM_RUNS: usize = 5;
const LINES: [usize; 2] = [10_000, 100_000];

fn kernel(lines: usize) -> String {
    let code = (0..lines - SCALE.lines().count()).map(|line| {
        let (low, high) = (line % 60, line % 60 + 64);
        match line % 8 {
            0 => format!("  global_load_b128 v[{low}:{}], v0, s[4:5] offset:{}\n", low + 3, line % 256 * 16),
            1 => format!("  ds_load_b64 v[VGPRS-2:VGPRS-1], v{low} offset:TILE\n"),
            2 => "  s_waitcnt vmcnt(0) lgkmcnt(0)\n".to_owned(),
            3 => "  s_add_u32 s4, s4, THREADS // the next tile\n".to_owned(),
            _ => format!("  v_fma_f32 v{high}, v{low}, v{}, v{high}\n", low + 1),
        }
    });
    SCALE.replace(".Ldone:", &format!("{}.Ldone:", code.collect::<String>())).replace("s_branch .Ldone", "s_nop 0")
}

fn resident_kib(editor: &Editor) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", editor.server.id())).unwrap();
    status.split_once("VmRSS:").and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok()).unwrap()
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    times[times.len() * percent / 100].as_secs_f64() * 1000.0
}

fn edits() {
    println!(
        "| Lines | llvm-mc, median | Edit, median | Edit, 95th percentile | Ratio of medians | Memory after {WARM_UP} edits | After {EDITS} |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for lines in LINES {
        let text = kernel(lines);
        let mut editor = Editor::on(&text);
        editor.disk.write("k.s", &text);
        let assemble = || drop(editor.disk.llvm_mc(&["-mcpu=gfx1100", "k.s", "-o", "k.o"]).succeeds());
        let llvm = percentile(&mut [(); LLVM_RUNS].map(|()| timed(assemble)), 50);

        // Each edit makes or mends an error near the end of the file.
        let end = editor.find("k.s", "denorm_mode_32 3").end;
        let (range, position) =
            (editor.range("k.s", end - 1..end), editor.position("k.s", editor.find("k.s", "TILE").start));
        let (mut times, mut warm) = (Vec::new(), 0);
        for edit in 0..EDITS {
            let (digit, findings) = [("4", 1), ("3", 0)][edit % 2];
            times.push(timed(|| {
                let version = editor.change("k.s", json!({"range": range, "text": digit}));
                let published = editor.wait_for(|message| message["params"]["version"] == version);
                assert_eq!(published["params"]["diagnostics"].as_array().unwrap().len(), findings);
            }));
            // A hover builds the index of values, which memory should not keep either.
            if edit % 10 == 9 {
                assert!(editor.about("k.s", "hover", json!({"position": position})).is_object());
            }
            if edit + 1 == WARM_UP {
                warm = resident_kib(&editor);
            }
        }
        let (median, slow, last) = (percentile(&mut times, 50), percentile(&mut times, 95), resident_kib(&editor));
        println!(
            "| {lines} | {llvm:.1} ms | {median:.2} ms | {slow:.2} ms | {:.1} | {warm} KiB | {last} KiB |",
            llvm / median
        );
    }
}

/// The median of a request that is the first after an edit, and so finds nothing worked out. A range is one screen.
fn first_request(editor: &mut Editor, method: &str) -> f64 {
    let (name, end) = (editor.find("k.s", "TILE").start, editor.find("k.s", "denorm_mode_32 3").end);
    let (position, screen) = (editor.position("k.s", name), editor.range("k.s", name..name + 4000));
    let params =
        json!({"position": position, "range": screen, "context": {"diagnostics": [], "includeDeclaration": true}});
    let digit = json!({"range": editor.range("k.s", end - 1..end), "text": "3"});
    let mut times = [(); 11].map(|()| {
        let version = editor.change("k.s", digit.clone());
        editor.wait_for(|message| message["params"]["version"] == version);
        timed(|| drop(editor.about("k.s", method, params.clone())))
    });
    percentile(&mut times, 50)
}

fn requests() {
    println!("\n| Request | {} lines | {} lines |\n|---|--:|--:|", LINES[0], LINES[1]);
    let mut editors = LINES.map(|lines| Editor::on(&kernel(lines)));
    let methods =
        "hover completion definition references documentSymbol foldingRange inlayHint semanticTokens/full codeAction";
    for method in methods.split(' ') {
        let [small, large] = editors.each_mut().map(|editor| first_request(editor, method));
        println!("| `{method}` | {small:.1} ms | {large:.0} ms |");
    }
}

fn main() {
    edits();
    requests();
}
