"""crypto_hash: a digest, and from an XOF output of any length."""

from lwcbench.operations.description import MESSAGE_ALONE, Description, Function, KatFormat

HASH = Function("hash", "hashing", 0, "crypto_hash", "out input input_length")
XOF = Function(
    "squeeze", "extendable hashing", 1, "crypto_xof", "out out_length input input_length"
)
DESCRIPTION = Description(
    producer=HASH,
    verifier=None,
    extendable=XOF,
    task="Hashing",
    shapes=MESSAGE_ALONE,
    kat=KatFormat(("HASH", "XOF"), {"Msg": "input"}, "MD", {"Msg": 1024}),
    nist_stem="hash",
    in_supercop=True,
)
