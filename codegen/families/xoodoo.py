"""The catalogue of the Xoodoo family, and its permutation for the answers in the manifests."""

from codegen.modes import aead_api
from codegen.primitives import Primitive
from codegen.rivals import (
    FixedMode,
    describe,
    on_rv32,
    reference,
    rotate_right,
)

DESIGNERS = (
    "Joan Daemen",
    "Seth Hoffert",
    "Silvia Mella",
    "Michaël Peeters",
    "Gilles Van Assche",
    "Ronny Van Keer",
)
CONSTANTS = (0x058, 0x038, 0x3C0, 0x0D0, 0x120, 0x014, 0x060, 0x02C, 0x380, 0x0F0, 0x1A0, 0x012)

Plane = list[int]


def _shift(plane: Plane, along_x: int, along_z: int) -> Plane:
    return [rotate_right(plane[x - along_x], -along_z) for x in range(4)]


def _sum(a: Plane, b: Plane, c: Plane) -> Plane:
    return [a[x] ^ b[x] ^ c[x] for x in range(4)]


def _chi(a: Plane, b: Plane, c: Plane) -> Plane:
    return [a[x] ^ ~b[x] & c[x] for x in range(4)]


def _permute(words: list[int], rounds: int) -> list[int]:
    p, q, r = words[:4], words[4:8], words[8:]
    for constant in CONSTANTS[-rounds:]:
        parity = _sum(p, q, r)
        p, q, r = (_sum(each, _shift(parity, 1, 5), _shift(parity, 1, 14)) for each in (p, q, r))
        q, r = _shift(q, 1, 0), _shift(r, 0, 11)
        p[0] ^= constant
        p, q, r = _chi(p, q, r), _shift(_chi(q, r, p), 0, 1), _shift(_chi(r, p, q), 2, 8)
    return p + q + r


PRIMITIVES = (
    Primitive(
        name="xoodyakv1",
        description="Xoodyak (hash)",
        family="xoodoo",
        designers=DESIGNERS,
        mode=FixedMode(
            operation="crypto_hash",
            source="hash",
            constants={"CRYPTO_BYTES": 32},
            permutations=(describe("xoodoo", _permute, 12, rate=16),),
        ),
        checksum_small="999e41e8575706e42c27d8cce58751b5d51804e43c94f1efbf0e21fbed6a6e56",
        checksum_big="785a43069e9bd5614dda198c34f61f3c4f702636bcb632e89047524e956f4fa2",
    ),
    Primitive(
        name="xoodyakround3",
        description="Xoodyak (AEAD of NIST's final round)",
        family="xoodoo",
        designers=DESIGNERS,
        absorb_rate=44,
        mode=FixedMode(
            operation="crypto_aead",
            source="aead",
            constants=aead_api(),
            permutations=(describe("xoodoo", _permute, 12, rate=24),),
        ),
        checksum_small="509b5a8f036cc7681e8d79a7891ff59c9fbb49306b2254ce728c9900d532248b",
        checksum_big="1a8338fa13f8ba135615661b57fc11a216a946dff292b2111adad728b5bbe9a0",
    ),
)
BACKENDS = (reference("xoodoo"), *on_rv32("xoodoo"))
