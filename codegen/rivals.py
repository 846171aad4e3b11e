"""What the families on 32-bit words share: fixed modes, and back ends on `src/common/`."""

import struct
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from codegen.backends import Backend, LaneLayout
from codegen.modes import Defines, Permutation

WORD_MASK = 0xFFFFFFFF

# The name of each RV32 back end, with its extensions.
RV32_VARIANTS = {
    "rv32imac_asm": (),
    "rv32_zbb_asm": ("zbb",),
    "rv32_zbkb_asm": ("zbb", "zbkb"),
    "rv32_zbkc_asm": ("zbb", "zbkb", "zbkc"),
}
WITH_AND_WITHOUT_ZBB = ("rv32imac_asm", "rv32_zbb_asm")
WITH_AND_WITHOUT_ZBKB = ("rv32imac_asm", "rv32_zbkb_asm")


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


def reference(family: str, *, constant_time: bool = True) -> Backend:
    return Backend(
        name="ref",
        family=family,
        folders=(f"{family}/ref", family),
        headline=False,
        constant_time=constant_time,
    )


def on_rv32(
    family: str,
    names: tuple[str, ...] = WITH_AND_WITHOUT_ZBB,
    *,
    linked: Mapping[str, tuple[str, ...]] | None = None,
    seams: tuple[str, ...] = (),
    requires: tuple[str, ...] = (),
) -> tuple[Backend, ...]:
    """Back ends of assembly, or of C and assembly, that differ in the extensions that they use.

    A file that differs is `<technique>/<name>.inc`, or `<seam>/<technique>.inc`.
    """

    def backend(name: str) -> Backend:
        extensions = RV32_VARIANTS[name]
        rotation = "zbb" if "zbb" in extensions else "shifts"
        packing = "zbkb" if "zbkb" in extensions else "shifts"
        own = f"{family}/rv32"
        aliases = {
            "word_rotate.inc": f"common/rv32/rotate/{rotation}.inc",
            "word_halves.inc": f"common/rv32/halves/{packing}.inc",
            **{f"{seam}.inc": f"{own}/{seam}/{packing}.inc" for seam in seams},
        }
        return Backend(
            name=name,
            family=family,
            folders=(
                own,
                f"{own}/{packing}",
                family,
                f"common/rv32/{rotation}",
                "common/rv32/wide",
            ),
            linked=linked or {},
            layouts=(LaneLayout(aliases=aliases),),
            constant_time=True,
            requires=("rv32i", *requires, *extensions),
            architectures=("riscv32",),
        )

    return tuple(map(backend, names))
