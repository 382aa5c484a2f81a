from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, SupportsIndex, TypeAlias, TypedDict, final, overload, type_check_only

from typing_extensions import Buffer, Self, Unpack, disjoint_base

from ._records import Finding, Fixed, Instruction, Occupancy

__all__ = [
    "Argument",
    "Assembly",
    "Builder",
    "Built",
    "CodeObject",
    "Kernel",
    "__version__",
    "_panic",
    "assemble",
    "check",
    "decode",
    "disassemble",
    "encode",
    "fix",
    "patch",
    "read",
]
__version__: str

_Path: TypeAlias = str | PathLike[str]
_Source: TypeAlias = str | Buffer | PathLike[str]
_Binary: TypeAlias = Buffer | _Path | Assembly | Built
_Names: TypeAlias = str | Iterable[str]
_Keys: TypeAlias = Mapping[str, object]

@type_check_only
class _Levels(TypedDict, total=False):
    allow: _Names | None
    warn: _Names | None
    deny: _Names | None

@type_check_only
class _BuilderOptions(_Levels, total=False):
    features: _Names | None
    code_object_version: int | None

@type_check_only
class _BinaryOptions(TypedDict, total=False):
    max_expansion: int | None

@type_check_only
class _SourceOptions(_BuilderOptions, _BinaryOptions, total=False):
    defsym: Mapping[str, SupportsIndex] | None
    includes: Mapping[str, str | Buffer] | Mapping[PathLike[str], str | Buffer] | None
    include_dirs: _Path | Iterable[_Path] | None
    triple: str | None
    metadata: Literal["complete", "as-written"] | None
    pal_version: str | None
    max_nesting: int | None

def assemble(
    source: _Source,
    target: str | None = None,
    *,
    name: _Path | None = None,
    link: bool = True,
    **options: Unpack[_SourceOptions],
) -> Assembly: ...
def check(
    source: _Source | Assembly | Built,
    target: str | None = None,
    *,
    name: _Path | None = None,
    **options: Unpack[_SourceOptions],
) -> list[Finding]: ...
@overload
def fix(
    source: str,
    target: str | None = None,
    *,
    name: _Path | None = None,
    unsafe_fixes: bool = False,
    **options: Unpack[_SourceOptions],
) -> Fixed[str]: ...
@overload
def fix(
    source: Buffer | PathLike[str],
    target: str | None = None,
    *,
    name: _Path | None = None,
    unsafe_fixes: bool = False,
    **options: Unpack[_SourceOptions],
) -> Fixed[bytes]: ...
def read(binary: _Binary, target: str | None = None, **options: Unpack[_BinaryOptions]) -> list[CodeObject]: ...
def disassemble(binary: _Binary | CodeObject, target: str | None = None, **options: Unpack[_BinaryOptions]) -> str: ...
def patch(binary: _Binary, changes: _Keys, *, kernel: str | None = None, **options: Unpack[_Levels]) -> Built: ...
def encode(text: str, target: str, *, features: _Names | None = None) -> bytes: ...
def decode(code: Buffer, target: str, *, features: _Names | None = None) -> Instruction: ...
def _panic() -> None: ...

@disjoint_base
class CodeObject:
    @property
    def target(self) -> str: ...
    @property
    def processor(self) -> str: ...
    @property
    def code_object_version(self) -> int: ...
    @property
    def kernels(self) -> list[Kernel]: ...
    def kernel(self, name: str) -> Kernel: ...
    @property
    def metadata(self) -> dict[str, Any]: ...
    @property
    def note(self) -> bytes: ...

@final
class Assembly(CodeObject):
    @property
    def hsaco(self) -> bytes: ...
    @property
    def object(self) -> bytes: ...
    @property
    def findings(self) -> list[Finding]: ...
    @property
    def printed(self) -> list[str]: ...

@final
class Built(CodeObject):
    @property
    def hsaco(self) -> bytes: ...
    @property
    def findings(self) -> list[Finding]: ...

@final
class Kernel:
    @property
    def name(self) -> str: ...
    @property
    def descriptor(self) -> bytes: ...
    @property
    def directives(self) -> dict[str, int]: ...
    @property
    def metadata(self) -> dict[str, Any]: ...
    @property
    def arguments(self) -> list[Argument]: ...
    @property
    def code(self) -> bytes | None: ...
    @property
    def vgprs(self) -> int: ...
    @property
    def agprs(self) -> int | None: ...
    @property
    def sgprs(self) -> int: ...
    @property
    def lds_size(self) -> int: ...
    @property
    def scratch_size(self) -> int: ...
    @property
    def kernarg_size(self) -> int: ...
    @property
    def vgpr_spills(self) -> int | None: ...
    @property
    def sgpr_spills(self) -> int | None: ...
    @property
    def wave_size(self) -> int: ...
    @property
    def workgroup_size(self) -> tuple[int, int, int] | None: ...
    @property
    def max_workgroup_size(self) -> int: ...
    def occupancy(self, workgroup_size: int | Sequence[int] | None = None, dynamic_lds: int = 0) -> Occupancy: ...

@final
class Argument:
    @staticmethod
    def pointer(
        name: str, *, type_name: str | None = None, offset: int | None = None, metadata: _Keys | None = None
    ) -> Argument: ...
    @staticmethod
    def value(
        name: str, size: int, *, type_name: str | None = None, offset: int | None = None, metadata: _Keys | None = None
    ) -> Argument: ...
    @staticmethod
    def of_kind(kind: str, *, offset: int | None = None, metadata: _Keys | None = None) -> Argument: ...
    @property
    def name(self) -> str | None: ...
    @property
    def kind(self) -> str | None: ...
    @property
    def offset(self) -> int | None: ...
    @property
    def size(self) -> int | None: ...
    @property
    def type_name(self) -> str | None: ...
    @property
    def address_space(self) -> str | None: ...
    @property
    def is_hidden(self) -> bool: ...
    @property
    def metadata(self) -> dict[str, Any]: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Builder:
    def __new__(cls, target: str, *, metadata: _Keys | None = None, **options: Unpack[_BuilderOptions]) -> Self: ...
    def add_kernel(
        self,
        name: str,
        code: str | Buffer,
        directives: Mapping[str, SupportsIndex],
        *,
        arguments: Sequence[Argument] | None = None,
        workgroup_size: int | Sequence[int] | None = None,
        max_workgroup_size: int | None = None,
        metadata: _Keys | None = None,
    ) -> Self: ...
    def add_data(self, name: str, data: Buffer, *, writable: bool = False) -> Self: ...
    def build(self) -> Built: ...
