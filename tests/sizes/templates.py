"""Finds the mnemonics that an assembler knows, and operands that it takes for each."""

import re
from functools import cache
from pathlib import Path

import llvm24_mc
from assembler import Assembler

LLVM22_LIBRARY = Path("/usr/lib/llvm-22/lib/libLLVM.so")
TOO_FEW = "too few operands for instruction"
MOST_OPERANDS = 6
MOST_ROUNDS = 40
# The other half of a dual instruction. Its registers clash with none of `choices`.
PARTNER = "v_dual_mov_b32 v101, v102"
DUAL_OPERANDS = [
    "v0, v32",
    "v0, v32, v64",
    "v0, v32, v64, v96",
    "v0, v32, v64, 1",
    "v0, v32, 1, v96",
    "v[0:1], v[32:33], v[64:65]",
    "v[0:1], v[32:33], v[64:65], v[96:97]",
]
# These operands must agree in ways that the search does not see.
HINTS = {
    "v_wmma_scale_f32_16x16x128_f8f6f4": "v[0:7], v[32:47], v[64:79], v[96:103], v8, v9",
    "v_wmma_scale16_f32_16x16x128_f8f6f4": "v[0:7], v[32:47], v[64:79], v[96:103], v[8:9], v[10:11]",
}


@cache
def candidates() -> list[str]:
    """Every word in either library that might be a mnemonic."""
    text = LLVM22_LIBRARY.read_bytes() + llvm24_mc.library_path().read_bytes()
    words = {word.decode() for word in re.findall(rb"[\x00-\x2f]([a-z]+_[a-z0-9_]+)", text)}
    names = {re.sub("(_e32|_e64|_dpp|_sdwa)+$", "", word) for word in words}
    return sorted(name for name in names if not re.search("_(t16|fake16)$", name))


def choices(position: int) -> list[str]:
    """Operands to try, likeliest first. Registers at different positions do not overlap."""
    first, scalar = 32 * (position % 4), 8 * position
    vectors = [f"v[{first}:{first + width - 1}]" for width in (2, 3, 4, 6, 8, 9, 12, 16, 18, 32)]
    scalars = [f"s[{scalar * 2}:{scalar * 2 + width - 1}]" for width in (2, 3, 4, 8, 16)]
    return [f"v{first}", f"v{first}.l", *vectors, f"s{scalar}", *scalars, "1", "vcc_lo", "m0", "null", "off"]


def line(mnemonic: str, operands: list[str]) -> str:
    """A whole instruction. A mnemonic that starts with `::` is the second half of a dual one."""
    text = f"{mnemonic} {', '.join(operands)}"
    if mnemonic.startswith("::"):
        return f"{PARTNER} {text}"
    return f"{text} :: {PARTNER}" if mnemonic.startswith("v_dual_") else text


def find_duals(assembler: Assembler) -> dict[str, list[str]]:
    names = [half + name for name in candidates() if name.startswith("v_dual_") for half in ("", "::")]
    tries = [(name, operands.split(", ")) for name in names for operands in reversed(DUAL_OPERANDS)]
    results = assembler.sizes(line(*attempt) for attempt in tries)
    return {name: operands for name, operands in tries if isinstance(results[line(name, operands)], int)}


def find(assembler: Assembler, prefixes: tuple[str, ...]) -> dict[str, list[str]]:
    """Valid operands for each mnemonic, of its `_e64` form if it has one."""
    names = [name for name in candidates() if name.startswith(prefixes) and not name.startswith("v_dual_")]
    bare = assembler.sizes(names)
    names = [name for name in names if bare[name] == TOO_FEW or isinstance(bare[name], int)]
    long = assembler.sizes(f"{name}_e64" for name in names if name.startswith("v_"))
    found: dict[str, list[str]] = {name: [] for name in names if isinstance(bare[name], int)}
    found |= {name: operands.split(", ") for name, operands in HINTS.items() if name in names}
    spelt = {name: f"{name}_e64" if long.get(f"{name}_e64") == TOO_FEW else name for name in names}

    # A depth-first search for each mnemonic, all in step so that one run of the assembler serves them all.
    stacks: dict[str, list[list[str]]] = {name: [[]] for name in names if name not in found}
    for _ in range(MOST_ROUNDS):
        starts = {name: stack.pop() for name, stack in stacks.items() if stack and name not in found}
        tries = {name: [[*start, choice] for choice in choices(len(start))] for name, start in starts.items()}
        results = assembler.sizes(line(spelt[name], operands) for name in tries for operands in tries[name])
        for name, attempts in tries.items():
            for operands in reversed(attempts):
                result = results[line(spelt[name], operands)]
                if isinstance(result, int):
                    found[name] = operands
                elif result == TOO_FEW and len(operands) < MOST_OPERANDS:
                    stacks[name].append(operands)
    if missing := [name for name in names if name not in found and name.startswith(("s_", "v_"))]:
        raise LookupError(f"{assembler} takes no operands that were tried for {missing}")
    return found | (find_duals(assembler) if "v_" in prefixes else {})
