use super::*;

#[test]
fn a_source_equals_what_is_built_from_it() {
    let sandbox = fixtures();
    sandbox.line("assemble words.s --emit hsaco").succeeds();
    for pair in [
        "pair.s pair.hsaco --mcpu gfx906",
        "pair.o pair-stripped.hsaco",
        "plain.bundle zstd-3.bundle",
        "words.hsaco words.s",
    ] {
        assert_eq!(sandbox.line(&format!("diff {pair}")).succeeds().text(), "", "{pair}");
    }
}

#[test]
fn a_lost_wave_is_a_difference() {
    let sandbox = fixtures();
    let expected = "first:
  occupancy: 10 -> 1
  occupancy limited by: hardware -> lds
  .amdhsa_group_segment_fixed_size: 4096 -> 40000
  .amdhsa_next_free_vgpr: 24 -> 100
  .group_segment_fixed_size: 4096 -> 40000
  .vgpr_count: 24 -> 100
";
    assert_eq!(sandbox.line("diff pair.hsaco pair-large.hsaco").exits(1).text(), expected);
    sandbox.line("diff pair.hsaco pair-large.hsaco --kernel second").succeeds();
    let json = sandbox.line("diff pair.hsaco pair-large.hsaco --format json").exits(1).json();
    assert_eq!(json[0], serde_json::json!({"kernel": "first", "name": "occupancy", "old": "10", "new": "1"}));
}

#[test]
fn kernels_arguments_and_targets_come_and_go() {
    let sandbox = fixtures();
    sandbox.write("moved.s", sandbox.text("pair.s").replace("name: count", "name: total"));
    for (pair, line) in [
        ("pair.hsaco two-notes.hsaco", "words:\n  kernel added\n"),
        ("two-notes.hsaco pair.hsaco", "words:\n  kernel removed\n"),
        ("pair.s moved.s --mcpu gfx906", "first:\n  .args[1].name: count -> total\n"),
        ("pair.hsaco pair-gfx1100.hsaco", "target: amdgcn-amd-amdhsa--gfx906 -> amdgcn-amd-amdhsa--gfx1100\n"),
        ("plain.bundle pair.hsaco", "first (amdgcn-amd-amdhsa--gfx1100):\n  kernel removed\n"),
        ("pair.hsaco pair-no-note.hsaco", ".symbol: first.kd -> (none)\n"),
    ] {
        let run = sandbox.line(&format!("diff {pair}")).exits(1);
        assert!(run.text().contains(line), "{pair}:\n{}", run.text());
    }
}

#[test]
fn a_version_that_is_not_stated_is_no_difference() {
    let sandbox = fixtures();
    let block = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx906\"
.amdhsa_kernel k\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n";
    sandbox.write("k.s", block).write("k5.s", format!(".amdhsa_code_object_version 5\n{block}"));
    sandbox.line("assemble k.s --emit object,note --amdhsa-code-object-version 4").succeeds();
    sandbox.line("diff k.s k.o").succeeds();
    assert!(sandbox.line("diff k5.s k.o").exits(1).text().contains("amdhsa.version: [1, 2] -> [1, 1]"));
    assert!(!sandbox.line("diff k.note k.o").exits(1).text().contains("code object version"));
}

#[test]
fn a_change_of_the_entry_alone_can_change_the_occupancy() {
    let sandbox = fixtures();
    sandbox.line("patch pair.hsaco -o new.hsaco --kernel first --set .max_flat_workgroup_size=64").succeeds();
    let run = sandbox.line("diff pair.hsaco new.hsaco").exits(1);
    assert!(run.text().contains("occupancy: 10 -> 4") && !run.text().contains(".amdhsa_"), "{}", run.text());
}

#[test]
fn the_spelling_of_a_triple_is_no_difference() {
    let (sandbox, source) = (Sandbox::new(), testdata("faults/new-triple-spelling.s"));
    sandbox.amdhsa(&["assemble", &source, "--emit=hsaco", "-o", "k.hsaco"]).succeeds();
    assert_eq!(sandbox.amdhsa(&["diff", &source, "k.hsaco"]).succeeds().text(), "");
}

impl Sandbox {
    /// Builds `references.s` with one text in place of another.
    fn variant(&self, output: &str, from: &str, to: &str) {
        self.write("variant.s", self.text("references.s").replacen(from, to, 1));
        self.line(&format!("assemble variant.s -o {output} --metadata as-written --allow all")).succeeds();
    }
}

#[test]
fn the_size_of_code_always_counts_and_its_padding_never() {
    let sandbox = fixtures();
    sandbox.variant("longer.hsaco", ".Lloop:", ".Lloop: s_nop 3");
    assert_eq!(sandbox.line("diff references.s longer.hsaco").exits(1).text(), "caller:\n  code size: 100 -> 104\n");
    sandbox.write("unsized.s", sandbox.text("references.s").replace(".size caller", "// "));
    sandbox.line("diff references.s unsized.s").succeeds();
}

#[test]
fn changed_instructions_are_shown_and_moved_ones_are_not() {
    let sandbox = fixtures();
    sandbox.variant("old.hsaco", "", "");
    sandbox.variant("old.o", "", "");
    for pair in ["old.hsaco references.s", "old.o old.hsaco"] {
        sandbox.line(&format!("diff --code {pair}")).succeeds();
    }
    for (from, to, expected) in [
        (
            "s10, s10, 1",
            "s10, s10, 2",
            "caller:\n  code at +0x58 -> +0x58:\n    - s_sub_u32 s10, s10, 1\n    + s_sub_u32 s10, s10, 2\n",
        ),
        (".Lloop:", ".Lloop: s_nop 3", "caller:\n  code size: 100 -> 104\n  code at +0x58 -> +0x58:\n    + s_nop 3\n"),
        ("helper:", "helper: s_nop 3", "helper:\n  code at +0x0 -> +0x0:\n    + s_nop 3\n"),
    ] {
        sandbox.variant("new.hsaco", from, to);
        assert_eq!(sandbox.line("diff --code old.hsaco new.hsaco").exits(1).text(), expected);
    }
    for (from, to, line) in [
        ("s_cbranch_scc0 .Lsigned", "s_cbranch_scc0 .Lend", "+ s_cbranch_scc0 <+0x60>"),
        ("address 4, squares", "address 4, counter", "+ s_add_u32 s4, s4, <counter>"),
        (".long 1,", ".long 2,", "+ .long 0x00000002"),
    ] {
        sandbox.variant("new.hsaco", from, to);
        sandbox.line("diff old.hsaco new.hsaco").succeeds();
        let run = sandbox.line("diff --code old.hsaco new.hsaco").exits(1);
        assert!(run.text().contains(line), "{}", run.text());
    }
    let json = sandbox.line("diff --code old.hsaco new.hsaco --format json").exits(1).json();
    let (old, new) = (".long 0x00000001", ".long 0x00000002");
    assert_eq!(
        json[0],
        serde_json::json!({"kernel": "jumper", "name": "code", "old": old, "new": new, "offsets": [100, 100]})
    );
}

#[test]
fn kernels_of_one_name_are_matched_whatever_their_order() {
    let sandbox = fixtures();
    let archive = |name: &str, members: &[(u32, u32)]| {
        let mut file = b"!<arch>\n".to_vec();
        for (index, (lds, vgprs)) in members.iter().enumerate() {
            sandbox
                .line(&format!(
                    "assemble pair.s --mcpu gfx906 --defsym LDS={lds} --defsym VGPRS={vgprs} -o m.o --allow all"
                ))
                .succeeds();
            let member = sandbox.read("m.o");
            file.extend(
                format!("{:<16}{:<32}{:<10}`\n", format!("m{index}.o/"), 0, member.len()).bytes().chain(member),
            );
            file.resize(file.len().next_multiple_of(2), b'\n');
        }
        sandbox.write(name, file);
    };
    archive("old.a", &[(16, 8), (32, 12), (48, 16)]);
    archive("shuffled.a", &[(48, 16), (16, 8), (32, 12)]);
    archive("changed.a", &[(64, 16), (16, 8), (80, 12)]);
    sandbox.line("diff --code old.a shuffled.a").succeeds();
    let run = sandbox.line("diff old.a changed.a").exits(1);
    for part in ["first in changed.a(m0.o):\n  .amdhsa_group_segment_fixed_size: 48 -> 64\n", "size: 32 -> 80\n"] {
        assert!(run.text().contains(part) && !run.text().contains("vgpr"), "{}", run.text());
    }
}

#[test]
fn directories_are_compared_file_by_file() {
    let sandbox = fixtures();
    for (path, file) in [
        ("old/same/k.hsaco", "pair.hsaco"),
        ("new/same/k.hsaco", "pair-stripped.hsaco"),
        ("old/libk.so.1.9", "pair.hsaco"),
        ("new/libk.so.1.10", "pair-large.hsaco"),
        ("old/gone.co", "pair.hsaco"),
        ("new/added.s", "references.s"),
        ("new/host.hip", "host.hip"),
    ] {
        sandbox.write(path, sandbox.read(file));
    }
    sandbox.write("new/x86.s", "mov %eax, %ebx\n").write("empty/notes.txt", "nothing");
    let run = sandbox.line("diff old new").exits(1);
    let start = "added.s:\n  file added\ngone.co:\n  file removed\nlibk.so.1.10: first:\n  occupancy: 10 -> 1\n";
    assert!(run.text().starts_with(start) && !run.text().contains("same/"), "{}", run.text());
    assert_eq!(sandbox.line("diff ./old new/ --format json").exits(1).json()[2]["file"], "libk.so.1.10");
    sandbox.line("diff old/same new/same --code").succeeds();
    sandbox.line("diff old pair.hsaco").exits(2).says("give two files or two directories");
    sandbox.line("diff empty empty").exits(2).says("there is no code object");
}
