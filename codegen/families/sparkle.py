"""The catalogue of the SPARKLE family, and its permutation for the answers in the manifests."""

from codegen.modes import aead_api
from codegen.primitives import Primitive
from codegen.rivals import (
    WORD_MASK,
    FixedMode,
    describe,
    on_rv32,
    reference,
    rotate_right,
)

DESIGNERS = (
    "Christof Beierle",
    "Alex Biryukov",
    "Luan Cardoso dos Santos",
    "Johann Großschädl",
    "Amir Moradi",
    "Léo Perrin",
    "Aein Rezaei Shahmirzadi",
    "Aleksei Udovenko",
    "Vesselin Velichkov",
    "Qingju Wang",
)
CONSTANTS = (
    *(0xB7E15162, 0xBF715880, 0x38B4DA56, 0x324E7738),
    *(0xBB1185EB, 0x4F7C7B57, 0xCFBFA1C8, 0xC2B3293D),
)
STEPS = {"slim": 7, "big": 11}


def _alzette(x: int, y: int, constant: int) -> tuple[int, int]:
    for first, second in ((31, 24), (17, 17), (0, 31), (24, 16)):
        x = (x + rotate_right(y, first)) & WORD_MASK
        x, y = x ^ constant, y ^ rotate_right(x, second)
    return x, y


def _permute(words: list[int], steps: int) -> list[int]:
    w = list(words)
    for step in range(steps):
        w[1] ^= CONSTANTS[step % 8]
        w[3] ^= step
        w = [word for i in range(6) for word in _alzette(w[2 * i], w[2 * i + 1], CONSTANTS[i])]
        sums = (w[1] ^ w[3] ^ w[5], w[0] ^ w[2] ^ w[4])
        ell = [rotate_right(each, 16) ^ each & 0xFFFF for each in sums]
        mixed = [w[6 + i] ^ w[i] ^ ell[i % 2] for i in range(6)]
        w = mixed[2:] + mixed[:2] + w[:6]
    return w


PRIMITIVES = (
    Primitive(
        name="esch256v2",
        description="Esch256",
        family="sparkle",
        designers=DESIGNERS,
        mode=FixedMode(
            operation="crypto_hash",
            source="esch",
            constants={"CRYPTO_BYTES": 32},
            permutations=tuple(describe(name, _permute, n, rate=16) for name, n in STEPS.items()),
        ),
        checksum_small="02403e210618b79392b1774f2be981672864c83f97a90f1305d780719cb39319",
        checksum_big="9040197202af99512a941993f83957928068c564507785278a82259cfe57347f",
    ),
    Primitive(
        name="schwaemm256128v2",
        description="Schwaemm256-128",
        family="sparkle",
        designers=DESIGNERS,
        mode=FixedMode(
            operation="crypto_aead",
            source="schwaemm",
            constants=aead_api(nonce_bytes=32),
            permutations=tuple(describe(name, _permute, n, rate=32) for name, n in STEPS.items()),
        ),
        checksum_small="3a47365348a722114a398d0ba479d9eca1fdc7f94787376cdaea9b0ebc3faa7f",
        checksum_big="a3f9cc354541970c0be5fdc2dcf89bfc23aa0ce4c0da7635aebfa5af149dffd2",
    ),
)
BACKENDS = (reference("sparkle"), *on_rv32("sparkle"))
