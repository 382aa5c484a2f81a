import array
import json
import pickle
from pathlib import Path
from types import MappingProxyType

import amdhsa
import pytest

BLOCK = ".amdhsa_kernel k\n.amdhsa_next_free_vgpr VGPRS\n.amdhsa_next_free_sgpr 8\n.end_amdhsa_kernel\n"
KERNEL = ".globl k\n.p2align 8\nk: {}\ns_endpgm\n.rodata\n.p2align 6\nVGPRS = 8\n" + BLOCK


def test_the_bytes_are_those_recorded_from_llvm(saxpy):
    _, descriptor, note = saxpy.with_suffix(".bytes").read_text().replace("notes", "saxpy.kd").split("saxpy.kd")
    built = amdhsa.assemble(saxpy)
    assert (built.kernels[0].descriptor, built.note) == (bytes.fromhex(descriptor), bytes.fromhex(note))


def test_the_files_are_those_of_the_command(saxpy, command):
    command("assemble", saxpy, "--emit=object,hsaco").check_returncode()
    built = amdhsa.assemble(saxpy)
    assert (built.hsaco, built.object) == (Path("saxpy.hsaco").read_bytes(), Path("saxpy.o").read_bytes())


def test_every_form_of_input_gives_the_same(saxpy):
    content = saxpy.read_bytes()
    spaced = bytes(byte for letter in content for byte in (letter, 0))
    forms = [saxpy.read_text(), content, bytearray(content), array.array("B", content), memoryview(spaced)[::2]]
    forms += ["\ufeff" + saxpy.read_text().replace("\n", "\r\n"), b"// Gr\xf6\xdfe\n" + content]
    forms += [forms[-1].decode(errors="surrogateescape")]
    assert {amdhsa.assemble(form).hsaco for form in forms} == {amdhsa.assemble(saxpy).hsaco}


def test_an_error_prints_as_the_commands_does(testdata, command):
    path = testdata / "lint/code-uses-unallocated-vgpr.s"
    with pytest.raises(amdhsa.Error) as caught:
        amdhsa.assemble(path)
    assert str(caught.value) == command("assemble", path).stderr.decode().rstrip()
    [finding] = caught.value.findings
    assert str(finding) == str(caught.value)
    assert repr(finding).startswith(f"<Finding error[unallocated-register] at {path}:11:13: ")
    assert (finding.related[0].line, finding.fix.safe, finding.fix.edits[0].text) == (17, False, "201")

    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.findings) == (str(caught.value), [finding])


def test_check_finds_what_the_command_finds(testdata, command):
    fields = ["rule", "severity", "file", "line", "column", "end_line", "end_column"]
    paths = sorted(testdata.glob("lint/*.s")) + sorted(testdata.glob("objects/built/*"))
    # Budgets come from `amdhsa.toml`, which only the command reads.
    expected = json.loads(command("check", "--format=json", "--allow=over-budget", *paths).stdout)
    found = [[getattr(finding, name) for name in fields] for path in paths for finding in amdhsa.check(path)]
    assert len(found) > 20
    assert sorted(found) == sorted([finding[name] for name in fields] for finding in expected)


def test_a_finding_in_a_binary_has_an_offset():
    hsaco = amdhsa.assemble(KERNEL.format("v_mov_b32 v99, 0"), "gfx900", allow="all").hsaco
    [finding] = [it for it in amdhsa.check(hsaco) if it.severity == "error"]
    assert hsaco[finding.offset :][:4] == bytes.fromhex("8002c67e")


def test_includes_come_from_the_mapping_before_the_disk():
    Path("disk").mkdir()
    Path("disk/count.inc").write_text("VGPRS = 16")
    source = '.include "./lib/outer.inc"\n' + BLOCK
    outer = {"lib/outer.inc": '.include "count.inc"'}
    assert amdhsa.assemble(source, "gfx900", includes=outer, include_dirs="disk").kernels[0].vgprs == 16
    both = MappingProxyType({**outer, Path("disk/count.inc"): b"VGPRS = 24"})
    assert amdhsa.assemble(source, "gfx900", includes=both, include_dirs=[Path("disk")]).kernels[0].vgprs == 24
    with pytest.raises(amdhsa.Error, match="include_dirs") as caught:
        amdhsa.assemble(source, "gfx900", includes=outer)
    assert caught.value.findings[0].file.endswith("lib/outer.inc")


def test_options_reach_the_assembler():
    symbols = {"VGPRS": 8, "MASK": 2**64 - 1}
    source = BLOCK + '.if MASK == -1\n.print "all"\n.endif'
    built = amdhsa.assemble(source, "gfx1100", defsym=symbols, features=["+wavefrontsize64"], code_object_version=4)
    assert (built.kernels[0].wave_size, built.code_object_version, built.printed) == (64, 4, ["all"])
    assert amdhsa.assemble(BLOCK, "gfx900", defsym=symbols, metadata="as-written", allow="all", deny=None).note == b""


def test_levels_decide_what_is_raised():
    source = '.warning "look"\n' + KERNEL.format("")
    assert [it.rule for it in amdhsa.assemble(source, "gfx900").findings] == ["warning-directive"]
    assert amdhsa.assemble(source, "gfx900", allow={"hazard,warning-directive"}).findings == []
    for options in [{"deny": "warnings"}, {"deny": ["warning-directive"], "allow": "all"}]:
        with pytest.raises(amdhsa.Error, match="look"):
            amdhsa.assemble(source, "gfx900", **options)


def test_linking_can_wait():
    source = ".globl other\n.protected other\n" + KERNEL.format("s_add_u32 s0, 0, other@rel32@lo")
    with pytest.raises(amdhsa.Error, match="`other` is not defined"):
        amdhsa.assemble(source, "gfx900")
    for unlinked in [amdhsa.assemble(source, "gfx900", link=False), amdhsa.assemble("VGPRS = 8\n" + BLOCK, "gfx900")]:
        assert amdhsa.read(unlinked.object)[0].kernels[0].name == "k"
        with pytest.raises(amdhsa.Error, match="is not defined"):
            _ = unlinked.hsaco


@pytest.mark.parametrize(
    ("options", "kind", "message"),
    [
        ({"target": "gfx9000"}, amdhsa.Error, "did you mean `gfx900`"),
        ({"allow": "missing-wiat"}, amdhsa.Error, "did you mean `missing-wait`"),
        ({"allow": "syntax"}, amdhsa.Error, "hard error"),
        ({"code_object_version": 3}, amdhsa.Error, "from 4 to 6"),
        ({"max_nesting": 10**6}, amdhsa.Error, "from 1 to 1024"),
        ({"metadata": "full"}, amdhsa.Error, "`complete` or `as-written`"),
        ({"defsyms": {}}, TypeError, "did you mean 'defsym'"),
        ({"defsym": ["A=1"]}, TypeError, "expected a mapping"),
        ({"defsym": {"A": 1.5}}, TypeError, "integer"),
        ({"defsym": {"A": 2**64}}, OverflowError, "too (large|big)"),
        ({}, amdhsa.Error, "the option `target`"),
    ],
)
def test_a_wrong_option_is_named(options, kind, message):
    with pytest.raises(kind, match=message):
        amdhsa.assemble("s_endpgm", **options)


def test_wrong_inputs(pair):
    with pytest.raises(TypeError, match="not int"):
        amdhsa.assemble(3)
    with pytest.raises(FileNotFoundError) as caught:
        amdhsa.check(Path("missing.s"))
    assert caught.value.filename == "missing.s"
    with pytest.raises(amdhsa.Error, match="this is a binary"):
        amdhsa.assemble(pair)


def test_fix_gives_text_of_the_type_that_it_got():
    source = KERNEL.format("v_mov_b32 v20, 0").replace("_vgpr VGPRS", "_vgpr 8")
    assert "_vgpr 8" in amdhsa.fix(source, "gfx900").text
    fixed = amdhsa.fix(source, "gfx900", unsafe_fixes=True)
    assert "_vgpr 21" in fixed.text and fixed.applied > 0
    assert amdhsa.fix(source.encode(), "gfx900", unsafe_fixes=True).text == fixed.text.encode()

    outer = amdhsa.fix('.include "k.inc"', "gfx900", includes={"k.inc": source}, unsafe_fixes=True)
    assert "_vgpr 21" in outer.includes["k.inc"] and not list(Path().iterdir())
