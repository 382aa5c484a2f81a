"""The results that are plain data, and the exceptions. All can be pickled, so they can leave a worker process."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

Text = TypeVar("Text", str, bytes)


@dataclass(frozen=True, kw_only=True)
class Place:
    """A range in a file. Lines and columns start at 1. In a binary they are all 1, and `offset` counts bytes."""

    file: str
    line: int
    column: int
    end_line: int = field(repr=False)
    end_column: int = field(repr=False)
    offset: int | None = field(repr=False)


@dataclass(frozen=True)
class Related(Place):
    """Another place that takes part in a finding."""

    message: str


@dataclass(frozen=True)
class Edit(Place):
    """New text for a place."""

    text: str


@dataclass(frozen=True)
class Fix:
    """Edits that mend a finding. A safe fix changes no output bytes."""

    title: str
    safe: bool
    edits: tuple[Edit, ...]


@dataclass(frozen=True, repr=False)
class Finding(Place):
    """A hard error or a lint. `str` gives it as the command prints it, with the lines that it concerns."""

    rule: str
    severity: Literal["error", "warning", "note"]
    message: str
    related: tuple[Related, ...]
    help: tuple[str, ...]
    fix: Fix | None
    rendered: str

    def __str__(self) -> str:
        return self.rendered

    def __repr__(self) -> str:
        place = f"{self.line}:{self.column}" if self.offset is None else hex(self.offset)
        return f"<Finding {self.severity}[{self.rule}] at {self.file}:{place}: {self.message!r}>"


@dataclass(frozen=True)
class Fixed(Generic[Text]):
    """A source after its fixes, each included file that changed, and what is still wrong."""

    text: Text = field(repr=False)
    includes: dict[str, Text] = field(repr=False)
    applied: int
    findings: list[Finding]


@dataclass(frozen=True)
class Occupancy:
    """How many waves of a kernel fit on a SIMD, and what leaves no room for one more."""

    waves_per_simd: int
    limited_by: Literal["hardware", "vgprs", "sgprs", "lds", "workgroup_size"]


@dataclass(frozen=True)
class Instruction:
    """A decoded instruction, with its size in bytes. `str` gives its text."""

    text: str
    mnemonic: str
    size: int

    def __str__(self) -> str:
        return self.text


class Error(ValueError):
    """The input or an option is wrong. It prints as the command's error does.

    `findings` has the errors and the warnings. It is empty if the fault has no place in the input.
    """

    __module__ = "amdhsa"

    def __init__(self, message: str, findings: Iterable[Finding] = ()) -> None:
        super().__init__(message)
        self.findings = list(findings)


class InternalError(RuntimeError):
    """A bug in amdhsa. The module can still be used."""

    __module__ = "amdhsa"
