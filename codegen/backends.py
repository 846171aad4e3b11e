"""The catalogue of back ends: which files of `src/` make a directory, and what it needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from codegen.modes import Mode


@dataclass(frozen=True, kw_only=True)
class Layout:
    """A way to hold a lane in registers: files to add, as `name in the directory: source`."""

    files: Mapping[str, str] = field(default_factory=dict)
    min_rounds_per_conversion: float = 0


@dataclass(frozen=True, kw_only=True)
class Backend:
    """One technique for one kind of CPU. Source paths are relative to `src/`."""

    name: str
    mode_file: str  # `{mode}` stands for the mode's stem
    files: tuple[str, ...]
    mode_extras: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by the mode's stem
    layouts: tuple[Layout, ...] = (Layout(),)  # the first that pays for its conversions is used
    requires: tuple[str, ...] = ()  # ISA features, as platforms name them
    architectures: tuple[str, ...] = ()  # SUPERCOP's ABI words
    opt: str | None = None  # overrides the bench's --opt
    headline: bool = True  # in the bench's short table
    suits: tuple[str, ...] = ()  # features without which that table leaves it out

    def layout_for(self, mode: Mode) -> Layout:
        return next(
            layout
            for layout in self.layouts
            if mode.rounds_per_conversion >= layout.min_rounds_per_conversion
        )

    def sources(self, mode: Mode) -> dict[str, str]:
        """Map each file name in the directory to its source."""
        paths: tuple[str, ...] = (self.mode_file.format(mode=mode.source), *self.files)
        paths += self.mode_extras.get(mode.source, ())
        return {**{path.rpartition("/")[2]: path for path in paths}, **self.layout_for(mode).files}


C_FILES = ("ascon/c/compiler.h", "ascon/c/permutation.h", "ascon/c/sponge.h", "common/secrets.h")
C_EXTRAS = {"hash": ("common/hash_api.h",)}


def c_layout(lanes: str, tuning: str, min_rounds_per_conversion: float = 0) -> Layout:
    """How the portable C holds a lane, and the kind of CPU that its round is written for."""
    files = {"lanes.h": f"ascon/c/lanes/{lanes}.h", "tuning.h": f"ascon/c/tuning/{tuning}.h"}
    return Layout(files=files, min_rounds_per_conversion=min_rounds_per_conversion)


RV32_FILES = (
    "common/symbols.inc",
    "ascon/rv32/kernel.inc",
    "ascon/rv32/registers.inc",
    "ascon/rv32/frame.inc",
    "ascon/rv32/lane_ops.inc",
    "ascon/rv32/sbox.inc",
    "ascon/rv32/permutation.inc",
    "ascon/rv32/memory.inc",
    "ascon/rv32/blocks.inc",
    "ascon/rv32/absorb.inc",
)
RV32_HALVES = Layout(files={"lanes.inc": "ascon/rv32/lanes/halves.inc"})


def rv32_interleaved(rotate: str, interleave: str, min_rounds_per_conversion: float = 0) -> Layout:
    """The interleaved layout, given how to rotate a word and how to interleave two."""
    files = {
        "lanes.inc": "ascon/rv32/lanes/interleaved.inc",
        "rotate.inc": f"ascon/rv32/rotate/{rotate}.inc",
        "interleave.inc": f"ascon/rv32/interleave/{interleave}.inc",
    }
    return Layout(files=files, min_rounds_per_conversion=min_rounds_per_conversion)


def rv32_assembly(name: str, extensions: tuple[str, ...], *layouts: Layout) -> Backend:
    """A back end made of the hand-written RV32 modes."""
    return Backend(
        name=name,
        mode_file="ascon/rv32/{mode}.S",
        files=RV32_FILES,
        layouts=layouts,
        requires=("rv32i", *extensions),
        architectures=("riscv32",),
    )


BACKENDS = (
    Backend(
        name="ref",
        headline=False,
        mode_file="ascon/ref/{mode}.c",
        files=("ascon/ref/state.h", "common/secrets.h"),
        mode_extras=C_EXTRAS,
    ),
    Backend(
        name="opt32",
        mode_file="ascon/c/{mode}.c",
        files=C_FILES,
        mode_extras=C_EXTRAS,
        layouts=(c_layout("interleaved", "in_order", 4), c_layout("whole", "in_order")),
    ),
    Backend(
        name="opt64",
        suits=("64bit",),
        mode_file="ascon/c/{mode}.c",
        files=C_FILES,
        mode_extras=C_EXTRAS,
        layouts=(c_layout("whole", "superscalar"),),
    ),
    rv32_assembly("rv32imac_asm", (), rv32_interleaved("shifts", "swaps", 3), RV32_HALVES),
    rv32_assembly("rv32_zbb_asm", ("zbb",), rv32_interleaved("zbb", "swaps")),
    rv32_assembly("rv32_zbkb_asm", ("zbb", "zbkb"), rv32_interleaved("zbb", "zip")),
    Backend(
        name="rv32imac_small",
        mode_file="ascon/rv32_small/{mode}.S",
        files=("common/symbols.inc", "ascon/rv32/sbox.inc", "ascon/rv32_small/kernel.inc"),
        mode_extras=dict.fromkeys(
            ("aead", "isap"), ("ascon/rv32_small/mix.inc", "ascon/rv32_small/aead_frame.inc")
        ),
        requires=("rv32i",),
        architectures=("riscv32",),
        opt="size",
    ),
    Backend(
        name="neon",
        mode_file="ascon/neon/{mode}.S",
        files=(
            "common/symbols.inc",
            "ascon/neon/kernel.inc",
            "ascon/neon/armv7.inc",
            "ascon/neon/aarch64.inc",
            "ascon/neon/permutation.inc",
            "ascon/neon/blocks.inc",
        ),
        mode_extras=dict.fromkeys(("aead", "isap"), ("ascon/neon/aead_frame.inc",)),
        requires=("neon",),
        architectures=("aarch64", "armeabi", "arm"),
    ),
)
