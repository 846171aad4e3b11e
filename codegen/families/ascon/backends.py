"""The back ends of Ascon and ISAP."""

from dataclasses import dataclass, replace

from codegen.backends import Backend, LaneLayout


@dataclass(frozen=True, kw_only=True)
class AsconBackend(Backend):
    family: str = "ascon"
    constant_time: bool = True


def folders(*names: str) -> tuple[str, ...]:
    return (*(f"ascon/{name}" for name in names), "ascon")


def c_layout(lanes: str, tuning: str, min_rounds_per_conversion: float = 0) -> LaneLayout:
    """How the portable C holds a lane, and the kind of CPU that its round is written for."""
    aliases = {"lanes.h": f"ascon/c/lanes/{lanes}.h", "tuning.h": f"ascon/c/tuning/{tuning}.h"}
    return LaneLayout(aliases=aliases, min_rounds_per_conversion=min_rounds_per_conversion)


UNROLLED = {
    "registers.inc": "ascon/rv32/registers/callee_saved.inc",
    "permutation.inc": "ascon/rv32/permutation/unrolled.inc",
    "round.inc": "ascon/rv32/round/software.inc",
}
HALVES = {"lanes.inc": "ascon/rv32/lanes/halves.inc"}
LOOPED_HALVES = {
    "lanes.inc": "ascon/rv32_compact/halves.inc",
    "round.inc": "ascon/rv32_looped/round/halves.inc",
}
ASCONP = {
    "registers.inc": "ascon/rv32/registers/asconp.inc",
    "permutation.inc": "ascon/rv32/permutation/asconp.inc",
    "lanes.inc": "ascon/rv32/lanes/bytes.inc",
}
ISE = {"rotate.inc": "ascon/rv32/rotate/xorrot.inc", "round.inc": "ascon/rv32/round/ise.inc"}


def interleaved(rotate: str, interleave: str) -> dict[str, str]:
    """Bit-interleaved lanes, given how to rotate a word and how to interleave two."""
    return {
        "lanes.inc": "ascon/rv32/lanes/interleaved.inc",
        "rotate.inc": "ascon/rv32/rotate/two_step.inc",
        "word_rotate.inc": f"common/rv32/rotate/{rotate}.inc",
        "interleave.inc": f"ascon/rv32/interleave/{interleave}.inc",
    }


def rv32(name: str, own: str, extensions: tuple[str, ...], aliases: dict[str, str]) -> Backend:
    return AsconBackend(
        name=name,
        folders=folders(own, "rv32_looped", "rv32"),
        layouts=(LaneLayout(aliases=aliases),),
        requires=("rv32i", *extensions),
        architectures=("riscv32",),
    )


def rv32_unrolled(name: str, extensions: tuple[str, ...], aliases: dict[str, str]) -> Backend:
    return replace(rv32(name, "rv32", extensions, UNROLLED | aliases), for_speed=True)


def rv32_masked(name: str, middle: str, text_shares: int) -> Backend:
    """Ascon-AEAD128 on two shares. `middle` is what runs from the associated data to the tag."""
    own = {
        "registers.inc": "ascon/rv32_masked/registers.inc",
        "middle.inc": f"ascon/rv32_masked/middle/{middle}.inc",
    }
    return replace(
        rv32(name, "rv32_masked", (), UNROLLED | HALVES | own),
        primitives=("asconaead128",),
        shares={"KEY": 2, "NPUB": 1, "AD": 1, "M": text_shares, "C": text_shares},
        headline=False,
    )


ZBKB = ("zbb", "zbkb")

BACKENDS = (
    AsconBackend(name="ref", folders=folders("ref"), headline=False),
    AsconBackend(
        name="opt32",
        folders=folders("c"),
        layouts=(c_layout("interleaved", "in_order", 4), c_layout("whole", "in_order")),
    ),
    AsconBackend(
        name="opt32_compact",
        folders=folders("c_compact", "c"),
        headline=False,
        opt="size",
    ),
    AsconBackend(
        name="opt64",
        folders=folders("c"),
        layouts=(c_layout("whole", "superscalar"),),
        suits=("64bit",),
    ),
    replace(
        rv32_unrolled("rv32imac_asm", (), {}),
        layouts=(
            LaneLayout(
                aliases=UNROLLED | interleaved("shifts", "swaps"), min_rounds_per_conversion=3
            ),
            LaneLayout(aliases=UNROLLED | HALVES),
        ),
    ),
    replace(
        rv32_unrolled("rv32_zbb_asm", ("zbb",), interleaved("zbb", "swaps")),
        headline=False,
    ),
    rv32_unrolled("rv32_zbkb_asm", ZBKB, interleaved("zbb", "zip")),
    rv32_unrolled("rv32_asconp", ("xasconp",), ASCONP),
    rv32_unrolled("rv32_ise", ("xasconise",), interleaved("shifts", "swaps") | ISE),
    rv32("rv32imac_compact", "rv32_compact", (), LOOPED_HALVES),
    rv32(
        "rv32_zbkb_compact",
        "rv32_compact",
        ZBKB,
        interleaved("zbb", "zip") | {"round.inc": "ascon/rv32_looped/round/interleaved.inc"},
    ),
    replace(rv32("rv32e_compact", "rv32e", (), LOOPED_HALVES), requires=("rv32e",)),
    replace(rv32("rv32imac_small", "rv32_small", (), LOOPED_HALVES), opt="size"),
    rv32_masked("rv32imac_masked", "masked", 2),
    rv32_masked("rv32imac_levelled", "levelled", 1),
    AsconBackend(
        name="armv7m_compact",
        folders=folders("armv7m"),
        requires=("armv7m",),
        architectures=("armeabi", "arm"),
    ),
    AsconBackend(
        name="neon",
        folders=folders("neon"),
        requires=("neon",),
        architectures=("aarch64", "armeabi", "arm"),
    ),
)
