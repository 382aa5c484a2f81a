//! Times `assemble`, `check` and `disassemble` beside LLVM's tools on real kernels, as `docs/performance.md` describes.

#[path = "../common/mod.rs"]
mod common;
mod kernels;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use common::{LLVM_MC, Sandbox};
use kernels::Kernel;

const ROUNDS: usize = 7;

const OURS: &str = env!("CARGO_BIN_EXE_amdhsa");

/// The command lines of one side, each run in the kernel's directory.
struct Job<'a> {
    directory: &'a Path,
    commands: Vec<Vec<&'a str>>,
}

#[derive(Clone, Copy)]
struct Cost {
    milliseconds: f64,
    mebibytes: f64,
}

impl Job<'_> {
    fn run(&self, words: &[&str]) -> Option<()> {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).current_dir(self.directory).stdout(Stdio::null()).stderr(Stdio::null());
        command.status().unwrap_or_else(|error| panic!("cannot run {}: {error}", words[0])).success().then_some(())
    }

    fn milliseconds(&self) -> Option<f64> {
        let start = Instant::now();
        self.commands.iter().try_for_each(|words| self.run(words))?;
        Some(start.elapsed().as_secs_f64() * 1000.0)
    }

    fn mebibytes(&self, report: &str) -> Option<f64> {
        self.commands.iter().try_fold(0.0, |most: f64, words| {
            self.run(&[&["time", "-f%M", "-o", report], &words[..]].concat())?;
            let kibibytes: f64 = fs::read_to_string(report).ok()?.trim().parse().ok()?;
            Some(most.max(kibibytes / 1024.0))
        })
    }
}

/// Our cost and LLVM's, unless one of them refuses the kernel.
fn race(jobs: [Job; 2], sandbox: &Sandbox) -> Option<[Cost; 2]> {
    let report = sandbox.path("memory").display().to_string();
    let round = |_| Some([jobs[0].milliseconds()?, jobs[1].milliseconds()?]);
    let rounds = (0..ROUNDS).map(round).collect::<Option<Vec<_>>>()?;
    let cost = |side: usize| {
        let milliseconds = median(rounds.iter().map(|round| round[side]));
        Some(Cost { milliseconds, mebibytes: jobs[side].mebibytes(&report)? })
    };
    Some([cost(0)?, cost(1)?])
}

fn build(kernel: &Kernel, sandbox: &Sandbox) -> Option<[Cost; 2]> {
    let [object, output] = ["k.o", "k.hsaco"].map(|name| sandbox.path(name).display().to_string());
    let (directory, source) = (kernel.path.parent()?, kernel.path.to_str()?);
    let options: Vec<&str> = kernel.options.iter().map(String::as_str).collect();
    let ours = [&[OURS, "assemble", source, "--emit=hsaco", "-o", &output], &options[..]];
    let assembler = [&[LLVM_MC, "-triple=amdgcn-amd-amdhsa", "-filetype=obj", source, "-o", &object], &options[..]];
    let linker = vec!["ld.lld-22", "-shared", &object, "-o", &output];
    race([vec![ours.concat()], vec![assembler.concat(), linker]].map(|commands| Job { directory, commands }), sandbox)
}

fn read(command: &str, binary: &Path, sandbox: &Sandbox) -> Option<[Cost; 2]> {
    let (directory, file) = (binary.parent()?, binary.to_str()?);
    let sides = [vec![OURS, command, file], vec!["llvm-objdump-22", "-d", file]];
    race(sides.map(|words| Job { directory, commands: vec![words] }), sandbox)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn print_row(job: &str, costs: impl Iterator<Item = Option<[Cost; 2]>>) {
    let all: Vec<_> = costs.collect();
    let costs: Vec<_> = all.iter().flatten().collect();
    if costs.is_empty() {
        return println!("| {job} | 0 of {} | | | | | |", all.len());
    }
    let ratios = || costs.iter().map(|[ours, llvm]| llvm.milliseconds / ours.milliseconds);
    let [all_ours, all_llvm] = [0, 1].map(|side| costs.iter().map(|pair| pair[side].milliseconds).sum::<f64>());
    let [time, llvm_time] = [0, 1].map(|side| median(costs.iter().map(|pair| pair[side].milliseconds)));
    let [memory, llvm_memory] = [0, 1].map(|side| median(costs.iter().map(|pair| pair[side].mebibytes)));
    let (total, worst) = (all_llvm / all_ours, ratios().fold(f64::INFINITY, f64::min));
    print!("| {job} | {} of {} | {time:.1} / {llvm_time:.0} ms ", costs.len(), all.len());
    println!("| {:.1} | {total:.1} | {worst:.1} | {memory:.0} / {llvm_memory:.0} MiB |", median(ratios()));
}

fn main() {
    let (sandbox, binaries) = (Sandbox::new(), binaries());
    println!("| Job | Files | Time | Median | Total | Worst | Memory |\n|---|--:|--:|--:|--:|--:|--:|");
    print_row("`assemble`", kernels::from_arguments().iter().map(|kernel| build(kernel, &sandbox)));
    for command in ["check", "disassemble"] {
        print_row(&format!("`{command}`"), binaries.iter().map(|binary| read(command, binary, &sandbox)));
    }
}

/// The code objects in the directories that are named.
fn binaries() -> Vec<PathBuf> {
    let directories =
        std::env::args().skip(1).map(|path| std::path::absolute(path).unwrap()).filter(|path| path.is_dir());
    let paths = directories.flat_map(ignore::Walk::new).map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "co" || it == "hsaco")).collect()
}
