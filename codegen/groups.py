"""The named groups of primitives. Each manifest lists those that its primitive is in."""

GROUPS = {
    # The main AEAD of each of NIST's ten finalists, and its main hash where it has one.
    "finalists": (
        "ascon128v12",  # the finalist that NIST judged, beside the standard
        "asconaead128",
        "asconhash256",
        "elephant160v2",
        "esch256v2",
        "giftcofb128v1",
        "grain128aeadv2",
        "isapa128av20",
        "photonbeetleaead128rate128v1",
        "photonbeetlehash256rate32v1",
        "romulush",
        "romulusn",
        "schwaemm256128v2",
        "tinyjambu128v2",
        "xoodyakround3",
        "xoodyakv1",
    ),
    "baselines": ("aes128gcmv1", "chacha20poly1305", "sha256", "sha3256", "shake128"),
}
