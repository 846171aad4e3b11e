"""The outcome of a race, and how it follows from the samples."""

from collections.abc import Sequence
from statistics import median, quantiles
from typing import Literal

from lwcbench.records import Setup, Subject
from lwcbench.support.files import StrictModel

DECIMALS = 4
# Work on the other thread of a core changes the ratios themselves, so the quietest heats count.
COUNTED_HEATS = 5


class Standing(StrictModel):
    per_byte: float
    ratio: float
    """To the time of the fastest contestant."""
    spread: float
    """The range of that ratio over the heats that count, as a fraction of it."""


class Contestant(StrictModel):
    subject: Subject
    setup: Setup
    sources_sha256: str
    by_length: dict[int, Standing]


class Races(StrictModel):
    format: Literal[1]
    contestants: tuple[Contestant, ...]
    """Those of one primitive have raced each other."""


def undisturbed(samples: Sequence[float]) -> float:
    """The lowest decile. Other work only adds time, but the least sample is a matter of luck."""
    return quantiles(samples, n=10, method="inclusive")[0]


def standings(heats: Sequence[Sequence[float]], length: int) -> list[Standing]:
    """A heat has each contestant's time. The clock may drift between heats, so only times of one
    heat are divided by each other."""
    times = list(zip(*sorted(heats, key=sum)[:COUNTED_HEATS], strict=True))
    fastest = min(times, key=lambda own: median(a / b for a, b in zip(own, times[0], strict=True)))
    result = []
    for own in times:
        ratios = [time / least for time, least in zip(own, fastest, strict=True)]
        result.append(
            Standing(
                per_byte=round(median(own) / length, DECIMALS),
                ratio=round(median(ratios), DECIMALS),
                spread=round((max(ratios) - min(ratios)) / median(ratios), DECIMALS),
            )
        )
    return result
