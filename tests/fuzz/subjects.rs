//! What the fuzzer drives. This is a module of the library, because it reaches private code.

#[path = "code.rs"]
mod code;

use std::path::Path;

use crate::analyze::{Analysis, analyze};
use crate::object::{Detail, IfNone, Slice};
use crate::options::{MetadataMode, Options};
use crate::source::Memory;
use crate::spec::metadata::{NOTE_OWNER, NOTE_TYPE};
use crate::{binary, fix, metadata, render};

type Subject = fn(&[u8]);

const SUBJECTS: [(&str, Subject); 10] = [
    ("source", source),
    ("metadata", yaml),
    ("msgpack", msgpack),
    ("object", object),
    ("bundle", bundle),
    ("container", container),
    ("fix", fixer),
    ("operands", code::operands),
    ("decoder", code::decoder),
    ("flow", code::flow),
];

const BLOCK: &str = ".amdhsa_kernel k\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n";

/// The subject of this name.
pub fn subject(name: &str) -> Subject {
    SUBJECTS.iter().find(|(known, _)| *known == name).expect("there is no such subject").1
}

/// The limits are low, so that runaway inputs cost the fuzzer little time.
fn options(target: Option<&str>) -> Options {
    let mut options = Options { built_with_llvm: true, ..Options::default() };
    (options.limits.expansion_mib, options.limits.nesting) = (1, 32);
    options.target = target.map(|target| target.parse().unwrap());
    options
}

fn show(analysis: &Analysis) {
    render::render(&analysis.diagnostics, &analysis.sources, false);
    if let Some(module) = &analysis.module {
        _ = (module.note(), module.metadata_yaml());
    }
}

fn source(input: &[u8]) {
    let loader = Memory([("a.inc".into(), input.to_vec())].into());
    let analysis = analyze("k.s", input, &options(None), &loader);
    show(&analysis);
    if analysis.module.is_none() {
        show(&analyze("k.s", input, &options(Some("gfx1100")), &loader));
    }
}

/// What is read must print as YAML that gives the same note.
fn yaml(input: &[u8]) {
    let read = |yaml: &[u8], metadata| {
        let source = [BLOCK.as_bytes(), b".amdgpu_metadata\n", yaml, b"\n.end_amdgpu_metadata\n"].concat();
        let mut options = Options { metadata, ..options(Some("gfx1100")) };
        if metadata == MetadataMode::AsWritten {
            options.levels.allow_all();
        }
        analyze("k.s", source, &options, &Memory::default())
    };
    let first = read(input, MetadataMode::Complete);
    show(&first);
    if let Some(module) = first.module.as_ref().filter(|_| !first.has_errors()) {
        let second = read(module.metadata_yaml().as_bytes(), MetadataMode::AsWritten);
        assert!(!second.has_errors(), "{:?}", second.diagnostics);
        assert_eq!(second.module.unwrap().note(), module.note());
    }
}

fn msgpack(input: &[u8]) {
    let mut record = Vec::new();
    metadata::write_record(NOTE_OWNER, NOTE_TYPE, &mut record, |out| out.as_mut_vec().extend(input));
    _ = metadata::decode(input, 0, None);
    bundle(&record);
}

/// What a patch writes must read back.
fn object(input: &[u8]) {
    let changes =
        ["kernarg_size=4000", ".vec_type_hint=a_text_that_makes_the_note_grow"].map(|change| change.parse().unwrap());
    let analysis = binary::checked(Path::new("k.co"), input, &options(None));
    show(&analysis);
    analysis.module.iter().for_each(|module| _ = crate::disassemble(module));
    for kernel in analysis.module.iter().flat_map(|module| module.kernels.first()) {
        if let Ok(patched) = crate::patch(input, &kernel.name, &changes) {
            assert!(binary::read_code_objects(&patched, &options(None)).is_ok());
        }
    }
}

fn bundle(input: &[u8]) {
    let options = options(None);
    crate::object::members(Slice::new(input), options.limits, IfNone::Report, &mut |member| {
        show(&binary::check(Path::new("k.co"), &member, &options));
    });
}

/// A member that is not compressed must lie where `patch` would write them.
fn container(input: &[u8]) {
    let options = options(None);
    crate::object::members(Slice::new(input), options.limits, IfNone::Skip, &mut |member| {
        show(&binary::load(Path::new("lib"), &member, &options, Detail::Summary));
        _ = member.target();
        if let Some(bytes) = member.bytes().filter(|_| !member.place.is_compressed) {
            let range = bytes.range().start as usize..bytes.range().end as usize;
            assert!(input[range] == *bytes.view().bytes(0, bytes.size(), "a member").unwrap());
        }
    });
}

/// Safe fixes must keep the output of a source that assembles, and no fixes may keep it from assembling.
fn fixer(input: &[u8]) {
    let output = |text: &[u8]| {
        let mut options = options(None);
        options.levels.allow_all();
        let analysis = analyze("k.s", text, &options, &Memory::default());
        let module = analysis.module.as_ref().filter(|_| !analysis.has_errors())?;
        Some((module.note(), module.kernels.iter().map(|kernel| kernel.descriptor).collect::<Vec<_>>()))
    };
    let before = output(input);
    for unsafe_fixes in [false, true] {
        let fixed = fix::fix(
            Path::new("k.s"),
            input,
            &options(None),
            &Memory::default(),
            &fix::Reach { unsafe_fixes, ..Default::default() },
        );
        for change in fixed.files.values().filter(|_| before.is_some()) {
            let after = output(&change.new);
            assert!(after.is_some() && (unsafe_fixes || after == before), "{}", String::from_utf8_lossy(&change.new));
        }
    }
}

/// Each input that once failed lies in `testdata/fuzz/`, under a name that starts with its subject's.
#[test]
fn past_findings_pass() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/fuzz")).unwrap() {
        let path = entry.unwrap().path();
        println!("{path:?}");
        subject(path.file_name().unwrap().to_str().unwrap().split('-').next().unwrap())(&std::fs::read(&path).unwrap());
    }
}

/// The files that the fuzzer starts from.
#[test]
fn whole_containers_pass() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/testdata/objects/containers")).unwrap() {
        container(&std::fs::read(entry.unwrap().path()).unwrap());
    }
}
