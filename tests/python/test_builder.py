import amdhsa
import pytest
from amdhsa import Argument

COUNTS = {"next_free_vgpr": 8, ".amdhsa_next_free_sgpr": 8}


def build(code="s_endpgm", directives=COUNTS, **keywords):
    return amdhsa.Builder("gfx900").add_kernel("k", code, directives, **keywords).build()


def test_a_kernel_that_was_read_builds_again(saxpy):
    kernel = amdhsa.assemble(saxpy).kernels[0]
    builder = amdhsa.Builder("gfx1100")
    builder.add_kernel(
        kernel.name, kernel.code, kernel.directives, arguments=kernel.arguments, workgroup_size=[256, 1, 1]
    )
    built = builder.build()
    assert (built.note, built.kernels[0].code) == (amdhsa.assemble(saxpy).note, kernel.code)


def test_free_keys_keep_their_types():
    value = {"tile": [64, -1, 2**64 - 1], "ratio": 0.5, "fast": True, "none": None, "text": "12", 3: 'a "b" // c\n; d'}
    builder = amdhsa.Builder("gfx900", metadata={"ours.tuning": value})
    argument = Argument.value("x", 8, type_name="double", metadata={".is_const": True})
    built = builder.add_kernel("k", "s_endpgm", COUNTS, arguments=[argument], metadata={"ours.id": (1, 2)}).build()
    assert (built.metadata["ours.tuning"], built.kernels[0].metadata["ours.id"]) == (value, [1, 2])
    assert built.kernels[0].arguments[0].metadata[".is_const"] is True


def test_data_is_in_the_file():
    builder = (
        amdhsa.Builder("gfx900").add_data("table", b"constant").add_data("state", bytearray(b"changes"), writable=True)
    )
    hsaco = builder.build().hsaco
    assert hsaco.index(b"constant") % 64 == hsaco.index(b"changes") % 64 == 0


def test_warnings_are_returned():
    built = build(directives={**COUNTS, "private_segment_fixed_size": 16}, arguments=[Argument.pointer("out")])
    assert [it.rule for it in built.findings] == ["scratch-not-enabled", "kernarg-pointer"]


def test_a_finding_counts_the_kernels_own_lines():
    with pytest.raises(amdhsa.Error) as caught:
        build("s_nop 0\nv_mov_b32 v9, 0\ns_endpgm")
    assert [(it.rule, it.file, it.line) for it in caught.value.findings] == [("unallocated-register", "k", 2)]


def test_mistakes_are_named():
    endless = []
    endless.append(endless)
    for keywords, kind, message in [
        ({"directives": {"next_free_vgprs": 8}}, amdhsa.Error, "did you mean `next_free_vgpr`"),
        ({"directives": {"next_free_vgpr": -1}}, amdhsa.Error, "cannot be -1"),
        ({"directives": {}}, amdhsa.Error, "next_free_vgpr"),
        ({"code": b"\0"}, amdhsa.Error, "whole 4-byte words"),
        ({"code": ["s_endpgm"]}, TypeError, "not list"),
        ({"metadata": {"ours": endless}}, amdhsa.Error, "nest"),
        ({"metadata": {".symbol": "other.kd"}}, amdhsa.Error, "other.kd"),
        ({"metadata": {"ours": {1}}}, TypeError, "not set"),
        ({"arguments": [Argument.value("n", 4), Argument.value("x", 8)]}, amdhsa.Error, "byte 4 or 8"),
    ]:
        with pytest.raises(kind, match=message):
            build(**keywords)


def test_a_result_is_an_input():
    built = build(workgroup_size=(64, 2))
    kernel = amdhsa.read(built)[0].kernels[0]
    assert kernel.workgroup_size == (64, 2, 1) and build(workgroup_size=64).kernels[0].workgroup_size == (64, 1, 1)
    assert kernel.occupancy(kernel.workgroup_size) == kernel.occupancy(128)
    assert amdhsa.check(built) == amdhsa.check(built.hsaco)
    assert amdhsa.patch(built, {"next_free_vgpr": 16}).kernels[0].vgprs == 16
