"""The parameter sets of Ascon and ISAP."""

from dataclasses import dataclass

from codegen.families.ascon.modes import Aead, AsconMode, Hash, Isap, Mac
from codegen.primitives import Primitive

ASCON_DESIGNERS = ("Christoph Dobraunig", "Maria Eichlseder", "Florian Mendel", "Martin Schläffer")
ISAP_DESIGNERS = (
    "Christoph Dobraunig",
    "Maria Eichlseder",
    "Stefan Mangard",
    "Florian Mendel",
    "Bart Mennink",
    "Robert Primas",
    "Thomas Unterluggauer",
)


@dataclass(frozen=True, kw_only=True)
class AsconPrimitive(Primitive):
    mode: AsconMode
    family: str = "ascon"
    designers: tuple[str, ...] = ASCON_DESIGNERS


PRIMITIVES = (
    AsconPrimitive(
        name="ascon128v12",
        headline=True,
        description="Ascon-128 v1.2",
        mode=Aead(iv=0x80400C0600000000, rate=8, rounds_b=6),
        checksum_small="7d6544834570978a02db80b7e9e4515b96ee7c5af256c3f3b977d82eede4224d",
        checksum_big="b4d93b683401481d6b730898600172ab0e8ddee0cf31e830b04af6b3b5746ea5",
    ),
    AsconPrimitive(
        name="ascon128av12",
        headline=True,
        description="Ascon-128a v1.2",
        mode=Aead(iv=0x80800C0800000000, rate=16, rounds_b=8),
        checksum_small="5670e0cf53b7a4e128f3cb837aef622703b6a8a4a44602f93c8f80aaf26c59a3",
        checksum_big="7bdf20de4341ae33508e86a52a415aee3555771e6139b6e37d4378ab87a06353",
    ),
    AsconPrimitive(
        name="isapa128av20",
        headline=True,
        description="ISAP-A-128a v2.0",
        mode=Isap(rounds_bit=1, rounds_encrypt=6),
        designers=ISAP_DESIGNERS,
        checksum_small="3060d9c0b32bde09f186eeec143d242279917725b8ca348b83ec4b6aa4a19cf4",
        checksum_big="36dec17a5baddb9d7d8552cce80ca5aa24cf6f9e4c857d5ca5caab7087d5242b",
    ),
    AsconPrimitive(
        name="asconhashv12",
        description="Ascon-Hash v1.2",
        mode=Hash(iv=0x00400C0000000100),
        checksum_small="0c7c447bfc05eae4acafa14899b87255dda0b028242968eb5f3dd1a7b30b9895",
        checksum_big="23b97c32b56d2295f192486e02cdd949c35b558ac52e13b3793c40486c5aff25",
    ),
    AsconPrimitive(
        name="ascon80pqv12",
        description="Ascon-80pq v1.2",
        mode=Aead(iv=0xA0400C0600000000, rate=8, rounds_b=6, key_bytes=20),
        checksum_small="677ef9c3df28fb872d98c5118f304c69aacc8624e20911ab8bc88dc9e6435b63",
        checksum_big="72dc2934831f3786d28a1a21d17c9f2c9cfb76d1256c9f42a2cd8d872ed21ad6",
    ),
    AsconPrimitive(
        name="isapa128v20",
        description="ISAP-A-128 v2.0",
        mode=Isap(rounds_bit=12, rounds_encrypt=12),
        designers=ISAP_DESIGNERS,
        checksum_small="83c8c00ab71d6017789c346a08bddcc67208d08396fb82b8c2f68498ab5b2efd",
        checksum_big="a5365bc955004aa11f01a361e69cd2b722ed00d899b642a1018c1d821a03e367",
    ),
    AsconPrimitive(
        name="asconhashav12",
        description="Ascon-Hasha v1.2",
        mode=Hash(iv=0x00400C0400000100, rounds_b=8),
        checksum_small="e438c8dc27ddef440cab52daa5f769bef3d6b0df0fa967631515a7e58adc3e6f",
        checksum_big="43b17f188ca390ba7483c88e3037f5a4e085ae33b6b1bac3e970aa79afb2359a",
    ),
    AsconPrimitive(
        name="asconxofv12",
        description="Ascon-Xof v1.2",
        mode=Hash(iv=0x00400C0000000000, extendable=True),
        checksum_small="552ed232cc1b9cf63be35f23844e5a939ad84ec363c4d0be3ff5ec077cbe2cf2",
        checksum_big="8940c1cc1b4e7e275c0628b2e0c9676c887ebfd23c14dee4c6bd603370a3a719",
    ),
    AsconPrimitive(
        name="asconxofav12",
        description="Ascon-Xofa v1.2",
        mode=Hash(iv=0x00400C0400000000, rounds_b=8, extendable=True),
        checksum_small="914c351e980e6a7e3009d16a98ed8f3e578d96623caca4a8599ff82df4a36e26",
        checksum_big="c3d093a0b0060b9bdd912ccd253f738262096f07a328c6db75278c7bc07d8651",
    ),
    # SUPERCOP publishes no checksums for SP 800-232. These are what its test program computes.
    AsconPrimitive(
        name="asconaead128",
        headline=True,
        description="Ascon-AEAD128 (NIST SP 800-232)",
        mode=Aead(iv=0x00001000808C0001, rate=16, rounds_b=8, big_endian=False),
        checksum_small="8626a5f6a41bc91989a280479726e96c21723b10e048105b5352cf6e15f44efd",
        checksum_big="5968c469b474eda6b8614c9dd70526baea50678d82d5e4af3da57cb8342ef51c",
    ),
    AsconPrimitive(
        name="asconhash256",
        headline=True,
        description="Ascon-Hash256 (NIST SP 800-232)",
        mode=Hash(iv=0x0000080100CC0002, big_endian=False),
        checksum_small="36cb2821d247011a33c4287afc3bd01d93d3dc95ff8600b34e3aaad3bf5b4ef5",
        checksum_big="d50b89f2596e5116ca99ad3a0b2d57fa2c1883dffd7fdd269fd618d94a0accb6",
    ),
    AsconPrimitive(
        name="asconxof128",
        description="Ascon-XOF128 (NIST SP 800-232)",
        mode=Hash(iv=0x0000080000CC0003, big_endian=False, output_bytes=64, extendable=True),
        checksum_small="6229e20589717232c9b27e7394b6dfaaba6e348853d6d77417637b465b298d9b",
        checksum_big="c2ff3f1215a7500858110941a4a7d9078768c7e78f1ca979575e7d9b73aba9fa",
    ),
    # SUPERCOP has no such operation. firmware/crypto_cxof.c defines these checksums.
    AsconPrimitive(
        name="asconcxof128",
        description="Ascon-CXOF128 (NIST SP 800-232)",
        mode=Hash(iv=0x0000080000CC0004, big_endian=False, output_bytes=64, customized=True),
        checksum_small="6459707458f5bb9071d1f73dc2cc53b96dabc307207f3589f83eea68270ba1f8",
        checksum_big="719a00c20b349f68de8cbba4b02a9c6fa03e17bbe929c167b45adf8156c6d30e",
    ),
    # ascon-c's keyed functions, which are not part of SP 800-232.
    AsconPrimitive(
        name="asconmacv13",
        description="Ascon-Mac v1.3",
        mode=Mac(iv=0x0010200080CC0005),
        checksum_small="6762994d62c5c81dbef209d3d33a1aefb8c70eae6d3329a34997ea199b92ede3",
        checksum_big="1d67c12ecd00ea4ffd6959745da3e8e05f83441eb5fc9b26497325631f0a328d",
        supercop_checksums=(
            "62270c244304ce40310a351ef4a11ccb8233eceebf4bc9ba80f2aca55eb09fa0",
            "d5624a8842876d77a4c43009d1ca3b654d38d4e7fd5ac1bdf083f0573c3552f9",
        ),
    ),
    AsconPrimitive(
        name="asconprfv13",
        description="Ascon-Prf v1.3",
        mode=Mac(iv=0x0010200000CC0006, output_bytes=64, extendable=True),
        checksum_small="fb25ab52c62d053163a2f512dc8e8e5b0b16e12e2cfffe30f67566374427f58b",
        checksum_big="89441d93c21685650a8e6f34a025ee4d03c8da97e9ccbd5804c6ee403dacb805",
        supercop_checksums=(
            "8f477d9fdc00cd9d944b66e757bf42af7f7527a5ad2a5b37e2705d5f1357ae50",
            "7d347995fc18118f07efe3a1a49532bae6e90281d01c98d6453e87c11a91c5a6",
        ),
    ),
    AsconPrimitive(
        name="asconprfsv13",
        description="Ascon-PrfShort v1.3",
        mode=Mac(iv=0x00000000800C0007, is_short=True),
        checksum_small="151a43324edbdee4e171e1dea8bd6ffd7f525197865781f71f082d1cce8b4959",
        checksum_big="5996d8c975cf98176897d9fb66a99f12f74829827726d49dd5f5f4eb1a25dd62",
        absorb_rate=16,
    ),
)
