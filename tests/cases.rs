//! A test for each `.s` file in four directories of `testdata/`.
//!
//! | Directory | The file | Beside it |
//! |---|---|---|
//! | `bytes` | gives llvm-mc's bytes with `--metadata as-written` | `NAME.bytes` |
//! | `examples` | gives llvm-mc's bytes with no options or messages | `NAME.bytes`, from `NAME.full.s` |
//! | `images` | gives llvm-mc's sections, symbols and relocations | `NAME.listing` |
//! | `errors` | is refused | `NAME.stderr` |
//!
//! With `SNAPSHOTS=overwrite` a plain run writes the `.stderr` files, and one with `--ignored` records the
//! `.bytes` and `.listing` files from llvm-mc.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::listing::listing;
use common::reference::{Assembled, llvm_mc_for};
use common::{Run, Sandbox, testdata};
use libtest_mimic::{Arguments, Trial};
use snapbox::{Data, assert_data_eq};

fn main() {
    let trials = [
        trials("bytes", "as written", as_written),
        trials("examples", "completed", completed),
        trials("images", "object", object),
        trials("errors", "refused", refused),
    ];
    let needing_llvm = [
        trials_with_llvm("bytes", |source| record(source, source)),
        trials_with_llvm("examples", record_example),
        trials_with_llvm("images", record_object),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().chain(needing_llvm).flatten().collect()).exit()
}

fn trials(directory: &str, kind: &str, check: fn(&Path)) -> Vec<Trial> {
    let trial = |source: PathBuf| {
        let name = format!("{directory}/{}", name(&source));
        Trial::test(name, move || {
            check(&source);
            Ok(())
        })
    };
    let sources = files(Path::new(&testdata(directory)), ".s").filter(|path| !name(path).ends_with(".full.s"));
    let trials: Vec<_> = sources.map(|source| trial(source).with_kind(kind)).collect();
    assert!(!trials.is_empty(), "testdata/{directory} has no cases");
    trials
}

fn trials_with_llvm(directory: &str, check: fn(&Path)) -> Vec<Trial> {
    trials(directory, "needs llvm-mc", check).into_iter().map(|trial| trial.with_ignored_flag(true)).collect()
}

fn files(directory: &Path, ending: &'static str) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path()).filter(move |path| name(path).ends_with(ending))
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

/// Holds the source, and the `.inc` files of its directory.
fn sandbox_with(source: &Path) -> Sandbox {
    let sandbox = Sandbox::new();
    for path in files(source.parent().unwrap(), ".inc").chain([source.to_owned()]) {
        sandbox.write(name(&path), fs::read(&path).unwrap());
    }
    sandbox
}

/// A first line that starts with `// options:` gives more options.
fn assemble(source: &Path, options: &[&str]) -> Run {
    let text = fs::read_to_string(source).unwrap();
    let more = text.lines().next().and_then(|line| line.strip_prefix("// options:")).unwrap_or("");
    let more: Vec<_> = more.split_whitespace().collect();
    sandbox_with(source).amdhsa(&[&["assemble", name(source), "--emit=json", "-o-"], options, &more].concat())
}

/// No snapshot, so that our own output can never be recorded.
fn assert_recorded(source: &Path, actual: &Assembled) {
    assert_eq!(actual.to_string(), fs::read_to_string(source.with_extension("bytes")).unwrap());
}

fn as_written(source: &Path) {
    let run = assemble(source, &["--metadata=as-written", "--allow=all"]).succeeds();
    assert_recorded(source, &Assembled::from_json(&run));
}

fn completed(source: &Path) {
    let run = assemble(source, &[]).succeeds();
    assert_eq!(run.stderr, "");
    assert_recorded(source, &Assembled::from_json(&run));
}

fn object(source: &Path) {
    let sandbox = sandbox_with(source);
    sandbox.amdhsa(&["assemble", name(source), "--metadata=as-written", "--allow=all", "-o", "ours.o"]).succeeds();
    let recorded = fs::read_to_string(source.with_extension("listing")).unwrap();
    assert_data_eq!(listing(&sandbox.read("ours.o")), Data::text(recorded).raw());
}

fn refused(source: &Path) {
    let run = assemble(source, &["--allow=all"]).exits(1);
    assert_data_eq!(run.stderr, Data::read_from(&source.with_extension("stderr"), None).raw());
}

fn with_llvm(sandbox: &Sandbox, file: &str) -> Assembled {
    Assembled::from_object(&llvm_object(sandbox, file))
}

fn llvm_object(sandbox: &Sandbox, file: &str) -> Vec<u8> {
    let text = sandbox.text(file);
    let target = text.lines().find_map(|line| line.strip_prefix(".amdgcn_target ")).expect("a case names its target");
    llvm_mc_for(sandbox, file, target.trim_matches('"').parse().unwrap()).succeeds();
    sandbox.read("llvm.o")
}

fn record(source: &Path, for_llvm: &Path) {
    let bytes = with_llvm(&sandbox_with(for_llvm), name(for_llvm)).to_string();
    assert_data_eq!(bytes, Data::read_from(&source.with_extension("bytes"), None).raw());
}

/// What `--emit asm` makes of the example must give the same bytes as its full form.
fn record_example(source: &Path) {
    record(source, &source.with_extension("full.s"));
    let sandbox = sandbox_with(source);
    sandbox.amdhsa(&["assemble", name(source), "--emit=asm", "-o", "completed.s"]).succeeds();
    assert_recorded(source, &with_llvm(&sandbox, "completed.s"));
}

fn record_object(source: &Path) {
    let text = listing(&llvm_object(&sandbox_with(source), name(source)));
    assert_data_eq!(text, Data::read_from(&source.with_extension("listing"), None).raw());
}
