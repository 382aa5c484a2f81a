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
