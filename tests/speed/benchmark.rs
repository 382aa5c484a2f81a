//! Prints the tables of `docs/performance.md`. It needs llvm-mc-22, llvm-readelf-22 and GNU time.

#[path = "../common/mod.rs"]
mod common;
mod inputs;

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

use amdhsa::{Directive, Settings};
use common::{LLVM_MC, Sandbox};

const AMDHSA: &str = env!("CARGO_BIN_EXE_amdhsa");

type Workload = (&'static str, fn(usize) -> String, usize);

const WORKLOADS: [Workload; 8] = [
    ("Kernel", inputs::described_kernels, 1),
    ("Kernels, note derived", inputs::bare_kernels, 10_000),
    ("Kernels with written metadata", inputs::described_kernels, 5_000),
    ("Macro calls\\*", inputs::macro_calls, 50_000),
    ("Instructions\\*", inputs::instructions, 100_000),
    ("Instructions, sized\\*", inputs::sized_instructions, 100_000),
    ("Forward symbols", inputs::forward_symbols, 2_000),
    ("PAL functions\\*", inputs::pal_functions, 5_000),
];

struct Cost {
    milliseconds: f64,
    mebibytes: f64,
}

/// For each command, the median time of several runs and the peak memory of one. They take turns, so that none finds
/// the caches as it left them and all meet the same load. `prepare` is not timed.
fn measure<const N: usize>(sandbox: &Sandbox, lines: [&str; N], status: i32, prepare: impl Fn()) -> [Cost; N] {
    let commands =
        lines.map(|line| line.split(' ').map(|word| if word == "amdhsa" { AMDHSA } else { word }).collect::<Vec<_>>());
    let (mut rounds, began) = (Vec::new(), Instant::now());
    while rounds.len() < 11 || rounds.len() < 101 && began.elapsed().as_secs() < 5 {
        rounds.push(commands.each_ref().map(|words| {
            prepare();
            let mut command = Command::new(words[0]);
            command.args(&words[1..]).current_dir(sandbox.root()).stdout(Stdio::null()).stderr(Stdio::null());
            let start = Instant::now();
            command.status().unwrap();
            start.elapsed().as_secs_f64() * 1000.0
        }));
    }
    std::array::from_fn(|index| {
        prepare();
        sandbox.run("time", &[&["-q", "-f%M", "-omemory"], &commands[index][..]].concat()).exits(status);
        rounds.sort_by(|left, right| left[index].total_cmp(&right[index]));
        let kibibytes: f64 = sandbox.text("memory").trim().parse().unwrap();
        Cost { milliseconds: rounds[rounds.len() / 2][index], mebibytes: kibibytes / 1024.0 }
    })
}

fn beside_llvm(sandbox: &Sandbox) {
    println!(
        "| Input | Count | amdhsa | llvm-mc | Times as fast | Memory | llvm-mc's memory |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    for (name, source, count) in WORKLOADS {
        let source = source(count);
        let os = if source.contains("amdpal") { "amdpal" } else { "amdhsa" };
        let options = format!("-triple=amdgcn-amd-{os} -mcpu={} in.s", inputs::PROCESSOR);
        let lines = [&*format!("amdhsa assemble {options}"), &format!("{LLVM_MC} {options} -filetype=obj -o in.o")];
        let [ours, theirs] = measure(sandbox.write("in.s", source), lines, 0, || ());
        let ratio = theirs.milliseconds / ours.milliseconds;
        println!(
            "| {name} | {count} | {:.1} ms | {:.1} ms | {ratio:.1} | {:.0} MiB | {:.0} MiB |",
            ours.milliseconds, theirs.milliseconds, ours.mebibytes, theirs.mebibytes
        );
    }
}

fn growth(sandbox: &Sandbox) {
    println!("\n| Ten times the | From | Time | Memory |\n|---|--:|--:|--:|");
    let others: [(Workload, i32); 2] =
        [(("Forward symbols", inputs::forward_symbols, 100_000), 0), (("Errors", inputs::flood, 900), 1)];
    for ((name, source, count), status) in WORKLOADS[1..6].iter().map(|&workload| (workload, 0)).chain(others) {
        sandbox.write("small.s", source(count)).write("large.s", source(10 * count));
        let [small, large] = measure(sandbox, ["amdhsa assemble small.s", "amdhsa assemble large.s"], status, || ());
        let (time, memory) = (large.milliseconds / small.milliseconds, large.mebibytes / small.mebibytes);
        println!("| {} | {count} | {time:.1}x | {memory:.1}x |", name.trim_end_matches("\\*"));
    }
}

fn other_commands(sandbox: &Sandbox) {
    const COUNTS: [usize; 2] = [1, 5_000];
    for count in COUNTS {
        sandbox.write(&format!("{count}.s"), inputs::described_kernels(count));
        sandbox
            .llvm_mc(&[&format!("-mcpu={}", inputs::PROCESSOR), &format!("{count}.s"), &format!("-o={count}.o")])
            .succeeds();
        (0..count).for_each(|index| {
            _ = sandbox.write(&format!("{count}/{}/{index}.s", index / 100), inputs::instructions(200))
        });
    }
    println!("\n| Command | One kernel | {} kernels |\n|---|--:|--:|", COUNTS[1]);
    for (name, line) in [
        ("`check`, one file", "amdhsa check N.s"),
        ("`check`, a file of 200 instructions for each kernel", "amdhsa check N"),
        ("`check --fix`, writing the metadata", "amdhsa check --fix bare.s"),
        ("`assemble --emit asm`", "amdhsa assemble --emit asm bare.s"),
        ("`assemble --emit json`", "amdhsa assemble --emit json N.s"),
        ("`inspect`, source", "amdhsa inspect N.s"),
        ("`inspect`, object", "amdhsa inspect N.o"),
        ("`llvm-readelf --notes`, for comparison", "llvm-readelf-22 --notes N.o"),
        ("`check`, object", "amdhsa check N.o"),
        ("`diff` of source and object", "amdhsa diff N.s N.o"),
        ("`patch` of one kernel", "amdhsa patch N.o -o out.o --kernel tile_0000000000000000 --set next_free_vgpr=160"),
    ] {
        let [small, large] = COUNTS.map(|count| {
            let bare = inputs::bare_kernels(count);
            let prepare = || _ = line.contains("bare.s").then(|| sandbox.write("bare.s", &bare));
            measure(sandbox, [&line.replace('N', &count.to_string())], 0, prepare)[0].milliseconds
        });
        println!("| {name} | {small:.1} ms | {large:.0} ms |");
    }
}

fn library() {
    const CALLS: u32 = 1_000_000;
    let nanoseconds = |call: &dyn Fn()| {
        let start = Instant::now();
        (0..CALLS).for_each(|_| call());
        (start.elapsed() / CALLS).as_nanos()
    };
    let target = inputs::PROCESSOR.parse().unwrap();
    let settings = Settings::new(target).with(Directive::NextFreeVgpr, 96).with(Directive::NextFreeSgpr, 40);
    let descriptor = settings.pack().unwrap();
    println!("\n| Library call | Time |\n|---|--:|");
    println!("| `Settings::pack` | {} ns |", nanoseconds(&|| _ = black_box(black_box(&settings).pack())));
    println!("| `Descriptor::unpack` | {} ns |", nanoseconds(&|| _ = black_box(black_box(&descriptor).unpack(target))));
}

fn main() {
    let sandbox = Sandbox::new();
    beside_llvm(&sandbox);
    growth(&sandbox);
    other_commands(&sandbox);
    library();
}
