"""crypto_aead: authenticated encryption."""

from lwcbench.operations.description import Description, Function, KatFormat, Shape

ENCRYPT = Function(
    "encrypt",
    "encryption",
    0,
    "crypto_aead_encrypt",
    "out reported input input_length ad ad_length nsec nonce key",
)
DECRYPT = Function(
    "decrypt",
    "decryption",
    1,
    "crypto_aead_decrypt",
    "out reported nsec input input_length ad ad_length nonce key",
    checks=ENCRYPT,
)
DESCRIPTION = Description(
    producer=ENCRYPT,
    verifier=DECRYPT,
    extendable=None,
    task="Encryption",
    shapes=(
        Shape("{n}+0", message=True, ad=False),
        Shape("0+{n}", message=False, ad=True),
        Shape("{n}+{n}", message=True, ad=True),
    ),
    kat=KatFormat(
        ("AEAD",),
        {"Key": "key", "Nonce": "nonce", "PT": "input", "AD": "ad"},
        "CT",
        {"PT": 32, "AD": 32},
    ),
    nist_stem="encrypt",
    in_supercop=True,
)
