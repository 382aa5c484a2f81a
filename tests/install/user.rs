//! Someone at a shell, who types what a document says.

use std::path::Path;

use snapbox::IntoData;

use crate::common::{Run, Sandbox};
use crate::document::Block;

pub struct User {
    pub directory: Sandbox,
    /// Shell commands that come before each script.
    pub profile: String,
}

impl User {
    /// Has the `amdhsa` under test, and an empty home directory.
    pub fn new() -> Self {
        let programs = Path::new(env!("CARGO_BIN_EXE_amdhsa")).parent().unwrap().display();
        let profile = format!("export HOME=$PWD PATH='{programs}':/usr/lib/llvm-22/bin:$PATH");
        Self { directory: Sandbox::new(), profile }
    }

    pub fn types(&self, script: &str) -> Run {
        self.directory.run("bash", &["-e", "-o", "pipefail", "-c", &format!("{}\n{script}", self.profile)])
    }

    /// Saves the files, runs the scripts, and compares what a `console` block shows with what its commands print.
    pub fn follows(&self, blocks: impl IntoIterator<Item = Block>) {
        for Block { language, file, text, .. } in blocks {
            match (&*language, file) {
                ("sh", _) => _ = self.types(&text).succeeds(),
                ("console", _) => format!("\n{text}").split("\n$ ").skip(1).for_each(|step| self.repeats(step)),
                (_, Some(name)) => _ = self.directory.write(&name, text),
                _ => panic!("this block is neither run nor saved:\n{text}"),
            }
        }
    }

    fn repeats(&self, step: &str) {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        let run = self.types(&format!("{command} 2>&1")).exits(shown.contains("error[").into());
        snapbox::assert_data_eq!(run.text().trim_end(), shown.trim_end().raw());
    }
}
