//! What each rule finds, on files that state their own expectations.

use std::collections::BTreeSet;
use std::fs;

use crate::common::Sandbox;
use crate::fixtures;

const LEVELS: [&str; 4] = ["clean", "note", "warning", "error"];

/// Line 1 gives the worst level, and `// <- here` marks a line that such a finding must label.
#[test]
fn faults_are_found_and_their_repaired_twins_are_clean() {
    for path in fixtures("lint") {
        let source = fs::read_to_string(&path).unwrap();
        let expected = source.lines().next().unwrap().strip_prefix("// expect: ").unwrap();
        let findings = Sandbox::new().findings(&[path.to_str().unwrap()]);
        let worst = LEVELS
            .iter()
            .rfind(|&level| findings.iter().any(|finding| finding["severity"] == *level))
            .unwrap_or(&"clean");
        assert!(*worst == expected || (expected, *worst) == ("clean", "note"), "{path:?} gives {findings:#?}");

        let marked: Vec<_> =
            source.lines().zip(1..).filter(|(line, _)| line.contains("// <- here")).map(|(_, number)| number).collect();
        let worst = findings.iter().filter(|finding| finding["severity"] == *worst);
        let mut places = worst.flat_map(|finding| finding["related"].as_array().unwrap().iter().chain([finding]));
        assert!(
            marked.is_empty() || places.any(|place| marked.contains(&place["line"].as_u64().unwrap())),
            "{path:?} gives {findings:#?}"
        );
    }
}

/// `//~ level rule` stands on each line that has a finding, and on no other.
#[test]
fn findings_are_exactly_those_annotated() {
    for path in fixtures("rules") {
        let (name, source) = (path.to_str().unwrap(), fs::read_to_string(&path).unwrap());
        let annotated = source
            .lines()
            .zip(1..)
            .filter_map(|(line, number)| Some(format!("{name}:{number} {}", line.split_once("//~ ")?.1)));
        assert_eq!(Sandbox::new().brief(&[name]), annotated.collect::<Vec<_>>());
    }
}

#[test]
fn a_file_saved_another_way_gives_the_same_findings() {
    let sandbox = Sandbox::new();
    for path in fixtures("rules") {
        let source = fs::read_to_string(&path).unwrap();
        let expected = sandbox.write("k.s", &source).brief(&["k.s"]);
        for variant in [format!("\u{feff}{}", source.trim_end().replace('\n', "\r\n")), source.replace('\n', "\r")] {
            assert_eq!(sandbox.write("k.s", variant).brief(&["k.s"]), expected, "{path:?}");
        }
    }
}

#[test]
fn every_rule_that_fires_is_explained() {
    let sandbox = Sandbox::new();
    let findings = sandbox.findings(&[&crate::common::testdata("lint"), &crate::common::testdata("rules")]);
    let rules: BTreeSet<_> = findings.iter().map(|finding| finding["rule"].as_str().unwrap()).collect();
    assert!(rules.len() > 40, "{rules:?}");
    for rule in rules {
        assert!(sandbox.amdhsa(&["explain", rule]).succeeds().text().starts_with(&format!("# {rule}\n")));
    }
}

#[test]
fn explain_knows_directives_keys_and_processors() {
    let sandbox = Sandbox::new();
    let explain = |arguments: &[&str]| sandbox.amdhsa(&[&["explain"], arguments].concat());
    for (name, fact) in [
        (".amdhsa_workgroup_processor_mode", "COMPUTE_PGM_RSRC1 bit 29"),
        ("workgroup_processor_mode", "# .workgroup_processor_mode"),
        (".kernarg_segment_size", "Mirrors: `.amdhsa_kernarg_size`"),
        ("gfx950", "163840 bytes per work-group"),
        ("tonga", "# gfx802"),
        (".amdgcn_target", "target id"),
        (".amdhsa_kernel", "64-byte"),
    ] {
        assert!(explain(&[name]).succeeds().text().contains(fact), "{name}");
    }
    assert!(explain(&["next_free_vgpr", "--mcpu=gfx90a"]).text().contains("from 0 to 512 on gfx90a"));
    assert!(explain(&[]).succeeds().text().contains("unallocated-register"));
    explain(&["acum_offset"]).exits(2).says("did you mean `.amdhsa_accum_offset`?");
}

#[test]
fn explain_shows_an_instructions_forms_operands_and_processors() {
    let sandbox = Sandbox::new();
    let explain = |arguments: &[&str]| sandbox.amdhsa(&[&["explain"], arguments].concat());
    for (name, fact) in [
        ("v_fma_f32", "## On gfx600 to gfx950\n\n- `v_fma_f32 vgpr, f32, f32, f32` (VOP3, 8 bytes)"),
        ("v_fma_f32", "Operands 2 to 4: a VGPR, an SGPR or an inline constant"),
        ("V_ADD_F32_e64", "`v_add_f32_e32 vgpr, f32, vgpr` (VOP2, 4 bytes)"),
        ("s_add_u32", "It also writes"),
        ("buffer_load_dword", "the address has a VGPR for each of `idxen` and `offen`"),
    ] {
        assert!(explain(&[name]).succeeds().text().contains(fact), "{name}: {fact}");
    }
    assert_eq!(explain(&["v_fma_f32", "--mcpu=gfx942"]).text().matches("## On ").count(), 1);
    assert!(explain(&["v_mac_f32", "--mcpu=gfx942"]).text().contains("gfx942 does not have it"));
    explain(&["v_fma_f33"]).exits(2).says("did you mean `v_fma_f32`?");
}
