//! How a file was saved, what it is called and the locale make no difference to any command.

use crate::document::tutorial_kernel;
use crate::user::User;

/// Takes `$name.s` through every command, and prints the results that do not hold its name.
const EVERY_COMMAND: &str = r#"
    amdhsa assemble "./$name.s" --emit descriptors,note,json,metadata,asm
    cat "./$name".{kd,note,json,yaml}
    amdhsa assemble "./$name.out.s" --metadata as-written --emit note -o -
    for format in human short json sarif github; do amdhsa check --format $format > report; grep -c incomplete-metadata report; done
    cp "./$name.s" before.txt
    amdhsa check --diff "./$name.s" > fix.diff
    amdhsa check --fix "./$name.s"
    amdhsa check --deny warnings "./$name.s"
    git apply --reverse --whitespace=nowarn fix.diff
    cmp "./$name.s" before.txt
    tr '\r' '\n' < "./$name.s" | LC_ALL=C sed '/\.text/,/s_endpgm/d' | amdhsa assemble - --emit object -o "./$name.o"
    amdhsa patch "./$name.o" --in-place --set next_free_vgpr=40
    amdhsa patch "./$name.o" --in-place --from "./$name.s"
    amdhsa diff "./$name.s" "./$name.o"
    for format in table json asm; do amdhsa inspect --format $format "./$name".{s,o} > report; grep -c fill report; done
"#;

#[track_caller]
fn results(source: &[u8], settings: &str) -> Vec<u8> {
    let user = User::new();
    user.directory.write("source", source);
    user.types(&format!("name=k; {settings}; mv source \"./$name.s\"\n{EVERY_COMMAND}")).succeeds().stdout
}

#[test]
#[ignore = "needs git"]
fn ways_of_saving_make_no_difference() {
    let clean = tutorial_kernel();
    let expected = results(clean.as_bytes(), ":");
    for source in [
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.replacen('\n', "\r\r\n", 30).into(),
        format!("\u{feff}{clean}").into(),
        clean.trim_end().into(),
        clean.replace('\n', " \n").into(),
        clean.replace("    .amdhsa", "\t.amdhsa").into(),
        [b"// Gr\xf6\xdfe\n", clean.as_bytes(), b"; caf\xe9"].concat(),
    ] {
        assert!(results(&source, ":") == expected, "{}", String::from_utf8_lossy(&source));
    }
}

#[test]
#[ignore = "needs git"]
fn names_and_locales_make_no_difference() {
    let clean = tutorial_kernel();
    let expected = results(clean.as_bytes(), ":");
    for settings in [
        "name='my kernel (2)'",
        "name=-k.v1.2",
        "name='ядро 核'",
        r#"name='a"b\c#d%e,f:$g[*]'"#,
        r"name=$'caf\xe9'",
        r"name=$'two\nlines\t'",
        "export LC_ALL=C",
        "export LANG=tr_TR.ISO-8859-9 LC_NUMERIC=de_DE.UTF-8",
    ] {
        assert!(results(clean.as_bytes(), settings) == expected, "{settings}");
    }
}
