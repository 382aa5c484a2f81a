//! Code objects: reading, `inspect`, `diff`, `check`, `patch` and writing.
//!
//! The binaries in `testdata/objects/built`, `containers` and `loading` come from LLVM's tools. With `SNAPSHOTS=overwrite`, a run with `--ignored` renews them.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod containers;
mod corrupt;
mod debug;
mod diff;
mod disassemble;
mod emit;
mod inspect;
mod link;
mod loading;
mod patch;
mod pressure;
mod survey;
mod tools;

use common::{Sandbox, testdata};
use object::{Object, ObjectSection, ObjectSymbol};
use serde_json::Value;

/// A sandbox with the sources and the binaries.
fn fixtures() -> Sandbox {
    let sandbox = Sandbox::new();
    for entry in ["objects", "objects/built"].into_iter().flat_map(|name| std::fs::read_dir(testdata(name)).unwrap()) {
        let path = entry.unwrap().path();
        if path.is_file() {
            sandbox.write(path.file_name().unwrap().to_str().unwrap(), std::fs::read(&path).unwrap());
        }
    }
    sandbox
}

impl Sandbox {
    /// Runs `amdhsa` with arguments that hold no spaces.
    fn line(&self, arguments: &str) -> common::Run {
        self.amdhsa(&arguments.split(' ').collect::<Vec<_>>())
    }

    #[track_caller]
    fn inspected(&self, arguments: &str) -> Value {
        self.line(&format!("inspect --format json {arguments}")).succeeds().json()
    }

    /// Copies a file with other bytes at an offset.
    fn edit(&self, from: &str, to: &str, offset: usize, bytes: &[u8]) {
        let mut file = self.read(from);
        file[offset..][..bytes.len()].copy_from_slice(bytes);
        self.write(to, file);
    }
}

/// Where a symbol's bytes lie in a file.
fn offset_of(file: &[u8], symbol: &str) -> usize {
    let elf = object::File::parse(file).unwrap();
    let symbol = elf.symbol_by_name(symbol).unwrap();
    let section = elf.section_by_index(symbol.section_index().unwrap()).unwrap();
    (section.file_range().unwrap().0 + symbol.address() - section.address()) as usize
}

fn section(file: &[u8], name: &str) -> Vec<u8> {
    object::File::parse(file).unwrap().section_by_name(name).unwrap().data().unwrap().to_vec()
}

/// A descriptor without its entry offset.
fn descriptor(file: &[u8], kernel: &str) -> Vec<u8> {
    let mut bytes = file[offset_of(file, &format!("{kernel}.kd"))..][..64].to_vec();
    bytes[16..24].fill(0);
    bytes
}

/// Asserts that a linked kernel's entry offset leads to its function.
#[track_caller]
fn assert_reaches_code(file: &[u8], kernel: &str) {
    let (elf, name) = (object::File::parse(file).unwrap(), format!("{kernel}.kd"));
    let address = |name: &str| elf.dynamic_symbols().find(|symbol| symbol.name() == Ok(name)).unwrap().address();
    let offset = i64::from_le_bytes(file[offset_of(file, &name) + 16..][..8].try_into().unwrap());
    assert_eq!(address(&name).wrapping_add_signed(offset), address(kernel));
    assert_eq!(address(kernel) % 256, 0);
}
