//! Whatever goes wrong with a write, nothing is lost and nothing panics.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::os::unix::fs::MetadataExt;
use std::process::{Command, Stdio};

use crate::document::tutorial_kernel;
use crate::user::User;

/// Each has something for standard output.
const PRINTERS: [&str; 14] = [
    "--help",
    "--version",
    "assemble k.s --emit note -o -",
    "assemble k.s --emit note -o /dev/stdout",
    "check k.s",
    "check k.s --diff",
    "check k.s --format sarif",
    "inspect k.o",
    "diff k.o other.o",
    "patch k.o -o - --set next_free_vgpr=40",
    "explain",
    "completions zsh",
    "man",
    "lsp",
];
/// Each replaces a file with one of more than 1024 bytes.
const WRITERS: [&str; 4] = [
    "check k.s --fix",
    "patch k.o --in-place --set next_free_vgpr=40",
    "patch k.o -o other.o --set next_free_vgpr=48",
    "assemble k.s --emit descriptors,asm",
];

fn project() -> User {
    let user = User::new();
    user.directory.write("k.s", tutorial_kernel()).write("k.kd", "old").write("k.out.s", "old");
    user.types(
        "sed '/^.text/,/s_endpgm/d' k.s | amdhsa assemble - --emit object -o k.o
         amdhsa patch k.o -o other.o --set next_free_vgpr=24",
    )
    .succeeds();
    user
}

fn contents(user: &User) -> BTreeMap<String, Vec<u8>> {
    let names = user.directory.names().into_iter().filter(|name| user.directory.path(name).is_file());
    names.map(|name| (name.clone(), user.directory.read(&name))).collect()
}

/// The status and messages of a command with these streams. Its input is a request for the language server.
fn run_with(user: &User, command: &str, stdout: impl Into<Stdio>, stderr: impl Into<Stdio>) -> (Option<i32>, String) {
    let request = r#"{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}"#;
    let (input, mut writer) = std::io::pipe().unwrap();
    write!(writer, "Content-Length: {}\r\n\r\n{request}", request.len()).unwrap();
    drop(writer);
    let mut amdhsa = Command::new(env!("CARGO_BIN_EXE_amdhsa"));
    amdhsa.args(command.split(' ')).current_dir(user.directory.root()).stdin(input).stdout(stdout).stderr(stderr);
    let output = amdhsa.output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

fn full_device() -> Stdio {
    fs::File::options().write(true).open("/dev/full").unwrap().into()
}

#[test]
fn a_full_standard_output_is_a_failure() {
    let user = project();
    for command in PRINTERS {
        let (status, message) = run_with(&user, command, full_device(), Stdio::piped());
        assert!(status == Some(2) && message.contains("No space left"), "{command}: {status:?} {message}");
    }
}

#[test]
fn a_reader_that_left_changes_nothing() {
    let user = project();
    for command in PRINTERS.into_iter().filter(|&command| command != "lsp") {
        let usual = run_with(&user, command, Stdio::null(), Stdio::piped());
        assert_eq!(run_with(&user, command, closed_pipe(), Stdio::piped()), usual, "{command}");
    }
    assert!(matches!(run_with(&user, "lsp", closed_pipe(), Stdio::piped()).0, Some(1 | 2)));
}

#[test]
fn messages_that_cannot_be_written_change_nothing() {
    let commands = || PRINTERS.into_iter().chain(WRITERS).chain(["assemble missing.s", "assemble k.kd", "--wrong"]);
    let [usual, closed, full] = [Stdio::null, closed_pipe, full_device].map(|stderr| {
        let user = project();
        let statuses: Vec<_> = commands().map(|command| run_with(&user, command, Stdio::null(), stderr()).0).collect();
        (statuses, contents(&user))
    });
    assert!(usual == closed && usual == full, "{:?} {:?} {:?}", usual.0, closed.0, full.0);
}

#[test]
fn text_for_a_closed_stream_reaches_no_file() {
    let user = project();
    user.types("amdhsa assemble k.s --emit note -o open.note").succeeds();
    user.types("amdhsa assemble k.s --emit note -o closed.note --depfile - >&- 2>&-").succeeds();
    assert_eq!(user.directory.read("closed.note"), user.directory.read("open.note"));
}

#[test]
fn a_second_name_of_an_input_is_replaced_and_the_input_stays() {
    let user = project();
    let source = user.directory.read("k.s");
    user.types("ln k.s second.s; amdhsa assemble k.s --emit note -o ./k.s").exits(2).says("is an input");
    user.types("amdhsa assemble k.s --emit note -o second.s").succeeds();
    assert!(user.directory.read("k.s") == source && user.directory.read("second.s") != source);
}

/// No writer may change or leave a file when it runs after `prefix`.
#[track_caller]
fn every_writer_fails(user: &User, prefix: &str, message: &str) {
    let before = contents(user);
    for command in WRITERS {
        user.types(&format!("{prefix} {command}")).exits(2).says(message);
        assert!(contents(user) == before, "{command}");
    }
}

#[test]
fn a_write_that_runs_out_of_room_loses_nothing() {
    every_writer_fails(&project(), "trap '' XFSZ; ulimit -f 1; amdhsa", "File too large");
}

#[test]
fn a_kill_in_the_middle_of_a_write_loses_nothing() {
    for command in WRITERS {
        let user = project();
        let before = contents(&user);
        assert_eq!(user.types(&format!("ulimit -c 0 -f 1; exec amdhsa {command}")).status, None, "{command}");
        let mut after = contents(&user);
        after.retain(|name, _| !name.starts_with(".amdhsa-"));
        assert!(after == before, "{command}");
        user.types(&format!("amdhsa {command}")).succeeds();
    }
}

#[test]
fn a_read_only_file_stays() {
    let user = project();
    user.types("chmod a-w k.s k.o other.o k.out.s").succeeds();
    every_writer_fails(&user, "amdhsa", "it is read-only");
}

#[test]
fn an_unwritable_directory_is_named() {
    let user = project();
    user.types("cp $(command -v amdhsa) .; chmod a+rwx *; chmod 555 .").succeeds();
    let prefix = "$([[ $UID != 0 ]] || echo setpriv --reuid=65534 --regid=65534 --clear-groups) ./amdhsa";
    every_writer_fails(&user, prefix, "cannot create a file in");
    user.types("chmod 755 .").succeeds();
}

#[test]
fn a_file_that_cannot_be_fixed_does_not_stop_the_others() {
    let user = project();
    let run = user.types("cp k.s z.s; chmod a-w k.s; amdhsa check k.s z.s --fix --format short").exits(2);
    assert!(run.text().starts_with("k.s:") && !run.text().contains("z.s"));
    run.says("cannot write `k.s`").says("1 fix applied");
    assert!(user.directory.text("z.s").contains(".symbol: fill.kd"));
}

#[test]
fn an_edit_keeps_the_owner_and_the_mode() {
    let user = project();
    user.types("chmod 640 k.s k.o; [[ $UID != 0 ]] || chown 65534:65534 k.s k.o").succeeds();
    let attributes = || {
        ["k.s", "k.o"]
            .map(|name| user.directory.path(name).metadata().map(|it| (it.uid(), it.gid(), it.mode())).unwrap())
    };
    let before = attributes();
    WRITERS.iter().for_each(|command| _ = user.types(&format!("amdhsa {command}")).succeeds());
    assert_eq!(attributes(), before);
}

#[test]
fn no_spelling_of_an_input_can_be_an_output() {
    let user = project();
    user.directory.write("amdhsa.toml", "").write("code.bin", "code").write("with.s", ".incbin \"code.bin\"");
    user.types("ln -s k.s link.s; ln -s . here; cp k.s k.note; sed '/^.text/,/s_endpgm/d' k.s > from.s").succeeds();
    let before = contents(&user);
    for command in [
        "assemble k.s --emit asm -o link.s",
        "assemble link.s --emit asm -o here/k.s",
        "assemble - --emit asm -o k.s < k.s",
        "assemble k.s --depfile k.s",
        "assemble k.s --emit note -o new --depfile here/new",
        "assemble k.note --out-dir made/..",
        "assemble k.s --emit note -o amdhsa.toml",
        "assemble with.s -mcpu=gfx1100 --emit json -o code.bin",
        "patch k.o -o here/k.o --set next_free_vgpr=40",
        "patch - -o k.o --set next_free_vgpr=40 < k.o",
        "patch k.o -o from.s --from from.s",
    ] {
        user.types(&format!("amdhsa {command}")).exits(2).says("would be overwritten");
        assert!(contents(&user) == before, "{command}");
    }
}

#[test]
fn a_missing_directory_does_not_become_a_file() {
    let user = project();
    user.types("amdhsa assemble k.s --emit note -o build/").exits(2).says("cannot write `build/`");
    user.types("amdhsa assemble k.s --emit note -o build/.").exits(2).says("cannot write `build/.`");
    assert!(!user.directory.path("build").exists());
}

#[test]
fn no_link_leads_an_output_over_the_settings() {
    let user = project();
    user.types("echo '# ours' > real.toml; ln -s real.toml amdhsa.toml; ln -s amdhsa.toml link").succeeds();
    for command in ["assemble k.s --emit note", "patch k.o --set next_free_vgpr=40"] {
        for output in ["link", "real.toml"] {
            user.types(&format!("amdhsa {command} -o {output}")).exits(2).says("would be overwritten");
        }
    }
    assert_eq!(user.directory.read("real.toml"), b"# ours\n");
}

#[test]
fn a_name_after_two_dashes_is_a_file() {
    project().types("cp k.s ./-mcpu=k.s; amdhsa assemble -- -mcpu=k.s; test -s ./-mcpu=k.note").succeeds();
}

#[test]
fn links_and_open_files_are_written_through() {
    let user = project();
    user.types(
        "ln -s made.kd link.kd; amdhsa assemble k.s --emit descriptors -o link.kd; test -L link.kd
         echo first > log
         amdhsa assemble k.s --emit descriptors -o /dev/stdout >> log
         amdhsa assemble k.s --emit descriptors -o /dev/fd/3 3>> log",
    )
    .succeeds();
    let descriptor = user.directory.read("made.kd");
    assert_eq!(user.directory.read("log"), [b"first\n", &descriptor[..], &descriptor].concat());
}

#[test]
fn a_source_from_a_pipe_is_fixed_to_standard_output() {
    let user = project();
    let run = user.types("amdhsa check --fix <(cat k.s)").succeeds();
    user.types("amdhsa check --fix k.s").succeeds();
    assert_eq!(run.stdout, user.directory.read("k.s"));
}

#[test]
#[ignore = "needs root, to give files to two users"]
fn an_output_that_cannot_be_replaced_keeps_the_others_old() {
    let user = project();
    user.types(
        "cp $(command -v amdhsa) .; echo old | tee k.kd > k.note; chmod a+rwx *; chown 65534 k.kd; chmod 1777 .",
    )
    .succeeds();
    user.types("setpriv --reuid=65534 --regid=65534 --clear-groups ./amdhsa assemble k.s")
        .exits(2)
        .says("cannot write");
    assert_eq!(["k.kd", "k.note"].map(|name| user.directory.text(name)), ["old\n"; 2]);
}
