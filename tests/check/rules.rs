//! What each rule finds, on files that state their own expectations.

use std::collections::BTreeSet;
use std::fs;

use crate::common::Sandbox;
use crate::fixtures;

const LEVELS: [&str; 3] = ["note", "warning", "error"];

/// Line 1 is `// expect: clean`, or gives the worst level, a rule that must fire at it, and any options. `// <- here`
/// marks a line that such a finding must label.
#[test]
fn faults_are_found_and_their_repaired_twins_are_clean() {
    for path in fixtures("lint") {
        let source = fs::read_to_string(&path).unwrap();
        let check = |options: &[&str]| Sandbox::new().findings(&[&[path.to_str().unwrap()], options].concat());
        let expected: Vec<_> = source.lines().next().unwrap().strip_prefix("// expect: ").unwrap().split(' ').collect();
        let [level, rule, ref options @ ..] = expected[..] else {
            assert_eq!(expected, ["clean"], "{path:?} names no rule");
            let findings = check(&[]);
            assert!(findings.iter().all(|finding| finding["severity"] == "note"), "{path:?} gives {findings:#?}");
            continue;
        };
        let findings = check(options);
        let worst = LEVELS.into_iter().rfind(|&level| findings.iter().any(|finding| finding["severity"] == level));
        assert_eq!(worst, Some(level), "{path:?} gives {findings:#?}");

        let marked: Vec<_> =
            source.lines().zip(1..).filter(|(line, _)| line.contains("// <- here")).map(|(_, number)| number).collect();
        let named = findings.iter().filter(|finding| finding["severity"] == level && finding["rule"] == rule);
        let mut places = named.flat_map(|finding| finding["related"].as_array().unwrap().iter().chain([finding]));
        assert!(
            places.any(|place| marked.is_empty() || marked.contains(&place["line"].as_u64().unwrap())),
            "{path:?} gives {findings:#?}"
        );
    }
}

/// No source can draw these. `tests/objects/` names them for its binaries and patches.
const ONLY_IN_BINARIES: [&str; 7] = [
    "abi-version",
    "mislabelled-member",
    "moved-register",
    "stripped-symbols",
    "undefined-symbol",
    "unlinked-object",
    "unsupported-relocation",
];

#[test]
fn every_rule_is_named_by_a_fixture() {
    let sources = ["lint", "rules"].into_iter().flat_map(fixtures).map(|path| fs::read_to_string(path).unwrap());
    let sources: String = sources.collect();
    let expectations = sources.lines().filter_map(|line| line.split_once("// expect: ").or(line.split_once("//~ ")));
    let named: BTreeSet<_> = expectations.filter_map(|(_, expected)| expected.split(' ').nth(1)).collect();

    let index = Sandbox::new().amdhsa(&["explain"]).succeeds();
    let rules = index.text().lines().filter_map(|line| line.split_once(' '));
    let rules =
        rules.filter(|(_, rest)| LEVELS.iter().any(|level| rest.trim_start().starts_with(level))).map(|(rule, _)| rule);
    let unnamed: BTreeSet<_> = rules.filter(|rule| !named.contains(rule)).collect();
    assert_eq!(unnamed, ONLY_IN_BINARIES.into());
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
        ("lds-limit", "```diff\n-.amdhsa_group_segment_fixed_size"),
        ("examples", ".amdhsa_kernel k"),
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
