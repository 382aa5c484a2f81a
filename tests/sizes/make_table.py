#!/usr/bin/env python3
"""Prints src/spec/mnemonics.txt, from what llvm-mc 22 and LLVM 24 make of trial instructions."""

import re
import textwrap
from collections import defaultdict
from dataclasses import dataclass, replace

import templates
from assembler import Assembler
from templates import line

HEADER = """\
# How scalar and vector instructions are sized. tests/sizes/make_table.py prints this file, and encoding.rs reads it.
# A row has the instruction sets that it holds for, the bytes of the short and the long form, and the operands.
# The mnemonics follow it. `*` in one stands for a comparison, and `::` marks the second half of a dual instruction.
"""

# The processors that, between them, have every instruction of a set.
PROCESSORS = {
    "cdna": ["gfx90a", "gfx942", "gfx950"],
    "11": ["gfx1100", "gfx1150"],
    "11.7": ["gfx1170", "gfx1171", "gfx1172"],
    "12": ["gfx1201"],
    "12.5": ["gfx1250", "gfx1251", "gfx1250-strict"],
    "13": ["gfx1310"],
}
ONLY_IN_24 = {"gfx1170", "gfx1171", "gfx1172", "gfx1250-strict", "gfx1310"}

# Each kind of operand takes another selection of these without a literal.
CONSTANTS = ["0x1234", "0xffff", "0x3c00", "0x3f80", "0x3f800000", "0xffffffff", "1.0", "1.5", "0x3c003c00"]
KINDS = {
    "LiiL..iL.": "f16",
    "LiiLiiiLi": "f16",
    "LiLi..iL.": "bf16",
    "LLLL..iL.": "i16",
    "LLiLLiiLL": "2xf16",
    "LLLiLiiLL": "2xbf16",
    "LLLLLiLLi": "splat",
    "LLLLiiiLL": "b32",
    "LLLLLLi.L": "i64",
    "LLLLLLiLL": "f64",
}
COMPARISON = re.compile(r"^(v_cmpx?_)(?!class)[a-z]+(_[a-z]\d+)$")


@dataclass(frozen=True, order=True)
class Row:
    short: int
    long: int
    operands: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join([str(self.short or "-"), str(self.long or "-"), *self.operands])

    def merged(self, other: "Row") -> "Row":
        """What holds for both. Where their forms differ, the row has none."""
        if (self.short, self.long, len(self.operands)) != (other.short, other.long, len(other.operands)):
            return Row(0, 0, ())
        return replace(self, operands=tuple(map(merged_operand, self.operands, other.operands)))


def merged_operand(one: str, other: str) -> str:
    (kind, *limits), (other_kind, *other_limits) = one.split("/"), other.split("/")
    if ("low" in limits) != ("low" in other_limits):
        raise ValueError(f"`{one}` contradicts `{other}`")
    return "/".join([kind if kind == other_kind else "?", *sorted({*limits, *other_limits})])


def assemblers(instruction_set: str) -> list[Assembler]:
    processors = PROCESSORS[instruction_set]
    return [
        Assembler(version, name)
        for name in processors
        for version in (22, 24)
        if version == 24 or name not in ONLY_IN_24
    ]


def prefixes(instruction_set: str) -> tuple[str, ...]:
    return ("s_",) if instruction_set == "cdna" else ("s_", "v_")


def with_operand(operands: list[str], position: int, operand: str) -> list[str]:
    return [*operands[:position], operand, *operands[position + 1 :]]


class Prober:
    """Describes mnemonics twice: once to collect the questions for one run of the assembler, and once with answers."""

    def __init__(self) -> None:
        self.answers: dict[str, int | str] = {}

    def size(self, instruction: str) -> int:
        answer = self.answers.setdefault(instruction, 0)
        return answer if isinstance(answer, int) else 0

    def row(self, name: str, operands: list[str]) -> Row:
        if "v_dual_" in name:
            # Two even destinations need the long form, which also names its lane mask.
            long = self.size(line(name, operands + ["s8"] * ("cndmask" in name)).replace("v101", "v100"))
        else:
            long = self.size(line(f"{name}_e64", operands)) if name.startswith("v_") else 0
        # The short form has VCC where the long one has any SGPR as a lane mask.
        masks = [is_mask(name, operand) for operand in operands]
        operands = ["vcc_lo" if mask else operand for mask, operand in zip(masks, operands, strict=True)]
        kinds = ["mask" if mask else self.kind(name, operands, at) for at, mask in enumerate(masks)]

        def size(at: int, register: str) -> int:
            return self.size(line(name, with_operand(operands, at, re.sub(r"^v\d+", register, operands[at]))))

        short = self.size(line(name, operands))
        for at in range(len(operands)):
            whole, high, half, high_half = (size(at, register) for register in ("v8", "v200", "v8.l", "v200.l"))
            kinds[at] += "/half" * (0 < half < whole) + "/low" * (0 < whole < high or 0 < half < high_half)
            short = half if 0 < half < whole else short
        is_fixed = name.startswith("s_") and set(kinds) <= {"-"}
        return Row(0 if short == long else short, long, () if is_fixed else tuple(kinds))

    def kind(self, name: str, operands: list[str], at: int) -> str:
        def size(operand: str) -> int:
            return self.size(line(name, with_operand(operands, at, operand)))

        by_register, inline, sizes = size(operands[at]), size("1"), [size(constant) for constant in CONSTANTS]
        if max(sizes) > inline > 0:
            return KINDS.get("".join("." if not size else "i" if size == inline else "L" for size in sizes), "?")
        return "literal" if inline > by_register and "v_dual_" not in name else "-"


def is_mask(name: str, operand: str) -> bool:
    has_mask = name.startswith("v_") and re.search("^v_cmp_|_co_|cndmask|^v_(addc|subb|subbrev)_", name) is not None
    return has_mask and operand.startswith("s")


def probe(assembler: Assembler, starts: tuple[str, ...]) -> dict[str, Row]:
    found, prober = templates.find(assembler, starts), Prober()
    for name, operands in found.items():
        prober.row(name, operands)
    prober.answers = assembler.sizes(prober.answers)
    return {name: prober.row(name, operands) for name, operands in found.items()}


def main() -> None:
    rows: dict[str, dict[str, Row]] = defaultdict(dict)
    for instruction_set in PROCESSORS:
        for assembler in assemblers(instruction_set):
            for name, row in probe(assembler, prefixes(instruction_set)).items():
                known = rows[COMPARISON.sub(r"\1*\2", name)]
                known[instruction_set] = known.get(instruction_set, row).merged(row)
    groups: dict[tuple[Row, str], list[str]] = defaultdict(list)
    for name, by_set in sorted(rows.items()):
        for row in set(by_set.values()):
            sets = [instruction_set for instruction_set in by_set if by_set[instruction_set] == row]
            groups[row, "all" if len(sets) == len(by_set) else ",".join(sets)].append(name)
    print(HEADER, end="")
    for (row, sets_text), names in sorted(groups.items()):
        print(sets_text, row)
        print(textwrap.fill(" ".join(names), 120, initial_indent="  ", subsequent_indent="  "))


if __name__ == "__main__":
    main()
