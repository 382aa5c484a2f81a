#!/usr/bin/env python3
"""Assembles standard input to an object file on standard output, with the LLVM 24 in Triton's wheel.

Usage: mc.py PROCESSOR [FEATURES]. TRITON_DIR is where `pip install --target` put triton 3.9.0.
"""

import ctypes
import os
import sys
from pathlib import Path


def library_path() -> Path:
    return Path(os.environ["TRITON_DIR"]) / "triton/backends/amd/lib/libtriton_amd_codegen.so"


def main(processor: str, features: str = "") -> int:
    source = sys.stdin.buffer.read()
    output, size, error = ctypes.c_void_p(), ctypes.c_size_t(), ctypes.c_void_p()
    status = ctypes.CDLL(str(library_path())).triton_amdgpu_assemble(
        source,
        ctypes.c_size_t(len(source)),
        b"amdgcn-amd-amdhsa",
        processor.encode(),
        features.encode(),
        ctypes.byref(output),
        ctypes.byref(size),
        ctypes.byref(error),
    )
    if status == 0:
        sys.stdout.buffer.write(ctypes.string_at(output, size.value))
    return int(status != 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
