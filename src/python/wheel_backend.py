"""The build backend: maturin's, but a wheel gets both the module and the command.

maturin builds one or the other, and an entry point would start Python. So it runs twice, and the wheels are joined.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import maturin

Settings = Mapping[str, Any] | None
BuildHook = Callable[[str, Settings, str | None], str]

FOR_COMMAND = ["--bindings", "bin", "--features", "cli"]

os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"


def with_command(build_module: BuildHook) -> BuildHook:
    def build(wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None) -> str:
        for_command = {"maturin.build-args": [*maturin.get_maturin_pep517_args(config_settings), *FOR_COMMAND]}
        with TemporaryDirectory() as work:
            module = unpack(Path(work, build_module(work, config_settings, metadata_directory)))
            command = unpack(Path(work, maturin.build_wheel(work, for_command)))
            [scripts] = command.glob("*.data")
            shutil.move(scripts, module)
            wheel("pack", module, "--dest-dir", work)
            [joined] = Path(work).glob("*.whl")
            shutil.copy(joined, wheel_directory)
        return joined.name

    return build


def unpack(path: Path) -> Path:
    """Replaces a wheel by its content, and returns the root of that."""
    directory = path.with_suffix("")
    wheel("unpack", path, "--dest", directory)
    path.unlink()
    [root] = directory.iterdir()
    return root


def wheel(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "wheel", *arguments], check=True)


build_wheel = with_command(maturin.build_wheel)
build_editable = with_command(maturin.build_editable)
build_sdist = maturin.build_sdist
get_requires_for_build_wheel = maturin.get_requires_for_build_wheel
get_requires_for_build_editable = maturin.get_requires_for_build_editable
get_requires_for_build_sdist = maturin.get_requires_for_build_sdist
prepare_metadata_for_build_wheel = maturin.prepare_metadata_for_build_wheel
prepare_metadata_for_build_editable = maturin.prepare_metadata_for_build_editable
