//! The library's callers have no command line, so nothing that it says may send them there.

use std::path::{Path, PathBuf};

use amdhsa::{Change, Disk, Options};

#[track_caller]
fn assert_names_no_option(text: &str) {
    let is_source_line = |line: &&str| line.contains('│');
    for line in text.lines().filter(|line| !is_source_line(line)) {
        assert!(!["`--", "`-I", "`amdhsa ", "amdhsa.toml"].iter().any(|mark| line.contains(mark)), "{line}");
    }
}

fn files(directory: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn no_finding_of_the_test_data_names_an_option() {
    let mut options = Options::default();
    options.limits.expansion_mib = 1;
    let mut count = 0;
    for path in files(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/testdata"))) {
        if path.extension().is_none_or(|extension| extension != "s") {
            continue;
        }
        let text = std::fs::read(&path).unwrap();
        for target in [None, "gfx1100".parse().ok()] {
            options.target = target;
            let findings = amdhsa::check(&path, &*text, &options, &Disk);
            findings.iter().for_each(|finding| assert_names_no_option(&finding.to_string()));
            count += findings.len();
        }
    }
    assert!(count > 500, "{count}");
}

#[test]
fn no_typed_error_names_an_option() {
    let options = Options::default();
    let descriptor = amdhsa::assemble("saxpy.s", super::SAXPY, &options, &Disk).unwrap().descriptors();
    let unlinked = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n.hidden x\ns_mov_b32 s0, x@rel32@lo";
    for message in [
        amdhsa::read_code_objects(&descriptor, &options).unwrap_err().to_string(),
        amdhsa::patch(b"s_endpgm", "k", &[]).unwrap_err().to_string(),
        amdhsa::assemble("k.s", unlinked, &options, &Disk).unwrap().hsaco().unwrap_err().to_string(),
        "nothing_like_it=1".parse::<Change>().unwrap_err().to_string(),
        ".args=1".parse::<Change>().unwrap_err().to_string(),
        Options::default().levels.set("nothing-like-it", None).unwrap_err().to_string(),
    ] {
        assert_names_no_option(&message);
    }
}
