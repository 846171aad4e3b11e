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
    layouts: tuple[Layout, ...] = (Layout(),)  # the first that pays for its conversions is used
    requires: tuple[str, ...] = ()  # ISA features, as platforms name them
    architectures: tuple[str, ...] = ()  # SUPERCOP's ABI words

    def sources(self, mode: Mode) -> dict[str, str]:
        """Map each file name in the directory to its source."""
        layout = next(
            layout
            for layout in self.layouts
            if mode.rounds_per_conversion >= layout.min_rounds_per_conversion
        )
        paths = (self.mode_file.format(mode=mode.source), *self.files)
        return {**{path.rpartition("/")[2]: path for path in paths}, **layout.files}


BACKENDS = (
    Backend(
        name="ref",
        mode_file="ascon/ref/{mode}.c",
        files=("ascon/ref/state.h", "common/secrets.h"),
    ),
)
