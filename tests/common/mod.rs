//! What the integration tests share: running `amdhsa` and other programs in a directory of the test's own.

#![allow(dead_code, reason = "each test binary uses a part of this module")]

pub mod listing;
pub mod reference;

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The reference assembler. A test that runs it is `#[ignore = "needs llvm-mc-22"]`.
pub const LLVM_MC: &str = "llvm-mc-22";

/// The absolute path of a file in `testdata/`.
pub fn testdata(path: &str) -> String {
    format!("{}/testdata/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// A temporary directory, in which programs run.
pub struct Sandbox(tempfile::TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    /// Writes a file, and creates the directories above it.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("cannot read {name}: {error}"))
    }

    #[track_caller]
    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// The names at the top of the directory, sorted.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.root()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn amdhsa(&self, arguments: &[&str]) -> Run {
        self.amdhsa_with_input(arguments, "")
    }

    pub fn amdhsa_with_input(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        self.run_with_input(env!("CARGO_BIN_EXE_amdhsa"), arguments, input.as_ref())
    }

    /// Assembles to an object file. The arguments give the source, `-mcpu` and `-o`, and may give another triple.
    pub fn llvm_mc(&self, arguments: &[&str]) -> Run {
        self.run(LLVM_MC, &[&["-triple=amdgcn-amd-amdhsa", "-filetype=obj"], arguments].concat())
    }

    /// Runs any program. One that is not installed fails the test.
    pub fn run(&self, program: &str, arguments: &[&str]) -> Run {
        self.run_with_input(program, arguments, b"")
    }

    pub fn run_with_input(&self, program: &str, arguments: &[&str], input: &[u8]) -> Run {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input).and_then(|()| stdin.rewind()).unwrap();
        let output =
            Command::new(program).args(arguments).current_dir(self.root()).env_remove("COLUMNS").stdin(stdin).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
        Run {
            command: format!("{program} {}", arguments.join(" ")),
            status: output.status.code(),
            stdout: output.stdout,
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }
}

/// A program that has ended.
pub struct Run {
    command: String,
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Run {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        self.exits(0)
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        let printed = String::from_utf8_lossy(&self.stdout);
        assert_eq!(self.status, Some(status), "the status of `{}`\n{}{printed}", self.command, self.stderr);
        self
    }

    /// Asserts that standard error contains the text.
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "`{}` does not say {text:?}:\n{}", self.command, self.stderr);
        self
    }

    /// Standard output.
    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.stdout).unwrap()
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_slice(&self.stdout).unwrap()
    }
}
