#!/usr/bin/env python3
"""Compares the sizes of random instructions with those that real assemblers give. Exits 1 if any is wrong.

Usage: compare.py AMDHSA [SEED [VARIANTS_PER_MNEMONIC [PROCESSOR...]]]
"""

import json
import random
import re
import subprocess
import sys
import tempfile

import templates
from assembler import Assembler
from make_table import PROCESSORS, assemblers, prefixes, with_operand
from templates import line

MEMORY = ("ds_", "lds_", "buffer_", "tbuffer_", "flat_", "global_", "scratch_", "tensor_", "cluster_", "dds_")
CONSTANTS = """
    0 1 64 65 -1 -16 -17 -100 2+3 (1<<6)+1 ~0 0x1234 0xffff 0xfff0 0xffef 0x3c00 0xbc00 0x3118 0xb118 0x8000 0x3f80
    0x3e22 0x3e23 0xc080 0x3c003c00 0x3c000000 0x3f803f80 0x10001 0x3f800000 0xc0800000 0x3e22f983 0xbe22f983 -0x4400
    -0x40800000 0x7fffffff 0x80000000 0xffffffff 0xfffffff0 0xffffffef 0x100000000 0x123456789 0x3ff0000000000000
    0x3fc45f306dc9c882 0x4059000000000000 0x8000000000000000 0xffffffff00000000 0.0 -0.0 0.5 -0.5 1.0 -2.0 4.0 8.0 1.5
    0.1 1.0001 1.00000001 0.999 1e-7 1e10 0.15915494 -0.15915494 0.1592 0.159 0.15915494309189532 lit(1) lit(1.0)
    lit(0x1234) lit(-1) lit(0.1) lit(0x80000000) lit64(1) lit64(0x123456789) lit64(1.5) .Lb-.La gap gap+1 small -small
    0x3ff00000 0x3fc45f30 0x3ff0000000000001 0x40 0x4000000000 1e-320
    large later outside@abs32@lo outside@rel32@hi+12 outside@abs64
""".split()
SCALARS = "s5 s[4:5] s[6] vcc vcc_lo vcc_hi exec exec_lo m0 null ttmp3 ttmp[4:5] src_scc src_shared_base".split()
WRAPPERS = ["-{}", "|{}|", "-|{}|", "abs({})", "neg({})", "neg(abs({}))", "sext({})"]
MODIFIERS = [
    *"clamp mul:2 div:2 mul:1 op_sel:[0,0] op_sel:[0,0,0] op_sel:[1,0,0] byte_sel:1 byte_sel:0 bitop3:0x54".split(),
    *"row_shl:1 row_mirror quad_perm:[0,1,2,3] row_share:small dpp8:[0,1,2,3,4,5,6,7] neg_lo:[1,0] offset:16".split(),
    "row_xmask:1 row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1",
    "clamp row_shr:2",
    "dpp8:[7,6,5,4,3,2,1,0] fi:1",
]
# What the search for operands cannot find.
OTHERS = """\
image_load v[0:3], v4, s[8:15] dmask:0xf dim:SQ_RSRC_IMG_1D
image_load v[0:3], [v4], s[8:15] dmask:0xf dim:SQ_RSRC_IMG_1D
image_load v[0:3], v[4:5], s[8:15] dmask:0xf dim:SQ_RSRC_IMG_2D
image_load v[0:3], [v4, v5], s[8:15] dmask:0xf dim:SQ_RSRC_IMG_2D
image_load v0, [v[4], v[7]], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D
image_load [v0, v1], v[4:5], s[8:15] dmask:0x3 dim:SQ_RSRC_IMG_2D
image_sample_d v[0:3], [v4, v9, v6, v7, v[10:11]], s[8:15], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_2D
image_sample_d v[0:3], v[4:9], s[8:15], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_2D
image_bvh_intersect_ray v[0:3], [v4, v5, v[6:8], v[9:11], v[12:14]], s[0:3]
image_bvh64_intersect_ray v[0:3], [v[20:21], v5, v[6:8], v[9:11], v[12:14]], s[0:3]
exp mrt0 v0, v1, off, off done
export mrt0 v0, v1, off, off done
lds_param_load v1, attr0.x wait_vdst:1
ds_param_load v1, attr0.x wait_va_vdst:1
tbuffer_load_format_x v1, off, s[4:7], s0 format:[BUF_FMT_32_FLOAT]
s_waitcnt vmcnt(0) & lgkmcnt(0)
s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 4), 1
s_sendmsg_rtn_b32 s0, sendmsg(MSG_RTN_GET_DOORBELL)
""".splitlines()
BEFORE = ".La: s_nop 0\n.Lb:\ngap = .Lb - .La\nsmall = 3\nlarge = 1000\n"
AFTER = "later = 1\n"


def shifted(register: str, shift: int) -> str:
    return re.sub(r"\d+", lambda number: str(int(number[0]) + shift), register)


def varied(rng: random.Random, operands: list[str]) -> list[str]:
    for _ in range(rng.choice([0, 1, 1, 1, 2]) if operands else 0):
        at = rng.randrange(len(operands))
        old, shift = operands[at], rng.choice([1, 2, 4, 130, 131])
        moved = shifted(old, shift)
        constant = rng.choice(CONSTANTS)
        half = rng.choice(["{}.l", "{}.h"]).format(old)
        wrapped = rng.choice(WRAPPERS).format(rng.choice([old, old, constant, "s5"]))
        bracketed = re.sub(r"^v(\d+)", rf"v[\1+{shift}]", old)
        new = [constant] * 5 + [rng.choice(SCALARS), "vcc_lo", moved, moved, half, wrapped, wrapped, bracketed]
        operands = with_operand(operands, at, rng.choice(new))
    return operands


def instruction(rng: random.Random, name: str, found: dict[str, list[str]]) -> str:
    operands = found[name]
    if name.startswith("v_dual_"):
        second = rng.choice([other for other in found if other.startswith("::")])
        shift = rng.choice([1, 1, 2, 3]) * (2 if "f64" in second else 1)
        second_operands = varied(rng, [shifted(operand, shift) for operand in found[second]])
        first_operands = [*varied(rng, operands), *rng.choice([[], ["vcc_lo"], ["s4"]]) * ("cndmask" in name)]
        modifier = rng.choice(["", " bitop3:0x54"]) * ("bitop" in second)
        return f"{name} {', '.join(first_operands)} {second} {', '.join(second_operands)}{modifier}"
    if name.startswith("v_"):
        mask = rng.choice(["s", "vcc_lo", "vcc_lo", "vcc", ""])
        operands = [mask if mask != "s" and re.fullmatch(r"s\d+", operand) else operand for operand in operands]
        operands = [operand for operand in operands if operand]
        if rng.random() < 0.3:
            operands = [re.sub(r"^(v\d+)$", r"\1.l", operand) for operand in operands]
        name += rng.choice(["", "", "", "", "_e32", "_e64", "_dpp", "_e64_dpp"])
    modifier = rng.choice(MODIFIERS) if "dpp" in name or rng.random() < 0.2 else ""
    text = f"{line(name, varied(rng, operands))} {modifier}"
    return text.replace(", v", " v") if rng.random() < 0.05 else text


def our_sizes(amdhsa: str, processor: str, lines: list[str]) -> list[int | None]:
    """Each instruction becomes a kernel, whose code size `inspect` shows."""
    block = ".amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n"
    block += ".amdhsa_accum_offset 4\n" * (processor in PROCESSORS["cdna"])
    source = "".join(f"k{index}: {text}\n" for index, text in enumerate(lines)) + AFTER + ".rodata\n"
    source += "".join(f".amdhsa_kernel k{index}\n{block}.end_amdhsa_kernel\n" for index in range(len(lines)))
    with tempfile.NamedTemporaryFile("w", suffix=".s") as file:
        file.write(BEFORE + source)
        file.flush()
        command = [amdhsa, "inspect", "--format=json", f"--mcpu={processor}", "--allow=all", file.name]
        run = subprocess.run(command, stdout=subprocess.PIPE, check=True)
    return [kernel.get("code_size") for kernel in json.loads(run.stdout)[0]["kernels"]]


def compare(amdhsa: str, assembler: Assembler, starts: tuple[str, ...], rng: random.Random, variants: int) -> bool:
    found = templates.find(assembler, starts)
    # Odd operands on barriers crash LLVM 24, and finding each crash takes long.
    names = [name for name in found if not name.startswith("::") and "_barrier" not in name]
    names += [name for name in names if name.startswith("v_dual_")] * 10
    lines = [instruction(rng, name, found) for name in names for _ in range(variants)]
    results = assembler.sizes(lines + OTHERS * ("v_" in starts), BEFORE, AFTER)
    expected = {text: size for text, size in results.items() if isinstance(size, int)}
    ours = dict(zip(expected, our_sizes(amdhsa, assembler.processor, list(expected)), strict=True))
    wrong = [text for text, size in ours.items() if size not in (None, expected[text])]
    unknown = [text for text, size in ours.items() if size is None]
    print(f"{assembler}: {len(expected)} instructions, {len(wrong)} wrong, {len(unknown)} unknown", flush=True)
    for text in wrong + unknown[:3]:
        print(f"  {text}: {ours[text] or 'unknown'}, not {expected[text]}")
    # The constants are chosen to be hard, so some are unknown. Many would mean that a rule is lost.
    return not wrong and len(unknown) < len(expected) / 10


def main(amdhsa: str, seed: str = "0", variants: str = "10", *processors: str) -> int:
    passed = True
    for instruction_set in PROCESSORS:
        starts = prefixes(instruction_set) + MEMORY * (instruction_set != "cdna")
        for assembler in assemblers(instruction_set):
            if not processors or assembler.processor in processors:
                rng = random.Random(f"{seed} {assembler}")
                features = rng.choice(["", "+wavefrontsize64", "+real-true16", "-real-true16"])
                if instruction_set == "12.5":
                    features = features.replace("+wavefrontsize64", "")
                varied_assembler = Assembler(assembler.version, assembler.processor, features)
                passed &= compare(amdhsa, varied_assembler, starts, rng, int(variants))
    return int(not passed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
