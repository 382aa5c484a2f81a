use super::*;

const AS_WRITTEN: &str = "--metadata as-written --allow all";

impl Sandbox {
    /// Builds `NAME.s` into a file, with the features that its first line names.
    #[track_caller]
    fn build(&self, name: &str, extension: &str) -> Vec<u8> {
        let features = features(&self.text(&format!("{name}.s")));
        self.line(&format!("assemble {name}.s -o {name}.{extension} --mattr={features} {AS_WRITTEN}")).succeeds();
        self.read(&format!("{name}.{extension}"))
    }

    /// Gives the run that disassembled a source's code object, whose text has built the same sections again.
    #[track_caller]
    fn round_trip(&self, source: &str) -> common::Run {
        let original = self.write("k.s", source).build("k", "hsaco");
        let run = self.line("disassemble k.hsaco").succeeds();
        assert_same(&original, &self.write("again.s", run.text()).build("again", "hsaco"), run.text());
        run
    }
}

fn features(source: &str) -> String {
    source.lines().next().and_then(|line| line.strip_prefix("// -mattr=")).unwrap_or_default().to_owned()
}

#[track_caller]
fn assert_same(expected: &[u8], found: &[u8], text: &str) {
    let loaded = |file: &[u8]| {
        let elf = object::File::parse(file).unwrap();
        let sections = [".text", ".rodata", ".data", ".note"].map(|name| elf.section_by_name(name));
        (elf.flags(), sections.map(|section| section.map(|it| it.data().unwrap().to_vec())))
    };
    assert!(loaded(expected) == loaded(found), "other bytes come of\n{text}");
}

/// With two more words after each instruction, in a source whose instructions are all scalar.
fn stretched(source: &str) -> String {
    let is_instruction = |line: &str| line.split_whitespace().take(2).any(|word| word.starts_with("s_"));
    let is_last = |line: &str| line.contains("s_endpgm") || line.trim_start().starts_with("//");
    let more = |line: &str| if is_instruction(line) && !is_last(line) { "s_mov_b32 s20, 1000\n" } else { "" };
    source.lines().map(|line| format!("{line}\n{}", more(line))).collect()
}

fn kernel(processor: &str, code: &str, directives: &str) -> String {
    format!(
        ".amdgcn_target \"amdgcn-amd-amdhsa--{processor}\"\n.text\n.p2align 8\n.globl k\n.type k,@function\nk:\n{code}
.rodata\n.p2align 6\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n{directives}\n.end_amdhsa_kernel\n"
    )
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(squeezed(text).contains(&squeezed(part)), "no `{part}` in\n{text}");
}

#[test]
fn the_text_builds_the_same_code_object_and_names_what_it_refers_to() {
    let sandbox = fixtures();
    let run = sandbox.round_trip(&sandbox.text("references.s"));
    assert_eq!(run.stderr, "");
    for part in [
        "// s[0:1] kernarg pointer // s2 work-group id X // v0 work-item id X",
        "s_load_dwordx4 s[8:11], s[0:1], 0x0 // out, argument 1",
        "s_load_dword s12, s[2:3], 0x0 // hidden_block_count_x",
        "s4, s4, helper@rel32@lo+",
        "s5, s5, squares@rel32@hi+",
        "s4, s4, shared@gotpcrel32@lo+",
        ".long 0x00000001, 0xbf82fffd",
        "shared: .quad helper",
        r#".asciz "it's \"here\"\n""#,
    ] {
        assert_has(run.text(), part);
    }
}

#[test]
fn instructions_may_be_added_anywhere() {
    let sandbox = fixtures();
    let expected = sandbox.write("longer.s", stretched(&sandbox.text("references.s"))).build("longer", "hsaco");
    for extension in ["hsaco", "o"] {
        sandbox.build("references", extension);
        let text = stretched(sandbox.line(&format!("disassemble references.{extension}")).succeeds().text());
        assert_same(&expected, &sandbox.write("edited.s", &text).build("edited", "hsaco"), &text);
    }
}

#[test]
#[ignore = "needs llvm-mc-22 and ld.lld-22"]
fn llvm_builds_the_text_of_its_own_code_object_and_of_an_edited_one() {
    let sandbox = fixtures();
    let build = |name: &str, source: &str| {
        sandbox.write(&format!("{name}.s"), source).mc(&format!("-mcpu=gfx90a {name}.s -o {name}.o"));
        sandbox.tool(&format!("ld.lld-22 -shared --no-undefined {name}.o -o {name}.hsaco"));
        sandbox.read(&format!("{name}.hsaco"))
    };
    let source = sandbox.text("references.s");
    let (original, longer) = (build("original", &source), build("longer", &stretched(&source)));
    for file in ["original.hsaco", "original.o"] {
        let run = sandbox.line(&format!("disassemble {file}")).succeeds();
        assert_same(&original, &build("again", run.text()), run.text());
        assert_same(&longer, &build("edited", &stretched(run.text())), run.text());
    }
}

#[test]
fn the_files_of_llvm_s_tools_come_back() {
    let sandbox = fixtures();
    for file in
        ["pair.o", "pair.hsaco", "pair-gfx1100.hsaco", "pair-stripped.hsaco", "pair-no-sections.hsaco", "words.o"]
    {
        sandbox.line(&format!("disassemble {file} -o again.s")).succeeds();
        sandbox.build("again", "hsaco");
        sandbox.line(&format!("diff --code {file} again.hsaco")).succeeds();
    }
    sandbox.line("disassemble pair-no-sections.hsaco").succeeds().says("has no section headers");
}

#[test]
fn a_kernel_brings_along_what_it_refers_to() {
    let sandbox = fixtures();
    sandbox.build("references", "hsaco");
    for (pattern, kept, left) in [("call*", "counter:", "jumper"), ("jumper", "0xbf82fffd", "helper")] {
        sandbox.line(&format!("disassemble references.hsaco --kernel {pattern} -o one.s")).succeeds();
        assert!(sandbox.text("one.s").contains(kept) && !sandbox.text("one.s").contains(left), "{pattern}");
        sandbox.build("one", "hsaco");
        sandbox.line(&format!("diff --code --kernel {pattern} references.hsaco one.hsaco")).succeeds();
    }
}

#[test]
fn words_that_no_spelling_gives_back_are_data_under_their_meaning() {
    // `v_add_f32_e64 v0, v1, v2` with a third source, and an opcode that gfx906 lacks.
    let code = ".long 0xd1010000, 0x02020501\n.long 0xbfff0000\ns_branch end\ns_nop 1\nend: s_endpgm";
    let run = Sandbox::new().round_trip(&kernel("gfx906", code, "")).says("no instruction of gfx906");
    assert_has(run.text(), "// v_add_f32_e64 v0, v1, v2 .long 0xd1010000, 0x02020501");
    assert_has(run.text(), ".long 0xbfff0000 s_branch end s_nop 1 end: s_endpgm");
}

#[test]
fn an_address_that_cannot_have_a_label_draws_a_warning() {
    for code in
        ["s_add_u32 s0, s0, 8", "s_add_u32 s0, s0, s5", "s_load_dword s0, s[0:1], 0x10", "s_add_u32 s0, s0, 0x7000000"]
    {
        let run = Sandbox::new().round_trip(&kernel("gfx906", &format!("s_getpc_b64 s[0:1]\n{code}\ns_endpgm"), ""));
        assert_has(run.text(), "s_getpc_b64 s[0:1] // warning: the address that this computes has no label");
        run.says("warning: k.hsaco: 0x");
    }
}

#[test]
fn a_jump_through_a_table_of_distances_draws_a_warning() {
    let code = "s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, table@rel32@lo+4\ns_addc_u32 s1, s1, table@rel32@hi+12
s_load_dword s2, s[0:1], 0\ns_add_u32 s0, s0, s2\ns_setpc_b64 s[0:1]\ncase: s_endpgm\n.rodata\ntable: .long case - table";
    let run = Sandbox::new().round_trip(&kernel("gfx906", code, ""));
    assert_has(run.text(), "added or removed s_setpc_b64");
}

#[test]
fn the_first_line_has_the_features_that_the_text_needs() {
    for (processor, feature, code) in [
        ("gfx1030", "+wavefrontsize64", "v_cmp_eq_u32 vcc, v0, v1"),
        ("gfx1200", "+real-true16", "v_add_f16 v0.h, v1.l, v2.h"),
        ("gfx1250", "-xnack-support", "s_nop 0"),
    ] {
        let source = format!("// -mattr={feature}\n{}", kernel(processor, &format!("{code}\ns_endpgm"), ""));
        let run = Sandbox::new().round_trip(&source);
        assert_eq!(features(run.text()), feature);
        assert!(!run.text().contains(".long"), "{}", run.text());
    }
}

#[test]
fn a_preload_prologue_keeps_the_body_at_its_place() {
    let directives =
        ".amdhsa_accum_offset 4\n.amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_user_sgpr_kernarg_preload_length 1";
    let source = kernel("gfx942", "s_load_dword s2, s[0:1], 0\ns_branch body\n.p2align 8\nbody: s_endpgm", directives);
    assert_has(Sandbox::new().round_trip(&source).text(), "s_branch body .p2align 8 body: s_endpgm");
}

#[test]
fn a_descriptor_that_no_block_gives_back_is_data() {
    let sandbox = fixtures();
    sandbox.edit("pair.hsaco", "odd.hsaco", offset_of(&sandbox.read("pair.hsaco"), "first.kd") + 24, &[7]);
    sandbox.line("disassemble odd.hsaco -o again.s").succeeds().says("which no directive can set");
    let again = sandbox.build("again", "hsaco");
    assert_eq!(descriptor(&again, "first"), descriptor(&sandbox.read("odd.hsaco"), "first"));
    assert_reaches_code(&again, "first");

    let sgpr_count = offset_of(&sandbox.read("pair-gfx1100.hsaco"), "first.kd") + 48;
    sandbox.edit("pair-gfx1100.hsaco", "rocm.hsaco", sgpr_count, &[0x82]);
    sandbox.line("disassemble rocm.hsaco -o again.s").succeeds().says("are given as data: 1");
    assert_eq!(descriptor(&sandbox.build("again", "hsaco"), "first"), descriptor(&sandbox.read("rocm.hsaco"), "first"));
}

#[test]
fn metadata_that_llvm_would_refuse_is_data() {
    let note =
        ".section .note,\"a\",@note\n.p2align 2\n.long 7, 4, 32\n.ascii \"AMDGPU\\0\\0\"\n.byte 0x81, 0xa1, 0x61, 1";
    let run = Sandbox::new().round_trip(&(kernel("gfx906", "s_endpgm", "") + note)).says("the note is given as data");
    assert_has(run.text(), "// a: 1");
}

#[test]
fn odd_names_are_quoted_and_equal_ones_are_numbered() {
    let sandbox = Sandbox::new();
    let code = "s_branch \"v0\"\n\"v0\": s_branch \"a b\"\n\"a b\": s_branch again\nagain: s_endpgm";
    sandbox.write("a.s", kernel("gfx906", code, ""));
    sandbox.write("b.s", ".amdgcn_target \"amdgcn-amd-amdhsa--gfx906\"\nagain: s_branch again\n");
    sandbox.line(&format!("assemble a.s b.s -o k.hsaco {AS_WRITTEN}")).succeeds();
    sandbox.line("disassemble k.hsaco -o again.s").succeeds();
    assert_same(&sandbox.read("k.hsaco"), &sandbox.build("again", "hsaco"), &sandbox.text("again.s"));
}

#[test]
fn random_words_come_back_on_every_generation() {
    let mut random = fastrand::Rng::with_seed(1);
    for processor in ["gfx600", "gfx803", "gfx906", "gfx950", "gfx1030", "gfx1100", "gfx1200", "gfx1250"] {
        // Most bits of a random word are such that no spelling sets them, so many are cleared.
        let mut word = || random.u32(..) & (random.u32(..) | 0xff00_0000) & (random.u32(..) | 0xffff_0000);
        let code: String = (0..3000).map(|_| format!(".long {:#x}\n", word())).collect();
        let directives = if processor == "gfx950" { ".amdhsa_accum_offset 4" } else { "" };
        let run = Sandbox::new().round_trip(&kernel(processor, &code, directives));
        assert!(run.text().lines().filter(|line| line.starts_with("  v_")).count() > 300, "{processor}");
    }
}

#[test]
fn a_file_must_come_down_to_one_code_object() {
    let sandbox = fixtures();
    sandbox.line("disassemble plain.bundle").exits(2).says("pick one with `--target`");
    assert_has(sandbox.line("disassemble plain.bundle --target gfx1100").succeeds().text(), "--gfx1100");
    sandbox.line("disassemble pair.hsaco --kernel third").exits(2).says("there is no kernel `third`");
    sandbox.line("disassemble pair.s").exits(1).says("is text, not a code object");
    sandbox.line("disassemble pair.hsaco -o pair.hsaco").exits(2).says("would be overwritten");
    let piped = sandbox.amdhsa_with_input(&["disassemble", "-"], sandbox.read("pair.hsaco")).succeeds();
    let modules = amdhsa::read_code_objects(&sandbox.read("pair.hsaco"), &Default::default()).unwrap();
    assert_eq!(piped.text(), amdhsa::disassemble(&modules[0]).text);
}
