use object::elf::PT_NOTE;
use object::read::elf::{ElfFile64, ProgramHeader};

use super::*;

/// Asserts that the note's section and segment describe the same bytes.
#[track_caller]
fn assert_agreement(file: &[u8]) {
    let elf = ElfFile64::<object::LittleEndian>::parse(file).unwrap();
    let segment = elf.elf_program_headers().iter().find(|it| it.p_type(elf.endian()) == PT_NOTE).unwrap();
    let note = elf.section_by_name(".note").unwrap();
    assert_eq!(
        (Some(segment.file_range(elf.endian())), segment.p_vaddr(elf.endian())),
        (note.file_range(), note.address())
    );
}

#[test]
fn the_result_is_what_llvm_builds_from_the_changed_source() {
    let sandbox = fixtures();
    // The symbol table at the end has the values of `--defsym`.
    let loaded = |name| sandbox.read(name)[..offset_of(&sandbox.read(name), "second") + 4].to_vec();
    for how in [
        "--kernel first --set group_segment_fixed_size=40000 --set .amdhsa_next_free_vgpr=100",
        "--kernel first --set .group_segment_fixed_size=0x9c40 .vgpr_count=100",
    ] {
        sandbox.line(&format!("patch pair.hsaco -o new.hsaco {how}")).succeeds().says("occupancy: 10 -> 1");
        assert!(loaded("new.hsaco") == loaded("pair-large.hsaco"), "{how}");
    }
    sandbox.line("patch pair.hsaco -o new.hsaco --from pair.s --defsym LDS=40000 --defsym VGPRS=100").succeeds();
    assert!(loaded("new.hsaco") == loaded("pair-large.hsaco"));
}

#[test]
fn a_smaller_number_moves_nothing() {
    let sandbox = fixtures();
    let old = sandbox.read("pair.hsaco");
    let new = amdhsa::patch(&old, "first", &["group_segment_fixed_size=0".parse().unwrap()]).unwrap();
    assert_eq!((new.len(), section(&new, ".note").len()), (old.len(), section(&old, ".note").len()));
    let start = offset_of(&old, "first.kd") + 64;
    assert_eq!((&old[start..], &old[..0x200]), (&new[start..], &new[..0x200]));
    assert_eq!(
        sandbox.write("new.co", new).inspected("new.co")[0]["metadata"]["amdhsa.kernels"][0][".group_segment_fixed_size"],
        0
    );
}

#[test]
fn a_note_can_grow_and_shrink() {
    let sandbox = fixtures();
    let old = sandbox.read("pair.hsaco");
    for hint in ["a".repeat(5000), "b".repeat(6000), "c".into()] {
        sandbox.line(&format!("patch pair.hsaco --in-place --set .vec_type_hint={hint}")).succeeds();
        let (new, module) = (sandbox.read("pair.hsaco"), &sandbox.inspected("pair.hsaco")[0]);
        assert_eq!(module["metadata"]["amdhsa.kernels"][1][".vec_type_hint"], hint);
        assert_agreement(&new);
        assert_reaches_code(&new, "second");
        [".text", ".rodata", ".dynsym"]
            .into_iter()
            .for_each(|name| assert_eq!(section(&new, name), section(&old, name)));
    }
    sandbox.line("patch --set .language=Assembler pair-no-sections.hsaco --in-place").succeeds();
    assert_eq!(
        sandbox.inspected("pair-no-sections.hsaco")[0]["metadata"]["amdhsa.kernels"][0][".language"],
        "Assembler"
    );
}

#[test]
fn fields_that_depend_on_a_change_follow_it() {
    let sandbox = fixtures();
    sandbox.line("patch pair-gfx1100.hsaco --in-place --set .wavefront_size=64 user_sgpr_dispatch_ptr=1").succeeds();
    let module = &sandbox.inspected("pair-gfx1100.hsaco")[0];
    let directive = |name: &str| module["kernels"][0]["directives"][format!(".amdhsa_{name}")].as_u64().unwrap();
    assert_eq!(["wavefront_size32", "next_free_vgpr", "user_sgpr_count"].map(directive), [0, 24, 4]);
    assert_eq!(module["metadata"]["amdhsa.kernels"][0][".wavefront_size"], 64);
}

#[test]
fn bits_that_no_directive_sets_are_kept() {
    let sandbox = fixtures();
    let at = offset_of(&sandbox.read("pair.o"), "first.kd");
    sandbox.edit("pair.o", "odd.o", at + 51, &[0x80]);
    sandbox.line("patch odd.o --in-place --set next_free_vgpr=40").succeeds();
    assert_eq!([48, 51].map(|offset| sandbox.read("odd.o")[at + offset]), [0x49, 0x80]);
}

#[test]
fn a_source_fills_in_only_what_it_says() {
    let sandbox = fixtures();
    let block = ".amdhsa_kernel first\n.amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n";
    sandbox.write("first.s", block).line("patch pair.hsaco -o new.hsaco --from first.s").succeeds();
    let entry = &sandbox.inspected("new.hsaco")[0]["metadata"]["amdhsa.kernels"][0];
    let keys = [".vgpr_count", ".group_segment_fixed_size", ".kernarg_segment_size", ".max_flat_workgroup_size"];
    assert_eq!(
        (keys.map(|key| entry[key].as_u64().unwrap()), &entry[".args"][0][".name"]),
        ([8, 0, 12, 256], &"out".into())
    );
    assert_reaches_code(&sandbox.read("new.hsaco"), "first");

    sandbox.line("patch pair-no-note.hsaco --in-place --from pair.s").succeeds();
    assert_agreement(&sandbox.read("pair-no-note.hsaco"));
    sandbox.line("diff pair.hsaco pair-no-note.hsaco").succeeds();
}

#[test]
fn a_failure_leaves_the_input_as_it_was() {
    let sandbox = fixtures();
    sandbox.write("other.s", emit::DIRECTIVES);
    sandbox.write("gfx1100.s", sandbox.line("inspect pair-gfx1100.hsaco --format asm").succeeds().text());
    sandbox.line("patch pair-gfx1100.hsaco -o wave64.co --set wavefront_size32=0").succeeds();
    let names = sandbox.names();
    for (arguments, status, message) in [
        ("pair.hsaco --set next_free_vgpr=300", 1, "from 0 to 256"),
        ("pair.hsaco --set group_segment_fixed_size=70000", 1, "lds-limit"),
        ("pair.hsaco --set group_segment_fixed_size=0x100000000", 1, "must be from 0"),
        ("pair.hsaco --set .max_flat_workgroup_size=0", 1, "workgroup-size"),
        ("pair.hsaco --set accum_offset=4", 1, "gfx906 has no"),
        ("pair.hsaco --set user_sgpr_count=1", 1, "enabled user SGPRs take 2"),
        ("pair.hsaco --set reserve_vcc=0", 1, "next_free_sgpr"),
        ("pair.hsaco --set next_free_vgpr=8 .vgpr_count=9", 1, "two values"),
        ("pair.hsaco --set next_fre_vgpr=8", 2, "did you mean `next_free_vgpr`?"),
        ("pair.hsaco --set .reqd_workgroup_size=1,2", 2, "a list of 3"),
        ("pair.hsaco --kernel third --set ieee_mode=0", 2, "no kernel `third`"),
        ("pair.hsaco --from other.s", 1, "no kernel `k`"),
        ("pair.hsaco --from pair.s --mcpu gfx900", 1, "the source is for"),
        ("wave64.co --from pair.s", 1, "built for wave64"),
        ("pair-no-note.hsaco --set .language=HIP", 1, "no metadata entry"),
        ("pair.s --from pair.hsaco", 1, "source goes after `--from`"),
        ("pair.hsaco --from pair.o", 1, "`pair.o` is a binary, not source"),
        ("pair.hsaco --from gfx1100.s", 1, "gfx1100`, but the code object for `amdgcn-amd-amdhsa--gfx906`"),
    ] {
        let file = arguments.split(' ').next().unwrap();
        let before = sandbox.read(file);
        sandbox.line(&format!("patch --in-place {arguments}")).exits(status).says(message);
        assert!(sandbox.read(file) == before && sandbox.names() == names, "{arguments}");
    }
}

#[test]
fn taking_room_from_the_agprs_draws_a_warning() {
    let sandbox = Sandbox::new();
    let directives = ".amdhsa_next_free_vgpr 64\n.amdhsa_next_free_sgpr 8\n.amdhsa_accum_offset 32";
    sandbox.write("k.s", format!(".amdhsa_kernel k\n{directives}\n.end_amdhsa_kernel\n"));
    sandbox.line("assemble k.s --mcpu gfx90a --emit object").succeeds();
    sandbox.line("patch k.o --in-place --set .agpr_count=32").succeeds();
    sandbox.line("check k.o --deny metadata-register-count").succeeds();
    for change in ["accum_offset=48", "next_free_vgpr=48"] {
        let run = sandbox.line(&format!("patch k.o -o new.o --set {change}"));
        run.succeeds().says("32 AGPRs, but its descriptor allocates 16");
    }
}

#[test]
fn a_printf_list_stays_in_the_note_that_has_it() {
    let sandbox = fixtures();
    let with_list = |format: &str| {
        format!("{}\n.amdgpu_metadata\namdhsa.printf: [{format}]\n.end_amdgpu_metadata\n", sandbox.text("words.s"))
    };
    let second = ".amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels: []\namdhsa.printf: [1:0:old]\n.end_amdgpu_metadata\n";
    let listing = sandbox.line("assemble words.s --emit asm -o -").succeeds().text().to_owned();
    sandbox.write("one.s", format!("{listing}\n{second}")).write("two.s", format!("{listing}\n{second}{second}"));
    for name in ["one", "two"] {
        sandbox.line(&format!("assemble {name}.s --emit hsaco --metadata as-written --allow all")).succeeds();
    }
    sandbox.write("new.s", with_list("1:0:new")).line("patch one.hsaco --in-place --from new.s").succeeds();
    let listing = sandbox.line("inspect one.hsaco --format asm").succeeds().text().to_owned();
    assert_eq!((listing.matches("amdhsa.printf").count(), listing.contains("1:0:new")), (1, true), "{listing}");
    // comgr merges notes if one has a list, but not if two have, however alike.
    sandbox.line("check one.hsaco --deny warnings").succeeds();
    assert!(sandbox.line("check two.hsaco --deny warnings").exits(1).text().contains("second with a `printf` list"));
}

#[test]
fn a_kernel_is_picked_by_its_symbol_or_else_by_the_name_in_its_entry() {
    let sandbox = fixtures();
    sandbox.line("patch pair.hsaco --in-place --kernel first --set .name=saxpy").succeeds();
    sandbox.line("patch pair.hsaco --in-place --kernel second --set .name=first").succeeds();
    let lds = |file: &str| {
        [0, 1].map(|at| {
            sandbox.inspected(file)[0]["kernels"][at]["directives"][".amdhsa_group_segment_fixed_size"].clone()
        })
    };
    for name in ["saxpy", "first"] {
        sandbox
            .line(&format!("patch pair.hsaco -o new.co --kernel {name} --set group_segment_fixed_size=8"))
            .succeeds();
        assert_eq!(lds("new.co"), [8, 0], "{name}");
        assert!(sandbox.line(&format!("diff pair.hsaco new.co --kernel {name}")).exits(1).text().starts_with("first:"));
        assert_eq!(sandbox.inspected(&format!("new.co --kernel {name}"))[0]["kernels"].as_array().unwrap().len(), 1);
        let change = "group_segment_fixed_size=8".parse().unwrap();
        assert!(amdhsa::patch(&sandbox.read("pair.hsaco"), name, &[change]).unwrap() == sandbox.read("new.co"));
    }
    sandbox.line("patch new.co --in-place --kernel saxpy --from pair.s --allow duplicate-kernel-name").succeeds();
    assert_eq!(lds("new.co"), [4096, 0]);
}

#[test]
fn patches_in_place_at_the_same_time_all_last() {
    let sandbox = fixtures();
    for size in (1..=10).map(|round| 256 * round) {
        let patch =
            |kernel| format!("patch pair.hsaco --in-place --kernel {kernel} --set group_segment_fixed_size={size}");
        std::thread::scope(|scope| {
            scope.spawn(|| sandbox.line(&patch("first")).succeeds());
            scope.spawn(|| sandbox.line(&patch("second")).succeeds());
        });
        for kernel in ["first", "second"] {
            assert_eq!(descriptor(&sandbox.read("pair.hsaco"), kernel)[..4], u32::to_le_bytes(size));
        }
    }
}
