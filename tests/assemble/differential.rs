//! Generated sources must be refused by both assemblers, or give the same bytes. `AMDHSA_SEED` picks other sources.

use amdhsa::{Directive, MetadataMode, Options, Processor, Target};

use crate::common::reference::{Assembled, llvm_mc_for};
use crate::common::{LLVM_MC, Sandbox, testdata};
use crate::generate::{Generator, block};
use crate::{kernel, metadata_block};

fn seed() -> u64 {
    std::env::var("AMDHSA_SEED").map_or(1, |seed| seed.parse().unwrap())
}

fn generator() -> Generator {
    Generator::new(seed())
}

/// Our bytes and llvm-mc's, each `None` if the source is refused, and a report on both.
fn both(source: &str, target: Target) -> (Option<Assembled>, Option<Assembled>, String) {
    let mut options = Options::default();
    (options.target, options.metadata) = (Some(target), MetadataMode::AsWritten);
    options.levels.allow_all();
    let analysis = amdhsa::analyze("test.s", source, &options, &amdhsa::Disk);
    let ours = analysis.module.as_ref().filter(|_| !analysis.has_errors()).map(Assembled::from_module);

    let sandbox = Sandbox::new();
    let run = llvm_mc_for(sandbox.write("test.s", source), "test.s", target);
    let theirs = (run.status == Some(0)).then(|| Assembled::from_object(&sandbox.read("llvm.o")));
    let shown = |bytes: &Option<Assembled>| bytes.as_ref().map_or("refused\n".into(), Assembled::to_string);
    let (errors, llvm_errors) = (&analysis.diagnostics, &run.stderr);
    let report =
        format!("{target}\n{source}\namdhsa: {errors:?}\n{}\nllvm-mc: {llvm_errors}\n{}", shown(&ours), shown(&theirs));
    (ours, theirs, report)
}

/// Whether they accept it.
fn assert_same(source: &str, target: Target) -> bool {
    let (ours, theirs, report) = both(source, target);
    assert!(ours == theirs, "{report}");
    ours.is_some()
}

fn gfx1100() -> Target {
    "gfx1100".parse().unwrap()
}

fn processors_of_llvm() -> Vec<&'static Processor> {
    let help = Sandbox::new().run(LLVM_MC, &["-triple=amdgcn-amd-amdhsa", "-mcpu=help"]).stderr;
    let names =
        help.lines().filter(|line| line.ends_with(" processor.")).filter_map(|line| line.split_whitespace().next());
    let mut processors: Vec<_> =
        names.map(|name| Processor::named(name).unwrap_or_else(|| panic!("{name} is unknown"))).collect();
    processors.sort_by_key(|processor| processor.name);
    processors.dedup();
    processors
}

/// The blocks that we accept share one run of llvm-mc. Some that we refuse get a run each.
fn compare_descriptors(generator: &mut Generator, processor: &'static Processor, keep: fn(&amdhsa::Settings) -> bool) {
    let target = generator.target(processor);
    let settings: Vec<_> = (0..100).map(|_| generator.settings(target)).filter(keep).collect();
    let (right, wrong): (Vec<_>, Vec<_>) = settings.iter().partition(|settings| settings.pack().is_ok());
    assert!(right.len() >= 5, "too few blocks are right on {target}");
    let blocks = right.iter().enumerate().map(|(index, settings)| block(&format!("k{index}"), settings));
    assert!(assert_same(&blocks.collect::<String>(), target));
    for settings in wrong.into_iter().take(4) {
        assert!(!assert_same(&block("k", settings), target));
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn descriptors_on_every_processor() {
    let (mut generator, processors) = (generator(), processors_of_llvm());
    assert_eq!(processors.len(), 53);
    for processor in processors.repeat(2) {
        compare_descriptors(&mut generator, processor, |_| true);
    }
}

#[test]
#[ignore = "needs llvm-mc-19"]
fn descriptors_on_gfx940_and_gfx941() {
    let mut generator = generator();
    for name in ["gfx940", "gfx941"].repeat(3) {
        // LLVM 22 raises the SGPR count to cover preloaded arguments. LLVM 19 leaves it too low.
        compare_descriptors(&mut generator, Processor::named(name).unwrap(), |settings| {
            settings.get(Directive::UserSgprKernargPreloadLength) == 0
                || settings.get(Directive::NextFreeSgpr) >= settings.get(Directive::UserSgprCount)
        });
    }
}

/// A kernel whose descriptor holds all 64 bits of a value.
fn showing(name: &str, value: &str) -> String {
    kernel(
        name,
        &format!(
            ".amdhsa_group_segment_fixed_size ({value}) & 0xffffffff\n.amdhsa_private_segment_fixed_size ({value}) >> 32"
        ),
    )
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn expressions() {
    let mut generator = generator();
    for _ in 0..40 {
        let symbols = ["early", "late", "formula", ".amdgcn.gfx_generation_number"];
        let kernels: String =
            (0..25).map(|index| showing(&format!("k{index}"), &generator.expression(4, &symbols))).collect();
        let source = format!("early = -5\nformula = late * 2 + early\nearly = 6\n{kernels}late = 77\nlate = 1\n");
        assert!(assert_same(&source, gfx1100()));
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn macros_loops_and_conditions() {
    let mut generator = generator();
    for _ in 0..150 {
        assert!(assert_same(&(generator.program() + &showing("k", "hash")), gfx1100()));
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn yaml() {
    let mut generator = generator();
    for _ in 0..60 {
        assert!(assert_same(&[(); 5].map(|()| generator.metadata()).concat(), gfx1100()));
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn yaml_that_we_print() {
    let mut generator = generator();
    for _ in 0..30 {
        let module =
            crate::analyze(&(crate::target_line("gfx1100") + &generator.metadata()), MetadataMode::AsWritten).module;
        assert!(assert_same(&metadata_block(&module.unwrap().metadata_yaml()), gfx1100()));
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn the_schema() {
    const KEYS: &str = ".name .symbol .kernarg_segment_size .wavefront_size .agpr_count .reqd_workgroup_size .workgroup_size_hint \
        .uses_dynamic_stack .workgroup_processor_mode .uniform_work_group_size .sgpr_spill_count .max_num_workgroups_x .cluster_dims \
        .kind .language .language_version .vec_type_hint .device_enqueue_symbol .args .type_name .offset .size .value_kind \
        .value_type .pointee_align .address_space .access .actual_access .is_const .is_pipe";
    const VALUES: [&str; 12] =
        ["1", "-8", "true", "1.5", "!str 8", "!str true", "word", "HIP", "global", "[]", "[1, 2]", "[1, !str 2, 3]"];
    let mut generator = generator();
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    let accepted = (0..300).filter(|_| {
        let (key, value, in_argument) = (generator.pick(&keys), generator.pick(&VALUES), generator.0.bool());
        let map = |pairs: &[(&str, &str)], changed: bool| {
            let pairs = pairs.iter().copied().filter(|&(name, _)| !changed || name != key).chain(changed.then_some((key, value)));
            format!("{{{}}}", pairs.map(|(key, value)| format!("{key}: {value}")).collect::<Vec<_>>().join(", "))
        };
        let arguments = format!("[{}]", map(&[(".offset", "0"), (".size", "4"), (".value_kind", "by_value")], in_argument));
        let numbers = ".kernarg_segment_size .kernarg_segment_align .group_segment_fixed_size .private_segment_fixed_size \
            .wavefront_size .sgpr_count .vgpr_count .max_flat_workgroup_size";
        let pairs = numbers.split_whitespace().map(|key| (key, "32")).chain([(".name", "k"), (".symbol", "k.kd"), (".args", &arguments)]);
        let entry = map(&pairs.collect::<Vec<_>>(), !in_argument);
        assert_same(&metadata_block(&format!("amdhsa.version: [1, 2]\namdhsa.kernels: [{entry}]")), gfx1100())
    });
    assert!((50..250).contains(&accepted.count()), "both outcomes must be common");
}

/// One or two small slips: a word dropped, doubled or replaced, or a mark put in.
fn mutated(source: &str, random: &mut fastrand::Rng) -> String {
    const MARKS: [&str; 24] = [
        "0", "1", "-1", "7", "0x10", "+1", "<<1", "==1", "!", "~", "'", "\"", ";", "//", "/**/", "#", " ", "\t", "\n",
        ",", ":", "-", "(", "[]",
    ];
    let mut words: Vec<&str> = source.split_inclusive([' ', '\n', ',', ':', '(', ')']).collect();
    for _ in 0..random.usize(1..3) {
        let (at, other) = (random.usize(..words.len()), words[random.usize(..words.len())]);
        match random.u8(..5) {
            0 => _ = words.remove(at),
            1 => words[at] = other,
            2 => words.insert(at, other),
            _ => words.insert(at, MARKS[random.usize(..MARKS.len())]),
        }
    }
    words.concat()
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn mutated_sources_agree_where_both_accept() {
    let mut paths: Vec<_> = std::fs::read_dir(testdata("bytes")).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "s"));
    paths.sort();
    let (mut random, mut compared) = (fastrand::Rng::with_seed(seed()), 0);
    for path in paths {
        let source = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
        let target = amdhsa::analyze(&path, &*source, &Options::default(), &amdhsa::Disk).module.unwrap().target;
        for _ in 0..40 {
            if let (Some(ours), Some(theirs), report) = both(&mutated(&source, &mut random), target) {
                assert!(ours == theirs, "{report}");
                compared += 1;
            }
        }
    }
    assert!(compared > 100, "only {compared} sources were accepted by both");
}
