import json
from pathlib import Path

import amdhsa
import pytest


def test_a_kernel_has_what_its_source_says(pair):
    [code_object] = amdhsa.read(pair.read_bytes())
    assert repr(code_object) == f"<CodeObject for {code_object.target}: `first` and `second`>"
    first = code_object.kernel("first")
    assert repr(first) == "<Kernel 'first': 24 VGPRs, 16 SGPRs, 4096 bytes of LDS, 0 of scratch>"
    assert (first.kernarg_size, first.vgpr_spills, first.sgpr_spills, first.agprs) == (12, 3, None, None)
    assert (first.workgroup_size, first.max_workgroup_size, first.code[:4]) == (None, 256, bytes.fromhex("000081bf"))
    assert repr(first.arguments[1]) == "Argument(name='count', kind='by_value', offset=8, size=4)"
    assert first.arguments[1] == amdhsa.read(pair)[0].kernels[0].arguments[1] != first.arguments[0]
    with pytest.raises(KeyError, match="did you mean `first`"):
        code_object.kernel("frist")


@pytest.mark.parametrize("name", ["pair.hsaco", "pair.o", "host.so", "plain.bundle", "zstd-3.bundle"])
def test_read_gives_what_the_command_shows(testdata, command, name):
    path = testdata / "objects/built" / name
    expected = json.loads(command("inspect", "--format=json", path).stdout)
    for ours, shown in zip(amdhsa.read(str(path)), expected, strict=True):
        assert (ours.target, ours.metadata, ours.note.hex()) == (shown["target"], shown["metadata"], shown["note"])
        for kernel, entry in zip(ours.kernels, shown["kernels"], strict=True):
            assert (kernel.descriptor.hex(), kernel.directives) == (entry["descriptor"], entry["directives"])
            assert kernel.occupancy().waves_per_simd == entry["occupancy"]["waves_per_simd"]


def test_a_target_picks_from_a_bundle(testdata):
    bundle = testdata / "objects/built/plain.bundle"
    last = amdhsa.read(bundle)[-1].processor
    assert [it.processor for it in amdhsa.read(bundle, last)] == [last]
    assert amdhsa.read(bundle, "gfx600") == []


def test_a_cut_binary_is_an_error_with_a_finding(pair):
    content = pair.read_bytes()
    for size in range(0, len(content), 97):
        with pytest.raises(amdhsa.Error) as caught:
            amdhsa.read(content[:size])
        assert caught.value.findings[0].rule == "bad-object"


def test_occupancy_follows_the_launch(pair):
    first = amdhsa.read(pair)[0].kernel("first")
    # Two work-groups of four waves fill the 64 KiB of LDS that four SIMDs share.
    assert first.occupancy(256, dynamic_lds=32768 - 4096) == amdhsa.Occupancy(waves_per_simd=2, limited_by="lds")
    for launch, message in [({"workgroup_size": 512}, "allows 256"), ({"dynamic_lds": 65536}, "69632 bytes of LDS")]:
        with pytest.raises(amdhsa.Error, match=message):
            first.occupancy(**launch)


def test_patch_writes_what_the_command_writes(pair, command):
    changes = {"next_free_vgpr": 64, ".reqd_workgroup_size": (64, 2, 1), "ieee_mode": False, ".vec_type_hint": "int"}
    spelt = ["next_free_vgpr=64", ".reqd_workgroup_size=64,2,1", "ieee_mode=0", ".vec_type_hint=int"]
    for kernel, options in [(None, []), ("second", ["--kernel=second"])]:
        command("patch", pair, "-o", "new.co", *options, "--set", *spelt).check_returncode()
        patched = amdhsa.patch(pair, changes, kernel=kernel)
        assert patched.hsaco == Path("new.co").read_bytes()
        assert patched.kernel("second").workgroup_size == (64, 2, 1)


def test_patch_reports_what_it_brings_in(pair):
    assert [it.rule for it in amdhsa.patch(pair, {"private_segment_fixed_size": 16}, kernel="first").findings] == [
        "scratch-not-enabled"
    ]
    with pytest.raises(amdhsa.Error) as caught:
        amdhsa.patch(pair, {"group_segment_fixed_size": 1 << 20})
    assert caught.value.findings[0].rule == "lds-limit"
    assert amdhsa.patch(pair, {"group_segment_fixed_size": 1 << 20}, allow="lds-limit").kernels[0].lds_size == 1 << 20
    with pytest.raises(amdhsa.Error, match="did you mean `next_free_vgpr`"):
        amdhsa.patch(pair, {"next_free_vpgr": 8})


def test_disassembly_is_the_commands(pair, testdata, command):
    text = amdhsa.disassemble(pair.read_bytes())
    assert text == command("disassemble", pair).stdout.decode() == amdhsa.disassemble(amdhsa.read(pair)[0])
    built = amdhsa.assemble(text)
    assert amdhsa.disassemble(built) == amdhsa.disassemble(built.hsaco)
    bundle = testdata / "objects/built/plain.bundle"
    with pytest.raises(amdhsa.Error, match="`target`"):
        amdhsa.disassemble(bundle)
    last = amdhsa.read(bundle)[-1]
    assert last.target in amdhsa.disassemble(bundle, last.processor)


def test_one_instruction():
    # The bytes are llvm-mc's.
    code = bytes.fromhex("000013d60105fe0345230100")
    assert amdhsa.encode("v_fma_f32 v0, v1, v2, 0x12345", "gfx1100") == code
    assert amdhsa.decode(code * 2, "gfx1100") == amdhsa.Instruction("v_fma_f32 v0, v1, v2, 0x12345", "v_fma_f32", 12)
    assert amdhsa.encode("v_cmp_eq_u32 vcc, v0, v1", "gfx1100", features="+wavefrontsize64").hex() == "0003947c"
    with pytest.raises(amdhsa.Error, match="whole instruction"):
        amdhsa.decode(code[:8], "gfx1100")
    with pytest.raises(amdhsa.Error, match="bad-operand"):
        amdhsa.encode("v_mov_b32 v0", "gfx1100")
