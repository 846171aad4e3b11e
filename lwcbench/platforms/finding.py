"""Finds a platform by its name, its folder or what it is needed for."""

from functools import cache
from pathlib import Path

from lwcbench.errors import BenchError, suggest
from lwcbench.platforms.debugger import CodeIn
from lwcbench.platforms.kinds import Kind
from lwcbench.platforms.loading import load_platform, our_descriptions
from lwcbench.platforms.schema import Platform

DEFAULT_PLATFORM = "ibex"


def all_platforms() -> list[Platform]:
    return [load_platform(description.parent) for description in our_descriptions()]


def find_platform(name: str, code_in: CodeIn | None = None) -> Platform:
    """By name, or by the path of its folder."""
    platforms = {each.parent.name: each.parent for each in our_descriptions()}
    if name not in platforms:
        if "/" in name or (Path(name) / "platform.toml").is_file():
            return load_platform(Path(name).resolve(), code_in)
        raise BenchError(
            f"there is no platform '{name}'.{suggest(name, platforms)} "
            f"The platforms are {', '.join(platforms)}."
        )
    return load_platform(platforms[name], code_in)


def emulator_of(platform: Platform) -> Platform | None:
    """A quick platform that runs the same code."""
    return next(
        (
            each
            for each in all_platforms()
            if each.kind is Kind.INSTRUCTIONS and each.toolchain.march == platform.toolchain.march
        ),
        None,
    )


@cache
def reference_platform() -> Platform:
    """Where a reference implementation computes the answers that others must give."""
    default = find_platform(DEFAULT_PLATFORM)
    return emulator_of(default) or default
