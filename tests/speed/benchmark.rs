//! Times `assemble --emit hsaco` beside llvm-mc and ld.lld on real kernels, as `docs/performance.md` describes.

#[path = "../common/mod.rs"]
mod common;
mod kernels;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use common::{LLVM_MC, Sandbox};
use kernels::Kernel;

const ROUNDS: usize = 7;

/// The command lines that make one code object, each run in the kernel's directory.
struct Build<'a> {
    directory: &'a Path,
    commands: Vec<Vec<&'a str>>,
}

#[derive(Clone, Copy)]
struct Cost {
    milliseconds: f64,
    mebibytes: f64,
}

impl Build<'_> {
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
fn measure(kernel: &Kernel, sandbox: &Sandbox) -> Option<[Cost; 2]> {
    let [object, output, report] = ["k.o", "k.hsaco", "memory"].map(|name| sandbox.path(name).display().to_string());
    let (directory, source) = (kernel.path.parent()?, kernel.path.to_str()?);
    let options: Vec<&str> = kernel.options.iter().map(String::as_str).collect();
    let ours = [&[env!("CARGO_BIN_EXE_amdhsa"), "assemble", source, "--emit=hsaco", "-o", &output], &options[..]];
    let assembler = [&[LLVM_MC, "-triple=amdgcn-amd-amdhsa", "-filetype=obj", source, "-o", &object], &options[..]];
    let linker = vec!["ld.lld-22", "-shared", &object, "-o", &output];
    let builds = [vec![ours.concat()], vec![assembler.concat(), linker]].map(|commands| Build { directory, commands });
    let round = |_| Some([builds[0].milliseconds()?, builds[1].milliseconds()?]);
    let rounds = (0..ROUNDS).map(round).collect::<Option<Vec<_>>>()?;
    let cost = |side: usize| {
        let milliseconds = median(rounds.iter().map(|round| round[side]));
        Some(Cost { milliseconds, mebibytes: builds[side].mebibytes(&report)? })
    };
    Some([cost(0)?, cost(1)?])
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn print_summary(costs: &[[Cost; 2]]) {
    let ratios = || costs.iter().map(|[ours, llvm]| llvm.milliseconds / ours.milliseconds);
    let [ours, llvm] = [0, 1].map(|side| costs.iter().map(|pair| pair[side].milliseconds).sum::<f64>());
    let worst = ratios().fold(f64::INFINITY, f64::min);
    println!("\n{} kernels in {ours:.0} ms against {llvm:.0} ms", costs.len());
    println!("Times as fast: median {:.1}, total {:.1}, worst {worst:.1}", median(ratios()), llvm / ours);
    let [ours, llvm] = [0, 1].map(|side| median(costs.iter().map(|pair| pair[side].mebibytes)));
    println!("Median memory: {ours:.1} MiB against {llvm:.1} MiB");
}

fn main() {
    let (sandbox, mut costs) = (Sandbox::new(), Vec::new());
    println!("| Kernel | amdhsa | LLVM | Times as fast | Memory | LLVM's memory |\n|---|--:|--:|--:|--:|--:|");
    for kernel in kernels::from_arguments() {
        let name = kernel.path.file_name().unwrap_or_default().display();
        let Some([ours, llvm]) = measure(&kernel, &sandbox) else {
            println!("| {name} | refused by one side | | | | |");
            continue;
        };
        let ratio = llvm.milliseconds / ours.milliseconds;
        println!(
            "| {name} | {:.1} ms | {:.1} ms | {ratio:.1} | {:.0} MiB | {:.0} MiB |",
            ours.milliseconds, llvm.milliseconds, ours.mebibytes, llvm.mebibytes
        );
        costs.push([ours, llvm]);
    }
    assert!(!costs.is_empty(), "no kernel was timed");
    print_summary(&costs);
}
