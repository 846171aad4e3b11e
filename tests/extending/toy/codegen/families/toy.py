"""A toy family: ten words, a rate of 36, a 12-byte nonce, an 8-byte tag, and no security.

It also lists a back end of Ascon that has only a kernel.
"""

from dataclasses import replace

from codegen.families.ascon.backends import AsconBackend, folders
from codegen.library_use import LibraryUse
from codegen.modes import aead_api
from codegen.primitives import Primitive
from codegen.rivals import (
    WORD_MASK,
    FixedMode,
    describe,
    reference,
)

TABLE = (0x9E3779B9, 0x7F4A7C15, 0xF39CC060, 0x5CEDC834)
WORDS = 10


def _permute(words: list[int], rounds: int) -> list[int]:
    w = list(words)
    for i in range(rounds * WORDS):
        word, following = w[i % WORDS], (i + 1) % WORDS
        w[following] = w[following] + (word ^ word << 7 ^ word >> 9 ^ TABLE[word % 4]) & WORD_MASK
    return w


PRIMITIVES = (
    Primitive(
        name="plaything64",
        description="Plaything-64",
        family="toy",
        designers=("The lwcbench project",),
        mode=FixedMode(
            operation="crypto_aead",
            source="aead",
            constants=aead_api(nonce_bytes=12, tag_bytes=8),
            permutations=(describe("toy", _permute, 3, rate=36, words=WORDS),),
        ),
        checksum_small="96f95bb7ea8861912e0ce871bed00cfa9fd63992f17a3827930ecf9f5d371b3a",
        checksum_big="5c18b7dc7587fa466bad1a3f970adc38e53a98e8fdc04c3e61b5f715d5ff9996",
    ),
)
REFERENCE = replace(reference("toy", constant_time=False), linked={"aead": ("mix.c",)})
BACKENDS = (
    AsconBackend(
        name="toy_kernel", folders=folders("toy"), library=LibraryUse(rank=0, switch="TOY")
    ),
    REFERENCE,
    replace(
        REFERENCE,
        name="rv32_mixed",
        linked={"aead": ("../rv32/mix.S",)},
        requires=("rv32i", "toy"),
        architectures=("riscv32",),
    ),
)
