"""The rows of a campaign, and what can become of each."""

import math
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation, Opt
from lwcbench.records import Record

MOST_COMBINATIONS = 256


@dataclass(frozen=True)
class Job:
    platform: str
    options: BuildOptions
    implementation: Implementation
    qualifier: str = ""
    """What tells it from the campaign's other jobs for the same implementation."""

    def __str__(self) -> str:
        return f"{self.implementation} {self.qualifier}".rstrip()


@dataclass(frozen=True)
class Measured:
    record: Record
    reused: bool = False


@dataclass(frozen=True)
class Skipped:
    reason: str


@dataclass(frozen=True)
class Failure:
    reason: str
    unsaved: Record | None = None
    """Figures that were measured but could not be stored."""


Result = Measured | Skipped | Failure


def sweep_options(
    compilers: Sequence[str], opts: Sequence[Opt], cflags: Sequence[str], *, lto: bool
) -> list[BuildOptions]:
    """Every combination, once."""
    choices = (dict.fromkeys(compilers), dict.fromkeys(opts), dict.fromkeys(map(_split, cflags)))
    if (count := math.prod(len(each) for each in choices)) > MOST_COMBINATIONS:
        raise BenchError(
            f"--compiler, -o and --cflags make {count} combinations; "
            f"the limit is {MOST_COMBINATIONS}"
        )
    return [
        BuildOptions(opt, lto, compiler=compiler, cflags=flags)
        for compiler, opt, flags in product(*choices)
    ]


def describe_options(options: BuildOptions, sweep: Sequence[BuildOptions]) -> list[str]:
    """The options that vary within the sweep, as they are typed."""

    def words(each: BuildOptions) -> tuple[str, ...]:
        cflags = shlex.quote(shlex.join(each.cflags))
        return f"--compiler {each.compiler}", f"-o {each.opt}", f"--cflags {cflags}"

    others = list(map(words, sweep))
    return [word for word in words(options) if any(word not in other for other in others)]


def _split(cflags: str) -> tuple[str, ...]:
    try:
        return tuple(shlex.split(cflags))
    except ValueError as error:
        raise BenchError(f"--cflags {cflags}: {str(error).lower()}") from error
