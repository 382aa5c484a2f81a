//! The kernels that a benchmark is given on its command line, as `docs/performance.md` describes.

use std::fs;
use std::path::{Path, PathBuf};

use amdhsa::Target;

pub struct Kernel {
    pub path: PathBuf,
    pub options: Vec<String>,
}

/// Those of the directories and lists that are named, or else the examples.
pub fn from_arguments() -> Vec<Kernel> {
    let mut paths: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if paths.is_empty() {
        paths.push(crate::common::testdata("examples"));
    }
    let paths = paths.iter().map(|path| std::path::absolute(path).unwrap());
    paths.flat_map(|path| if path.is_dir() { search(&path) } else { read_list(&path) }).collect()
}

fn search(directory: &Path) -> Vec<Kernel> {
    let entries = ignore::WalkBuilder::new(directory).sort_by_file_name(Ord::cmp).build();
    let sources = entries.map(|entry| entry.unwrap().into_path()).filter(|path| path.extension() == Some("s".as_ref()));
    sources.filter_map(|path| Some(Kernel { options: target_options(&path)?, path })).collect()
}

/// The options that llvm-mc needs to accept a source's `.amdgcn_target`.
fn target_options(path: &Path) -> Option<Vec<String>> {
    let text = String::from_utf8_lossy_owned(fs::read(path).ok()?);
    let (_, rest) = text.split_once(".amdgcn_target")?;
    let target: Target = rest.split('"').nth(1)?.parse().ok()?;
    let settings = [("xnack", target.xnack), ("sramecc", target.sramecc)].into_iter();
    let features = settings.filter_map(|(name, on)| Some(format!("-mattr={}{name}", if on? { '+' } else { '-' })));
    Some(features.chain([format!("-mcpu={}", target.processor.name)]).collect())
}

fn read_list(list: &Path) -> Vec<Kernel> {
    let kernel = |line: &str| {
        let mut words = line.split_whitespace();
        Some(Kernel { path: list.parent()?.join(words.next()?), options: words.map(str::to_owned).collect() })
    };
    fs::read_to_string(list).unwrap().lines().filter_map(kernel).collect()
}
