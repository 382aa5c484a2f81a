"""Assembles, checks and inspects AMDGPU kernels in process, without LLVM.

`assemble` and `Builder` make code objects. `read`, `patch` and `disassemble` take them. `check` and `fix` find and mend
mistakes, and `encode` and `decode` take one instruction. Each releases the interpreter's lock while it works.
"""

from ._native import (
    Argument,
    Assembly,
    Builder,
    Built,
    CodeObject,
    Kernel,
    __version__,
    assemble,
    check,
    decode,
    disassemble,
    encode,
    fix,
    patch,
    read,
)
from ._records import Edit, Error, Finding, Fix, Fixed, Instruction, InternalError, Occupancy, Related

__all__ = [
    "Argument",
    "Assembly",
    "Builder",
    "Built",
    "CodeObject",
    "Edit",
    "Error",
    "Finding",
    "Fix",
    "Fixed",
    "Instruction",
    "InternalError",
    "Kernel",
    "Occupancy",
    "Related",
    "__version__",
    "assemble",
    "check",
    "decode",
    "disassemble",
    "encode",
    "fix",
    "patch",
    "read",
]
