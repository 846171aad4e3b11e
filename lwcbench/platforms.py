"""Platforms, as described by platforms/<name>/platform.toml."""

from enum import StrEnum
from pathlib import Path
from typing import Literal

from pydantic import Field

from lwcbench.errors import BenchError, suggest
from lwcbench.files import StrictModel, read_toml
from lwcbench.paths import data_root

DEFAULT_PLATFORM = "ibex"


class Kind(StrEnum):
    """What a platform's counter counts. Figures of different kinds are never compared."""

    RTL_CYCLES = "rtl-cycles"
    INSTRUCTIONS = "instructions"

    @property
    def unit(self) -> str:
        return {Kind.RTL_CYCLES: "cycles", Kind.INSTRUCTIONS: "instructions"}[self]

    @property
    def label(self) -> str:
        return {Kind.RTL_CYCLES: "RTL cycles", Kind.INSTRUCTIONS: "instruction count"}[self]


class ToolchainConfig(StrictModel):
    prefixes: tuple[str, ...] = Field(min_length=1)
    march: str
    extensions: tuple[str, ...] = ()
    """The features that join -march, in this order, for an implementation that requires them."""
    flags: tuple[str, ...] = ()


class FirmwareConfig(StrictModel):
    """Paths are relative to the platform's folder."""

    architecture: str
    """A folder of hal/."""
    sources: tuple[str, ...]
    linker_script: str


class VerilatorConfig(StrictModel):
    type: Literal["verilator"]
    package: str
    """The Python distribution that holds the core; `files` and `include` are paths in it."""
    files: tuple[str, ...]
    include: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    wrapper: str
    """The platform's file that defines the module `core` for sim/soc.sv."""


class QemuConfig(StrictModel):
    type: Literal["qemu"]
    program: str
    arguments: tuple[str, ...]
    """The path of the image follows the last of them."""


class Platform(StrictModel):
    folder: Path
    description: str
    kind: Kind
    features: frozenset[str]
    toolchain: ToolchainConfig
    firmware: FirmwareConfig
    runner: VerilatorConfig | QemuConfig = Field(discriminator="type")

    @property
    def name(self) -> str:
        return self.folder.name


def load_platform(folder: Path) -> Platform:
    return read_toml(folder / "platform.toml", Platform, folder=folder)


def all_platforms() -> list[Platform]:
    descriptions = sorted((data_root() / "platforms").glob("*/platform.toml"))
    return [load_platform(description.parent) for description in descriptions]


def find_platform(name: str) -> Platform:
    platforms = {platform.name: platform for platform in all_platforms()}
    if name not in platforms:
        raise BenchError(
            f"there is no platform '{name}'.{suggest(name, platforms)} "
            f"The platforms are {', '.join(platforms)}."
        )
    return platforms[name]
