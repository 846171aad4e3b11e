"""What a module of this package says of its operation."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import NamedTuple


class CType(Enum):
    POINTER = "void*"
    LENGTH = "unsigned long long"
    COUNT = "unsigned"


@dataclass(frozen=True, eq=False)
class Function:
    """A C function that the firmware can call."""

    name: str
    """Also the metric of its timings."""
    action: str
    number: int
    """Within its operation, as firmware/ knows it."""
    symbol: str
    signature: str
    """The parameters, as fields of a Call. `reported` points to the length of what it wrote."""
    checks: "Function | None" = field(default=None, kw_only=True)
    """If it is a verifier, the function whose output it takes."""
    ad_name: str = field(default="associated data", kw_only=True)
    longest_ad: int = field(default=sys.maxsize, kw_only=True)

    @cached_property
    def parameters(self) -> Mapping[str, CType]:
        return {name: _c_type(name) for name in self.signature.split()}

    def takes(self, parameter: str) -> bool:
        return parameter in self.parameters

    def output_bytes(self, message: int, tag: int, asked: int = 0) -> int:
        """The most that it writes. A tag stands for a digest too."""
        if self.takes("out_length"):
            return asked
        if self.takes("tag"):
            return 0
        if self.takes("reported"):
            return message if self.checks else message + tag
        return message if self is PERMUTE else tag

    def __str__(self) -> str:
        return self.name


def _c_type(parameter: str) -> CType:
    if parameter in ("rounds", "times"):
        return CType.COUNT
    return CType.LENGTH if parameter.endswith("_length") else CType.POINTER


# A directory of any operation may have this. Its state counts as the message.
PERMUTE = Function("permute", "permutation", 2, "crypto_permute", "out rounds times")


class Shape(NamedTuple):
    """Which inputs grow with the length, and how eBACS writes that."""

    pattern: str
    message: bool
    ad: bool

    def label(self, length: int | str) -> str:
        return self.pattern.format(n=length)

    def lengths(self, length: int) -> tuple[int, int]:
        return length * self.message, length * self.ad


MESSAGE_ALONE = (Shape("{n}", message=True, ad=False),)


class KatFormat(NamedTuple):
    kinds: tuple[str, ...]
    """What follows LWC_ in the name of a file."""
    inputs: Mapping[str, str]
    """The fields between Count and the answer, each with its parameter."""
    answer: str
    longest: Mapping[str, int]
    """The inputs that take every length up to these, the outer loop first."""

    @property
    def fields(self) -> tuple[str, ...]:
        return (*self.inputs, self.answer)


@dataclass(frozen=True, kw_only=True)
class Description:
    """What makes an operation has no default, so a new operation cannot pass for an old one."""

    producer: Function
    """Gives the output that known answers hold."""
    verifier: Function | None
    """Takes that output back, and must refuse a forgery."""
    extendable: Function | None
    """Gives output of any length, in a directory that has it."""
    task: str
    """Only operations of one task share a plot."""
    shapes: tuple[Shape, ...]
    """The first is a message alone."""
    kat: KatFormat
    nist_stem: str
    """What NIST's packages call the main source file."""
    in_supercop: bool
    supercop_rounds_each: int = 1
    """SUPERCOP's rounds for each of the self-test's, which are then only the first of them."""

    def __post_init__(self) -> None:
        if self.producer.takes("key") and not self.verifier:
            raise ValueError(f"{self.producer.symbol} takes a key, so it needs a verifier")

    @property
    def self_test_stem(self) -> str:
        """How the names of the files with the self-test's checksums start."""
        return "checksum" if self.supercop_rounds_each == 1 else "selftest"

    @property
    def metric(self) -> str:
        return self.producer.name

    @property
    def functions(self) -> tuple[Function, ...]:
        """Those that every directory has."""
        return (self.producer, self.verifier) if self.verifier else (self.producer,)

    @property
    def times_ad(self) -> bool:
        return any(shape.ad for shape in self.shapes)
