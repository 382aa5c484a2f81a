use amdhsa::{Argument, CodeObjectBuilder, Directive, KernelBuilder, Settings};

use super::*;

pub const DIRECTIVES: &str =
    ".amdhsa_kernel k\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n";
const END_PROGRAM: [u8; 4] = 0xbfb0_0000u32.to_le_bytes();

fn resources(target: &str) -> Settings {
    let settings =
        Settings::new(target.parse().unwrap()).with(Directive::NextFreeVgpr, 8).with(Directive::NextFreeSgpr, 8);
    settings.with(Directive::GroupSegmentFixedSize, 512).with(Directive::UserSgprKernargSegmentPtr, 1)
}

pub fn built(target: &str) -> CodeObjectBuilder {
    let fill = KernelBuilder::new("fill", resources(target), END_PROGRAM)
        .argument(Argument::value("count", 4))
        .argument(Argument::pointer("out"))
        .argument(Argument::of_kind("hidden_group_size_x").unwrap());
    let clear = KernelBuilder::new("clear", resources(target), END_PROGRAM).max_workgroup_size(128);
    CodeObjectBuilder::new(target.parse().unwrap()).kernel(fill).kernel(clear)
}

fn symbols(file: &[u8]) -> Vec<String> {
    let elf = object::File::parse(file).unwrap();
    let mut lines: Vec<_> =
        elf.symbols().map(|it| format!("{:?} {} {} {:?}", it.name(), it.address(), it.size(), it.flags())).collect();
    lines.sort();
    lines
}

#[test]
fn data_gives_the_bytes_and_symbols_that_llvm_gives() {
    let sandbox = fixtures();
    sandbox.line("assemble words.s --metadata as-written --emit object,hsaco --out-dir ours").succeeds();
    let [llvm, object, hsaco] = ["words.o", "ours/words.o", "ours/words.hsaco"].map(|name| sandbox.read(name));
    for name in [".text", ".rodata", ".data", ".note"] {
        assert_eq!(hex::encode(section(&object, name)), hex::encode(section(&llvm, name)), "{name}");
    }
    assert_eq!(symbols(&object), symbols(&llvm));
    assert_eq!((&object[..20], &object[48..52]), (&llvm[..20], &llvm[48..52]));
    assert_eq!(
        (section(&hsaco, ".text"), descriptor(&hsaco, "words")),
        (section(&llvm, ".text"), descriptor(&llvm, "words"))
    );
    assert_reaches_code(&hsaco, "words");
    assert_eq!(sandbox.line("check ours --format json").succeeds().text(), "[]\n");
}

#[test]
fn directives_alone_give_descriptors_that_wait_for_their_code() {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", DIRECTIVES).line("assemble k.s --mcpu gfx1100 --emit object,descriptors").succeeds();
    let file = sandbox.read("k.o");
    let elf = object::File::parse(&file[..]).unwrap();
    assert_eq!(section(&file, ".rodata"), sandbox.read("k.kd"));
    assert!(elf.symbol_by_name("k").unwrap().is_undefined() && elf.symbol_by_name("k.kd").unwrap().is_global());
    assert!(elf.section_by_name(".text").is_none_or(|text| text.size() == 0));
}

#[test]
fn code_can_come_from_a_file() {
    let sandbox = Sandbox::new();
    sandbox.write("k.bin", [&b"skip"[..], &END_PROGRAM].concat());
    sandbox.write("k.s", format!(".globl k\n.p2align 8\nk: .incbin \"k.bin\", 4\n.rodata\n.p2align 6\n{DIRECTIVES}"));
    sandbox.line("assemble k.s --mcpu gfx1100 --emit hsaco").succeeds();
    assert_eq!(section(&sandbox.read("k.hsaco"), ".text"), END_PROGRAM);
}

#[test]
fn code_that_cannot_be_written_is_refused() {
    let sandbox = Sandbox::new();
    for (code, message) in [
        ("k: s_endpgm\n.symver k, k@V1", "--emit asm"),
        ("k:", "has no code"),
        ("k: .byte LATE\nLATE = 256", "does not fit"),
        ("k: .fill 1 << 40", "limit"),
        ("k: .long 0\n.org 1 << 40", "limit"),
    ] {
        sandbox.write("k.s", format!(".globl k\n.p2align 8\n{code}\n.rodata\n.p2align 6\n{DIRECTIVES}"));
        for kind in ["object", "hsaco"] {
            sandbox.line(&format!("assemble k.s --mcpu gfx1100 --allow all --emit note,{kind}")).exits(1).says(message);
            assert_eq!(sandbox.names(), ["k.s"]);
        }
    }
    sandbox.write("k.s", DIRECTIVES).line("assemble k.s --mcpu gfx1100 --emit hsaco").exits(1).says("--emit object");
}

#[test]
fn the_builder_lays_out_arguments_and_code() {
    let (sandbox, file) = (Sandbox::new(), built("gfx1100").build().unwrap().hsaco);
    ["fill", "clear"].into_iter().for_each(|kernel| assert_reaches_code(&file, kernel));
    assert_eq!(file[offset_of(&file, "clear")..][..4], END_PROGRAM);
    let module = &sandbox.write("a.hsaco", file).inspected("a.hsaco")[0];
    let entries = &module["metadata"]["amdhsa.kernels"];
    assert_eq!([0, 1, 2].map(|index| entries[0][".args"][index][".offset"].as_u64().unwrap()), [0, 8, 28]);
    assert_eq!(module["kernels"][0]["directives"][".amdhsa_kernarg_size"], 32);
    assert_eq!(entries[1][".max_flat_workgroup_size"], 128);
}

#[test]
fn the_builder_refuses_what_cannot_run() {
    let kernel = |name: &str, settings| KernelBuilder::new(name, settings, END_PROGRAM);
    let sound = resources("gfx1100");
    for (kernel, message) in [
        (kernel("fill", sound.clone()), "two kernels"),
        (kernel("a\0", sound.clone()), "no name"),
        (kernel("k", resources("gfx900")), "another target"),
        (kernel("k", sound.clone().with(Directive::NextFreeVgpr, u32::MAX)), "next_free_vgpr"),
        (kernel("k", sound.clone().with(Directive::GroupSegmentFixedSize, 1 << 20)), "LDS"),
        (kernel("k", sound.clone()).workgroup_size([2048, 1, 1]), "2048"),
        (
            kernel("k", sound.clone()).argument(Argument::pointer("a")).argument(Argument::pointer("b").at(4)),
            "inside the argument `a`",
        ),
        (KernelBuilder::new("k", sound.clone(), []), "needs code"),
    ] {
        let error = built("gfx1100").kernel(kernel).build().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_binary_is_not_taken_for_source() {
    let sandbox = fixtures();
    for file in ["pair.hsaco", "zstd-3.bundle"] {
        sandbox.line(&format!("assemble {file}")).exits(1).says("is a binary, not source");
    }
}

#[test]
fn less_than_a_word_is_no_code() {
    let sandbox = Sandbox::new();
    let block = ".amdhsa_kernel k\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n";
    sandbox.write("k.s", format!(".globl k\n.p2align 8\nk: .short 0xbf81\n.rodata\n.p2align 6\n{block}"));
    sandbox.line("assemble k.s --mcpu gfx906 --emit hsaco").exits(1).says("has no code");
}

#[test]
fn an_alias_takes_over_the_type_and_the_size() {
    use object::SymbolKind::{Data, Text, Unknown};
    // As llvm-mc 22 writes them.
    let cases = [
        ("early", "", Text, 16),
        ("plain", ".set plain, f", Text, 16),
        ("inside", "inside = 4 + plain", Text, 16),
        ("short", ".set short, f\n.size short, 4", Text, 4),
        ("chained", ".set chained, short", Text, 4),
        ("moved", ".set moved, short + 4", Text, 16),
        ("typed", ".type typed,@object\n.set typed, f", Text, 16),
        ("data", ".set data, v", Data, 4),
        ("called", ".type called,@function\n.set called, v", Text, 4),
        ("bare", ".set bare, label", Unknown, 0),
    ];
    let labels = ".set early, f\n.type f,@function\nf: label: .long 1, 2, 3, 4\n.size f, 16\n.type v,@object\nv: .long 0\n.size v, 4\n";
    let aliases: String = cases.iter().map(|(name, lines, ..)| format!(".globl {name}\n{lines}\n")).collect();
    let sandbox = Sandbox::new();
    sandbox.write("k.s", format!("{labels}{aliases}")).line("assemble k.s --mcpu gfx1100 --emit object").succeeds();
    let file = sandbox.read("k.o");
    let elf = object::File::parse(&file[..]).unwrap();
    for (name, _, kind, size) in cases {
        assert_eq!(elf.symbol_by_name(name).map(|it| (it.kind(), it.size())), Some((kind, size)), "{name}");
    }
}

#[test]
fn the_builder_pads_its_code_as_clang_does() {
    // The words after a kernel of one instruction, in clang 22's objects.
    for (target, word, count) in
        [("gfx906", 0, 0), ("gfx942", 0xbf80_0000, 271), ("gfx1030", 0xbf9f_0000, 63), ("gfx1100", 0xbf9f_0000u32, 127)]
    {
        let mut settings = resources(target);
        if target == "gfx942" {
            settings.set(Directive::AccumOffset, 8);
        }
        let end: u32 = if target == "gfx1100" { 0xbfb0_0000 } else { 0xbf81_0000 };
        let kernel = KernelBuilder::new("k", settings, end.to_le_bytes());
        let file = CodeObjectBuilder::new(target.parse().unwrap()).kernel(kernel).build().unwrap().hsaco;
        assert_eq!(section(&file, ".text")[4..], word.to_le_bytes().repeat(count), "{target}");
    }
}
