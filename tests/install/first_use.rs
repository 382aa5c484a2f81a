use crate::common::testdata;
use crate::document::{blocks, section};
use crate::user::User;

#[test]
fn the_readme_works() {
    let mut user = User::new();
    // Its `cargo install` is run in `packages`, and its `cargo test` is this.
    user.profile += "\ncargo() { [[ $1 = install || $1 = test ]]; }";
    user.types(&format!("cp -r '{}' testdata", testdata(""))).succeeds();
    let readme = blocks("README.md");
    let texts = |language| readme.iter().filter(move |block| block.language == language).map(|block| &block.text);
    let mut printed = String::new();
    for command in texts("sh").flat_map(|script| script.lines()) {
        let run = user.types(command);
        let shows_a_fault = texts("text").any(|shown| shown.starts_with("error[") && run.text().contains(shown));
        printed += run.exits(shows_a_fault.into()).text();
    }
    texts("text").for_each(|shown| assert!(printed.contains(shown), "no command prints\n{shown}"));
    user.types("amdhsa diff --code testdata/examples/saxpy.s saxpy.hsaco").succeeds();
}

#[test]
#[ignore = "needs clang-22 and lld-22"]
fn llvm_passes_the_readmes_faults() {
    let complete = format!("amdhsa assemble '{}' --allow all --emit asm -o k.s", testdata("faulty.s"));
    let run = User::new().types(&format!("{complete}; clang --target=amdgcn-amd-amdhsa -mcpu=gfx1100 k.s")).succeeds();
    assert_eq!(run.stderr, "");
}

#[test]
fn the_guide_adopts_and_ports_a_kernel() {
    User::new().follows(blocks("docs/adopting.md"));
}

#[test]
fn the_tutorial_builds_a_code_object() {
    let user = User::new();
    user.follows(blocks("docs/tutorial.md"));
    assert!(user.directory.text("fill.s").contains(".amdhsa_next_free_vgpr 10"));
    user.types("amdhsa diff fill.s fill.hsaco").succeeds();
}

#[test]
#[ignore = "needs clang-22 and lld-22"]
fn llvm_passes_the_tutorials_fault() {
    let user = User::new();
    user.follows(blocks("docs/tutorial.md"));
    let faulty = "amdhsa assemble fill.s --emit asm -o - | sed 's/next_free_vgpr 10/next_free_vgpr 2/' > faulty.s";
    let run = user.types(&format!("{faulty}; clang --target=amdgcn-amd-amdhsa -mcpu=gfx1100 faulty.s")).succeeds();
    assert_eq!(run.stderr, "");
}

fn with_manuals() -> User {
    let user = User::new();
    user.follows(section("docs/install.md", "Completions and the man page"));
    user
}

#[test]
fn bash_completes_options() {
    let run = with_manuals().types(
        "source ~/.local/share/bash-completion/completions/amdhsa
         COMP_WORDS=(amdhsa check --uns) COMP_CWORD=2; _amdhsa amdhsa --uns check; echo ${COMPREPLY[@]}",
    );
    assert_eq!(run.succeeds().text(), "--unsafe-fixes\n");
}

#[test]
#[ignore = "needs zsh, fish and man"]
fn other_shells_and_man_find_their_files() {
    let user = with_manuals();
    let zsh = user.types(
        "zsh -c 'zsh -n ~/.zfunc/_amdhsa && fpath+=~/.zfunc; autoload compinit; compinit -u; echo $_comps[amdhsa]'",
    );
    assert_eq!(zsh.succeeds().text(), "_amdhsa\n");
    let fish = user.types("env -u XDG_CONFIG_HOME fish -c 'complete -C \"amdhsa assemble --emit hs\"'");
    assert!(fish.succeeds().text().starts_with("hsaco"));
    let man = user.types("MANWIDTH=120 LC_ALL=C man --warnings -M ~/.local/share/man amdhsa").succeeds();
    assert_eq!(man.stderr, "");
    for word in ["amdhsa assemble", "--depfile", "--unsafe-fixes", "--in-place", "--mcpu", "EXIT STATUS"] {
        assert!(man.text().contains(word), "the man page lacks {word}");
    }
}

#[test]
fn each_command_describes_itself_as_the_list_does() {
    let user = User::new();
    let help = user.types("amdhsa --help").succeeds();
    let commands: Vec<_> = help.text().lines().skip_while(|line| *line != "Commands:").skip(1).collect();
    let commands = commands.iter().map_while(|line| line.trim().split_once(' ')).filter(|&(name, _)| name != "help");
    assert!(commands.clone().count() > 5);
    for (name, summary) in commands {
        assert_eq!(user.types(&format!("amdhsa {name} -h")).succeeds().text().lines().next(), Some(summary.trim()));
    }
}

/// Each block's first line is a comment with its options.
#[test]
fn the_instructions_in_the_manual_assemble() {
    let user = User::new();
    for block in section("docs/instructions.md", "Operands") {
        let options = block.text.lines().next().unwrap().strip_prefix("// ").unwrap();
        user.directory.write("k.s", &block.text);
        assert_eq!(user.types(&format!("amdhsa assemble {options} k.s -o k.o")).succeeds().stderr, "");
    }
}
