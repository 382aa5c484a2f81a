//! The linker. Its files are loaded as a runtime would load them, and so are ld.lld's, to vouch for what is expected.

use object::{ObjectSegment, RelocationFlags, RelocationTarget};

use super::*;

/// Where the object is loaded.
const BASE: u64 = 0x7000_0000_0000;
const ABS64: u32 = 3;
const RELATIVE64: u32 = 13;
const END_PROGRAM: u32 = 0xbfb0_0000;

pub fn sources() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in ["first.s", "second.s"] {
        sandbox.write(name, std::fs::read(testdata(&format!("link/{name}"))).unwrap());
    }
    sandbox
}

struct Memory(Vec<u8>);

impl Memory {
    fn load(elf: &object::File) -> Self {
        let mut memory = Vec::new();
        for segment in elf.segments() {
            assert!(segment.address() as usize >= memory.len(), "segments must ascend");
            assert_eq!(segment.address() % segment.align(), segment.file_range().0 % segment.align());
            memory.resize(segment.address() as usize, 0xee);
            memory.extend(segment.data().unwrap());
            memory.resize((segment.address() + segment.size()) as usize, 0);
        }
        for (address, relocation) in elf.dynamic_relocations().unwrap() {
            let RelocationFlags::Elf { r_type } = relocation.flags() else { unreachable!() };
            let target = match (r_type.0, relocation.target()) {
                (RELATIVE64, _) => BASE,
                (ABS64, RelocationTarget::Symbol(index)) => {
                    let symbol = elf.dynamic_symbols().find(|symbol| symbol.index() == index).unwrap();
                    if symbol.is_undefined() { 0 } else { BASE + symbol.address() }
                }
                other => panic!("no runtime applies {other:?}"),
            };
            memory[address as usize..][..8]
                .copy_from_slice(&target.wrapping_add_signed(relocation.addend()).to_le_bytes());
        }
        Self(memory)
    }

    fn word(&self, address: u64) -> u32 {
        u32::from_le_bytes(self.0[(address - BASE) as usize..][..4].try_into().unwrap())
    }

    /// Two words, which may lie apart.
    fn pair(&self, low: u64, high: u64) -> u64 {
        u64::from(self.word(low)) | u64::from(self.word(high)) << 32
    }

    fn pointer(&self, address: u64) -> u64 {
        self.pair(address, address + 4)
    }

    /// What `s_getpc_b64` and the two additions after it compute.
    fn computed_address(&self, getpc: u64) -> u64 {
        (getpc + 4).wrapping_add(self.pair(getpc + 8, getpc + 16))
    }
}

#[track_caller]
fn assert_links_both(file: &[u8]) {
    let elf = object::File::parse(file).unwrap();
    let (memory, address) = (Memory::load(&elf), |name| BASE + elf.symbol_by_name(name).unwrap().address());
    ["first", "second"].into_iter().for_each(|kernel| assert_reaches_code(file, kernel));

    let code = address("first");
    assert_eq!(memory.word(memory.computed_address(code)), 1);
    assert_eq!(memory.word(memory.pointer(memory.computed_address(code + 20))), 3);
    let words = i64::from(memory.word(code + 40) as i16);
    assert_eq!(memory.word((code + 44).wrapping_add_signed(4 * words)), END_PROGRAM);

    let [table, counter, shared, replaced, private, absent, scratch, zeros, first_initializer, end] =
        std::array::from_fn(|index| memory.pointer(address("pointers") + 8 * index as u64));
    assert_eq!([table, counter, shared, replaced, private].map(|at| memory.word(at)), [1, 3, 2, 4, 5]);
    assert_eq!((absent, scratch % 32, elf.symbol_by_name("scratch").unwrap().size()), (0, 0, 64));
    assert_eq!([scratch + 60, zeros + (1 << 20) - 4].map(|at| memory.word(at)), [0; 2]);
    assert!(file.len() < 1 << 16, "zeros take no room in the file");
    let initializers: Vec<u64> = (first_initializer..end).step_by(8).map(|at| memory.pointer(at)).collect();
    assert_eq!(initializers, [counter, table, shared]);

    let mut exports: Vec<_> =
        elf.dynamic_symbols().filter(|it| !it.is_undefined()).map(|it| it.name().unwrap()).collect();
    exports.sort();
    assert_eq!(
        exports,
        ["counter", "first", "first.kd", "pointers", "replaced", "scratch", "second", "second.kd", "shared"]
    );
    assert!(elf.section_by_name(".text.exit").is_none());
}

#[test]
fn several_sources_give_one_code_object_with_one_note() {
    let sandbox = sources();
    sandbox.line("assemble first.s second.s -o both.hsaco --depfile both.d").succeeds();
    assert_links_both(&sandbox.read("both.hsaco"));
    let module = &sandbox.inspected("both.hsaco")[0];
    assert_eq!(module["metadata"]["amdhsa.kernels"][1][".group_segment_fixed_size"], 256);
    assert!(module["further_metadata"].is_null() && sandbox.text("both.d").contains("second.s"));

    sandbox.line("assemble first.s second.s").succeeds();
    assert_eq!(sandbox.read("first.note"), section(&sandbox.read("both.hsaco"), ".note"));
    assert_eq!(sandbox.read("first.kd")[64..], descriptor(&sandbox.read("both.hsaco"), "second"));
}

#[test]
#[ignore = "needs llvm-mc-22, llvm-readelf-22, ld.lld-22, clang-22 and comgr"]
fn lld_links_the_same_from_llvms_objects_and_from_ours() {
    let sandbox = sources();
    for name in ["first", "second"] {
        sandbox.mc(&format!("-mcpu=gfx1100 {name}.s -o llvm-{name}.o"));
        sandbox.line(&format!("assemble {name}.s -o {name}.o")).succeeds();
    }
    sandbox.line("assemble first.s second.s --emit object,hsaco --out-dir both").succeeds();
    for objects in ["llvm-first.o llvm-second.o", "first.o second.o", "both/first.o"] {
        sandbox.tool(&format!("ld.lld-22 -shared {objects} -o lld.hsaco"));
        assert_links_both(&sandbox.read("lld.hsaco"));
    }
    for file in ["both/first.o", "both/first.hsaco"] {
        assert_eq!(sandbox.accepted(file), "first 0\nsecond 256\n");
    }
}

#[test]
fn the_name_of_the_output_picks_its_kind() {
    let sandbox = sources();
    for (name, kind) in [
        ("k.hsaco", object::ObjectKind::Dynamic),
        ("k.co", object::ObjectKind::Dynamic),
        ("k.o", object::ObjectKind::Relocatable),
    ] {
        sandbox.line(&format!("assemble second.s -o {name}")).succeeds();
        assert_eq!(object::File::parse(&sandbox.read(name)[..]).unwrap().kind(), kind);
    }
    sandbox.line("assemble second.s -o k.o --emit descriptors").succeeds();
    assert_eq!(sandbox.read("k.o").len(), 64);
    sandbox.line("assemble second.s -o k.bin").exits(2).says("end it in `.hsaco`");
    sandbox.line("assemble first.s second.s --emit asm").exits(2).says("one source");
}

#[test]
fn an_undefined_symbol_is_one_error_at_its_use() {
    let sandbox = sources();
    let run = sandbox.line("assemble first.s -o k.hsaco").exits(1).says("`counter` is not defined").says("first.s:14:");
    assert_eq!(run.stderr.matches("error[").count(), 1);
    sandbox.write("local.s", sandbox.text("second.s").replace(".globl counter,", ".globl"));
    sandbox.line("assemble local.s first.s -o k.hsaco").exits(1).says("first.s:14:").says("add `.globl`");
    assert!(!sandbox.path("k.hsaco").exists());
}

#[test]
fn what_cannot_be_linked_is_refused() {
    let sandbox = sources();
    for (text, message) in [
        (".data\n.globl counter\ncounter: .long 0", "`counter` is also defined in `second.s`"),
        (".rodata\n.quad counter", "read-only section"),
        ("s_mov_b32 s0, counter@abs32@lo", "not known until the object is loaded"),
        (".amdgpu_lds tile, 64\ns_mov_b32 s0, tile@abs32@lo", "no linker places"),
        ("s_branch far\n.section .text.far,\"ax\"\n.zero 1 << 18\nfar: s_endpgm", "does not fit"),
        (".comm huge, 1 << 60", "more memory than a GPU can address"),
        (".amdhsa_code_object_version 6", "version 6, but `second.s` has 5"),
        (
            ".amdhsa_kernel second\n.amdhsa_next_free_vgpr 80\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel",
            "another kernel `second`",
        ),
    ] {
        sandbox.write("k.s", text).line("assemble second.s k.s -mcpu=gfx1100 -o k.hsaco").exits(1).says(message);
    }
    sandbox.write("k.s", ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"");
    sandbox.line("assemble second.s k.s -o k.hsaco").exits(1).says("gfx900`, but `second.s` for");
}

#[test]
fn the_sources_must_agree_on_their_note() {
    let sandbox = Sandbox::new();
    let block = |yaml: &str| format!(".amdgpu_metadata\n{yaml}\n.end_amdgpu_metadata\n");
    for (one, other, message) in [
        ("amdhsa.printf: [\"1:0:a\"]", "amdhsa.printf: [\"1:0:b\"]", "`a.s` also has a `printf` format"),
        ("vendor.key: 1", "vendor.key: 2", "gives `vendor.key` a different value"),
    ] {
        sandbox.write("a.s", block(one)).write("b.s", block(other));
        sandbox.line("assemble a.s b.s -mcpu=gfx900 --emit note").exits(1).says(message).says("b.s:2:");
    }
}

#[test]
fn descriptors_find_their_code_in_another_source() {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", emit::DIRECTIVES).write("code.s", ".globl k\n.p2align 8\nk: s_endpgm\n");
    sandbox.line("assemble k.s code.s -mcpu=gfx1100 -o k.hsaco").succeeds();
    assert_reaches_code(&sandbox.read("k.hsaco"), "k");
}

#[test]
fn a_pal_object_keeps_its_addends_in_their_fields() {
    let sandbox = Sandbox::new();
    let code =
        "s_add_u32 s0, s0, x@rel32@hi+12\ns_branch y\n.data\n.quad x + 5\n.section .text.y,\"ax\"\ns_nop 0\ny:\n";
    sandbox.write("k.s", code).line("assemble k.s -triple=amdgcn-amd-amdpal -mcpu=gfx900 -o k.o").succeeds();
    let file = sandbox.read("k.o");
    // As llvm-mc 22 writes them.
    assert_eq!(hex::encode(section(&file, ".text")), "00ff00800c000000000082bf");
    assert_eq!((section(&file, ".data"), section(&file, ".rel.text").len()), (5u64.to_le_bytes().into(), 32));
}
