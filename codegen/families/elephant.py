"""The catalogue of Elephant, and its permutation for the answers in the manifests."""

from codegen.modes import aead_api
from codegen.primitives import Primitive
from codegen.rivals import (
    FixedMode,
    describe_bytes,
    on_rv32,
    reference,
)

DESIGNERS = ("Tim Beyne", "Yu Long Chen", "Christoph Dobraunig", "Bart Mennink")
SBOX = (14, 13, 11, 0, 2, 1, 4, 15, 7, 10, 8, 5, 9, 12, 3, 6)


def _permute(data: bytes, rounds: int) -> bytes:
    state, counter = int.from_bytes(data, "little"), 0x75
    for _ in range(rounds):
        state ^= counter ^ int(f"{counter:0160b}"[::-1], 2)
        counter = counter << 1 & 0x7F | (counter >> 6 ^ counter >> 5) & 1
        cells = [SBOX[state >> 4 * i & 15] for i in range(40)]
        state = sum((cells[i] >> b & 1) << 40 * b + i for i in range(40) for b in range(4))
    return state.to_bytes(20, "little")


PRIMITIVES = (
    Primitive(
        name="elephant160v2",
        description="Elephant v2 on Spongent-pi[160] (Dumbo)",
        family="elephant",
        designers=DESIGNERS,
        mode=FixedMode(
            operation="crypto_aead",
            source="aead",
            constants=aead_api(nonce_bytes=12, tag_bytes=8),
            permutations=(describe_bytes("spongent160", _permute, 80, rate=20, state_bytes=20),),
        ),
        checksum_small="006b54104212b85f70c3ae687c474e2e19a7d9e50a6264ee9bee2ad5f9e11379",
        checksum_big="6a2850225b323622e49385366769b7af37ca26e4c87c161b996c76766b1717c7",
    ),
)
BACKENDS = (
    reference("elephant"),
    *on_rv32("elephant", ("rv32imac_asm",), linked={"aead": ("narrow.S", "wide.S", "slicing.S")}),
)
