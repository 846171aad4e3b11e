"""What the families on 32-bit words share: fixed modes, and back ends on `src/common/`."""

import struct
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from codegen.backends import REF_AEAD, RV32_AEAD, RV32_BASICS, RV32_IN_REGISTERS, Backend, Layout
from codegen.modes import Defines, Permutation

WORD_MASK = 0xFFFFFFFF

# The files of src/common/ for a mode in C that keeps its own state, and for a core in assembly.
C_BASICS = ("common/secrets.h", "common/word_io.h", "common/linkage.h")
C_AEAD = (*REF_AEAD, "common/tag_state.h")
RV32_CORE = (*RV32_BASICS, "common/rv32/frame.inc")

# The name of each RV32 back end, with its extensions.
RV32_VARIANTS = {"rv32imac_asm": (), "rv32_zbb_asm": ("zbb",), "rv32_zbkb_asm": ("zbb", "zbkb")}
WITH_AND_WITHOUT_ZBB = ("rv32imac_asm", "rv32_zbb_asm")


@dataclass(frozen=True, kw_only=True)
class FixedMode:
    """A mode whose source holds its parameters."""

    extra_entry_points: ClassVar[tuple[str, ...]] = ()
    rounds_per_conversion: ClassVar[float] = 0

    operation: str
    source: str
    constants: Defines
    permutations: tuple[Permutation, ...]

    def api(self) -> Defines:
        return self.constants

    def params(self) -> Defines:
        return {}


def rotate_right(word: int, amount: int) -> int:
    return (word >> amount % 32 | word << -amount % 32) & WORD_MASK


def describe(
    name: str,
    permute: Callable[[list[int], int], list[int]],
    rounds: int,
    rate: int,
    words: int = 12,
) -> Permutation:
    """A permutation of little-endian words."""
    state = struct.Struct(f"<{words}I")

    def permute_bytes(data: bytes, rounds: int) -> bytes:
        return state.pack(*permute(list(state.unpack(data)), rounds))

    return describe_bytes(name, permute_bytes, rounds, rate, state.size)


def describe_bytes(
    name: str, permute: Callable[[bytes, int], bytes], rounds: int, rate: int, state_bytes: int
) -> Permutation:
    """A permutation of bytes. The state of a block cipher is its block, and then its key."""
    answer = permute(permute(bytes(range(state_bytes)), rounds), rounds)[:16].hex()
    return Permutation(name=name, rounds=rounds, rate=rate, state_bytes=state_bytes, answer=answer)


@dataclass(frozen=True)
class Files:
    """The sources of a back end, by their paths from `src/`."""

    mode_file: str  # `{mode}` stands for the mode's stem
    files: tuple[str, ...] = ()
    mode_extras: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by the mode's stem


def portable(family: str, sources: Files) -> Backend:
    """A constant-time `ref` of just these files."""
    return Backend(name="ref", family=family, headline=False, constant_time=True, **vars(sources))


def on_rv32(
    family: str,
    sources: Files,
    names: tuple[str, ...] = WITH_AND_WITHOUT_ZBB,
    *,
    requires: tuple[str, ...] = (),
    constant_time: bool = True,
) -> tuple[Backend, ...]:
    """Back ends of assembly, or of C and assembly. They differ in `word_rotate.inc`."""
    return tuple(
        Backend(
            name=name,
            family=family,
            constant_time=constant_time,
            layouts=(Layout(files={"word_rotate.inc": _rotation(RV32_VARIANTS[name])}),),
            requires=("rv32i", *requires, *RV32_VARIANTS[name]),
            architectures=("riscv32",),
            **vars(sources),
        )
        for name in names
    )


def _rotation(extensions: tuple[str, ...]) -> str:
    return f"common/rv32/rotate/{'zbb' if 'zbb' in extensions else 'shifts'}.inc"


def reference(
    family: str, cipher: str, files: tuple[str, ...] = (), *, constant_time: bool
) -> Backend:
    """C on a state of any size. `cipher` is the stem of the AEAD's source."""
    shared = ("secrets.h", "byte_state.h", "byte_state_permute.h")
    return Backend(
        name="ref",
        family=family,
        headline=False,
        constant_time=constant_time,
        mode_file=f"{family}/ref/{{mode}}.c",
        files=(f"{family}/ref/permutation.h", *files, *(f"common/{name}" for name in shared)),
        mode_extras={cipher: REF_AEAD},
    )


def in_registers(
    family: str,
    cipher: str,
    files: tuple[str, ...] = (),
    *,
    constant_time: bool,
    names: tuple[str, ...] = WITH_AND_WITHOUT_ZBB,
) -> tuple[Backend, ...]:
    """RV32 assembly on a state that fits in s0-s11."""
    shared = ("kernel.inc", "blocks.inc", "bare_permutation.inc")
    sources = Files(
        f"{family}/rv32/{{mode}}.S",
        (
            f"{family}/rv32/permutation.inc",
            *files,
            *RV32_IN_REGISTERS,
            *(f"common/rv32/wide/{name}" for name in shared),
        ),
        {cipher: RV32_AEAD},
    )
    return on_rv32(family, sources, names, constant_time=constant_time)


def backends(
    family: str,
    cipher: str,
    c_files: tuple[str, ...] = (),
    rv32_files: tuple[str, ...] = (),
    *,
    constant_time: bool = False,
) -> tuple[Backend, ...]:
    """All three, for a family that has them."""
    return (
        reference(family, cipher, c_files, constant_time=constant_time),
        *in_registers(family, cipher, rv32_files, constant_time=constant_time),
    )
