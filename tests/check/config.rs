//! `amdhsa.toml`

use crate::block;
use crate::common::{Sandbox, testdata};

/// `testdata/config/format-1.toml` has every key of the first format. It must stay readable as it is.
#[test]
fn a_stored_configuration_gives_each_glob_its_settings() {
    let sandbox = Sandbox::new();
    sandbox.write("amdhsa.toml", std::fs::read(testdata("config/format-1.toml")).unwrap());
    sandbox.write("inc/body.inc", block("LDS"));
    for name in ["plain.s", "big/k.s", "deep/er/wide_k.s", "old/k.s"] {
        sandbox.write(name, ".include \"body.inc\"\n");
    }
    let assemble = |arguments: &[&str]| {
        sandbox.amdhsa(&[&["assemble", "--emit=json", "-o-"], arguments].concat()).succeeds().json()
    };
    let plain = assemble(&["plain.s"]);
    assert_eq!(
        (&plain["target"], &plain["code_object_version"]),
        (&"amdgcn-amd-amdhsa--gfx900:xnack-".into(), &4.into())
    );
    assert_eq!(plain["kernels"][0]["directives"][".amdhsa_group_segment_fixed_size"], 1024);
    assert_eq!(assemble(&["deep/er/wide_k.s"])["metadata"]["amdhsa.kernels"][0][".wavefront_size"], 64);
    assert_eq!(sandbox.brief(&["."]), ["inc/body.inc:2 warning lds-limit"]);
    sandbox.amdhsa(&["check"]).says("in 3 files");

    let overridden = assemble(&["plain.s", "--mcpu=gfx906:xnack+", "--defsym=LDS=8", "--amdhsa-code-object-version=5"]);
    assert_eq!(
        (&overridden["target"], &overridden["code_object_version"]),
        (&"amdgcn-amd-amdhsa--gfx906:xnack+".into(), &5.into())
    );
    assert_eq!(overridden["kernels"][0]["directives"][".amdhsa_group_segment_fixed_size"], 8);
    assert_eq!(sandbox.brief(&["big", "--deny=all"]), ["inc/body.inc:2 error lds-limit"]);
}

#[test]
fn the_nearest_configuration_counts() {
    let sandbox = Sandbox::new();
    sandbox.write("amdhsa.toml", "mcpu = 'gfx900'").write("old/amdhsa.toml", "\u{feff}mcpu = 'gfx600'\r\n");
    sandbox.write("k.s", block("40000")).write("old/k.s", block("40000"));
    assert_eq!(sandbox.brief(&["."]), ["old/k.s:2 error lds-limit"]);
}

#[test]
fn a_mistake_is_a_located_error() {
    let sandbox = Sandbox::new();
    sandbox.write("k.s", block("0"));
    for (config, message) in [
        ("\nmcpus = 'gfx900'", "amdhsa.toml:2:1: unknown field `mcpus`"),
        ("mcpu = 'gfx9000'", "amdhsa.toml:1:8: unknown processor `gfx9000`"),
        ("[lints]\nlds-limt = 'allow'", "amdhsa.toml:2:1: there is no lint `lds-limt`; did you mean `lds-limit`?"),
        ("[lints]\nlds-limit = 'off'", "expected one of `allow`, `note`, `warn`, `deny`"),
        ("[[files]]\nmcpu = 'gfx900'", "needs a `glob`"),
        ("[[files]]\nglob = '[a'", "amdhsa.toml:2:8: error parsing glob"),
        ("format = 2\nnew-key = 1", "reads format 1, not 2"),
    ] {
        sandbox.write("amdhsa.toml", config).amdhsa(&["check", "."]).exits(2).says(message);
    }
}
