"""The catalogue of AES-GCM, a baseline."""

from dataclasses import replace

from codegen.backends import RV32_ENCRYPT_THEN_MAC
from codegen.modes import Permutation, aead_api
from codegen.primitives import Primitive
from codegen.rivals import C_AEAD, C_BASICS, Files, FixedMode, on_rv32, portable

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

C = Files("aes/ref/{mode}.c", ("aes/ref/aes.h", "aes/ref/sbox.h", *C_BASICS, *C_AEAD))
RV32 = Files(
    "aes/rv32/{mode}.S",
    (
        *(f"aes/rv32/{stem}.inc" for stem in ("aes", "sbox", "ghash")),
        *RV32_ENCRYPT_THEN_MAC,
        "common/rv32/big_endian.inc",
        "common/rv32/exchange.inc",
        "common/rv32/shifts/byte_swap.inc",
    ),
)
[ASSEMBLY] = on_rv32("aes", RV32, ("rv32imac_asm",), requires=("m",))
BACKENDS = (portable("aes", C), replace(ASSEMBLY, multiplies_secrets=True))
