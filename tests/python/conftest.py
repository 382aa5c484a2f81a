"""The tests take the module from the environment, and the command that it is compared with from PATH."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def testdata():
    return ROOT / "testdata"


@pytest.fixture
def saxpy(testdata):
    return testdata / "examples/saxpy.s"


@pytest.fixture
def pair(testdata):
    """Two kernels for gfx906, as llvm-mc and ld.lld built them."""
    return testdata / "objects/built/pair.hsaco"


@pytest.fixture
def command():
    return lambda *arguments: subprocess.run(["amdhsa", *map(str, arguments)], capture_output=True)


@pytest.fixture(autouse=True)
def empty_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
