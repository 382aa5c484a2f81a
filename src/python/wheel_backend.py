"""The build backend: maturin's, but a wheel gets both the module and the command.

maturin builds one or the other, and its `scripts` would start Python. So it runs twice, and the wheels are joined.
"""

import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import maturin
from maturin import build_sdist, get_requires_for_build_sdist, get_requires_for_build_wheel

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
]

Settings = Mapping[str, Any] | None
COMMAND = ["--bindings", "bin", "--features", "cli"]

get_requires_for_build_editable = get_requires_for_build_wheel


def build_wheel(wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None) -> str:
    return with_command(maturin.build_wheel, wheel_directory, config_settings)


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    return with_command(maturin.build_editable, wheel_directory, config_settings)


def with_command(build_module: Callable[[str, Settings], str], destination: str, settings: Settings) -> str:
    """Writes the joined wheel, and returns its name."""
    for_command = {"maturin.build-args": [*maturin.get_maturin_pep517_args(settings), *COMMAND]}
    with TemporaryDirectory() as work:
        module = unpack(Path(work, build_module(work, settings)))
        command = unpack(Path(work, maturin.build_wheel(work, for_command)))
        [scripts] = command.glob("*.data")
        shutil.move(scripts, module)
        wheel("pack", module, "--dest-dir", work)
        [packed] = Path(work).glob("*.whl")
        shutil.copy(packed, destination)
    return packed.name


def unpack(path: Path) -> Path:
    """Replaces a wheel by its content, and returns the root of that."""
    directory = path.with_suffix("")
    wheel("unpack", path, "--dest", directory)
    path.unlink()
    [root] = directory.iterdir()
    return root


def wheel(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "wheel", *arguments], check=True)
