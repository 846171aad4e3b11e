"""A back end: where in `src/` its code is, and what it needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from codegen.library_use import LibraryUse
from codegen.modes import Mode
from codegen.primitives import Primitive


@dataclass(frozen=True, kw_only=True)
class LaneLayout:
    """A way to hold a lane in registers, and the files that make it so."""

    aliases: Mapping[str, str] = field(default_factory=dict)
    """For a name in an #include, the file of `src/` that it stands for."""
    min_rounds_per_conversion: float = 0


@dataclass(frozen=True, kw_only=True)
class Backend:
    """One technique for one kind of CPU."""

    name: str
    family: str
    folders: tuple[str, ...]
    """Of `src/`: its own, and then those where its includes are looked for too."""
    shared_modes: str = ""
    """The folder of `src/` whose modes serve, on its `kernel`, where it has none of its own."""
    alignment: int = 1
    """What its kernel asks of a block's address."""
    unrolled_lane_words: int = 0
    """If its kernel is unrolled C, the most words of a lane. They decide how much it spills."""
    library: LibraryUse | None = None
    linked: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By a mode's stem, the further sources that are compiled beside the mode."""
    layouts: tuple[LaneLayout, ...] = (LaneLayout(),)
    """The first that pays for its conversions is used."""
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

    def serves(self, primitive: Primitive) -> bool:
        names = self.primitives or (primitive.name,)
        return self.family == primitive.family and primitive.name in names

    def layout_for(self, mode: Mode) -> LaneLayout:
        return next(
            layout
            for layout in self.layouts
            if mode.rounds_per_conversion >= layout.min_rounds_per_conversion
        )
