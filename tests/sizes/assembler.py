"""Asks a real assembler for the size of each of many instructions."""

import re
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass

import llvm24_mc

MARK = b"sizes follow:"
ERROR = re.compile(r"^[^:\n]*:(\d+):\d+: error: (.*)", re.MULTILINE)


@dataclass(frozen=True)
class Assembler:
    version: int
    processor: str
    features: str = ""

    def run(self, source: str) -> subprocess.CompletedProcess[bytes]:
        command = [sys.executable, llvm24_mc.__file__, self.processor, self.features]
        if self.version != 24:
            command = [f"llvm-mc-{self.version}", "-triple=amdgcn-amd-amdhsa", "-filetype=obj"]
            command += [f"-mcpu={self.processor}", f"-mattr={self.features}"]
        return subprocess.run(command, input=source.encode(), capture_output=True, check=False)

    def sizes(self, instructions: Iterable[str], before: str = "", after: str = "") -> dict[str, int | str]:
        """Each instruction's size in bytes, or why it is refused. Whole lines may stand before and after them."""
        lines = list(dict.fromkeys(instructions))
        results: dict[str, int | str] = {}
        first_line = before.count("\n") + 1
        while lines:
            # The line after a refused one can be swallowed with it, so each has a spare.
            source = before + "".join(f".L{index}: {line}\n\n" for index, line in enumerate(lines))
            source += f'.L{len(lines)}:\n{after}.data\n.ascii "{MARK.decode()}"\n'
            source += "".join(f".byte .L{index + 1}-.L{index}\n" for index in range(len(lines)))
            run = self.run(source)
            if run.returncode == 0:
                return results | dict(zip(lines, run.stdout.partition(MARK)[2], strict=False))
            errors = [((int(number) - first_line) // 2, why) for number, why in ERROR.findall(run.stderr.decode())]
            refused = {lines[index]: why for index, why in reversed(errors) if 0 <= index < len(lines)}
            if not refused:
                return results | self.around_crash(lines, before, after)
            results |= refused
            lines = [line for line in lines if line not in refused]
        return results

    def around_crash(self, lines: list[str], before: str, after: str) -> dict[str, int | str]:
        if len(lines) == 1:
            return {lines[0]: "the assembler crashes"}
        half = len(lines) // 2
        return self.sizes(lines[:half], before, after) | self.sizes(lines[half:], before, after)
