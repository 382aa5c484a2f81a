//! Debug information: that which directives describe, and that which `-g` adds.

use super::*;

fn with_macros() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("inc/steps.inc", ".macro inner\n  s_nop 1\n.endm\n.macro outer\n  s_nop 2\n  inner\n.endm\n");
    let code = ".include \"inc/steps.inc\"\n.globl k\n.p2align 8\nk:\n  s_nop 0\n  outer\n.rept 2\n  s_nop 3\n.endr\n  s_endpgm\n";
    sandbox.write("k.s", format!("{code}.rodata\n.p2align 6\n{}", emit::DIRECTIVES));
    sandbox
}

impl Sandbox {
    /// The function, file and line of each frame at an address, innermost first.
    fn frames(&self, file: &str, address: u64) -> Vec<String> {
        let run = self.tool(&format!(
            "llvm-addr2line-22 -e {file} --functions --inlines --pretty-print --basenames {address:#x}"
        ));
        run.text().lines().map(|line| line.trim_prefix(" (inlined by) ").to_owned()).collect()
    }

    /// The rows of the line tables with their files, whatever the opcodes that gave them.
    fn line_tables(&self, file: &str) -> Vec<String> {
        // It warns of the relocations in every `.eh_frame`, llvm-mc's too.
        let run = self.run("llvm-dwarfdump-22", &["--debug-line", file]).succeeds();
        let keys = ["0x", "version:", "include_directories", "file_names", "name:", "dir_index:", "md5_checksum:"];
        let lines = run.text().lines().map(str::trim).filter(|line| keys.iter().any(|key| line.starts_with(key)));
        lines.map(str::to_owned).collect()
    }
}

fn address(file: &[u8], symbol: &str) -> u64 {
    object::File::parse(file).unwrap().symbol_by_name(symbol).unwrap().address()
}

#[test]
fn line_tables_change_nothing_that_is_loaded() {
    let sandbox = with_macros();
    sandbox.line("assemble k.s -mcpu=gfx1100 -o plain.hsaco").succeeds();
    sandbox.line("assemble k.s -mcpu=gfx1100 -o lines.hsaco -g").succeeds();
    let [plain, lines] = ["plain.hsaco", "lines.hsaco"].map(|name| sandbox.read(name));
    for name in [".text", ".rodata", ".note"] {
        assert_eq!(section(&plain, name), section(&lines, name));
    }
    assert!(bstr::ByteSlice::contains_str(&section(&lines, ".debug_line")[..], "inc/steps.inc"));
    sandbox.line("assemble k.s -mcpu=gfx1100 -g").exits(2).says("`-g` adds line tables to an object");
}

#[test]
#[ignore = "needs llvm-addr2line-22, llvm-dwarfdump-22, ld.lld-22, clang-22 and comgr"]
fn addresses_lead_through_macros_and_includes_to_the_users_lines() {
    let sandbox = with_macros();
    sandbox.write("other.s", ".globl f\nf:\n  s_endpgm\n");
    sandbox.line("assemble other.s k.s -mcpu=gfx1100 -g --emit object,hsaco").succeeds();
    sandbox.tool("ld.lld-22 -shared other.o -o lld.hsaco");
    let expected: [&[&str]; 6] = [
        &["k at k.s:5"],
        &["outer at steps.inc:5", "k at k.s:6"],
        &["inner at steps.inc:2", "outer at steps.inc:6", "k at k.s:6"],
        &["k at k.s:8"],
        &["k at k.s:8"],
        &["k at k.s:10"],
    ];
    for file in ["other.hsaco", "lld.hsaco"] {
        sandbox.tool(&format!("llvm-dwarfdump-22 --verify {file}"));
        assert_eq!(sandbox.accepted(file), "k 0\n");
        assert_eq!(sandbox.frames(file, address(&sandbox.read(file), "f")), ["f at other.s:3"]);
        for (at, frames) in (address(&sandbox.read(file), "k")..).step_by(4).zip(expected) {
            assert_eq!(sandbox.frames(file, at), frames);
        }
    }
}

#[test]
#[ignore = "needs llvm-mc-22 and llvm-dwarfdump-22"]
fn directives_give_llvms_lines_and_frames() {
    let (sandbox, source) = (Sandbox::new(), std::fs::read_to_string(testdata("debug/directives.s")).unwrap());
    let version5 = source.replace(".file \"lines.cl\"", ".file 0 \"/work\" \"main.cl\" source \"int x;\"");
    for source in [source, version5] {
        sandbox.write("k.s", source).mc("-mcpu=gfx90a k.s -o llvm.o");
        sandbox.line("assemble k.s -o ours.o").succeeds();
        assert_eq!(sandbox.line_tables("ours.o"), sandbox.line_tables("llvm.o"));
        for name in [".debug_frame", ".eh_frame"] {
            let [ours, llvm] = ["ours.o", "llvm.o"].map(|file| hex::encode(section(&sandbox.read(file), name)));
            assert_eq!(ours, llvm, "{name}");
        }
    }
}

#[test]
#[ignore = "needs clang-22, llvm-mc-22, ld.lld-22, llvm-addr2line-22 and llvm-dwarfdump-22"]
fn a_compilers_debug_information_survives_assembling_and_linking() {
    let sandbox = Sandbox::new();
    sandbox.write("k.cl", std::fs::read(testdata("debug/kernel.cl")).unwrap());
    for version in [4, 5] {
        sandbox.tool(&format!(
            "clang-22 --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -O2 -gdwarf-{version} -S k.cl -o k.s"
        ));
        sandbox.mc("-mcpu=gfx90a k.s -o llvm.o");
        sandbox.tool("ld.lld-22 -shared llvm.o -o llvm.hsaco");
        sandbox.line("assemble k.s -g --emit object,hsaco").succeeds();
        assert_eq!(sandbox.line_tables("k.o"), sandbox.line_tables("llvm.o"));
        sandbox.tool("llvm-dwarfdump-22 --verify k.hsaco");
        for (function, offset) in [("pick", 0), ("pick", 16), ("k", 0), ("k", 32)] {
            let [ours, llvm] = ["k.hsaco", "llvm.hsaco"]
                .map(|file| sandbox.frames(file, address(&sandbox.read(file), function) + offset));
            assert!(ours == llvm && ours[0].contains("k.cl:"), "{ours:?} {llvm:?}");
        }
    }
}

#[test]
fn mistakes_in_debug_directives_are_errors() {
    for (text, message) in [
        (".loc 1 1", "no `.file 1`"),
        (".file 1 \"a\"\n.file 1 \"b\"", "file 1 is already"),
        (".file 2 \"a\"", "no `.file 1`"),
        (".file 1 \"a\"\n.loc 1 -1", "line"),
        (".file 1 \"a\"\n.loc 1 1 prologue", "`prologue_end`"),
        (".cfi_undefined 16", "`.cfi_startproc`"),
        (".cfi_startproc\ns_nop 0", "`.cfi_endproc`"),
        (".cfi_startproc\n.cfi_undefined vcc\n.cfi_endproc", "DWARF number"),
    ] {
        let sandbox = Sandbox::new();
        let run = sandbox.write("k.s", text).line("assemble k.s -mcpu=gfx900 -o k.o").exits(1).says(message);
        assert_eq!(run.stderr.matches("error[").count(), 1, "{text}");
    }
}
