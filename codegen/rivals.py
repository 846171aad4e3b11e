"""What the families on 32-bit words share: fixed modes, and back ends on `src/common/`."""

import struct
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from codegen.backends import REF_AEAD, RV32_AEAD, RV32_IN_REGISTERS, Backend, Layout
from codegen.modes import Defines, Permutation

WORD_MASK = 0xFFFFFFFF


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
    state = struct.Struct(f"<{words}I")
    twice = permute(permute(list(state.unpack(bytes(range(state.size)))), rounds), rounds)
    answer = state.pack(*twice)[:16].hex()
    return Permutation(name=name, rounds=rounds, rate=rate, state_bytes=state.size, answer=answer)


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
    family: str, cipher: str, files: tuple[str, ...] = (), *, constant_time: bool
) -> tuple[Backend, ...]:
    """RV32 assembly, with and without Zbb, on a state that fits in s0-s11."""
    shared = ("kernel.inc", "blocks.inc", "bare_permutation.inc")
    return tuple(
        Backend(
            name=name,
            family=family,
            constant_time=constant_time,
            mode_file=f"{family}/rv32/{{mode}}.S",
            files=(
                f"{family}/rv32/permutation.inc",
                *files,
                *RV32_IN_REGISTERS,
                *(f"common/rv32/wide/{name}" for name in shared),
            ),
            mode_extras={cipher: RV32_AEAD},
            layouts=(Layout(files={"word_rotate.inc": f"common/rv32/rotate/{rotate}.inc"}),),
            requires=("rv32i", *extensions),
            architectures=("riscv32",),
        )
        for name, rotate, extensions in (
            ("rv32imac_asm", "shifts", ()),
            ("rv32_zbb_asm", "zbb", ("zbb",)),
        )
    )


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
