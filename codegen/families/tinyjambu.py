"""The catalogue of TinyJAMBU, and its permutation for the answers in the manifests."""

from codegen.modes import aead_api
from codegen.primitives import Primitive
from codegen.rivals import (
    FixedMode,
    describe_bytes,
    on_rv32,
    reference,
)


def _permute(state_and_key: bytes, steps: int) -> bytes:
    s, key = (int.from_bytes(state_and_key[at : at + 16], "little") for at in (0, 16))
    for step in range(steps):
        feedback = s ^ s >> 47 ^ ~(s >> 70 & s >> 85) ^ s >> 91 ^ key >> step % 128
        s = s >> 1 | (feedback & 1) << 127
    return s.to_bytes(16, "little") + state_and_key[16:]


PRIMITIVES = (
    Primitive(
        name="tinyjambu128v2",
        description="TinyJAMBU-128, version 2",
        family="tinyjambu",
        designers=("Hongjun Wu", "Tao Huang"),
        mode=FixedMode(
            operation="crypto_aead",
            source="aead",
            constants=aead_api(nonce_bytes=12, tag_bytes=8),
            permutations=tuple(
                describe_bytes(f"p{steps}", _permute, steps, rate=4, state_bytes=32)
                for steps in (640, 1024)
            ),
        ),
        checksum_small="2de5a3e13a7cc937f3c6da4ec703e56c9e8042c7b48f891e06811759e3055a8f",
        checksum_big="92fa64755f61a6b98e81ced65bc56a227a47282510d253f757746237cf8c9d69",
    ),
)
# It rotates nothing, so Zbb has nothing to offer.
BACKENDS = (reference("tinyjambu"), *on_rv32("tinyjambu", ("rv32imac_asm",)))
