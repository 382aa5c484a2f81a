use amdhsa::{Argument, BuildError, Built, CodeObjectBuilder, Directive, KernelBuilder, Levels, Metadata, Settings};
use object::{Object, ObjectSection, ObjectSymbol};

use super::rules;

fn resources(target: &str) -> Settings {
    Settings::new(target.parse().unwrap()).with(Directive::NextFreeVgpr, 8).with(Directive::NextFreeSgpr, 8)
}

fn builder(target: &str) -> CodeObjectBuilder {
    CodeObjectBuilder::new(target.parse().unwrap())
}

fn idle(name: &str) -> KernelBuilder {
    KernelBuilder::from_text(name, resources("gfx900"), "s_endpgm")
}

fn module(built: &Built) -> amdhsa::Module {
    amdhsa::read_code_objects(&built.hsaco, &Default::default()).unwrap().remove(0)
}

#[test]
fn text_and_its_bytes_give_one_file() {
    let settings = resources("gfx1100").with(Directive::WavefrontSize32, 0);
    let build = |kernel| builder("gfx1100").kernel(kernel).build().unwrap().hsaco;
    // llvm-mc's words, for wave64.
    let code = [0x7c94_0100u32, 0xbfb0_0000].map(u32::to_le_bytes);
    let from_text = build(KernelBuilder::from_text("k", settings.clone(), "v_cmp_eq_u32 vcc, v0, v0\ns_endpgm"));
    assert!(from_text == build(KernelBuilder::new("k", settings, code.as_flattened())));
}

#[test]
fn labels_and_macros_stay_in_their_kernel() {
    let text = ".macro finish\ns_endpgm\n.endm\ns_branch done\ndone: finish";
    let kernel = |name| KernelBuilder::from_text(name, resources("gfx900"), text);
    let kernels = module(&builder("gfx900").kernel(kernel("a")).kernel(kernel("b")).build().unwrap()).inspect();
    assert!(kernels.len() == 2 && kernels[0].code == kernels[1].code && kernels[0].code.as_ref().unwrap().len() == 8);
}

#[test]
fn code_reaches_its_data() {
    let text = "s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, state@rel32@lo+4\ns_addc_u32 s1, s1, state@rel32@hi+12\ns_endpgm";
    let kernel = KernelBuilder::from_text("k", resources("gfx900"), text);
    let built =
        builder("gfx900").kernel(kernel).data("table", [1, 2, 3]).writable_data("state", [4; 8]).build().unwrap();
    assert_eq!(rules(&built.findings), [""; 0]);

    let elf = object::File::parse(&built.hsaco[..]).unwrap();
    let address = |name| elf.dynamic_symbols().find(|it| it.name() == Ok(name)).unwrap().address();
    let bytes = |section, at, size| elf.section_by_name(section).unwrap().data_range(at, size).unwrap().unwrap();
    assert_eq!(
        (bytes(".rodata", address("table"), 3), bytes(".data", address("state"), 8)),
        (&[1, 2, 3][..], &[4; 8][..])
    );
    let distance = (address("state") - (address("k") + 4)) as u32;
    assert_eq!(bytes(".text", address("k") + 8, 4), distance.to_le_bytes());
}

#[test]
fn names_and_values_stay_text() {
    for text in
        ["a b", "v0", "12", "true", "ядро", "a;b // c", "x/../y", "a#b: {c}", "/*", ".end_amdgpu_metadata", "a@b"]
    {
        let kernel = idle(text).metadata("ours.note", format!("{text}\n\"{text}"));
        let built =
            builder("gfx900").kernel(kernel).metadata(&format!("{text}?"), [text]).data(format!("{text}!"), []).build();
        let module = module(&built.unwrap_or_else(|error| panic!("{text}: {error}")));
        let kernel = module.inspect().remove(0);
        assert_eq!((&*kernel.name, kernel.metadata().get(".name")), (text, Some(&text.into())));
        assert_eq!(kernel.metadata().get("ours.note"), Some(&format!("{text}\n\"{text}").into()));
        assert_eq!(module.documents()[0].get(&format!("{text}?")), Some(&[text].into()));
    }
}

#[test]
fn warnings_are_returned_at_their_levels() {
    let settings = resources("gfx900").with(Directive::PrivateSegmentFixedSize, 16);
    let kernel = KernelBuilder::new("k", settings, 0xbf81_0000u32.to_le_bytes()).argument(Argument::pointer("out"));
    let warned = builder("gfx900").kernel(kernel);
    assert_eq!(rules(&warned.build().unwrap().findings), ["scratch-not-enabled", "kernarg-pointer"]);

    let mut levels = Levels::default();
    levels.set("scratch-not-enabled", None).unwrap();
    levels.deny_warnings();
    let Err(BuildError::Findings(errors)) = warned.levels(levels).build() else { panic!() };
    assert_eq!(rules(&errors), ["kernarg-pointer"]);
}

#[test]
fn a_finding_in_bytes_shows_the_instruction() {
    let code = [0xbf80_0000u32, 0x7ec8_0280, 0xbf81_0000].map(u32::to_le_bytes);
    let error = builder("gfx900").kernel(KernelBuilder::new("k", resources("gfx900"), code.as_flattened())).build();
    assert!(error.unwrap_err().to_string().contains("0x4: v_mov_b32_e32 v100, 0"));
}

#[test]
fn each_mistake_has_its_own_error() {
    let error = |kernel| builder("gfx900").kernel(kernel).data("table", []).build().unwrap_err();
    assert_eq!(error(idle("table")), BuildError::DuplicateName("table".into()));
    assert_eq!(error(idle("a\"\n")), BuildError::BadName("a\"\n".into()));
    assert_eq!(error(idle("k").metadata("ours", Metadata::Bytes(vec![1]))), BuildError::BadMetadata);
    assert_eq!(error(idle("k").metadata("12", 1)), BuildError::BadMetadata);
    for (kernel, rule) in [
        (idle("k").metadata(".vgpr_count", "many"), "unknown-value"),
        (idle("k").metadata(".group_segment_fixed_size", 1 << 20), "lds-limit"),
        (KernelBuilder::from_text("k", resources("gfx900"), ""), "link"),
        (KernelBuilder::from_text("k", resources("gfx900"), "s_branch nowhere"), "unknown-value"),
    ] {
        let BuildError::Findings(findings) = error(kernel) else { panic!("{rule}") };
        assert!(rules(&findings).contains(&rule), "{rule}: {findings}");
    }
}
