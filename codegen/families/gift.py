"""The catalogue of GIFT-COFB, and its block cipher for the answers in the manifests."""

import struct

from codegen.modes import aead_api
from codegen.primitives import Primitive
from codegen.rivals import (
    WITH_AND_WITHOUT_ZBKB,
    WORD_MASK,
    FixedMode,
    describe_bytes,
    on_rv32,
    reference,
)

DESIGNERS = (
    "Subhadeep Banik",
    "Avik Chakraborti",
    "Akiko Inoue",
    "Tetsu Iwata",
    "Kazuhiko Minematsu",
    "Mridul Nandi",
    "Thomas Peyrin",
    "Yu Sasaki",
    "Siang Meng Sim",
    "Yosuke Todo",
)


def _move_bits(word: int, number: int) -> int:
    return sum((word >> bit & 1) << bit // 4 + 8 * ((number - bit) % 4) for bit in range(32))


def _rotate_half(half: int, amount: int) -> int:
    return (half * 0x10001 >> amount) & 0xFFFF


def _encrypt(block_and_key: bytes, rounds: int) -> bytes:
    a, b, c, d, *key = struct.unpack(">4I8H", block_and_key)
    constant = 0
    for _ in range(rounds):
        constant = constant << 1 & 0x3F | ~(constant >> 5 ^ constant >> 4) & 1
        b ^= a & c
        a ^= b & d
        c ^= a | b
        d ^= c
        b ^= d
        c ^= a & b
        a, b, c, d = (_move_bits(word, i) for i, word in enumerate((d ^ WORD_MASK, b, c, a)))
        b ^= key[6] << 16 | key[7]
        c ^= key[2] << 16 | key[3]
        d ^= 1 << 31 | constant
        key = [_rotate_half(key[6], 2), _rotate_half(key[7], 12), *key[:6]]
    return struct.pack(">4I", a, b, c, d) + block_and_key[16:]


PRIMITIVES = (
    Primitive(
        name="giftcofb128v1",
        description="GIFT-COFB",
        family="gift",
        designers=DESIGNERS,
        mode=FixedMode(
            operation="crypto_aead",
            source="cofb",
            constants=aead_api(),
            permutations=(describe_bytes("gift128", _encrypt, 40, rate=16, state_bytes=32),),
        ),
        checksum_small="b6886aa1c36692392d7b90422110817f83c7022e9ee10b3d0facf82035285c71",
        checksum_big="0fd265abfd3664cc4abc6447a3711bbfd8dcb55072e783e9c3e258c878b4f421",
    ),
)
BACKENDS = (reference("gift"), *on_rv32("gift", WITH_AND_WITHOUT_ZBKB))
