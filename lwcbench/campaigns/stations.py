"""The places where a campaign runs images: each board, and each simulator."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lwcbench.bench import Bench
from lwcbench.boards.access import BoardAccess
from lwcbench.building.toolchain import BuildOptions
from lwcbench.errors import BenchError
from lwcbench.platforms import Kind, Platform
from lwcbench.runners import make_runner
from lwcbench.wire.runner import Runner

MOST_BOARDS = 64


class Place(NamedTuple):
    name: str
    platform: Platform
    access: BoardAccess


@dataclass
class Station:
    """One board, or one simulator, that takes jobs."""

    name: str
    platform: Platform
    runner: Runner
    benches: dict[BuildOptions, Bench]
    lost: bool = False


def assign_places(
    platforms: Sequence[Platform],
    uarts: Sequence[str],
    probes: Sequence[str],
    openocds: Sequence[str],
    logs: Path,
) -> list[Place]:
    """Pairs the flags with the physical boards in order. One such platform takes them all."""
    if max(map(len, (platforms, uarts, probes, openocds))) > MOST_BOARDS:
        raise BenchError(f"one run takes up to {MOST_BOARDS} platforms and boards")
    _check_names(platforms)
    connections = _connections({"--uart": uarts, "--probe": probes, "--openocd": openocds})
    physical = [p for p in platforms if p.is_board and p.kind is not Kind.STAND_IN]
    if connections and not physical:
        raise BenchError("--uart, --probe and --openocd need a physical board; choose it with -p")
    if connections and len(physical) not in (1, len(connections)):
        raise BenchError(
            f"-p names {len(physical)} boards, so --uart, --probe and --openocd must each be "
            f"given {len(physical)} times or not at all"
        )
    share = len(connections) if connections and len(physical) == 1 else 1
    wanted: list[Platform] = []
    for platform in platforms:
        if platform in physical:
            wanted += [platform] * share
        elif platform.is_board or platform not in wanted:
            wanted.append(platform)

    places = []
    for index, platform in enumerate(wanted):
        number = f"-{wanted[: index + 1].count(platform)}" if wanted.count(platform) > 1 else ""
        name = platform.name + number
        given = connections.pop(0) if connections and platform in physical else (None,) * 3
        uart, probe, openocd = given
        places.append(Place(name, platform, BoardAccess(uart, probe, openocd, logs / name)))
    return places


@contextmanager
def open_stations(
    places: Sequence[Place], sweep: Sequence[BuildOptions], timeout: float
) -> Iterator[list[Station]]:
    """Finds a missing tool before it does slow work or touches a board."""
    with ExitStack() as stack:
        stations = []
        for name, platform, access in places:
            runner = make_runner(platform, access)
            stack.callback(runner.close)
            benches: dict[BuildOptions, Bench] = {}
            for options in sweep:
                bench = Bench(platform, options, timeout, runner)
                # Two names for one compiler would write the same records.
                if all(bench.setup != other.setup for other in benches.values()):
                    benches[options] = bench
            stations.append(Station(name, platform, runner, benches))
        for station in stations:
            station.runner.prepare()
        yield stations


def _check_names(platforms: Sequence[Platform]) -> None:
    folders: dict[str, Path] = {}
    for platform in platforms:
        if (other := folders.setdefault(platform.name, platform.folder)) != platform.folder:
            raise BenchError(f"{other} and {platform.folder} would share records; rename one")


def _connections(flags: dict[str, Sequence[str]]) -> list[tuple[str | None, ...]]:
    """For each board, its value of each flag."""
    count = max(map(len, flags.values()))
    for flag, values in flags.items():
        if len(values) not in (0, count):
            raise BenchError(
                f"there are {count} boards, so give {flag} {count} times or not at all"
            )
        for value in values:
            if values.count(value) > 1:
                raise BenchError(f"two boards cannot share {flag} {value}")
    return [tuple(values[n] if values else None for values in flags.values()) for n in range(count)]
