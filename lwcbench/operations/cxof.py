"""crypto_cxof: an XOF with a customization string, which a Call holds as its `ad`."""

from lwcbench.operations.description import MESSAGE_ALONE, Description, Function, KatFormat

CXOF = Function(
    "hash",
    "customized hashing",
    0,
    "crypto_cxof",
    "out out_length input input_length ad ad_length",
    ad_name="customization",
    longest_ad=256,  # SP 800-232 allows no more
)
DESCRIPTION = Description(
    producer=CXOF,
    verifier=None,
    extendable=CXOF,
    task="Hashing",
    shapes=MESSAGE_ALONE,
    kat=KatFormat(("CXOF",), {"Msg": "input", "Z": "ad"}, "MD", {"Msg": 32, "Z": 32}),
    nist_stem="hash",
    in_supercop=False,
)
