"""The catalogue of Grain-128AEADv2. A stream cipher has no permutation to offer."""

from codegen.modes import aead_api
from codegen.primitives import Primitive
from codegen.rivals import (
    WITH_AND_WITHOUT_ZBKB,
    FixedMode,
    on_rv32,
    reference,
)

DESIGNERS = (
    "Martin Hell",
    "Thomas Johansson",
    "Alexander Maximov",
    "Willi Meier",
    "Jonathan Sönnerup",
    "Hirotaka Yoshida",
)

PRIMITIVES = (
    Primitive(
        name="grain128aeadv2",
        description="Grain-128AEADv2",
        family="grain",
        designers=DESIGNERS,
        absorb_rate=4,
        mode=FixedMode(
            operation="crypto_aead",
            source="aead",
            constants=aead_api(nonce_bytes=12, tag_bytes=8),
            permutations=(),
        ),
        checksum_small="92aa3541d05ff609195724ee10ee1e9d4463c99463f5b6efe0854bf4672082c4",
        # Not SUPERCOP's: lwcbench/kat/published/ says why.
        checksum_big="c2a5fbd8bb541a3982a485bcee14094fa77d9c3136865a32be3b39effef03a5a",
    ),
)
BACKENDS = (
    reference("grain"),
    *on_rv32(
        "grain",
        WITH_AND_WITHOUT_ZBKB,
        linked={"aead": ("generator.S", "authenticator.S")},
        seams=("split",),
    ),
)
