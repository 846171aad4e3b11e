"""crypto_auth: a message authentication code, whose tag stands apart from the message."""

from lwcbench.operations.description import MESSAGE_ALONE, Description, Function, KatFormat

AUTHENTICATE = Function(
    "authenticate", "authentication", 0, "crypto_auth", "out input input_length key"
)
VERIFY = Function(
    "verify",
    "verification",
    1,
    "crypto_auth_verify",
    "tag input input_length key",
    checks=AUTHENTICATE,
)
DESCRIPTION = Description(
    producer=AUTHENTICATE,
    verifier=VERIFY,
    extendable=None,
    task="Authentication",
    shapes=MESSAGE_ALONE,
    kat=KatFormat(("MAC", "PRF", "PRFS"), {"Key": "key", "Msg": "input"}, "Tag", {"Msg": 1024}),
    nist_stem="auth",
    in_supercop=True,
    supercop_rounds_each=64,
)
