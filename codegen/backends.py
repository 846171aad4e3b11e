"""A back end: which files of `src/` make a directory, and what it needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from codegen.modes import Mode

# The files of src/common/ that go together.
REF_AEAD = ("common/aead_api.h", "common/compare.h")
RV32_BASICS = ("common/symbols.inc", "common/parts.inc", "common/rv32/target.inc")
RV32_IN_REGISTERS = (*RV32_BASICS, "common/rv32/frame.inc", "common/rv32/words.inc")
RV32_AEAD = ("common/rv32/aead_entry.inc",)
RV32_IN_FRAME = (
    *RV32_IN_REGISTERS,
    "common/rv32/word_lists.inc",
    "common/rv32/wipe.inc",
    "common/rv32/permute_entry.inc",
)
RV32_ENCRYPT_THEN_MAC = (*RV32_IN_FRAME, *RV32_AEAD, "common/rv32/encrypt_then_mac.inc")


@dataclass(frozen=True, kw_only=True)
class Layout:
    """A way to hold a lane in registers: files to add, as `name in the directory: source`."""

    files: Mapping[str, str] = field(default_factory=dict)
    min_rounds_per_conversion: float = 0


@dataclass(frozen=True, kw_only=True)
class Backend:
    """One technique for one kind of CPU. Source paths are relative to `src/`."""

    name: str
    family: str = "ascon"
    mode_file: str  # `{mode}` stands for the mode's stem
    files: tuple[str, ...]
    mode_extras: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by the mode's stem
    layouts: tuple[Layout, ...] = (Layout(),)  # the first that pays for its conversions is used
    constant_time: bool = False  # no branch and no address depends on a secret
    multiplies_secrets: bool = False  # so its timing is constant only where the multiplier's is
    requires: tuple[str, ...] = ()  # ISA features, as platforms name them
    architectures: tuple[str, ...] = ()  # SUPERCOP's ABI words
    opt: str | None = None  # overrides the bench's --opt
    primitives: tuple[str, ...] = ()  # the only ones that it serves; by default, its whole family
    shares: Mapping[str, int] = field(default_factory=dict)  # of each input, if it is masked
    for_speed: bool = False  # a group prefers it to siblings that need the same features
    headline: bool = True  # in the bench's short table
    suits: tuple[str, ...] = ()  # features without which that table leaves it out

    @property
    def uses_custom_instructions(self) -> bool:
        """RISC-V reserves the names that start with x for extensions of one's own."""
        return any(feature.startswith("x") for feature in self.requires)

    def layout_for(self, mode: Mode) -> Layout:
        return next(
            layout
            for layout in self.layouts
            if mode.rounds_per_conversion >= layout.min_rounds_per_conversion
        )

    def sources(self, mode: Mode) -> dict[str, str]:
        """Map each file name in the directory to its source. The mode's own comes first."""
        paths: tuple[str, ...] = (self.mode_file.format(mode=mode.source), *self.files)
        named: dict[str, str] = {}
        for path in paths + self.mode_extras.get(mode.source, ()):
            if (other := named.setdefault(path.rpartition("/")[2], path)) != path:
                raise ValueError(f"{other} and {path} would get one name in {self.name}")
        return named | dict(self.layout_for(mode).files)
