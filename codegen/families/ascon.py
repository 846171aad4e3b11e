"""Ascon and ISAP: the permutation, the modes, the parameter sets and the back ends."""

import struct
from dataclasses import dataclass, replace
from typing import ClassVar

from codegen.backends import REF_AEAD, RV32_AEAD, RV32_BASICS, RV32_IN_REGISTERS, Backend, Layout
from codegen.modes import Defines, Permutation, aead_api
from codegen.primitives import Primitive

FULL_ROUNDS = 12
LANE_BYTES = 8
ROTATIONS = ((19, 28), (61, 39), (1, 6), (10, 17), (7, 41))
LANE_MASK = (1 << 64) - 1


def _rotate_right(lane: int, amount: int) -> int:
    return (lane >> amount | lane << (64 - amount)) & LANE_MASK


def permute(state: list[int], rounds: int = 12) -> list[int]:
    """Apply the last rounds of the twelve to five 64-bit lanes."""
    for index in range(12 - rounds, 12):
        x0, x1, x2, x3, x4 = state
        x2 ^= (15 - index) << 4 | index
        mixed = [x0 ^ x4, x1, x2 ^ x1, x3, x4 ^ x3]
        x0, x1, x2, x3, x4 = (
            mixed[i] ^ (~mixed[(i + 1) % 5] & mixed[(i + 2) % 5]) for i in range(5)
        )
        substituted = (x0 ^ x4, x1 ^ x0, x2 ^ LANE_MASK, x3 ^ x2, x4)
        state = [
            lane ^ _rotate_right(lane, first) ^ _rotate_right(lane, second)
            for lane, (first, second) in zip(substituted, ROTATIONS, strict=True)
        ]
    return state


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


def _sponge_params(*, big_endian: bool, rate: int, rounds: set[int]) -> Defines:
    return {
        "ASCON_BIG_ENDIAN": int(big_endian),
        "ASCON_RATE": rate,
        "ASCON_USES_ROUNDS(n)": f"({' || '.join(f'(n) == {count}' for count in sorted(rounds))})",
    }


def _ascon_params(*, big_endian: bool, rate: int, rounds_b: int, iv: int) -> Defines:
    return {
        **_sponge_params(big_endian=big_endian, rate=rate, rounds={FULL_ROUNDS, rounds_b}),
        "ASCON_ROUNDS_A": FULL_ROUNDS,
        "ASCON_ROUNDS_B": rounds_b,
        "ASCON_IV": _lane(iv),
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
        return _ascon_params(
            big_endian=self.big_endian, rate=self.rate, rounds_b=self.rounds_b, iv=self.iv
        )


@dataclass(frozen=True, kw_only=True)
class Hash:
    """Ascon's sponge: a hash, an XOF or a customized XOF."""

    source: ClassVar[str] = "hash"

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
        return {
            **_ascon_params(
                big_endian=self.big_endian, rate=LANE_BYTES, rounds_b=self.rounds_b, iv=self.iv
            ),
            "ASCON_EXTENDABLE": int(self.extendable),
            "ASCON_CUSTOMIZED": int(self.customized),
            **{f"ASCON_START_{index}": _lane(lane) for index, lane in enumerate(start)},
        }


@dataclass(frozen=True, kw_only=True)
class Isap:
    """ISAP v2.0 on the Ascon permutation."""

    operation: ClassVar[str] = "crypto_aead"
    source: ClassVar[str] = "isap"
    extra_entry_points: ClassVar[tuple[str, ...]] = ()

    rounds_bit: int
    rounds_encrypt: int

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
        sponge = _sponge_params(big_endian=True, rate=LANE_BYTES, rounds=set(rounds.values()))
        return {**sponge, **rounds, **ivs}


ISAP_DESIGNERS = (
    "Christoph Dobraunig",
    "Maria Eichlseder",
    "Stefan Mangard",
    "Florian Mendel",
    "Bart Mennink",
    "Robert Primas",
    "Thomas Unterluggauer",
)
PRIMITIVES = (
    Primitive(
        name="ascon128v12",
        headline=True,
        description="Ascon-128 v1.2",
        mode=Aead(iv=0x80400C0600000000, rate=8, rounds_b=6),
        checksum_small="7d6544834570978a02db80b7e9e4515b96ee7c5af256c3f3b977d82eede4224d",
        checksum_big="b4d93b683401481d6b730898600172ab0e8ddee0cf31e830b04af6b3b5746ea5",
    ),
    Primitive(
        name="ascon128av12",
        headline=True,
        description="Ascon-128a v1.2",
        mode=Aead(iv=0x80800C0800000000, rate=16, rounds_b=8),
        checksum_small="5670e0cf53b7a4e128f3cb837aef622703b6a8a4a44602f93c8f80aaf26c59a3",
        checksum_big="7bdf20de4341ae33508e86a52a415aee3555771e6139b6e37d4378ab87a06353",
    ),
    Primitive(
        name="isapa128av20",
        headline=True,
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
    Primitive(
        name="ascon80pqv12",
        description="Ascon-80pq v1.2",
        mode=Aead(iv=0xA0400C0600000000, rate=8, rounds_b=6, key_bytes=20),
        checksum_small="677ef9c3df28fb872d98c5118f304c69aacc8624e20911ab8bc88dc9e6435b63",
        checksum_big="72dc2934831f3786d28a1a21d17c9f2c9cfb76d1256c9f42a2cd8d872ed21ad6",
    ),
    Primitive(
        name="isapa128v20",
        description="ISAP-A-128 v2.0",
        mode=Isap(rounds_bit=12, rounds_encrypt=12),
        designers=ISAP_DESIGNERS,
        checksum_small="83c8c00ab71d6017789c346a08bddcc67208d08396fb82b8c2f68498ab5b2efd",
        checksum_big="a5365bc955004aa11f01a361e69cd2b722ed00d899b642a1018c1d821a03e367",
    ),
    Primitive(
        name="asconhashav12",
        description="Ascon-Hasha v1.2",
        mode=Hash(iv=0x00400C0400000100, rounds_b=8),
        checksum_small="e438c8dc27ddef440cab52daa5f769bef3d6b0df0fa967631515a7e58adc3e6f",
        checksum_big="43b17f188ca390ba7483c88e3037f5a4e085ae33b6b1bac3e970aa79afb2359a",
    ),
    Primitive(
        name="asconxofv12",
        description="Ascon-Xof v1.2",
        mode=Hash(iv=0x00400C0000000000, extendable=True),
        checksum_small="552ed232cc1b9cf63be35f23844e5a939ad84ec363c4d0be3ff5ec077cbe2cf2",
        checksum_big="8940c1cc1b4e7e275c0628b2e0c9676c887ebfd23c14dee4c6bd603370a3a719",
    ),
    Primitive(
        name="asconxofav12",
        description="Ascon-Xofa v1.2",
        mode=Hash(iv=0x00400C0400000000, rounds_b=8, extendable=True),
        checksum_small="914c351e980e6a7e3009d16a98ed8f3e578d96623caca4a8599ff82df4a36e26",
        checksum_big="c3d093a0b0060b9bdd912ccd253f738262096f07a328c6db75278c7bc07d8651",
    ),
    # SUPERCOP publishes no checksums for SP 800-232. These are what its test program computes.
    Primitive(
        name="asconaead128",
        headline=True,
        description="Ascon-AEAD128 (NIST SP 800-232)",
        mode=Aead(iv=0x00001000808C0001, rate=16, rounds_b=8, big_endian=False),
        checksum_small="8626a5f6a41bc91989a280479726e96c21723b10e048105b5352cf6e15f44efd",
        checksum_big="5968c469b474eda6b8614c9dd70526baea50678d82d5e4af3da57cb8342ef51c",
    ),
    Primitive(
        name="asconhash256",
        headline=True,
        description="Ascon-Hash256 (NIST SP 800-232)",
        mode=Hash(iv=0x0000080100CC0002, big_endian=False),
        checksum_small="36cb2821d247011a33c4287afc3bd01d93d3dc95ff8600b34e3aaad3bf5b4ef5",
        checksum_big="d50b89f2596e5116ca99ad3a0b2d57fa2c1883dffd7fdd269fd618d94a0accb6",
    ),
    Primitive(
        name="asconxof128",
        description="Ascon-XOF128 (NIST SP 800-232)",
        mode=Hash(iv=0x0000080000CC0003, big_endian=False, output_bytes=64, extendable=True),
        checksum_small="6229e20589717232c9b27e7394b6dfaaba6e348853d6d77417637b465b298d9b",
        checksum_big="c2ff3f1215a7500858110941a4a7d9078768c7e78f1ca979575e7d9b73aba9fa",
    ),
    # SUPERCOP has no such operation. firmware/crypto_cxof.c defines these checksums.
    Primitive(
        name="asconcxof128",
        description="Ascon-CXOF128 (NIST SP 800-232)",
        mode=Hash(iv=0x0000080000CC0004, big_endian=False, output_bytes=64, customized=True),
        checksum_small="6459707458f5bb9071d1f73dc2cc53b96dabc307207f3589f83eea68270ba1f8",
        checksum_big="f10b2e86a2627055cecc79d7dcd075165d2d8497e39dbaf2c51362f83961ad3b",
    ),
)

C_FILES = (
    "ascon/c/compiler.h",
    "ascon/c/permutation.h",
    "ascon/c/sponge.h",
    "ascon/c/bare_permutation.h",
    "common/secrets.h",
)
C_EXTRAS = {"hash": ("common/hash_api.h",)}


def c_layout(lanes: str, tuning: str, min_rounds_per_conversion: float = 0) -> Layout:
    """How the portable C holds a lane, and the kind of CPU that its round is written for."""
    files = {"lanes.h": f"ascon/c/lanes/{lanes}.h", "tuning.h": f"ascon/c/tuning/{tuning}.h"}
    return Layout(files=files, min_rounds_per_conversion=min_rounds_per_conversion)


SHARED_ROUNDS = "ascon/shared_rounds.inc"
RV32_FILES = (
    *RV32_IN_REGISTERS,
    "ascon/rv32/kernel.inc",
    "ascon/rv32/lane_ops.inc",
    "ascon/rv32/memory.inc",
    "ascon/rv32/blocks.inc",
    "ascon/rv32/absorb.inc",
    "ascon/rv32/bare_permutation.inc",
)
RV32_UNROLLED = {
    "shared_rounds.inc": SHARED_ROUNDS,
    "registers.inc": "ascon/rv32/registers/callee_saved.inc",
    "permutation.inc": "ascon/rv32/permutation/unrolled.inc",
}
RV32_SOFTWARE_ROUND = {
    **RV32_UNROLLED,
    "round.inc": "ascon/rv32/round/software.inc",
    "sbox.inc": "ascon/rv32/sbox.inc",
}
RV32_HALVES = Layout(files={**RV32_SOFTWARE_ROUND, "lanes.inc": "ascon/rv32/lanes/halves.inc"})
RV32_ASCONP = Layout(
    files={
        "registers.inc": "ascon/rv32/registers/asconp.inc",
        "permutation.inc": "ascon/rv32/permutation/asconp.inc",
        "lanes.inc": "ascon/rv32/lanes/bytes.inc",
    }
)


def _interleaved_lanes(rotate: str, interleave: str) -> dict[str, str]:
    return {
        "lanes.inc": "ascon/rv32/lanes/interleaved.inc",
        "rotate.inc": f"ascon/rv32/rotate/{rotate}.inc",
        "interleave.inc": f"ascon/rv32/interleave/{interleave}.inc",
    }


RV32_ISE = Layout(
    files={
        **RV32_UNROLLED,
        **_interleaved_lanes("xorrot", "swaps"),
        "round.inc": "ascon/rv32/round/ise.inc",
    }
)


def rv32_interleaved(rotate: str, interleave: str, min_rounds_per_conversion: float = 0) -> Layout:
    """The interleaved layout in software, given how to rotate a word and how to interleave two."""
    files = {
        **RV32_SOFTWARE_ROUND,
        **_interleaved_lanes("two_step", interleave),
        "word_rotate.inc": f"common/rv32/rotate/{rotate}.inc",
    }
    return Layout(files=files, min_rounds_per_conversion=min_rounds_per_conversion)


def rv32_assembly(name: str, extensions: tuple[str, ...], *layouts: Layout) -> Backend:
    """A back end made of the hand-written RV32 modes."""
    return Backend(
        name=name,
        constant_time=True,
        for_speed=True,
        mode_file="ascon/rv32/{mode}.S",
        files=RV32_FILES,
        mode_extras=dict.fromkeys(("aead", "isap"), RV32_AEAD),
        layouts=layouts,
        requires=("rv32i", *extensions),
        architectures=("riscv32",),
    )


RV32_SHORTHAND = "ascon/rv32_looped/shorthand.inc"
RV32_LOOPED = (SHARED_ROUNDS, RV32_SHORTHAND, "ascon/rv32/sbox.inc", "ascon/rv32_looped/looped.inc")
RV32_LOOPED_HALVES = {"round.inc": "ascon/rv32_looped/round/halves.inc"}


def rv32_compact(name: str, extensions: tuple[str, ...], layout: dict[str, str]) -> Backend:
    """A back end with looped rounds and the state in registers."""
    return Backend(
        name=name,
        constant_time=True,
        mode_file="ascon/rv32_compact/{mode}.S",
        files=(
            *RV32_IN_REGISTERS,
            *RV32_LOOPED,
            "ascon/rv32/lane_ops.inc",
            "ascon/rv32_compact/kernel.inc",
            "ascon/rv32_compact/bare_permutation.inc",
        ),
        mode_extras={
            "aead": (*RV32_AEAD, "ascon/rv32_compact/rate.inc"),
            "hash": ("ascon/rv32_compact/sponge.inc",),
            "isap": (*RV32_AEAD, "ascon/rv32_compact/sponge.inc"),
        },
        layouts=(Layout(files=layout),),
        requires=("rv32i", *extensions),
        architectures=("riscv32",),
    )


def rv32_masked(name: str, middle: str, text_shares: int, files: dict[str, str]) -> Backend:
    """Ascon-AEAD128 on two shares. `middle` is what runs from the associated data to the tag."""
    own = ("shares.h", "registers.inc", "shares.inc", "shared_sbox.inc", "masked_permutation.inc")
    return Backend(
        name=name,
        primitives=("asconaead128",),
        shares={"KEY": 2, "NPUB": 1, "AD": 1, "M": text_shares, "C": text_shares},
        headline=False,
        constant_time=True,
        mode_file="ascon/rv32_masked/{mode}.S",
        files=(
            *RV32_IN_REGISTERS,
            "ascon/rv32/lane_ops.inc",
            *(f"ascon/rv32_masked/{each}" for each in (*own, "streams.inc", "splitting.inc")),
        ),
        layouts=(
            Layout(
                files={
                    "lanes.inc": "ascon/rv32/lanes/halves.inc",
                    "middle.inc": f"ascon/rv32_masked/middle/{middle}.inc",
                    **files,
                }
            ),
        ),
        requires=("rv32i",),
        architectures=("riscv32",),
    )


RV32_JOINED_ROUNDS = {n: path for n, path in RV32_SOFTWARE_ROUND.items() if n != "registers.inc"}

RV32E_AEAD = ("ascon/rv32e/aead_frame.inc", "ascon/rv32e/aead_entry.inc")

BACKENDS = (
    Backend(
        name="ref",
        headline=False,
        constant_time=True,
        mode_file="ascon/ref/{mode}.c",
        files=("ascon/ref/state.h", "ascon/ref/bare_permutation.h", "common/secrets.h"),
        mode_extras={**C_EXTRAS, "aead": REF_AEAD, "isap": ("common/compare.h",)},
    ),
    Backend(
        name="opt32",
        constant_time=True,
        mode_file="ascon/c/{mode}.c",
        files=C_FILES,
        mode_extras=C_EXTRAS,
        layouts=(c_layout("interleaved", "in_order", 4), c_layout("whole", "in_order")),
    ),
    Backend(
        name="opt32_compact",
        headline=False,
        constant_time=True,
        mode_file="ascon/c_compact/{mode}.c",
        files=(
            "ascon/c/compiler.h",
            "ascon/c_compact/permutation.h",
            "ascon/c_compact/sponge.h",
            "ascon/c_compact/bare_permutation.h",
            "common/secrets.h",
        ),
        mode_extras={
            **C_EXTRAS,
            "aead": ("ascon/c_compact/aead_entry.h", "ascon/c_compact/tags.h"),
            "isap": ("ascon/c_compact/tags.h",),
        },
        opt="size",
    ),
    Backend(
        name="opt64",
        suits=("64bit",),
        constant_time=True,
        mode_file="ascon/c/{mode}.c",
        files=C_FILES,
        mode_extras=C_EXTRAS,
        layouts=(c_layout("whole", "superscalar"),),
    ),
    rv32_assembly("rv32imac_asm", (), rv32_interleaved("shifts", "swaps", 3), RV32_HALVES),
    replace(
        rv32_assembly("rv32_zbb_asm", ("zbb",), rv32_interleaved("zbb", "swaps")), headline=False
    ),
    rv32_assembly("rv32_zbkb_asm", ("zbb", "zbkb"), rv32_interleaved("zbb", "zip")),
    rv32_assembly("rv32_asconp", ("xasconp",), RV32_ASCONP),
    rv32_assembly("rv32_ise", ("xasconise",), RV32_ISE),
    rv32_compact(
        "rv32imac_compact", (), {**RV32_LOOPED_HALVES, "lanes.inc": "ascon/rv32_compact/halves.inc"}
    ),
    rv32_compact(
        "rv32_zbkb_compact",
        ("zbb", "zbkb"),
        {
            **_interleaved_lanes("two_step", "zip"),
            "word_rotate.inc": "common/rv32/rotate/zbb.inc",
            "round.inc": "ascon/rv32_looped/round/interleaved.inc",
        },
    ),
    Backend(
        name="rv32e_compact",
        constant_time=True,
        mode_file="ascon/rv32e/{mode}.S",
        files=(
            "common/symbols.inc",
            "common/parts.inc",
            "common/rv32/frame.inc",
            SHARED_ROUNDS,
            RV32_SHORTHAND,
            "ascon/rv32/lane_ops.inc",
            "ascon/rv32e/kernel.inc",
            "ascon/rv32e/rounds.inc",
            "ascon/rv32e/mix.inc",
            "ascon/rv32e/blocks.inc",
            "ascon/rv32e/bare_permutation.inc",
        ),
        mode_extras={"aead": (*RV32E_AEAD, "ascon/rv32e/aead_exit.inc"), "isap": RV32E_AEAD},
        layouts=(Layout(files={"lanes.inc": "ascon/rv32_compact/halves.inc"}),),
        requires=("rv32e",),
        architectures=("riscv32",),
    ),
    Backend(
        name="rv32imac_small",
        constant_time=True,
        mode_file="ascon/rv32_small/{mode}.S",
        files=(
            *RV32_BASICS,
            *RV32_LOOPED,
            "ascon/rv32_small/kernel.inc",
            "ascon/rv32_small/bare_permutation.inc",
        ),
        mode_extras=dict.fromkeys(
            ("aead", "isap"), ("ascon/rv32_small/mix.inc", "ascon/rv32_small/aead_frame.inc")
        ),
        layouts=(Layout(files=RV32_LOOPED_HALVES),),
        requires=("rv32i",),
        architectures=("riscv32",),
        opt="size",
    ),
    rv32_masked("rv32imac_masked", "masked", 2, {}),
    rv32_masked("rv32imac_levelled", "levelled", 1, RV32_JOINED_ROUNDS),
    Backend(
        name="armv7m_compact",
        constant_time=True,
        mode_file="ascon/armv7m/{mode}.S",
        files=(
            "common/symbols.inc",
            "ascon/shared_rounds.inc",
            "ascon/armv7m/lanes.inc",
            "ascon/armv7m/rounds.inc",
            "ascon/armv7m/kernel.inc",
            "ascon/armv7m/bare_permutation.inc",
        ),
        mode_extras={
            "aead": ("ascon/armv7m/aead_entry.inc",),
            "hash": ("ascon/armv7m/squeeze.inc",),
            "isap": ("ascon/armv7m/aead_entry.inc", "ascon/armv7m/squeeze.inc"),
        },
        requires=("armv7m",),
        architectures=("armeabi", "arm"),
    ),
    Backend(
        name="neon",
        constant_time=True,
        mode_file="ascon/neon/{mode}.S",
        files=(
            "common/symbols.inc",
            "ascon/neon/kernel.inc",
            "ascon/neon/armv7.inc",
            "ascon/neon/aarch64.inc",
            "ascon/neon/permutation.inc",
            "ascon/neon/blocks.inc",
            "ascon/neon/bare_permutation.inc",
        ),
        mode_extras=dict.fromkeys(("aead", "isap"), ("ascon/neon/aead_frame.inc",)),
        requires=("neon",),
        architectures=("aarch64", "armeabi", "arm"),
    ),
)
