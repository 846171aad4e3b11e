"""Runs calls on an RTL core, and gives the instructions that the implementation executed."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from lwcbench.building.elf import section_range
from lwcbench.building.images import Image
from lwcbench.support.files import scratch_folder
from lwcbench.wire.link import DEFAULT_TIMEOUT, Link
from lwcbench.wire.runner import Runner
from lwcbench.wire.target import Target

IMPLEMENTATION_SECTION = ".implementation"
# Where there is a cache, a traced call follows this many like it, so that it is warm.
CACHE_WARM_UPS = 2


class Executed(NamedTuple):
    pc: int
    cycles: int
    """Since the previous instruction left the decode stage."""


def trace_calls(
    runner: Runner,
    image: Image,
    make_calls: Callable[[Target], None],
    timeout: float = DEFAULT_TIMEOUT,
) -> Iterator[Iterator[Executed]]:
    """The instructions of each call in turn. They are read as they are asked for."""
    code = section_range(image.elf, IMPLEMENTATION_SECTION)
    with scratch_folder() as scratch:
        raw = scratch / "trace"
        stream = runner.trace(image, raw)
        try:
            make_calls(Target(Link(stream, image.elf, timeout), image.build_id))
        finally:
            stream.stop()
        with raw.open() as lines:
            for inside, executed in groupby(_parse(lines), key=lambda each: each.pc in code):
                if inside:
                    yield executed


def _parse(lines: Iterable[str]) -> Iterator[Executed]:
    previous = 0
    for line in lines:
        cycle_text, pc_text = line.split()
        cycle = int(cycle_text)
        yield Executed(int(pc_text, 16), cycle - previous)
        previous = cycle
