"""The SUPERCOP operations that the bench can drive, each described once.

An operation also has a firmware/<name>.c, and a header in firmware/include/.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import NamedTuple


class Function(Enum):
    """Each with what it does, and its number within its operation."""

    ENCRYPT = ("encryption", 0)
    DECRYPT = ("decryption", 1)
    HASH = ("hashing", 0)
    XOF = ("extendable hashing", 1)
    CXOF = ("customized hashing", 0)
    PERMUTE = ("permutation", 2)

    @property
    def symbol(self) -> str:
        return PROTOTYPES[self].symbol

    @property
    def parameters(self) -> Mapping[str, "CType"]:
        return PROTOTYPES[self].parameters

    def takes(self, parameter: str) -> bool:
        return parameter in self.parameters

    @property
    def checks(self) -> "Function | None":
        """If it is a verifier, the function whose output it takes."""
        return {each.verifier: each.producer for each in DESCRIPTIONS.values()}.get(self)


class CType(Enum):
    POINTER = "void*"
    LENGTH = "unsigned long long"
    COUNT = "unsigned"


class Prototype(NamedTuple):
    symbol: str
    parameters: Mapping[str, CType]
    """In the order of the C function. `reported` points to the length of what it wrote."""


def _prototype(symbol: str, parameters: str) -> Prototype:
    def c_type(name: str) -> CType:
        if name in ("rounds", "times"):
            return CType.COUNT
        return CType.LENGTH if name.endswith("_length") else CType.POINTER

    return Prototype(symbol, {name: c_type(name) for name in parameters.split()})


PROTOTYPES = {
    Function.ENCRYPT: _prototype(
        "crypto_aead_encrypt", "out reported input input_length ad ad_length nsec nonce key"
    ),
    Function.DECRYPT: _prototype(
        "crypto_aead_decrypt", "out reported nsec input input_length ad ad_length nonce key"
    ),
    Function.HASH: _prototype("crypto_hash", "out input input_length"),
    Function.XOF: _prototype("crypto_xof", "out out_length input input_length"),
    Function.CXOF: _prototype("crypto_cxof", "out out_length input input_length ad ad_length"),
    Function.PERMUTE: _prototype("crypto_permute", "out rounds times"),
}


class Shape(NamedTuple):
    """Which inputs grow with the length, and how eBACS writes that."""

    pattern: str
    message: bool
    ad: bool

    def label(self, length: int | str) -> str:
        return self.pattern.format(n=length)

    def lengths(self, length: int) -> tuple[int, int]:
        return length * self.message, length * self.ad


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
    """No field has a default, so a new operation cannot pass for an old one."""

    producer: Function
    """Gives the output that known answers hold."""
    verifier: Function | None
    """Takes that output back, and must refuse a forgery."""
    extendable: Function | None
    """Gives output of any length, in a directory that has it."""
    task: str
    """Only operations of one task share a plot."""
    metric: str
    """That of the producer's timings."""
    shapes: tuple[Shape, ...]
    """The first is a message alone."""
    kat: KatFormat
    nist_stem: str
    """What NIST's packages call the main source file."""
    in_supercop: bool

    def __post_init__(self) -> None:
        if self.producer.takes("key") and not self.verifier:
            raise ValueError(f"{self.producer.symbol} takes a key, so it needs a verifier")

    @property
    def functions(self) -> tuple[Function, ...]:
        """Those that every directory has."""
        return (self.producer, self.verifier) if self.verifier else (self.producer,)

    @property
    def times_ad(self) -> bool:
        return any(shape.ad for shape in self.shapes)


class Operation(StrEnum):
    AEAD = "crypto_aead"
    HASH = "crypto_hash"
    CXOF = "crypto_cxof"

    @property
    def facts(self) -> Description:
        return DESCRIPTIONS[self]

    @property
    def entry_points(self) -> tuple[str, ...]:
        return tuple(function.symbol for function in self.facts.functions)


MESSAGE_ALONE = (Shape("{n}", message=True, ad=False),)
DESCRIPTIONS = {
    Operation.AEAD: Description(
        producer=Function.ENCRYPT,
        verifier=Function.DECRYPT,
        extendable=None,
        task="Encryption",
        metric="encrypt",
        shapes=(
            Shape("{n}+0", message=True, ad=False),
            Shape("0+{n}", message=False, ad=True),
            Shape("{n}+{n}", message=True, ad=True),
        ),
        kat=KatFormat(
            ("AEAD",),
            {"Key": "key", "Nonce": "nonce", "PT": "input", "AD": "ad"},
            "CT",
            {"PT": 32, "AD": 32},
        ),
        nist_stem="encrypt",
        in_supercop=True,
    ),
    Operation.HASH: Description(
        producer=Function.HASH,
        verifier=None,
        extendable=Function.XOF,
        task="Hashing",
        metric="hash",
        shapes=MESSAGE_ALONE,
        kat=KatFormat(("HASH", "XOF"), {"Msg": "input"}, "MD", {"Msg": 1024}),
        nist_stem="hash",
        in_supercop=True,
    ),
    Operation.CXOF: Description(
        producer=Function.CXOF,
        verifier=None,
        extendable=Function.CXOF,
        task="Hashing",
        metric="hash",
        shapes=MESSAGE_ALONE,
        kat=KatFormat(("CXOF",), {"Msg": "input", "Z": "ad"}, "MD", {"Msg": 32, "Z": 32}),
        nist_stem="hash",
        in_supercop=False,
    ),
}
