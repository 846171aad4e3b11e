"""The catalogue of PHOTON-Beetle, and its permutation for the answers in the manifests."""

from functools import reduce
from operator import xor

from codegen.modes import aead_api
from codegen.primitives import Primitive
from codegen.rivals import (
    WITH_AND_WITHOUT_ZBKB,
    FixedMode,
    describe,
    on_rv32,
    reference,
)

DESIGNERS = (
    "Zhenzhen Bao",
    "Avik Chakraborti",
    "Nilanjan Datta",
    "Jian Guo",
    "Mridul Nandi",
    "Thomas Peyrin",
    "Kan Yasuda",
)
ROUND_CONSTANTS = (1, 3, 7, 14, 13, 11, 6, 12, 9, 2, 5, 10)
ROW_CONSTANTS = (0, 1, 3, 7, 15, 14, 12, 8)
SBOX = (12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2)
SERIAL = (2, 4, 2, 11, 2, 8, 5, 6)


def _multiply(a: int, b: int) -> int:
    """Modulo x^4 + x + 1."""
    return a * (b & 1) ^ _multiply(a << 1 ^ 0x13 * (a >> 3), b >> 1) if b else 0


def _permute(words: list[int], rounds: int) -> list[int]:
    rows = [[word >> 4 * j & 15 for j in range(8)] for word in words]
    for constant in ROUND_CONSTANTS[:rounds]:
        for i, row in enumerate(rows):
            row[0] ^= constant ^ ROW_CONSTANTS[i]
            row[:] = [SBOX[cell] for cell in row[i:] + row[:i]]
        for _ in range(8):
            columns = zip(*rows, strict=True)
            rows = [*rows[1:], [reduce(xor, map(_multiply, each, SERIAL)) for each in columns]]
    return [sum(cell << 4 * j for j, cell in enumerate(row)) for row in rows]


PRIMITIVES = (
    Primitive(
        name="photonbeetleaead128rate128v1",
        description="PHOTON-Beetle-AEAD[128]",
        family="photon",
        designers=DESIGNERS,
        mode=FixedMode(
            operation="crypto_aead",
            source="aead",
            constants=aead_api(),
            permutations=(describe("photon256", _permute, 12, rate=16, words=8),),
        ),
        checksum_small="019a53e377aca796a0f27cb430f2b3d4d092b34bb4d3cff577f644e3f96f7b0c",
        checksum_big="b576a40225eaa11afa45304823fa4dbf4d44bbdbf460c4b199d04960caae5ae7",
    ),
    Primitive(
        name="photonbeetlehash256rate32v1",
        description="PHOTON-Beetle-Hash[32]",
        family="photon",
        designers=DESIGNERS,
        absorb_rate=16,
        mode=FixedMode(
            operation="crypto_hash",
            source="hash",
            constants={"CRYPTO_BYTES": 32},
            permutations=(describe("photon256", _permute, 12, rate=4, words=8),),
        ),
        checksum_small="192bdc43d30faf72a3cba2ca65f860e8ff265a449adf1b5cf0bdf0d21e2a6e96",
        checksum_big="ae70c1460ca85c4e56664d69a04a7813f06b8d2abb976d01a0792352cfee5d18",
    ),
)
BACKENDS = (
    reference("photon"),
    *on_rv32(
        "photon",
        WITH_AND_WITHOUT_ZBKB,
        linked={"aead": ("core.S",), "hash": ("core.S",)},
        seams=("planes",),
    ),
)
