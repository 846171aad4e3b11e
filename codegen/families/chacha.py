"""The catalogue of ChaCha20-Poly1305, a baseline."""

from dataclasses import replace

from codegen.modes import Permutation, aead_api
from codegen.primitives import Primitive
from codegen.rivals import (
    FixedMode,
    on_rv32,
    reference,
)

ROUNDS = Permutation(
    name="chacha20", rounds=20, rate=64, state_bytes=64, answer="0f67885df0b3893b32c764cedd4afc72"
)

PRIMITIVES = (
    Primitive(
        name="chacha20poly1305",
        description="ChaCha20-Poly1305 (RFC 8439)",
        family="chacha",
        designers=("Daniel J. Bernstein", "Yoav Nir", "Adam Langley"),
        mode=FixedMode(
            operation="crypto_aead",
            source="aead",
            constants=aead_api(key_bytes=32, nonce_bytes=12),
            permutations=(ROUNDS,),
        ),
        checksum_small="9f2dede979896115874b5aa36f808c6fcef8a55823155518008caff7127f0683",
        checksum_big="62e6315eaa16aeba3bb4c62760e819485f7c038f1470e74be678e9baa1dd1ae6",
    ),
)
BACKENDS = tuple(
    replace(backend, multiplies_secrets=True)
    for backend in (reference("chacha"), *on_rv32("chacha", requires=("m",)))
)
