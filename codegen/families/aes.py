"""The catalogue of AES-GCM, a baseline."""

from dataclasses import replace

from codegen.backends import Backend, LaneLayout
from codegen.modes import Permutation, aead_api
from codegen.primitives import Primitive
from codegen.rivals import (
    FixedMode,
    on_rv32,
    reference,
)

# Without tables, two blocks cost what one does. The state is both blocks, and then the key.
TWO_BLOCKS = Permutation(
    name="aes128x2", rounds=10, rate=32, state_bytes=48, answer="4586609fdbf6ac47a24e36cd9f4057fc"
)

PRIMITIVES = (
    Primitive(
        name="aes128gcmv1",
        description="AES-128-GCM (FIPS 197 and SP 800-38D)",
        family="aes",
        designers=("Joan Daemen", "Vincent Rijmen", "David A. McGrew", "John Viega"),
        mode=FixedMode(
            operation="crypto_aead",
            source="aead",
            constants=aead_api(nonce_bytes=12),
            permutations=(TWO_BLOCKS,),
        ),
        checksum_small="4263556d575c8d8d4b868cbf71d24359eabb09398c4b91af9f6c6893b24d9e49",
        checksum_big="c4d7d42226f3d04c0f19c0fdc81f31835c71279f5e32541058895a09afe36728",
    ),
)


def _assembly(name: str, products: str) -> Backend:
    [backend] = on_rv32("aes", (name,), requires=("m",))
    aliases = {**backend.layouts[0].aliases, "products.inc": f"aes/rv32/products/{products}.inc"}
    return replace(backend, layouts=(LaneLayout(aliases=aliases),))


BACKENDS = (
    reference("aes"),
    replace(_assembly("rv32imac_asm", "integer"), multiplies_secrets=True),
    _assembly("rv32_zbkc_asm", "zbkc"),
)
