"""The modes on the Ascon permutation, and the constants that each gives to its source."""

import struct
from dataclasses import dataclass
from typing import ClassVar

from codegen.families.ascon.permutation import FULL_ROUNDS, permute
from codegen.modes import Defines, Permutation, aead_api

LANE_BYTES = 8


def _lane(value: int) -> str:
    return f"0x{value:016x}"


def _permutations(rounds_b: int, rate: int, *, big_endian: bool) -> tuple[Permutation, ...]:
    lanes = struct.Struct(">5Q" if big_endian else "<5Q")
    start = list(lanes.unpack(bytes(range(lanes.size))))
    return tuple(
        Permutation(
            name=f"p{rounds}",
            rounds=rounds,
            rate=rate,
            state_bytes=lanes.size,
            answer=lanes.pack(*permute(permute(start, rounds), rounds))[:16].hex(),
        )
        for rounds in sorted({rounds_b, FULL_ROUNDS})
    )


def sponge_params(mode: "AsconMode", rounds: set[int], *, duplex: bool = False) -> Defines:
    """All that a kernel depends on."""
    return {
        "ASCON_BIG_ENDIAN": int(mode.big_endian),
        "ASCON_RATE": mode.rate,
        "ASCON_DUPLEX": int(duplex),
        "ASCON_USES_ROUNDS(n)": f"({' || '.join(f'(n) == {count}' for count in sorted(rounds))})",
    }


def _ascon_params(mode: "Aead | Hash | Mac") -> Defines:
    return {
        **sponge_params(mode, {FULL_ROUNDS, mode.rounds_b}, duplex=isinstance(mode, Aead)),
        "ASCON_ROUNDS_A": FULL_ROUNDS,
        "ASCON_ROUNDS_B": mode.rounds_b,
        "ASCON_IV": _lane(mode.iv),
    }


@dataclass(frozen=True, kw_only=True)
class Aead:
    """Ascon's duplex."""

    operation: ClassVar[str] = "crypto_aead"
    source: ClassVar[str] = "aead"
    extra_entry_points: ClassVar[tuple[str, ...]] = ()

    iv: int
    rate: int
    rounds_b: int
    big_endian: bool = True
    key_bytes: int = 16

    @property
    def rounds_per_conversion(self) -> float:
        return self.rounds_b / (2 * self.rate / LANE_BYTES)

    @property
    def permutations(self) -> tuple[Permutation, ...]:
        return _permutations(self.rounds_b, self.rate, big_endian=self.big_endian)

    def api(self) -> Defines:
        return aead_api(self.key_bytes)

    def params(self) -> Defines:
        return _ascon_params(self)


@dataclass(frozen=True, kw_only=True)
class Hash:
    """Ascon's sponge: a hash, an XOF or a customized XOF."""

    source: ClassVar[str] = "hash"
    rate: ClassVar[int] = LANE_BYTES

    iv: int
    rounds_b: int = FULL_ROUNDS
    big_endian: bool = True
    output_bytes: int = 32
    extendable: bool = False  # adds crypto_xof, for output of any length
    customized: bool = False  # crypto_cxof takes the place of crypto_hash

    @property
    def operation(self) -> str:
        return "crypto_cxof" if self.customized else "crypto_hash"

    @property
    def extra_entry_points(self) -> tuple[str, ...]:
        return ("crypto_xof",) if self.extendable else ()

    @property
    def rounds_per_conversion(self) -> float:
        return self.rounds_b

    @property
    def permutations(self) -> tuple[Permutation, ...]:
        return _permutations(self.rounds_b, LANE_BYTES, big_endian=self.big_endian)

    def api(self) -> Defines:
        return {"CRYPTO_BYTES": self.output_bytes}

    def params(self) -> Defines:
        start = permute([self.iv, 0, 0, 0, 0])
        limit = {"ASCON_MAX_CUSTOMIZATION_BYTES": 256} if self.customized else {}
        return {
            **_ascon_params(self),
            "ASCON_EXTENDABLE": int(self.extendable),
            "ASCON_CUSTOMIZED": int(self.customized),
            **limit,
            **{f"ASCON_START_{index}": _lane(lane) for index, lane in enumerate(start)},
        }


@dataclass(frozen=True, kw_only=True)
class Mac:
    """Ascon's keyed sponge: a MAC or a pseudorandom function."""

    operation: ClassVar[str] = "crypto_auth"
    source: ClassVar[str] = "mac"
    extra_entry_points: ClassVar[tuple[str, ...]] = ()
    rate: ClassVar[int] = 4 * LANE_BYTES
    rounds_b: ClassVar[int] = FULL_ROUNDS
    big_endian: ClassVar[bool] = False
    rounds_per_conversion: ClassVar[float] = FULL_ROUNDS / 4

    iv: int
    output_bytes: int = 16
    extendable: bool = False  # in the firmware library
    is_short: bool = False  # one permutation, for up to 16 bytes

    @property
    def permutations(self) -> tuple[Permutation, ...]:
        return () if self.is_short else _permutations(FULL_ROUNDS, self.rate, big_endian=False)

    def api(self) -> Defines:
        limit = {"CRYPTO_MAXMESSAGEBYTES": 16} if self.is_short else {}
        return {"CRYPTO_KEYBYTES": 16, "CRYPTO_BYTES": self.output_bytes, **limit}

    def params(self) -> Defines:
        return {**_ascon_params(self), "ASCON_EXTENDABLE": int(self.extendable)}


@dataclass(frozen=True, kw_only=True)
class Isap:
    """ISAP v2.0 on the Ascon permutation."""

    operation: ClassVar[str] = "crypto_aead"
    source: ClassVar[str] = "isap"
    extra_entry_points: ClassVar[tuple[str, ...]] = ()
    rate: ClassVar[int] = LANE_BYTES
    big_endian: ClassVar[bool] = True
    key_bytes: ClassVar[int] = 16

    rounds_bit: int
    rounds_encrypt: int
    expanded_key: bool = False  # the key comes as the two states that it leads to

    @property
    def rounds_per_conversion(self) -> float:
        return (FULL_ROUNDS + self.rounds_encrypt) / 2

    @property
    def permutations(self) -> tuple[Permutation, ...]:
        return _permutations(self.rounds_encrypt, LANE_BYTES, big_endian=True)

    def api(self) -> Defines:
        return aead_api()

    def params(self) -> Defines:
        rounds = {
            "ISAP_ROUNDS_HASH": FULL_ROUNDS,
            "ISAP_ROUNDS_BIT": self.rounds_bit,
            "ISAP_ROUNDS_ENCRYPT": self.rounds_encrypt,
            "ISAP_ROUNDS_KEY": FULL_ROUNDS,
        }
        # An IV lists its purpose, then the key size and both rates in bits, then the rounds.
        ivs = {
            f"ISAP_IV_{name}": _lane(int.from_bytes([purpose, 128, 64, 1, *rounds.values()]))
            for purpose, name in enumerate(("A", "KA", "KE"), start=1)
        }
        expanded = {"ISAP_KEY_IS_EXPANDED": 1} if self.expanded_key else {}
        return {**sponge_params(self, set(rounds.values())), **rounds, **ivs, **expanded}


AsconMode = Aead | Hash | Mac | Isap
