"""The catalogue of SHA-3 and SHAKE, two baselines."""

from dataclasses import dataclass, replace
from typing import ClassVar

from codegen.backends import Backend, LaneLayout
from codegen.modes import Defines, Permutation
from codegen.primitives import Primitive
from codegen.rivals import (
    on_rv32,
    reference,
)

DESIGNERS = ("Guido Bertoni", "Joan Daemen", "Michaël Peeters", "Gilles Van Assche")


@dataclass(frozen=True, kw_only=True)
class Sponge:
    """A function of FIPS 202."""

    operation: ClassVar[str] = "crypto_hash"
    source: ClassVar[str] = "sponge"
    rounds_per_conversion: ClassVar[float] = 0

    rate: int
    suffix: int  # the bits that tell the functions apart, and the first bit of the padding
    digest_bytes: int
    extendable: bool = False

    @property
    def extra_entry_points(self) -> tuple[str, ...]:
        return ("crypto_xof",) if self.extendable else ()

    @property
    def permutations(self) -> tuple[Permutation, ...]:
        answer = "672f66d725b4fd7cbe9f8d1dc06863ab"
        return (
            Permutation(name="keccak-f", rounds=24, rate=self.rate, state_bytes=200, answer=answer),
        )

    def api(self) -> Defines:
        return {"CRYPTO_BYTES": self.digest_bytes}

    def params(self) -> Defines:
        return {
            "KECCAK_RATE": self.rate,
            "KECCAK_SUFFIX": f"{self.suffix:#04x}",
            "KECCAK_EXTENDABLE": int(self.extendable),
        }


PRIMITIVES = (
    Primitive(
        name="sha3256",
        description="SHA3-256 (FIPS 202)",
        family="keccak",
        designers=DESIGNERS,
        mode=Sponge(rate=136, suffix=0x06, digest_bytes=32),
        checksum_small="ebbed3a47232047ad399cb77b6324d6c902f4715de871750545b1a3b12046ebe",
        checksum_big="86f524b63449ca0d5c29e58e7bc22c279187af259f83d6eecfb51db5c8d511e9",
    ),
    Primitive(
        name="shake128",
        description="SHAKE128 (FIPS 202)",
        family="keccak",
        designers=DESIGNERS,
        mode=Sponge(rate=168, suffix=0x1F, digest_bytes=168, extendable=True),
        checksum_small="59aaf3f0d67fd33c1f868a8536a3030035732028885b5018b99dd5d00a400ee8",
        checksum_big="17a6602e7d97a9d90b89d652bb00d8fe3484c8c7a9dcc5f895087c1b66d745a7",
    ),
)


def _assembly(name: str, chi: str, interleave: str) -> Backend:
    """It interleaves lanes as Ascon does."""
    [backend] = on_rv32("keccak", (name,))
    aliases = {
        **backend.layouts[0].aliases,
        "chi.inc": f"keccak/rv32/{chi}/chi.inc",
        "shifted_xor.inc": "ascon/rv32/rotate/two_step.inc",
        "interleave.inc": f"ascon/rv32/interleave/{interleave}.inc",
    }
    return replace(backend, layouts=(LaneLayout(aliases=aliases),))


BACKENDS = (
    reference("keccak"),
    _assembly("rv32imac_asm", "complemented", "swaps"),
    _assembly("rv32_zbkb_asm", "andn", "zip"),
)
