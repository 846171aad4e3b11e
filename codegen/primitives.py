"""The catalogue of primitives. A new parameter set is one more entry."""

from dataclasses import dataclass

from codegen.modes import Aead, Hash, Isap, Mode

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
class Primitive:
    """A named parameter set, with the checksums that SUPERCOP's test program gives for it."""

    name: str
    description: str
    mode: Mode
    checksum_small: str
    checksum_big: str
    designers: tuple[str, ...] = ASCON_DESIGNERS


PRIMITIVES = (
    Primitive(
        name="ascon128v12",
        description="Ascon-128 v1.2",
        mode=Aead(iv=0x80400C0600000000, rate=8, rounds_b=6),
        checksum_small="7d6544834570978a02db80b7e9e4515b96ee7c5af256c3f3b977d82eede4224d",
        checksum_big="b4d93b683401481d6b730898600172ab0e8ddee0cf31e830b04af6b3b5746ea5",
    ),
    Primitive(
        name="ascon128av12",
        description="Ascon-128a v1.2",
        mode=Aead(iv=0x80800C0800000000, rate=16, rounds_b=8),
        checksum_small="5670e0cf53b7a4e128f3cb837aef622703b6a8a4a44602f93c8f80aaf26c59a3",
        checksum_big="7bdf20de4341ae33508e86a52a415aee3555771e6139b6e37d4378ab87a06353",
    ),
    Primitive(
        name="isapa128av20",
        description="ISAP-A-128a v2.0",
        mode=Isap(rounds_bit=1, rounds_encrypt=6),
        designers=ISAP_DESIGNERS,
        checksum_small="3060d9c0b32bde09f186eeec143d242279917725b8ca348b83ec4b6aa4a19cf4",
        checksum_big="36dec17a5baddb9d7d8552cce80ca5aa24cf6f9e4c857d5ca5caab7087d5242b",
    ),
    Primitive(
        name="asconhashv12",
        description="Ascon-Hash v1.2",
        mode=Hash(iv=0x00400C0000000100),
        checksum_small="0c7c447bfc05eae4acafa14899b87255dda0b028242968eb5f3dd1a7b30b9895",
        checksum_big="23b97c32b56d2295f192486e02cdd949c35b558ac52e13b3793c40486c5aff25",
    ),
)
