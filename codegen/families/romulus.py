"""The catalogue of the Romulus family, and Skinny-128-384+ for the answers in the manifests."""

from codegen.modes import aead_api
from codegen.primitives import Primitive
from codegen.rivals import (
    WITH_AND_WITHOUT_ZBKB,
    FixedMode,
    describe_bytes,
    on_rv32,
    reference,
)

DESIGNERS = (
    "Chun Guo",
    "Tetsu Iwata",
    "Mustafa Khairallah",
    "Kazuhiko Minematsu",
    "Thomas Peyrin",
)
TWEAKEY_BYTES = 48
MOVED_CELLS = (9, 15, 8, 13, 10, 14, 12, 11, *range(8))
# For each layer of the S-box, the bit that goes to bit 0, 1, 2, ...
MOVED_BITS = (*[(5, 3, 0, 4, 6, 7, 1, 2)] * 3, (0, 2, 1, 3, 4, 5, 6, 7))


def _substitute(x: int) -> int:
    for sources in MOVED_BITS:
        x ^= ~(x >> 3 | x >> 2) & 0x11
        x = sum((x >> source & 1) << bit for bit, source in enumerate(sources))
    return x


def _encrypt_block(block: bytes, tweakey: bytes, rounds: int) -> bytes:
    cells, constant = list(block), 0
    tk1, tk2, tk3 = (list(tweakey[at : at + 16]) for at in (0, 16, 32))
    for _ in range(rounds):
        constant = constant << 1 & 0x3F | ~(constant >> 5 ^ constant >> 4) & 1
        cells = [_substitute(x) ^ (tk1[i] ^ tk2[i] ^ tk3[i]) * (i < 8) for i, x in enumerate(cells)]
        for row, value in enumerate((constant & 0xF, constant >> 4, 2)):
            cells[4 * row] ^= value
        columns = [[cells[4 * row + (i - row) % 4] for row in range(4)] for i in range(4)]
        mixed = [(a ^ c ^ d, a, b ^ c, a ^ c) for a, b, c, d in columns]
        cells = [column[row] for row in range(4) for column in mixed]
        tk1, tk2, tk3 = ([tk[i] for i in MOVED_CELLS] for tk in (tk1, tk2, tk3))
        tk2[:8] = [x << 1 & 0xFF | (x >> 7 ^ x >> 5) & 1 for x in tk2[:8]]
        tk3[:8] = [x >> 1 | (x << 7 ^ x << 1) & 0x80 for x in tk3[:8]]
    return bytes(cells)


def _encrypt(state: bytes, rounds: int) -> bytes:
    """Each block of the state, under the tweakey that ends it."""
    tweakey, starts = state[-TWEAKEY_BYTES:], range(0, len(state) - TWEAKEY_BYTES, 16)
    return b"".join(_encrypt_block(state[at : at + 16], tweakey, rounds) for at in starts) + tweakey


PRIMITIVES = (
    Primitive(
        name="romulusn",
        description="Romulus-N",
        family="romulus",
        designers=DESIGNERS,
        absorb_rate=32,
        mode=FixedMode(
            operation="crypto_aead",
            source="aead",
            constants=aead_api(),
            permutations=(describe_bytes("skinny", _encrypt, 40, rate=16, state_bytes=64),),
        ),
        checksum_small="d262d2c22a8c8bdaa4b23bf68ca337015bae7af49dc5ab94747cd741c5fb689a",
        checksum_big="5baae654541e9c9d79274662a0053c666066d453d34dd22a928aafbfbb46ad23",
    ),
    Primitive(
        name="romulush",
        description="Romulus-H",
        family="romulus",
        designers=DESIGNERS,
        mode=FixedMode(
            operation="crypto_hash",
            source="hash",
            constants={"CRYPTO_BYTES": 32},
            permutations=(describe_bytes("skinny-pair", _encrypt, 40, rate=32, state_bytes=80),),
        ),
        checksum_small="c9a10f87bd2638b957df9d3a85659ff2fc7f9cd0b2fb669b99a04d553f5aeb31",
        checksum_big="5992b57729027c297f844b588b6aee5f932a3d3c7db31f1ce00af1dbd9b6932e",
    ),
)
LINKED = {"aead": ("schedule.S", "one_block.S"), "hash": ("schedule.S", "two_blocks.S")}
BACKENDS = (reference("romulus"), *on_rv32("romulus", WITH_AND_WITHOUT_ZBKB, linked=LINKED))
