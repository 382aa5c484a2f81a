//! `inspect` on many kernels: names, patterns, order, totals and launches.

use super::*;

const GEMM: &str = "_ZN4blas4gemmILi64EfEEvPT0_i";

/// With a directory of two code objects. One has a C++ kernel in place of `first`.
fn release() -> Sandbox {
    let sandbox = fixtures();
    sandbox.write("gemm.s", sandbox.text("pair.s").replace("first", GEMM));
    sandbox.write("lib/large.hsaco", sandbox.read("pair-large.hsaco"));
    sandbox.line("assemble gemm.s --mcpu gfx906 -o lib/gemm.hsaco --allow all").succeeds();
    sandbox
}

/// What follows the figures in each row.
fn names(run: &common::Run) -> Vec<&str> {
    let column = run.text().find("Kernel").unwrap();
    run.text().lines().skip(1).filter(|line| line.starts_with(' ')).map(|line| &line[column..]).collect()
}

#[test]
fn names_are_demangled_and_totals_follow() {
    let sandbox = release();
    let run = sandbox.line("inspect lib").succeeds();
    assert_eq!(names(&run), ["blas::gemm<64, float>(float*, int)", "second", "first", "second"]);
    let totals =
        "Total: 4 kernels in 2 code objects, 520 bytes of code, 2 with spills, 0 with scratch, least occupancy 1\n";
    assert!(run.text().ends_with(totals), "{}", run.text());
    assert_eq!(names(&sandbox.line("inspect lib --mangled").succeeds())[0], GEMM);
    let kernel = &sandbox.inspected("lib")[0]["kernels"][0];
    assert_eq!([&kernel["name"], &kernel["demangled"]], [GEMM, "blas::gemm<64, float>(float*, int)"]);
}

#[test]
fn a_pattern_gives_a_table_and_a_name_gives_all() {
    let sandbox = release();
    assert_eq!(names(&sandbox.line("inspect lib --kernel blas::* --kernel fi?st").succeeds()).len(), 2);
    let run = sandbox.amdhsa(&["inspect", "lib", "--kernel", "blas::gemm<64, float>"]).succeeds();
    assert!(run.text().contains(&format!("Kernel {GEMM}\n  Demangled: blas::gemm<64")), "{}", run.text());
    assert_eq!(sandbox.line("inspect lib --kernel conv* --format json").exits(2).says("no kernel `conv*`").text(), "");
    sandbox.line("inspect lib --kernel first --kernel gemm").exits(2).says(&format!("did you mean `{GEMM}`"));
}

#[test]
fn sorting_puts_the_worst_of_all_files_first() {
    let sandbox = release();
    let sorted = |column: &str| names(&sandbox.line(&format!("inspect lib --sort {column}")).succeeds()).join("\n");
    assert!(
        sorted("vgprs").starts_with("first  lib/large.hsaco\nsecond  lib/gemm.hsaco\nsecond  lib/large.hsaco\nblas")
    );
    assert_eq!(sorted("occupancy"), sorted("vgprs"));
    assert!(sorted("name").starts_with("blas::gemm<64, float>(float*, int)  lib/gemm.hsaco\nfirst"));
    assert_eq!(sandbox.inspected("lib --sort vgprs")[0]["kernels"][0]["name"], "second");
}

#[test]
fn a_launch_changes_the_occupancy() {
    let sandbox = fixtures();
    let occupancy = |options: &str| sandbox.inspected(options)[0]["kernels"][0]["occupancy"].clone();
    let expected = |waves: u32, limit: &str| serde_json::json!({"waves_per_simd": waves, "limited_by": limit});
    // Of 64 KiB, two work-groups of 32 KiB fit. Their 8 waves share 4 SIMDs.
    assert_eq!(occupancy("pair.hsaco --dynamic-lds 28672"), expected(2, "lds"));
    // 16 work-groups of one wave fit with 4 KiB each.
    assert_eq!(occupancy("pair.hsaco --workgroup-size 64"), expected(4, "lds"));
    assert_eq!(occupancy("pair.hsaco --dynamic-lds 65536"), expected(0, "lds"));
    assert_eq!(occupancy("pair-large.hsaco --workgroup-size 1024"), expected(0, "workgroup_size"));
    sandbox.line("inspect pair.hsaco --dynamic-lds 65536").succeeds().says("it needs 69632 bytes of LDS");
    sandbox.line("inspect pair.hsaco --workgroup-size 512").succeeds().says("allows 256 work-items; 1 more");
    sandbox.line("inspect pair.hsaco --workgroup-size 0").exits(2);
}

#[test]
fn the_table_fits_the_terminal() {
    let sandbox = release();
    for (columns, sort) in
        [(50, "--mangled"), (80, "--mangled"), (80, "--sort=code"), (100, "--sort=name"), (132, "--mangled")]
    {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_amdhsa"));
        command.args(["inspect", "lib", sort]).env("COLUMNS", columns.to_string()).current_dir(sandbox.root());
        let text = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(text.lines().all(|line| line.chars().count() <= columns), "{text}");
        assert!(text.contains("VGPRs") && text.contains("Occ") && text.contains(" second"), "{text}");
        assert!(sort == "--mangled" || text.contains("blas::gemm<"), "{text}");
    }
}
