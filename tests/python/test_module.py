import inspect
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import amdhsa
import pytest


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", ["python.md", "sweep.md"])
def test_the_pages_run_and_have_the_right_types(root, page):
    Path("page.py").write_text("".join(blocks(root / "docs" / page, "python")))
    printed = subprocess.run([sys.executable, "page.py"], stdout=subprocess.PIPE, text=True, check=True).stdout
    assert printed == "".join(shown.split("\n", 1)[1] for shown in blocks(root / "docs" / page, "console"))
    subprocess.run([sys.executable, "-m", "mypy", "--strict", "page.py"], check=True)


def test_everything_public_has_a_docstring():
    public = [getattr(amdhsa, name) for name in amdhsa.__all__ if not name.startswith("_")]
    members = [vars(it)[name] for it in public if inspect.isclass(it) for name in vars(it) if not name.startswith("_")]
    assert len(members) > 30
    assert [it for it in public + members if not it.__doc__] == []


def test_a_panic_is_an_ordinary_exception():
    with pytest.raises(amdhsa.InternalError, match="it was asked to panic"):
        amdhsa._native._panic()
    assert amdhsa.encode("s_endpgm", "gfx900") == bytes.fromhex("000081bf")


def test_another_thread_runs_during_work():
    """The source includes a pipe, which only Python code can fill. With the lock held, the child would never end."""
    script = """
import os, pathlib, threading, amdhsa
os.mkfifo("pipe")
worker = threading.Thread(target=lambda: print(amdhsa.assemble('.include "pipe"', "gfx900").printed))
worker.start()
pathlib.Path("pipe").write_text('.print "filled"')
worker.join()
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60).stdout == b"['filled']\n"


def test_threads_share_a_result(saxpy):
    built, barrier = amdhsa.assemble(saxpy, link=False), threading.Barrier(4)

    def use(_):
        barrier.wait()
        return built.hsaco, built.kernels[0], amdhsa.assemble(saxpy).hsaco

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(use, range(4)))) == 1


def test_the_deepest_nesting_fits_a_threads_stack():
    with ThreadPoolExecutor(1) as pool:
        [finding] = pool.submit(amdhsa.check, ".macro m\nm\n.endm\nm", "gfx900", max_nesting=1024).result()
    assert finding.rule == "limit"
