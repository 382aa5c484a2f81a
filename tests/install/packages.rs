//! Each way to install, from a copy of the working tree. The builds are unoptimised and share their dependencies.

use std::fs;
use std::sync::{Mutex, PoisonError};

use crate::common::{Sandbox, testdata};
use crate::document::{blocks, section, tutorial_kernel};
use crate::user::User;

const INSTALL: &str = "docs/install.md";
const COMMIT: &str = "git init -q; git add -A; git -c user.name=test -c user.email=test@example.org commit -qm test";

/// Every build leaves its program at the same path.
static BUILDING: Mutex<()> = Mutex::new(());

/// Someone in a fresh clone, with no `amdhsa`. Programs are installed under `prefix`.
fn in_a_clone(prefix: &Sandbox) -> User {
    let (root, directory) = (env!("CARGO_MANIFEST_DIR"), Sandbox::new());
    let mut tree = ignore::WalkBuilder::new(root);
    tree.hidden(false).require_git(false).parents(false).filter_entry(|entry| entry.file_name() != ".git");
    for path in tree.build().map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file()) {
        directory.write(path.strip_prefix(root).unwrap().to_str().unwrap(), fs::read(&path).unwrap());
    }
    let (prefix, builds) = (prefix.root().display(), env!("CARGO_TARGET_TMPDIR"));
    let profile = format!(
        r#"export CARGO_INSTALL_ROOT='{prefix}' PRE_COMMIT_HOME='{prefix}' PATH='{prefix}/bin':$PATH
           export CARGO_TARGET_DIR='{builds}/install' MATURIN_PEP517_ARGS='--profile dev'
           export MATURIN_PEP517_USE_BASE_PYTHON=1 MATURIN_STRIP=false PIP_NO_CACHE_DIR=1
           cargo() {{ if [[ $1 = install ]]; then command cargo "$@" --debug; else command cargo "$@"; fi; }}"#
    );
    let user = User { directory, profile };
    user.types(COMMIT).succeeds();
    user
}

/// Follows a section of the page, removes the clone, and uses what was installed.
fn installs(heading: &str, before: &str, after: &str) -> Sandbox {
    let (_turn, prefix) = (BUILDING.lock().unwrap_or_else(PoisonError::into_inner), Sandbox::new());
    let user = in_a_clone(&prefix);
    user.types(before).succeeds();
    user.follows(section(INSTALL, heading));
    user.types(after).succeeds();
    drop(user);

    let (program, work) = (prefix.path("bin/amdhsa"), Sandbox::new());
    work.write("saxpy.s", fs::read(testdata("examples/saxpy.s")).unwrap());
    let run = work.run(program.to_str().unwrap(), &["assemble", "saxpy.s", "--emit=json", "-o-"]).succeeds();
    let recorded = fs::read_to_string(testdata("examples/saxpy.bytes")).unwrap();
    assert_eq!(crate::common::reference::Assembled::from_json(&run).to_string(), recorded);
    prefix
}

/// Installs into a fresh environment, and runs the examples of the module's page there.
fn installs_with_pip(heading: &str, after: &str) {
    let prefix = installs(heading, "python3 -m venv \"$CARGO_INSTALL_ROOT\"", after);
    assert!(prefix.read("bin/amdhsa").starts_with(b"\x7fELF"));
    let examples: String = blocks("docs/python.md").into_iter().map(|block| block.text).collect();
    Sandbox::new().run(prefix.path("bin/python").to_str().unwrap(), &["-c", &examples]).succeeds();
}

#[test]
fn the_readme_installs_as_the_page_does() {
    let command = section(INSTALL, "With cargo").remove(0).text;
    assert!(blocks("README.md")[0].text.starts_with(command.trim_end()));
}

#[test]
#[ignore = "needs git, and builds the project again"]
fn from_a_checkout() {
    installs("With cargo", "", "");
}

#[test]
#[ignore = "needs git, and builds the project again"]
fn from_a_git_url() {
    installs("From a git URL", "", "");
}

#[test]
#[ignore = "needs git, and builds the project again"]
fn from_a_source_package() {
    installs("From a source package", "", "(( $(cat dist/package/*.crate | wc -c) < 1000000 ))");
}

#[test]
#[ignore = "needs git and Python's venv, and builds the project again"]
fn from_a_wheel() {
    installs_with_pip("With pip", "ls dist/amdhsa-*-cp310-abi3-*.whl");
}

#[test]
#[ignore = "needs git and Python's venv, and builds the project again"]
fn with_pip_from_a_git_url() {
    installs_with_pip("With pip, from a git URL", "");
}

#[test]
#[ignore = "needs git and Python's venv, and builds the project again"]
fn with_pip_from_an_sdist() {
    installs_with_pip("With pip, from an sdist", "");
}

#[test]
#[ignore = "needs git and pre-commit, and builds the project again"]
fn as_a_pre_commit_hook() {
    let (_turn, prefix) = (BUILDING.lock().unwrap_or_else(PoisonError::into_inner), Sandbox::new());
    let clone = in_a_clone(&prefix);
    let commit = clone.types("git rev-parse HEAD").succeeds();
    let user = User { directory: Sandbox::new(), profile: clone.profile.clone() };
    let [config, command] = section("docs/recipes.md", "pre-commit").try_into().ok().unwrap();
    let text = config.text.replace("/path/to/amdhsa", clone.directory.root().to_str().unwrap());
    user.directory
        .write(&config.file.unwrap(), text.replace("COMMIT", commit.text().trim()))
        .write("amdhsa.toml", "lints.incomplete-metadata = 'allow'")
        .write("host.s", ".intel_syntax noprefix\nmov rax, [rdi]\n")
        .write("fill.s", tutorial_kernel());
    assert!(user.types(&format!("{COMMIT}\n{}", command.text)).succeeds().text().contains("Passed"));
    user.directory.write("fill.s", tutorial_kernel().replace("v1,", "v9,"));
    assert!(user.types(&command.text).exits(1).text().contains("error[unallocated-register]"));
}
