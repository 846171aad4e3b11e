"""The catalogue of SHA-2, a baseline."""

from codegen.modes import Permutation
from codegen.primitives import Primitive
from codegen.rivals import (
    FixedMode,
    on_rv32,
    reference,
)

COMPRESSION = Permutation(
    name="compression",
    rounds=64,
    rate=64,
    state_bytes=96,
    answer="2c53e2c032616d23e7807a37ddb8a601",
)

PRIMITIVES = (
    Primitive(
        name="sha256",
        description="SHA-256 (FIPS 180-4)",
        family="sha2",
        designers=("National Security Agency",),
        mode=FixedMode(
            operation="crypto_hash",
            source="sha256",
            constants={"CRYPTO_BYTES": 32},
            permutations=(COMPRESSION,),
        ),
        checksum_small="0fb5122d471d9310c4ff212c64a73cc985f0826484c24f34b56cb1d39534ba24",
        checksum_big="55ff5e29282c4d7d192a20b427c000ec121fcda33dd96d53aa8857e3f2dd1469",
    ),
)
BACKENDS = (reference("sha2"), *on_rv32("sha2"))
