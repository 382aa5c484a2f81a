"""Times a kernel of 50 instructions in process and by starting clang, as docs/performance.md describes."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import amdhsa

TARGET = "gfx942"
ROUNDS = 15
BUILDS = 1000

CODE = [
    "s_load_dwordx4 s[4:7], s[0:1], 0",
    "s_load_dword s8, s[0:1], 16",
    "v_lshl_add_u32 v0, s2, 8, v0",
    "s_waitcnt lgkmcnt(0)",
    "v_cmp_gt_u32 vcc, s8, v0",
    "s_and_saveexec_b64 s[0:1], vcc",
    "s_cbranch_execz .Ldone",
    "v_lshlrev_b32 v0, 5, v0",
    *(f"global_load_dword v{1 + index}, v0, s[4:5] offset:{4 * index}" for index in range(8)),
    *(
        line
        for index in range(8)
        for line in [
            "s_waitcnt vmcnt(7)",
            f"v_mul_f32 v{9 + index}, v{1 + index}, v{1 + index}",
            f"v_fma_f32 v{9 + index}, v{9 + index}, 0.5, v{1 + index}",
            f"global_store_dword v0, v{9 + index}, s[6:7] offset:{4 * index}",
        ]
    ),
    ".Ldone: s_mov_b64 exec, s[0:1]",
    "s_endpgm",
]
LINES = "\n".join(CODE)
TEXT = f"""
.globl k
.p2align 8
.type k,@function
k:
{LINES}
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 20
  .amdhsa_next_free_vgpr 20
  .amdhsa_next_free_sgpr 9
  .amdhsa_accum_offset 20
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .kernarg_segment_size: 20
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 15
    .vgpr_count: 20
    .max_flat_workgroup_size: 256
    .args:
      - {{.offset: 0, .size: 8, .value_kind: global_buffer}}
      - {{.offset: 8, .size: 8, .value_kind: global_buffer}}
      - {{.offset: 16, .size: 4, .value_kind: by_value}}
.end_amdgpu_metadata
"""


def in_process(count: int = BUILDS) -> None:
    for _ in range(count):
        _ = amdhsa.assemble(TEXT, TARGET).hsaco


def by_clang(clang: str, output: Path) -> bytes:
    command = [clang, "--target=amdgcn-amd-amdhsa", f"-mcpu={TARGET}", "-x", "assembler", "-", "-o", str(output)]
    subprocess.run(command, input=TEXT, text=True, check=True)
    return output.read_bytes()


def on_two(pool: Executor) -> None:
    list(pool.map(in_process, [BUILDS // 2] * 2))


def medians(*jobs: Callable[[], object]) -> list[float]:
    """The jobs take turns, so that a change in the machine's load reaches all of them."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(ROUNDS):
        for job, own in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            own.append(time.perf_counter() - start)
    return [statistics.median(own) for own in times]


def main(clang: str = "clang-22") -> None:
    with tempfile.TemporaryDirectory() as work, ProcessPoolExecutor(2) as processes, ThreadPoolExecutor(2) as threads:
        output = Path(work, "k.hsaco")
        ours, theirs = amdhsa.assemble(TEXT, TARGET, deny="warnings"), amdhsa.read(by_clang(clang, output))[0]
        assert len(CODE) == 50 and ours.kernels[0].code == theirs.kernels[0].code
        started, one, two_processes, two_threads = medians(
            lambda: by_clang(clang, output), in_process, lambda: on_two(processes), lambda: on_two(threads)
        )
    print(f"starting clang  {started * 1e6:8.0f} µs")
    print(f"in process      {one / BUILDS * 1e6:8.0f} µs, {started / one * BUILDS:.0f} times as fast")
    print(f"two threads     {one / two_threads:8.2f} times one")
    print(f"two processes   {one / two_processes:8.2f} times one, which is what this machine has to give")


if __name__ == "__main__":
    main(*sys.argv[1:])
